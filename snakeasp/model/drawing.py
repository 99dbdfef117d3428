"""How a rule's header says that it is drawn."""

import re
from typing import NamedTuple

SLOT = re.compile(r"\{(?:(?P<library>\w+)\.)?(?P<name>\w+)(?::(?P<joint>and|or|signed))?\}")
"""In a template: a field, a phrase, or the phrase of a library."""

LETTER, SIZE, CLUES, RULES = "letter", "size", "clues", "rules"
LOWEST, HIGHEST = "lowest_digit", "highest_digit"
QUOTED = "quoted"
ABOUT_THE_PUZZLE = LETTER, SIZE, CLUES, RULES, LOWEST, HIGHEST, QUOTED
"""What an entry can read like a field, unless a field has that name."""

NUMBERS = "numbers"
"""The one field of the clues in an `asp:` block, besides their cells."""

SEVERAL, REPEATED = "several", "repeated"
"""What a condition can ask of a list, besides its items."""

COLORS = (
    *("grey", "black", "white", "red", "orange", "yellow", "green"),
    *("teal", "cyan", "blue", "purple", "pink", "brown"),
)


class Condition(NamedTuple):
    """Holds for a clue whose field has one of the values or, with none listed, is set at all."""

    field: str
    values: tuple[str, ...] = ()


class Drawing(NamedTuple):
    """One entry under `draw`; docs/reference/marks.md has the meaning of each key.

    Its place is the field `at`, the predicate `where` or the part of the grid named by `grid`. In
    an `asp:` block, `at` names facts, or lists cells with a semicolon between clues.
    An entry without a `shape` has no place, only `words` or a `legend`; the words of a `phrase`
    are for other entries to quote. `closed` may name a flag.
    """

    shape: str
    line: int
    at: str | None = None
    where: str | None = None
    label: str | None = None
    legend: str | None = None
    grid: str | None = None
    part: str | None = None
    start: str | None = None
    toward: str | None = None
    color: str | None = None
    width: str | None = None
    solid: bool = False
    dashed: bool = False
    closed: bool | str = False
    when: tuple[Condition, ...] = ()
    unless: tuple[Condition, ...] = ()
    words: str | None = None
    phrase: str | None = None
