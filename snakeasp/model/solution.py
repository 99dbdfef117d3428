"""A solution, and the story that a rule tells of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from snakeasp.model.geometry import Cell, Layout

Grid = tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Event:
    """Something that happens at a step, with `text` in the words of its rule's header."""

    step: int
    kind: str
    details: Mapping[str, int | str]
    text: str


@dataclass(frozen=True)
class Solution:
    """Two solutions are equal when their digits and all their hidden structure are.

    `regions` is set when they were to be found. `marks` and `atoms` hold what rule files choose
    or show: sets of cells by name, and anything else as text. In the solution that a puzzle file
    stores, 0 is a digit left blank.

    The rest is not part of a solution's identity: `events` (with `trace`), `shown` (the atoms
    asked for with `show`) and `drawn` (cells for the drawings, by rule and predicate).
    """

    grid: Grid
    regions: Layout | None = None
    snakes: Mapping[str, tuple[Cell, ...]] = field(default_factory=dict, hash=False)
    marks: Mapping[str, tuple[Cell, ...]] = field(default_factory=dict, hash=False)
    atoms: tuple[str, ...] = ()
    events: tuple[Event, ...] = field(default=(), compare=False, repr=False)
    shown: tuple[str, ...] = field(default=(), compare=False, repr=False)
    drawn: Mapping[tuple[str, str], tuple[Cell, ...]] = field(
        default_factory=dict, compare=False, repr=False
    )

    def digit(self, cell: tuple[int, int]) -> int:
        row, column = cell
        return self.grid[row - 1][column - 1]
