"""New puzzles from a template.

An attempt drafts a random solution with the clues that are true of it, and takes away those that
are not needed. Searches give up by a budget of conflicts rather than by the clock, so a seed gives
the same puzzle every time.
"""

from dataclasses import replace
from random import Random

from snakeasp.asp.program import Program
from snakeasp.engine.session import Limits, Session
from snakeasp.errors import Problem, PuzzleError
from snakeasp.generator.inventing import Drafter, is_setup
from snakeasp.generator.thinning import Thinner
from snakeasp.model.findings import Generated
from snakeasp.model.puzzle import GIVEN, Puzzle, Template
from snakeasp.solving.search import finished
from snakeasp.solving.validation import checked_program
from snakeasp.workbench.editing import switchable_rules

MAX_FAILURES = 100
"""So many attempts in a row may come to nothing before the template is given up."""

_MODEST_AFTER = 20


def generate(template: Template, seed: int, attempts: int, limits: Limits) -> Generated:
    if attempts < 1:
        raise ValueError("attempts must be at least 1")
    # One thread, since several would find different solutions from run to run.
    limits = replace(limits, threads=1)
    # A stop in either session ends up in the inner one.
    with Session(limits) as prover, Session(limits) as session:
        drafter = Drafter(session, template, Random(seed))
        thinner = Thinner(session, prover, template.place)
        _refuse_unswitchable(template, checked_program(template.puzzle, session))
        successes = failures = 0
        while successes < attempts and failures < MAX_FAILURES and not drafter.is_hopeless:
            # On a small grid, it may be the very wishes that keep solutions from being unique.
            draft = drafter.draft(is_modest=failures > _MODEST_AFTER and failures % 2 == 0)
            if draft and thinner.thin(draft):
                successes, failures = successes + 1, 0
            else:
                failures += 1
    best = thinner.best
    if best:
        notes = _unused_kinds(template, best)
    else:
        notes = [] if session.stopped else [thinner.obstacle or drafter.obstacle]
    return finished(Generated(best, seed, notes=(*template.puzzle.notes, *notes)), session)


def _refuse_unswitchable(template: Template, program: Program) -> None:
    fit = switchable_rules(template.puzzle, program)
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
