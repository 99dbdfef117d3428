"""The patterns in pencil marks that solvers know by name.

They only say where to look first and what to call it. Each is proved by the rules like any step.
"""

from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from itertools import combinations, permutations
from typing import NamedTuple, TypeVar

from snakeasp.model.geometry import Cell
from snakeasp.render.figures.phrases import listed
from snakeasp.workbench.steps.switches import Switch

Marks = Mapping[Cell, Mapping[int, int]]
"""For each cell, the literals of the digits that are still open."""

_Base = TypeVar("_Base", bound=Hashable)
_Cover = TypeVar("_Cover", bound=Hashable)

_SETS = {2: ("pair", 2.4), 3: ("triple", 3.4), 4: ("quad", 4.4)}
_FISH = {2: ("X-wing", 4.0), 3: ("swordfish", 5.5)}


class Pattern(NamedTuple):
    """One without `houses` counts cells. It rests on its `facts`, and on the regions' own rules."""

    name: str
    difficulty: float
    goals: Sequence[int]
    houses: Sequence[Switch]
    remark: str
    facts: Sequence[int] = ()


def singles(marks: Marks, houses: Sequence[Switch]) -> Iterator[Pattern]:
    for digits in marks.values():
        if len(digits) == 1:
            yield Pattern("naked single", 1.0, [*digits.values()], [], "its last candidate")
    for house in (house for house in houses if house.is_whole):
        for digit, (cell, *others) in _places(marks, house).items():
            if not others:
                remark = f"the only place for it in {house.reason.words}"
                yield Pattern("hidden single", 1.5, [marks[cell][digit]], [house], remark)


def larger_patterns(marks: Marks, houses: Sequence[Switch]) -> Iterator[Pattern]:
    """In order of difficulty."""
    places = {house: _places(marks, house) for house in houses}
    for found in (
        _sets(marks, places, 2),
        _locked(marks, places),
        _sets(marks, places, 3),
        _fish(marks, places, 2),
        _sets(marks, places, 4),
        _fish(marks, places, 3),
    ):
        yield from (pattern for pattern in found if pattern.goals)


_Places = Mapping[Switch, Mapping[int, Sequence[Cell]]]


def _places(marks: Marks, house: Switch) -> dict[int, list[Cell]]:
    places: dict[int, list[Cell]] = {}
    for cell in house.reason.cells if house.cells else ():
        for digit in marks[cell]:
            places.setdefault(digit, []).append(cell)
    return places


def _sets(marks: Marks, places: _Places, size: int) -> Iterator[Pattern]:
    name, difficulty = _SETS[size]
    for house, spots in places.items():
        for cells, digits in _filling({cell: marks[cell] for cell in sorted(house.cells)}, size):
            goals = [-marks[c][d] for d in digits for c in spots[d] if c not in cells]
            remark = f"in {house.reason.words}, {_listed(cells)} take {_listed(digits)}"
            yield Pattern(f"naked {name}", difficulty, goals, [house], remark)
    for house, spots in places.items():
        for some, room in _filling(spots, size) if house.is_whole else ():
            goals = [-each for c in room for d, each in marks[c].items() if d not in some]
            remark = f"in {house.reason.words}, {_listed(some)} fit only {_listed(room)}"
            yield Pattern(f"hidden {name}", difficulty + 0.2, goals, [house], remark)


def _locked(marks: Marks, places: _Places) -> Iterator[Pattern]:
    for house, other in permutations(places, 2):
        for digit, cells in places[house].items() if house.is_whole else ():
            if other.cells.issuperset(cells):
                goals = [-marks[c][digit] for c in places[other][digit] if c not in cells]
                name = "claiming" if house.reason.rule in ("row", "column") else "pointing"
                remark = f"the {digit} of {house.reason.words} lies in {other.reason.words}"
                yield Pattern(name, 2.8, goals, [house, other], remark)


def _fish(marks: Marks, places: _Places, size: int) -> Iterator[Pattern]:
    name, difficulty = _FISH[size]
    for along, across in permutations(("row", "column")):
        crossing = {
            c: house for house in places if house.reason.rule == across for c in house.cells
        }
        for digit in sorted({digit for digits in marks.values() for digit in digits}):
            lines = {
                house: [crossing[cell] for cell in spots.get(digit, ())]
                for house, spots in places.items()
                if house.reason.rule == along and house.is_whole and house.cells <= crossing.keys()
            }
            for bases, covers in _filling(lines, size):
                cells = [cell for cover in covers for cell in places[cover][digit]]
                goals = [-marks[c][digit] for c in cells if all(c not in b.cells for b in bases)]
                here, there = (_listed([h.reason.index for h in some]) for some in (bases, covers))
                remark = f"the {digit}s of {along}s {here} lie in {across}s {there}"
                yield Pattern(name, difficulty, goals, [*bases, *covers], remark)


def _filling(
    options: Mapping[_Base, Collection[_Cover]], size: int
) -> Iterator[tuple[tuple[_Base, ...], list[_Cover]]]:
    """So many keys that have only as many options between them, and so use them all."""
    for keys in combinations([key for key in options if 1 < len(options[key]) <= size], size):
        used = dict.fromkeys(option for key in keys for option in options[key])
        if len(used) == size:
            yield keys, list(used)


def _listed(items: Collection[object]) -> str:
    return listed(sorted(map(str, items), key=lambda text: (len(text), text)))
