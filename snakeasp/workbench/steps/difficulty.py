"""How hard a proof is for a person. A naked single is 1."""

from collections import Counter
from math import log2

from snakeasp.model.steps import SHORT
from snakeasp.workbench.steps.oracle import Proof


def difficulty(proof: Proof, *, is_direct: bool = False) -> float:
    """A proof `is_direct` if nothing has to be supposed for it."""
    kinds = Counter(switch.kind for switch in proof.switches)
    owners = len({s.owner for s in proof.switches if s.kind in ("clue", "part")})
    further = kinds["clue"] + kinds["part"] - owners
    weight = 0.8 * (kinds["house"] + owners) + 0.3 * further + 0.12 * kinds["fabric"]
    # People list the ways to fill one clue far better than the solver does.
    patience = 100 if owners == 1 and not kinds["fabric"] else 10
    effort = 0.0 if is_direct else 0.8 + log2(1 + proof.conflicts / patience)
    total = 1 + weight + effort + 0.03 * len(proof.facts)
    return total if total <= SHORT else SHORT + 0.1 + 2 * log2(total / SHORT)
