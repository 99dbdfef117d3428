"""Reading the constraint strings of the Interactive Sudoku Solver (ISS)."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from itertools import combinations, groupby, product
from math import dist, isqrt
from string import ascii_lowercase, ascii_uppercase
from string import digits as figures
from typing import Any

from snakeasp.formats.drawings.sketch import Entry, Sketch, board_of, groups_of, ray_from
from snakeasp.model.board import Board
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
OF_A_NUMBER_AND_CELLS = {
    "Lockout": ("lockout_lines", "difference"),
    "Modular": ("modular_lines", "modulus"),
}
OF_NEIGHBOURS = {
    "WhiteDot": "white_dots",
    "BlackDot": "black_dots",
    "X": "x_pairs",
    "V": "v_pairs",
    "GreaterThan": "inequalities",
}
OF_BOTH_ENDS = {
    "XSum": ("x_sums", "sum"),
    "Skyscraper": ("skyscrapers", "count"),
    "NumberedRoom": ("numbered_rooms", "digit"),
}
FOR_NINE_DIGITS = ("DutchFlatmates", "Entropic", "GlobalEntropy", "GlobalMod")
FOR_FULL_SQUARES = ("ChaosConstruction", "Sandwich", "Windoku")
WITHOUT_ZERO = ("AntiTaxicab", "Skyscraper")  # ISS never sees a building of height 0
INDEXERS = {"R": "row_indexers", "C": "column_indexers"}
DIAGONALS = {"1": "up_right", "-1": "down_right"}
# The first five are read before the others; the last only steers ISS's own search.
NOT_CLUES = ("Shape", "RegionSize", "NoBoxes", "Jigsaw", "ChaosConstruction", "SearchPriority")


_SQUARE = (0, 0), (0, 1), (1, 0), (1, 1)
_PAIRS = ("Pair", "PairX", "Binary", "BinaryX")
_KEY_LETTERS = ascii_uppercase + ascii_lowercase + figures + "-_"
_MAX_ARGUMENTS = 2_000

Arguments = Sequence[str]


def sketch_of(text: str, problems: Problems) -> Sketch:
    items = [item.split("~") for item in re.sub(r"\s", "", text).split(".")[1:]]
    if len(items) > MAX_CLUES:
        raise Mistake(None, f"too many constraints: the limit is {MAX_CLUES:,}")
    reader = _Reader(items)
    unknown = [name for name, *_ in items if name not in reader.by_name and name not in NOT_CLUES]
    if unknown == items[-1] and any(name.startswith(unknown[0]) for name in reader.by_name):
        raise Mistake(
            None, f"the string is cut short at {_spelling(unknown)}; copy all of it again"
        )
    if unknown:
        named = list(dict.fromkeys(unknown))
        raise Mistake(
            None,
            f"cannot read the ISS constraint {', '.join(map(quoted, named[:10]))}; delete it, "
            "convert the rest with 'snakeasp convert', and add the rule to that file",
        )
    for name, *arguments in items:
        with problems.caught():
            reader.read(name, arguments)
    return reader.finished()


def _shape(items: list[list[str]]) -> tuple[int, int, range]:
    shape = next((item for item in items if item[0] == "Shape"), ["Shape"])
    sides, digits, kind = _leading(shape[1:], 3)
    number = "([0-9]{1,2})"
    match = re.fullmatch(
        f"{number}x{number}~(?:(?:{number}-)?{number})?", f"{sides or '9x9'}~{digits}"
    )
    if match and kind in ("", "Sudoku"):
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
        self._board: Board = board_of(rows, columns, digits, box=self._box)
        self._sketch = Sketch(self._board)
        self._choices, self._is_empty_choice = 0, False
        self._choice: list[Entry] | None = None
        self._name = self._origin = ""
        self._placed: dict[Hashable, tuple[str, str, dict[str, Any]]] = {}
        self._allowed: dict[tuple[int, ...], list[Cell]] = defaultdict(list)
        self._regions = self._read_regions(items)
        self.by_name: dict[str, Callable[[Arguments], None]] = {
            **dict.fromkeys(SWITCHES, self._switch),
            **dict.fromkeys(OF_CELLS, self._of_cells),
            **dict.fromkeys(OF_A_NUMBER_AND_CELLS, self._of_a_number_and_cells),
            **dict.fromkeys(OF_NEIGHBOURS, self._of_neighbours),
            **dict.fromkeys(OF_BOTH_ENDS, self._of_both_ends),
            **dict.fromkeys(("", "Given"), self._givens),
            **dict.fromkeys(("ContainAtLeast", "ContainExact"), self._contained),
            **dict.fromkeys(_PAIRS, self._pairs),
            "Cage": self._cage,
            "ChaosArrow": self._chaos_arrow,
            "ChaosCount": self._chaos_count,
            "CountDistinct": self._count_distinct,
            "Diagonal": self._diagonal,
            "EqualSum": self._equal_sum,
            "Indexing": self._indexing,
            "LittleKiller": self._little_killer,
            "LookAndSay": self._look_and_say,
            "Or": self._or,
            "End": self._end,
            "PillArrow": self._pill_arrow,
            "Quad": self._quad,
            "RegionSumLine": self._region_sum_line,
            "SameValues": self._same_values,
            "Sandwich": self._sandwich,
            "Sum": self._sum,
            "SumLine": self._sum_line,
            "Whisper": self._whisper,
        }

    def read(self, name: str, arguments: Arguments) -> None:
        self._name, self._origin = name, _spelling([name, *arguments])
        with under(self._origin):
            if len(arguments) > _MAX_ARGUMENTS:
                raise Mistake(None, f"too many arguments: the limit is {_MAX_ARGUMENTS:,}")
            if name in FOR_NINE_DIGITS and self._board.digits != tuple(range(1, 10)):
                raise Mistake(None, "it is read with the digits 1 to 9 only")
            if name in FOR_FULL_SQUARES and not self._is_full_square:
                raise Mistake(None, "it is read only where rows, columns and regions are one size")
            if name in WITHOUT_ZERO and 0 in self._board.digits:
                raise Mistake(None, "it is not read where 0 is a digit")
            if self._choice is not None and name != "End":
                self._alternative(arguments)
            elif name in self.by_name:
                self.by_name[name](arguments)

    @property
    def _is_full_square(self) -> bool:
        return self._board.rows == self._board.columns == len(self._board.digits) == self._area

    def _or(self, _: Arguments) -> None:
        self._choice, self._is_empty_choice = [], True

    def _alternative(self, arguments: Arguments) -> None:
        """Each is read by itself, so that it neither replaces another nor merges with one."""
        if self._name in ("Or", *NOT_CLUES):
            raise Mistake(None, "it is not read within '.Or'")
        self._is_empty_choice = False
        whole = self._sketch, self._placed, self._allowed
        self._sketch, self._placed, self._allowed = self._sketch.bare(), {}, defaultdict(list)
        try:
            self.by_name[self._name](arguments)
            part = self._flushed()
        finally:
            self._sketch, self._placed, self._allowed = whole
        for cell, digit in part.givens.items():
            part.add(self._origin, "allowed_digits", cells=[cell], digits=[digit])
        if len(part.entries) != 1:
            raise Mistake(None, "within '.Or', only what is a single clue is read")
        self._choice = [*(self._choice or ()), *part.entries]

    def _end(self, _: Arguments) -> None:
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
            raise Mistake(
                None, "'.Or' has no '.End'; if the link was cut short, copy all of it again"
            )
        return self._flushed()

    def _flushed(self) -> Sketch:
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
            raise Mistake(None, f"{fault}; if the link was cut short, copy all of it again")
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

    def _switch(self, arguments: Arguments) -> None:
        _exactly(arguments, 0)
        for rule in SWITCHES[self._name]:
            self._sketch.switch_on(self._origin, rule)

    def _of_cells(self, arguments: Arguments) -> None:
        cells = self._cells(arguments)
        if self._name == "AllDifferent":
            cells = list(dict.fromkeys(cells))
        if self._name == "Renban" and len(set(cells)) < len(cells):
            raise Mistake(None, "a cell is listed twice; list each cell once")
        self._add(OF_CELLS[self._name], cells=cells)

    def _of_a_number_and_cells(self, arguments: Arguments) -> None:
        rule, field = OF_A_NUMBER_AND_CELLS[self._name]
        cells = self._cells(arguments[1:])
        self._add(rule, cells=cells, **{field: _number(arguments[0])})

    def _of_neighbours(self, arguments: Arguments) -> None:
        pairs = [
            (cell, other)
            for cell, other in combinations(dict.fromkeys(self._cells(arguments)), 2)
            if abs(cell.row - other.row) + abs(cell.column - other.column) == 1
        ]
        if not pairs:
            raise Mistake(None, "no two of its cells share an edge")
        for pair in pairs:
            self._add(OF_NEIGHBOURS[self._name], cells=pair)

    def _of_both_ends(self, arguments: Arguments) -> None:
        rule, field = OF_BOTH_ENDS[self._name]
        line, *words = _exactly(arguments, 3)
        for end, word in zip(self._ends(line), words, strict=True):
            if word or not any(words):
                self._place(end, rule, cell=end, **{field: _number(word)})

    def _givens(self, arguments: Arguments) -> None:
        for argument in arguments:
            name, *words = argument.split("_")
            cell, digits = self._cell(name), tuple(sorted(set(map(_number, words or [""]))))
            if not set(digits) <= set(self._board.digits):
                fault = f"has a digit outside {self._board.digits_text}"
                raise Mistake(None, f"{quoted(argument)} {fault}")
            if len(digits) > 1 or self._sketch.givens.setdefault(cell, digits[0]) != digits[0]:
                self._allowed[digits].append(cell)

    def _contained(self, arguments: Arguments) -> None:
        cells = self._cells(arguments[1:])
        digits = [_number(word) for word in arguments[0].split("_")]
        self._add(
            "contained_digits", cells=cells, digits=digits, exact=self._name == "ContainExact"
        )

    def _cage(self, arguments: Arguments) -> None:
        cells = self._cells(arguments[1:])
        distinct, total = list(dict.fromkeys(cells)), _number(arguments[0]) or None
        if total and len(distinct) < len(cells):  # a cell that is listed twice counts twice
            self._add("sums", cells=cells, sum=total)
            total = None
        self._add("killer_cages", cells=distinct, sum=total)

    def _chaos_clue(self, arguments: Arguments) -> tuple[Cell, int]:
        if self._sketch.regions != "chaos":
            raise Mistake(None, "it needs '.ChaosConstruction'")
        cell, offset = _leading(arguments, 2)
        return self._cell(cell), _number(offset or "0")

    def _chaos_arrow(self, arguments: Arguments) -> None:
        cell, offset = self._chaos_clue(arguments)
        arms = [self._region_cells(words) for words in _segments(arguments[2:])]
        rays = {(cell, *ray_from(cell, name, self._board)): name for name in list(DIRECTIONS)[:4]}
        directions = [rays.get(tuple(arm)) for arm in arms if arm != [cell]]
        if directions and all(directions) and len(set(directions)) == len(directions):
            self._add("region_runs", cell=cell, directions=directions, offset=offset)
        else:
            self._add("region_runs", cell=cell, arms=arms or None, offset=offset)

    def _chaos_count(self, arguments: Arguments) -> None:
        cell, offset = self._chaos_clue(arguments)
        cells = self._region_cells(arguments[2:])
        self._add("region_counts", cell=cell, cells=cells or None, offset=offset)

    def _count_distinct(self, arguments: Arguments) -> None:
        cell, *cells = self._cells(arguments)
        self._add("distinct_counts", cell=cell, cells=list(dict.fromkeys(cells)))

    def _diagonal(self, arguments: Arguments) -> None:
        (slope,) = _exactly(arguments, 1)
        if slope not in DIAGONALS:
            raise Mistake(None, "the direction is neither 1 nor -1")
        self._sketch.add_diagonal(self._origin, DIAGONALS[slope])

    def _equal_sum(self, arguments: Arguments) -> None:
        self._add("equal_sums", groups=[self._cells(words) for words in _segments(arguments)])

    def _indexing(self, arguments: Arguments) -> None:
        cells = self._cells(arguments[1:])
        if arguments[0] not in INDEXERS:
            raise Mistake(None, f"{quoted(arguments[0])} is neither R nor C")
        for cell in cells:
            self._add(INDEXERS[arguments[0]], cell=cell)

    def _little_killer(self, arguments: Arguments) -> None:
        total, name = _exactly(arguments, 2)
        first, rows, columns = self._cell(name), self._board.rows, self._board.columns
        sides = {
            "down_right": first.column == 1 and first.row < rows,
            "down_left": first.row == 1,
            "up_left": first.column == columns and first.row < rows,
            "up_right": first.row == rows and 1 < first.column < columns,
        }
        direction = next((name for name, starts_here in sides.items() if starts_here), None)
        if direction is None:
            raise Mistake(None, f"no diagonal starts at {first}")
        down, right = DIRECTIONS[direction]
        place = Cell(first.row - down, first.column - right)
        self._place(first, "little_killers", cell=place, direction=direction, sum=_number(total))

    def _look_and_say(self, arguments: Arguments) -> None:
        self._add("look_and_say_cages", cells=self._cells(arguments[1:]), says=list(arguments[0]))

    def _pairs(self, arguments: Arguments) -> None:
        """An empty argument or a name starts another line. The old names swap - and _."""
        key = _leading(arguments, 1)[0]
        key = key.translate(str.maketrans("-_", "_-")) if self._name.startswith("Binary") else key
        pairs, of_all = _table(key, self._board.digits), self._name.endswith("X")
        lines = _segments(["-" if word[:1] in "_" else word for word in arguments[1:]])
        for cells in map(self._cells, lines or [[]]):
            if len(cells) > 1:
                self._sketch.add_pairs(self._origin, cells, pairs, of_all=of_all)

    def _pill_arrow(self, arguments: Arguments) -> None:
        cells = self._cells(arguments[1:])
        length = _number(arguments[0])
        if length not in (2, 3) or len(cells) <= length:
            raise Mistake(None, "it needs a pill of 2 or 3 cells, and an arrow")
        pill, arrow = cells[:length], cells[length:]
        start = min(reversed(pill), key=lambda cell: dist(cell, arrow[0]))
        self._add("pill_arrows", pill=sorted(pill), cells=[start, *arrow])
        if self._board.digits[-1] > 9:  # only the pill's first cell may hold two figures
            small = [digit for digit in self._board.digits if digit <= 9]
            self._add("allowed_digits", cells=sorted(pill)[1:], digits=small)

    def _quad(self, arguments: Arguments) -> None:
        corner = self._cell(_leading(arguments, 1)[0])
        cells = [Cell(corner.row + down, corner.column + right) for down, right in _SQUARE]
        self._place(corner, "quadruples", cells=cells, digits=list(map(_number, arguments[1:])))

    def _region_sum_line(self, arguments: Arguments) -> None:
        cells = self._cells(arguments)
        if self._sketch.regions == "chaos":
            raise Mistake(None, "ISS gives it no meaning with '.ChaosConstruction'")
        pieces = [list(piece) for _, piece in groupby(cells, self._regions.get)]
        if self._sketch.regions != "none":
            self._add("region_sum_lines", cells=cells, closed=False)
        elif len(pieces) > 1:
            self._add("equal_sums", groups=pieces)
        else:
            self._sketch.notes.append(
                f"{self._origin} crosses no region border, so it says nothing"
            )

    def _same_values(self, arguments: Arguments) -> None:
        cells = self._cells(arguments[1:])
        count = _number(arguments[0])
        if count < 1 or len(cells) % count:
            raise Mistake(None, f"its cells do not make {count} sets of one size")
        each = len(cells) // count
        groups = [cells[start : start + each] for start in range(0, len(cells), each)]
        self._add("same_digits" if each > 1 else "clones", groups=groups)

    def _sandwich(self, arguments: Arguments) -> None:
        total, line = _exactly(arguments, 2)
        place = self._ends(line)[0]
        self._place(place, "sandwiches", cell=place, sum=_number(total))

    def _sum(self, arguments: Arguments) -> None:
        cells = self._cells(arguments[1:])
        total, is_weighted, weights = arguments[0].partition("_=_")
        factors = [_number(word) for word in weights.split("_")] if is_weighted else None
        self._add("sums", cells=cells, sum=_number(total), weights=factors)

    def _sum_line(self, arguments: Arguments) -> None:
        is_closed = list(arguments[-1:]) == ["LOOP"]
        cells = self._cells(arguments[1 : len(arguments) - is_closed])
        self._add("sum_lines", cells=cells, sum=_number(arguments[0]), closed=is_closed)

    def _whisper(self, arguments: Arguments) -> None:
        """Without a number the difference is 5, on a grid of any size."""
        has_number = _leading(arguments, 1)[0].isdigit()
        difference = _number(arguments[0]) if has_number else 5
        self._sketch.add_whisper(self._origin, self._cells(arguments[has_number:]), difference)
