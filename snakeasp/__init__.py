"""A solver and workbench for sudoku variants whose rules are Answer Set Programming files.

The public names stand in `__init__.pyi`, which type checkers read. Each is imported on first use,
since start-up is most of a quick solve.
"""

from functools import cache
from importlib import import_module

__version__ = "0.2.0"


@cache
def _homes() -> dict[str, str]:
    import ast
    from pathlib import Path

    stub = ast.parse(Path(__file__).with_suffix(".pyi").read_text("utf-8"))
    imports = (node for node in stub.body if isinstance(node, ast.ImportFrom))
    return {alias.name: str(node.module) for node in imports for alias in node.names}


def __getattr__(name: str) -> object:
    if name == "__all__":
        return sorted(_homes())
    if name in _homes():
        return getattr(import_module(_homes()[name]), name)
    raise AttributeError(f"module 'snakeasp' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*_homes(), "__version__"]
