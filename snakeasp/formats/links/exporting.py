"""What the writers of f-puzzles and Sudoku Maker share. Both formats declare their rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import product
from typing import Any, TypeVar

from snakeasp.formats.drawings.sketch import USUAL_DOTS
from snakeasp.model.drawing import Condition, Drawing
from snakeasp.model.errors import Problem, PuzzleError
from snakeasp.model.geometry import Cell, components
from snakeasp.model.publishing import Cosmetic
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle, cells_in
from snakeasp.model.rule import Rule
from snakeasp.model.unknowns import TAG, open_fields
from snakeasp.render.figures.palette import hue, mixed
from snakeasp.render.figures.phrases import applies
from snakeasp.rules.loading.edits import edits_in
from snakeasp.rules.loading.lookup import is_built_in

Writer = tuple[Callable[[Clue], None], str]
"""A function that writes one clue, and the space-separated fields that it can export."""

_Name = TypeVar("_Name")


class Unfit(Exception):
    """A clue that a format has no way to say. The text ends the phrase "cannot hold RULE"."""


class ClueWriter(ABC):
    """A format adds a writer to `by_rule` for each rule that it holds."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, self._board = puzzle, puzzle.board
        self._givens: dict[Cell, Any] = {}
        self._look = Drawing("", 0)
        self.by_rule: dict[str, Writer] = {
            GIVEN: (self._given, "cell digit"),
            "boxes": (lambda _: self._different(*_boxes_of(puzzle)), ""),
            "extra_regions": (lambda clue: self._different(clue.cells), "cells"),
            "windoku": (lambda _: self._different(*_windows_of(puzzle)), ""),
        }

    def write_clues(self, name: str, lacks: Iterable[str]) -> None:
        """A PuzzleError names all that the format cannot hold, what it `lacks` first."""
        puzzle, rules = self._puzzle, {rule.name: rule for rule in self._puzzle.rules}
        refusals: dict[str, int | None] = dict.fromkeys(lacks)
        refusals |= dict.fromkeys(["'regions: chaos'"] * (puzzle.regions == "chaos"))
        refusals |= dict.fromkeys(["clues that 'hide' names"] * bool(puzzle.publishing.hide))
        own = {rule.name for rule in puzzle.rules if not is_built_in(rule)}
        own |= edits_in(puzzle.rules).keys()
        own -= {rule.name for rule in puzzle.rules if rule.kind == "rule"} - self.by_rule.keys()
        refusals |= {f"your own {each}": None for each in sorted(own)}
        for clue in puzzle.clues:
            try:
                if clue.rule not in self.by_rule:
                    raise Unfit("")
                if clue.rule not in own:
                    write, held = self.by_rule[clue.rule]
                    if clue.rule in rules:
                        _check_fields(rules[clue.rule], clue, held.split())
                        self._look = _look_of(rules[clue.rule], clue)
                    write(clue)
            except Unfit as detail:
                refusals.setdefault(f"{clue.rule} {detail}".strip(), clue.line)
        if refusals:
            advice = "use '--to sudokupad', which draws it"
            raise PuzzleError(
                Problem(puzzle.name, line, f"{name} cannot hold {what}; {advice}")
                for what, line in refusals.items()
            )

    @abstractmethod
    def _different(self, *groups: Iterable[Cell]) -> None:
        """Write that no digit repeats in any of these groups."""

    @property
    def _colour(self) -> str:
        """Of the clue being written. Under digits it is pale, unless it is black."""
        if self._look.shape == "label" or self._look.color == "black":
            return hue(self._look.color or "black")
        return mixed(self._look.color or "grey", 0.65)

    @property
    def _thickness(self) -> float:
        """Of the line being written, in cells."""
        return 0.06 if self._look.width == "thin" else 0.15

    def _given(self, clue: Clue) -> None:
        if self._givens.setdefault(clue.cells[0], clue.values["digit"]) != clue.values["digit"]:
            raise Unfit(f"digits that differ in {clue.cells[0]}")

    def _check_disjoint_groups(self, clue: Clue) -> None:
        layout = self._puzzle.layout
        if not layout or (clue.values["of"] == "boxes" and layout != self._board.box_layout):
            raise Unfit("of anything but the regions")

    def _check_non_consecutive(self, clue: Clue) -> None:
        if clue.rule == "non_consecutive" and any(map(self._puzzle.clues_of, USUAL_DOTS)):
            raise Unfit("beside dots, which it would exempt")


def key_of(table: Mapping[_Name, Any], wanted: str) -> _Name:
    """What a format calls a rule, from the table by which it is read."""
    return next(key for key, value in table.items() if wanted in (value, value[0]))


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


def _look_of(rule: Rule, clue: Clue) -> Drawing:
    """The clue's foremost mark, which is the one that the rules in words name."""
    marks = (each for each in rule.draw if each.shape and applies(each, clue.values))
    return next(marks, Drawing("", 0))


def cells_of(clue: Clue, field: str = "cells") -> list[Cell]:
    return list(cells_in(clue.values[field]))


def items_of(clue: Clue, field: str) -> tuple[Any, ...]:
    value = clue.values[field]
    assert isinstance(value, tuple)
    return value


def _boxes_of(puzzle: Puzzle) -> tuple[tuple[Cell, ...], ...]:
    if not puzzle.board.boxes:
        raise Unfit("on a grid of a prime size")
    return puzzle.board.boxes


def _windows_of(puzzle: Puzzle) -> Iterator[list[Cell]]:
    box = _boxes_of(puzzle)[0]
    sides = zip((puzzle.board.rows, puzzle.board.columns), box[-1], strict=True)
    for down, right in product(*(range(1, whole - side, side + 1) for whole, side in sides)):
        yield [Cell(row + down, column + right) for row, column in box]


def _told(words: str, *when: Condition) -> Drawing:
    return Drawing("", 0, words=words, when=when)


def _line(color: str, words: str, *when: Condition) -> Drawing:
    return Drawing("line", 0, at="cells", color=color, words=words, when=when)


_NUMBERED, _GERMAN = Condition("difference"), Condition("difference", ("5",))
_WHISPER = "Successive digits on {} line differ by at least {}."

# Those programs draw no dashes, no numbers on lines and no letters that tie cells together, so the
# rules text must not speak of them. It names the cells instead.
# These take the place of all the `draw` entries of a rule but its phrases.
_ENTRIES = {
    "allowed_digits": [_told("A cell with small digits holds one of them.")],
    "boxes": [_told("No digit repeats in any of the grid's usual boxes either.")],
    "clones": [_told("These are clones, with the same digits cell for cell: {groups:and}.")],
    "extra_regions": [_told("No digit repeats in {cells:and}.")],
    "entropic_lines": [
        _line(
            "orange",
            "An orange line is entropic: any three successive cells on it hold {kinds}. "
            "Two successive digits are never of one kind.",
        )
    ],
    "modular_lines": [
        _line(
            "teal",
            "A teal line is modular: any {modulus} successive digits on it leave different "
            "remainders when divided by {modulus}.",
        )
    ],
    "slow_thermos": [
        Drawing(
            "thermometer",
            0,
            at="cells",
            words="A thermometer is slow: from its bulb, digits rise or stay the same.",
        )
    ],
    "whispers": [
        _line("green", _WHISPER.format("a green", "{usual}"))._replace(unless=(_NUMBERED,)),
        _line("green", _WHISPER.format("a green", 5), _GERMAN),
        _line("orange", _WHISPER.format("an orange", "{difference}"), _NUMBERED)._replace(
            unless=(_GERMAN,)
        ),
    ],
}
_CAGES_IN_PIECES = [
    _told("The cage of {cells:and} has no digit twice."),
    _told("Its digits add up to {sum}.", Condition("sum")),
]


def as_declared(puzzle: Puzzle) -> Puzzle:
    """The same puzzle, with the looks that it has in those programs."""
    entries = dict(_ENTRIES)
    cages = puzzle.clues_of("killer_cages")
    if any(components(cage.cells, puzzle.board.edges)[1:] for cage in cages):
        entries["killer_cages"] = _CAGES_IN_PIECES

    def redrawn(rule: Rule) -> Rule:
        if rule.name == "lockout_lines":
            return _with_its_gap_told(rule)
        if rule.name not in entries:
            return rule
        phrases = (entry for entry in rule.draw if entry.phrase)
        return replace(rule, draw=(*phrases, *entries[rule.name]))

    clues = (
        replace(clue, values=dict(x for x in clue.values.items() if x != USUAL_DOTS.get(clue.rule)))
        for clue in puzzle.clues
    )
    return replace(puzzle, rules=tuple(map(redrawn, puzzle.rules)), clues=tuple(clues))


def _with_its_gap_told(rule: Rule) -> Rule:
    """Of two phrases of one name the first counts, and the rule's own points at a label."""
    gap = _told("{difference}", _NUMBERED)._replace(phrase="least")
    return replace(rule, draw=(gap, *(entry._replace(label=None) for entry in rule.draw)))
