"""Snakes, their hideouts, and the routes of a solution."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from string import ascii_uppercase
from typing import NamedTuple

from snakeasp.model.geometry import Cell
from snakeasp.render.figures.palette import ALERT, INK, PAPER, colors_for, dark, mixed, sheer
from snakeasp.render.pictures.scene import (
    Layer,
    Path,
    Point,
    Shape,
    Text,
    along,
    centre,
    disc,
    text_width,
)

_GIRTH, _SKIN, _BEND, _HEAD = 0.7, 0.03, 0.16, 0.41

# Outlines, as distances towards the head and to the right of it.
_TAIL = (0.25, -0.35), (-0.1, -0.35), (-0.53, 0), (-0.1, 0.35), (0.25, 0.35)
_SCALE = (0.5, -0.3), (0.66, 0), (0.5, 0.3), (0.34, 0)


class Look(NamedTuple):
    """The letter ties a snake to its hideout where colour cannot, as in a grey print."""

    color: str
    letter: str


def looks_for(names: Iterable[str]) -> dict[str, Look]:
    colors = colors_for(names)
    letters = [name[:1].upper() for name in colors]
    if len(set(letters)) < len(letters):
        letters = [
            ascii_uppercase[index] if index < len(ascii_uppercase) else str(index + 1)
            for index in range(len(colors))
        ]
    pairs = zip(colors.items(), letters, strict=True)
    return {name: Look(color, letter) for (name, color), letter in pairs}


def snake(body: Sequence[Cell], look: Look, born: int) -> Iterator[Shape]:
    """From tail to head. The first `born` cells are darker than what it has eaten since."""
    points = [centre(cell) for cell in body]
    if len(points) == 1:
        points.insert(0, points[0].moved(-0.01, 0))
    skin, old, new = dark(look.color), mixed(look.color, 0.48), mixed(look.color, 0.25)
    front = new if len(body) > born else old
    tail = tuple(along(points[0], points[1], *spot) for spot in _TAIL)
    spine = (along(points[0], points[1], _TAIL[0][0]), *points[1:])
    for paint, margin in (skin, _SKIN), (front, 0):
        yield Path(Layer.LINES, tail, skin if margin else None, 2 * margin, old, bend=0.2)
        yield Path(Layer.LINES, spine, paint, _GIRTH + 2 * margin, bend=_BEND)
        yield disc(Layer.LINES, points[-1], _HEAD + margin, paint)
    if len(body) > born:
        # Past its last bend, so that the darker part lies exactly on the lighter one.
        neck = along(points[born - 1], points[born], _BEND + 0.01)
        yield Path(Layer.LINES, (*spine[:born], neck), old, _GIRTH, bend=_BEND)
    for behind, ahead in pairwise(map(centre, body)):
        scale = tuple(along(behind, ahead, *spot) for spot in _SCALE)
        yield Path(Layer.LINES, scale, None, fill=sheer(skin, 0.2), closed=True, bend=0.04)
    yield from _face(points[-1], points[-2], skin)
    yield from _badge(points[0].moved(-0.33, -0.33), look)


def _face(head: Point, neck: Point, skin: str) -> Iterator[Shape]:
    for side in -1, 1:
        spots = (-_HEAD, 0), (-0.53, 0), (-0.59, 0.06 * side)
        yield Path(Layer.EDGES, tuple(along(head, neck, *spot) for spot in spots), ALERT, 0.035)
        eye = along(head, neck, -0.3, 0.25 * side)
        yield disc(Layer.EDGES, eye, 0.095, skin)
        yield disc(Layer.EDGES, eye, 0.078, PAPER)
        yield disc(Layer.EDGES, along(head, neck, -0.32, 0.25 * side), 0.042, INK)


def hideout(at: Point, outwards: tuple[int, int], text: str, look: Look) -> Iterator[Shape]:
    """A den that opens towards the grid."""
    back = at.moved(*outwards)
    corners = (-0.5, -0.4), (0.38, -0.4), (0.38, 0.4), (-0.5, 0.4)
    rim = tuple(along(at, back, *corner) for corner in corners)
    yield Path(Layer.SYMBOLS, rim, dark(look.color), 0.035, mixed(look.color, 0.45), bend=0.3)
    size = min(0.42, 0.7 / text_width(text or " ", 1))
    yield Text(Layer.LABELS, along(at, back, -0.03), text, size, INK, bold=True)
    yield from _badge(along(at, back, 0.32, -0.34), look)


def route(cells: Sequence[Cell], closed: bool, color: str) -> Shape:
    points = tuple(map(centre, cells)) * (1 if cells[1:] else 2)  # a lone cell makes a dot
    return Path(Layer.SHADING, points, sheer(color, 0.42), 0.68, closed=closed, bend=_BEND)


def _badge(at: Point, look: Look) -> Iterator[Shape]:
    if look.letter:
        yield disc(Layer.LABELS, at, 0.13, mixed(look.color, 0.55, INK))
        yield Text(Layer.LABELS, at, look.letter, 0.18, PAPER, bold=True)
