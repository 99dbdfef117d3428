"""New puzzles from a template.

An attempt samples a random solution with the clues that are true of it, and takes away those that
are not needed. Searches give up by a budget of conflicts rather than by the clock, so a seed gives
the same puzzle every time.
"""

import time
from collections.abc import Generator
from contextlib import closing
from dataclasses import replace
from random import Random

from snakeasp.formats.yaml.templates import UNUSED_SOLUTION
from snakeasp.model.errors import Problems
from snakeasp.model.findings import Generated
from snakeasp.model.puzzle import GIVEN, Puzzle, Template
from snakeasp.model.solution import Solution
from snakeasp.rules.linking.program import Program
from snakeasp.solver.decoding import structure_of
from snakeasp.solver.engine.session import SearchOptions, Session, time_left
from snakeasp.solver.search import finished
from snakeasp.solver.validation import checked_program
from snakeasp.workbench.editing import switchable_rules
from snakeasp.workbench.generator.enumerating import Enumerator
from snakeasp.workbench.generator.offers import has_exact_offers, is_setup, placed_rules
from snakeasp.workbench.generator.sampling import CluePool, Sampler, assumptions_for
from snakeasp.workbench.generator.thinning import Thinner
from snakeasp.workbench.steps.answer_key import AnswerKey
from snakeasp.workbench.steps.stepping import Stepper

MAX_FAILURES = 100
"""So many attempts in a row may come to nothing before the template is given up."""

MAX_SEEDS = 50
"""So many puzzles are tried for a rating."""

_ENUMERATE_AFTER = 2
_DROP_TARGETS_AFTER = 20
_MEGABYTES_FOR_ENUMERATING = 250


def generate(
    template: Template,
    options: SearchOptions,
    seed: int,
    attempts: int,
    solution: Solution | None,
    bounds: tuple[float, float] | None,
) -> Generated:
    """With `bounds` on the rating, givens ease a hard puzzle, and an easy one is thrown away."""
    if bounds and (not 0 <= bounds[0] <= bounds[1] or bounds[1] < 1):
        raise ValueError("ratings start at 1, and the lower bound comes first")
    if attempts < 1:
        raise ValueError("attempts must be at least 1")
    started, random = time.monotonic(), Random(seed)
    for number in range(MAX_SEEDS):
        own_seed = random.getrandbits(32) if number else seed
        made = _from_seed(template, own_seed, attempts, time_left(options, started), solution)
        if not bounds:
            return made
        made = replace(made, seed=seed)
        puzzle, rating = made.puzzle, None
        if not puzzle or made.stopped:
            return replace(made, puzzle=None)
        with Session(time_left(options, started)) as session:
            while puzzle and rating is None:
                puzzle, rating = _eased(session, template, puzzle, bounds[1], random)
        if session.stopped:
            return finished(replace(made, puzzle=None), session)
        if rating is not None and rating >= bounds[0]:
            return replace(made, puzzle=puzzle, rating=rating)
    note = f"none of {MAX_SEEDS} puzzles had such a rating; widen the range, or place givens too"
    return Generated(None, seed, notes=(*template.puzzle.notes, note))


def _from_seed(
    template: Template, seed: int, attempts: int, options: SearchOptions, solution: Solution | None
) -> Generated:
    # One thread, since several would find different solutions from run to run.
    options = options | {"threads": 1}
    # A stop in either session ends up in the inner one.
    with Session(options) as prover, Session(options) as session:
        run = _Run(session, prover, template, Random(seed), solution)
        run.make(attempts)
    best = run.thinner.best
    notes = _unused_kinds(template, best) if best else [] if session.stopped else [run.obstacle]
    notes = [*run.notes, *notes]
    if solution:
        notes = [note for note in notes if not note.endswith(UNUSED_SOLUTION)]
    result = Generated(best, seed, notes=tuple(notes), is_impossible=bool(run.proof and not best))
    return finished(result, session)


class _Run:
    """`proof` says why no puzzle can exist, once that is certain."""

    def __init__(
        self,
        session: Session,
        prover: Session,
        template: Template,
        random: Random,
        solution: Solution | None,
    ) -> None:
        self.thinner = Thinner(session, prover, template.place)
        self.proof = ""
        self.notes = template.puzzle.notes
        self._session = session
        self._template = template
        self._random = random
        self._solution = solution
        self._sampler = Sampler(session, template, random, solution)
        self._has_no_setup = not any(map(is_setup, placed_rules(template)))

    @property
    def obstacle(self) -> str:
        return self.proof or self.thinner.obstacle or self._sampler.obstacle

    def make(self, attempts: int) -> None:
        program = checked_program(self._template.puzzle, self._session)
        self.notes = program.notes_after(self.notes)
        _refuse_unswitchable(self._template, program)
        if self._has_no_setup:
            self._solve_the_sketch(program)
        successes = failures = 0
        patience = 0 if self._solution else _DROP_TARGETS_AFTER
        with closing(self._enumerated()) as enumerated:
            while successes < attempts and failures < MAX_FAILURES:
                if self.proof or self._sampler.is_hopeless:
                    return
                # On a small grid, the rules' targets may be what keeps solutions from being unique.
                without_targets = failures > patience and failures % 2 == 0
                pool = self._sampler.next_pool(without_targets=without_targets)
                is_made = self.thinner.thin(pool)
                if not is_made and failures >= _ENUMERATE_AFTER:
                    is_made = self.thinner.thin(next(enumerated, None))
                successes, failures = (successes + 1, 0) if is_made else (successes, failures + 1)

    def _solve_the_sketch(self, program: Program) -> None:
        """The rules' own search, without a budget, finds what a random one may not."""
        session, puzzle = self._session, self._template.puzzle
        session.activity = "solving the template"
        session.ground(program.for_solving())
        session.solve(1, assume=assumptions_for(self._solution, session, puzzle, program))
        if session.answers:
            self._sampler.fallback = structure_of(session.answers[0].atoms)
        elif self._solution:
            self.proof = "that solution does not fit the template; 'snakeasp check' says why"
        else:
            self.proof = "no solution was found, and there is none; 'snakeasp explain' says why"

    def _enumerated(self) -> Generator[CluePool | None, None, None]:
        """Only a sketch has few enough solutions for this. It ends if grounding needs too much."""
        puzzle = self._template.puzzle
        if not (self._has_no_setup and (self._solution or any(c.cells for c in puzzle.clues))):
            return
        if not all(has_exact_offers(rule, puzzle) for rule in placed_rules(self._template)):
            return
        with self._session.beside(_MEGABYTES_FOR_ENUMERATING) as session:
            enumerator = Enumerator(session, self._template, self._random, self._solution)
            while not enumerator.is_exhausted:
                pool = enumerator.next_pool()
                if enumerator.is_impossible:
                    self.proof = _why_impossible(self._template, self._solution)
                yield pool


def _why_impossible(template: Template, solution: Solution | None) -> str:
    kinds = " and ".join("givens" if name == GIVEN else name for name in template.place)
    advice = "another kind of clue" if GIVEN in template.place else "'givens: true'"
    return (
        f"{'that' if solution else 'every'} solution has a rival even with all the {kinds} that "
        f"can be placed on it; add {advice} under 'place'"
    )


def _refuse_unswitchable(template: Template, program: Program) -> None:
    # Edited rules may pass, since the puzzle is proved in the end without any waiver.
    fit = switchable_rules(template.puzzle, program, despite_edits=True)
    fit |= {rule.name for rule in template.puzzle.rules if is_setup(rule)}
    problems = Problems(template.puzzle.name)
    for name in (name for name in template.place if name not in fit):
        need = "its header must say 'independent: true', and no other rule may look at its clues"
        problems.add(template.line, f"{name} cannot be placed here: {need}")
    problems.raise_any()


def _unused_kinds(template: Template, puzzle: Puzzle) -> list[str]:
    return [
        f"the puzzle has no {name}: none fitted its solution, or none was needed"
        for name in template.place
        if name != GIVEN and not puzzle.clues_of(name)
    ]


def _eased(
    session: Session, template: Template, puzzle: Puzzle, highest: float, random: Random
) -> tuple[Puzzle | None, float | None]:
    """The puzzle with its rating; or with further givens, to be rated anew; or neither."""
    key = AnswerKey(session, puzzle)
    stepper, rating, eased = Stepper(session, puzzle, key), 0.0, puzzle
    while not stepper.is_solved:
        if step := stepper.next_step(highest):
            stepper.learn(step.settled)
            rating = max(rating, step.difficulty)
            continue
        unplaced = sorted({fact for fact in key.solution if fact.is_placement} - {*stepper.known})
        most = template.place.get(GIVEN, 0)
        added = len(eased.clues_of(GIVEN)) - len(template.puzzle.clues_of(GIVEN))
        if not unplaced or (most is not None and added >= most):
            return None, None
        stepper.learn([given := random.choice(unplaced)])
        eased = eased.with_given(given.cells[0], given.digit or 0)
    return eased, rating if eased is puzzle else None
