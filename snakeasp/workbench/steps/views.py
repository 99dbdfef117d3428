"""The places where a person would look: a clue, a clue with its houses, a patch of the grid."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product

from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import Puzzle
from snakeasp.workbench.steps.knowledge import Knowledge
from snakeasp.workbench.steps.oracle import Oracle, Proof
from snakeasp.workbench.steps.ratings import in_sight
from snakeasp.workbench.steps.switches import Switch

_MOST_GIVEN_UP = 6
"""So many questions that take too long end a view's turn; half as many with a slow route in it."""
_FAR = 9
"""With more moves to be found, a route's total gives no short step."""
_WIDE = 20
"""In a view of more cells, only decisive goals are tried."""
_ASK_AGAIN_AT = 0.85
"""What was proved or given up is not asked again until the open facts have shrunk to this share."""


class View:
    """Reasons to try together, on the facts about an area and around the snake or route `name`.

    It keeps its counter-examples, so that only those goals are tried again which have lost theirs.
    """

    def __init__(
        self, switches: Sequence[Switch], area: Collection[Cell], conflicts: int, name: str = ""
    ) -> None:
        self.switches = switches
        self.conflicts = conflicts
        self._area = frozenset(area)
        self._name = name
        self._is_wide = not name and len(area) > _WIDE
        self._examples: list[set[int]] = []
        self._turn = self._used = -1
        self._asked: set[int] = set()
        self._tries_left = self._tries = _MOST_GIVEN_UP // (1 + any(s.route for s in switches))
        self._watched: set[int] = set()

    def area(self, known: Knowledge) -> frozenset[Cell]:
        return self._area | known.around(self._name)

    def proofs(self, oracle: Oracle, known: Knowledge) -> Iterator[Proof]:
        area = self.area(known)
        if self._turn >= known.changed(area) or not (goals := known.goals(area)):
            return
        if not self._watched:
            oracle.focus(self.switches, [n for n, f in oracle.facts.items() if area & {*f.cells}])
        watched = known.open_in(area)
        far = [name for name, way in known.routes.items() if len(known.open.keys() & way) > _FAR]
        switches = [each for each in self.switches if not (each.adds_up and each.route in far)]
        has_grown = len(switches) > self._used or not self._watched.issuperset(watched)
        self._used = len(switches)
        if has_grown or len(watched) <= _ASK_AGAIN_AT * len(self._watched):
            self._asked, self._tries_left, self._watched = set(), self._tries, set(watched)
        self._examples = [x for x in self._examples if not has_grown and x.issubset(known.open)]
        done = self._asked.union(*self._examples)
        goals = [goal for goal in goals if not self._is_wide or known.is_decisive(goal)]
        goals.sort(key=lambda goal: oracle.facts[goal].name != self._name)  # its own moves first
        while self._tries_left and (goals := [goal for goal in goals if goal not in done]):
            goal, *others = goals
            proof, example = oracle.attempt(
                goal, switches, known.facts, self.conflicts, others=others, watched=watched
            )
            done.update([goal], example)
            if example:
                self._examples.append(set(example))
            else:
                self._asked.add(goal)
                self._tries_left -= not proof
            if proof:
                yield proof
        self._turn = known.turn


def clue_views(puzzle: Puzzle, switches: Sequence[Switch]) -> tuple[list[View], list[View]]:
    """Each clue alone, and then with whatever else bears on its cells."""
    alone, together = [], []
    for clue in puzzle.clues:
        own = tuple(each for each in switches if each.owner == (clue.rule, clue.index))
        area, name = set(clue.cells), str(clue.values.get("name", ""))
        if len(area) == 1:  # a clue of one cell mostly looks along its row and column
            (place,) = area
            area = {c for c in puzzle.board.cells if c.row == place.row or c.column == place.column}
        if own and area:
            alone.append(View(own, area, 500, name))
            if seen := in_sight([*own, *(each for each in switches if each.kind == "part")]):
                together.append(View((*own, *seen), area, 500, name))
            others = (each for each in _bearing_on(area, switches) if each not in own)
            together.append(View((*own, *others), area, 200, name))
    return alone, together


def window_views(puzzle: Puzzle, switches: Sequence[Switch], side: int) -> list[View]:
    """Overlapping squares. With houses alone, they would show nothing that patterns do not."""
    board, views = puzzle.board, []
    lasts = (max(n - side + 1, 1) for n in (board.rows, board.columns))
    for top, left in product(*([*range(1, last, 2), last] for last in lasts)):
        area = {c for c in board.cells if 0 <= c.row - top < side and 0 <= c.column - left < side}
        found = _bearing_on(area, switches)
        if any(each.kind != "house" for each in found):
            views.append(View(found, area, 40 if any(each.route for each in found) else 100))
    return views


def _bearing_on(area: Collection[Cell], switches: Sequence[Switch]) -> list[Switch]:
    def bears(switch: Switch) -> bool:
        shared = len(switch.cells.intersection(area))
        least = {"house": 2, "part": min(2, len(switch.cells))}.get(switch.kind, 1)
        return not switch.adds_up if switch.route else shared >= least or not switch.cells

    return list(filter(bears, switches))
