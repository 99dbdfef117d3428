"""Which speed sections a puzzle runs without. Leaving one out is always sound."""

import shlex
from collections.abc import Sequence

from snakeasp.asp.fingerprints import is_outdated, speed_section
from snakeasp.asp.scopes import Unit
from snakeasp.asp.statements import Statement, Use
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.rule import INLINE, OPEN_NUMBERS, Rule
from snakeasp.model.unknowns import doubted, open_clues
from snakeasp.rulebook.lookup import is_built_in
from snakeasp.rulebook.sections import SPEED
from snakeasp.rulebook.selection import reached

_DENIALS = [[joint, "not"] for joint in (",", ";", ":-")]


def leave_out_speed(
    puzzle: Puzzle, units: Sequence[Unit], *, plain: bool, purpose: str | None = None
) -> tuple[str, ...]:
    """Take out the speed sections that may not run. Returns what to tell the user."""
    loaded = {rule.name: rule for rule in puzzle.rules}
    fast = [rule for rule in puzzle.rules if speed_section(rule)]
    outdated = [] if plain else [rule for rule in fast if is_outdated(rule, loaded)]
    opened = [rule.name for rule, _, _ in open_clues(puzzle)]
    unfit = [
        *(rule for rule in fast if plain or not puzzle.traits <= set(rule.speed_with)),
        *(r for r in reached(opened, loaded) if r in fast and OPEN_NUMBERS not in r.speed_with),
        # Speed may derive broken(Clue) from a wrong guess of its own, which proves no clue false.
        *(r for r in reached((clue.rule for clue in doubted(puzzle)), loaded) if not r.may_lie),
    ]
    names = _with_their_parts([*outdated, *unfit], puzzle.rules)
    names |= {rule.name for rule in fast if purpose and purpose not in rule.speed_with}
    for unit in (unit for unit in units if unit.rule.name in names):
        unit.leave_out([s for s in unit.statements if unit.rule.section_at(s.line) == SPEED])
    return (_note(outdated, puzzle.rules),) if outdated else ()


def leave_out_what_stands_down(units: Sequence[Unit]) -> None:
    """A statement under `not outdone` never applies once `outdone.` is a fact.

    Without it, what only that statement reads is not grounded either.
    """
    facts = {
        unit.meaning(each.uses[0].signature)
        for unit in units
        for each in unit.statements
        if each.kind == "definition" and len(each.tokens) == 2
    }
    for unit in units if facts else ():
        unit.leave_out(
            [
                each
                for each in unit.statements
                for use in each.uses[-1:]
                if unit.meaning(use.signature) in facts and _ends_by_denying(each, use)
            ]
        )


def _ends_by_denying(statement: Statement, use: Use) -> bool:
    """Whether the body ends in `not atom`, and that is no part of a condition."""
    before = [token.text for token in statement.tokens[: use.start]]
    marks = [text for text in before if text in (":-", ":", ";", "}")]
    is_last = use.end + 1 == len(statement.tokens)
    return is_last and before[-2:] in _DENIALS and ":-" in marks and marks[-1] != ":"


def _with_their_parts(files: Sequence[Rule], rules: Sequence[Rule]) -> set[str]:
    """A rule and its private libraries share one speed encoding, which runs whole or not at all."""
    wholes = {name for file in files for name in (file.needs if file.is_private else [file.name])}
    parts = (rule.name for rule in rules if rule.is_private and wholes.intersection(rule.needs))
    return {*wholes, *parts}


def _note(outdated: Sequence[Rule], rules: Sequence[Rule]) -> str:
    names = ", ".join(rule.name for rule in outdated)
    own = [rule for rule in outdated if not is_built_in(rule)]
    is_copy = any(not is_built_in(rule) and rule.name != INLINE for rule in rules)
    command = f"'snakeasp test --accept {shlex.join(rule.file for rule in own or outdated)}'"
    if is_copy and not own:
        command = "'snakeasp rules NAME --copy' for each, and then 'snakeasp test --accept NAME.lp'"
    return (
        f"this runs without the speed sections of {names}, which were written for other rules; "
        f"it is as exact, but slower. To test them and take them back, run {command}"
    )
