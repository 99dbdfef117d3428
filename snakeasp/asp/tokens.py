"""ASP text to tokens.

clingo is given these tokens and never the user's text. Its own parser would open the file of an
#include before anything could refuse it, wraps large numbers in silence, and dies on a stray
accented letter.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from snakeasp.errors import Mistake, Problems
from snakeasp.text import quoted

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
_TOKEN = re.compile(
    r"""(?P<space>(?:[ \t\n]|%(?!\*).*)*) (?:
        (?P<cell>[rR][0-9]+[cC][0-9]+(?![\w']))
      | (?P<name>_*[a-z][\w']*)
      | (?P<variable>_*[A-Z][\w']*|_(?![\w']))
      | (?P<number>0x[0-9a-fA-F]+|0o[0-7]+|0b[01]+|[0-9]+)
      | (?P<comment>%\*)
      | (?P<directive>\#sum\+|\#\w+|:~|@)
      | (?P<symbol>:-|\.\.|\*\*|<=|>=|!=|<>|==|[-+*/\\^?&~|=<>.,;:(){}\[\]])
      | (?P<string>"(?:[^"\\\n\0]|\\["\\n])*")
      | (?P<other>.)
      | (?P<end>\Z) )""",
    re.VERBOSE | re.ASCII,
)
_COMMENT_EDGE = re.compile(r"%\*|\*%")
# For clingo, a % inside a block comment hides the rest of its line.
_COMMENT_EDGE_OR_LINE = re.compile(r"%\*|\*%|%.*")
_OPERATORS = frozenset({*"+-*/\\^?&~|", "**", ".."})
_MAX_NESTING = 100
_MAX_OPERATORS = 5000


class Token(NamedTuple):
    """`spaced` says that space or a comment stood before it."""

    kind: str
    text: str
    line: int
    spaced: bool


def tokenize(code: str, line: int, problems: Problems) -> Iterator[Token]:
    position, spaced = 0, False
    extent, edges = _Extent(), [_COMMENT_EDGE_OR_LINE, _COMMENT_EDGE]
    in_heuristic = ends_term = False
    while (match := _TOKEN.match(code, position)) and (kind := str(match.lastgroup)) != "end":
        space, text = match.group("space", kind)
        position = match.end()
        if space:
            line += space.count("\n")
            spaced = True
        if kind == "comment":
            position = _comment_end(code, position, line, edges)
            line += code.count("\n", match.end(), position)
            spaced = True
            continue
        if kind == "symbol":
            extent.add(text, line)
        in_heuristic = text == "#heuristic" or (in_heuristic and text != "]")
        if text == "@" and in_heuristic and ends_term:
            kind = "symbol"  # a priority follows, not a call
        ends_term = kind in ("number", "variable", "name") or text in (")", "|")
        if kind in ("number", "directive", "other") and (fault := _fault(kind, text)):
            if text in ("#script", '"'):
                raise Mistake(line, fault)  # what follows is not ASP
            problems.add(line, fault)
        yield Token(kind, text, line, spaced)
        spaced = False


class _Extent:
    """clingo walks a term by recursion, and dies on one that is too deep or too long."""

    def __init__(self) -> None:
        self._operators = [0]  # in the term so far, at each open bracket

    def add(self, symbol: str, line: int) -> None:
        operators = self._operators
        if symbol == "(":
            operators.append(operators[-1])
        elif symbol == ")" and len(operators) > 1:
            operators.pop()
        elif symbol in _OPERATORS:
            operators[-1] += 1
        else:
            operators[-1] = operators[-2] if len(operators) > 1 else 0
        if len(operators) - 1 > _MAX_NESTING:
            raise Mistake(line, f"brackets nest too deeply: the limit is {_MAX_NESTING}")
        if operators[-1] > _MAX_OPERATORS:
            limit = f"the limit is {_MAX_OPERATORS:,} operators"
            raise Mistake(line, f"this expression is too long: {limit}; add up with #sum")


def _comment_end(code: str, position: int, line: int, edges: list[re.Pattern[str]]) -> int:
    """Where clingo finds no end, as in `%* 50% *%`, every edge counts from then on."""
    while edges:
        depth = 1
        for edge in edges[0].finditer(code, position):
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
