"""What a rules text says of the grid itself, and the talk that every puzzle has."""

import re

from snakeasp.links.drawn.clauses import Clause
from snakeasp.links.drawn.english import RANGE, token_set
from snakeasp.links.drawn.meanings import Text
from snakeasp.model.board import Board

_HOUSES = token_set(
    "row column box region or once 1 fill distinct repetition so set complete enter empty "
    "outlined border irregular jigsaw each main"
)
_CHAOS = token_set(
    "chaos construction divide located determined deduced found orthogonal solver edge part "
    "overlap consist consisting nonoverlapping"
)
_FOG = token_set(
    "fog war dynamic cover covered partially partly mostly most initially part placing entering "
    "enter correct correctly clear cleared reveal revealed revealing remove lift surrounding "
    "around area possibly more may can elsewhere somewhere other nearby adjacent further hidden "
    "guess guessing not required necessary needed need or"
)
_IDLE = token_set("repeatable other allowed may can anyorder have fun enjoy good luck")
_PLUG = re.compile(r"(?i)(?:find|play|see|more|visit|check out)\b[^.]*\b\w+\.(?:com|org|net)\S*")


def digits_in(text: Text) -> tuple[int, ...] | None:
    """The range of digits that rows and columns are said to take."""
    for clause in (x for x in text.clauses if _is_about_houses(x) or "sudoku" in x.tokens):
        for low, high in (map(int, x.groups()) for x in map(RANGE.fullmatch, clause.tokens) if x):
            return tuple(range(low, high + 1))
    return None


def says_chaos(text: Text, *, has_regions: bool) -> bool:
    """Where regions are drawn, only the name will do: f-puzzles always has boxes."""
    return any(
        {"chaos", "construction"} <= words
        or (
            not has_regions
            and "region" in words
            and bool(words & {"determined", "deduced", "located", "found", "divide"})
            and any(_is_about_houses(each) and "region" in each.tokens for each in text.clauses)
        )
        for words in (clause.content for clause in text.clauses)
    )


def account_for_basics(text: Text, board: Board, regions: str) -> None:
    """`regions` is "chaos", "none" or anything else for those that are drawn."""
    digits = {f"{board.digits[0]}-{board.digits[-1]}", str(board.size)}
    for clause in text.clauses:
        words = clause.content
        sides = {word for word in words if re.fullmatch("[0-9]+x[0-9]+", word)}
        if _is_about_houses(clause) or ("sudoku" in clause.tokens and not clause.mentions):
            lacking = {"box", "region"} if regions == "none" else set()
            text.allow(clause, (_HOUSES - lacking) | digits | sides)
        if regions == "chaos" and words & {"region", "chaos"} and not clause.mentions:
            text.allow(clause, _CHAOS | _HOUSES | digits | {"not"} if words & _CHAOS else ())
        if words & {"fog", "guess", "guessing", "correct", "correctly"}:
            text.allow(clause, _FOG | sides)
        if words <= _IDLE or _PLUG.fullmatch(clause.sentence):
            text.allow(clause, words)


def _is_about_houses(clause: Clause) -> bool:
    return {"row", "column"} <= set(clause.tokens) and "outside" not in clause.tokens


def says_no_regions(text: Text) -> bool:
    is_told = any(map(_is_about_houses, text.clauses))
    return is_told and text.tokens.isdisjoint({"box", "region", "sudoku"})
