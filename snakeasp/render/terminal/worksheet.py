"""An unsolved grid for the terminal, with any text in its cells."""

from collections.abc import Collection, Mapping

from snakeasp.model.board import Board
from snakeasp.model.differences import Edge
from snakeasp.model.geometry import Cell
from snakeasp.render.terminal.frame import Frame, glyphs_for
from snakeasp.render.terminal.sheet import PLAIN, Canvas, Console, Style


def worksheet(
    board: Board | int,
    texts: Mapping[Cell, str],
    borders: Collection[Edge],
    console: Console,
    *,
    undecided: Collection[Edge] = (),
    marked: Collection[Cell] = (),
) -> list[str]:
    """Long texts run over several lines, as pencil marks do. `marked` cells are bracketed."""
    board = Board.plain(board) if isinstance(board, int) else board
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
