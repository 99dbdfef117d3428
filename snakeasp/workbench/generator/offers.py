"""The clues that a rule offers to `generate` and `suggest`, read like those of a puzzle file."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from snakeasp.model.errors import Problems
from snakeasp.model.geometry import DIRECTION_NAMES, Cell
from snakeasp.model.nodes import List, Map, Node, Scalar
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle, Template
from snakeasp.model.rule import Field, Rule
from snakeasp.model.terms import Function, Term, as_cell, term_order, term_text
from snakeasp.rules.linking.facts import (
    FAVOURED,
    GIVEAWAY,
    OFFERED,
    PLACING,
    WANTING,
    offer_signatures,
    offered_signature,
)
from snakeasp.rules.linking.program import Program
from snakeasp.rules.linking.scopes import Predicate
from snakeasp.rules.loading.edits import is_outdated
from snakeasp.rules.parsing.clues import read_clues

Rows = Sequence[tuple[Term, ...]]


class Offer(NamedTuple):
    """A clue that has not been read yet: for each field of its rule, the arguments of its atoms."""

    rule: str
    fields: tuple[frozenset[tuple[Term, ...]], ...]


def placed_rules(template: Template) -> list[Rule]:
    return [rule for rule in template.puzzle.rules if rule.name in template.place]


def is_setup(rule: Rule) -> bool:
    """Whether a rule's clues come before the solution, rather than being read off it."""
    return rule.place in ("setup", "sketch")


def has_exact_offers(rule: Rule, puzzle: Puzzle) -> bool:
    """Whether the rule offers just the clues that hold. After an edit, they may be the old ones."""
    return not is_outdated(rule, OFFERED, puzzle.rules, by_bans=True)


def offer_predicates(rule: Rule, program: Program) -> list[Predicate]:
    predicates = (Predicate(rule.name, each) for each in offer_signatures(rule))
    return [predicate for predicate in predicates if predicate in program.names]


def with_no_targets(program: Program, rules: Iterable[Rule]) -> Program:
    """The program with placing(0) for these rules, so that any solution will do for them."""
    placing = [Predicate(rule.name, PLACING) for rule in rules]
    for predicate in placing:
        program = program.with_facts(predicate, [(0,)])
    pieces = (each for each in program.pieces if each.heads or each.reads.isdisjoint(placing))
    return replace(program, pieces=tuple(pieces))


def with_wants(program: Program, template: Template) -> Program:
    """The program with what the template wants. A rule that counts for it is `placing` too."""
    for rule in template.puzzle.rules:
        names = [each.name for each in rule.wants if each.name in template.want]
        if rows := [(Function(name), template.want[name]) for name in names]:
            program = program.with_facts(Predicate(rule.name, WANTING), rows)
            if rule.name not in template.place:
                program = program.with_facts(Predicate(rule.name, PLACING), [(0,)])
    return program


def without_giveaways(rows: Mapping[Predicate, Rows]) -> dict[Predicate, Rows]:
    return {
        each: [row for row in own if row not in rows.get(each._replace(signature=GIVEAWAY), ())]
        if each.signature == OFFERED
        else own
        for each, own in rows.items()
    }


def offers_of(rule: Rule, rows: Mapping[Predicate, Rows]) -> dict[Offer, bool]:
    """Each offer, and whether the rule would rather see it kept than others."""
    keys = sorted(rows.get(Predicate(rule.name, OFFERED), ()), key=term_order)
    fields: dict[Term, list[list[tuple[Term, ...]]]] = {
        key: [[] for _ in rule.fields] for (key,) in keys
    }
    for position, field in enumerate(rule.fields):
        for row in rows.get(Predicate(rule.name, offered_signature(field)), ()):
            if row[0] in fields:
                fields[row[0]][position].append(row[1:])
    favoured = {key for (key,) in rows.get(Predicate(rule.name, FAVOURED), ())}
    offers: dict[Offer, bool] = {}
    for key, values in fields.items():
        offer = Offer(rule.name, tuple(map(frozenset, values)))
        offers[offer] = offers.get(offer, False) or key in favoured
    return offers


def as_clues(rule: Rule, offers: Collection[Offer], puzzle: Puzzle) -> list[Clue]:
    """The offers as further clues of the puzzle. An offer that is no clue is its rule's mistake."""
    line = rule.key_lines["place"]
    nodes = [
        Map(
            line,
            tuple(
                (Scalar(line, field.name), _node(sorted(rows, key=term_order), field, line))
                for field, rows in zip(rule.fields, offer.fields, strict=True)
                if rows
            ),
        )
        for offer in offers
    ]
    problems = Problems(rule.file)
    clues: list[Clue] = []
    with problems.caught():
        clues = read_clues(rule, List(line, (*nodes,)), puzzle.board, problems) if nodes else []
    problems.raise_any()
    return _following(puzzle, rule.name, clues)


def as_givens(digits: Iterable[tuple[Cell, int]], puzzle: Puzzle) -> list[Clue]:
    taken = {(clue.values["cell"], clue.values["digit"]) for clue in puzzle.clues_of(GIVEN)}
    clues = [Clue(GIVEN, 0, {"cell": c, "digit": n}) for c, n in digits if (c, n) not in taken]
    return _following(puzzle, GIVEN, clues)


class Occupancy:
    """Where further clues can be drawn: no two on the same cells, and some kinds only apart."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._apart = {rule.name for rule in puzzle.rules if rule.place == "reading_apart"}
        self._spots: set[frozenset[Cell]] = set()
        self._covered: set[tuple[str, Cell]] = set()
        for clue in puzzle.clues:
            self.take(clue)

    def is_free_for(self, clue: Clue) -> bool:
        return frozenset(clue.cells) not in self._spots and not (
            clue.rule in self._apart
            and any((clue.rule, cell) in self._covered for cell in clue.cells)
        )

    def take(self, clue: Clue) -> None:
        self._spots |= {frozenset(clue.cells)} if clue.cells else set()
        self._covered |= {(clue.rule, cell) for cell in clue.cells}


def _following(puzzle: Puzzle, rule: str, clues: list[Clue]) -> list[Clue]:
    taken = max((clue.index for clue in puzzle.clues_of(rule)), default=0)
    return [replace(clue, index=index, line=None) for index, clue in enumerate(clues, taken + 1)]


def _node(rows: Rows, field: Field, line: int) -> Node:
    """A field's value from the arguments after its key: any indices, and then the value."""
    if len(rows[0]) < 2:
        return Scalar(line, _word(rows[0][0], field) if rows[0] else "true")
    groups = groupby(rows, lambda row: row[0])
    return List(line, tuple(_node([row[1:] for row in group], field, line) for _, group in groups))


def _word(term: Term, field: Field) -> str:
    if field.type == "direction":
        return DIRECTION_NAMES.get(term, term_text(term))
    if field.type == "line" and isinstance(term, Function):
        return term.name + "".join(map(str, term.arguments))
    return term if isinstance(term, str) else str(as_cell(term) or term)
