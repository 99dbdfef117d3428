"""Where the sudoku lies within a drawing's canvas, and what shape it has."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import product
from math import isqrt
from typing import NamedTuple

from snakeasp.formats.drawings.canvas import Picture
from snakeasp.model.geometry import SIZES, Cell

Regions = Sequence[Sequence[Cell]]

_MOST_GRIDS = 16


class Frame(NamedTuple):
    """Grids of one size, by their first cells on the canvas."""

    corners: tuple[Cell, ...]
    rows: int
    columns: int

    @property
    def origin(self) -> Cell:
        return Cell(*map(min, zip(*self.corners, strict=True)))


def frame_in(picture: Picture, regions: Regions) -> Frame | None:
    """The regions show it best, then the solution, then the canvas."""
    tiled = {size: {c for each in regions if len(each) == size for c in each} for size in SIZES}
    for size, cells in tiled.items():
        if _is_rectangle(cells, size, size):
            return Frame((min(cells),), size, size)
    for size, cells in tiled.items():
        if cells and (corners := _overlapping(cells, regions, size)):
            return Frame(corners, size, size)
    for cells in set(picture.solution), picture.cells:
        if (size := isqrt(len(cells))) in SIZES and _is_rectangle(cells, size, size):
            return Frame((min(cells),), size, size)
    cells = {cell for region in regions for cell in region} if picture.regions else set()
    rows, columns = (len({cell[axis] for cell in cells}) for axis in (0, 1))
    if max(rows, columns) in SIZES and _is_rectangle(cells, rows, columns):
        return Frame((min(cells),), rows, columns)
    return None


def sign_of_more_grids(picture: Picture, regions: Regions, frame: Frame) -> str | None:
    """Why a drawing that was read as one sudoku may hold several."""
    size = max(frame.rows, frame.columns)
    if len(frame.corners) > 1:
        return None
    if max(picture.sides) >= 2 * size:
        return "there is room for another"
    for cells, number in Counter(map(len, regions)).most_common(1):
        if SIZES[0] <= cells < size < number:
            return f"{number} of the regions have {cells} cells"
    return None


def has_repeat(cells: Collection[Cell], digits: Mapping[Cell, int]) -> bool:
    found = [digits[cell] for cell in cells if cell in digits]
    return len(set(found)) < len(found)


def _overlapping(cells: set[Cell], regions: Regions, size: int) -> tuple[Cell, ...]:
    """The squares of whole regions that have a cell of their own, if they cover all the cells."""
    region_of = {cell: region for region in regions for cell in region}
    squares = {}
    for corner in sorted(min(region) for region in regions if len(region) == size):
        square = _rectangle(corner, size, size)
        if square <= cells and all(square.issuperset(region_of[cell]) for cell in square):
            squares[corner] = square
    times = Counter(cell for square in squares.values() for cell in square)
    needed = {at: square for at, square in squares.items() if any(times[c] == 1 for c in square)}
    is_whole = len(needed) <= _MOST_GRIDS and cells == set().union(*needed.values())
    return tuple(needed) if is_whole else ()


def _is_rectangle(cells: set[Cell], rows: int, columns: int) -> bool:
    return bool(cells) and cells == _rectangle(min(cells), rows, columns)


def _rectangle(corner: Cell, rows: int, columns: int) -> set[Cell]:
    steps = product(range(rows), range(columns))
    return {Cell(corner.row + down, corner.column + right) for down, right in steps}
