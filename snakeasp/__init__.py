"""A solver and workbench for sudoku variants whose rules are Answer Set Programming files."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

__version__ = "0.1.0"

if TYPE_CHECKING:
    from snakeasp.public import *  # noqa: F403


def __getattr__(name: str) -> object:
    """Load the API on first use, so that the command line can start its solver process first."""
    is_api = name.isidentifier() and not name.startswith("_") and not find_spec(f"snakeasp.{name}")
    if name == "__all__" or is_api:
        public = import_module("snakeasp.public")
        if name == "__all__" or name in public.__all__:
            return getattr(public, name)
    raise AttributeError(f"module 'snakeasp' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*import_module("snakeasp.public").__all__, "__version__"]
