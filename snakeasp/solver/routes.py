"""The links of an answer, strung into routes."""

from collections.abc import Collection, Iterator

from snakeasp.model.geometry import Cell
from snakeasp.model.solution import Route

Link = tuple[Cell, Cell]


def strung(
    name: str,
    cells: Collection[Cell],
    links: Collection[Link],
    headings: Collection[Link],
    directions: Collection[Link],
) -> Iterator[Route]:
    """The routes of one name. Raises ValueError, with the cell, where they branch."""
    neighbours: dict[Cell, set[Cell]] = {cell: set() for cell in cells}
    for cell, other in links:
        neighbours.setdefault(cell, set()).add(other)
        neighbours.setdefault(other, set()).add(cell)
    for cell, others in neighbours.items():
        if len(others) > 2 or cell in others:
            raise ValueError(cell)
    # Ends come first, so that what is left afterwards is loops.
    left = dict.fromkeys(sorted(neighbours, key=lambda cell: (len(neighbours[cell]) == 2, cell)))
    while left:
        path = [next(iter(left))]
        del left[path[0]]
        while onward := neighbours[path[-1]] & left.keys():
            path.append(min(onward))
            del left[path[-1]]
        route = Route(name, tuple(path), closed=len(neighbours[path[0]]) == 2)
        yield _turned(route, directions, directed=True) or _turned(route, headings) or route


def _turned(route: Route, steps: Collection[Link], *, directed: bool = False) -> Route | None:
    """The route running the way of one of the steps, if it has any of them."""
    backwards = (route.cells[0], *route.cells[:0:-1]) if route.closed else route.cells[::-1]
    for cells in route.cells, backwards:
        turned = Route(route.name, cells, route.closed, directed)
        if any(step in steps for step in turned.steps):
            return turned
    return None
