"""Holding speed against the plain rules, on small random puzzles."""

from snakeasp.solver.decoding import Decoder
from snakeasp.solver.engine.session import SearchOptions, Session
from snakeasp.solver.validation import InvalidClues, checked_program
from tests.encodings.samples import sample

_MOST_SOLUTIONS = 60
_CONFLICTS = 3000
_TRIES_FOR_EACH = 30


def compare_with_plain(rule, rulebook, random, puzzles):
    """Compare until so many puzzles had solutions."""
    solvable = 0
    with Session(SearchOptions(threads=1)) as session:
        for _ in range(puzzles * _TRIES_FOR_EACH):
            puzzle = solvable < puzzles and sample(rule, rulebook, random)
            if puzzle and (trial := _with_few_solutions(puzzle, session, random)):
                puzzle, expected = trial
                if (found := _solutions(puzzle, session, plain=False)) is not None:
                    assert found == expected, (puzzle.original, puzzle.clues_of("given"))
                    solvable += bool(expected)
    assert solvable


def _with_few_solutions(puzzle, session, random):
    """The puzzle with enough givens to list its plain solutions. None if that is out of reach."""
    cells = random.sample(puzzle.board.cells, len(puzzle.board.cells))
    step = random.randint(1, puzzle.size)
    try:
        while (found := _solutions(puzzle, session, plain=True)) and len(found) > _MOST_SOLUTIONS:
            if not cells:
                return None
            chosen = random.choice(sorted(found, key=repr))
            for cell in cells[:step]:
                for digit in chosen.digits(cell)[:1]:
                    puzzle = puzzle.with_given(cell, digit)
            cells, step = cells[step:], 2 * step
    except InvalidClues:
        return None
    return None if found is None else (puzzle, found)


def _solutions(puzzle, session, *, plain):
    """All of them, or one too many. None if the search gave up."""
    program = checked_program(puzzle, session, plain=plain)
    decoder = Decoder(puzzle, program)
    session.ground(program.for_solving(decoder.wanted))
    exhausted = session.solve(_MOST_SOLUTIONS + 1, decoder.signatures, conflicts=_CONFLICTS)
    is_settled = exhausted or len(session.answers) > _MOST_SOLUTIONS
    return set(map(decoder.solution, session.answers)) if is_settled else None
