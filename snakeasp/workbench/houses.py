"""Faults in an attempt's rows, columns and regions. They are no clues, but are reported alike."""

from collections import Counter
from collections.abc import Iterator

from snakeasp.model.board import Board
from snakeasp.model.findings import Breach
from snakeasp.model.geometry import Cell, Layout, components, regions_of
from snakeasp.model.puzzle import Clue, Puzzle
from snakeasp.model.rule import CORE
from snakeasp.model.solution import Solution
from snakeasp.model.terms import Function, Signature, Term, as_cell, term_order, term_text
from snakeasp.rules.linking.facts import BOARD, library_named
from snakeasp.rules.linking.program import RELAXABLE, Program
from snakeasp.rules.linking.scopes import Predicate
from snakeasp.solver.engine.session import Session
from snakeasp.workbench.relaxed_program import rows_of

_HOUSE = Predicate(CORE, Signature("house", 2))


def faulty_houses(
    session: Session, program: Program, puzzle: Puzzle, attempt: Solution
) -> Iterator[tuple[Term, Breach]]:
    """Those that repeat a digit, or else lack one although all of their cells are filled in."""
    held, final = attempt.known(puzzle.board), attempt.final(puzzle.board)
    others = Predicate(library_named(puzzle, BOARD), Signature("no_repeats", 2))
    wanted = [each for each in (_HOUSE, others) if each in program.names]
    # A clue that may be waived makes no house of its own, and is blamed under its own name.
    program = program.with_facts(RELAXABLE, ((clue.term,) for clue in puzzle.clues))
    session.ground(program.for_deriving(wanted))
    rows = rows_of(session, program, wanted)
    whole = {house for house, _ in rows[_HOUSE]}
    houses: dict[Term, list[Cell]] = {}
    for house, term in sorted(set().union(*rows.values()), key=term_order):
        if cell := as_cell(term):
            houses.setdefault(house, []).append(cell)
    for house, cells in houses.items():
        counts = Counter(digit for cell in cells for digit in held.get(cell, ()))
        twice = sorted(digit for digit, count in counts.items() if count > 1)
        reasons = [f"it holds {digit} more than once" for digit in twice]
        culprits = [cell for cell in cells if set(held.get(cell, ())).intersection(twice)]
        if not twice and house in whole and all(cell in final for cell in cells):
            lacking = (digit for digit in puzzle.board.digits if digit not in counts)
            reasons, culprits = [f"it lacks {digit}" for digit in lacking], cells
        if reasons:
            clue = Clue(*_name_and_number(house, puzzle), {"cells": tuple(culprits)})
            yield house, Breach(clue, tuple(reasons))


def _name_and_number(house: Term, puzzle: Puzzle) -> tuple[str, int]:
    if not isinstance(house, Function):
        return term_text(house), 1
    name = "box" if house.name == "region" and puzzle.regions == "boxes" else house.name
    return name, next((each for each in house.arguments if isinstance(each, int)), 1)


def scattered_regions(layout: Layout, board: Board) -> Iterator[Breach]:
    for index, cells in enumerate(regions_of(layout), 1):
        if len(components(cells, board.edges)) > 1:
            yield Breach(Clue("region", index, {"cells": cells}), ("it is not connected",))
