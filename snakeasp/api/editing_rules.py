"""For those who edit rules: a copy of a rule's file, and a schema for the editor."""

from pathlib import Path
from typing import Any

from snakeasp.formats.yaml.schema import puzzle_schema
from snakeasp.model.rule import Rule
from snakeasp.rules.loading.catalogue import list_rules
from snakeasp.rules.loading.lookup import Folders
from snakeasp.rules.loading.new_rule import create_file
from snakeasp.text.files import Location


def copy_rule(rule: Rule, folder: Location = ".", *, encodings: Folders = ()) -> Path:
    """Copy the file that holds a rule. It takes the rule's place for the puzzles beside it."""
    source = Path(rule.file)
    return create_file(Path(folder, source.name), source.read_bytes())


def schema(*, beside: Location | None = None, encodings: Folders = ()) -> dict[str, Any]:
    """A JSON Schema with every rule that a puzzle in the folder `beside` could load."""
    return puzzle_schema(list_rules(beside=beside, encodings=encodings).rules)
