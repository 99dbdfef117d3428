"""Puzzles of any size, made from a seed without a solver."""

from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.cases import Case, write_yaml
from benchmarks.grids import Cell, box_height, box_of, cell_name, cells_of, rows_of

KINDS = ("classic", "killer", "snake regions", "chaos regions")

Digits = dict[Cell, int]


def invented(kind: str, size: int, scratch: Path) -> Case:
    """Each kind has the classic's givens, or for a killer every other one of them."""
    solution, givens = classic(size)
    keys: dict[str, Any] = {}
    status: str | None = "unique"
    if kind == "killer":
        pairs = [((y, x), (y, x + 1)) for y, x in cells_of(size) if x % 2 and x < size]
        cages = [
            {"cells": list(map(cell_name, pair)), "sum": sum(solution[cell] for cell in pair)}
            for pair in pairs
        ]
        keys, status = {"rules": {"killer_cages": cages}}, None
        givens = dict(list(givens.items())[::2])
    elif kind != "classic":
        # The rows would do as regions, and so would the columns.
        keys, status = {"regions": "chaos"}, "multiple"
        keys |= {"rules": {"snake_regions": True}} if kind == "snake regions" else {}
    return written(scratch / f"{kind} {size}x{size}.yaml", size, givens, keys, status, solution)


def classics(number: int, scratch: Path) -> list[Case]:
    """9x9 classics, a file for each."""
    return [
        written(scratch / f"classic-{index}.yaml", 9, givens, {}, "unique", solution)
        for index, (solution, givens) in enumerate(_renamed_classics(number))
    ]


def classic_collection(number: int, scratch: Path) -> list[Case]:
    """The same, as the lines of one file."""
    file, puzzles = scratch / f"{number} classics.txt", list(_renamed_classics(number))
    lines = ("".join(str(givens.get(cell, ".")) for cell in cells_of(9)) for _, givens in puzzles)
    file.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return [Case(file, "unique", {"grid": rows_of(solution, 9)}) for solution, _ in puzzles]


def _renamed_classics(number: int) -> Iterator[tuple[Digits, Digits]]:
    """Up to a hundred different ones, with their digits renamed in many ways."""
    originals, random = [classic(9, seed) for seed in range(min(number, 100))], Random(0)
    for solution, givens in islice(cycle(originals), number):
        names = dict(enumerate(random.sample(range(1, 10), 9), 1))
        renamed = {cell: names[digit] for cell, digit in solution.items()}
        yield renamed, {cell: renamed[cell] for cell in givens}


def written(
    file: Path, size: int, givens: Digits, keys: dict[str, Any], status: str | None, grid: Digits
) -> Case:
    rows = [" ".join(str(digit or ".") for digit in row) for row in rows_of(givens, size)]
    write_yaml(file, {"size": size, "grid": rows, **keys})
    return Case(file, status, {"grid": rows_of(grid, size)})


def classic(size: int, seed: int = 0) -> tuple[Digits, Digits]:
    """A solution, and givens that force it: each blank was a single when it was made."""
    random = Random(size + seed)
    solution = _shuffled_grid(size, random)
    houses = {
        cell: {("r", cell[0]), ("c", cell[1]), ("b", box_of(cell, size))} for cell in solution
    }
    peers = {cell: [each for each in solution if houses[cell] & houses[each]] for cell in solution}
    givens = dict(solution)

    def could_hold(cell: Cell, digit: int) -> bool:
        return cell not in givens and all(givens.get(peer) != digit for peer in peers[cell])

    for cell in random.sample(list(solution), len(solution)):
        digit = givens.pop(cell)
        is_naked = sum(could_hold(cell, each) for each in range(1, size + 1)) == 1
        rivals = [peer for peer in peers[cell] if peer != cell and could_hold(peer, digit)]
        is_hidden = bool(houses[cell].difference(*(houses[rival] for rival in rivals)))
        if not (is_naked or is_hidden):
            givens[cell] = digit
    return solution, givens


def _shuffled_grid(size: int, random: Random) -> Digits:
    def order(span: int) -> list[int]:
        bands = random.sample(range(size // span), size // span)
        return [band * span + line for band in bands for line in random.sample(range(span), span)]

    height = box_height(size)
    rows, columns, digits = order(height), order(size // height), order(size)
    shifts = [size // height * (row % height) + row // height for row in rows]
    return {(y, x): digits[(shifts[y - 1] + columns[x - 1]) % size] + 1 for y, x in cells_of(size)}
