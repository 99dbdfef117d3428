"""A solution, and the story that a rule tells of it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from snakeasp.model.board import NO_DIGIT, Board
from snakeasp.model.geometry import Cell, Layout

Grid = tuple[tuple[int, ...], ...]

EMPTY = "x"

Parts = tuple[tuple[Cell, ...], ...]
"""The parts of a partition, each in reading order, sorted by their first cells."""


@dataclass(frozen=True)
class Event:
    """Something that happens at a step, with `text` in the words of its rule's header."""

    step: int
    kind: str
    details: Mapping[str, int | str]
    text: str


@dataclass(frozen=True, eq=False)
class Route:
    """A hidden snake or, if `closed`, a loop, with each of its cells once and in order.

    Where a loop starts makes no difference to equality; nor does the direction, unless `directed`.
    """

    name: str
    cells: tuple[Cell, ...]
    closed: bool = False
    directed: bool = False

    @property
    def steps(self) -> tuple[tuple[Cell, Cell], ...]:
        """Each cell with the next one, and on a loop the last with the first."""
        return tuple(pairwise(self.cells + self.cells[:1] if self.closed else self.cells))

    @property
    def links(self) -> frozenset[tuple[Cell, Cell]]:
        """The steps without their direction: each has its cells in reading order."""
        return frozenset((min(step), max(step)) for step in self.steps)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Route) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[object, ...]:
        steps = frozenset(self.steps) if self.directed else self.links
        return self.name, frozenset(self.cells), self.directed, steps


def in_order(routes: Iterable[Route]) -> tuple[Route, ...]:
    """Routes as a Solution holds them, so that the order they were found in does not count."""
    return tuple(sorted(routes, key=lambda route: (route.name, min(route.cells))))


@dataclass(frozen=True)
class Solution:
    """Two solutions are equal when their digits and all their hidden structure are.

    `regions` is set when they were to be found. `routes` are sorted by name, then by their first
    cell in reading order. `marks` and `atoms` hold what rule files choose or show: sets of cells
    by name, and anything else as text. `parts` has each hidden partition, by name.

    `grid` has NO_DIGIT wherever there is not exactly one digit. `contents` has what it cannot hold:
    no digit for an empty cell, both digits of a double cell, and the digits of outside cells. In
    the solution that a puzzle file stores, a digit left blank is 0, or NO_DIGIT where 0 is a digit.

    The rest is not part of a solution's identity: `events` (with `trace`), `asides` (the
    events that have no words, for a replay), `shown` (the atoms
    asked for with `show`) and `drawn` (cells for the drawings, by rule and predicate).
    """

    grid: Grid
    regions: Layout | None = None
    snakes: Mapping[str, tuple[Cell, ...]] = field(default_factory=dict, hash=False)
    marks: Mapping[str, tuple[Cell, ...]] = field(default_factory=dict, hash=False)
    atoms: tuple[str, ...] = ()
    routes: tuple[Route, ...] = ()
    events: tuple[Event, ...] = field(default=(), compare=False, repr=False)
    asides: tuple[Event, ...] = field(default=(), compare=False, repr=False, kw_only=True)
    shown: tuple[str, ...] = field(default=(), compare=False, repr=False)
    drawn: Mapping[tuple[str, str], tuple[Cell, ...]] = field(
        default_factory=dict, compare=False, repr=False
    )
    contents: Mapping[Cell, tuple[int, ...]] = field(default_factory=dict, hash=False)
    parts: Mapping[str, Parts] = field(default_factory=dict, hash=False)

    def digit(self, cell: tuple[int, int]) -> int:
        row, column = cell
        return self.grid[row - 1][column - 1]

    def digits(self, cell: tuple[int, int]) -> tuple[int, ...]:
        """All that a cell holds, inside the grid or outside: no digit, one or two."""
        place = Cell(*cell)
        if place in self.contents:
            return self.contents[place]
        is_inside = 1 <= place.row <= len(self.grid) and 1 <= place.column <= len(self.grid[0])
        return (self.digit(place),) if is_inside and self.digit(place) != NO_DIGIT else ()

    def known(self, board: Board) -> dict[Cell, tuple[int, ...]]:
        """What each cell holds, leaving out the blanks of a partial solution."""
        return {
            cell: digits
            for cell in board.places
            if (digits := self.digits(cell)) not in ((), (board.blank,)) or cell in self.contents
        }

    def final(self, board: Board) -> dict[Cell, tuple[int, ...]]:
        """The cells that take no more. Until the grid is full, a lone digit may get a second."""
        held = self.known(board)
        if not board.double_cells or all(cell in held for cell in board.cells):
            return held
        return {cell: each for cell, each in held.items() if len(each) != 1 or not board.has(cell)}


def contents_text(digits: tuple[int, ...]) -> str:
    """What a cell holds, as a grid has it: 5, 7/8, or x for no digit."""
    return "/".join(map(str, digits)) or EMPTY


def filled(board: Board, held: Mapping[Cell, tuple[int, ...]], blank: int = NO_DIGIT) -> Solution:
    """A solution with these digits. The cells that are left out get `blank`."""
    singles = {cell: each[0] for cell, each in held.items() if len(each) == 1 and board.has(cell)}
    grid = tuple(
        tuple(
            singles.get(cell, NO_DIGIT if cell in held or cell in board.holes else blank)
            for cell in row
        )
        for row in board.positions
    )
    return Solution(grid, contents={cell: held[cell] for cell in sorted(held.keys() - singles)})
