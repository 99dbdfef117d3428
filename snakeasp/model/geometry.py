"""Cells, directions, lines and region layouts."""

from collections.abc import Hashable, Iterable, Sequence
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple, TypeVar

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
"""A letter for each cell's region, row by row, lettered in reading order. A hole is a dot."""

LETTERS = ascii_uppercase + ascii_lowercase + "".join(map(chr, range(0x100, 0x250)))
"""The names of regions, in order. Only a board of several grids gets past Z."""

_Node = TypeVar("_Node", bound=Hashable)


class Cell(NamedTuple):
    """Counted from 1. Row or column 0 and size+1 lie outside the grid."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"r{self.row}c{self.column}"


def cell_names(cells: Iterable[Cell]) -> str:
    return " ".join(map(str, cells))


def region_at(layout: Layout, cell: Cell) -> str:
    return layout[cell.row - 1][cell.column - 1]


def lettered(labels: Iterable[Sequence[Hashable]]) -> Layout:
    """Rows of region labels of any kind, as a layout. None is a hole."""
    letters: dict[Hashable, str] = {None: "."}
    for row in (rows := list(labels)):
        for label in row:
            if label not in letters:
                letters[label] = LETTERS[len(letters) - 1]
    return tuple("".join(letters[label] for label in row) for row in rows)


def regions_of(layout: Layout) -> list[tuple[Cell, ...]]:
    """The cells of each region, in reading order."""
    regions: dict[str, list[Cell]] = {}
    for row, letters in enumerate(layout, 1):
        for column, letter in enumerate(letters, 1):
            if letter != ".":
                regions.setdefault(letter, []).append(Cell(row, column))
    return [tuple(cells) for cells in regions.values()]


def components(
    nodes: Iterable[_Node], links: Iterable[tuple[_Node, _Node]]
) -> list[tuple[_Node, ...]]:
    """The connected pieces, all in the order of `nodes`. Links to other nodes are passed over."""
    piece_of = {node: [node] for node in nodes}
    for one, other in links:
        if one in piece_of and other in piece_of and piece_of[one] is not piece_of[other]:
            smaller, larger = sorted((piece_of[one], piece_of[other]), key=len)
            larger += smaller
            piece_of |= dict.fromkeys(smaller, larger)
    pieces: dict[int, list[_Node]] = {}
    for node, piece in piece_of.items():
        pieces.setdefault(id(piece), []).append(node)
    return [tuple(piece) for piece in pieces.values()]


def default_box(size: int) -> tuple[int, int] | None:
    """A height and width as near to square as can be, and wider than high. A prime has none."""
    height = max(rows for rows in range(1, size + 1) if size % rows == 0 and rows * rows <= size)
    return (height, size // height) if height > 1 else None
