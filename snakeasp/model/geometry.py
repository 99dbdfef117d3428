"""Cells, directions, lines and region layouts."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from string import ascii_uppercase
from typing import NamedTuple

SIZES = range(4, 17)

DIRECTIONS = {
    "up": (-1, 0),
    "down": (1, 0),
    "left": (0, -1),
    "right": (0, 1),
    "up_left": (-1, -1),
    "up_right": (-1, 1),
    "down_left": (1, -1),
    "down_right": (1, 1),
}
DIRECTION_NAMES: dict[object, str] = {step: name for name, step in DIRECTIONS.items()}

Layout = tuple[str, ...]
"""A letter for each cell's region, row by row, lettered in reading order."""


class Cell(NamedTuple):
    """Counted from 1. Row or column 0 and size+1 lie outside the grid."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"r{self.row}c{self.column}"

    def inside(self, size: int) -> bool:
        return 1 <= self.row <= size and 1 <= self.column <= size


def all_cells(size: int) -> Iterator[Cell]:
    for row in range(1, size + 1):
        for column in range(1, size + 1):
            yield Cell(row, column)


def all_edges(size: int) -> Iterator[tuple[Cell, Cell]]:
    """Each pair of cells that share an edge, the upper or left one first."""
    for cell in all_cells(size):
        for neighbour in Cell(cell.row, cell.column + 1), Cell(cell.row + 1, cell.column):
            if neighbour.inside(size):
                yield cell, neighbour


def cell_names(cells: Iterable[Cell]) -> str:
    return " ".join(map(str, cells))


def region_at(layout: Layout, cell: Cell) -> str:
    return layout[cell.row - 1][cell.column - 1]


def lettered(labels: Iterable[Sequence[Hashable]]) -> Layout:
    """Rows of region labels of any kind, as a layout."""
    letters: dict[Hashable, str] = {}
    for row in (rows := list(labels)):
        for label in row:
            if label not in letters:
                letters[label] = ascii_uppercase[len(letters)]
    return tuple("".join(letters[label] for label in row) for row in rows)


def default_boxes(size: int) -> Layout | None:
    """Boxes as near to square as the size allows, and wider than high. A prime size has none."""
    height = max(rows for rows in range(1, size) if size % rows == 0 and rows * rows <= size)
    if height == 1:
        return None
    width = size // height
    return lettered(
        [(row // height, column // width) for column in range(size)] for row in range(size)
    )
