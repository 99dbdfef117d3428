"""Small texts, placed so that two which want the same spot both stay legible."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import hypot

from snakeasp.model.board import Board
from snakeasp.model.geometry import Cell
from snakeasp.render.figures.palette import INK
from snakeasp.render.pictures.scene import Layer, Path, Point, Shape, Text, centre, text_width

_LARGEST, _SMALLEST, _ROOM = 0.26, 0.17, 0.88


class Labels:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._corners: defaultdict[Cell, int] = defaultdict(int)
        self._outside: defaultdict[Cell, int] = defaultdict(int)
        self._between: defaultdict[Point, int] = defaultdict(int)

    def in_corner(self, cells: Sequence[Cell], text: str, color: str = INK) -> Iterator[Text]:
        """In the top left corner of the first cell or, where that is taken, in another corner."""
        if not text:
            return
        cell = min(cells, key=lambda each: (self._corners[each], each))
        words = text.split()
        if len(words) > 2 and text_width(text, _SMALLEST) > _ROOM:
            # A long list takes the cell's upper and lower edge.
            half = (len(words) + 1) // 2
            self._corners[cell] += 4
            for row, down in (words[:half], -0.34), (words[half:], 0.34):
                size = min(_LARGEST, _ROOM / text_width(" ".join(row), 1))
                at = centre(cell).moved(-0.43, down)
                yield Text(Layer.LABELS, at, " ".join(row), size, color, "start", halo=True)
            return
        taken = self._corners[cell]
        self._corners[cell] += 1
        is_right, is_low = taken % 2, taken // 2 % 2
        at = centre(cell).moved(0.43 if is_right else -0.43, 0.33 if is_low else -0.33)
        size = max(min(_LARGEST, _ROOM / text_width(text, 1)), _SMALLEST)
        yield Text(Layer.LABELS, at, text, size, color, "end" if is_right else "start", halo=True)

    def outside(self, cell: Cell) -> Point:
        """The middle of a place outside the grid. A second clue there moves further out."""
        right, down = self.outwards(cell)
        further = 0.9 * self._outside[cell]
        self._outside[cell] += 1
        return centre(cell).moved(right * further, down * further)

    def outwards(self, cell: Cell) -> tuple[int, int]:
        (row, column), board = cell, self._board
        return (column > board.columns) - (column < 1), (row > board.rows) - (row < 1)

    def between(self, cells: Sequence[Cell]) -> Point:
        """The middle of the cells. A second mark on one edge moves along it."""
        middle = centre(*cells)
        taken = self._between[middle]
        self._between[middle] += 1
        shift = 0.3 * ((taken + 1) // 2) * (-1) ** taken
        is_upright = cells[0].row == cells[-1].row
        return middle.moved(0, shift) if is_upright else middle.moved(shift, 0)


def along(start: Point, end: Point, distance: float, aside: float = 0.0) -> Point:
    """The point at a distance from the start, towards the end and then to the right hand."""
    length = hypot(end.x - start.x, end.y - start.y) or 1
    right, down = (end.x - start.x) / length, (end.y - start.y) / length
    return start.moved(right * distance - down * aside, down * distance + right * aside)


def edge_between(cell: Cell, other: Cell, reach: float = 0.5) -> tuple[Point, ...]:
    """The ends of the edge that two cells share."""
    return tuple(along(centre(cell, other), centre(other), 0, side) for side in (-reach, reach))


def arrowhead(
    layer: Layer, tail: Point, tip: Point, length: float, color: str, width: float
) -> Shape:
    barbs = along(tip, tail, length, length * 0.85), along(tip, tail, length, -length * 0.85)
    return Path(layer, (barbs[0], tip, barbs[1]), color, width)
