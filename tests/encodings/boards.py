"""Holding the product against the referee of boards."""

from tests.referee.boards import BOARDS
from tests.support import all_solutions, puzzle


def solved(board, rules=None, plain=False, **keys):
    """The product's solutions on a referee's board, or on the one of this name."""
    return all_solutions(puzzle(**BOARDS.get(str(board), board).keys(rules), **keys), plain)


def assert_agrees(board, rules, holds, **keys):
    """With and without speed, solutions are the fillings that `holds`. Gives their count."""
    board = BOARDS.get(str(board), board)
    places = [*board.cells, *board.outside]
    expected = sorted(
        ([each.digits[cell] for cell in places], sorted(each.marks.items()))
        for each in board.fillings
        if holds(each)
    )
    for plain in False, True:
        found = sorted(
            ([each.digits(cell) for cell in places], sorted(each.marks.items()))
            for each in solved(board, rules, plain, **keys)
        )
        assert len(found) == len(expected), f"plain={plain}"
        assert found == expected, f"plain={plain}"
    return len(expected)
