"""Faults in an attempt's rows, columns and regions. They are no clues, but are reported alike."""

from collections import Counter
from collections.abc import Iterator, Mapping

from snakeasp.asp.program import Program
from snakeasp.asp.scopes import Predicate
from snakeasp.engine.session import Session
from snakeasp.model.findings import Breach
from snakeasp.model.geometry import Cell, Layout, all_cells, all_edges, region_at
from snakeasp.model.puzzle import Clue, Puzzle
from snakeasp.model.rule import CORE
from snakeasp.model.terms import Function, Signature, Term, as_cell, term_order, term_text
from snakeasp.workbench.switchboard import rows_of

_HOUSE = Predicate(CORE, Signature("house", 2))


def houses_with_repeats(
    session: Session, program: Program, puzzle: Puzzle, digits: Mapping[Cell, int]
) -> Iterator[tuple[Term, Breach]]:
    session.ground(program.for_deriving([_HOUSE]))
    houses: dict[Term, list[Cell]] = {}
    for house, term in sorted(rows_of(session, program, [_HOUSE])[_HOUSE], key=term_order):
        if (cell := as_cell(term)) and cell in digits:
            houses.setdefault(house, []).append(cell)
    for house, cells in houses.items():
        counts = Counter(digits[cell] for cell in cells)
        if twice := sorted(digit for digit, count in counts.items() if count > 1):
            culprits = tuple(cell for cell in cells if digits[cell] in twice)
            clue = Clue(*_name_and_number(house, puzzle), {"cells": culprits})
            yield house, Breach(clue, tuple(f"it holds {digit} more than once" for digit in twice))


def _name_and_number(house: Term, puzzle: Puzzle) -> tuple[str, int]:
    if not isinstance(house, Function):
        return term_text(house), 1
    name = "box" if house.name == "region" and puzzle.regions == "boxes" else house.name
    return name, next((each for each in house.arguments if isinstance(each, int)), 1)


def scattered_regions(layout: Layout) -> Iterator[Breach]:
    size = len(layout)
    for index, letter in enumerate(sorted(set("".join(layout))), 1):
        cells = tuple(cell for cell in all_cells(size) if region_at(layout, cell) == letter)
        edges = [set(edge) for edge in all_edges(size) if set(edge) <= set(cells)]
        reached = {cells[0]}
        while onward := [edge for edge in edges if len(edge & reached) == 1]:
            reached = reached.union(*onward)
        if len(reached) < len(cells):
            yield Breach(Clue("region", index, {"cells": cells}), ("it is not connected",))
