"""The types that a header can give to a field: how each is read, and the facts it becomes."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from snakeasp.errors import Mistake
from snakeasp.model.geometry import DIRECTIONS, Cell, default_boxes
from snakeasp.model.nodes import Node, items_of
from snakeasp.model.rule import Field, Value
from snakeasp.model.terms import Function, Term
from snakeasp.syntax import values
from snakeasp.text import plural, printable, quoted

MAX_NAME = 100
MAX_ITEMS = 1024

_LINE_KINDS = {"r": "row", "c": "column", "b": "box"}


def _as_term(value: Value) -> Term:
    return value


class FieldType(NamedTuple):
    """`positions` counts the indices that its facts have between the clue and the value."""

    read: Callable[[Node, Field, int], Value]
    settings: tuple[str, ...] = ()
    positions: int = 0
    term: Callable[[Value], Term] = _as_term


def read_field(node: Node, field: Field, size: int) -> Value:
    try:
        return FIELD_TYPES[field.type].read(node, field, size)
    except Mistake as mistake:
        raise Mistake(mistake.line, f"{field.name}: {mistake.message}") from None


def fact_arity(field: Field) -> int:
    return 1 if field.type == "flag" else FIELD_TYPES[field.type].positions + 2


def fact_arguments(field: Field, value: Value) -> Iterator[tuple[Term, ...]]:
    """What follows the clue in each fact of a field. A flag has a fact only when it is set."""
    field_type = FIELD_TYPES[field.type]

    def indexed(item: Value, depth: int) -> Iterator[tuple[Term, ...]]:
        if depth == 0:
            yield (field_type.term(item),)
        elif isinstance(item, tuple):
            for index, part in enumerate(item, 1):
                yield from ((index, *rest) for rest in indexed(part, depth - 1))

    if field.type != "flag":
        yield from indexed(value, field_type.positions)
    elif value:
        yield ()


def grid_cell(node: Node, size: int) -> Cell:
    cell = values.cell_of(node)
    if not cell.inside(size):
        raise Mistake(
            node.line, f"{cell} is outside the grid; rows and columns run from 1 to {size}"
        )
    return cell


def _outside(node: Node, field: Field, size: int) -> Cell:
    cell = values.cell_of(node)
    outside = sum(place in (0, size + 1) for place in cell)
    if max(cell) > size + 1:
        fault = "is too far from the grid"
    elif outside == 0:
        fault = "is inside the grid"
    elif outside == 2 and not field.corners:
        fault = "is at a corner"
    else:
        return cell
    advice = f"name a place beside a row or column, such as r0c2 or r3c{size + 1}"
    raise Mistake(node.line, f"{cell} {fault}; {advice}")


def _cells(node: Node, field: Field, size: int) -> tuple[Cell, ...]:
    words = values.words_of(node, "cells such as r1c1 r1c2")
    _check_length(node, field, len(words), "cell")
    cells = tuple(grid_cell(word, size) for word in words)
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


def _groups(node: Node, field: Field, size: int) -> Value:
    each = Field(field.name, "cells", field.line, steps=field.steps, repeats=field.repeats)
    _check_length(node, field, len(items_of(node)), "group")
    return tuple(_cells(item, each, size) for item in items_of(node))


def _numbers(node: Node, field: Field, size: int) -> Value:
    words = values.words_of(node, "whole numbers")
    _check_length(node, field, len(words), "number")
    bounds = (1, size) if field.type == "digits" else (None, None)
    return tuple(values.number_of(word, *bounds) for word in words)


def _direction(node: Node, field: Field, size: int) -> str:
    if len(words := values.words_of(node, "a direction such as up")) > 1:
        diagonal = quoted("_".join(word.text for word in words))
        raise Mistake(
            node.line, f"one direction is expected here; a diagonal is written {diagonal}"
        )
    return values.choice_of(node, field.options or DIRECTIONS)


def _directions(node: Node, field: Field, size: int) -> Value:
    words = values.words_of(node, "directions such as up left")
    _check_length(node, field, len(words), "direction")
    directions = tuple(_direction(word, field, size) for word in words)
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
        raise Mistake(node.line, f"has {plural(length, noun)}, and needs {wanted}")


def _name(node: Node, field: Field, size: int) -> str:
    name = values.text_of(node, "a name")
    if not name:
        raise Mistake(node.line, "the value is empty; write a name")
    if printable(name) != name or len(name) > MAX_NAME:
        advice = f"use one line of at most {MAX_NAME} characters, without control characters"
        raise Mistake(node.line, f"{quoted(name)} cannot be a name; {advice}")
    return name


def line_name(text: str, size: int, kinds: str = "rcb") -> str:
    """A row, column or box, spelt as r3, c5 or b2. Raises ValueError if the grid has none such."""
    match = re.fullmatch(r"(r|row|c|col|column|b|box)([0-9]{1,2})", values.squashed(text))
    if not match or match[1][0] not in kinds or not 1 <= int(match[2]) <= size:
        forms = " or ".join(f"{kind}1 to {kind}{size}" for kind in kinds)
        raise ValueError(f"{quoted(text)} is not a line of this grid; write {forms}")
    return f"{match[1][0]}{int(match[2])}"


def _line(node: Node, field: Field, size: int) -> str:
    kinds = "rcb" if default_boxes(size) else "rc"
    try:
        return line_name(values.word_of(node, "a row, column or box such as r3"), size, kinds)
    except ValueError as error:
        raise Mistake(node.line, str(error)) from None


def _line_term(value: Value) -> Term:
    return Function(_LINE_KINDS[str(value)[0]], (int(str(value)[1:]),))


_LENGTH = ("min", "max")

FIELD_TYPES = {
    "cell": FieldType(lambda node, _, size: grid_cell(node, size)),
    "outside": FieldType(_outside, ("corners",)),
    "cells": FieldType(_cells, (*_LENGTH, "steps", "repeats"), positions=1),
    "groups": FieldType(_groups, (*_LENGTH, "steps", "repeats"), positions=2),
    "number": FieldType(
        lambda node, field, _: values.number_of(node, field.least, field.most), ("min", "max")
    ),
    "numbers": FieldType(_numbers, _LENGTH, positions=1),
    "digit": FieldType(lambda node, _, size: values.number_of(node, 1, size)),
    "digits": FieldType(_numbers, _LENGTH, positions=1),
    "flag": FieldType(lambda node, _field, _size: values.flag_of(node)),
    "choice": FieldType(
        lambda node, field, _: values.choice_of(node, field.options),
        ("options",),
        term=lambda value: Function(str(value)),
    ),
    "direction": FieldType(_direction, ("options",), term=_direction_term),
    "directions": FieldType(_directions, (*_LENGTH, "options"), 1, _direction_term),
    "line": FieldType(_line, term=_line_term),
    "name": FieldType(_name, ("repeats",)),
}
