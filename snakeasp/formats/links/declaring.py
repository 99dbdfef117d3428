"""Writing a puzzle's clues in a format that declares its rules, or naming what it cannot hold."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import product
from typing import Any

from snakeasp.model.drawing import Drawing
from snakeasp.model.errors import Problem, PuzzleError
from snakeasp.model.geometry import Cell
from snakeasp.model.publishing import Cosmetic
from snakeasp.model.puzzle import Clue, Puzzle, cells_in
from snakeasp.model.rule import Rule
from snakeasp.model.unknowns import TAG, open_fields
from snakeasp.render.figures.palette import hue, mixed
from snakeasp.render.figures.phrases import applies
from snakeasp.rules.loading.edits import edits_in
from snakeasp.rules.loading.lookup import is_built_in


class Unfit(Exception):
    """A clue that a format has no way to say. The text ends the phrase "cannot hold RULE"."""


Writer = tuple[Callable[[Clue], None], str]
"""What writes the clues of a rule, and the fields that it holds, with spaces between them."""


def write_clues(
    puzzle: Puzzle, writers: Mapping[str, Writer], name: str, lacks: Iterable[str]
) -> None:
    """Raises a PuzzleError that names all that the format cannot hold, what it `lacks` first."""
    rules = {rule.name: rule for rule in puzzle.rules}
    refusals: dict[str, int | None] = dict.fromkeys(lacks)
    refusals |= dict.fromkeys(["'regions: chaos'"] * (puzzle.regions == "chaos"))
    refusals |= dict.fromkeys(["clues that 'hide' names"] * bool(puzzle.publishing.hide))
    own = {rule.name for rule in puzzle.rules if not is_built_in(rule)} | edits_in(
        puzzle.rules
    ).keys()
    own -= {rule.name for rule in puzzle.rules if rule.kind == "rule"} - writers.keys()
    refusals |= {f"your own {each}": None for each in sorted(own)}
    for clue in puzzle.clues:
        try:
            if clue.rule not in writers:
                raise Unfit("")
            if clue.rule not in own:
                write, held = writers[clue.rule]
                if clue.rule in rules:
                    _check_fields(rules[clue.rule], clue, held.split())
                write(clue)
        except Unfit as detail:
            refusals.setdefault(f"{clue.rule} {detail}".strip(), clue.line)
    if refusals:
        advice = "use '--to sudokupad', which draws it"
        raise PuzzleError(
            Problem(puzzle.name, line, f"{name} cannot hold {what}; {advice}")
            for what, line in refusals.items()
        )


def _check_fields(rule: Rule, clue: Clue, held: list[str]) -> None:
    for field in open_fields(rule, clue):
        raise Unfit(f"with an open {field.name}")
    for field in rule.fields:
        value = clue.values.get(field.name, False)
        if value is not False and value != field.default and field.name not in (*held, TAG):
            raise Unfit(f"with '{field.name}'")


def undrawn(marks: Iterable[Cosmetic], name: str) -> list[str]:
    return [
        f"left out the cosmetic {each.shape} at {each.at[0]}, which {name} cannot draw"
        for each in marks
    ]


def look_of(puzzle: Puzzle, clue: Clue) -> Drawing:
    """The clue's foremost mark, which is the one that the rules in words name."""
    entries = (each for rule in puzzle.rules if rule.name == clue.rule for each in rule.draw)
    marks = (each for each in entries if each.shape and applies(each, clue.values))
    return next(marks, Drawing("", 0))


def colour_of(look: Drawing) -> str:
    """What lies under digits is pale, unless it would then pass for another colour."""
    if look.shape == "label" or look.color == "black":
        return hue(look.color or "black")
    return mixed(look.color or "grey", 0.65)


def thickness_of(look: Drawing) -> float:
    """Of a line, in cells."""
    return 0.06 if look.width == "thin" else 0.15


def cells_of(clue: Clue, field: str = "cells") -> list[Cell]:
    return list(cells_in(clue.values[field]))


def items_of(clue: Clue, field: str) -> tuple[Any, ...]:
    value = clue.values[field]
    assert isinstance(value, tuple)
    return value


def boxes_of(puzzle: Puzzle) -> tuple[tuple[Cell, ...], ...]:
    if not puzzle.board.boxes:
        raise Unfit("on a grid of a prime size")
    return puzzle.board.boxes


def windows_of(puzzle: Puzzle) -> Iterator[list[Cell]]:
    box = boxes_of(puzzle)[0]
    sides = zip((puzzle.board.rows, puzzle.board.columns), box[-1], strict=True)
    for down, right in product(*(range(1, whole - side, side + 1) for whole, side in sides)):
        yield [Cell(row + down, column + right) for row, column in box]
