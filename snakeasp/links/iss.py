"""The constraint strings of the Interactive Sudoku Solver (ISS)."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from itertools import combinations, groupby
from math import dist
from typing import Any

from snakeasp.errors import Mistake, Problems
from snakeasp.links.sketch import Sketch, groups_of
from snakeasp.model.geometry import DIRECTIONS, Cell, all_cells, default_boxes
from snakeasp.rulebook.clues import MAX_CLUES
from snakeasp.text import quoted

_SWITCHES = {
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
_OF_CELLS = {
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
_OF_A_NUMBER_AND_CELLS = {
    "Lockout": ("lockout_lines", "difference"),
    "Modular": ("modular_lines", "modulus"),
}
_OF_NEIGHBOURS = {
    "WhiteDot": "white_dots",
    "BlackDot": "black_dots",
    "X": "x_pairs",
    "V": "v_pairs",
    "GreaterThan": "inequalities",
}
_OF_BOTH_ENDS = {
    "XSum": ("x_sums", "sum"),
    "Skyscraper": ("skyscrapers", "count"),
    "NumberedRoom": ("numbered_rooms", "digit"),
}
_FOR_NINE_DIGITS = ("DutchFlatmates", "Entropic", "GlobalEntropy", "GlobalMod")
_INDEXERS = {"R": "row_indexers", "C": "column_indexers"}
_DIAGONALS = {"1": "up_right", "-1": "down_right"}
# The first five are read before the others; the last only steers ISS's own search.
_NOT_CLUES = ("Shape", "RegionSize", "NoBoxes", "Jigsaw", "ChaosConstruction", "SearchPriority")
_SQUARE = (0, 0), (0, 1), (1, 0), (1, 1)
_MAX_ARGUMENTS = 2_000

Arguments = Sequence[str]


def sketch_of(text: str, problems: Problems) -> Sketch:
    items = [item.split("~") for item in re.sub(r"\s", "", text).split(".")[1:]]
    if len(items) > MAX_CLUES:
        raise Mistake(None, f"too many constraints: the limit is {MAX_CLUES:,}")
    reader = _Reader(Sketch(_size(items)), items)
    unknown = [name for name, *_ in items if name not in reader.by_name and name not in _NOT_CLUES]
    if unknown == items[-1] and any(name.startswith(unknown[0]) for name in reader.by_name):
        raise Mistake(
            None, f"the string is cut short at {_spelling(unknown)}; copy all of it again"
        )
    if unknown:
        names = [name for name in dict.fromkeys(unknown) if name != "End"] or unknown
        raise Mistake(
            None,
            f"cannot read the ISS constraint {', '.join(map(quoted, names[:10]))}; delete it, "
            "convert the rest with 'snakeasp convert', and add the rule to that file",
        )
    for name, *arguments in items:
        with problems.caught():
            reader.read(name, arguments)
    return reader.finished()


def _size(items: list[list[str]]) -> int:
    shape = next((item for item in items if item[0] == "Shape"), ["Shape"])
    sides, digits, kind = [*shape[1:], "", "", ""][:3]
    square = re.fullmatch(r"([0-9]{1,2})x\1", sides or "9x9")
    size = int(square[1]) if square else 0
    if not square or digits not in ("", str(size), f"1-{size}") or kind not in ("", "Sudoku"):
        scope = "only square sudokus with the digits 1 to their size are read"
        raise Mistake(None, f"{_spelling(shape)}: {scope}")
    for item in items:
        if item[0] == "RegionSize" and item[1:] != [str(size)]:
            raise Mistake(None, f"{_spelling(item)}: only regions of {size} cells are read")
    return size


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
    def __init__(self, sketch: Sketch, items: list[list[str]]) -> None:
        self._sketch, self._size = sketch, sketch.size
        self._name = self._origin = ""
        self._placed: dict[Hashable, tuple[str, str, dict[str, Any]]] = {}
        self._allowed: dict[tuple[int, ...], list[Cell]] = defaultdict(list)
        self._regions = self._read_regions(items)
        self.by_name: dict[str, Callable[[Arguments], None]] = {
            **dict.fromkeys(_SWITCHES, self._switch),
            **dict.fromkeys(_OF_CELLS, self._of_cells),
            **dict.fromkeys(_OF_A_NUMBER_AND_CELLS, self._of_a_number_and_cells),
            **dict.fromkeys(_OF_NEIGHBOURS, self._of_neighbours),
            **dict.fromkeys(_OF_BOTH_ENDS, self._of_both_ends),
            **dict.fromkeys(("", "Given"), self._givens),
            **dict.fromkeys(("ContainAtLeast", "ContainExact"), self._contained),
            "Cage": self._cage,
            "ChaosArrow": self._chaos_arrow,
            "ChaosCount": self._chaos_count,
            "CountDistinct": self._count_distinct,
            "Diagonal": self._diagonal,
            "EqualSum": self._equal_sum,
            "Indexing": self._indexing,
            "LittleKiller": self._little_killer,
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
        try:
            if len(arguments) > _MAX_ARGUMENTS:
                raise Mistake(None, f"too many arguments: the limit is {_MAX_ARGUMENTS:,}")
            if name in _FOR_NINE_DIGITS and self._size != 9:
                raise Mistake(None, "ISS gives it a meaning on 9x9 grids only")
            if name in self.by_name:
                self.by_name[name](arguments)
        except Mistake as mistake:
            raise Mistake(None, f"{self._origin}: {mistake.message}") from None

    def finished(self) -> Sketch:
        for origin, rule, fields in self._placed.values():
            self._sketch.add(origin, rule, **fields)
        for digits, cells in self._allowed.items():
            self._sketch.allow("givens", list(dict.fromkeys(cells)), digits)
        return self._sketch

    def _read_regions(self, items: list[list[str]]) -> dict[Cell, Hashable]:
        """Set the regions. Returns those that cut a region sum line: boxes before a jigsaw."""
        sketch, size = self._sketch, self._size
        names = {item[0] for item in items}
        boxes = None if "NoBoxes" in names else default_boxes(size)
        pieces = [piece for item in items if item[0] == "Jigsaw" for piece in self._pieces(item)]
        labels: dict[Cell, Hashable] = {cell: piece for piece in pieces for cell in piece}
        if "ChaosConstruction" in names:
            sketch.regions = "chaos"
            if boxes:
                sketch.add("the boxes", "boxes")
        elif not boxes:
            sketch.regions = "none"
            if len(pieces) * size == len(labels):
                sketch.set_regions("'.Jigsaw'", labels)
                return labels
        for piece in pieces:
            sketch.add("'.Jigsaw'", "extra_regions", cells=piece)
        return dict(zip(all_cells(size), "".join(boxes), strict=True)) if boxes else labels

    def _pieces(self, item: list[str]) -> list[tuple[Cell, ...]]:
        """One letter of a layout may stand for all the cells that are in no piece."""
        if len(item[-1]) == self._size**2:
            groups = groups_of(dict(zip(all_cells(self._size), item[-1], strict=True)))
            pieces = [tuple(group) for group in groups if len(group) == self._size]
            if len(groups) - len(pieces) <= 1:
                return pieces
        wanted = f"a letter for each of {self._size**2} cells, in pieces of {self._size}"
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
        if not match or not (cell := Cell(int(match[1], 17), int(match[2], 17))).inside(self._size):
            if re.fullmatch("CC[0-9]+", word):
                raise Mistake(None, "region labels are read only in ChaosArrow and ChaosCount")
            fault = f"{quoted(word)} is not a cell of this grid" if word else "a cell is missing"
            raise Mistake(None, f"{fault}; if the link was cut short, copy all of it again")
        return cell

    def _cells(self, words: Arguments) -> list[Cell]:
        return [self._cell(word) for word in words or [""]]

    def _region_cells(self, words: Arguments) -> list[Cell]:
        """CC1, CC2 ... stand for the regions of the cells in reading order."""
        cells = {f"CC{index}": cell for index, cell in enumerate(all_cells(self._size), 1)}
        for word in words:
            if word not in cells:
                raise Mistake(None, f"{quoted(word)} is not one of CC1 to CC{len(cells)}")
        return [cells[word] for word in words]

    def _ends(self, word: str) -> tuple[Cell, Cell]:
        """The places outside a row or column: left or above, then right or below."""
        match = re.fullmatch("([RC])([0-9]{1,2})", word)
        if not match or not 1 <= (line := int(match[2])) <= self._size:
            raise Mistake(None, f"{quoted(word)} is not a row or column of this grid")
        if match[1] == "R":
            return Cell(line, 0), Cell(line, self._size + 1)
        return Cell(0, line), Cell(self._size + 1, line)

    def _switch(self, arguments: Arguments) -> None:
        _exactly(arguments, 0)
        for rule in _SWITCHES[self._name]:
            self._sketch.switch_on(self._origin, rule)

    def _of_cells(self, arguments: Arguments) -> None:
        cells = self._cells(arguments)
        if self._name == "AllDifferent":
            cells = list(dict.fromkeys(cells))
        if self._name == "Renban" and len(set(cells)) < len(cells):
            raise Mistake(None, "a cell is listed twice; list each cell once")
        self._add(_OF_CELLS[self._name], cells=cells)

    def _of_a_number_and_cells(self, arguments: Arguments) -> None:
        rule, field = _OF_A_NUMBER_AND_CELLS[self._name]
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
            self._add(_OF_NEIGHBOURS[self._name], cells=pair)

    def _of_both_ends(self, arguments: Arguments) -> None:
        rule, field = _OF_BOTH_ENDS[self._name]
        line, *words = _exactly(arguments, 3)
        for end, word in zip(self._ends(line), words, strict=True):
            if word or not any(words):
                self._place(end, rule, cell=end, **{field: _number(word)})

    def _givens(self, arguments: Arguments) -> None:
        for argument in arguments:
            name, *words = argument.split("_")
            cell, digits = self._cell(name), tuple(sorted(set(map(_number, words or [""]))))
            if not 1 <= digits[0] <= digits[-1] <= self._size:
                raise Mistake(None, f"{quoted(argument)} has a digit outside 1 to {self._size}")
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
        rays = {self._ray(cell, step): name for name, step in list(DIRECTIONS.items())[:4]}
        directions = [rays.get(tuple(arm)) for arm in arms if arm != [cell]]
        if directions and all(directions) and len(set(directions)) == len(directions):
            self._add("region_runs", cell=cell, directions=directions, offset=offset)
        else:
            self._add("region_runs", cell=cell, arms=arms or None, offset=offset)

    def _ray(self, start: Cell, step: tuple[int, int]) -> tuple[Cell, ...]:
        cells = (
            Cell(start.row + step[0] * distance, start.column + step[1] * distance)
            for distance in range(self._size)
        )
        return tuple(cell for cell in cells if cell.inside(self._size))

    def _chaos_count(self, arguments: Arguments) -> None:
        cell, offset = self._chaos_clue(arguments)
        cells = self._region_cells(arguments[2:])
        self._add("region_counts", cell=cell, cells=cells or None, offset=offset)

    def _count_distinct(self, arguments: Arguments) -> None:
        cell, *cells = self._cells(arguments)
        self._add("distinct_counts", cell=cell, cells=list(dict.fromkeys(cells)))

    def _diagonal(self, arguments: Arguments) -> None:
        (slope,) = _exactly(arguments, 1)
        if slope not in _DIAGONALS:
            raise Mistake(None, "the direction is neither 1 nor -1")
        self._sketch.add_diagonal(self._origin, _DIAGONALS[slope])

    def _equal_sum(self, arguments: Arguments) -> None:
        self._add("equal_sums", groups=[self._cells(words) for words in _segments(arguments)])

    def _indexing(self, arguments: Arguments) -> None:
        cells = self._cells(arguments[1:])
        if arguments[0] not in _INDEXERS:
            raise Mistake(None, f"{quoted(arguments[0])} is neither R nor C")
        for cell in cells:
            self._add(_INDEXERS[arguments[0]], cell=cell)

    def _little_killer(self, arguments: Arguments) -> None:
        total, name = _exactly(arguments, 2)
        first, last = self._cell(name), self._size
        sides = {
            "down_right": first.column == 1 and first.row < last,
            "down_left": first.row == 1,
            "up_left": first.column == last and first.row < last,
            "up_right": first.row == last and 1 < first.column < last,
        }
        direction = next((name for name, starts_here in sides.items() if starts_here), None)
        if direction is None:
            raise Mistake(None, f"no diagonal starts at {first}")
        down, right = DIRECTIONS[direction]
        place = Cell(first.row - down, first.column - right)
        self._place(first, "little_killers", cell=place, direction=direction, sum=_number(total))

    def _pill_arrow(self, arguments: Arguments) -> None:
        cells = self._cells(arguments[1:])
        length = _number(arguments[0])
        if length not in (2, 3) or len(cells) <= length:
            raise Mistake(None, "it needs a pill of 2 or 3 cells, and an arrow")
        pill, arrow = cells[:length], cells[length:]
        start = min(reversed(pill), key=lambda cell: dist(cell, arrow[0]))
        self._add("pill_arrows", pill=sorted(pill), cells=[start, *arrow])
        if self._size > 9:  # only the pill's first cell may hold two figures
            self._add("allowed_digits", cells=sorted(pill)[1:], digits=list(range(1, 10)))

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
            self._add("region_sum_lines", cells=cells)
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
