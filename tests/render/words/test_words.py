"""The rules in words, as a player reads them."""

import re

import pytest

import snakeasp
from snakeasp.render.words.rules_text import is_wordless, rules_in_words
from tests.support import ROOT, puzzle, read

LOOP = {"hidden_loops": True}


def words(size=4, **rules):
    return rules_in_words(puzzle(size, rules=rules))[1:]


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        ({"zippers": "r1c1 r1c2 r1c3"}, "middle cell, its digit is that sum", "{"),
        ({"dutch_flatmates": True}, "the digit 4 directly below", "9"),
        ({"whispers": "r1c1 r1c2"}, "at least 2", "5"),
        ({"hidden_snakes": {"ends": "r1c1 r2c2"}}, "circles in r1c1 and r2c2", "another"),
        ({"hidden_snakes": {"start": "r1c1 r1c2"}}, "starts in a green circle", "finishes"),
        ({"hidden_snakes": {"finish_in": "b2"}}, "finishes in box 2", "b2"),
        ({"hidden_snakes": {"first_step": "down"}}, "goes down", "corner"),
        ({"hidden_snakes": {"count": 2}}, "None of them shares a cell", "loop"),
        (LOOP | {"hidden_sight": {"cell": "r1c1", "itself": False}}, "not counting", "included"),
        (LOOP | {"hidden_sight": {"cell": "r1c1", "sum": 5}}, "add up to", "how many"),
        ({"region_tallies": {"cell": "r1c1", "sum": 5}}, "add up to", "how many"),
        (LOOP | {"hidden_counts": {"cell": "r1c1", "line": "r1"}}, "in row 1", "around"),
        (LOOP | {"hidden_counts": {"cell": "r1c1", "side": "off"}}, "not on a loop", "shaded"),
        ({"shading": True, "hidden_sums": {"cell": "r1c1"}}, "that are shaded", "route"),
        (LOOP | {"walls": "r1c1 r2c2"}, "diagonally through a corner", "snake"),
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
    assert ("the red path" in red, "the blue path" in blue) == (True, True)
    assert all("It has 2 cells." in snake for snake in (red, blue))
    assert along_blue.count("blue path") == 2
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
    killer, *_ = words(killer_cages="r1c1 r1c2", sums={"cells": "r3c1 r4c4", "sum": 4})
    assert "in a plain cage" in killer


@pytest.mark.parametrize(
    ("keys", "said", "unsaid"),
    [
        ({"digits": "0-3"}, "digits 0 to 3 once each in every row, column and box", "4"),
        ({"digits": "1-9"}, "from 1 to 9 in the cells, so that none repeats", "once each"),
        ({"size": "4x6"}, "none repeats in a row, column or box", "once each"),
        ({"holes": "r1c1"}, "holes", "once each"),
        ({"outside": "r0c1"}, "outside the grid holds a digit", "holes"),
        ({"digits": "1-3", "empty_cells": True}, "The other cells stay empty", "worth"),
        ({"empty_cells": "any"}, "may stay empty", "once each"),
        ({"digits": "0-4", "double_cells": True}, "may hold two digits", "empty"),
        ({"grids": "r1c1 r3c3"}, "2 grids: r1c1 to r4c4 and r3c3 to r6c6", "holes"),
        ({"size": 5, "regions": "none"}, "every row and column", "box"),
    ],
)
def test_the_board_is_told(keys, said, unsaid):
    (text,) = rules_in_words(puzzle(**{"size": 4} | keys))
    assert said in text
    assert unsaid not in text


def test_words_follow_the_digits_of_the_board():
    rules = {"sandwiches": {"cell": "r0c1", "sum": 3}, "global_entropy": True}
    text = " ".join(rules_in_words(puzzle(9, digits="0-8", rules=rules)))
    assert "between the 0 and the 8" in text
    assert "9" not in text


def test_a_size_that_is_left_out_is_not_that_of_the_grid():
    assert "4" not in " ".join(words(hidden_parts=True, part_sizes="r1c1"))


@pytest.mark.parametrize(
    ("total", "said"),
    [(5, None), ("any", "A ? stands"), ("A", "The letter A"), ("3 or 7", "3/7 means 3 or 7")],
)
def test_only_the_open_numbers_that_occur_are_explained(total, said):
    _, *more = words(killer_cages={"cells": "r1c1 r1c2", "sum": total})
    assert [said in text and text.count(".") for text in more] == ([1] if said else [])


def test_a_twist_comes_last_and_names_places_for_a_tag():
    thermos = [{"cells": "r1c1 r1c2", "tag": "zq"}, {"cells": "r3c1 r3c2"}]
    told = words(liars="zq", thermos=thermos, white_dots="r4c1 r4c2")
    assert "The thermos at r1c1 all lie" in told[-1]
    assert "zq" not in " ".join(told)


@pytest.mark.parametrize(
    ("clue", "said"),
    [
        ({"cells": "b2", "plus_cell": "r1c1"}, "in box 2 counts as itself plus the digit in r1c1"),
        ({"cells": "r1c1", "plus": -12}, "marked -12"),
        ({"digits": "2 4", "worth": 0}, "a digit 2 or 4 counts as 0"),
    ],
)
def test_a_modifier_is_one_sentence(clue, said):
    (text,) = words(modifiers=clue)
    assert said in text


def test_clues_of_a_kind_share_a_paragraph_and_keep_their_numbers_on_the_grid():
    cages = [{"cells": "r1c1 r1c2", "sum": 3}, {"cells": "r2c1 r2c2", "sum": 7}]
    (text,) = words(killer_cages=cages)
    assert not re.search(r"\d", text)


def test_the_letters_of_a_split_cage_are_explained():
    assert "Greek letter" in words(sums={"cells": "r1c1 r4c4", "sum": 4})[-1]
    assert "Greek letter" not in words(sums={"cells": "r1c1 r1c2", "sum": 4})[-1]


@pytest.mark.parametrize("file", sorted(ROOT.glob("puzzles/*/*.yaml")), ids=lambda file: file.stem)
def test_a_shipped_puzzle_is_told_whole_and_in_a_setters_words(file):
    loaded = snakeasp.load(file)
    assert not any(map(is_wordless, loaded.rules))
    assert not re.search(
        r"[_{}]|named|\d\+|^\w[\w ]* \(.*\): ", "\n".join(rules_in_words(loaded)), re.M
    )


MARKS = "arrow|pill|a cross|cage|circle|square|diamond|dot|red|blue|green|purple|grey|teal|orange"


@pytest.mark.parametrize(
    "file", sorted(ROOT.glob("puzzles/published/*.yaml")), ids=lambda file: file.stem
)
def test_a_description_names_only_marks_that_the_rules_name_too(file):
    loaded = snakeasp.load(file)
    rules = " ".join(rules_in_words(loaded)).lower()
    named = re.findall(rf"\b({MARKS})s?\b", loaded.description.lower())
    assert [mark for mark in named if mark not in rules] == []
