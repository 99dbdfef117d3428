"""Finding the easiest deduction, the cheap ways first."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from heapq import nlargest, nsmallest
from itertools import islice, takewhile
from operator import attrgetter
from typing import NamedTuple

from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.steps import HARDEST_DEDUCTION
from snakeasp.workbench.steps.knowledge import Knowledge
from snakeasp.workbench.steps.oracle import Oracle, Proof
from snakeasp.workbench.steps.patterns import Pattern, larger_patterns, singles
from snakeasp.workbench.steps.ratings import difficulty
from snakeasp.workbench.steps.region_counts import region_counts
from snakeasp.workbench.steps.switches import Switch
from snakeasp.workbench.steps.views import View, clue_views, window_views

_DIRECT_TRIES = 4
_MOST_TRIALS = 16
_MOST_GOALS_SEARCHED = 8
_LEAST_SEARCH = 400
_MOST_MINIMIZED = 2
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
    is_final: bool = False

    @property
    def goal(self) -> int:
        return self.proofs[0].goals[0]


class Finder:
    """A deduction stays true as more is known, so the agenda keeps those not yet taken."""

    def __init__(self, puzzle: Puzzle, oracle: Oracle, knowledge: Knowledge) -> None:
        self._oracle = oracle
        self._known = knowledge
        self._difficulty = partial(difficulty, known=knowledge)
        self._agenda: dict[int, Deduction] = {}
        self._asked: dict[object, int] = {}
        self._last_search = 0
        self._unproved: set[tuple[int, ...]] = set()
        structure = [each for each in oracle.switches if each.kind == "structure"]
        wordings = dict.fromkeys(each.wording for each in structure)
        self._shapes = [*([s for s in structure if s.wording == w] for w in wordings), structure]
        self._shape_for: dict[str, list[Switch]] = {}
        self._has_patterns = not {"empty_cells", "double_cells"} & puzzle.traits
        if len(oracle.switches) > len(oracle.houses):
            placements = (literal for literal, fact in oracle.facts.items() if fact.is_placement)
            oracle.focus(oracle.houses, placements)
        self._nearest = cache(self._by_distance)
        alone, with_houses = clue_views(puzzle, oracle.switches)
        small, large = (window_views(puzzle, oracle.switches, side) for side in (3, 5))
        self._ways: list[tuple[float, Callable[[], Iterable[Deduction]]]] = [
            (0.0, lambda: self._patterns(singles)),
            (1.2, lambda: self._counts(len(puzzle.board.digits))),
            (1.8 if knowledge.edges else 1.5, self._direct),
            (2.4, lambda: self._patterns(larger_patterns)),
            (3.0, lambda: self._in_views(alone, 3.0)),
            (4.0, lambda: self._in_views(with_houses, 4.0)),
            (4.5, lambda: self._in_views(small, 4.5)),
            (6.0, lambda: self._in_views(large, 6.0)),
            (HARDEST_DEDUCTION if small else 4.0, self._by_trial),
        ]

    def easiest(self, at_most: float) -> Deduction | None:
        """Each way is tried, unless it is unlikely to beat the best deduction so far."""
        goals = set(self._known.goals())
        self._agenda = {goal: find for goal, find in self._agenda.items() if goal in goals}
        best = min(self._agenda.values(), key=_by_difficulty, default=None)
        for good_enough, way in self._ways:
            if best and best.difficulty <= good_enough:
                break
            for find in way():
                if not find.pattern:
                    earlier = self._agenda.get(find.goal, find)
                    self._agenda[find.goal] = min(find, earlier, key=_by_difficulty)
                best = min(best or find, find, key=_by_difficulty)
                if best.difficulty <= good_enough and not find.view:
                    break
            if good_enough > at_most:
                break
        is_long = best and min(best.difficulty, at_most) > HARDEST_DEDUCTION
        return self._most_useful() if is_long else best

    def put_off(self, find: Deduction, difficulty: float) -> None:
        """Record that a deduction is harder than it looked."""
        self._agenda[find.goal] = find._replace(difficulty=difficulty, is_final=True)

    def by_search(self) -> Deduction:
        """For a puzzle with one solution: what takes the fewest conflicts, and leads somewhere."""
        oracle, facts = self._oracle, self._known.facts
        goals = self._known.goals()
        consequences = self._consequences([*filter(self._is_decisive, goals)] or goals)
        goals = nlargest(_MOST_GOALS_SEARCHED, consequences, consequences.__getitem__)
        conflicts = max(self._last_search // 2, _LEAST_SEARCH)
        while True:
            tries = max(_MOST_GOALS_SEARCHED * _LEAST_SEARCH // conflicts, 2)
            proofs = (oracle.prove(g, oracle.switches, facts, conflicts) for g in goals[:tries])
            if found := list(islice(filter(None, proofs), 1 + tries // 8)):
                proof = min(found, key=self._difficulty)
                self._last_search = proof.conflicts
                return Deduction(max(self._difficulty(proof), HARDEST_DEDUCTION + 0.1), [proof])
            conflicts *= 4

    def _most_useful(self) -> Deduction | None:
        """Long arguments are only worth following if they get somewhere."""
        finds = nsmallest(12, self._agenda.values(), key=_by_difficulty)
        gains = self._consequences([find.goal for find in finds])
        useful = [
            find
            for find in finds
            if find.difficulty <= _NEARLY_SHORT or self._is_decisive(find.goal)
        ]
        return min(useful, key=lambda f: f.difficulty - 0.3 * min(gains[f.goal], 6), default=None)

    def _is_decisive(self, goal: int) -> bool:
        """One pencil mark fewer among many is not worth a search."""
        fact = self._oracle.facts[goal]
        return fact.holds or fact.digit is None or len(self._known.marks[fact.cells[0]]) < 3

    def _consequences(self, goals: Sequence[int]) -> dict[int, int]:
        """How much would follow from each at once."""
        gains = self._oracle.look_ahead(self._known.facts, goals, [*self._known.open])
        return {goal: gain or 0 for goal, gain in gains.items()}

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
            if (goals := tuple(pattern.goals)) in self._unproved:
                continue
            cells = {cell for each in (*goals, *pattern.facts) for cell in self._known.cells(each)}
            for shape in filter(None, [self._shape_for.get(pattern.name), *self._shapes]):
                near = [each for each in shape if each.cells & cells or not each.cells]
                tried = (self._oracle.prove(g, near, pattern.facts, _COUNTING) for g in goals)
                if proofs := list(filter(None, takewhile(bool, tried))):
                    self._shape_for.setdefault(pattern.name, shape)
                    yield Deduction(pattern.difficulty, proofs, pattern=pattern)
                    return
            self._unproved.add(goals)

    def _direct(self) -> Iterator[Deduction]:
        """What follows with nothing supposed."""
        oracle, facts = self._oracle, self._known.facts
        goals = self._known.goals()
        fresh = [
            g
            for g in goals
            if self._is_stale(("direct", g), self._within(g, 1)) or g not in self._agenda
        ]
        implied = oracle.implied(oracle.switches, facts, fresh, first=_DIRECT_TRIES)
        for goal in implied[:_DIRECT_TRIES]:
            self._asked[("direct", goal)] = self._known.turn
            if proof := oracle.prove(goal, oracle.switches, facts):
                is_direct = bool(oracle.implied(proof.switches, proof.facts, [goal]))
                yield Deduction(self._difficulty(proof, is_direct=is_direct), [proof], is_direct)

    def _by_trial(self) -> Iterator[Deduction]:
        """Suppose the opposite of each goal and follow that, first where something has changed."""
        oracle, known, proofs = self._oracle, self._known, list[Proof]()

        def priority(goal: int) -> tuple[bool, int]:
            question, near = ("trial", goal), self._within(goal, 1)
            return not self._is_stale(question, near), self._asked.get(question, -1)

        trials = [-goal for goal in sorted(known.goals(), key=priority)]
        gains = oracle.look_ahead(known.facts, trials)
        for goal in [-trial for trial, gain in gains.items() if gain is None][:_MOST_TRIALS]:
            self._asked["trial", goal] = known.turn
            if proof := oracle.prove(goal, oracle.switches, known.facts):
                proofs.append(proof)
        finds = [Deduction(self._difficulty(proof), [proof]) for proof in proofs]
        yield from sorted([*finds, *self._minimized(proofs)], key=_by_difficulty)

    def _in_views(self, views: Sequence[View], good_enough: float) -> Iterator[Deduction]:
        known = self._known
        for view in sorted(views, key=lambda view: -known.changed(view.area(known))):
            found = list(view.proofs(self._oracle, known))
            finds = [Deduction(self._difficulty(proof), [proof], view=view) for proof in found]
            finds += self._minimized(found, view)
            yield from finds
            if any(find.difficulty <= good_enough for find in finds):
                return

    def _minimized(self, proofs: Sequence[Proof], view: View | None = None) -> Iterator[Deduction]:
        for proof in nsmallest(_MOST_MINIMIZED, proofs, key=self._difficulty):
            order = {switch: place for place, switch in enumerate(self._around(proof.goals[0]))}
            spares = [[s] for s in sorted(proof.switches, key=order.__getitem__, reverse=True)]
            budget = proof.conflicts and 2 * proof.conflicts + 10
            (smaller,) = self._oracle.minimized([proof], spares[:30], budget)
            yield Deduction(self._difficulty(smaller), [smaller], view=view)

    def _is_stale(self, question: object, area: Iterable[Cell]) -> bool:
        """Whether anything was learnt in the area since the question was last asked."""
        return self._asked.get(question, -1) < self._known.changed(area)

    def _within(self, goal: int, radius: int) -> list[Cell]:
        reach = range(-radius, radius + 1)
        cells = self._oracle.facts[goal].cells
        return [
            Cell(c.row + down, c.column + right) for c in cells for down in reach for right in reach
        ]

    def _around(self, goal: int) -> list[Switch]:
        return self._nearest(self._oracle.facts[goal].cells)

    def _by_distance(self, cells: tuple[Cell, ...]) -> list[Switch]:
        def distance(switch: Switch) -> float:
            pairs = ((one, other) for one in cells for other in switch.cells)
            gaps = (
                abs(one.row - other.row) + abs(one.column - other.column) for one, other in pairs
            )
            return min(gaps, default=1.5) + 0.5 * (switch.kind != "structure")

        return sorted(self._oracle.switches, key=distance)
