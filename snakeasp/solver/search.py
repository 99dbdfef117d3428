"""Solving with a proof of uniqueness, and counting."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from snakeasp.model.errors import Problem, PuzzleError
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import CountResult, SolveResult
from snakeasp.model.solution import Solution
from snakeasp.model.terms import Function
from snakeasp.rules.linking.linker import VALUE
from snakeasp.rules.linking.program import Program
from snakeasp.solver.decoding import Decoder
from snakeasp.solver.engine.session import Answer, Limits, Session
from snakeasp.solver.validation import checked_program

if TYPE_CHECKING:
    from snakeasp.model.findings import Finding
    from snakeasp.model.steps import Steps

Searched = TypeVar("Searched", bound="SolveResult | CountResult | Finding | Steps")


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during a search. `result` is what was known by then."""

    def __init__(self, result: "SolveResult | CountResult | Finding | Steps") -> None:
        super().__init__(result)
        self.result = result


def solve(
    puzzle: Puzzle,
    limits: Limits,
    *,
    first: bool = False,
    trace: bool = False,
    show: Collection[str] = (),
) -> SolveResult:
    _require_confirmation(puzzle)
    notes, first = puzzle.notes, first and not puzzle.is_draft
    answers: list[Answer] = []
    exhausted = digits_exhausted = False
    with Session(limits) as session:
        program = checked_program(puzzle, session)
        notes = program.notes_after(notes)
        decoder = Decoder(puzzle, program, trace=trace, show=show)
        session.ground(program.for_solving(decoder.wanted))
        try:
            exhausted = session.solve(1 if first else 2, decoder.signatures)
        finally:
            answers = session.answers
        if len(answers) == 2 and _digits(answers[0]) == _digits(answers[1]):
            # Look for a third solution with other digits, and show that one if there is one.
            session.forbid(_digits(answers[0]), only=[VALUE.signature])
            digits_exhausted = session.solve(1, decoder.signatures)
            answers = [*answers[:1], *(session.answers or answers[1:])]
        answers = [decoder.with_events(answer, session) for answer in answers]
    solutions = tuple(decoder.solution(answer) for answer in answers)
    result = SolveResult("unknown", solutions, notes=notes)
    if len(solutions) == 2:
        digits_differ = _digits(answers[0]) != _digits(answers[1])
        digits_unique = False if digits_differ else digits_exhausted or None
        result = replace(result, status="multiple", digits_unique=digits_unique)
    elif solutions and exhausted and not first:
        result = replace(result, status="unique", digits_unique=True)
    elif solutions or exhausted:
        result = replace(result, status="found" if solutions else "none")
    _require_confirmation(puzzle, result)
    return finished(result, session)


def _digits(answer: Answer) -> set[Function]:
    return {atom for atom in answer.atoms if atom.signature == VALUE.signature}


def count(
    puzzle: Puzzle,
    limits: Limits,
    *,
    limit: int | None = None,
    digits: bool = False,
    on_solution: Callable[[Solution], object] | None = None,
) -> CountResult:
    if limit is not None and limit < 1:
        raise ValueError("limit must be at least 1")
    notes, complete, is_counting = puzzle.notes, False, False
    with Session(limits) as session:
        program = confirmed_program(puzzle, session)
        notes = program.notes_after(notes)
        if digits:
            program, puzzle = (
                replace(program, answer=(VALUE,), drawn={}),
                replace(puzzle, regions="none"),
            )
        decoder = Decoder(puzzle, program)
        session.ground(program.for_solving(decoder.wanted if on_solution else ()), enumerating=True)
        is_counting = True
        on_answer = (lambda each: on_solution(decoder.solution(each))) if on_solution else None
        complete = session.count(limit, on_answer, decoder.signatures) and session.found != limit
    found = session.found if is_counting else 0
    return finished(CountResult(found, complete, notes=notes), session)


def confirmed_program(puzzle: Puzzle, session: Session) -> Program:
    """The program for any answer about a puzzle. A draft has one only if `solve` would answer."""
    _require_confirmation(puzzle)
    program = checked_program(puzzle, session)
    if puzzle.is_draft:
        decoder = Decoder(puzzle, program)
        session.ground(program.for_solving(decoder.wanted))
        session.solve(2, decoder.signatures)
        solutions = tuple(map(decoder.solution, session.answers))
        result = SolveResult(("none", "unique", "multiple")[len(solutions)], solutions)
        _require_confirmation(puzzle, result)
    return program


def _require_confirmation(puzzle: Puzzle, result: SolveResult | None = None) -> None:
    """A draft gets a verdict only if it stores a solution, and a search finds no other."""
    if not puzzle.is_draft:
        return
    reason = "it stores no solution that could confirm the reading"
    if puzzle.solution:
        known = puzzle.solution.known(puzzle.board)
        if not result or (
            result.status not in ("multiple", "none")
            and all(each.digits(cell) == known[cell] for each in result.solutions for cell in known)
        ):
            return
        reason = "its stored solution is not the only one under that reading"
    advice = (
        "check the rules against its description, and then delete its caveats"
        if puzzle.original
        else "'snakeasp convert LINK -o puzzle.yaml' drafts a file for you to finish"
    )
    message = f"this drawing was read in part or by guessing, and {reason}, so it gets no verdict"
    raise PuzzleError([Problem(puzzle.name, None, f"{message}; {advice}")])


def finished(result: Searched, session: Session) -> Searched:
    """The result with the reason for a stop. Ctrl-C still ends the caller's program."""
    result = replace(result, stopped=session.stopped)
    if session.by_keyboard:
        raise Interrupted(result)
    return result
