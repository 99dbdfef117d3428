"""The difficulty of a deduction: how much a person must hold in mind to follow it."""

from collections import Counter
from collections.abc import Collection
from math import dist, log2

from snakeasp.model.steps import HARDEST_DEDUCTION
from snakeasp.workbench.steps.knowledge import Knowledge
from snakeasp.workbench.steps.oracle import Proof
from snakeasp.workbench.steps.switches import Switch

_PER_HOUSE_OR_CLUE = 0.8
_PER_HOUSE_OF_ONE_CLUE = 0.4
_PER_EXTRA_PART = 0.3
_PER_STRUCTURE_RULE = 0.12
_PER_EMPTY_CELL = 0.1
_PER_UNKNOWN_MOVE = 0.45
_PER_CELL_AHEAD = 0.6
_FOR_A_SUPPOSITION = 0.8
_FOR_CASES = 1.5

WORTH_SHORTENING = 10.0
"""Up to this difficulty, a proof may turn out short once its spare reasons are gone."""

_MOST_PARTS_OF_ONE_CLUE = 3
_MOST_HOUSES_OF_ONE_CLUE = 2


def is_one_clue(switches: Collection[Switch]) -> bool:
    """Whether it is a few parts of one clue, and the houses that keep its digits apart."""
    own = [each for each in switches if each.kind != "house"]
    if len(own) == len(switches) and len({each.wording for each in in_sight(own)}) == 1:
        own = [each for each in own if each not in in_sight(switches)]
    if len(ways := [each for each in own if each.route and not each.adds_up]) == 1 < len(own):
        own.remove(ways[0])  # that a snake must go on goes without saying
    return (
        len({each.owner for each in own}) == 1
        and all(each.cells and each.kind != "structure" for each in own)
        and all(any(_touch(a, b) for b in own if b is not a) for a in own if len(own) > 1)
        and len(own) <= _MOST_PARTS_OF_ONE_CLUE
        and sum(each.kind == "house" for each in switches) <= _MOST_HOUSES_OF_ONE_CLUE
    )


def in_sight(switches: Collection[Switch]) -> list[Switch]:
    """The parts on the row or column of a clue of one cell, such as the whispers along a run."""
    places = [min(each.cells) for each in switches if each.kind == "clue" and len(each.cells) == 1]
    pairs = [each for each in switches if each.kind == "part" and len(each.cells) == 2]
    lines = [(way, place[way]) for place in places for way in (0, 1)]
    return [s for s in pairs if any(all(c[way] == at for c in s.cells) for way, at in lines)]


def _touch(one: Switch, other: Switch) -> bool:
    return any(dist(cell, near) < 2 for cell in one.cells for near in other.cells)


def difficulty(proof: Proof, known: Knowledge, *, is_direct: bool = False) -> float:
    """A proof `is_direct` if nothing has to be supposed for it. Known facts cost nothing."""
    kinds = Counter(switch.kind for switch in proof.switches)
    seen = in_sight(proof.switches)
    again = {*seen} - {*{each.wording: each for each in seen}.values()}
    parts = [each for each in proof.switches if each.kind in ("clue", "part") and each not in again]
    clues = len({each.owner for each in parts if each.adds_up or not each.route} or parts[:1])
    moves = [move for each in parts if each.adds_up for move in known.routes[each.route]]
    cells = {cell for each in parts if each.adds_up or not each.route for cell in each.cells}
    cells.update(cell for move in moves for cell in known.cells(move))
    ahead = [c for each in parts if not each.route for c in each.cells if c not in known.reached]
    is_short = is_one_clue(proof.switches)
    total = (
        1
        + _PER_HOUSE_OR_CLUE * clues
        + _PER_EXTRA_PART * (len(parts) - clues)
        + _PER_STRUCTURE_RULE * (kinds["structure"] + len(again))
        + (_PER_HOUSE_OF_ONE_CLUE if is_short else _PER_HOUSE_OR_CLUE) * kinds["house"]
        + _PER_EMPTY_CELL * sum(bool(known.marks.get(cell)) for cell in cells)
        + _PER_CELL_AHEAD * len(ahead) * any(each.route for each in parts)
        + _PER_UNKNOWN_MOVE * sum(move in known.open for move in moves)
    )
    if not (is_direct or is_short):
        total += _FOR_A_SUPPOSITION + _FOR_CASES * bool(proof.conflicts)
    if round(total, 1) <= HARDEST_DEDUCTION:
        return round(total, 1)
    return round(HARDEST_DEDUCTION + 0.1 + 2 * log2(total / HARDEST_DEDUCTION), 1)
