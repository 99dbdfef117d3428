"""The solver, as something to ask what follows from which reasons and facts."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial
from operator import neg
from typing import Any, NamedTuple

from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.steps import Fact
from snakeasp.model.terms import Function, Signature, Term, as_cell
from snakeasp.rules.linking.facts import library_named
from snakeasp.rules.linking.instances import BREACH, group_predicates, with_instances
from snakeasp.rules.linking.program import EXCUSED, WAIVED, Program
from snakeasp.solver.claims import Claims
from snakeasp.solver.engine.session import Session
from snakeasp.workbench.steps.switches import SHOWN, Instances, Switch, house_reason


class Proof(NamedTuple):
    """The `goals` follow from these, as the solver finds after so many `conflicts`."""

    goals: tuple[int, ...]
    switches: tuple[Switch, ...]
    facts: tuple[int, ...]
    conflicts: int = 0

    @property
    def goal(self) -> int:
        return self.goals[0]


def joined(proofs: Collection[Proof]) -> Proof:
    return Proof(
        tuple(goal for proof in proofs for goal in proof.goals),
        tuple(dict.fromkeys(switch for proof in proofs for switch in proof.switches)),
        tuple(dict.fromkeys(fact for proof in proofs for fact in proof.facts)),
        max(proof.conflicts for proof in proofs),
    )


class _Part(NamedTuple):
    """A sub-solver in the worker, with its number of rules and what it can be asked about."""

    size: int
    number: int
    switches: frozenset[Switch]
    atoms: set[int]


class Oracle:
    """A fact is a literal here: a number, and its negative for the opposite.

    `certain` are those that hold with no reason at all, and `required` those of the answer.
    """

    def __init__(self, session: Session, puzzle: Puzzle, program: Program) -> None:
        self._session = session
        program, origins = with_instances(program, puzzle)
        claims = Claims(puzzle, program)
        library = library_named(puzzle, "shown_totals")
        told = [each for each in program.names if each.owner == library and each.signature in SHOWN]
        listing = replace(program, answer=()).for_solving([*claims.predicates, *told])
        session.ground(listing, probing=True)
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
        instances = Instances(puzzle, origins)
        self.switches = self.houses + instances.switches(breaches, waivers)
        shown = {atom: each for atom, each, _ in self._atoms([program.names[p] for p in told])}
        self.totals = instances.totals(shown)
        groups = [switch.forbids for switch in self.switches]
        visible = [literal for literal in self.facts if literal > 0]
        reply = session.probe(
            "add_switches", groups=groups, visible=visible, shown=[*shown.values()]
        )
        self._by_literal = dict(zip(reply["switches"], self.switches, strict=True))
        for literal, switch in self._by_literal.items():
            switch.literal = literal
        self._parts: list[_Part] = []

    def focus(self, switches: Collection[Switch], facts: Iterable[int]) -> None:
        """Make a sub-solver, which answers questions about these alone faster."""
        if any(each.route for each in switches):  # a whole route rests on nearly all the rules
            return
        atoms, literals = sorted(set(map(abs, facts))), [each.literal for each in switches]
        if reply := self._session.probe("add_part", switches=literals, atoms=atoms):
            part = _Part(reply["size"], reply["number"], frozenset(switches), {*reply["atoms"]})
            self._parts = sorted([part, *self._parts])

    def implied(
        self,
        switches: Collection[Switch],
        facts: Sequence[int],
        among: Sequence[int],
        *,
        first: int = 0,
    ) -> list[int]:
        """Those `among` the literals that unit propagation gives, or only the `first` so many."""
        return list(self.ask(switches, facts, among, watch=among, first=first).get("true", ()))

    def look_ahead(
        self, facts: Sequence[int], trials: Sequence[int], among: Sequence[int] = ()
    ) -> dict[int, int | None]:
        """For each trial, how many `among` the literals it propagates; None if it fails.

        All switches are on, and a failure may rest on those before it.
        """
        assume = [*facts, *(switch.literal for switch in self.switches)]
        question = {"assume": assume, "literals": trials, "watch": among}
        reply = self._session.probe("ask", number="lookahead", method="try_each", **question)
        return dict(zip(trials, reply["gains"], strict=True))

    def prove(
        self, goal: int, switches: Collection[Switch], facts: Sequence[int], conflicts: int = 0
    ) -> Proof | None:
        return self.attempt(goal, switches, facts, conflicts)[0]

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
    ) -> tuple[Proof | None, list[int]]:
        """A proof; or the goals that a counter-example leaves untrue; or, after too long, neither.

        Facts that the sub-solver lacks are ignored, so name those that it `needs`. A
        counter-example leans to making the `others` untrue, or else to being `like` a solution.
        With no `conflicts` to spend, there is only unit propagation.
        """
        opposites = [-each for each in watched or others]
        prefer = [each for each in like or map(neg, others) if each > 0]
        question = {"suppose": -goal, "conflicts": conflicts, "watch": opposites, "prefer": prefer}
        reply = self.ask(switches, facts, [goal, *others, *needs], **question)
        if "core" not in reply:
            has_answer = conflicts and "true" in reply
            return None, [goal, *(-each for each in reply["true"])] if has_answer else []
        blamed = tuple(self._by_literal[each] for each in reply["core"] if each in self._by_literal)
        known = tuple(each for each in reply["core"] if each not in self._by_literal)
        return Proof((goal,), blamed, known, reply["spent"]), []

    def prove_each(
        self, goals: Iterable[int], switches: Sequence[Switch], facts: Sequence[int], conflicts: int
    ) -> Iterable[Proof]:
        """The goals that follow. One counter-example disposes of many."""
        left = list(dict.fromkeys(goals))
        while left:
            goal, *left = left
            others = left if conflicts else []
            proof, untrue = self.attempt(goal, switches, facts, conflicts, others=others)
            left = [each for each in left if each not in untrue]
            if proof:
                yield proof

    def minimized(
        self,
        proofs: Sequence[Proof],
        spares: Iterable[Collection[Switch | int]],
        conflicts: int,
        beside: tuple[Sequence[Switch], Sequence[int]] = ((), ()),
        like: Sequence[int] = (),
    ) -> list[Proof]:
        """Deletion-based minimization: do without each group of `spares` in turn, if possible.

        They may draw on each other's switches and facts, and on those `beside` them.
        """
        proofs, gone = list(proofs), set[Switch | int]()
        for spare in spares:
            whole = joined(proofs)
            lost = gone.union(spare)
            switches = [s for s in dict.fromkeys([*whole.switches, *beside[0]]) if s not in lost]
            facts = [f for f in dict.fromkeys([*whole.facts, *beside[1]]) if f not in lost]
            needs = [fact for fact in whole.facts if fact not in lost]
            attempt = partial(self.attempt, conflicts=conflicts, needs=needs, like=like)
            others = []
            for proof in proofs:
                is_intact = lost.isdisjoint([*proof.switches, *proof.facts])
                other = proof if is_intact else attempt(proof.goal, switches, facts)[0]
                if not other:
                    break
                others.append(other)
            else:
                proofs, gone = others, lost
        return proofs

    def ask(
        self, switches: Collection[Switch], facts: Sequence[int], about: Sequence[int], **rest: Any
    ) -> dict[str, Any]:
        """Put a question to the smallest sub-solver with these switches and the literals `about`.

        If no part has them, it goes to the solver of the whole program that is named in `whole`.
        """
        whole = rest.pop("whole", "plain")
        fitting = (p for p in self._parts if p.switches.issuperset(switches))
        number = next((p.number for p in fitting if p.atoms.issuperset(map(abs, about))), whole)
        assume = [*facts, *(switch.literal for switch in switches)]
        return self._session.probe("ask", number=number, assume=assume, **rest)

    def _atoms(self, signatures: Sequence[Signature]) -> list[tuple[Function, int, bool]]:
        atoms = self._session.grounded(signatures)
        literals = self._session.probe("literals", read=signatures)["literals"]
        return [(atom, n, is_fact) for atom, (n, is_fact) in zip(atoms, literals, strict=True) if n]

    def _houses(self, puzzle: Puzzle, program: Program) -> list[Switch]:
        """A switch for each house. A region whose cells are yet to be found gets no `cells`."""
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
            reason = house_reason(puzzle, name, tuple(sorted(cells[name])))
            known = frozenset(() if name in hidden else cells[name])
            houses.append(Switch("house", reason, [excuse], known, is_whole=name in whole))
        kinds = ("box", "region", "row", "column", "house")
        return sorted(houses, key=lambda h: (kinds.index(h.reason.rule), h.reason.cells))
