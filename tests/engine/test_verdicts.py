"""Puzzles on which clingo's default settings give a false verdict."""

import pytest

import snakeasp
from snakeasp.rulebook.lookup import RELEASED
from tests.referee import sudoku
from tests.referee.feeding import Snake, feed

# With its equivalence preprocessing, clingo 5.8.3 finds no solution under the released encoding.
MERGED_IN_A_SUM = """
grid: ..3.56 ...... .....4 56.... 3.2..5 .4....
rules:
  stones: r1c2 r5c1
  hungry_snakes:
    - {name: red, body: r5c3 r5c4 r5c5, hideout: r7c1, size: 31}
    - {name: blue, body: r2c4 r2c5 r3c5, hideout: r4c0, size: 29}
"""


@pytest.mark.parametrize("encodings", [[], [RELEASED]], ids=["built-in", "released"])
def test_no_solution_is_lost_to_preprocessing(encodings):
    puzzle = snakeasp.loads(MERGED_IN_A_SUM, encodings=encodings)
    givens = {clue.values["cell"]: clue.values["digit"] for clue in puzzle.clues_of("given")}
    snakes = [Snake(**clue.values) for clue in puzzle.clues_of("hungry_snakes")]
    grids = sudoku.grids(6, givens, sudoku.boxes(6))
    (grid,) = (each for each in grids if not feed(each, snakes, [(1, 2), (5, 1)]).fault)
    result = snakeasp.solve(puzzle)
    assert (result.status, result.solutions[0].grid) == ("unique", sudoku.rows_of(grid, 6))
