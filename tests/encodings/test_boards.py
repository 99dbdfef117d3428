"""Boards, digits and worths, against a brute force."""

import pytest

from tests.encodings.boards import assert_agrees
from tests.referee.boards import BOARDS


@pytest.mark.parametrize("board", BOARDS)
def test_a_board_has_the_referees_solutions(board):
    assert assert_agrees(board, {}, lambda _: True) > 50
