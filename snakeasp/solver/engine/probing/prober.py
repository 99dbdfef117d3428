"""A ground program that is kept as rules, so that parts of it can be solved alone.

A question about one clue takes a tenth of the time on the few rules that the clue rests on.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

import clingo

from snakeasp.solver.engine.probing.ground_rules import GroundRule, constraint, unfolded
from snakeasp.solver.engine.probing.sub_solvers import Lookahead, SubSolver

_WORTH_A_CIRCUIT = 0.6
"""A part with a larger share of the rules is solved as the whole."""


class Prober(clingo.Observer):
    def __init__(self, control: clingo.Control) -> None:
        self._control = control
        self._rules: list[GroundRule] = []
        self._rules_of: dict[int, list[int]] = defaultdict(list)
        """The rules that an atom brings into a part."""
        self._switches: list[int] = []
        self._visible: list[int] = []
        self._circuits: dict[int, SubSolver] = {}
        control.register_observer(self, replace=True)

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        if head or not choice:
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
            self._switches = [backend.add_atom() for _ in groups]
        for switch, group in zip(self._switches, groups, strict=True):
            self._rules += (constraint(switch, atom) for atom in group)
        self._visible = visible
        # First the forbidden atoms, and then the grounder's own that their bodies have.
        self._rules = unfolded(unfolded(self._rules, visible), visible)
        self._index(excuses={-atom for group in groups for atom in group})
        return {"switches": self._switches}

    def part(self, number: int, switches: list[int], atoms: list[int]) -> dict[str, Any]:
        """Make the circuit of this number anew, unless the whole program, 0, is about as good."""
        found, rules = self._cone([*atoms, *switches])
        if len(rules) > _WORTH_A_CIRCUIT * len(self._rules):
            return {}
        visible = [atom for atom in self._visible if atom in found]
        chosen = (self._rules[each] for each in sorted(rules))
        self._circuits[number] = SubSolver(chosen, switches, visible)
        return {"atoms": visible, "size": len(rules)}

    def ask(self, circuit: int, **question: Any) -> dict[str, Any]:
        if circuit not in self._circuits:
            self._circuits[circuit] = SubSolver(self._rules, self._switches, self._visible)
        return self._circuits[circuit].ask(**question)

    def try_each(self, **question: Any) -> dict[str, Any]:
        return self._scout.try_each(**question)

    @cached_property
    def _scout(self) -> Lookahead:
        return Lookahead(self._rules, self._switches, self._visible)

    def _index(self, excuses: set[int]) -> None:
        """A constraint comes with its switch, or with the atom that excuses it.

        Any other ties down guesses. It comes with those that no visible atom rests on, if it has
        such helpers, and else with each.
        """
        for index, rule in enumerate(self._rules):
            for atom in rule.head:
                self._rules_of[atom].append(index)
        guesses = {atom for rule in self._rules if rule.is_choice for atom in rule.head}
        basic, switches = self._cone(self._visible)[0], set(self._switches)
        ties = []
        for index, rule in enumerate(self._rules):
            if not rule.head:
                atoms = switches.intersection(rule.body) or excuses.intersection(rule.body)
                atoms = atoms or guesses.intersection(map(abs, rule.body)) - basic
                atoms = atoms or guesses & self._cone(rule.body)[0]
                ties += [(abs(atom), index) for atom in atoms - basic or atoms]
        for atom, index in ties:
            self._rules_of[atom].append(index)

    def _cone(self, literals: Iterable[int]) -> tuple[set[int], set[int]]:
        """The atoms and rules that these rest on."""
        atoms: set[int] = set()
        rules: set[int] = set()
        waiting = list(map(abs, literals))
        while waiting:
            if (atom := waiting.pop()) not in atoms:
                atoms.add(atom)
                for index in self._rules_of.get(atom, ()):
                    if index not in rules:
                        rules.add(index)
                        waiting += map(abs, (*self._rules[index].head, *self._rules[index].body))
        return atoms, rules
