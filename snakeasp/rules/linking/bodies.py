"""Taking a statement's tokens apart, to make other statements of them."""

from collections.abc import Iterator, Sequence

from snakeasp.rules.linking.program import Piece
from snakeasp.rules.parsing.statements import read_statements
from snakeasp.rules.parsing.tokens import Token

Tokens = Sequence[Token]


def head_and_body(piece: Piece) -> tuple[Tokens, list[Tokens]]:
    tokens = read_statements(piece.file, piece.text, piece.line)[0].tokens[:-1]
    neck = next((index for index, token in enumerate(tokens) if token.text == ":-"), len(tokens))
    return tokens[:neck], literals_of(tokens[neck + 1 :])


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
