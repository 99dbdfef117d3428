"""The places where a person would look: a clue, a clue with its houses, a patch of the grid."""

from collections.abc import Collection, Iterator, Sequence

from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import Puzzle
from snakeasp.stepping.knowledge import Knowledge
from snakeasp.stepping.oracle import Oracle, Proof
from snakeasp.stepping.switches import Switch

_PATIENCE = 6
"""After so many questions that take too long, a view is no place for an easy step."""


class View:
    """Reasons to try together, on the facts about an area.

    It keeps its counter-examples, so that only those goals are tried again which have lost theirs.
    """

    def __init__(self, switches: Sequence[Switch], area: Collection[Cell], conflicts: int) -> None:
        self.switches = switches
        self.area = frozenset(area)
        self.conflicts = conflicts
        self._examples: list[set[int]] = []
        self._turn = -1

    def proofs(self, oracle: Oracle, known: Knowledge) -> Iterator[Proof]:
        if self._turn >= known.changed(self.area):
            return
        goals = known.goals(self.area)
        if self._turn < 0 and goals:
            oracle.focus(self.switches, known.about(self.area))
        self._turn = known.turn
        self._examples = [each for each in self._examples if each.issubset(known.open)]
        facts, untrue = known.facts, set[int]().union(*self._examples)
        watched, patience = known.open_in(self.area), _PATIENCE
        for goal in (goal for goal in goals if goal not in untrue):
            proof, example = oracle.attempt(goal, self.switches, facts, self.conflicts, watched)
            if proof:
                yield proof
            elif example:
                self._examples.append(set(example))
                untrue.update(example)
            elif not (patience := patience - 1):
                return


def clue_views(puzzle: Puzzle, switches: Sequence[Switch]) -> tuple[list[View], list[View]]:
    """Each clue alone, and then with whatever else bears on its cells."""
    alone, together = [], []
    for clue in puzzle.clues:
        own = tuple(each for each in switches if each.owner == (clue.rule, clue.index))
        area = set(clue.cells)
        if len(area) == 1:  # a clue of one cell mostly looks along its row and column
            (place,) = area
            area = {c for c in puzzle.board.cells if c.row == place.row or c.column == place.column}
        if own and area:
            alone.append(View(own, area, 500))
            others = (each for each in _bearing_on(area, switches) if each not in own)
            together.append(View((*own, *others), area, 200))
    return alone, together


def window_views(puzzle: Puzzle, switches: Sequence[Switch], side: int) -> list[View]:
    """Overlapping squares. With houses alone, they would show nothing that patterns do not."""
    board, views = puzzle.board, []
    tops, lefts = (
        {*range(1, n - side + 1, 2), max(n - side + 1, 1)} for n in (board.rows, board.columns)
    )
    for top, left in ((top, left) for top in sorted(tops) for left in sorted(lefts)):
        area = {c for c in board.cells if 0 <= c.row - top < side and 0 <= c.column - left < side}
        found = _bearing_on(area, switches)
        if any(each.kind != "house" for each in found):
            views.append(View(found, area, 100))
    return views


def _bearing_on(area: Collection[Cell], switches: Sequence[Switch]) -> list[Switch]:
    def bears(switch: Switch) -> bool:
        shared = len(switch.cells.intersection(area))
        least = {"house": 2, "part": min(2, len(switch.cells))}.get(switch.kind, 1)
        return shared >= least or not switch.cells

    return list(filter(bears, switches))
