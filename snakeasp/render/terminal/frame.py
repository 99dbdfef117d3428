"""A grid in characters: its borders, and its cells between them."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from snakeasp.model.board import Board
from snakeasp.model.differences import Edge
from snakeasp.model.geometry import Cell
from snakeasp.render.terminal.sheet import PLAIN, Canvas, Console, Style


class Glyphs(NamedTuple):
    """Pairs are (across, upright). `junctions` goes by arms: up 1, down 2, left 4, right 8.

    `diagonals` are falling, rising and crossed.
    """

    junctions: str
    border: str
    border_here_only: str
    border_there_only: str
    arrows: dict[tuple[int, int], str]
    route: str
    diagonals: str


def glyphs_for(console: Console) -> Glyphs:
    steps = ((-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1))
    if console.unicode:
        arrows = dict(zip(steps, "↑↓←→↖↗↙↘", strict=True))
        return Glyphs(" │││─┘┐┤─└┌├─┴┬┼", "─│", "═║", "·:", arrows, "━┃", "╲╱╳")
    arrows = dict(zip(steps, "^v<>\\//\\", strict=True))
    return Glyphs(" |||-+++-+++-+++", "-|", "=!", ".:", arrows, "=!", "\\/X")


class Frame(NamedTuple):
    """`width` and `height` are those of a cell's text."""

    canvas: Canvas
    board: Board
    width: int
    height: int = 1

    def position(self, cell: Cell) -> tuple[int, int]:
        """Where the text of a cell starts."""
        return (cell.row - 1) * (self.height + 1) + 1, (cell.column - 1) * (self.width + 1) + 1

    def write_between(self, cell: Cell, other: Cell, glyphs: str, style: Style = PLAIN) -> None:
        row, column = self.position(min(cell, other))
        if cell.row != other.row:
            self.canvas.write(row + self.height, column, glyphs[0] * self.width, style)
            return
        for line in range(self.height):
            self.canvas.write(row + line, column + self.width, glyphs[1], style)

    def write_at_corner(self, cell: Cell, glyph: str, style: Style = PLAIN) -> None:
        """At the lower right corner."""
        row, column = self.position(cell)
        self.canvas.write(row + self.height, column + self.width, glyph, style)

    def draw(self, borders: Collection[Edge], glyphs: Glyphs) -> None:
        def is_border(cell: Cell, other: Cell) -> bool:
            return self.board.has(cell) != self.board.has(other) or (cell, other) in borders

        for row in range(self.board.rows + 1):
            for column in range(self.board.columns + 1):
                cell, right = Cell(row, column), Cell(row, column + 1)
                below, across = Cell(row + 1, column), Cell(row + 1, column + 1)
                arms = (cell, right), (below, across), (cell, below), (right, across)
                index = sum(is_border(*arm) << bit for bit, arm in enumerate(arms))
                self.write_at_corner(cell, glyphs.junctions[index])
                for other in right, below:
                    if is_border(cell, other):
                        self.write_between(cell, other, glyphs.border)


def worksheet(
    board: Board,
    texts: Mapping[Cell, str],
    borders: Collection[Edge],
    console: Console,
    *,
    undecided: Collection[Edge] = (),
    marked: Collection[Cell] = (),
) -> list[str]:
    """A grid with any text in its cells, on several lines if long. `marked` cells are bracketed."""
    longest = max(map(len, texts.values()), default=1) or 1
    room = max((console.width - 1) // board.columns - 3, 2)
    height = -(-longest // room)
    width = -(-longest // height)
    frame = Frame(Canvas(), board, width + 2, height)
    frame.draw(borders, glyphs_for(console))
    for edge in undecided:
        frame.write_between(*edge, glyphs_for(console).border_there_only)
    for cell in board.places:
        text, (row, column) = texts.get(cell, "."), frame.position(cell)
        left, right = ("[", "]") if cell in marked else (" ", " ")
        style = Style(reverse=True) if cell in marked else PLAIN
        for line in range(height):
            part = text[line * width : (line + 1) * width]
            part = f"{part:^{width}}" if len(text) <= width else f"{part:{width}}"
            frame.canvas.write(row + line, column, f"{left}{part}{right}", style)
    return frame.canvas.lines(console)
