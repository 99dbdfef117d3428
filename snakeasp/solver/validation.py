"""The checks that need clingo: syntax, safety, and the clues that a rule itself calls invalid."""

from contextlib import suppress
from dataclasses import replace

from snakeasp.model.errors import Problem, PuzzleError, checking
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.terms import Term, term_order, term_text
from snakeasp.model.unknowns import doubted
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
    checks = {Predicate(rule.name, INVALID): rule for rule in puzzle.rules}
    rules = {program.names[each]: rule for each, rule in checks.items() if each in program.names}
    if not rules:
        return
    listing = program.for_deriving(checks)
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
        clue, rule = narrator.clues.get(culprit), rules[atom.signature]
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
    with checking(puzzle.name) as problems:
        for reader, found in totals.items():
            total = term_text(min(found, key=term_order))
            fault = f"this reads under/2 at {total}, which is no threshold"
            problems.add(reader.line, f"{fault}; derive threshold({total})", reader.file)


def _with_options(puzzle: Puzzle, program: Program, session: Session, numbers: bool) -> Program:
    """Give each open number the values that it may have, or just the ranges of its words."""
    rules, ranges = {rule.name: rule for rule in puzzle.rules}, []
    with checking(puzzle.name) as problems:
        for clue, field, *_ in program.open_numbers:
            rule, signature = rules[clue.rule], possible_signature(field)
            ranges.append(Predicate(rule.name, signature))
            if is_outdated(rule, signature, puzzle.rules):
                fault = f"the {field.name} cannot be open, as its range was proved for other logic"
                advice = f"write a number, or state {signature} anew in {rule.file}"
                problems.add(clue.line, f"{rule.name}: {fault}; {advice}")
    opened, option = program.open_numbers, program.open_numbers[0].options
    opened = tuple(each._replace(takes_ranges=each.takes_ranges and not numbers) for each in opened)
    unlisted = (each for each in opened if each.takes_ranges)
    program = program.with_facts(option, ((*e.place, r) for e in unlisted for r in e.allowed))
    # The givens may narrow a range, but the number of a false clue is one that they can rule out.
    relaxable = () if numbers and not doubted(puzzle) else puzzle.clues
    session.ground(program.with_relaxable(relaxable).for_deriving(ranges))
    # A range may end where larger numbers all say the same, so a letter's clues pool theirs.
    pools: dict[Term, set[Term]] = {each.unknown: set() for each in opened}
    pool_of: dict[tuple[object, Term], set[Term]] = {
        (program.names[predicate], each.clue.term): pools[each.unknown]
        for each, predicate in zip(opened, ranges, strict=True)
    }
    for atom in session.grounded({program.names[each] for each in ranges}):
        pool_of.get((atom.signature, atom.arguments[0]), set()).add(atom.arguments[1])
    opened = tuple(each.among(pools[each.unknown]) for each in opened)
    options = ((*each.place, number) for each in opened for number in each.values)
    return replace(program.with_facts(option, options), open_numbers=opened)


def _with_syntax_errors(program: Program, session: Session) -> list[Problem]:
    try:
        session.ground(program.for_deriving(()))
    except PuzzleError as error:
        # What was found in a file that does not parse is likely an echo of that.
        garbled = {each.file for each in error.problems if "syntax error" in each.message}
        return [*error.problems, *(each for each in program.problems if each.file not in garbled)]
    return list(program.problems)
