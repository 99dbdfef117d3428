"""New puzzles from a template.

An attempt samples a random solution with the clues that are true of it, and chooses among those.
Searches give up by a budget of conflicts rather than by the clock, so a seed gives the same puzzle
every time.
"""

from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from random import Random

from snakeasp.formats.yaml.templates import UNUSED_SOLUTION
from snakeasp.model.errors import checking
from snakeasp.model.findings import Generated
from snakeasp.model.puzzle import GIVEN, Puzzle, Template
from snakeasp.model.solution import Solution
from snakeasp.rules.linking.program import Program
from snakeasp.solver.decoding import structure_of
from snakeasp.solver.engine.session import SearchOptions, Session
from snakeasp.solver.search import finished
from snakeasp.solver.validation import checked_program
from snakeasp.workbench.editing import switchable_rules
from snakeasp.workbench.generator.enumerating import enumerated_pools
from snakeasp.workbench.generator.forward import ForwardSetter
from snakeasp.workbench.generator.offers import has_exact_offers, is_setup, placed_rules
from snakeasp.workbench.generator.sampling import CluePool, Sampler, assumptions_for
from snakeasp.workbench.generator.setting import Setter
from snakeasp.workbench.generator.thinning import Thinner

MAX_FAILURES = 100
"""So many attempts in a row may come to nothing before the template is given up."""

_ENUMERATE_AFTER = 2
_DROP_TARGETS_AFTER = 40
_MEGABYTES_FOR_ENUMERATING = 250


def generate(
    template: Template,
    options: SearchOptions,
    seed: int,
    attempts: int,
    solution: Solution | None,
    bounds: tuple[float, float] | None,
) -> Generated:
    """With `bounds` on the rating, it is set forwards, and thrown away if it is too easy."""
    if bounds and (not 0 <= bounds[0] <= bounds[1] or bounds[1] < 1):
        raise ValueError("ratings start at 1, and the lower bound comes first")
    if attempts < 1:
        raise ValueError("attempts must be at least 1")
    # One thread, since several would find different solutions from run to run.
    options = options | {"threads": 1}
    # A stop in either session ends up in the inner one.
    with Session(options) as prover, Session(options) as session:
        means = session, prover, template.place
        setter = ForwardSetter(*means, bounds) if bounds else Thinner(*means)
        run = _Run(session, setter, template, Random(seed), solution)
        run.make(attempts)
    best = setter.best
    notes = _unused_kinds(template, best) if best else [] if session.stopped else [run.obstacle]
    notes = [*run.notes, *notes, *setter.notes]
    if solution:
        notes = [note for note in notes if not note.endswith(UNUSED_SOLUTION)]
    result = Generated(best, seed, None, tuple(notes), bool(run.proof and not best), setter.rating)
    return finished(result, session)


@dataclass
class _Run:
    """`proof` says why no puzzle can exist, once that is certain."""

    session: Session
    setter: Setter
    template: Template
    random: Random
    solution: Solution | None
    proof: str = ""

    def __post_init__(self) -> None:
        self.notes = self.template.puzzle.notes
        self._sampler = Sampler(self.session, self.template, self.random, self.solution)
        self._has_no_setup = not any(map(is_setup, placed_rules(self.template)))

    @property
    def obstacle(self) -> str:
        return self.proof or self.setter.obstacle or self._sampler.obstacle

    def make(self, attempts: int) -> None:
        program = checked_program(self.template.puzzle, self.session)
        self.notes = program.notes_after(self.notes)
        _refuse_unswitchable(self.template, program)
        if self._has_no_setup:
            self._solve_the_sketch(program)
        successes = failures = 0
        patience = 0 if self.solution else _DROP_TARGETS_AFTER
        with closing(self._enumerated()) as enumerated:
            while successes < attempts and failures < MAX_FAILURES:
                if self.proof or self._sampler.is_hopeless:
                    return
                # On a small grid, the rules' targets may be what keeps solutions from being unique.
                without_targets = failures > patience and failures % 2 == 0
                pool = self._sampler.next_pool(without_targets=without_targets)
                is_made = self.setter.make(pool)
                if pool and not (is_made or without_targets):
                    self._sampler.try_harder()
                if not is_made and failures >= _ENUMERATE_AFTER:
                    is_made = self.setter.make(next(enumerated, None))
                successes += is_made and not self.setter.is_drafting
                failures = 0 if is_made else failures + 1

    def _solve_the_sketch(self, program: Program) -> None:
        """The rules' own search, without a budget, finds what a random one may not."""
        session, puzzle = self.session, self.template.puzzle
        session.activity = "solving the template"
        session.ground(program.for_solving())
        session.solve(1, assume=assumptions_for(self.solution, session, puzzle, program))
        if session.answers:
            self._sampler.fallback = structure_of(session.answers[0].atoms)
        elif self.solution:
            self.proof = "that solution does not fit the template; 'snakeasp check' says why"
        else:
            self.proof = "no solution was found, and there is none; 'snakeasp explain' says why"

    def _enumerated(self) -> Generator[CluePool | None, None, None]:
        """Only a sketch has few enough solutions for this. It ends if grounding needs too much."""
        puzzle = self.template.puzzle
        if not (self._has_no_setup and (self.solution or any(c.cells for c in puzzle.clues))):
            return
        if not all(has_exact_offers(rule, puzzle) for rule in placed_rules(self.template)):
            return
        with self.session.beside(_MEGABYTES_FOR_ENUMERATING) as session:
            if (yield from enumerated_pools(session, self.template, self.random, self.solution)):
                self.proof = _why_impossible(self.template, self.solution)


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
    need = "its header must say 'independent: true', and no other rule may look at its clues"
    with checking(template.puzzle.name) as problems:
        for name in (name for name in template.place if name not in fit):
            problems.add(template.line, f"{name} cannot be placed here: {need}")


def _unused_kinds(template: Template, puzzle: Puzzle) -> list[str]:
    return [
        f"the puzzle has no {name}: none fitted its solution, or none was needed"
        for name in template.place
        if name != GIVEN and not puzzle.clues_of(name)
    ]
