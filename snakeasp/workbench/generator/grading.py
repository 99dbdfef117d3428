"""New puzzles whose rating lies in a range.

Where a path gets too hard, a given is added, if the template places givens. A puzzle that is too
easy gives way to the next seed's.
"""

import time
from collections.abc import Callable
from dataclasses import replace
from random import Random

from snakeasp.model.findings import Generated
from snakeasp.model.puzzle import GIVEN, Puzzle, Template
from snakeasp.solver.engine.session import SearchOptions, Session, time_left
from snakeasp.solver.search import finished
from snakeasp.workbench.steps.answer_key import Key
from snakeasp.workbench.steps.walk import Walk

MAX_SEEDS = 50


def graded(
    template: Template,
    seed: int,
    bounds: tuple[float, float],
    options: SearchOptions,
    generate: Callable[[int, SearchOptions], Generated],
) -> Generated:
    lowest, highest = bounds
    if not 0 <= lowest <= highest or highest < 1:
        raise ValueError("ratings start at 1, and the lower bound comes first")
    started, random = time.monotonic(), Random(seed)
    for number in range(MAX_SEEDS):
        made = replace(
            generate(random.getrandbits(32) if number else seed, time_left(options, started)),
            seed=seed,
        )
        puzzle, rating = made.puzzle, None
        if not puzzle or made.stopped:
            return replace(made, puzzle=None)
        with Session(time_left(options, started)) as session:
            while puzzle and rating is None:
                puzzle, rating = _eased(session, template, puzzle, highest, random)
        if session.stopped:
            return finished(replace(made, puzzle=None), session)
        if rating is not None and rating >= lowest:
            return replace(made, puzzle=puzzle, rating=rating)
    note = f"none of {MAX_SEEDS} puzzles had such a rating; widen the range, or place givens too"
    return Generated(None, seed, notes=(*template.puzzle.notes, note))


def _eased(
    session: Session, template: Template, puzzle: Puzzle, highest: float, random: Random
) -> tuple[Puzzle | None, float | None]:
    """The puzzle with its rating; or with further givens, to be rated anew; or neither."""
    key = Key(session, puzzle)
    walk, rating, eased = Walk(session, puzzle, key), 0.0, puzzle
    while not walk.is_solved:
        if step := walk.next_step(highest):
            walk.grant(step.settled)
            rating = max(rating, step.difficulty)
            continue
        unplaced = sorted({fact for fact in key.solution if fact.is_placement} - {*walk.known})
        most = template.place.get(GIVEN, 0)
        added = len(eased.clues_of(GIVEN)) - len(template.puzzle.clues_of(GIVEN))
        if not unplaced or (most is not None and added >= most):
            return None, None
        walk.grant([given := random.choice(unplaced)])
        eased = eased.with_given(given.cells[0], given.digit or 0)
    return eased, rating if eased is puzzle else None
