"""Finding solutions with certain atoms, or proving that there are none.

A hidden structure (snakes, regions) is hard to find, and other digits for it are easy. So a search
may assume all of a known solution's structure, most of it, or nothing. Which pays differs from
puzzle to puzzle and with time, so the way that has lately been cheapest goes next.
"""

from collections.abc import Callable, Collection, Sequence
from itertools import filterfalse
from math import inf
from random import Random

from snakeasp.model.terms import Function, Signature
from snakeasp.solver.decoding import is_digit, less_one_snake, structure_of
from snakeasp.solver.engine.session import Answer, Session

Goals = dict[Function, bool]
"""Atoms, each with the truth value that some solution is to give it."""

_CONFLICTS_FOR_A_VARIATION = 800
_CONFLICTS_FOR_ANYTHING = 3000
_RECENT_STRUCTURES = 8


class Explorer:
    """Searches the session's program. `answers` has all that it has found or been given.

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
        self.goals: Goals = {}
        """The latest goals that are neither met nor proved impossible."""
        self._session = session
        self._read = read
        self._on_answer = on_answer
        self._assumed = assumed or {}
        self._random = Random(0)
        self._structures: dict[frozenset[Function], Goals] = {}
        self._untried_structures: list[Goals] = []
        self._hints: list[Goals] = []
        self._untried_hints: list[Goals] = []

    def add(self, answer: Answer) -> None:
        hidden = frozenset(filterfalse(is_digit, answer.atoms))
        if hidden and hidden not in self._structures:
            self._structures[hidden] = structure_of(hidden)
            self._untried_structures.append(self._structures[hidden])
        atoms = {*answer.atoms, *answer.read}
        self.goals = {a: truth for a, truth in self.goals.items() if (a in atoms) != truth}
        self.answers.append(answer)
        if self._on_answer:
            self._on_answer(answer)

    def recall(self, answers: Sequence[Answer]) -> list[Goals]:
        """Take hints from the solutions of a similar puzzle, which count only once they are found.

        Returns what to assume for one of those solutions, or else for one of their structures.
        """
        solutions = [answer.atoms for answer in answers]
        structures = [tuple(filterfalse(is_digit, atoms)) for atoms in solutions]
        for name, known in ("solution", solutions), ("structure", structures):
            if bodies := list(dict.fromkeys(filter(None, known))):
                self._session.define(hint := Function(f"earlier_{name}'"), bodies)
                self._hints.append({hint: True})
        return self._hints

    def impossible(self, goals: Goals, effort: float = inf) -> list[Function]:
        """Meet each goal with a further solution, and return the atoms of those that none meets.

        After so much `effort`, in conflicts, it returns none, and leaves the rest in `goals`.
        """
        session, self.goals = self._session, goals
        # If a known solution meets a goal, a further one most likely has the same structure.
        likely = [structure_of(a.atoms) for a in self.answers if any(map(goals.get, a.atoms))]
        self._untried_structures = likely or [*self._structures.values()]
        self._untried_hints = self._hints[::-1]
        # A way returns what to assume, or None if it has nothing to try. Its price is the conflicts
        # for each goal of its last success, plus those of its failures since.
        prices = {self._hint: 0.0, self._structure: 0, self._less_a_snake: 10, self._nothing: 20}
        limit = session.effort + effort
        while self.goals and session.effort < limit:
            ways = sorted(prices, key=prices.__getitem__)
            way, kept = next((way, kept) for way in ways if (kept := way()) is not None)
            # A longer search learns more, so it gets as long as it has lately taken to succeed.
            budget = _CONFLICTS_FOR_A_VARIATION if kept else _CONFLICTS_FOR_ANYTHING + prices[way]
            before, spent = len(self.goals), session.effort
            assume, conflicts = kept | self._assumed, int(min(budget, limit - spent))
            is_exhausted = session.cover(self.goals, self.add, self._read, assume, conflicts)
            # A search gives each solution once, though with other `read` atoms it may meet more
            # goals. So where there are such atoms, only a search without answers is a proof.
            if is_exhausted and not kept and not (session.found and self._read):
                refuted, self.goals = [*self.goals], {}
                return refuted
            met, cost = before - len(self.goals), session.effort - spent
            prices[way] = cost / met if met else prices[way] + cost
            if way == self._structure and met and not is_exhausted:
                self._untried_structures.append(kept)
            elif way == self._hint and is_exhausted:
                self._untried_hints.pop()
        return []

    def _hint(self) -> Goals | None:
        return self._untried_hints[-1] if self._untried_hints else None

    def _structure(self) -> Goals | None:
        """The newest that has not been tried, unless each goal denies a part of it."""
        while self._untried_structures:
            if (kept := self._untried_structures.pop()) and self.goals.keys() - kept.keys():
                return kept
        return None

    def _less_a_snake(self) -> Goals | None:
        """A recent structure without one of its snakes."""
        recent = [*self._structures.values()][-_RECENT_STRUCTURES:]
        rests = [rest for structure in recent for rest in less_one_snake(structure)]
        return self._random.choice(rests) if rests else None

    def _nothing(self) -> Goals | None:
        """Only such a search can prove a goal impossible."""
        return {}
