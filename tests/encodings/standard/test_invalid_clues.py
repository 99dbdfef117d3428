"""Clues that cannot make sense are refused at their line."""

import pytest

from tests.support import errors

REFUSED = {
    "white_dots: {cells: r1c1 r1c2, difference: 4}": "no two digits of this grid differ by 4",
    "black_dots: {cells: r1c1 r1c2, ratio: 5}": "no digit of this grid is 5 times another",
    "x_pairs: r1c1 r2c2": "share no edge",
    "whispers: {cells: r1c1 r1c2, difference: 5}": "no two digits of this grid differ by 5",
    "whispers: {cells: r1c1 r1c1, closed: true}": "returns to r1c1 by itself",
    "lockout_lines: {cells: r1c1 r1c2 r1c3, difference: 4}": "differ by 4",
    "quadruples: {cells: r1c1 r1c2 r1c3 r2c2, digits: 1}": "do not meet at one corner",
    "contained_digits: {cells: r1c1 r1c2, digits: 1 2 3}": "3 digits do not fit into 2 cells",
    "sums: {cells: r1c1 r1c2, weights: 1 2 3, sum: 5}": "3 weights for 2 cells",
    "sums: {cells: r1c1, weights: 20000, sum: 5}": "the weight 20000 is too large",
    "clones: {groups: [r1c1 r1c2, r3c3]}": "group 2 has not as many cells",
    "same_digits: {groups: [r1c1, r3c3 r3c4]}": "group 2 has not as many cells",
    "clones: [r1c1 r1c2, r3c3 r3c4]": "for one clue write 'clones: [[r1c1 r1c2, r3c3 r3c4]]'",
    "pill_arrows: {pill: r1c1 r1c2, cells: r2c2 r3c2}": "starts at r2c2, outside its pill",
    "little_killers: {cell: r0c1, direction: down_left, sum: 5}": "misses the grid",
    "distinct_counts: {cells: r1c1 r2c3}": "nothing says how many",
    "distinct_counts: {cells: r1c1 r2c3, cell: r4c4, count: 2}": "not both",
    "products: {cells: r1c1 r2c3}": "nothing says what the product is",
    "products: {cells: r1c1 r2c3, cell: r4c4, product: 2}": "not both",
    "products: {cells: all, product: any}": "cannot be left open",
    "look_and_say_cages: {cells: r1c1 r1c2, says: 1213}": "with spaces",
    "look_and_say_cages: {cells: r1c1 r1c2, says: 1 13}": "13 is no digit",
    "look_and_say_cages: {cells: r1c1 r1c2, says: 3 1}": "no digit occurs 3 times",
    "magic_squares: r1c1:r3c4": "do not form a square",
    "magic_squares: r1c2:r3c4 r2c1": "do not form a square",
    "battenburgs: r1c1-r1c4": "do not meet at one corner",
    "battenburgs: r4c1-r4c4": "do not meet at one corner",
    "sandwiches: {cell: r0c1, sum: 2, crusts: 3 3}": "holds 3 only once",
    "pair_tables: {cells: r1c1 r1c2, firsts: 1 2, seconds: 3}": "2 firsts for 1 seconds",
    "negative_lines: r1c1 r1c2": "no negative rule to limit",
    "region_runs: {cell: r1c1, directions: down, arms: [r1c1 r1c2]}": "not both",
    "region_runs: {cell: r1c1, arms: [r1c1 r1c2, r2c1 r3c1]}": "start all at one cell",
    "region_runs: {cell: r1c1, arms: [r1c1 r1c2, r1c1 r2c1 r1c2]}": "two arms pass through r1c2",
    "region_runs: {cell: r1c1, directions: down down}": "down is listed twice",
}


@pytest.mark.parametrize(("clue", "message"), REFUSED.items())
def test_a_senseless_clue(clue, message):
    [error] = errors(f"size: 4\nrules:\n  {clue}\n")
    assert error.startswith("p.yaml:3: ")
    assert message in error


@pytest.mark.parametrize(
    ("clue", "message"),
    [
        ("windoku: true", "has no boxes"),
        ("disjoint_groups: true", "has no boxes"),
        ("box_indexers: r1c1", "has no boxes"),
        ("disjoint_groups: regions", "needs regions that are given"),
    ],
)
def test_a_rule_that_needs_boxes_or_regions(clue, message):
    [error] = errors(f"size: 5\nregions: none\nrules:\n  {clue}\n")
    assert error.startswith("p.yaml:4: ")
    assert message in error


@pytest.mark.parametrize("clue", ["region_sum_lines: r1c1 r1c2", "region_counts: r1c1"])
def test_a_rule_about_regions_is_refused_without_them(clue):
    assert "needs regions" in errors(f"size: 4\nregions: none\nrules:\n  {clue}\n")[0]


def test_a_misspelt_relation():
    block = "%* uses: [digit_pairs] *%\n  pair(mine,r1c1,r1c2). relation(mine,raising)."
    [error] = errors(f"size: 4\nasp: |\n  {block}\n")
    assert "no relation raising" in error
