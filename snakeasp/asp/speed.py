"""Which speed sections a puzzle runs without. Leaving one out is always sound."""

import shlex
from collections.abc import Sequence

from snakeasp.asp.fingerprints import is_outdated, speed_section
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.rule import Rule
from snakeasp.rulebook.lookup import is_built_in


def left_plain(puzzle: Puzzle, *, plain: bool) -> tuple[set[str], tuple[str, ...]]:
    """The names of the files that lose their speed sections, and what to tell the user."""
    if plain:
        return {rule.name for rule in puzzle.rules}, ()
    loaded = {rule.name: rule for rule in puzzle.rules}
    fast = [rule for rule in puzzle.rules if speed_section(rule)]
    outdated = [rule for rule in fast if is_outdated(rule, loaded)]
    return _with_their_parts(outdated, puzzle.rules), (_note(outdated),) if outdated else ()


def _with_their_parts(files: Sequence[Rule], rules: Sequence[Rule]) -> set[str]:
    """A rule and its private libraries share one speed encoding, which runs whole or not at all."""
    wholes = {name for file in files for name in (file.needs if file.is_private else [file.name])}
    parts = (rule.name for rule in rules if rule.is_private and wholes.intersection(rule.needs))
    return {*wholes, *parts}


def _note(outdated: Sequence[Rule]) -> str:
    names = ", ".join(rule.name for rule in outdated)
    wholes = [rule for rule in outdated if not rule.is_private] or outdated
    files = [rule.file for rule in wholes if not is_built_in(rule)] or [
        each.file for each in wholes
    ]
    return (
        f"the rules have been edited, so this runs without the speed sections of {names}: it is "
        f"slower, and as exact. To test them against the edit and take them back, run: "
        f"snakeasp test --accept {shlex.join(files)}"
    )
