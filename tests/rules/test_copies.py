"""Which files come along when a rule is taken out to be edited."""

import pytest

import snakeasp
from tests.support import write


@pytest.mark.parametrize("rule", ["diamonds", "hungry_snakes"])
def test_a_copy_does_not_stand_in_for_what_other_puzzles_use(rule, tmp_path):
    snakeasp.copy_rule(snakeasp.find_rule(rule), tmp_path)
    cage = "{size: 4, rules: {killer_cages: {cells: r1c1 r1c2, sum: 3 or 7}}}"
    assert snakeasp.load(write(tmp_path / "p.yaml", cage)).notes == ()
