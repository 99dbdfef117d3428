"""What a Penpa+ link shows."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import accumulate

from snakeasp.formats.drawings.colours import BLACK, GREY, WHITE, paint_of
from snakeasp.formats.drawings.marks import Cage, Mark, Point, Shape, Stroke
from snakeasp.formats.links.canvas import BACKGROUND, Canvas, check_sides
from snakeasp.formats.links.loose_json import Json
from snakeasp.formats.links.packing import inflate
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

_SHADES = "#444444 green #f0f0f0 black blue red yellow grey pink orange purple brown"
_SURFACES = dict(enumerate(_SHADES.split(), 1))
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
    columns, rows = Json(header[1]).whole, Json(header[2]).whole
    check_sides(rows, columns)
    colours = _json(lines[14]) if lines[14:] and lines[14] and lines[13] != "0" else Json()
    reader = _Reader(rows, columns, _json(lines[5]), _json(lines[3]), colours)
    canvas, fields = reader.canvas, defaultdict(str, enumerate(header))
    for key, at in ("title", 15), ("author", 16), ("source", 17), ("description", 18):
        field = fields[at].removeprefix(f"{key.title()}:" if at < 17 else "")
        canvas.texts[key] = Json(re.sub("%2[C-F]", lambda x: _ESCAPES[x[0]], field)).prose
    reader.read_marks()
    if answer and fields[20] != "true":
        reader.read_solution(_json(answer))
    canvas.remarks = [BACKGROUND] * _has_background(fields[21]) + canvas.remarks
    return canvas


def _json(text: str) -> Json:
    try:
        return Json(json.loads(text))
    except (ValueError, RecursionError):
        raise Mistake(None, "this Penpa+ link is damaged; copy the whole link again") from None


def _has_background(field: str) -> bool:
    """Every link has the settings of an image; most have no address in them."""
    with suppress(Mistake):
        return bool(field and _json(inflate(field))["url"])
    return True


class _Reader:
    def __init__(self, rows: int, columns: int, steps: Json, layer: Json, colours: Json) -> None:
        # Penpa+ numbers its points over two spare cells on every side.
        self._stride = columns + 4
        self._count = self._stride * (rows + 4)
        self._layer, self._colours = layer, colours
        indices = accumulate(int(step.length) for step in steps)
        self.canvas = Canvas({self._point(str(index)).cell for index in indices}, {})

    def read_marks(self) -> None:
        canvas = self.canvas
        canvas.marks += [*self._numbers(), *self._cages(), *self._shapes(), *self._paths()]
        for key, kind in _SEGMENTS.items():
            canvas.marks += self._segments(key, kind)
        unread = self._layer.unknown_keys({*_READ, *_SEGMENTS, *_PATHS})
        canvas.remarks += [f"the key {quoted(x)}" for x in unread if not x.startswith("command")]

    def read_solution(self, answer: Json) -> None:
        """The answer leaves out the givens."""
        canvas, entries = self.canvas, (each.text.partition(",") for each in answer.padded(5)[4])
        if found := {self._point(number).cell: digit for number, _, digit in entries}:
            digits = {at: Json(text).whole_or_none for at, text in (canvas.digits | found).items()}
            canvas.solution = {cell: digit for cell, digit in digits.items() if digit is not None}

    def _point(self, number: str) -> Point:
        kind, index = divmod(Json(number.strip().removesuffix("E")).whole, self._count)
        if kind < 4:
            offset = _ON_CELL[kind]
        else:
            index, part = divmod(kind % 4 * self._count + index, 4)
            offset = (_INNER_CORNERS if kind < 8 else _INNER_SIDES)[part]
        row, column = divmod(index, self._stride)
        return Point(row - 2, column - 2).moved(offset)

    def _paint(self, layer: str, key: str, usual: str) -> str:
        """A setter may give any one mark a colour of its own."""
        own = self._colours[layer][key].raw
        return paint_of(own if isinstance(own, str) else usual)

    def _entries(self, key: str) -> Iterator[tuple[str, Json]]:
        return ((place, Json(entry)) for place, entry in self._layer[key].fields.items())

    def _lists(self, key: str) -> Iterator[tuple[Point, ...]]:
        return (tuple(self._point(x.text) for x in each) for each in self._layer[key] if each)

    def _numbers(self) -> Iterator[Mark]:
        """The givens go to the canvas instead."""
        for key, entry in self._entries("number"):
            (content, style, size), point = entry.padded(3), self._point(key)
            if isinstance(content.raw, list):
                digits = " ".join(str(digit) for digit, on in enumerate(content, 1) if on)
                yield Shape(point, "pencil marks", text=digits)
            elif content.text and point.is_centre and size.text in ("1", "10") and style.raw == 1:
                self.canvas.digits[point.cell] = content.text
            elif content.text:
                yield Shape(point, "text", text=content.text)

    def _cages(self) -> Iterator[Mark]:
        """The first small text in a cage is its label."""
        texts = ((key, entry.padded(1)[0].text) for key, entry in self._entries("numberS"))
        small = {self._point(key): text for key, text in texts if text}
        by_cell = defaultdict(list)
        for point in sorted(small):
            by_cell[point.cell].append(point)
        for points in self._lists("killercages"):
            cells = tuple(sorted({point.cell for point in points}))
            holder = next((cell for cell in cells if by_cell[cell]), None)
            yield Cage(cells, small.pop(by_cell[holder].pop(0)) if holder else "")
        yield from (Shape(at, "small text", text=text) for at, text in small.items())

    def _shapes(self) -> Iterator[Mark]:
        for key, styles in self._entries("surface"):
            for style in styles if isinstance(styles.raw, list) else [styles]:
                paint = self._paint("surface", key, _SURFACES.get(style.whole_or_none or 0, GREY))
                yield Shape(self._point(key), "shading", 1, 1, paint)
        for key, entry in self._entries("symbol"):
            style, name = entry.padded(2)
            kind, _, size = name.text.partition("_")
            number, at = style.raw if isinstance(style.raw, int) else 0, self._point(key)
            if size in _SYMBOL_SIZES and number in _FILLS:
                side, paint = _SYMBOL_SIZES[size], self._paint("symbol", key, _FILLS[number])
                angle = 45 * (kind == "diamond")
                yield Shape(at, kind, side, side, paint, outline=BLACK, angle=angle)
            elif kind == "inequality" and number:
                yield Shape(at, "text", text=">", angle=(90 * number + 90) % 360)
            else:
                yield Shape(at, f"symbol {quoted(name.text)}", text=str(style.raw))

    def _paths(self) -> Iterator[Mark]:
        for key, kind, fill in ("thermo", "line", GREY), ("arrows", "arrow", WHITE):
            for path in self._lists(key):
                yield Stroke(path, GREY, 0.3 if kind == "line" else 0.06, kind, True)
                yield Shape(path[0], "circle", 0.8, 0.8, fill, outline=GREY)
        for key, kind in _PATHS.items():
            yield from (Stroke(path, "", kind=kind) for path in self._lists(key))

    def _segments(self, layer: str, kind: str) -> Iterator[Mark]:
        """Single steps, chained into lines by their style."""
        caged = {point.cell for points in self._lists("killercages") for point in points}
        by_style = defaultdict(list)
        for key, style in self._entries(layer):
            start, end = map(self._point, key.partition(",")[::2])
            if kind != "cage outline" or not {start.cell, end.cell} <= caged:
                number = style.whole_or_none or 0
                usual = _LINE_COLOURS.get(number, BLACK if number == _DASHED else GREY)
                by_style[number, self._paint(layer, key, usual)].append((start, end))
        for (number, paint), steps in by_style.items():
            for path in _chained(steps):
                yield Stroke(path, paint, 0.08, kind, dashed=number == _DASHED)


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
