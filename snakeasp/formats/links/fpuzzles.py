"""The JSON of f-puzzles, with the keys that the usual user scripts add."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from itertools import pairwise
from typing import Any

from snakeasp.formats.links import fpuzzles_keys as keys
from snakeasp.formats.links.fog import LAMP, LIGHT, fog_of
from snakeasp.formats.links.fpuzzles_marks import marks_of, shading_of
from snakeasp.formats.links.loose_json import (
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
from snakeasp.formats.links.sketch import Sketch
from snakeasp.model.errors import Mistake, Problems
from snakeasp.model.geometry import DIRECTIONS, Cell, all_cells, cell_names, default_boxes
from snakeasp.model.messages import plural, quoted
from snakeasp.text.values import CELL_PATTERN

_DRAWINGS = ("line", "circle", "rectangle", "text", "cage")
_FOG = ("foglight", "fogofwar", "triggereffect")
_OTHER_KEYS = {
    *("size", "grid", "title", "author", "ruleset", "solution", "metadata"),
    *("negative", "nonconsecutive", "disjointgroups", *keys.SWITCHES, *keys.DIAGONALS),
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

Item = dict[str, Any]
_Place = frozenset[str]
"""A cell, or a step between two."""


def sketch_of(data: Item, problems: Problems) -> Sketch:
    rows = list_of(data["grid"])
    reader = _Reader(Sketch(whole_of(data.get("size", len(rows)))), data)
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


def _paths(item: Item) -> list[list[Cell]]:
    return [_cells(line) for line in list_of(item.get("lines"))]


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
    names = {key, _letters(keys.SCRIPT_NAMES.get(key, key))}
    return names | {"dutchwhispers", "chinesewhispers"} if key == "whispers" else names


class _Reader:
    def __init__(self, sketch: Sketch, data: Item) -> None:
        self.sketch, self._data = sketch, data
        self._key = self._origin = ""
        self._places: defaultdict[str, set[_Place]] = defaultdict(set)
        self._lights: dict[str, list[Cell]] = {}
        self._entered: dict[Cell, int | None] = {}
        self._negative = [text_of(name) for name in list_of(data.get("negative"))]
        self.by_key: dict[str, Callable[[Item], None]] = {
            **dict.fromkeys(keys.ON_A_CELL, self._on_a_cell),
            **dict.fromkeys(keys.INDEXERS, self._indexers),
            **dict.fromkeys(keys.LINES, self._lines),
            **dict.fromkeys(keys.DOTS, self._dot),
            **dict.fromkeys(keys.OUTSIDE, self._outside),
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
        sketch, size = self.sketch, self.sketch.size
        if [len(list_of(row)) for row in rows] != [size] * size:
            raise Mistake(None, f"the grid is not {size} rows of {size} cells")
        cells = {cell: object_of(rows[cell.row - 1][cell.column - 1]) for cell in all_cells(size)}
        used = [key for content in cells.values() for key in content if content[key]]
        _refuse_unknown("cell key", [key for key in used if key not in _CELL_KEYS])
        allowed: dict[tuple[int, ...], list[Cell]] = defaultdict(list)
        for cell, content in cells.items():
            self._digit(cell, content)
            if parity := text_of(content.get("parity")).lower():  # as early links have it
                _refuse_unknown("parity", [parity] * (parity not in ("odd", "even")))
                sketch.add(f"parity at {cell}", keys.ON_A_CELL[parity], cell=cell)
            if digits := sorted(set(map(whole_of, list_of(content.get("givenPencilMarks"))))):
                allowed[tuple(digits)].append(cell)
            sketch.drawn += shading_of(cell, content)
        for marks, marked in allowed.items():
            sketch.allow("givenPencilMarks", marked, marks)
        self._regions(cells)

    def _digit(self, cell: Cell, content: Item) -> None:
        text, digit = text_of(content.get("value")), whole_or_none(content.get("value"))
        if not text or (digit == 0 and not content.get("given")):
            return
        if not content.get("given"):
            self._entered[cell] = digit
        elif digit and digit <= self.sketch.size:
            self.sketch.givens[cell] = digit
        else:
            raise Mistake(None, f"the given {quoted(text)} at {cell} is no digit of this grid")

    def _regions(self, cells: dict[Cell, Item]) -> None:
        """A cell names its region only if that is not its box. On a prime size, boxes are rows."""
        sketch, boxes = self.sketch, default_boxes(self.sketch.size)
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
        for key, direction in keys.DIAGONALS.items():
            if data.get(key):
                sketch.add_diagonal(key, direction)
        for key, rule in keys.SWITCHES.items():
            if data.get(key):
                sketch.add(key, rule)
        if data.get("disjointgroups"):
            of = "boxes" if sketch.regions == "boxes" else "regions"
            sketch.add("disjointgroups", "disjoint_groups", of=of)

    def read_clue(self, key: str, number: int, data: Any) -> None:
        self._key, self._origin = key, f"{key} {number}"
        try:
            item = object_of(data)
            _refuse_unknown("field", [key for key in item if item[key] and key not in _CLUE_KEYS])
            self._places[key].update(_places_in(item))
            self.by_key[key](item)
        except Mistake as mistake:
            raise Mistake(None, f"{self._origin}: {mistake.message}") from None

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
        for key, rule in keys.SWITCHES.items():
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
        filled = [sketch.givens.get(cell) or entered.get(cell) for cell in all_cells(sketch.size)]
        if stored:
            sketch.set_solution(solution_digits(stored, sketch.size**2))
        elif entered and all(filled):
            sketch.set_solution(filled)

    def _negatives(self) -> None:
        sketch = self.sketch
        dots = [entry for entry in sketch.entries if entry.rule in ("white_dots", "black_dots")]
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
                elif item.get(keys.COSMETIC):
                    self.sketch.cosmetics += marks_of(key, item)
                elif not self._is_copy(item):
                    self.sketch.drawn += marks_of(key, item)
        return metadata_in(labels)

    def _is_copy(self, drawing: Item) -> bool:
        """Whether clues of the kind that a drawing names have all its cells and steps."""
        if source := _letters(text_of(drawing.get("fromConstraint") or drawing.get(keys.COPY))):
            kinds = [key for key in self._places if source in _script_names(key)]
        else:  # early scripts do not say which
            kinds = list(keys.SCRIPT_NAMES) if drawing.get("isNewConstraint") else []
        return any(self._places[key].issuperset(_places_in(drawing)) for key in kinds)

    def _add(self, rule: str, **fields: Any) -> None:
        self.sketch.add(self._origin, rule, **fields)

    def _idle(self) -> None:
        self.sketch.notes.append(f"{self._origin} is empty or too short to say anything")

    def _value(self, item: Item) -> int | None:
        """A clue's number. A value that is no number may mean anything."""
        text, number = text_of(item.get("value")), whole_or_none(item.get("value"))
        if text and number is None:
            self._doubt(item)
        return number

    def _doubt(self, item: Item) -> None:
        place, value = " ".join(_names_in(item)), quoted(text_of(item.get("value")))
        self.sketch.caveats.append(f"the value {value} of {self._origin} at {place}")

    def _on_a_cell(self, item: Item) -> None:
        self._add(keys.ON_A_CELL[self._key], cell=_cell(item.get("cell")))

    def _indexers(self, item: Item) -> None:
        for cell in _cells(item.get("cells")):
            self._add(keys.INDEXERS[self._key], cell=cell)

    def _long_paths(self, item: Item, least: int = 2) -> list[list[Cell]]:
        paths = [path for path in _paths(item) if len(path) >= least]
        if not paths:
            self._idle()
        return paths

    def _lines(self, item: Item) -> None:
        rule = keys.LINES[self._key]
        if text_of(item.get("value")):
            self._doubt(item)
        for path in self._long_paths(item, 3 if rule == "between_lines" else 2):
            if rule == "region_sum_lines" and path[0] == path[-1]:
                self._add(rule, cells=path[:-1], closed=True)
            else:
                self._add(rule, cells=path)
        if rule == "lockout_lines":
            gap = self.sketch.size // 2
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
        rule, field = keys.DOTS[self._key]
        value = whole_of(text_of(item.get("value")) or keys.USUAL_DOTS[self._key])
        stated = None if value == keys.USUAL_DOTS[self._key] else value
        self._add(rule, cells=_cells(item.get("cells")), **{field: stated})

    def _xv(self, item: Item) -> None:
        if not (letter := text_of(item.get("value")).upper()):
            self._idle()
        elif letter in keys.XV:
            self._add(keys.XV[letter], cells=_cells(item.get("cells")))
        else:
            raise Mistake(None, f"{quoted(letter)} is neither X nor V")

    def _outside(self, item: Item) -> None:
        rule, field = keys.OUTSIDE[self._key]
        if (value := self._value(item)) is not None:
            self._add(rule, cell=_cell(item.get("cell")), **{field: value})
        elif not text_of(item.get("value")):
            self._idle()

    def _little_killer(self, item: Item) -> None:
        if (total := self._value(item)) is not None:
            word = text_of(item.get("direction"))
            direction = keys.DIRECTIONS.get(word.upper(), word)
            cell, listed = _cell(item.get("cell")), set(_cells(item.get("cells")))
            self._add("little_killers", cell=cell, direction=direction, sum=total)
            if listed and direction in DIRECTIONS and listed != self._ray(cell, direction):
                self.sketch.caveats.append(
                    f"the cells that {self._origin} at {cell} lists; it is read as the sum of "
                    "its whole diagonal"
                )
        elif not text_of(item.get("value")):
            self._idle()

    def _ray(self, start: Cell, direction: str) -> set[Cell]:
        (down, right), size = DIRECTIONS[direction], self.sketch.size
        steps = range(1, size + 1)
        cells = (Cell(start.row + down * step, start.column + right * step) for step in steps)
        return {cell for cell in cells if cell.inside(size)}

    def _clone(self, item: Item) -> None:
        self._add("clones", groups=[_cells(item.get("cells")), _cells(item.get("cloneCells"))])

    def _extra_region(self, item: Item) -> None:
        if len(cells := _cells(item.get("cells"))) > 1:
            self._add("extra_regions", cells=cells)
        else:
            self._idle()

    def _killer_cage(self, item: Item) -> None:
        if (total := self._value(item)) == 0:
            self._doubt(item)
        self._add("killer_cages", cells=_cells(item.get("cells")), sum=total or None)

    def _quadruple(self, item: Item) -> None:
        if digits := [text_of(digit) for digit in list_of(item.get("values"))]:
            self._add("quadruples", cells=_cells(item.get("cells")), digits=digits)
        else:
            self._idle()
