"""In the worker: a ground program that is kept as rules, so that parts of it can be solved alone.

A question about one clue takes a tenth of the time on the few rules that the clue rests on.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import clingo

from snakeasp.engine.circuits import Circuit, GroundRule

_WORTH_A_CIRCUIT = 0.4
"""A part with a larger share of the rules is solved as the whole."""


class Prober(clingo.Observer):
    def __init__(self, control: clingo.Control) -> None:
        self._control = control
        self._rules: list[GroundRule] = []
        self._defining: dict[int, list[int]] = defaultdict(list)
        self._bound_by: dict[int, list[int]] = defaultdict(list)
        self._switches: dict[int, list[int]] = {}
        self._visible: list[int] = []
        self._circuits: list[Circuit | None] = [None]
        control.register_observer(self, replace=True)

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        self._rules.append(GroundRule(choice, tuple(head), tuple(body)))

    def weight_rule(
        self, choice: bool, head: Sequence[int], lower_bound: int, body: Sequence[tuple[int, int]]
    ) -> None:
        literals, weights = zip(*body, strict=True) if body else ((), ())
        self._rules.append(GroundRule(choice, tuple(head), literals, lower_bound, weights))

    def literals(self, read: list[tuple[str, int]]) -> dict[str, Any]:
        """For each atom that `grounded` lists, its literal and whether it is a fact."""
        atoms = (self._control.symbolic_atoms.by_signature(*each) for each in read)
        return {"literals": [(atom.literal, atom.is_fact) for some in atoms for atom in some]}

    def wire(self, groups: list[list[int]], visible: list[int]) -> dict[str, Any]:
        """Make a switch for each group of atoms, which forbids them."""
        with self._control.backend() as backend:
            self._switches = {backend.add_atom(): group for group in groups}
        self._visible = visible
        for index, rule in enumerate(self._rules):
            for atom in rule.head:
                self._defining[atom].append(index)
        # A constraint comes along with the atom that excuses it, or else with any guess in it.
        forbidden = {atom for group in groups for atom in group}
        for index, rule in enumerate(self._rules):
            if not (rule.head or rule.is_choice):
                excuses = [-each for each in rule.body if -each in forbidden]
                for atom in excuses or filter(
                    self._is_guess, self._cone(rule.body, bound=False)[0]
                ):
                    self._bound_by[atom].append(index)
        return {"switches": list(self._switches)}

    def part(self, switches: list[int], atoms: list[int]) -> dict[str, Any]:
        """The number of a circuit for these, and the atoms that it has. 0 is the whole program."""
        chosen = {switch: self._switches[switch] for switch in switches}
        found, rules = self._cone([*atoms, *(a for group in chosen.values() for a in group)])
        if len(rules) > _WORTH_A_CIRCUIT * len(self._rules):
            return {"circuit": 0}
        visible = [atom for atom in self._visible if atom in found]
        self._circuits.append(
            Circuit((self._rules[each] for each in sorted(rules)), chosen, visible)
        )
        return {"circuit": len(self._circuits) - 1, "atoms": visible, "size": len(rules)}

    def ask(self, circuit: int, **question: Any) -> dict[str, Any]:
        solver = self._circuits[circuit] or Circuit(self._rules, self._switches, self._visible)
        self._circuits[circuit] = solver
        return solver.ask(**question)

    def _cone(self, literals: Iterable[int], *, bound: bool = True) -> tuple[set[int], set[int]]:
        """The atoms and rules that these rest on; if `bound`, with the constraints on them."""
        atoms: set[int] = set()
        rules: set[int] = set()
        waiting = list(map(abs, literals))
        while waiting:
            if (atom := waiting.pop()) not in atoms:
                atoms.add(atom)
                constraints = self._bound_by.get(atom, ()) if bound else ()
                for index in (*self._defining.get(atom, ()), *constraints):
                    if index not in rules:
                        rules.add(index)
                        waiting += map(abs, (*self._rules[index].head, *self._rules[index].body))
        return atoms, rules

    def _is_guess(self, atom: int) -> bool:
        return any(self._rules[index].is_choice for index in self._defining.get(atom, ()))
