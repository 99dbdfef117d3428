"""What the writers of f-puzzles and Sudoku Maker share. Both formats declare their rules."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import product
from typing import Any

from snakeasp.formats.drawings.sketch import USUAL_DOTS
from snakeasp.model.board import Board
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

# The optional fields that both formats hold. Any other that a clue uses is refused.
_OPTIONS = {
    *("white_dots.difference", "black_dots.ratio", "negative_black_dots.ratio"),
    *("diagonals.direction", "disjoint_groups.of", "killer_cages.sum", "lockout_lines.difference"),
    *("entropic_lines.closed", "modular_lines.closed", "whispers.closed", "whispers.difference"),
}
# The rules that both formats hold, beside those in their own tables.
_RULES = {GIVEN, "boxes", "windoku", "diagonals", "pill_arrows", "v_pairs"}
_RULES |= {"negative_white_dots", "negative_black_dots", "negative_xv"}


class Unfit(Exception):
    """A clue that a format has no way to say. The text ends the phrase "cannot hold RULE"."""


class ClueWriter(ABC):
    """A format names the further `rules` and `options` that it holds, and writes their clues."""

    rules: frozenset[str]
    options: frozenset[str] = frozenset()

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, self._board = puzzle, puzzle.board
        self._givens: dict[Cell, Any] = {}
        self._look = Drawing("", 0)

    def write_clues(self, name: str, lacks: Iterable[str], *, only_check: bool = False) -> None:
        """A PuzzleError names all that the format cannot hold, what it `lacks` first."""
        puzzle, held = self._puzzle, _RULES | self.rules
        rules = {rule.name: rule for rule in puzzle.rules}
        refusals: dict[str, int | None] = dict.fromkeys(lacks)
        refusals |= dict.fromkeys(["'regions: chaos'"] * (puzzle.regions == "chaos"))
        refusals |= dict.fromkeys(["clues that 'hide' names"] * bool(puzzle.publishing.hide))
        own = {rule.name for rule in puzzle.rules if not is_built_in(rule)}
        own |= edits_in(puzzle.rules).keys()
        own -= {rule.name for rule in puzzle.rules if rule.kind == "rule"} - held
        refusals |= {f"your own {each}": None for each in sorted(own)}
        for clue in puzzle.clues:
            try:
                if clue.rule not in held:
                    raise Unfit("")
                if clue.rule in rules and clue.rule not in own:
                    _check_fields(rules[clue.rule], clue, _OPTIONS | self.options)
                    self._look = _look_of(rules[clue.rule], clue)
                if not (only_check or clue.rule in own):
                    self._write_any(clue)
            except Unfit as detail:
                refusals.setdefault(f"{clue.rule} {detail}".strip(), clue.line)
        if refusals:
            advice = "use '--to sudokupad', which draws it"
            raise PuzzleError(
                Problem(puzzle.name, line, f"{name} cannot hold {what}; {advice}")
                for what, line in refusals.items()
            )

    def _write_any(self, clue: Clue) -> None:
        puzzle, values = self._puzzle, clue.values
        match clue.rule:
            case "given":
                if self._givens.setdefault(clue.cells[0], values["digit"]) != values["digit"]:
                    raise Unfit(f"digits that differ in {clue.cells[0]}")
            case "boxes" | "windoku":
                if not self._board.boxes:
                    raise Unfit("on a grid of a prime size")
                for cells in self._board.boxes if clue.rule == "boxes" else _windows(self._board):
                    self._write("extra_regions", {}, list(cells))
            case "disjoint_groups" if not puzzle.layout or (
                values["of"] == "boxes" and puzzle.layout != self._board.box_layout
            ):
                raise Unfit("of anything but the regions")
            case "non_consecutive" if any(map(puzzle.clues_of, USUAL_DOTS)):
                raise Unfit("beside dots, which it would exempt")
            case _:
                self._write(clue.rule, values, list(cells_in(values.get("cells", clue.cells))))

    @abstractmethod
    def _write(self, rule: str, values: Mapping[str, Any], cells: list[Cell]) -> None:
        """Write one clue. `cells` are its field of that name, or else all that it has."""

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


def _check_fields(rule: Rule, clue: Clue, options: set[str]) -> None:
    for field in open_fields(rule, clue):
        raise Unfit(f"with an open {field.name}")
    for field in rule.fields:
        value = clue.values.get(field.name, False)
        is_held = field.required or field.name == TAG or f"{rule.name}.{field.name}" in options
        if not is_held and value is not False and value != field.default:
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


def _windows(board: Board) -> Iterator[tuple[Cell, ...]]:
    box = board.boxes[0]
    sides = zip((board.rows, board.columns), box[-1], strict=True)
    for down, right in product(*(range(1, whole - side, side + 1) for whole, side in sides)):
        yield tuple(Cell(row + down, column + right) for row, column in box)


def _told(words: str, *when: Condition) -> Drawing:
    return Drawing("", 0, words=words, when=when)


def _line(color: str, words: str, *when: Condition, unless: tuple[Condition, ...] = ()) -> Drawing:
    return Drawing("line", 0, at="cells", color=color, words=words, when=when, unless=unless)


_NUMBERED, _GERMAN = Condition("difference"), Condition("difference", ("5",))
_WHISPER = "Successive digits on {} line differ by at least {}."
_ENTROPIC = (
    "An orange line is entropic: any three successive cells on it hold {kinds}. "
    "Two successive digits are never of one kind."
)
_MODULAR = (
    "A teal line is modular: any {modulus} successive digits on it leave different "
    "remainders when divided by {modulus}."
)
_SLOW = "A thermometer is slow: from its bulb, digits rise or stay the same."

# Those programs draw no dashes, no numbers on lines and no letters that tie cells together, so the
# rules text must not speak of them. It names the cells instead.
# These take the place of all the `draw` entries of a rule but its phrases.
_ENTRIES = {
    "allowed_digits": [_told("A cell with small digits holds one of them.")],
    "boxes": [_told("No digit repeats in any of the grid's usual boxes either.")],
    "clones": [_told("These are clones, with the same digits cell for cell: {groups:and}.")],
    "extra_regions": [_told("No digit repeats in {cells:and}.")],
    "entropic_lines": [_line("orange", _ENTROPIC)],
    "modular_lines": [_line("teal", _MODULAR)],
    "slow_thermos": [Drawing("thermometer", 0, at="cells", words=_SLOW)],
    "whispers": [
        _line("green", _WHISPER.format("a green", "{usual}"), unless=(_NUMBERED,)),
        _line("green", _WHISPER.format("a green", 5), _GERMAN),
        _line("orange", _WHISPER.format("an orange", "{difference}"), _NUMBERED, unless=(_GERMAN,)),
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
            # Of two phrases of one name the first counts, and the rule's own points at a label.
            gap = _told("{difference}", _NUMBERED)._replace(phrase="least")
            return replace(rule, draw=(gap, *(entry._replace(label=None) for entry in rule.draw)))
        if rule.name not in entries:
            return rule
        phrases = (entry for entry in rule.draw if entry.phrase)
        return replace(rule, draw=(*phrases, *entries[rule.name]))

    clues = (
        replace(clue, values=dict(x for x in clue.values.items() if x != USUAL_DOTS.get(clue.rule)))
        for clue in puzzle.clues
    )
    return replace(puzzle, rules=tuple(map(redrawn, puzzle.rules)), clues=tuple(clues))
