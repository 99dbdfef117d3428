"""Several cells in few words: a range, a block, a whole row, column or box, an edge, a corner."""

import re
from collections.abc import Iterator
from itertools import pairwise

from snakeasp.model.board import Board
from snakeasp.model.errors import Mistake
from snakeasp.model.geometry import Cell
from snakeasp.model.messages import quoted
from snakeasp.model.nodes import Node, Scalar, items_of
from snakeasp.text import values

_CELL = values.CELL_PATTERN.pattern
_RANGE = rf"{_CELL}(?:-{_CELL})+"
_BLOCK = rf"{_CELL}:{_CELL}"
_SPANS = r"r([0-9]{1,9})(?:-r?([0-9]{1,9}))?c([0-9]{1,9})(?:-c?([0-9]{1,9}))?"
_BETWEEN = rf"{_CELL}\|{_CELL}"
HOUSE_NAME = r"(r|row|c|col|column|b|box)([0-9]{1,9})"
_CELL_APART = r"(?i)\b(?:r|row ?)([0-9]{1,9}),? *(?<=[ ,])(?:c|col ?|column ?)([0-9]{1,9})\b"
_OPEN_END = r".*[-|:]|row|col|column|box"
_FORMS = "write row and column, as in r1c2, a range such as r1c1-r1c4, or r1, c1, b1 or all"


def cell_words(node: Node, *, any_grouping: bool = False) -> list[Scalar]:
    """A word for each cell or short form, in small letters, even if it was typed with spaces."""
    for item in items_of(node):
        if isinstance(item, Scalar) and (apart := re.search(_CELL_APART, item.text)):
            row, column = f"r{apart[1]}", f"c{apart[2]}"
            advice = f"write {row}{column} for the cell, or [{row}, {column}] for both lines"
            raise Mistake(item.line, f"{quoted(apart[0])} may be one cell; {advice}")
    words: list[Scalar] = []
    for word in values.words_of(node, "cells such as r1c1 r1c2", any_grouping=any_grouping):
        text = re.sub(r"^to$|\.\.+|->|→", "-", word.text.lower())
        if words and (text[0] in "-|:" or re.fullmatch(_OPEN_END, words[-1].text[-7:])):
            words[-1] = words[-1]._replace(text=words[-1].text + text)
        else:
            words.append(Scalar(word.line, text))
    return words


def cells_named(word: Scalar, board: Board) -> list[Cell]:
    """The cells of one word, in order. Whether a clue may lie on them is for the caller to say."""
    text = word.text
    if values.CELL_PATTERN.fullmatch(text):
        return [values.cell_of(word)]
    if text == "all":
        return list(board.cells)
    if house := re.fullmatch(HOUSE_NAME, text):
        return _house(house[1][0], int(house[2]), word, board)
    if re.fullmatch(_BETWEEN, text):
        return _around(word, *_ends(word, board))
    if re.fullmatch(_RANGE, text):
        ends = _ends(word, board)
        steps = (cell for start, end in pairwise(ends) for cell in _run(start, end, word))
        return [cell for cell in (ends[0], *steps) if cell in ends or cell not in board.holes]
    if spans := re.fullmatch(_SPANS, text):
        top, bottom, left, right = spans.groups()
        word = word._replace(text=f"r{top}c{left}:r{bottom or top}c{right or left}")
    if re.fullmatch(_BLOCK, word.text):
        return [cell for cell in _block(*_ends(word, board)) if cell not in board.holes]
    raise Mistake(word.line, f"{quoted(text)} is not a cell; {_FORMS}")


def is_between(word: Scalar) -> bool:
    """Whether the word names an edge or a corner."""
    return bool(re.fullmatch(_BETWEEN, word.text))


def is_box(word: Scalar) -> bool:
    return word.text.startswith("b") and bool(re.fullmatch(HOUSE_NAME, word.text))


def is_diagonal(word: Scalar) -> bool:
    """Whether the word is a range between two corners of what may have been meant as a block."""
    ends = values.CELL_PATTERN.findall(word.text) if re.fullmatch(_RANGE, word.text) else []
    return len(ends) == 2 and all(int(one) != int(other) for one, other in zip(*ends, strict=True))


def _ends(word: Scalar, board: Board) -> list[Cell]:
    ends = [Cell(int(row), int(column)) for row, column in values.CELL_PATTERN.findall(word.text)]
    for cell in ends:
        if cell.row > board.rows + 1 or cell.column > board.columns + 1:
            raise Mistake(word.line, board.why_not(cell))
    return ends


def _house(kind: str, number: int, word: Scalar, board: Board) -> list[Cell]:
    count = {"r": board.rows, "c": board.columns, "b": len(board.boxes)}[kind]
    if not 1 <= number <= count:
        advice = f"write {kind}1 to {kind}{count}" if count else "this grid has no boxes"
        raise Mistake(word.line, f"{quoted(word.text)} is no row, column or box here; {advice}")
    if kind == "b":
        return list(board.boxes[number - 1])
    return [cell for cell in board.cells if cell["rc".index(kind)] == number]


def _around(word: Scalar, one: Cell, other: Cell) -> list[Cell]:
    apart = abs(one.row - other.row), abs(one.column - other.column)
    if max(apart) != 1:
        advice = "write an edge as r1c1|r1c2, and a corner as r1c1|r2c2"
        raise Mistake(word.line, f"{one} and {other} do not touch; {advice}")
    return sorted(_block(one, other)) if min(apart) else [one, other]


def _run(start: Cell, end: Cell, word: Scalar) -> Iterator[Cell]:
    """The cells after `start`, up to `end`."""
    down, right = end.row - start.row, end.column - start.column
    if down and right and abs(down) != abs(right):
        turn = f"{start}-{Cell(start.row, end.column)}-{end}"
        raise Mistake(
            word.line,
            f"{start} and {end} share no row, column or diagonal; "
            f"write {start}:{end} for the block, or name the turn, as in {turn}",
        )
    length = max(abs(down), abs(right))
    for step in range(1, length + 1):
        yield Cell(start.row + step * down // length, start.column + step * right // length)


def _block(one: Cell, other: Cell) -> list[Cell]:
    rows, columns = (
        range(start, end + 1) if start <= end else range(start, end - 1, -1)
        for start, end in zip(one, other, strict=True)
    )
    return [Cell(row, column) for row in rows for column in columns]
