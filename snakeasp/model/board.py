"""The cells that a puzzle is played on, and the digits that go into them."""

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import groupby
from typing import Literal, NamedTuple

from snakeasp.model.geometry import Cell, Layout, default_box, lettered

NO_DIGIT = -1
"""In a solution's grid, a position that does not hold exactly one digit."""

EmptyCells = Literal["none", "fixed", "any"]


class Subgrid(NamedTuple):
    """A rectangle with rows, columns and digits of its own. `box` is a box's height and width."""

    corner: Cell
    rows: int
    columns: int
    digits: tuple[int, ...]
    box: tuple[int, int] | None

    @property
    def cells(self) -> tuple[Cell, ...]:
        return _rectangle(self.corner, self.rows, self.columns)

    @property
    def boxes(self) -> tuple[tuple[Cell, ...], ...]:
        if not self.box:
            return ()
        (top, left), (height, width) = self.corner, self.box
        return tuple(
            _rectangle(Cell(row, column), height, width)
            for row in range(top, top + self.rows, height)
            for column in range(left, left + self.columns, width)
        )


class House(NamedTuple):
    """A row or column of one grid. No digit repeats in it; if it `is_whole`, none is missing."""

    kind: str
    number: int
    grid: int
    cells: tuple[Cell, ...]
    is_whole: bool


@dataclass(frozen=True)
class Board:
    """One grid, or several that overlap, less the cells that are `cut_out`.

    `outside` has the places round the board that hold a digit too. With `empty_cells` "fixed",
    each house holds every digit and the rest of it is empty; with "any", digits only do not repeat.
    With `double_cells`, a cell holds one digit or two.
    """

    grids: tuple[Subgrid, ...]
    cut_out: frozenset[Cell] = frozenset()
    outside: tuple[Cell, ...] = ()
    empty_cells: EmptyCells = "none"
    double_cells: bool = False

    @staticmethod
    @cache
    def plain(size: int) -> "Board":
        """A square with the digits 1 to `size` and the default boxes."""
        digits = tuple(range(1, size + 1))
        return Board((Subgrid(Cell(1, 1), size, size, digits, default_box(size)),))

    @cached_property
    def size(self) -> int:
        """The longest side of any one grid."""
        return max(max(grid.rows, grid.columns) for grid in self.grids)

    @cached_property
    def rows(self) -> int:
        return max(grid.corner.row + grid.rows - 1 for grid in self.grids)

    @cached_property
    def columns(self) -> int:
        return max(grid.corner.column + grid.columns - 1 for grid in self.grids)

    @cached_property
    def digits(self) -> tuple[int, ...]:
        return tuple(sorted({digit for grid in self.grids for digit in grid.digits}))

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """In reading order, without holes and outside cells."""
        return tuple(sorted(self._digits_by_cell))

    @property
    def places(self) -> tuple[Cell, ...]:
        """Wherever a digit may stand."""
        return self.cells + self.outside

    @cached_property
    def holes(self) -> frozenset[Cell]:
        return frozenset(_rectangle(Cell(1, 1), self.rows, self.columns)) - {*self.cells}

    @cached_property
    def edges(self) -> tuple[tuple[Cell, Cell], ...]:
        """Each pair of cells that share an edge, the upper or left one first."""
        return tuple(
            (cell, neighbour)
            for cell in self.cells
            for neighbour in (Cell(cell.row, cell.column + 1), Cell(cell.row + 1, cell.column))
            if self.has(neighbour)
        )

    @cached_property
    def lines(self) -> tuple[House, ...]:
        lines = []
        for index, grid in enumerate(self.grids, 1):
            for axis, kind in enumerate(("row", "column")):
                along = sorted((cell[axis], cell) for cell in grid.cells if self.has(cell))
                for number, run in groupby(along, key=lambda pair: pair[0]):
                    cells = tuple(cell for _, cell in run)
                    lines.append(House(kind, number, index, cells, self.fills(len(cells))))
        return tuple(lines)

    @cached_property
    def boxes(self) -> tuple[tuple[Cell, ...], ...]:
        """In the reading order of their first cells. A box that two grids share is listed once."""
        boxes = {tuple(filter(self.has, box)) for grid in self.grids for box in grid.boxes}
        return tuple(sorted(boxes - {()}))

    @cached_property
    def box_layout(self) -> Layout | None:
        """The boxes as regions, if each cell lies in exactly one."""
        box_of = {cell: box for box in self.boxes for cell in box}
        if not len(box_of) == len(self.cells) == sum(map(len, self.boxes)):
            return None
        return lettered([box_of.get(cell) for cell in row] for row in self.positions)

    @cached_property
    def positions(self) -> tuple[tuple[Cell, ...], ...]:
        """The whole extent row by row, holes included."""
        return tuple(_rectangle(Cell(row, 1), 1, self.columns) for row in range(1, self.rows + 1))

    @cached_property
    def traits(self) -> frozenset[str]:
        square = Board.plain(self.size).grids[0]
        shapes = [grid._replace(digits=square.digits) for grid in self.grids]
        traits = {
            "digits": any(grid.digits != square.digits for grid in self.grids),
            "shape": bool(shapes != [square] or self.cut_out or self.outside),
            "empty_cells": self.empty_cells != "none",
            "double_cells": self.double_cells,
        }
        return frozenset(name for name, is_on in traits.items() if is_on)

    @property
    def is_plain(self) -> bool:
        return not self.traits

    @property
    def blank(self) -> int:
        """What stands in the grid of a partial solution where the digit is not stated."""
        return NO_DIGIT if 0 in self.digits else 0

    @property
    def house_size(self) -> int | None:
        """A row, column or region of this many cells or more holds every digit."""
        if self.empty_cells == "any":
            return None
        return self.size if self.double_cells else len(self.digits)

    @property
    def digits_text(self) -> str:
        return digits_text(self.digits)

    def fills(self, area: int) -> bool:
        """Whether a row, column or region of so many cells holds every digit."""
        return self.house_size is not None and area >= self.house_size

    def has(self, cell: Cell) -> bool:
        return cell in self._digits_by_cell

    def holds(self, cell: Cell) -> bool:
        """Whether a digit may stand there: in a cell of the grid, or in an outside cell."""
        return self.has(cell) or cell in self.outside

    def surrounds(self, cell: Cell) -> bool:
        """Whether a place lies on the rim just outside the board, corners included."""
        is_near = 0 <= cell.row <= self.rows + 1 and 0 <= cell.column <= self.columns + 1
        return is_near and (cell.row in (0, self.rows + 1) or cell.column in (0, self.columns + 1))

    def digits_at(self, cell: Cell) -> tuple[int, ...]:
        """Where grids overlap, those that they share."""
        return self._digits_by_cell.get(cell, self.digits)

    def why_not(self, cell: Cell) -> str:
        """For a message about a place that holds no digit."""
        if cell in self.holes:
            return f"{cell} is a hole in the board"
        if self.rows == self.columns:
            return f"{cell} is outside the grid; rows and columns run from 1 to {self.rows}"
        extent = f"rows run from 1 to {self.rows}, and columns from 1 to {self.columns}"
        return f"{cell} is outside the grid; {extent}"

    @cached_property
    def _digits_by_cell(self) -> dict[Cell, tuple[int, ...]]:
        found: dict[Cell, tuple[int, ...]] = {}
        for grid in self.grids:
            for cell in set(grid.cells) - self.cut_out:
                others = found.setdefault(cell, grid.digits)
                if others != grid.digits:
                    found[cell] = tuple(digit for digit in others if digit in grid.digits)
        return found


def fitting_box(rows: int, columns: int) -> tuple[int, int] | None:
    """The default box for the longer side, turned upright if only that fills the rectangle."""
    box = default_box(max(rows, columns))
    shapes = (box, box[::-1]) if box else ()
    return next((each for each in shapes if not rows % each[0] and not columns % each[1]), None)


def digits_text(digits: tuple[int, ...]) -> str:
    """Such as "1 to 9" or "1, 2, 4, 8"."""
    if len(digits) > 2 and digits[-1] - digits[0] == len(digits) - 1:
        return f"{digits[0]} to {digits[-1]}"
    return ", ".join(map(str, digits))


def _rectangle(corner: Cell, rows: int, columns: int) -> tuple[Cell, ...]:
    return tuple(
        Cell(row, column)
        for row in range(corner.row, corner.row + rows)
        for column in range(corner.column, corner.column + columns)
    )
