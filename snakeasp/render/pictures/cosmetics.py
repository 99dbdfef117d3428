"""The marks that a setter adds by hand, painted as they are given."""

from collections.abc import Iterator

from snakeasp.model.publishing import Cosmetic, Spot
from snakeasp.render.figures.palette import INK, PAPER, RULING, hue, ink_on
from snakeasp.render.pictures.labels import Labels, arrowhead
from snakeasp.render.pictures.scene import Box, Cage, Layer, Path, Point, Shape, Text

_WIDTH, _OUTLINE = 0.8, 0.03


def shapes_of_cosmetic(mark: Cosmetic, labels: Labels) -> Iterator[Shape]:
    layer = Layer.EDGES if mark.over else Layer.SHADING
    color, fill = (paint and hue(paint) for paint in (mark.color, mark.fill))
    points, angle = tuple(map(_point, mark.at)), mark.angle or 0.0
    match mark.shape:
        case "line" | "arrow":
            yield from _stroke(mark, layer, points, color or (None if fill else RULING), fill)
        case "cage":
            cells = tuple(spot.cell for spot in mark.at)
            texts = list(labels.in_corner(cells, _one_line(mark), color or INK))
            yield Cage(Layer.SYMBOLS, cells, color or INK, label=next(iter(texts), None))
            yield from texts
        case "text":
            for at in points:
                yield from _lines(mark, Layer.LABELS, at, _or(mark.size, 0.5), color or INK)
        case _:
            across = _or(mark.width, _or(mark.height, _WIDTH))
            high, stroke = _or(mark.height, across), color or (None if fill else INK)
            radius = min(across, high) / 2 if mark.shape == "circle" else 0.0
            rim, size = _or(mark.thickness, _OUTLINE), _or(mark.size, min(0.6 * high, 0.5))
            for at in points:
                yield Box(layer, at, across, high, fill, stroke, rim, radius, angle)
                yield from _lines(mark, layer, at, size, ink_on(fill or PAPER))


def _stroke(
    mark: Cosmetic, layer: Layer, points: tuple[Point, ...], color: str | None, fill: str | None
) -> Iterator[Shape]:
    width = _or(mark.thickness, 0.055 if mark.shape == "arrow" else 0.12)
    dashes = (0.16, width + 0.09) if mark.dashed else ()
    is_closed = mark.shape == "line" and len(points) > 2 and points[0] == points[-1]
    yield Path(layer, points[: len(points) - is_closed], color, width, fill, is_closed, dashes)
    if mark.shape == "arrow":
        yield arrowhead(layer, points[-2], points[-1], max(0.12, 2.5 * width), color or INK, width)


def _lines(mark: Cosmetic, layer: Layer, at: Point, size: float, color: str) -> Iterator[Text]:
    lines = (mark.text or "").splitlines()
    for index, line in enumerate(lines):
        spot = at.moved(0, 1.1 * size * (index - (len(lines) - 1) / 2))
        yield Text(layer, spot, line, size, color, angle=mark.angle or 0.0)


def _one_line(mark: Cosmetic) -> str:
    return " ".join((mark.text or "").split())


def _point(spot: Spot) -> Point:
    return Point(spot.column - 0.5, spot.row - 0.5)


def _or(length: float | None, usual: float) -> float:
    return usual if length is None else length
