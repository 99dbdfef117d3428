"""A ground program that is kept as rules, so that parts of it can be solved alone.

A question about one clue takes a tenth of the time on the few rules that the clue rests on.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain, product
from math import inf
from typing import Any

import clingo

from snakeasp.solver.engine.probing.sub_solvers import GroundRule, Lookahead, SubSolver


class Prober(clingo.Observer):
    """Records the ground rules. Sub-solvers for parts go by number, and three have the whole.

    Beside the "plain" one, "shown" also has the atoms that are merely shown, and "lookahead" probes
    for failed literals. Either would slow every other question.
    """

    def __init__(self, control: clingo.Control) -> None:
        self._control = control
        self._rules: list[GroundRule] = []
        self._rules_of: dict[int, list[int]] = defaultdict(list)
        """By atom, the indices of the rules that a part with this atom must have."""
        self._switches: list[int] = []
        self._visible: list[int] = []
        self._shown: list[int] = []
        self._solvers: dict[int | str, SubSolver] = {}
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

    def add_switches(
        self, groups: list[list[int]], visible: list[int], shown: list[int]
    ) -> dict[str, Any]:
        """Make a switch atom for each group of atoms. While it is true, they are forbidden."""
        with self._control.backend() as backend:
            self._switches = [backend.add_atom() for _ in groups]
        for switch, group in zip(self._switches, groups, strict=True):
            self._rules += (GroundRule(False, (), (switch, atom)) for atom in group)
        self._visible, self._shown, kept = visible, shown, [*visible, *shown]
        # Twice: for the forbidden atoms, and then for the auxiliary atoms in their bodies.
        self._rules = _unfolded(_unfolded(self._rules, kept), kept)
        self._index(excuses={-atom for group in groups for atom in group})
        return {"switches": self._switches}

    def add_part(self, switches: list[int], atoms: list[int]) -> dict[str, Any]:
        """A sub-solver for what these depend on. With over half the rules, it saves nothing."""
        found, rules = self._cone([*atoms, *switches], most := len(self._rules) / 2)
        if len(rules) > most:
            return {}
        visible = [atom for atom in self._visible if atom in found]
        chosen = (self._rules[each] for each in sorted(rules))
        self._solvers[number := len(self._solvers)] = SubSolver(chosen, switches, visible)
        return {"number": number, "atoms": visible, "size": len(rules)}

    def ask(self, number: int | str, method: str = "ask", **question: Any) -> dict[str, Any]:
        """Call a method of a sub-solver."""
        if number not in self._solvers:
            rules = self._rules if number == "shown" else self._needed_rules
            shown = self._shown if number == "shown" else []
            kind = Lookahead if number == "lookahead" else SubSolver
            self._solvers[number] = kind(rules, self._switches, self._visible, shown)
        reply: dict[str, Any] = getattr(self._solvers[number], method)(**question)
        return reply

    @cached_property
    def _needed_rules(self) -> list[GroundRule]:
        constrained = {atom for rule in self._rules if not rule.head for atom in rule.body}
        _, rules = self._cone([*self._visible, *constrained])
        return [rule for index, rule in enumerate(self._rules) if index in rules or not rule.head]

    def _index(self, excuses: set[int]) -> None:
        """Attach each rule to its head atoms, and each constraint to its switch or its excuse.

        Any other constraint restricts choice atoms. It is attached to those that no visible atom
        depends on, if it has such, and else to all that it depends on.
        """
        for index, rule in enumerate(self._rules):
            for atom in rule.head:
                self._rules_of[atom].append(index)
        choices = {atom for rule in self._rules if rule.is_choice for atom in rule.head}
        basic, switches = self._cone(self._visible)[0], set(self._switches)
        attached = []
        for index, rule in enumerate(self._rules):
            if not rule.head:
                atoms = switches.intersection(rule.body) or excuses.intersection(rule.body)
                atoms = atoms or choices.intersection(map(abs, rule.body)) - basic
                atoms = atoms or choices & self._cone(rule.body)[0]
                attached += [(abs(atom), index) for atom in atoms - basic or atoms]
        for atom, index in attached:
            self._rules_of[atom].append(index)

    def _cone(self, literals: Iterable[int], most: float = inf) -> tuple[set[int], set[int]]:
        """The cone of influence: the atoms and rules that these depend on, up to the `most`."""
        atoms: set[int] = set()
        rules: set[int] = set()
        waiting = list(map(abs, literals))
        while waiting and len(rules) <= most:
            if (atom := waiting.pop()) not in atoms:
                atoms.add(atom)
                for index in self._rules_of.get(atom, ()):
                    if index not in rules:
                        rules.add(index)
                        waiting += map(abs, (*self._rules[index].head, *self._rules[index].body))
        return atoms, rules


def _unfolded(rules: Sequence[GroundRule], kept: Iterable[int]) -> list[GroundRule]:
    """Replace each atom that only constraints read by its bodies. Every atom slows a question."""
    kept, uses = set(kept), Counter[int]()
    bodies: dict[int, list[Sequence[int]]] = defaultdict(list)
    for is_choice, head, body, bound, _ in rules:
        if is_choice or len(head) > 1 or bound is not None:
            kept.update(head, body)
        elif head:
            bodies[head[0]].append(body)
            kept.update(body)
        else:
            uses.update(body)
    # Several bodies in several places would multiply the constraints.
    replaced = {
        atom: some
        for atom, some in bodies.items()
        if atom in uses and not (atom in kept or -atom in kept or -atom in uses)
        if len(some) == 1 or uses[atom] == 1
    }
    result: list[GroundRule] = []
    for rule in rules:
        if not (rule.head or replaced.keys().isdisjoint(rule.body)):
            ways = product(*(replaced.get(literal, [[literal]]) for literal in rule.body))
            result += (GroundRule(False, (), tuple(chain(*way))) for way in ways)
        elif replaced.keys().isdisjoint(rule.head):
            result.append(rule)
    return result
