"""A puzzle solved as a person would: facts, the reasons for them, and steps."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from snakeasp.model.geometry import Cell
from snakeasp.model.results import StopReason

HARDEST_DEDUCTION = 8.0
"""A step that is harder than this is no deduction, but a contradiction that has been found."""

FactKind = Literal["digit", "joined", "move", "link", "route", "mark", "atom"]
Method = Literal["deduction", "contradiction", "cases", "search"]


class Fact(NamedTuple):
    """Something about the solution that `holds` or does not.

    A `digit` is in a cell. Two cells are `joined` in a region, or in a part of the partition
    `name`. The snake `name` makes a `move`; the route `name` has a `link`, and a cell is on that
    `route`. A cell has the `mark` called `name`. Any other `atom` is spelt out in `name`.
    """

    kind: FactKind
    cells: tuple[Cell, ...]
    name: str = ""
    digit: int | None = None
    holds: bool = True

    def __str__(self) -> str:
        """As `explain` takes it."""
        cells = ",".join(map(str, self.cells))
        if self.kind == "digit":
            return f"{cells}{'=' if self.holds else '!='}{self.digit}"
        if self.kind == "joined" and not self.name:
            return f"{'joined' if self.holds else 'border'}:{cells}"
        return "not:" * (not self.holds) + self.name + f":{cells}" * (self.kind != "atom")

    @property
    def opposite(self) -> "Fact":
        return self._replace(holds=not self.holds)

    @property
    def is_placement(self) -> bool:
        return self.kind == "digit" and self.holds


@dataclass(frozen=True)
class Reason:
    """A house, a clue, or the part of a clue or rule that is about `cells`.

    A house has the `rule` row, column, box or region. A rule that no one clue stands for has no
    `index`.
    """

    rule: str
    index: int | None
    cells: tuple[Cell, ...]
    line: int | None
    words: str


@dataclass(frozen=True)
class Step:
    """What is `settled` follows from the reasons `because` and the `earlier` facts.

    Any `method` but deduction means that no short step was found. `pattern` is a familiar name.
    """

    settled: tuple[Fact, ...]
    because: tuple[Reason, ...]
    earlier: tuple[Fact, ...]
    text: str
    difficulty: float
    method: Method = "deduction"
    pattern: str | None = None


@dataclass(frozen=True)
class Steps:
    """A path from the facts that are known at the `start`. If `complete`, it solves the puzzle.

    The `status` is `open` where a puzzle with several solutions has no further short step, and
    `partial` where fewer steps were asked for or a limit was reached. `mistakes` are those of an
    attempt. `houses` are the groups of cells in which a placed digit is struck from the others'
    pencil marks.
    """

    status: Literal["solved", "open", "partial", "none", "mistake"]
    steps: tuple[Step, ...] = ()
    start: tuple[Fact, ...] = ()
    mistakes: tuple[Fact, ...] = ()
    houses: tuple[tuple[Cell, ...], ...] = ()
    stopped: StopReason | None = None
    notes: tuple[str, ...] = ()

    @property
    def complete(self) -> bool:
        return self.status == "solved"

    @property
    def is_human(self) -> bool:
        """Whether short steps alone solve it."""
        return self.complete and all(step.method == "deduction" for step in self.steps)

    @property
    def rating(self) -> float:
        """The difficulty of the hardest step so far."""
        return max((step.difficulty for step in self.steps), default=0.0)

    @property
    def hardest(self) -> int | None:
        """The number of that step, from 1."""
        return self._hardest_of(len(self.steps))

    @property
    def way_in(self) -> int | None:
        """The number of the hardest step that it takes to place the first digit."""
        placing = (any(fact.is_placement for fact in step.settled) for step in self.steps)
        return self._hardest_of(next((n for n, does in enumerate(placing, 1) if does), 0))

    def _hardest_of(self, steps: int) -> int | None:
        return max(range(1, steps + 1), key=lambda n: self.steps[n - 1].difficulty, default=None)
