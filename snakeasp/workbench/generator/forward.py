"""Setting forwards, as people do: solve by short steps, and place a clue wherever they run out."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle
from snakeasp.model.steps import HARDEST_DEDUCTION, Fact, Step
from snakeasp.solver.engine.session import Session
from snakeasp.solver.search import Solved
from snakeasp.workbench.generator.sampling import CluePool
from snakeasp.workbench.generator.setting import CONFLICTS_FOR_A_POOL, Setter, with_clues
from snakeasp.workbench.generator.thinning import Thinner
from snakeasp.workbench.steps.answer_key import AnswerKey
from snakeasp.workbench.steps.stepping import Stepper, givens_of

_UNRATED = "no puzzle had such a rating; widen the range, or place givens too"

_DRAFTS = 3
"""Hidden structures differ much in the givens that they need, so the best of so many is taken."""
_FEW_GIVENS = 3

Placed = list[tuple[Clue, tuple[Fact, ...]]]
"""Clues in the order of their placing, each with what was known by then."""


class Draft(NamedTuple):
    pool: CluePool
    key: AnswerKey
    clues: list[Clue]
    placed: Placed

    def givens(self) -> int:
        return sum(clue.rule == GIVEN for clue in self.clues)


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
        self._drafts: list[Draft] = []

    def chosen(self, pool: CluePool, proof: Solved) -> list[Clue] | None:
        self.obstacle = _UNRATED
        clues: list[Clue] = []
        if self._highest > HARDEST_DEDUCTION:  # a step by search needs a puzzle that is unique
            clues = Thinner(self._session, self._prover, self._place).chosen(pool, proof)
        key = AnswerKey(self._prover, proof.puzzle)
        if (placed := self._placed(pool, key, clues, ())) is None:
            return None
        self._drafts.append(Draft(pool, key, clues + [clue for clue, _ in placed], placed))
        pool, key, clues, placed = best = min(self._drafts, key=Draft.givens)
        if pool.structure and best.givens() > _FEW_GIVENS and len(self._drafts) < _DRAFTS:
            return None
        self._drafts = []
        # It is rated before it is thinned too, so that a stop finds a puzzle ready.
        made = self._rated(pool, key, clues)
        if made and (fewer := self._without_spares(pool.puzzle, key, made, placed)) != made:
            return self._rated(pool, key, fewer) or made
        return made

    def _rated(self, pool: CluePool, key: AnswerKey, clues: list[Clue]) -> list[Clue] | None:
        """Solve it as `steps` will. That path is another, and where it stalls it gets a clue."""
        while (solved := self._solved(pool.puzzle, clues)).status == "unique":
            self._session.activity = f"rating a puzzle with {len(clues)} clues"
            stepper = Stepper(self._session, solved.puzzle, AnswerKey(self._prover, solved.puzzle))
            rating = max((step.difficulty for step in self._steps(stepper)), default=0.0)
            if stepper.is_solved:
                if rating >= self._lowest and self._keep_if_best(pool.puzzle, clues, solved):
                    self.rating = rating
                return clues if rating >= self._lowest else None
            if not (placed := self._placed(pool, key, clues, stepper.known, is_stalled=True)):
                break
            clues = clues + [clue for clue, _ in placed]
        return None

    def _placed(
        self,
        pool: CluePool,
        key: AnswerKey,
        first: list[Clue],
        known: Collection[Fact],
        *,
        is_stalled: bool = False,
    ) -> Placed | None:
        """The further clues with which short steps get to the end, if the pool has them.

        A second stepper has all the offers, so its next step tells which of them would help.
        """
        clues, placed = list(first), Placed()
        offers = {(c.rule, c.index): c for c in pool.offers if c not in clues}
        stepper = self._stepper(pool.puzzle, clues, key, known)
        scout = None
        if offers:
            all_clues = (*pool.puzzle.clues, *clues, *offers.values())
            scout = Stepper(self._prover, replace(pool.puzzle, clues=all_clues), key)
        while True:
            for _ in () if is_stalled else stepper.hurry(self._highest):
                self._session.activity = f"{len(clues)} clues placed, {len(stepper.known)} facts"
            if stepper.is_solved:
                return placed
            known, is_stalled, new = stepper.known, False, list[Clue]()
            if scout and offers:
                scout.learn(known)
                for step in self._steps(scout):
                    named = dict.fromkeys((each.rule, each.index or 0) for each in step.because)
                    if new := [offers.pop(name) for name in named if name in offers]:
                        break
            if new:
                stepper = self._stepper(pool.puzzle, clues + new, key, known)
            elif given := _best_given(pool, clues, stepper):
                new = [given]
                stepper.learn([_fact(given)])
            else:
                return None
            clues += new
            placed += [(clue, known) for clue in new]

    def _without_spares(
        self, puzzle: Puzzle, key: AnswerKey, kept: list[Clue], placed: Placed
    ) -> list[Clue]:
        """A later clue may do an earlier one's work too. Going back, what was known stays known."""
        for clue, known in reversed(placed):
            others = [other for other in kept if other != clue]
            if self._solved(puzzle, others, conflicts=CONFLICTS_FOR_A_POOL).status != "unique":
                continue
            self._session.activity = f"solving without one of {len(kept)} clues"
            stepper = self._stepper(puzzle, others, key, known)
            steps = stepper.hurry(self._highest)  # once a given is deduced, all goes on as before
            if any(clue.rule == GIVEN and _fact(clue) in s for s in steps) or stepper.is_solved:
                kept = others
        return kept

    def _stepper(
        self, puzzle: Puzzle, clues: list[Clue], key: AnswerKey, known: Collection[Fact]
    ) -> Stepper:
        stepper = Stepper(self._session, with_clues(puzzle, clues), key)
        stepper.learn(known)
        return stepper

    def _steps(self, stepper: Stepper) -> Iterator[Step]:
        while step := stepper.next_step(self._highest, explained=False):
            stepper.learn(step.settled)
            yield step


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
