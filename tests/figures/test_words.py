"""The rules in words, as a player reads them."""

import pytest

import snakeasp
from snakeasp.figures.words import rules_in_words
from tests.support import puzzle, read

LOOP = {"hidden_loops": True}


def words(size=4, **rules):
    return rules_in_words(puzzle(size, rules=rules))[1:]


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        ({"zippers": "r1c1 r1c2 r1c3"}, "middle cell, its digit is that sum", "{"),
        ({"dutch_flatmates": True}, "the digit 4 directly below", "9"),
        ({"whispers": "r1c1 r1c2"}, "at least 2", "5"),
        ({"hidden_snakes": {"ends": "r1c1 r2c2"}}, "Its ends are r1c1 and r2c2", "another"),
        ({"hidden_snakes": {"start": "r1c1 r1c2"}}, "starts in r1c1 or r1c2", "finishes"),
        ({"hidden_snakes": {"finish_in": "b2"}}, "finishes in box 2", "b2"),
        ({"hidden_snakes": {"first_step": "down"}}, "goes down", "corner"),
        ({"hidden_snakes": {"count": 2}}, "None of them shares a cell", "loop"),
        (LOOP | {"hidden_sight": {"cell": "r1c1", "itself": False}}, "not counting", "included"),
        (LOOP | {"hidden_sight": {"cell": "r1c1", "sum": 5}}, "add up to", "how many"),
        ({"region_tallies": {"cell": "r1c1", "sum": 5}}, "add up to", "how many"),
        (LOOP | {"hidden_counts": {"cell": "r1c1", "line": "r1"}}, "in row 1", "around"),
        (LOOP | {"hidden_counts": {"cell": "r1c1", "side": "off"}}, "not on a loop", "shaded"),
        ({"shading": True, "hidden_sums": {"cell": "r1c1"}}, "that are shaded", "route"),
        (LOOP | {"walls": "r1c1 r2c2"}, "both diagonal steps", "snake"),
    ],
)
def test_what_a_clue_says(rules, said, unsaid):
    assert said in words(**rules)[-1]
    assert unsaid not in words(**rules)[-1]


def test_each_clue_keeps_all_its_sentences():
    red, blue, _, along_blue = words(
        hidden_snakes=[{"name": "red", "length": 2}, {"name": "blue", "length": 2}],
        along_routes=[{"route": "red", "whisper": 2}, {"route": "blue", "whisper": 2, "sum": 7}],
    )
    assert ("“red”" in red, "“blue”" in blue) == (True, True)
    assert all("It has 2 cells." in snake for snake in (red, blue))
    assert along_blue.count("snake named “blue”") == 2
    assert "at least 2" in along_blue


def test_two_snakes_that_are_alike_are_still_two():
    assert len(words(hidden_snakes=[{"length": 3}, {"length": 3}])) == 2


def test_clues_that_look_alike_are_told_with_their_places():
    clues = [{"cell": "r1c1"}, {"cell": "r2c2", "side": "off"}, {"cell": "r3c3"}]
    _, on, off = words(**LOOP, hidden_counts=clues)
    assert "in a circle (r1c1 and r3c3)" in on
    assert "in a circle (r2c2)" in off


def test_a_phrase_that_a_library_lacks_is_refused():
    loaded = read("""
        size: 4
        asp: |
          %*
          uses: [outlooks]
          draw: {words: "{outlooks.veiw}"}
          *%
          :- value(r1c1,1).
        """)
    with pytest.raises(snakeasp.PuzzleError, match="did you mean 'view'"):
        rules_in_words(loaded)


def test_a_plain_shape_is_told_from_coloured_ones():
    killer, _ = words(killer_cages="r1c1 r1c2", sums={"cells": "r3c1 r4c4", "sum": 4})
    assert "in a plain cage" in killer
