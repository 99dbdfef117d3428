"""The `solution:` of a puzzle file."""

from snakeasp.errors import Mistake, Problems
from snakeasp.model.geometry import Cell
from snakeasp.model.nodes import List, Map, Node, items_of
from snakeasp.model.puzzle import cells_in
from snakeasp.model.rule import Field
from snakeasp.model.solution import Route, Solution, in_order
from snakeasp.puzzle_files.grids import read_digits, read_layout
from snakeasp.rulebook.fields import grid_cell, read_field
from snakeasp.syntax import values

_KEYS = ("grid", "regions", "snakes", "routes", "marks", "atoms")
_ROUTE_KEYS = ("name", "cells", "closed")


def read_solution(node: Node, size: int, problems: Problems) -> Solution:
    """Any part may be left out, and a grid may stand alone."""
    entries = {"grid": node}
    if isinstance(node, Map):
        entries = values.entries_of(node, _KEYS, "key of a solution", problems)
        if not node.pairs:
            raise Mistake(node.line, "the solution is empty; give it a 'grid:', or delete it")
    grid = ((0,) * size,) * size
    regions = None
    with problems.caught():
        if "grid" in entries:
            grid = tuple(tuple(row) for _, row in read_digits(entries["grid"], size, problems))
    with problems.caught():
        if "regions" in entries:
            regions = read_layout(entries["regions"], size, problems)
    snakes = _cells_by_name(entries.get("snakes"), size, problems)
    marks = _cells_by_name(entries.get("marks"), size, problems)
    atoms = entries.get("atoms", List(node.line, ()))
    return Solution(
        grid,
        regions,
        snakes,
        {name: tuple(sorted(set(cells))) for name, cells in marks.items()},
        tuple(map(values.text_of, atoms.items if isinstance(atoms, List) else [atoms])),
        in_order(_routes(entries.get("routes"), size, problems)),
    )


def _routes(node: Node | None, size: int, problems: Problems) -> list[Route]:
    routes = []
    for item in items_of(node) if node else ():
        with problems.caught():
            routes.append(_route(item, size, problems))
    return routes


def _route(node: Node, size: int, problems: Problems) -> Route:
    entries = {}
    if isinstance(node, Map):
        entries = values.entries_of(node, _ROUTE_KEYS, "key of a route", problems)
    if "cells" not in entries:
        spelling = "{name: snake, cells: r1c1 r1c2 r2c2, closed: false}"
        raise Mistake(node.line, f"this route has no cells; write it as {spelling}")
    closed = "closed" in entries and values.flag_of(entries["closed"])
    # Without a name, it stands for a route of any name.
    name = values.text_of(entries["name"], "a name") if "name" in entries else ""
    cells = read_field(entries["cells"], Field("cells", "cells", node.line), size)
    return Route(name, tuple(cells_in(cells)), closed)


def _cells_by_name(node: Node | None, size: int, problems: Problems) -> dict[str, tuple[Cell, ...]]:
    found: dict[str, tuple[Cell, ...]] = {}
    lines: dict[str, int] = {}
    for key, value in values.mapping_of(node, "names with their cells").pairs if node else ():
        name = key.text.strip()
        with problems.caught():
            if name in lines:
                raise Mistake(key.line, values.repeated(name, lines[name]))
            lines[name] = key.line
            is_empty = isinstance(value, List) and not value.items
            words = [] if is_empty else values.words_of(value, "cells such as r1c1 r1c2")
            found[name] = tuple(grid_cell(word, size) for word in words)
    return found
