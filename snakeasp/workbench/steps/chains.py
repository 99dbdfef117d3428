"""How a supposition fails, in a form that can be followed: link by link, or case by case."""

from collections.abc import Sequence
from typing import NamedTuple

from snakeasp.workbench.steps.knowledge import Knowledge
from snakeasp.workbench.steps.oracle import Oracle, Proof
from snakeasp.workbench.steps.switches import Switch

_LONGEST_TRAIL = 40
_CLASHES_TRIED = 4
_MOST_CASES = 4
_SPLITS_TRIED = 20


class Link(NamedTuple):
    """A fact that the supposition leads to, and the reasons that this last move takes.

    The last link of a chain has the fact 0: there, its reasons cannot hold.
    """

    fact: int
    switches: tuple[Switch, ...]


Cases = Sequence[tuple[int, list[Link]]]
"""The fact that each case adds to the supposition, and its chain. A sole case adds 0."""


def cases_of(oracle: Oracle, known: Knowledge, proof: Proof, *, may_split: bool) -> Cases:
    """One chain, or else the shortest split of which each case fails with no further guess."""
    if chain := _chain(oracle, known, proof):
        return [(0, chain)]
    splits = _splits(oracle, known, proof) if may_split else []
    tried = filter(None, (_failures(oracle, proof, facts) for facts in splits))
    shortest = min(tried, key=lambda some: sum(1 + len(p.switches) for _, p in some), default=())
    return [(fact, _chain(oracle, known, p) or [Link(0, p.switches)]) for fact, p in shortest]


def _chain(oracle: Oracle, known: Knowledge, proof: Proof) -> list[Link] | None:
    """Leave out one reason, and see what the supposition leads to that this reason forbids."""
    if not oracle.prove(goal := proof.goal, proof.switches, proof.facts):
        return None
    for suspect in sorted(proof.switches, key=lambda s: s.kind == "structure")[:_CLASHES_TRIED]:
        others = [each for each in proof.switches if each is not suspect]
        trail = _trail(oracle, known, others, proof)
        end = trail and oracle.prove(goal, proof.switches, [*proof.facts, *trail])
        if not end or not end.switches:
            continue
        needed, links = set(end.facts), list[Link]()
        for place, fact in reversed(list(enumerate(trail))):
            earlier = [*proof.facts, -goal, *trail[:place]]
            if fact in needed and (cause := oracle.prove(fact, others, earlier)):
                needed.update(cause.facts)
                links.insert(0, Link(fact, cause.switches))
        gets_further = any(each.fact > 0 or oracle.facts[each.fact].digit is None for each in links)
        if gets_further or (links and len(end.switches) < len(proof.switches)):
            return [*links, Link(0, end.switches)]
    return None


def _failures(oracle: Oracle, proof: Proof, cases: Sequence[int]) -> list[tuple[int, Proof]]:
    """How the supposition fails in each case; nothing unless it does, and no case is missing."""
    (goal,), failures = proof.goals, []
    for case in cases:
        if not (failure := oracle.prove(goal, proof.switches, [*proof.facts, case])):
            return []
        failures.append((case, failure))
    none_of_them = [*proof.facts, *(-case for case in cases)]
    return failures if oracle.prove(goal, proof.switches, none_of_them) else []


def _splits(oracle: Oracle, known: Knowledge, proof: Proof) -> list[list[int]]:
    """The digits of a cell that the proof's own facts leave open, or a fact and its opposite."""
    area = {cell for switch in proof.switches if switch.kind != "house" for cell in switch.cells}
    area = area or {cell for switch in proof.switches for cell in switch.cells}
    splits = [known.digits[cell] for cell in sorted(area & known.digits.keys())]
    splits += ([g, -g] for g in known.goals(area) if oracle.facts[g].digit is None)
    denials = [-each for split in splits for each in split]
    denied = set(oracle.implied(proof.switches, [*proof.facts, -proof.goal], denials))
    left = ([each for each in split if -each not in denied] for split in splits)
    few = (each for each in left if 1 < len(each) <= _MOST_CASES and proof.goal not in each)
    return sorted(few, key=len)[:_SPLITS_TRIED]


def _trail(oracle: Oracle, known: Knowledge, switches: Sequence[Switch], proof: Proof) -> list[int]:
    """What the supposition leads to, in order. Struck digits are told only if nothing else is."""
    goal, supposed = proof.goal, oracle.facts[proof.goal]
    near = known.open_in({cell for switch in proof.switches for cell in switch.cells})
    watched = [literal for each in near if each != goal for literal in (each, -each)]
    anyway = set(oracle.implied(switches, proof.facts, watched))
    facts = [*proof.facts, -goal]
    fresh = {each: oracle.facts[each] for each in watched if each not in anyway}
    notable = [n for n, f in fresh.items() if f.holds or f.kind in ("joined", "mark", "route")]
    others = [n for n, f in fresh.items() if (f.kind, f.cells) != (supposed.kind, supposed.cells)]
    trail = oracle.implied(switches, facts, notable, first=_LONGEST_TRAIL)
    return trail or oracle.implied(switches, facts, others, first=_LONGEST_TRAIL)
