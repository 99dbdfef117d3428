"""Setting backwards: taking away the clues that a pool does not need."""

from collections.abc import Iterator

from snakeasp.model.messages import plural
from snakeasp.model.puzzle import Clue, Puzzle
from snakeasp.solver.search import Solved
from snakeasp.workbench.generator.sampling import CluePool
from snakeasp.workbench.generator.setting import CONFLICTS_FOR_A_POOL, Setter, cost
from snakeasp.workbench.relaxed_program import RelaxedProgram

_PROOF_AT = 0.7
"""The clues are proved afresh whenever they have dwindled to this share."""


class Thinner(Setter):
    """Waiving clues only suggests which can go, since a header's `independent` may be wrong."""

    _undecided = 0

    def chosen(self, pool: CluePool, proof: Solved) -> list[Clue]:
        puzzle, earlier = pool.puzzle, self.best
        kept = proved = pool.givens + pool.offers
        self._keep_if_best(puzzle, proved, proof)
        relaxed = RelaxedProgram(self._session, proof.puzzle, proof.program, proved)
        relaxed.exclude(proof.answers[0])
        for kept in self._shrinking(relaxed, pool):
            is_due = not self.best or len(kept) <= _PROOF_AT * len(proved)
            if is_due and self._is_better(puzzle, kept):
                if not self._is_unique(puzzle, kept):
                    break
                proved = kept
        is_unproved = kept != proved and self._is_better(puzzle, kept)
        if is_unproved and not self._is_unique(puzzle, kept):
            kept = self._thinned_by_deleting(puzzle, proved)
        if self._undecided and self.best is not earlier:
            doubt = f"{plural(self._undecided, 'clue')} may be spare"
            self.notes = [f"{doubt}; 'snakeasp redundant --minimize' searches to the end"]
        # Hidden structures differ much in the givens that they need, so many earn a second draft.
        has_many = cost(kept)[0] > puzzle.size
        self.is_drafting = bool(pool.structure) and has_many and not self.is_drafting
        return kept

    def _shrinking(self, relaxed: RelaxedProgram, pool: CluePool) -> Iterator[list[Clue]]:
        """Ever fewer clues. Givens go first, as they are the least interesting."""
        givens, offers, patience = pool.givens, pool.offers[::-1], _patience(pool.puzzle)
        allowed = self._within_limits(pool.offers)[::-1]
        if allowed != offers and relaxed.is_impossible(givens + allowed, (), CONFLICTS_FOR_A_POOL):
            offers = allowed
            yield givens + offers
        while True:
            for fewer in relaxed.minimal_subsets(givens, offers, patience):
                givens = fewer
                yield givens + offers
            self._undecided = len(relaxed.undecided)
            for fewer in relaxed.minimal_subsets(offers, givens, patience):
                offers = fewer
                yield givens + offers
            self._undecided += len(relaxed.undecided)
            allowed = self._within_limits(offers[::-1])[::-1]
            if allowed == offers or not relaxed.is_impossible(
                pool.givens + allowed, (), CONFLICTS_FOR_A_POOL
            ):
                return
            # Too many are needed. Keep as many as are allowed, and let givens make up for the rest.
            givens, offers = pool.givens, allowed
            yield givens + offers

    def _thinned_by_deleting(self, puzzle: Puzzle, clues: list[Clue]) -> list[Clue]:
        """The slow way, for when waiving a clue has turned out to differ from deleting it."""
        kept = clues
        for clue in clues:
            others = [other for other in kept if other is not clue]
            if self._is_unique(puzzle, others, _patience(puzzle)):
                kept = others
        return kept

    def _is_unique(self, puzzle: Puzzle, clues: list[Clue], conflicts: int | None = None) -> bool:
        solved = self._solved(puzzle, clues, conflicts=conflicts)
        self._keep_if_best(puzzle, clues, solved)
        return solved.status == "unique"


def _patience(puzzle: Puzzle) -> int:
    """The conflicts to spend on a clue. On a large grid, the last spare ones would take hours."""
    return 128_000 if len(puzzle.board.cells) <= 81 else 2_000
