"""For those who edit rules: a copy of a rule's file, its test, and a schema for the editor."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from snakeasp.formats.yaml.schema import puzzle_schema
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import Verification
from snakeasp.model.rule import Rule
from snakeasp.rules.loading.catalogue import list_rules
from snakeasp.rules.loading.lookup import Folders
from snakeasp.rules.loading.new_rule import create_file
from snakeasp.solver.engine.session import SearchOptions
from snakeasp.text.files import Location
from snakeasp.workbench import verification

if TYPE_CHECKING:
    from typing_extensions import Unpack


def copy_rule(rule: Rule, folder: Location = ".", *, encodings: Folders = ()) -> Path:
    """Copy the file that holds a rule. It takes the rule's place for the puzzles beside it."""
    source = Path(rule.file)
    return create_file(Path(folder, source.name), source.read_bytes())


def verify_both_ways(puzzle: Puzzle, **options: Unpack[SearchOptions]) -> Verification:
    """`verify` with and without speed. It fails if their solutions differ."""
    return verification.verify_both_ways(puzzle, options)


def schema(
    *, beside: str | os.PathLike[str] | None = None, encodings: Folders = ()
) -> dict[str, Any]:
    """A JSON Schema with every rule that a puzzle in the folder `beside` could load."""
    return puzzle_schema(list_rules(beside=beside, encodings=encodings).rules)
