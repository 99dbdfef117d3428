"""The next clue for a sketch.

The rules' offers only choose what is tried. Their figures come from solving the puzzle with the
clue written into it, so a false offer can mislead no one.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from math import inf
from pathlib import Path

from snakeasp.formats.yaml.templates import kind_name, placeable
from snakeasp.model.errors import Problems, PuzzleError
from snakeasp.model.findings import Suggestion, Suggestions
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle, Template
from snakeasp.model.rule import Rule
from snakeasp.model.terms import Function
from snakeasp.rules.linking.linker import VALUE
from snakeasp.rules.linking.program import Program
from snakeasp.rules.loading.lookup import Folders, Rulebook
from snakeasp.rules.loading.traits import misfits
from snakeasp.solver.decoding import is_digit
from snakeasp.solver.engine.session import Answer, SearchOptions, Session
from snakeasp.solver.search import confirmed_program, finished
from snakeasp.solver.validation import InvalidClues, checked_program
from snakeasp.workbench.candidates import Survey
from snakeasp.workbench.editing import switchable_rules, with_rules, without
from snakeasp.workbench.exploring import Explorer, Goals
from snakeasp.workbench.generator.offers import is_setup
from snakeasp.workbench.generator.shortlist import (
    FEW,
    Evidence,
    Shortlist,
    given_entries,
    what_is_left,
)

_MOST_COUNTED = 100
_CONFLICTS = 5_000
_LEAST_EFFORT = 600
_SPARE_ENTRIES = 4
ALL = "all"


def suggest(
    template: Template,
    limit: int,
    options: SearchOptions,
    on_update: Callable[[Suggestions], object] | None = None,
    earlier: Sequence[Answer] = (),
) -> Suggestions:
    """The `earlier` solutions may or may not hold, and only save time."""
    result = Suggestions("unknown", rules=tuple(template.place), notes=template.puzzle.notes)
    puzzle, survey = without(template.puzzle, []), None
    with Session(options) as session:
        loaded = confirmed_program(template.puzzle, session)
        survey = Survey(session, puzzle, checked_program(puzzle, session, numbers=True))
        survey.find_verdict(earlier)
        for clues, complete in _rankings(session, template, loaded, survey, limit):
            result = replace(_with_findings(result, survey), clues=tuple(clues), complete=complete)
            if on_update:
                on_update(result)
    if survey and session.stopped and not result.clues and survey.verdict.status == "multiple":
        clues = _givens_so_far(template, survey)[:limit]
        result = replace(_with_findings(result, survey), clues=tuple(clues))
    return finished(result, session)


def _with_findings(result: Suggestions, survey: Survey) -> Suggestions:
    result = replace(result, status=survey.verdict.status, notes=survey.notes)
    if result.status != "multiple":
        return result
    digits = {atom for answer in survey.explorer.answers for atom in filter(is_digit, answer.atoms)}
    return replace(result, candidates=len(digits), candidates_exact=survey.result().complete)


def _givens_so_far(template: Template, survey: Survey) -> list[Suggestion]:
    """Those of which it is proved whether they make the puzzle unique, with what was seen."""
    deciders, found = survey.result().deciders, []
    for clue, evidence in given_entries(template, survey.explorer.answers):
        candidates, solutions = evidence.digits.bit_count(), evidence.solutions.bit_count()
        is_unique = (clue.values["cell"], clue.values["digit"]) in deciders
        if is_unique or solutions > 1:
            found.append(Suggestion(clue, is_unique, candidates, is_unique, solutions, is_unique))
    return found


def _rankings(
    session: Session, template: Template, loaded: Program, survey: Survey, limit: int
) -> Iterator[tuple[list[Suggestion], bool]]:
    """The best clues so far, and whether none is better."""
    yield [], survey.verdict.status != "multiple"
    if survey.verdict.status != "multiple":
        return
    survey.find_candidates()
    # All the estimates together take about half as long as the survey did.
    effort = max(session.effort // (4 * (limit + _SPARE_ENTRIES)), _LEAST_EFFORT)
    answers, best = survey.explorer.answers, _givens_so_far(template, survey)[:limit]
    for given in [each for each in best if not each.is_unique]:
        yield best, False
        # The session has the program still, less some of the answers that are known.
        placement = given.clue.values["cell"], given.clue.values["digit"]
        atom = Function(VALUE.signature.name, placement)
        known = [answer for answer in answers if atom in answer.atoms]
        closer = _explored(session, given.clue, known, {atom: True}, effort)
        best = sorted((closer if each is given else each for each in best), key=_left)
    is_unbeatable = [*template.place] == [GIVEN] and len(best) == limit and best[-1].is_unique
    yield best, bool(is_unbeatable)
    if is_unbeatable:
        return
    shortlist = Shortlist(session, template, answers)
    entries = shortlist.entries(loaded, effort)
    # A clue that another rule looks at may bring solutions of its own.
    switchable = switchable_rules(template.puzzle, loaded, despite_edits=True)
    is_whole = shortlist.is_whole and switchable >= {*template.place}
    best, budget = ([], None) if is_whole else (best, effort)
    if not is_whole:
        others = (entry for entry in entries if entry[0].rule != GIVEN)
        entries = islice(others, limit + _SPARE_ENTRIES - len(best))
    for number, (clue, evidence) in enumerate(entries, 1):
        if is_whole and len(best) == limit and _left(best[-1]) <= evidence.least:
            break
        session.activity = f"weighing clue {number}"
        session.check_limits()
        if found := _weighed(session, template.puzzle, clue, evidence, budget):
            best = sorted([*best, found], key=_left)[:limit]
            if not is_whole:
                yield best, False
    yield best, is_whole


def _left(suggestion: Suggestion) -> tuple[int, int]:
    """Only a proof of uniqueness counts as one solution."""
    return what_is_left(
        suggestion.candidates, suggestion.solutions + (suggestion.is_unique is None)
    )


def _weighed(
    session: Session, puzzle: Puzzle, clue: Clue, evidence: Evidence, effort: int | None
) -> Suggestion | None:
    """None if no solution is found with the clue. Without a limit to the `effort`, it is exact."""
    if clue.rule == GIVEN:  # every solution has been seen, with its digits
        candidates, solutions = evidence.digits.bit_count(), evidence.solutions.bit_count()
        return Suggestion(clue, solutions == 1, candidates, True, solutions, True)
    try:
        extended = without(replace(puzzle, clues=(*puzzle.clues, clue)), [])
        program = checked_program(extended, session)
    except InvalidClues:
        return None
    session.ground(program.for_solving())
    for kept in dict.fromkeys(evidence.witness.atoms, True), {}:
        session.solve(1, assume=kept, conflicts=effort and _CONFLICTS)
        if session.answers:
            return _explored(session, clue, session.answers, {}, effort)
    return None


def _explored(
    session: Session, clue: Clue, known: list[Answer], assumed: Goals, effort: int | None
) -> Suggestion:
    """What the `known` solutions and the session's others leave open, of those with `assumed`."""
    explorer = Explorer(session, assumed=assumed)
    for answer in known:
        explorer.add(answer)
    most = _MOST_COUNTED if effort else FEW + 1
    is_counted = session.count(most, explorer.add, assume=assumed, conflicts=effort)
    is_counted &= session.found < most
    if not is_counted:
        seen = {atom for answer in explorer.answers for atom in answer.atoms}
        unseen = (atom for atom in session.grounded([VALUE.signature]) if atom not in seen)
        explorer.impossible(dict.fromkeys(unseen, True), effort or inf)
    solutions = len({frozenset(answer.atoms) for answer in explorer.answers})
    digits = {a for each in explorer.answers for a in each.atoms if is_digit(a)}
    is_unique = False if solutions > 1 else is_counted or None
    return Suggestion(clue, is_unique, len(digits), not explorer.goals, solutions, is_counted)


def template_for(puzzle: Puzzle, words: Sequence[str] = (), encodings: Folders = ()) -> Template:
    """The puzzle with the rules of these kinds loaded, and one clue of each to be placed."""
    folder = Path(puzzle.name).parent if os.path.isfile(puzzle.name) else None
    problems, rulebook = Problems(puzzle.name), Rulebook(folder, encodings, puzzle.rules)
    kinds: dict[str, Rule | None] = {}
    if not words or ALL in words:
        fitting = _fitting(puzzle, rulebook, even_unrelated=bool(words))
        kinds = {**{rule.name: rule for rule in fitting}, GIVEN: None}
    for name in (kind_name(word, rulebook) for word in words if word != ALL):
        with problems.caught():
            kinds[name] = None if name == GIVEN else placeable(rulebook.find(name, None), None)
    problems.raise_any()
    loaded = _with(puzzle, list(filter(None, kinds.values())), rulebook)
    notes = tuple(dict.fromkeys([*puzzle.notes, *rulebook.notes]))
    return Template(replace(loaded, notes=notes), dict.fromkeys(kinds, 1))


def _fitting(puzzle: Puzzle, rulebook: Rulebook, *, even_unrelated: bool) -> Iterator[Rule]:
    """A rule is unrelated if the puzzle does not have it, and it builds on none that it has."""
    own = {rule.name: rule for rule in puzzle.rules}
    for rule in ({rule.name: rule for rule in rulebook.readable} | own).values():
        is_wanted = even_unrelated or rule.name in own or rule.needs
        if rule.place and not is_setup(rule) and is_wanted and own.keys() >= {*rule.needs}:
            with suppress(PuzzleError):
                if not any(misfits(_with(puzzle, [rule], rulebook))):
                    yield rule


def _with(puzzle: Puzzle, rules: list[Rule], rulebook: Rulebook) -> Puzzle:
    return with_rules(puzzle, [*(r for r in puzzle.rules if r.kind == "rule"), *rules], rulebook)
