"""Reading the JSON of Sudoku Maker, in its links and in the files that it saves."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product
from math import cos, dist, radians, sin
from typing import Any

from snakeasp.formats.drawings.marks import Cage, Mark, Point, Shape, Stroke, shape_kind
from snakeasp.formats.drawings.sketch import USUAL_DOTS, Sketch, board_of, groups_of
from snakeasp.formats.links import OUTSIDE_CLUES
from snakeasp.formats.links.loose_json import Json
from snakeasp.model.board import Board
from snakeasp.model.errors import Mistake, Problems, under
from snakeasp.model.geometry import DIRECTION_NAMES, SIZES, Cell, components
from snakeasp.model.messages import plural, quoted
from snakeasp.model.publishing import Fog, Trigger

# The types of block that hold clues, and their rules. Reading and writing share these.
RULES = {
    12: "anti_king",
    13: "anti_knight",
    14: "disjoint_groups",
    15: "non_consecutive",
    16: "global_entropy",  # or modularity
    100: "even_cells",
    101: "odd_cells",
    102: "maximum_cells",
    103: "minimum_cells",
    200: "white_dots",
    201: "black_dots",
    202: "x_pairs",  # or V
    300: "thermos",  # or slow ones
    301: "killer_cages",
    302: "clones",
    303: "quadruples",
    304: "look_and_say_cages",
    305: "extra_regions",
    306: "counting_circles",
    400: "renbans",
    401: "whispers",
    402: "palindromes",
    403: "between_lines",
    404: "region_sum_lines",
    405: "sequence_lines",
    406: "entropic_lines",  # or other classes of digits
    407: "lockout_lines",
    408: "arrows",  # or pill arrows
    409: "double_arrows",
    500: "little_killers",
    501: "sandwiches",
    502: "x_sums",
    503: "skyscrapers",
    504: "numbered_rooms",
    600: "row_indexers",
    601: "column_indexers",
}
DIAGONALS = {10: "down_right", 11: "up_right"}
GIVENS, REGIONS, CUSTOM, FOG, FOG_TRIGGERS = 0, 1, 1000, 4000, 4001
LINES_DRAWN, CAGES_DRAWN, SYMBOLS, ROWS_AND_COLUMNS = 2000, 2001, 2002, 2003

SUMS = {10: "x_pairs", 5: "v_pairs"}
OVERRIDES = {"white_dots": "overrideNegativeRatios", "black_dots": "overrideNegativeDifferences"}
"""The keys by which dots exempt their edge from the negative rule of the other colour."""

COSMETIC = "Decoration"
"""The name with which our own links mark what stands for no rule."""

_ADVICE = "switch it off in Sudoku Maker, convert the rest, and add the rule to that file"
_MOST_DIGITS = 25
_DRAWN = (LINES_DRAWN, CAGES_DRAWN, SYMBOLS)
_NO_CLUES = (GIVENS, REGIONS, ROWS_AND_COLUMNS, FOG, FOG_TRIGGERS, CUSTOM)

_REACHES = {0: 0, 1: 1, 2: 2, 3: 5}
"""The patterns of fog that are one distance away, squared: self, beside, diagonal, knight."""
_ROW, _COLUMN = 4, 5


class Places:
    """Cells, edges, corners and outside cells are each numbered in reading order, from 0."""

    def __init__(self, width: int) -> None:
        self._width = width

    def cells(self, numbers: Json) -> list[Cell]:
        places = (divmod(number.whole, self._width) for number in numbers)
        return [Cell(row + 1, column + 1) for row, column in places]

    def edge(self, number: Json) -> list[Cell]:
        row, place = divmod(number.whole, 2 * self._width)
        if place < self._width:
            return [Cell(row + 1, place), Cell(row + 1, place + 1)]
        return [Cell(row + down, place - self._width + 1) for down in (1, 2)]

    def corner(self, number: Json) -> list[Cell]:
        row, column = divmod(number.whole, self._width + 1)
        return [Cell(row + down, column + right) for down in (0, 1) for right in (0, 1)]

    def outside(self, number: Json) -> Cell:
        return Cell(*divmod(number.whole, self._width + 2))

    def of_cells(self, cells: Iterable[Cell]) -> list[int]:
        return [(row - 1) * self._width + column - 1 for row, column in cells]

    def of_edge(self, cells: Iterable[Cell]) -> int:
        first, second = sorted(cells)
        place = first.column if first.row == second.row else self._width + first.column - 1
        return (first.row - 1) * 2 * self._width + place

    def of_corner(self, cells: Iterable[Cell]) -> int:
        row, column = min(cells)
        return row * (self._width + 1) + column

    def of_outside(self, cell: Cell) -> int:
        return cell.row * (self._width + 2) + cell.column


def thirds(digits: Sequence[int]) -> set[int]:
    """The low, middle and high digits. In such a mask, bit d stands for the digit d."""
    part = round(len(digits) / 3)
    return set(map(_mask, (digits[:part], digits[part:-part], digits[-part:])))


def remainders(digits: Sequence[int], modulus: int) -> set[int]:
    return {_mask(digit for digit in digits if digit % modulus == rest) for rest in range(modulus)}


def _mask(digits: Iterable[int]) -> int:
    return sum(1 << digit for digit in digits)


def sketch_of(data: Json, problems: Problems) -> Sketch:
    if data["formatVersion"] and (version := data["formatVersion"].text).split(".")[0] != "1":
        known = "only those from 1.0 to 1.6"
        raise Mistake(None, f"cannot read Sudoku Maker's format {quoted(version)}, {known}")
    blocks = [block for block in data["constraints"] if not block["disabled"]]
    for block in _of_type(blocks, CUSTOM):
        name = (block["definition"]["name"] or block["name"]).text
        what = f"the custom constraint {quoted(name or 'without a name')}"
        problems.add(None, f"cannot read {what}, which is JavaScript; {_ADVICE}")
    reader = _Reader(Sketch(_board(data, blocks)), blocks)
    reader.read_grid(data)
    for block in blocks:
        with problems.caught():
            reader.read(block)
    return reader.sketch


def _of_type(blocks: list[Json], *wanted: int) -> list[Json]:
    return [block for block in blocks if block["type"].raw in wanted]


def _board(data: Json, blocks: list[Json]) -> Board:
    if data["type"].raw != "custom":
        rows = columns = high = data.get("size", 9).whole
        low = 1
    else:
        rows, columns = data.get("height", 9).whole, data.get("width", 9).whole
        low, high = data.get("minDigit", 1).whole, data.get("maxDigit", 9).whole
        if all(each["areas"] for each in _of_type(blocks, ROWS_AND_COLUMNS)):
            raise Mistake(None, "cannot read a custom grid in which digits may repeat in a row")
    if max(rows, columns) not in SIZES or not min(rows, columns):
        raise Mistake(None, f"a grid of {rows}x{columns} cannot be read; sizes are 4 to 16")
    if not max(rows, columns) <= high - low + 1 <= _MOST_DIGITS:
        raise Mistake(None, f"the digits {low} to {high} do not suit a grid of {rows}x{columns}")
    return board_of(rows, columns, range(low, high + 1))


def _fits(rule: str, value: int, one: int, other: int) -> bool:
    """Whether two digits are as a dot, X or V of this value asks."""
    if rule == "black_dots":
        return one == value * other or other == value * one
    return value == (one + other if rule == "x_pairs" else abs(one - other))


def _walk(paths: list[list[Cell]]) -> list[Cell]:
    """One path over all the steps of lines that are joined. It goes back to reach a branch."""
    if len(paths) == 1:
        return paths[0]
    left = list(dict.fromkeys(frozenset(step) for path in paths for step in pairwise(path)))
    left = [step for step in left if len(step) == 2]
    ends = (cell for path in paths for cell in path if sum(cell in step for step in left) == 1)
    trail = [next(ends, paths[0][0])]
    walk = trail.copy()
    while left:
        if step := next((each for each in left if trail[-1] in each), None):
            left.remove(step)
            trail += step - {trail[-1]}
        else:
            trail.pop()
        walk.append(trail[-1])
    return walk


class _Reader:
    def __init__(self, sketch: Sketch, blocks: list[Json]) -> None:
        self.sketch, self._blocks, self._origin = sketch, blocks, ""
        self._digits, self._places = sketch.board.digits, Places(sketch.board.columns)
        self._region_of: dict[Cell, int] = {}

    def read_grid(self, data: Json) -> None:
        """The solution is the grid, if the setter has filled all of it."""
        sketch, cells, contents = self.sketch, self.sketch.board.cells, list(data["cells"])
        sketch.texts = {"title": data["name"].plain, "author": data["author"].plain}
        sketch.texts["description"] = data["comment"].prose
        if len(contents) != len(cells):
            raise Mistake(None, f"the grid has {plural(len(contents), 'cell')}, not {len(cells)}")
        digits = [content["value"].whole_or_none for content in contents]
        for cell, content, digit in zip(cells, contents, digits, strict=True):
            if content["given"] and digit is not None and (digit or 0 in self._digits):
                sketch.givens[cell] = digit
        stated = data["export"]["sudokuPad"]["solution"]
        entered = sum(digit in self._digits for digit in digits)
        if stated["type"].raw == "string":
            sketch.set_solution(stated["value"].solution(len(cells)))
        elif entered == len(cells) > len(sketch.givens):
            sketch.set_solution(digits)
        elif loose := entered - len(sketch.givens):
            sketch.notes.append(f"left out {plural(loose, 'entered digit')} not marked as given")
        self._regions()
        sketch.fog = _fog_in(self._blocks, sketch.board)

    def _regions(self) -> None:
        """Boxes are not implied. Any further set of regions only forbids repeats."""
        sketch = self.sketch
        sketch.regions = "none"
        for index, block in enumerate(_of_type(self._blocks, REGIONS)):
            numbers = zip(sketch.board.cells, block["regions"], strict=False)
            labels = {cell: each.whole for cell, each in numbers if each.raw not in (-1, None)}
            if not index:
                self._region_of = labels
                sketch.set_regions("region", labels)
            for cells in groups_of(labels) if index else ():
                sketch.add("region", "extra_regions", cells=cells)

    def read(self, block: Json) -> None:
        kind, name, sketch = block["type"].whole, block["name"].text, self.sketch
        self._origin = f"the constraint {quoted(name) + ' ' if name else ''}of type {kind}"
        if kind not in (*RULES, *DIAGONALS, *_DRAWN, *_NO_CLUES):
            raise Mistake(None, f"cannot read {self._origin}; {_ADVICE}")
        if block["solverIgnored"]:
            though = "though Sudoku Maker's own solver leaves it out"
            sketch.notes.append(f"{self._origin} is read as a rule, {though}")
        with under(self._origin):
            if kind in RULES:
                self._read_clues(RULES[kind], block)
            elif kind in DIAGONALS:
                sketch.add_diagonal(self._origin, DIAGONALS[kind])
            elif kind in _DRAWN:
                marks = sketch.cosmetics if block["name"].raw == COSMETIC else sketch.drawn
                marks += _marks_of(block, self._places)

    def _read_clues(self, rule: str, block: Json) -> None:
        sketch, places, add = self.sketch, self._places, self._add
        match rule:
            case "anti_king" | "anti_knight":
                self._switch_on(rule)
            case "disjoint_groups" if sketch.regions == "boxes":
                self._switch_on(rule)
            case "disjoint_groups":
                for group in zip(*groups_of(self._region_of), strict=False):
                    add("extra_regions", cells=group)
            case "non_consecutive":
                self._switch_on("negative_white_dots" if any(self._dotted(*USUAL_DOTS)) else rule)
                self._bar_on_dots(block, "white_dots", {1})
            case "global_entropy" if self._classes(block) == thirds(self._digits):
                self._switch_on(rule)
            case "global_entropy":
                if self._classes(block) != remainders(self._digits, 3):
                    raise Mistake(None, f"its groups are neither thirds nor remainders; {_ADVICE}")
                self._switch_on("global_modularity")
            case "maximum_cells" | "minimum_cells" if self._touch_across_blocks(rule):
                for step in self._steps_out_of(block):
                    add("inequalities", cells=step if rule == "maximum_cells" else step[::-1])
            case _ if rule.endswith(("_cells", "_indexers")):
                for cell in places.cells(block["cells"]):
                    self._switch_on(rule, cell=cell)
            case "white_dots" | "black_dots":
                self._dots(rule, block)
            case "x_pairs":
                self._xv(block)
            case "killer_cages":
                for cage in block["cages"]:
                    if cells := places.cells(cage["cells"]):
                        add(rule, cells=cells, sum=(cage["value"] or Json(0)).whole or None)
            case "look_and_say_cages":
                for cage in block["cages"]:
                    if figures := cage["value"].text:
                        add(rule, cells=places.cells(cage["cells"]), says=list(figures))
            case "clones":  # a group is some cells with one digit, not a shape
                for cells in self._paths(block["groups"]):
                    add(rule, groups=[[cell] for cell in cells])
            case "quadruples":
                for clue in block["clues"]:
                    if digits := [digit.whole for digit in clue["digits"]]:
                        add(rule, cells=places.corner(clue["corner"]), digits=digits)
            case "extra_regions" | "counting_circles":
                if "cells" not in block.fields:
                    raise Mistake(None, f"it has no cells; {_ADVICE}")
                if len(cells := places.cells(block["cells"])) > (rule == "extra_regions"):
                    add(rule, cells=cells)
            case "thermos":
                for path in self._paths(block["thermometers"]):
                    add("slow_thermos" if block["slow"] else rule, cells=path)
            case "arrows":
                for clue in block["bulbsWithArrows"]:
                    bulb = sorted(places.cells(clue["bulbCells"]))
                    for path in self._paths(clue["arrows"]):
                        if len(bulb) > 1:
                            add("pill_arrows", pill=bulb, cells=path)
                        else:
                            add(rule, cells=path)
            case _ if rule in ("little_killers", *OUTSIDE_CLUES):
                for clue in block["clues"]:
                    if clue["value"].raw is not None:
                        self._outside(rule, places.outside(clue["outerCell"]), clue)
            case _:
                self._read_lines(rule, block)

    def _read_lines(self, rule: str, block: Json) -> None:
        needs_middle = rule in ("between_lines", "sequence_lines", "double_arrows")
        paths = self._paths(block["lines"], 3 if needs_middle else 2)
        if rule in ("renbans", "region_sum_lines"):  # lines that share a cell are one
            steps = [step for path in paths for step in pairwise(path)]
            for cells in components((cell for path in paths for cell in path), steps):
                joined = [path for path in paths if path[0] in cells]
                if rule == "renbans":
                    self._add(rule, cells=_walk(joined))
                else:
                    self._region_sum(joined, bool(block["singleRegionTotals"]))
            return
        for path in paths:
            if rule == "whispers":
                self.sketch.add_whisper(self._origin, path, block["minDifference"].whole)
            elif rule == "entropic_lines":
                self._class_line(path, self._classes(block))
            elif rule == "lockout_lines" and not self.sketch.board.is_plain:
                self._add(rule, cells=path, difference=len(self._digits) // 2)
            else:
                self._add(rule, cells=path)

    def _add(self, rule: str, **fields: Any) -> None:
        self.sketch.add(self._origin, rule, **fields)

    def _switch_on(self, rule: str, **fields: Any) -> None:
        self.sketch.switch_on(self._origin, rule, **fields)

    def _paths(self, lines: Json, least: int = 2) -> list[list[Cell]]:
        """A shorter line says nothing."""
        return [path for path in map(self._places.cells, lines) if len(path) >= least]

    def _blocks_of(self, *rules: str) -> list[Json]:
        return _of_type(self._blocks, *(kind for kind in RULES if RULES[kind] in rules))

    def _dots_in(self, block: Json, rule: str) -> Iterator[tuple[list[Cell], int]]:
        """The cells and the value of each dot, X or V."""
        usual = USUAL_DOTS[rule][1] if rule in USUAL_DOTS else None
        for clue in block["clues"]:
            yield self._places.edge(clue["edge"]), clue.get("value", usual).whole

    def _dotted(self, *rules: str) -> Iterator[tuple[Json, str, list[Cell], int]]:
        """Those of the whole puzzle, each with its block and its rule."""
        for block in self._blocks_of(*rules):
            rule = RULES[block["type"].raw]
            yield from ((block, rule, *dot) for dot in self._dots_in(block, rule))

    def _bar_on_dots(self, block: Json, rule: str, barred: set[int]) -> None:
        """Our negative rules spare every edge with a dot. There, another block's dot may not."""
        if not barred:
            return
        dots = list(self._dotted(*(USUAL_DOTS if rule in USUAL_DOTS else [rule])))
        spared = [
            cells
            for owner, its_rule, cells, value in dots
            if owner is block
            or (its_rule != rule and owner.get(OVERRIDES[its_rule], True))
            or (its_rule == rule == "white_dots" and value == 1 and 1 in barred)
        ]
        pairs = list(product(self._digits, self._digits))
        allowed = [pair for pair in pairs if not any(_fits(rule, n, *pair) for n in barred)]
        for _, its_rule, cells, value in dots:
            fitting = {pair for pair in pairs if _fits(its_rule, value, *pair)}
            if cells not in spared and not fitting.issubset(allowed):
                self.sketch.add_pairs(self._origin, cells, allowed, of_all=False)

    def _dots(self, rule: str, block: Json) -> None:
        field, usual = USUAL_DOTS[rule]
        for cells, value in self._dots_in(block, rule):
            self._add(rule, cells=cells, **({field: value} if value != usual else {}))
        barred = {value.whole for value in block["negative"]}
        for value in sorted(barred):
            self._switch_on(f"negative_{rule}", **({field: value} if value != usual else {}))
        self._bar_on_dots(block, rule, barred)

    def _xv(self, block: Json) -> None:
        for cells, total in self._dots_in(block, "x_pairs"):
            self._add(SUMS.get(total, "sums"), cells=cells, sum=total not in SUMS and total)
        barred = {total.whole for each in self._blocks_of("x_pairs") for total in each["negative"]}
        if barred - SUMS.keys():
            raise Mistake(None, "only the sums 5 and 10 can be barred")
        if barred:
            only = {"only": "x" if 10 in barred else "v"} if len(barred) == 1 else {}
            self._switch_on("negative_xv", **only)
        self._bar_on_dots(block, "x_pairs", {total.whole for total in block["negative"]})

    def _classes(self, block: Json) -> set[int]:
        return {mask.whole & _mask(self._digits) for mask in block["groups"]}

    def _class_line(self, path: list[Cell], classes: set[int]) -> None:
        if classes == thirds(self._digits):
            self._add("entropic_lines", cells=path)
        elif classes == remainders(self._digits, 2):
            self._add("parity_lines", cells=path)
        elif classes == remainders(self._digits, len(classes)):
            self._add("modular_lines", cells=path, modulus=len(classes))
        else:
            self._in_other_classes(path, classes)

    def _in_other_classes(self, path: list[Cell], classes: set[int]) -> None:
        """Any run of as many cells as there are classes has one of each."""
        class_of = {n: [each for each in classes if each >> n & 1] for n in self._digits}
        if any(len(found) > 1 for found in class_of.values()):
            raise Mistake(None, f"cannot read groups that share a digit; {_ADVICE}")
        held = [digit for digit in self._digits if class_of[digit]]
        pairs = [pair for pair in product(held, held) if class_of[pair[0]] != class_of[pair[1]]]
        for start in range(max(len(path) - len(classes), 0) + 1):
            run = path[start : start + len(classes)]
            self.sketch.add_pairs(self._origin, run, pairs, of_all=True)

    def _touch_across_blocks(self, rule: str) -> bool:
        """Maxima or minima spare only the neighbours of their own block, whereas all of ours do."""
        blocks = self._blocks_of(rule)
        marked = {cell for block in blocks for cell in self._places.cells(block["cells"])}
        return any(to in marked for block in blocks for _, to in self._steps_out_of(block))

    def _steps_out_of(self, block: Json) -> list[tuple[Cell, Cell]]:
        own, edges = self._places.cells(block["cells"]), self.sketch.board.edges
        steps = [*edges, *(edge[::-1] for edge in edges)]
        return [(at, to) for at, to in steps if at in own and to not in own]

    def _region_sum(self, paths: list[list[Cell]], is_pooled: bool) -> None:
        region, path = self._region_of.get, _walk(paths)
        cells = list(dict.fromkeys(path))
        is_loop = len(cells) > 2 and path == [*cells, cells[0]]
        if (is_loop or path == cells) and self.sketch.regions != "none" and not is_pooled:
            self._add("region_sum_lines", cells=cells, closed=is_loop)
            return
        steps = (step for each in paths for step in pairwise(each))
        pieces = components(cells, (x for x in steps if region(x[0]) == region(x[1])))
        groups = groups_of({cell: region(cell) for cell in cells}) if is_pooled else pieces
        if len(groups) > 1:
            self._add("equal_sums", groups=groups)

    def _outside(self, rule: str, cell: Cell, clue: Json) -> None:
        if rule == "little_killers":  # it has only the slope of its diagonal, which points inwards
            right = 1 if clue["diagonal"].raw == -1 else -1
            is_downward = self.sketch.board.has(Cell(cell.row + 1, cell.column + right))
            direction = DIRECTION_NAMES[(1, right) if is_downward else (-1, -right)]
            self._add(rule, cell=cell, direction=direction, sum=clue["value"].whole)
        elif rule == "skyscrapers" and 0 in self._digits:
            raise Mistake(None, f"cannot read skyscrapers where 0 is a digit; {_ADVICE}")
        else:
            self._add(rule, cell=cell, **{OUTSIDE_CLUES[rule]: clue["value"].whole})


def _marks_of(block: Json, places: Places) -> Iterator[Mark]:
    style = block["style"]
    for line in block["lines"]:
        points = tuple(Point(each["y"].length, each["x"].length) for each in line)
        if points and (paint := style["color"].paint):
            yield Stroke(points, paint, style["thickness"].length)
    for cage in block["cages"]:
        if cells := tuple(places.cells(cage["cells"])):
            yield Cage(cells, cage["value"].text, style["cage"]["color"].paint)
    looks = dict(enumerate(block["params"]))
    for symbol in block["symbols"]:
        across, down, index = [*symbol, *[Json(0)] * 3][:3]
        yield from _symbol(looks.get(index.whole, Json()), Point(down.length, across.length))


def _symbol(look: Json, at: Point) -> Iterator[Mark]:
    kind, angle, rim = look["type"].text, look["angle"].length, look["strokeWidth"].length
    fill, outline = look["fill"].paint, look["stroke"].paint
    if kind == "text":
        if text := " ".join(look["text"].text.split()):
            yield Shape(at, kind, text=text, ink=fill, angle=angle, font_size=look["size"].length)
    elif kind == "arrow":
        half = look["length"].length / 2
        down, right = half * sin(radians(angle)), half * cos(radians(angle))
        yield Stroke((at.moved((-down, -right)), at.moved((down, right))), outline, rim, kind)
    else:
        width = 2 * look["rx"].length or look["width"].length
        height = 2 * look["ry"].length or look["height"].length
        kind = shape_kind(height, width, angle, is_round=kind == "ellipse")
        yield Shape(at, kind, height, width, fill, outline=outline, angle=angle, thickness=rim)


def _fog_in(blocks: list[Json], board: Board) -> Fog | None:
    """With triggers, the patterns that hold for every cell become triggers too."""
    lit, triggers, cells = [], [], Places(board.columns).cells
    for block in (foggy := _of_type(blocks, FOG, FOG_TRIGGERS)):
        lit += cells(block["cells"])
        for trigger in block["triggers"]:
            effects = (x for x in block["effects"] if x["label"].raw == trigger["label"].raw)
            lights = tuple(cell for effect in effects for cell in cells(effect["cells"]))
            triggers.append(Trigger(tuple(cells(trigger["cells"])), lights))
        patterns = {pattern.whole for pattern in block["patterns"]}
        for cell in board.cells if patterns else ():
            seen = (other for other in board.cells if patterns & _patterns_between(cell, other))
            triggers.append(Trigger((cell,), tuple(seen)))
    return Fog(tuple(dict.fromkeys(lit)), tuple(triggers)) if foggy else None


def _patterns_between(cell: Cell, other: Cell) -> set[int]:
    found = {each for each, reach in _REACHES.items() if round(dist(cell, other) ** 2) == reach}
    return found | {each for each, axis in ((_ROW, 0), (_COLUMN, 1)) if cell[axis] == other[axis]}
