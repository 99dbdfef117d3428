"""Solution codes, as puzzle portals ask for them."""

from itertools import groupby

from snakeasp.model.geometry import Cell, region_at
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.solution import Solution
from snakeasp.rulebook.fields import line_name

DIGITS = "0123456789ABCDEFG"


def solution_code(puzzle: Puzzle, solution: Solution, line: str) -> str:
    """The digits of a row or column ("r5", "c3"), with a dash at each region border. A is 10."""
    name = line_name(line, puzzle.size, "rc")
    number, places = int(name[1:]), range(1, puzzle.size + 1)
    cells = [Cell(number, place) if name[0] == "r" else Cell(place, number) for place in places]
    layout = solution.regions or puzzle.layout
    runs = groupby(cells, lambda cell: layout and region_at(layout, cell))
    return "-".join("".join(DIGITS[solution.digit(cell)] for cell in run) for _, run in runs)
