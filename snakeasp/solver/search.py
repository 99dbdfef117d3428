"""The verdict on a puzzle, and the count of its solutions."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar

from snakeasp.model.errors import refusal
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import CountResult, SolveResult, Status
from snakeasp.model.solution import Solution
from snakeasp.model.terms import Function, Signature
from snakeasp.rules.linking.linker import VALUE
from snakeasp.rules.linking.program import Program
from snakeasp.solver.decoding import Decoder, is_digit
from snakeasp.solver.engine.session import Answer, SearchOptions, Session
from snakeasp.solver.validation import checked_program

NO_VERDICT = "so it gets no verdict"

if TYPE_CHECKING:
    from snakeasp.model.findings import Finding
    from snakeasp.model.steps import Steps

Searched = TypeVar("Searched", bound="SolveResult | CountResult | Finding | Steps")

_CONFLICTS_FOR_A_GUESS = 400
_OTHER_DIGITS = Function("other_digits'")


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during a search. `result` is what was known by then."""

    def __init__(self, result: "SolveResult | CountResult | Finding | Steps") -> None:
        super().__init__(result)
        self.result = result


class Verdict:
    """Whether a program has no solution, one or several. Every command takes that from here.

    It only ever holds what is proved, so it may be read after its search was stopped.
    """

    status: Status = "unknown"
    answers: Sequence[Answer] = ()
    digits_unique: bool | None = None

    def search(
        self, session: Session, read: Collection[Signature] = (), *, first: bool = False, **how: Any
    ) -> "Verdict":
        """Look for two answers, or just the `first`. `how` is passed to `Session.solve`."""
        exhausted = False
        try:
            exhausted = session.solve(1 if first else 2, read, **how)
        finally:
            self._judge(session.answers, exhausted, first)
        return self

    def search_near(
        self, session: Session, read: Collection[Signature], guesses: Iterable[dict[Function, bool]]
    ) -> None:
        """Try these assumptions first. Two answers under them spare the whole search."""
        found: dict[frozenset[Function], Answer] = {}
        for assume in guesses:
            session.solve(2, read, assume=assume, conflicts=_CONFLICTS_FOR_A_GUESS)
            found |= {frozenset(answer.atoms): answer for answer in session.answers}
            if len(found) > 1:
                self._judge([*found.values()][:2])
                return
        self.search(session, read)

    def search_other_digits(self, session: Session, read: Collection[Signature]) -> None:
        """If the two answers share their digits, look for a third with others, and keep that."""
        if self.status == "multiple" and self.digits_unique is None:
            session.forbid(_digits(self.answers[0]), only=[VALUE.signature], switch=_OTHER_DIGITS)
            other = Verdict().search(session, read, first=True, assume={_OTHER_DIGITS: True})
            self.digits_unique = {"none": True, "found": False}.get(other.status)
            self.answers = [self.answers[0], *(other.answers or self.answers[1:])]

    def _judge(self, answers: list[Answer], exhausted: bool = False, first: bool = False) -> None:
        self.answers = answers
        if len(answers) == 2:
            self.status = "multiple"
            self.digits_unique = None if _digits(answers[0]) == _digits(answers[1]) else False
        elif answers and exhausted and not first:
            self.status, self.digits_unique = "unique", True
        elif answers or exhausted:
            self.status = "found" if answers else "none"

    def result(self, solutions: Iterable[Solution], notes: tuple[str, ...]) -> SolveResult:
        return SolveResult(self.status, tuple(solutions), self.digits_unique, notes=notes)


class Solved(Verdict):
    """Grounds a puzzle's program in the session, and reaches its verdict."""

    def __init__(self, session: Session, puzzle: Puzzle, program: Program, **how: Any) -> None:
        self.puzzle, self.program = puzzle, program
        self._decoder = Decoder(puzzle, program)
        session.ground(program.for_solving(self._decoder.wanted))
        before = session.effort
        self.search(session, self._decoder.signatures, **how)
        self.effort = session.effort - before

    @property
    def solutions(self) -> list[Solution]:
        return [self._decoder.solution(answer) for answer in self.answers]


def solve(
    puzzle: Puzzle,
    options: SearchOptions,
    *,
    first: bool = False,
    trace: bool = False,
    show: Collection[str] = (),
) -> SolveResult:
    _require_confirmation(puzzle)
    notes, verdict = puzzle.notes, Verdict()
    with Session(options) as session:
        program = checked_program(puzzle, session)
        notes = program.notes_after(notes)
        decoder = Decoder(puzzle, program, trace=trace, show=show)
        session.ground(program.for_solving(decoder.wanted))
        verdict.search(session, decoder.signatures, first=first and not puzzle.is_draft)
        verdict.search_other_digits(session, decoder.signatures)
        verdict.answers = [decoder.with_events(answer, session) for answer in verdict.answers]
    result = verdict.result((decoder.solution(answer) for answer in verdict.answers), notes)
    _require_confirmation(puzzle, result)
    return finished(result, session)


def _digits(answer: Answer) -> set[Function]:
    return set(filter(is_digit, answer.atoms))


def count(
    puzzle: Puzzle,
    options: SearchOptions,
    *,
    limit: int | None = None,
    digits: bool = False,
    on_solution: Callable[[Solution], object] | None = None,
) -> CountResult:
    if limit is not None and limit < 1:
        raise ValueError("limit must be at least 1")
    notes, complete, is_counting = puzzle.notes, False, False
    with Session(options) as session:
        program = confirmed_program(puzzle, session)
        notes = program.notes_after(notes)
        if digits:
            program = replace(program, answer=(VALUE,), drawn={})
            puzzle = replace(puzzle, regions="none")
        decoder = Decoder(puzzle, program)
        session.ground(program.for_solving(decoder.wanted if on_solution else ()), enumerating=True)
        is_counting = True
        on_answer = (lambda each: on_solution(decoder.solution(each))) if on_solution else None
        complete = session.count(limit, on_answer, decoder.signatures) and session.found != limit
    found = session.found if is_counting else 0
    return finished(CountResult(found, complete, notes=notes), session)


def confirmed_program(puzzle: Puzzle, session: Session, *, numbers: bool = False) -> Program:
    """The program for any answer about a puzzle. A draft has one only if `solve` would answer."""
    _require_confirmation(puzzle)
    program = checked_program(puzzle, session, numbers=numbers)
    if puzzle.is_draft:
        solved = Solved(session, puzzle, program)
        _require_confirmation(puzzle, solved.result(solved.solutions, ()))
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
    message = f"this drawing was read in part or by guessing, and {reason}, {NO_VERDICT}"
    raise refusal(puzzle.name, None, f"{message}; {advice}")


def finished(result: Searched, session: Session) -> Searched:
    """The result with the reason for a stop. Ctrl-C still ends the caller's program."""
    result = replace(result, stopped=session.stopped)
    if session.by_keyboard:
        raise Interrupted(result)
    return result
