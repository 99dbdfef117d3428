"""Snakes, loops and shading by brute force. A path is a tuple of cells, in order."""

from functools import cache
from itertools import combinations, pairwise, product

from tests.referee.sudoku import around, beside, cells, is_connected

ORTHOGONAL = [(-1, 0), (1, 0), (0, -1), (0, 1)]
DIAGONAL = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


@cache
def paths(size, longest=None, diagonal=False):
    """Every chain of different cells, each way round, and the single cells."""
    grid = set(cells(size))
    found, frontier = [], [(cell,) for cell in grid]
    while frontier:
        path = frontier.pop()
        found.append(path)
        if len(path) != longest:
            near = (around if diagonal else beside)(path[-1])
            frontier += [(*path, cell) for cell in near if cell in grid and cell not in path]
    return found


@cache
def rings(size, longest=None, diagonal=False):
    """Every loop, each way round, from its earliest cell."""
    near = around if diagonal else beside
    return [
        path
        for path in paths(size, longest, diagonal)
        if len(path) > 2 and path[0] == min(path) and path[0] in near(path[-1])
    ]


def steps(path, closed=False):
    return list(pairwise(path + path[:1] if closed else path))


def shape(path, closed=False, directed=False):
    """What is left of a route when its first cell, and maybe its direction, are forgotten."""
    return frozenset(path), frozenset(map(tuple if directed else frozenset, steps(path, closed)))


def touches_itself(path, closed, near):
    """Whether cells are `near` each other without being neighbours on it, or round a bend."""
    for (index, cell), (later, other) in combinations(enumerate(path), 2):
        gap = min(later - index, len(path) - later + index) if closed else later - index
        if other in beside(cell) and gap > 1:
            return True
        if other in near(cell) and gap > 1 and not set(beside(cell)) & set(beside(other)) & {*path}:
            return True
    return False


def touch(path, other, near):
    return any(cell in other for each in path for cell in near(each))


def crosses(moves):
    """Whether two different steps have the same midpoint."""
    middles = [(one[0] + other[0], one[1] + other[1]) for one, other in moves]
    return len(set(middles)) < len(middles)


def is_straight(path, cell, closed):
    ways = [(b[0] - a[0], b[1] - a[1]) for a, b in steps(path, closed) if cell in (a, b)]
    return len(ways) == 2 and ways[0] == ways[1]


def is_inside(ring, cell):
    """By the angle that the loop sweeps as seen from the cell, in quarter turns."""

    def quadrant(other):
        down, right = other[0] - cell[0], other[1] - cell[1]
        signs = right > 0 <= down, down > 0 >= right, right < 0 >= down, down < 0 <= right
        return signs.index(True)

    turns = ((quadrant(b) - quadrant(a) + 1) % 4 - 1 for a, b in steps(ring, True))
    return cell not in ring and sum(turns) != 0


def ray(size, cell, direction):
    line = ((cell[0] + far * direction[0], cell[1] + far * direction[1]) for far in range(1, size))
    return [each for each in line if each in cells(size)]


def seen(size, cell, directions, kind):
    """The cells of a kind that a cell sees before the first of another kind."""
    found = []
    for direction in directions:
        for other in ray(size, cell, direction):
            if other not in kind:
                break
            found.append(other)
    return found


@cache
def shadings(size, dark=(), light=()):
    """Each pair of shaded and unshaded cells, with some cells given."""
    grid = cells(size)
    choices = product(*({cell in dark, cell not in light} for cell in grid))
    shaded = (frozenset(c for c, on in zip(grid, each, strict=True) if on) for each in choices)
    return [(each, frozenset(grid) - each) for each in shaded]


@cache
def in_one_piece(area):
    return not area or is_connected(area)


def has_block(area):
    return any({(y + 1, x), (y, x + 1), (y + 1, x + 1)} <= area for y, x in area)


def reaches_edge(size, area):
    frame = set(product(range(size + 2), repeat=2)) - set(cells(size))
    return is_connected(area | frame)


def chains(area, longest):
    """Every chain of different cells of any area, each way round."""
    found = [(cell,) for cell in area]
    for path in found:
        if len(path) < longest:
            found += [
                (*path, cell) for cell in beside(path[-1]) if cell in area and cell not in path
            ]
    return found


def pieces(area):
    """The connected pieces of a set of cells."""
    found = []
    for cell in area:
        near = [piece for piece in found if piece.intersection(beside(cell))]
        found = [piece for piece in found if piece not in near] + [frozenset({cell}).union(*near)]
    return frozenset(found)


@cache
def partitions(area, largest=None):
    """Every way to divide a frozen set of cells into connected parts."""
    if not area:
        return [frozenset()]
    parts = grown = {frozenset({min(area)})}
    for _ in range((largest or len(area)) - 1):
        grown = {
            part | {other}
            for part in grown
            for cell in part
            for other in beside(cell)
            if other in area - part
        }
        parts = parts | grown
    return [rest | {part} for part in parts for rest in partitions(area - part, largest)]


def edges(area):
    return [(cell, other) for cell in area for other in beside(cell) if cell < other in area]


def is_rectangle(part):
    rows, columns = (max(axis) - min(axis) + 1 for axis in zip(*part, strict=True))
    return len(part) == rows * columns


def is_symmetric(part, around=None):
    """Under a half turn about the middle of some cells, or of its own."""
    rows, columns = (max(axis) + min(axis) for axis in zip(*(around or part), strict=True))
    return part == {(rows - row, columns - column) for row, column in part}


def groups_obey(fields, groups, filling):
    """The fields of `hidden_groups`. A group is its cells and its pairs of neighbours."""
    held, worth = filling.digits, filling.worth

    def listed(key):
        return {int(digit) for digit in fields[key].split()}

    def gaps(pairs):
        return {abs(worth[one] - worth[other]) for one, other in pairs}

    def obeys(group, pairs):
        digits = [digit for cell in group for digit in held[cell]]
        worths = sorted(worth[cell] for cell in group)
        couples = [each for one, other in pairs for each in product(held[one], held[other])]
        tests = {
            "size": lambda size: len(group) == size,
            "min_size": lambda size: len(group) >= size,
            "max_size": lambda size: len(group) <= size,
            "holds_size": lambda _: len(group) in digits,
            "digits": lambda _: listed("digits") >= set(digits),
            "includes": lambda _: listed("includes") <= set(digits),
            "distinct": lambda _: len(set(digits)) == len(digits),
            "renban": lambda _: all(low + 1 == high for low, high in pairwise(worths)),
            "sum": lambda total: sum(worths) == total,
            "whisper": lambda least: all(gap >= least for gap in gaps(pairs)),
            "consecutive": lambda _: gaps(pairs) <= {1},
            "parity": lambda way: all((a % 2 == b % 2) == (way == "same") for a, b in couples),
            "alternate": lambda _: all(
                (a in listed("alternate")) != (b in listed("alternate")) for a, b in couples
            ),
            "differences": lambda _: len(gaps(pairs)) <= 1,
        }
        return all(tests[key](value) for key, value in fields.items() if key in tests)

    def compare(way, numbers):
        return len(set(numbers)) <= 1 if way == "equal" else len(set(numbers)) == len(numbers)

    numbers = {
        "sums": [sum(map(worth.get, group)) for group, _ in groups if group],
        "differences": [gap for _, pairs in groups for gap in gaps(pairs)],
    }
    return all(obeys(*group) for group in groups) and all(
        compare(fields[key], found)
        for key, found in numbers.items()
        if fields.get(key) in ("equal", "different")
    )
