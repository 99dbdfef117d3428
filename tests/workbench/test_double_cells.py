"""A digit that is tried in a cell leaves open whether the cell has a second."""

import pytest

import snakeasp
from tests.referee.boards import BOARDS
from tests.support import puzzle

BOARD = BOARDS["double cells"]
PUZZLE = puzzle(**BOARD.keys())


def rows(held):
    words = {cell: "/".join(map(str, digits)) for cell, digits in held.items()}
    return "\n".join(
        " ".join(words.get((row, column), ".") for column in range(1, 5)) for row in range(1, 5)
    )


@pytest.mark.parametrize("cell", [(4, 1), (3, 4), (3, 1)])
def test_explain_and_check_allow_just_the_referees_digits(cell):
    for digit in BOARD.digits:
        is_possible = any(digit in each.digits[cell] for each in BOARD.fillings)
        assert (snakeasp.explain(PUZZLE, {cell: digit}).status == "solvable") == is_possible
        assert snakeasp.check(PUZZLE, rows({cell: (digit,)})).valid == is_possible


def test_second_digits_may_be_left_out_until_the_grid_is_full():
    firsts = {cell: digits[:1] for cell, digits in BOARD.fillings[0].digits.items()}
    reasons = [each.reasons for each in snakeasp.check(PUZZLE, rows(firsts)).broken]
    assert any("it lacks" in reason for each in reasons for reason in each)
    del firsts[1, 1]
    assert snakeasp.check(PUZZLE, rows(firsts)).valid


def test_a_partial_stored_solution_may_leave_them_out_too():
    held = BOARD.fillings[0].digits
    cell = next(cell for cell in held if len(held[cell]) == 2)
    for digit in BOARD.digits:
        stored = puzzle(**BOARD.keys() | {"grid": rows(held), "solution": rows({cell: (digit,)})})
        assert snakeasp.verify(stored).passed == (digit in held[cell])
