"""The checks that need clingo: syntax, safety, and the clues that a rule itself calls invalid."""

from contextlib import suppress
from dataclasses import replace

from snakeasp.model.errors import Problem, PuzzleError
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.terms import Function, Term, term_order, term_text
from snakeasp.model.unknowns import is_letter
from snakeasp.rules.linking.linker import link
from snakeasp.rules.linking.lint import possible_signature
from snakeasp.rules.linking.program import Piece, Program
from snakeasp.rules.linking.scopes import INVALID, Predicate
from snakeasp.rules.linking.thresholds import UNDECLARED, for_undeclared_totals, readers_of_totals
from snakeasp.rules.loading.edits import is_outdated
from snakeasp.solver.decoding import Narrator
from snakeasp.solver.engine.session import Session


class InvalidClues(PuzzleError):
    """Clues that their own rule refuses."""


def checked_program(
    puzzle: Puzzle,
    session: Session,
    *,
    plain: bool = False,
    purpose: str | None = None,
    numbers: bool = False,
) -> Program:
    """The puzzle's program, or a PuzzleError.

    With `numbers`, every open number has its `values`, which hold only while no clue is waived.
    """
    program = link(puzzle, plain=plain or session.options.get("plain", False), purpose=purpose)
    if program.problems:
        raise PuzzleError(_with_syntax_errors(program, session))
    _refuse_invalid_clues(puzzle, program, session)
    if program.open_numbers:
        program = _with_options(puzzle, program, session, numbers)
    if readers := readers_of_totals(puzzle, program):
        _refuse_undeclared_totals(puzzle, program, readers, session)
    return program


def _refuse_invalid_clues(puzzle: Puzzle, program: Program, session: Session) -> None:
    checking = {
        predicate: rule
        for rule in puzzle.rules
        if (predicate := Predicate(rule.name, INVALID)) in program.names
    }
    if not checking:
        return
    listing = program.for_deriving(checking)
    rules = {program.names[predicate]: rule for predicate, rule in checking.items()}
    # If all is well, the search itself checks the rest. Otherwise its mistakes are told first.
    with suppress(PuzzleError):
        session.ground(listing.unchecked)
        session.solve(1, read=rules)
        if not session.answers[0].read:
            return
    session.ground(listing)
    session.solve(1, read=rules)
    narrator = Narrator(puzzle)
    problems = []
    for atom in session.answers[0].read:
        culprit, reason = atom.arguments
        clue, rule = narrator.clue(culprit), rules[atom.signature]
        _, text = narrator.tell(reason, rule.invalid)
        line, name = (clue.line, clue.rule) if clue else (None, rule.name)
        problems.append(Problem(puzzle.name, line, f"{name}: {text}"))
    if problems:
        raise InvalidClues(problems)


def _refuse_undeclared_totals(
    puzzle: Puzzle, program: Program, readers: list[Piece], session: Session
) -> None:
    try:
        session.ground(for_undeclared_totals(puzzle, program, readers))
    except PuzzleError as error:
        session.ground(program.for_deriving(()))  # a slip in the file itself is told as that
        message = "under/2 cannot give a total, only test one; fix it with threshold(Total)"
        raise PuzzleError(replace(each, message=message) for each in error.problems) from None
    totals: dict[Piece, list[Term]] = {}
    session.solve(1, [UNDECLARED])
    for number, total in (atom.arguments for each in session.answers for atom in each.read):
        totals.setdefault(readers[int(str(number))], []).append(total)
    problems = []
    for reader, found in totals.items():
        total = term_text(min(found, key=term_order))
        message = f"this reads under/2 at {total}, which is no threshold; derive threshold({total})"
        problems.append(Problem(reader.file, reader.line, message))
    if problems:
        raise PuzzleError(problems)


def _with_options(puzzle: Puzzle, program: Program, session: Session, numbers: bool) -> Program:
    """Give each open number the values that it may have, or just the range that its words allow."""
    _refuse_outdated_ranges(puzzle, program)
    option = program.open_numbers[0].options
    ranged = [e for e in program.open_numbers if e.takes_ranges and not is_letter(e.words)]
    if not numbers:
        program = program.with_facts(option, ((*e.place, r) for e in ranged for r in e.allowed))
    ranges = [
        Predicate(each.clue.rule, possible_signature(each.field)) for each in program.open_numbers
    ]
    session.ground(program.with_relaxable(() if numbers else puzzle.clues).for_deriving(ranges))
    # A range may end where larger numbers all say the same, so a letter's clues pool theirs.
    pools: dict[Term, set[Term]] = {each.unknown: set() for each in program.open_numbers}
    pool_of = {
        (program.names[predicate], each.clue.term): pools[each.unknown]
        for each, predicate in zip(program.open_numbers, ranges, strict=True)
    }
    for atom in session.grounded({signature for signature, _ in pool_of}):
        pool_of.get((atom.signature, atom.arguments[0]), set()).add(atom.arguments[1])
    opened = tuple(each.among(pools[each.unknown]) for each in program.open_numbers)
    options = ((*each.place, number) for each in opened for number in each.values)
    return replace(program.with_facts(option, options), open_numbers=opened)


def _refuse_outdated_ranges(puzzle: Puzzle, program: Program) -> None:
    rules, problems = {rule.name: rule for rule in puzzle.rules}, []
    for clue, field, *_ in program.open_numbers:
        rule, signature = rules[clue.rule], possible_signature(field)
        if is_outdated(rule, signature, puzzle.rules):
            fault = f"the {field.name} cannot be open, as its range was proved for other logic"
            advice = f"write a number, or state {signature} anew in {rule.file}"
            problems.append(Problem(puzzle.name, clue.line, f"{rule.name}: {fault}; {advice}"))
    if problems:
        raise PuzzleError(problems)


def _with_syntax_errors(program: Program, session: Session) -> list[Problem]:
    try:
        session.ground(program.for_deriving(()))
    except PuzzleError as error:
        # What was found in a file that does not parse is likely an echo of that.
        garbled = {each.file for each in error.problems if "syntax error" in each.message}
        return [*error.problems, *(each for each in program.problems if each.file not in garbled)]
    return list(program.problems)
