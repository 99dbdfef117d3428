"""Rows or columns that are one another, shifted round.

A search falls into that pattern readily, and a person who spots it need not solve the rest. Such
solutions are thrown away, as a rule against them makes each search several times as long.
"""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations

from snakeasp.model.board import Board
from snakeasp.model.geometry import Cell

_CELLS_BY_CHANCE = 4


def has_shifted_lines(digits: Mapping[Cell, int], board: Board) -> bool:
    """Whether two parallel lines agree in over two thirds of their cells, under some shift."""
    for line, other in combinations(board.lines, 2):
        if (line.kind, line.grid) == (other.kind, other.grid):
            there = {
                digits[cell]: place for place, cell in enumerate(other.cells) if cell in digits
            }
            shifts = Counter(
                (there[digits[cell]] - place) % len(line.cells)
                for place, cell in enumerate(line.cells)
                if digits.get(cell) in there
            )
            if max(shifts.values(), default=0) > max(_CELLS_BY_CHANCE, 2 * len(line.cells) // 3):
                return True
    return False
