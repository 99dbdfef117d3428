"""How a rule's header says that it is drawn."""

from typing import NamedTuple


class Drawing(NamedTuple):
    """A shape, on the cells of the field `at` or on those where the predicate `where` holds."""

    shape: str
    line: int
    at: str | None = None
    where: str | None = None
    label: str | None = None
    legend: str | None = None
