"""Which strings and constants can stand in each argument of a predicate.

Asking for one that never stands there, such as the route "snak", matches nothing in silence.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from snakeasp.asp.facts import field_signature
from snakeasp.asp.scopes import Predicate, Unit
from snakeasp.asp.statements import Statement, Use
from snakeasp.asp.tokens import Token
from snakeasp.errors import Problems
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.terms import term_text

_Place = tuple[Predicate, int]
_ANYTHING = "*"
_LITERAL_KINDS = ("string", "name")


def check_literals(puzzle: Puzzle, units: Sequence[Unit], problems: Sequence[Problems]) -> None:
    """Check what each file asks of the other files' predicates."""
    asked = [
        (found, use, place, argument[0])
        for unit, found in zip(units, problems, strict=True)
        for statement in unit.statements
        for use in statement.uses
        if not use.is_head and unit.meaning(use.signature).owner != unit.rule.name
        for place, argument in _arguments(unit, statement, use)
        if len(argument) == 1 and argument[0].kind in _LITERAL_KINDS
    ]
    possible = _possible(puzzle, units) if asked else {}
    for found, use, place, token in asked:
        known = possible.get(place, set())
        if known and known.isdisjoint({token.text, _ANYTHING}):
            advice = f"choose from: {', '.join(sorted(known))}"
            found.add(token.line, f"{use.signature} never has {token.text} there; {advice}")


def _possible(puzzle: Puzzle, units: Sequence[Unit]) -> dict[_Place, set[str]]:
    possible: defaultdict[_Place, set[str]] = defaultdict(set)
    flows: list[tuple[_Place, _Place]] = []
    for unit in units:
        for field in unit.rule.fields:
            place = unit.own(field_signature(unit.rule, field)), 1
            values = (clue.values.get(field.name) for clue in puzzle.clues_of(unit.rule.name))
            if field.type == "name":
                possible[place].update(term_text(value) for value in values if value)
            possible[place].update(field.options)
        for statement in unit.statements:
            sources: defaultdict[str, list[_Place]] = defaultdict(list)
            heads = []
            for use in statement.uses:
                for place, argument in _arguments(unit, statement, use):
                    if use.is_head:
                        heads.append((place, argument))
                    elif len(argument) == 1:
                        sources[argument[0].text].append(place)
            for place, argument in heads:
                first = argument[0]
                if len(argument) == 1 and first.kind in _LITERAL_KINDS:
                    possible[place].add(first.text)
                elif len(argument) == 1 and first.text in sources:
                    flows += [(source, place) for source in sources[first.text]]
                elif _may_be_a_literal(argument):
                    possible[place].add(_ANYTHING)
    while growing := [(source, to) for source, to in flows if possible[source] - possible[to]]:
        for source, to in growing:
            possible[to] |= possible[source]
    return possible


def _may_be_a_literal(argument: list[Token]) -> bool:
    """A variable of unknown origin may, and so may whatever is in brackets and is no tuple."""
    texts = [token.text for token in argument]
    is_bracketed = texts[0] == "(" and ("," not in texts or ";" in texts)
    return is_bracketed or (len(argument) == 1 and argument[0].kind == "variable")


def _arguments(unit: Unit, statement: Statement, use: Use) -> Iterator[tuple[_Place, list[Token]]]:
    depth, position = 0, 0
    argument: list[Token] = []
    for token in statement.tokens[use.start + 2 : use.end]:
        if depth == 0 and token.text in (",", ";", ")"):
            if argument:
                yield (unit.meaning(use.signature), position), argument
            position, argument = position + 1 if token.text == "," else 0, []
        else:
            depth += (token.text == "(") - (token.text == ")")
            argument.append(token)
