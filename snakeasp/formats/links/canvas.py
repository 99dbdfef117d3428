"""What a SudokuPad or Penpa+ link draws, and finding the sudoku's grid and givens in it."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import isqrt

from snakeasp.formats.drawings import guessing
from snakeasp.formats.drawings.colours import colour_word, is_blank
from snakeasp.formats.drawings.guessing import RulesText
from snakeasp.formats.drawings.marks import Mark, Shape, Stroke, centre_of, inscribed, moved
from snakeasp.formats.drawings.sketch import Sketch, board_of, fog_with
from snakeasp.formats.links.loose_json import Json
from snakeasp.model.errors import Mistake
from snakeasp.model.geometry import SIZES, Cell, cell_names, components
from snakeasp.model.publishing import Fog

BACKGROUND = "a background image, which may show clues"

Regions = Sequence[Sequence[Cell]]

_MOST_GRIDS, _MAX_SIDE, _MAX_MARKS = 16, 60, 5_000

_GRID_LINE, _BORDER = 0.035, 0.11
"""In cells: the widest lines that pass for those of the grid, and for borders of regions."""


@dataclass
class Canvas:
    """What a SudokuPad or Penpa+ link draws, on a canvas that may be larger than the grid.

    `groups` are cells that are declared to hold no digit twice, and `switches` the rules for the
    whole grid. The link itself says that its `decoration` stands for no rule.
    """

    cells: set[Cell]
    texts: dict[str, str]
    digits: dict[Cell, str] = field(default_factory=dict)
    solution: dict[Cell, int] = field(default_factory=dict)
    regions: list[list[Cell]] = field(default_factory=list)
    groups: list[list[Cell]] = field(default_factory=list)
    switches: list[str] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    decoration: list[Mark] = field(default_factory=list)
    fog: Fog | None = None

    @property
    def strokes(self) -> list[Stroke]:
        return [mark for mark in self.marks if isinstance(mark, Stroke)]

    @property
    def grid(self) -> str:
        """The givens, row by row; nothing, if there are none."""
        rows, columns = (sorted({cell[axis] for cell in self.cells}) for axis in (0, 1))
        gap = " " * any(len(digit) > 1 for digit in self.digits.values())
        lines = (gap.join(self.digits.get(Cell(row, at), ".") for at in columns) for row in rows)
        return "\n".join(lines) if self.digits else ""


def check_sides(*sides: int) -> None:
    if max(sides) > _MAX_SIDE:
        raise Mistake(None, f"the drawing is too large: the limit is {_MAX_SIDE} cells a side")


def _enclosed(canvas: Canvas) -> list[list[Cell]]:
    """The areas that bold lines divide the canvas into."""
    bold = (each for each in canvas.strokes if each.look == "black wall" and each.width > 0.05)
    walls = {edge for stroke in bold for edge in stroke.edges}
    edges = (
        (cell, Cell(cell.row + down, cell.column + 1 - down))
        for cell in canvas.cells
        for down in (0, 1)
    )
    return list(map(list, components(sorted(canvas.cells), set(edges) - walls)))


def _grids_in(canvas: Canvas, regions: Regions) -> tuple[Sequence[Cell], int, int]:
    """The first cell of each grid, and their rows and columns.

    The regions show them best, then the solution, then the canvas.
    """
    tiled = {size: {c for each in regions if len(each) == size for c in each} for size in SIZES}
    for size, cells in tiled.items():
        if _is_rectangle(cells, size, size):
            return [min(cells)], size, size
    for size, cells in tiled.items():
        if cells and (corners := _overlapping(cells, regions, size)):
            return corners, size, size
    for cells in set(canvas.solution), canvas.cells:
        if (size := isqrt(len(cells))) in SIZES and _is_rectangle(cells, size, size):
            return [min(cells)], size, size
    cells = {cell for region in regions for cell in region} if canvas.regions else set()
    rows, columns = _sides(cells)
    if max(rows, columns) in SIZES and _is_rectangle(cells, rows, columns):
        return [min(cells)], rows, columns
    rows, columns = _sides(canvas.cells)
    raise NoGrid(f"it has {len(canvas.cells)} cells in {rows} rows of {columns}")


def _sides(cells: set[Cell]) -> tuple[int, int]:
    """How many rows and columns have cells."""
    return len({cell.row for cell in cells}), len({cell.column for cell in cells})


def _sign_of_more_grids(canvas: Canvas, regions: Regions, size: int) -> str | None:
    """Why a drawing that was read as one sudoku may hold several."""
    if max(_sides(canvas.cells)) >= 2 * size:
        return "there is room for another"
    for cells, number in Counter(map(len, regions)).most_common(1):
        if SIZES[0] <= cells < size < number:
            return f"{number} of the regions have {cells} cells"
    return None


def _has_repeat(cells: Collection[Cell], digits: Mapping[Cell, int]) -> bool:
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


class NoGrid(Mistake):
    """A drawing of something else than a sudoku that a puzzle file can hold."""

    def __init__(self, reason: str) -> None:
        message = f"the drawing is no sudoku of size 4 to 16, so it has no draft: {reason}"
        super().__init__(None, message)


def outline(canvas: Canvas, text: RulesText) -> Sketch:
    marks = [*canvas.marks, *canvas.regions, *canvas.groups]
    if len(marks) + sum(len(stroke.points) for stroke in canvas.strokes) // 10 > _MAX_MARKS:
        raise Mistake(None, f"the drawing is too large: the limit is {_MAX_MARKS:,} marks")
    return _Outliner(canvas, text).outline()


class _Outliner:
    def __init__(self, canvas: Canvas, text: RulesText) -> None:
        self._canvas, self._text = canvas, text
        self._areas = canvas.regions or _enclosed(canvas)
        corners, rows, columns = _grids_in(canvas, self._areas)
        self._shift = 1 - min(at.row for at in corners), 1 - min(at.column for at in corners)
        digits = guessing.digits_in(text)
        is_enough = digits and max(rows, columns) <= len(digits) <= 25
        board = board_of(rows, columns, digits if is_enough else None, self._on_grid(corners))
        self._sketch = Sketch(board, texts=canvas.texts)
        self._marks = [moved(mark, self._shift) for mark in canvas.marks]

    def outline(self) -> Sketch:
        canvas, sketch, board = self._canvas, self._sketch, self._sketch.board
        if len(board.grids) == 1 and (sign := _sign_of_more_grids(canvas, self._areas, board.size)):
            sketch.caveats.append(f"a drawing of several grids, which this may be: {sign}")
        self._solution()
        self._regions(list(map(self._on_grid, self._areas)))
        self._givens()
        self._declared()
        sketch.fog = canvas.fog and fog_with(canvas.fog, self._on_grid)
        sketch.remarks += canvas.remarks
        sketch.cosmetics += [moved(mark, self._shift) for mark in canvas.decoration]
        shapes = inscribed([mark for mark in self._marks if isinstance(mark, Shape)])
        others = [mark for mark in self._marks if not isinstance(mark, Shape)]
        sketch.drawn = list(dict.fromkeys([*others, *shapes]))
        return sketch

    def _on_grid(self, cells: Iterable[Cell]) -> list[Cell]:
        down, right = self._shift
        return [Cell(row + down, column + right) for row, column in cells]

    def _solution(self) -> None:
        """Where 0 is no digit, it is a filler."""
        board, stored = self._sketch.board, self._canvas.solution
        placed = zip(self._on_grid(stored), stored.values(), strict=True)
        digits = {
            at: digit for at, digit in placed if board.has(at) and (digit or 0 in board.digits)
        }
        if not set(digits.values()) <= set(board.digits):
            raise NoGrid(f"its solution does not use the digits {board.digits_text}")
        if any(_has_repeat(line.cells, digits) for line in board.lines):
            raise NoGrid("its solution repeats a digit in a row or column")
        self._sketch.solution = digits

    def _regions(self, regions: list[list[Cell]]) -> None:
        sketch, board = self._sketch, self._sketch.board
        whole = [
            region
            for region in regions
            if all(map(board.has, region)) and not _has_repeat(region, sketch.solution)
            if len(region) == board.size or (self._canvas.regions and not board.is_plain)
        ]
        labels = {cell: index for index, region in enumerate(whole) for cell in region}
        sketch.set_regions(f"region of {board.size} cells", labels)
        for region in regions if self._canvas.regions else ():
            if region not in whole and any(map(board.has, region)) and len(region) < board.size**2:
                sketch.remarks.append(f"region at {cell_names(region)}")
        if sketch.regions == "none":
            if guessing.says_chaos(self._text, has_regions=False):
                sketch.regions = "chaos"
            elif not guessing.says_no_regions(self._text):
                sketch.caveats.append("regions, as the drawing has no full set of them")

        def is_ruling(mark: Mark) -> bool:
            """A border of a region, a thin line of the grid, or a white one that hides it."""
            if not isinstance(mark, Stroke) or not (edges := mark.edges):
                return False
            inner = [edge for edge in edges if all(map(board.has, edge))]
            are_borders = all(labels.get(cell) != labels.get(other) for cell, other in inner)
            is_maze = bool(self._canvas.regions) and mark.width > _BORDER and inner
            is_plain = (are_borders and not is_maze) or (
                mark.width < _GRID_LINE and len(edges) >= board.size
            )
            return is_blank(mark.paint) or (colour_word(mark.paint) == "black" and is_plain)

        self._marks = [mark for mark in self._marks if not is_ruling(mark)]

    def _givens(self) -> None:
        sketch, digits = self._sketch, self._canvas.digits
        for cell, text in zip(self._on_grid(digits), digits.values(), strict=True):
            digit = Json(text).digit
            fits = sketch.board.has(cell) and sketch.solution.get(cell, digit) == digit
            if digit is not None and digit in sketch.board.digits and fits:
                sketch.givens[cell] = digit
            else:
                self._marks.append(Shape(centre_of(cell), "text", text=text))

    def _declared(self) -> None:
        canvas, sketch = self._canvas, self._sketch
        for rule in canvas.switches:
            sketch.switch_on(rule, rule)
        regions, last = set(map(frozenset, canvas.regions)), sketch.board.size + 1
        for drawn in canvas.groups:
            group = sorted(set(self._on_grid(drawn)))
            is_one_line = any(len({cell[axis] for cell in group}) == 1 for axis in (0, 1))
            is_long = len(group) == sketch.board.size and sketch.board.is_plain
            if is_long and all(row == column for row, column in group):
                sketch.add("hidden cage", "diagonals", direction="down_right")
            elif is_long and all(row + column == last for row, column in group):
                sketch.add("hidden cage", "diagonals", direction="up_right")
            elif frozenset(drawn) in regions or is_one_line:
                continue
            elif all(map(sketch.board.has, group)) and len(group) <= len(sketch.board.digits):
                sketch.add(f"hidden cage at {cell_names(group)}", "extra_regions", cells=group)
            else:
                sketch.remarks.append(f"hidden cage at {cell_names(group)}")
