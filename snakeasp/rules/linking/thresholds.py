"""Finding the totals that a rule asks `walkers` about, but has not declared.

The library grounds under/2 only at a threshold. At any other total it would be false in silence.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from snakeasp.model.puzzle import Puzzle
from snakeasp.model.rule import CORE
from snakeasp.model.terms import Signature
from snakeasp.rules.linking.facts import WALKERS, library_named
from snakeasp.rules.linking.program import Listing, Piece, Program
from snakeasp.rules.linking.scopes import Predicate
from snakeasp.rules.loading.edits import edits_in
from snakeasp.rules.parsing.tokens import (
    Tokens,
    head_and_body,
    literals_of,
    outermost,
    rule_text,
    text_of,
)

UNDECLARED = Signature("undeclared'", 2)
"""The number of a reader, and a total that it may ask about."""

_CELL = Predicate(CORE, Signature("cell", 1))


def readers_of_totals(puzzle: Puzzle, program: Program) -> list[Piece]:
    """The statements to check. With built-in rules alone there are none."""
    library = library_named(puzzle, WALKERS)
    if not library or (all(rule.built_in for rule in puzzle.rules) and not edits_in(puzzle.rules)):
        return []
    parts = {rule.name for rule in puzzle.rules if library in (rule.name, *rule.needs)}
    under = Predicate(library, Signature("under", 2))
    return [each for each in program.pieces if under in each.reads and each.owner not in parts]


def for_undeclared_totals(puzzle: Puzzle, program: Program, readers: list[Piece]) -> Listing:
    """A program that has an answer if there is such a total. It is unsafe if nothing fixes one."""
    library = library_named(puzzle, WALKERS)
    under = Predicate(library, Signature("under", 2))
    threshold = Predicate(library, Signature("threshold", 1))
    checks = [
        reader._replace(
            text=rule_text(
                f"{UNDECLARED.name}({number},Total')",
                [*context, f"Total' = {total}", f"not {program.names[threshold].name}(Total')"],
            ),
            heads=frozenset({threshold}),
        )
        for number, reader in enumerate(readers)
        for total, context in _questions(reader, program.names[under].name, program.names[_CELL])
    ]
    checks.append(checks[0]._replace(text=f":- #false : {UNDECLARED.name}(_,_)."))
    opened = {each.predicate for each in program.open_numbers}
    reading = [*readers, *(piece for piece in program.pieces if piece.heads & opened)]
    wanted = {threshold}.union(*(piece.reads for piece in reading)) - {under}
    return replace(program, pieces=(*program.pieces, *checks)).for_deriving(wanted).unchecked


def _questions(reader: Piece, name: str, cell: Signature) -> Iterator[tuple[str, list[str]]]:
    """Each total that is asked about, with the other literals that give its variables values."""
    head, body = head_and_body(reader.statement.tokens)

    def asks(tokens: Tokens) -> bool:
        return any(token.text == name for token in tokens)

    for literal in filter(asks, [head, *body]):
        for element in filter(asks, _elements(literal)):
            beside = [*body, *_condition(element)]
            context = [text_of(each) for each in beside if not asks(each)]
            questions = list(_arguments_of(name, element))
            heads = [text_of(place) for each in beside for place, _ in _arguments_of(name, each)]
            context += (f"{cell.name}({place})" for place in heads if "_" not in place.split())
            yield from ((text_of(total), context) for _, total in questions)


def _elements(literal: Tokens) -> list[Tokens]:
    """Those of an aggregate or a choice, or else the literal itself."""
    texts = [token.text for token in literal]
    if "{" not in texts:
        return [literal]
    inner = literal[texts.index("{") + 1 : texts.index("}")]
    ends = [-1, *(index for index, text in outermost(inner) if text == ";"), len(inner)]
    return [inner[start + 1 : end] for start, end in pairwise(ends)]


def _condition(element: Tokens) -> list[Tokens]:
    colons = [index for index, text in outermost(element) if text == ":"]
    return literals_of(element[colons[-1] + 1 :]) if colons else []


def _arguments_of(name: str, tokens: Tokens) -> Iterator[tuple[Tokens, Tokens]]:
    for start in (index + 1 for index, token in enumerate(tokens[:-1]) if token.text == name):
        end = start + next(index for index, _ in outermost(tokens[start:]))
        arguments = literals_of(tokens[start + 1 : end])
        yield from zip(arguments[::2], arguments[1::2], strict=False)
