"""Solution codes, as puzzle portals ask for them."""

from itertools import groupby

from snakeasp.model.geometry import Cell, region_at
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.solution import Solution
from snakeasp.rules.parsing.fields import line_name

DIGITS = (*"0123456789ABCDEFGHIJKLMNOPQRSTUVW", *(f"({digit})" for digit in range(33, 100)))
"""Each digit as one character, as far as the letters go before the X of an empty cell."""


def solution_code(puzzle: Puzzle, solution: Solution, line: str) -> str:
    """The digits of a row or column ("r5", "c3"), with a dash at each region border. A is 10.

    An empty cell is an X, and a double cell gives both digits, the lower first.
    """
    name = line_name(line, puzzle.board, "rc")
    cells = [cell for cell in puzzle.board.cells if cell[name[0] == "c"] == int(name[1:])]
    layout = solution.regions or puzzle.layout
    runs = groupby(cells, lambda cell: layout and region_at(layout, cell))
    return "-".join("".join(_signs(solution, cell) for cell in run) for _, run in runs)


def _signs(solution: Solution, cell: Cell) -> str:
    return "".join(DIGITS[digit] for digit in solution.digits(cell)) or "X"
