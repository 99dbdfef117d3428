"""The second half of `generate`: taking away the clues that a pool does not need."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from snakeasp.model.puzzle import GIVEN, Clue, Puzzle
from snakeasp.solver.engine.session import Session
from snakeasp.solver.search import Solved
from snakeasp.solver.validation import checked_program
from snakeasp.workbench.editing import without
from snakeasp.workbench.generator.sampling import CluePool
from snakeasp.workbench.relaxed_program import RelaxedProgram

_CONFLICTS_FOR_A_POOL = 30_000
_PROOF_AT = 0.7
"""The clues are proved afresh whenever they have dwindled to this share."""

_UNTRUE = "the clues that were offered have no solution; a rule offers some that are not true"


class Thinner:
    """`best` is the leanest puzzle so far, with its solution. `obstacle` says why a pool failed.

    Waiving clues only suggests which can go, since a header's `independent` may be wrong. A puzzle
    becomes `best` once the `prover` has solved it just as it will be written.
    """

    def __init__(self, session: Session, prover: Session, place: Mapping[str, int | None]) -> None:
        self.best: Puzzle | None = None
        self.obstacle = ""
        self._session = session
        self._prover = prover
        self._place = place

    def thin(self, pool: CluePool | None) -> bool:
        """Whether the pool made a unique puzzle within the limits, the best or not."""
        if not pool:
            return False
        puzzle, givens, offers, _ = pool
        if givens and self._place[GIVEN] is None:  # they can make up for any offer
            offers = self._within_limits(offers)
        givens, offers = _numbered(puzzle, givens), _numbered(puzzle, offers[::-1])
        kept = proved = givens + offers
        proof = self._prove(puzzle, proved, _CONFLICTS_FOR_A_POOL)
        self.obstacle = "the clues that may be placed made no solution unique; allow more of them"
        if proof.status != "unique":
            self.obstacle = _UNTRUE if proof.status == "none" else self.obstacle
            return False
        relaxed = RelaxedProgram(self._session, proof.puzzle, proof.program, proved)
        relaxed.exclude(proof.answers[0])
        for kept in self._shrinking(relaxed, givens, offers, _conflicts_for_a_clue(puzzle)):
            if len(kept) <= _PROOF_AT * len(proved) and self._is_better(puzzle, kept):
                if self._prove(puzzle, kept).status != "unique":
                    break
                proved = kept
        is_unproved = kept != proved and self._is_better(puzzle, kept)
        if is_unproved and self._prove(puzzle, kept).status != "unique":
            kept = self._thinned_by_deleting(puzzle, proved)
        return self._within_limits(kept) == kept

    def _shrinking(
        self, relaxed: RelaxedProgram, givens: list[Clue], offers: list[Clue], conflicts: int
    ) -> Iterator[list[Clue]]:
        """Ever fewer clues. Givens go first, as they are the least interesting."""
        few_givens, few_offers = givens, offers
        while True:
            for fewer in relaxed.minimal_subsets(givens, few_offers, conflicts):
                few_givens = fewer
                yield few_givens + few_offers
            for fewer in relaxed.minimal_subsets(few_offers, few_givens, conflicts):
                few_offers = fewer
                yield few_givens + few_offers
            allowed = self._within_limits(few_offers[::-1])[::-1]
            if allowed == few_offers or not relaxed.is_impossible(
                givens + allowed, (), _CONFLICTS_FOR_A_POOL
            ):
                return
            # Too many are needed. Keep as many as are allowed, and let givens make up for the rest.
            few_givens, few_offers = givens, allowed
            yield few_givens + few_offers

    def _thinned_by_deleting(self, puzzle: Puzzle, clues: list[Clue]) -> list[Clue]:
        """The slow way, for when waiving a clue has turned out to differ from deleting it."""
        kept = clues
        for clue in clues:
            others = [other for other in kept if other is not clue]
            if self._prove(puzzle, others, _conflicts_for_a_clue(puzzle)).status == "unique":
                kept = others
        return kept

    def _prove(self, puzzle: Puzzle, clues: list[Clue], conflicts: int | None = None) -> Solved:
        """Solve the puzzle with these clues added. If it is unique, it may become `best`."""
        prover = self._prover
        prover.activity = f"proving that {len(clues)} clues are enough"
        in_order = sorted(_numbered(puzzle, clues), key=lambda clue: (clue.rule, clue.index))
        whole = without(replace(puzzle, clues=(*puzzle.clues, *in_order)), [])
        solved = Solved(prover, whole, checked_program(whole, prover), conflicts=conflicts)
        if solved.status == "unique" and self._is_better(puzzle, clues):
            self.best = replace(whole, solution=solved.solutions[0])
        return solved

    def _is_better(self, puzzle: Puzzle, clues: list[Clue]) -> bool:
        if self._within_limits(clues) != clues:
            return False
        return not self.best or _cost([*puzzle.clues, *clues]) < _cost([*self.best.clues])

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


def _conflicts_for_a_clue(puzzle: Puzzle) -> int:
    """A clue stays if it takes longer to show that it is spare. A small puzzle should come soon."""
    return 500 if len(puzzle.board.cells) <= 36 else 2_000


def _cost(clues: list[Clue]) -> tuple[int, int]:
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
