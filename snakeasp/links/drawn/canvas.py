"""What a link draws, and where the sudoku lies within it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise, product
from math import isqrt
from typing import NamedTuple

from snakeasp.errors import Mistake
from snakeasp.links.drawn.marks import NEAR, Shape, Stroke
from snakeasp.model.geometry import SIZES, Cell

MAX_SIDE = 60
BACKGROUND = "a background image, which may show clues"

Edge = tuple[Cell, Cell]


class Cage(NamedTuple):
    cells: list[Cell]
    label: str
    may_repeat: bool = False


@dataclass
class Picture:
    """What a SudokuPad or Penpa+ link draws, on a canvas that may be larger than the grid.

    `groups` are cells that are declared to hold no digit twice, and `switches` the rules for the
    whole grid.
    """

    cells: set[Cell]
    texts: dict[str, str]
    digits: dict[Cell, str] = field(default_factory=dict)
    solution: dict[Cell, int] = field(default_factory=dict)
    regions: list[list[Cell]] = field(default_factory=list)
    cages: list[Cage] = field(default_factory=list)
    groups: list[list[Cell]] = field(default_factory=list)
    switches: list[str] = field(default_factory=list)
    diagonals: list[str] = field(default_factory=list)
    strokes: list[Stroke] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    has_fog: bool = False

    @property
    def sides(self) -> tuple[int, int]:
        """How many rows and columns have cells."""
        return len({cell.row for cell in self.cells}), len({cell.column for cell in self.cells})


def grid_in(picture: Picture, regions: list[list[Cell]]) -> tuple[Cell, int]:
    """The first cell and the size of the sudoku within the canvas."""
    candidates = [
        *(
            (size, {cell for each in regions if len(each) == size for cell in each})
            for size in SIZES
        ),
        *((isqrt(len(cells)), set(cells)) for cells in (picture.solution, picture.cells)),
    ]
    for size, cells in candidates:
        if size in SIZES and cells and cells == set(square(min(cells), size)):
            digits = [picture.solution[cell] for cell in cells & picture.solution.keys()]
            if len(digits) > len(cells) / 2 and len(set(digits)) < size:
                raise _no_grid(f"its solution does not use the digits 1 to {size}")
            return min(cells), size
    rows, columns = picture.sides
    raise _no_grid(f"it has {len(picture.cells)} cells in {rows} rows of {columns}")


def sign_of_more_grids(picture: Picture, regions: list[list[Cell]], size: int) -> str | None:
    """Why the drawing may hold several sudokus, side by side or overlapping."""
    if max(picture.sides) >= 2 * size:
        return "there is room for another"
    for cells, number in Counter(map(len, regions)).most_common(1):
        if SIZES[0] <= cells < size < number:
            return f"{number} of the regions have {cells} cells"
    return None


def _no_grid(reason: str) -> Mistake:
    return Mistake(
        None, f"the drawing is not one square sudoku of size 4 to 16, so it has no draft: {reason}"
    )


def square(corner: Cell, size: int) -> Iterator[Cell]:
    for row, column in product(range(size), repeat=2):
        yield Cell(corner.row + row, corner.column + column)


def edges_under(stroke: Stroke) -> list[Edge] | None:
    """The edges that a stroke follows, or None if it leaves the grid lines."""
    if any(abs(at - round(at)) > NEAR for point in stroke.points for at in point):
        return None
    edges = []
    for ends in pairwise((round(point.down), round(point.right)) for point in stroke.points):
        (top, left), (bottom, right) = sorted(ends)
        if (top != bottom and left != right) or bottom - top + right - left > MAX_SIDE:
            return None
        edges += [(Cell(top, at + 1), Cell(top + 1, at + 1)) for at in range(left, right)]
        edges += [(Cell(at + 1, left), Cell(at + 1, left + 1)) for at in range(top, bottom)]
    return edges


def enclosed(picture: Picture) -> list[list[Cell]]:
    """The areas that bold lines divide the canvas into."""
    bold = (each for each in picture.strokes if each.look == "black line" and each.width > 0.05)
    walls = {edge for stroke in bold for edge in edges_under(stroke) or ()}
    areas = []
    unvisited = set(picture.cells)
    while unvisited:
        area = [unvisited.pop()]
        for cell in area:
            for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
                other = Cell(cell.row + down, cell.column + right)
                if other in unvisited and (min(cell, other), max(cell, other)) not in walls:
                    unvisited.remove(other)
                    area.append(other)
        areas.append(sorted(area))
    return sorted(areas)
