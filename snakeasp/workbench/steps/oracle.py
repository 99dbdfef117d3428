"""The solver, as something to ask what follows from which reasons and facts."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import count
from operator import neg
from typing import Any, NamedTuple

from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.steps import Fact
from snakeasp.model.terms import Function, Signature, Term, as_cell
from snakeasp.rules.linking.instances import BREACH, group_predicates, with_instances
from snakeasp.rules.linking.program import EXCUSED, WAIVED, Program
from snakeasp.solver.claims import Claims
from snakeasp.solver.engine.session import Session
from snakeasp.workbench.steps.switches import Instances, Switch, house_switch

_FOR_NOW = 1


class Proof(NamedTuple):
    """The `goals` follow from these, as the solver finds after so many `conflicts`."""

    goals: tuple[int, ...]
    switches: tuple[Switch, ...]
    facts: tuple[int, ...]
    conflicts: int = 0


class Outcome(NamedTuple):
    """A proof; or the goals that a counter-example leaves untrue; or, after too long, neither."""

    proof: Proof | None = None
    untrue: Sequence[int] | None = None


class _Part(NamedTuple):
    size: int
    circuit: int
    switches: frozenset[Switch]
    atoms: frozenset[int]


class Oracle:
    """A fact is a literal here: a number, and its negative for the opposite.

    `certain` are those that hold with no reason at all, and `required` those of the answer.
    """

    def __init__(self, session: Session, puzzle: Puzzle, program: Program) -> None:
        self._session = session
        program, origins = with_instances(program, puzzle)
        claims = Claims(puzzle, program)
        session.ground(replace(program, answer=()).for_solving(claims.predicates), probing=True)
        self.literals: dict[Fact, int] = {}
        self.certain: list[int] = []
        self.required: set[int] = set()
        for atom, literal, is_fact in self._atoms(claims.signatures):
            if (fact := claims.fact(atom)) not in self.literals:
                self.literals |= {fact: literal, fact.opposite: -literal}
                self.certain += [literal] * is_fact
                self.required |= {literal} if claims.is_answer(atom) else set()
        self.facts = {literal: fact for fact, literal in self.literals.items()}
        self.houses = self._houses(puzzle, program)
        breaches = {atom: literal for atom, literal, _ in self._atoms([BREACH])}
        waivers = {a.arguments[0]: each for a, each, _ in self._atoms([program.names[WAIVED]])}
        self.switches = self.houses + Instances(puzzle, origins).switches(breaches, waivers)
        groups = [switch.forbids for switch in self.switches]
        wired = session.probe("wire", groups=groups, visible=[f for f in self.facts if f > 0])
        self._by_literal = dict(zip(wired["switches"], self.switches, strict=True))
        for literal, switch in self._by_literal.items():
            switch.literal = literal
        self._parts: list[_Part] = []
        self._circuits = count(_FOR_NOW + 1)

    def focus(
        self, switches: Collection[Switch], facts: Iterable[int], *, for_now: bool = False
    ) -> None:
        """Prepare for many questions about these alone; `for_now`, until the next such call."""
        circuit = _FOR_NOW if for_now else next(self._circuits)
        atoms, literals = sorted(set(map(abs, facts))), [each.literal for each in switches]
        if reply := self._session.probe("part", number=circuit, switches=literals, atoms=atoms):
            part = _Part(reply["size"], circuit, frozenset(switches), frozenset(reply["atoms"]))
            self._parts = sorted([part, *(p for p in self._parts if p.circuit != circuit)])

    def implied(
        self,
        switches: Collection[Switch],
        facts: Sequence[int],
        among: Sequence[int],
        *,
        first: int = 0,
    ) -> list[int]:
        """What follows with no guess; or only so many that do `first`, in their order."""
        reply = self._ask(self._circuit(switches, among), switches, facts, 0, 0, among, first)
        return list(reply.get("true", ()))

    def gains(
        self, facts: Sequence[int], trials: Sequence[int], among: Sequence[int] = ()
    ) -> dict[int, int | None]:
        """By all reasons and with no guess: how much follows from each trial, or None if it fails.

        A failure may rest on those before it.
        """
        assume = [*facts, *(switch.literal for switch in self.switches)]
        reply = self._session.probe("try_each", assume=assume, literals=trials, watch=among)
        return dict(zip(trials, reply["gains"], strict=True))

    def prove(
        self, goal: int, switches: Collection[Switch], facts: Sequence[int], conflicts: int = 0
    ) -> Proof | None:
        return self.attempt(goal, switches, facts, conflicts).proof

    def attempt(
        self,
        goal: int,
        switches: Collection[Switch],
        facts: Sequence[int],
        conflicts: int,
        *,
        others: Sequence[int] = (),
        needs: Sequence[int] = (),
        watched: Sequence[int] = (),
        like: Sequence[int] = (),
    ) -> Outcome:
        """Facts far from the switches may be passed over, but for those that it `needs`.

        A counter-example is to leave as many of the `others` untrue as it easily can, or else to be
        `like` a solution. With no `conflicts` to spend, nothing is guessed.
        """
        circuit = self._circuit(switches, [goal, *others, *needs])
        opposites = [-each for each in watched or others]
        prefer = [each for each in like or map(neg, others) if each > 0]
        reply = self._ask(circuit, switches, facts, -goal, conflicts, opposites, prefer=prefer)
        if "core" not in reply:
            has_answer = conflicts and "true" in reply
            return Outcome(None, [goal, *(-each for each in reply["true"])] if has_answer else None)
        blamed = tuple(self._by_literal[each] for each in reply["core"] if each in self._by_literal)
        known = tuple(each for each in reply["core"] if each not in self._by_literal)
        return Outcome(Proof((goal,), blamed, known, reply["spent"]))

    def prove_each(
        self, goals: Iterable[int], switches: Sequence[Switch], facts: Sequence[int], conflicts: int
    ) -> Iterable[Proof]:
        """The goals that follow. One counter-example disposes of many."""
        left = list(dict.fromkeys(goals))
        while left:
            goal, *left = left
            proof, untrue = self.attempt(
                goal, switches, facts, conflicts, others=left if conflicts else ()
            )
            left = [each for each in left if each not in (untrue or ())]
            if proof:
                yield proof

    def joined(self, proofs: Collection[Proof]) -> Proof:
        return Proof(
            tuple(goal for proof in proofs for goal in proof.goals),
            tuple(dict.fromkeys(switch for proof in proofs for switch in proof.switches)),
            tuple(dict.fromkeys(fact for proof in proofs for fact in proof.facts)),
            max(proof.conflicts for proof in proofs),
        )

    def without_spares(
        self,
        proofs: Sequence[Proof],
        spares: Iterable[Collection[Switch | int]],
        conflicts: int,
        beside: tuple[Sequence[Switch], Sequence[int]] = ((), ()),
        like: Sequence[int] = (),
    ) -> list[Proof]:
        """Proofs of the same goals that do without each spare group, where the others allow it.

        They may draw on each other's switches and facts, and on those `beside` them.
        """
        proofs, gone = list(proofs), set[Switch | int]()
        for spare in spares:
            whole = self.joined(proofs)
            lost = gone.union(spare)
            switches = [s for s in dict.fromkeys([*whole.switches, *beside[0]]) if s not in lost]
            facts = [f for f in dict.fromkeys([*whole.facts, *beside[1]]) if f not in lost]
            others = []
            for proof in proofs:
                is_hit = not lost.isdisjoint([*proof.switches, *proof.facts])
                other: Proof | None = proof
                if is_hit:
                    needs = [fact for fact in whole.facts if fact not in lost]
                    goal = proof.goals[0]
                    other, _ = self.attempt(
                        goal, switches, facts, conflicts, needs=needs, like=like
                    )
                if not other:
                    break
                others.append(other)
            else:
                proofs, gone = others, lost
        return proofs

    def _circuit(self, switches: Collection[Switch], literals: Sequence[int]) -> int:
        fitting = (p for p in self._parts if p.switches.issuperset(switches))
        return next((p.circuit for p in fitting if p.atoms.issuperset(map(abs, literals))), 0)

    def _ask(
        self,
        circuit: int,
        switches: Iterable[Switch],
        facts: Sequence[int],
        suppose: int,
        conflicts: int,
        watch: Sequence[int],
        first: int = 0,
        prefer: Sequence[int] = (),
    ) -> dict[str, Any]:
        assume = [*facts, *(switch.literal for switch in switches)]
        question = {"suppose": suppose, "conflicts": conflicts, "watch": watch, "first": first}
        return self._session.probe("ask", circuit=circuit, assume=assume, prefer=prefer, **question)

    def _atoms(self, signatures: Sequence[Signature]) -> list[tuple[Function, int, bool]]:
        atoms = self._session.grounded(signatures)
        literals = self._session.probe("literals", read=signatures)["literals"]
        return [(atom, n, is_fact) for atom, (n, is_fact) in zip(atoms, literals, strict=True) if n]

    def _houses(self, puzzle: Puzzle, program: Program) -> list[Switch]:
        """One whose cells are yet to be found has none."""
        cells: dict[Term, set[Cell]] = {}
        whole, hidden = set(), set()
        signatures = [program.names[each] for each in group_predicates(program)]
        for atom, _, is_fact in self._atoms(signatures):
            name, cell = atom.arguments
            cells.setdefault(name, set()).update(filter(None, [as_cell(cell)]))
            whole |= {name} if atom.signature == signatures[0] else set()
            hidden |= set() if is_fact else {name}
        houses = []
        for atom, excuse, _ in self._atoms([program.names[EXCUSED]]):
            name = atom.arguments[0]
            houses.append(house := house_switch(puzzle, name, list(cells[name]), excuse))
            house.is_whole = name in whole
            house.cells = frozenset() if name in hidden else house.cells
        kinds = ("box", "region", "row", "column", "house")
        return sorted(houses, key=lambda h: (kinds.index(h.reason.rule), h.reason.cells))
