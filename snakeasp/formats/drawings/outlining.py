"""A drawing, to a sketch of its grid and what it declares, and the marks that are left to read."""

from collections.abc import Iterable

from snakeasp.formats.drawings import basics
from snakeasp.formats.drawings.canvas import Picture, enclosed
from snakeasp.formats.drawings.colours import colour_word, is_blank
from snakeasp.formats.drawings.grid import Frame, frame_in, has_repeat, sign_of_more_grids
from snakeasp.formats.drawings.marks import Mark, Shape, Stroke, centre_of, inscribed, moved
from snakeasp.formats.drawings.meanings import Text
from snakeasp.formats.links.loose_json import digit_or_none
from snakeasp.formats.links.sketch import Sketch, board_of
from snakeasp.model.board import Board
from snakeasp.model.errors import Mistake
from snakeasp.model.geometry import Cell, cell_names
from snakeasp.model.publishing import Fog, Trigger

MAX_MARKS = 5_000

_GRID_LINE, _BORDER = 0.035, 0.11
"""In cells: the widest lines that pass for those of the grid, and for borders of regions."""


class NoGrid(Mistake):
    """A drawing of something else than a sudoku that a puzzle file can hold."""

    def __init__(self, reason: str) -> None:
        message = f"the drawing is no sudoku of size 4 to 16, so it has no draft: {reason}"
        super().__init__(None, message)


def outline(picture: Picture, text: Text) -> Sketch:
    marks = [*picture.marks, *picture.regions, *picture.groups]
    if len(marks) + sum(len(stroke.points) for stroke in picture.strokes) // 10 > MAX_MARKS:
        raise Mistake(None, f"the drawing is too large: the limit is {MAX_MARKS:,} marks")
    regions = picture.regions or enclosed(picture)
    if not (frame := frame_in(picture, regions)):
        rows, columns = picture.sides
        raise NoGrid(f"it has {len(picture.cells)} cells in {rows} rows of {columns}")
    return _Outliner(picture, frame, text).outline(regions)


class _Outliner:
    def __init__(self, picture: Picture, frame: Frame, text: Text) -> None:
        self._picture, self._frame, self._text = picture, frame, text
        self._shift = (1 - frame.origin.row, 1 - frame.origin.column)
        board = self._board()
        self._sketch = Sketch(board.size, board=board, texts=picture.texts)
        self._marks = [moved(mark, self._shift) for mark in picture.marks]

    def outline(self, regions: list[list[Cell]]) -> Sketch:
        picture, sketch = self._picture, self._sketch
        if sign := sign_of_more_grids(picture, regions, self._frame):
            sketch.caveats.append(f"a drawing of several grids, which this may be: {sign}")
        self._solution()
        self._regions([self._on_grid(region) for region in regions])
        self._givens()
        self._declared()
        self._fog()
        sketch.marks += picture.remarks
        sketch.cosmetics += [moved(mark, self._shift) for mark in picture.decoration]
        shapes = inscribed([mark for mark in self._marks if isinstance(mark, Shape)])
        others = [mark for mark in self._marks if not isinstance(mark, Shape)]
        sketch.drawn = list(dict.fromkeys([*others, *shapes]))
        return sketch

    def _on_grid(self, cells: Iterable[Cell]) -> list[Cell]:
        down, right = self._shift
        return [Cell(row + down, column + right) for row, column in cells]

    def _board(self) -> Board:
        frame, digits = self._frame, basics.digits_in(self._text)
        is_enough = digits and max(frame.rows, frame.columns) <= len(digits) <= 25
        corners = self._on_grid(frame.corners)
        return board_of(frame.rows, frame.columns, digits if is_enough else None, corners)

    def _solution(self) -> None:
        """Where 0 is no digit, it is a filler."""
        board, stored = self._sketch.board, self._picture.solution
        placed = zip(self._on_grid(stored), stored.values(), strict=True)
        digits = {
            at: digit for at, digit in placed if board.has(at) and (digit or 0 in board.digits)
        }
        if not set(digits.values()) <= set(board.digits):
            raise NoGrid(f"its solution does not use the digits {board.digits_text}")
        if any(has_repeat(line.cells, digits) for line in board.lines):
            raise NoGrid("its solution repeats a digit in a row or column")
        self._sketch.solution = digits

    def _regions(self, regions: list[list[Cell]]) -> None:
        sketch, board = self._sketch, self._sketch.board
        whole = [
            region
            for region in regions
            if all(map(board.has, region)) and not has_repeat(region, sketch.solution)
            if len(region) == board.size or (self._picture.regions and not board.is_plain)
        ]
        labels = {cell: index for index, region in enumerate(whole) for cell in region}
        sketch.set_regions(f"region of {board.size} cells", labels)
        for region in regions if self._picture.regions else ():
            if region not in whole and any(map(board.has, region)) and len(region) < board.size**2:
                sketch.marks.append(f"region at {cell_names(region)}")
        if sketch.regions == "none":
            if basics.says_chaos(self._text, has_regions=False):
                sketch.regions = "chaos"
            elif not basics.says_no_regions(self._text):
                sketch.caveats.append("regions, as the drawing has no full set of them")

        def is_ruling(mark: Mark) -> bool:
            """A border of a region, a thin line of the grid, or a white one that hides it."""
            if not isinstance(mark, Stroke) or not (edges := mark.edges):
                return False
            inner = [edge for edge in edges if all(map(board.has, edge))]
            are_borders = all(labels.get(cell) != labels.get(other) for cell, other in inner)
            is_maze = bool(self._picture.regions) and mark.width > _BORDER and inner
            is_plain = (are_borders and not is_maze) or (
                mark.width < _GRID_LINE and len(edges) >= board.size
            )
            return is_blank(mark.paint) or (colour_word(mark.paint) == "black" and is_plain)

        self._marks = [mark for mark in self._marks if not is_ruling(mark)]

    def _givens(self) -> None:
        sketch, digits = self._sketch, self._picture.digits
        for cell, text in zip(self._on_grid(digits), digits.values(), strict=True):
            digit = digit_or_none(text)
            fits = sketch.board.has(cell) and sketch.solution.get(cell, digit) == digit
            if digit is not None and digit in sketch.board.digits and fits:
                sketch.givens[cell] = digit
            else:
                self._marks.append(Shape(centre_of(cell), "text", text=text))

    def _declared(self) -> None:
        picture, sketch = self._picture, self._sketch
        for rule in picture.switches:
            sketch.switch_on(rule, rule)
        regions, last = set(map(frozenset, picture.regions)), sketch.size + 1
        for drawn in picture.groups:
            group = sorted(set(self._on_grid(drawn)))
            is_one_line = any(len({cell[axis] for cell in group}) == 1 for axis in (0, 1))
            is_long = len(group) == sketch.size and sketch.board.is_plain
            if is_long and all(row == column for row, column in group):
                sketch.add("hidden cage", "diagonals", direction="down_right")
            elif is_long and all(row + column == last for row, column in group):
                sketch.add("hidden cage", "diagonals", direction="up_right")
            elif frozenset(drawn) in regions or is_one_line:
                continue
            elif all(map(sketch.board.has, group)) and len(group) <= len(sketch.board.digits):
                sketch.add(f"hidden cage at {cell_names(group)}", "extra_regions", cells=group)
            else:
                sketch.marks.append(f"hidden cage at {cell_names(group)}")

    def _fog(self) -> None:
        def near(cells: Iterable[Cell]) -> tuple[Cell, ...]:
            return tuple(self._on_grid(cells))

        if fog := self._picture.fog:
            triggers = (Trigger(near(solved), near(lights)) for solved, lights in fog.triggers)
            self._sketch.fog = Fog(near(fog.lit), tuple(triggers))
