"""Holding a full or partial solution against a puzzle, and naming what it breaks."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from snakeasp.model.board import Board
from snakeasp.model.findings import Breach, Check
from snakeasp.model.geometry import Cell, Layout, components, regions_of
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle
from snakeasp.model.rule import CORE
from snakeasp.model.solution import Solution
from snakeasp.model.terms import Function, Signature, Term, as_cell, term_order, term_text
from snakeasp.rules.linking.facts import BOARD, library_named
from snakeasp.rules.linking.program import EXCUSED, RELAXABLE, Program
from snakeasp.rules.linking.scopes import FAULT, Predicate
from snakeasp.rules.loading.lookup import Rulebook
from snakeasp.rules.loading.selection import GIVEN_PROVIDER
from snakeasp.solver.decoding import Narrator, derived, rows_of
from snakeasp.solver.engine.session import Answer, SearchOptions, Session
from snakeasp.solver.search import confirmed_program, finished
from snakeasp.solver.validation import checked_program
from snakeasp.workbench.relaxed_program import (
    RelaxedProgram,
    blaming_asp_block,
    holding,
    with_whole_rules,
)
from snakeasp.workbench.structure import region_assumptions, structure_assumptions

_NO_DIGIT = Function("none")
_CONFLICTS_FOR_A_REASON = 20_000
_HOUSE = Predicate(CORE, Signature("house", 2))


def check(puzzle: Puzzle, attempt: Solution, options: SearchOptions) -> Check:
    """The result says more at each stage, so that it is true wherever the search is stopped."""
    result = Check(attempt, None, notes=puzzle.notes)
    if puzzle.regions == "chaos":
        breaches = list(_scattered_regions(attempt.regions or (), puzzle.board))
    else:
        are_its_own = attempt.regions in (None, puzzle.layout)
        breaches = _of_the_attempt("its regions are not those of the puzzle", are_its_own)
    with Session(options) as session:
        program = _with_digits(confirmed_program(puzzle, session), puzzle, attempt)
        session.ground(program.for_solving())
        structure = structure_assumptions(session, puzzle, program, attempt)
        session.solve(1, assume=structure | region_assumptions(puzzle, attempt))
        is_valid = bool(session.answers) and not breaches
        result = Check(attempt, is_valid, tuple(breaches), notes=program.notes_after(puzzle.notes))
        if not session.answers:
            puzzle = _with_regions_of(puzzle, attempt)
            program = _with_digits(checked_program(puzzle, session), puzzle, attempt)
            program = blaming_asp_block(puzzle, program)
            faulty = dict(_faulty_houses(session, program, puzzle, attempt))
            breaches += faulty.values()
            program = program.with_facts(EXCUSED, ((house,) for house in faulty))
            broken, jointly = _broken_clues(session, puzzle, program, attempt, alone=bool(breaches))
            result = replace(result, broken=(*breaches, *broken), jointly=jointly)
    return finished(result, session)


def _broken_clues(
    session: Session, puzzle: Puzzle, program: Program, attempt: Solution, *, alone: bool
) -> tuple[list[Breach], bool]:
    """The clues that fail each by itself; or else, unless `alone`, some that fail jointly."""
    narrating = {
        predicate: rule
        for rule in puzzle.rules
        if rule.faults and (predicate := Predicate(rule.name, FAULT)) in program.names
    }
    clues = with_whole_rules(puzzle, program)
    waivable = program.with_relaxable(clues)  # some faults exist only where a clue is waived
    relaxed = RelaxedProgram(session, puzzle, program, clues, read=waivable.inputs_of(narrating))
    held = attempt.final(puzzle.board)
    relaxed.assumed = structure_assumptions(session, puzzle, program, attempt)
    if is_bad_structure := relaxed.is_impossible([]):
        relaxed.assumed = {}
    if is_bad_structure and relaxed.is_impossible([]):
        broken = [clue for clue in puzzle.clues_of(GIVEN) if _contradicts(held, clue)]
        reason = "no way of finishing the grid, with its regions and routes, fits these digits"
        return [Breach(clue) for clue in broken] or _of_the_attempt(reason, alone), False
    witness = session.answers[0]
    broken = list(_each_impossible(relaxed, clues))
    if not broken and not alone and relaxed.is_impossible(clues):
        *_, joint = clues, *relaxed.minimal_subsets(clues)
        return [Breach(clue) for clue in joint], True
    if not broken:
        kinds = "parts, " * bool(attempt.parts) + "regions, snakes, routes or marks"
        reason = f"the digits fit, but not with these {kinds}"
        return _of_the_attempt(reason, alone), False
    reasons: dict[Term, list[str]] = {}
    # With blanks left, the witness is one way of many to fill them, and so proves no fault.
    if narrating and len(held) == len(puzzle.board.places):
        witness, is_sole = _nearest(session, relaxed, broken, witness)
        narrator = Narrator(puzzle)
        for predicate, rows in derived(session, waivable, narrating, witness).items():
            for clue, fault in sorted(rows, key=term_order):
                _, reason = narrator.tell(fault, narrating[predicate].faults)
                reasons.setdefault(clue, []).append("for example, " * (not is_sole) + reason)
    return [Breach(clue, tuple(reasons.get(clue.term, ()))) for clue in broken], False


def _nearest(
    session: Session, relaxed: RelaxedProgram, broken: list[Clue], fallback: Answer
) -> tuple[Answer, bool]:
    """Hidden structure that obeys all the other clues, if some does, and whether no other would."""
    others = [clue for clue in relaxed.clues if clue not in broken]
    if relaxed.is_impossible(others, conflicts=_CONFLICTS_FOR_A_REASON) is False:
        nearest = session.answers[0]
    else:
        nearest, others = fallback, []
    relaxed.exclude(nearest)
    return nearest, bool(relaxed.is_impossible(others, conflicts=_CONFLICTS_FOR_A_REASON))


def _each_impossible(relaxed: RelaxedProgram, clues: list[Clue]) -> Iterator[Clue]:
    """The clues that cannot hold even alone. Halving finds a few among many quickly."""
    if clues and relaxed.is_impossible(clues):
        if len(clues) == 1:
            yield clues[0]
        else:
            yield from _each_impossible(relaxed, clues[: len(clues) // 2])
            yield from _each_impossible(relaxed, clues[len(clues) // 2 :])


def _with_digits(program: Program, puzzle: Puzzle, attempt: Solution) -> Program:
    final = attempt.final(puzzle.board)
    rows = ((cell, digit) for cell, digits in final.items() for digit in digits or (_NO_DIGIT,))
    others = ((at, each[0]) for at, each in attempt.known(puzzle.board).items() if at not in final)
    return holding(program.with_settled(rows), others)


def _contradicts(held: Mapping[Cell, tuple[int, ...]], given: Clue) -> bool:
    return given.cells[0] in held and given.values["digit"] not in held[given.cells[0]]


def _of_the_attempt(reason: str, is_needless: bool) -> list[Breach]:
    """A breach that no clue is to blame for."""
    return [] if is_needless else [Breach(Clue("solution", 1, {}), (reason,))]


def _with_regions_of(puzzle: Puzzle, attempt: Solution) -> Puzzle:
    """Regions that the attempt gives are checked as a layout, where each rule can speak of them."""
    if not attempt.regions or puzzle.regions != "chaos":
        return puzzle
    provider = Rulebook().find(GIVEN_PROVIDER, None)
    rules = tuple(provider if rule.kind == "provider" else rule for rule in puzzle.rules)
    return replace(puzzle, regions="layout", layout=attempt.regions, rules=rules)


def _faulty_houses(
    session: Session, program: Program, puzzle: Puzzle, attempt: Solution
) -> Iterator[tuple[Term, Breach]]:
    """The houses that repeat a digit, or lack one although all of their cells are filled in."""
    held, final = attempt.known(puzzle.board), attempt.final(puzzle.board)
    others = Predicate(library_named(puzzle, BOARD), Signature("no_repeats", 2))
    wanted = [each for each in (_HOUSE, others) if each in program.names]
    # A clue that may be waived makes no house of its own, and is blamed under its own name.
    program = program.with_facts(RELAXABLE, ((clue.term,) for clue in puzzle.clues))
    session.ground(program.for_deriving(wanted))
    rows = rows_of(session, program, wanted)
    whole = {house for house, _ in rows[_HOUSE]}
    houses: dict[Term, list[Cell]] = {}
    for house, term in sorted(set().union(*rows.values()), key=term_order):
        if cell := as_cell(term):
            houses.setdefault(house, []).append(cell)
    for house, cells in houses.items():
        counts = Counter(digit for cell in cells for digit in held.get(cell, ()))
        twice = sorted(digit for digit, count in counts.items() if count > 1)
        reasons = [f"it holds {digit} more than once" for digit in twice]
        culprits = [cell for cell in cells if set(held.get(cell, ())).intersection(twice)]
        if not twice and house in whole and all(cell in final for cell in cells):
            lacking = (digit for digit in puzzle.board.digits if digit not in counts)
            reasons, culprits = [f"it lacks {digit}" for digit in lacking], cells
        if reasons:
            clue = Clue(*_name_and_number(house, puzzle), {"cells": tuple(culprits)})
            yield house, Breach(clue, tuple(reasons))


def _name_and_number(house: Term, puzzle: Puzzle) -> tuple[str, int]:
    if not isinstance(house, Function):
        return term_text(house), 1
    name = "box" if house.name == "region" and puzzle.regions == "boxes" else house.name
    return name, next((each for each in house.arguments if isinstance(each, int)), 1)


def _scattered_regions(layout: Layout, board: Board) -> Iterator[Breach]:
    for index, cells in enumerate(regions_of(layout), 1):
        if len(components(cells, board.edges)) > 1:
            yield Breach(Clue("region", index, {"cells": cells}), ("it is not connected",))
