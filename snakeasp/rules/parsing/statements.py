"""Tokens to statements, with the predicates that each one derives and reads.

clingo's syntax tree knows this too, but walking it from Python costs more than solving a classic
sudoku. The tests hold the two against each other. Syntax errors are left for clingo to report.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import Literal, NamedTuple
from zlib import crc32

from snakeasp.model.errors import Mistake, checking
from snakeasp.model.rule import Rule
from snakeasp.model.terms import Signature
from snakeasp.rules.parsing.cache import cached
from snakeasp.rules.parsing.tokens import AGGREGATES, Token, tokenize

SHOWN_TERM = Signature("shown'", 1)
"""`#show Term : Body.` becomes a rule for this predicate, so it cannot pose as another."""

Kind = Literal["definition", "restriction", "heuristic", "show", "defined"]
Role = Literal["derives", "chooses", "reads", "tests"]
"""`tests` reads under `not`, in an aggregate or in a condition, where recursion can guess."""

_OPENERS = {"#show", "#defined", "#heuristic"}
_BEFORE_ATOM = {"", ",", ";", ":", ":-", "{", "not", "#heuristic"}
_AFTER_ATOM = {",", ";", ":", ":-", ".", "}"}

_signature = lru_cache(maxsize=4096)(Signature)


class Use(NamedTuple):
    """An atom in a statement: its tokens run from `start` to before `end`."""

    signature: Signature
    role: Role
    start: int
    end: int
    line: int
    is_head: bool = False


class Statement:
    """A `definition` has one plain head, so it matters only if that head is read.

    All that follows from its text alone is worked out here, where it is cached between runs.
    """

    def __init__(self, kind: Kind, tokens: Sequence[Token], uses: Iterable[Use]) -> None:
        self.kind = kind
        self.tokens = tuple(tokens)
        self.uses = tuple(uses)
        self.line = tokens[0].line
        self.gaps = tuple(_gaps(tokens))
        self.cells = tuple(index for index, token in enumerate(tokens) if token.kind == "cell")
        self.constants = tuple(_constants(tokens, self.uses))
        self.heads = frozenset(use.signature for use in self.uses if use.is_head)
        self.reads = tuple(use.signature for use in self.uses if not use.is_head)
        self.requires = [
            use.signature
            for use in self.uses
            if use.role == "reads" and tokens[use.end].text != ":"
        ]
        self.checksum = checksum(" ".join(_with_numbered_variables(tokens)))

    def with_prefix(self, prefix: str, signatures: Collection[Signature]) -> "Statement":
        """The same statement, with other names for these predicates."""
        places = {use.start for use in self.uses if use.signature in signatures}
        tokens = [
            token._replace(text=prefix + token.text) if index in places else token
            for index, token in enumerate(self.tokens)
        ]
        return (places and _statement(tokens)) or self


def checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


def _with_numbered_variables(tokens: Sequence[Token]) -> Iterator[str]:
    numbers: dict[str, str] = {"_": "_"}
    for token in tokens:
        is_variable = token.kind == "variable"
        yield numbers.setdefault(token.text, f"V{len(numbers)}") if is_variable else token.text


def _gaps(tokens: Sequence[Token]) -> list[str]:
    """What to write before each token, so that it keeps its line."""
    return [""] + [
        "\n" * (token.line - last.line) + "    " if token.line > last.line else " " * token.spaced
        for last, token in pairwise(tokens)
    ]


def _constants(tokens: Sequence[Token], uses: Sequence[Use]) -> Iterator[tuple[int, bool]]:
    """Where each bare name that is a term stands, and whether that is in an atom that is read."""
    starts = {use.start for use in uses}
    read = {index for use in uses if not use.is_head for index in range(use.start, use.end)}
    for index, token in enumerate(tokens[:-1]):
        is_bare = token.kind == "name" and token.text != "not" and tokens[index + 1].text != "("
        if is_bare and index not in starts:
            yield index, index in read


def statements_of(rule: Rule) -> tuple[Statement, ...]:
    return _of_file(rule.file, rule.code, rule.first_line)


@lru_cache(maxsize=512)
def _of_file(file: str, code: str, first_line: int) -> tuple[Statement, ...]:
    return cached(file, read_statements, file, code, first_line)


@lru_cache(maxsize=512)
def read_statements(file: str, code: str, first_line: int) -> tuple[Statement, ...]:
    with checking(file) as problems:
        tokens = tokenize(code, first_line, problems)
        problems.raise_any()
        statements = problems.each(_statement, _split(tokens))
    return tuple(filter(None, statements))


def _split(tokens: list[Token]) -> Iterator[list[Token]]:
    texts, start = [token.text for token in tokens], 0
    with suppress(ValueError, IndexError):
        while True:
            end = texts.index("]" if texts[start] == "#heuristic" else ".", start) + 1
            yield tokens[start:end]
            start = end
    if start < len(tokens):
        raise Mistake(tokens[-1].line, "syntax error: the last rule does not end; add a full stop")


def _statement(tokens: list[Token]) -> Statement | None:
    """None for a bare `#show.`, which the linker writes itself."""
    first, texts = tokens[0], [token.text for token in tokens]
    if not _OPENERS.isdisjoint(texts[1:]):
        token = next(token for token in tokens[1:] if token.text in _OPENERS)
        raise Mistake(token.line, f"syntax error: a full stop is missing before {token.text}")
    if first.text in ("#show", "#defined"):
        if [token.kind for token in tokens[1:-1]] == ["name", "symbol", "number"] and "/" in texts:
            use = Use(Signature(texts[1], int(texts[3], 0)), "reads", 1, 2, first.line)
            return Statement("show" if first.text == "#show" else "defined", tokens, [use])
        if first.text == "#defined":
            raise Mistake(first.line, "syntax error: write #defined name/arity.")
        return None if len(tokens) == 2 else _statement(_show_as_rule(tokens))
    if not AGGREGATES.isdisjoint(texts):
        _check_tuples(tokens)
    uses = tuple(_uses(tokens, [*texts, ""]))
    if first.text == "#heuristic":
        return Statement("heuristic", tokens, uses)
    heads = [use for use in uses if use.is_head]
    if heads and all(use.start == 0 and texts[use.end] in (":-", ".") for use in heads):
        return Statement("definition", tokens, uses)
    # Whatever else has a head is a choice or a disjunction.
    chosen = (use._replace(role="chooses") if use.is_head else use for use in uses)
    return Statement("restriction", tokens, chosen)


def _check_tuples(tokens: list[Token]) -> None:
    """A tuple may hold a global variable. An aggregate with no other ranges over nothing."""
    bound: set[str] = set()
    literal: set[str] = set()
    aggregates: list[list[Token]] = []
    depth, in_braces, in_condition = 0, False, False
    for index, token in enumerate(tokens):
        text = token.text
        depth += (text == "(") - (text == ")")
        if in_braces:
            in_braces = text != "}"
            aggregates[-1] += [token] * (depth == 0 or token.kind == "variable")
        elif text == "{":
            in_braces = True
            aggregates.append([tokens[index - 1]])
        elif token.kind == "variable" and not in_condition:
            literal.add(text)
        elif depth == 0 and text in (",", ";", ":", ":-", "."):
            in_condition = text == ":" or (in_condition and text == ",")
            bound |= set() if in_condition else literal
            literal = set()
    for kind, *element in aggregates:
        if kind.text in AGGREGATES and all(token.text != ";" for token in element):
            ahead = takewhile(lambda token: token.text != ":", element)
            names = [token.text for token in ahead if token.kind == "variable"]
            if names and bound.issuperset(names):
                raise Mistake(
                    kind.line,
                    f"{names[0]} is a global variable, fixed outside the braces, so this "
                    f"{kind.text} has one tuple at most; to range over all, rename it inside the "
                    f"braces, and to test this one, write the condition without {kind.text}",
                )


def _show_as_rule(tokens: list[Token]) -> list[Token]:
    end = next(index for index, each in enumerate(tokens) if each.text in (":", "."))
    first, last = tokens[0].line, tokens[end].line
    opening = Token("name", SHOWN_TERM.name, first), Token("symbol", "(", first)
    neck = Token("symbol", ":-" if tokens[end].text == ":" else ".", last)
    return [*opening, *tokens[1:end], Token("symbol", ")", last), neck, *tokens[end + 1 :]]


def _uses(tokens: list[Token], texts: list[str]) -> Iterator[Use]:
    in_head = texts[0] != "#heuristic"
    brace = ""  # "{" inside a choice or a count of atoms, "#" inside an aggregate of tuples
    colons = 0  # in this element

    def ends_atom(index: int) -> bool:
        return texts[index] == ")" or tokens[index].kind == "name"

    index = 0
    while (text := texts[index]) not in {".", ""}:
        end = index + 1
        if tokens[index].kind == "name" and text != "not":
            end, arities = _arguments(texts, end) if texts[end] == "(" else (end, {0})
            bar = "|" if in_head and not brace else None
            if (texts[end] in _AFTER_ATOM or texts[end] == bar) and (brace != "#" or colons):
                before, line = texts[index - 1], tokens[index].line
                if before == "-" and texts[index - 2] in _BEFORE_ATOM:
                    raise Mistake(line, f"-{text} is not allowed; write 'not {text}'")
                if before in _BEFORE_ATOM or before == bar:
                    if len(arities) > 1:
                        advice = "put brackets around the alternatives, as in p((1;2),X)"
                        raise Mistake(line, f"';' gives {text} several arities; {advice}")
                    role = _role(in_head, brace, colons, before == "not")
                    signature = _signature(text, *arities or [0])
                    yield Use(signature, role, index, end, line, role == "derives")
        elif text == "(":
            end, _ = _arguments(texts, index)
        elif text == "{":
            brace, colons = "#" if texts[index - 1] in AGGREGATES else "{", 0
        elif text in {"}", ":-"}:
            brace, colons, in_head = "", 0, in_head and text == "}"
        elif text == ";" or (text == "|" and in_head and not brace and ends_atom(index - 1)):
            colons = 0
        elif text == ":":
            colons += 1
        index = end


def _role(in_head: bool, brace: str, colons: int, negated: bool) -> Role:
    if in_head and not negated and colons == (brace == "#"):
        return "derives"
    return "tests" if negated or brace or colons else "reads"


def _arguments(texts: list[str], opening: int) -> tuple[int, set[int]]:
    """Where a bracket closes, and its arities: a pool such as p(1;2,3) has several."""
    depth, commas, arities = 0, 0, set()
    for index in range(opening, len(texts) - 1):
        text = texts[index]
        if text == ",":
            commas += depth == 1
        elif text == "(":
            depth += 1
        elif text in {";", ")"}:
            if depth == 1:
                arities.add(0 if texts[index - 1] in "(;" else commas + 1)
                commas = 0
            depth -= text == ")"
            if depth == 0:
                return index + 1, arities
    return len(texts) - 1, arities
