"""A puzzle's facts and rule files, joined into one program."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from operator import add

from snakeasp.model.errors import Problem, PuzzleError, checking, refusal
from snakeasp.model.nodes import Scalar
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.rule import CORE
from snakeasp.model.terms import Function, Signature, term_text
from snakeasp.rules.linking.dependencies import Dependencies
from snakeasp.rules.linking.facts import GENERATING_FACTS, fact_signatures, facts_for
from snakeasp.rules.linking.lint import Linter, drawn_signatures
from snakeasp.rules.linking.literals import check_literals
from snakeasp.rules.linking.program import Piece, Program
from snakeasp.rules.linking.scopes import (
    DOUBTED,
    Predicate,
    Unit,
    check_names,
    public_signatures,
    resolve,
    resolve_aliases,
)
from snakeasp.rules.linking.speed import (
    leave_out_disabled_statements,
    leave_out_unfit_speed,
    leave_out_unproved_speed,
)
from snakeasp.rules.linking.twists import rules_to_link, with_twists
from snakeasp.rules.loading.edits import edits_in
from snakeasp.rules.loading.lock import is_unedited
from snakeasp.rules.loading.lookup import is_copy, replacement_note
from snakeasp.rules.loading.traits import misfits
from snakeasp.rules.parsing.statements import SHOWN_TERM, Statement
from snakeasp.text.values import cell_of

VALUE = Predicate(CORE, Signature("value", 2))
MARK = Predicate(CORE, Signature("mark", 2))
SNAKE_START = Predicate(CORE, Signature("snake_start", 2))
SNAKE_STEP = Predicate(CORE, Signature("snake_step", 3))
ROUTE_CELL = Predicate(CORE, Signature("route_cell", 2))
ROUTE_LINK = Predicate(CORE, Signature("route_link", 3))
ROUTE_DIRECTION = Predicate(CORE, Signature("route_direction", 3))
ROUTE_HEADING = Predicate(CORE, Signature("route_heading", 3))
JOINED = Signature("joined", 2)

MAX_PREDICATES = 1000


def link(puzzle: Puzzle, *, plain: bool = False, purpose: str | None = None) -> Program:
    """With a `purpose`, only those speed sections run that list it under `speed_with`."""
    if faults := [Problem(puzzle.name, *each) for each in misfits(puzzle)]:
        raise PuzzleError(faults)
    with checking(puzzle.name) as problems:
        units = problems.each(Unit, rules_to_link(puzzle))
    notes = list(leave_out_unfit_speed(puzzle, units, plain=plain, purpose=purpose))
    for unit in units:
        if len({use.signature for use in unit.uses()}) > MAX_PREDICATES:
            message = f"too many predicates: the limit is {MAX_PREDICATES:,} in a file"
            raise refusal(unit.rule.file, unit.rule.first_line, message)
        resolve(unit, puzzle.rules)
    answer = list(_fixed_answer(puzzle, units))
    edits = edits_in(puzzle.rules)
    if edits or not all(rule.built_in for rule in puzzle.rules if rule.kind == "provider"):
        joined = [unit.own(JOINED) for unit in units if unit.rule.kind == "provider"]
        if slowed := leave_out_unproved_speed(units, edits, [*answer, *joined]):
            notes.append(_note_on_speed(puzzle, slowed))
    for unit in units:
        check_names(unit, puzzle.rules)
    leave_out_disabled_statements(units)
    resolve_aliases(units, puzzle.traits)
    dependencies = Dependencies(units)
    for unit in units:
        unit.guesses = {each: set(dependencies.guessed(unit, each)) for each in unit.statements}
        answer += _own_answer(unit)
    linter = Linter(units, dependencies)
    for unit in units:
        linter.check(unit, puzzle.board)
    check_literals(puzzle, units)
    names = _unique_names(units, answer)
    program = Program(
        puzzle.name,
        tuple(
            f"{Function(names[unit.own(fact.signature)].name, fact.arguments)}."
            for unit in units
            for fact in facts_for(unit.rule, puzzle)
        ),
        tuple(
            _piece(unit, statement, names)
            for unit in units
            for statement in unit.statements
            if statement.kind not in ("show", "defined")
        ),
        names,
        dependencies,
        tuple(dict.fromkeys(answer)),
        {
            (unit.rule.name, signature.name): unit.meaning(signature)
            for unit in units
            for signature in drawn_signatures(unit.rule)
        },
        tuple(problem for unit in units for problem in unit.problems.found),
        tuple(notes),
    )
    program = with_twists(program, puzzle, units)
    return program if program.problems else _with_idle_rules_reported(program, units)


def _note_on_speed(puzzle: Puzzle, slowed: Sequence[str]) -> str:
    """It starts with the note on copies, so that a run prints one note and not two."""
    copies = list(filter(is_copy, puzzle.rules))
    opening = f"{replacement_note(copies)}; " if copies else ""
    names = ", ".join(slowed)
    return f"{opening}the speed of {names} is left out, as it was proved for other logic"


def _fixed_answer(puzzle: Puzzle, units: Sequence[Unit]) -> Iterator[Predicate]:
    of_core = [VALUE, MARK, SNAKE_START, SNAKE_STEP, ROUTE_CELL, ROUTE_LINK, ROUTE_DIRECTION]
    for unit in units:
        wanted = of_core if unit.rule.name == CORE else []
        if unit.rule.kind == "provider" and puzzle.regions == "chaos":
            wanted = [unit.own(JOINED)]
        for predicate in wanted:
            if predicate.signature not in public_signatures(unit.rule):
                fault = f"the header must list {predicate.signature}"
                raise refusal(unit.rule.file, 1, f"{fault}, which solutions are read from")
            yield predicate


def _own_answer(unit: Unit) -> Iterator[Predicate]:
    """What a file shows or guesses is part of the solution, unless it is declared a helper."""
    helpers = {unit.meaning(signature) for signature in unit.rule.helpers}
    for statement in unit.statements:
        if statement not in unit.built_in_speed:
            yield from sorted(unit.guesses[statement] - helpers)
        if statement.kind == "show":
            yield from unit.reads(statement)
    if SHOWN_TERM in unit.scope:
        yield unit.own(SHOWN_TERM)


def _unique_names(
    units: Sequence[Unit], answer: Collection[Predicate]
) -> dict[Predicate, Signature]:
    """A predicate keeps its name if that is free; otherwise its file's name goes in front.

    Solutions show a user's predicates by name, so no helper or new vocabulary takes one of theirs.
    """
    public = [unit.own(each) for unit in units for each in public_signatures(unit.rule)]
    # The driver reads the predicates of these files by name.
    basic = {unit.rule.name for unit in units if unit.rule.name == CORE}
    basic |= {unit.rule.name for unit in units if unit.rule.kind == "provider"}
    fixed = [each for each in public if each.owner in basic and each.signature != DOUBTED]
    others = [unit.meaning(use.signature) for unit in units for use in unit.uses()]
    users = {unit.rule.name for unit in units if not unit.rule.built_in or is_copy(unit.rule)}
    theirs = [each for each in others if each.owner in users and each in answer]
    names: dict[Predicate, Signature] = {}
    taken: set[Signature] = set()
    for predicate in dict.fromkeys(fixed + theirs + public + others):
        signature = predicate.signature
        # clingo leaves names that start with _ out of the projection.
        while signature in taken or signature.name.startswith("_"):
            signature = signature._replace(name=f"{predicate.owner}'{signature.name}")
        names[predicate] = signature
        taken.add(signature)
    return names


def _piece(unit: Unit, statement: Statement, names: Mapping[Predicate, Signature]) -> Piece:
    texts = [token.text for token in statement.tokens]
    for use in statement.uses:
        texts[use.start] = names[unit.meaning(use.signature)].name
    for index in statement.cells:
        texts[index] = term_text(cell_of(Scalar(statement.tokens[index].line, texts[index])))
    return Piece(
        unit.file_of(statement),
        statement.line,
        "".join(map(add, statement.gaps, texts)),
        unit.heads(statement),
        unit.reads(statement),
        restricts=bool(unit.guesses[statement]) or statement.kind != "definition",
        owner=unit.rule.name,
        is_speed=statement in unit.speed,
        is_locked=is_unedited(unit.rule, statement),
        requires=frozenset(unit.meaning(signature) for signature in statement.requires),
    )


def _with_idle_rules_reported(program: Program, units: Sequence[Unit]) -> Program:
    """A rule that restricts nothing is an error, unless it exists to be read or drawn."""
    generating = {unit.own(each) for unit in units for each in GENERATING_FACTS}
    solving = tuple(piece for piece in program.pieces if not piece.reads & generating)
    needed = replace(program, pieces=solving).needed()
    problems, notes = [], list(program.notes)
    for unit in units:
        rule = unit.rule
        is_idle = not (
            rule.kind != "rule"
            or rule.chaos_provider
            or needed & {*map(unit.own, fact_signatures(rule))} - generating
            or any(
                each.kind != "definition" or unit.heads(each) & needed
                for each in unit.statements
                if not unit.reads(each) & generating
            )
        )
        if is_idle and (rule.exports or rule.draw or rule.events):
            notes.append(f"{rule.name} has no effect on the solutions: no other rule here reads it")
        elif is_idle:
            message = f"{rule.name} does nothing; write a constraint, or derive broken(Clue)"
            problems.append(Problem(rule.file, rule.first_line, message))
    return replace(program, problems=tuple(problems), notes=tuple(notes))
