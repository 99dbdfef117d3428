"""SudokuPad's JSON: what it draws, its fog, and the puzzle file inside our own links.

A drawing does not say what it means: a hungry snake looks like a thermometer. So the links that
snakeasp writes carry their puzzle file too, and need no guessing.
"""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import product
from typing import Any

from snakeasp.formats.drawings.colours import is_blank, paint_of
from snakeasp.formats.drawings.interpreting import Interpretation
from snakeasp.formats.drawings.marks import Cage, Point, Shape, Stroke, centre_of, shape_kind
from snakeasp.formats.links.canvas import BACKGROUND, MAX_SIDE, Canvas
from snakeasp.formats.links.loose_json import (
    Item,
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
from snakeasp.formats.yaml.puzzle_file import read_puzzle
from snakeasp.model.errors import Mistake, Problems
from snakeasp.model.geometry import Cell
from snakeasp.model.messages import quoted
from snakeasp.model.publishing import Fog, Trigger
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.rule import INLINE
from snakeasp.model.solution import filled
from snakeasp.rules.loading.lookup import Rulebook
from snakeasp.text import values
from snakeasp.text.values import CELL_PATTERN
from snakeasp.text.yaml_tree import parse_yaml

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
_COLOURS = ("backgroundColor", "borderColor")
_SWITCHES = {
    "antiknight": "anti_knight",
    "antiking": "anti_king",
    "disjoint": "disjoint_groups",
    "nonconsecutive": "non_consecutive",
}

LIGHT, LAMP = "FOGLIGHT", "FOW"
"""The labels of cages whose cells are lit, and of those that light their neighbours too."""

FILE = "snakeasp"
"""The key of the metadata that holds the file."""

_PREFIX = "snakeasp-"


def canvas_of(data: Item) -> Canvas:
    rows = [list_of(row) for row in list_of(data["cells"])]
    if max([len(rows), *map(len, rows)]) > MAX_SIDE:
        raise Mistake(None, f"the drawing is too large: the limit is {MAX_SIDE} cells a side")
    cells = {
        Cell(row, column): object_of(cell)
        for row, items in enumerate(rows, 1)
        for column, cell in enumerate(items, 1)
    }
    cages = [object_of(cage) for cage in list_of(data.get("cages"))]
    about: Item = {
        **{key: data[key] for key in ("title", "author", "rules", "solution") if key in data},
        **metadata_in(text_of(cage.get("value")) for cage in cages if not cage.get("cells")),
        **object_of(data.get("metadata") or data.get("metaData")),
    }
    texts = {key: plain_of(about.get(key)) for key in ("title", "author")}
    canvas = Canvas(set(cells), {**texts, "description": prose_of(about.get("rules"))})
    solution = solution_digits(about.get("solution"), len(cells))
    if len(solution) == len(cells):
        placed = zip(cells, solution, strict=True)
        canvas.solution = {cell: digit for cell, digit in placed if digit is not None}
    for cell, content in cells.items():
        _read_cell(cell, content, canvas)
    canvas.regions = [found for each in list_of(data.get("regions")) if (found := _cells(each))]
    # Sudoku Maker says of every real cage that it has no repeats.
    declares_cages = text_of(about.get("source")).lower().replace(" ", "").startswith("sudokumaker")
    for cage in cages:
        _read_cage(cage, canvas, declares_cages)
    _read_fog(data, about, cages, canvas)
    _read_switches(data, about, canvas)
    for key, kind in ("lines", "line"), ("arrows", "arrow"):
        for item in list_of(data.get(key)):
            _read_stroke(object_of(item), kind, canvas)
    for key in "underlays", "overlays":
        for item in map(object_of, list_of(data.get(key))):
            if shape := _shape(item, over=key == "overlays"):
                (canvas.decoration if _is_cosmetic(item) else canvas.shapes).append(shape)
    return canvas


def _read_cell(cell: Cell, content: Item, canvas: Canvas) -> None:
    if digit := text_of(content.get("value")):
        canvas.digits[cell] = digit
    for key in "pencilMarks", "centremarks":
        if marks := prose_of(content.get(key)).replace("\n", " "):
            canvas.shapes.append(Shape(centre_of(cell), "pencil marks", text=marks))


def _is_cosmetic(item: Item) -> bool:
    return item.get("class") == COSMETIC


def _read_cage(cage: Item, canvas: Canvas, declares_cages: bool) -> None:
    # A cageValue names the cell that shows it, as in r1c1=5.
    label = text_of(cage.get("value") or cage.get("sum") or cage.get("cageValue"))
    label = re.sub(f"(?i)^{CELL_PATTERN.pattern}=", "", label)
    if not (cells := _cells(cage.get("cells"))) or label.upper() in (LIGHT, LAMP):
        return
    is_unique, is_hidden = cage.get("unique"), cage.get("hidden") or cage.get("style") == "hidden"
    if cage.get("style") == "extraregion" or (is_unique and is_hidden and not label):
        canvas.groups.append(cells)
    elif label or not is_hidden:
        implied = "no repeats" if is_unique else "digits may repeat" * (is_unique is False)
        paint = paint_of(text_of(cage.get("outlineC") or cage.get("borderColor")))
        is_usual = bool(is_unique) or not declares_cages
        mark = Cage(tuple(dict.fromkeys(cells)), label, paint, is_usual, implied)
        (canvas.decoration if _is_cosmetic(cage) else canvas.cages).append(mark)


def _read_fog(data: Item, about: Item, cages: list[Item], canvas: Canvas) -> None:
    lights, lamps = (
        [cage.get("cells") for cage in cages if text_of(cage.get("value")).upper() == label]
        for label in (LIGHT, LAMP)
    )
    if lights or lamps or "foglight" in data or "foglight" in about or data.get("triggereffect"):
        lit = [cell for cells in (data.get("foglight"), *lights) for cell in _cells(cells)]
        lit += _cells_in_text(about.get("foglight"))
        burning = (cell for cells in lamps for cell in _cells(cells))
        canvas.fog = fog_of(lit, burning, data.get("triggereffect"))


def _read_switches(data: Item, about: Item, canvas: Canvas) -> None:
    names = [name for name in (*_SWITCHES, "norowcol") if about.get(name)]
    for name in [*names, *map(text_of, list_of(data.get("global")))]:
        if name in _SWITCHES:
            canvas.switches.append(_SWITCHES[name])
        else:
            canvas.remarks.append(f"the setting {quoted(name)}")
    if about.get("bgimage"):
        canvas.remarks.append(BACKGROUND)
    canvas.remarks += [f"the key {quoted(key)}" for key in data if key not in _KEYS and data[key]]


def _read_stroke(line: Item, kind: str, canvas: Canvas) -> None:
    paint, fill = (paint_of(text_of(line.get(key))) for key in ("color", "fill"))
    if line.get("target") == "cell-grids" and is_blank(paint):
        return  # it hides a grid line
    way_points = tuple(map(_point, list_of(line.get("wayPoints"))))
    runs = [way_points] if way_points else _straight_runs(text_of(line.get("d")))
    width = length_of(line.get("thickness")) / CELL_PIXELS
    is_dashed, is_over = bool(line.get("stroke-dasharray")), line.get("target") == "overlay"
    if runs:
        (canvas.decoration if _is_cosmetic(line) else canvas.strokes).extend(
            Stroke(points, paint, width, kind, fill=fill, dashed=is_dashed, over=is_over)
            for points in runs
            if paint or fill
        )
    elif start := re.search(r"(-?[0-9]{1,4})[0-9.]*[ ,]?(-?[0-9]{1,4})", text_of(line.get("d"))):
        point = Point(int(start[2]) / CELL_PIXELS, int(start[1]) / CELL_PIXELS)
        canvas.shapes.append(Shape(point, "free-form path starting", paint=paint))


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


def _shape(item: Item, *, over: bool) -> Shape | None:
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
    kind = shape_kind(height, width, angle, is_round=bool(item.get("rounded")))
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


def fog_of(lit: Iterable[Cell], lamps: Iterable[Cell], effects: Any) -> Fog:
    triggers = (
        Trigger(
            _cells_in_text(object_of(effect.get("trigger")).get("cell")),
            _cells_in_text(object_of(effect.get("effect")).get("cells")),
        )
        for effect in map(object_of, list_of(effects))
    )
    steps = list(product((-1, 0, 1), repeat=2))
    around = (Cell(row + down, column + right) for row, column in lamps for down, right in steps)
    return Fog(tuple(dict.fromkeys([*lit, *around])), tuple(filter(all, triggers)))


def _cells_in_text(data: Any) -> tuple[Cell, ...]:
    found = CELL_PATTERN.findall(text_of(data))
    return tuple(Cell(int(row), int(column)) for row, column in found)


def effects_of(fog: Fog) -> Item:
    effects = [
        {
            "trigger": {"type": "cellvalue", "cell": "".join(map(str, solved))},
            "effect": {"type": "foglight", "cells": "".join(map(str, lights))},
        }
        for solved, lights in fog.triggers
    ]
    return {"triggereffect": effects} if effects else {}


def id_of(data: Item) -> str:
    """SudokuPad files a player's progress under it. To us it shows whether a link was edited."""
    about = {
        key: text for key, text in object_of(data.get("metadata")).items() if key != "solution"
    }
    shown = sorted((data | {"id": "", "metadata": about}).items())
    return _PREFIX + hashlib.sha256(ascii(shown).encode()).hexdigest()[:16]


def has_file(data: Item) -> bool:
    """Once a link was edited, its file no longer speaks for it."""
    about = object_of(data.get("metadata")) if _is_own(data) else {}
    return bool(about.get(FILE)) and data["id"] == id_of(data)


def is_misleading(data: Item, found: Interpretation) -> bool:
    """Part of our own drawing was not understood, so the rest may only look like usual clues."""
    if not _is_own(data):
        return False
    has_no_file = object_of(data.get("metadata")).get(FILE) == ""
    return bool(found.unread_marks or (has_no_file and found.unread_sentences))


def _is_own(data: Item) -> bool:
    return str(data.get("id")).startswith(_PREFIX)


def puzzle_in(data: Item, rulebook: Rulebook, problems: Problems) -> Puzzle:
    """The link's file, with the solution that the link carries. With caveats, it is a draft."""
    tree = parse_yaml(text_of(data["metadata"][FILE]))
    keys = (values.squashed(key.text) for key, _ in getattr(tree, "pairs", ()))
    if INLINE in keys:
        raise Mistake(None, "the link holds code, and the code of a link is never run")
    puzzle = read_puzzle(tree, rulebook, problems)
    cells = puzzle.board.cells
    digits = solution_digits(data["metadata"].get("solution"), len(cells))
    held = {
        cell: (digit,)
        for cell, digit in zip(cells, digits, strict=False)
        if digit is not None and digit in puzzle.board.digits
    }
    return replace(
        puzzle,
        clues=tuple(replace(clue, line=None) for clue in puzzle.clues),
        solution=filled(puzzle.board, held) if len(held) == len(cells) else None,
        is_imported=True,
        is_draft=bool(puzzle.caveats),
    )
