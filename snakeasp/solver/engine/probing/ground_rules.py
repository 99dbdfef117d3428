"""Ground rules, and how to do with fewer atoms in them.

Each question to a solver costs time for every atom, whether it is about that atom or not.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, product
from typing import NamedTuple


class GroundRule(NamedTuple):
    """With a `bound`, the body is a sum of `weights` that must reach it."""

    is_choice: bool
    head: Sequence[int]
    body: Sequence[int]
    bound: int | None = None
    weights: Sequence[int] = ()


def constraint(*body: int) -> GroundRule:
    return GroundRule(False, (), body)


def unfolded(rules: Sequence[GroundRule], kept: Iterable[int]) -> list[GroundRule]:
    """The same program, in which an atom that is only there to be forbidden is its bodies."""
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
    spelt_out = {
        atom: some
        for atom, some in bodies.items()
        if atom in uses and not (atom in kept or -atom in kept or -atom in uses)
        if len(some) == 1 or uses[atom] == 1
    }
    result: list[GroundRule] = []
    for rule in rules:
        if not (rule.head or spelt_out.keys().isdisjoint(rule.body)):
            ways = product(*(spelt_out.get(literal, [[literal]]) for literal in rule.body))
            result += (constraint(*chain.from_iterable(way)) for way in ways)
        elif spelt_out.keys().isdisjoint(rule.head):
            result.append(rule)
    return result
