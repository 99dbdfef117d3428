"""Taking a rule's file out to edit it, and testing it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import Verification
from snakeasp.model.rule import Rule
from snakeasp.rules.loading.lookup import Folders
from snakeasp.rules.loading.new_rule import create_file
from snakeasp.solver import both_ways
from snakeasp.solver.engine.session import Limits
from snakeasp.text.files import Location

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from snakeasp.api.options import SearchOptions


def copy_rule(rule: Rule, folder: Location = ".", *, encodings: Folders = ()) -> Path:
    """Copy the file that holds a rule. It takes the rule's place for the puzzles beside it."""
    source = Path(rule.file)
    return create_file(Path(folder, source.name), source.read_bytes())


def verify_both_ways(puzzle: Puzzle, **options: Unpack[SearchOptions]) -> Verification:
    """`verify` with and without speed. It fails if their solutions differ."""
    return both_ways.verify_both_ways(puzzle, Limits(**options))
