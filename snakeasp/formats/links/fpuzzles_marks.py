"""The drawings of f-puzzles, read as marks and written from cosmetics."""

import re
from collections.abc import Iterator
from math import ceil, floor
from typing import Any

from snakeasp.formats.drawings.colours import BLACK, is_blank, paint_of
from snakeasp.formats.drawings.marks import Cage, Mark, Point, Shape, Stroke, centre_of
from snakeasp.formats.links.loose_json import length_of, list_of, text_of
from snakeasp.model.errors import Mistake
from snakeasp.model.geometry import Cell
from snakeasp.model.messages import quoted
from snakeasp.model.publishing import Cosmetic, Spot
from snakeasp.render.figures.palette import INK, RULING, hue

Item = dict[str, Any]

_LINE_UNIT, _TEXT_UNIT = 0.5, 0.8
"""In cells: a line of `width` 1, and a text of `size` 1."""


def shading_of(cell: Cell, content: Item) -> list[Shape]:
    paints = (
        paint_of(text_of(each)) for each in [content.get("c"), *list_of(content.get("cArray"))]
    )
    shown = (paint for paint in dict.fromkeys(paints) if not is_blank(paint))
    return [Shape(centre_of(cell), "shading", 1, 1, paint) for paint in shown]


def marks_of(key: str, item: Item) -> list[Mark]:
    outline, fill, ink = (paint_of(text_of(item.get(x))) for x in ("outlineC", "baseC", "fontC"))
    text, angle = " ".join(text_of(item.get("value")).split()), length_of(item.get("angle"))
    width, height = length_of(item.get("width")), length_of(item.get("height"))
    if key == "line":
        paths = filter(None, map(_points, list_of(item.get("lines"))))
        return [Stroke(path, outline or BLACK, _LINE_UNIT * width) for path in paths]
    if not (points := _points(item.get("cells"))):
        return []
    if key == "cage":
        return [Cage(tuple(dict.fromkeys(point.cell for point in points)), text, outline)]
    centre = Point(*(sum(axis) / len(points) for axis in zip(*points, strict=True)))
    if key == "text":
        size = _TEXT_UNIT * length_of(item.get("size"))
        return [Shape(centre, key, text=text, ink=ink, angle=angle, font_size=size)] if text else []
    if abs(width - height) >= 0.1:
        kind = "pill" if key == "circle" else key
    else:
        kind = key if key == "circle" else "diamond" if angle % 90 == 45 else "square"
    outline = outline or BLACK * (not fill)
    return [Shape(centre, kind, height, width, fill, text, outline, ink * bool(text), angle)]


def drawings_of(mark: Cosmetic) -> Iterator[tuple[str, Item]]:
    """Nothing, if f-puzzles cannot place or draw it."""
    colour = mark.color and hue(mark.color)
    on_cells = all(place % 1 == 0 for spot in mark.at for place in spot)
    if mark.shape == "line" and on_cells and not (mark.fill or mark.dashed):
        names = [name for spot in mark.at for name in _names(spot)]
        width = (mark.thickness or 0.12) / _LINE_UNIT
        yield "line", {"lines": [names], "outlineC": colour or RULING, "width": width}
    if mark.shape in ("line", "arrow") or any(place % 0.5 for spot in mark.at for place in spot):
        return
    common = {"fontC": INK, **({"value": mark.text} if mark.text else {})}
    if mark.shape == "cage":
        names = [name for spot in mark.at for name in _names(spot)]
        yield "cage", {"cells": names, "outlineC": colour or INK, **common}
        return
    width = mark.width or mark.height or 0.8
    look: Item = {"fontC": colour or INK, "size": (mark.size or 0.5) / _TEXT_UNIT}
    if mark.shape != "text":
        fill = hue(mark.fill) if mark.fill else "#FFFFFF00"
        outline = colour or ("#FFFFFF00" if mark.fill else INK)
        look = {"baseC": fill, "outlineC": outline, "width": width, "height": mark.height or width}
    key = "rectangle" if mark.shape == "square" else mark.shape
    for spot in mark.at:
        yield key, {"cells": _names(spot), **common, **look, "angle": mark.angle or 0}


def _names(spot: Spot) -> list[str]:
    """A drawing stands at the mean of its cells."""
    rows, columns = (sorted({floor(place), ceil(place)}) for place in spot)
    return [f"R{row}C{column}" for row in rows for column in columns]


def _points(names: Any) -> tuple[Point, ...]:
    """Drawings may lie far outside the grid, and between cells."""
    number = r"(-?[0-9]{1,3}(?:\.[0-9]+)?)"
    points = []
    for name in filter(None, map(text_of, list_of(names))):
        if not (match := re.fullmatch(f"(?i)r{number}c{number}", name)):
            raise Mistake(None, f"{quoted(name)} in a drawing is not a cell")
        points.append(Point(float(match[1]) - 0.5, float(match[2]) - 0.5))
    return tuple(points)
