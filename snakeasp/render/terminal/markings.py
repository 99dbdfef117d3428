"""What to mark on a solved grid, gathered from the `draw` entries of the rules' headers."""

from collections.abc import Iterator
from typing import NamedTuple

from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.solution import Solution
from snakeasp.render.figures.placing import figures

_CELL_SHAPES = ("tint", "shade", "snake", "square", "circle", "diamond")


class Marking(NamedTuple):
    """`owner` is the name of the clue, if it has one: a snake's marks take its colour."""

    shape: str
    cells: tuple[Cell, ...]
    legend: str
    label: str = ""
    owner: str | None = None


def markings(puzzle: Puzzle, solution: Solution) -> Iterator[Marking]:
    """Only what characters can show: shapes that fill a cell, and labels outside the grid."""
    for name, cells in solution.marks.items():
        yield Marking("tint", cells, name)
    for figure in figures(puzzle, solution):
        shape = figure.drawing.shape
        is_outside = not puzzle.board.holds(figure.cells[0])
        if shape in _CELL_SHAPES or (shape == "label" and is_outside):
            yield Marking(shape, figure.cells, figure.legend, figure.label, figure.owner)
