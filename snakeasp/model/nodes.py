"""A YAML tree in which every scalar is still text and every node knows its line."""

from typing import NamedTuple


class Line(NamedTuple):
    number: int
    text: str


class Scalar(NamedTuple):
    """`lines` is the text as it was typed, even where YAML would fold it into one line."""

    line: int
    text: str
    plain: bool = True
    lines: tuple[Line, ...] = ()

    @property
    def is_null(self) -> bool:
        return not self.text.strip() or (self.plain and self.text in ("~", "null", "Null", "NULL"))


class List(NamedTuple):
    line: int
    items: tuple["Node", ...]


class Map(NamedTuple):
    """Repeated keys are kept, so that they can be reported."""

    line: int
    pairs: tuple[tuple[Scalar, "Node"], ...]


Node = Scalar | List | Map


def is_null(node: Node) -> bool:
    return isinstance(node, Scalar) and node.is_null


def items_of(node: Node) -> tuple[Node, ...]:
    """A list's items; anything else stands for a list of one."""
    return node.items if isinstance(node, List) else (node,)
