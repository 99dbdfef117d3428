"""The `solution:` of a puzzle file."""

from collections.abc import Iterator
from dataclasses import replace

from snakeasp.formats.yaml.board_grids import (
    contents_lines,
    digits_in,
    parts_lines,
    read_contents,
    read_parts,
    read_regions,
)
from snakeasp.model.board import Board
from snakeasp.model.errors import Mistake, Problems
from snakeasp.model.geometry import Cell, components
from snakeasp.model.nodes import List, Map, Node, Scalar, items_of
from snakeasp.model.puzzle import cells_in
from snakeasp.model.rule import Field
from snakeasp.model.solution import Parts, Route, Solution, filled, in_order
from snakeasp.rules.parsing.fields import grid_cells, read_field
from snakeasp.text import values
from snakeasp.text.yaml_writer import indented, inline

_KEYS = ("grid", "outside", "regions", "parts", "snakes", "routes", "marks", "atoms")
_ROUTE_KEYS = ("name", "cells", "closed")


def read_solution(node: Node, board: Board, problems: Problems) -> Solution:
    """Any part may be left out, and a grid may stand alone."""
    entries = {"grid": node}
    if isinstance(node, Map):
        entries = values.entries_of(node, _KEYS, "key of a solution", problems)
        if not node.pairs:
            raise Mistake(node.line, "the solution is empty; give it a 'grid:', or delete it")
    held: dict[Cell, tuple[int, ...]] = {}
    regions, parts = None, {}
    with problems.caught():
        if "grid" in entries:
            held = {at: each for at, each, _ in read_contents(entries["grid"], board, problems)}
    with problems.caught():
        if "outside" in entries:
            held |= _outside(entries["outside"], board)
    with problems.caught():
        if "regions" in entries:
            regions = read_regions(entries["regions"], board, problems)
    with problems.caught():
        if "parts" in entries:
            parts = _partitions(entries["parts"], board, problems)
    marks = _cells_by_name(entries.get("marks"), board, problems)
    atoms = entries.get("atoms", List(node.line, ()))
    solution = replace(
        filled(board, held, board.blank),
        regions=regions,
        parts=parts,
        snakes=_cells_by_name(entries.get("snakes"), board, problems),
        marks={name: tuple(sorted(set(cells))) for name, cells in marks.items()},
        atoms=tuple(map(values.text_of, items_of(atoms))),
    )
    routes = []
    for item in items_of(entries["routes"]) if "routes" in entries else ():
        with problems.caught():
            routes.append(_route(item, board, problems))
    return replace(solution, routes=in_order(routes))


def cell_lines(solution: Solution, board: Board) -> list[str]:
    """What a solution says cell by cell: its digits, regions and parts."""
    held = solution.known(board)
    lines = contents_lines("grid", held, board) if any(map(board.has, held)) else []
    if outside := [f"{cell}: {held[cell][0]}" for cell in board.outside if cell in held]:
        lines += indented("outside:", outside)
    if solution.regions:
        lines += indented("regions: |", list(solution.regions))
    blocks = [
        line
        for name, parts in solution.parts.items()
        for line in parts_lines(inline(name) if name else "parts", parts, board)
    ]
    return lines + (indented("parts:", blocks) if any(solution.parts) else blocks)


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


def _cells_by_name(
    node: Node | None, board: Board, problems: Problems
) -> dict[str, tuple[Cell, ...]]:
    found: dict[str, tuple[Cell, ...]] = {}
    for name, value in _named(node, "names with their cells", problems) if node else ():
        with problems.caught():
            is_empty = isinstance(value, List) and not value.items
            found[name] = () if is_empty else grid_cells(value, board)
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
