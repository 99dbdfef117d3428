"""The JSON Schema of puzzle files."""

import os
from typing import Any

from snakeasp.puzzle_files.schema import puzzle_schema
from snakeasp.rulebook.catalogue import list_rules
from snakeasp.rulebook.lookup import Folders


def schema(
    *, beside: str | os.PathLike[str] | None = None, encodings: Folders = ()
) -> dict[str, Any]:
    """A JSON Schema with every rule that a puzzle in the folder `beside` could load."""
    return puzzle_schema(list_rules(beside=beside, encodings=encodings).rules)
