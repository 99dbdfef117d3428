"""Propagators that watch a solver from within, once its assumptions are made.

The last assumption is a `signal`, which says that they are.
"""

from collections.abc import Sequence
from itertools import islice

import clingo


class _Watcher(clingo.Propagator):
    def __init__(self, signal: int, atoms: Sequence[int]) -> None:
        self._signal = signal
        self._atoms = atoms
        self._inner: dict[int, int] = {}

    def _look_up(self, init: clingo.PropagateInit) -> None:
        for atom in self._signal, *self._atoms:
            inner = init.solver_literal(atom)
            self._inner |= {atom: inner, -atom: -inner}


class ImpliedLiterals(_Watcher):
    """Sees which of the wanted literals the assumptions have led to."""

    seen: Sequence[int] = ()

    def expect(self, wanted: list[int], first: int) -> None:
        """With a number for `first`, only so many are seen, in the order in which they follow."""
        self._wanted, self._first, self.seen = wanted, first, []

    def init(self, init: clingo.PropagateInit) -> None:
        if not self._inner:
            init.check_mode = clingo.PropagatorCheckMode.Off
            self._look_up(init)
            init.add_watch(self._inner[self._signal])

    def propagate(self, control: clingo.PropagateControl, changes: Sequence[int]) -> None:
        assignment, inner = control.assignment, self._inner
        self.seen = [each for each in self._wanted if assignment.is_true(inner[each])]
        if self._first and len(self.seen) > 1:
            left, trail = {inner[each] for each in self.seen}, assignment.trail
            gate = assignment.decision_level - 1
            since = range(trail.begin(gate), len(trail))
            order = islice(filter(left.__contains__, map(trail.__getitem__, since)), self._first)
            places = {literal: place for place, literal in enumerate(order)}
            early = [each for each in self.seen if assignment.level(inner[each]) < gate]
            late = [each for each in self.seen if inner[each] in places]
            self.seen = early + sorted(late, key=lambda each: places[inner[each]])


class Trials(_Watcher):
    """Supposes one literal after another, and takes each back. All that is a single search.

    `gains` has those that do not fail, each with the number of watched literals that then hold.
    What one failure shows stays known, so a later one may rest on it.
    """

    def expect(self, literals: list[int], watch: list[int]) -> None:
        self.gains: dict[int, int] = {}
        self._waiting, self._watch = iter(literals), watch
        self._literal = self._trial = 0

    def init(self, init: clingo.PropagateInit) -> None:
        if not self._inner:
            init.check_mode = clingo.PropagatorCheckMode.Fixpoint
            self._look_up(init)

    def decide(self, thread_id: int, assignment: clingo.Assignment, fallback: int) -> int:
        return self._trial

    def check(self, control: clingo.PropagateControl) -> None:
        assignment, inner = control.assignment, self._inner
        if not assignment.is_true(inner[self._signal]):
            return
        if self._trial and assignment.is_true(self._trial):
            self.gains[self._literal] = sum(assignment.is_true(inner[w]) for w in self._watch)
            if not control.add_clause([-self._trial]):
                return
        for literal in self._waiting:
            if not assignment.is_false(inner[literal]):
                self._literal, self._trial = literal, control.add_literal()
                control.add_clause([-self._trial, inner[literal]])
                return
        control.add_clause([-inner[self._signal]], tag=True)
