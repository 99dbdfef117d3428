"""How a rule's header says that it is known in another program's drawing."""

import re
from typing import Literal, NamedTuple

NUMBER_SLOT = re.compile(r"\{(\w+)\}")
"""In a pattern: a number of the text, which goes into the field of that name."""

PHRASE = re.compile(r"<(\w+)>")
"""In a wording: one of PHRASES, or of the VARYING_PHRASES that the marks and the board fill in."""

PHRASES = {
    "each": "a|the|each|every|any|all | all [of] the | each of the",
    "digits": "[the] (digit|value [placed] | cell | digit in [the] cell)",
    "joined": "[any] [2 | pair of] [adjacent] <digits> [that is]"
    " joined|separated|connected by|with",
    "joins": "[between [2] [adjacent] cell|digit] join|connect|separate|indicate [2] <digits>",
    "successive": "[[any|each|every] (2 | pair of)] adjacent digit|cell",
    "neighbours": "[any] [2] [orthogonally] adjacent digit|cell | [2] cell [that] share|sharing"
    " a edge|side",
    "are": "is | contain|hold|has digit|value [that is]",
    "contain": "contain|hold|has|form|is|:",
    "sum": "sum [up] to | [contain digit] [that] sum to | has a sum of",
    "label": "the [small] [given|indicated] digit|sum|clue|value [given|shown|indicated]"
    " [in|at (the [cage] | its) [top|upper left] corner [of the cage]] [if given|shown]",
    "repeats": "[<digits> | which | they] may|can repeat [on|in (<mark> | it)]"
    " [if (allowed|permitted by [the] other rule | [the] other rule allow [it])]",
    "given": "are given|shown|marked|drawn",
}
VARYING_PHRASES = ("mark", "lowest", "highest", "range", "box")

MARKS = (
    *("line", "thermometer", "circled_line", "diamond_line", "diagonal", "wall"),
    *("arrow", "pill_arrow", "cage", "shading", "circle", "square", "diamond"),
    *("inward", "outward", "pointer", "dot", "letter", "chevron", "cage_sign", "corner"),
    *("outside", "outside_arrow"),
)
SIZE = "size"
"""Under `set`, this stands for the size of the grid."""

ANY_COLOR = "any"
SHADES = ("peach", "gold", "lavender", "turquoise")
"""Colours that are customary for some lines, besides those that pictures have."""


class Look(NamedTuple):
    """One entry under `looks`; docs/reference/marks.md has the meaning of each key.

    An entry without a `mark` is for the whole grid, and comes from the text alone.
    """

    line: int
    mark: tuple[str, ...] = ()
    usual: tuple[str, ...] = ()
    text: str = ""
    label: str = ""
    gather: Literal["each", "connected", "pieces", "all"] = "each"
    reach: int | None = None
    names: tuple[str, ...] = ()
    wordings: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    says: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    set: tuple[tuple[str, str], ...] = ()
    beside: tuple[str, ...] = ()
    covers: tuple[str, ...] = ()
