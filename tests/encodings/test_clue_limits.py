"""Clues at the edge of what they can mean are made right, or refused with the way to write them."""

import pytest

import snakeasp
from tests.encodings.boards import assert_agrees
from tests.referee import standard
from tests.support import count, errors, puzzle, read

GRID = "1234 3412 2143 4321"
WIDE = {"digits": "1 2 3 20", "grid": ["1 20 2 3", "2 3 1 20", "20 1 3 2", "3 2 20 1"]}


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({"region_sum_lines": "r1c2 r1c3 r2c3 r2c2 r1c2"}, 128),
        ({"region_sum_lines": {"cells": "r1c2 r1c3 r2c3 r2c2 r1c2", "closed": True}}, 128),
        ({"region_sum_lines": {"cells": "r1c2 r1c3 r2c3 r2c2 r1c2", "closed": False}}, 0),
        ({"renbans": {"cells": "r2c2 r2c3 r3c3 r3c2", "closed": True}}, 168),
    ],
)
def test_a_line_that_ends_where_it_began_is_a_loop(rules, expected):
    assert count(puzzle(4, rules=rules)) == expected


def test_a_link_keeps_a_line_that_only_passes_its_first_cell_again():
    linked = snakeasp.load(".Shape~4x4.RegionSumLine~R1C2~R1C3~R2C3~R2C2~R1C2")
    assert count(linked) == count(read(snakeasp.to_yaml(linked))) == 0


def test_a_negative_loop_covers_its_last_edge():
    ring = "r1c1 r1c2 r2c2 r2c1"
    rules = {"negative_black_dots": True, "negative_lines": f"{ring} r1c1"}
    expected = len(list(standard.solutions(4, rules)))
    assert count(puzzle(4, rules=rules)) == expected
    assert count(puzzle(4, rules=rules | {"negative_lines": ring})) > expected


def test_a_pill_is_refused_where_digits_go_above_nine():
    (message,) = errors("size: 12\nrules: {pill_arrows: {pill: r1c1 r1c2, cells: r1c2 r2c3}}")
    assert message.startswith("p.yaml:2: pill_arrows: a pill has no one reading")


def test_a_quadruple_on_the_rim_is_told_its_rule():
    (message,) = errors("size: 4\nrules: {quadruples: {cells: r1c2 r1c3, digits: [1]}}")
    assert "contained_digits" in message


@pytest.mark.parametrize(
    ("keys", "rules"),
    [
        (WIDE, {"black_dots": {"cells": "r1c1 r1c2", "ratio": "any"}}),
        (WIDE, {"black_dots": {"cells": "r1c1 r1c2", "ratio": 20}}),
        (WIDE, {"negative_white_dots": "15 or more"}),
        ({"grid": GRID}, {"negative_black_dots": "any"}),
        (
            {"grid": GRID},
            {
                "modifiers": {"cells": "r1c1", "times": 500},
                "sum_lines": {"cells": "r1c1 r1c2", "sum": "any"},
            },
        ),
        *(
            ({"grid": GRID}, {"sums": {"cells": "r1c1 r1c2", "weights": "1 -1", "sum": words}})
            for words in ("-4 to -1", "-4 - -1", "-4..-1", "−4 to −1", "-1 or less", "-1 or 3")
        ),
    ],
)
def test_an_open_number_is_not_cut_to_the_usual_range(keys, rules):
    assert count(puzzle(4, **keys, rules=rules)) == 1


def test_an_open_number_may_not_name_what_could_not_be_typed_alone():
    (message,) = errors("size: 4\nrules: {negative_black_dots: 2 or 30}")
    assert "30 is out of range" in message


def test_an_open_number_for_several_groups_is_said_to_be_one():
    rules = {"shading": True, "hidden_groups": {"each": "box", "size": "0 or 2"}}
    (note,) = puzzle(4, rules=rules).notes
    assert note.endswith("'0 or 2' stands for one number, which is the same for each group")


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize(
    ("rule", "clue"),
    [
        ("skyscrapers", {"cell": "r0c1", "count": 5}),
        ("sandwiches", {"cell": "r0c1", "sum": -1}),
        ("x_sums", {"cell": "r0c1", "sum": 0}),
        ("little_killers", {"cell": "r0c1", "direction": "down_right", "sum": 0}),
        ("killer_cages", {"cells": "r1c1 r1c2", "sum": 0}),
        ("whispers", {"cells": "r1c1 r1c2", "difference": 4}),
        ("lockout_lines", {"cells": "r1c1 r1c2 r1c3", "difference": 4}),
        ("white_dots", {"cells": "r1c1 r1c2", "difference": 4}),
        ("black_dots", {"cells": "r1c1 r1c2", "ratio": 5}),
        ("contained_digits", {"cells": "r1c1 r1c2", "digits": "1 2 3"}),
        ("hidden_sums", {"line": "r1", "of": "odd", "sum": -1}),
    ],
)
def test_a_clue_that_cannot_hold_is_refused_unless_it_may_lie(rule, clue, plain):
    rules = {rule: clue, "digit_kinds": "odd"}
    assert count(puzzle(4, rules=rules | {"liars": rule}), plain=plain) == 288
    if not plain:
        with pytest.raises(snakeasp.PuzzleError, match=f"{rule}: "):
            count(puzzle(4, rules=rules))


def test_a_cell_may_be_given_as_empty():
    grid = ["x . . .", ". . . .", ". . x .", ". . . ."]
    assert assert_agrees(
        "empty cells", {}, lambda each: each.digits[1, 1] == each.digits[3, 3] == (), grid=grid
    )


def test_a_cell_that_lies_about_being_empty_holds_a_digit():
    rules = {"given_empty": "r1c1", "liars": "given_empty"}
    assert assert_agrees("empty cells", rules, lambda each: each.digits[1, 1] != ())


def test_an_asp_block_among_doublers_is_told_to_read_worths():
    text = "size: 4\nrules: {{doublers: true}}\nasp: |\n  {}\n  :- {}((1,1),A), A != 8."
    assert "worth/2, not value/2" in read(text.format("", "value")).caveats[0]
    mended = read(text.format("%* {uses: [worths], works_with: [worths]} *%", "worth"))
    assert (mended.caveats, count(mended) > 0) == ((), True)
