"""A solved grid for the terminal. Everything that colour shows, characters show as well."""

from collections.abc import Collection, Iterator
from itertools import combinations, cycle, pairwise

from snakeasp.model.differences import Differences, Edge, borders, borders_between, given_borders
from snakeasp.model.drawing import Drawing
from snakeasp.model.geometry import Cell, regions_of
from snakeasp.model.messages import printable
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle
from snakeasp.model.solution import Solution, contents_text
from snakeasp.render.figures.placing import Figure, figures
from snakeasp.render.terminal.frame import Frame, glyphs_for
from snakeasp.render.terminal.sheet import PLAIN, Canvas, Console, Style

# Later shapes cover earlier ones where a cell has several.
BRACKETS = {
    "tint": "~~",
    "shade": "##",
    "snake": "()",
    "square": "[]",
    "circle": "()",
    "diamond": "<>",
}

_SHADED = "shaded"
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


def _markings(puzzle: Puzzle, solution: Solution) -> Iterator[Figure]:
    """Only what characters can show: shapes that fill a cell, and labels outside the grid."""
    for name, cells in solution.marks.items():
        yield Figure(Drawing("tint", 0), Clue("", 1, {}), cells, legend=name)
    for figure in figures(puzzle, solution):
        shape = figure.drawing.shape
        if shape in BRACKETS or (shape == "label" and not puzzle.board.holds(figure.cells[0])):
            yield figure


def snake_styles(solution: Solution) -> dict[str, Style]:
    """A snake that is named after a colour has it."""
    named = {name: _NAMED_PAPERS.get(name.lower()) for name in solution.snakes}
    spare = cycle(paper for paper in _PAPERS if paper not in named.values())
    return {name: Style(_BLACK, paper or next(spare)) for name, paper in named.items()}


def route_styles(solution: Solution) -> list[Style]:
    """A style for each route. One that is named after a colour has it."""
    named = [_NAMED_PAPERS.get(route.name.lower()) for route in solution.routes]
    taken = {*named, *(style.paper for style in snake_styles(solution).values())}
    spare = cycle([paper for paper in _PAPERS[2:] if paper not in taken] or _PAPERS)
    return [Style(_BLACK, paper or next(spare)) for paper in named]


def cell_texts(puzzle: Puzzle, solution: Solution) -> dict[Cell, str]:
    return {cell: contents_text(solution.digits(cell)) for cell in puzzle.board.places}


def frames_its_parts(puzzle: Puzzle, solution: Solution) -> bool:
    """Whether its one partition can be drawn on the main grid, which has no other borders."""
    return len(solution.parts) == 1 and not solution.regions and not given_borders(puzzle)


class SolvedGrid:
    def __init__(
        self, puzzle: Puzzle, solution: Solution, console: Console, apart: Differences | None = None
    ) -> None:
        self.canvas = Canvas()
        self.markings = [marking for marking in _markings(puzzle, solution) if marking.cells]
        self._puzzle = puzzle
        self._solution = solution
        self._glyphs = glyphs_for(console)
        self._board = board = puzzle.board
        self._texts = cell_texts(puzzle, solution)
        self._width = max(len(str(board.digits[-1])), *map(len, self._texts.values())) + 2
        self._frame = Frame(self.canvas, board, self._width)
        self._layout = solution.regions or puzzle.layout
        self._borders = borders(solution.regions) or given_borders(puzzle)
        if frames_its_parts(puzzle, solution):
            self._borders = borders_between(next(iter(solution.parts.values())), board.cells)
        self._snake_styles = snake_styles(solution)
        self._routes = list(zip(solution.routes, route_styles(solution), strict=True))
        needs_colour = solution.snakes or solution.routes or _SHADED in solution.marks
        self._colours_regions = puzzle.regions in ("chaos", "layout") and not needs_colour
        self._styles = self._cell_styles()
        self._draw_frame(apart.borders if apart else ())
        self._draw_digits(set(apart.digits).union(*apart.marks.values()) if apart else set())
        self._draw_snakes()
        self._draw_routes(apart.links if apart else ())
        for marking in self.markings:
            self._draw_label_outside(marking)

    def _cell_styles(self) -> dict[Cell, Style]:
        styles = dict.fromkeys(self._board.places, PLAIN)
        if self._layout and self._colours_regions:
            for region, paper in zip(regions_of(self._layout), cycle(_PAPERS)):
                styles |= dict.fromkeys(region, Style(_BLACK, paper))
        styles |= dict.fromkeys(self._solution.marks.get(_SHADED, ()), Style(_BLACK, _GREY))
        for route, style in self._routes:
            styles |= dict.fromkeys(route.cells, style)
        for name, body in self._solution.snakes.items():
            styles |= dict.fromkeys(body, self._snake_styles[name])
        for marking in self.markings:
            if marking.drawing.shape == "shade":
                styles |= dict.fromkeys(marking.cells, Style(_BLACK, _GREY))
        return styles

    def _draw_frame(self, differing: tuple[Edge, ...]) -> None:
        frame, glyphs, board = self._frame, self._glyphs, self._board
        frame.draw(self._borders, glyphs)
        for edge in board.edges:
            is_border = edge in self._borders
            if edge in differing:
                pair = glyphs.border_here_only if is_border else glyphs.border_there_only
                frame.write_between(*edge, pair, Style(bold=True, reverse=True))
            elif not is_border and self._styles[edge[0]] == self._styles[edge[1]]:
                frame.write_between(*edge, "  ", self._region_style(edge[0]))
        for cell in board.cells:
            square = [Cell(cell.row + y, cell.column + x) for y in (0, 1) for x in (0, 1)]
            if all(map(board.has, square)) and self._borders.isdisjoint(combinations(square, 2)):
                frame.write_at_corner(cell, " ", self._region_style(cell))

    def _region_style(self, cell: Cell) -> Style:
        """Colour runs from cell to cell within a region, but along a snake only with its path."""
        return self._styles[cell] if self._colours_regions else PLAIN

    def _draw_digits(self, differing: set[Cell]) -> None:
        givens = {clue.values["cell"] for clue in self._puzzle.clues_of(GIVEN)}
        brackets = {
            cell: pair
            for shape, pair in BRACKETS.items()
            for marking in self.markings
            if marking.drawing.shape == shape
            for cell in marking.cells
        }
        shaded = self._solution.marks.get(_SHADED, ())
        for cell in self._board.places:
            left, right = list(brackets.get(cell, "  "))
            left = BRACKETS["tint"][0] if cell in shaded else left
            right = "*" if cell in differing else right
            text = f"{left}{self._texts[cell]:>{self._width - 2}}{right}"
            style = self._styles[cell]._replace(bold=cell in givens, reverse=cell in differing)
            self.canvas.write(*self._frame.position(cell), text, style)

    def _draw_snakes(self) -> None:
        steps = {step for body in self._solution.snakes.values() for step in pairwise(body)}
        for name, body in self._solution.snakes.items():
            for step in pairwise(body):
                if arrow := self._glyphs.arrows.get(_way(*step)):
                    self._write_step(*step, arrow, self._snake_styles[name], steps)

    def _draw_routes(self, differing: Collection[tuple[Cell, Cell]]) -> None:
        glyphs = self._glyphs
        links = {link for route in self._solution.routes for link in route.links}
        for route, plain in self._routes:
            for step in route.steps:
                cell, other = sorted(step)
                style = plain._replace(reverse=(cell, other) in differing)
                down, right = _way(cell, other)
                if max(down, abs(right)) <= 1:
                    line = glyphs.diagonals[right < 0] if down and right else glyphs.route[down]
                    is_arrow = route.directed and not (down and right)
                    glyph = glyphs.arrows[_way(*step)] if is_arrow else line
                    self._write_step(cell, other, glyph, style, links)

    def _write_step(
        self, cell: Cell, other: Cell, glyph: str, style: Style, steps: Collection[Edge]
    ) -> None:
        """A diagonal step stands at the corner, where one of the other `steps` may cross it."""
        if cell.row != other.row and cell.column != other.column:
            across = Cell(cell.row, other.column), Cell(other.row, cell.column)
            glyph = self._glyphs.diagonals[2] if across in steps or across[::-1] in steps else glyph
            self._frame.write_at_corner(min(cell, other, *across), glyph, style)
            return
        row, column = self._frame.position(min(cell, other))
        if cell.row == other.row:
            self.canvas.write(row, column + self._width, glyph, style)
        else:
            self.canvas.write(row + 1, column, f"{glyph:>{self._width - 1}} ", style)

    def _draw_label_outside(self, marking: Figure) -> None:
        cell, text = marking.cells[0], printable(marking.label)
        if not text or not self._board.surrounds(cell):
            return
        row, column = self._frame.position(cell)
        if cell.column == 0:
            column, shift = -1 - len(text), (0, -1)
        elif cell.column > self._board.columns:
            column, shift = column + 1, (0, 1)
        else:
            column, shift = column + (self._width - len(text)) // 2, (1 if cell.row else -1, 0)
        while not self.canvas.is_free(row, column, len(text)):
            row, column = row + shift[0], column + shift[1]
        self.canvas.write(row, column, text, self._snake_styles.get(marking.owner or "", PLAIN))


def _way(cell: Cell, following: Cell) -> tuple[int, int]:
    return following.row - cell.row, following.column - cell.column
