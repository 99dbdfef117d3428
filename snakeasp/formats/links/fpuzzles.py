"""Reading the JSON of f-puzzles, with the keys that the usual user scripts add."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from functools import partial
from itertools import chain, filterfalse, pairwise

from snakeasp.formats.drawings.colours import BLACK, is_blank
from snakeasp.formats.drawings.marks import Cage, Mark, Point, Shape, Stroke, centre_of, shape_kind
from snakeasp.formats.drawings.sketch import USUAL_DOTS, Sketch, ray_from
from snakeasp.formats.links import OUTSIDE_CLUES
from snakeasp.formats.links.loose_json import Json, metadata_in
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

# Each of these keys has a list of clues. With the rule is the name that the key has in its user
# script, if it is from one. f-puzzles and SudokuPad do not draw such keys, so each clue has a
# drawing beside it, which gives that name under `fromConstraint`.
CLUES = {
    "odd": ("odd_cells", ""),
    "even": ("even_cells", ""),
    "minimum": ("minimum_cells", ""),
    "maximum": ("maximum_cells", ""),
    "rowindexer": ("row_indexers", "Row Indexer"),
    "columnindexer": ("column_indexers", "Column Indexer"),
    "boxindexer": ("box_indexers", "Box Indexer"),
    "difference": ("white_dots", ""),
    "ratio": ("black_dots", ""),
    "xv": ("x_pairs", ""),
    "quadruple": ("quadruples", ""),
    "killercage": ("killer_cages", ""),
    "extraregion": ("extra_regions", ""),
    "clone": ("clones", ""),
    "sandwichsum": ("sandwiches", ""),
    "xsum": ("x_sums", "X Sum"),
    "skyscraper": ("skyscrapers", "Skyscraper"),
    "littlekillersum": ("little_killers", ""),
    "arrow": ("arrows", ""),
    "thermometer": ("thermos", ""),
    "slowthermometer": ("slow_thermos", "Slow Thermometer"),
    "palindrome": ("palindromes", ""),
    "betweenline": ("between_lines", ""),
    "doublearrow": ("double_arrows", "Double Arrow"),
    "renban": ("renbans", "Renban"),
    "nabner": ("nabners", "Nabner"),
    "zipperline": ("zippers", "Zipper Line"),
    "entropicline": ("entropic_lines", "Entropic Line"),
    "modularline": ("modular_lines", "Modular Line"),
    "regionsum": ("region_sum_lines", "Region Sum Line"),
    "regionsumline": ("region_sum_lines", "Region Sum Line"),
    "lockout": ("lockout_lines", "Lockout"),
    "whispers": ("whispers", "German Whispers"),
}

# Fields of the drawings in our own links: one that stands for no rule, and one that shows a key.
COSMETIC, COPY = "isCosmetic", "copyOf"

LINE_UNIT, TEXT_UNIT = 0.5, 0.8
"""In cells: a line of `width` 1, and a text of `size` 1."""

_DRAWINGS = ("line", "circle", "rectangle", "text", "cage")
_NEGATIVES = ("ratio", "xv", "foglight")
_FOG = ("foglight", "fogofwar", "triggereffect")
_KEYS = {
    *("size", "grid", "title", "author", "ruleset", "solution", "metadata"),
    *("negative", "nonconsecutive", "disjointgroups", *SWITCHES, *DIAGONALS, *CLUES, *_DRAWINGS),
    # These have no bearing on the solution.
    *("disabledlogic", "truecandidatesoptions", "highlightConflicts", "successMessage", *_FOG),
}
_CELL_KEYS = {
    *("value", "given", "region", "givenPencilMarks", "c", "cArray", "parity"),
    *("centerPencilMarks", "cornerPencilMarks", "highlight", "highlightArray", "candidates"),
}
_CLUE_KEYS = {
    *("cell", "cells", "lines", "value", "values", "direction", "cloneCells"),
    *("outlineC", "fontC", "baseC", "width", "height"),
}

_Places = defaultdict[str, set[frozenset[str]]]
"""The cells and steps that the clues of each key lie on."""


def sketch_of(data: Json, problems: Problems) -> Sketch:
    rows = list(data["grid"])
    if (size := data.get("size", len(rows)).whole) not in SIZES:
        raise Mistake(None, f"a grid of size {size} cannot be read; sizes are 4 to 16")
    sketch = Sketch(Board.plain(size))
    _refuse_unknown("key", data.unknown_keys(_KEYS))
    if [len(list(row)) for row in rows] != [size] * size:
        raise Mistake(None, f"the grid is not {size} rows of {size} cells")
    cells = dict(zip(sketch.board.cells, (cell for row in rows for cell in row), strict=True))
    entered = _read_cells(cells, sketch)
    _read_regions(cells, data, sketch)
    _read_switches(data, sketch)
    covered: _Places = defaultdict(set)
    for key in filter(CLUES.__contains__, data.fields):
        for number, item in enumerate(data[key], 1):
            with problems.caught(), under(origin := f"{key} {number}"):
                _refuse_unknown("field", item.unknown_keys(_CLUE_KEYS))
                covered[key].update(_places_in(item))
                _read_clue(CLUES[key][0], item, origin, sketch)
    _read_negatives(data, sketch)
    about = _read_metadata(data, _read_drawings(data, covered, sketch), sketch)
    _read_solution(about["solution"], entered, sketch)
    return sketch


def _refuse_unknown(noun: str, names: list[str]) -> None:
    if names:
        listed = ", ".join(map(quoted, list(dict.fromkeys(names))[:10]))
        advice = "take it out of the puzzle, convert the rest, and add the rule to that file"
        raise Mistake(None, f"cannot read the f-puzzles {noun} {listed}; {advice}")


def _cell(name: Json) -> Cell:
    if match := CELL_PATTERN.fullmatch(name.text):
        return Cell(int(match[1]), int(match[2]))
    raise Mistake(None, f"{quoted(name.text)} is not a cell")


def _cells(names: Json) -> list[Cell]:
    return list(map(_cell, names))


def _names_in(item: Json) -> Iterator[str]:
    """The cells of a clue or a drawing, as they are spelt; drawings may lie far outside."""
    names = chain([item["cell"]], item["cells"], *item["lines"])
    return (name.text.lower() for name in names if name)


def _places_in(item: Json) -> Iterator[frozenset[str]]:
    """Each cell, and each step between two."""
    yield from (frozenset([name]) for name in _names_in(item))
    for line in item["lines"]:
        yield from map(frozenset, pairwise(name.text.lower() for name in line))


def _read_cells(cells: dict[Cell, Json], sketch: Sketch) -> dict[Cell, int | None]:
    """Returns the digits that are entered, but not marked as given."""
    _refuse_unknown("cell key", [key for x in cells.values() for key in x.unknown_keys(_CELL_KEYS)])
    entered, allowed = {}, defaultdict(list)
    for cell, content in cells.items():
        text, digit = content["value"].text, content["value"].whole_or_none
        if text and content["given"]:
            if not digit or digit > sketch.board.size:
                raise Mistake(None, f"the given {quoted(text)} at {cell} is no digit of this grid")
            sketch.givens[cell] = digit
        elif text and digit != 0:
            entered[cell] = digit
        if parity := content["parity"].text.lower():  # as early links have it
            _refuse_unknown("parity", [parity] * (parity not in ("odd", "even")))
            sketch.add(f"parity at {cell}", f"{parity}_cells", cell=cell)
        if digits := sorted({each.whole for each in content["givenPencilMarks"]}):
            allowed[tuple(digits)].append(cell)
        paints = dict.fromkeys(each.paint for each in [content["c"], *content["cArray"]])
        for paint in filterfalse(is_blank, paints):
            sketch.drawn.append(Shape(centre_of(cell), "shading", 1, 1, paint))
    for marks, marked in allowed.items():
        sketch.allow("givenPencilMarks", marked, marks)
    return entered


def _read_regions(cells: dict[Cell, Json], data: Json, sketch: Sketch) -> None:
    """A cell names its region only if that is not its box. On a prime size, boxes are rows."""
    boxes = sketch.board.box_layout
    labels: dict[Cell, Hashable] = {}
    for (row, column), content in cells.items():
        box = ord(boxes[row - 1][column - 1]) - ord("A") if boxes else row - 1
        if (label := content.get("region", box).text) not in ("", "-1"):
            labels[Cell(row, column)] = label
    sketch.set_regions("region", labels)
    are_rows = not boxes and not any("region" in content.fields for content in cells.values())
    if sketch.regions == "none":
        sketch.caveats.append("regions, as the link has no full set; they may be to be found")
    elif are_rows and not (data["disjointgroups"] or data["regionsumline"]):
        sketch.regions = "none"


def _read_switches(data: Json, sketch: Sketch) -> None:
    for key, direction in DIAGONALS.items():
        if data[key]:
            sketch.add_diagonal(key, direction)
    for key, rule in SWITCHES.items():
        if data[key]:
            sketch.add(key, rule)
    if data["disjointgroups"]:
        of = "boxes" if sketch.regions == "boxes" else "regions"
        sketch.add("disjointgroups", "disjoint_groups", of=of)


def _read_clue(rule: str, item: Json, origin: str, sketch: Sketch) -> None:
    add, value = partial(sketch.add, origin), item["value"]

    def doubt_value() -> None:
        place = " ".join(_names_in(item))
        sketch.caveats.append(f"the value {quoted(value.text)} of {origin} at {place}")

    def number() -> int | None:
        """A value that is no number may mean anything."""
        if value.text and value.whole_or_none is None:
            doubt_value()
        return value.whole_or_none

    def note_empty() -> None:
        sketch.notes.append(f"{origin} is empty or too short to say anything")

    def paths(least: int = 2) -> list[list[Cell]]:
        if not (found := [path for path in map(_cells, item["lines"]) if len(path) >= least]):
            note_empty()
        return found

    match rule:
        case "odd_cells" | "even_cells" | "minimum_cells" | "maximum_cells":
            add(rule, cell=_cell(item["cell"]))
        case "row_indexers" | "column_indexers" | "box_indexers":
            for cell in _cells(item["cells"]):
                add(rule, cell=cell)
        case "white_dots" | "black_dots":
            field, usual = USUAL_DOTS[rule]
            stated = {field: value.whole} if value.text and value.whole != usual else {}
            add(rule, cells=_cells(item["cells"]), **stated)
        case _ if rule in ("x_pairs", "little_killers", *OUTSIDE_CLUES) and not value.text:
            note_empty()
        case "x_pairs":
            if (letter := value.text.upper()) not in XV:
                raise Mistake(None, f"{quoted(letter)} is neither X nor V")
            add(XV[letter], cells=_cells(item["cells"]))
        case "sandwiches" | "x_sums" | "skyscrapers":
            if number() is not None:
                add(rule, cell=_cell(item["cell"]), **{OUTSIDE_CLUES[rule]: value.whole})
        case "little_killers":
            if number() is not None:
                way = SLANTS.get(item["direction"].text.upper(), item["direction"].text)
                cell, listed = _cell(item["cell"]), set(_cells(item["cells"]))
                add(rule, cell=cell, direction=way, sum=value.whole)
                if listed and way in DIRECTIONS and listed != {*ray_from(cell, way, sketch.board)}:
                    reading = "it is read as the sum of its whole diagonal"
                    sketch.caveats.append(f"the cells that {origin} at {cell} lists; {reading}")
        case "quadruples" if item["values"]:
            add(rule, cells=_cells(item["cells"]), digits=[each.text for each in item["values"]])
        case "extra_regions" if len(cells := _cells(item["cells"])) > 1:
            add(rule, cells=cells)
        case "quadruples" | "extra_regions":
            note_empty()
        case "killer_cages":
            if (total := number()) == 0:
                doubt_value()
            add(rule, cells=_cells(item["cells"]), sum=total or None)
        case "clones":
            add(rule, groups=[_cells(item["cells"]), _cells(item["cloneCells"])])
        case "arrows":
            bulb = _cells(item["cells"])
            for start, *path in paths():
                cells = [start if start in bulb or not bulb else bulb[-1], *path]
                if len(bulb) > 1:
                    add("pill_arrows", pill=bulb, cells=cells)
                else:
                    add(rule, cells=cells)
        case "whispers":
            for path in paths():
                sketch.add_whisper(origin, path, number())
        case _:  # a line without a number
            if value.text:
                doubt_value()
            for path in paths(3 if rule == "between_lines" else 2):
                if rule == "region_sum_lines" and path[0] == path[-1]:
                    add(rule, cells=path[:-1], closed=True)
                else:
                    add(rule, cells=path)
            if rule == "lockout_lines":
                gap = sketch.board.size // 2
                sketch.caveats.append(f"lockout ends that may differ by other than {gap} or more")


def _read_negatives(data: Json, sketch: Sketch) -> None:
    names = [name.text for name in data["negative"]]
    _refuse_unknown("negative constraint", [name for name in names if name not in _NEGATIVES])
    dots = [entry for entry in sketch.entries if entry.rule in USUAL_DOTS]
    if data["nonconsecutive"]:
        sketch.add("nonconsecutive", "negative_white_dots" if dots else "non_consecutive")
    if "ratio" in names:
        ratios = {dot.fields.get("ratio", 2) for dot in dots if dot.rule == "black_dots"}
        for ratio in sorted(ratios) or [2]:
            sketch.add("negative ratio", "negative_black_dots", ratio=ratio)
    if "xv" in names:
        sketch.add("negative xv", "negative_xv")


def _read_drawings(data: Json, covered: _Places, sketch: Sketch) -> dict[str, str]:
    """Keep the fog, and the drawings that are no copy of a clue. Returns the cages' metadata."""
    labels, lights = [], defaultdict[str, list[Cell]](list)
    for key in _DRAWINGS:
        for item in data[key]:
            label = item["value"].text
            if key == "cage" and label.upper() in (LIGHT, LAMP):
                lights[label.upper()] += _cells(item["cells"])
            elif key == "cage" and metadata_in([label], " " if item["cells"] else ""):
                labels.append(label)
            elif item[COSMETIC]:
                sketch.cosmetics += _marks_of(key, item)
            elif not any(covered[x].issuperset(_places_in(item)) for x in _keys_drawn_by(item)):
                sketch.drawn += _marks_of(key, item)
    if lights or any(data[key] for key in _FOG) or "foglight" in (x.text for x in data["negative"]):
        lit, lamps = _cells(data["foglight"]), _cells(data["fogofwar"])
        sketch.fog = fog_of(lit + lights[LIGHT], lamps + lights[LAMP], data["triggereffect"])
    return metadata_in(labels)


def _keys_drawn_by(drawing: Json) -> list[str]:
    """The keys of which a drawing says that it shows a clue."""

    def letters(name: str) -> str:
        return re.sub(r"[\W_]", "", name.lower())

    source = letters((drawing["fromConstraint"] or drawing[COPY]).text)
    if not source:  # early scripts do not say which
        return [key for key, (_, name) in CLUES.items() if name and drawing["isNewConstraint"]]
    source = "whispers" if source in ("dutchwhispers", "chinesewhispers") else source
    return [key for key, (_, name) in CLUES.items() if source in (key, letters(name))]


def _read_metadata(data: Json, in_cages: dict[str, str], sketch: Sketch) -> Json:
    """It may stand in cages, under `metadata` or at the top. Returns all of it."""
    at_top = {key: value for key, value in data.fields.items() if value}
    about = Json(in_cages | data["metadata"].fields | at_top)
    rules = (each.prose for each in (about["ruleset"], about["rules"], Json(in_cages)["rules"]))
    sketch.texts = {key: about[key].plain for key in ("title", "author")}
    sketch.texts["description"] = "\n".join(dict.fromkeys(filter(None, rules)))
    for key, rule in SWITCHES.items():
        if about[key].raw in (True, "true"):
            sketch.switch_on(key, rule)
    if about["norowcol"]:
        raise Mistake(None, "cannot read 'norowcol': rows and columns always hold each digit")
    return about


def _read_solution(stored: Json, entered: dict[Cell, int | None], sketch: Sketch) -> None:
    """Without a stored solution, a grid that the setter has filled in is taken as one."""
    if entered:
        count = plural(len(entered), "entered digit")
        places = cell_names(list(entered)[:5]) + " ..." * (len(entered) > 5)
        sketch.notes.append(f"left out {count} not marked as given ({places})")
    filled = [sketch.givens.get(cell) or entered.get(cell) for cell in sketch.board.cells]
    if stored:
        sketch.set_solution(stored.solution(len(filled)))
    elif entered and all(filled):
        sketch.set_solution(filled)


def _marks_of(key: str, item: Json) -> list[Mark]:
    outline, fill, ink = item["outlineC"].paint, item["baseC"].paint, item["fontC"].paint
    text, angle = " ".join(item["value"].text.split()), item["angle"].length
    width, height = item["width"].length, item["height"].length
    if key == "line":
        paths = filter(None, map(_points, item["lines"]))
        return [Stroke(path, outline or BLACK, LINE_UNIT * width) for path in paths]
    if not (points := _points(item["cells"])):
        return []
    if key == "cage":
        return [Cage(tuple(dict.fromkeys(point.cell for point in points)), text, outline)]
    centre = Point(*(sum(axis) / len(points) for axis in zip(*points, strict=True)))
    if key == "text":
        size = TEXT_UNIT * item["size"].length
        return [Shape(centre, key, text=text, ink=ink, angle=angle, font_size=size)] if text else []
    kind = shape_kind(height, width, angle, is_round=key == "circle")
    outline = outline or BLACK * (not fill)
    return [Shape(centre, kind, height, width, fill, text, outline, ink * bool(text), angle)]


def _points(names: Json) -> tuple[Point, ...]:
    """Drawings may lie far outside the grid, and between cells."""
    number = r"(-?[0-9]{1,3}(?:\.[0-9]+)?)"
    points = []
    for name in filter(None, (each.text for each in names)):
        if not (match := re.fullmatch(f"(?i)r{number}c{number}", name)):
            raise Mistake(None, f"{quoted(name)} in a drawing is not a cell")
        points.append(Point(float(match[1]) - 0.5, float(match[2]) - 0.5))
    return tuple(points)
