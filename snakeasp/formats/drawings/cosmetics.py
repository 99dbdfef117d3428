"""Marks that stand for no rule, as the cosmetics of a puzzle file."""

from collections.abc import Iterable

from snakeasp.formats.drawings.colours import BLACK
from snakeasp.formats.drawings.marks import Cage, Mark, Point, Shape, Stroke
from snakeasp.model.publishing import Cosmetic, Spot
from snakeasp.render.figures.palette import INK

_ROUND = ("circle", "pill")
_ANGULAR = ("square", "rectangle", "diamond", "shading")


def cosmetics_of(marks: Iterable[Mark]) -> tuple[Cosmetic, ...]:
    """Shapes that look alike become one cosmetic. What lies too far off is left out."""
    found: dict[object, Cosmetic] = {}
    for mark in marks:
        from snakeasp.formats.yaml.keys.publish import MAX_LENGTH  # most links have no marks

        cosmetic = _cosmetic(mark)
        lengths = (cosmetic.width, cosmetic.height, cosmetic.thickness, cosmetic.size)
        if max(abs(each or 0) for each in (*lengths, *sum(cosmetic.at, ()))) <= MAX_LENGTH:
            key = cosmetic._replace(at=()) if isinstance(mark, Shape) else cosmetic
            earlier = found[key].at if key in found and isinstance(mark, Shape) else ()
            found[key] = cosmetic._replace(at=earlier + cosmetic.at)
    return tuple(found.values())


def _cosmetic(mark: Mark) -> Cosmetic:
    if isinstance(mark, Cage):
        spots = tuple(Spot(*cell) for cell in mark.cells)
        return Cosmetic("cage", spots, _ink(mark.paint), text=mark.text or None)
    return _of_stroke(mark) if isinstance(mark, Stroke) else _of_shape(mark)


def _of_stroke(stroke: Stroke) -> Cosmetic:
    spots = tuple(map(_spot, stroke.points)) * (2 if len(stroke.points) == 1 else 1)
    color, thickness = _paint(stroke.paint), _length(stroke.width)
    line = Cosmetic("line", spots, color, None, thickness, dashed=stroke.dashed, over=stroke.over)
    if stroke.kind.endswith("arrow"):
        return line._replace(shape="arrow")
    return line._replace(fill=_paint(stroke.fill))


def _of_shape(shape: Shape) -> Cosmetic:
    at, angle = (_spot(shape.centre),), round(shape.angle % 360, 3) or None
    if shape.kind not in (*_ROUND, *_ANGULAR):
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
