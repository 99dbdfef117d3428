"""`candidates`, `suggest` and `generate` on other boards, against the list of all solutions."""

from collections import Counter

import pytest

import snakeasp
from snakeasp.api.workbench import suggest
from tests.support import all_solutions, read, run, write

BOARDS = {
    "digits": "digits: 0 2 5 7\ngrid: 0257 5... .... ....",
    "rectangle": "size: 4x6\nboxes: 2x3\ngrid: 123456 456123 23.... ......",
    "outside": "outside: r0c1\ngrid: 1234 3412 .... ....\nrules: {thermos: r3c1 r0c1}",
    "empty": "size: 4\ndigits: 1-3\nempty_cells: true\ngrid: 123. 3... .... ....",
    "double": "size: 4\ndigits: 1-5\ndouble_cells: true\ngrid: 1234 3412 21.. ....",
    "worths": "grid: 1234 3412 .... ....\nrules: {doublers: true}",
}
every_board = pytest.mark.parametrize("text", BOARDS.values(), ids=BOARDS)


def placements(puzzle):
    solutions = all_solutions(puzzle, plain=True)
    places = puzzle.board.places
    return solutions, Counter((c, n) for each in solutions for c in places for n in each.digits(c))


@every_board
def test_candidates_and_deciding_givens(text):
    puzzle = read(text)
    solutions, tally = placements(puzzle)
    result = snakeasp.candidates(puzzle)
    inside = {cell: result.digits[cell.row - 1][cell.column - 1] for cell in puzzle.board.cells}
    assert {(c, n) for c, held in (inside | result.outside).items() for n in held} == set(tally)
    assert set(result.deciders) == {each for each in tally if tally[each] == 1}
    places = puzzle.board.places
    assert set(result.empty) == {c for each in solutions for c in places if not each.digits(c)}
    assert set(result.open_cells) == {
        c for c in places if len({s.digits(c) for s in solutions}) > 1
    }
    assert f"open in {len(result.open_cells)} cells" in snakeasp.to_text(puzzle, result)


@every_board
def test_a_suggestion_has_its_figures(text):
    puzzle = read(text)
    (best,) = suggest(puzzle, "givens", limit=1, threads=1).clues
    solutions, tally = placements(puzzle.with_given(*best.clue.values.values()))
    assert (best.solutions, best.candidates) == (len(solutions), len(tally))


@pytest.mark.parametrize("name", ["digits", "rectangle", "empty", "outside", "double"])
def test_a_generated_puzzle_is_unique_as_it_is_written(tmp_path, name):
    done = run("generate", write(tmp_path / "t.yaml", BOARDS[name]), "--seed", 1)
    puzzle = snakeasp.loads(done.stdout)
    assert all_solutions(puzzle, plain=True) == [puzzle.solution]
