"""Refusing, by name, a rule that was not made for what its puzzle asks of it."""

from collections.abc import Iterator
from dataclasses import replace

from snakeasp.model.errors import Problems, suggestion
from snakeasp.model.messages import quoted
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle
from snakeasp.model.rule import INLINE, TRAITS, Rule
from snakeasp.model.unknowns import (
    CLUES,
    TAG,
    doubted,
    is_letter,
    named_clues,
    names_in,
    open_fields,
)
from snakeasp.rules.loading.selection import reached

_ADVICE = {"worths": " (to add or compare, it needs 'uses: [worths]' and worth/2, not value/2)"}


def with_traits_checked(puzzle: Puzzle, problems: Problems) -> Puzzle:
    """The puzzle, with a caveat if its `asp:` block may take an ordinary grid for granted."""
    for line, message in misfits(puzzle):
        problems.add(line, message)
    unclaimed = [
        trait for rule in puzzle.rules if rule.name == INLINE for trait in _unclaimed(rule, puzzle)
    ]
    caveats = (
        f"whether the asp block is right for {TRAITS[trait]}{_ADVICE.get(trait, '')}; "
        f"if it is, start it with '%* works_with: [{', '.join(unclaimed)}] *%'"
        for trait in unclaimed[-1:]
    )
    return replace(puzzle, caveats=tuple(dict.fromkeys([*puzzle.caveats, *caveats])))


def misfits(puzzle: Puzzle) -> Iterator[tuple[int | None, str]]:
    """Each reason for a refusal, with its line in the puzzle's file."""
    yield from _unclaimed_traits(puzzle)
    rules = {rule.name: rule for rule in puzzle.rules}
    for clue in puzzle.clues:
        if rule := rules.get(clue.rule):
            yield from ((clue.line, fault) for fault in _field_faults(puzzle, rule, clue))
    for clue in doubted(puzzle):
        if fault := _why_not_in_doubt(rules.get(clue.rule), clue):
            yield clue.line, f"this clue of {clue.rule} cannot be false: {fault}"


def _unclaimed(rule: Rule, puzzle: Puzzle) -> list[str]:
    return sorted(puzzle.traits - {*rule.works_with, *rule.brings})


def _unclaimed_traits(puzzle: Puzzle) -> Iterator[tuple[int | None, str]]:
    loaded = {rule.name: rule for rule in puzzle.rules}
    lines = {clue.rule: clue.line for clue in reversed(puzzle.clues) if clue.rule != GIVEN}
    unfit = {rule.name for rule in puzzle.rules if rule.name != INLINE and _unclaimed(rule, puzzle)}
    told: set[str] = set()
    for name in [*lines, *(name for name in loaded if name not in lines)] if unfit else ():
        files = [rule for rule in reached([name], loaded) if rule.name in unfit]
        if files and name not in told:
            culprit, traits = files[0], _unclaimed(files[0], puzzle)
            subject = name if culprit.name == name else f"{name} uses {culprit.name}, which"
            kinds = " or ".join(TRAITS[trait] for trait in traits)
            advice = f"if its logic is right for that, list {', '.join(traits)} under 'works_with'"
            yield lines.get(name), f"{subject} is not made for {kinds}; {advice} in {culprit.file}"
        told.update(rule.name for rule in files if rule.kind != "rule")


def _field_faults(puzzle: Puzzle, rule: Rule, clue: Clue) -> Iterator[str]:
    for field in rule.fields:
        for name in names_in(clue, field):
            if not named_clues(puzzle, name):
                known = {str(each.values.get(TAG, each.rule)) for each in puzzle.clues}
                advice = suggestion(name, known | {each.rule for each in puzzle.clues})
                yield f"{rule.name}: no clue here has the rule or tag {quoted(name)}; {advice}"


def _why_not_in_doubt(rule: Rule | None, clue: Clue) -> str | None:
    if rule is None:  # a given
        return None
    if not (rule.independent or rule.may_lie) or any(f.type == CLUES for f in rule.fields):
        return "its header says neither 'independent: true' nor 'may_lie: true'"
    if not all(is_letter(str(clue.values[field.name])) for field in open_fields(rule, clue)):
        return "its number is open; write a number or a letter"
    return None
