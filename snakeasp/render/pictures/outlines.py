"""The pieces and outlines of a set of cells."""

from collections.abc import Collection, Iterator

from snakeasp.model.geometry import Cell
from snakeasp.render.pictures.scene import Point


def pieces(cells: Collection[Cell]) -> Iterator[list[Cell]]:
    """The parts that are joined by edges, in reading order."""
    unseen = set(cells)
    while unseen:
        piece = [min(unseen)]
        unseen.remove(piece[0])
        for row, column in piece:
            beside = {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
            piece += [cell for cell in unseen if cell in beside]
            unseen.difference_update(piece)
        yield piece


def outlines(cells: Collection[Cell], inset: float = 0.0) -> Iterator[tuple[Point, ...]]:
    """The corners of each closed rim, holes included, moved inwards by `inset`."""
    inside = set(cells)
    # A side is walked clockwise: from a corner (x, y), with the cell on the right hand.
    sides = {
        (corner, heading)
        for row, column in inside
        for corner, heading, neighbour in (
            ((column - 1, row - 1), (1, 0), (row - 1, column)),
            ((column, row - 1), (0, 1), (row, column + 1)),
            ((column, row), (-1, 0), (row + 1, column)),
            ((column - 1, row), (0, -1), (row, column - 1)),
        )
        if neighbour not in inside
    }
    unwalked = set(sides)
    while unwalked:
        side, corners = min(unwalked), []
        while side in unwalked:
            unwalked.remove(side)
            (x, y), (right, down) = side
            corner = x + right, y + down
            # Turning right first keeps cells apart that touch at a corner only.
            turns = (-down, right), (right, down), (down, -right)
            onward = next(turn for turn in turns if (corner, turn) in sides)
            if onward != (right, down):
                inwards = -down - onward[1], right + onward[0]
                corners.append(Point(*corner).moved(inset * inwards[0], inset * inwards[1]))
            side = corner, onward
        yield tuple(corners)
