"""A puzzle in the words of a puzzle file, as a link's reader puts it together."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from snakeasp.formats.yaml.board_keys import grid_keys
from snakeasp.formats.yaml.puzzle_file import read_puzzle
from snakeasp.model.board import Board, Subgrid, fitting_box
from snakeasp.model.errors import Mistake, Problems, PuzzleError
from snakeasp.model.geometry import DIRECTIONS, LETTERS, Cell, lettered
from snakeasp.model.nodes import Line, List, Map, Node, Scalar
from snakeasp.model.publishing import Fog, Trigger
from snakeasp.model.puzzle import Puzzle, value_text
from snakeasp.rules.loading.lookup import Rulebook
from snakeasp.rules.parsing.clues import MAX_CLUES

if TYPE_CHECKING:
    from snakeasp.formats.drawings.marks import Mark

Item = TypeVar("Item")

USUAL_DOTS = {"white_dots": ("difference", 1), "black_dots": ("ratio", 2)}
"""The field and the value of a dot that shows no number."""


class Entry(NamedTuple):
    """A clue. `origin` is what the link calls it, and `marks` those that it stands for wholly."""

    origin: str
    rule: str
    fields: dict[str, Any]
    marks: tuple["Mark", ...] = ()

    @property
    def summary(self) -> str:
        stated = (value_text(tuple(x) if isinstance(x, list) else x) for x in self.fields.values())
        return " ".join([self.rule, *stated])

    @property
    def identity(self) -> str:
        """The same for clues that say the same."""
        return f"{self.rule} {sorted(self.fields.items())}"


@dataclass
class Sketch:
    """`regions` is a word or rows of letters. `solution` may leave cells out.

    `drawn` has the marks that are still to be read, and `cosmetics` those that stand for no rule.
    `remarks` lists in words what else was not read.
    """

    board: Board
    regions: str | Sequence[str] = "boxes"
    givens: dict[Cell, int] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)
    solution: dict[Cell, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    caveats: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    drawn: list["Mark"] = field(default_factory=list)
    cosmetics: list["Mark"] = field(default_factory=list)
    fog: Fog | None = None

    @property
    def region_of(self) -> dict[Cell, str]:
        """The letter of each cell's region, if the regions are given."""
        named = {"boxes": self.board.box_layout or ()}.get(str(self.regions), ())
        layout = named if isinstance(self.regions, str) else self.regions
        return dict(zip(sum(self.board.positions, ()), "".join(layout), strict=False))

    def bare(self) -> "Sketch":
        """The board and its regions alone."""
        return Sketch(self.board, self.regions)

    def add(self, origin: str, rule: str, **fields: Any) -> None:
        """A clue. Fields that are None or False are left out."""
        if len(self.entries) >= MAX_CLUES:
            raise Mistake(None, f"too many clues: the limit is {MAX_CLUES:,}")
        stated = {name: x for name, x in fields.items() if x is not None and x is not False}
        if fields.get("closed") is False and fields["cells"][:1] == fields["cells"][1:][-1:]:
            stated["closed"] = False  # or else it would be read as a loop
        self.entries.append(Entry(origin, rule, stated))

    def switch_on(self, origin: str, rule: str, **fields: Any) -> None:
        """A rule for the whole grid, which may be asked for more than once."""
        if not any((entry.rule, entry.fields) == (rule, fields) for entry in self.entries):
            self.add(origin, rule, **fields)

    def add_diagonal(self, origin: str, direction: str) -> None:
        """Both diagonals are one clue, without a direction."""
        earlier = next((entry for entry in self.entries if entry.rule == "diagonals"), None)
        if earlier is None:
            self.add(origin, "diagonals", direction=direction)
        elif earlier.fields.get("direction") != direction:
            earlier.fields.clear()

    def add_whisper(self, origin: str, cells: Sequence[Cell], difference: int | None) -> None:
        is_usual = self.board.is_plain and difference == usual_whisper(self.board.size)
        self.add(origin, "whispers", cells=cells, difference=None if is_usual else difference)

    def add_pairs(
        self, origin: str, cells: Sequence[Cell], pairs: Sequence[tuple[int, int]], *, of_all: bool
    ) -> None:
        """Only these digits may follow each other, in successive cells or in any two `of_all`."""
        firsts, seconds = ([pair[at] for pair in pairs] for at in (0, 1))
        self.add(
            origin, "pair_tables", cells=cells, firsts=firsts, seconds=seconds, all_pairs=of_all
        )

    def allow(self, origin: str, cells: Sequence[Cell], digits: Sequence[int]) -> None:
        """The cells may hold these digits only."""
        for first, rule in (1, "odd_cells"), (2, "even_cells"):
            if list(digits) == [digit for digit in self.board.digits if digit % 2 == first % 2]:
                for cell in cells:
                    self.add(origin, rule, cell=cell)
                return
        self.add(origin, "allowed_digits", cells=cells, digits=digits)

    def set_regions(self, origin: str, labels: Mapping[Cell, Hashable]) -> None:
        """Regions by each cell's label. Those that do not tile the grid only forbid repeats."""
        board, groups = self.board, groups_of(labels)
        if labels.keys() == set(board.cells) and len(groups) <= len(LETTERS):
            layout = lettered([labels.get(cell) for cell in row] for row in board.positions)
            if layout == board.box_layout or {len(cells) for cells in groups} == {self.board.size}:
                self.regions = "boxes" if layout == board.box_layout else layout
                return
        self.regions = "none"
        for cells in groups:
            if len(cells) > len(board.digits):
                self.caveats.append(f"a region of {len(cells)} cells at {cells[0]}, left out")
            elif len(cells) > 1:
                self.add(origin, "extra_regions", cells=cells)

    def set_solution(self, digits: Sequence[int | None]) -> None:
        """Keep a stored solution, in reading order. Where 0 is no digit, it is a blank."""
        board = self.board
        placed = zip(sum(board.positions, ()), digits, strict=False)
        stated = {at: n for at, n in placed if n is not None and (n or 0 in board.digits)}
        if len(digits) == board.rows * board.columns and {*stated.values()} <= {*board.digits}:
            self.solution = {cell: digit for cell, digit in stated.items() if board.has(cell)}
        elif stated:
            self.notes.append(
                f"the stored solution is not a grid of {board.digits_text}, and is left out"
            )

    def puzzle(self, rulebook: Rulebook, problems: Problems) -> Puzzle:
        puzzle, faults = self.checked(rulebook, problems.file)
        for entry, message in faults:
            problems.add(None, f"{entry.origin}: {message}" if entry else message)
        return puzzle

    def checked(
        self, rulebook: Rulebook, name: str
    ) -> tuple[Puzzle, list[tuple[Entry | None, str]]]:
        """Read the sketch as a puzzle file is read. Each fault comes with the clue that has it."""
        problems = Problems(name)
        try:
            puzzle = read_puzzle(self._tree(), rulebook, problems)
        except PuzzleError as error:
            raise PuzzleError(replace(each, line=None) for each in error.problems) from None
        if elsewhere := [each for each in problems.found if each.file != name]:
            raise PuzzleError(elsewhere)
        faults = [
            (self.entries[each.line - 1] if each.line else None, each.message)
            for each in problems.found
        ]
        return replace(
            puzzle,
            clues=tuple(replace(clue, line=None) for clue in puzzle.clues),
            notes=(*puzzle.notes, *self.notes),
            caveats=tuple(dict.fromkeys(self.caveats)),
            is_imported=True,
        ), faults

    def _tree(self) -> Node:
        """The nodes of each clue have the clue's position as their line."""
        clues: dict[str, list[Node]] = defaultdict(list)
        for position, entry in enumerate(self.entries, 1):
            clues[entry.rule].append(_node(entry.fields, position))
        rules = [
            (Scalar(nodes[0].line, rule), List(nodes[0].line, tuple(nodes)))
            for rule, nodes in clues.items()
        ]
        grids = self.board.grids
        keys = {
            **{key: text for key, text in self.texts.items() if text},
            **grid_keys(grids[0]),
            **({"grids": [grid.corner for grid in grids]} if grids[1:] else {}),
            "regions": self.regions,
            "grid": self._rows(self.givens),
            "rules": Map(0, tuple(rules)),
        }
        if self.solution:
            keys["solution"] = self._rows(self.solution)
        return _node(keys, 0)

    def _rows(self, digits: Mapping[Cell, int]) -> list[list[int | str]]:
        return [[digits.get(cell, ".") for cell in row] for row in self.board.positions]


def fog_with(fog: Fog, change: Callable[[tuple[Cell, ...]], Iterable[Cell]]) -> Fog:
    """The fog with each set of cells changed. A trigger that is left without any is dropped."""
    triggers = (Trigger(*(tuple(change(cells)) for cells in each)) for each in fog.triggers)
    return Fog(tuple(change(fog.lit)), tuple(filter(all, triggers)))


def board_of(
    rows: int,
    columns: int,
    digits: Sequence[int] | None = None,
    corners: Iterable[Cell] = (Cell(1, 1),),
    box: tuple[int, int] | None = None,
) -> Board:
    """Grids of one size, by default with the boxes that a puzzle file gives them."""
    held, box = tuple(digits or range(1, max(rows, columns) + 1)), box or fitting_box(rows, columns)
    board = Board(tuple(Subgrid(corner, rows, columns, held, box) for corner in corners))
    if len(board.grids) > 1 and not board.box_layout:
        return Board(tuple(grid._replace(box=None) for grid in board.grids))
    return board


def usual_whisper(size: int) -> int:
    return (size + 1) // 2


def grouped(items: Iterable[Item], key: Callable[[Item], Hashable]) -> list[list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return list(groups.values())


def groups_of(labels: Mapping[Cell, Hashable]) -> list[list[Cell]]:
    return grouped(labels, labels.get)


def ray_from(start: Cell, direction: str, board: Board) -> list[Cell]:
    """The board's cells in a straight line from a place, which is not among them."""
    (down, right), steps = DIRECTIONS[direction], range(1, board.size + 1)
    cells = (Cell(start.row + down * step, start.column + right * step) for step in steps)
    return list(filter(board.has, cells))


def _node(data: Any, line: int) -> Node:
    if isinstance(data, Map):
        return data
    if isinstance(data, dict):
        return Map(line, tuple((Scalar(line, key), _node(data[key], line)) for key in data))
    if isinstance(data, Iterable) and not isinstance(data, str | Cell):
        return List(line, tuple(_node(item, line) for item in data))
    return Scalar(line, str(data), plain=False, lines=(Line(line, str(data)),))
