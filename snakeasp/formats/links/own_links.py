"""The puzzle file inside the SudokuPad links that snakeasp writes.

A drawing does not say what it means: a hungry snake looks like a thermometer. With the file, no
such link has to be guessed at.
"""

from __future__ import annotations

import hashlib
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from snakeasp.formats.links.loose_json import object_of, solution_digits, text_of
from snakeasp.formats.yaml.puzzle_file import read_puzzle
from snakeasp.formats.yaml.puzzle_writer import to_yaml
from snakeasp.model.errors import Mistake, Problems
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.rule import INLINE
from snakeasp.model.solution import filled
from snakeasp.rules.loading.lookup import Rulebook, is_built_in
from snakeasp.text import values
from snakeasp.text.yaml_tree import parse_yaml

if TYPE_CHECKING:
    from snakeasp.formats.drawings.interpreting import Interpretation

FILE = "snakeasp"
"""The key of the metadata that holds the file."""

_PREFIX = "snakeasp-"

Item = dict[str, Any]


def needs_no_code(puzzle: Puzzle) -> bool:
    """Whether all its rules are built in, and so mean the same to everybody."""
    return all(is_built_in(rule) and rule.name != INLINE for rule in puzzle.rules)


def file_of(puzzle: Puzzle) -> str:
    """Empty if it would give hidden clues away, or would need code that a reader has not got."""
    own = puzzle.publishing
    if own.hide or not needs_no_code(puzzle):
        return ""
    text = "\n\n".join(dict.fromkeys(filter(None, [puzzle.description, own.rules])))
    public = replace(puzzle, description=text, publishing=replace(own, rules=""), original="")
    try:
        return to_yaml(replace(public, solution=None, solution_count=None))
    except ValueError:  # two givens in one cell can be drawn, but not written
        return ""


def id_of(data: Item) -> str:
    """SudokuPad files a player's progress under it. To us it shows whether a link was edited."""
    about = {
        key: text for key, text in object_of(data.get("metadata")).items() if key != "solution"
    }
    shown = sorted((data | {"id": "", "metadata": about}).items())
    return _PREFIX + hashlib.sha256(ascii(shown).encode()).hexdigest()[:16]


def has_file(data: Item) -> bool:
    """Once a link was edited, its file no longer speaks for it."""
    about = object_of(data.get("metadata")) if _is_own(data) else {}
    return bool(about.get(FILE)) and data["id"] == id_of(data)


def is_misleading(data: Item, found: Interpretation) -> bool:
    """Part of our own drawing was not understood, so the rest may only look like usual clues."""
    if not _is_own(data):
        return False
    has_no_file = object_of(data.get("metadata")).get(FILE) == ""
    return bool(found.unread_marks or (has_no_file and found.unread_sentences))


def _is_own(data: Item) -> bool:
    return str(data.get("id")).startswith(_PREFIX)


def puzzle_in(data: Item, rulebook: Rulebook, problems: Problems) -> Puzzle:
    """The link's file, with the solution that the link carries. With caveats, it is a draft."""
    tree = parse_yaml(text_of(data["metadata"][FILE]))
    keys = (values.squashed(key.text) for key, _ in getattr(tree, "pairs", ()))
    if INLINE in keys:
        raise Mistake(None, "the link holds code, and the code of a link is never run")
    puzzle = read_puzzle(tree, rulebook, problems)
    cells = puzzle.board.cells
    digits = solution_digits(data["metadata"].get("solution"), len(cells))
    held = {
        cell: (digit,)
        for cell, digit in zip(cells, digits, strict=False)
        if digit is not None and digit in puzzle.board.digits
    }
    return replace(
        puzzle,
        clues=tuple(replace(clue, line=None) for clue in puzzle.clues),
        solution=filled(puzzle.board, held) if len(held) == len(cells) else None,
        is_imported=True,
        is_draft=bool(puzzle.caveats),
    )
