"""Holding speed sections against their plain rules, on small random puzzles."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from snakeasp.engine.session import Limits, Session
from snakeasp.generator.samples import sample
from snakeasp.model.puzzle import GIVEN, Puzzle
from snakeasp.model.results import Verification
from snakeasp.model.rule import Rule
from snakeasp.model.solution import Solution
from snakeasp.rulebook.lookup import Rulebook
from snakeasp.rulebook.selection import files_of
from snakeasp.solving.decoding import Decoder
from snakeasp.solving.validation import InvalidClues, checked_program
from snakeasp.text import plural

_MOST_SOLUTIONS = 60
_CONFLICTS = 3000
_TRIES_FOR_EACH = 12


def try_speed(
    files: Sequence[Rule], rulebook: Rulebook, limits: Limits, *, puzzles: int, seed: int
) -> Verification:
    """Compare until so many `puzzles` had solutions. These files' speed runs even if outdated."""
    subjects, random = _subjects(files, rulebook), Random(seed)
    if not subjects:
        return Verification(("no rule with examples uses it; give one 'examples:'",))
    names = {file.name for file in files}
    failures: list[str] = []
    compared = solvable = 0
    with Session(replace(limits, threads=1)) as session:
        for _ in range(puzzles * _TRIES_FOR_EACH):
            if solvable == puzzles or failures:
                break
            session.activity = f"comparing, {solvable} of {puzzles}"
            puzzle = sample(random.choice(subjects), rulebook, random)
            if not (puzzle and (trial := _with_few_solutions(puzzle, session, random))):
                continue
            puzzle, expected = trial
            found = _solutions(_trusting(puzzle, names), session, plain=False)
            if found is not None:
                compared, solvable = compared + 1, solvable + bool(expected)
                failures += [_difference(puzzle, found, expected)] if found != expected else []
    if session.by_keyboard:
        raise KeyboardInterrupt
    if not (solvable or failures or session.stopped):
        failures.append("no generated puzzle had a solution; add an example that has one")
    agreed = f"speed and plain agree on {plural(compared, 'puzzle')}, {solvable} with solutions"
    return Verification(tuple(failures), session.stopped, () if failures else (agreed,))


def _subjects(files: Sequence[Rule], rulebook: Rulebook) -> list[Rule]:
    """The rules whose examples load these files: their own, or else those of their users."""
    if own := [file for file in files if file.examples]:
        return own
    wholes = [rulebook.find(name, None) for file in files if file.is_private for name in file.needs]
    names = {file.name for file in files}
    users = (
        rule
        for rule in wholes or rulebook.readable
        if rule.examples and any(each.name in names for each in files_of(rule, rulebook))
    )
    return list(users)


def _trusting(puzzle: Puzzle, names: Collection[str]) -> Puzzle:
    rules = (
        replace(rule, sections=tuple(each._replace(written_for=()) for each in rule.sections))
        if rule.name in names
        else rule
        for rule in puzzle.rules
    )
    return replace(puzzle, rules=tuple(rules))


def _with_few_solutions(
    puzzle: Puzzle, session: Session, random: Random
) -> tuple[Puzzle, set[Solution]] | None:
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


def _solutions(puzzle: Puzzle, session: Session, *, plain: bool) -> set[Solution] | None:
    """All of them, or one too many. None if the search gave up."""
    program = checked_program(puzzle, session, plain=plain)
    decoder = Decoder(puzzle, program)
    session.ground(program.for_solving(decoder.wanted))
    exhausted = session.solve(_MOST_SOLUTIONS + 1, decoder.signatures, conflicts=_CONFLICTS)
    is_settled = exhausted or len(session.answers) > _MOST_SOLUTIONS
    return set(map(decoder.solution, session.answers)) if is_settled else None


def _difference(puzzle: Puzzle, found: set[Solution], expected: set[Solution]) -> str:
    givens = ",".join(f"{c.values['cell']}={c.values['digit']}" for c in puzzle.clues_of(GIVEN))
    faults = [
        f"{verb} {plural(len(solutions), 'solution')}"
        for verb, solutions in (("loses", expected - found), ("invents", found - expected))
        if solutions
    ]
    given = f" --given {givens}" if givens else ""
    return f"speed {' and '.join(faults)} of the puzzle {puzzle.original}{given}"
