"""The kinds of clue that `suggest` looks at."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from snakeasp.formats.yaml.templates import kind_name, placeable
from snakeasp.model.errors import Problems, PuzzleError
from snakeasp.model.puzzle import GIVEN, Puzzle, Template
from snakeasp.model.rule import Rule
from snakeasp.rules.loading.lookup import Rulebook
from snakeasp.rules.loading.traits import misfits
from snakeasp.workbench.editing import with_rules
from snakeasp.workbench.generator.offers import is_setup

ALL = "all"


def template_for(puzzle: Puzzle, words: Sequence[str], rulebook: Rulebook) -> Template:
    """The puzzle with the rules of these kinds loaded, and one clue of each to be placed."""
    problems = Problems(puzzle.name)
    kinds: dict[str, Rule | None] = {}
    if not words or ALL in words:
        fitting = _fitting(puzzle, rulebook, even_strangers=bool(words))
        kinds = {**{rule.name: rule for rule in fitting}, GIVEN: None}
    for name in (kind_name(word, rulebook) for word in words if word != ALL):
        with problems.caught():
            kinds[name] = None if name == GIVEN else placeable(rulebook.find(name, None), None)
    problems.raise_any()
    loaded = _with(puzzle, list(filter(None, kinds.values())), rulebook)
    notes = tuple(dict.fromkeys([*puzzle.notes, *rulebook.notes]))
    return Template(replace(loaded, notes=notes), dict.fromkeys(kinds, 1))


def _fitting(puzzle: Puzzle, rulebook: Rulebook, *, even_strangers: bool) -> Iterator[Rule]:
    """A stranger is a rule that the puzzle does not have, and that builds on none that it has."""
    own = {rule.name: rule for rule in puzzle.rules}
    for rule in ({rule.name: rule for rule in rulebook.readable} | own).values():
        is_wanted = even_strangers or rule.name in own or rule.needs
        if rule.place and not is_setup(rule) and is_wanted and own.keys() >= {*rule.needs}:
            with suppress(PuzzleError):
                if not any(misfits(_with(puzzle, [rule], rulebook))):
                    yield rule


def _with(puzzle: Puzzle, rules: list[Rule], rulebook: Rulebook) -> Puzzle:
    return with_rules(puzzle, [*(r for r in puzzle.rules if r.kind == "rule"), *rules], rulebook)
