"""Why a puzzle has no solution, or why a digit is ruled out."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from snakeasp.model.findings import Explanation
from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle
from snakeasp.model.steps import Fact
from snakeasp.model.unknowns import doubted
from snakeasp.rules.linking.program import Program
from snakeasp.solver.engine.session import SearchOptions, Session
from snakeasp.solver.search import confirmed_program, finished
from snakeasp.workbench.editing import is_setting
from snakeasp.workbench.relaxed_program import (
    RelaxedProgram,
    holding,
    with_scapegoat,
    with_whole_rules,
)
from snakeasp.workbench.supposing import supposing

_ANYWAY = "the puzzle has no solution with or without that claim; this is why"


def explain(
    puzzle: Puzzle,
    trial: Mapping[Cell, int],
    options: SearchOptions,
    supposed: tuple[Fact, ...] = (),
) -> Explanation:
    result = Explanation("unknown", trial=trial, notes=puzzle.notes, supposed=supposed)
    with Session(options) as session:
        unasked = confirmed_program(puzzle, session)
        is_double = puzzle.board.double_cells
        program = (
            holding(unasked, trial.items()) if is_double else unasked.with_settled(trial.items())
        )
        program = supposing(session, puzzle, program, supposed)
        result = replace(result, notes=program.notes_after(puzzle.notes))
        if _is_solvable(session, program):
            result = replace(result, status="solvable")
        else:
            result = replace(result, status="none", conflict=puzzle.clues)
            if (trial or supposed) and not _is_solvable(session, unasked):
                notes = (*result.notes, _ANYWAY)
                program, result = unasked, replace(result, trial={}, supposed=(), notes=notes)
            for conflict in _conflicts(session, puzzle, program):
                result = replace(result, conflict=_in_file_order(conflict))
            result = replace(result, minimal=True, background=_background(puzzle, result.conflict))
    return finished(result, session)


def _is_solvable(session: Session, program: Program) -> bool:
    session.ground(program.for_solving())
    session.solve(1)
    return bool(session.answers)


def _conflicts(session: Session, puzzle: Puzzle, program: Program) -> Iterator[list[Clue]]:
    """Ever smaller conflicts, from all clues down to a minimal one.

    Givens stay while the other clues are tried: with few givens under many clues, searches are
    hardest. The rules go last, so that no clue is kept which they would make needless.
    """
    firm = _firm(puzzle)
    clues = [clue for clue in with_whole_rules(puzzle, program) if clue not in firm]
    rules = [clue for clue in clues if is_setting(puzzle, clue) or not clue.index]
    givens = [clue for clue in clues if clue.rule == GIVEN]
    others = [clue for clue in clues if clue.rule != GIVEN and clue not in rules]
    conflict = clues
    yield conflict
    board = RelaxedProgram(session, puzzle, with_scapegoat(puzzle, program), clues)
    for stage in others, givens, rules:
        terms = {clue.term for clue in stage}
        beside = [clue for clue in conflict if clue.term not in terms]
        for kept in board.minimal_subsets(stage, beside):
            conflict = beside + kept
            yield conflict


def _in_file_order(clues: list[Clue]) -> tuple[Clue, ...]:
    return tuple(sorted(clues, key=lambda clue: (clue.line or 0, clue.rule, clue.index)))


def _firm(puzzle: Puzzle) -> list[Clue]:
    """No waiver lifts a rule that chose how the regions are found, or a clue that may be false."""
    providing = [r.name for r in puzzle.rules if r.chaos_provider and puzzle.regions == "chaos"]
    return [clue for clue in puzzle.clues if clue.rule in providing] + doubted(puzzle)


def _background(puzzle: Puzzle, conflict: tuple[Clue, ...]) -> tuple[Clue, ...]:
    firm = _firm(puzzle)
    vanishing = {GIVEN, *(rule.name for rule in puzzle.rules if rule.independent)}
    return tuple(
        clue
        for clue in puzzle.clues
        if clue in firm
        or not (clue in conflict or clue.rule in vanishing or is_setting(puzzle, clue))
    )
