"""The answers of the workbench. After a stop, each holds what was proved by then."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import Clue, Puzzle
from snakeasp.model.results import Status, StopReason
from snakeasp.model.solution import Solution


@dataclass(frozen=True)
class Explanation:
    """`conflict` has no solution, and if it is `minimal`, waiving any one of it gives one.

    `background` holds the clues that still stand on the grid when they are waived, such as stones
    and snakes' bodies. `trial` has the digits that were to be ruled out.
    """

    status: Literal["none", "solvable", "unknown"]
    conflict: tuple[Clue, ...] = ()
    minimal: bool = False
    background: tuple[Clue, ...] = ()
    trial: Mapping[Cell, int] = field(default_factory=dict)
    stopped: StopReason | None = None
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Breach:
    """A broken clue, with its rule's own account of how, if it gives one."""

    clue: Clue
    reasons: tuple[str, ...] = ()


@dataclass(frozen=True)
class Check:
    """`valid` says that the attempt is, or is part of, a solution; None if that is not known.

    With `jointly`, no clue is broken by itself, but those in `broken` cannot all hold.
    """

    attempt: Solution
    valid: bool | None
    broken: tuple[Breach, ...] = ()
    jointly: bool = False
    stopped: StopReason | None = None
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Candidates:
    """`digits`, by row and column, occur in some solution; unless `complete`, others may too.

    In every solution, `borders` lie between regions, `joined` cells share one, and the cells in
    `certain` belong to the route, snake or mark of that name. Each of `deciders` would make the
    puzzle unique as a further given.
    """

    digits: tuple[tuple[tuple[int, ...], ...], ...]
    complete: bool = False
    status: Status = "unknown"
    borders: tuple[tuple[Cell, Cell], ...] = ()
    joined: tuple[tuple[Cell, Cell], ...] = ()
    certain: Mapping[str, tuple[Cell, ...]] = field(default_factory=dict)
    deciders: tuple[tuple[Cell, int], ...] = ()
    deciders_complete: bool = False
    stopped: StopReason | None = None
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Redundancy:
    """Deleting any one of `clues` or `rules` leaves the same single solution.

    `status` is the puzzle's own. `minimized`, if asked for, is the puzzle less `clues`, which can
    then all go together.
    """

    status: Status
    clues: tuple[Clue, ...] = ()
    rules: tuple[Clue, ...] = ()
    complete: bool = False
    minimized: Puzzle | None = None
    stopped: StopReason | None = None
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Generated:
    """`puzzle` is proved unique and holds its solution; None if there was none to be had."""

    puzzle: Puzzle | None
    seed: int
    stopped: StopReason | None = None
    notes: tuple[str, ...] = ()


Finding = Explanation | Check | Candidates | Redundancy | Generated
