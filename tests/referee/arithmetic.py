"""What the numbers in a step's sentence claim, read from its text as a solver would read them."""

import re
from collections.abc import Callable
from itertools import combinations, pairwise
from typing import NamedTuple

from tests.referee import sudoku

CELL = r"r\d+c\d+"
RANGE = r"(at most \d+|at least \d+|\d+ to \d+|\d+)"
SHARES = (
    r"(\d+)(?:, which is (\d+) so far and (\d+) more)?"
    r"(?: in (\d+ to \d+|\d+) cells?)?(?: \((.*)\))?"
)


class Said(NamedTuple):
    """A claim that `World.follows` takes in place of a fact."""

    test: Callable
    holds: bool = True
    kind: str = "said"

    @property
    def opposite(self):
        return self._replace(holds=not self.holds)


def cells_in(text):
    return [(int(row), int(column)) for row, column in re.findall(r"r(\d+)c(\d+)", text)]


def numbers_in(text):
    return sorted(map(int, re.findall(r"\d+", text)))


def is_within(number, bounds):
    ends = numbers_in(bounds)
    return ("most" in bounds or ends[0] <= number) and ("least" in bounds or number <= ends[-1])


def is_among(digits, sets):
    return not sets or sorted(digits) in map(numbers_in, re.split(", | or ", sets))


def is_shared_so(get, cells, placed, total, so_far, more, count, sets):
    """Some of the placed digits make the first share, and all other cells the second."""
    filled = [cell for cell in cells if cell in placed]
    for known in (c for n in range(len(filled) + 1) for c in combinations(filled, n)):
        rest = [get(cell) for cell in cells if cell not in known]
        shares = sum(map(get, known)), sum(rest)
        is_counted = not count or is_within(len(rest), count)
        if shares == (int(so_far or 0), int(more or total)) and is_counted and is_among(rest, sets):
            return sum(shares) == int(total)
    return False


def stretch(text):
    cells = cells_in(text)
    if " to " not in text:
        return set(cells)
    (top, left), (bottom, right) = cells
    return {(r, c) for r in range(top, bottom + 1) for c in range(left, right + 1)}


def claims(world, step):
    """Each clause of arithmetic, with its claim. One that is not understood is an error."""
    match = re.match(r"By [^.]*?: ([^.]*)\. So ", step.text)
    clauses = re.split("; (?!it covers)", match[1]) if match else ()
    return [(clause, Said(meaning(world, step, clause))) for clause in clauses]


def meaning(world, step, clause):
    placed = {fact.cells[0] for fact in step.earlier if fact.is_placement}
    cells = cells_in(clause)

    def path(get, name):
        return get(("paths",))[name]

    if m := re.fullmatch(rf"(\w+)'s size at {CELL} is {RANGE}", clause):
        return lambda get: (
            cells[0] in (body := path(get, m[1]))
            and is_within(sum(map(get, body[: body.index(cells[0]) + 1])), m[2])
        )
    if m := re.fullmatch(rf"from {CELL} (\w+) eats {RANGE}", clause):
        return lambda get: (
            cells[0] in (body := path(get, m[1]))
            and is_within(sum(map(get, body[body.index(cells[0]) + 1 :][:1])), m[2])
        )
    if m := re.fullmatch(rf"(\w+)'s final size is {SHARES}(; it covers .*)?", clause):
        options = list(map(stretch, m[7].split("or else"))) if m[7] else None
        return lambda get: (
            is_shared_so(get, path(get, m[1]), placed, *m.groups()[1:6])
            and (not options or set(path(get, m[1])) in options)
        )
    if m := re.fullmatch(r"(\w+) must go (.*)", clause):
        known = {f.cells for f in step.earlier if (f.kind, f.name, f.holds) == ("move", m[1], True)}
        routes = [
            {move for run in re.findall(r"[\w-]+", each) for move in pairwise(cells_in(run))}
            for each in m[2].split("or else")
        ]
        return lambda get: set(pairwise(path(get, m[1]))) - known in routes
    if m := re.fullmatch(rf"the run through {CELL} adds up to {SHARES}(; it covers .*)?", clause):
        options = list(map(stretch, m[6].split("or else"))) if m[6] else None
        return lambda get: any(
            is_shared_so(get, run, placed, *m.groups()[:5]) and (not options or {*run} in options)
            for run in world.summed_runs(get, cells[0])
        )
    if m := re.fullmatch(rf"the sum along the arrow at {CELL} is {RANGE}", clause):
        (arrow,) = (c for c in world.puzzle.clues_of("arrows") if c.cells[0] == cells[0])
        return lambda get: is_within(sum(map(get, arrow.values["cells"][1:])), m[1])
    if m := re.fullmatch(rf"the number of cells in the part of {CELL} is {RANGE}", clause):
        return lambda get: is_within(world.count(get, cells[0], numbers_in(m[1])[-1]), m[1])
    if m := re.fullmatch(r".* must make (\d+)(?: more)? in (\d+) cells(?: \((.*)\))?", clause):
        assert len(cells) == int(m[2])
        return lambda get: sum(map(get, cells)) == int(m[1]) and is_among(map(get, cells), m[3])
    sets = list(map(numbers_in, re.fullmatch(r".* hold (.*)", clause)[1].split("or else")))
    return lambda get: sorted(map(get, cells)) in sets


def check_count(step):
    """The cells that a pattern counts are those that the step's known edges give."""
    edges = {frozenset(f.cells): f.holds for f in step.earlier if f.kind == "joined"}
    remark = step.text.partition(", so ")[0]
    cells, numbers = cells_in(remark), numbers_in(re.sub(CELL, "", remark))

    def flooded(start, is_open):
        found = [start]
        for cell in found:
            found += [c for c in sudoku.beside(cell) if c not in found and is_open(cell, c)]
        return found

    def piece(cell):
        return flooded(cell, lambda *pair: edges.get(frozenset(pair)))

    if step.pattern in ("full region", "dead end", "too many cells"):
        assert sorted(len(piece(cell)) for cell in cells) == numbers, step.text
    elif step.pattern == "pocket":
        shut = {frozenset(fact.cells) for fact in step.settled[:1]}
        room = flooded(
            cells[0], lambda *pair: edges.get(frozenset(pair), True) and frozenset(pair) not in shut
        )
        assert [len(room)] == numbers, step.text
    elif step.pattern == "taken digit":
        region = piece(cells[0])
        taken = {f.digit for f in step.earlier if f.is_placement and f.cells[0] in region}
        denied = [fact for fact in step.settled if fact.kind == "digit"]
        assert all(f.cells[0] in region and f.digit in taken for f in denied), step.text
    elif step.pattern == "repeat":
        twins = [f.cells[0] for f in step.earlier if f.is_placement and [f.digit] == numbers]
        assert all({*piece(cell)} & {*twins} for cell in cells), step.text
