"""Where two solutions of one puzzle differ."""

from collections.abc import Mapping
from dataclasses import dataclass

from snakeasp.model.geometry import Cell, Layout, all_cells, all_edges, region_at
from snakeasp.model.solution import Solution


@dataclass(frozen=True)
class Differences:
    """`borders` are the edges that are a region border in one solution only.

    `routes` names the routes that differ, and `links` has the steps that only one of them takes.
    """

    digits: tuple[Cell, ...]
    borders: tuple[tuple[Cell, Cell], ...]
    snakes: tuple[str, ...]
    marks: Mapping[str, tuple[Cell, ...]]
    atoms: tuple[str, ...]
    routes: tuple[str, ...] = ()
    links: tuple[tuple[Cell, Cell], ...] = ()


def differences(one: Solution, other: Solution) -> Differences:
    marks = {
        name: tuple(sorted(set(one.marks.get(name, ())) ^ set(other.marks.get(name, ()))))
        for name in {**one.marks, **other.marks}
    }
    return Differences(
        tuple(cell for cell in all_cells(len(one.grid)) if one.digit(cell) != other.digit(cell)),
        tuple(sorted(borders(one.regions) ^ borders(other.regions))),
        tuple(
            name
            for name in {**one.snakes, **other.snakes}
            if one.snakes.get(name) != other.snakes.get(name)
        ),
        {name: cells for name, cells in marks.items() if cells},
        tuple(sorted(set(one.atoms) ^ set(other.atoms))),
        tuple(sorted({route.name for route in set(one.routes) ^ set(other.routes)})),
        tuple(sorted({link for _, link in _named_links(one) ^ _named_links(other)})),
    )


def _named_links(solution: Solution) -> set[tuple[str, tuple[Cell, Cell]]]:
    return {(route.name, link) for route in solution.routes for link in route.links}


def borders(layout: Layout | None) -> set[tuple[Cell, Cell]]:
    if layout is None:
        return set()
    return {
        (cell, neighbour)
        for cell, neighbour in all_edges(len(layout))
        if region_at(layout, cell) != region_at(layout, neighbour)
    }
