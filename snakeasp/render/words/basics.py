"""The first paragraph of the rules: the board, and the digits that go into it."""

from collections.abc import Iterator

from snakeasp.model.board import Board, Subgrid, digits_text
from snakeasp.model.geometry import regions_of
from snakeasp.model.puzzle import GIVEN, Puzzle
from snakeasp.model.rule import INLINE
from snakeasp.render.figures.phrases import listed


def basics(puzzle: Puzzle) -> str:
    return " ".join([*_grids(puzzle.board), *_houses(puzzle), *_cells(puzzle)])


def grid_name(grid: Subgrid) -> str:
    return f"{grid.corner} to {grid.cells[-1]}"


def _grids(board: Board) -> Iterator[str]:
    if board.grids[1:]:
        names = [
            grid_name(grid) + f" (digits {digits_text(grid.digits)})" * _differ_in_digits(board)
            for grid in board.grids
        ]
        yield f"There are {len(names)} grids: {listed(names)}."


def _differ_in_digits(board: Board) -> bool:
    return any(grid.digits != board.digits for grid in board.grids)


def _houses(puzzle: Puzzle) -> Iterator[str]:
    board = puzzle.board
    areas = [len(line.cells) for line in board.lines]
    kinds = ["row", "column"]
    if puzzle.regions == "chaos":
        kinds.append("region")
    elif puzzle.layout:
        kinds.append("box" if puzzle.layout == board.box_layout else "region")
        areas += map(len, regions_of(puzzle.layout))
    if board.boxes and not board.box_layout:
        kinds += ["box"] * ("box" not in kinds)
        areas += map(len, board.boxes)
    digits, scope = board.digits_text, " of each grid" * (len(board.grids) > 1)
    if all(map(board.fills, areas)) and not _differ_in_digits(board):
        yield f"Place the digits {digits} once each in every {listed(kinds)}{scope}."
    else:
        what = "each grid's digits" if _differ_in_digits(board) else f"digits from {digits}"
        where = "in some cells" if board.empty_cells != "none" else "in the cells"
        house = f"{listed(kinds, 'or')}{scope.replace('each', 'any one')}"
        yield f"Place {what} {where}, so that none repeats in a {house}."
        # With one digit to a cell, that goes without saying.
        if any(map(board.fills, areas)) and (board.double_cells or board.empty_cells != "none"):
            yield f"Any of these with {board.house_size} cells or more holds every digit."
    if puzzle.regions == "chaos":
        yield f"The regions are to be found: each is {board.size} cells joined by their edges."


def _cells(puzzle: Puzzle) -> Iterator[str]:
    board = puzzle.board
    is_counted = any(clue.rule != GIVEN and clue.cells for clue in puzzle.clues)
    is_counted |= any(rule.name == INLINE for rule in puzzle.rules)
    if board.empty_cells != "none":
        yield (
            "Cells may stay empty." if board.empty_cells == "any" else "The other cells stay empty."
        )
        yield from ["To a clue, an empty cell is worth 0."] * is_counted
    if board.double_cells:
        yield "A cell may hold two digits, even where one is given."
        yield from ["To a clue, it is then worth their sum."] * is_counted
    if board.cut_out:
        yield "The dark areas are holes: they hold no digit, and rows and columns run on past them."
    if board.outside:
        yield "Each cell outside the grid holds a digit too, and belongs to no row or column."
