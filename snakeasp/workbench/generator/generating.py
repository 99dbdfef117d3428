"""New puzzles from a template.

An attempt drafts a random solution with the clues that are true of it, and takes away those that
are not needed. Searches give up by a budget of conflicts rather than by the clock, so a seed gives
the same puzzle every time.
"""

from collections.abc import Generator
from contextlib import closing
from random import Random

from snakeasp.formats.yaml.templates import UNUSED_SOLUTION
from snakeasp.model.errors import Problem, PuzzleError
from snakeasp.model.findings import Generated
from snakeasp.model.puzzle import GIVEN, Puzzle, Template
from snakeasp.model.solution import Solution
from snakeasp.rules.linking.program import Program
from snakeasp.solver.decoding import structure_of
from snakeasp.solver.engine.session import SearchOptions, Session
from snakeasp.solver.search import finished
from snakeasp.solver.validation import checked_program
from snakeasp.workbench.editing import switchable_rules
from snakeasp.workbench.generator.inventing import Draft, Drafter, holding_to
from snakeasp.workbench.generator.offers import has_exact_offers, is_setup
from snakeasp.workbench.generator.prospecting import Prospector
from snakeasp.workbench.generator.thinning import Thinner

MAX_FAILURES = 100
"""So many attempts in a row may come to nothing before the template is given up."""

_PROSPECT_AFTER = 2
_MODEST_AFTER = 20
_MEGABYTES_FOR_PROSPECTING = 250


def generate(
    template: Template,
    seed: int,
    attempts: int,
    options: SearchOptions,
    solution: Solution | None = None,
) -> Generated:
    if attempts < 1:
        raise ValueError("attempts must be at least 1")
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
        self._drafter = Drafter(session, template, random, solution)
        rules = (rule for rule in template.puzzle.rules if rule.name in template.place)
        self._only_narrows = not any(map(is_setup, rules))

    @property
    def obstacle(self) -> str:
        return self.proof or self.thinner.obstacle or self._drafter.obstacle

    def make(self, attempts: int) -> None:
        program = checked_program(self._template.puzzle, self._session)
        self.notes = program.notes_after(self.notes)
        _refuse_unswitchable(self._template, program)
        if self._only_narrows:
            self._solve_the_sketch(program)
        successes = failures = 0
        patience = 0 if self._solution else _MODEST_AFTER
        with closing(self._prospects()) as prospects:
            while successes < attempts and failures < MAX_FAILURES:
                if self.proof or self._drafter.is_hopeless:
                    return
                # On a small grid, it may be the very wishes that keep solutions from being unique.
                is_modest = failures > patience and failures % 2 == 0
                is_made = self._thin(self._drafter.draft(is_modest=is_modest))
                if not is_made and failures >= _PROSPECT_AFTER:
                    is_made = self._thin(next(prospects, None))
                successes, failures = (successes + 1, 0) if is_made else (successes, failures + 1)

    def _thin(self, draft: Draft | None) -> bool:
        return draft is not None and self.thinner.thin(draft)

    def _solve_the_sketch(self, program: Program) -> None:
        """The rules' own search, without a budget, finds what a random one may not."""
        session, puzzle = self._session, self._template.puzzle
        session.activity = "solving the template"
        session.ground(program.for_solving())
        session.solve(1, assume=holding_to(self._solution, session, puzzle, program))
        if session.answers:
            self._drafter.fallback = structure_of(session.answers[0].atoms)
        elif self._solution:
            self.proof = "that solution does not fit the template; 'snakeasp check' says why"
        else:
            self.proof = "no solution was found, and there is none; 'snakeasp explain' says why"

    def _prospects(self) -> Generator[Draft | None, None, None]:
        """Only a sketch is narrow enough for this. Offers that are too many to ground end it."""
        puzzle = self._template.puzzle
        if not (self._only_narrows and (self._solution or any(c.cells for c in puzzle.clues))):
            return
        placed = (rule for rule in puzzle.rules if rule.name in self._template.place)
        if not all(has_exact_offers(rule, puzzle) for rule in placed):
            return
        with self._session.beside(_MEGABYTES_FOR_PROSPECTING) as session:
            prospector = Prospector(session, self._template, self._random, self._solution)
            while not prospector.is_exhausted:
                draft = prospector.draft()
                if prospector.is_impossible:
                    self.proof = _why_impossible(self._template, self._solution)
                yield draft


def _why_impossible(template: Template, solution: Solution | None) -> str:
    kinds = " and ".join("givens" if name == GIVEN else name for name in template.place)
    advice = "another kind of clue" if GIVEN in template.place else "'givens: true'"
    return (
        f"{'that' if solution else 'every'} solution has a rival even with all the {kinds} that "
        f"can be placed on it; add {advice} under 'place'"
    )


def _refuse_unswitchable(template: Template, program: Program) -> None:
    fit = switchable_rules(
        template.puzzle, program, despite_edits=True
    )  # the prover has the last word
    fit |= {rule.name for rule in template.puzzle.rules if is_setup(rule)}
    problems = [
        Problem(
            template.puzzle.name,
            template.line,
            f"{name} cannot be placed here: its header must say 'independent: true', "
            "and no other rule may look at its clues",
        )
        for name in template.place
        if name not in fit
    ]
    if problems:
        raise PuzzleError(problems)


def _unused_kinds(template: Template, puzzle: Puzzle) -> list[str]:
    return [
        f"the puzzle has no {name}: none fitted its solution, or none was needed"
        for name in template.place
        if name != GIVEN and not puzzle.clues_of(name)
    ]
