"""Puzzles on which clingo's default settings give a false verdict."""

from pathlib import Path

from snakeasp.rules.linking.program import Listing
from snakeasp.solver.engine.session import SearchOptions, Session
from tests.referee import sudoku
from tests.referee.feeding import Snake, feed

PROGRAM = Path(__file__).with_name("merged_in_a_sum.lp")
GIVENS = "..3.56 ...... .....4 56.... 3.2..5 .4...."
SNAKES = [
    Snake("red", ((5, 3), (5, 4), (5, 5)), (7, 1), 31),
    Snake("blue", ((2, 4), (2, 5), (3, 5)), (4, 0), 29),
]


def test_no_solution_is_lost_to_preprocessing():
    givens = {
        (row, column): int(digit)
        for row, digits in enumerate(GIVENS.split(), 1)
        for column, digit in enumerate(digits, 1)
        if digit != "."
    }
    grids = sudoku.grids(6, givens, sudoku.boxes(6))
    (grid,) = (each for each in grids if not feed(each, SNAKES, [(1, 2), (5, 1)]).fault)
    with Session(SearchOptions()) as session:
        session.ground(Listing(PROGRAM.read_text(encoding="utf-8"), ()))
        assert session.solve(2)
    (answer,) = session.answers
    assert dict(atom.arguments for atom in answer.atoms if atom.name == "value") == grid
