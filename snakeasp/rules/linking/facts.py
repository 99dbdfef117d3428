"""A puzzle's data as facts. This is all the ASP that Python writes."""

from collections.abc import Iterable, Iterator

from snakeasp.model.geometry import Cell, regions_of
from snakeasp.model.puzzle import GIVEN, Puzzle
from snakeasp.model.rule import CORE, Field, Rule
from snakeasp.model.terms import Function, Signature
from snakeasp.model.unknowns import CLUES, doubted, open_clues, open_fields
from snakeasp.rules.parsing.fields import fact_arguments, fact_arity

GRID_FACTS = (
    *(Signature(name, 1) for name in ("size", "row", "column", "digit")),
    Signature("box", 2),
    Signature("layout", 2),
    Signature(GIVEN, 3),
    Signature("relaxable", 1),
    Signature("settled", 2),
    Signature("excused", 1),
    Signature("scapegoat", 1),
)
BOARD = "board"
BOARD_FACTS = (
    *(
        Signature(name, 0)
        for name in ("own_houses", "cells_may_be_empty", "cells_may_be_double", "stepping")
    ),
    *(Signature(name, 1) for name in ("hole", "outer_cell", "open_number", "own_house_size")),
    *(
        Signature(name, 2)
        for name in ("whole_house", "partial_house", "subgrid_cell", "foreign_digit")
    ),
)
BORDERS = "borders"
WALKERS = "walkers"
PART_MEMBER = Signature("part_member", 2)
PART_LINK = Signature("part_link", 3)
PROPOSING = Signature("proposing", 1)
PLACING = Signature("placing", 1)
PLANNED = Signature("planned", 1)
WANTING = Signature("wanting", 2)
PLAN = Signature("plan", 1)
OFFERING = Signature("offering", 0)
OFFERED = Signature("offered", 1)
FAVOURED = Signature("favoured", 1)
GIVEAWAY = Signature("giveaway", 1)
COSTLY = Signature("costly", 1)
CLUED = Signature("clued", 1)
GENERATING_FACTS = PROPOSING, PLACING, PLANNED, WANTING


def library_named(puzzle: Puzzle, name: str) -> str:
    """The name under which a puzzle loads a built-in library, or "" if it does not."""
    return next((rule.name for rule in puzzle.rules if rule.built_in == name), "")


def field_signature(rule: Rule, field: Field) -> Signature:
    return Signature(f"{rule.clue}_{field.name}", fact_arity(field))


def fact_signatures(rule: Rule) -> tuple[Signature, ...]:
    """The predicates that the driver fills for a file."""
    if rule.name == CORE:
        return GRID_FACTS
    if rule.built_in == BOARD:
        return BOARD_FACTS
    if rule.kind != "rule":
        return ()
    fields = (field_signature(rule, field) for field in rule.fields)
    generating = GENERATING_FACTS if rule.place else ()
    return (Signature(rule.clue, 1), *fields, *generating)


def offer_signatures(rule: Rule) -> list[Signature]:
    """The predicates that `generate` reads. Only the first is a must."""
    fields = [offered_signature(field) for field in rule.fields]
    return [OFFERED, FAVOURED, GIVEAWAY, COSTLY, CLUED, PLAN, *fields] if rule.place else []


def offered_signature(field: Field) -> Signature:
    """An offer's fields mirror the facts of a clue."""
    return Signature(f"offered_{field.name}", fact_arity(field))


def facts_for(rule: Rule, puzzle: Puzzle) -> Iterator[Function]:
    if rule.name == CORE:
        yield from _grid_facts(puzzle)
    if rule.built_in == BOARD:
        unsure = [*(clue for _, clue, _ in open_clues(puzzle)), *doubted(puzzle)]
        yield from dict.fromkeys(Function("open_number", (clue.term,)) for clue in unsure)
        yield from () if puzzle.board.is_plain else _board_facts(puzzle)
    for clue in puzzle.clues_of(rule.name):
        yield Function(rule.clue, (clue.term,))
        unknown = open_fields(rule, clue)
        for field in rule.fields:
            if field.name in clue.values and field not in unknown and field.type != CLUES:
                name = field_signature(rule, field).name
                for arguments in fact_arguments(field, clue.values[field.name]):
                    yield Function(name, (clue.term, *arguments))


def _grid_facts(puzzle: Puzzle) -> Iterator[Function]:
    board = puzzle.board
    yield Function("size", (puzzle.size,))
    yield from (Function("row", (row,)) for row in range(1, board.rows + 1))
    yield from (Function("column", (column,)) for column in range(1, board.columns + 1))
    yield from (Function("digit", (digit,)) for digit in board.digits)
    yield from _numbered("box", board.boxes)
    yield from _numbered("layout", regions_of(puzzle.layout or ()))
    for given in puzzle.clues_of(GIVEN):
        yield Function(GIVEN, (given.term, given.values["cell"], given.values["digit"]))


def _numbered(name: str, groups: Iterable[tuple[Cell, ...]]) -> Iterator[Function]:
    members = ((cell, number) for number, cells in enumerate(groups, 1) for cell in cells)
    return (Function(name, (number, cell)) for cell, number in sorted(members))


def _board_facts(puzzle: Puzzle) -> Iterator[Function]:
    board = puzzle.board
    yield Function("own_houses")
    if board.empty_cells != "none":
        yield Function("cells_may_be_empty")
    if board.double_cells:
        yield Function("cells_may_be_double")
    if board.house_size:
        yield Function("own_house_size", (board.house_size,))
    yield from (Function("hole", (cell,)) for cell in sorted(board.holes))
    yield from (Function("outer_cell", (cell,)) for cell in board.outside)
    yield from _numbered("subgrid_cell", (tuple(filter(board.has, g.cells)) for g in board.grids))
    for cell in board.cells:
        foreign = (digit for digit in board.digits if digit not in board.digits_at(cell))
        yield from (Function("foreign_digit", (cell, digit)) for digit in foreign)
    for house, cells in _houses(puzzle):
        name = "whole_house" if board.fills(len(cells)) else "partial_house"
        yield from (Function(name, (house, cell)) for cell in cells)


def _houses(puzzle: Puzzle) -> Iterator[tuple[Function, tuple[Cell, ...]]]:
    board = puzzle.board
    for line in board.lines:
        place = (line.number, line.grid) if len(board.grids) > 1 else (line.number,)
        yield Function(line.kind, place), line.cells
    for number, cells in enumerate(regions_of(puzzle.layout or ()), 1):
        yield Function("region", (number,)), cells
    # Boxes that overlap cannot be regions, but they hold all the same.
    for number, cells in enumerate(() if board.box_layout else board.boxes, 1):
        yield Function("box", (number,)), cells
