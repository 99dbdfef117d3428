"""Finding solutions with certain atoms, or proving that there are none.

A hidden structure that fits is hard to find, and other digits for it are easy. Which way of
searching pays differs from puzzle to puzzle and with time, so the one that has lately been cheapest
goes next. Only a search that keeps nothing of a known solution proves a goal impossible.
"""

import threading
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import filterfalse
from math import inf
from random import Random

from snakeasp.model.terms import Function, Signature
from snakeasp.solver.decoding import is_digit, less_one_snake, structure_of
from snakeasp.solver.engine.parallel import in_parallel
from snakeasp.solver.engine.session import Answer, Session

Goals = dict[Function, bool]
"""Atoms, each with the truth value that some solution is to give it."""

Outcome = tuple[list[Answer], Collection[Function]]
"""The solutions that a search found, and the goals that it proved impossible."""

_CONFLICTS_FOR_A_STRUCTURE = 600
_CONFLICTS_FOR_ANY_GOAL = 2000
_CONFLICTS_FOR_ONE_GOAL = 400
_FIRST_PRICE = 20
_MOST_DOUBLINGS = 18


class Explorer:
    """Searches the session's program, on two cores if it may. `answers` has all that it has found.

    It looks only at the solutions that have what is `assumed`.
    """

    def __init__(
        self,
        session: Session,
        read: Collection[Signature] = (),
        on_answer: Callable[[Answer], object] | None = None,
        assumed: Goals | None = None,
    ) -> None:
        self.answers: list[Answer] = []
        self.effort = 0
        self._most_effort = inf
        self._session = session
        self._read = read
        self._on_answer = on_answer
        self._assumed = assumed or {}
        self._random = Random(0)
        self._lock = threading.Lock()
        self._structures: dict[frozenset[Function], Goals] = {}
        self._recalled: list[frozenset[Function]] = []
        self._goals: Goals = {}
        self._untried: list[Goals] = []
        self._tries: Counter[Function] = Counter()
        self._prices: dict[Callable[[Session], Outcome], float] = {}

    def add(self, answer: Answer) -> None:
        self._learn(answer)
        self._tell(answer)

    def recall(self, answers: Iterable[Answer], for_structures: Iterable[Answer]) -> None:
        """Take hints from the solutions of a similar puzzle. Each is checked before it counts.

        The `answers` are tried whole; of the others, only the hidden structure is.
        """
        self._recalled = [frozenset(answer.atoms) for answer in answers]
        for answer in for_structures:
            self._keep_structure(answer)

    @property
    def unsettled(self) -> int:
        """How many of the latest goals are neither met nor proved impossible."""
        return len(self._goals)

    def impossible(self, goals: Mapping[Function, bool], effort: float = inf) -> Iterator[Function]:
        """Meet every goal with a further solution, or else yield its atom.

        After so much `effort`, in conflicts, the goals that are left stay unsettled.
        """
        self._goals, self._untried = dict(goals), list(self._structures.values())
        self._prices = {
            self._as_before: 0,
            self._by_structure: 0,
            self._for_any_goal: _FIRST_PRICE,
            self._for_one_goal: _FIRST_PRICE,
        }
        self._most_effort = self.effort + effort

        def work(session: Session) -> Iterator[Answer | Function]:
            while self._goals and self.effort < self._most_effort:
                yield from self._next_search(session)

        for found in in_parallel(self._session, work, race=True) if goals else ():
            if isinstance(found, Answer):
                self._tell(found)
            else:
                yield found

    def vary(self, signatures: Collection[Signature], effort: float = inf) -> None:
        """Look for solutions with the atoms of these predicates that none so far has."""
        seen = {atom for answer in self.answers for atom in answer.atoms}
        goals = {atom: True for atom in self._session.grounded(signatures) if atom not in seen}
        list(self.impossible(goals, effort))

    def _next_search(self, session: Session) -> list[Answer | Function]:
        """Search in the cheapest way. Returns new solutions, and goals proved impossible.

        A way's price is the conflicts per settled goal of its last success, plus those of its
        failures since.
        """
        ways = [self._as_before] * bool(self._recalled) + [self._by_structure] * bool(self._untried)
        way = min([*ways, self._for_any_goal, self._for_one_goal], key=self._prices.__getitem__)
        effort = session.effort
        answers, refuted = way(session)
        with self._lock:
            before, cost = self.unsettled, session.effort - effort
            for answer in answers:
                self._learn(answer)
            refuted = [atom for atom in refuted if atom in self._goals]
            self._goals = {a: truth for a, truth in self._goals.items() if a not in refuted}
            settled = before - self.unsettled
            self._prices[way] = cost / settled if settled else self._prices[way] + cost
            self.effort += cost
        return [*answers, *refuted]

    def _as_before(self, session: Session) -> Outcome:
        """Check the recalled solution that would meet the most goals."""
        with self._lock:
            wanted = {atom for atom, truth in self._goals.items() if truth}
            useful = (atoms for atoms in self._recalled if atoms & wanted)
            self._recalled = sorted(useful, key=lambda atoms: len(atoms & wanted))
            if not self._recalled:
                return [], ()
            assume = dict.fromkeys(self._recalled.pop(), True) | self._assumed
        session.solve(1, self._read, assume=assume, conflicts=_CONFLICTS_FOR_A_STRUCTURE)
        return session.answers, ()

    def _by_structure(self, session: Session) -> Outcome:
        """Look for other digits for the newest structure."""
        with self._lock:
            structure, goals = self._untried.pop() if self._untried else {}, self._goals
        if not structure or goals.keys() <= structure.keys():  # each goal denies a part of it
            return [], ()
        answers, is_exhausted = self._cover(session, goals, structure, _CONFLICTS_FOR_A_STRUCTURE)
        if answers and not is_exhausted:
            self._untried.append(structure)
        return answers, ()

    def _for_any_goal(self, session: Session) -> Outcome:
        goals = self._goals
        # A longer search learns more, so it gets as long as it has lately taken to succeed.
        budget = max(_CONFLICTS_FOR_ANY_GOAL, int(self._prices[self._for_any_goal]))
        answers, is_exhausted = self._cover(session, goals, {}, budget)
        return answers, goals if is_exhausted else ()

    def _for_one_goal(self, session: Session) -> Outcome:
        """Keep a known structure, and drop the part that a core blames until the goal is met."""
        with self._lock:
            goals = self._random.sample(list(self._goals.items()), self.unsettled)
            if not goals:
                return [], ()
            atom, truth = min(goals, key=lambda goal: self._tries[goal[0]])
            budget = _CONFLICTS_FOR_ONE_GOAL << min(self._tries[atom], _MOST_DOUBLINGS)
            self._tries[atom] += 1
            kept = self._random.choice([*self._structures.values()] or [{}])
            kept = self._random.choice(less_one_snake(kept) or [kept])
        kept = {each: True for each in kept if each != atom}  # the goal may be to do without it
        while True:
            assume = {atom: truth} | kept | self._assumed
            is_exhausted = session.solve(1, self._read, assume=assume, conflicts=budget)
            if session.answers or not is_exhausted:
                return session.answers, ()
            if not kept:
                return [], [atom]
            blamed = session.core.intersection(kept) or set(kept)
            # Whatever shares a cell or a name with those would mostly force them back.
            terms = {term for each in blamed for term in each.arguments}
            kept = {e: True for e in kept if e not in blamed and terms.isdisjoint(e.arguments)}

    def _cover(
        self, session: Session, goals: Goals, kept: Goals, conflicts: int
    ) -> tuple[list[Answer], bool]:
        """Solutions for some of the goals, and whether the others cannot be met with `kept`."""
        assume = kept | self._assumed
        conflicts = int(max(min(conflicts, self._most_effort - self.effort), 1))
        is_exhausted = session.cover(goals, self._read, assume=assume, conflicts=conflicts)
        # A search gives each solution once, though with other `read` atoms it may meet more goals.
        # So where there are such atoms, only a search without answers is a proof.
        return session.answers, is_exhausted and not (session.answers and self._read)

    def _learn(self, answer: Answer) -> None:
        self._keep_structure(answer)
        atoms = {*answer.atoms, *answer.read}
        self._goals = {a: truth for a, truth in self._goals.items() if (a in atoms) != truth}

    def _keep_structure(self, answer: Answer) -> None:
        hidden = frozenset(filterfalse(is_digit, answer.atoms))
        if hidden and hidden not in self._structures:
            self._structures[hidden] = structure_of(hidden)
            self._untried.append(self._structures[hidden])

    def _tell(self, answer: Answer) -> None:
        self.answers.append(answer)
        if self._on_answer:
            self._on_answer(answer)
