"""Reading the JSON of Sudoku Maker, in its links and in the files that it saves."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise, product
from math import cos, dist, radians, sin
from typing import Any, NamedTuple

from snakeasp.formats.drawings.colours import paint_of
from snakeasp.formats.drawings.marks import Cage, Mark, Point, Shape, Stroke, shape_kind
from snakeasp.formats.drawings.sketch import Sketch, board_of, groups_of
from snakeasp.formats.links.loose_json import (
    Item,
    length_of,
    list_of,
    object_of,
    plain_of,
    prose_of,
    solution_digits,
    text_of,
    whole_of,
    whole_or_none,
)
from snakeasp.model.board import Board
from snakeasp.model.errors import Mistake, Problems, under
from snakeasp.model.geometry import DIRECTION_NAMES, SIZES, Cell, components
from snakeasp.model.messages import plural, quoted
from snakeasp.model.publishing import Fog, Trigger

# The types of constraint, and the rules that they stand for. Reading and writing share these.
GIVENS, REGIONS, DISJOINT, NON_CONSECUTIVE, GLOBAL_CLASSES = 0, 1, 14, 15, 16
MAXIMA, MINIMA = 102, 103
DIFFERENCES, RATIOS, XV = 200, 201, 202
THERMOS, CAGES, CLONES, QUADRUPLES, LOOK_AND_SAY = 300, 301, 302, 303, 304
RENBANS, WHISPERS, REGION_SUMS, CLASS_LINES, LOCKOUTS, ARROWS = 400, 401, 404, 406, 407, 408
LITTLE_KILLERS, SKYSCRAPERS, CUSTOM = 500, 503, 1000
LINES_DRAWN, CAGES_DRAWN, SYMBOLS, ROWS_AND_COLUMNS = 2000, 2001, 2002, 2003
FOG, FOG_TRIGGERS = 4000, 4001

DIAGONALS = {10: "down_right", 11: "up_right"}
SWITCHES = {12: "anti_king", 13: "anti_knight"}
ON_EACH_CELL = {
    100: "even_cells",
    101: "odd_cells",
    MAXIMA: "maximum_cells",
    MINIMA: "minimum_cells",
    600: "row_indexers",
    601: "column_indexers",
}
ON_ALL_CELLS = {305: "extra_regions", 306: "counting_circles"}
LINES = {
    RENBANS: "renbans",
    402: "palindromes",
    403: "between_lines",
    405: "sequence_lines",
    409: "double_arrows",
}
SUMS = {10: "x_pairs", 5: "v_pairs"}

# With the field that takes the clue's `value`.
OUTSIDE = {
    501: ("sandwiches", "sum"),
    502: ("x_sums", "sum"),
    SKYSCRAPERS: ("skyscrapers", "count"),
    504: ("numbered_rooms", "digit"),
}

COSMETIC = "Decoration"
"""The name with which our own links mark what stands for no rule."""

_ADVICE = "switch it off in Sudoku Maker, convert the rest, and add the rule to that file"
_MOST_DIGITS = 25
_DRAWN = (LINES_DRAWN, CAGES_DRAWN, SYMBOLS)
_NO_CLUES = (GIVENS, REGIONS, ROWS_AND_COLUMNS, FOG, FOG_TRIGGERS)


_REACHES = {0: 0, 1: 1, 2: 2, 3: 5}
"""The patterns of fog that are one distance away, squared: self, beside, diagonal, knight."""
_ROW, _COLUMN = 4, 5


class Dots(NamedTuple):
    """`override` is the key by which these dots exempt their edge from the other negative rule."""

    rule: str
    field: str
    usual: int
    negative: str
    override: str


DOTS = {
    DIFFERENCES: Dots(
        "white_dots", "difference", 1, "negative_white_dots", "overrideNegativeRatios"
    ),
    RATIOS: Dots("black_dots", "ratio", 2, "negative_black_dots", "overrideNegativeDifferences"),
}


class Places:
    """Cells, edges, corners and outside cells are each numbered in reading order, from 0."""

    def __init__(self, width: int) -> None:
        self._width = width

    def cell(self, number: Any) -> Cell:
        row, column = divmod(whole_of(number), self._width)
        return Cell(row + 1, column + 1)

    def edge(self, number: Any) -> list[Cell]:
        row, place = divmod(whole_of(number), 2 * self._width)
        if place < self._width:
            return [Cell(row + 1, place), Cell(row + 1, place + 1)]
        return [Cell(row + down, place - self._width + 1) for down in (1, 2)]

    def corner(self, number: Any) -> list[Cell]:
        row, column = divmod(whole_of(number), self._width + 1)
        return [Cell(row + down, column + right) for down in (0, 1) for right in (0, 1)]

    def outside(self, number: Any) -> Cell:
        return Cell(*divmod(whole_of(number), self._width + 2))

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


def sketch_of(data: Item, problems: Problems) -> Sketch:
    if text_of(data.get("formatVersion") or "1").split(".")[0] != "1":
        version = quoted(text_of(data["formatVersion"]))
        raise Mistake(
            None, f"cannot read Sudoku Maker's format {version}, only those from 1.0 to 1.6"
        )
    blocks = [
        each
        for each in map(object_of, list_of(data.get("constraints")))
        if not each.get("disabled")
    ]
    for block in _of_type(blocks, CUSTOM):
        name = text_of(object_of(block.get("definition")).get("name") or block.get("name"))
        what = f"the custom constraint {quoted(name or 'without a name')}"
        problems.add(None, f"cannot read {what}, which is JavaScript; {_ADVICE}")
    board = _board(data, blocks)
    reader = _Reader(Sketch(board), blocks)
    reader.read_grid(data)
    for block in blocks:
        with problems.caught():
            reader.read(block)
    return reader.sketch


def _of_type(blocks: list[Item], *wanted: int) -> list[Item]:
    return [block for block in blocks if block.get("type") in wanted]


def _board(data: Item, blocks: list[Item]) -> Board:
    if data.get("type") != "custom":
        rows = columns = high = whole_of(data.get("size", 9))
        low = 1
    else:
        rows, columns = (whole_of(data.get(key, 9)) for key in ("height", "width"))
        low, high = whole_of(data.get("minDigit", 1)), whole_of(data.get("maxDigit", 9))
        houses = _of_type(blocks, ROWS_AND_COLUMNS)
        if not houses or all(each.get("areas") for each in houses):
            raise Mistake(None, "cannot read a custom grid in which digits may repeat in a row")
    if max(rows, columns) not in SIZES or not min(rows, columns):
        raise Mistake(None, f"a grid of {rows}x{columns} cannot be read; sizes are 4 to 16")
    if not max(rows, columns) <= high - low + 1 <= _MOST_DIGITS:
        raise Mistake(None, f"the digits {low} to {high} do not suit a grid of {rows}x{columns}")
    return board_of(rows, columns, range(low, high + 1))


def _fits(kind: int, value: int, one: int, other: int) -> bool:
    """Whether two digits are as a dot, X or V of this value asks."""
    if kind == RATIOS:
        return one == value * other or other == value * one
    return value == (one + other if kind == XV else abs(one - other))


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
    def __init__(self, sketch: Sketch, blocks: list[Item]) -> None:
        self.sketch, self._blocks = sketch, blocks
        self._digits, self._places = sketch.board.digits, Places(sketch.board.columns)
        self._type, self._origin = 0, ""
        self._region_of: dict[Cell, int] = {}
        self._by_type: dict[int, Callable[[Item], None]] = {
            **dict.fromkeys((*_NO_CLUES, CUSTOM), lambda _: None),
            **dict.fromkeys(DIAGONALS, self._diagonal),
            **dict.fromkeys(SWITCHES, self._switch),
            **dict.fromkeys(ON_EACH_CELL, self._on_each_cell),
            **dict.fromkeys(ON_ALL_CELLS, self._on_all_cells),
            **dict.fromkeys(LINES, self._lines),
            **dict.fromkeys(OUTSIDE, self._outside),
            **dict.fromkeys(DOTS, self._dots),
            **dict.fromkeys(_DRAWN, self._drawn),
            ARROWS: self._arrows,
            CAGES: self._cages,
            CLASS_LINES: self._class_lines,
            CLONES: self._clones,
            DISJOINT: self._disjoint,
            GLOBAL_CLASSES: self._global_classes,
            LITTLE_KILLERS: self._little_killers,
            LOCKOUTS: self._lockouts,
            LOOK_AND_SAY: self._look_and_say,
            MAXIMA: self._fortress,
            MINIMA: self._fortress,
            NON_CONSECUTIVE: self._non_consecutive,
            QUADRUPLES: self._quadruples,
            REGION_SUMS: self._region_sums,
            RENBANS: self._renbans,
            THERMOS: self._thermos,
            WHISPERS: self._whispers,
            XV: self._xv,
        }

    def read_grid(self, data: Item) -> None:
        """The solution is the grid, if the setter has filled all of it."""
        sketch, cells = self.sketch, self.sketch.board.cells
        sketch.texts = {
            "title": plain_of(data.get("name")),
            "author": plain_of(data.get("author")),
            "description": prose_of(data.get("comment")),
        }
        contents = list(map(object_of, list_of(data.get("cells"))))
        if len(contents) != len(cells):
            raise Mistake(None, f"the grid has {plural(len(contents), 'cell')}, not {len(cells)}")
        digits = [whole_or_none(content.get("value")) for content in contents]
        for cell, content, digit in zip(cells, contents, digits, strict=True):
            if content.get("given") and digit is not None and (digit or 0 in self._digits):
                sketch.givens[cell] = digit
        stated = object_of(
            object_of(object_of(data.get("export")).get("sudokuPad")).get("solution")
        )
        entered = sum(digit in self._digits for digit in digits)
        if stated.get("type") == "string":
            sketch.set_solution(solution_digits(stated.get("value"), len(cells)))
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
            numbers = zip(sketch.board.cells, list_of(block.get("regions")), strict=False)
            labels = {
                cell: whole_of(number) for cell, number in numbers if number not in (-1, None)
            }
            if not index:
                self._region_of = labels
                sketch.set_regions("region", labels)
            for cells in groups_of(labels) if index else ():
                sketch.add("region", "extra_regions", cells=cells)

    def read(self, block: Item) -> None:
        self._type, name = whole_of(block.get("type")), text_of(block.get("name"))
        self._origin = f"the constraint {quoted(name) + ' ' if name else ''}of type {self._type}"
        if self._type not in self._by_type:
            raise Mistake(None, f"cannot read {self._origin}; {_ADVICE}")
        if block.get("solverIgnored"):
            self.sketch.notes.append(
                f"{self._origin} is read as a rule, though Sudoku Maker's own solver leaves it out"
            )
        with under(self._origin):
            self._by_type[self._type](block)

    def _add(self, rule: str, **fields: Any) -> None:
        self.sketch.add(self._origin, rule, **fields)

    def _switch_on(self, rule: str, **fields: Any) -> None:
        self.sketch.switch_on(self._origin, rule, **fields)

    def _cells(self, numbers: Any) -> list[Cell]:
        return list(map(self._places.cell, list_of(numbers)))

    def _paths(self, lines: Any, least: int = 2) -> list[list[Cell]]:
        """A shorter line says nothing."""
        return [path for path in map(self._cells, list_of(lines)) if len(path) >= least]

    def _clues(self, block: Item, key: str = "clues") -> Iterator[Item]:
        return map(object_of, list_of(block.get(key)))

    def _diagonal(self, _: Item) -> None:
        self.sketch.add_diagonal(self._origin, DIAGONALS[self._type])

    def _switch(self, _: Item) -> None:
        self._switch_on(SWITCHES[self._type])

    def _disjoint(self, _: Item) -> None:
        if self.sketch.regions == "boxes":
            self._switch_on("disjoint_groups")
            return
        for cells in zip(*groups_of(self._region_of), strict=False):
            self._add("extra_regions", cells=cells)

    def _dotted(self, *kinds: int) -> Iterator[tuple[Item, list[Cell], int]]:
        """Each dot, X or V of the puzzle: its block, its cells and its value."""
        for block in _of_type(self._blocks, *kinds):
            usual = DOTS[block["type"]].usual if block["type"] in DOTS else None
            for clue in self._clues(block):
                yield block, self._places.edge(clue.get("edge")), whole_of(clue.get("value", usual))

    def _bar_on_dots(self, block: Item, kind: int, barred: set[int]) -> None:
        """Our negative rules spare every edge with a dot. There, another block's dot may not."""
        if not barred:
            return
        dots = list(self._dotted(*(DOTS if kind in DOTS else [kind])))
        spared = [
            cells
            for owner, cells, value in dots
            if owner is block
            or (owner["type"] != kind and owner.get(DOTS[owner["type"]].override, True))
            or (owner["type"] == kind == DIFFERENCES and value == 1 and 1 in barred)
        ]
        pairs = list(product(self._digits, self._digits))
        allowed = [pair for pair in pairs if not any(_fits(kind, n, *pair) for n in barred)]
        for owner, cells, value in dots:
            fitting = {pair for pair in pairs if _fits(owner["type"], value, *pair)}
            if cells not in spared and not fitting.issubset(allowed):
                self.sketch.add_pairs(self._origin, cells, allowed, of_all=False)

    def _non_consecutive(self, block: Item) -> None:
        has_dots = any(self._dotted(*DOTS))
        self._switch_on("negative_white_dots" if has_dots else "non_consecutive")
        self._bar_on_dots(block, DIFFERENCES, {1})

    def _dots(self, block: Item) -> None:
        rule, field, usual, negative, _ = DOTS[self._type]
        for clue in self._clues(block):
            value = whole_of(clue.get("value", usual))
            stated = {field: value} if value != usual else {}
            self._add(rule, cells=self._places.edge(clue.get("edge")), **stated)
        barred = set(map(whole_of, list_of(block.get("negative"))))
        for value in sorted(barred):
            self._switch_on(negative, **({field: value} if value != usual else {}))
        self._bar_on_dots(block, self._type, barred)

    def _xv(self, block: Item) -> None:
        for clue in self._clues(block):
            cells, total = self._places.edge(clue.get("edge")), whole_of(clue.get("value"))
            self._add(SUMS.get(total, "sums"), cells=cells, sum=total not in SUMS and total)
        blocks = _of_type(self._blocks, XV)
        barred = {whole_of(total) for each in blocks for total in list_of(each.get("negative"))}
        if barred - SUMS.keys():
            raise Mistake(None, "only the sums 5 and 10 can be barred")
        if barred:
            only = {"only": "x" if 10 in barred else "v"} if len(barred) == 1 else {}
            self._switch_on("negative_xv", **only)
        self._bar_on_dots(block, XV, set(map(whole_of, list_of(block.get("negative")))))

    def _classes(self, block: Item) -> set[int]:
        held = sum(1 << digit for digit in self._digits)
        return {whole_of(mask) & held for mask in list_of(block.get("groups"))}

    def _global_classes(self, block: Item) -> None:
        classes = self._classes(block)
        if classes == thirds(self._digits):
            self._switch_on("global_entropy")
        elif classes == remainders(self._digits, 3):
            self._switch_on("global_modularity")
        else:
            raise Mistake(None, f"its groups are neither thirds nor remainders; {_ADVICE}")

    def _class_lines(self, block: Item) -> None:
        classes = self._classes(block)
        for path in self._paths(block.get("lines")):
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
        class_of = {
            digit: [each for each in classes if each >> digit & 1] for digit in self._digits
        }
        if any(len(found) > 1 for found in class_of.values()):
            raise Mistake(None, f"cannot read groups that share a digit; {_ADVICE}")
        held = [digit for digit in self._digits if class_of[digit]]
        pairs = [
            (one, other) for one, other in product(held, held) if class_of[one] != class_of[other]
        ]
        for start in range(max(len(path) - len(classes), 0) + 1):
            self.sketch.add_pairs(
                self._origin, path[start : start + len(classes)], pairs, of_all=True
            )

    def _on_each_cell(self, block: Item) -> None:
        for cell in self._cells(block.get("cells")):
            self._switch_on(ON_EACH_CELL[self._type], cell=cell)

    def _fortress(self, block: Item) -> None:
        """Only the cells of one block spare each other, whereas all of ours do."""
        edges = self.sketch.board.edges
        steps = [*edges, *(edge[::-1] for edge in edges)]
        forts = [set(self._cells(x.get("cells"))) for x in _of_type(self._blocks, self._type)]
        marked, own = set().union(*forts), self._cells(block.get("cells"))
        if not any(at in fort and to in marked - fort for fort in forts for at, to in steps):
            self._on_each_cell(block)
            return
        for step in (each for each in steps if each[0] in own and each[1] not in own):
            self._add("inequalities", cells=step if self._type == MAXIMA else step[::-1])

    def _on_all_cells(self, block: Item) -> None:
        if "cells" not in block:
            raise Mistake(None, f"it has no cells; {_ADVICE}")
        rule, cells = ON_ALL_CELLS[self._type], self._cells(block["cells"])
        if len(cells) > (rule == "extra_regions"):
            self._add(rule, cells=cells)

    def _lines(self, block: Item) -> None:
        rule = LINES[self._type]
        for path in self._paths(block.get("lines"), 2 if rule == "palindromes" else 3):
            self._add(rule, cells=path)

    def _networks(self, block: Item) -> Iterator[list[list[Cell]]]:
        """The lines of a block, in groups that are joined by the cells that they share."""
        paths = self._paths(block.get("lines"))
        steps = [step for path in paths for step in pairwise(path)]
        for cells in components((cell for path in paths for cell in path), steps):
            yield [path for path in paths if path[0] in cells]

    def _renbans(self, block: Item) -> None:
        for paths in self._networks(block):
            self._add("renbans", cells=_walk(paths))

    def _whispers(self, block: Item) -> None:
        for path in self._paths(block.get("lines")):
            self.sketch.add_whisper(self._origin, path, whole_of(block.get("minDifference")))

    def _lockouts(self, block: Item) -> None:
        gap = None if self.sketch.board.is_plain else len(self._digits) // 2
        for path in self._paths(block.get("lines")):
            self._add("lockout_lines", cells=path, difference=gap)

    def _region_sums(self, block: Item) -> None:
        region, is_pooled = self._region_of.get, block.get("singleRegionTotals")
        for paths in self._networks(block):
            path = _walk(paths)
            cells = list(dict.fromkeys(path))
            steps = (step for each in paths for step in pairwise(each))
            pieces = components(cells, (x for x in steps if region(x[0]) == region(x[1])))
            is_loop = len(cells) > 2 and path == [*cells, cells[0]]
            if (is_loop or path == cells) and self.sketch.regions != "none" and not is_pooled:
                self._add("region_sum_lines", cells=cells, closed=is_loop)
                continue
            groups = groups_of({cell: region(cell) for cell in cells}) if is_pooled else pieces
            if len(groups) > 1:
                self._add("equal_sums", groups=groups)

    def _thermos(self, block: Item) -> None:
        for path in self._paths(block.get("thermometers")):
            self._add("slow_thermos" if block.get("slow") else "thermos", cells=path)

    def _cages(self, block: Item) -> None:
        for cage in self._clues(block, "cages"):
            if cells := self._cells(cage.get("cells")):
                self._add("killer_cages", cells=cells, sum=whole_of(cage.get("value") or 0) or None)

    def _look_and_say(self, block: Item) -> None:
        for cage in self._clues(block, "cages"):
            if figures := text_of(cage.get("value")):
                cells = self._cells(cage.get("cells"))
                self._add("look_and_say_cages", cells=cells, says=list(figures))

    def _clones(self, block: Item) -> None:
        """A group is some cells with one digit, not a shape."""
        for cells in self._paths(block.get("groups")):
            self._add("clones", groups=[[cell] for cell in cells])

    def _quadruples(self, block: Item) -> None:
        for clue in self._clues(block):
            if digits := list(map(whole_of, list_of(clue.get("digits")))):
                self._add(
                    "quadruples", cells=self._places.corner(clue.get("corner")), digits=digits
                )

    def _arrows(self, block: Item) -> None:
        for clue in self._clues(block, "bulbsWithArrows"):
            bulb = sorted(self._cells(clue.get("bulbCells")))
            for path in self._paths(clue.get("arrows")):
                if len(bulb) > 1:
                    self._add("pill_arrows", pill=bulb, cells=path)
                else:
                    self._add("arrows", cells=path)

    def _valued(self, block: Item) -> Iterator[tuple[Item, Cell, int]]:
        for clue in self._clues(block):
            if clue.get("value") is not None:
                yield clue, self._places.outside(clue.get("outerCell")), whole_of(clue["value"])

    def _outside(self, block: Item) -> None:
        rule, field = OUTSIDE[self._type]
        for _, cell, value in self._valued(block):
            if self._type == SKYSCRAPERS and 0 in self._digits:
                raise Mistake(None, f"cannot read skyscrapers where 0 is a digit; {_ADVICE}")
            self._add(rule, cell=cell, **{field: value})

    def _little_killers(self, block: Item) -> None:
        """A clue has only the slope of its diagonal, which points into the grid."""
        for clue, cell, total in self._valued(block):
            right = 1 if clue.get("diagonal") == -1 else -1
            is_downward = self.sketch.board.has(Cell(cell.row + 1, cell.column + right))
            direction = DIRECTION_NAMES[(1, right) if is_downward else (-1, -right)]
            self._add("little_killers", cell=cell, direction=direction, sum=total)

    def _drawn(self, block: Item) -> None:
        marks = _marks_of(block, self._places)
        is_cosmetic = block.get("name") == COSMETIC
        (self.sketch.cosmetics if is_cosmetic else self.sketch.drawn).extend(marks)


def _marks_of(block: Item, places: Places) -> Iterator[Mark]:
    style = object_of(block.get("style"))
    for line in map(list_of, list_of(block.get("lines"))):
        if points := tuple(_point(each.get("x"), each.get("y")) for each in map(object_of, line)):
            paint, width = _paint(style, "color"), length_of(style.get("thickness"))
            yield from [Stroke(points, paint, width)] * bool(paint)
    for cage in map(object_of, list_of(block.get("cages"))):
        if cells := tuple(map(places.cell, list_of(cage.get("cells")))):
            paint = _paint(object_of(style.get("cage")), "color")
            yield Cage(cells, text_of(cage.get("value")), paint)
    looks = dict(enumerate(map(object_of, list_of(block.get("params")))))
    for symbol in map(list_of, list_of(block.get("symbols"))):
        across, down, index = [*symbol, 0, 0, 0][:3]
        yield from _symbol(looks.get(whole_of(index), {}), _point(across, down))


def _symbol(look: Item, at: Point) -> Iterator[Mark]:
    kind, angle = text_of(look.get("type")), length_of(look.get("angle"))
    fill, outline = _paint(look, "fill"), _paint(look, "stroke")
    rim = length_of(look.get("strokeWidth"))
    if kind == "text":
        text, size = " ".join(text_of(look.get("text")).split()), length_of(look.get("size"))
        yield from [Shape(at, kind, text=text, ink=fill, angle=angle, font_size=size)] * bool(text)
    elif kind == "arrow":
        half = length_of(look.get("length")) / 2
        down, right = half * sin(radians(angle)), half * cos(radians(angle))
        yield Stroke((at.moved((-down, -right)), at.moved((down, right))), outline, rim, kind)
    else:
        width = 2 * length_of(look.get("rx")) or length_of(look.get("width"))
        height = 2 * length_of(look.get("ry")) or length_of(look.get("height"))
        kind = shape_kind(height, width, angle, is_round=kind == "ellipse")
        yield Shape(at, kind, height, width, fill, outline=outline, angle=angle, thickness=rim)


def _point(across: Any, down: Any) -> Point:
    return Point(length_of(down), length_of(across))


def _paint(style: Item, key: str) -> str:
    return paint_of(text_of(style.get(key)))


def _fog_in(blocks: list[Item], board: Board) -> Fog | None:
    """With triggers, the patterns that hold for every cell become triggers too."""
    lit: list[Cell] = []
    triggers, places = [], Places(board.columns)
    foggy = [each for each in blocks if each.get("type") in (FOG, FOG_TRIGGERS)]

    def cells(item: Item) -> tuple[Cell, ...]:
        return tuple(map(places.cell, list_of(item.get("cells"))))

    for block in foggy:
        lit += cells(block)
        effects = list(map(object_of, list_of(block.get("effects"))))
        for trigger in map(object_of, list_of(block.get("triggers"))):
            lights = (cells(each) for each in effects if each.get("label") == trigger.get("label"))
            triggers.append(Trigger(cells(trigger), sum(lights, ())))
        patterns = set(map(whole_of, list_of(block.get("patterns"))))
        for cell in board.cells if patterns else ():
            seen = (other for other in board.cells if patterns & _patterns_between(cell, other))
            triggers.append(Trigger((cell,), tuple(seen)))
    return Fog(tuple(dict.fromkeys(lit)), tuple(triggers)) if foggy else None


def _patterns_between(cell: Cell, other: Cell) -> set[int]:
    found = {each for each, reach in _REACHES.items() if round(dist(cell, other) ** 2) == reach}
    return found | {each for each, axis in ((_ROW, 0), (_COLUMN, 1)) if cell[axis] == other[axis]}
