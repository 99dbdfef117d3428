"""Every built-in speed section gives the solutions of its plain rule."""

import pytest

import snakeasp
from snakeasp.asp.fingerprints import fingerprints, speed_section
from snakeasp.engine.session import Limits
from snakeasp.generator.speed_trial import try_speed
from snakeasp.rulebook.lookup import Rulebook
from tests.support import all_solutions

FILES = Rulebook().readable
WITH_EXAMPLES = [rule for rule in FILES if rule.examples]


@pytest.mark.slow
@pytest.mark.parametrize("rule", WITH_EXAMPLES, ids=lambda rule: rule.name)
def test_seeded_puzzles_have_the_same_solutions_with_and_without_speed(rule):
    assert try_speed([rule], Rulebook(), Limits(), puzzles=4, seed=1).failures == ()


@pytest.mark.slow
def test_the_counted_cases_have_the_same_solutions_with_and_without_speed(cases):
    paths = sorted((cases / "counts").glob("*.yaml"))
    assert paths
    for puzzle in map(snakeasp.load, paths):
        plain = all_solutions(puzzle, plain=True)
        assert len(plain) == puzzle.solution_count, puzzle.name
        assert set(plain) == set(all_solutions(puzzle)), puzzle.name


def test_each_speed_section_was_accepted_for_the_rules_of_today():
    rulebook = Rulebook()
    sections = {rule.name: section for rule in FILES if (section := speed_section(rule))}
    outdated = [
        name
        for name, section in sections.items()
        if list(section.written_for) != fingerprints(rulebook.find(name, None), rulebook)
    ]
    assert sections
    assert outdated == [], "run 'snakeasp test --accept encodings'"
