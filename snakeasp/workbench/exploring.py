"""Finding solutions with certain atoms, by varying the solutions that are already known.

A hidden structure that fits is hard to find, and other digits for it are easy. So the search first
assumes each known structure, then drops the assumptions that a core blames, and only then assumes
nothing. Only that last search can prove that a goal cannot be met.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from random import Random

from snakeasp.model.terms import Function, Signature
from snakeasp.solver.decoding import is_digit, structure_of
from snakeasp.solver.engine.session import Answer, Session

Goals = dict[Function, bool]
"""Atoms, each with the truth value that some solution is to give it."""

_FIRST_BUDGET = 1000
_BUDGET_FOR_AN_ESTIMATE = 300
_MAX_BUDGET = 2**28
_MISSES_IN_A_ROUND = 5
_MOST_FRUITLESS = 3


class Explorer:
    """Searches the session's program. `answers` has all that it has found or been shown."""

    def __init__(
        self,
        session: Session,
        read: Collection[Signature] = (),
        on_answer: Callable[[Answer], object] | None = None,
    ) -> None:
        self.answers: list[Answer] = []
        self._session = session
        self._read = read
        self._on_answer = on_answer
        self._random = Random(0)
        self._structures: list[Goals] = []
        self._known: set[frozenset[Function]] = set()
        self._goals: Goals = {}
        self._tried = 0
        self._first_budget = _FIRST_BUDGET

    def add(self, answer: Answer) -> None:
        self.answers.append(answer)
        hidden = frozenset(atom for atom in answer.atoms if not is_digit(atom))
        if hidden and hidden not in self._known:
            self._known.add(hidden)
            self._structures.append(structure_of(hidden))
        atoms = {*answer.atoms, *answer.read}
        self._goals = {a: truth for a, truth in self._goals.items() if (a in atoms) != truth}
        if self._on_answer:
            self._on_answer(answer)

    @property
    def unsettled(self) -> int:
        """How many of the latest goals are neither met nor proved impossible."""
        return len(self._goals)

    def impossible(self, goals: Mapping[Function, bool], rounds: int = 0) -> Iterator[Function]:
        """Meet every goal with a further solution, or else yield its atom.

        With a number of `rounds`, the goals that take longer stay unsettled.
        """
        self._goals, self._tried = dict(goals), 0
        self._first_budget = _BUDGET_FOR_AN_ESTIMATE if rounds else _FIRST_BUDGET
        budget, done = self._first_budget, 0
        while self._goals and not 0 < rounds == done:
            self._try_structures()
            before = self.unsettled
            if self._cover({}, _MISSES_IN_A_ROUND * budget):
                refuted, self._goals = self._goals, {}
                yield from refuted
            else:
                yield from self._one_by_one(budget)
            if self.unsettled == before:
                budget = min(2 * budget, _MAX_BUDGET)
            done += 1

    def vary(self, signatures: Collection[Signature], rounds: int) -> None:
        """Look for solutions with the atoms of these predicates that none so far has."""
        seen = {atom for answer in self.answers for atom in answer.atoms}
        goals = {atom: True for atom in self._session.grounded(signatures) if atom not in seen}
        list(self.impossible(goals, rounds))

    def _try_structures(self) -> None:
        """After a few that give nothing, the others can wait for a later turn."""
        fruitless = 0
        while self._goals and self._tried < len(self._structures) and fruitless < _MOST_FRUITLESS:
            structure, before = self._structures[self._tried], self.unsettled
            self._tried += 1
            if not self._goals.keys() <= structure.keys():  # else each goal denies a part of it
                self._cover(structure, self._first_budget)
                fruitless += self.unsettled == before

    def _one_by_one(self, budget: int) -> Iterator[Function]:
        misses = 0
        for atom in self._random.sample(list(self._goals), len(self._goals)):
            self._try_structures()
            if atom in self._goals and self._is_refuted(atom, budget):
                del self._goals[atom]
                yield atom
            misses += atom in self._goals
            if misses == _MISSES_IN_A_ROUND:
                return

    def _is_refuted(self, atom: Function, budget: int) -> bool:
        """Assume a known structure, and drop each core's part of it until none is left."""
        session = self._session
        kept = self._random.choice(self._structures or [{}])
        while True:
            assume = {atom: self._goals[atom]} | kept
            exhausted = session.solve(1, self._read, assume=assume, conflicts=budget)
            if session.answers:
                self.add(session.answers[0])
            if session.answers or not exhausted:
                return False
            if not kept:
                return True
            blamed = session.core.intersection(kept) or kept
            kept = {each: True for each in kept if each not in blamed}

    def _cover(self, assume: Goals, conflicts: int) -> bool:
        """Whether the goals that are left over cannot be met under the assumptions."""
        while self._goals:
            before = self.unsettled
            exhausted = self._session.cover(
                self._goals, self.add, self._read, assume=assume, conflicts=conflicts
            )
            # A solution comes once in a search, though it may go with other atoms that are read.
            if self.unsettled == before or (exhausted and not self._read):
                return exhausted
        return True
