"""A solver and workbench for sudoku variants whose rules are Answer Set Programming files."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

__version__ = "0.1.0"

if TYPE_CHECKING:
    from snakeasp.public.solving import *  # noqa: F403
    from snakeasp.public.tools import *  # noqa: F403

_PARTS = ("snakeasp.public.solving", "snakeasp.public.tools")


def __getattr__(name: str) -> object:
    """Load each part of the API on first use, since start-up is most of a quick solve."""
    if name == "__all__":
        return [each for part in _PARTS for each in import_module(part).__all__]
    if name.isidentifier() and not name.startswith("_") and not find_spec(f"snakeasp.{name}"):
        for part in map(import_module, _PARTS):
            if name in part.__all__:
                return getattr(part, name)
    raise AttributeError(f"module 'snakeasp' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*(each for part in _PARTS for each in import_module(part).__all__), "__version__"]
