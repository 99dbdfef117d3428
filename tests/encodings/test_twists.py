"""Open numbers, and clues that may be false, against plain Python on every 4x4 grid."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

import snakeasp
from snakeasp import Clue
from snakeasp.model.unknowns import TAG
from snakeasp.rules.loading.lookup import Rulebook
from snakeasp.workbench.editing import with_rules
from tests.encodings.samples import sample
from tests.encodings.standard.rules import STANDARD
from tests.referee import sudoku
from tests.support import all_solutions, count, errors, puzzle, write

GRIDS = list(sudoku.grids(4, regions=sudoku.boxes(4)))
RULES = [
    rule
    for rule in snakeasp.list_rules().rules
    if rule.kind == "rule" and rule.examples and rule.name not in STANDARD
]
"""The standard rules are held to their referee instead, in standard/test_traits.py."""
ONE, OTHER = "r1c1 r1c2 r2c3", "r3c1 r4c2"


def digits(grid, cells):
    return [grid[int(cell[1]), int(cell[3])] for cell in cells.split()]


def total(grid, cells):
    return sum(digits(grid, cells))


def rises(grid, cells):
    return digits(grid, cells) == sorted(set(digits(grid, cells)))


def agrees(rules, holds):
    expected = sum(map(holds, GRIDS))
    assert 0 < expected < len(GRIDS)
    assert count(puzzle(4, rules=rules)) == count(puzzle(4, rules=rules), plain=True) == expected


@pytest.mark.parametrize(
    ("words", "allowed"),
    [
        ("5 or 9", {5, 9}),
        ("5, 6 or 40", {5, 6}),
        ("6-8", {6, 7, 8}),
        ("6..7", {6, 7}),
        ("6 to 6", {6}),
        ("9 or more", set(range(9, 13))),
        ("6 or less", set(range(7))),
    ],
)
def test_a_number_is_one_of_several(words, allowed):
    agrees({"sums": {"cells": ONE, "sum": words}}, lambda grid: total(grid, ONE) in allowed)


def test_any_number_leaves_the_rest_of_the_clue_in_force():
    cells = "r1c2 r2c2 r2c3"
    cage = {"killer_cages": {"cells": cells, "sum": "any"}}
    agrees(cage, lambda grid: len(set(digits(grid, cells))) == 3)


def test_a_number_that_cannot_be_has_no_solution():
    assert count(puzzle(4, rules={"sums": {"cells": ONE, "sum": "40 or 41"}})) == 0


def test_a_letter_is_one_number_under_every_rule():
    rules = {"sums": {"cells": ONE, "sum": "A"}, "killer_cages": {"cells": OTHER, "sum": "a"}}
    agrees(rules, lambda grid: total(grid, ONE) == total(grid, OTHER))


def test_different_letters_differ_only_when_asked():
    sums = [{"cells": ONE, "sum": "A"}, {"cells": OTHER, "sum": "B"}]
    assert count(puzzle(4, rules={"sums": sums})) == len(GRIDS)
    rules = {"sums": sums, "distinct_letters": True}
    agrees(rules, lambda grid: total(grid, ONE) != total(grid, OTHER))


def test_a_liar_is_false_and_an_untagged_clue_stays_true():
    thermos = [{"cells": ONE, "tag": "lie"}, {"cells": OTHER}]
    agrees({"thermos": thermos, "liars": "lie"}, lambda g: not rises(g, ONE) and rises(g, OTHER))


@pytest.mark.parametrize(("words", "allowed"), [(0, {0}), (2, {2}), ("1 or more", {1, 2, 3})])
def test_so_many_clues_are_true(words, allowed):
    rules = {
        "thermos": [ONE, OTHER],
        "killer_cages": {"cells": "r1c4 r2c4", "sum": 5},
        "true_clues": {"of": "thermos killer_cages", "count": words},
    }
    agrees(
        rules, lambda g: rises(g, ONE) + rises(g, OTHER) + (total(g, "r1c4 r2c4") == 5) in allowed
    )


def test_one_of_two_meanings_holds_on_each_spot():
    pairs = ["r1c1 r1c2", "r3c2 r4c2"]
    rules = {"white_dots": pairs, "v_pairs": pairs, "either": "white_dots v_pairs"}

    def fits(first, second):
        return abs(first - second) == 1 or first + second == 5

    agrees(rules, lambda grid: all(fits(*digits(grid, pair)) for pair in pairs))


def test_the_workbench_blames_the_twist_and_keeps_an_open_clue_in_force():
    lying = puzzle(4, {(1, 1): 1}, rules={"thermos": "r1c1 r1c2", "liars": "thermos"})
    assert sorted(clue.rule for clue in snakeasp.explain(lying).conflict) == ["given", "liars"]
    opened = puzzle(4, {(1, 1): 4}, rules={"sums": {"cells": "r1c1 r1c2", "sum": "3 or 4"}})
    assert sorted(clue.rule for clue in snakeasp.explain(opened).conflict) == ["given", "sums"]


def test_twists_are_written_back():
    sums = [{"cells": ONE, "sum": "6-8", "tag": "x"}, {"cells": OTHER, "sum": "A", "tag": "y"}]
    first = puzzle(4, rules={"sums": sums, "liars": "y"})
    again = snakeasp.loads(snakeasp.to_yaml(replace(first, original="")))
    assert [clue.values for clue in again.clues] == [clue.values for clue in first.clues]


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("{thermos: r1c1 r1c2, liars: thermo}", "did you mean 'thermos'"),
        ("{sums: {cells: r1c1 r1c2, sum: 9-3}}", "is empty"),
        ("{sums: {cells: r1c1 r1c2, sum: any}, liars: sums}", "its number is open"),
        ("{stones: r1c1, liars: stones}", "independent"),
        ("{products: {cells: r1c1 r1c2}, liars: products}", "product"),
        ("{distinct_counts: {cells: r1c1 r2c2}, liars: distinct_counts}", "count"),
        ("{distinct_counts: {cells: r1c1 r2c2, cell: r4c4, count: any}}", "count"),
        ("{hidden_loops: true, along_routes: {route: loop}, liars: along_routes}", "asks nothing"),
    ],
)
def test_what_cannot_be_done_is_refused_at_its_line(rules, words):
    (message,) = errors(f"size: 4\nrules: {rules}")
    assert message.startswith("p.yaml:2: ")
    assert words in message


def test_a_users_field_is_open_only_with_a_range(tmp_path):
    rule = """
        %* {format: 2, summary: The digit is the number., fields: {cell: cell, is: %s}} *%
        broken(Clue) :- mine_cell(Clue,Cell), mine_is(Clue,Digit), not value(Cell,Digit).
    """
    file = write(tmp_path / "p.yaml", "{size: 4, rules: {mine: {cell: r1c1, is: 2 or 3}}}")
    write(tmp_path / "mine.lp", rule.replace("%s", "number"))
    assert "no proved range" in errors(file)[0]
    opened = rule.replace("%s", "{type: number, open: true}")
    write(tmp_path / "mine.lp", opened)
    assert "possible_is/2" in errors(file)[0]
    write(tmp_path / "mine.lp", f"{opened}    possible_is(Clue,Digit) :- mine(Clue), digit(Digit).")
    assert count(snakeasp.load(file)) == len(GRIDS) // 2


def small_sample(rule, loosened):
    """A random 4x4 puzzle of a rule, with enough givens that its `loosened` form has few solutions.

    Both are returned, the second as its set of solutions.
    """
    random, rulebook = Random(1), Rulebook()
    # A whisper snake's difference can be open only beside a rule that builds on it.
    sources = [rule, *(other for other in RULES if rule.name in other.needs)]
    for source in sources * 40:
        each = sample(source, rulebook, random)
        if not (each and each.size == 4 and each.board.is_plain):
            continue
        for cell, digit in list(random.choice(GRIDS).items())[: 10 if rule.needs else 16]:
            each = each.with_given(cell, digit)
        with suppress(snakeasp.PuzzleError):
            found = snakeasp.count(loosened(each), limit=300)
            if found.complete and found.count:
                return each, set(all_solutions(loosened(each)))
    raise AssertionError(f"no sample of {rule.name} has few solutions")


def with_first_clue(original, rule, **values):
    clue = original.clues_of(rule.name)[0]
    changed = replace(clue, values={**clue.values, **values})
    return replace(original, clues=tuple(changed if c is clue else c for c in original.clues))


@pytest.mark.slow
@pytest.mark.parametrize(
    "rule",
    # A false door needs a route with a direction, which hidden/test_liars.py gives it.
    # The samples have no empty cells, so test_clue_limits.py has given_empty.
    [
        r
        for r in RULES
        if (r.independent or r.may_lie) and r.name not in ("doors", "along_routes", "given_empty")
    ],
    ids=lambda rule: rule.name,
)
def test_each_clue_is_either_true_or_a_lie(rule):
    """The solutions in which a clue may be false are those with it, and those in which it is."""

    def twisted(each, count="any"):
        marked, rulebook = with_first_clue(each, rule, **{TAG: "x"}), Rulebook()
        rules = [*(r for r in each.rules if r.kind == "rule"), rulebook.find("true_clues", None)]
        said = Clue("true_clues", 1, {"of": ("x",), "count": count})
        return with_rules(replace(marked, clues=(*marked.clues, said)), rules, rulebook)

    each, both = small_sample(rule, twisted)
    true, false = (set(all_solutions(twisted(each, count))) for count in (1, 0))
    assert true == set(all_solutions(each))
    assert false == both - true


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rule", "field"),
    [(rule, field) for rule in RULES for field in rule.fields if field.open],
    ids=lambda each: each.name,
)
def test_any_gives_the_solutions_of_all_numbers_together(rule, field):
    """No number is lost to a range: each is tried, up to past the grid's cells or its whole sum."""

    def numbered(each, number="any"):
        value = (number,) if field.type == "numbers" and number != "any" else number
        return with_first_clue(each, rule, **{field.name: value})

    (each, found), expected = small_sample(rule, numbered), set()
    is_sum = field.name == "sum" or rule.name == "hungry_snakes"
    for number in filter(field.admits, range(42 if is_sum else 18)):
        with suppress(snakeasp.PuzzleError):
            expected.update(all_solutions(numbered(each, number)))
    assert found == expected


def test_a_letter_may_be_larger_than_any_difference():
    """Then no pair needs a dot, and the cage decides."""
    rules = {
        "negative_white_dots": {"difference": "A"},
        "sums": {"cells": "r1c1 r1c2 r1c3 r1c4 r2c1 r2c2 r2c3 r2c4", "sum": "A"},
    }
    assert count(puzzle(4, rules=rules)) == 288
