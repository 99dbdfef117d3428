"""How a rule's header says that it is drawn."""

from typing import NamedTuple

LETTER = "letter"
"""In braces, the clue's own letter, unless a field has this name."""

COLORS = (
    *("grey", "black", "white", "red", "orange", "yellow", "green"),
    *("teal", "cyan", "blue", "purple", "pink", "brown"),
)


class Condition(NamedTuple):
    """Holds for a clue whose field has one of the values or, with none listed, is set at all."""

    field: str
    values: tuple[str, ...] = ()


class Drawing(NamedTuple):
    """One entry under `draw`; docs/pictures.md has the meaning of each key.

    Its place is the field `at`, the predicate `where` or the part of the grid named by `grid`.
    An entry without a `shape` has no place, and only `words`. `closed` may name a flag.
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
