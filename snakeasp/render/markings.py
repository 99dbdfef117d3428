"""What to mark on a solved grid, gathered from the `draw` entries of the rules' headers."""

from collections.abc import Iterator
from typing import NamedTuple

from snakeasp.model.drawing import Drawing
from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import Clue, Puzzle, cells_in
from snakeasp.model.rule import PLACEHOLDER, Value
from snakeasp.model.solution import Solution


class Marking(NamedTuple):
    """`owner` is the name of the clue, if it has one: a snake's marks take its colour."""

    shape: str
    cells: tuple[Cell, ...]
    legend: str
    label: str = ""
    owner: str | None = None


def markings(puzzle: Puzzle, solution: Solution) -> Iterator[Marking]:
    for name, cells in solution.marks.items():
        yield Marking("tint", cells, name)
    for rule in puzzle.rules:
        for drawing in rule.draw:
            legend = drawing.legend or rule.name
            if drawing.where:
                yield Marking(
                    drawing.shape, solution.drawn.get((rule.name, drawing.where), ()), legend
                )
            for clue in puzzle.clues_of(rule.name):
                if drawing.at and drawing.at in clue.values:
                    cells = tuple(cells_in(clue.values[drawing.at]))
                    owner = str(clue.values["name"]) if "name" in clue.values else None
                    yield Marking(drawing.shape, cells, legend, _label(drawing, clue), owner)


def _label(drawing: Drawing, clue: Clue) -> str:
    """A label that names a field which the clue leaves out is not shown."""
    template = drawing.label or ""
    if not clue.values.keys() >= set(PLACEHOLDER.findall(template)):
        return ""
    return PLACEHOLDER.sub(lambda match: _text(clue.values[match[1]]), template)


def _text(value: Value) -> str:
    if isinstance(value, tuple) and not isinstance(value, Cell):
        return " ".join(map(_text, value))
    return str(value)
