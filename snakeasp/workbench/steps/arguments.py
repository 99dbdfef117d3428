"""From a deduction to a checkable argument: all that it shows, and only what it needs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import dist
from typing import NamedTuple

from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import Clue, Puzzle
from snakeasp.model.steps import HARDEST_DEDUCTION
from snakeasp.workbench.steps.chains import Case, Chain, cases_of, chain_of
from snakeasp.workbench.steps.finder import Deduction, difficulty
from snakeasp.workbench.steps.knowledge import Knowledge
from snakeasp.workbench.steps.oracle import Oracle, Proof
from snakeasp.workbench.steps.patterns import Pattern
from snakeasp.workbench.steps.switches import Switch

_EXACT_CONFLICTS = 1000
_MINIMAL_UP_TO = 100
_MOST_THINNED = 30
_MOST_ALIKE = 16
_FEW_REASONS = 3
"""With so few reasons, a split into cases says more than is needed."""


class Argument(NamedTuple):
    """`main` has the reasons used, less the houses that only remove a candidate.

    Unless it `is_plain` to see, the opposite of the first goal is supposed. That fails along the
    `chain`, or in each of the `cases`, or else only when all ways are tried.
    """

    proof: Proof
    main: tuple[Switch, ...]
    difficulty: float
    pattern: Pattern | None = None
    is_plain: bool = True
    chain: Chain | None = None
    cases: tuple[Case, ...] = ()


class ArgumentBuilder:
    def __init__(self, puzzle: Puzzle, oracle: Oracle, knowledge: Knowledge) -> None:
        self._clues: dict[object, Clue] = {(clue.rule, clue.index): clue for clue in puzzle.clues}
        self._oracle = oracle
        self._known = knowledge

    def argument(self, deduction: Deduction) -> Argument:
        oracle, proofs = self._oracle, deduction.proofs
        if deduction.pattern:
            main = oracle.joined(proofs).switches
            proof = oracle.joined(self._with_minimal_clues(self._on_stated_facts(proofs)))
            return Argument(proof, _among(main, proof), deduction.difficulty, deduction.pattern)
        proofs = self._widened(deduction) if deduction.difficulty <= HARDEST_DEDUCTION else proofs
        found = oracle.joined(proofs)
        proofs = self._on_stated_facts(proofs)
        before = oracle.joined(proofs).switches
        if deduction.difficulty <= HARDEST_DEDUCTION or found.conflicts <= _MINIMAL_UP_TO:
            proofs = (
                self._with_minimal_clues(proofs) if deduction.is_direct else self._thinned(proofs)
            )
        proof = oracle.joined([*proofs, *self._corollaries(oracle.joined(proofs))])
        # A clue may be spare only in view of the whole structure, which is harder to see.
        further = tuple(each for each in proof.switches if each not in before)
        main = (*_among(found.switches, proof), *further)
        hardness = difficulty(proof._replace(switches=main)) if further else 0
        argument = Argument(proof, main, max(deduction.difficulty, hardness))
        if deduction.is_direct or len(main) < 2:
            return argument
        chain = chain_of(oracle, self._known, proofs[0])
        is_split = not chain and len(main) > _FEW_REASONS and proofs[0].conflicts <= _MINIMAL_UP_TO
        cases = cases_of(oracle, self._known, proofs[0]) if is_split else ()
        return argument._replace(is_plain=False, chain=chain, cases=cases)

    def _thinned(self, proofs: Sequence[Proof]) -> list[Proof]:
        """The proofs with a minimal set of reasons, less the facts that are easily done without."""
        oracle, whole = self._oracle, self._oracle.joined(proofs)
        budget = whole.conflicts and 2 * whole.conflicts + 20
        cells = {cell for switch in whole.switches for cell in switch.cells}
        facts = [*whole.goals, *whole.facts, *self._known.about(cells)]
        oracle.focus(whole.switches, facts, temporary=True)
        for is_structure in False, True:
            switches = reversed(oracle.joined(proofs).switches)
            some = [[each] for each in switches if _belongs_to_no_clue(each) == is_structure]
            proofs = oracle.minimized(proofs, some[:_MOST_THINNED], budget)
        proofs = self._with_minimal_clues(proofs)
        spares = [[each] for each in reversed(oracle.joined(proofs).facts)]
        return oracle.minimized(proofs, spares[:_MOST_THINNED], budget)

    def _widened(self, deduction: Deduction) -> list[Proof]:
        """Add all else that follows for the same reasons, as that belongs in the same step."""
        oracle, known = self._oracle, self._known
        (first,) = deduction.proofs
        switches = list(first.switches)
        cells = {c for s in switches if s.kind != "house" and not s.follows_route for c in s.cells}
        cells.update(self._cells(first))
        facts = known.facts_near(cells)
        budget = 0 if deduction.is_direct else 2 * first.conflicts + 20
        first = oracle.prove(first.goals[0], switches, facts, first.conflicts and budget) or first
        owners = {switch.owner for switch in switches}
        clue = self._clues.get(min(owners)) if len(owners) == 1 else None
        inside = {*clue.cells} if clue else set()
        is_alike = deduction.is_direct and len({switch.wording for switch in switches}) == 1
        if (
            inside
            and oracle.facts[first.goals[0]].kind != "link"
            and all(switch.cells <= inside for switch in switches)
        ):
            switches = [s for s in oracle.switches if s.owner in owners and s.cells <= inside]
        elif is_alike and switches[0].kind != "house" and self._cells(first):
            alike = [each for each in oracle.switches if each.wording == switches[0].wording]
            return self._without_denials([first, *self._alike(first, alike)])
        area = deduction.view.area(known) if deduction.view else None
        goals = [goal for goal in known.goals(area) if goal not in first.goals]
        likely = oracle.implied(switches, [*facts, *first.goals], goals)
        if not deduction.is_direct:
            likely += filter(set(known.goals(cells)).__contains__, goals)
        if deduction.view and inside:
            likely, budget = likely + goals, deduction.view.conflicts
        return self._without_denials([first, *oracle.prove_each(likely, switches, facts, budget)])

    def _alike(self, first: Proof, alike: Sequence[Switch]) -> Iterator[Proof]:
        """What the same reason shows just as easily at the nearest other places."""
        oracle, facts, cell = self._oracle, self._known.facts, self._cells(first)[0]
        goals = [goal for goal in self._known.goals() if goal not in first.goals]
        found = oracle.implied(alike, facts, goals)
        found.sort(
            key=lambda goal: min((dist(cell, c) for c in oracle.facts[goal].cells), default=0)
        )
        for goal in found[:_MOST_ALIKE]:
            proof = oracle.prove(goal, alike, self._known.facts_near(oracle.facts[goal].cells))
            if proof and len(proof.switches) <= len(first.switches):
                yield proof

    def _corollaries(self, proof: Proof) -> Iterator[Proof]:
        """What then follows with no switch on, such as that the cells of one region are alike."""
        oracle, facts = self._oracle, [*proof.goals, *self._known.stated]
        goals = [g for g in self._known.goals() if oracle.facts[g].digit is None and g not in facts]
        for each in oracle.prove_each(goals and oracle.implied([], facts, goals), [], facts, 0):
            own = (fact for fact in each.facts if fact not in proof.goals)
            yield proof._replace(goals=each.goals, facts=(*proof.facts, *own))

    def _cells(self, proof: Proof) -> tuple[Cell, ...]:
        return self._oracle.facts[proof.goals[0]].cells

    def _without_denials(self, found: Sequence[Proof]) -> list[Proof]:
        """Where a digit is placed or a move is made, the alternatives need not be ruled out."""
        oracle, known = self._oracle, self._known
        told = [oracle.facts[proof.goals[0]] for proof in found]
        filled = (
            {fact.cells for fact in told if fact.is_placement}
            if known.one_digit_per_cell
            else set()
        )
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
        """Replace each struck pencil mark by the digit that struck it and the house they share."""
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

    def _with_minimal_clues(self, proofs: Sequence[Proof]) -> list[Proof]:
        """Drop each house or clue that is spare once the structures' rules hold in every cell."""
        oracle, whole = self._oracle, self._oracle.joined(proofs)
        families = {switch.owner for switch in whole.switches if _belongs_to_no_clue(switch)}
        structure = [
            each for each in oracle.switches if each.owner in families and _belongs_to_no_clue(each)
        ]
        spares = [
            *([each] for each in reversed(whole.switches) if not _belongs_to_no_clue(each)),
            *([each for each in structure if each.owner == owner] for owner in sorted(families)),
        ]
        beside = [*whole.switches, *structure], whole.facts
        like = self._known.solution if structure else ()
        return oracle.minimized(proofs, spares, _EXACT_CONFLICTS, beside, like)


def _among(switches: Sequence[Switch], proof: Proof) -> tuple[Switch, ...]:
    return tuple(each for each in switches if each in proof.switches)


def _belongs_to_no_clue(switch: Switch) -> bool:
    return switch.kind != "house" and switch.reason.index is None
