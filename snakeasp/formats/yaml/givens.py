"""What a puzzle's `grid:` says: its givens, and whatever else is drawn or packed into it."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from snakeasp.formats.documents import keyed
from snakeasp.formats.grids import TypedGrid, cut_grid, regions_shown
from snakeasp.formats.grids.lines import node_of
from snakeasp.formats.grids.notations import VARIANTS
from snakeasp.formats.grids.symbols import read_symbols
from snakeasp.formats.yaml.board_grids import digits_in, read_contents
from snakeasp.formats.yaml.board_keys import outside_words
from snakeasp.model.board import Board
from snakeasp.model.errors import Problems, under
from snakeasp.model.geometry import Cell, Layout, cell_names, regions_of
from snakeasp.model.messages import quoted
from snakeasp.model.nodes import Line, Map, Node, Scalar
from snakeasp.model.puzzle import GIVEN, Clue
from snakeasp.model.rule import Value
from snakeasp.rules.parsing.cell_lists import cells_named
from snakeasp.text.values import squashed

_Entries = Mapping[str, Node]


@dataclass
class Givens:
    """`keys` and `rules` are what a file would say in the grid's stead, as if it were typed."""

    board: Board
    clues: list[Clue] = field(default_factory=list)
    keys: dict[str, Node] = field(default_factory=dict)
    rules: dict[str, list[Node]] = field(default_factory=lambda: defaultdict(list))
    notes: tuple[str, ...] = ()

    def add(self, cell: Cell, digits: tuple[int, ...], line: int) -> None:
        """Without digits, the cell is given as empty."""
        for digit in digits:
            fields: dict[str, Value] = {"cell": cell, "digit": digit}
            self.clues.append(Clue(GIVEN, len(self.clues) + 1, fields, line))
        if not digits:
            self.rules["given_empty"].append(Scalar(line, str(cell)))


def read_givens(entries: _Entries, board: Board, problems: Problems) -> Givens:
    """The grid of a square board settles what the file's other keys leave open."""
    givens, grid = Givens(board), entries.get("grid")
    with problems.caught():
        if grid and _is_simple_square(board):
            givens = _read_square(grid, board, entries, problems)
        elif grid:
            for cell, digits, line in read_contents(grid, board, problems):
                givens.add(cell, digits, line)
    with problems.caught(), under("outside"):
        for word, digit in outside_words(entries.get("outside")):
            if digit:
                for cell in cells_named(word, board):
                    givens.add(cell, digits_in(digit, cell, givens.board), word.line)
    return givens


def _is_simple_square(board: Board) -> bool:
    is_square = board.rows == board.columns and len(board.grids) == 1 and not board.holes
    return (
        is_square and board.traits <= {"shape", "digits"} and board.digits[-1] <= max(board.size, 9)
    )


def _read_square(node: Node, board: Board, stated: _Entries, problems: Problems) -> Givens:
    before = len(problems.found)
    grid = cut_grid(node, board.size, problems)
    digits = board.digits if "digits" in stated else None
    symbols = read_symbols(grid.rows, grid.size, digits, problems, marks=True)
    if len(problems.found) > before:
        return Givens(board)
    if (digits := tuple(symbols.digits)) != board.digits:
        board = replace(board, grids=(board.grids[0]._replace(digits=digits),))
    givens = Givens(board, notes=(*grid.trimmed.notes, *symbols.notes))
    marked = defaultdict(list)
    for row, (line, words) in enumerate(grid.rows, 1):
        for column, word in enumerate(words, 1):
            if len(options := symbols.meanings[word]) == 1:
                givens.add(Cell(row, column), options, line)
            elif 0 < len(options) < len(digits):
                marked[line, options].append(Cell(row, column))
    for (line, options), cells in marked.items():
        marks = _clue(line, cells=cell_names(cells), digits=" ".join(map(str, options)))
        givens.rules["allowed_digits"].append(marks)
    if notation := grid.notation:
        line = grid.rows[0].line
        for total, cage in notation.cages:
            givens.rules["killer_cages"].append(_clue(line, cells=cell_names(cage), sum=str(total)))
        if notation.has_diagonals:
            givens.rules["diagonals"].append(_clue(line))
    _add_regions(givens, node, grid, stated)
    _add_asides(givens, grid, stated)
    return givens


def _clue(line: int, **fields: str) -> Map:
    return keyed(line, **{name: Scalar(line, text) for name, text in fields.items()})


def _add_regions(givens: Givens, node: Node, grid: TypedGrid, stated: _Entries) -> None:
    usual, line = givens.board.box_layout, grid.rows[0].line
    is_overruled = "regions" in stated or "boxes" in stated
    layout = regions_shown(node, grid, usual, strict=not is_overruled)
    if not layout or layout == usual:
        return
    box = _box_of(layout, givens.board)
    regions = stated.get("regions")
    are_boxes = box and isinstance(regions, Scalar) and squashed(regions.text) == "boxes"
    if "boxes" in stated or (regions and not are_boxes):
        givens.notes += ("the lines drawn in the grid were not read, as the file says otherwise",)
    elif box:
        givens.board = replace(givens.board, grids=(givens.board.grids[0]._replace(box=box),))
        givens.notes += (f"the boxes were read as drawn: {box[0]} rows by {box[1]} columns",)
    else:
        how = "from the labels beside the digits" if grid.trimmed.layout else "as they are drawn"
        givens.notes += (f"the regions were read {how}",)
        givens.keys["regions"] = node_of([Line(line, row) for row in layout])


def _box_of(layout: Layout, board: Board) -> tuple[int, int] | None:
    """The height and width of the regions, if they are boxes."""
    height, width = regions_of(layout)[0][-1]
    if height * width != board.size:
        return None
    boxed = Board((board.grids[0]._replace(box=(height, width)),))
    return (height, width) if boxed.box_layout == layout else None


def _add_asides(givens: Givens, grid: TypedGrid, stated: _Entries) -> None:
    if solution := grid.trimmed.solution:
        givens.keys["solution"] = node_of([solution])
    if asides := sorted(grid.trimmed.asides):
        title, *others = (text for _, text in asides)
        givens.keys["title"] = Scalar(asides[0].number, title)
        givens.keys["description"] = Scalar(asides[0].number, "\n".join(others))
    for number, text in () if "rules" in stated or grid.notation else asides:
        if variant := re.search(VARIANTS, text):
            fault = f"line {number} speaks of {quoted(variant[0])}"
            givens.notes += (f"{fault}, but a bare grid is read as a classic sudoku",)
