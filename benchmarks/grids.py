"""Cells and grids, as the case files spell them."""

from collections.abc import Hashable, Mapping
from itertools import product
from math import isqrt
from string import ascii_uppercase

Cell = tuple[int, int]


def cells_of(size: int) -> list[Cell]:
    return list(product(range(1, size + 1), range(1, size + 1)))


def cell_of(name: str) -> Cell:
    row, column = name[1:].split("c")
    return int(row), int(column)


def cell_name(cell: Cell) -> str:
    return f"r{cell[0]}c{cell[1]}"


def box_height(size: int) -> int:
    return max(height for height in range(1, isqrt(size) + 1) if size % height == 0)


def box_of(cell: Cell, size: int) -> int:
    height = box_height(size)
    return (cell[0] - 1) // height * height + (cell[1] - 1) // (size // height) + 1


def symbols_of(block: str) -> dict[Cell, str]:
    """A square block of text, one character to a cell."""
    symbols = "".join(block.split())
    return dict(zip(cells_of(isqrt(len(symbols))), symbols, strict=True))


def givens_of(block: str) -> dict[Cell, int]:
    return {cell: int(symbol) for cell, symbol in symbols_of(block).items() if symbol != "."}


def rows_of(digits: Mapping[Cell, int], size: int) -> list[list[int]]:
    """A blank is 0."""
    span = range(1, size + 1)
    return [[digits.get((row, column), 0) for column in span] for row in span]


def lettered(regions: Mapping[Cell, Hashable]) -> list[str]:
    """Rows of letters, with the regions lettered in reading order."""
    order = list(dict.fromkeys(regions[cell] for cell in sorted(regions)))
    span = range(1, isqrt(len(regions)) + 1)
    return ["".join(ascii_uppercase[order.index(regions[y, x])] for x in span) for y in span]
