"""From a find to an argument that can be checked: all that it shows, and only what it needs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import dist
from typing import NamedTuple

from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import Clue, Puzzle
from snakeasp.model.steps import SHORT
from snakeasp.stepping.difficulty import difficulty
from snakeasp.stepping.finder import Find
from snakeasp.stepping.knowledge import Knowledge
from snakeasp.stepping.oracle import Oracle, Proof
from snakeasp.stepping.patterns import Pattern
from snakeasp.stepping.switches import Switch

_EXACT_CONFLICTS = 5000
_MINIMAL_UP_TO = 100
_MOST_CASES = 3
_MOST_ALIKE = 16


class Argument(NamedTuple):
    """`main` are the switches that do more than strike a pencil mark.

    Supposing the opposite leads along the `chain`, until the switch `clash` cannot hold; or it
    fails in each of the `cases`.
    """

    proof: Proof
    main: tuple[Switch, ...]
    difficulty: float
    pattern: Pattern | None
    chain: tuple[int, ...] = ()
    clash: Switch | None = None
    cases: tuple[int, ...] = ()


class Arguer:
    def __init__(self, puzzle: Puzzle, oracle: Oracle, knowledge: Knowledge) -> None:
        self._clues: dict[object, Clue] = {(clue.rule, clue.index): clue for clue in puzzle.clues}
        self._oracle = oracle
        self._known = knowledge

    def argument(self, find: Find) -> Argument:
        oracle = self._oracle
        is_short = find.difficulty <= SHORT
        proofs = self._widened(find) if is_short and not find.pattern else find.proofs
        main = oracle.joined(proofs).switches
        conflicts = oracle.joined(proofs).conflicts
        budget = conflicts and 2 * conflicts + 20
        proofs = self._on_stated_facts(proofs)
        if not (find.pattern or find.is_direct) and (is_short or not conflicts):
            spares = [[each] for each in reversed(oracle.joined(proofs).switches)]
            proofs = oracle.without_spares(proofs, spares, budget)
            proofs = oracle.without_spares(
                proofs, [[f] for f in oracle.joined(proofs).facts], budget
            )
        before = oracle.joined(proofs)
        proofs = proofs if find.pattern else [*proofs, *self._corollaries(before)]
        proofs = self._exact(proofs) if is_short or conflicts <= _MINIMAL_UP_TO else proofs
        proof = oracle.joined(proofs)
        # A clue may be spare only in view of the whole structure, which is harder to see.
        further = tuple(each for each in proof.switches if each not in before.switches)
        main = (*(each for each in main if each in proof.switches), *further)
        hardness = difficulty(proof._replace(switches=main)) if further else 0
        argument = Argument(proof, main, max(find.difficulty, hardness), find.pattern)
        if find.pattern or find.is_direct or len(argument.main) < 2:
            return argument
        return self._with_chain(argument, proofs[0]) or self._with_cases(argument, proofs[0])

    def _widened(self, find: Find) -> list[Proof]:
        """Deductions with one reason are one step."""
        oracle, known = self._oracle, self._known
        (first,) = find.proofs
        switches, facts = list(first.switches), known.facts
        owners = {switch.owner for switch in switches}
        clue = self._clues.get(min(owners)) if len(owners) == 1 else None
        inside = {*clue.cells} if clue else set()
        is_alike = find.is_direct and len({switch.kin for switch in switches}) == 1
        if (
            inside
            and oracle.facts[first.goals[0]].kind != "link"
            and all(switch.cells <= inside for switch in switches)
        ):
            switches = [s for s in oracle.switches if s.owner in owners and s.cells <= inside]
        elif is_alike and switches[0].kind != "house" and self._cells(first):
            kin = [each for each in oracle.switches if each.kin == switches[0].kin]
            return self._without_echoes([first, *self._alike(first, kin)])
        goals = [
            g for g in known.goals(find.view.area if find.view else None) if g not in first.goals
        ]
        budget = 0 if find.is_direct else 2 * first.conflicts + 20
        likely = oracle.implied(switches, [*facts, *first.goals], goals)
        if not find.is_direct:
            cells = {c for s in switches if s.kind in ("clue", "part") for c in s.cells}
            likely += filter(set(known.goals(cells.union(self._cells(first)))).__contains__, goals)
        if find.view and inside:
            likely, budget = likely + goals, find.view.conflicts
        return self._without_echoes([first, *oracle.prove_each(likely, switches, facts, budget)])

    def _alike(self, first: Proof, kin: Sequence[Switch]) -> Iterator[Proof]:
        """What the same reason shows just as easily at the nearest other places."""
        oracle, facts, cell = self._oracle, self._known.facts, self._cells(first)[0]
        goals = [goal for goal in self._known.goals() if goal not in first.goals]
        found = oracle.implied(kin, facts, goals)
        found.sort(
            key=lambda goal: min((dist(cell, c) for c in oracle.facts[goal].cells), default=0)
        )
        for proof in oracle.prove_each(found[:_MOST_ALIKE], kin, facts, 0):
            if len(proof.switches) <= len(first.switches):
                yield proof

    def _corollaries(self, proof: Proof) -> Iterator[Proof]:
        """What then goes without saying, such as that the cells of one region are alike."""
        oracle, facts = self._oracle, [*proof.goals, *self._known.stated]
        goals = [g for g in self._known.goals() if oracle.facts[g].digit is None and g not in facts]
        for each in oracle.prove_each(goals and oracle.implied([], facts, goals), [], facts, 0):
            own = (fact for fact in each.facts if fact not in proof.goals)
            yield proof._replace(goals=each.goals, facts=(*proof.facts, *own))

    def _cells(self, proof: Proof) -> tuple[Cell, ...]:
        return self._oracle.facts[proof.goals[0]].cells

    def _without_echoes(self, found: Sequence[Proof]) -> list[Proof]:
        """Once a digit or a move is told, the others need not be denied."""
        oracle, known = self._oracle, self._known
        told = [oracle.facts[proof.goals[0]] for proof in found]
        filled = {fact.cells for fact in told if fact.is_placement} if known.holds_one else set()
        moved = {fact.cells[0] for fact in told if fact.holds and fact.kind == "move"}
        return [
            proof
            for proof, fact in zip(found, told, strict=True)
            if fact.holds
            or (
                not (fact.kind == "digit" and fact.cells in filled)
                and not (fact.kind == "move" and fact.cells[0] in moved)
            )
        ]

    def _on_stated_facts(self, proofs: Sequence[Proof]) -> list[Proof]:
        """A struck pencil mark gives way to the digit that struck it, and the house they share."""
        struck, whole = self._known.struck, self._oracle.joined(proofs)
        left = [fact for fact in whole.facts if fact in struck]
        sources: dict[int, tuple[Switch, int]] = {}
        while left:
            uses = Counter(house for fact in left for house, _ in struck[fact])
            best = max(uses, key=lambda house: (house in whole.switches, uses[house]))
            sources |= {fact: each for fact in left for each in struck[fact] if each[0] is best}
            left = [fact for fact in left if fact not in sources]
        return [
            proof._replace(
                switches=(*proof.switches, *(sources[f][0] for f in proof.facts if f in sources)),
                facts=tuple(sources[f][1] if f in sources else f for f in proof.facts),
            )
            for proof in proofs
        ]

    def _exact(self, proofs: Sequence[Proof]) -> list[Proof]:
        """No house or clue can go, even if the rules of the hidden structures hold everywhere."""
        oracle, whole = self._oracle, self._oracle.joined(proofs)
        families = {switch.owner for switch in whole.switches if _is_structure(switch)}
        structure = [
            each for each in oracle.switches if each.owner in families and _is_structure(each)
        ]
        spares = [
            *([each] for each in reversed(whole.switches) if not _is_structure(each)),
            *([each for each in structure if each.owner == owner] for owner in sorted(families)),
        ]
        beside = [*whole.switches, *structure], whole.facts
        return oracle.without_spares(proofs, spares, _EXACT_CONFLICTS, beside)

    def _with_chain(self, argument: Argument, proof: Proof) -> Argument | None:
        """Leave out one reason, and see what the supposition leads to that this reason forbids."""
        oracle, (goal,) = self._oracle, proof.goals
        if not oracle.prove(goal, proof.switches, proof.facts):
            return None
        for clash in sorted(argument.main, key=lambda switch: switch.kind == "fabric")[:4]:
            others = [each for each in proof.switches if each is not clash]
            if chain := list(self._consequences(others, [*proof.facts, -goal], goal)):
                return argument._replace(chain=tuple(chain), clash=clash)
        return argument

    def _consequences(
        self, switches: Sequence[Switch], facts: list[int], goal: int
    ) -> Iterator[int]:
        """In the order in which they follow: those that need the fewest reasons first."""
        oracle = self._oracle
        cells = {cell for switch in switches for cell in switch.cells}
        watched = [
            each
            for open_ in self._known.open
            for each in (open_, -open_)
            if abs(each) != abs(goal) and cells.intersection((fact := oracle.facts[each]).cells)
            if fact.holds or fact.kind in ("joined", "mark", "route")
        ]
        anyway = set(oracle.implied(switches, facts[:-1], watched))
        yield from oracle.implied(
            switches, facts, [w for w in watched if w not in anyway], first=30
        )

    def _with_cases(self, argument: Argument, proof: Proof) -> Argument:
        """One open cell or edge, each of whose few cases fails with no further guess."""
        oracle, known, (goal,) = self._oracle, self._known, proof.goals
        area = {cell for switch in argument.main for cell in switch.cells}
        splits = [list(known.marks[cell].values()) for cell in sorted(area & known.marks.keys())]
        splits += ([g, -g] for g in known.goals(area) if oracle.facts[g].digit is None)
        for cases in sorted((s for s in splits if 1 < len(s) <= _MOST_CASES), key=len)[:40]:
            facts = [*proof.facts, *known.struck]
            if all(oracle.prove(goal, proof.switches, [*facts, case]) for case in cases):
                return argument._replace(cases=tuple(cases))
        return argument


def _is_structure(switch: Switch) -> bool:
    return switch.kind != "house" and switch.reason.index is None
