"""ASP terms as plain Python values."""

from dataclasses import dataclass
from typing import NamedTuple, Union

from snakeasp.model.geometry import Cell


@dataclass(frozen=True)
class Function:
    """An atom, a compound term or, without arguments, a constant."""

    name: str
    arguments: tuple["Term", ...] = ()

    def __str__(self) -> str:
        if not self.arguments:
            return self.name
        return f"{self.name}({','.join(map(term_text, self.arguments))})"

    @property
    def signature(self) -> "Signature":
        return Signature(self.name, len(self.arguments))


Term = Union[int, str, Function, tuple["Term", ...]]  # noqa: UP007 (a recursive alias)


class Signature(NamedTuple):
    name: str
    arity: int

    def __str__(self) -> str:
        return f"{self.name}/{self.arity}"


def term_text(term: Term) -> str:
    """The term as clingo reads it. A `str` is always a quoted string, never code."""
    if isinstance(term, str):
        escaped = term.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
        return f'"{escaped}"'
    if isinstance(term, tuple):
        return f"({','.join(map(term_text, term))}{',' if len(term) == 1 else ''})"
    return str(term)


def term_order(term: Term) -> tuple[object, ...]:
    """A sort key that puts 2 before 10, and works across kinds of term."""
    if isinstance(term, Function):
        return (3, term.name, term_order(term.arguments))
    if isinstance(term, tuple):
        return (2, tuple(map(term_order, term)))
    return (int(isinstance(term, str)), term)


def as_cell(term: Term) -> Cell | None:
    match term:
        case (int(row), int(column)):
            return Cell(row, column)
    return None
