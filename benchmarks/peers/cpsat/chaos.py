"""Chaos snakes: each region is a directed path that collects every digit."""

from collections.abc import Callable
from itertools import pairwise, product
from typing import Any

from benchmarks.grids import Cell, cell_of, givens_of, lettered
from benchmarks.peers.cpsat.sudoku import Arcs, Sudoku, Variable, walk


def chaos_snakes(puzzle: dict[str, Any]) -> Sudoku:
    sudoku = Sudoku(puzzle["size"], givens_of(puzzle.get("grid", "")), boxes=False)
    arcs = {(cell, near): sudoku.flag() for cell in sudoku.cells for near in sudoku.beside(cell)}
    links = {}
    for cell, near in arcs:
        if cell < near:
            links[cell, near] = links[near, cell] = sudoku.flag()
            sudoku.model.add_exactly_one(arcs[cell, near], arcs[near, cell], ~links[cell, near])
            sudoku.answer.append(links[cell, near])
    tails = _snakes(sudoku, arcs, links)
    whispering = _whispers(sudoku, links, puzzle["rules"]["whisper_snakes"]["difference"])
    for diamond in puzzle["rules"].get("diamonds", []):
        sudoku.clause(whispering[cell_of(diamond["cell"])])
        _diamond(sudoku, links, cell_of(diamond["cell"]), diamond["sum"])

    def read_regions(value: Callable[[Variable], int]) -> dict[str, Any]:
        starts = [cell for cell, is_tail in tails.items() if value(is_tail)]
        return {
            "regions": lettered({c: start for start in starts for c in walk(start, arcs, value)})
        }

    sudoku.read_hidden = read_regions
    return sudoku


def _snakes(sudoku: Sudoku, arcs: Arcs, links: Arcs) -> dict[Cell, Variable]:
    """Returns the literals that make each cell a tail."""
    places = range(sudoku.size)
    place = {key: sudoku.flag() for key in product(sudoku.cells, places)}
    met = {key: sudoku.flag() for key in sudoku.holds}
    for cell in sudoku.cells:
        near, is_tail, is_head = sudoku.beside(cell), place[cell, 0], place[cell, places[-1]]
        sudoku.model.add_exactly_one(place[cell, index] for index in places)
        sudoku.model.add_exactly_one(is_tail, *(arcs[other, cell] for other in near))
        sudoku.model.add_exactly_one(is_head, *(arcs[cell, other] for other in near))
        for digit in sudoku.digits:
            sudoku.clause(~sudoku.holds[cell, digit], met[cell, digit])
            sudoku.clause(~is_tail, ~met[cell, digit], sudoku.holds[cell, digit])
            sudoku.clause(~is_head, met[cell, digit])
        # Of a snake's two directions, take the one that meets its 1 before its largest digit.
        sudoku.clause(~met[cell, sudoku.size], met[cell, 1])
    for (cell, following), arc in arcs.items():
        for index, later in pairwise(places):
            sudoku.clause(~arc, ~place[cell, index], place[following, later])
            sudoku.clause(~arc, place[cell, index], ~place[following, later])
        for digit in sudoku.digits:
            holds = sudoku.holds[following, digit]
            sudoku.clause(~arc, ~met[cell, digit], met[following, digit])
            sudoku.clause(~arc, ~met[cell, digit], ~holds)
            sudoku.clause(~arc, ~met[following, digit], met[cell, digit], holds)
    # A snake that meets itself other than in a U-turn encloses too few cells for a region.
    for square in sudoku.squares():
        sudoku.model.add(sum(links[side] for side in pairwise((*square, square[0]))) <= 2)
    return {cell: place[cell, 0] for cell in sudoku.cells}


def _whispers(sudoku: Sudoku, links: Arcs, difference: int) -> dict[Cell, Variable]:
    """Returns the literals that put each cell in a whisper snake."""
    whispering = {cell: sudoku.flag() for cell in sudoku.cells}
    for (cell, near), link in links.items():
        sudoku.clause(~link, ~whispering[cell], whispering[near])
        if cell < near:
            sudoku.clause(~whispering[cell], ~whispering[near], link)
            sudoku.relate(cell, near, lambda a, b: abs(a - b) >= difference, link, whispering[cell])
    # Two cells of one snake meet at a corner only around a bend.
    for square in sudoku.squares():
        for first, second, third, fourth in square, (*square[1:], square[0]):
            ends = ~whispering[first], ~whispering[third]
            sudoku.clause(*ends, whispering[second], whispering[fourth])
    return whispering


def _diamond(sudoku: Sudoku, links: Arcs, cell: Cell, total: int) -> None:
    options = []
    for line in sudoku.line(f"r{cell[0]}"), sudoku.line(f"c{cell[1]}"):
        for start, end in product(range(line.index(cell) + 1), range(line.index(cell), len(line))):
            run = line[start : end + 1]
            if not sum(sudoku.digits[: len(run)]) <= total <= sum(sudoku.digits[-len(run) :]):
                continue
            options.append(chosen := sudoku.flag())
            sudoku.clause(~chosen, sudoku.holds[cell, len(run)])
            sudoku.require(sum(sudoku.digit[each] for each in run) == total, chosen)
            for one, other in pairwise(line[max(start - 1, 0) : end + 2]):
                link = links[one, other]
                sudoku.clause(~chosen, link if one in run and other in run else ~link)
    sudoku.clause(*options)
