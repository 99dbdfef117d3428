"""Every built-in speed file gives the solutions of its plain rule."""

from random import Random

import pytest

import snakeasp
from snakeasp.rules.loading.lock import LOCK_FILE, lock_text
from snakeasp.rules.loading.lookup import Rulebook
from tests.encodings.speed_trial import compare_with_plain
from tests.support import CASES, ROOT, all_solutions

FILES = Rulebook().readable
WITH_EXAMPLES = [rule for rule in FILES if rule.examples]


@pytest.mark.slow
@pytest.mark.parametrize("rule", WITH_EXAMPLES, ids=lambda rule: rule.name)
def test_seeded_puzzles_have_the_same_solutions_with_and_without_speed(rule):
    compare_with_plain(rule, Rulebook(), Random(1), puzzles=4)


@pytest.mark.slow
def test_the_counted_cases_have_the_same_solutions_with_and_without_speed():
    paths = sorted((CASES / "counts").glob("*.yaml"))
    assert paths
    two_layouts = ROOT / "puzzles" / "chaos_snakes" / "two-layouts.yaml"
    for puzzle in map(snakeasp.load, [*paths, two_layouts]):
        plain = all_solutions(puzzle, plain=True)
        assert len(plain) == puzzle.solution_count, puzzle.name
        assert set(plain) == set(all_solutions(puzzle)), puzzle.name


def test_the_lock_records_the_rules_of_today():
    advice = "see that the speed, ranges, offers and words still hold; then run 'make lock'"
    assert LOCK_FILE.read_text(encoding="utf-8") == lock_text(FILES), advice


def test_no_rule_file_holds_speed():
    assert [rule.name for rule in FILES if "speed" in dict(rule.sections) or rule.speed_with] == []
