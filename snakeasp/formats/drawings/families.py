"""Marks of one look, and the places in the grid that they stand for."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from snakeasp.formats.drawings.colours import colour_word
from snakeasp.formats.drawings.english import PLURALS
from snakeasp.formats.drawings.marks import Cage, Mark, Shape, Stroke
from snakeasp.formats.drawings.sketch import grouped
from snakeasp.model.board import Board
from snakeasp.model.geometry import Cell


class Place(NamedTuple):
    """What one clue would be about. A loop has its first cell again as its last.

    `bulb` has the cells of the pill that an arrow leaves, and `ray` those an outside clue faces.
    `sides` are the two cages that a sign compares, the larger first.
    """

    cells: tuple[Cell, ...]
    marks: tuple[Mark, ...]
    label: str = ""
    directions: tuple[str, ...] = ()
    bulb: tuple[Cell, ...] = ()
    ray: tuple[Cell, ...] = ()
    sides: tuple[tuple[Cell, ...], ...] = ()

    @property
    def ends(self) -> tuple[Cell, Cell]:
        return self.cells[0], self.cells[-1]

    def with_marks(self, marks: Iterable[Mark]) -> "Place":
        return self._replace(marks=(*self.marks, *marks))


Way = tuple[Place, ...]
"""One way to divide a family's marks into clues: two lines that touch may be one, or two."""


@dataclass(frozen=True, eq=False)
class Family:
    """Marks of one kind and colour. `ways` divide them into clues, the likeliest first.

    `connected` are the ways in which marks that touch are one clue. A setter may call the
    family by any of its `paints`. Unless it `is_usual`, its look alone says nothing.
    `implied` is what the link itself says of it, in words.
    """

    kind: str
    paints: tuple[str, ...]
    ways: tuple[Way, ...]
    connected: tuple[Way, ...] = ()
    text: str = ""
    is_usual: bool = True
    implied: str = ""
    branches: bool = False

    @property
    def marks(self) -> set[Mark]:
        return {mark for way in self.ways for place in way for mark in place.marks}

    @property
    def name(self) -> str:
        if self.kind == "letter":
            return f"the marks {self.text}"
        colour = colour_word(self.paints[0])
        colour = "" if colour == "black" and self.kind != "dot" else colour
        shade = min((each.shade for each in self.marks if each.paint == self.paints[0]), default="")
        return " ".join(filter(None, ["the", shade, colour, PLURALS[self.kind]]))


class Sheet:
    """A drawing's marks, sorted by type, in which to look for families."""

    def __init__(self, marks: Iterable[Mark], board: Board) -> None:
        marks = list(marks)
        self.board = board
        self.strokes = [mark for mark in marks if isinstance(mark, Stroke)]
        self.shapes = [mark for mark in marks if isinstance(mark, Shape)]
        self.cages = [mark for mark in marks if isinstance(mark, Cage)]

    def fits(self, cells: Iterable[Cell]) -> bool:
        return all(map(self.board.has, cells))

    def in_cells(self, *kinds: str, least: float = 0.45) -> list[Shape]:
        return [
            shape
            for shape in self.shapes
            if shape.kind in kinds
            and not (shape.text or shape.is_shading or shape.is_invisible)
            and least < shape.width < 1.25
            and shape.centre.is_centre
            and self.board.has(shape.centre.cell)
        ]


def core(marks: Collection[Mark]) -> set[Mark]:
    """Less the shapes at the ends of lines, which other families may share."""
    return {mark for mark in marks if isinstance(mark, Stroke)} or set(marks)


def by_cell(shapes: Iterable[Shape]) -> dict[Cell, list[Shape]]:
    return {group[0].centre.cell: group for group in grouped(shapes, lambda s: s.centre.cell)}


def distinct_ways(*ways: Iterable[Place]) -> tuple[Way, ...]:
    """Each way once."""
    distinct: dict[object, Way] = {}
    for way in map(tuple, ways):
        distinct.setdefault(frozenset(place.cells for place in way), way)
    return tuple(distinct.values())
