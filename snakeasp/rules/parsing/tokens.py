"""ASP text to tokens, and taking a run of tokens apart.

clingo is given these tokens and never the user's text. Its own parser would open the file of an
#include before anything could refuse it, wraps large numbers in silence, and dies on a stray
accented letter.
"""

import re
from collections.abc import Iterator, Sequence
from sys import intern
from typing import NamedTuple

from snakeasp.model.errors import Mistake, Problems
from snakeasp.model.messages import quoted

AGGREGATES = frozenset({"#count", "#sum", "#sum+", "#min", "#max"})

_ALLOWED = AGGREGATES | {
    *("#show", "#defined", "#heuristic"),
    *("#true", "#false", "#inf", "#sup", "#infimum", "#supremum"),
}
_OPTIMISING = "it would hide solutions; delete it"
_REFUSED = {
    "#script": "a puzzle may not run code; write the logic as rules",
    "@": "a puzzle may not call code; write the logic as rules",
    "#include": "a puzzle may not open other files; name a library under 'uses' in the header",
    "#project": "it would change what counts as a solution; see 'helpers' in the header",
    "#program": "the rules after it would be left out; delete it",
    "#const": "it would reach into other files; use a fact, or a field of the rule",
    "#external": "the atom would always be false; choose it with { }",
    **dict.fromkeys(("#minimize", "#minimise", "#maximize", "#maximise", ":~"), _OPTIMISING),
}
_TOKEN = r"""(?xa)([ \t\n]*(?:%(?!\*).*[ \t\n]*)*) (?:
        (?P<symbol>[(),]|:-|\.\.|\*\*|<=|>=|!=|<>|==|:(?!~)|[-+*/\\^?&~|=<>.;{}\[\]])
      | (?P<cell>[rR][0-9]+[cC][0-9]+(?![\w']))
      | (?P<variable>_*[A-Z][\w']*|_(?![\w']))
      | (?P<name>_*[a-z][\w']*)
      | (?P<number>0x[0-9a-fA-F]+|0o[0-7]+|0b[01]+|[0-9]+)
      | (?P<comment>%\*)
      | (?P<directive>\#sum\+|\#\w+|:~|@)
      | (?P<string>"(?:[^"\\\n\0]|\\["\\n])*")
      | (?P<other>.)
      | (?P<end>\Z) )"""
# For clingo, a % inside a block comment hides the rest of its line.
COMMENT_EDGES = r"%\*|\*%|%.*", r"%\*|\*%"
_OPERATORS = frozenset({*"+-*/\\^?&~|", "**", ".."})
_MAX_NESTING = 100
_MAX_OPERATORS = 5000


class Token(NamedTuple):
    """`spaced` says that space or a comment stood before it."""

    kind: str
    text: str
    line: int
    spaced: bool = False


Tokens = Sequence[Token]


def tokenize(code: str, line: int, problems: Problems) -> list[Token]:
    """One flat loop, as a run reads some ten thousand tokens and a call for each would show."""
    tokens: list[Token] = []
    edges = [*COMMENT_EDGES]
    # clingo walks a term by recursion, and dies on one that is too deep or too long.
    operators, at_brackets = 0, [0]  # in the term so far, and before each open bracket
    matches, after_comment, in_heuristic = re.finditer(_TOKEN, code), False, False
    while (kind := (match := next(matches)).lastgroup or "") != "end":
        space, text = match[1], match[kind]
        if space:
            line += space.count("\n")
        if kind == "symbol":
            if text == "(":
                at_brackets.append(operators)
                if len(at_brackets) - 1 > _MAX_NESTING:
                    raise Mistake(line, f"brackets nest too deeply: the limit is {_MAX_NESTING}")
            elif text == ")" and len(at_brackets) > 1:
                operators = at_brackets.pop()
            elif text not in _OPERATORS:
                operators, in_heuristic = at_brackets[-1], in_heuristic and text != "]"
            elif (operators := operators + 1) > _MAX_OPERATORS:
                limit = f"the limit is {_MAX_OPERATORS:,} operators"
                raise Mistake(line, f"this expression is too long: {limit}; add up with #sum")
        elif kind in {"number", "directive", "other"}:
            in_heuristic = in_heuristic or text == "#heuristic"
            if text == "@" and in_heuristic and _ends_term(tokens[-1]):
                kind = "symbol"  # a priority follows, not a call
            elif fault := _fault(kind, text):
                if text in ("#script", '"'):
                    raise Mistake(line, fault)  # what follows is not ASP
                problems.add(line, fault)
        elif kind == "comment":
            end = comment_end(code, match.end(), line, edges)
            line += code.count("\n", match.end(), end)
            matches, after_comment = re.compile(_TOKEN).finditer(code, end), True
            continue
        tokens.append(
            tuple.__new__(Token, (kind, intern(text), line, after_comment or space != ""))
        )
        after_comment = False
    return tokens


def _ends_term(token: Token) -> bool:
    return token.kind in ("number", "variable", "name") or token.text in (")", "|")


def comment_end(code: str, position: int, line: int, edges: list[str]) -> int:
    """Where a block comment ends. If a % hides its end, as in `%* 50% *%`, % is ignored."""
    while edges:
        depth = 1
        for edge in re.compile(edges[0]).finditer(code, position):
            depth += (edge[0] == "%*") - (edge[0] == "*%")
            if depth == 0:
                return edge.end()
        del edges[0]
    raise Mistake(line, "this block comment never ends; close it with *%")


def _fault(kind: str, text: str) -> str | None:
    if kind == "number":
        if len(text) > 1 and text[0] == "0" and text.isdigit():
            return f"clingo cannot read {quoted(text)}; leave out the leading zeros"
        if len(text) > 40 or int(text, 0) >= 2**31:
            return f"{quoted(text)} is too large for clingo: the limit is {2**31 - 1:,}"
        return None
    if kind == "directive":
        reason = _REFUSED.get(text, "only rules, #show, #defined and #heuristic are")
        return None if text in _ALLOWED else f"{quoted(text)} is not allowed: {reason}"
    if text == '"':
        return 'this string does not end on its line, or has an escape other than \\" \\\\ and \\n'
    if text == "#":
        return "'#' does not start a comment in ASP; use %"
    return f"{quoted(text)} cannot stand outside a string or a comment; delete or retype it"


def head_and_body(statement: Tokens) -> tuple[Tokens, list[Tokens]]:
    neck = next((index for index, token in enumerate(statement) if token.text == ":-"), -1)
    return statement[:neck], literals_of(statement[neck:-1][1:])


def literals_of(body: Tokens) -> list[Tokens]:
    """A comma inside a condition belongs to that condition."""
    found: list[Tokens] = []
    start, in_condition = 0, False
    for index, text in outermost(body):
        if text == ";" or (text == "," and not in_condition):
            found.append(body[start:index])
            start = index + 1
        in_condition = text == ":" or (in_condition and text != ";")
    return [*found, body[start:]] if body else []


def outermost(tokens: Tokens) -> Iterator[tuple[int, str]]:
    depth = 0
    for index, token in enumerate(tokens):
        depth += (token.text in ("(", "{")) - (token.text in (")", "}"))
        if depth == 0:
            yield index, token.text


def is_simple(literal: Tokens) -> bool:
    """With no condition, aggregate or pool, all its variables are global."""
    return not {":", "{", ";"} & {token.text for token in literal}


def rule_text(head: str, body: Sequence[str]) -> str:
    return f"{head} :- {'; '.join(body)}." if body else f"{head}."


def text_of(tokens: Tokens) -> str:
    return " ".join(token.text for token in tokens)
