"""Writing a puzzle's clues in a format that declares its rules, or naming what it cannot hold."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import product
from typing import Any

from snakeasp.errors import Problem, PuzzleError
from snakeasp.figures.palette import mixed
from snakeasp.figures.phrases import applies
from snakeasp.model.geometry import Cell
from snakeasp.model.publishing import Cosmetic
from snakeasp.model.puzzle import Clue, Puzzle, cells_in
from snakeasp.model.rule import Rule
from snakeasp.model.unknowns import TAG, open_fields
from snakeasp.rulebook.edits import edits_in
from snakeasp.rulebook.lookup import is_built_in


class Unfit(Exception):
    """A clue that a format has no way to say. The text ends the phrase "cannot hold RULE"."""


def write_clues(
    puzzle: Puzzle, writers: Mapping[str, Callable[[Clue], None]], name: str, lacks: Iterable[str]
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
                if clue.rule in rules:
                    _check_numbers(rules[clue.rule], clue)
                writers[clue.rule](clue)
        except Unfit as detail:
            refusals.setdefault(f"{clue.rule} {detail}".strip(), clue.line)
    if refusals:
        advice = "use '--to sudokupad', which draws it"
        raise PuzzleError(
            Problem(puzzle.name, line, f"{name} cannot hold {what}; {advice}")
            for what, line in refusals.items()
        )


def _check_numbers(rule: Rule, clue: Clue) -> None:
    for field in open_fields(rule, clue):
        raise Unfit(f"with an open {field.name}")


def check_fields(clue: Clue, held: Iterable[str]) -> None:
    """Refuse a clue that has a field other than those which the format holds."""
    for name in sorted(clue.values.keys() - {*held, TAG}):
        raise Unfit(f"with '{name}'")


def undrawn(marks: Iterable[Cosmetic], name: str) -> list[str]:
    return [
        f"left out the cosmetic {each.shape} at {each.at[0]}, which {name} cannot draw"
        for each in marks
    ]


def colour_of(puzzle: Puzzle, clue: Clue) -> str:
    """From the rule's header, as the rules in words name it."""
    entries = (each for rule in puzzle.rules if rule.name == clue.rule for each in rule.draw)
    colours = (each.color for each in entries if each.color and applies(each, clue.values))
    return mixed(next(colours, "grey"), 0.65)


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
