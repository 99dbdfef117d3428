"""Sudoku Maker's types of constraint, and how it numbers places. For reading and writing."""

from collections.abc import Iterable, Sequence
from typing import Any

from snakeasp.formats.links.loose_json import whole_of
from snakeasp.model.geometry import Cell

GIVENS, REGIONS, DISJOINT, NON_CONSECUTIVE, GLOBAL_CLASSES = 0, 1, 14, 15, 16
MAXIMA, MINIMA = 102, 103
DIFFERENCES, RATIOS, XV = 200, 201, 202
THERMOS, CAGES, CLONES, QUADRUPLES, LOOK_AND_SAY = 300, 301, 302, 303, 304
RENBANS, WHISPERS, REGION_SUMS, CLASS_LINES, LOCKOUTS, ARROWS = 400, 401, 404, 406, 407, 408
LITTLE_KILLERS, SKYSCRAPERS, CUSTOM = 500, 503, 1000
LINES_DRAWN, CAGES_DRAWN, SYMBOLS, ROWS_AND_COLUMNS = 2000, 2001, 2002, 2003
FOG, FOG_TRIGGERS = 4000, 4001

DIAGONALS = {10: "down_right", 11: "up_right"}
SWITCHES = {12: "anti_king", 13: "anti_knight"}
ON_EACH_CELL = {
    100: "even_cells",
    101: "odd_cells",
    MAXIMA: "maximum_cells",
    MINIMA: "minimum_cells",
    600: "row_indexers",
    601: "column_indexers",
}
ON_ALL_CELLS = {305: "extra_regions", 306: "counting_circles"}
LINES = {
    RENBANS: "renbans",
    402: "palindromes",
    403: "between_lines",
    405: "sequence_lines",
    409: "double_arrows",
}
SUMS = {10: "x_pairs", 5: "v_pairs"}

# With the field that takes the clue's `value`.
OUTSIDE = {
    501: ("sandwiches", "sum"),
    502: ("x_sums", "sum"),
    SKYSCRAPERS: ("skyscrapers", "count"),
    504: ("numbered_rooms", "digit"),
}
# The rule, its field, the usual value, the negative rule, and the key that says whether these dots
# exempt their edge from the other colour's negative rule.
DOTS = {
    DIFFERENCES: ("white_dots", "difference", 1, "negative_white_dots", "overrideNegativeRatios"),
    RATIOS: ("black_dots", "ratio", 2, "negative_black_dots", "overrideNegativeDifferences"),
}

COSMETIC = "Decoration"
"""The name with which our own links mark what stands for no rule."""


class Places:
    """Cells, edges, corners and outside cells are each numbered in reading order, from 0."""

    def __init__(self, width: int) -> None:
        self._width = width

    def cell(self, number: Any) -> Cell:
        row, column = divmod(whole_of(number), self._width)
        return Cell(row + 1, column + 1)

    def edge(self, number: Any) -> list[Cell]:
        row, place = divmod(whole_of(number), 2 * self._width)
        if place < self._width:
            return [Cell(row + 1, place), Cell(row + 1, place + 1)]
        return [Cell(row + down, place - self._width + 1) for down in (1, 2)]

    def corner(self, number: Any) -> list[Cell]:
        row, column = divmod(whole_of(number), self._width + 1)
        return [Cell(row + down, column + right) for down in (0, 1) for right in (0, 1)]

    def outside(self, number: Any) -> Cell:
        return Cell(*divmod(whole_of(number), self._width + 2))

    def of_cells(self, cells: Iterable[Cell]) -> list[int]:
        return [(row - 1) * self._width + column - 1 for row, column in cells]

    def of_edge(self, cells: Iterable[Cell]) -> int:
        first, second = sorted(cells)
        place = first.column if first.row == second.row else self._width + first.column - 1
        return (first.row - 1) * 2 * self._width + place

    def of_corner(self, cells: Iterable[Cell]) -> int:
        row, column = min(cells)
        return row * (self._width + 1) + column

    def of_outside(self, cell: Cell) -> int:
        return cell.row * (self._width + 2) + cell.column


def thirds(digits: Sequence[int]) -> set[int]:
    """The low, middle and high digits. In such a mask, bit d stands for the digit d."""
    part = round(len(digits) / 3)
    return set(map(_mask, (digits[:part], digits[part:-part], digits[-part:])))


def remainders(digits: Sequence[int], modulus: int) -> set[int]:
    return {_mask(digit for digit in digits if digit % modulus == rest) for rest in range(modulus)}


def _mask(digits: Iterable[int]) -> int:
    return sum(1 << digit for digit in digits)
