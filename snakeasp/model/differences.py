"""Where two solutions of one puzzle differ."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from snakeasp.model.board import Board
from snakeasp.model.geometry import Cell, Layout, regions_of
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.solution import Parts, Solution, filled

Edge = tuple[Cell, Cell]


@dataclass(frozen=True)
class Differences:
    """`borders` are the edges that are a region border in one solution only.

    `routes` names the routes that differ, and `links` has the steps that only one of them takes.
    `parts` has, for each partition that differs, the cells whose part is not the same in both.
    """

    digits: tuple[Cell, ...]
    borders: tuple[tuple[Cell, Cell], ...]
    snakes: tuple[str, ...]
    marks: Mapping[str, tuple[Cell, ...]]
    atoms: tuple[str, ...]
    routes: tuple[str, ...] = ()
    links: tuple[tuple[Cell, Cell], ...] = ()
    parts: Mapping[str, tuple[Cell, ...]] = field(default_factory=dict)


def differences(one: Solution, other: Solution) -> Differences:
    marks = {
        name: tuple(sorted(set(one.marks.get(name, ())) ^ set(other.marks.get(name, ()))))
        for name in {**one.marks, **other.marks}
    }
    parts = {
        name: set(one.parts.get(name, ())) ^ set(other.parts.get(name, ()))
        for name in {**one.parts, **other.parts}
    }
    places = {*one.contents, *other.contents}
    for row, digits in enumerate(one.grid, 1):
        places.update(Cell(row, column) for column in range(1, len(digits) + 1))
    return Differences(
        tuple(cell for cell in sorted(places) if one.digits(cell) != other.digits(cell)),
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
        {name: tuple(sorted(set().union(*odd))) for name, odd in parts.items() if odd},
    )


def completed(stored: Solution, found: Solution, board: Board) -> Solution:
    """The stored solution, with what it leaves out taken from the one that was found."""
    only = next(iter(found.parts)) if len(found.parts) == 1 else ""
    wrong = {at: each for at, each in stored.known(board).items() if {*each} - {*found.digits(at)}}
    return replace(
        filled(board, found.known(board) | stored.final(board) | wrong),
        regions=stored.regions or found.regions,
        snakes={**found.snakes, **stored.snakes},
        marks={**found.marks, **stored.marks},
        atoms=stored.atoms or found.atoms,
        routes=found.routes,
        parts={**found.parts, **{name or only: parts for name, parts in stored.parts.items()}},
    )


def _named_links(solution: Solution) -> set[tuple[str, tuple[Cell, Cell]]]:
    return {(route.name, link) for route in solution.routes for link in route.links}


def borders(layout: Layout | None) -> set[Edge]:
    """The edges between two regions."""
    regions = regions_of(layout or ())
    return borders_between(regions, [cell for region in regions for cell in region])


def borders_between(groups: Parts | list[tuple[Cell, ...]], cells: Iterable[Cell]) -> set[Edge]:
    """The edges among the cells that lead into or out of one of the groups, which may overlap."""
    homes: dict[Cell, list[int]] = {cell: [] for cell in cells}
    for index, group in enumerate(groups):
        for cell in group:
            homes[cell].append(index)
    return {
        (cell, other)
        for cell, home in homes.items()
        for other in (Cell(cell.row, cell.column + 1), Cell(cell.row + 1, cell.column))
        if homes.get(other, home) != home
    }


def given_borders(puzzle: Puzzle) -> set[Edge]:
    """Those of its regions; or of its boxes, where grids overlap so that they are no regions."""
    board = puzzle.board
    overlapping = () if board.box_layout else board.boxes
    return borders(puzzle.layout) | borders_between(overlapping, board.cells)
