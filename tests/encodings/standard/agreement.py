"""Holding a puzzle's solutions against the referee's."""

from tests.referee import standard, sudoku
from tests.support import all_solutions, puzzle


def assert_agrees(**keys):
    """The number of solutions, once they are found to be the referee's."""
    solutions = all_solutions(puzzle(**keys))
    assert not any(each.atoms or each.marks for each in solutions), "scaffolding shows"
    expected = set(standard.solutions(**keys))
    if keys.get("regions") == "chaos":
        assert {(each.grid, sudoku.regions_of(each.regions)) for each in solutions} == expected, (
            keys
        )
    else:
        assert {each.grid for each in solutions} == {rows for rows, _ in expected}, keys
    assert len(solutions) == len(expected)
    return len(solutions)
