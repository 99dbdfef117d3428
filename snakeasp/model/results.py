"""The answers that a search gives."""

from dataclasses import dataclass
from typing import Literal

from snakeasp.model.solution import Solution

Status = Literal["unique", "multiple", "none", "found", "unknown"]
StopReason = Literal["timeout", "memory", "interrupt"]


@dataclass(frozen=True)
class SolveResult:
    """`unique`, `multiple` and `none` are proved. `found` is a solution without a proof.

    `digits_unique` says whether all solutions share one grid of digits; None if that is not known.
    """

    status: Status
    solutions: tuple[Solution, ...] = ()
    digits_unique: bool | None = None
    stopped: StopReason | None = None
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class CountResult:
    """Unless it is `complete`, the count is a lower bound."""

    count: int
    complete: bool
    stopped: StopReason | None = None
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Verification:
    """A puzzle held to what its file expects. A stopped search has not passed."""

    failures: tuple[str, ...] = ()
    stopped: StopReason | None = None
    notes: tuple[str, ...] = ()

    @property
    def passed(self) -> bool:
        return not self.failures and self.stopped is None


@dataclass(frozen=True)
class Progress:
    """What a running search reports, about ten times a second. The workbench adds `activity`."""

    phase: Literal["grounding", "solving"]
    seconds: float
    solutions: int
    activity: str = ""


Result = SolveResult | CountResult | Verification
