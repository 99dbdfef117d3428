"""A puzzle in the words of a puzzle file, as a link's reader puts it together."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from snakeasp.errors import Mistake, Problems, PuzzleError
from snakeasp.model.geometry import SIZES, Cell, all_cells, default_boxes, lettered
from snakeasp.model.nodes import Line, List, Map, Node, Scalar
from snakeasp.model.puzzle import Puzzle
from snakeasp.puzzle_files.puzzle_file import read_puzzle
from snakeasp.rulebook.clues import MAX_CLUES
from snakeasp.rulebook.lookup import Rulebook

FOG_LABELS = ("FOW", "FOGLIGHT")
FOG_NOTE = "the fog is left out, so all clues are in sight from the start"


class Entry(NamedTuple):
    """A clue. `origin` is what the link calls it."""

    origin: str
    rule: str
    fields: dict[str, Any]


@dataclass
class Sketch:
    """`regions` is a word or rows of letters. `marks` lists what is drawn and was not read."""

    size: int
    regions: str | Sequence[str] = "boxes"
    givens: dict[Cell, int] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)
    solution: Sequence[int] = ()
    notes: list[str] = field(default_factory=list)
    caveats: list[str] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        if self.size not in SIZES:
            raise Mistake(None, f"a grid of size {self.size} cannot be read; sizes are 4 to 16")

    def add(self, origin: str, rule: str, **fields: Any) -> None:
        """A clue. Fields that are None or False are left out."""
        if len(self.entries) >= MAX_CLUES:
            raise Mistake(None, f"too many clues: the limit is {MAX_CLUES:,}")
        stated = {
            name: value
            for name, value in fields.items()
            if value is not None and value is not False
        }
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
        is_usual = difference == usual_whisper(self.size)
        self.add(origin, "whispers", cells=cells, difference=None if is_usual else difference)

    def allow(self, origin: str, cells: Sequence[Cell], digits: Sequence[int]) -> None:
        """The cells may hold these digits only."""
        for first, rule in (1, "odd_cells"), (2, "even_cells"):
            if list(digits) == list(range(first, self.size + 1, 2)):
                for cell in cells:
                    self.add(origin, rule, cell=cell)
                return
        self.add(origin, "allowed_digits", cells=cells, digits=digits)

    def set_regions(self, origin: str, labels: Mapping[Cell, Hashable]) -> None:
        """Regions by each cell's label. Those that do not tile the grid only forbid repeats."""
        groups = groups_of(labels)
        if len(groups) == self.size and all(len(cells) == self.size for cells in groups):
            layout = lettered(self._rows([labels[cell] for cell in all_cells(self.size)]))
            self.regions = "boxes" if layout == default_boxes(self.size) else layout
            return
        self.regions = "none"
        for cells in groups:
            if len(cells) > self.size:
                self.caveats.append(f"a region of {len(cells)} cells at {cells[0]}, left out")
            elif len(cells) > 1:
                self.add(origin, "extra_regions", cells=cells)

    def set_solution(self, digits: Sequence[int | None]) -> None:
        """Keep a stored solution if it is a full one."""
        if len(digits) == self.size**2 and all(digit and digit <= self.size for digit in digits):
            self.solution = [digit or 0 for digit in digits]
        elif any(digits):
            self.notes.append(
                f"the stored solution is not a full grid of 1 to {self.size}, and is left out"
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
        keys = {
            **{key: text for key, text in self.texts.items() if text},
            "size": self.size,
            "regions": self.regions,
            "grid": self._rows([self.givens.get(cell, 0) for cell in all_cells(self.size)]),
            "rules": Map(0, tuple(rules)),
        }
        if self.solution:
            keys["solution"] = self._rows(self.solution)
        return _node(keys, 0)

    def _rows(self, items: Sequence[Any]) -> list[Sequence[Any]]:
        return [items[start : start + self.size] for start in range(0, len(items), self.size)]


def usual_whisper(size: int) -> int:
    return (size + 1) // 2


def groups_of(labels: Mapping[Cell, Hashable]) -> list[list[Cell]]:
    groups = defaultdict(list)
    for cell, label in labels.items():
        groups[label].append(cell)
    return list(groups.values())


def _node(data: Any, line: int) -> Node:
    if isinstance(data, Map):
        return data
    if isinstance(data, dict):
        return Map(line, tuple((Scalar(line, key), _node(data[key], line)) for key in data))
    if isinstance(data, Iterable) and not isinstance(data, str | Cell):
        return List(line, tuple(_node(item, line) for item in data))
    return Scalar(line, str(data), plain=False, lines=(Line(line, str(data)),))
