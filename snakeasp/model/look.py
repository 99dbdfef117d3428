"""How a rule's header says that it is known in another program's drawing."""

import re
from typing import Literal, NamedTuple

NUMBER_SLOT = re.compile(r"\{(\w+)\}")
"""In a pattern: a number of the text, which goes into the field of that name."""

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
    """One entry under `looks`; docs/links.md has the meaning of each key.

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
    says: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    set: tuple[tuple[str, str], ...] = ()
    beside: tuple[str, ...] = ()
    covers: tuple[str, ...] = ()
