"""What a SudokuPad drawing shows."""

import re
from typing import Any

from snakeasp.errors import Mistake
from snakeasp.links.drawn.canvas import BACKGROUND, MAX_SIDE, Cage, Picture
from snakeasp.links.drawn.marks import Point, Shape, Stroke, centre_of, colour_word
from snakeasp.links.loose_json import (
    length_of,
    list_of,
    metadata_in,
    object_of,
    prose_of,
    solution_digits,
    text_of,
    whole_of,
)
from snakeasp.links.sketch import FOG_LABELS
from snakeasp.model.geometry import Cell
from snakeasp.text import quoted

CELL_PIXELS = 64
"""SudokuPad's own cell size, against which thicknesses and font sizes are measured."""

_KEYS = {
    *("id", "cellSize", "cells", "regions", "cages", "lines", "arrows", "underlays", "overlays"),
    *("metadata", "metaData", "global", "foglight", "triggereffect", "videos", "settings"),
    *("title", "author", "rules", "solution", "duration"),
}
_LAYERS = ("underlays", "overlays")
_COLOURS = ("backgroundColor", "borderColor")
_BLANK = {"", "white"}
_SWITCHES = {
    "antiknight": "anti_knight",
    "antiking": "anti_king",
    "disjoint": "disjoint_groups",
    "nonconsecutive": "non_consecutive",
}


def picture_of(data: dict[str, Any]) -> Picture:
    rows = [list_of(row) for row in list_of(data["cells"])]
    if max([len(rows), *map(len, rows)]) > MAX_SIDE:
        raise Mistake(None, f"the drawing is too large: the limit is {MAX_SIDE} cells a side")
    cells = {
        Cell(row, column): object_of(cell)
        for row, items in enumerate(rows, 1)
        for column, cell in enumerate(items, 1)
    }
    cages = [object_of(cage) for cage in list_of(data.get("cages"))]
    about: dict[str, Any] = {
        **{key: data[key] for key in ("title", "author", "rules", "solution") if key in data},
        **metadata_in(text_of(cage.get("value")) for cage in cages if not cage.get("cells")),
        **object_of(data.get("metadata") or data.get("metaData")),
    }
    texts = {"title": "title", "author": "author", "description": "rules"}
    picture = Picture(set(cells), {key: prose_of(about.get(name)) for key, name in texts.items()})
    solution = solution_digits(about.get("solution"), len(cells))
    if len(solution) == len(cells):
        placed = zip(cells, solution, strict=True)
        picture.solution = {cell: digit for cell, digit in placed if digit is not None}
    for cell, content in cells.items():
        _read_cell(cell, content, picture)
    picture.regions = [found for each in list_of(data.get("regions")) if (found := _cells(each))]
    for cage in cages:
        _read_cage(cage, picture)
    _read_switches(data, about, picture)
    for key, kind in ("lines", "line"), ("arrows", "arrow"):
        for item in list_of(data.get(key)):
            _read_stroke(object_of(item), kind, picture)
    shapes = (_shape(object_of(item)) for key in _LAYERS for item in list_of(data.get(key)))
    picture.shapes += filter(None, shapes)
    return picture


def _read_cell(cell: Cell, content: dict[str, Any], picture: Picture) -> None:
    if digit := text_of(content.get("value")):
        picture.digits[cell] = digit
    for key in "pencilMarks", "centremarks":
        if marks := prose_of(content.get(key)).replace("\n", " "):
            picture.shapes.append(Shape(centre_of(cell), "pencil marks", text=marks))


def _read_cage(cage: dict[str, Any], picture: Picture) -> None:
    if not (cells := _cells(cage.get("cells"))):
        return
    # A cageValue names the cell that shows it, as in r1c1=5.
    label = text_of(cage.get("value") or cage.get("sum") or cage.get("cageValue"))
    label = re.sub(r"(?i)^r\d+c\d+=", "", label)
    if label.upper() in FOG_LABELS:
        picture.has_fog = True
    elif label or not cage.get("hidden"):
        picture.cages.append(Cage(cells, label, may_repeat=cage.get("unique") is False))
    elif cage.get("unique"):
        picture.groups.append(cells)


def _read_switches(data: dict[str, Any], about: dict[str, Any], picture: Picture) -> None:
    names = [name for name in (*_SWITCHES, "norowcol") if about.get(name)]
    for name in [*names, *map(text_of, list_of(data.get("global")))]:
        if name in _SWITCHES:
            picture.switches.append(_SWITCHES[name])
        else:
            picture.remarks.append(f"the setting {quoted(name)}")
    picture.has_fog |= "foglight" in data
    if about.get("bgimage"):
        picture.remarks.append(BACKGROUND)
    picture.remarks += [f"the key {quoted(key)}" for key in data if key not in _KEYS and data[key]]


def _read_stroke(line: dict[str, Any], kind: str, picture: Picture) -> None:
    colour = colour_word(text_of(line.get("color")))
    if line.get("target") == "cell-grids" and colour == "white":
        return  # it hides a grid line
    if points := tuple(map(_point, list_of(line.get("wayPoints")))):
        width = length_of(line.get("thickness")) / CELL_PIXELS
        kind = f"dashed {kind}" if line.get("stroke-dasharray") else kind
        picture.strokes.append(Stroke(points, colour, width, kind))
    elif start := re.search(r"(-?[0-9]{1,4})[0-9.]*[ ,]?(-?[0-9]{1,4})", text_of(line.get("d"))):
        point = Point(int(start[2]) / CELL_PIXELS, int(start[1]) / CELL_PIXELS)
        picture.shapes.append(Shape(point, "free-form path starting", colour=colour))


def _shape(item: dict[str, Any]) -> Shape | None:
    height, width = length_of(item.get("height")), length_of(item.get("width"))
    fill, outline = (colour_word(text_of(item.get(key))) for key in _COLOURS)
    text = " ".join(text_of(item.get("text")).split())
    centre = _point(item.get("center"))
    if not (height and width) or (not fill and not outline) or (text and {fill, outline} <= _BLANK):
        return Shape(centre, "text", text=text) if text else None
    is_even = abs(height - width) < 0.1
    if item.get("rounded"):
        kind = "circle" if is_even else "pill"
    elif is_even and length_of(item.get("angle")) % 90 == 45:
        kind = "diamond"
    else:
        kind = "square" if is_even else "rectangle"
    return Shape(centre, kind, height, width, fill, text, outline)


def _point(data: Any) -> Point:
    return Point(*map(length_of, _pair(data)))


def _cells(data: Any) -> list[Cell]:
    pairs = (_pair(item) for item in list_of(data) if item)
    return [Cell(whole_of(row) + 1, whole_of(column) + 1) for row, column in pairs]


def _pair(data: Any) -> list[Any]:
    if len(pair := list_of(data)) != 2:
        raise Mistake(None, "the drawing is damaged: a position is not a row and a column")
    return pair
