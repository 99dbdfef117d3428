"""Finding the easiest deduction, the cheap ways first."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from heapq import nlargest
from itertools import islice, takewhile
from operator import attrgetter
from typing import NamedTuple

from snakeasp.model.puzzle import Puzzle
from snakeasp.model.steps import HARDEST_DEDUCTION
from snakeasp.workbench.steps.knowledge import Knowledge
from snakeasp.workbench.steps.oracle import Oracle, Proof
from snakeasp.workbench.steps.patterns import Pattern, larger_patterns, singles
from snakeasp.workbench.steps.ratings import WORTH_SHORTENING, difficulty
from snakeasp.workbench.steps.region_counts import region_counts
from snakeasp.workbench.steps.switches import Switch
from snakeasp.workbench.steps.views import View, clue_views, window_views

_DIRECT_TRIES = 4
_MOST_TRIALS = 16
_MOST_GOALS_SEARCHED = 8
_LEAST_SEARCH = 400
_LONG_PROOF = 60
_NEARLY_SHORT = HARDEST_DEDUCTION + 0.5
_COUNTING = 300
"""The conflicts that the proof of a count of cells may take."""

_by_difficulty = attrgetter("difficulty")


class Deduction(NamedTuple):
    """A proof for each goal. They may rest on struck pencil marks."""

    difficulty: float
    proofs: Sequence[Proof]
    is_direct: bool = False
    pattern: Pattern | None = None
    view: View | None = None

    @property
    def goal(self) -> int:
        return self.proofs[0].goal


class Finder:
    """A deduction stays true as more is known, so the agenda keeps those not yet taken."""

    def __init__(self, puzzle: Puzzle, oracle: Oracle, knowledge: Knowledge) -> None:
        self._oracle = oracle
        self._known = knowledge
        self._difficulty = partial(difficulty, known=knowledge)
        self._agenda: dict[int, Deduction] = {}
        self._tried: dict[int, int] = {}
        self._last_search = 0
        self._unproved: set[object] = set()
        structure = [each for each in oracle.switches if each.kind == "structure"]
        wordings = dict.fromkeys(each.wording for each in structure)
        self._shapes = [*([s for s in structure if s.wording == w] for w in wordings), structure]
        self._shape_for: dict[str, list[Switch]] = {}
        self._has_patterns = not {"empty_cells", "double_cells"} & puzzle.traits
        if len(oracle.switches) > len(oracle.houses):
            placements = (literal for literal, fact in oracle.facts.items() if fact.is_placement)
            oracle.focus(oracle.houses, placements)
        alone, with_houses = clue_views(puzzle, oracle.switches)
        small, large = (window_views(puzzle, oracle.switches, side) for side in (3, 5))
        self._ways: list[tuple[float, Callable[[], Iterable[Deduction]]]] = [
            (0.0, lambda: self._patterns(singles)),
            (1.2, lambda: self._counts(len(puzzle.board.digits))),
            (1.8, self._direct),
            (2.4, lambda: self._patterns(larger_patterns)),
            (3.0, lambda: self._in_views(alone)),
            (4.0, lambda: self._in_views(with_houses)),
            (4.5, lambda: self._in_views(small)),
            (6.0, lambda: self._in_views(large)),
            (HARDEST_DEDUCTION if small else 4.0, self._by_trial),
        ]

    def easiest(self, at_most: float, enough: float = 0.0) -> Deduction | None:
        """Each way is tried, unless the best deduction so far is easy `enough` or hard to beat."""
        goals = set(self._known.goals())
        self._agenda = {goal: find for goal, find in self._agenda.items() if goal in goals}
        best = min(self._agenda.values(), key=_by_difficulty, default=None)
        for good_enough, way in self._ways:
            if best and best.difficulty <= max(good_enough, enough):
                break
            for find in way():
                if not find.pattern:
                    earlier = self._agenda.get(find.goal, find)
                    self._agenda[find.goal] = min(find, earlier, key=_by_difficulty)
                best = min(best or find, find, key=_by_difficulty)
                if best.difficulty <= max(good_enough, enough):
                    break
            if good_enough > at_most:
                break
        if not best or min(best.difficulty, at_most) <= _NEARLY_SHORT:
            return best
        # A long argument is only worth following if it gets somewhere.
        useful = (find for find in self._agenda.values() if self._known.is_decisive(find.goal))
        return min(useful, key=_by_difficulty, default=None)

    def put_off(self, find: Deduction, difficulty: float) -> None:
        """Record that a deduction is harder than it looked."""
        self._agenda[find.goal] = find._replace(difficulty=difficulty)

    def by_search(self) -> Deduction:
        """For a puzzle with one solution: what takes the fewest conflicts, and leads somewhere."""
        oracle, facts = self._oracle, self._known.facts
        goals = self._known.goals()
        goals = [*filter(self._known.is_decisive, goals)] or goals
        gains = oracle.look_ahead(facts, goals, [*self._known.open])
        goals = nlargest(_MOST_GOALS_SEARCHED, goals, lambda goal: gains[goal] or 0)
        conflicts = max(self._last_search // 2, _LEAST_SEARCH)
        while True:
            tries = max(_MOST_GOALS_SEARCHED * _LEAST_SEARCH // conflicts, 2)
            proofs = (oracle.prove(g, oracle.switches, facts, conflicts) for g in goals[:tries])
            if found := list(islice(filter(None, proofs), 1 + tries // 8)):
                proof = min(found, key=self._difficulty)
                self._last_search = proof.conflicts
                return Deduction(max(self._difficulty(proof), HARDEST_DEDUCTION + 0.1), [proof])
            conflicts *= 4

    def _patterns(self, spot: Callable[..., Iterator[Pattern]]) -> Iterator[Deduction]:
        facts = self._known.facts
        for pattern in spot(self._known.marks, self._oracle.houses) if self._has_patterns else ():
            proofs = [self._oracle.prove(g, pattern.houses, facts, 1000) for g in pattern.goals]
            if all(proofs):
                yield Deduction(pattern.difficulty, list(filter(None, proofs)), pattern=pattern)
                return

    def _counts(self, size: int) -> Iterator[Deduction]:
        """Each kind of pattern is proved by one of the regions' rules, or else by all of them."""
        for pattern in region_counts(self._known, size):
            name, goals = pattern.name, tuple(pattern.goals)
            if (name, goals) in self._unproved:
                continue
            cells = {cell for each in (*goals, *pattern.facts) for cell in self._known.cells(each)}
            for shape in filter(None, [self._shape_for.get(name), *self._shapes]):
                near = [each for each in shape if each.cells & cells or not each.cells]
                tried = (self._oracle.prove(g, near, pattern.facts, _COUNTING) for g in goals)
                if proofs := list(filter(None, takewhile(bool, tried))):
                    self._shape_for.setdefault(name, shape)
                    yield Deduction(pattern.difficulty, proofs, pattern=pattern)
                    return
            self._unproved.add((name, goals))

    def _direct(self) -> Iterator[Deduction]:
        """What follows with nothing supposed."""
        oracle, facts = self._oracle, self._known.facts
        waiting = {goal for goal, find in self._agenda.items() if find.is_direct}
        fresh = [goal for goal in self._known.goals() if goal not in waiting]
        implied = oracle.implied(oracle.switches, facts, fresh, first=_DIRECT_TRIES)
        for goal in implied[:_DIRECT_TRIES]:
            if proof := oracle.prove(goal, oracle.switches, facts):
                is_direct = bool(oracle.implied(proof.switches, proof.facts, [goal]))
                yield Deduction(self._difficulty(proof, is_direct=is_direct), [proof], is_direct)

    def _by_trial(self) -> Iterator[Deduction]:
        """Suppose the opposite of each goal and follow that, first those not tried lately."""
        oracle, known, proofs = self._oracle, self._known, list[Proof]()
        trials = [-goal for goal in sorted(known.goals(), key=lambda g: self._tried.get(g, 0))]
        gains = oracle.look_ahead(known.facts, trials)
        for goal in [-trial for trial, gain in gains.items() if gain is None][:_MOST_TRIALS]:
            self._tried[goal] = known.turn
            if proof := oracle.prove(goal, oracle.switches, known.facts):
                proofs.append(proof)
        finds = [Deduction(self._difficulty(proof), [proof]) for proof in proofs]
        yield from sorted([*finds, *self._minimized(proofs)], key=_by_difficulty)

    def _in_views(self, views: Sequence[View]) -> Iterator[Deduction]:
        known = self._known
        for view in sorted(views, key=lambda view: -known.changed(view.area(known))):
            found = []
            for proof in view.proofs(self._oracle, known):
                yield Deduction(self._difficulty(proof), [proof], view=view)
                found.append(proof)
            yield from self._minimized(found, view)

    def _minimized(self, proofs: Sequence[Proof], view: View | None = None) -> Iterator[Deduction]:
        """The easiest proof with fewer reasons, unless it is too long to become short, or slow."""
        proof = min(proofs, key=self._difficulty, default=None)
        is_slow = proof and proof.conflicts > _LONG_PROOF and any(s.route for s in proof.switches)
        if proof and not is_slow and self._difficulty(proof) <= WORTH_SHORTENING:
            spares = [[each] for each in reversed(proof.switches)]
            budget = proof.conflicts and 2 * proof.conflicts + 10
            (smaller,) = self._oracle.minimized(
                [proof], spares[:30], budget, like=self._known.solution
            )
            yield Deduction(self._difficulty(smaller), [smaller], view=view)
