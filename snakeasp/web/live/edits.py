"""What a click on the grid does to a puzzle's text."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Literal

from snakeasp.formats.yaml.editing import edited
from snakeasp.model.errors import Mistake
from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle
from snakeasp.model.rule import Rule, Value
from snakeasp.rules.loading.lookup import Rulebook
from snakeasp.text.characters import tidied
from snakeasp.web.live.folder import Refused

Edit = Callable[[Puzzle], Puzzle]


def edited_text(text: str, puzzle: Puzzle, edit: Edit) -> str:
    """`puzzle` was loaded from `text`. The new values are checked by loading the result."""
    # What lies round the puzzle, such as a line of dashes and the comments above it, stays.
    before, found, after = tidied(text).partition(puzzle.original)
    try:
        changed = edited(puzzle, edit(puzzle))
        after = after.removeprefix("\n" * (not found.endswith("\n")))
        return before + changed + after if found else changed
    except Mistake as mistake:
        raise Refused(mistake.message) from None
    except ValueError as error:
        raise Refused(str(error)) from None


def clue_named(puzzle: Puzzle, rule: str, index: int) -> Clue:
    for clue in puzzle.clues_of(rule):
        if clue.index == index:
            return clue
    raise Refused("That clue is no longer in the puzzle.")


def with_given(puzzle: Puzzle, cell: Cell, digit: int | None) -> Puzzle:
    """Without a digit, the cell is cleared."""
    kept = (clue for clue in puzzle.clues if clue.rule != GIVEN or clue.cells != (cell,))
    cleared = replace(puzzle, clues=tuple(kept))
    return cleared if digit is None else cleared.with_given(cell, digit)


def with_regions(puzzle: Puzzle, regions: Literal["boxes", "chaos", "none"]) -> Puzzle:
    layout = puzzle.board.box_layout if regions == "boxes" else None
    return replace(puzzle, regions=regions, layout=layout)


def without_clue(puzzle: Puzzle, rule: str, index: int) -> Puzzle:
    gone = clue_named(puzzle, rule, index)
    return replace(puzzle, clues=tuple(clue for clue in puzzle.clues if clue is not gone))


def with_clue(
    puzzle: Puzzle,
    name: str,
    values: Mapping[str, Value],
    rulebook: Rulebook,
    index: int | None = None,
) -> Puzzle:
    """A new clue, or new values for the one of that `index`. What its rule needs is added too."""
    if name == GIVEN and index is None:
        cell, digit = values.get("cell"), values.get("digit")
        if not (isinstance(cell, Cell) and isinstance(digit, int)):
            raise Refused("A given has a cell and a digit.")
        return with_given(puzzle, cell, digit)
    rule = rulebook.find(name, None)
    _check_fields(rule, values)
    defaults = {each.name: each.default for each in rule.fields if each.default is not None}
    values = {**defaults, **values}
    siblings = puzzle.clues_of(rule.name)
    if index is not None:
        old = clue_named(puzzle, rule.name, index)
        clues = (replace(old, values=values) if clue is old else clue for clue in puzzle.clues)
        return replace(puzzle, clues=tuple(clues))
    if siblings and (rule.single or any(clue.values == values for clue in siblings)):
        raise Refused("The puzzle has that already.")
    if not siblings:
        puzzle = _prepared_for(puzzle, rule, rulebook)
    clue = Clue(rule.name, len(siblings) + 1, values)
    return replace(puzzle, clues=(*puzzle.clues, clue))


def _prepared_for(puzzle: Puzzle, rule: Rule, rulebook: Rulebook) -> Puzzle:
    """With the rule's file, the rules that it needs, and chaos regions if it is about those."""
    if rule.name in (each.name for each in puzzle.rules):
        return puzzle
    puzzle = replace(puzzle, rules=(*puzzle.rules, rule))
    if puzzle.regions != "layout" and (rule.regions == "chaos" or rule.chaos_provider):
        puzzle = replace(puzzle, regions="chaos", layout=None)
    for needed in (rulebook.find(name, None) for name in rule.needs):
        if not (puzzle.clues_of(needed.name) or needed.required_fields):
            puzzle = with_clue(puzzle, needed.name, {}, rulebook)
    return puzzle


def _check_fields(rule: Rule, values: Mapping[str, Value]) -> None:
    if unknown := values.keys() - {field.name for field in rule.fields}:
        raise Refused(f"{rule.name} has no field {min(unknown)}.")
    if missing := [field.name for field in rule.required_fields if field.name not in values]:
        raise Refused(f"This clue needs its {missing[0]}.")
