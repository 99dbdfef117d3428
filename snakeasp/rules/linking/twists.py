"""Open numbers and clues that may be false, joined to rules that know nothing of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from snakeasp.model.errors import Problem
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.rule import Rule
from snakeasp.model.terms import Function, Signature, Term
from snakeasp.model.unknowns import doubted, is_letter, named_clues, names_in, open_clues
from snakeasp.rules.linking.facts import fact_signatures, field_signature, library_named
from snakeasp.rules.linking.program import RELAXABLE, OpenNumber, Piece, Program
from snakeasp.rules.linking.scopes import Predicate, Unit
from snakeasp.rules.loading.lock import is_unedited
from snakeasp.rules.loading.selection import UNCERTAIN, reached


def rules_to_link(puzzle: Puzzle) -> Sequence[Rule]:
    """Without an open number or a clue in doubt, the library for those is left out."""
    is_wanted = open_clues(puzzle) or doubted(puzzle)
    library = library_named(puzzle, UNCERTAIN)
    if is_wanted or any(library in rule.uses for rule in puzzle.rules):
        return puzzle.rules
    return [rule for rule in puzzle.rules if rule.name != library]


def with_twists(program: Program, puzzle: Puzzle, units: Sequence[Unit]) -> Program:
    """The open numbers have no options yet, since it takes clingo to derive their ranges."""
    opened, in_doubt = open_clues(puzzle), doubted(puzzle)
    library = library_named(puzzle, UNCERTAIN)
    if not (library and (opened or in_doubt)):
        return program

    def own(name: str, arity: int) -> Predicate:
        return Predicate(library, Signature(name, arity))

    held = [
        (term,) for term in dict.fromkeys(c.term for c in (*(c for _, c, _ in opened), *in_doubt))
    ]
    options, numbers = own("option", 3), []
    read = program.dependencies.closure(_read_by_users(units))
    ranging = {piece.owner for piece in program.pieces if own("open_range", 4) in piece.reads}
    for rule, clue, field in opened:
        predicate = Predicate(rule.name, field_signature(rule, field))
        is_read = is_letter(str(clue.values[field.name])) or read & {predicate, options}
        takes_ranges = rule.name in ranging and not is_read
        numbers.append(OpenNumber(clue, field, predicate, options, takes_ranges))
    one_each = {each.predicate: each for each in numbers}.values()
    bridges = [_bridge_rule(program, each, own("number", 3)) for each in one_each]
    program = replace(
        program,
        pieces=(*program.pieces, *bridges),
        problems=(*program.problems, *_clues_that_cannot_lie(puzzle, units)),
        open_numbers=tuple(numbers),
        waivable=own("waivable", 1),
    )
    program = program.with_facts(RELAXABLE, held).with_facts(own("held", 1), held)
    unknowns = ((*each.place, each.unknown) for each in numbers)
    program = program.with_facts(own("unknown", 3), unknowns)
    for rule in puzzle.rules:
        for predicate, rows in _references(puzzle, rule):
            program = program.with_facts(predicate, rows)
    return program


def _read_by_users(units: Sequence[Unit]) -> Iterator[Predicate]:
    """What the statements read that are not built in. In a rule's own file, any field counts."""
    for unit in units:
        for each in unit.statements:
            if each not in unit.built_in_speed and not is_unedited(unit.rule, each):
                yield from (*unit.reads(each), *map(unit.own, fact_signatures(unit.rule)))


def _bridge_rule(program: Program, number: OpenNumber, guess: Predicate) -> Piece:
    """The rule that makes a field's atom follow the guess. It stands last in the guess's file."""
    last = [piece for piece in program.pieces if piece.owner == guess.owner][-1]
    clue = Function(number.clue.rule, (Function("Index"),))
    head = number.atom(program, Function("Number"), clue)
    body = Function(
        program.names[guess].name, (clue, Function(number.field.name), Function("Number"))
    )
    heads, reads = frozenset({number.predicate}), frozenset({guess})
    return Piece(last.file, last.line, f"{head} :- {body}.", heads, reads, True, last.owner)


def _references(puzzle: Puzzle, rule: Rule) -> Iterator[tuple[Predicate, list[tuple[Term, ...]]]]:
    """Each clue that a clue names, with a number that those on the same cells share."""
    for clue in puzzle.clues_of(rule.name):
        for field in rule.fields:
            named = [each for name in names_in(clue, field) for each in named_clues(puzzle, name)]
            spots = {frozenset(each.cells): number for number, each in enumerate(named, 1)}
            rows = [(clue.term, spots[frozenset(each.cells)], each.term) for each in named]
            if rows:
                yield Predicate(rule.name, field_signature(rule, field)), [*rows]


def _clues_that_cannot_lie(puzzle: Puzzle, units: Sequence[Unit]) -> Iterator[Problem]:
    """A clue is only known to be false if broken(Clue) says so exactly."""
    loaded = {rule.name: rule for rule in puzzle.rules}
    for name, clue in {clue.rule: clue for clue in doubted(puzzle)}.items():
        # A library may promise for itself that its guesses follow from the solution.
        files = {r.name for r in reached([name], loaded) if not (r.may_lie and r.defines)}
        places = [
            f"{unit.rule.file}:{each.line}"
            for unit in units
            for each in (unit.statements if unit.rule.name in files else ())
            if each.kind == "restriction" and each not in unit.speed
            if unit.rule.section_at(each.line) == "rule"
            if any(use.is_head and use.signature in unit.rule.helpers for use in each.uses)
            or (unit.rule.name == name and not unit.heads(each))
        ]
        if places and not loaded[name].may_lie:
            reason = f"{places[0]} guesses a helper, or forbids without deriving broken(Clue)"
            yield Problem(puzzle.name, clue.line, f"a clue of {name} cannot be false: {reason}")
