"""Terms that can never stand in an argument of a predicate.

Asking for one, such as the route "snak" or the cell (1,10), would match nothing in silence.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from snakeasp.model.board import Board
from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.rule import CORE, INLINE
from snakeasp.model.terms import term_text
from snakeasp.rules.linking.facts import field_signature
from snakeasp.rules.linking.scopes import Predicate, Unit
from snakeasp.rules.loading.lookup import is_built_in
from snakeasp.rules.parsing.statements import Statement, Use
from snakeasp.rules.parsing.tokens import Tokens, literals_of
from snakeasp.text.values import CELL_PATTERN

_Place = tuple[Predicate, int]
_ANYTHING = "*"
_NUMBERS = r"-?[0-9]+|\((?:-?[0-9]+,)+-?[0-9]+\)"


def check_literals(puzzle: Puzzle, units: Sequence[Unit]) -> None:
    """Check what each of the user's files asks of other files' predicates.

    A built-in file rightly asks for what only some puzzles have.
    """
    asked = [
        (unit, use, place, argument)
        for unit in units
        if not is_built_in(unit.rule)
        for statement in filter(unit.is_new, unit.statements)
        for use in statement.uses
        if unit.meaning(use.signature).owner != unit.rule.name
        for place, argument in _arguments(unit, statement, use)
    ]
    if not asked:
        return
    possible = _possible(puzzle, units)
    parameters = {
        unit.own(entry.signature): entry.parameters
        for unit in units
        for entry in unit.rule.exports + unit.rule.accepts
    }
    for unit, use, (predicate, position), argument in asked:
        text = "".join(token.text for token in argument)
        names, known = parameters.get(predicate), possible[predicate, position]
        if names and _is_misfit(text, names[position], predicate, unit, puzzle.board):
            proper = f"{use.signature.name}({','.join(names)})"
            fault = f"{text} is no {names[position].lower()} of this grid"
            unit.problems.add(use.line, f"{fault}; {use.signature} is written {proper}")
        elif _is_literal(argument) and not use.is_head and known and not known & {text, _ANYTHING}:
            advice = f"choose from: {', '.join(sorted(known))}"
            unit.problems.add(use.line, f"{use.signature} never has {text} there; {advice}")


def _is_misfit(text: str, parameter: str, predicate: Predicate, unit: Unit, board: Board) -> bool:
    """Whether a term that is written out cannot be the Cell or Digit that a header wants."""
    numbers = list(map(int, re.findall("-?[0-9]+", text))) if re.fullmatch(_NUMBERS, text) else []
    if parameter == "Cell" and numbers:
        return len(numbers) != 2 or (predicate.owner == CORE and not board.holds(Cell(*numbers)))
    if parameter == "Digit" and numbers:
        # A rule file may serve larger grids too; an asp block serves this one.
        span = range(board.digits[0], board.digits[-1] + 1)
        return len(numbers) != 1 or (unit.rule.name == INLINE and numbers[0] not in span)
    is_cell = CELL_PATTERN.fullmatch(text) is not None
    return (parameter == "Digit" and is_cell) or (parameter in ("Cell", "Digit") and text[0] == '"')


def _is_literal(argument: Tokens) -> bool:
    return len(argument) == 1 and argument[0].kind in ("string", "name")


def _possible(puzzle: Puzzle, units: Sequence[Unit]) -> defaultdict[_Place, set[str]]:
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
                if _is_literal(argument):
                    possible[place].add(first.text)
                elif len(argument) == 1 and first.text in sources:
                    flows += [(source, place) for source in sources[first.text]]
                elif _may_be_a_literal(argument):
                    possible[place].add(_ANYTHING)
    while growing := [(source, to) for source, to in flows if possible[source] - possible[to]]:
        for source, to in growing:
            possible[to] |= possible[source]
    return possible


def _may_be_a_literal(argument: Tokens) -> bool:
    """A variable of unknown origin may, and so may whatever is in brackets and is no tuple."""
    texts = [token.text for token in argument]
    is_bracketed = texts[0] == "(" and ("," not in texts or ";" in texts)
    return is_bracketed or (len(argument) == 1 and argument[0].kind == "variable")


def _arguments(unit: Unit, statement: Statement, use: Use) -> Iterator[tuple[_Place, Tokens]]:
    """In a pool such as p(1,2;3,4), the positions start anew."""
    for index, argument in enumerate(literals_of(statement.tokens[use.start + 2 : use.end - 1])):
        if argument:
            yield (unit.meaning(use.signature), index % use.signature.arity), argument
