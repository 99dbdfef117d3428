"""Further keys of a puzzle file. Each module here is one, under the key's name."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol, cast

from snakeasp.model.errors import Problems
from snakeasp.model.nodes import Node
from snakeasp.model.puzzle import Puzzle


class Key(Protocol):
    """What such a module holds. `SCHEMA` is the JSON Schema of the key's value."""

    SCHEMA: dict[str, Any]

    def read(self, node: Node, puzzle: Puzzle, problems: Problems) -> Puzzle:
        """The puzzle, which has its rules and clues by now, with what the key adds."""

    def write(self, puzzle: Puzzle) -> list[str]:
        """The key's lines in a file, or none."""


@cache
def further_keys() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in Path(__file__).parent.glob("[a-z]*.py")))


def key_named(name: str) -> Key:
    return cast(Key, import_module(f"{__name__}.{name}"))
