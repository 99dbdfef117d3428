"""Fewer givens than thinning leaves, by exchanging some for others.

The givens must hit each rival, that is, lie in a cell where it differs from the solution. A local
search finds a smaller set that hits all rivals known so far. The solver then looks for a
further rival.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from operator import or_
from random import Random

from snakeasp.model.puzzle import Clue
from snakeasp.model.rule import CORE
from snakeasp.model.terms import Function
from snakeasp.rules.linking.program import Piece, Program
from snakeasp.solver.decoding import is_digit, placements
from snakeasp.solver.engine.session import Answer, Session
from snakeasp.workbench.generator.sampling import CluePool
from snakeasp.workbench.relaxed_program import RelaxedProgram

_NEAR = Function("near'")
_QUESTIONS_PER_GIVEN = 100
_HARD_QUESTION = 25
"""One that is not answered at once counts as so many."""
_FEW_CONFLICTS = 200
_CONFLICTS = 4_000
_SWAPS = 1_000


def with_nearness(program: Program, solution: Answer) -> Program:
    """Lets a search keep all it can of the solution's digits. Few givens hit such a rival."""
    texts = [f"#heuristic {atom} : {_NEAR}. [1,true]" for atom in filter(is_digit, solution.atoms)]
    texts += [f"{{ {_NEAR} }}.", f"#heuristic {_NEAR}. [2,false]"]
    pieces = (Piece(CORE, 1, text, frozenset(), frozenset(), True, CORE) for text in texts)
    return replace(program, pieces=(*program.pieces, *pieces))


def likely_sets(
    session: Session, relaxed: RelaxedProgram, pool: CluePool, givens: list[Clue], rest: list[Clue]
) -> Iterator[list[Clue]]:
    """Ever smaller sets of the pool's givens in which, with the `rest`, no rival was found soon."""
    chosen = [pool.givens.index(clue) for clue in givens[1:]]
    hits = [0] * len(pool.givens)  # for each given, a bit for each rival that it hits
    rivals, random = 0, Random(0)
    questions = _QUESTIONS_PER_GIVEN * len(givens)
    while questions > 0 and _swap_until_all_are_hit(chosen, hits, 2**rivals - 1, random):
        session.activity = f"trying {len(chosen)} givens against {rivals} rivals"
        clues = [pool.givens[each] for each in chosen]
        questions -= 1
        if relaxed.is_impossible(clues + rest, (), _FEW_CONFLICTS, supposing={_NEAR: True}) is None:
            relaxed.is_impossible(clues + rest, (), _CONFLICTS)
            questions -= _HARD_QUESTION
        if session.answers:
            digits = set(placements(session.answers[0].atoms))
            for number, clue in enumerate(pool.givens):
                hits[number] |= ((clue.cells[0], clue.values["digit"]) not in digits) << rivals
            rivals += 1
        else:
            yield clues
            questions = questions if chosen else 0
            chosen = chosen[1:]


def _swap_until_all_are_hit(chosen: list[int], hits: list[int], rivals: int, random: Random) -> bool:
    """Bring in a given that hits a missed rival, for the one whose loss leaves the fewest missed."""
    resting: list[int] = []  # those just swapped, so that the search does not run in circles
    for _ in range(_SWAPS):
        if not (missed := rivals & ~reduce(or_, (hits[each] for each in chosen), 0)):
            return True
        rival = random.choice([n for n in range(missed.bit_length()) if missed >> n & 1])
        comers = [new for new, hit in enumerate(hits) if hit >> rival & 1 and new not in resting]
        swaps = []
        for place, old in enumerate(chosen):
            if old not in resting:
                left = rivals & ~reduce(or_, (hits[each] for each in chosen if each != old), 0)
                swaps += [((left & ~hits[n]).bit_count(), random.random(), place, n) for n in comers]
        resting = []
        if swaps:
            *_, place, new = min(swaps)
            resting, chosen[place] = [chosen[place], new], new
    return False
