"""Reading the JSON of f-puzzles, with the keys that the usual user scripts add."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from itertools import pairwise
from typing import Any

from snakeasp.formats.drawings.colours import BLACK, is_blank, paint_of
from snakeasp.formats.drawings.marks import Cage, Mark, Point, Shape, Stroke, centre_of, shape_kind
from snakeasp.formats.drawings.sketch import USUAL_DOTS, Sketch, ray_from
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
    whole_or_none,
)
from snakeasp.formats.links.sudokupad import LAMP, LIGHT, fog_of
from snakeasp.model.board import Board
from snakeasp.model.errors import Mistake, Problems, under
from snakeasp.model.geometry import DIRECTIONS, SIZES, Cell, cell_names
from snakeasp.model.messages import plural, quoted
from snakeasp.text.values import CELL_PATTERN

# The keys, and the rules that they stand for. Reading and writing share these.
SWITCHES = {"antiknight": "anti_knight", "antiking": "anti_king"}
DIAGONALS = {"diagonal+": "up_right", "diagonal-": "down_right"}
SLANTS = {"UL": "up_left", "UR": "up_right", "DL": "down_left", "DR": "down_right"}
XV = {"X": "x_pairs", "V": "v_pairs"}

ON_A_CELL = {
    "odd": "odd_cells",
    "even": "even_cells",
    "minimum": "minimum_cells",
    "maximum": "maximum_cells",
}
INDEXERS = {
    "rowindexer": "row_indexers",
    "columnindexer": "column_indexers",
    "boxindexer": "box_indexers",
}
LINES = {
    "thermometer": "thermos",
    "slowthermometer": "slow_thermos",
    "palindrome": "palindromes",
    "betweenline": "between_lines",
    "doublearrow": "double_arrows",
    "renban": "renbans",
    "nabner": "nabners",
    "zipperline": "zippers",
    "entropicline": "entropic_lines",
    "modularline": "modular_lines",
    "regionsumline": "region_sum_lines",
    "regionsum": "region_sum_lines",
    "lockout": "lockout_lines",
}

# With the field that takes the clue's `value`.
DOTS = {"difference": ("white_dots", "difference"), "ratio": ("black_dots", "ratio")}
OUTSIDE = {
    "sandwichsum": ("sandwiches", "sum"),
    "xsum": ("x_sums", "sum"),
    "skyscraper": ("skyscrapers", "count"),
}

# Fields of the drawings in our own links: one that stands for no rule, and one that shows a key.
COSMETIC, COPY = "isCosmetic", "copyOf"

# f-puzzles and SudokuPad do not draw the keys of user scripts, so each has a drawing beside it,
# which names it under `fromConstraint`.
SCRIPT_NAMES = {
    "renban": "Renban",
    "whispers": "German Whispers",
    "regionsumline": "Region Sum Line",
    "regionsum": "Region Sum Line",
    "entropicline": "Entropic Line",
    "modularline": "Modular Line",
    "nabner": "Nabner",
    "doublearrow": "Double Arrow",
    "zipperline": "Zipper Line",
    "slowthermometer": "Slow Thermometer",
    "lockout": "Lockout",
    "rowindexer": "Row Indexer",
    "columnindexer": "Column Indexer",
    "boxindexer": "Box Indexer",
    "xsum": "X Sum",
    "skyscraper": "Skyscraper",
}


_DRAWINGS = ("line", "circle", "rectangle", "text", "cage")
_FOG = ("foglight", "fogofwar", "triggereffect")
_OTHER_KEYS = {
    *("size", "grid", "title", "author", "ruleset", "solution", "metadata"),
    *("negative", "nonconsecutive", "disjointgroups", *SWITCHES, *DIAGONALS),
    # These have no bearing on the solution.
    *("disabledlogic", "truecandidatesoptions", "highlightConflicts", "successMessage"),
    *_FOG,
}
_CELL_KEYS = {
    *("value", "given", "region", "givenPencilMarks", "c", "cArray", "parity"),
    *("centerPencilMarks", "cornerPencilMarks", "highlight", "highlightArray", "candidates"),
}
_CLUE_KEYS = {
    *("cell", "cells", "lines", "value", "values", "direction", "cloneCells"),
    *("outlineC", "fontC", "baseC", "width", "height"),
}


_Place = frozenset[str]
"""A cell, or a step between two."""


LINE_UNIT, TEXT_UNIT = 0.5, 0.8
"""In cells: a line of `width` 1, and a text of `size` 1."""


def sketch_of(data: Item, problems: Problems) -> Sketch:
    rows = list_of(data["grid"])
    if (size := whole_of(data.get("size", len(rows)))) not in SIZES:
        raise Mistake(None, f"a grid of size {size} cannot be read; sizes are 4 to 16")
    reader = _Reader(Sketch(Board.plain(size)), data)
    known = {*reader.by_key, *_DRAWINGS, *_OTHER_KEYS}
    _refuse_unknown("key", [key for key in data if data[key] and key not in known])
    reader.read_grid(rows)
    reader.read_switches()
    for key in [key for key in data if key in reader.by_key]:
        for number, item in enumerate(list_of(data[key]), 1):
            with problems.caught():
                reader.read_clue(key, number, item)
    reader.read_the_rest()
    return reader.sketch


def _refuse_unknown(noun: str, names: list[str]) -> None:
    if names:
        listed = ", ".join(map(quoted, list(dict.fromkeys(names))[:10]))
        advice = "take it out of the puzzle, convert the rest, and add the rule to that file"
        raise Mistake(None, f"cannot read the f-puzzles {noun} {listed}; {advice}")


def _cell(data: Any) -> Cell:
    if match := CELL_PATTERN.fullmatch(text_of(data)):
        return Cell(int(match[1]), int(match[2]))
    raise Mistake(None, f"{quoted(text_of(data))} is not a cell")


def _cells(data: Any) -> list[Cell]:
    return [_cell(name) for name in list_of(data)]


def _names_in(item: Item) -> Iterator[str]:
    """The cells of a clue or a drawing, as they are spelt; drawings may lie far outside."""
    for names in [item.get("cell")], item.get("cells"), *list_of(item.get("lines")):
        yield from (text_of(name).lower() for name in list_of(names) if name)


def _places_in(item: Item) -> Iterator[_Place]:
    yield from (frozenset([name]) for name in _names_in(item))
    for line in list_of(item.get("lines")):
        yield from map(frozenset, pairwise(text_of(name).lower() for name in list_of(line)))


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def _script_names(key: str) -> set[str]:
    names = {key, _letters(SCRIPT_NAMES.get(key, key))}
    return names | {"dutchwhispers", "chinesewhispers"} if key == "whispers" else names


class _Reader:
    def __init__(self, sketch: Sketch, data: Item) -> None:
        self.sketch, self._data, self._size = sketch, data, sketch.board.size
        self._key = self._origin = ""
        self._places: defaultdict[str, set[_Place]] = defaultdict(set)
        self._lights: dict[str, list[Cell]] = {}
        self._entered: dict[Cell, int | None] = {}
        self._negative = [text_of(name) for name in list_of(data.get("negative"))]
        self.by_key: dict[str, Callable[[Item], None]] = {
            **dict.fromkeys(ON_A_CELL, self._on_a_cell),
            **dict.fromkeys(INDEXERS, self._indexers),
            **dict.fromkeys(LINES, self._lines),
            **dict.fromkeys(DOTS, self._dot),
            **dict.fromkeys(OUTSIDE, self._outside),
            "arrow": self._arrow,
            "clone": self._clone,
            "extraregion": self._extra_region,
            "killercage": self._killer_cage,
            "littlekillersum": self._little_killer,
            "quadruple": self._quadruple,
            "whispers": self._whispers,
            "xv": self._xv,
        }

    def read_grid(self, rows: list[Any]) -> None:
        sketch, size = self.sketch, self._size
        if [len(list_of(row)) for row in rows] != [size] * size:
            raise Mistake(None, f"the grid is not {size} rows of {size} cells")
        cells = {
            cell: object_of(rows[cell.row - 1][cell.column - 1]) for cell in sketch.board.cells
        }
        used = [key for content in cells.values() for key in content if content[key]]
        _refuse_unknown("cell key", [key for key in used if key not in _CELL_KEYS])
        allowed: dict[tuple[int, ...], list[Cell]] = defaultdict(list)
        for cell, content in cells.items():
            self._digit(cell, content)
            if parity := text_of(content.get("parity")).lower():  # as early links have it
                _refuse_unknown("parity", [parity] * (parity not in ("odd", "even")))
                sketch.add(f"parity at {cell}", ON_A_CELL[parity], cell=cell)
            if digits := sorted(set(map(whole_of, list_of(content.get("givenPencilMarks"))))):
                allowed[tuple(digits)].append(cell)
            sketch.drawn += _shading_of(cell, content)
        for marks, marked in allowed.items():
            sketch.allow("givenPencilMarks", marked, marks)
        self._regions(cells)

    def _digit(self, cell: Cell, content: Item) -> None:
        text, digit = text_of(content.get("value")), whole_or_none(content.get("value"))
        if not text or (digit == 0 and not content.get("given")):
            return
        if not content.get("given"):
            self._entered[cell] = digit
        elif digit and digit <= self._size:
            self.sketch.givens[cell] = digit
        else:
            raise Mistake(None, f"the given {quoted(text)} at {cell} is no digit of this grid")

    def _regions(self, cells: dict[Cell, Item]) -> None:
        """A cell names its region only if that is not its box. On a prime size, boxes are rows."""
        sketch, boxes = self.sketch, self.sketch.board.box_layout
        labels: dict[Cell, Hashable] = {}
        for (row, column), content in cells.items():
            box = ord(boxes[row - 1][column - 1]) - ord("A") if boxes else row - 1
            if (label := text_of(content.get("region", box))) not in ("", "-1"):
                labels[Cell(row, column)] = label
        sketch.set_regions("region", labels)
        are_rows = not boxes and not any("region" in content for content in cells.values())
        if sketch.regions == "none":
            sketch.caveats.append("regions, as the link has no full set; they may be to be found")
        elif are_rows and not any(map(self._data.get, ("disjointgroups", "regionsumline"))):
            sketch.regions = "none"

    def read_switches(self) -> None:
        sketch, data = self.sketch, self._data
        unknown = [name for name in self._negative if name not in ("ratio", "xv", "foglight")]
        _refuse_unknown("negative constraint", unknown)
        for key, direction in DIAGONALS.items():
            if data.get(key):
                sketch.add_diagonal(key, direction)
        for key, rule in SWITCHES.items():
            if data.get(key):
                sketch.add(key, rule)
        if data.get("disjointgroups"):
            of = "boxes" if sketch.regions == "boxes" else "regions"
            sketch.add("disjointgroups", "disjoint_groups", of=of)

    def read_clue(self, key: str, number: int, data: Any) -> None:
        self._key, self._origin = key, f"{key} {number}"
        with under(self._origin):
            item = object_of(data)
            _refuse_unknown("field", [key for key in item if item[key] and key not in _CLUE_KEYS])
            self._places[key].update(_places_in(item))
            self.by_key[key](item)

    def read_the_rest(self) -> None:
        sketch, data = self.sketch, self._data
        self._negatives()
        in_cages = self._drawings()
        about = {**in_cages, **object_of(data.get("metadata"))}
        about |= {key: value for key, value in data.items() if value}
        rules = (
            prose_of(each)
            for each in (*map(about.get, ("ruleset", "rules")), in_cages.get("rules"))
        )
        sketch.texts = {key: plain_of(about.get(key)) for key in ("title", "author")}
        sketch.texts["description"] = "\n".join(dict.fromkeys(filter(None, rules)))
        for key, rule in SWITCHES.items():
            if about.get(key) in (True, "true"):
                sketch.switch_on(key, rule)
        if self._lights or any(map(data.get, _FOG)) or "foglight" in self._negative:
            lit = [*_cells(data.get("foglight")), *self._lights.get(LIGHT, ())]
            lamps = [*_cells(data.get("fogofwar")), *self._lights.get(LAMP, ())]
            sketch.fog = fog_of(lit, lamps, data.get("triggereffect"))
        if about.get("norowcol"):
            raise Mistake(None, "cannot read 'norowcol': rows and columns always hold each digit")
        self._solution(about.get("solution"))

    def _solution(self, stored: Any) -> None:
        """Without a stored solution, a grid that the setter has filled in is taken as one."""
        sketch, entered = self.sketch, self._entered
        if entered:
            count = plural(len(entered), "entered digit")
            places = cell_names(list(entered)[:5]) + " ..." * (len(entered) > 5)
            sketch.notes.append(f"left out {count} not marked as given ({places})")
        filled = [sketch.givens.get(cell) or entered.get(cell) for cell in sketch.board.cells]
        if stored:
            sketch.set_solution(solution_digits(stored, self._size**2))
        elif entered and all(filled):
            sketch.set_solution(filled)

    def _negatives(self) -> None:
        sketch = self.sketch
        dots = [entry for entry in sketch.entries if entry.rule in USUAL_DOTS]
        if self._data.get("nonconsecutive"):
            sketch.add("nonconsecutive", "negative_white_dots" if dots else "non_consecutive")
        if "ratio" in self._negative:
            ratios = {dot.fields.get("ratio", 2) for dot in dots if dot.rule == "black_dots"}
            for ratio in sorted(ratios) or [2]:
                sketch.add("negative ratio", "negative_black_dots", ratio=ratio)
        if "xv" in self._negative:
            sketch.add("negative xv", "negative_xv")

    def _drawings(self) -> dict[str, str]:
        """Keep those that are no copy of a clue. Returns the metadata that cages hold."""
        labels = []
        for key in _DRAWINGS:
            for item in map(object_of, list_of(self._data.get(key))):
                label = text_of(item.get("value"))
                if key == "cage" and label.upper() in (LIGHT, LAMP):
                    self._lights.setdefault(label.upper(), []).extend(_cells(item.get("cells")))
                elif key == "cage" and metadata_in([label], " " if item.get("cells") else ""):
                    labels.append(label)
                elif item.get(COSMETIC):
                    self.sketch.cosmetics += _marks_of(key, item)
                elif not self._is_copy(item):
                    self.sketch.drawn += _marks_of(key, item)
        return metadata_in(labels)

    def _is_copy(self, drawing: Item) -> bool:
        """Whether clues of the kind that a drawing names have all its cells and steps."""
        if source := _letters(text_of(drawing.get("fromConstraint") or drawing.get(COPY))):
            kinds = [key for key in self._places if source in _script_names(key)]
        else:  # early scripts do not say which
            kinds = list(SCRIPT_NAMES) if drawing.get("isNewConstraint") else []
        return any(self._places[key].issuperset(_places_in(drawing)) for key in kinds)

    def _add(self, rule: str, **fields: Any) -> None:
        self.sketch.add(self._origin, rule, **fields)

    def _note_empty(self) -> None:
        self.sketch.notes.append(f"{self._origin} is empty or too short to say anything")

    def _value(self, item: Item, *, is_needed: bool = False) -> int | None:
        """A clue's number. A value that is no number may mean anything."""
        text, number = text_of(item.get("value")), whole_or_none(item.get("value"))
        if text and number is None:
            self._doubt_value(item)
        elif is_needed and not text:
            self._note_empty()
        return number

    def _doubt_value(self, item: Item) -> None:
        place, value = " ".join(_names_in(item)), quoted(text_of(item.get("value")))
        self.sketch.caveats.append(f"the value {value} of {self._origin} at {place}")

    def _on_a_cell(self, item: Item) -> None:
        self._add(ON_A_CELL[self._key], cell=_cell(item.get("cell")))

    def _indexers(self, item: Item) -> None:
        for cell in _cells(item.get("cells")):
            self._add(INDEXERS[self._key], cell=cell)

    def _long_paths(self, item: Item, least: int = 2) -> list[list[Cell]]:
        paths = [path for path in map(_cells, list_of(item.get("lines"))) if len(path) >= least]
        if not paths:
            self._note_empty()
        return paths

    def _lines(self, item: Item) -> None:
        rule = LINES[self._key]
        if text_of(item.get("value")):
            self._doubt_value(item)
        for path in self._long_paths(item, 3 if rule == "between_lines" else 2):
            if rule == "region_sum_lines" and path[0] == path[-1]:
                self._add(rule, cells=path[:-1], closed=True)
            else:
                self._add(rule, cells=path)
        if rule == "lockout_lines":
            gap = self._size // 2
            self.sketch.caveats.append(f"lockout ends that may differ by other than {gap} or more")

    def _whispers(self, item: Item) -> None:
        for path in self._long_paths(item):
            self.sketch.add_whisper(self._origin, path, self._value(item))

    def _arrow(self, item: Item) -> None:
        bulb = _cells(item.get("cells"))
        for start, *path in self._long_paths(item):
            cells = [start if start in bulb or not bulb else bulb[-1], *path]
            if len(bulb) > 1:
                self._add("pill_arrows", pill=bulb, cells=cells)
            else:
                self._add("arrows", cells=cells)

    def _dot(self, item: Item) -> None:
        rule, field = DOTS[self._key]
        value = whole_of(text_of(item.get("value")) or USUAL_DOTS[rule][1])
        stated = None if value == USUAL_DOTS[rule][1] else value
        self._add(rule, cells=_cells(item.get("cells")), **{field: stated})

    def _xv(self, item: Item) -> None:
        if not (letter := text_of(item.get("value")).upper()):
            self._note_empty()
        elif letter in XV:
            self._add(XV[letter], cells=_cells(item.get("cells")))
        else:
            raise Mistake(None, f"{quoted(letter)} is neither X nor V")

    def _outside(self, item: Item) -> None:
        rule, field = OUTSIDE[self._key]
        if (value := self._value(item, is_needed=True)) is not None:
            self._add(rule, cell=_cell(item.get("cell")), **{field: value})

    def _little_killer(self, item: Item) -> None:
        if (total := self._value(item, is_needed=True)) is not None:
            word = text_of(item.get("direction"))
            direction = SLANTS.get(word.upper(), word)
            cell, listed = _cell(item.get("cell")), set(_cells(item.get("cells")))
            self._add("little_killers", cell=cell, direction=direction, sum=total)
            is_listed = listed and direction in DIRECTIONS
            if is_listed and listed != set(ray_from(cell, direction, self.sketch.board)):
                self.sketch.caveats.append(
                    f"the cells that {self._origin} at {cell} lists; it is read as the sum of "
                    "its whole diagonal"
                )

    def _clone(self, item: Item) -> None:
        self._add("clones", groups=[_cells(item.get("cells")), _cells(item.get("cloneCells"))])

    def _extra_region(self, item: Item) -> None:
        if len(cells := _cells(item.get("cells"))) > 1:
            self._add("extra_regions", cells=cells)
        else:
            self._note_empty()

    def _killer_cage(self, item: Item) -> None:
        if (total := self._value(item)) == 0:
            self._doubt_value(item)
        self._add("killer_cages", cells=_cells(item.get("cells")), sum=total or None)

    def _quadruple(self, item: Item) -> None:
        if digits := [text_of(digit) for digit in list_of(item.get("values"))]:
            self._add("quadruples", cells=_cells(item.get("cells")), digits=digits)
        else:
            self._note_empty()


def _shading_of(cell: Cell, content: Item) -> list[Shape]:
    paints = (
        paint_of(text_of(each)) for each in [content.get("c"), *list_of(content.get("cArray"))]
    )
    shown = (paint for paint in dict.fromkeys(paints) if not is_blank(paint))
    return [Shape(centre_of(cell), "shading", 1, 1, paint) for paint in shown]


def _marks_of(key: str, item: Item) -> list[Mark]:
    outline, fill, ink = (paint_of(text_of(item.get(x))) for x in ("outlineC", "baseC", "fontC"))
    text, angle = " ".join(text_of(item.get("value")).split()), length_of(item.get("angle"))
    width, height = length_of(item.get("width")), length_of(item.get("height"))
    if key == "line":
        paths = filter(None, map(_points, list_of(item.get("lines"))))
        return [Stroke(path, outline or BLACK, LINE_UNIT * width) for path in paths]
    if not (points := _points(item.get("cells"))):
        return []
    if key == "cage":
        return [Cage(tuple(dict.fromkeys(point.cell for point in points)), text, outline)]
    centre = Point(*(sum(axis) / len(points) for axis in zip(*points, strict=True)))
    if key == "text":
        size = TEXT_UNIT * length_of(item.get("size"))
        return [Shape(centre, key, text=text, ink=ink, angle=angle, font_size=size)] if text else []
    kind = shape_kind(height, width, angle, is_round=key == "circle")
    outline = outline or BLACK * (not fill)
    return [Shape(centre, kind, height, width, fill, text, outline, ink * bool(text), angle)]


def _points(names: Any) -> tuple[Point, ...]:
    """Drawings may lie far outside the grid, and between cells."""
    number = r"(-?[0-9]{1,3}(?:\.[0-9]+)?)"
    points = []
    for name in filter(None, map(text_of, list_of(names))):
        if not (match := re.fullmatch(f"(?i)r{number}c{number}", name)):
            raise Mistake(None, f"{quoted(name)} in a drawing is not a cell")
        points.append(Point(float(match[1]) - 0.5, float(match[2]) - 0.5))
    return tuple(points)
