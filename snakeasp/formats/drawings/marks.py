"""The lines, shapes and cages of a drawing: where they lie, in words, and as cosmetics."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, pairwise, product
from math import dist, floor, gcd, hypot, isclose
from typing import NamedTuple

from snakeasp.formats.drawings.colours import BLACK, colour_word, is_blank, shades_of
from snakeasp.formats.yaml.publish import MAX_LENGTH
from snakeasp.model.geometry import DIRECTION_NAMES, Cell, cell_names
from snakeasp.model.messages import quoted
from snakeasp.model.publishing import Cosmetic, Spot
from snakeasp.render.figures.palette import INK

NEAR = 0.15
"""Drawn things that are closer than this share of a cell count as being in one place."""

_LONGEST_STEP = 40
_ON_A_BORDER, _FILLS_A_CELL = 0.06, 0.93
# A line of more points may be a curve, which only brushes a cell unless it comes near the centre.
_FREEHAND, _THROUGH = 12, 0.4

_ROUND = ("circle", "pill")
_UPRIGHT = ("square", "rectangle", "shading")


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

    def beyond(self, other: "Point", length: float) -> "Point":
        """A point further along the way from the other one."""
        scale = length / (dist(self, other) or 1)
        return self.moved((scale * (self.down - other.down), scale * (self.right - other.right)))


def centre_of(cell: Cell) -> Point:
    return Point(cell.row - 0.5, cell.column - 0.5)


@dataclass(frozen=True)
class Stroke:
    """A line. `width` is in cells. Most links do not say where it starts."""

    points: tuple[Point, ...]
    paint: str
    width: float = 0.0
    kind: str = "line"
    starts_in_bulb: bool = False
    fill: str = ""
    dashed: bool = False
    over: bool = False
    shade: str = ""

    @cached_property
    def cells(self) -> list[Cell]:
        """The cells on its way. A straight run lists only its ends, so the rest are filled in."""
        points = list(self.points)
        if len(points) > _FREEHAND and not all(point.is_centre for point in points[1:-1]):
            points[1:-1] = (x for x in points[1:-1] if dist(x, centre_of(x.cell)) < _THROUGH)
        for end, inward in ((0, 1), (-1, -2)) if len(points) > 1 else ():
            if _is_on_a_border(points[end]):
                points[end] = points[end].beyond(self.points[inward], NEAR)
        stops = [point.cell for point in points if not _is_on_a_border(point)]
        path = stops[:1]
        for start, stop in pairwise(cell for cell, _ in groupby(stops)):
            down, right = stop.row - start.row, stop.column - start.column
            steps = gcd(down, right) if max(abs(down), abs(right)) <= _LONGEST_STEP else 1
            path += [
                Cell(start.row + down * step // steps, start.column + right * step // steps)
                for step in range(1, steps + 1)
            ]
        return path

    @cached_property
    def edges(self) -> list[tuple[Cell, Cell]]:
        """Those that it follows; none, if it leaves the grid lines."""
        if any(abs(at - round(at)) > NEAR for point in self.points for at in point):
            return []
        edges = []
        for ends in pairwise((round(point.down), round(point.right)) for point in self.points):
            (top, left), (bottom, right) = sorted(ends)
            if (top != bottom and left != right) or bottom - top + right - left > _LONGEST_STEP:
                return []
            edges += [(Cell(top, at + 1), Cell(top + 1, at + 1)) for at in range(left, right)]
            edges += [(Cell(at + 1, left), Cell(at + 1, left + 1)) for at in range(top, bottom)]
        return edges

    @property
    def is_small(self) -> bool:
        return all(dist(self.points[0], point) < 0.9 for point in self.points)

    @property
    def is_chevron(self) -> bool:
        if len(self.points) != 3 or self.kind != "line":
            return False
        left, tip, right = self.points
        arms = dist(left, tip), dist(right, tip)
        return max(arms) < 0.45 and abs(arms[0] - arms[1]) < 0.05

    @property
    def middle(self) -> Point:
        return Point(*((min(axis) + max(axis)) / 2 for axis in zip(*self.points, strict=True)))

    @property
    def look(self) -> str:
        words = [self.shade, colour_word(self.paint or self.fill), "dashed" * self.dashed]
        words.append("wall" if self.kind == "line" and self.edges else self.kind)
        return " ".join(filter(None, words))

    @property
    def place(self) -> str:
        first, last = self.points[0], self.points[-1]
        if self.edges:
            return " ".join(_joined(list(edge)) for edge in self.edges)
        if all(len(point.cells) == 1 for point in self.points) and len(self.cells) > 1:
            return cell_names(self.cells)
        if self.is_small:
            heading = self.heading
            return f"{first.cell}, a small sign{heading and f' pointing {heading}'}"
        triples = zip(self.points, self.points[1:], self.points[2:], strict=False)
        bends = (at for a, at, b in triples if not isclose(dist(a, at) + dist(at, b), dist(a, b)))
        return " to ".join(_joined(point.cells) for point in (first, *bends, last))

    @property
    def heading(self) -> str:
        """Where it points, if it is an arrow, a chevron, or a shaft with a head drawn round."""
        points = self.points
        if self.kind.endswith("arrow") and len(points) > 1:
            return direction_of(*points[-2:])
        if len(points) == 3:
            ends = zip(points[0], points[2], strict=True)
            return direction_of(Point(*(sum(pair) / 2 for pair in ends)), points[1])
        return direction_of(*points[:2]) if len(points) > 3 and points[1] == points[-1] else ""


@dataclass(frozen=True)
class Shape:
    """A circle, a rectangle, a symbol or a bare text. `paint` fills it, and `ink` is the text's."""

    centre: Point
    kind: str
    height: float = 0.0
    width: float = 0.0
    paint: str = ""
    text: str = ""
    outline: str = ""
    ink: str = ""
    angle: float = 0.0
    font_size: float = 0.0
    thickness: float = 0.0
    over: bool = False
    shade: str = ""

    @property
    def is_invisible(self) -> bool:
        return is_blank(self.paint) and is_blank(self.outline) and not self.text

    @property
    def is_shading(self) -> bool:
        is_whole = min(self.height, self.width) > _FILLS_A_CELL and not self.text
        return is_whole and self.kind in _UPRIGHT and not is_blank(self.paint)

    @property
    def span(self) -> tuple[Cell, Cell]:
        """The first and the last of the cells whose centres it covers."""
        down, right = max(self.height / 2 - 0.5, 0), max(self.width / 2 - 0.5, 0)
        return self.centre.moved((-down, -right)).cell, self.centre.moved((down, right)).cell

    @property
    def cells(self) -> list[Cell]:
        axes = (range(at, to + 1)[:_LONGEST_STEP] for at, to in zip(*self.span, strict=True))
        return [Cell(*each) for each in product(*axes)]

    @property
    def look(self) -> str:
        fill, outline = colour_word(self.paint), colour_word(self.outline)
        words = [self.shade, fill, self.kind]
        if outline not in ("", "black", fill):
            words.append(f"outlined in {outline}")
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


@dataclass(frozen=True)
class Cage:
    """`is_usual` unless the link shows that it was drawn as something else than a killer cage.

    `implied` is what the link says of it, in words.
    """

    cells: tuple[Cell, ...]
    text: str
    paint: str = ""
    is_usual: bool = True
    implied: str = ""
    shade: str = ""

    @property
    def look(self) -> str:
        colour = colour_word(self.paint)
        return "cage" if colour in ("", "black") else f"{self.shade} {colour} cage".lstrip()


Mark = Stroke | Shape | Cage


def shape_kind(height: float, width: float, angle: float, *, is_round: bool) -> str:
    if abs(height - width) >= 0.1:
        return "pill" if is_round else "rectangle"
    return "circle" if is_round else "diamond" if angle % 90 == 45 else "square"


def moved(mark: Mark, by: tuple[int, int]) -> Mark:
    if isinstance(mark, Stroke):
        return replace(mark, points=tuple(point.moved(by) for point in mark.points))
    if isinstance(mark, Shape):
        return replace(mark, centre=mark.centre.moved(by))
    return replace(mark, cells=tuple(Cell(row + by[0], col + by[1]) for row, col in mark.cells))


def told_apart(marks: Sequence[Mark]) -> list[Mark]:
    """Marks that would go by one name, though their paints differ, each get a `shade`."""
    paints = defaultdict(set)
    for mark in marks:
        paints[mark.look].add(mark.paint)
    shades = {look: shades_of(paints[look]) for look in paints}
    return [replace(mark, shade=shades[mark.look].get(mark.paint, "")) for mark in marks]


def _is_on_a_border(point: Point) -> bool:
    return any(abs(at - round(at)) < _ON_A_BORDER for at in point)


def _joined(cells: list[Cell]) -> str:
    """A cell, an edge as r1c1|r1c2, or a corner by two cells that touch there, as r1c1|r2c2."""
    return "|".join(map(str, dict.fromkeys([cells[0], cells[-1]])))


def direction_of(start: Point, end: Point) -> str:
    down, right = end.down - start.down, end.right - start.right
    least = 0.38 * hypot(down, right)  # the sine of half the angle between two directions
    step = tuple((at > least) - (at < -least) for at in (down, right))
    return DIRECTION_NAMES.get(step, "")


def inscribed(shapes: Sequence[Shape]) -> list[Shape]:
    """Texts go into the circles on edges and corners that they lie in, as a quadruple's digits."""
    circles = {
        tuple(shape.centre.cells): index
        for index, shape in sorted(enumerate(shapes), key=lambda pair: pair[1].width)
        if shape.kind == "circle" and len(shape.centre.cells) > 1
    }
    kept, backings = dict(enumerate(shapes)), set()
    for index, shape in enumerate(shapes):
        host = circles.get(tuple(shape.centre.spot.cells)) if shape.kind == "text" else None
        if host is not None and dist(shape.centre, kept[host].centre) < kept[host].width / 2:
            circle = kept[host]
            if circle.width <= 0.5 and is_blank(circle.paint) and is_blank(circle.outline):
                backings.add(host)  # it only hides the grid line behind the text
            else:
                kept[host] = replace(circle, text=f"{circle.text} {kept.pop(index).text}".strip())
    return [shape for index, shape in kept.items() if index not in backings]


def listed(marks: Iterable[Mark]) -> list[str]:
    """A line of text for each cage and stroke, and one for all the shapes of one look."""
    cages = []
    strokes: dict[str, set[frozenset[Point]]] = defaultdict(set)
    places: dict[str, dict[str, None]] = defaultdict(dict)
    for mark in marks:
        if isinstance(mark, Stroke):
            strokes[f"{mark.look} along {mark.place}"].add(frozenset(mark.points))
        elif isinstance(mark, Cage):
            label = quoted(mark.text) + " " if mark.text else ""
            cages.append(f"{mark.look} {label}at {cell_names(mark.cells)}")
        else:
            places[mark.look][mark.place] = None
    return [
        *cages,
        *(text + f" ({len(alike)} of them)" * (len(alike) > 1) for text, alike in strokes.items()),
        *(f"{look} at {', '.join(found)}" for look, found in places.items()),
    ]


def cosmetics_of(marks: Iterable[Mark]) -> tuple[Cosmetic, ...]:
    """Shapes that look alike become one cosmetic. What lies too far off is left out."""
    found: dict[object, Cosmetic] = {}
    for mark in marks:
        cosmetic = _cosmetic(mark)
        lengths = (cosmetic.width, cosmetic.height, cosmetic.thickness, cosmetic.size)
        if max(abs(each or 0) for each in (*lengths, *sum(cosmetic.at, ()))) <= MAX_LENGTH:
            key = cosmetic._replace(at=()) if isinstance(mark, Shape) else cosmetic
            earlier = found[key].at if key in found and isinstance(mark, Shape) else ()
            found[key] = cosmetic._replace(at=earlier + cosmetic.at)
    return tuple(found.values())


def _cosmetic(mark: Mark) -> Cosmetic:
    if isinstance(mark, Shape):
        return _of_shape(mark)
    if isinstance(mark, Cage):
        spots = tuple(Spot(*cell) for cell in mark.cells)
        return Cosmetic("cage", spots, _ink(mark.paint), text=mark.text or None)
    spots = tuple(map(_spot, mark.points)) * (2 if len(mark.points) == 1 else 1)
    color, thickness = _paint(mark.paint), _length(mark.width)
    line = Cosmetic("line", spots, color, None, thickness, dashed=mark.dashed, over=mark.over)
    is_arrow = mark.kind.endswith("arrow")
    return line._replace(shape="arrow") if is_arrow else line._replace(fill=_paint(mark.fill))


def _of_shape(shape: Shape) -> Cosmetic:
    at, angle = (_spot(shape.centre),), round(shape.angle % 360, 3) or None
    if shape.kind not in (*_ROUND, *_UPRIGHT, "diamond"):
        text, size = shape.text or "?", _length(shape.font_size)
        return Cosmetic("text", at, _ink(shape.ink), text=text, size=size, angle=angle)
    return Cosmetic(
        "circle" if shape.kind in _ROUND else "square",
        at,
        _paint(shape.outline),
        _paint(shape.paint),
        _length(shape.thickness) if shape.outline else None,
        _length(shape.width),
        _length(shape.height) if shape.height != shape.width else None,
        angle,
        shape.text or None,
        _length(shape.font_size) if shape.text else None,
        over=shape.over,
    )


def _spot(point: Point) -> Spot:
    return Spot(round(point.down + 0.5, 3), round(point.right + 0.5, 3))


def _length(length: float) -> float | None:
    return round(length, 3) if length > 0 else None


def _paint(paint: str) -> str | None:
    return (paint[:7] if paint.endswith("ff") else paint) or None


def _ink(paint: str) -> str | None:
    return None if paint[:7] in (BLACK[:7], INK) else _paint(paint)
