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


class List(NamedTuple):
    line: int
    items: tuple["Node", ...]


class Map(NamedTuple):
    """Repeated keys are kept, so that they can be reported."""

    line: int
    pairs: tuple[tuple[Scalar, "Node"], ...]


Node = Scalar | List | Map


def is_null(node: Node) -> bool:
    if not isinstance(node, Scalar):
        return False
    return not node.text.strip() or (node.plain and node.text in ("~", "null", "Null", "NULL"))


def items_of(node: Node) -> tuple[Node, ...]:
    """A list's items; anything else stands for a list of one."""
    return node.items if isinstance(node, List) else (node,)
