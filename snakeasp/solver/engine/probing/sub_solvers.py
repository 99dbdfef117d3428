"""Solvers for parts of a ground program, and the propagators that watch them from within."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice, product
from math import isqrt
from typing import Any, NamedTuple

import clingo

# Each question starts afresh, so that what propagation gives rests on no earlier search.
_OPTIONS = [
    "--forget-on-step=lemmas",
    "--sign-def=neg",
    "--heuristic=Domain",
    "--no-init-moms",
    "--eq=0",
    "--enum-mode=record",
    "--opt-strategy=bb,inc",
]


class GroundRule(NamedTuple):
    """With a `bound`, the body is a sum of `weights` that must reach it."""

    is_choice: bool
    head: Sequence[int]
    body: Sequence[int]
    bound: int | None = None
    weights: Sequence[int] = ()


class SubSolver:
    """Questions may assume, suppose, prefer and watch the `visible` atoms, and count those `shown`.

    Each question is a list of assumptions. The switches and the supposed literal have no effect
    until the last of them, the activation literal. So consequences come breadth first, and cores
    are small: for an assumption that is false already, clingo would blame all earlier ones.
    """

    def __init__(
        self,
        rules: Iterable[GroundRule],
        switches: Sequence[int],
        visible: Sequence[int],
        shown: Sequence[int] = (),
    ) -> None:
        self._control = clingo.Control(_OPTIONS)
        self._control.enable_cleanup = False
        self._local: dict[int, int] = {}
        """By literal of the whole program, that of this solver. `_outer` is the reverse."""
        self._settings: Any = self._control.configuration.solve
        with self._control.backend() as backend:
            for is_choice, head, body, bound, weights in rules:
                heads, literals = self._renamed(backend, head), self._renamed(backend, body)
                if bound is None:
                    backend.add_rule(heads, literals, is_choice)
                else:
                    weighted = list(zip(literals, weights, strict=True))
                    backend.add_weight_rule(heads, bound, weighted, is_choice)
            atoms = self._renamed(backend, visible)
            watched = [*atoms, *self._renamed(backend, shown)]
            side = isqrt(2 * len(atoms)) + 1
            self._switches = [backend.add_atom() for _ in switches]
            self._selectors = [backend.add_atom() for _ in range(2 * side)]
            self._preferences = {atom: backend.add_atom() for atom in atoms}
            self._activation, self._marker, *active = (backend.add_atom() for _ in range(4))
            controls = [*self._switches, *self._selectors, *self._preferences.values()]
            backend.add_rule([*controls, self._activation, self._marker, *active], choice=True)
            # Rules read the activation literal through two atoms that it implies. With one, unit
            # propagation could make it false before it is assumed.
            for atom in active:
                backend.add_rule([], [self._activation, -atom])
            for switch, asked in zip(self._renamed(backend, switches), self._switches, strict=True):
                backend.add_rule([switch], [*active, asked])
            for atom, preference in self._preferences.items():
                backend.add_heuristic(atom, clingo.HeuristicType.True_, 1, 0, [preference])
            # A pair of selectors picks the supposed literal, which takes few assumptions.
            codes = product(self._selectors[:side], self._selectors[side:])
            self._codes = dict(zip([*atoms, *(-atom for atom in atoms)], codes, strict=False))
            for literal, code in self._codes.items():
                backend.add_rule([], [*active, *code, -literal])
        self._local = {n: self._local[n] for atom in (*visible, *shown) for n in (atom, -atom)}
        self._local.update(zip(switches, self._switches, strict=True))
        self._outer = {local: literal for literal, local in self._local.items()}
        self._watch(watched)

    def ask(
        self,
        assume: list[int],
        watch: list[int],
        suppose: int = 0,
        conflicts: int = 0,
        first: int = 0,
        prefer: Sequence[int] = (),
    ) -> dict[str, Any]:
        """The `core` of a contradiction, or else those literals of `watch` that are `true`.

        With no `conflicts` to spend, those are what unit propagation gives, or the `first` so many.
        Otherwise they are true in an answer, if one is found. The search for it tries each atom
        false first, except those that it is to `prefer`.
        """
        local, outer, marker = self._local, self._outer, self._marker
        watch = [local[each] for each in watch if each in local]
        assumptions = self._assumptions(assume, suppose and local[suppose], prefer)
        if not conflicts:
            assumptions += [marker, -marker]  # ends the search before its first guess
        self._settings.solve_limit = str(conflicts or "umax")
        self._implied.expect([] if conflicts else watch, first)
        core: list[int] = []
        reply: dict[str, Any] = {}

        def on_model(model: clingo.Model) -> None:
            reply["true"] = [outer[each] for each in watch if model.is_true(each)]

        result = self._control.solve(assumptions, on_model=on_model, on_core=core.extend)
        if -marker in core:
            return {"true": [outer[each] for each in self._implied.seen]}
        if result.unsatisfiable:
            effort = conflicts and self._control.statistics["solving"]["solvers"]
            spent = effort and effort["choices"] and effort["conflicts"]  # 0 if nothing was guessed
            blamed = filter(set(assume).__contains__, map(outer.get, core))
            return {"core": list(blamed), "spent": int(spent)}
        return reply

    def least(
        self, assume: list[int], terms: list[tuple[int, int]], prefer: list[int], conflicts: int
    ) -> dict[str, Any]:
        """The least that these literals' weights come to, if soon found, and a literal for that."""
        with self._control.backend() as backend:
            backend.add_minimize(0, [(self._local[each], weight) for each, weight in terms])
        costs = self._all(assume, lambda model: model.cost, 0, conflicts, prefer)[-1:]
        self._control.remove_minimize()
        return {"end": [n for (cost,) in costs for n in (cost, self._at_least(cost, terms))]}

    def ways(
        self, assume: list[int], counts: list[tuple[int, list[int]]], most: int, conflicts: int
    ) -> dict[str, Any]:
        """Which `counts`, each of at least so many of some literals, can hold together.

        There are no ways if there are more than `most`, or if that is not soon found.
        """
        atoms = [self._local[self._at_least(n, [(each, 1) for each in some])] for n, some in counts]

        def way(model: clingo.Model) -> list[int]:
            truths = list(map(model.is_true, atoms))
            model.context.add_clause([-a if t else a for a, t in zip(atoms, truths, strict=True)])
            return [index for index, truth in enumerate(truths) if truth]

        ways = self._all(assume, way, most + 1, conflicts)
        return {"ways": ways if len(ways) <= most else []}

    def _at_least(self, least: int, terms: list[tuple[int, int]]) -> int:
        """A literal for that sum. The backend takes no negative weights."""
        if [weight for _, weight in terms] == [least] == [1]:
            return terms[0][0]
        body = [(self._local[each if by > 0 else -each], abs(by)) for each, by in terms]
        with self._control.backend() as backend:
            (atom,) = self._renamed(backend, [literal := max(self._local) + 1])
            backend.add_weight_rule([atom], least - sum(min(by, 0) for _, by in terms), body)
        return literal

    def _all(
        self,
        assume: list[int],
        read: Callable[[clingo.Model], list[int]],
        most: int,
        conflicts: int,
        prefer: Sequence[int] = (),
    ) -> list[list[int]]:
        """What is read from each answer; nothing unless the search was exhausted."""
        found: list[list[int]] = []
        self._settings.models, self._settings.solve_limit = str(most), str(conflicts)
        self._implied.expect([], 0)
        assumptions = self._assumptions(assume, prefer=prefer)
        result = self._control.solve(assumptions, on_model=lambda model: found.append(read(model)))
        self._settings.models = "1"
        return found if result.exhausted else []

    def _watch(self, atoms: Sequence[int]) -> None:
        self._implied = ImpliedLiterals(self._control, self._marker, atoms)

    def _assumptions(
        self, assume: list[int], suppose: int = 0, prefer: Sequence[int] = ()
    ) -> list[int]:
        assume = [self._local[each] for each in assume if each in self._local]
        on, code = set(assume), self._codes.get(suppose, ())
        return [
            *(self._preferences[self._local[atom]] for atom in prefer if atom in self._local),
            *(-switch for switch in self._switches if switch not in on),
            *(selector if selector in code else -selector for selector in self._selectors),
            *assume,
            self._activation,
        ]

    def _renamed(self, backend: clingo.Backend, literals: Iterable[int]) -> list[int]:
        local, renamed = self._local, []
        for literal in literals:
            if literal not in local:
                local[abs(literal)] = atom = backend.add_atom()
                local[-abs(literal)] = -atom
            renamed.append(local[literal])
        return renamed


class Lookahead(SubSolver):
    """For failed-literal probing alone, since its propagator would slow every other search."""

    def _watch(self, atoms: Sequence[int]) -> None:
        self._trials = FailedLiterals(self._control, self._marker, atoms)

    def try_each(self, assume: list[int], literals: list[int], watch: list[int]) -> dict[str, Any]:
        """For each literal, how many of `watch` then follow with no guess; None if it fails."""
        local = self._local
        self._trials.expect([local[each] for each in literals], [local[each] for each in watch])
        self._control.solve([*self._assumptions(assume), self._marker])
        return {"gains": [self._trials.gains.get(local[each]) for each in literals]}


class _Watcher(clingo.Propagator):
    """Acts once the `marker` is true, which is assumed after all other assumptions."""

    def __init__(self, control: clingo.Control, marker: int, atoms: Sequence[int]) -> None:
        self._marker = marker
        self._atoms = atoms
        self._inner: dict[int, int] = {}
        """The solver literal of each program literal."""
        control.register_propagator(self)

    def init(self, init: clingo.PropagateInit) -> None:
        if not self._inner:
            for atom in self._marker, *self._atoms:
                inner = init.solver_literal(atom)
                self._inner |= {atom: inner, -atom: -inner}
            init.check_mode = clingo.PropagatorCheckMode.Fixpoint
            init.add_watch(self._inner[self._marker])


class ImpliedLiterals(_Watcher):
    """`seen` has those of the wanted literals that the assumptions imply by unit propagation."""

    seen: Sequence[int] = ()

    def expect(self, wanted: list[int], first: int) -> None:
        """With a number for `first`, only so many are seen, in the order in which they follow."""
        self._wanted, self._first, self.seen = wanted, first, []

    def propagate(self, control: clingo.PropagateControl, changes: Sequence[int]) -> None:
        assignment, inner = control.assignment, self._inner
        self.seen = [each for each in self._wanted if assignment.is_true(inner[each])]
        if self._first and len(self.seen) > 1:
            left, trail = {inner[each] for each in self.seen}, assignment.trail
            level = assignment.decision_level - 1
            since = range(trail.begin(level), len(trail))
            order = islice(filter(left.__contains__, map(trail.__getitem__, since)), self._first)
            places = {literal: place for place, literal in enumerate(order)}
            early = [each for each in self.seen if assignment.level(inner[each]) < level]
            late = [each for each in self.seen if inner[each] in places]
            self.seen = early + sorted(late, key=lambda each: places[inner[each]])


class FailedLiterals(_Watcher):
    """Decides one literal after another and backtracks each time, all within a single search.

    `gains` has those that do not fail, each with the number of watched literals that then hold.
    What one failure shows stays known, so a later one may rest on it.
    """

    def expect(self, literals: list[int], watch: list[int]) -> None:
        self.gains: dict[int, int] = {}
        self._waiting, self._watch = iter(literals), watch
        self._literal = self._trial = 0

    def decide(self, thread_id: int, assignment: clingo.Assignment, fallback: int) -> int:
        return self._trial

    def check(self, control: clingo.PropagateControl) -> None:
        assignment, inner = control.assignment, self._inner
        if not assignment.is_true(inner[self._marker]):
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
        control.add_clause([-inner[self._marker]], tag=True)
