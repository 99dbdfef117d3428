"""The JSON Schema of puzzle files."""

import os
from typing import Any

from snakeasp.formats.yaml.schema import puzzle_schema
from snakeasp.rules.loading.catalogue import list_rules
from snakeasp.rules.loading.lookup import Folders


def schema(
    *, beside: str | os.PathLike[str] | None = None, encodings: Folders = ()
) -> dict[str, Any]:
    """A JSON Schema with every rule that a puzzle in the folder `beside` could load."""
    return puzzle_schema(list_rules(beside=beside, encodings=encodings).rules)
