"""The look of each shape that a header can name, and of the marks that a setter adds by hand."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle, pairwise
from math import dist

from snakeasp.model.board import Board
from snakeasp.model.geometry import Cell
from snakeasp.model.publishing import Cosmetic
from snakeasp.model.terms import Function
from snakeasp.render.figures.palette import (
    INK,
    MUTED,
    PAPER,
    RULING,
    dark,
    hue,
    ink_on,
    mixed,
    sheer,
)
from snakeasp.render.figures.placing import Figure
from snakeasp.render.pictures import snakes
from snakeasp.render.pictures.scene import (
    Box,
    Cage,
    Layer,
    Path,
    Point,
    Shape,
    Text,
    along,
    arrowhead,
    centre,
    disc,
    edge_between,
    pieces,
    text_width,
)

_LARGEST, _SMALLEST, _ROOM = 0.26, 0.17, 0.88
_WIDTHS = {"thin": 0.07, None: 0.24, "thick": 0.66}
_RING = 0.4
_COSMETIC_WIDTH, _COSMETIC_OUTLINE = 0.8, 0.03
_SIDES = (0, -1), (1, 0), (0, 1), (-1, 0)

STRIPES = (
    *((), (0.0, 0.16), (9.0, 0.0), (0.2, 0.16), (0.26, 0.14, 0.0, 0.14), (0.0, 0.4)),
    *((0.0, 0.11, 0.0, 0.35), (0.55, 0.2), (0.3, 0.13, 0.0, 0.11, 0.0, 0.13)),
)
"""White patterns along lines, which tell kinds of line apart without their colours."""


@dataclass
class Context:
    """The figures of one picture, and the spots they have taken, so that none covers another."""

    board: Board
    looks: Mapping[str, snakes.Look]
    stripes: Mapping[str | None, tuple[float, ...]]
    bodies: Mapping[str, Sequence[Cell]] = field(default_factory=dict)
    drawn: Sequence[Figure] = ()

    def __post_init__(self) -> None:
        self.shapes_at = Counter((x.drawing.shape, cell) for x in self.drawn for cell in x.cells)
        self.taken: Counter[tuple[str, Cell | Point]] = Counter()
        self.cage_letters = cycle("αβγδεζηθλμξπστφψω")
        self.spots: dict[tuple[Function, Cell], Point] = {}

    def take(self, kind: str, place: Cell | Point) -> int:
        """How many marks of this kind were at the place before this one."""
        self.taken[kind, place] += 1
        return self.taken[kind, place] - 1

    def in_corner(self, cells: Sequence[Cell], text: str, color: str = INK) -> Iterator[Text]:
        """In the top left corner of the first cell or, where that is taken, in another corner."""
        if not text:
            return
        cell = min(cells, key=lambda each: (self.taken["corner", each], each))
        words = text.split()
        if len(words) > 2 and text_width(text, _SMALLEST) > _ROOM:
            # A long list takes the cell's upper and lower edge.
            half = (len(words) + 1) // 2
            self.taken["corner", cell] += 4
            for row, down in (words[:half], -0.34), (words[half:], 0.34):
                size = _fitting(" ".join(row), _LARGEST, _ROOM)
                at = centre(cell).moved(-0.43, down)
                yield Text(Layer.LABELS, at, " ".join(row), size, color, "start", halo=True)
            return
        taken = self.take("corner", cell)
        is_right, is_low = taken % 2, taken // 2 % 2
        at = centre(cell).moved(0.43 if is_right else -0.43, 0.33 if is_low else -0.33)
        size = max(_fitting(text, _LARGEST, _ROOM), _SMALLEST)
        yield Text(Layer.LABELS, at, text, size, color, "end" if is_right else "start", halo=True)

    def outside(self, figure: Figure, cell: Cell) -> Point:
        """A second clue there moves further out. The spot is kept, to place the clue's letter."""
        (right, down), further = self.outwards(cell), 0.9 * self.take("outside", cell)
        self.spots[figure.clue.term, cell] = centre(cell).moved(right * further, down * further)
        return self.spots[figure.clue.term, cell]

    def outwards(self, cell: Cell) -> tuple[int, int]:
        (row, column), board = cell, self.board
        return (column > board.columns) - (column < 1), (row > board.rows) - (row < 1)

    def between(self, cells: Sequence[Cell]) -> Point:
        """The middle of the cells. A second mark on one edge moves along it."""
        middle = centre(*cells)
        taken = self.take("between", middle)
        shift = 0.3 * ((taken + 1) // 2) * (-1) ** taken
        is_upright = cells[0].row == cells[-1].row
        return middle.moved(0, shift) if is_upright else middle.moved(shift, 0)


def shapes_of(figure: Figure, context: Context) -> Iterator[Shape]:
    shape = figure.drawing.shape
    yield from _PAINTERS[shape](figure, context)
    if shape in ("shade", "tint"):
        for cell in figure.cells:
            yield from context.in_corner([cell], figure.label)
    elif shape not in ("cage", "dot", "label", "circle", "square", "diamond"):
        yield from context.in_corner(figure.start or figure.cells, figure.label)


def shading(cells: Sequence[Cell], fill: str) -> Iterator[Shape]:
    return (Box(Layer.SHADING, centre(cell), 1, 1, fill) for cell in cells)


def _color(figure: Figure, otherwise: str = "grey") -> str:
    return figure.drawing.color or otherwise


def _line(figure: Figure, context: Context) -> Iterator[Shape]:
    drawing, points = figure.drawing, tuple(map(centre, figure.cells))
    if drawing.grid in ("diagonal", "antidiagonal"):
        beyond = -(0.5**0.5)
        points = along(points[0], points[1], beyond), along(points[-1], points[-2], beyond)
    if len(points) == 1:
        points *= 2
    width, closed = _WIDTHS[drawing.width], figure.closed
    paint = sheer(_color(figure), {"thin": 0.7, None: 0.55, "thick": 0.2}[drawing.width])
    dashes = (0.16, width + 0.09) if drawing.dashed else ()
    bend = 0.16 if drawing.width == "thick" else 0.0
    yield Path(Layer.LINES, points, paint, width, closed=closed, dashes=dashes, bend=bend)
    if not (drawing.width or dashes) and (stripe := context.stripes.get(drawing.color)):
        yield Path(Layer.LINES, points, PAPER, 0.06, closed=closed, dashes=stripe)


def _thermometer(figure: Figure, _: Context) -> Iterator[Shape]:
    points, paint = tuple(map(centre, figure.cells)), mixed(_color(figure), 0.45)
    yield Path(Layer.LINES, points, paint, 0.3)
    if figure.drawing.dashed:
        yield Path(Layer.LINES, points, PAPER, 0.09, dashes=STRIPES[3])
    yield disc(Layer.LINES, points[0], _RING, paint)


def _arrow(figure: Figure, _: Context) -> Iterator[Shape]:
    paint, width = mixed(_color(figure), 0.9), 0.055
    first = figure.cells[0]
    root = min(
        reversed(figure.start),
        key=lambda cell: (cell.row - first.row) ** 2 + (cell.column - first.column) ** 2,
    )
    points = [centre(cell) for cell in (root, *figure.cells)]
    # The tip lies beyond the middle of its cell, where the digit leaves it in sight.
    points[-1] = along(points[-1], points[-2], -0.38 * min(dist(*points[-2:]), 1.3))
    yield Path(Layer.LINES, tuple(points), paint, width)
    yield arrowhead(Layer.LINES, points[-2], points[-1], 0.16, paint, width)
    if len(figure.start) == 1:
        yield Box(Layer.SYMBOLS, centre(root), 0.8, 0.8, PAPER, paint, width, _RING)
    else:
        pill = tuple(map(centre, figure.start))
        yield Path(Layer.SYMBOLS, pill, paint, 2 * _RING + width)
        yield Path(Layer.SYMBOLS, pill, PAPER, 2 * _RING - width)


def _snake(figure: Figure, context: Context) -> Iterator[Shape]:
    name = figure.owner or ""
    look = context.looks.get(name) or snakes.Look(_color(figure, "green"), "")
    return snakes.snake(context.bodies.get(name, figure.cells), look, len(figure.cells))


def _cage(figure: Figure, context: Context) -> Iterator[Shape]:
    depth = min(max(context.take("cage", cell) for cell in set(figure.cells)), 2)
    first, *others = pieces(figure.cells)
    # Pieces that lie apart share a letter. Repeating the sum would make each look like a cage.
    letter = next(context.cage_letters) if others else ""
    # In a cell of two cages, a label could belong to either.
    own = [cell for cell in first if context.shapes_at["cage", cell] < 2] or first
    stroke = dark(_color(figure, "black"))
    ink = stroke if any(context.shapes_at["cage", cell] > 1 for cell in first) else INK
    texts = list(context.in_corner(own, f"{figure.label} {letter}".strip(), ink))
    label = texts[0] if len(texts) == 1 else None
    yield Cage(Layer.SYMBOLS, figure.cells, stroke, 0.09 + 0.055 * depth, label)
    yield from texts
    for piece in others:
        yield from context.in_corner(piece, letter)


def _symbol(figure: Figure, context: Context) -> Iterator[Shape]:
    """A circle, square or diamond in each cell. A second one in a cell is smaller."""
    shape, is_solid = figure.drawing.shape, figure.drawing.solid
    # On part of a line it hides that line. Elsewhere a route or shading stays in sight.
    hollow = sheer(PAPER, 1 if figure.drawing.part else 0.4)
    fill = sheer(_color(figure), 0.45) if is_solid else hollow
    stroke = None if is_solid else hue(_color(figure, MUTED))
    for cell in figure.cells:
        is_inside = context.board.holds(cell)
        at = centre(cell) if is_inside else context.outside(figure, cell)
        radius = max(_RING - 0.06 * context.take("ring", cell) * is_inside, 0.25)
        if shape == "diamond":
            reach = radius + 0.045
            corners = tuple(at.moved(right * reach, down * reach) for right, down in _SIDES)
            yield Path(Layer.SYMBOLS, corners, stroke, 0.04, fill, closed=True)
        else:
            span, rounding = (2 * radius, radius) if shape == "circle" else (1.85 * radius, 0.02)
            yield Box(Layer.SYMBOLS, at, span, span, fill, stroke, 0.04, rounding)
        if is_inside:
            yield from context.in_corner([cell], figure.label)
        elif figure.label:
            yield Text(Layer.LABELS, at, figure.label, _fitting(figure.label, 0.42, 0.6), INK)


def _extreme(figure: Figure, context: Context) -> Iterator[Shape]:
    """Chevrons point at the smaller digit, as in an inequality."""
    shape = figure.drawing.shape
    tail, tip = (0.36, 0.44) if shape == "maximum" else (0.44, 0.36)
    yield from shading(figure.cells, sheer(_color(figure), 0.3))
    for cell in figure.cells:
        for right, down in _SIDES:
            other = Cell(cell.row + down, cell.column + right)
            if context.board.has(other) and not context.shapes_at[shape, other]:
                spots = (tail, -0.11), (tip, 0), (tail, 0.11)
                points = tuple(along(centre(cell), centre(other), *spot) for spot in spots)
                yield Path(Layer.SYMBOLS, points, INK, 0.028)


def _pointer(figure: Figure, _: Context) -> Iterator[Shape]:
    """A small arrow at the rim of the cell, clear of its digit."""
    for cell in figure.cells:
        for down, right in figure.toward:
            middle = centre(cell)
            reach = 0.58 if down and right else 0.46
            spots = (reach, 0), (reach - 0.17, 0.12), (reach - 0.17, -0.12)
            corners = tuple(along(middle, middle.moved(right, down), *spot) for spot in spots)
            yield Path(Layer.EDGES, corners, None, fill=dark(_color(figure)), closed=True)


def _dot(figure: Figure, context: Context) -> Iterator[Shape]:
    """It grows to hold its label: a ratio, or the digits of a quadruple in rows."""
    at, words = context.between(figure.cells), figure.label.split()
    paint, is_solid = hue(_color(figure, "black")), figure.drawing.solid
    per_row = 2 if len(words) <= 4 else 3
    rows = [" ".join(words[at : at + per_row]) for at in range(0, len(words), per_row)]
    radius = 0.28 if len(figure.cells) > 2 and words else 0.16 if words else 0.115
    radius += 0.05 * any(len(word) > 1 for word in words)
    yield Box(
        Layer.EDGES, at, 2 * radius, 2 * radius, paint if is_solid else PAPER, paint, 0.025, radius
    )
    size = min((_fitting(row, 0.23, 1.55 * radius) for row in rows), default=0)
    size = min(size, 1.6 * radius / max(len(rows), 1))
    for index, row in enumerate(rows):
        spot = at.moved(0, (index - (len(rows) - 1) / 2) * size * 0.92)
        yield Text(Layer.EDGES, spot, row, size, PAPER if is_solid else INK)


def _chevron(figure: Figure, context: Context) -> Iterator[Shape]:
    for cell, smaller in pairwise(figure.cells):
        at = context.between((cell, smaller))
        ahead = at.moved(smaller.column - cell.column, smaller.row - cell.row)
        points = tuple(
            along(at, ahead, *spot) for spot in ((-0.08, -0.13), (0.08, 0), (-0.08, 0.13))
        )
        yield Path(Layer.EDGES, points, PAPER, 0.13)
        yield Path(Layer.EDGES, points, hue(_color(figure, "black")), 0.045)


def _wall(figure: Figure, _: Context) -> Iterator[Shape]:
    """Between cells that touch at a corner it is a post, which lies across both diagonals."""
    paint = dark(_color(figure, "red"))
    for cell, other in pairwise(figure.cells):
        if cell.row != other.row and cell.column != other.column:
            yield disc(Layer.EDGES, centre(cell, other), 0.14, paint)
        else:
            yield Path(Layer.EDGES, edge_between(cell, other, 0.46), paint, 0.14)


def _label(figure: Figure, context: Context) -> Iterator[Shape]:
    text = figure.label
    color = dark(_color(figure, "black"))
    if not any(map(context.board.holds, figure.cells)):
        yield from _outside_label(figure, context, color)
    elif len(figure.cells) > 1 and _meet(figure.cells):
        at = context.between(figure.cells)
        yield Box(Layer.EDGES, at, text_width(text, 0.32) + 0.02, 0.32, PAPER, radius=0.1)
        yield Text(Layer.EDGES, at, text, 0.32, color, bold=True)
    else:
        yield from context.in_corner(figure.cells, text, color)
        yield from _pointer(figure, context)


def _meet(cells: Sequence[Cell]) -> bool:
    """Whether the cells all share an edge or a corner."""
    return all(max(places) - min(places) <= 1 for places in zip(*cells, strict=True))


def _outside_label(figure: Figure, context: Context, color: str) -> Iterator[Shape]:
    cell, text = figure.cells[0], figure.label
    at = context.outside(figure, cell)
    if look := context.looks.get(figure.owner or ""):
        yield from snakes.hideout(at, context.outwards(cell), text, look)
        return
    size = _fitting(text, 0.42 if figure.toward else 0.5, 0.7 if figure.toward else 0.78)
    for down, right in figure.toward:
        tail, tip = at.moved(0.22 * right, 0.22 * down), at.moved(0.42 * right, 0.42 * down)
        yield Path(Layer.EDGES, (tail, tip), color, 0.035)
        yield arrowhead(Layer.EDGES, tail, tip, 0.09, color, 0.035)
    for down, right in figure.toward[:1]:
        at = at.moved(-0.07 * right, -0.07 * down)
    yield Text(Layer.LABELS, at, text, size, color)


def _fitting(text: str, size: float, room: float) -> float:
    return min(size, room / text_width(text or " ", 1))


_PAINTERS: dict[str, Callable[[Figure, Context], Iterator[Shape]]] = {
    "line": _line,
    "thermometer": _thermometer,
    "arrow": _arrow,
    "snake": _snake,
    "cage": _cage,
    "shade": lambda figure, _: shading(figure.cells, sheer(_color(figure), 0.55)),
    "tint": lambda figure, _: shading(figure.cells, sheer(_color(figure, "green"), 0.27)),
    "circle": _symbol,
    "square": _symbol,
    "diamond": _symbol,
    "minimum": _extreme,
    "maximum": _extreme,
    "pointer": _pointer,
    "dot": _dot,
    "chevron": _chevron,
    "wall": _wall,
    "label": _label,
}


def shapes_of_cosmetic(mark: Cosmetic, context: Context) -> Iterator[Shape]:
    layer = Layer.EDGES if mark.over else Layer.SHADING
    color, fill = (paint and hue(paint) for paint in (mark.color, mark.fill))
    points = tuple(Point(spot.column - 0.5, spot.row - 0.5) for spot in mark.at)
    match mark.shape:
        case "line" | "arrow":
            paint = color or (None if fill else RULING)
            width = _or(mark.thickness, 0.055 if mark.shape == "arrow" else 0.12)
            dashes = (0.16, width + 0.09) if mark.dashed else ()
            closed = mark.shape == "line" and len(points) > 2 and points[0] == points[-1]
            yield Path(layer, points[: len(points) - closed], paint, width, fill, closed, dashes)
            if mark.shape == "arrow":
                length = max(0.12, 2.5 * width)
                yield arrowhead(layer, points[-2], points[-1], length, paint or INK, width)
        case "cage":
            cells = tuple(spot.cell for spot in mark.at)
            texts = list(
                context.in_corner(cells, " ".join((mark.text or "").split()), color or INK)
            )
            yield Cage(Layer.SYMBOLS, cells, color or INK, label=next(iter(texts), None))
            yield from texts
        case "text":
            for at in points:
                yield from _cosmetic_text(mark, Layer.LABELS, at, _or(mark.size, 0.5), color or INK)
        case _:
            across = _or(mark.width, _or(mark.height, _COSMETIC_WIDTH))
            high, stroke = _or(mark.height, across), color or (None if fill else INK)
            radius = min(across, high) / 2 if mark.shape == "circle" else 0.0
            rim, size = _or(mark.thickness, _COSMETIC_OUTLINE), _or(mark.size, min(0.6 * high, 0.5))
            for at in points:
                yield Box(layer, at, across, high, fill, stroke, rim, radius, mark.angle or 0.0)
                yield from _cosmetic_text(mark, layer, at, size, ink_on(fill or PAPER))


def _cosmetic_text(
    mark: Cosmetic, layer: Layer, at: Point, size: float, color: str
) -> Iterator[Text]:
    lines = (mark.text or "").splitlines()
    for index, line in enumerate(lines):
        spot = at.moved(0, 1.1 * size * (index - (len(lines) - 1) / 2))
        yield Text(layer, spot, line, size, color, angle=mark.angle or 0.0)


def _or(length: float | None, usual: float) -> float:
    return usual if length is None else length
