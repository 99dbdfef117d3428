"""Reading the constraint strings of the Interactive Sudoku Solver (ISS)."""

import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from copy import copy
from itertools import combinations, groupby, product
from math import dist, isqrt
from string import ascii_lowercase, ascii_uppercase
from string import digits as figures
from typing import Any

from snakeasp.formats.drawings.sketch import Entry, Sketch, board_of, groups_of, ray_from
from snakeasp.formats.links import OUTSIDE_CLUES
from snakeasp.model.errors import Mistake, Problems, under
from snakeasp.model.geometry import DIRECTIONS, SIZES, Cell
from snakeasp.model.messages import quoted
from snakeasp.rules.parsing.clues import MAX_CLUES

SWITCHES = {
    "AntiKnight": ["anti_knight"],
    "AntiKing": ["anti_king"],
    "AntiConsecutive": ["non_consecutive"],
    "AntiTaxicab": ["anti_taxicab"],
    "DisjointSets": ["disjoint_groups"],
    "Windoku": ["windoku"],
    "GlobalEntropy": ["global_entropy"],
    "GlobalMod": ["global_modularity"],
    "DutchFlatmates": ["dutch_flatmates"],
    "StrictKropki": ["negative_white_dots", "negative_black_dots"],
    "StrictXV": ["negative_xv"],
}
OF_CELLS = {
    "AllDifferent": "extra_regions",
    "Arrow": "arrows",
    "Between": "between_lines",
    "CountingCircles": "counting_circles",
    "DoubleArrow": "double_arrows",
    "Entropic": "entropic_lines",
    "Palindrome": "palindromes",
    "Renban": "renbans",
    "Thermo": "thermos",
    "Zipper": "zippers",
}
OF_NEIGHBOURS = {
    "WhiteDot": "white_dots",
    "BlackDot": "black_dots",
    "X": "x_pairs",
    "V": "v_pairs",
    "GreaterThan": "inequalities",
}
OF_BOTH_ENDS = {"XSum": "x_sums", "Skyscraper": "skyscrapers", "NumberedRoom": "numbered_rooms"}
OF_A_VALUE_AND_CELLS = {
    *("Cage", "ContainAtLeast", "ContainExact", "Indexing", "Lockout", "LookAndSay", "Modular"),
    *("PillArrow", "SameValues", "Sum", "SumLine"),
}
FOR_NINE_DIGITS = ("DutchFlatmates", "Entropic", "GlobalEntropy", "GlobalMod")
FOR_FULL_SQUARES = ("ChaosConstruction", "Sandwich", "Windoku")
WITHOUT_ZERO = ("AntiTaxicab", "Skyscraper")  # ISS never sees a building of height 0
INDEXERS = {"R": "row_indexers", "C": "column_indexers"}
DIAGONALS = {"1": "up_right", "-1": "down_right"}
# The first five are read before the others; the last only steers ISS's own search.
NOT_CLUES = ("Shape", "RegionSize", "NoBoxes", "Jigsaw", "ChaosConstruction", "SearchPriority")
NAMES = {
    *(*SWITCHES, *OF_CELLS, *OF_NEIGHBOURS, *OF_BOTH_ENDS, *OF_A_VALUE_AND_CELLS, "", "Given"),
    *("Binary", "BinaryX", "ChaosArrow", "ChaosCount", "CountDistinct", "Diagonal", "EqualSum"),
    *("LittleKiller", "Pair", "PairX", "Quad", "RegionSumLine", "Sandwich", "Whisper", "Or", "End"),
}

_KEY_LETTERS = ascii_uppercase + ascii_lowercase + figures + "-_"
_MAX_ARGUMENTS = 2_000
_COPY_AGAIN = "copy all of it again"

Arguments = Sequence[str]


def sketch_of(text: str, problems: Problems) -> Sketch:
    items = [item.split("~") for item in re.sub(r"\s", "", text).split(".")[1:]]
    if len(items) > MAX_CLUES:
        raise Mistake(None, f"too many constraints: the limit is {MAX_CLUES:,}")
    reader = _Reader(items)
    unknown = [name for name, *_ in items if name not in NAMES and name not in NOT_CLUES]
    if unknown == items[-1] and any(name.startswith(unknown[0]) for name in NAMES):
        raise Mistake(None, f"the string is cut short at {_spelling(unknown)}; {_COPY_AGAIN}")
    if named := ", ".join(map(quoted, list(dict.fromkeys(unknown))[:10])):
        advice = "convert the rest with 'snakeasp convert', and add the rule to that file"
        raise Mistake(None, f"cannot read the ISS constraint {named}; delete it, {advice}")
    for name, *arguments in items:
        with problems.caught():
            reader.read(name, arguments)
    return reader.finished()


def _shape(items: list[list[str]]) -> tuple[int, int, range]:
    shape = next((item for item in items if item[0] == "Shape"), ["Shape"])
    sides, digits, kind = _leading(shape[1:], 3)
    number = "([0-9]{1,2})"
    pattern = f"{number}x{number}~(?:(?:{number}-)?{number})?"
    if (match := re.fullmatch(pattern, f"{sides or '9x9'}~{digits}")) and kind in ("", "Sudoku"):
        rows, columns = int(match[1]), int(match[2])
        held = range(int(match[3] or 1), int(match[4] or max(rows, columns)) + 1)
        if min(rows, columns) and max(rows, columns) in SIZES and max(rows, columns) <= len(held):
            return rows, columns, held
    scope = "only sudokus with a longer side of 4 to 16, and a digit for each cell of it, are read"
    raise Mistake(None, f"{_spelling(shape)}: {scope}")


def _box(rows: int, columns: int, area: int) -> tuple[int, int] | None:
    """As near to square as fills the grid, and rather wide than high."""
    shapes = ((low, area // low) for low in range(isqrt(area), 1, -1) if not area % low)
    turned = (each for shape in shapes for each in (shape, shape[::-1]))
    return next((each for each in turned if not rows % each[0] and not columns % each[1]), None)


def _table(key: str, digits: Sequence[int]) -> list[tuple[int, int]]:
    """The pairs that a key allows: a bit for each, six to a letter, low bit first."""
    if not set(key) <= set(_KEY_LETTERS):
        raise Mistake(None, f"{quoted(key)} is no table of pairs")
    bits = [_KEY_LETTERS.index(letter) >> at & 1 for letter in key for at in range(6)]
    return [pair for pair, bit in zip(product(digits, digits), bits, strict=False) if bit]


def _spelling(item: Sequence[str]) -> str:
    return quoted("." + "~".join(item))


def _number(word: str) -> int:
    if not re.fullmatch("-?[0-9]{1,9}", word):
        raise Mistake(None, f"{quoted(word)} is not a number")
    return int(word)


def _leading(arguments: Arguments, count: int) -> Arguments:
    """The first arguments, with empty ones for those that are left out."""
    return [*arguments, *[""] * count][:count]


def _exactly(arguments: Arguments, count: int) -> Arguments:
    if any(arguments[count:]):
        raise Mistake(None, f"{quoted(arguments[count])} is one argument too many")
    return _leading(arguments, count)


def _segments(arguments: Arguments) -> list[list[str]]:
    return [list(words) for is_gap, words in groupby(arguments, "-".__eq__) if not is_gap]


class _Reader:
    def __init__(self, items: list[list[str]]) -> None:
        rows, columns, digits = _shape(items)
        areas = (_number(_leading(item[1:], 1)[0]) for item in items if item[0] == "RegionSize")
        self._area = next(areas, max(rows, columns))
        if not 1 <= self._area <= len(digits):
            raise Mistake(None, f"'.RegionSize~{self._area}': there are {len(digits)} digits")
        self._box = _box(rows, columns, self._area)
        self._board = board_of(rows, columns, digits, box=self._box)
        self._sketch = Sketch(self._board)
        self._choices, self._is_empty_choice = 0, False
        self._choice: list[Entry] | None = None
        self._origin = ""
        self._placed: dict[Hashable, tuple[str, str, dict[str, Any]]] = {}
        self._allowed: dict[tuple[int, ...], list[Cell]] = defaultdict(list)
        self._regions = self._read_regions(items)

    def read(self, name: str, arguments: Arguments) -> None:
        board, self._origin = self._board, _spelling([name, *arguments])
        is_full_square = board.rows == board.columns == len(board.digits) == self._area
        with under(self._origin):
            if len(arguments) > _MAX_ARGUMENTS:
                raise Mistake(None, f"too many arguments: the limit is {_MAX_ARGUMENTS:,}")
            if name in FOR_NINE_DIGITS and board.digits != tuple(range(1, 10)):
                raise Mistake(None, "it is read with the digits 1 to 9 only")
            if name in FOR_FULL_SQUARES and not is_full_square:
                raise Mistake(None, "it is read only where rows, columns and regions are one size")
            if name in WITHOUT_ZERO and 0 in board.digits:
                raise Mistake(None, "it is not read where 0 is a digit")
            if name == "End":
                self._end()
            elif self._choice is not None:
                self._choice.append(self._alternative(name, arguments))
            elif name == "Or":
                self._choice, self._is_empty_choice = [], True
            else:
                self._constraint(name, arguments)

    def _alternative(self, name: str, arguments: Arguments) -> Entry:
        """Each is read by itself, so that it neither replaces another nor merges with one."""
        if name in ("Or", *NOT_CLUES):
            raise Mistake(None, "it is not read within '.Or'")
        self._is_empty_choice, alone = False, copy(self)
        alone._sketch, alone._placed, alone._allowed = self._sketch.bare(), {}, defaultdict(list)
        alone._choice = None
        alone._constraint(name, arguments)
        part = alone.finished()
        for cell, digit in part.givens.items():
            part.add(self._origin, "allowed_digits", cells=[cell], digits=[digit])
        if len(part.entries) != 1:
            raise Mistake(None, "within '.Or', only what is a single clue is read")
        return part.entries[0]

    def _end(self) -> None:
        entries, self._choice = self._choice, None
        if entries is None or self._is_empty_choice:
            raise Mistake(None, "it closes no '.Or' with constraints in it")
        self._choices += 1
        tag = f"choice{self._choices}"
        for entry in entries:
            self._sketch.add(entry.origin, entry.rule, **entry.fields, tag=tag)
        if entries:
            self._add("true_clues", of=tag, count="1 or more")

    def finished(self) -> Sketch:
        if self._choice is not None:
            raise Mistake(None, f"'.Or' has no '.End'; if the link was cut short, {_COPY_AGAIN}")
        for origin, rule, fields in self._placed.values():
            self._sketch.add(origin, rule, **fields)
        for digits, cells in self._allowed.items():
            self._sketch.allow("givens", list(dict.fromkeys(cells)), digits)
        return self._sketch

    def _read_regions(self, items: list[list[str]]) -> dict[Cell, Hashable]:
        """Set the regions. Returns those that cut a region sum line: boxes before a jigsaw."""
        sketch, board = self._sketch, self._board
        named = {item[0] for item in items}
        boxes = board.box_layout if self._box and "NoBoxes" not in named else None
        pieces = [piece for item in items if item[0] == "Jigsaw" for piece in self._pieces(item)]
        labels: dict[Cell, Hashable] = {cell: piece for piece in pieces for cell in piece}
        if "ChaosConstruction" in named:
            sketch.regions = "chaos"
            if boxes:
                sketch.add("the boxes", "boxes")
        elif not boxes:
            sketch.regions = "none"
            if len(pieces) * self._area == len(labels):
                sketch.set_regions("'.Jigsaw'", labels)
                return labels
        for piece in pieces:
            sketch.add("'.Jigsaw'", "extra_regions", cells=piece)
        return dict(zip(board.cells, "".join(boxes), strict=True)) if boxes else labels

    def _pieces(self, item: list[str]) -> list[tuple[Cell, ...]]:
        """One letter of a layout may stand for all the cells that are in no piece."""
        cells = self._board.cells
        if len(item[-1]) == len(cells):
            groups = groups_of(dict(zip(cells, item[-1], strict=True)))
            pieces = [tuple(group) for group in groups if len(group) == self._area]
            if len(groups) - len(pieces) <= 1:
                return pieces
        wanted = f"a letter for each of {len(cells)} cells, in pieces of {self._area}"
        raise Mistake(None, f"{_spelling(item)}: the layout needs {wanted}")

    def _add(self, rule: str, **fields: Any) -> None:
        self._sketch.add(self._origin, rule, **fields)

    def _place(self, place: Cell, rule: str, **fields: Any) -> None:
        """ISS keeps only the last clue of a kind in one place."""
        if (earlier := self._placed.get((rule, place))) and earlier[2] != fields:
            self._sketch.notes.append(f"{self._origin} replaces {earlier[0]}, as it does in ISS")
        self._placed[rule, place] = (self._origin, rule, fields)

    def _cell(self, word: str) -> Cell:
        match = re.fullmatch("r([1-9a-g])c([1-9a-g])", word.lower())
        if not match or not self._board.has(cell := Cell(int(match[1], 17), int(match[2], 17))):
            if re.fullmatch("CC[0-9]+", word):
                raise Mistake(None, "region labels are read only in ChaosArrow and ChaosCount")
            fault = f"{quoted(word)} is not a cell of this grid" if word else "a cell is missing"
            raise Mistake(None, f"{fault}; if the link was cut short, {_COPY_AGAIN}")
        return cell

    def _cells(self, words: Arguments) -> list[Cell]:
        return [self._cell(word) for word in words or [""]]

    def _region_cells(self, words: Arguments) -> list[Cell]:
        """CC1, CC2 ... stand for the regions of the cells in reading order."""
        cells = {f"CC{index}": cell for index, cell in enumerate(self._board.cells, 1)}
        for word in words:
            if word not in cells:
                raise Mistake(None, f"{quoted(word)} is not one of CC1 to CC{len(cells)}")
        return [cells[word] for word in words]

    def _ends(self, word: str) -> tuple[Cell, Cell]:
        """The places outside a row or column: left or above, then right or below."""
        match = re.fullmatch("([RC])([0-9]{1,2})", word)
        rows, columns = self._board.rows, self._board.columns
        if not match or not 1 <= (line := int(match[2])) <= (rows if match[1] == "R" else columns):
            raise Mistake(None, f"{quoted(word)} is not a row or column of this grid")
        if match[1] == "R":
            return Cell(line, 0), Cell(line, columns + 1)
        return Cell(0, line), Cell(rows + 1, line)

    def _constraint(self, name: str, arguments: Arguments) -> None:
        sketch, first = self._sketch, _leading(arguments, 1)[0]
        match name:
            case _ if name in SWITCHES:
                _exactly(arguments, 0)
                for rule in SWITCHES[name]:
                    sketch.switch_on(self._origin, rule)
            case _ if name in OF_CELLS:
                cells = self._cells(arguments)
                distinct = list(dict.fromkeys(cells))
                if name == "Renban" and cells != distinct:
                    raise Mistake(None, "a cell is listed twice; list each cell once")
                self._add(OF_CELLS[name], cells=distinct if name == "AllDifferent" else cells)
            case _ if name in OF_NEIGHBOURS:
                pairs = combinations(dict.fromkeys(self._cells(arguments)), 2)
                if not (edges := [pair for pair in pairs if dist(*pair) == 1]):
                    raise Mistake(None, "no two of its cells share an edge")
                for edge in edges:
                    self._add(OF_NEIGHBOURS[name], cells=edge)
            case _ if name in OF_BOTH_ENDS:
                rule, words = OF_BOTH_ENDS[name], _exactly(arguments, 3)[1:]
                for end, word in zip(self._ends(first), words, strict=True):
                    if word or not any(words):
                        self._place(end, rule, cell=end, **{OUTSIDE_CLUES[rule]: _number(word)})
            case _ if name in OF_A_VALUE_AND_CELLS:
                is_loop = name == "SumLine" and list(arguments[-1:]) == ["LOOP"]
                cells = self._cells(arguments[1 : len(arguments) - is_loop])
                self._of_a_value_and_cells(name, first, cells, is_loop)
            case "" | "Given":
                for argument in arguments:
                    self._given(argument)
            case "ChaosArrow" | "ChaosCount":
                self._chaos_clue(name, arguments)
            case "CountDistinct":
                cell, *cells = self._cells(arguments)
                self._add("distinct_counts", cell=cell, cells=list(dict.fromkeys(cells)))
            case "Diagonal":
                if _exactly(arguments, 1)[0] not in DIAGONALS:
                    raise Mistake(None, "the direction is neither 1 nor -1")
                sketch.add_diagonal(self._origin, DIAGONALS[first])
            case "EqualSum":
                self._add("equal_sums", groups=list(map(self._cells, _segments(arguments))))
            case "LittleKiller":
                self._little_killer(self._cell(_exactly(arguments, 2)[1]), first)
            case "Pair" | "PairX" | "Binary" | "BinaryX":
                # The old names swap - and _. An empty argument or a name starts another line.
                key = first.translate(str.maketrans("-_", "_-")) if "Binary" in name else first
                allowed = _table(key, self._board.digits)
                lines = _segments(["-" if word[:1] in "_" else word for word in arguments[1:]])
                for cells in map(self._cells, lines or [[]]):
                    if len(cells) > 1:
                        sketch.add_pairs(self._origin, cells, allowed, of_all=name.endswith("X"))
            case "Quad":
                row, column = corner = self._cell(first)
                cells = [Cell(row + down, column + right) for down in (0, 1) for right in (0, 1)]
                digits = list(map(_number, arguments[1:]))
                self._place(corner, "quadruples", cells=cells, digits=digits)
            case "RegionSumLine":
                self._region_sum_line(self._cells(arguments))
            case "Sandwich":
                place = self._ends(_exactly(arguments, 2)[1])[0]
                self._place(place, "sandwiches", cell=place, sum=_number(first))
            case "Whisper":  # without a number the difference is 5, on a grid of any size
                least = _number(first) if (has_number := first.isdigit()) else 5
                sketch.add_whisper(self._origin, self._cells(arguments[has_number:]), least)

    def _of_a_value_and_cells(self, name: str, word: str, cells: list[Cell], is_loop: bool) -> None:
        match name:
            case "Cage":
                distinct, total = list(dict.fromkeys(cells)), _number(word) or None
                if total and len(distinct) < len(cells):  # a cell that is listed twice counts twice
                    self._add("sums", cells=cells, sum=total)
                    total = None
                self._add("killer_cages", cells=distinct, sum=total)
            case "ContainAtLeast" | "ContainExact":
                digits, is_exact = list(map(_number, word.split("_"))), name == "ContainExact"
                self._add("contained_digits", cells=cells, digits=digits, exact=is_exact)
            case "Indexing":
                if word not in INDEXERS:
                    raise Mistake(None, f"{quoted(word)} is neither R nor C")
                for cell in cells:
                    self._add(INDEXERS[word], cell=cell)
            case "Lockout":
                self._add("lockout_lines", cells=cells, difference=_number(word))
            case "LookAndSay":
                self._add("look_and_say_cages", cells=cells, says=list(word))
            case "Modular":
                self._add("modular_lines", cells=cells, modulus=_number(word))
            case "PillArrow":
                if (length := _number(word)) not in (2, 3) or len(cells) <= length:
                    raise Mistake(None, "it needs a pill of 2 or 3 cells, and an arrow")
                pill, arrow = cells[:length], cells[length:]
                start = min(reversed(pill), key=lambda cell: dist(cell, arrow[0]))
                self._add("pill_arrows", pill=sorted(pill), cells=[start, *arrow])
                if self._board.digits[-1] > 9:  # only the pill's first cell may hold two figures
                    small = [digit for digit in self._board.digits if digit <= 9]
                    self._add("allowed_digits", cells=sorted(pill)[1:], digits=small)
            case "SameValues":
                if (count := _number(word)) < 1 or len(cells) % count:
                    raise Mistake(None, f"its cells do not make {count} sets of one size")
                each = len(cells) // count
                groups = [cells[start : start + each] for start in range(0, len(cells), each)]
                self._add("same_digits" if each > 1 else "clones", groups=groups)
            case "Sum":
                number, is_weighted, weights = word.partition("_=_")
                factors = list(map(_number, weights.split("_"))) if is_weighted else None
                self._add("sums", cells=cells, sum=_number(number), weights=factors)
            case "SumLine":
                self._add("sum_lines", cells=cells, sum=_number(word), closed=is_loop)

    def _given(self, argument: str) -> None:
        name, *words = argument.split("_")
        cell, digits = self._cell(name), tuple(sorted(set(map(_number, words or [""]))))
        if not set(digits) <= set(self._board.digits):
            raise Mistake(None, f"{quoted(argument)} has a digit outside {self._board.digits_text}")
        if len(digits) > 1 or self._sketch.givens.setdefault(cell, digits[0]) != digits[0]:
            self._allowed[digits].append(cell)

    def _chaos_clue(self, name: str, arguments: Arguments) -> None:
        if self._sketch.regions != "chaos":
            raise Mistake(None, "it needs '.ChaosConstruction'")
        word, number = _leading(arguments, 2)
        cell, offset = self._cell(word), _number(number or "0")
        if name == "ChaosCount":
            cells = self._region_cells(arguments[2:])
            self._add("region_counts", cell=cell, cells=cells or None, offset=offset)
            return
        arms = [self._region_cells(words) for words in _segments(arguments[2:])]
        rays = {(cell, *ray_from(cell, way, self._board)): way for way in list(DIRECTIONS)[:4]}
        directions = [rays.get(tuple(arm)) for arm in arms if arm != [cell]]
        if directions and all(directions) and len(set(directions)) == len(directions):
            self._add("region_runs", cell=cell, directions=directions, offset=offset)
        else:
            self._add("region_runs", cell=cell, arms=arms or None, offset=offset)

    def _little_killer(self, first: Cell, total: str) -> None:
        rows, columns = self._board.rows, self._board.columns
        sides = {
            "down_right": first.column == 1 and first.row < rows,
            "down_left": first.row == 1,
            "up_left": first.column == columns and first.row < rows,
            "up_right": first.row == rows and 1 < first.column < columns,
        }
        if not (direction := next(filter(sides.get, sides), None)):
            raise Mistake(None, f"no diagonal starts at {first}")
        down, right = DIRECTIONS[direction]
        place = Cell(first.row - down, first.column - right)
        self._place(first, "little_killers", cell=place, direction=direction, sum=_number(total))

    def _region_sum_line(self, cells: list[Cell]) -> None:
        sketch, pieces = self._sketch, [list(x) for _, x in groupby(cells, self._regions.get)]
        if sketch.regions == "chaos":
            raise Mistake(None, "ISS gives it no meaning with '.ChaosConstruction'")
        if sketch.regions != "none":
            self._add("region_sum_lines", cells=cells, closed=False)
        elif len(pieces) > 1:
            self._add("equal_sums", groups=pieces)
        else:
            sketch.notes.append(f"{self._origin} crosses no region border, so it says nothing")
