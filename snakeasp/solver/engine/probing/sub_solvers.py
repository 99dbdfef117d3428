"""A solver for a part of a ground program, to be asked many small questions."""

from collections.abc import Iterable, Sequence
from itertools import product
from math import isqrt
from typing import Any

import clingo

from snakeasp.solver.engine.probing.ground_rules import GroundRule
from snakeasp.solver.engine.probing.propagators import ImpliedLiterals, Trials

# Each question starts afresh, so that its number of conflicts measures that question alone.
_OPTIONS = [
    "--forget-on-step=lemmas",
    "--sign-def=neg",
    "--heuristic=Domain",
    "--no-init-moms",
    "--eq=0",
]


class SubSolver:
    """The `visible` atoms can be assumed, supposed, preferred and watched.

    Switches and the supposition take effect together, when a gate opens. So consequences come
    breadth first, and cores are small: for an assumption that is false already, clingo blames all
    earlier ones.
    """

    def __init__(
        self, rules: Iterable[GroundRule], switches: Sequence[int], visible: Sequence[int]
    ) -> None:
        self._control = clingo.Control(_OPTIONS)
        self._control.enable_cleanup = False
        self._own: dict[int, int] = {}
        self._conflicts = 0
        with self._control.backend() as backend:
            self._add(backend, rules)
            atoms = self._renamed(backend, visible)
            side = isqrt(2 * len(atoms)) + 1
            self._levers = [backend.add_atom() for _ in switches]
            self._dials = [backend.add_atom() for _ in range(2 * side)]
            self._wishes = {atom: backend.add_atom() for atom in atoms}
            # With two wings, no constraint can tell in advance that the gate must stay shut.
            self._gate, self._signal, *wings = (backend.add_atom() for _ in range(4))
            controls = [*self._levers, *self._dials, *self._wishes.values()]
            backend.add_rule([*controls, self._gate, self._signal, *wings], choice=True)
            for wing in wings:
                backend.add_rule([], [self._gate, -wing])
            for switch, lever in zip(self._renamed(backend, switches), self._levers, strict=True):
                backend.add_rule([switch], [*wings, lever])
            for atom, wish in self._wishes.items():
                backend.add_heuristic(atom, clingo.HeuristicType.True_, 1, 0, [wish])
            # Two dials pick the literal that is supposed.
            codes = product(self._dials[:side], self._dials[side:])
            self._codes = dict(zip([*atoms, *(-atom for atom in atoms)], codes, strict=False))
            for literal, code in self._codes.items():
                backend.add_rule([], [*wings, *code, -literal])
        self._own = {sign * atom: sign * self._own[atom] for atom in visible for sign in (1, -1)}
        self._own.update(zip(switches, self._levers, strict=True))
        self._theirs = {own: literal for literal, own in self._own.items()}
        self._watch(atoms)

    def ask(
        self,
        assume: list[int],
        suppose: int,
        conflicts: int,
        watch: list[int],
        first: int,
        prefer: list[int],
    ) -> dict[str, Any]:
        """The `core` of a contradiction, or else those literals of `watch` that are `true`.

        With no conflicts to spend, they are the ones that follow without any guess; the `first`
        so many, if that is not 0. Otherwise they are those of an answer, if one is found. The
        search for it tries all atoms false, but for those that it is to `prefer`.
        """
        own, theirs, signal = self._own, self._theirs, self._signal
        assume, watch = ([own[each] for each in some if each in own] for some in (assume, watch))
        wishes = [self._wishes[own[atom]] for atom in prefer if atom in own]
        assumptions, on = wishes + self._assumptions(assume, suppose and own[suppose]), set(assume)
        if not conflicts:
            assumptions += [signal, -signal]  # ends the search before its first guess
        elif conflicts != self._conflicts:
            self._conflicts = conflicts
            settings: Any = self._control.configuration.solve
            settings.solve_limit = str(conflicts)
        self._lookout.expect([] if conflicts else watch, first)
        core: list[int] = []
        reply: dict[str, Any] = {}

        def on_model(model: clingo.Model) -> None:
            reply["true"] = [theirs[each] for each in watch if model.is_true(each)]

        result = self._control.solve(assumptions, on_model=on_model, on_core=core.extend)
        if -signal in core:
            return {"true": [theirs[each] for each in self._lookout.seen]}
        if result.unsatisfiable:
            spent = conflicts and self._control.statistics["solving"]["solvers"]["conflicts"]
            return {"core": [theirs[each] for each in core if each in on], "spent": int(spent)}
        return reply

    def _watch(self, atoms: Sequence[int]) -> None:
        self._lookout = ImpliedLiterals(self._signal, atoms)
        self._control.register_propagator(self._lookout)

    def _assumptions(self, assume: list[int], suppose: int = 0) -> list[int]:
        on, code = set(assume), self._codes.get(suppose, ())
        return [
            *(-lever for lever in self._levers if lever not in on),
            *(dial if dial in code else -dial for dial in self._dials),
            *assume,
            self._gate,
        ]

    def _add(self, backend: clingo.Backend, rules: Iterable[GroundRule]) -> None:
        for rule in rules:
            head, body = self._renamed(backend, rule.head), self._renamed(backend, rule.body)
            if rule.bound is None:
                backend.add_rule(head, body, rule.is_choice)
            else:
                weighted = list(zip(body, rule.weights, strict=True))
                backend.add_weight_rule(head, rule.bound, weighted, rule.is_choice)

    def _renamed(self, backend: clingo.Backend, literals: Iterable[int]) -> list[int]:
        own, renamed = self._own, []
        for literal in literals:
            if literal not in own:
                own[abs(literal)] = atom = backend.add_atom()
                own[-abs(literal)] = -atom
            renamed.append(own[literal])
        return renamed


class Lookahead(SubSolver):
    """A circuit for trials alone, since its propagator would slow every other search."""

    def _watch(self, atoms: Sequence[int]) -> None:
        self._trials = Trials(self._signal, atoms)
        self._control.register_propagator(self._trials)

    def try_each(self, assume: list[int], literals: list[int], watch: list[int]) -> dict[str, Any]:
        """For each literal, how many of `watch` then follow with no guess; None if it fails."""
        own = self._own
        self._trials.expect([own[each] for each in literals], [own[each] for each in watch])
        self._control.solve([*self._assumptions([own[each] for each in assume]), self._signal])
        return {"gains": [self._trials.gains.get(own[each]) for each in literals]}
