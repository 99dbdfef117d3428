"""A solved grid for the terminal. Everything that colour shows, characters show as well."""

from itertools import cycle, pairwise
from typing import NamedTuple

from snakeasp.model.differences import Differences, borders
from snakeasp.model.geometry import Cell, all_cells, all_edges, region_at
from snakeasp.model.puzzle import GIVEN, Puzzle
from snakeasp.model.solution import Solution
from snakeasp.render.canvas import PLAIN, Canvas, Console, Style
from snakeasp.render.markings import Marking, markings
from snakeasp.text import printable

# Later shapes cover earlier ones where a cell has several.
BRACKETS = {
    "tint": "~~",
    "shade": "##",
    "snake": "()",
    "square": "[]",
    "circle": "()",
    "diamond": "<>",
}

_BLACK, _GREY = 16, 246
_NAMED_PAPERS = {
    "red": 210,
    "blue": 111,
    "green": 114,
    "yellow": 228,
    "purple": 183,
    "orange": 215,
    "cyan": 123,
    "pink": 218,
    "brown": 180,
}
_PAPERS = (*_NAMED_PAPERS.values(), 150, 153, 223, 147, 79, 174, 187)


class Glyphs(NamedTuple):
    """Pairs are (across, upright). `junctions` goes by arms: up 1, down 2, left 4, right 8."""

    junctions: str
    border: str
    border_here_only: str
    border_there_only: str
    arrows: dict[tuple[int, int], str]


def glyphs_for(console: Console) -> Glyphs:
    steps = ((-1, 0), (1, 0), (0, -1), (0, 1))
    if console.unicode:
        return Glyphs(" │││─┘┐┤─└┌├─┴┬┼", "─│", "═║", "·:", dict(zip(steps, "↑↓←→", strict=True)))
    return Glyphs(" |||-+++-+++-+++", "-|", "=!", ".:", dict(zip(steps, "^v<>", strict=True)))


def snake_styles(solution: Solution) -> dict[str, Style]:
    """A snake that is named after a colour has it."""
    named = {name: _NAMED_PAPERS.get(name.lower()) for name in solution.snakes}
    spare = cycle(paper for paper in _PAPERS if paper not in named.values())
    return {name: Style(_BLACK, paper or next(spare)) for name, paper in named.items()}


class Board:
    def __init__(
        self, puzzle: Puzzle, solution: Solution, console: Console, apart: Differences | None = None
    ) -> None:
        self.canvas = Canvas()
        self.markings = [marking for marking in markings(puzzle, solution) if marking.cells]
        self._puzzle = puzzle
        self._solution = solution
        self._glyphs = glyphs_for(console)
        self._width = len(str(puzzle.size)) + 2
        self._layout = solution.regions or puzzle.layout
        self._borders = borders(self._layout)
        self._snake_styles = snake_styles(solution)
        self._styles = self._cell_styles()
        self._draw_frame(apart.borders if apart else ())
        self._draw_digits(_differing_cells(apart) if apart else set())
        self._draw_snakes()
        for marking in self.markings:
            self._draw_label_outside(marking)

    def _cell_styles(self) -> dict[Cell, Style]:
        styles = dict.fromkeys(all_cells(self._puzzle.size), PLAIN)
        if self._layout and self._puzzle.regions != "boxes" and not self._solution.snakes:
            for cell in styles:
                styles[cell] = Style(_BLACK, _PAPERS[ord(region_at(self._layout, cell)) - ord("A")])
        for name, body in self._solution.snakes.items():
            styles |= dict.fromkeys(body, self._snake_styles[name])
        for marking in self.markings:
            if marking.shape == "shade":
                styles |= dict.fromkeys(marking.cells, Style(_BLACK, _GREY))
        return styles

    def _position(self, cell: Cell) -> tuple[int, int]:
        """Where the text of a cell starts."""
        return 2 * cell.row - 1, (cell.column - 1) * (self._width + 1) + 1

    def _write_between(self, cell: Cell, other: Cell, glyphs: str, style: Style = PLAIN) -> None:
        row, column = self._position(min(cell, other))
        if cell.row == other.row:
            self.canvas.write(row, column + self._width, glyphs[1], style)
        else:
            self.canvas.write(row + 1, column, glyphs[0] * self._width, style)

    def _is_border(self, cell: Cell, other: Cell) -> bool:
        size = self._puzzle.size
        return cell.inside(size) != other.inside(size) or (cell, other) in self._borders

    def _draw_frame(self, differing: tuple[tuple[Cell, Cell], ...]) -> None:
        glyphs, size = self._glyphs, self._puzzle.size
        for row in range(size + 1):
            for column in range(size + 1):
                cell, right = Cell(row, column), Cell(row, column + 1)
                below, across = Cell(row + 1, column), Cell(row + 1, column + 1)
                arms = (cell, right), (below, across), (cell, below), (right, across)
                index = sum(self._is_border(*arm) << bit for bit, arm in enumerate(arms))
                place = 2 * row, column * (self._width + 1)
                style = PLAIN if index else self._region_style(cell)
                self.canvas.write(*place, glyphs.junctions[index], style)
                for other in right, below:
                    if self._is_border(cell, other):
                        self._write_between(cell, other, glyphs.border)
        for edge in all_edges(size):
            is_border = edge in self._borders
            if edge in differing:
                pair = glyphs.border_here_only if is_border else glyphs.border_there_only
                self._write_between(*edge, pair, Style(bold=True, reverse=True))
            elif not is_border and self._styles[edge[0]] == self._styles[edge[1]]:
                self._write_between(*edge, "  ", self._region_style(edge[0]))

    def _region_style(self, cell: Cell) -> Style:
        """Colour runs from cell to cell within a region, but along a snake only with its path."""
        is_coloured = self._puzzle.regions in ("chaos", "layout") and not self._solution.snakes
        return self._styles[cell] if is_coloured else PLAIN

    def _draw_digits(self, differing: set[Cell]) -> None:
        givens = {clue.values["cell"] for clue in self._puzzle.clues_of(GIVEN)}
        brackets = {
            cell: pair
            for shape, pair in BRACKETS.items()
            for marking in self.markings
            if marking.shape == shape
            for cell in marking.cells
        }
        for cell in all_cells(self._puzzle.size):
            left, right = list(brackets.get(cell, "  "))
            right = "*" if cell in differing else right
            text = f"{left}{self._solution.digit(cell):>{self._width - 2}}{right}"
            style = self._styles[cell]._replace(bold=cell in givens, reverse=cell in differing)
            self.canvas.write(*self._position(cell), text, style)

    def _draw_snakes(self) -> None:
        for name, body in self._solution.snakes.items():
            style = self._snake_styles[name]
            for cell, following in pairwise(body):
                step = following.row - cell.row, following.column - cell.column
                if arrow := self._glyphs.arrows.get(step):
                    row, column = self._position(min(cell, following))
                    if step[0]:
                        self.canvas.write(row + 1, column, f"{arrow:>{self._width - 1}} ", style)
                    else:
                        self.canvas.write(row, column + self._width, arrow, style)

    def _draw_label_outside(self, marking: Marking) -> None:
        cell, text, size = marking.cells[0], printable(marking.label), self._puzzle.size
        if not text or cell.inside(size):
            return
        row, column = self._position(cell)
        if cell.column == 0:
            column, shift = -1 - len(text), (0, -1)
        elif cell.column > size:
            column, shift = column + 1, (0, 1)
        else:
            column, shift = column + (self._width - len(text)) // 2, (1 if cell.row else -1, 0)
        while not self.canvas.is_free(row, column, len(text)):
            row, column = row + shift[0], column + shift[1]
        self.canvas.write(row, column, text, self._snake_styles.get(marking.owner or "", PLAIN))


def _differing_cells(apart: Differences) -> set[Cell]:
    return {*apart.digits, *(cell for cells in apart.marks.values() for cell in cells)}
