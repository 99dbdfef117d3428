"""What a Penpa+ link shows."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import accumulate
from typing import Any

from snakeasp.formats.drawings.colours import BLACK, GREY, WHITE, paint_of
from snakeasp.formats.drawings.marks import Cage, Point, Shape, Stroke
from snakeasp.formats.links.canvas import BACKGROUND, MAX_SIDE, Canvas
from snakeasp.formats.links.loose_json import (
    length_of,
    list_of,
    object_of,
    prose_of,
    text_of,
    whole_of,
    whole_or_none,
)
from snakeasp.formats.links.unpacking import inflated
from snakeasp.model.errors import Mistake
from snakeasp.model.messages import quoted

_NAMES = {
    "9": "qa", "Q": "pu_q", "A": "pu_a", "G": "grid", "M": "edit_mode", "S": "surface",
    "L": "line", "E": "lineE", "W": "wall", "C": "cage", "N": "number", "Y": "symbol",
    "P": "special", "B": "board", "R": "command_redo", "U": "command_undo",
    "8": "command_replay", "1": "numberS", "F": "freeline", "2": "freelineE", "T": "thermo",
    "3": "arrows", "D": "direction", "0": "squareframe", "5": "polygon", "4": "deletelineE",
    "6": "killercages", "7": "nobulbthermo", "_": "__a",
}  # fmt: skip
_ABBREVIATIONS = {"Z": "z", "O": "null"} | {key: f'"{name}"' for key, name in _NAMES.items()}
_ESCAPES = {"%2C": ",", "%2D": "\n", "%2E": "&", "%2F": "="}

_SURFACES = {
    1: "#444444",
    2: "green",
    3: "#f0f0f0",
    4: "black",
    5: "blue",
    6: "red",
    7: "yellow",
    8: "grey",
    9: "pink",
    10: "orange",
    11: "purple",
    12: "brown",
}
_FILLS = {1: WHITE, 2: BLACK, 3: GREY, 8: WHITE}
_SYMBOL_SIZES = {"L": 0.85, "M": 0.7, "S": 0.45, "SS": 0.25}
_LINE_COLOURS = {2: "black", 3: "green", 5: "grey", 8: "red", 9: "blue", 21: "black"}
_DASHED = 12
_SEGMENTS = {
    "line": "line", "freeline": "line", "lineE": "line", "freelineE": "line", "wall": "wall",
    "deletelineE": "erased grid line", "cage": "cage outline",
}  # fmt: skip
_PATHS = {
    "nobulbthermo": "thermometer without a bulb", "direction": "arrow without a circle",
    "squareframe": "frame", "polygon": "polygon",
}  # fmt: skip
_READ = {"number", "numberS", "surface", "symbol", "thermo", "arrows", "killercages"}

# Where a point lies within its cell: centre, corner, two edges; then inner corners and sides.
_ON_CELL = [(0.5, 0.5), (1, 1), (1, 0.5), (0.5, 1)]
_INNER_CORNERS = [(0.25, 0.25), (0.25, 0.75), (0.75, 0.25), (0.75, 0.75)]
_INNER_SIDES = [(0.2, 0.5), (0.5, 0.8), (0.5, 0.2), (0.8, 0.5)]


def canvas_of(text: str, answer: str) -> Canvas:
    lines = re.sub("z(.)", lambda match: _ABBREVIATIONS.get(match[1], match[0]), text).split("\n")
    header = lines[0].split(",")
    if len(lines) < 6 or len(header) < 3 or header[0][:1].isdigit():
        advice = "open it in Penpa+ and make a new link"
        raise Mistake(None, f"this Penpa+ link is damaged or in an obsolete layout; {advice}")
    if header[0] not in ("square", "sudoku", "kakuro"):
        raise Mistake(None, f"only square grids are read, and this one is {quoted(header[0])}")
    columns, rows = whole_of(header[1]), whole_of(header[2])
    if max(rows, columns) > MAX_SIDE:
        raise Mistake(None, f"the drawing is too large: the limit is {MAX_SIDE} cells a side")
    fields = dict(enumerate(header))
    colours = object_of(_json(lines[14])) if lines[14:] and lines[14] and lines[13] != "0" else {}
    return _Reader(rows, columns, colours).canvas(fields, _json(lines[5]), _json(lines[3]), answer)


def _json(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise Mistake(None, "this Penpa+ link is damaged; copy the whole link again") from None


def _has_background(field: str) -> bool:
    """Every link has the settings of an image; most have no address in them."""
    with suppress(Mistake):
        return bool(field and object_of(_json(inflated(field))).get("url"))
    return True


def _prose(field: str, label: str = "") -> str:
    return prose_of(re.sub("%2[C-F]", lambda match: _ESCAPES[match[0]], field.removeprefix(label)))


class _Reader:
    def __init__(self, rows: int, columns: int, colours: dict[str, Any]) -> None:
        # Penpa+ numbers its points over two spare cells on every side.
        self._stride = columns + 4
        self._count = self._stride * (rows + 4)
        self._canvas, self._colours = Canvas(set(), {}), colours

    def canvas(self, header: dict[int, str], steps: Any, data: Any, answer: str) -> Canvas:
        canvas, layer = self._canvas, object_of(data)
        indices = accumulate(int(length_of(step)) for step in list_of(steps))
        canvas.cells = {self._point(index).cell for index in indices}
        canvas.texts = {
            "title": _prose(header.get(15, ""), "Title:"),
            "author": _prose(header.get(16, ""), "Author:"),
            "source": _prose(header.get(17, "")),
            "description": _prose(header.get(18, "")),
        }
        self._numbers(object_of(layer.get("number")))
        self._cages(layer)
        self._shapes(layer)
        self._paths(layer)
        for key, kind in _SEGMENTS.items():
            self._segments(key, object_of(layer.get(key)), kind)
        if answer and header.get(20) != "true":
            self._solution(_json(answer))
        if _has_background(header.get(21, "")):
            canvas.remarks.append(BACKGROUND)
        canvas.remarks += [
            f"the key {quoted(key)}"
            for key, value in layer.items()
            if value and key not in {*_READ, *_SEGMENTS, *_PATHS} and not key.startswith("command")
        ]
        return canvas

    def _point(self, number: Any) -> Point:
        kind, index = divmod(whole_of(text_of(number).removesuffix("E")), self._count)
        if kind < 4:
            offset = _ON_CELL[kind]
        else:
            index, part = divmod(kind % 4 * self._count + index, 4)
            offset = (_INNER_CORNERS if kind < 8 else _INNER_SIDES)[part]
        row, column = divmod(index, self._stride)
        return Point(row - 2, column - 2).moved(offset)

    def _paint(self, layer: str, key: str, usual: str) -> str:
        """A setter may give any one mark a colour of its own."""
        own = object_of(self._colours.get(layer)).get(key)
        return paint_of(own if isinstance(own, str) else usual)

    def _points(self, lists: Any) -> Iterator[tuple[Point, ...]]:
        return (tuple(map(self._point, list_of(each))) for each in list_of(lists) if each)

    def _numbers(self, numbers: dict[str, Any]) -> None:
        for key, entry in numbers.items():
            content, style, size = _padded(entry, 3)
            point = self._point(key)
            if isinstance(content, list):
                digits = " ".join(str(digit) for digit, on in enumerate(content, 1) if on)
                self._canvas.shapes.append(Shape(point, "pencil marks", text=digits))
            elif not (text := text_of(content)):
                continue
            elif point.is_centre and text_of(size) in ("1", "10") and style == 1:
                self._canvas.digits[point.cell] = text
            else:
                self._canvas.shapes.append(Shape(point, "text", text=text))

    def _cages(self, layer: dict[str, Any]) -> None:
        small = {
            self._point(key): text
            for key, entry in object_of(layer.get("numberS")).items()
            if (text := text_of(_padded(entry, 1)[0]))
        }
        by_cell = defaultdict(list)
        for point in sorted(small):
            by_cell[point.cell].append(point)
        for points in self._points(layer.get("killercages")):
            cells = sorted({point.cell for point in points})
            holder = next((cell for cell in cells if by_cell[cell]), None)
            label = small.pop(by_cell[holder].pop(0)) if holder else ""
            self._canvas.cages.append(Cage(tuple(cells), label))
        self._canvas.shapes += [Shape(at, "small text", text=text) for at, text in small.items()]

    def _shapes(self, layer: dict[str, Any]) -> None:
        shapes = self._canvas.shapes
        for key, styles in object_of(layer.get("surface")).items():
            for style in styles if isinstance(styles, list) else [styles]:
                paint = self._paint("surface", key, _SURFACES.get(whole_or_none(style) or 0, GREY))
                shapes.append(Shape(self._point(key), "shading", 1, 1, paint))
        for key, entry in object_of(layer.get("symbol")).items():
            style, name = _padded(entry, 2)
            kind, _, size = text_of(name).partition("_")
            number, at = style if isinstance(style, int) else 0, self._point(key)
            if size in _SYMBOL_SIZES and number in _FILLS:
                side, paint = _SYMBOL_SIZES[size], self._paint("symbol", key, _FILLS[number])
                angle = 45 * (kind == "diamond")
                shapes.append(Shape(at, kind, side, side, paint, outline=BLACK, angle=angle))
            elif kind == "inequality" and number:
                shapes.append(Shape(at, "text", text=">", angle=(90 * number + 90) % 360))
            else:
                shapes.append(Shape(at, f"symbol {quoted(text_of(name))}", text=str(style)))

    def _paths(self, layer: dict[str, Any]) -> None:
        strokes, shapes = self._canvas.strokes, self._canvas.shapes
        for key, kind, fill in ("thermo", "line", GREY), ("arrows", "arrow", WHITE):
            for path in self._points(layer.get(key)):
                strokes.append(Stroke(path, GREY, 0.3 if kind == "line" else 0.06, kind, True))
                shapes.append(Shape(path[0], "circle", 0.8, 0.8, fill, outline=GREY))
        for key, kind in _PATHS.items():
            strokes += [Stroke(path, "", kind=kind) for path in self._points(layer.get(key))]

    def _segments(self, layer: str, segments: dict[str, Any], kind: str) -> None:
        """Single steps, chained into lines by their style."""
        caged = {cell for cage in self._canvas.cages for cell in cage.cells}
        by_style = defaultdict(list)
        for key, style in segments.items():
            start, end = (self._point(number) for number in key.partition(",")[::2])
            if kind != "cage outline" or not {start.cell, end.cell} <= caged:
                number = whole_or_none(style) or 0
                usual = _LINE_COLOURS.get(number, BLACK if number == _DASHED else GREY)
                by_style[number, self._paint(layer, key, usual)].append((start, end))
        for (style, paint), steps in by_style.items():
            for path in _chained(steps):
                stroke = Stroke(path, paint, 0.08, kind, dashed=style == _DASHED)
                self._canvas.strokes.append(stroke)

    def _solution(self, answer: Any) -> None:
        """The answer leaves out the givens."""
        canvas = self._canvas
        entries = (text_of(entry).partition(",") for entry in list_of(_padded(answer, 5)[4]))
        if found := {self._point(number).cell: digit for number, _, digit in entries}:
            digits = {cell: whole_or_none(text) for cell, text in (canvas.digits | found).items()}
            canvas.solution = {cell: digit for cell, digit in digits.items() if digit is not None}


def _padded(data: Any, length: int) -> list[Any]:
    return [*list_of(data), *[None] * length][:length]


def _chained(steps: Iterable[tuple[Point, Point]]) -> Iterator[tuple[Point, ...]]:
    """Steps as paths that run from fork to fork, or round a loop."""
    neighbours: dict[Point, set[Point]] = defaultdict(set)
    for start, end in steps:
        neighbours[start].add(end)
        neighbours[end].add(start)
    passing = {point for point, others in neighbours.items() if len(others) == 2}
    for start in sorted(neighbours, key=lambda point: (point in passing, point)):
        while neighbours[start]:
            path = [start]
            while neighbours[path[-1]] and (len(path) == 1 or path[-1] in passing):
                path.append(min(neighbours[path[-1]]))
                neighbours[path[-2]].discard(path[-1])
                neighbours[path[-1]].discard(path[-2])
            yield tuple(path)
