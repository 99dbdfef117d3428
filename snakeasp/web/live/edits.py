"""What a click on the grid does to a puzzle's text."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from snakeasp.formats.yaml.editing import edited
from snakeasp.model.errors import Mistake
from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle
from snakeasp.model.rule import Rule, Value
from snakeasp.model.solution import Solution
from snakeasp.rules.loading.lookup import Rulebook
from snakeasp.text.characters import tidied
from snakeasp.web.live.folder import Refused


@dataclass(frozen=True)
class SetGiven:
    """Without a digit, the cell is cleared."""

    cell: Cell
    digit: int | None


@dataclass(frozen=True)
class PutClue:
    """A new clue, or new values for the one of that `index`. What its rule needs is added too."""

    rule: str
    values: Mapping[str, Value]
    index: int | None = None


@dataclass(frozen=True)
class DeleteClue:
    rule: str
    index: int


@dataclass(frozen=True)
class SetText:
    key: Literal["title", "author"]
    text: str


@dataclass(frozen=True)
class SetRegions:
    regions: Literal["boxes", "chaos", "none"]


@dataclass(frozen=True)
class SetSolution:
    solution: Solution


Edit = SetGiven | PutClue | DeleteClue | SetText | SetRegions | SetSolution


def edited_text(text: str, puzzle: Puzzle, edit: Edit, rulebook: Rulebook) -> str:
    """`puzzle` was loaded from `text`. The new values are checked by loading the result."""
    # What lies round the puzzle, such as a line of dashes and the comments above it, stays.
    before, found, after = tidied(text).partition(puzzle.original)
    try:
        changed = edited(puzzle, _applied(puzzle, edit, rulebook))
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


def _applied(puzzle: Puzzle, edit: Edit, rulebook: Rulebook) -> Puzzle:
    match edit:
        case SetGiven(cell, digit):
            kept = (clue for clue in puzzle.clues if clue.rule != GIVEN or clue.cells != (cell,))
            cleared = replace(puzzle, clues=tuple(kept))
            return cleared if digit is None else cleared.with_given(cell, digit)
        case PutClue(name, values, None) if name == GIVEN:
            place, number = values.get("cell"), values.get("digit")
            if not (isinstance(place, Cell) and isinstance(number, int)):
                raise Refused("A given has a cell and a digit.")
            return _applied(puzzle, SetGiven(place, number), rulebook)
        case PutClue(name, values, index):
            return _with_clue(puzzle, rulebook.find(name, None), values, index, rulebook)
        case DeleteClue(name, index):
            gone = clue_named(puzzle, name, index)
            return replace(puzzle, clues=tuple(clue for clue in puzzle.clues if clue is not gone))
        case SetText("title", text):
            return replace(puzzle, title=text.strip())
        case SetText(_, text):
            return replace(puzzle, author=text.strip())
        case SetSolution(solution):
            return replace(puzzle, solution=solution)
        case SetRegions(regions):
            layout = puzzle.board.box_layout if regions == "boxes" else None
            return replace(puzzle, regions=regions, layout=layout)


def _with_clue(
    puzzle: Puzzle, rule: Rule, values: Mapping[str, Value], index: int | None, rulebook: Rulebook
) -> Puzzle:
    _check_fields(rule, values)
    values = {each.name: each.default for each in rule.fields if each.default is not None} | {
        **values
    }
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
            puzzle = _with_clue(puzzle, needed, {}, None, rulebook)
    return puzzle


def _check_fields(rule: Rule, values: Mapping[str, Value]) -> None:
    if unknown := values.keys() - {field.name for field in rule.fields}:
        raise Refused(f"{rule.name} has no field {min(unknown)}.")
    if missing := [field.name for field in rule.required_fields if field.name not in values]:
        raise Refused(f"This clue needs its {missing[0]}.")
