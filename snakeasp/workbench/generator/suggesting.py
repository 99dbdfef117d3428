"""The next clue for a sketch.

The rules' offers only choose what is tried. Their figures come from solving the puzzle with the
clue written into it, so a false offer can mislead no one.
"""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace

from snakeasp.model.findings import Suggestion, Suggestions
from snakeasp.model.puzzle import GIVEN, Puzzle, Template
from snakeasp.rules.linking.linker import VALUE
from snakeasp.solver.decoding import is_digit, structure_of
from snakeasp.solver.engine.session import SearchOptions, Session
from snakeasp.solver.search import Verdict, confirmed_program, finished
from snakeasp.solver.validation import InvalidClues, checked_program
from snakeasp.workbench.editing import switchable_rules, without
from snakeasp.workbench.exploring import Explorer
from snakeasp.workbench.generator.shortlist import FEW, Lead, Shortlist, what_is_left

_MOST_COUNTED = 100
_CONFLICTS = 5_000
_CONFLICTS_FOR_A_COUNT = 1_000
_ROUNDS = 1
_SPARE_LEADS = 6


def suggest(
    template: Template,
    limit: int,
    options: SearchOptions,
    on_update: Callable[[Suggestions], object] | None = None,
) -> Suggestions:
    result = Suggestions("unknown", rules=tuple(template.place), notes=template.puzzle.notes)
    # One thread, so that the budgets give the same estimates on every run.
    with Session(options | {"threads": 1}) as session:
        for result in _findings(session, template, limit, result):  # noqa: B020
            if on_update:
                on_update(result)
    return finished(result, session)


def _findings(
    session: Session, template: Template, limit: int, result: Suggestions
) -> Iterator[Suggestions]:
    puzzle = without(template.puzzle, [])
    loaded = confirmed_program(template.puzzle, session)
    program = checked_program(puzzle, session)
    session.ground(program.for_solving())
    status, notes = Verdict().search(session).status, program.notes_after(puzzle.notes)
    result = replace(result, status=status, complete=status != "multiple", notes=notes)
    yield result
    if result.complete:
        return
    shortlist = Shortlist(session, template)
    leads = shortlist.leads(loaded)
    # A clue that another rule looks at may bring solutions of its own.
    switchable = switchable_rules(template.puzzle, loaded, despite_edits=True)
    is_whole = shortlist.is_whole and switchable >= {*template.place}
    result = replace(result, candidates=len(shortlist.digits), candidates_exact=shortlist.is_whole)
    best: list[Suggestion] = []
    for number, lead in enumerate(leads):
        is_full = len(best) == limit
        if (
            (is_full and _left(best[-1]) <= lead.least)
            if is_whole
            else number == limit + _SPARE_LEADS
        ):
            break
        session.activity = f"weighing clue {number + 1}"
        session.check_limits()
        if suggestion := _weighed(session, template.puzzle, lead, to_the_end=is_whole):
            best = sorted([*best, suggestion], key=_left)[:limit]
            yield replace(result, clues=tuple(best))
    yield replace(result, clues=tuple(best), complete=is_whole)


def _left(suggestion: Suggestion) -> tuple[int, int]:
    """Only a proof of uniqueness counts as one solution."""
    return what_is_left(
        suggestion.candidates, suggestion.solutions + (suggestion.is_unique is None)
    )


def _weighed(
    session: Session, puzzle: Puzzle, lead: Lead, *, to_the_end: bool
) -> Suggestion | None:
    """None if no solution is found with the clue."""
    if to_the_end and lead.clue.rule == GIVEN:  # every solution has been seen, with its digits
        candidates, solutions = lead.seen
        return Suggestion(lead.clue, solutions == 1, candidates, True, solutions, True)
    try:
        program = checked_program(
            without(replace(puzzle, clues=(*puzzle.clues, lead.clue)), []), session
        )
    except InvalidClues:
        return None
    session.ground(program.for_solving())
    budget = None if to_the_end else _CONFLICTS
    session.solve(
        1, assume=structure_of(lead.witness.atoms if lead.witness else ()), conflicts=budget
    )
    if not session.answers:
        session.solve(1, conflicts=budget)
    if not session.answers:
        return None
    explorer = Explorer(session)
    explorer.add(session.answers[0])
    most = FEW + 1 if to_the_end else _MOST_COUNTED
    is_counted = session.count(most, explorer.add, conflicts=budget and _CONFLICTS_FOR_A_COUNT)
    is_counted &= session.found < most
    if not is_counted:
        seen = {atom for answer in explorer.answers for atom in answer.atoms}
        goals = {atom: True for atom in session.grounded([VALUE.signature]) if atom not in seen}
        deque(explorer.impossible(goals, 0 if to_the_end else _ROUNDS), 0)
    solutions = len({frozenset(answer.atoms) for answer in explorer.answers})
    digits = {a for each in explorer.answers for a in each.atoms if is_digit(a)}
    is_unique = False if solutions > 1 else is_counted or None
    return Suggestion(
        lead.clue,
        is_unique,
        len(digits),
        not explorer.unsettled,
        solutions,
        is_counted,
    )
