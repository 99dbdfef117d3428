"""The next clue for a sketch.

The rules' offers only choose what is tried. Their figures come from solving the puzzle with the
clue written into it, so a false offer can mislead no one.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from snakeasp.formats.yaml.templates import kind_name, placeable
from snakeasp.model.errors import Problems, PuzzleError
from snakeasp.model.findings import Suggestion, Suggestions
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle, Template
from snakeasp.model.rule import Rule
from snakeasp.rules.linking.linker import VALUE
from snakeasp.rules.loading.lookup import Rulebook
from snakeasp.rules.loading.traits import misfits
from snakeasp.solver.decoding import is_digit, structure_of
from snakeasp.solver.engine.session import SearchOptions, Session
from snakeasp.solver.search import Verdict, confirmed_program, finished
from snakeasp.solver.validation import InvalidClues, checked_program
from snakeasp.workbench.editing import switchable_rules, with_rules, without
from snakeasp.workbench.exploring import Explorer
from snakeasp.workbench.generator.offers import is_setup
from snakeasp.workbench.generator.shortlist import FEW, Evidence, Shortlist, what_is_left

_MOST_COUNTED = 100
_CONFLICTS = 5_000
_CONFLICTS_FOR_A_COUNT = 1_000
_ROUNDS = 1
_SPARE_ENTRIES = 6
ALL = "all"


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
    entries = shortlist.entries(loaded)
    # A clue that another rule looks at may bring solutions of its own.
    switchable = switchable_rules(template.puzzle, loaded, despite_edits=True)
    is_whole = shortlist.is_whole and switchable >= {*template.place}
    result = replace(result, candidates=len(shortlist.digits), candidates_exact=shortlist.is_whole)
    best: list[Suggestion] = []
    for number, (clue, evidence) in enumerate(entries):
        is_unbeatable = len(best) == limit and _left(best[-1]) <= evidence.least
        if is_unbeatable if is_whole else number == limit + _SPARE_ENTRIES:
            break
        session.activity = f"weighing clue {number + 1}"
        session.check_limits()
        if suggestion := _evaluated(session, template.puzzle, clue, evidence, to_the_end=is_whole):
            best = sorted([*best, suggestion], key=_left)[:limit]
            yield replace(result, clues=tuple(best))
    yield replace(result, clues=tuple(best), complete=is_whole)


def _left(suggestion: Suggestion) -> tuple[int, int]:
    """Only a proof of uniqueness counts as one solution."""
    return what_is_left(
        suggestion.candidates, suggestion.solutions + (suggestion.is_unique is None)
    )


def _evaluated(
    session: Session, puzzle: Puzzle, clue: Clue, evidence: Evidence, *, to_the_end: bool
) -> Suggestion | None:
    """None if no solution is found with the clue."""
    if to_the_end and clue.rule == GIVEN:  # every solution has been seen, with its digits
        candidates, solutions = evidence.digits.bit_count(), evidence.solutions.bit_count()
        return Suggestion(clue, solutions == 1, candidates, True, solutions, True)
    try:
        extended = without(replace(puzzle, clues=(*puzzle.clues, clue)), [])
        program = checked_program(extended, session)
    except InvalidClues:
        return None
    session.ground(program.for_solving())
    budget = None if to_the_end else _CONFLICTS
    session.solve(1, assume=structure_of(evidence.witness.atoms), conflicts=budget)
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
        explorer.vary([VALUE.signature], 0 if to_the_end else _ROUNDS)
    solutions = len({frozenset(answer.atoms) for answer in explorer.answers})
    digits = {a for each in explorer.answers for a in each.atoms if is_digit(a)}
    is_unique = False if solutions > 1 else is_counted or None
    is_exact = not explorer.unsettled
    return Suggestion(clue, is_unique, len(digits), is_exact, solutions, is_counted)


def template_for(puzzle: Puzzle, words: Sequence[str], rulebook: Rulebook) -> Template:
    """The puzzle with the rules of these kinds loaded, and one clue of each to be placed."""
    problems = Problems(puzzle.name)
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
