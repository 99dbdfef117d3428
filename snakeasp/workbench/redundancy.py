"""The clues that a unique puzzle could do without."""

import threading
from collections.abc import Collection, Iterator
from dataclasses import replace

from snakeasp.model.errors import PuzzleError
from snakeasp.model.findings import Redundancy
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle
from snakeasp.model.solution import Solution
from snakeasp.model.terms import Function
from snakeasp.rules.linking.linker import VALUE
from snakeasp.solver.decoding import is_digit, structure_of
from snakeasp.solver.engine.parallel import in_parallel
from snakeasp.solver.engine.session import SearchOptions, Session
from snakeasp.solver.search import Solved, Verdict, confirmed_program, finished
from snakeasp.solver.validation import checked_program
from snakeasp.workbench.editing import is_setting, switchable_clues, without
from snakeasp.workbench.relaxed_program import RelaxedProgram

_CONFLICTS_FOR_A_VARIATION = 1000
_FIRST_BUDGET = 5000
_MAX_BUDGET = 2**31


def redundant(
    puzzle: Puzzle, options: SearchOptions, *, minimize: bool = False, keep: Collection[Clue] = ()
) -> Redundancy:
    result = Redundancy(
        "unknown", notes=puzzle.notes, kept=tuple(c for c in puzzle.clues if c in keep)
    )
    spare: list[Clue] = []
    with Session(options) as session:
        program = confirmed_program(puzzle, session)
        result = replace(result, notes=program.notes_after(puzzle.notes))
        solved = Solved(session, puzzle, program)
        result = replace(result, status=solved.status)
        if result.status == "unique":
            # The rules stay in a minimized puzzle, as they are what the puzzle is.
            clues = [c for c in puzzle.clues if not (minimize and is_setting(puzzle, c))]
            search = _spare_together if minimize else _spare_alone
            spare.extend(search(session, solved, [clue for clue in clues if clue not in keep]))
            result = replace(result, complete=True)
    spare.sort(key=puzzle.clues.index)
    result = replace(
        result,
        clues=tuple(clue for clue in spare if not is_setting(puzzle, clue)),
        rules=tuple(clue for clue in spare if is_setting(puzzle, clue)),
        minimized=without(puzzle, spare) if minimize and result.status == "unique" else None,
    )
    return finished(result, session)


def _spare_alone(session: Session, solved: Solved, clues: list[Clue]) -> Iterator[Clue]:
    waivable = [c for c in switchable_clues(solved.puzzle, solved.program) if c in clues]
    yield from _spare_by_waiver(session, solved, waivable, together=False)
    yield from (c for c in clues if c not in waivable and _solved_without(session, solved, c))


def _spare_together(session: Session, solved: Solved, clues: list[Clue]) -> Iterator[Clue]:
    """Delete clues for as long as any can go."""
    while True:
        waivable = [c for c in switchable_clues(solved.puzzle, solved.program) if c in clues]
        for clue in _spare_by_waiver(session, solved, waivable, together=True):
            solved.puzzle = without(solved.puzzle, [clue])
            yield clue
        before = solved
        for clue in [c for c in before.puzzle.clues if c in clues and c not in waivable]:
            if smaller := _solved_without(session, solved, clue):
                solved = smaller
                yield clue
        # Deleting a snake or a stone changes the solutions, so a needed clue may now be spare.
        if solved is before:
            return


def _spare_by_waiver(
    session: Session, solved: Solved, clues: list[Clue], *, together: bool
) -> Iterator[Clue]:
    """Hard questions are put off: with the easy clues gone, a second solution is found sooner."""
    puzzle, program, answer = solved.puzzle, solved.program, solved.answers[0]
    gone: list[Clue] = []
    untried: list[Clue] = []
    put_off, switches, lock = list(clues), 0, threading.Lock()
    # A search that is given up is mostly lost, and hardly any is easier than the verdict's.
    budget = max(_FIRST_BUDGET, solved.effort)

    def next_clue() -> Clue | None:
        with lock:
            session.activity = f"{len(put_off) + len(untried)} clues to try"
            return untried.pop(0) if untried else None

    def try_clues(worker: Session) -> Iterator[Clue]:
        own = relaxed.on(worker)
        while clue := next_clue():
            deleted = [*gone, clue]
            terms = {each.term for each in deleted}
            enforced = [each for each in own.clues if each.term not in terms]
            is_only = own.is_impossible(enforced, deleted, budget, supposing=_other_digit(clue))
            if is_only is None:
                put_off.append(clue)
            elif is_only and own.admits(answer, enforced, deleted):
                with lock:
                    if gone != deleted[:-1]:  # the other core has deleted one meanwhile
                        untried.append(clue)
                    elif _is_not_required(puzzle, deleted):
                        gone.extend([clue] if together else [])
                        yield clue

    while put_off:
        untried, put_off = put_off, []
        if len(gone + untried) != switches:  # a clue that is sure to stay makes the program smaller
            relaxed = RelaxedProgram(session, puzzle, program, gone + untried)
            relaxed.exclude(answer)
            switches = len(relaxed.clues)
        yield from in_parallel(session, try_clues)
        budget = min(3 * budget, _MAX_BUDGET)


def _other_digit(clue: Clue) -> dict[Function, bool]:
    """The puzzle is unique with a given, so any further solution has another digit there."""
    if clue.rule != GIVEN:
        return {}
    return {Function(VALUE.signature.name, (clue.values["cell"], clue.values["digit"])): False}


def _is_not_required(puzzle: Puzzle, clues: list[Clue]) -> bool:
    """The last clue of a rule cannot go while another rule needs that one."""
    terms = {clue.term for clue in clues}
    left = {clue.rule for clue in puzzle.clues if clue.term not in terms}
    return all(left.issuperset(rule.needs) for rule in puzzle.rules if rule.name in left)


def _solved_without(session: Session, solved: Solved, clue: Clue) -> Solved | None:
    """Delete the clue and solve again: without a stone or a snake there may be no solution."""
    session.activity = f"solving without {clue.rule} {clue.index}"
    # Most clues are needed even with the digits fixed, which is far quicker to see.
    digits = dict.fromkeys(filter(is_digit, solved.answers[0].atoms), True)
    try:
        puzzle = without(solved.puzzle, [clue])
        smaller = Solved(session, puzzle, checked_program(puzzle, session), assume=digits)
    except PuzzleError:  # what is left is no puzzle
        return None
    if smaller.status != "unique" or not _is_what_remains(*smaller.solutions, *solved.solutions):
        return None
    structure = structure_of(smaller.answers[0].atoms)
    for kept, budget in (structure, _CONFLICTS_FOR_A_VARIATION), ({}, None):
        if Verdict().search(session, assume=kept, conflicts=budget).status == "multiple":
            return None
    return smaller


def _is_what_remains(found: Solution, original: Solution) -> bool:
    """Whether two solutions are the same, but for a snake or route that went with its clue."""
    routes = {route.name for route in found.routes}
    return found == replace(
        original,
        snakes={name: body for name, body in original.snakes.items() if name in found.snakes},
        routes=tuple(route for route in original.routes if route.name in routes),
        marks={name: cells for name, cells in original.marks.items() if name in found.marks},
    )
