"""The standard rules, each as a function of a filled board and one clue's fields."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import accumulate, combinations, groupby, pairwise

from tests.referee import chaos, sudoku
from tests.referee.sudoku import around, beside

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}

_total = sum  # several rules have a field called sum


@dataclass
class Board:
    size: int
    grid: dict
    regions: frozenset = frozenset()
    clues: dict = field(default_factory=dict)

    def __getitem__(self, cells):
        return [self.grid[cell] for cell in cells]

    def region(self, cell):
        return next(region for region in self.regions if cell in region)

    def ray(self, start, direction):
        """The cells of the grid that lie beyond a place."""
        down, right = map(sum, zip(*map(STEPS.get, direction.split("_")), strict=True))
        places = [(start[0] + n * down, start[1] + n * right) for n in range(1, self.size + 1)]
        return [place for place in places if place in self.grid]

    def view(self, place):
        return self[max((self.ray(place, direction) for direction in STEPS), key=len)]

    def unmarked(self, *rules):
        """The digits of neighbours that no clue of these rules joins."""
        marked = [set(clue["cells"]) for rule in rules for clue in self.clues.get(rule, ())]
        pairs = [{cell, other} for cell in self.grid for other in beside(cell)]
        return [self[pair] for pair in pairs if pair <= self.grid.keys() and pair not in marked]

    def squares(self):
        corners = [(row, column) for row, column in self.grid if max(row, column) < self.size]
        return [self[(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)] for r, c in corners]

    def repeats_at(self, is_forbidden):
        return any(
            is_forbidden(abs(one[0] - other[0]), abs(one[1] - other[1]), self.grid[one])
            for one, other in combinations(self.grid, 2)
            if self.grid[one] == self.grid[other]
        )

    def third(self, digit):
        outer = round(self.size / 3)
        return (digit > outer) + (digit > self.size - outer)


def differ(items):
    items = list(items)
    return len(set(items)) == len(items)


def alike(items):
    items = list(items)
    return all(item == items[0] for item in items)


def gap(digits):
    return max(digits) - min(digits)


def is_ratio(digits, ratio):
    return max(digits) == ratio * min(digits)


def windows(items, width, closed):
    """Each run of successive items, or all of them if there are too few."""
    width = min(width, len(items))
    starts = range(len(items) if closed else len(items) - width + 1)
    return [(items + items)[start : start + width] for start in starts]


def diagonals(b, direction=None):
    corners = {"down_right": (0, 0), "up_right": (b.size + 1, 0)}
    return all(differ(b[b.ray(corners[way], way)]) for way in corners if direction in (None, way))


def windoku(b):
    height, width = sudoku.BOX_SHAPES[b.size]
    return all(
        differ(b[[(top + y, left + x) for y in range(height) for x in range(width)]])
        for top in range(2, b.size - height + 1, height + 1)
        for left in range(2, b.size - width + 1, width + 1)
    )


def disjoint_groups(b, of="boxes"):
    areas = sudoku.boxes(b.size) if of == "boxes" else b.regions
    return all(differ(b[group]) for group in zip(*map(sorted, areas), strict=True))


def dutch_flatmates(b):
    return all(
        b.grid.get((row - 1, column)) == 1 or b.grid.get((row + 1, column)) == b.size
        for (row, column), digit in b.grid.items()
        if digit == (b.size + 1) // 2
    )


def extreme(rule, pick):
    def holds(b, cell):
        marked = [clue["cell"] for clue in b.clues[rule]]
        others = [other for other in beside(cell) if other in b.grid and other not in marked]
        return pick(b[[cell, *others]]) == b.grid[cell]

    return holds


def indexes(b, line, cell):
    return b[line][b.grid[cell] - 1] == line.index(cell) + 1


def contained_digits(b, cells, digits, exact=False):
    found = Counter(b[cells])
    return all(found[d] == n if exact else found[d] >= n for d, n in Counter(digits).items())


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
    for digits in windows(b[cells], len(cells), closed):
        totals = list(accumulate(digits))
        if totals[-1] % sum == 0 and set(range(sum, totals[-1], sum)) <= set(totals):
            return True
    return False


def sandwich(digits):
    start, end = sorted((digits.index(1), digits.index(len(digits))))
    return sum(digits[start + 1 : end])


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
    "non_consecutive": lambda b: 1 not in map(gap, b.unmarked()),
    "global_entropy": lambda b: all(len(set(map(b.third, each))) == 3 for each in b.squares()),
    "global_modularity": lambda b: all(len({d % 3 for d in each}) == 3 for each in b.squares()),
    "dutch_flatmates": dutch_flatmates,
    "allowed_digits": lambda b, cells, digits: set(b[cells]) <= set(digits),
    "odd_cells": lambda b, cell: b.grid[cell] % 2 == 1,
    "even_cells": lambda b, cell: b.grid[cell] % 2 == 0,
    "minimum_cells": extreme("minimum_cells", min),
    "maximum_cells": extreme("maximum_cells", max),
    "quadruples": contained_digits,
    "row_indexers": lambda b, cell: indexes(b, b.ray((0, cell[1]), "down"), cell),
    "column_indexers": lambda b, cell: indexes(b, b.ray((cell[0], 0), "right"), cell),
    "box_indexers": lambda b, cell: all(
        indexes(b, sorted(box), cell) for box in sudoku.boxes(b.size) if cell in box
    ),
    "counting_circles": lambda b, cells: all(d == n for d, n in Counter(b[cells]).items()),
    "white_dots": lambda b, cells, difference=1: gap(b[cells]) == difference,
    "black_dots": lambda b, cells, ratio=2: is_ratio(b[cells], ratio),
    "x_pairs": lambda b, cells: sum(b[cells]) == 10,
    "v_pairs": lambda b, cells: sum(b[cells]) == 5,
    "inequalities": lambda b, cells: b.grid[cells[0]] > b.grid[cells[1]],
    "negative_white_dots": lambda b, difference=1: (
        difference not in map(gap, b.unmarked("white_dots", "black_dots"))
    ),
    "negative_black_dots": lambda b, ratio=2: (
        not any(is_ratio(pair, ratio) for pair in b.unmarked("white_dots", "black_dots"))
    ),
    "negative_xv": negative_xv,
    "killer_cages": lambda b, cells, sum=None: differ(b[cells]) and sum in (None, _total(b[cells])),
    "sums": sums,
    "equal_sums": lambda b, groups: alike(sum(b[group]) for group in groups),
    "extra_regions": lambda b, cells: differ(b[cells]),
    "clones": lambda b, groups: alike(b[group] for group in groups),
    "same_digits": lambda b, groups: alike(sorted(b[group]) for group in groups),
    "contained_digits": contained_digits,
    "distinct_counts": lambda b, cell, cells: len(set(b[cells])) == b.grid[cell],
    "thermos": lambda b, cells: all(low < high for low, high in pairwise(b[cells])),
    "slow_thermos": lambda b, cells: b[cells] == sorted(b[cells]),
    "arrows": lambda b, cells: sum(b[cells[1:]]) == b.grid[cells[0]],
    "pill_arrows": lambda b, pill, cells: sum(b[cells[1:]]) == int("".join(map(str, b[pill]))),
    "double_arrows": lambda b, cells: sum(b[cells[1:-1]]) == sum(b[cells[0], cells[-1]]),
    "whispers": whispers,
    "renbans": lambda b, cells: differ(b[set(cells)]) and gap(b[cells]) == len(set(cells)) - 1,
    "nabners": lambda b, cells: all(gap(pair) > 1 for pair in combinations(b[set(cells)], 2)),
    "palindromes": lambda b, cells: b[cells] == b[cells][::-1],
    "zippers": zippers,
    "between_lines": between_lines,
    "lockout_lines": lockout_lines,
    "region_sum_lines": region_sum_lines,
    "sum_lines": sum_lines,
    "entropic_lines": lambda b, cells, closed=False: all(
        differ(map(b.third, run)) for run in windows(b[cells], 3, closed)
    ),
    "modular_lines": lambda b, cells, modulus=3, closed=False: all(
        differ(digit % modulus for digit in run) for run in windows(b[cells], modulus, closed)
    ),
    "little_killers": lambda b, cell, direction, sum: _total(b[b.ray(cell, direction)]) == sum,
    "sandwiches": lambda b, cell, sum: sandwich(b.view(cell)) == sum,
    "x_sums": lambda b, cell, sum: _total(b.view(cell)[: b.view(cell)[0]]) == sum,
    "skyscrapers": lambda b, cell, count: len(set(accumulate(b.view(cell), max))) == count,
    "numbered_rooms": lambda b, cell, digit: b.view(cell)[b.view(cell)[0] - 1] == digit,
    "region_runs": region_runs,
    "region_counts": region_counts,
}


def _cells(text):
    return [(int(row), int(column)) for row, column in re.findall(r"r(\d+)c(\d+)", text)]


_READERS = {
    "cell": lambda text: _cells(text)[0],
    **dict.fromkeys(("cells", "pill"), _cells),
    **dict.fromkeys(("groups", "arms"), lambda groups: list(map(_cells, groups))),
    **dict.fromkeys(("digits", "weights"), lambda text: list(map(int, str(text).split()))),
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
    return _holds(replace(board, clues=_read(rules)))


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
