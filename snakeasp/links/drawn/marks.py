"""The lines and shapes of a drawing, and how to say in words what they are and where."""

import colorsys
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import dist, floor, hypot, isclose
from typing import NamedTuple

from snakeasp.model.geometry import DIRECTION_NAMES, Cell, cell_names
from snakeasp.text import quoted

NEAR = 0.15
"""Drawn things that are closer than this share of a cell count as being in one place."""

_LONGEST_STEP = 40
_INVISIBLE = ("none", "transparent")
_HUES = {15: "red", 45: "orange", 70: "yellow", 165: "green", 255: "blue", 315: "purple"}


class Point(NamedTuple):
    """In cells from the grid's top left corner: the centre of r1c1 is (0.5, 0.5)."""

    down: float
    right: float

    @property
    def cell(self) -> Cell:
        return Cell(floor(self.down) + 1, floor(self.right) + 1)

    @property
    def cells(self) -> list[Cell]:
        """One cell, the two of an edge, or the four of a corner."""
        rows, columns = (sorted({floor(at - NEAR), floor(at + NEAR)}) for at in self)
        return [Cell(row + 1, column + 1) for row in rows for column in columns]

    @property
    def is_centre(self) -> bool:
        return all(abs(at % 1 - 0.5) < NEAR for at in self)

    @property
    def spot(self) -> "Point":
        """The nearest centre of a cell, middle of an edge, or corner."""
        return Point(*(round(2 * at) / 2 for at in self))

    def moved(self, by: tuple[float, float]) -> "Point":
        return Point(self.down + by[0], self.right + by[1])


def centre_of(cell: Cell) -> Point:
    return Point(cell.row - 0.5, cell.column - 0.5)


@dataclass(frozen=True)
class Stroke:
    """A line. `width` is in cells, and `colour` a word. Most links do not say where it starts."""

    points: tuple[Point, ...]
    colour: str
    width: float = 0.0
    kind: str = "line"
    starts_in_bulb: bool = False

    @property
    def cells(self) -> list[Cell]:
        """The cells on its way. A straight run lists only its ends, so the rest are filled in."""
        path = [self.points[0].cell]
        for start, end in pairwise(point.cell for point in self.points):
            down, right = end.row - start.row, end.column - start.column
            steps = max(abs(down), abs(right))
            if steps > _LONGEST_STEP or (down and right and abs(down) != abs(right)):
                path.append(end)
                continue
            path += [
                Cell(start.row + down * step // steps, start.column + right * step // steps)
                for step in range(1, steps + 1)
            ]
        return path

    @property
    def look(self) -> str:
        return f"{self.colour} {self.kind}".strip()

    @property
    def place(self) -> str:
        first, last = self.points[0], self.points[-1]
        if all(len(point.cells) == 1 for point in self.points) and len(self.cells) > 1:
            return cell_names(self.cells)
        if all(dist(first, point) < 0.9 for point in self.points):
            heading = self._heading
            return f"{first.cell}, a small sign{heading and f' pointing {heading}'}"
        bends = [
            point
            for before, point, after in zip(
                self.points, self.points[1:], self.points[2:], strict=False
            )
            if not isclose(dist(before, point) + dist(point, after), dist(before, after))
        ]
        return " to ".join(_joined(point.cells) for point in (first, *bends, last))

    @property
    def _heading(self) -> str:
        """Where it points, if it is an arrow, a chevron, or a shaft with a head drawn round."""
        points = self.points
        if self.kind.endswith("arrow") and len(points) > 1:
            return _direction(*points[-2:])
        if len(points) == 3:
            ends = zip(points[0], points[2], strict=True)
            return _direction(Point(*(sum(pair) / 2 for pair in ends)), points[1])
        return _direction(*points[:2]) if len(points) > 3 and points[1] == points[-1] else ""


@dataclass(frozen=True)
class Shape:
    """A circle, a rectangle, a symbol or a bare text. `colour` is its fill, as a word."""

    centre: Point
    kind: str
    height: float = 0.0
    width: float = 0.0
    colour: str = ""
    text: str = ""
    outline: str = ""

    @property
    def span(self) -> tuple[Cell, Cell]:
        """The first and the last of the cells whose centres it covers."""
        down, right = max(self.height / 2 - 0.5, 0), max(self.width / 2 - 0.5, 0)
        return self.centre.moved((-down, -right)).cell, self.centre.moved((down, right)).cell

    @property
    def look(self) -> str:
        words = [self.colour, self.kind]
        if self.outline not in ("", "black", self.colour):
            words.append(f"outlined in {self.outline}")
        return " ".join(filter(None, words))

    @property
    def place(self) -> str:
        if max(self.height, self.width) > 1.3:
            where = " to ".join(map(str, self.span))
        elif self.kind == "text" and dist(self.centre, self.centre.spot) >= NEAR:
            where = str(self.centre.cell)
        else:
            where = _joined(self.centre.cells)
        return f"{where} {quoted(self.text)}" if self.text else where


Mark = Stroke | Shape


def _joined(cells: list[Cell]) -> str:
    """A cell, an edge as r1c1|r1c2, or a corner by two cells that touch there, as r1c1|r2c2."""
    return "|".join(map(str, dict.fromkeys([cells[0], cells[-1]])))


def _direction(start: Point, end: Point) -> str:
    down, right = end.down - start.down, end.right - start.right
    least = 0.38 * hypot(down, right)  # the sine of half the angle between two directions
    step = tuple((at > least) - (at < -least) for at in (down, right))
    return DIRECTION_NAMES.get(step, "")


def inscribed(shapes: Sequence[Shape]) -> list[Shape]:
    """Texts go into the circles on edges and corners that they lie in, as a quadruple's digits."""
    circles = {
        tuple(shape.centre.cells): index
        for index, shape in enumerate(shapes)
        if shape.kind == "circle" and len(shape.centre.cells) > 1
    }
    kept = dict(enumerate(shapes))
    for index, shape in enumerate(shapes):
        host = circles.get(tuple(shape.centre.spot.cells)) if shape.kind == "text" else None
        if host is not None and dist(shape.centre, kept[host].centre) < kept[host].width / 2:
            text = f"{kept[host].text} {kept.pop(index).text}".strip()
            kept[host] = replace(kept[host], text=text)
    return list(kept.values())


def listed(marks: Iterable[Mark]) -> list[str]:
    """A line of text for each stroke, and one for all the shapes of one look."""
    strokes: dict[str, set[frozenset[Point]]] = defaultdict(set)
    places: dict[str, dict[str, None]] = defaultdict(dict)
    for mark in marks:
        if isinstance(mark, Stroke):
            strokes[f"{mark.look} along {mark.place}"].add(frozenset(mark.points))
        else:
            places[mark.look][mark.place] = None
    return [
        *(text + f" ({len(alike)} of them)" * (len(alike) > 1) for text, alike in strokes.items()),
        *(f"{look} at {', '.join(found)}" for look, found in places.items()),
    ]


def colour_word(colour: str) -> str:
    """The everyday name of a colour as it looks on white. One that is transparent has none."""
    code = colour.lower().removeprefix("#")
    if not re.fullmatch("[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8}", code):
        return code if re.fullmatch("[a-z]{3,20}", code) and code not in _INVISIBLE else ""
    if len(code) <= 4:
        code = "".join(letter * 2 for letter in code)
    *parts, opacity = (part / 255 for part in bytes.fromhex(code.ljust(8, "f")))
    if not opacity:
        return ""
    red, green, blue = (1 - opacity * (1 - part) for part in parts)
    if max(red, green, blue) - min(red, green, blue) < 0.08:
        return "white" if red > 0.97 else "black" if red < 0.22 else "grey"
    degrees = 360 * colorsys.rgb_to_hls(red, green, blue)[0]
    return next((name for limit, name in _HUES.items() if degrees < limit), "red")
