"""A program in which each ground instance of a constraint can be switched on and off.

What forbade something now only derives breach'(Origin,Clue,Terms), where Terms has the cells that
the instance is about. The rule files need to know nothing of this, and plain solving pays nothing.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, takewhile
from typing import NamedTuple

from snakeasp.model.errors import refusal
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.rule import BUILT_IN_PREFIX, CORE, PLACEHOLDER, STEPS, Rule
from snakeasp.model.terms import Signature, Term, term_text
from snakeasp.model.unknowns import doubted
from snakeasp.rules.linking.facts import BOARD, WALKERS, library_named
from snakeasp.rules.linking.program import EXCUSED, WAIVED, Piece, Program
from snakeasp.rules.linking.scopes import Predicate
from snakeasp.rules.loading.lock import is_unedited
from snakeasp.rules.loading.selection import UNCERTAIN, reached
from snakeasp.rules.parsing.sentences import sentence_above
from snakeasp.rules.parsing.statements import statements_of
from snakeasp.rules.parsing.tokens import (
    AGGREGATES,
    Tokens,
    head_and_body,
    is_simple,
    literals_of,
    outermost,
    rule_text,
    text_of,
)

BREACH = Signature("breach'", 3)

_BROKEN = Predicate(CORE, Signature("broken", 1))
_GIVEN = Predicate(CORE, Signature("given", 3))
_DOUBTED = Predicate(CORE, Signature("doubted", 1))
_GROUPS = Signature("house", 2), Signature("no_repeats", 2)
_TESTS = {"not", "<", "<=", ">", ">=", "=", "!="}
_REASON = re.compile(r"\s*%\s*reason:\s*(.*\S)")


class Origin(NamedTuple):
    """A statement that forbids. Its first terms are the variables that its `words` name.

    One that `adds_up` has an aggregate, so it is about more cells than its terms.
    """

    file: str
    words: str
    adds_up: bool


def group_predicates(program: Program) -> list[Predicate]:
    """Those that list the cells in which no digit repeats: houses first."""
    basic = [each for each in program.names if each.owner in (CORE, BOARD, BUILT_IN_PREFIX + BOARD)]
    return [each for signature in _GROUPS for each in basic if each.signature == signature]


def with_instances(program: Program, puzzle: Puzzle) -> tuple[Program, list[Origin]]:
    """The givens are left out, and any house may be excused."""
    rules = {rule.name: rule for rule in puzzle.rules}
    always = {rule.name for rule in reached([CORE, library_named(puzzle, UNCERTAIN)], rules)}
    defining = {rule.name for rule in puzzle.rules if rule.defines}
    defining |= {rule.name for rule in puzzle.rules if rule.is_private and defining & {*rule.needs}}
    illegal = Predicate(library_named(puzzle, WALKERS), Signature("illegal", 1))
    doubt = program.names[_DOUBTED].name if doubted(puzzle) else None
    origins: list[Origin] = []
    pieces: list[Piece] = []
    for piece in program.pieces:
        if piece.text.startswith("#heuristic") or (piece.owner == CORE and _GIVEN in piece.reads):
            continue
        breaks = piece.heads == {_BROKEN} and (not piece.restricts or _is_definition(piece))
        if piece.heads == {illegal} and _is_definition(piece):
            piece = piece._replace(text=_as_constraint(piece), heads=frozenset())
            pieces += _rewritten(piece, rules[piece.owner], origins, False, doubt)
        elif breaks or (piece.restricts and piece.owner not in always | defining):
            pieces += _rewritten(piece, rules[piece.owner], origins, breaks, doubt)
        else:
            pieces.append(piece)
    excused, board = program.names[EXCUSED].name, puzzle.board
    for groups in group_predicates(program):
        text = f"{{ {excused}(Group) }} :- {program.names[groups].name}(Group,_)."
        heads, reads = frozenset({EXCUSED}), frozenset({groups})
        pieces.append(Piece(puzzle.name, 1, text, heads, reads, True, CORE))
    places: list[Term] = [
        *((row, column) for row in range(board.rows + 2) for column in range(board.columns + 2)),
        *(clue.term for clue in puzzle.clues),
    ]
    facts = (*program.facts, *(f"cell_or_clue'({term_text(each)})." for each in places))
    stepping = Predicate(library_named(puzzle, BOARD), Signature("stepping", 0))
    facts += tuple(f"{name.name}." for each, name in program.names.items() if each == stepping)
    waiving = {piece.owner for piece in pieces if WAIVED in piece.reads} - always
    for rule in puzzle.rules:
        if STEPS in rule.speed_with + (rule.speed.speed_with if rule.speed else ()):
            waiving.add(rule.name)
    clues = (c for c in puzzle.clues if waiving & {rule.name for rule in reached([c.rule], rules)})
    return replace(program, facts=facts, pieces=tuple(pieces)).with_relaxable(clues), origins


def _is_definition(piece: Piece) -> bool:
    """A twist derives broken(Twist) from `not broken(Clue)`, which only looks like a guess."""
    return piece.statement.kind == "definition"


def _as_constraint(piece: Piece) -> str:
    """The body, on the lines that it had."""
    head, neck, body = piece.text.partition(":-")
    return "\n" * head.count("\n") + (neck + body or ":- #true.")


def _only_forbids(head: Tokens) -> bool:
    """A head such as `not value(Cell,1)` or `One < Other` derives nothing, and only forbids."""
    outer = {text for _, text in outermost(head)}
    return bool(outer & _TESTS) and not outer & {";", "|", ":", "}"}


def _rewritten(
    piece: Piece, rule: Rule, origins: list[Origin], breaks: bool, doubt: str | None
) -> Iterator[Piece]:
    head, body = head_and_body(piece.statement.tokens)
    texts = [token.text for token in head]
    clue = f"({text_of(head[2:-1])})" if breaks else "0"
    guards, words = [], _words(piece, rule, body)
    if not (breaks or words) and piece.is_speed:
        yield piece  # it only defines that section's helpers
        return
    if breaks and doubt:  # a twist reads broken(Clue), and is the reason in the clue's place
        text = rule_text(text_of(head), [f"{doubt}({clue})", *map(text_of, body)])
        yield piece._replace(text=text)
        guards.append(f"not {doubt}({clue})")
    elif _only_forbids(head):
        guards.append(f"not {text_of(head)}")
    elif head and not breaks:
        opening = texts.index("{") if "{" in texts else None
        if opening is None or AGGREGATES & {*texts} or (texts[0], texts[-1]) == ("{", "}"):
            yield piece
            return
        choice = head[opening : texts.index("}") + 1]
        yield piece._replace(text=rule_text(text_of(choice), list(map(text_of, body))))
        guards.append(f"not {text_of(head)}")  # the bounds of a choice are a constraint
    adds_up = any(token.text == "{" for part in (head, *body) for token in part)
    body = body if adds_up or words else list(_with_named_variables(body))
    places = list(dict.fromkeys(term for literal in body for term in _places(literal)))
    terms = [f"Place'{index}" for index in range(len(places))]
    guards += (
        f"{term} = #max {{ {place} : cell_or_clue'({place}); 0 }}"
        for term, place in zip(terms, places, strict=True)
    )
    terms[:0] = PLACEHOLDER.findall(words)
    breach = f"{BREACH.name}({len(origins)},{clue},({''.join(f'{term},' for term in terms)}))"
    origins.append(Origin(rule.name, words, adds_up))
    text = rule_text(breach, [*map(text_of, body), *guards])
    yield piece._replace(text=text, heads=frozenset(), restricts=True)


def _words(piece: Piece, rule: Rule, body: Sequence[Tokens]) -> str:
    """What the nearest comment `% reason: ...` above it says, unless a blank line parts them."""
    file = rule.speed if rule.speed and piece.file == rule.speed.file else rule
    lines = reversed(file.code.split("\n")[: piece.line - file.first_line])
    above = list(takewhile(str.strip, lines))
    bound = [t.text for each in body if is_simple(each) for t in each if t.kind == "variable"]
    comment = takewhile(lambda line: line.lstrip().startswith("%"), above)
    own = next(filter(None, map(_REASON.match, comment)), None)
    if not own and _is_new(piece, rule):  # the reason above was written for another statement
        sentence = sentence_above(rule, piece.line)
        is_near = sentence and piece.line - sentence.line <= len(above)
        return f"“{PLACEHOLDER.sub('…', sentence.text)}”" if sentence and is_near else ""
    if not (match := own or next(filter(None, map(_REASON.match, above)), None)):
        return ""
    for name in PLACEHOLDER.findall(match[1]):
        if name not in bound or name == "_":
            advice = f"it has {', '.join(sorted({*bound} - {'_'})) or 'no variable'}"
            message = f"the reason names {{{name}}}, which this statement does not fix; {advice}"
            raise refusal(piece.file, piece.line, message)
    return match[1]


def _is_new(piece: Piece, rule: Rule) -> bool:
    """Whether an edit has added the statement to a built-in rule."""
    own = (each for each in statements_of(rule) if each.line == piece.line and not piece.is_speed)
    return bool(rule.built_in) and any(not is_unedited(rule, each) for each in own)


def _arguments(literal: Tokens) -> list[Tokens]:
    """Those of an atom, or of a negated one."""
    atom = literal[1:] if literal[0].text == "not" else literal
    is_atom = atom[0].kind == "name" and [text for _, text in outermost(atom)][1:] == [")"]
    return literals_of(atom[2:-1]) if is_atom and is_simple(atom) else []


def _with_named_variables(body: Sequence[Tokens]) -> Iterator[Tokens]:
    """Name the variables of `touch(_,_)`, so that it has an instance for each pair."""
    numbers = count()
    for literal in body:
        if literal[0].text != "not" and {text_of(each) for each in _arguments(literal)} == {"_"}:
            yield [t._replace(text=f"Any'{next(numbers)}") if t.text == "_" else t for t in literal]
        else:
            yield literal


def _places(literal: Tokens) -> Iterator[str]:
    """The arguments that may turn out to be cells or clues."""
    for argument in _arguments(literal):
        texts = {token.text for token in argument}
        is_variable = len(argument) == 1 and argument[0].kind == "variable"
        if (is_variable or (argument[0].text == "(" and "," in texts)) and not texts & {"_", ".."}:
            yield text_of(argument)
