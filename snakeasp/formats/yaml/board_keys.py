"""The keys of a puzzle file that say what its board is, read and written."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import groupby
from textwrap import wrap

from snakeasp.formats.grids import grid_size
from snakeasp.formats.yaml.board_grids import Held, contents_lines, digit_named
from snakeasp.model.board import Board, EmptyCells, Subgrid, digits_text, fitting_box
from snakeasp.model.errors import Mistake, Problems, under
from snakeasp.model.geometry import LETTERS, SIZES, Cell, cell_names
from snakeasp.model.messages import plural, quoted
from snakeasp.model.nodes import Map, Node, Scalar, items_of
from snakeasp.model.puzzle import GIVEN, Puzzle
from snakeasp.rules.parsing.cell_lists import cell_words, cells_named
from snakeasp.text import values
from snakeasp.text.yaml_writer import INDENT, WIDTH, indented, listed

BOARD_KEYS = ("digits", "boxes", "holes", "grids", "outside", "empty_cells", "double_cells")

MAX_DIGIT = 99
MAX_DIGITS = 25
MAX_GRIDS = 16
MAX_EXTENT = 40

_Entries = Mapping[str, Node]
_GRID_KEYS = ("at", "size", "digits", "boxes")
_EMPTY_CELLS_LINES = {"none": [], "fixed": ["empty_cells: true"], "any": ["empty_cells: any"]}
_SIDES = re.compile(r"([0-9]{1,9}) *[x×] *([0-9]{1,9})", re.IGNORECASE)
_DIGIT = "([0-9]{1,9}|[A-Za-z])"


def read_board(entries: _Entries, line: int, problems: Problems) -> Board:
    """`line` is where the puzzle starts."""
    if "grids" in entries:
        grids = _grids(entries, problems)
        with under("grids"):
            _check_placing(grids, entries["grids"].line)
        has_boxes = "regions" not in entries or _word(entries["regions"]) == "boxes"
        if not has_boxes and not Board(grids).box_layout:
            grids = tuple(grid._replace(box=None) for grid in grids)
    else:
        rows, columns = sides = _size(entries, line)
        if rows == columns and not entries.keys() & BOARD_KEYS:
            return Board.plain(rows)
        grids = (_grid(Cell(1, 1), sides, entries),)
    board = Board(grids, _holes(entries.get("holes"), Board(grids)))
    outside = _outside(entries.get("outside"), board)
    board = replace(board, outside=outside, empty_cells=_empty_cells(entries.get("empty_cells")))
    if "double_cells" in entries:
        with under("double_cells"):
            board = replace(board, double_cells=values.flag_of(entries["double_cells"]))
    _check_room(board, entries)
    return board


def board_lines(puzzle: Puzzle) -> dict[str, list[str]]:
    """By key, the lines of its board, regions and givens. What goes without saying is left out."""
    board, givens = puzzle.board, _givens(puzzle)
    outside = (f"{at}={givens[at][0]}" if at in givens else str(at) for at in board.outside)
    first, *others = board.grids
    shared = grid_keys(first)
    grids = []
    if others and all(grid_keys(grid) == shared for grid in others):
        grids = [f"grids: {cell_names(grid.corner for grid in board.grids)}"]
    elif others:
        mappings = ({"at": str(grid.corner), **grid_keys(grid)} for grid in board.grids)
        items = (", ".join(f"{key}: {text}" for key, text in each.items()) for each in mappings)
        shared, grids = {}, listed("grids", (f"{{{item}}}" for item in items))
    return {
        **{key: [f"{key}: {text}"] for key, text in shared.items()},
        "grids": grids,
        "holes": _folded("holes", cell_names(sorted(board.cut_out))),
        "outside": _folded("outside", " ".join(outside)),
        "empty_cells": _EMPTY_CELLS_LINES[board.empty_cells],
        "double_cells": ["double_cells: true"] * board.double_cells,
        "regions": _regions_lines(puzzle),
        "grid": contents_lines("grid", givens, board) if any(map(board.has, givens)) else [],
    }


def _givens(puzzle: Puzzle) -> Held:
    held: dict[Cell, tuple[int, ...]] = {}
    for clue in puzzle.clues_of(GIVEN):
        cell = clue.cells[0]
        held[cell] = tuple(sorted({*held.get(cell, ()), int(str(clue.values["digit"]))}))
        if len(held[cell]) > 1 + (puzzle.board.double_cells and puzzle.board.has(cell)):
            raise ValueError(f"{cell} has two different givens, which a grid cannot show")
    return held


def _regions_lines(puzzle: Puzzle) -> list[str]:
    if puzzle.regions != "chaos" and puzzle.layout == puzzle.board.box_layout:
        return []
    return indented("regions: |", puzzle.layout or ()) or [f"regions: {puzzle.regions}"]


def _word(node: Node | None) -> str:
    return values.squashed(node.text) if isinstance(node, Scalar) else ""


def _sides(node: Node | None) -> tuple[int, int] | None:
    text = values.plain_characters(node.text).strip() if isinstance(node, Scalar) else ""
    return (int(match[1]), int(match[2])) if (match := _SIDES.fullmatch(text)) else None


def _size(entries: _Entries, line: int) -> tuple[int, int]:
    """The rows and columns that `size` states, or else that the grid or the regions show."""
    if not (node := entries.get("size")):
        block = entries.get("grid") or entries.get("regions")
        if not block or ("grid" not in entries and not is_layout(block)):
            advice = "add 'size:', from 4 to 16"
            raise Mistake(line, f"the puzzle has neither a size nor a grid; {advice}")
        return (size := grid_size(block)), size
    if (sides := _sides(node)) and sides[0] != sides[1]:
        if min(sides) < 1 or max(sides) not in SIZES:
            advice = f"write rows x columns, the longer side from {SIZES[0]} to {SIZES[-1]}"
            raise Mistake(node.line, f"size: {sides[0]}x{sides[1]} is out of range; {advice}")
        return sides
    values.word_of(node, "a size")  # refuses an empty value or a list in those words
    with under("size"):
        side = Scalar(node.line, str(sides[0])) if sides else node
        return (size := values.number_of(side, SIZES[0], SIZES[-1])), size


def is_layout(node: Node) -> bool:
    """Whether the value of `regions` is a block of letters, and no word."""
    if not isinstance(node, Scalar):
        return True
    return len(node.text) >= SIZES[0] ** 2 or "\n" in node.text.strip()


def _grid(corner: Cell, sides: tuple[int, ...], entries: _Entries) -> Subgrid:
    rows, columns = sides
    digits = tuple(range(1, max(sides) + 1))
    box = fitting_box(rows, columns)
    if "digits" in entries:
        with under("digits"):
            digits = _digits(entries["digits"])
    if "boxes" in entries:
        box = _box(entries["boxes"], rows, columns, may_lack="grids" in entries)
    return Subgrid(corner, rows, columns, digits, box)


def _digits(node: Node) -> tuple[int, ...]:
    words = values.words_of(node, "digits such as 0-8 or 1 2 3 7 8 9", any_grouping=True)
    text = re.sub(r"(?i) ?(-|\.\.\.?|\bto\b) ?", "-", " ".join(word.text for word in words))
    digits: list[int] = []
    for word in text.split():
        if not (match := re.fullmatch(f"{_DIGIT}(?:-{_DIGIT})?", word)):
            advice = "write ranges and single digits, such as 0-8 or 1 2 3 7-9; none is negative"
            raise Mistake(node.line, f"{quoted(word)} is no digit; {advice}")
        low, high = digit_named(match[1]), digit_named(match[2] or match[1])
        if high > MAX_DIGIT:
            advice = f"digits go up to {MAX_DIGIT}, with spaces between them"
            raise Mistake(node.line, f"{high} is too large; {advice}")
        if low > high:
            raise Mistake(node.line, f"{word} runs downward; write {match[2]}-{match[1]}")
        if twice := [digit for digit in range(low, high + 1) if digit in digits]:
            raise Mistake(node.line, f"{twice[0]} is listed twice; list each digit once")
        digits += range(low, high + 1)
    if len(digits) > MAX_DIGITS:
        raise Mistake(node.line, f"too many digits: the limit is {MAX_DIGITS}")
    return tuple(sorted(digits))


def _box(node: Node, rows: int, columns: int, *, may_lack: bool) -> tuple[int, int] | None:
    if _word(node) == "none" or values.flag_or_none(node) is False:
        if may_lack:
            return None
        raise Mistake(node.line, "for a grid without boxes, write 'regions: none'")
    if values.flag_or_none(node):
        raise Mistake(node.line, "'boxes' is a rule; indent it under 'rules:'")
    if not (box := _sides(node)):
        raise Mistake(node.line, "boxes: write the rows and columns of one box, such as 3x2")
    if 0 in box or rows % box[0] or columns % box[1]:
        fault = f"boxes of {box[0]}x{box[1]} do not fill a {rows}x{columns} grid"
        raise Mistake(node.line, f"boxes: {fault}; write rows x columns")
    return box


def _grids(entries: _Entries, problems: Problems) -> tuple[Subgrid, ...]:
    node = entries["grids"]

    def sides() -> tuple[int, ...]:
        if "size" not in entries:
            raise Mistake(node.line, "grids: add 'size:', the size of each grid")
        return _size(entries, node.line)

    if _word(node) == "samurai":
        return _samurai(_grid(Cell(1, 1), sides() if "size" in entries else (9, 9), entries), node)
    grids: list[Subgrid] = []
    for item in items_of(node):
        if not isinstance(item, Map):
            with under("grids"):
                words = values.words_of(item, "samurai, or the top-left cell of each grid")
                corners = list(map(values.cell_of, words))
            grids += [_grid(corner, sides(), entries) for corner in corners]
            continue
        own = values.entries_of(item, _GRID_KEYS, "key of a grid", problems)
        if "at" not in own:
            raise Mistake(item.line, "grids: add 'at:', the top-left cell of this grid")
        with under("grids"):
            corner = values.cell_of(own["at"])
            own_sides = _own_sides(own["size"]) if "size" in own else None
        grids.append(_grid(corner, own_sides or sides(), {**entries, **own}))
    return tuple(grids)


def _own_sides(node: Node) -> tuple[int, ...]:
    sides = _sides(node) or (values.number_of(node),) * 2
    if not all(2 <= side <= SIZES[-1] for side in sides):
        raise Mistake(node.line, f"the sides of a grid run from 2 to {SIZES[-1]}")
    return sides


def _samurai(grid: Subgrid, node: Node) -> tuple[Subgrid, ...]:
    """Four grids that each share a corner box with a fifth."""
    if not grid.box:
        raise Mistake(node.line, "grids: a samurai needs boxes; list the top-left cells instead")
    down, across = grid.rows - grid.box[0], grid.columns - grid.box[1]
    steps = (0, 0), (0, 2), (1, 1), (2, 0), (2, 2)
    return tuple(grid._replace(corner=Cell(1 + y * down, 1 + x * across)) for y, x in steps)


def _check_placing(grids: tuple[Subgrid, ...], line: int) -> None:
    if not 1 <= len(grids) <= MAX_GRIDS:
        raise Mistake(line, f"list from 1 to {MAX_GRIDS} grids")
    if min(grid.corner.row for grid in grids) != 1 or min(g.corner.column for g in grids) != 1:
        advice = "count rows from the uppermost grid, and columns from the leftmost"
        raise Mistake(line, f"the board must start at row 1 and column 1; {advice}")
    board = Board(grids)
    if max(board.rows, board.columns) > MAX_EXTENT or len(board.boxes) > len(LETTERS):
        limits = f"{MAX_EXTENT} rows and columns, and {len(LETTERS)} boxes"
        raise Mistake(line, f"the board is too large: the limit is {limits}")
    for index, grid in enumerate(grids):
        if any(grid[:3] == other[:3] for other in grids[:index]):
            raise Mistake(line, f"the grid at {grid.corner} is listed twice; list it once")


def _listed_cells(words: list[Scalar], board: Board, fault_of: Callable[[Cell], str]) -> set[Cell]:
    cells: set[Cell] = set()
    for word in words:
        for cell in cells_named(word, board):
            if cell in cells:
                raise Mistake(word.line, f"{cell} is listed twice; list each cell once")
            if fault := fault_of(cell):
                raise Mistake(word.line, fault)
            cells.add(cell)
    return cells


def _holes(node: Node | None, board: Board) -> frozenset[Cell]:
    if not node:
        return frozenset()
    with under("holes"):
        words = cell_words(node, any_grouping=True)
        holes = _listed_cells(words, board, lambda at: "" if board.has(at) else board.why_not(at))
        if len(holes) == len(board.cells):
            raise Mistake(node.line, "no cell is left")
    return frozenset(holes)


def outside_words(node: Node | None) -> list[tuple[Scalar, Scalar | None]]:
    """Each cell or range, with the digit if it has one: r0c2=5."""
    found = []
    for word in cell_words(node, any_grouping=True) if node else ():
        place, sign, digit = word.text.partition("=")
        found.append((Scalar(word.line, place), Scalar(word.line, digit) if sign else None))
    return found


def _outside(node: Node | None, board: Board) -> tuple[Cell, ...]:
    def fault_of(cell: Cell) -> str:
        if board.surrounds(cell):
            return ""
        advice = f"name a place next to it, such as r0c2 or r3c{board.columns + 1}"
        return f"{cell} is not on the rim of the grid; {advice}"

    with under("outside"):
        words = [word for word, _ in outside_words(node)]
        return tuple(sorted(_listed_cells(words, board, fault_of)))


def _empty_cells(node: Node | None) -> EmptyCells:
    if _word(node) == "any":
        return "any"
    if node and values.flag_or_none(node) is None:
        advice = "true if each house holds every digit, or any if digits only do not repeat"
        raise Mistake(node.line, f"empty_cells: write {advice}")
    return "fixed" if node and values.flag_or_none(node) else "none"


def _check_room(board: Board, entries: _Entries) -> None:
    """Refuse a board whose digits cannot fill its houses as the keys say."""
    count, size = len(board.digits), board.size
    have = f"there are {count} digits for {size} cells"
    key = "double_cells" if board.double_cells else "empty_cells"
    if board.double_cells or board.empty_cells != "none":
        line = entries[key].line
        if board.double_cells and board.empty_cells != "none":
            raise Mistake(line, "a board has empty_cells or double_cells, not both")
        if any(grid.digits != board.digits for grid in board.grids):
            raise Mistake(line, f"{key}: all grids need the same digits")
        if board.double_cells and not size < count <= 2 * size:
            advice = f"list from {size + 1} to {2 * size}, such as 'digits: 0-{size}'"
            raise Mistake(line, f"{key}: {have}; {advice}")
        if board.empty_cells == "fixed" and count >= size:
            advice = f"list fewer, such as 'digits: 1-{size - 1}', or write 'empty_cells: any'"
            raise Mistake(line, f"{key}: {have}; {advice}")
    if board.empty_cells != "none":
        return
    houses = [(house.kind, house.cells) for house in board.lines]
    for kind, cells in houses + [("box", box) for box in board.boxes]:
        digits = tuple(sorted({digit for cell in cells for digit in board.digits_at(cell)}))
        if len(cells) > len(digits):
            keys = ("boxes",) * (kind == "box") + ("digits", "grids", "size")
            fault = f"has {plural(len(cells), 'cell')} for the digits {digits_text(digits)}"
            raise Mistake(
                next(entries[key].line for key in keys if key in entries),
                f"the {kind} from {cells[0]} {fault}; list more digits, or add 'empty_cells: true'",
            )


def grid_keys(grid: Subgrid) -> dict[str, str]:
    """Its size, and its digits and boxes unless they are the usual ones."""
    stated = {"size": f"{grid.rows}" + f"x{grid.columns}" * (grid.rows != grid.columns)}
    if grid.digits != tuple(range(1, max(grid.rows, grid.columns) + 1)):
        runs = groupby(enumerate(grid.digits), lambda pair: pair[1] - pair[0])
        ranges = ([str(digit) for _, digit in run] for _, run in runs)
        texts = (f"{run[0]}-{run[-1]}" if len(run) > 2 else " ".join(run) for run in ranges)
        stated["digits"] = " ".join(texts)
    if grid.box != fitting_box(grid.rows, grid.columns):
        stated["boxes"] = "x".join(map(str, grid.box)) if grid.box else "none"
    return stated


def _folded(key: str, words: str) -> list[str]:
    return wrap(f"{key}: {words}", WIDTH, subsequent_indent=INDENT) if words else []
