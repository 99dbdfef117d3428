"""Each family of rules with its usual number of clues, and with ten times as many."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, groupby, islice, pairwise
from math import prod
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from benchmarks.cases import Case
from benchmarks.grids import Cell, box_of, cell_name
from benchmarks.invented import classic, written
from benchmarks.racing import Race
from benchmarks.sets import RaceSet, Setup, solving

_SIZE = 9
_SOLUTION, _GIVENS = classic(_SIZE)

Clue = dict[str, Any]
Reader = Callable[[Random], Clue | None]
"""Tries a random place for a clue that is true of the solution."""


class Family(NamedTuple):
    """`beside` has further rules, as the puzzle file does."""

    rule: str
    usual: int
    read: Reader
    beside: Sequence[tuple[str, Any]] = ()


def _digits(cells: Sequence[Cell]) -> list[int]:
    return [_SOLUTION[cell] for cell in cells]


def _names(cells: Sequence[Cell]) -> str:
    return " ".join(map(cell_name, cells))


def _path(random: Random, length: int, reach: int = 2) -> list[Cell]:
    """`reach` is the square of the longest step."""
    path = [random.choice(list(_SOLUTION))]
    while len(path) < length:
        y, x = path[-1]
        near = [(y + down, x + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
        free = [cell for cell in near if cell in _SOLUTION and cell not in path]
        if not (onward := [(r, c) for r, c in free if (r - y) ** 2 + (c - x) ** 2 <= reach]):
            return _path(random, length, reach)
        path.append(random.choice(onward))
    return path


def _line(length: int, holds: Callable[[list[int]], bool], reach: int = 2) -> Reader:
    def read(random: Random) -> Clue | None:
        cells = _path(random, length, reach)
        return {"cells": _names(cells)} if holds(_digits(cells)) else None

    return read


def _cage(length: int, field: str, number: Callable[[list[int]], object]) -> Reader:
    def read(random: Random) -> Clue | None:
        digits = _digits(cells := _path(random, length, 1))
        return {"cells": _names(cells), field: number(digits)} if _differ(digits) else None

    return read


def _outside(field: str, number: Callable[[list[int]], int]) -> Reader:
    def read(random: Random) -> Clue:
        line, way = random.randint(1, _SIZE), random.choice((1, -1))
        row = [(line, column) for column in range(_SIZE + 2)][::way]
        place, *cells, _ = random.choice((row, [(x, y) for y, x in row]))
        return {"cell": cell_name(place), field: number(_digits(cells))}

    return read


def _scattered_sum(random: Random) -> Clue:
    cells = random.sample(list(_SOLUTION), 3)
    return {"cells": _names(cells), "sum": sum(_digits(cells))}


def _weighted_sum(random: Random) -> Clue:
    cells = _path(random, 3)
    number = int("".join(map(str, _digits(cells))))
    return {"cells": _names(cells), "weights": "100 10 1", "sum": f"{number} or more"}


def _doubted_sum(random: Random) -> Clue:
    return _scattered_sum(random) | {"tag": random.choice(("sure", "sure", "doubted"))}


def _region_sum_line(random: Random) -> Clue | None:
    cells = _path(random, 5)
    sums = [sum(_digits([*part])) for _, part in groupby(cells, partial(box_of, size=_SIZE))]
    return {"cells": _names(cells)} if sums[1:] and len(set(sums)) == 1 else None


def _little_killer(random: Random) -> Clue:
    (y, x), down, right = random.choice(list(_SOLUTION)), *random.choices((1, -1), k=2)
    while (y, x) in _SOLUTION:
        y, x = y - down, x - right
    total = sum(_SOLUTION.get((y + n * down, x + n * right), 0) for n in range(1, _SIZE + 1))
    direction = f"{'down' if down > 0 else 'up'}_{'right' if right > 0 else 'left'}"
    return {"cell": cell_name((y, x)), "direction": direction, "sum": total}


def _quadruple(random: Random) -> Clue:
    y, x = random.choices(range(1, _SIZE), k=2)
    cells = [(y, x), (y, x + 1), (y + 1, x), (y + 1, x + 1)]
    return {"cells": _names(cells), "digits": random.sample(_digits(cells), 2)}


def _sandwich(digits: list[int]) -> int:
    start, end = sorted(map(digits.index, (1, _SIZE)))
    return sum(digits[start + 1 : end])


def _differ(digits: list[int]) -> bool:
    return len(set(digits)) == len(digits)


def _in_tens(digits: list[int]) -> bool:
    return sum(digits) == 20 and 10 in accumulate(digits)


FAMILIES = {
    "short sums": Family("sums", 30, _scattered_sum),
    "long sums": Family("sums", 15, _cage(5, "sum", sum)),
    "open weighted sums": Family("sums", 5, _weighted_sum),
    "sums, some in doubt": Family(
        "sums", 30, _doubted_sum, [("true_clues", {"of": "doubted", "count": "1 or more"})]
    ),
    "killer cages": Family("killer_cages", 20, _cage(4, "sum", sum)),
    "open killer cages": Family("killer_cages", 10, _cage(3, "sum", lambda _: "any")),
    "products": Family("products", 15, _cage(3, "product", prod)),
    "arrows": Family("arrows", 10, _line(4, lambda d: d[0] == sum(d[1:]))),
    "zippers": Family("zippers", 8, _line(5, lambda d: d[0] + d[4] == d[1] + d[3] == d[2])),
    "region sum lines": Family("region_sum_lines", 10, _region_sum_line),
    "sum lines": Family("sum_lines", 10, _line(5, _in_tens)),
    "shaded sums": Family(
        "hidden_sums",
        10,
        _cage(4, "sum", lambda digits: sum(each for each in digits if each % 2)),
        [("shading", True)],
    ),
    "thermos": Family("thermos", 10, _line(4, lambda d: d == sorted(set(d)))),
    "whispers": Family(
        "whispers", 10, _line(4, lambda d: all(abs(a - b) > 4 for a, b in pairwise(d)))
    ),
    "renbans": Family("renbans", 10, _line(4, lambda d: _differ(d) and max(d) - min(d) == 3)),
    "between lines": Family(
        "between_lines", 10, _line(4, lambda d: all(d[0] < each < d[3] for each in d[1:3]))
    ),
    "sequence lines": Family("sequence_lines", 10, _line(3, lambda d: d[0] + d[2] == 2 * d[1])),
    "dots": Family("white_dots", 3, _line(2, lambda d: abs(d[0] - d[1]) == 1, reach=1)),
    "quadruples": Family("quadruples", 15, _quadruple),
    "little killers": Family("little_killers", 6, _little_killer),
    "sandwiches": Family("sandwiches", 10, _outside("sum", _sandwich)),
    "X-sums": Family("x_sums", 10, _outside("sum", lambda d: sum(d[: d[0]]))),
    "skyscrapers": Family(
        "skyscrapers", 10, _outside("count", lambda d: len({*accumulate(d, max)}))
    ),
}


def with_clues(name: str, times: int, scratch: Path) -> Case:
    """A 9x9 with half of a classic's givens. Clues may overlap, and repeat where places run out."""
    family, random = FAMILIES[name], Random(name)
    clues = filter(None, iter(partial(family.read, random), ...))
    rules = {family.rule: list(islice(clues, family.usual * times)), **dict(family.beside)}
    givens = dict(list(_GIVENS.items())[::2])
    return written(
        scratch / f"{name} {times}.yaml", _SIZE, givens, {"rules": rules}, None, _SOLUTION
    )


def _against_usual(setup: Setup) -> Iterator[Race]:
    for name, family in FAMILIES.items():
        usual, tenfold = (solving(with_clues(name, times, setup.scratch)) for times in (1, 10))
        yield Race(f"{name}, {family.usual * 10}", tenfold, usual, worth=10)


def _against_plain(setup: Setup) -> Iterator[Race]:
    for name, family in FAMILIES.items():
        job = solving(with_clues(name, 10, setup.scratch))
        plain = replace(job, command=(*job.command, "--plain"))
        yield Race(f"{name}, {family.usual * 10}", job, plain, must_agree=True)


SETS = {
    "tenfold": RaceSet("Ten times the clues, by time per clue", _against_usual, "a tenth", 1),
    "tenfold-plain": RaceSet("Ten times the clues", _against_plain, "--plain", 1),
}
