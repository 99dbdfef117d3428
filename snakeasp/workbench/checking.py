"""Holding a full or partial solution against a puzzle, and naming what it breaks."""

from collections.abc import Iterator
from dataclasses import replace

from snakeasp.asp.program import Program
from snakeasp.asp.scopes import FAULT, Predicate
from snakeasp.engine.session import Limits, Session
from snakeasp.model.findings import Breach, Check
from snakeasp.model.geometry import all_cells
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle
from snakeasp.model.rule import CORE
from snakeasp.model.solution import Solution
from snakeasp.model.terms import Signature, Term, term_order
from snakeasp.rulebook.lookup import Rulebook
from snakeasp.rulebook.selection import GIVEN_PROVIDER
from snakeasp.solving.narration import Narrator
from snakeasp.solving.search import finished
from snakeasp.solving.validation import checked_program
from snakeasp.workbench.houses import houses_with_repeats, scattered_regions
from snakeasp.workbench.structure import region_assumptions, structure_assumptions
from snakeasp.workbench.switchboard import (
    Switchboard,
    derived,
    settled,
    with_scapegoat,
    with_whole_rules,
)

_EXCUSED = Predicate(CORE, Signature("excused", 1))


def check(puzzle: Puzzle, attempt: Solution, limits: Limits) -> Check:
    result = Check(attempt, None, notes=puzzle.notes)
    with Session(limits) as session:
        for result in _findings(session, puzzle, attempt):  # noqa: B007 (the last one stands)
            pass
    return finished(result, session)


def _findings(session: Session, puzzle: Puzzle, attempt: Solution) -> Iterator[Check]:
    """Ever fuller accounts of the attempt, each of them true."""
    digits = {cell: attempt.digit(cell) for cell in all_cells(puzzle.size) if attempt.digit(cell)}
    if puzzle.regions == "chaos":
        breaches = list(scattered_regions(attempt.regions or ()))
    else:
        are_its_own = attempt.regions in (None, puzzle.layout)
        breaches = _of_the_attempt("its regions are not those of the puzzle", are_its_own)
    program = settled(checked_program(puzzle, session), digits)
    notes = puzzle.notes + program.notes

    session.ground(program.for_solving())
    structure = structure_assumptions(session, program, attempt)
    session.solve(1, assume=structure | region_assumptions(puzzle, attempt))
    if session.answers:
        yield Check(attempt, not breaches, tuple(breaches), notes=notes)
        return
    yield Check(attempt, False, tuple(breaches), notes=notes)

    puzzle = _with_regions_of(puzzle, attempt)
    program = with_scapegoat(puzzle, settled(checked_program(puzzle, session), digits))
    repeats = dict(houses_with_repeats(session, program, puzzle, digits))
    breaches += repeats.values()
    program = program.with_facts(_EXCUSED, ((house,) for house in repeats))
    broken, jointly = _broken_clues(session, puzzle, program, attempt, alone=bool(breaches))
    breaches += broken
    yield Check(attempt, False, tuple(breaches), jointly, notes=notes)


def _broken_clues(
    session: Session, puzzle: Puzzle, program: Program, attempt: Solution, *, alone: bool
) -> tuple[list[Breach], bool]:
    """The clues that fail each by itself; or else, unless `alone`, some that fail jointly."""
    tellers = {
        predicate: rule
        for rule in puzzle.rules
        if rule.faults and (predicate := Predicate(rule.name, FAULT)) in program.names
    }
    clues = with_whole_rules(puzzle, program)
    board = Switchboard(session, puzzle, program, clues, read=program.inputs_of(tellers))
    board.assumed = structure_assumptions(session, program, attempt)
    if is_misshapen := board.is_impossible([]):
        board.assumed = {}
    if is_misshapen and board.is_impossible([]):
        broken = [clue for clue in puzzle.clues_of(GIVEN) if _contradicts(attempt, clue)]
        reason = "no way of finishing the grid, with its regions and routes, fits these digits"
        return [Breach(clue) for clue in broken] or _of_the_attempt(reason, alone), False
    witness = session.answers[0]
    broken = list(_each_impossible(board, clues))
    if not broken and not alone and board.is_impossible(clues):
        *_, joint = clues, *board.shrinking(clues)
        return [Breach(clue) for clue in joint], True
    if not broken:
        reason = "the digits fit, but not with these regions, snakes, routes or marks"
        return _of_the_attempt(reason, alone), False
    reasons: dict[Term, list[str]] = {}
    # With blanks left, the witness is one way of many to fill them, and its story proves nothing.
    if tellers and all(all(row) for row in attempt.grid):
        narrator = Narrator(puzzle)
        for predicate, rows in derived(session, program, tellers, witness).items():
            for clue, fault in sorted(rows, key=term_order):
                _, reason = narrator.tell(fault, tellers[predicate].faults)
                reasons.setdefault(clue, []).append(reason)
    return [Breach(clue, tuple(reasons.get(clue.term, ()))) for clue in broken], False


def _each_impossible(board: Switchboard, clues: list[Clue]) -> Iterator[Clue]:
    """The clues that cannot hold even alone. Halving finds a few among many quickly."""
    if clues and board.is_impossible(clues):
        if len(clues) == 1:
            yield clues[0]
        else:
            yield from _each_impossible(board, clues[: len(clues) // 2])
            yield from _each_impossible(board, clues[len(clues) // 2 :])


def _contradicts(attempt: Solution, given: Clue) -> bool:
    return attempt.digit(given.cells[0]) not in (0, given.values["digit"])


def _of_the_attempt(reason: str, is_needless: bool) -> list[Breach]:
    return [] if is_needless else [Breach(Clue("solution", 1, {}), (reason,))]


def _with_regions_of(puzzle: Puzzle, attempt: Solution) -> Puzzle:
    """Regions that the attempt gives are checked as a layout, where each rule can speak of them."""
    if not attempt.regions or puzzle.regions != "chaos":
        return puzzle
    provider = Rulebook().find(GIVEN_PROVIDER, None)
    rules = tuple(provider if rule.kind == "provider" else rule for rule in puzzle.rules)
    return replace(puzzle, regions="layout", layout=attempt.regions, rules=rules)
