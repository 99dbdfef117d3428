"""Small signs that point somewhere, whether typed or drawn, and the labels that go with them."""

from collections.abc import Iterable, Iterator, Sequence
from math import cos, dist, radians, sin
from typing import NamedTuple

from snakeasp.formats.drawings.marks import Mark, Point, Shape, Stroke, centre_of, direction_of
from snakeasp.model.board import Board
from snakeasp.model.geometry import DIRECTIONS, Cell

_CHEVRONS = {"right": ">＞›❯〉⟩", "down": "vV∨˅⌄⋁", "left": "<＜‹❮〈⟨", "up": "^∧˄⌃Λʌ⋀"}
_ARROWS = {
    "right": "→➡⮕🡢", "down": "↓⬇🡣", "left": "←⬅🡠", "up": "↑⬆🡡",
    "up_left": "↖⬉🡤", "up_right": "↗⬈🡥", "down_right": "↘⬊🡦", "down_left": "↙⬋🡧",
}  # fmt: skip
_GLYPHS = {
    glyph: direction
    for table in (_CHEVRONS, _ARROWS)
    for direction, glyphs in table.items()
    for glyph in glyphs
}


class Sign(NamedTuple):
    at: Point
    direction: str
    is_chevron: bool

    @property
    def leaning(self) -> str | None:
        """Whether it lies by a side of its cell, and points out of the cell or into it."""
        centre = centre_of(self.at.cell)
        if not 0.25 < dist(centre, self.at) < 0.47 or "_" in self.direction:
            return None
        ways = {direction_of(centre, self.at): "outward", direction_of(self.at, centre): "inward"}
        return ways.get(self.direction)


class Outside(NamedTuple):
    text: Shape
    label: str
    cell: Cell
    arrows: tuple[Mark, ...]
    directions: tuple[str, ...]


def is_chevron(stroke: Stroke) -> bool:
    if len(stroke.points) != 3 or stroke.kind != "line":
        return False
    left, tip, right = stroke.points
    arms = dist(left, tip), dist(right, tip)
    return max(arms) < 0.45 and abs(arms[0] - arms[1]) < 0.05


def is_corner_label(shape: Shape) -> bool:
    """Whether it is a text in the upper left of a cell, where a cage has its total."""
    is_in_corner = all(0.02 < at % 1 < 0.4 for at in shape.centre)
    return shape.kind in ("text", "small text") and is_in_corner


def pointing(marks: Iterable[Stroke | Shape]) -> Iterator[tuple[Stroke | Shape, Sign]]:
    for mark in marks:
        if isinstance(mark, Stroke):
            if mark.is_small and mark.heading:
                yield mark, Sign(mark.middle, mark.heading, is_chevron(mark))
        elif (glyph := mark.text.strip("\ufe0e\ufe0f")) in _GLYPHS:
            is_typed_chevron = any(glyph in glyphs for glyphs in _CHEVRONS.values())
            yield mark, Sign(mark.centre, _turned(_GLYPHS[glyph], mark.angle), is_typed_chevron)


def outside(strokes: Sequence[Stroke], shapes: Sequence[Shape], board: Board) -> Iterator[Outside]:
    """The texts round the grid. Each arrow there belongs to the text that is nearest its tail."""

    def is_beside(cell: Cell) -> bool:
        is_near = 0 <= cell.row <= board.rows + 1 and 0 <= cell.column <= board.columns + 1
        return is_near and not board.has(cell)

    arrows = {
        mark: sign for mark, sign in pointing([*strokes, *shapes]) if not board.has(sign.at.cell)
    }
    arrows |= {
        stroke: Sign(stroke.middle, stroke.heading, False)
        for stroke in strokes
        if stroke.kind == "arrow" and stroke.heading and is_beside(stroke.middle.cell)
    }
    texts = [
        each for each in shapes if each.text and each not in arrows and is_beside(each.centre.cell)
    ]
    taken = set()
    for mark, sign in arrows.items() if texts else ():
        down, right = DIRECTIONS[sign.direction]
        tail = sign.at.moved((-0.3 * down, -0.3 * right))
        text = min(texts, key=lambda text: dist(text.centre, tail))
        if down and right and dist(text.centre, tail) < 0.75:
            taken.add(text)
            yield Outside(
                text, text.text, _start_of_diagonal(sign, board), (mark,), (sign.direction,)
            )
    for text in (text for text in texts if text not in taken):
        glyphs = [glyph for glyph in text.text if "_" in _GLYPHS.get(glyph, "")]
        label = "".join(letter for letter in text.text if letter not in glyphs).strip()
        yield Outside(text, label, text.centre.cell, (), tuple(map(_GLYPHS.__getitem__, glyphs)))


def _start_of_diagonal(sign: Sign, board: Board) -> Cell:
    """The place outside from which a diagonal enters the grid, at the corner ahead of the arrow."""
    down, right = DIRECTIONS[sign.direction]
    ahead = sign.at.moved((0.25 * down, 0.25 * right))
    corner = Point(
        min(max(round(ahead.down), 0), board.rows), min(max(round(ahead.right), 0), board.columns)
    )
    return corner.moved((-down / 2, -right / 2)).cell


def _turned(direction: str, degrees: float) -> str:
    (down, right), angle = DIRECTIONS[direction], radians(degrees)
    turned = Point(down * cos(angle) + right * sin(angle), right * cos(angle) - down * sin(angle))
    return direction_of(Point(0, 0), turned)
