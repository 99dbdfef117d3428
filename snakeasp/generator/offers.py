"""The clues that a rule offers to `generate`, read like those of a puzzle file."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from snakeasp.asp.facts import FAVOURED, OFFERED, offer_signatures, offered_signature
from snakeasp.asp.program import Program
from snakeasp.asp.scopes import Predicate
from snakeasp.errors import Problems
from snakeasp.model.geometry import DIRECTION_NAMES
from snakeasp.model.nodes import List, Map, Node, Scalar
from snakeasp.model.puzzle import Clue, Puzzle
from snakeasp.model.rule import Field, Rule
from snakeasp.model.terms import Function, Term, as_cell, term_order, term_text
from snakeasp.rulebook.clues import read_clues

Rows = Sequence[tuple[Term, ...]]


def offer_predicates(rule: Rule, program: Program) -> list[Predicate]:
    predicates = (Predicate(rule.name, each) for each in offer_signatures(rule))
    return [predicate for predicate in predicates if predicate in program.names]


def offered_clues(rule: Rule, rows: Mapping[Predicate, Rows], puzzle: Puzzle) -> list[Clue]:
    """The offers as further clues of the puzzle. An offer that is no clue is its rule's mistake."""
    line = rule.key_lines["place"]
    signatures = OFFERED, *map(offered_signature, rule.fields)
    keys, *fields = (rows.get(Predicate(rule.name, each), ()) for each in signatures)
    by_key = [
        {
            key: [row[1:] for row in group]
            for key, group in groupby(_ordered(each), lambda row: row[0])
        }
        for each in fields
    ]
    nodes = [
        Map(
            line,
            tuple(
                (Scalar(line, field.name), _node(values[key], field, line))
                for field, values in zip(rule.fields, by_key, strict=True)
                if key in values
            ),
        )
        for (key,) in _ordered(keys)
    ]
    problems = Problems(rule.file)
    clues: list[Clue] = []
    with problems.caught():
        clues = read_clues(rule, List(line, (*nodes,)), puzzle.size, problems) if nodes else []
    problems.raise_any()
    taken = max((clue.index for clue in puzzle.clues_of(rule.name)), default=0)
    return [replace(clue, index=taken + clue.index, line=None) for clue in clues]


def favoured_clues(rule: Rule, rows: Mapping[Predicate, Rows], clues: list[Clue]) -> list[Clue]:
    """Those of a rule's `offered_clues` that it would rather see kept."""
    keys = _ordered(rows.get(Predicate(rule.name, OFFERED), ()))
    favoured = set(rows.get(Predicate(rule.name, FAVOURED), ()))
    return [clue for key, clue in zip(keys, clues, strict=True) if key in favoured]


def _ordered(rows: Rows) -> list[tuple[Term, ...]]:
    return sorted(rows, key=term_order)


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
