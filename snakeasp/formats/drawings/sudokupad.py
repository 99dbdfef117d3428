"""What a SudokuPad drawing shows."""

import re
from typing import Any

from snakeasp.formats.drawings.canvas import BACKGROUND, MAX_SIDE, Picture
from snakeasp.formats.drawings.colours import is_blank, paint_of
from snakeasp.formats.drawings.marks import Cage, Point, Shape, Stroke, centre_of
from snakeasp.formats.links.fog import LAMP, LIGHT, cells_in_text, fog_of
from snakeasp.formats.links.loose_json import (
    length_of,
    list_of,
    metadata_in,
    object_of,
    plain_of,
    prose_of,
    solution_digits,
    text_of,
    whole_of,
)
from snakeasp.model.errors import Mistake
from snakeasp.model.geometry import Cell
from snakeasp.model.messages import quoted

CELL_PIXELS = 64
"""SudokuPad's own cell size, against which thicknesses and font sizes are measured."""

FONT_MARGIN = 4
"""SudokuPad adds this to the size of a font."""

COSMETIC = "cosmetic"
"""The `class` with which our own links mark what stands for no rule."""

_KEYS = {
    *("id", "cellSize", "cells", "regions", "cages", "lines", "arrows", "underlays", "overlays"),
    *("metadata", "metaData", "global", "foglight", "triggereffect", "videos", "settings"),
    *("title", "author", "rules", "solution", "duration"),
}
_LAYERS = ("underlays", "overlays")
_COLOURS = ("backgroundColor", "borderColor")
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
    texts = {key: plain_of(about.get(key)) for key in ("title", "author")}
    picture = Picture(set(cells), {**texts, "description": prose_of(about.get("rules"))})
    solution = solution_digits(about.get("solution"), len(cells))
    if len(solution) == len(cells):
        placed = zip(cells, solution, strict=True)
        picture.solution = {cell: digit for cell, digit in placed if digit is not None}
    for cell, content in cells.items():
        _read_cell(cell, content, picture)
    picture.regions = [found for each in list_of(data.get("regions")) if (found := _cells(each))]
    # Sudoku Maker says of every real cage that it has no repeats.
    declares_cages = text_of(about.get("source")).lower().replace(" ", "").startswith("sudokumaker")
    for cage in cages:
        _read_cage(cage, picture, declares_cages)
    _read_fog(data, about, cages, picture)
    _read_switches(data, about, picture)
    for key, kind in ("lines", "line"), ("arrows", "arrow"):
        for item in list_of(data.get(key)):
            _read_stroke(object_of(item), kind, picture)
    for key in _LAYERS:
        for item in map(object_of, list_of(data.get(key))):
            if shape := _shape(item, over=key == "overlays"):
                (picture.decoration if _is_cosmetic(item) else picture.shapes).append(shape)
    return picture


def _read_cell(cell: Cell, content: dict[str, Any], picture: Picture) -> None:
    if digit := text_of(content.get("value")):
        picture.digits[cell] = digit
    for key in "pencilMarks", "centremarks":
        if marks := prose_of(content.get(key)).replace("\n", " "):
            picture.shapes.append(Shape(centre_of(cell), "pencil marks", text=marks))


def _is_cosmetic(item: dict[str, Any]) -> bool:
    return item.get("class") == COSMETIC


def _read_cage(cage: dict[str, Any], picture: Picture, declares_cages: bool) -> None:
    # A cageValue names the cell that shows it, as in r1c1=5.
    label = text_of(cage.get("value") or cage.get("sum") or cage.get("cageValue"))
    label = re.sub(r"(?i)^r\d+c\d+=", "", label)
    if not (cells := _cells(cage.get("cells"))) or label.upper() in (LIGHT, LAMP):
        return
    is_unique, is_hidden = cage.get("unique"), cage.get("hidden") or cage.get("style") == "hidden"
    if cage.get("style") == "extraregion" or (is_unique and is_hidden and not label):
        picture.groups.append(cells)
    elif label or not is_hidden:
        implied = "no repeats" if is_unique else "digits may repeat" * (is_unique is False)
        paint = paint_of(text_of(cage.get("outlineC") or cage.get("borderColor")))
        is_usual = bool(is_unique) or not declares_cages
        mark = Cage(tuple(dict.fromkeys(cells)), label, paint, is_usual, implied)
        (picture.decoration if _is_cosmetic(cage) else picture.cages).append(mark)


def _read_fog(
    data: dict[str, Any], about: dict[str, Any], cages: list[dict[str, Any]], picture: Picture
) -> None:
    lights, lamps = (
        [cage.get("cells") for cage in cages if text_of(cage.get("value")).upper() == label]
        for label in (LIGHT, LAMP)
    )
    if lights or lamps or "foglight" in data or "foglight" in about or data.get("triggereffect"):
        lit = [cell for cells in (data.get("foglight"), *lights) for cell in _cells(cells)]
        lit += cells_in_text(about.get("foglight"))
        burning = (cell for cells in lamps for cell in _cells(cells))
        picture.fog = fog_of(lit, burning, data.get("triggereffect"))


def _read_switches(data: dict[str, Any], about: dict[str, Any], picture: Picture) -> None:
    names = [name for name in (*_SWITCHES, "norowcol") if about.get(name)]
    for name in [*names, *map(text_of, list_of(data.get("global")))]:
        if name in _SWITCHES:
            picture.switches.append(_SWITCHES[name])
        else:
            picture.remarks.append(f"the setting {quoted(name)}")
    if about.get("bgimage"):
        picture.remarks.append(BACKGROUND)
    picture.remarks += [f"the key {quoted(key)}" for key in data if key not in _KEYS and data[key]]


def _read_stroke(line: dict[str, Any], kind: str, picture: Picture) -> None:
    paint, fill = (paint_of(text_of(line.get(key))) for key in ("color", "fill"))
    if line.get("target") == "cell-grids" and is_blank(paint):
        return  # it hides a grid line
    way_points = tuple(map(_point, list_of(line.get("wayPoints"))))
    runs = [way_points] if way_points else _straight_runs(text_of(line.get("d")))
    width = length_of(line.get("thickness")) / CELL_PIXELS
    is_dashed, is_over = bool(line.get("stroke-dasharray")), line.get("target") == "overlay"
    if runs:
        (picture.decoration if _is_cosmetic(line) else picture.strokes).extend(
            Stroke(points, paint, width, kind, fill=fill, dashed=is_dashed, over=is_over)
            for points in runs
            if paint or fill
        )
    elif start := re.search(r"(-?[0-9]{1,4})[0-9.]*[ ,]?(-?[0-9]{1,4})", text_of(line.get("d"))):
        point = Point(int(start[2]) / CELL_PIXELS, int(start[1]) / CELL_PIXELS)
        picture.shapes.append(Shape(point, "free-form path starting", paint=paint))


def _straight_runs(path: str) -> list[tuple[Point, ...]]:
    """Those of an SVG path, in pixels, if it has nothing else but rounded corners."""
    if not re.fullmatch(r"M[-0-9.,\sMLQ]*Z?", path):
        return []
    runs = []
    for run in path.split("M")[1:]:
        numbers = [length_of(each) / CELL_PIXELS for each in re.findall(r"-?[0-9]*\.?[0-9]+", run)]
        points = tuple(map(Point, numbers[1::2], numbers[::2]))
        runs.append(points + points[:1] if run.endswith("Z") else points)
    return list(filter(None, runs))


def _shape(item: dict[str, Any], *, over: bool) -> Shape | None:
    height, width, angle = (length_of(item.get(key)) for key in ("height", "width", "angle"))
    fill, outline = (paint_of(text_of(item.get(key))) for key in _COLOURS)
    text, centre = " ".join(text_of(item.get("text")).split()), _point(item.get("center"))
    ink = paint_of(text_of(item.get("textColor") or item.get("color"))) if text else ""
    font = length_of(item.get("fontSize"))
    size = (font + FONT_MARGIN) / CELL_PIXELS if font and text else 0.0
    is_bare = text and is_blank(fill) and is_blank(outline) and not _is_cosmetic(item)
    if not (height and width and (fill or outline)) or is_bare:
        return (
            Shape(centre, "text", text=text, ink=ink, angle=angle, font_size=size) if text else None
        )
    is_even = abs(height - width) < 0.1
    if item.get("rounded"):
        kind = "circle" if is_even else "pill"
    elif is_even and angle % 90 == 45:
        kind = "diamond"
    else:
        kind = "square" if is_even else "rectangle"
    if angle % 180 == 90 and not text:
        height, width, angle = width, height, 0
    rim = length_of(item.get("thickness") or item.get("borderSize")) / CELL_PIXELS
    return Shape(centre, kind, height, width, fill, text, outline, ink, angle, size, rim, over)


def _point(data: Any) -> Point:
    return Point(*map(length_of, _pair(data)))


def _cells(data: Any) -> list[Cell]:
    pairs = (_pair(item) for item in list_of(data) if item)
    return [Cell(whole_of(row) + 1, whole_of(column) + 1) for row, column in pairs]


def _pair(data: Any) -> list[Any]:
    if len(pair := list_of(data)) != 2:
        raise Mistake(None, "the drawing is damaged: a position is not a row and a column")
    return pair
