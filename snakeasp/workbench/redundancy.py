"""The clues that a unique puzzle could do without."""

from collections.abc import Iterator
from dataclasses import replace

from snakeasp.asp.program import Program
from snakeasp.engine.session import Answer, Limits, Session
from snakeasp.errors import PuzzleError
from snakeasp.model.findings import Redundancy
from snakeasp.model.puzzle import Clue, Puzzle
from snakeasp.model.solution import Solution
from snakeasp.solving.decoding import Decoder
from snakeasp.solving.search import finished
from snakeasp.solving.validation import checked_program
from snakeasp.workbench.editing import is_setting, switchable_rules, without
from snakeasp.workbench.switchboard import Switchboard


def redundant(puzzle: Puzzle, limits: Limits, *, minimize: bool = False) -> Redundancy:
    result = Redundancy("unknown", notes=puzzle.notes)
    spare: list[Clue] = []
    with Session(limits) as session:
        program = checked_program(puzzle, session)
        result = replace(result, notes=puzzle.notes + program.notes)
        answers = _solved(session, puzzle, program)
        result = replace(result, status=("none", "unique", "multiple")[len(answers)])
        if result.status == "unique":
            search = _spare_together if minimize else _spare_alone
            spare.extend(search(session, puzzle, program, *answers[0]))
            result = replace(result, complete=True)
    spare.sort(key=puzzle.clues.index)
    result = replace(
        result,
        clues=tuple(clue for clue in spare if not is_setting(puzzle, clue)),
        rules=tuple(clue for clue in spare if is_setting(puzzle, clue)),
        minimized=without(puzzle, spare) if minimize and result.status == "unique" else None,
    )
    return finished(result, session)


def _solved(session: Session, puzzle: Puzzle, program: Program) -> list[tuple[Answer, Solution]]:
    decoder = Decoder(puzzle, program)
    session.ground(program.for_solving(decoder.wanted))
    session.solve(2, decoder.signatures)
    return [(answer, decoder.solution(answer)) for answer in session.answers]


def _spare_alone(
    session: Session, puzzle: Puzzle, program: Program, answer: Answer, solution: Solution
) -> Iterator[Clue]:
    switchable = switchable_rules(puzzle, program)
    clues = [clue for clue in puzzle.clues if clue.rule in switchable]
    yield from _spare_by_waiver(session, puzzle, program, answer, clues, together=False)
    for clue in puzzle.clues:
        if clue.rule not in switchable and _can_go(session, puzzle, clue, solution):
            yield clue


def _spare_together(
    session: Session, puzzle: Puzzle, program: Program, answer: Answer, solution: Solution
) -> Iterator[Clue]:
    """Delete clues for as long as any can go. The rules stay, as they are what the puzzle is."""
    while True:
        switchable = switchable_rules(puzzle, program)
        clues = [clue for clue in puzzle.clues if not is_setting(puzzle, clue)]
        waivable = [clue for clue in clues if clue.rule in switchable]
        for clue in _spare_by_waiver(session, puzzle, program, answer, waivable, together=True):
            puzzle = without(puzzle, [clue])
            yield clue
        before = puzzle
        for clue in clues:
            if clue.rule not in switchable and _can_go(session, puzzle, clue, solution):
                puzzle = without(puzzle, [clue])
                yield clue
        if puzzle is before:
            return
        # Such a deletion changes the rules of the game, so a clue that was needed may now be spare.
        program = checked_program(puzzle, session)
        ((answer, solution),) = _solved(session, puzzle, program)


def _spare_by_waiver(
    session: Session,
    puzzle: Puzzle,
    program: Program,
    answer: Answer,
    clues: list[Clue],
    *,
    together: bool,
) -> Iterator[Clue]:
    if not clues:
        return
    board = Switchboard(session, puzzle, program, clues)
    board.set_aside(answer)
    gone: list[Clue] = []
    for number, clue in enumerate(clues, 1):
        session.activity = f"trying clue {number} of {len(clues)}"
        deleted = [*gone, clue]
        terms = {each.term for each in deleted}
        enforced = [each for each in clues if each.term not in terms]
        if (
            board.is_impossible(enforced, deleted)
            and board.admits(answer, enforced, deleted)
            and _is_not_required(puzzle, deleted)
        ):
            gone += [clue] if together else []
            yield clue


def _is_not_required(puzzle: Puzzle, clues: list[Clue]) -> bool:
    """The last clue of a rule cannot go while another rule needs that one."""
    terms = {clue.term for clue in clues}
    left = {clue.rule for clue in puzzle.clues if clue.term not in terms}
    return all(left.issuperset(rule.needs) for rule in puzzle.rules if rule.name in left)


def _can_go(session: Session, puzzle: Puzzle, clue: Clue, solution: Solution) -> bool:
    """Delete the clue and solve again: without a stone or a snake there may be no solution."""
    session.activity = f"solving without {clue.rule} {clue.index}"
    try:
        smaller = without(puzzle, [clue])
        answers = _solved(session, smaller, checked_program(smaller, session))
    except PuzzleError:  # what is left is no puzzle
        return False
    return len(answers) == 1 and _is_what_remains(answers[0][1], solution)


def _is_what_remains(found: Solution, original: Solution) -> bool:
    """Whether two solutions are the same, but for a snake or route that went with its clue."""
    routes = {route.name for route in found.routes}
    return found == replace(
        original,
        snakes={name: body for name, body in original.snakes.items() if name in found.snakes},
        routes=tuple(route for route in original.routes if route.name in routes),
        marks={name: cells for name, cells in original.marks.items() if name in found.marks},
    )
