"""In the worker: a solver for a part of a ground program, to be asked many small questions."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice, product
from math import isqrt
from typing import Any, NamedTuple

import clingo

# Each question starts afresh, so that its number of conflicts measures that question alone.
_OPTIONS = [
    "--forget-on-step=lemmas",
    "--sign-def=rnd",
    "--heuristic=Vsids",
    "--no-init-moms",
    "--eq=0",
]


class GroundRule(NamedTuple):
    """With a `bound`, the body is a sum of `weights` that must reach it."""

    is_choice: bool
    head: Sequence[int]
    body: Sequence[int]
    bound: int | None = None
    weights: Sequence[int] = ()


class Circuit:
    """Each switch forbids some literals. The `visible` atoms can be assumed, supposed and watched.

    Switches and the supposition take effect together, when a gate opens. So consequences come
    breadth first, and cores are small: for an assumption that is false already, clingo blames all
    earlier ones.
    """

    def __init__(
        self,
        rules: Iterable[GroundRule],
        switches: Mapping[int, Sequence[int]],
        visible: Sequence[int],
    ) -> None:
        self._control = clingo.Control(_OPTIONS)
        self._control.enable_cleanup = False
        self._own: dict[int, int] = {}
        self._conflicts = 0
        with self._control.backend() as backend:
            self._add(backend, rules)
            self._switches = self._renamed(backend, switches)
            atoms = self._renamed(backend, visible)
            side = isqrt(2 * len(atoms)) + 1
            self._dials = [backend.add_atom() for _ in range(2 * side)]
            # With two wings, no constraint can tell in advance that the gate must stay shut.
            self._gate, signal, *wings = (backend.add_atom() for _ in range(4))
            levers = [*self._switches, *self._dials, self._gate, signal, *wings]
            backend.add_rule(levers, choice=True)
            for wing in wings:
                backend.add_rule([], [self._gate, -wing])
            for switch, forbidden in zip(self._switches, switches.values(), strict=True):
                backend.add_rule([in_force := backend.add_atom()], [*wings, switch])
                for literal in self._renamed(backend, forbidden):
                    backend.add_rule([], [in_force, literal])
            # Two dials pick the literal that is supposed.
            codes = product(self._dials[:side], self._dials[side:])
            self._codes = dict(zip([*atoms, *(-atom for atom in atoms)], codes, strict=False))
            for literal, code in self._codes.items():
                backend.add_rule([], [*wings, *code, -literal])
        self._own = {s * a: s * self._own[a] for a in (*switches, *visible) for s in (1, -1)}
        self._theirs = {own: literal for literal, own in self._own.items()}
        self._lookout = _Lookout(signal, atoms)
        self._control.register_propagator(self._lookout)

    def ask(
        self, assume: list[int], suppose: int, conflicts: int, watch: list[int], first: int
    ) -> dict[str, Any]:
        """The `core` of a contradiction, or else those literals of `watch` that are `true`.

        With no conflicts to spend, they are the ones that follow without any guess; the `first`
        so many, if that is not 0. Otherwise they are those of an answer, if one is found.
        """
        own, theirs, signal = self._own, self._theirs, self._lookout.signal
        assume, watch = ([own[each] for each in some if each in own] for some in (assume, watch))
        on, code = set(assume), self._codes[own[suppose]] if suppose else ()
        assumptions = [
            *(-switch for switch in self._switches if switch not in on),
            *(dial if dial in code else -dial for dial in self._dials),
            *assume,
            self._gate,
        ]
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


class _Lookout(clingo.Propagator):
    """Sees what the assumptions have led to, when the last of them, the signal, is made."""

    def __init__(self, signal: int, atoms: Sequence[int]) -> None:
        self.signal = signal
        self._atoms = atoms
        self.seen: list[int] = []
        self._wanted: list[int] = []
        self._first = 0
        self._inner: dict[int, int] = {}

    def expect(self, wanted: list[int], first: int) -> None:
        self._wanted, self._first, self.seen = wanted, first, []

    def init(self, init: clingo.PropagateInit) -> None:
        if not self._inner:
            init.check_mode = clingo.PropagatorCheckMode.Off
            for atom in self.signal, *self._atoms:
                inner = init.solver_literal(atom)
                self._inner |= {atom: inner, -atom: -inner}
            init.add_watch(self._inner[self.signal])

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
