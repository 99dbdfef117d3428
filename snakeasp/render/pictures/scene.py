"""A picture as plain shapes. Lengths are in cells, from the grid's top left corner.

A colour is `#rrggbb` or `#rrggbbaa`, and None is no paint. An angle is clockwise, in degrees.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from math import cos, floor, hypot, radians, sin
from typing import Literal, NamedTuple, TypeGuard

from snakeasp.model.board import Board
from snakeasp.model.geometry import Cell, Layout, components


class Point(NamedTuple):
    x: float
    y: float

    def moved(self, right: float, down: float) -> "Point":
        return Point(self.x + right, self.y + down)


def centre(*cells: Cell) -> Point:
    """The middle of a cell, of the edge between two, or of the corner between four."""
    return Point(
        sum(cell.column for cell in cells) / len(cells) - 0.5,
        sum(cell.row for cell in cells) / len(cells) - 0.5,
    )


def cell_at(point: Point) -> Cell:
    return Cell(floor(point.y) + 1, floor(point.x) + 1)


class Layer(IntEnum):
    """From the bottom up. Region borders lie between SYMBOLS and EDGES, and digits on top."""

    SHADING = 0
    LINES = 1
    SYMBOLS = 2
    EDGES = 3
    LABELS = 4


@dataclass(frozen=True)
class Path:
    """A line with round ends, or a polygon. `bend` is the radius to which corners are rounded."""

    layer: Layer
    points: tuple[Point, ...]
    stroke: str | None
    width: float = 0.0
    fill: str | None = None
    closed: bool = False
    dashes: tuple[float, ...] = ()
    bend: float = 0.0


@dataclass(frozen=True)
class Box:
    """A rectangle with corners of the given `radius`, which may make it a circle or a pill."""

    layer: Layer
    centre: Point
    across: float
    high: float
    fill: str | None
    stroke: str | None = None
    width: float = 0.0
    radius: float = 0.0
    angle: float = 0.0


@dataclass(frozen=True)
class Text:
    """One line, vertically centred on `at`. A `halo` keeps it legible on top of anything."""

    layer: Layer
    at: Point
    text: str
    size: float
    color: str
    anchor: Literal["start", "middle", "end"] = "middle"
    bold: bool = False
    halo: bool = False
    angle: float = 0.0


@dataclass(frozen=True)
class Cage:
    """A dashed outline just inside its cells. Its `label` is also among the shapes."""

    layer: Layer
    cells: tuple[Cell, ...]
    stroke: str
    inset: float = 0.09
    label: Text | None = None


Shape = Path | Box | Text | Cage


class LegendEntry(NamedTuple):
    """A line of the legend. Its `sample`, if any, is up to two cells wide, and lies anywhere.

    One that `is_a_rule` stands for a rule without marks.
    """

    text: str
    sample: tuple[Shape, ...] = ()
    is_a_rule: bool = False


@dataclass(frozen=True)
class Scene:
    """`shapes` are in the order of painting. The grid and lone digits are not among them.

    `tags` are letters that only the legend explains. `fog` covers all that lies in its cells.
    A replay has `moments`: for each step, the shapes that are shown then besides `shapes`.
    """

    board: Board
    layout: Layout | None
    givens: Mapping[Cell, int]
    digits: Mapping[Cell, int] = field(default_factory=dict)
    shapes: tuple[Shape, ...] = ()
    legend: tuple[LegendEntry, ...] = ()
    tags: tuple[Text, ...] = ()
    caption: str = ""
    moments: tuple[tuple[Shape, ...], ...] = ()
    fog: tuple[Cell, ...] = ()

    @property
    def ever_shown(self) -> set[Shape]:
        return set(self.shapes).union(*self.moments)

    def with_more(self, shapes: Iterable[Shape]) -> "Scene":
        return replace(self, shapes=in_layers([*self.shapes, *shapes]))

    def with_entry(self, text: str, sample: Iterable[Shape] = ()) -> "Scene":
        return replace(self, legend=(*self.legend, LegendEntry(text, tuple(sample))))


def disc(
    layer: Layer, at: Point, radius: float, fill: str | None, stroke: str | None = None
) -> Box:
    return Box(layer, at, 2 * radius, 2 * radius, fill, stroke, 0.035 if stroke else 0, radius)


def is_in_corner(shape: Shape) -> TypeGuard[Text]:
    """Whether the shape is a text in the corner of a cell. All others are centred."""
    return isinstance(shape, Text) and shape.anchor != "middle"


def digit_size(highest_digit: int) -> float:
    return 0.58 if highest_digit < 10 else 0.48


def in_layers(shapes: Iterable[Shape]) -> tuple[Shape, ...]:
    return tuple(sorted(shapes, key=lambda shape: shape.layer))


def text_width(text: str, size: float) -> float:
    """A generous estimate, as the font is the viewer's."""

    def share(character: str) -> float:
        if character in " .,:;'!|()ijlftr":
            return 0.36
        return 1.0 if character in "mwMW@%" or ord(character) > 0x2000 else 0.6

    return size * sum(share(each) + 0.1 * each.isupper() for each in text)


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


def bounds(shapes: Iterable[Shape]) -> Bounds:
    """The smallest rectangle around some shapes."""
    xs, ys = zip(*(corner for shape in shapes for corner in _extremes(shape)), strict=True)
    return Bounds(min(xs), min(ys), max(xs), max(ys))


def _extremes(shape: Shape) -> Iterator[Point]:
    match shape:
        case Path():
            middles, across, high = shape.points, shape.width, shape.width
        case Box():
            middles, across, high = (shape.centre,), shape.across, shape.high
        case Cage():
            middles, across, high = tuple(map(centre, shape.cells)), 1, 1
        case Text():
            across, high = text_width(shape.text, shape.size), shape.size
            shift = {"start": 0.5, "middle": 0, "end": -0.5}[shape.anchor]
            middles = (shape.at.moved(shift * across, 0),)
    if isinstance(shape, Box | Text) and shape.angle:
        keep, swap = abs(cos(radians(shape.angle))), abs(sin(radians(shape.angle)))
        across, high = keep * across + swap * high, keep * high + swap * across
    for middle in middles:
        yield middle.moved(-across / 2, -high / 2)
        yield middle.moved(across / 2, high / 2)


def pieces(cells: Collection[Cell]) -> list[tuple[Cell, ...]]:
    """The parts that are joined by edges, in reading order."""
    links = ((c, Cell(c.row + down, c.column + 1 - down)) for c in cells for down in (0, 1))
    return components(sorted(cells), links)


def outlines(cells: Collection[Cell], inset: float = 0.0) -> Iterator[tuple[Point, ...]]:
    """The corners of each closed rim, holes included, moved inwards by `inset`."""
    inside = set(cells)
    # A side is walked clockwise: from a corner (x, y), with the cell on the right hand.
    sides = {
        (corner, heading)
        for row, column in inside
        for corner, heading, neighbour in (
            ((column - 1, row - 1), (1, 0), (row - 1, column)),
            ((column, row - 1), (0, 1), (row, column + 1)),
            ((column, row), (-1, 0), (row + 1, column)),
            ((column - 1, row), (0, -1), (row, column - 1)),
        )
        if neighbour not in inside
    }
    unwalked = set(sides)
    while unwalked:
        side, corners = min(unwalked), []
        while side in unwalked:
            unwalked.remove(side)
            (x, y), (right, down) = side
            corner = x + right, y + down
            # Turning right first keeps cells apart that touch at a corner only.
            turns = (-down, right), (right, down), (down, -right)
            onward = next(turn for turn in turns if (corner, turn) in sides)
            if onward != (right, down):
                inwards = -down - onward[1], right + onward[0]
                corners.append(Point(*corner).moved(inset * inwards[0], inset * inwards[1]))
            side = corner, onward
        yield tuple(corners)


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
