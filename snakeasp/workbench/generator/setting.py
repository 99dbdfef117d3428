"""The second half of `generate`: choosing among a pool's clues. This is what both ways share."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from snakeasp.model.puzzle import GIVEN, Clue, Puzzle
from snakeasp.solver.engine.session import Session
from snakeasp.solver.search import Solved
from snakeasp.solver.validation import checked_program
from snakeasp.workbench.editing import without
from snakeasp.workbench.generator.sampling import CluePool

CONFLICTS_FOR_A_POOL = 30_000

_UNTRUE = "the clues that were offered have no solution; a rule offers some that are not true"


class Setter(ABC):
    """`best` is the leanest puzzle so far, with its solution. `obstacle` says why a pool failed.

    A puzzle becomes `best` once the `prover` has solved it just as it will be written. While
    it `is_drafting`, the setter wants more pools before it finishes one.
    """

    def __init__(self, session: Session, prover: Session, place: Mapping[str, int | None]) -> None:
        self.best: Puzzle | None = None
        self.rating: float | None = None
        self.notes: list[str] = []
        self.obstacle = ""
        self.is_drafting = False
        self._session = session
        self._prover = prover
        self._place = place

    def make(self, pool: CluePool | None) -> bool:
        """Whether the pool made a puzzle within the limits, the best or not."""
        if not pool:
            return False
        puzzle, givens, offers, structure = pool
        self.obstacle = "the clues that may be placed made no solution unique; allow more of them"
        if givens and self._place[GIVEN] is None:  # they can make up for any offer
            offers = self._within_limits(offers)
        # Most rivals have the same structure, and those are found at once.
        if not givens and self._solved(puzzle, offers, assume=structure).status == "multiple":
            return False
        givens, offers = _numbered(puzzle, givens), _numbered(puzzle, offers)
        proof = self._solved(puzzle, givens + offers, conflicts=CONFLICTS_FOR_A_POOL)
        self.obstacle = _UNTRUE if proof.status == "none" else self.obstacle
        if proof.status != "unique":
            return False
        kept = self.chosen(pool._replace(givens=givens, offers=offers), proof)
        return kept is not None and self._within_limits(kept) == kept

    @abstractmethod
    def chosen(self, pool: CluePool, proof: Solved) -> list[Clue] | None:
        """Some of the clues, all of which have this `proof`."""

    def _solved(self, puzzle: Puzzle, clues: list[Clue], **how: Any) -> Solved:
        self._prover.activity = f"proving that {len(clues)} clues are enough"
        whole = with_clues(puzzle, clues)
        return Solved(self._prover, whole, checked_program(whole, self._prover), **how)

    def _keep_if_best(self, puzzle: Puzzle, clues: list[Clue], solved: Solved) -> bool:
        if is_best := solved.status == "unique" and self._is_better(puzzle, clues):
            self.best, self.notes = replace(solved.puzzle, solution=solved.solutions[0]), []
        return is_best

    def _is_better(self, puzzle: Puzzle, clues: list[Clue]) -> bool:
        if self._within_limits(clues) != clues:
            return False
        return not self.best or cost([*puzzle.clues, *clues]) < cost([*self.best.clues])

    def _within_limits(self, clues: list[Clue]) -> list[Clue]:
        """Of each kind, the first clues up to the template's number."""
        seen: Counter[str] = Counter()
        kept = []
        for clue in clues:
            seen[clue.rule] += 1
            most = self._place[clue.rule]
            if most is None or seen[clue.rule] <= most:
                kept.append(clue)
        return kept


def with_clues(puzzle: Puzzle, clues: list[Clue]) -> Puzzle:
    """The puzzle as it would be written, without the rules that have got no clue."""
    in_order = sorted(_numbered(puzzle, clues), key=lambda clue: (clue.rule, clue.index))
    return without(replace(puzzle, clues=(*puzzle.clues, *in_order)), [])


def cost(clues: list[Clue]) -> tuple[int, int]:
    return sum(clue.rule == GIVEN for clue in clues), len(clues)


def _numbered(puzzle: Puzzle, clues: list[Clue]) -> list[Clue]:
    """The clues, numbered in reading order after those of the puzzle."""
    counts = Counter(clue.rule for clue in puzzle.clues)
    numbered = list(clues)
    for position in sorted(range(len(clues)), key=lambda position: clues[position].cells):
        clue = clues[position]
        counts[clue.rule] += 1
        numbered[position] = replace(clue, index=counts[clue.rule])
    return numbered
