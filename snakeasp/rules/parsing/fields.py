"""The types that a header can give to a field: how each is read, and the facts it becomes."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from snakeasp.model.board import Board
from snakeasp.model.errors import Mistake, under
from snakeasp.model.geometry import DIRECTIONS, Cell
from snakeasp.model.messages import plural, printable, quoted
from snakeasp.model.nodes import Node, Scalar, items_of
from snakeasp.model.rule import Field, Value
from snakeasp.model.terms import Function, Term
from snakeasp.model.unknowns import CLUES
from snakeasp.rules.parsing.cell_lists import HOUSE_NAME, cell_words, cells_named
from snakeasp.rules.parsing.unknowns import read_unknown
from snakeasp.text import values

MAX_NAME = 100
MAX_ITEMS = 1024
CELL_TYPES = ("cell", "cells", "groups", "outside", "line")

_LINE_KINDS = {"r": "row", "c": "column", "b": "box"}


class FieldType(NamedTuple):
    """`positions` counts the indices that its facts have between the clue and the value."""

    read: Callable[[Node, Field, Board], Value]
    settings: tuple[str, ...] = ()
    positions: int = 0
    term: Callable[[Value], Term] = lambda value: value


def read_field(node: Node, field: Field, board: Board) -> Value:
    with under(field.name):
        return read_unknown(node, field) or FIELD_TYPES[field.type].read(node, field, board)


def fact_arity(field: Field) -> int:
    return 1 if field.type == "flag" else FIELD_TYPES[field.type].positions + 2


def fact_arguments(field: Field, value: Value) -> list[tuple[Term, ...]]:
    """What follows the clue in each fact of a field. A flag has a fact only when it is set."""
    if field.type == "flag":
        return [()] if value else []
    field_type = FIELD_TYPES[field.type]
    rows: list[tuple[Any, ...]] = [(value,)]
    for _ in range(field_type.positions):  # the last item is a list, which gives a row for each
        rows = [(*row[:-1], *numbered) for row in rows for numbered in enumerate(row[-1], 1)]
    return [(*row[:-1], field_type.term(row[-1])) for row in rows]


def grid_cells(node: Node, board: Board) -> tuple[Cell, ...]:
    """Any cells, ranges among them."""
    return tuple(cell for _, cell in _worded_cells(node, board))


def _worded_cells(node: Node, board: Board, inside: bool = False) -> list[tuple[Scalar, Cell]]:
    found = []
    for word in cell_words(node):
        found += [(word, _placed(cell, word, board, inside)) for cell in cells_named(word, board)]
        if len(found) > MAX_ITEMS:
            raise Mistake(node.line, f"too many cells: the limit is {MAX_ITEMS:,}")
    return found


def _placed(cell: Cell, node: Node, board: Board, inside: bool) -> Cell:
    if not board.holds(cell):
        raise Mistake(node.line, board.why_not(cell))
    if inside and not board.has(cell):
        fault = "is outside the grid, where this clue has no meaning"
        raise Mistake(node.line, f"{cell} {fault}; use a cell of the grid")
    return cell


def _cell(node: Node, field: Field, board: Board) -> Cell:
    words = cell_words(node) if isinstance(node, Scalar) else []
    if len(words) == 1 and len(cells_named(words[0], board)) > 1:
        raise Mistake(node.line, f"{quoted(words[0].text)} is not one cell; give each its own clue")
    return _placed(values.cell_of(node), node, board, field.inside)


def _outside(node: Node, field: Field, board: Board) -> Cell:
    cell = values.cell_of(node)
    outside = (cell.row in (0, board.rows + 1)) + (cell.column in (0, board.columns + 1))
    if cell.row > board.rows + 1 or cell.column > board.columns + 1:
        fault = "is too far from the grid"
    elif outside == 0:
        fault = "is inside the grid"
    elif outside == 2 and not field.corners:
        fault = "is at a corner"
    else:
        return cell
    advice = f"name a place beside a row or column, such as r0c2 or r3c{board.columns + 1}"
    raise Mistake(node.line, f"{cell} {fault}; {advice}")


def _cells(node: Node, field: Field, board: Board) -> tuple[Cell, ...]:
    worded = _worded_cells(node, board, field.inside)
    words, cells = [word for word, _ in worded], tuple(cell for _, cell in worded)
    _check_length(node, field, len(cells), "cell")
    for index, cell in enumerate(cells):
        if not field.repeats and cell in cells[:index]:
            raise Mistake(words[index].line, f"{cell} is listed twice; list each cell once")
    for word, (cell, following) in zip(words[1:], pairwise(cells), strict=True):
        apart = abs(cell.row - following.row), abs(cell.column - following.column)
        if field.steps == "edge" and sum(apart) != 1:
            fault = "share no edge"
        elif field.steps == "king" and max(apart) != 1:
            fault = "do not touch"
        else:
            continue
        advice = "list every cell of the path, in order"
        raise Mistake(word.line, f"not a path, as {cell} and {following} {fault}; {advice}")
    return cells


def _groups(node: Node, field: Field, board: Board) -> Value:
    each = replace(field, type="cells", least=None, most=None)
    _check_length(node, field, len(items_of(node)), "group")
    return tuple(_cells(item, each, board) for item in items_of(node))


def _numbers(node: Node, field: Field, board: Board) -> Value:
    words = values.words_of(node, "whole numbers")
    _check_length(node, field, len(words), "number")
    if field.type == "digits":
        return tuple(_digit(word, field, board) for word in words)
    return tuple(map(values.number_of, words))


def _digit(node: Node, field: Field, board: Board) -> int:
    digit = values.number_of(node, board.digits[0], board.digits[-1])
    if digit not in board.digits:
        raise Mistake(node.line, f"{digit} is no digit here; write one of {board.digits_text}")
    return digit


def _direction(node: Node, field: Field, board: Board) -> str:
    if len(words := values.words_of(node, "a direction such as up")) > 1:
        advice = f"a diagonal is written {quoted('_'.join(word.text for word in words))}"
        raise Mistake(node.line, f"one direction is expected here; {advice}")
    return values.choice_of(node, field.options or DIRECTIONS)


def _directions(node: Node, field: Field, board: Board) -> Value:
    words = values.words_of(node, "directions such as up left")
    _check_length(node, field, len(words), "direction")
    directions = tuple(_direction(word, field, board) for word in words)
    for index, direction in enumerate(directions):
        if direction in directions[:index]:
            raise Mistake(words[index].line, f"{direction} is listed twice; list it once")
    return directions


def _direction_term(value: Value) -> Term:
    return DIRECTIONS[str(value)]


def _check_length(node: Node, field: Field, length: int, noun: str) -> None:
    if length > MAX_ITEMS:
        raise Mistake(node.line, f"too many {noun}s: the limit is {MAX_ITEMS:,}")
    if not (field.least or 1) <= length <= (field.most or MAX_ITEMS):
        wanted = values.bounds_text(field.least or 1, field.most)
        about = f" ({field.about})" if field.about and field.least == field.most else ""
        raise Mistake(node.line, f"has {plural(length, noun)}, and needs {wanted}{about}")


def _name(node: Node, field: Field, board: Board) -> str:
    name = values.text_of(node, "a name")
    if not name:
        raise Mistake(node.line, "the value is empty; write a name")
    if printable(name) != name or len(name) > MAX_NAME:
        advice = f"use one line of at most {MAX_NAME} characters, without control characters"
        raise Mistake(node.line, f"{quoted(name)} cannot be a name; {advice}")
    return name


def line_name(text: str, board: Board, kinds: str = "rcb") -> str:
    """A row, column or box, spelt as r3, c5 or b2. Raises ValueError if the grid has none such."""
    counts = {"r": board.rows, "c": board.columns, "b": len(board.boxes)}
    counts = {kind: counts[kind] for kind in kinds if counts[kind]}
    match = re.fullmatch(HOUSE_NAME, values.squashed(text))
    if not match or not 1 <= int(match[2]) <= counts.get(match[1][0], 0):
        forms = " or ".join(f"{kind}1 to {kind}{count}" for kind, count in counts.items())
        raise ValueError(f"{quoted(text)} is not a line of this grid; write {forms}")
    return f"{match[1][0]}{int(match[2])}"


def _line(node: Node, field: Field, board: Board) -> str:
    try:
        return line_name(values.word_of(node, "a row, column or box such as r3"), board)
    except ValueError as error:
        raise Mistake(node.line, str(error)) from None


def _clue_names(node: Node, field: Field, board: Board) -> Value:
    return tuple(word.text for word in values.words_of(node, "names of rules, or tags"))


def _line_term(value: Value) -> Term:
    return Function(_LINE_KINDS[str(value)[0]], (int(str(value)[1:]),))


_BOUNDS = ("min", "max")

FIELD_TYPES = {
    "cell": FieldType(_cell, ("inside",)),
    "outside": FieldType(_outside, ("corners",)),
    "cells": FieldType(_cells, (*_BOUNDS, "steps", "repeats", "inside"), positions=1),
    "groups": FieldType(_groups, (*_BOUNDS, "steps", "repeats", "inside"), positions=2),
    "number": FieldType(lambda node, f, _: values.number_of(node, f.least, f.most), _BOUNDS),
    "numbers": FieldType(_numbers, _BOUNDS, positions=1),
    "digit": FieldType(_digit),
    "digits": FieldType(_numbers, _BOUNDS, positions=1),
    "flag": FieldType(lambda node, _field, _board: values.flag_of(node)),
    "choice": FieldType(
        lambda node, field, _: values.choice_of(node, field.options),
        ("options",),
        term=lambda value: Function(str(value)),
    ),
    "direction": FieldType(_direction, ("options",), term=_direction_term),
    "directions": FieldType(_directions, (*_BOUNDS, "options"), 1, _direction_term),
    "line": FieldType(_line, term=_line_term),
    "name": FieldType(_name, ("repeats",)),
    CLUES: FieldType(_clue_names, positions=1),
}
