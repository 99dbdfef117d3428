"""Setting forwards, as people do: solve by short steps, and place a clue wherever they run out."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace

from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle
from snakeasp.model.steps import HARDEST_DEDUCTION, Fact, Step
from snakeasp.solver.engine.session import Session
from snakeasp.solver.search import Solved
from snakeasp.workbench.generator.sampling import CluePool
from snakeasp.workbench.generator.setting import Setter, cost, with_clues
from snakeasp.workbench.generator.thinning import Thinner
from snakeasp.workbench.steps.answer_key import AnswerKey
from snakeasp.workbench.steps.stepping import Stepper, givens_of

_UNRATED = "no puzzle had such a rating; widen the range, or place givens too"
_UNTHINNED = "some clues may be spare, since the search ended before it had tried each"

_DRAFTS = 10
"""Hidden structures differ much in the givens that they need, so the best of so many is taken."""
_FEW_GIVENS = 3
_HARD = 4.0
_HOUSES = {"row", "column", "box", "region", "house"}


class ForwardSetter(Setter):
    """Makes puzzles whose rating lies within the `bounds`."""

    def __init__(
        self,
        session: Session,
        prover: Session,
        place: Mapping[str, int | None],
        bounds: tuple[float, float],
    ) -> None:
        super().__init__(session, prover, place)
        self._lowest, self._highest = bounds
        self._drafts = 0
        self._best_draft: tuple[Puzzle, list[Clue]] | None = None

    def chosen(self, pool: CluePool, proof: Solved) -> list[Clue] | None:
        self.obstacle = _UNRATED
        first: list[Clue] = []
        if self._highest > HARDEST_DEDUCTION:  # a step by search needs a puzzle that is unique
            first = Thinner(self._session, self._prover, self._place).chosen(pool, proof)
        key = AnswerKey(self._prover, proof.puzzle)
        self._drafts += 1
        is_choosy = bool(pool.structure and (self._best_draft or self._drafts < _DRAFTS))
        clues = self._completed(pool, key, first, None)
        # The path that `steps` takes is another, and where it stalls it gets a clue.
        while clues is not None:
            is_fit, stall = self._rate(pool.puzzle, clues, themed=is_choosy)
            if is_fit:
                self._best_draft = pool.puzzle, clues
            clues = None if stall is None else self._completed(pool, key, clues, stall)
        if not self._best_draft:
            return None
        puzzle, clues = self._best_draft
        givens, _ = cost(clues)
        self.is_drafting = bool(pool.structure) and givens > _FEW_GIVENS and self._drafts < _DRAFTS
        if not self.is_drafting:
            clues = self._without_spares(puzzle, clues)
            self._best_draft, self._drafts, self.notes = None, 0, []
        return clues

    def _rate(
        self, puzzle: Puzzle, clues: list[Clue], *, themed: bool = False
    ) -> tuple[bool, Collection[Fact] | None]:
        """Whether the path of `steps` is as asked; and if it gets too hard, what is known there."""
        self._session.activity = f"rating a puzzle with {len(clues)} clues"
        whole, path = with_clues(puzzle, clues), list[Step]()
        if (key := AnswerKey(self._prover, whole)).status != "unique":
            return False, None
        stepper = Stepper(self._session, whole, key)
        while step := stepper.next_step():  # unexplained steps may take another path
            if step.difficulty > self._highest:
                return False, stepper.known
            stepper.learn(step.settled)
            path.append(step)
        rating = max((step.difficulty for step in path), default=0.0)
        if rating < self._lowest or (themed and not _is_themed(path)):
            return False, None
        if self._keep_if_best(puzzle, clues, self._solved(puzzle, clues)):
            self.rating, self.notes = rating, [_UNTHINNED]
        return True, None

    def _completed(
        self, pool: CluePool, key: AnswerKey, first: list[Clue], stall: Collection[Fact] | None
    ) -> list[Clue] | None:
        """With the clues that short steps need to get to the end, unless that makes a worse draft.

        A second stepper has all the offers, so its next step tells which of them would help.
        """
        clues, is_stalled = list(first), stall is not None
        offers = {(c.rule, c.index): c for c in pool.offers if c not in clues}
        stepper = self._stepper(pool.puzzle, clues, key, stall or ())
        with_offers = replace(pool.puzzle, clues=(*pool.puzzle.clues, *clues, *offers.values()))
        scout = Stepper(self._prover, with_offers, key) if offers else None
        while not self._best_draft or cost(clues) < cost(self._best_draft[1]):
            for _ in () if is_stalled else stepper.hurry(self._highest):
                self._session.activity = f"{len(clues)} clues placed, {len(stepper.known)} facts"
            if stepper.is_solved:
                return clues
            known, is_stalled, new = stepper.known, False, list[Clue]()
            if scout and offers:
                scout.learn(known)
                while not new and (step := scout.next_step(self._highest, explained=False)):
                    scout.learn(step.settled)
                    named = dict.fromkeys((each.rule, each.index or 0) for each in step.because)
                    new = [offers.pop(name) for name in named if name in offers]
            if new:
                stepper = self._stepper(pool.puzzle, clues + new, key, known)
            elif given := _best_given(pool, clues, stepper):
                new = [given]
                stepper.learn([_fact(given)])
            else:
                break
            clues += new
        return None

    def _without_spares(self, puzzle: Puzzle, clues: list[Clue]) -> list[Clue]:
        """Round and round, givens first, until each has been needed since the last one went."""
        clues, needed = sorted(clues, key=lambda clue: clue.rule != GIVEN), 0
        while needed < len(clues):
            clue, *clues = clues
            is_spare, _ = self._rate(puzzle, clues)
            clues, needed = (clues, 0) if is_spare else ([*clues, clue], needed + 1)
        return clues

    def _stepper(
        self, puzzle: Puzzle, clues: list[Clue], key: AnswerKey, known: Collection[Fact]
    ) -> Stepper:
        stepper = Stepper(self._session, with_clues(puzzle, clues), key)
        stepper.learn(known)
        return stepper


def _is_themed(path: list[Step]) -> bool:
    """Whether the way in, and at least half of the hard steps, take more than the houses."""
    special = [step for step in path if {each.rule for each in step.because} - _HOUSES]
    hard = [step in special for step in path if step.difficulty >= _HARD]
    return special[:1] == path[:1] and 2 * sum(hard) >= len(hard)


def _best_given(pool: CluePool, clues: list[Clue], stepper: Stepper) -> Clue | None:
    """The one from which the most follows. One that would spoil the way in counts half."""
    by_fact = {_fact(clue): clue for clue in pool.givens}
    gains, puzzle = stepper.gains(by_fact), with_clues(pool.puzzle, clues)
    givens = givens_of(puzzle)
    for fact in gains if len(puzzle.clues) > len(givens) else ():
        gains[fact] //= 1 + _has_single(puzzle, stepper.houses, [*givens, fact])
    return by_fact[max(gains, key=gains.__getitem__)] if gains else None


def _has_single(puzzle: Puzzle, houses: Collection[tuple[Cell, ...]], givens: list[Fact]) -> bool:
    """Whether the givens alone leave a cell one digit, or a digit one cell in a house."""
    digits = {fact.cells[0]: fact.digit for fact in givens}
    marks = {cell: {*puzzle.board.digits} for cell in puzzle.board.cells if cell not in digits}
    for house in houses:
        for cell in marks.keys() & house:
            marks[cell] -= {*map(digits.get, house)}
    counts = (Counter(d for cell in house for d in marks.get(cell, ())) for house in houses)
    return 1 in map(len, marks.values()) or any(1 in each.values() for each in counts)


def _fact(given: Clue) -> Fact:
    return Fact("digit", given.cells, digit=int(str(given.values["digit"])))
