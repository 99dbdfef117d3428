"""Where the `draw` entries of the rules fall in one puzzle."""

import re
from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

from snakeasp.model.board import Board
from snakeasp.model.drawing import SLOT, Drawing
from snakeasp.model.errors import refusal
from snakeasp.model.geometry import DIRECTIONS, Cell, Layout, regions_of
from snakeasp.model.puzzle import Clue, Puzzle, cells_in
from snakeasp.model.rule import INLINE, Rule, Value
from snakeasp.model.solution import Solution
from snakeasp.render.figures.phrases import Wording, spoken, wordings
from snakeasp.rules.parsing.drawings import is_predicate

OWN_RULE = "a rule of its own"

Cells = tuple[Cell, ...]
Step = tuple[int, int]


class Figure(NamedTuple):
    """An entry, applied to one group of cells of one clue. `start` is an arrow's circle or pill."""

    drawing: Drawing
    clue: Clue
    cells: Cells
    label: str = ""
    legend: str = ""
    start: Cells = ()
    toward: tuple[Step, ...] = ()
    closed: bool = False

    @property
    def owner(self) -> str | None:
        """The clue's name, if it has one: a snake's marks take its colour."""
        return str(self.clue.values["name"]) if "name" in self.clue.values else None

    @property
    def has_a_number(self) -> bool:
        """Whether its label shows a number of the clue, or the sign or letter in place of one."""
        slots = SLOT.finditer(self.drawing.label or "")
        is_own = any(slot["name"] in self.clue.values for slot in slots)
        return bool(re.search(r"[\d?]|^.$" if is_own else r"^\W?[\d?]", self.label))

    @property
    def is_across_a_corner(self) -> bool:
        return len(self.cells) == 2 and all(a != b for a, b in zip(*self.cells, strict=True))


def figures(puzzle: Puzzle, solution: Solution | None = None) -> Iterator[Figure]:
    for rule in puzzle.rules:
        entries = [drawing for drawing in rule.draw if drawing.shape]
        of_rule = wordings(puzzle, rule) if entries else []
        for entry in entries:
            chosen = [wording for wording in of_rule if wording.applies(entry)]
            for wording in chosen[:1] if entry.where else chosen:
                drawing = _for_a_box(entry, wording.clue)
                for group in _groups(drawing, wording.clue, rule, puzzle, solution):
                    parts = _parts(group, drawing.part)
                    yield from (_figure(drawing, wording, cells) for cells in parts if cells)


def _for_a_box(drawing: Drawing, clue: Clue) -> Drawing:
    """A box has no place outside the grid, so its label gets an outline."""
    place = clue.values.get(drawing.at or "")
    if drawing.shape == "label" and isinstance(place, str) and place[0] == "b":
        return drawing._replace(shape="cage", color=drawing.color or "teal")
    return drawing


def _figure(drawing: Drawing, wording: Wording, cells: Cells) -> Figure:
    clue = wording.clue
    name = drawing.where or drawing.at or ""
    name = clue.rule if clue.rule != INLINE else name if is_predicate(name) else OWN_RULE
    start: Cells = ()
    if drawing.shape == "arrow":
        given = clue.values.get(drawing.start or "", 1)
        start = cells[: max(given, 1)] if isinstance(given, int) else tuple(cells_in(given))
        cells = tuple(cell for cell in cells if cell not in start) or cells
    closed = clue.values.get(drawing.closed) if isinstance(drawing.closed, str) else drawing.closed
    toward = clue.values.get(drawing.toward, drawing.toward) if drawing.toward else ()
    return Figure(
        drawing,
        clue,
        cells,
        wording.filled(drawing.label, as_label=True),
        wording.filled(drawing.legend) or spoken(name),
        start,
        tuple(dict.fromkeys(_steps(toward, cells[0]))),
        bool(closed),
    )


def _steps(value: Value, origin: Cell) -> Iterator[Step]:
    """The directions that a value names, or in which its cells start out from the origin."""
    if isinstance(value, Cell):
        down, right = value.row - origin.row, value.column - origin.column
        yield (down > 0) - (down < 0), (right > 0) - (right < 0)
    elif isinstance(value, tuple):
        others = [item for item in value if item != origin]
        for item in others[:1] if value and isinstance(value[0], Cell) else others:
            yield from _steps(item, origin)
    elif isinstance(value, str) and value in DIRECTIONS:
        yield DIRECTIONS[value]


def _groups(
    drawing: Drawing, clue: Clue, rule: Rule, puzzle: Puzzle, solution: Solution | None
) -> list[Cells]:
    if drawing.where:
        found = solution.drawn.get((rule.name, drawing.where), ()) if solution else ()
        return [tuple(cell for cell in found if is_near(cell, puzzle.board))]
    if drawing.grid:
        layout = (solution and solution.regions) or puzzle.layout
        return _grid_groups(drawing.grid, puzzle.board, layout)
    value = clue.values.get(drawing.at or "")
    if isinstance(value, str):
        heading = Cell(int(value[1:]), 0) if value[0] == "r" else Cell(0, int(value[1:]))
        return [(heading,) if drawing.shape == "label" else line_cells(value, puzzle.board)]
    for cell in clue.cells if clue.rule == INLINE else ():
        if not is_near(cell, puzzle.board):
            raise refusal(rule.file, drawing.line, f"{cell} is too far from the grid to be drawn")
    return groups_in(value or ())


def is_near(cell: Cell, board: Board) -> bool:
    """Whether a place is on the board, or on the rim around it."""
    return 0 <= cell.row <= board.rows + 1 and 0 <= cell.column <= board.columns + 1


def groups_in(value: Value) -> list[Cells]:
    """The cells in a field's value: several groups of them, or one."""
    if not isinstance(value, tuple):
        return []
    is_groups = all(isinstance(item, tuple) and not isinstance(item, Cell) for item in value)
    return [tuple(cells_in(group)) for group in (value if is_groups else [value])]


def line_cells(name: str, board: Board) -> Cells:
    """The cells of a row, column or box that is spelt as r3, c5 or b2."""
    number = int(name[1:])
    if name[0] == "b":
        return board.boxes[number - 1]
    return tuple(cell for cell in board.cells if cell[name[0] == "c"] == number)


def _grid_groups(name: str, board: Board, layout: Layout | None) -> list[Cells]:
    size = min(board.rows, board.columns)
    lines = range(1, size + 1)
    if name == "diagonal":
        return [tuple(Cell(line, line) for line in lines)]
    if name == "antidiagonal":
        return [tuple(Cell(size + 1 - line, line) for line in lines)]
    if name == "regions":
        return [_walked(region) for region in regions_of(layout or ())]
    if name == "boxes" or not (box := board.grids[0].box):
        return list(board.boxes)
    # Windows are box-shaped, and one cell away from the rim and from each other.
    height, width = box
    return [
        tuple(Cell(top + row, left + column) for row, column in board.grids[0].boxes[0])
        for top in range(1, board.rows - height, height + 1)
        for left in range(1, board.columns - width, width + 1)
    ]


def _walked(cells: Cells) -> Cells:
    """The cells from end to end if they make a path, and otherwise as they are."""

    def beside(cell: Cell) -> list[Cell]:
        return [each for each in cells if abs(each[0] - cell[0]) + abs(each[1] - cell[1]) == 1]

    path = [min(cells, key=lambda cell: len(beside(cell)))]
    while len(onward := [cell for cell in beside(path[-1]) if cell not in path]) == 1:
        path += onward
    return tuple(path) if len(path) == len(cells) else cells


def _parts(cells: Cells, part: str | None) -> list[Cells]:
    square = list(product((0, 1), repeat=2))
    parts: dict[str | None, list[Cells]] = {
        "first": [cells[:1]],
        "last": [cells[-1:]],
        "ends": [cells[:1], cells[1:][-1:]],
        "inner": [cells[1:-1]],
        "steps": list(pairwise(cells)),
        "corner": [tuple(Cell(top + y, left + x) for y, x in square) for top, left in cells[:1]],
    }
    return parts.get(part, [cells])
