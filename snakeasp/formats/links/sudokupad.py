"""SudokuPad's JSON: what it draws, its fog, and the puzzle file inside our own links.

A drawing does not say what it means: a hungry snake looks like a thermometer. So the links that
snakeasp writes carry their puzzle file too, and need no guessing.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product

from snakeasp.formats.documents import parse_puzzle, value_under
from snakeasp.formats.drawings.colours import is_blank
from snakeasp.formats.drawings.interpreting import Interpretation
from snakeasp.formats.drawings.marks import Cage, Mark, Point, Shape, Stroke, centre_of, shape_kind
from snakeasp.formats.links.canvas import BACKGROUND, Canvas, check_sides
from snakeasp.formats.links.loose_json import Item, Json, metadata_in
from snakeasp.formats.yaml.puzzle_file import read_puzzle
from snakeasp.model.errors import Mistake, Problems
from snakeasp.model.geometry import Cell
from snakeasp.model.messages import quoted
from snakeasp.model.publishing import Fog, Trigger
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.rule import INLINE
from snakeasp.model.solution import filled
from snakeasp.rules.loading.lookup import Rulebook
from snakeasp.text.values import CELL_PATTERN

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
_FIRST_POINT = r"(-?[0-9]{1,4})[0-9.]*[ ,]?(-?[0-9]{1,4})"


def canvas_of(data: Json) -> Canvas:
    rows, cages = [list(row) for row in data["cells"]], list(data["cages"])
    check_sides(len(rows), *map(len, rows))
    cells = {
        Cell(row, column): content
        for row, contents in enumerate(rows, 1)
        for column, content in enumerate(contents, 1)
    }
    at_top = {key: data[key].raw for key in ("title", "author", "rules", "solution")}
    in_cages = metadata_in(cage["value"].text for cage in cages if not cage["cells"])
    about = Json(at_top | in_cages | (data["metadata"] or data["metaData"]).fields)
    texts = {key: about[key].plain for key in ("title", "author")}
    canvas = Canvas(set(cells), {**texts, "description": about["rules"].prose})
    if len(solution := about["solution"].solution(len(cells))) == len(cells):
        placed = zip(cells, solution, strict=True)
        canvas.solution = {cell: digit for cell, digit in placed if digit is not None}
    canvas.digits = {cell: text for cell in cells if (text := cells[cell]["value"].text)}
    canvas.regions = list(filter(None, map(_cells, data["regions"])))
    # Sudoku Maker says of every real cage that it has no repeats.
    declares_cages = about["source"].text.lower().replace(" ", "").startswith("sudokumaker")
    for cage in cages:
        _read_cage(cage, canvas, declares_cages)
    _read_fog(data, about, canvas)
    _read_switches(data, about, canvas)
    for cell, key in product(cells, ("pencilMarks", "centremarks")):
        if marks := cells[cell][key].prose.replace("\n", " "):
            canvas.marks.append(Shape(centre_of(cell), "pencil marks", text=marks))
    for key in "lines", "arrows", "underlays", "overlays":
        for item in data[key]:
            found = _shapes(item, key) if key.endswith("lays") else _strokes(item, key[:-1])
            (canvas.decoration if _is_cosmetic(item) else canvas.marks).extend(found)
    return canvas


def _is_cosmetic(item: Json) -> bool:
    return bool(item["class"].raw == COSMETIC)


def _read_cage(cage: Json, canvas: Canvas, declares_cages: bool) -> None:
    # A cageValue names the cell that shows it, as in r1c1=5.
    label = (cage["value"] or cage["sum"] or cage["cageValue"]).text
    label = re.sub(f"(?i)^{CELL_PATTERN.pattern}=", "", label)
    if not (cells := _cells(cage["cells"])) or label.upper() in (LIGHT, LAMP):
        return
    is_unique, is_hidden = cage["unique"].raw, cage["hidden"] or cage["style"].raw == "hidden"
    if cage["style"].raw == "extraregion" or (is_unique and is_hidden and not label):
        canvas.groups.append(cells)
    elif label or not is_hidden:
        implied = "no repeats" if is_unique else "digits may repeat" * (is_unique is False)
        paint = (cage["outlineC"] or cage["borderColor"]).paint
        is_usual = bool(is_unique) or not declares_cages
        mark = Cage(tuple(dict.fromkeys(cells)), label, paint, is_usual, implied)
        (canvas.decoration if _is_cosmetic(cage) else canvas.marks).append(mark)


def _read_fog(data: Json, about: Json, canvas: Canvas) -> None:
    lights, lamps = (
        [cage["cells"] for cage in data["cages"] if cage["value"].text.upper() == label]
        for label in (LIGHT, LAMP)
    )
    if lights or lamps or "foglight" in data.fields | about.fields or data["triggereffect"]:
        lit = [cell for cells in (data["foglight"], *lights) for cell in _cells(cells)]
        lit += _cells_in_text(about["foglight"])
        burning = (cell for cells in lamps for cell in _cells(cells))
        canvas.fog = fog_of(lit, burning, data["triggereffect"])


def _read_switches(data: Json, about: Json, canvas: Canvas) -> None:
    names = [name for name in (*_SWITCHES, "norowcol") if about[name]]
    names += (name.text for name in data["global"])
    canvas.switches = [_SWITCHES[name] for name in names if name in _SWITCHES]
    canvas.remarks += [f"the setting {quoted(name)}" for name in names if name not in _SWITCHES]
    canvas.remarks += [BACKGROUND] * bool(about["bgimage"])
    canvas.remarks += [f"the key {quoted(key)}" for key in data.unknown_keys(_KEYS)]


def _strokes(line: Json, kind: str) -> Iterator[Mark]:
    paint, fill, width = line["color"].paint, line["fill"].paint, line["thickness"].length
    if line["target"].raw == "cell-grids" and is_blank(paint):
        return  # it hides a grid line
    way_points = tuple(map(_point, line["wayPoints"]))
    runs = [way_points] if way_points else _straight_runs(line["d"].text)
    dashed, over = bool(line["stroke-dasharray"]), line["target"].raw == "overlay"
    for points in runs if paint or fill else ():
        yield Stroke(points, paint, width / CELL_PIXELS, kind, fill=fill, dashed=dashed, over=over)
    if not runs and (start := re.search(_FIRST_POINT, line["d"].text)):
        point = Point(int(start[2]) / CELL_PIXELS, int(start[1]) / CELL_PIXELS)
        yield Shape(point, "free-form path starting", paint=paint)


def _straight_runs(path: str) -> list[tuple[Point, ...]]:
    """Those of an SVG path, in pixels, if it has nothing else but rounded corners."""
    if not re.fullmatch(r"M[-0-9.,\sMLQ]*Z?", path):
        return []
    runs = []
    for run in path.split("M")[1:]:
        numbers = [Json(x).length / CELL_PIXELS for x in re.findall(r"-?[0-9]*\.?[0-9]+", run)]
        points = tuple(map(Point, numbers[1::2], numbers[::2]))
        runs.append(points + points[:1] if run.endswith("Z") else points)
    return list(filter(None, runs))


def _shapes(item: Json, layer: str) -> Iterator[Mark]:
    height, width, angle = item["height"].length, item["width"].length, item["angle"].length
    fill, outline = item["backgroundColor"].paint, item["borderColor"].paint
    text, centre = " ".join(item["text"].text.split()), _point(item["center"])
    ink = (item["textColor"] or item["color"]).paint if text else ""
    font = item["fontSize"].length
    size = (font + FONT_MARGIN) / CELL_PIXELS if font and text else 0.0
    is_bare = text and is_blank(fill) and is_blank(outline) and not _is_cosmetic(item)
    if height and width and (fill or outline) and not is_bare:
        kind = shape_kind(height, width, angle, is_round=bool(item["rounded"]))
        if angle % 180 == 90 and not text:
            height, width, angle = width, height, 0
        rim = (item["thickness"] or item["borderSize"]).length / CELL_PIXELS
        over = layer == "overlays"
        yield Shape(centre, kind, height, width, fill, text, outline, ink, angle, size, rim, over)
    elif text:
        yield Shape(centre, "text", text=text, ink=ink, angle=angle, font_size=size)


def _point(data: Json) -> Point:
    return Point(*(each.length for each in _pair(data)))


def _cells(data: Json) -> list[Cell]:
    return [Cell(row.whole + 1, column.whole + 1) for row, column in map(_pair, filter(None, data))]


def _pair(data: Json) -> list[Json]:
    if len(pair := list(data)) != 2:
        raise Mistake(None, "the drawing is damaged: a position is not a row and a column")
    return pair


def fog_of(lit: Iterable[Cell], lamps: Iterable[Cell], effects: Json) -> Fog:
    triggers = (
        Trigger(_cells_in_text(each["trigger"]["cell"]), _cells_in_text(each["effect"]["cells"]))
        for each in effects
    )
    steps = list(product((-1, 0, 1), repeat=2))
    around = (Cell(row + down, column + right) for row, column in lamps for down, right in steps)
    return Fog(tuple(dict.fromkeys([*lit, *around])), tuple(filter(all, triggers)))


def _cells_in_text(data: Json) -> tuple[Cell, ...]:
    return tuple(Cell(int(row), int(column)) for row, column in CELL_PATTERN.findall(data.text))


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
    about = {key: text for key, text in Json(data)["metadata"].fields.items() if key != "solution"}
    shown = sorted((data | {"id": "", "metadata": about}).items())
    return _PREFIX + hashlib.sha256(ascii(shown).encode()).hexdigest()[:16]


def has_file(data: Json) -> bool:
    """Once a link was edited, its file no longer speaks for it."""
    return _is_own(data) and bool(data["metadata"][FILE]) and data["id"].raw == id_of(data.raw)


def is_misleading(data: Json, found: Interpretation) -> bool:
    """Part of our own drawing was not understood, so the rest may only look like usual clues."""
    has_no_file = _is_own(data) and data["metadata"][FILE].raw == ""
    return _is_own(data) and bool(found.unread_marks or (has_no_file and found.unread_sentences))


def _is_own(data: Json) -> bool:
    return str(data["id"].raw).startswith(_PREFIX)


def puzzle_in(data: Json, rulebook: Rulebook, problems: Problems) -> Puzzle:
    """The link's file, with the solution that the link carries. With caveats, it is a draft."""
    tree = parse_puzzle(data["metadata"][FILE].text)
    if value_under(tree, INLINE) is not None:
        raise Mistake(None, "the link holds code, and the code of a link is never run")
    puzzle = read_puzzle(tree, rulebook, problems)
    board, cells = puzzle.board, puzzle.board.cells
    digits = zip(cells, data["metadata"]["solution"].solution(len(cells)), strict=False)
    held = {at: (digit,) for at, digit in digits if digit is not None and digit in board.digits}
    return replace(
        puzzle,
        clues=tuple(replace(clue, line=None) for clue in puzzle.clues),
        solution=filled(board, held) if len(held) == len(cells) else None,
        is_imported=True,
        is_draft=bool(puzzle.caveats),
    )
