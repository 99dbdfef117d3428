"""Reading the `solution:` of a puzzle file."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from snakeasp.formats.yaml.board_grids import digits_in, read_contents, read_parts, read_regions
from snakeasp.model.board import Board
from snakeasp.model.errors import Mistake, Problems
from snakeasp.model.geometry import Cell, components
from snakeasp.model.nodes import List, Map, Node, Scalar, items_of
from snakeasp.model.puzzle import cells_in
from snakeasp.model.rule import Field
from snakeasp.model.solution import Parts, Route, Solution, filled, in_order
from snakeasp.rules.parsing.fields import grid_cells, read_field
from snakeasp.text import values

_KEYS = ("grid", "outside", "regions", "parts", "snakes", "routes", "marks", "atoms")
_ROUTE_KEYS = ("name", "cells", "closed")


def read_solution(node: Node, board: Board, problems: Problems) -> Solution:
    """Any part may be left out, and a grid may stand alone."""
    entries = {"grid": node}
    if isinstance(node, Map):
        entries = values.entries_of(node, _KEYS, "key of a solution", problems)
        if not node.pairs:
            raise Mistake(node.line, "the solution is empty; give it a 'grid:', or delete it")
    route = partial(_route, board=board, problems=problems)
    readers: values.Readers = {
        "grid": lambda node: {at: each for at, each, _ in read_contents(node, board, problems)},
        "outside": lambda node: _outside(node, board),
        "regions": lambda node: read_regions(node, board, problems),
        "parts": lambda node: _partitions(node, board, problems),
        **dict.fromkeys(("snakes", "marks"), lambda node: _cells_by_name(node, board, problems)),
        "routes": lambda node: in_order(problems.each(route, items_of(node))),
        "atoms": lambda node: tuple(map(values.text_of, items_of(node))),
    }
    parts = values.settings_of(entries, readers, problems)
    held = parts.pop("grid", {}) | parts.pop("outside", {})
    marks = {name: tuple(sorted(set(cells))) for name, cells in parts.pop("marks", {}).items()}
    return replace(filled(board, held, board.blank), marks=marks, **parts)


def _outside(node: Node, board: Board) -> dict[Cell, tuple[int, ...]]:
    held = {}
    for key, value in values.mapping_of(node, "outside cells with their digits").pairs:
        cell = values.cell_of(key)
        if cell not in board.outside:
            raise Mistake(key.line, f"{cell} is not listed under the puzzle's 'outside:'")
        if cell in held:
            raise Mistake(key.line, f"{cell} is listed twice; list each cell once")
        held[cell] = digits_in(Scalar(key.line, values.word_of(value, "a digit")), cell, board)
    return held


def _partitions(node: Node, board: Board, problems: Problems) -> dict[str, Parts]:
    """Without a name, it stands for the puzzle's only partition."""
    named = _named(node, "partitions", problems) if isinstance(node, Map) else [("", node)]
    return {name: _parts(value, board, problems) for name, value in named}


def _parts(node: Node, board: Board, problems: Problems) -> Parts:
    """A block of letters; or, as the JSON has it, a list of each part's cells."""
    first = items_of(node.items[0]) if isinstance(node, List) and node.items else ()
    is_listed = any(values.CELL_PATTERN.match(values.text_of(item)) for item in first)
    if not isinstance(node, List) or (node.items and not is_listed):
        return read_parts(node, board, problems)
    parts: list[tuple[Cell, ...]] = []
    for item in node.items:
        cells = tuple(sorted(set(grid_cells(item, board))))
        if len(components(cells, board.edges)) > 1:
            raise Mistake(item.line, f"the part from {cells[0]} is not connected")
        if twice := set(cells).intersection(sum(parts, ())):
            raise Mistake(item.line, f"{min(twice)} lies in two parts")
        parts.append(cells)
    return tuple(sorted(parts))


def _route(node: Node, board: Board, problems: Problems) -> Route:
    entries = {}
    if isinstance(node, Map):
        entries = values.entries_of(node, _ROUTE_KEYS, "key of a route", problems)
    if "cells" not in entries:
        spelling = "{name: snake, cells: r1c1 r1c2 r2c2, closed: false}"
        raise Mistake(node.line, f"this route has no cells; write it as {spelling}")
    closed = "closed" in entries and values.flag_of(entries["closed"])
    # Without a name, it stands for a route of any name.
    name = values.text_of(entries["name"], "a name") if "name" in entries else ""
    cells = read_field(entries["cells"], Field("cells", "cells", node.line), board)
    return Route(name, tuple(cells_in(cells)), closed)


def _cells_by_name(node: Node, board: Board, problems: Problems) -> dict[str, tuple[Cell, ...]]:
    found: dict[str, tuple[Cell, ...]] = {}
    for name, value in _named(node, "names with their cells", problems):
        with problems.caught():
            found[name] = grid_cells(value, board) if items_of(value) else ()
    return found


def _named(node: Node, wanted: str, problems: Problems) -> Iterator[tuple[str, Node]]:
    lines: dict[str, int] = {}
    for key, value in values.mapping_of(node, wanted).pairs:
        name = key.text.strip()
        if name in lines:
            problems.add(key.line, values.repeated(name, lines[name]))
        else:
            lines[name] = key.line
            yield name, value
