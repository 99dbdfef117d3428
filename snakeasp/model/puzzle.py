"""A puzzle, read and checked."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from snakeasp.model.board import Board, digits_text
from snakeasp.model.geometry import Cell, Layout
from snakeasp.model.publishing import Publishing
from snakeasp.model.rule import Rule, Value
from snakeasp.model.solution import Solution
from snakeasp.model.terms import Function

GIVEN = "given"

RegionMode = Literal["boxes", "layout", "none", "chaos"]


@dataclass(frozen=True)
class Clue:
    """One clue of a rule, counted from 1. A given digit is a clue of the rule "given"."""

    rule: str
    index: int
    values: Mapping[str, Value]
    line: int | None = None

    @property
    def term(self) -> Function:
        """The clue's identity in the facts, such as diamonds(2)."""
        return Function(self.rule, (self.index,))

    @property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(dict.fromkeys(cells_in(tuple(self.values.values()))))


def cells_in(value: Value) -> Iterator[Cell]:
    if isinstance(value, Cell):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from cells_in(item)


@dataclass(frozen=True)
class Puzzle:
    """`rules` holds every file that the puzzle loads, so solving it touches no disk.

    `board` has the cells and digits; left out, it is the plain square of `size`.

    `layout` is set when the regions are given, as boxes or as letters. `notes` are remarks for
    the user, such as a built-in rule having been replaced. `solution` and `solution_count` are
    what the file expects; solving never reads them.

    A puzzle that `is_imported` came from a link. Its `caveats` name what else the link holds that
    may carry a rule, which a verdict therefore does not cover. One that `is_draft` was read from a
    drawing, in part or by guessing, and gets a verdict only if its stored solution confirms that.

    `original` is the text of its file and `asp` that of its `asp:` block, to write it out again.
    """

    name: str
    size: int
    regions: RegionMode
    layout: Layout | None
    rules: tuple[Rule, ...] = field(repr=False)
    clues: tuple[Clue, ...] = ()
    title: str = ""
    author: str = ""
    source: str = ""
    description: str = ""
    solution: Solution | None = None
    solution_count: int | None = None
    notes: tuple[str, ...] = ()
    caveats: tuple[str, ...] = ()
    is_imported: bool = False
    original: str = field(default="", repr=False, compare=False)
    asp: str = field(default="", repr=False)
    is_draft: bool = False
    publishing: Publishing = field(default_factory=Publishing, repr=False)
    board: Board = field(default=Board(()), repr=False)

    def __post_init__(self) -> None:
        if not self.board.grids or self.board.size != self.size:
            object.__setattr__(self, "board", Board.plain(self.size))

    @property
    def traits(self) -> frozenset[str]:
        """How it differs from a plain sudoku. Each of its rules must work with all of these."""
        return self.board.traits.union(*(rule.brings for rule in self.rules))

    def clues_of(self, rule: str) -> tuple[Clue, ...]:
        return tuple(clue for clue in self.clues if clue.rule == rule)

    def with_given(self, cell: tuple[int, int], digit: int) -> "Puzzle":
        """A copy with one more given. A given that is already in that cell stays."""
        place = Cell(*cell)
        board = self.board
        if place in board.holes:
            raise ValueError(board.why_not(place))
        if not board.holds(place):
            raise ValueError(f"{place} is outside the {board.rows}x{board.columns} grid")
        if digit not in (digits := board.digits_at(place)):
            raise ValueError(f"{digit} is not a digit from {digits_text(digits)}")
        givens = self.clues_of(GIVEN)
        notes = tuple(
            f"{place} already has the given {old.values['digit']}, which stays"
            for old in givens
            if old.values["cell"] == place and old.values["digit"] != digit
        )
        clue = Clue(GIVEN, len(givens) + 1, {"cell": place, "digit": digit})
        return replace(self, clues=(*self.clues, clue), notes=self.notes + notes)


@dataclass(frozen=True)
class Template:
    """What `generate` starts from. `place` has a number of clues by rule; None is any number.

    `want` has the least number of each thing, such as fights, that the solution must have.
    """

    puzzle: Puzzle
    place: Mapping[str, int | None]
    line: int | None = None
    want: Mapping[str, int] = field(default_factory=dict)


def value_text(value: Value) -> str:
    """A field's value in a label or a message."""
    if isinstance(value, tuple) and not isinstance(value, Cell):
        return " ".join(map(value_text, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def clue_text(puzzle: Puzzle, clue: Clue) -> str:
    """A clue as its file has it, with its line."""
    if clue.rule == GIVEN:
        text = f"given {clue.values['cell']}={clue.values['digit']}"
    else:
        is_numbered = clue.index and (clue.values or len(puzzle.clues_of(clue.rule)) > 1)
        fields = ", ".join(f"{name} {value_text(value)}" for name, value in clue.values.items())
        text = f"{clue.rule}{f' {clue.index}' * bool(is_numbered)}{fields and f' ({fields})'}"
    return f"line {clue.line}: {text}" if clue.line else text
