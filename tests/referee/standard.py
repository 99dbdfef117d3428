"""The standard rules, each as a function of a filled board and one clue's fields."""

import operator
import re
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import accumulate, combinations, groupby, pairwise
from math import isqrt, prod

from tests.referee import chaos, sudoku
from tests.referee.sudoku import around, beside

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}

_total = sum  # several rules have a field called sum


@dataclass
class Board:
    """Indexing gives worths. All after `clues` may be left out on an ordinary grid."""

    size: int
    grid: dict  # the digit of each place that has exactly one
    regions: frozenset = frozenset()
    clues: dict = field(default_factory=dict)
    held: dict = None  # the digits of each place
    worth: dict = None
    cells: frozenset = None  # the places but for those outside the grid
    digits: tuple = None
    boxes: list = None

    def __post_init__(self):
        self.held = self.held or {cell: (digit,) for cell, digit in self.grid.items()}
        self.worth = self.worth or self.grid
        self.cells = self.cells or frozenset(self.grid)
        self.digits = self.digits or tuple(range(1, self.size + 1))
        self.boxes = sudoku.boxes(self.size) if self.boxes is None else self.boxes

    def __getitem__(self, cells):
        return [self.worth[cell] for cell in cells]

    def digits_in(self, cells):
        return [digit for cell in cells for digit in self.held[cell]]

    def region(self, cell):
        return next(region for region in self.regions if cell in region)

    def ray(self, start, direction):
        """The cells of the grid that lie beyond a place."""
        down, right = map(sum, zip(*map(STEPS.get, direction.split("_")), strict=True))
        places = [(start[0] + n * down, start[1] + n * right) for n in range(1, 2 * self.size)]
        return [place for place in places if place in self.cells]

    def view(self, place):
        line = [cell for cell in self.cells if cell[0] == place[0] or cell[1] == place[1]]
        return sorted(line, reverse=0 not in place)

    def edges(self):
        pairs = [(cell, other) for cell in self.cells for other in beside(cell) if cell < other]
        return [set(pair) for pair in pairs if pair[1] in self.cells]

    def marked(self, *rules):
        return [set(clue["cells"]) for rule in rules for clue in self.clues.get(rule, ())]

    def unmarked(self, *rules):
        """The worths of neighbours that no clue of these rules joins, on any negative lines."""
        clues = self.clues.get("negative_lines", ())
        lines = [each["cells"] + each["cells"][:1] * each.get("closed", False) for each in clues]
        chosen = [set(step) for line in lines for step in pairwise(line)]
        marked = self.marked(*rules)
        pairs = (pair for pair in self.edges() if pair in chosen or not lines)
        return [self[pair] for pair in pairs if pair not in marked]

    def squares(self):
        squares = [[(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)] for r, c in sorted(self.cells)]
        return [square for square in squares if self.cells.issuperset(square)]

    def repeats_at(self, is_forbidden):
        return any(
            is_forbidden(abs(one[0] - other[0]), abs(one[1] - other[1]), digit)
            for one, other in combinations(self.cells, 2)
            for digit in self.held[one]
            if digit in self.held[other]
        )

    def third(self, digit):
        outer, rank = round(len(self.digits) / 3), self.digits.index(digit) + 1
        return (rank > outer) + (rank > len(self.digits) - outer)

    def has_in_each_square(self, kind):
        return all(len(set(map(kind, self.digits_in(each)))) == 3 for each in self.squares())


def differ(items):
    items = list(items)
    return len(set(items)) == len(items)


def alike(items):
    items = list(items)
    return all(item == items[0] for item in items)


def gap(digits):
    return max(digits) - min(digits)


def is_ratio(digits, ratio):
    one, other = digits
    return one == ratio * other or other == ratio * one


def windows(items, width, closed):
    """Each run of successive items, or all of them if there are too few."""
    width = min(width, len(items))
    starts = range(len(items) if closed else len(items) - width + 1)
    return [(items + items)[start : start + width] for start in starts]


def diagonals(b, direction=None):
    corners = {"down_right": (0, 0), "up_right": (b.size + 1, 0)}
    lines = [b.ray(corners[way], way) for way in corners if direction in (None, way)]
    return all(differ(b.digits_in(line)) for line in lines)


def windoku(b):
    height, width = sudoku.BOX_SHAPES[b.size]
    return all(
        differ(b.digits_in((top + y, left + x) for y in range(height) for x in range(width)))
        for top in range(2, b.size - height + 1, height + 1)
        for left in range(2, b.size - width + 1, width + 1)
    )


def disjoint_groups(b, of="boxes"):
    areas = b.boxes if of == "boxes" else b.regions
    return all(differ(b.digits_in(group)) for group in zip(*map(sorted, areas), strict=True))


def dutch_flatmates(b):
    inside = {cell: b.grid[cell] for cell in b.cells}
    return all(
        inside.get((row - 1, column)) == b.digits[0]
        or inside.get((row + 1, column)) == b.digits[-1]
        for (row, column), digit in inside.items()
        if digit == b.digits[(len(b.digits) - 1) // 2]
    )


def extreme(rule, beats):
    def holds(b, cell):
        marked = [clue["cell"] for clue in b.clues[rule]]
        others = [other for other in beside(cell) if other in b.cells and other not in marked]
        return all(beats(b.worth[cell], worth) for worth in b[others])

    return holds


def peaks_or_valleys(b, cell):
    others = b[b.cells.intersection(beside(cell))]
    return not min(others) <= b.worth[cell] <= max(others)


def indexes(b, cell, number, place):
    """Whether the cell's own number is at the place that its digit names."""
    target = place(b.grid[cell])
    return target in b.cells and b.grid[target] == number


def box_indexers(b, cell):
    [box] = [sorted(box) for box in b.boxes if cell in box]
    return indexes(b, cell, box.index(cell) + 1, dict(enumerate(box, 1)).get)


def contained_digits(b, cells, digits, exact=False):
    found = Counter(b.digits_in(cells))
    return all(found[d] == n if exact else found[d] >= n for d, n in Counter(digits).items())


def distinct_counts(b, cells, cell=None, count=None):
    return len(set(b.digits_in(cells))) == (b.grid[cell] if cell else count)


def is_chequered(b, cells):
    return [digit % 2 for digit in b.digits_in(sorted(cells))] in ([0, 1, 1, 0], [1, 0, 0, 1])


def magic_squares(b, cells):
    side, worths = isqrt(len(cells)), b[sorted(cells)]
    rows = [worths[start : start + side] for start in range(0, len(cells), side)]
    slopes = [[row[n] for n, row in enumerate(way)] for way in (rows, rows[::-1])]
    return alike(map(sum, [*rows, *zip(*rows, strict=True), *slopes]))


def pair_tables(b, cells, firsts, seconds, all_pairs=False, closed=False):
    digits = b.digits_in(cells)
    pairs = [*pairwise(digits + digits[:1] * closed), *combinations(digits * all_pairs, 2)]
    return set(pairs) <= set(zip(firsts, seconds, strict=True))


def look_and_say_cages(b, cells, says):
    said = zip(says[::2], says[1::2], strict=True)
    return all(b.digits_in(cells).count(digit) == times for times, digit in said)


def negative_xv(b, only=None):
    banned = {"x": {10}, "v": {5}, None: {5, 10}}[only]
    return banned.isdisjoint(map(sum, b.unmarked("x_pairs", "v_pairs")))


def sums(b, cells, sum, weights=None):
    terms = zip(b[cells], weights or [1] * len(cells), strict=True)
    return _total(digit * weight for digit, weight in terms) == sum


def whispers(b, cells, difference=None, closed=False):
    return all(gap(pair) >= (difference or b.size / 2) for pair in windows(b[cells], 2, closed))


def zippers(b, cells):
    digits, half = b[cells], len(cells) // 2
    middle = digits[half : len(cells) - half]
    return alike([digits[index] + digits[-1 - index] for index in range(half)] + middle)


def between_lines(b, cells):
    first, *inner, last = b[cells]
    return all(min(first, last) < digit < max(first, last) for digit in inner)


def lockout_lines(b, cells, difference=None):
    first, *inner, last = b[cells]
    low, high = sorted((first, last))
    least = b.size // 2 if difference is None else difference
    return high - low >= least and not any(low <= digit <= high for digit in inner)


def region_sum_lines(b, cells, closed=False):
    totals = [sum(b[piece]) for _, piece in groupby(cells, b.region)]
    if closed and len(totals) > 1 and cells[0] in b.region(cells[-1]):
        totals = [totals[0] + totals[-1], *totals[1:-1]]
    return alike(totals)


def sum_lines(b, cells, sum=10, closed=False):
    def can_be_cut(worths):
        ends = [end for end, total in enumerate(accumulate(worths), 1) if total == sum]
        return not worths or any(can_be_cut(worths[end:]) for end in ends)

    return any(map(can_be_cut, windows(b[cells], len(cells), closed)))


def sandwiches(b, cell, sum, crusts=None):
    line, crusts = b.view(cell), crusts or [b.digits[0], b.digits[-1]]
    places = [index for index, each in enumerate(line) if b.grid.get(each) in crusts]
    if len(places) < len(crusts):
        return False
    start, end = [-1, *places][-2:]
    return _total(b[line[start + 1 : end]]) == sum


def x_sums(b, cell, sum):
    line = b.view(cell)
    return b.grid[line[0]] <= len(line) and _total(b[line[: b.grid[line[0]]]]) == sum


def numbered_rooms(b, cell, digit):
    digits = b.digits_in(b.view(cell))
    return dict(enumerate(digits, 1)).get(digits[0]) == digit


def region_runs(b, cell, directions=STEPS, arms=None, offset=0):
    arms = arms or [[cell, *b.ray(cell, direction)] for direction in directions]
    runs = [list(next(groupby(arm, b.region))[1]) for arm in arms]
    return 1 + sum(len(run) - 1 for run in runs) == b.grid[cell] + offset


def region_counts(b, cell, cells=None, offset=0):
    cells = cells or [cell, *around(cell)]
    return len(b.region(cells[0]).intersection(cells)) == b.grid[cell] + offset


MEANINGS = {
    "diagonals": diagonals,
    "windoku": windoku,
    "disjoint_groups": disjoint_groups,
    "anti_knight": lambda b: not b.repeats_at(lambda y, x, _: y * x == 2),
    "anti_king": lambda b: not b.repeats_at(lambda y, x, _: max(y, x) == 1),
    "anti_taxicab": lambda b: not b.repeats_at(lambda y, x, digit: y + x == digit),
    "non_consecutive": lambda b: all(gap(b[pair]) != 1 for pair in b.edges()),
    "global_entropy": lambda b: b.has_in_each_square(b.third),
    "global_modularity": lambda b: b.has_in_each_square(lambda digit: digit % 3),
    "dutch_flatmates": dutch_flatmates,
    "allowed_digits": lambda b, cells, digits: all(b.grid.get(cell) in digits for cell in cells),
    "odd_cells": lambda b, cell: cell in b.grid and b.grid[cell] % 2 == 1,
    "even_cells": lambda b, cell: cell in b.grid and b.grid[cell] % 2 == 0,
    "minimum_cells": extreme("minimum_cells", operator.lt),
    "maximum_cells": extreme("maximum_cells", operator.gt),
    "peaks_or_valleys": peaks_or_valleys,
    "battenburgs": is_chequered,
    "negative_battenburgs": lambda b: (
        not any(
            is_chequered(b, each)
            for each in b.squares()
            if set(each) not in b.marked("battenburgs")
        )
    ),
    "quadruples": contained_digits,
    "row_indexers": lambda b, cell: indexes(b, cell, cell[0], lambda row: (row, cell[1])),
    "column_indexers": lambda b, cell: indexes(b, cell, cell[1], lambda column: (cell[0], column)),
    "box_indexers": box_indexers,
    "counting_circles": lambda b, cells: all(
        d == n for d, n in Counter(b.digits_in(cells)).items()
    ),
    "white_dots": lambda b, cells, difference=1: gap(b[cells]) == difference,
    "black_dots": lambda b, cells, ratio=2: is_ratio(b[cells], ratio),
    "x_pairs": lambda b, cells: sum(b[cells]) == 10,
    "v_pairs": lambda b, cells: sum(b[cells]) == 5,
    "inequalities": lambda b, cells: operator.gt(*b[cells]),
    "negative_white_dots": lambda b, difference=1: (
        difference not in map(gap, b.unmarked("white_dots", "black_dots"))
    ),
    "negative_black_dots": lambda b, ratio=2: (
        not any(is_ratio(pair, ratio) for pair in b.unmarked("white_dots", "black_dots"))
    ),
    "negative_xv": negative_xv,
    "negative_lines": lambda b, cells, closed=False: True,
    "killer_cages": lambda b, cells, sum=None: (
        differ(b.digits_in(cells)) and sum in (None, _total(b[cells]))
    ),
    "sums": sums,
    "equal_sums": lambda b, groups: alike(sum(b[group]) for group in groups),
    "extra_regions": lambda b, cells: differ(b.digits_in(cells)),
    "clones": lambda b, groups: alike(b[group] for group in groups),
    "same_digits": lambda b, groups: alike(sorted(b.digits_in(group)) for group in groups),
    "contained_digits": contained_digits,
    "distinct_counts": distinct_counts,
    "unshared_digits": lambda b, groups: differ(
        d for each in groups for d in set(b.digits_in(each))
    ),
    "products": lambda b, cells, product=None, cell=None: (
        prod(b[cells]) == b.worth.get(cell, product)
    ),
    "look_and_say_cages": look_and_say_cages,
    "magic_squares": magic_squares,
    "thermos": lambda b, cells: all(low < high for low, high in pairwise(b[cells])),
    "slow_thermos": lambda b, cells: b[cells] == sorted(b[cells]),
    "arrows": lambda b, cells: sum(b[cells[1:]]) == b.worth[cells[0]],
    "pill_arrows": lambda b, pill, cells: (
        sum(b[cells[1:]]) == reduce(lambda number, digit: 10 * number + digit, b[pill])
    ),
    "double_arrows": lambda b, cells: sum(b[cells[1:-1]]) == sum(b[cells[0], cells[-1]]),
    "whispers": whispers,
    "renbans": lambda b, cells, closed=False: (
        differ(b[set(cells)]) and gap(b[cells]) == len(set(cells)) - 1
    ),
    "nabners": lambda b, cells, closed=False: all(
        gap(pair) > 1 for pair in combinations(b[set(cells)], 2)
    ),
    "palindromes": lambda b, cells: b[cells] == b[cells][::-1],
    "zippers": zippers,
    "between_lines": between_lines,
    "lockout_lines": lockout_lines,
    "region_sum_lines": region_sum_lines,
    "sum_lines": sum_lines,
    "entropic_lines": lambda b, cells, closed=False: all(
        differ(map(b.third, run)) for run in windows(b.digits_in(cells), 3, closed)
    ),
    "modular_lines": lambda b, cells, modulus=3, closed=False: all(
        differ(digit % modulus for digit in run)
        for run in windows(b.digits_in(cells), modulus, closed)
    ),
    "parity_lines": lambda b, cells, same=False, closed=False: all(
        (one % 2 == other % 2) == same for one, other in windows(b.digits_in(cells), 2, closed)
    ),
    "sequence_lines": lambda b, cells: alike(other - one for one, other in pairwise(b[cells])),
    "same_difference_lines": lambda b, cells, closed=False: alike(
        map(gap, windows(b[cells], 2, closed))
    ),
    "pair_tables": pair_tables,
    "little_killers": lambda b, cell, direction, sum: _total(b[b.ray(cell, direction)]) == sum,
    "sandwiches": sandwiches,
    "x_sums": x_sums,
    "skyscrapers": lambda b, cell, count: len(set(accumulate(b[b.view(cell)], max))) == count,
    "numbered_rooms": numbered_rooms,
    "region_runs": region_runs,
    "region_counts": region_counts,
}


def _cells(text):
    return [(int(row), int(column)) for row, column in re.findall(r"r(\d+)c(\d+)", text)]


_READERS = {
    "cell": lambda text: _cells(text)[0],
    **dict.fromkeys(("cells", "pill"), _cells),
    **dict.fromkeys(("groups", "arms"), lambda groups: list(map(_cells, groups))),
    **dict.fromkeys(
        ("digits", "weights", "crusts", "says", "firsts", "seconds"),
        lambda text: list(map(int, str(text).split())),
    ),
    "directions": str.split,
}


def _clues(rule, written):
    """A rule's clues as a puzzle file has them, to fields. A bare value is the first field."""
    for clue in written if isinstance(written, list) else [written]:
        if clue is True:
            yield {}
        elif isinstance(clue, dict):
            yield {key: _READERS.get(key, lambda same: same)(value) for key, value in clue.items()}
        elif (first := MEANINGS[rule].__code__.co_varnames[1]) == "cell":
            yield from ({"cell": cell} for cell in _cells(clue))
        else:
            yield from _clues(rule, {first: clue})


def _read(rules):
    return {rule: list(_clues(rule, written)) for rule, written in rules.items()}


def _holds(board):
    return all(MEANINGS[rule](board, **clue) for rule in board.clues for clue in board.clues[rule])


def obeys(board, rules):
    return judge(rules)(board)


def judge(rules):
    """The function that tells whether a board obeys a puzzle file's rules."""
    clues = _read(rules)
    return lambda board: _holds(replace(board, clues=clues))


def solutions(size, rules, regions="boxes", grid=""):
    """Each solution of a puzzle file's keys, as its rows of digits and its regions."""
    clues = _read(rules)
    houses = {"boxes": sudoku.boxes(size), "none": [], "chaos": []}.get(regions)
    houses = sudoku.regions_of(regions.split()) if houses is None else houses
    givens = sudoku.grid_of(grid.split())
    for digits in sudoku.grids(size, givens, houses):
        for layout in chaos.layouts(digits, size, False) if regions == "chaos" else [houses]:
            if _holds(Board(size, digits, layout, clues)):
                yield sudoku.rows_of(digits, size), frozenset(layout)
