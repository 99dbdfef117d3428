"""Puzzles of any size, made from a seed without a solver."""

from pathlib import Path
from random import Random
from typing import Any

from benchmarks.cases import Case, write_yaml
from benchmarks.grids import Cell, box_height, box_of, cell_name, cells_of, rows_of

KINDS = ("classic", "killer", "snake regions", "chaos regions")

Digits = dict[Cell, int]


def invented(kind: str, size: int, scratch: Path) -> Case:
    """Each kind has the classic's givens, or for a killer every other one of them."""
    solution, givens = _classic(size)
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
    return _case(scratch / f"{kind} {size}x{size}.yaml", size, givens, keys, status, solution)


def classics(number: int, scratch: Path) -> list[Case]:
    """One 9x9 classic, with its digits renamed in so many ways."""
    original, random = _classic(9), Random(0)
    cases = []
    for index in range(number):
        names = random.sample(range(1, 10), 9)
        solution, givens = ({cell: names[each[cell] - 1] for cell in each} for each in original)
        cases.append(_case(scratch / f"classic-{index}.yaml", 9, givens, {}, "unique", solution))
    return cases


def _case(
    file: Path, size: int, givens: Digits, keys: dict[str, Any], status: str | None, grid: Digits
) -> Case:
    rows = [" ".join(str(digit or ".") for digit in row) for row in rows_of(givens, size)]
    write_yaml(file, {"size": size, "grid": rows, **keys})
    return Case(file, status, {"grid": rows_of(grid, size)})


def _classic(size: int) -> tuple[Digits, Digits]:
    """A solution, and givens that force it: each blank was a single when it was made."""
    random = Random(size)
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
