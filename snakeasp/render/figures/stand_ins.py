"""Figures for the clues that no `draw` entry covers, so that none is missing from a picture."""

from collections.abc import Sequence

from snakeasp.model.drawing import Drawing
from snakeasp.model.geometry import Cell
from snakeasp.model.publishing import Hiding
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle, value_text
from snakeasp.model.rule import Field, Value
from snakeasp.render.figures.palette import DISTINCT, colors_for
from snakeasp.render.figures.phrases import clue_letter, letters_used, sign_for, spoken
from snakeasp.render.figures.placing import Figure, groups_in, line_cells


def stand_ins(puzzle: Puzzle, drawn: Sequence[Figure]) -> list[Figure]:
    """Each part of a clue is outlined, with the clue's numbers and a letter that ties its parts."""
    seen = {figure.clue.term for figure in drawn if not figure.drawing.where}
    clues = [
        clue
        for clue in puzzle.clues
        if clue.rule != GIVEN and clue.term not in seen and clue_cells(puzzle, clue)
    ]
    colors = colors_for((clue.rule for clue in clues), DISTINCT[::-1])  # routes take the first ones
    figures, taken = [], letters_used(puzzle)
    for clue in clues:
        parts = _parts(puzzle, clue)
        numbers = [
            sign_for(value) if isinstance(value, str) else value_text(value)
            for field in _fields(puzzle, clue)
            if (value := clue.values.get(field.name)) is not None and value != field.default
            if field.open or _is_numeric(value)
        ]
        label = " ".join([clue_letter(clue, taken)] * (len(parts) > 1) + numbers)
        for cells in parts:
            shapes = ("tint", "cage") if puzzle.board.holds(cells[0]) else ("square",)
            for shape in shapes:
                drawing = Drawing(shape, 0, color=colors[clue.rule])
                text = "" if shape == "tint" else label
                figures.append(Figure(drawing, clue, cells, text, spoken(clue.rule)))
    return figures


def clue_cells(puzzle: Puzzle, clue: Clue) -> tuple[Cell, ...]:
    """The cells that a clue names or, if it names none, those of its row, column or box."""
    lines = [clue.values.get(field.name) for field in _fields(puzzle, clue) if field.type == "line"]
    of_lines = [cell for line in lines if line for cell in line_cells(str(line), puzzle.board)]
    return clue.cells or tuple(of_lines)


def is_hidden(puzzle: Puzzle, clue: Clue) -> bool:
    return any(hides(hiding, puzzle, clue) for hiding in puzzle.publishing.hide)


def hides(hiding: Hiding, puzzle: Puzzle, clue: Clue) -> bool:
    return hiding.rule == clue.rule and set(hiding.cells) <= set(clue_cells(puzzle, clue))


def _fields(puzzle: Puzzle, clue: Clue) -> list[Field]:
    return [field for rule in puzzle.rules if rule.name == clue.rule for field in rule.fields]


def _parts(puzzle: Puzzle, clue: Clue) -> list[tuple[Cell, ...]]:
    parts = [part for value in clue.values.values() for part in groups_in(value) if part]
    return parts or [clue_cells(puzzle, clue)]


def _is_numeric(value: Value) -> bool:
    items = value if type(value) is tuple else (value,)
    return all(type(item) is int for item in items)
