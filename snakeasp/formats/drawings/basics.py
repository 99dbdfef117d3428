"""What a rules text says of the grid itself, and the talk that every puzzle has."""

import re

from snakeasp.formats.drawings.clauses import Clause
from snakeasp.formats.drawings.english import RANGE, token_set
from snakeasp.formats.drawings.meanings import Text
from snakeasp.formats.links.sketch import Sketch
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
    "fog war dynamic cover covered partially partly mostly most initially part some placing "
    "entering enter correct correctly clear cleared reveal revealed revealing remove lift "
    "surrounding around area possibly more may can elsewhere somewhere other nearby adjacent "
    "further hidden guess guessing not required necessary needed need or"
)
_IDLE = token_set("repeatable other allowed may can anyorder have fun enjoy good luck")
_PLUG = re.compile(r"(?i)(?:find|play|see|more|visit|check out)\b[^.]*\b\w+\.(?:com|org|net)\S*")

_HOUSE_WORDINGS = (
    "[[normal|standard|classic] sudoku rule apply [ie]] place|put|enter (each of | a digit from |"
    " [the] digit | ) <range> [<once>] in each|every HOUSES [<once> | without repeat|repetition]",
    "fill each|every|all HOUSES with [the] [digit] <range> [<once> | without [any] repeat]",
    "each|every HOUSES contain|hold [each of] [the] [digit] <range> [<once>]",
    "[the] digit <range> appear <once> in each|every HOUSES",
)
_CHAOS_WORDINGS = (
    "chaos construction",
    "divide the grid in [<size>] region [each] [consisting] of [<size>]"
    " orthogonally connected cell",
    "[the] region (not overlap | is [to is] determined|deduced|found [by the solver])",
)
_IDLE_WORDINGS = (
    "[the] [normal|standard|classic|usual|regular] [<shape>] sudoku [rule] [apply]",
    "rule | fog [of war]",
    "not all [possible] [black|white] [kropki] dot|x|v [and|or dot|v] is [necessarily] given|shown",
    "[there is] no negative constraint",
    "[the grid is [partially] covered in|by|with] fog [cover the grid]",
    "[placing|entering] [a] correct digit [may|will] clear|reveal ([some of] [the] fog|it)"
    " [somewhere in the grid | from|in the (adjacent cell | cell around it)]",
    "[<each>] [<colour>] line|cage|circle|square|dot is [only|just|purely] [for] decoration [only]",
    "no guessing is required|necessary|needed | have fun | good luck | enjoy",
)


def board_phrases(board: Board) -> dict[str, str]:
    lowest, highest = board.digits[0], board.digits[-1]
    sides = board.grids[0].box or ()
    return {
        "lowest": f"[the] ({lowest} | smallest [digit])",
        "highest": f"[the] ({highest} | largest [digit])",
        "range": f"[from] {lowest}-{highest}",
        "size": str(board.size),
        "shape": f"{board.rows}x{board.columns}",
        "box": f"[{'x'.join(map(str, sides))} | {'x'.join(map(str, sides[::-1]))}] box|region",
        "once": "[exactly] once [each]",
    }


def basic_wordings(sketch: Sketch) -> list[str]:
    """The statements that add nothing to this grid."""
    region = "<box>" if sketch.regions == "boxes" else "[irregular] region"
    houses = "row [and] column" + f" [and] [marked] {region}" * (sketch.regions != "none")
    return [
        *(each.replace("HOUSES", houses) for each in _HOUSE_WORDINGS),
        *_CHAOS_WORDINGS * (sketch.regions == "chaos"),
        *_IDLE_WORDINGS,
    ]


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
    names_a_cell = re.search("(row|column) [0-9]+ ", " ".join(clause.tokens) + " ")
    is_general = not (names_a_cell or "outside" in clause.tokens)
    return is_general and {"row", "column"} <= set(clause.tokens)


def says_no_regions(text: Text) -> bool:
    is_told = any(map(_is_about_houses, text.clauses))
    return is_told and text.tokens.isdisjoint({"box", "region", "sudoku"})
