"""The answers of the workbench. After a stop, each holds what was proved by then."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import Clue, Puzzle
from snakeasp.model.results import Status, StopReason
from snakeasp.model.solution import Solution
from snakeasp.model.steps import Fact


@dataclass(frozen=True)
class Explanation:
    """`conflict` has no solution, and if it is `minimal`, waiving any one of it gives one.

    `background` holds the clues that still stand on the grid when they are waived, such as stones
    and snakes' bodies. `trial` has the digits that were to be ruled out, and `supposed` all else.
    """

    status: Literal["none", "solvable", "unknown"]
    conflict: tuple[Clue, ...] = ()
    minimal: bool = False
    background: tuple[Clue, ...] = ()
    trial: Mapping[Cell, int] = field(default_factory=dict)
    stopped: StopReason | None = None
    notes: tuple[str, ...] = ()
    supposed: tuple[Fact, ...] = ()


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
class OpenValues:
    """The `values` of an open number with which there is a solution, and with which just one."""

    clue: Clue
    field: str
    values: tuple[int, ...] = ()
    deciding: tuple[int, ...] = ()


@dataclass(frozen=True)
class Partition:
    """No solution has the two cells of one of the `borders` in one part; all have the `joined`."""

    borders: tuple[tuple[Cell, Cell], ...] = ()
    joined: tuple[tuple[Cell, Cell], ...] = ()


@dataclass(frozen=True)
class Candidates:
    """`digits`, by row and column, occur in some solution; unless `complete`, others may too.

    In every solution, `borders` lie between regions, `joined` cells share one, and the cells in
    `certain` belong to the route, snake or mark of that name, with the `links` between them. Each
    of `deciders` would make the puzzle unique as a further given. `deciders_complete` speaks for
    the `open` numbers too.

    In some solution, the `possible` cells belong to the mark of that name, the `outside` cells have
    their digits, and each of the `empty` cells has none. Solutions differ in the digits of the
    `open_cells`. `possible_atoms` and `certain_atoms` hold what else rule files show or guess.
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
    open: tuple[OpenValues, ...] = ()
    possible: Mapping[str, tuple[Cell, ...]] = field(default_factory=dict)
    possible_atoms: tuple[str, ...] = ()
    certain_atoms: tuple[str, ...] = ()
    parts: Mapping[str, Partition] = field(default_factory=dict)
    outside: Mapping[Cell, tuple[int, ...]] = field(default_factory=dict)
    empty: tuple[Cell, ...] = ()
    open_cells: tuple[Cell, ...] = ()
    links: Mapping[str, tuple[tuple[Cell, Cell], ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class Suggestion:
    """With this further clue the puzzle has a solution; `is_unique` is None if more is not known.

    `candidates` counts the digits that are then possible, over all cells. Each figure is either
    exact, or an estimate that is never too high.
    """

    clue: Clue
    is_unique: bool | None
    candidates: int
    candidates_exact: bool
    solutions: int
    solutions_exact: bool


@dataclass(frozen=True)
class Suggestions:
    """`clues` come best first. `status` and `candidates` are those of the puzzle as it stands.

    If `complete`, the clues of every solution were weighed, and none is better than those listed.
    `rules` names the kinds that were looked at.
    """

    status: Status
    clues: tuple[Suggestion, ...] = ()
    complete: bool = False
    rules: tuple[str, ...] = ()
    candidates: int = 0
    candidates_exact: bool = False
    stopped: StopReason | None = None
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Redundancy:
    """Deleting any one of `clues` or `rules` leaves the same single solution.

    `status` is the puzzle's own. `minimized`, if asked for, is the puzzle less `clues`, which can
    then all go together. The clues that were to be `kept` have not been tried.
    """

    status: Status
    clues: tuple[Clue, ...] = ()
    rules: tuple[Clue, ...] = ()
    complete: bool = False
    minimized: Puzzle | None = None
    stopped: StopReason | None = None
    notes: tuple[str, ...] = ()
    kept: tuple[Clue, ...] = ()


@dataclass(frozen=True)
class Generated:
    """`puzzle` is proved unique and holds its solution; None if there was none to be had.

    If it `is_impossible`, it is proved that the clues to be placed can make no unique puzzle.
    """

    puzzle: Puzzle | None
    seed: int
    stopped: StopReason | None = None
    notes: tuple[str, ...] = ()
    is_impossible: bool = False
    rating: float | None = None


Finding = Explanation | Check | Candidates | Suggestions | Redundancy | Generated
