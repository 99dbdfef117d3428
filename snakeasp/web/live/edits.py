"""What a click on the grid does to a puzzle's text."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Literal

from snakeasp.formats.documents import is_bare
from snakeasp.formats.yaml.editing import edited
from snakeasp.model.errors import Mistake
from snakeasp.model.geometry import LETTERS, Cell, lettered, regions_of
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle, cells_in
from snakeasp.model.rule import Rule, Value
from snakeasp.rules.loading.lookup import Rulebook
from snakeasp.rules.loading.selection import reached
from snakeasp.rules.parsing.clues import fields_of
from snakeasp.text.characters import tidied
from snakeasp.web.live.folder import Refused

Edit = Callable[[Puzzle], Puzzle]


def edited_text(text: str, puzzle: Puzzle, edit: Edit) -> str:
    """`puzzle` was loaded from `text`. The new values are checked by loading the result."""
    try:
        changed = edited(puzzle, edit(puzzle))
    except Mistake as mistake:
        raise Refused(mistake.message) from None
    except ValueError as error:
        raise Refused(str(error)) from None
    if is_bare(text) or not puzzle.original:  # a grid without keys is written anew, as YAML
        return changed
    # What lies round the puzzle, such as a line of dashes and the comments above it, stays.
    before, found, after = tidied(text).partition(puzzle.original)
    after = after.removeprefix("\n" * (not found.endswith("\n")))
    return before + changed + after if found else changed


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


def with_layout(puzzle: Puzzle, regions: Sequence[Sequence[Cell]]) -> Puzzle:
    label = {cell: index for index, region in enumerate(regions) for cell in region}
    if len(regions) >= len(LETTERS):
        raise Refused("That makes too many regions.")
    layout = lettered([label.get(cell) for cell in row] for row in puzzle.board.positions)
    return replace(puzzle, regions="layout", layout=layout)


def with_holes(puzzle: Puzzle, cells: Sequence[Cell]) -> Puzzle:
    """These cells are cut out or, if the first is a hole, put back."""
    holes = puzzle.board.cut_out
    holes = holes.difference(cells) if cells[0] in holes else holes.union(cells)
    if used := holes.intersection(cell for clue in puzzle.clues for cell in clue.cells):
        raise Refused(f"{min(used)} has a clue; delete that first.")
    board = replace(puzzle.board, cut_out=holes)
    if puzzle.regions != "layout" or not puzzle.layout:
        layout = board.box_layout if puzzle.layout else None
        return replace(puzzle, board=board, layout=layout)
    regions = [list(filter(board.has, region)) for region in regions_of(puzzle.layout)]
    for cell in sorted(puzzle.board.cut_out - holes):  # it joins the smallest region beside it
        near = {end for edge in board.edges if cell in edge for end in edge}
        roomy = [each for each in regions if len(each) < board.size and near.intersection(each)]
        if not roomy:
            regions += (roomy := [[]])
        min(roomy, key=len).append(cell)
    return with_layout(replace(puzzle, board=board), regions)


def without_clue(
    puzzle: Puzzle, rule: str, index: int, before_rule: Mapping[str, Puzzle]
) -> Puzzle:
    """A rule's last clue takes along what `with_clue` brought for it, unless that is in use."""
    gone = clue_named(puzzle, rule, index)
    puzzle = replace(puzzle, clues=tuple(clue for clue in puzzle.clues if clue is not gone))
    if puzzle.clues_of(rule) or not (before := before_rule.get(rule)):
        return puzzle
    loaded = {each.name: each for each in puzzle.rules}
    needed = {each.name for each in reached([rule], loaded, through_needs=True)}
    brought = needed - {clue.rule for clue in before.clues}
    used = reached({clue.rule for clue in puzzle.clues} - brought, loaded, through_needs=True)
    spare = brought - {each.name for each in used}
    puzzle = replace(puzzle, clues=tuple(clue for clue in puzzle.clues if clue.rule not in spare))
    finders = {name for name in loaded if _finds_regions(loaded[name])}
    is_freed = finders & spare and not finders & {clue.rule for clue in puzzle.clues}
    if is_freed and puzzle.regions == "chaos" and puzzle.board == before.board:
        return replace(puzzle, regions=before.regions, layout=before.layout)
    return puzzle


def with_clue(
    puzzle: Puzzle,
    name: str,
    values: Mapping[str, Value],
    rulebook: Rulebook,
    index: int | None = None,
) -> Puzzle:
    """A new clue, or new values for the one of that `index`. What its rule needs is added too."""
    if name == GIVEN:
        cell, digit = values.get("cell"), values.get("digit")
        if not (isinstance(cell, Cell) and isinstance(digit, int)):
            raise Refused("A given has a cell and a digit.")
        if index is not None:
            puzzle = without_clue(puzzle, GIVEN, index, {})
            if any(clue.cells == (cell,) for clue in puzzle.clues_of(GIVEN)):
                raise Refused(f"{cell} has a given already.")
        return with_given(puzzle, cell, digit)
    rule = rulebook.find(name, None)
    _check_fields(rule, values)
    defaults = {each.name: each.default for each in rule.fields if each.default is not None}
    values = {**defaults, **values}
    siblings = puzzle.clues_of(rule.name)
    old = None if index is None else clue_named(puzzle, rule.name, index)
    place = _place(rule, values)
    is_newly_placed = any(cells_in((*values.values(),))) and not (
        old and _place(rule, old.values) == place
    )
    if is_newly_placed and any(_place(rule, clue.values) == place for clue in siblings):
        raise Refused("There is such a clue in that place already.")
    if old:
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
    if puzzle.regions != "layout" and _finds_regions(rule):
        puzzle = replace(puzzle, regions="chaos", layout=None)
    for needed in (rulebook.find(name, None) for name in rule.needs):
        if not (puzzle.clues_of(needed.name) or needed.required_fields):
            puzzle = with_clue(puzzle, needed.name, {}, rulebook)
    return puzzle


def _finds_regions(rule: Rule) -> bool:
    return rule.regions == "chaos" or bool(rule.chaos_provider)


def _place(rule: Rule, values: Mapping[str, Value]) -> object:
    """A clue less its numbers, its own name and the direction in which it was drawn."""
    place: dict[str, object] = {}
    for field in fields_of(rule):
        value = values.get(field.name)
        if field.type == "name" and field.required:
            continue
        if value and field.type == "cells":
            cells = tuple(cells_in(value))
            place[field.name] = set(cells) if field.steps == "any" else {cells, cells[::-1]}
        elif value and not field.type.startswith(("number", "digit")):
            place[field.name] = value
    return place


def _check_fields(rule: Rule, values: Mapping[str, Value]) -> None:
    if unknown := values.keys() - {field.name for field in fields_of(rule)}:
        raise Refused(f"{rule.name} has no field {min(unknown)}.")
    if missing := [field.name for field in rule.required_fields if field.name not in values]:
        raise Refused(f"This clue needs its {missing[0]}.")
