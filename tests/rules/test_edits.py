"""After an edit to a copy of a built-in rule: its speed, its ranges, its words and its one note."""

import json
import re
from functools import cache

import pytest

import snakeasp
from tests.referee import chaos, sudoku
from tests.support import EDITS, count, edited_copy, errors, run, run_json, write

GRIDS = list(sudoku.grids(4, regions=sudoku.boxes(4)))
THERMO = {"thermos": "r1c1 r1c2 r1c3"}
RISES = "relation(Clue,rising)"


def copied(folder, name, old="", new=""):
    """With no `old` text, the new one is added at the very end."""
    path = snakeasp.copy_rule(snakeasp.find_rule(name), folder)
    text = path.read_text("utf-8")
    assert not old or old in text
    path.write_text(text.replace(old, new) if old else text + new, "utf-8")
    return path


def saved(folder, rules, **keys):
    return write(folder / "p.yaml", json.dumps({"size": 4, "rules": rules, **keys}))


def counted(file):
    """The count, which --plain must agree with, and whose speed was left out."""
    puzzle = snakeasp.load(file)
    result = snakeasp.count(puzzle)
    assert result.count == count(puzzle, plain=True)
    (note,) = result.notes
    assert "the place of the built-in" in note
    return result.count, "".join(re.findall("the speed of (.*) is left out", note))


def line(grid):
    return [grid[1, column] for column in (1, 2, 3)]


def rises(grid):
    return line(grid) == sorted(line(grid))


def test_a_copy_is_one_file(tmp_path):
    for name in "hungry_snakes", "snake_regions", "killer_cages", "walkers":
        (tmp_path / name).mkdir()
        assert run("rules", name, "--copy", cwd=tmp_path / name).returncode == 0
        assert [path.name for path in (tmp_path / name).iterdir()] == [f"{name}.lp"]


@pytest.mark.parametrize(
    ("old", "new", "holds", "slowed"),
    [
        ("Index", "Place", rises, ""),
        ("pair(Clue,", "% A comment.\npair( Clue,", rises, ""),
        ("", ":- value(r4c4,1).", lambda grid: rises(grid) and grid[4, 4] != 1, ""),
        (
            "",
            "tip(Cell) :- pair(_,_,Cell), not pair(_,Cell,_).\n"
            "broken(Clue) :- thermo(Clue), tip(Cell), value(Cell,3).",
            lambda grid: rises(grid) and grid[1, 3] != 3,
            "",
        ),
        ("Index+1,Next", "Index-1,Next", lambda g: line(g) == sorted(line(g))[::-1], "thermos"),
        (RISES, "relation(Clue,different)", lambda grid: True, "thermos"),
        ("min: 2,", "min: 1,", rises, "thermos"),
    ],
)
def test_speed_stays_just_where_it_is_still_proved(tmp_path, old, new, holds, slowed):
    copied(tmp_path, "thermos", old, new)
    assert counted(saved(tmp_path, THERMO)) == (sum(map(holds, GRIDS)), slowed)


def test_an_edit_to_a_library_takes_the_speed_from_its_users_but_not_the_other_way(tmp_path):
    copied(
        tmp_path, "digit_pairs", "any_worth(Other), One < Other", "any_worth(Other), One > Other"
    )
    falling = sum(line(grid) == sorted(line(grid))[::-1] for grid in GRIDS)
    assert counted(saved(tmp_path, THERMO)) == (falling, "digit_pairs, thermos")


def test_a_ban_that_reads_what_speed_replaces_runs_without_it(tmp_path):
    copied(tmp_path, "renbans", "", ":- member(_,_,Cell), value(Cell,1).")
    wanted = sum({grid[1, 1], grid[1, 2]} in ({2, 3}, {3, 4}) for grid in GRIDS)
    assert counted(saved(tmp_path, {"renbans": "r1c1 r1c2"})) == (wanted, "renbans")


def test_a_ban_that_reads_what_speed_orders_runs_without_it(tmp_path):
    """The search takes a snake from its earlier end, unless a rule can tell."""
    copied(tmp_path, "route_steps", "", ":- first(_,r1c1).")
    keys = {"grid": "1234 3412 2143 4321"}
    found, slowed = counted(saved(tmp_path, {"hidden_snakes": {"length": 2}}, **keys))
    assert (found, "route_symmetries" in slowed) == (2 * 3 * 4, True)


def test_a_new_helper_may_have_a_name_that_speed_uses(tmp_path):
    ban = "inner(r2c2). depth(r1c1,1). :- inner(Cell), depth(Other,Digit), value(Other,Digit)."
    copied(tmp_path, "snake_regions", "", ban)
    file = saved(tmp_path, {"snake_regions": True}, regions="chaos", grid=".... 1234 .... ....")
    wanted = sum(grid[1, 1] != 1 for grid, _ in constructions(2))
    assert counted(file) == (wanted, "")


@cache
def constructions(row):
    grids = sudoku.grids(4, {(row, column): column for column in range(1, 5)})
    return [(grid, layout) for grid in grids for layout in chaos.layouts(grid, 4, True)]


def test_a_ban_on_an_end_of_a_snake(tmp_path):
    copied(tmp_path, "snake_regions", "", ":- end((1,1)).")
    file = saved(tmp_path, {"snake_regions": True}, regions="chaos", grid="1234 .... .... ....")
    corner = {(1, 1), (1, 2), (2, 1)}
    wanted = sum(any(corner <= region for region in layout) for _, layout in constructions(1))
    assert counted(file) == (wanted, "")


def test_snakes_may_be_let_to_branch(tmp_path):
    copied(tmp_path, "snake_regions", "broken(Clue) :- snake_regions(Clue), branches(Cell).", "")
    file = saved(tmp_path, {"snake_regions": True}, regions="chaos", grid="1234 .... .... ....")
    wanted = sum(
        not any(len({r for r, _ in each}) == len({c for _, c in each}) == 2 for each in layout)
        for grid in sudoku.grids(4, {(1, column): column for column in range(1, 5)})
        for layout in chaos.layouts(grid, 4, False)
    )
    assert counted(file) == (wanted, "snake_regions")


BAN = "broken(Clue) :- thermo_cells(Clue,1,Cell), value(Cell,1)."


def test_a_line_at_the_end_holds_with_liars_and_worths(tmp_path):
    copied(tmp_path, "thermos", "", BAN)
    honest = sum(rises(grid) and grid[1, 1] != 1 for grid in GRIDS)
    lying = {**THERMO, "true_clues": {"of": "thermos", "count": 0}}
    assert counted(saved(tmp_path, lying)) == (len(GRIDS) - honest, "")
    doubled = {**THERMO, "modifiers": {"cells": "r4c4", "times": 2}}
    assert counted(saved(tmp_path, doubled)) == (honest, "")


def test_a_line_at_the_end_is_waived_with_its_clue(tmp_path):
    copied(tmp_path, "thermos", "", BAN)
    puzzle = snakeasp.load(saved(tmp_path, THERMO, grid="1... .... .... ...."))
    assert sorted(clue.rule for clue in snakeasp.explain(puzzle).conflict) == ["given", "thermos"]
    attempt = snakeasp.Solution(((1, 2, 3, 4), (3, 4, 1, 2), (2, 1, 4, 3), (4, 3, 2, 1)))
    assert [each.clue.rule for each in snakeasp.check(puzzle, attempt).broken] == ["thermos"]


def test_a_plain_constraint_on_the_clues_is_gone_with_them(tmp_path):
    copied(tmp_path, "thermos", "", ":- thermo_cells(_,1,Cell), not value(Cell,1).")
    rules = {"thermos": ["r1c1 r1c2", "r2c3 r2c4"]}
    sketch = saved(tmp_path, rules, grid=".234 .4.2 2143 4321")
    spare = snakeasp.redundant(snakeasp.load(sketch), minimize=True).minimized
    assert count(spare) == 1


def test_several_copies_share_one_note(tmp_path):
    for name in "row-and-column", "whispers-touch-at-corners":
        edited_copy(tmp_path, name)
    rules = {"snake_regions": True, "whisper_snakes": {"difference": 1}, "diamonds": "r1c1"}
    for command in "solve", "candidates", "suggest":
        done = run(command, saved(tmp_path, rules, regions="chaos", grid="1234 2... .... ...."))
        assert done.stderr.count("note:") == 1


SQUARES = """broken(Clue) :-
    cage_sum(Clue,Sum),
    #sum { Digit*Digit,Cell : cage_cells(Clue,_,Cell), value(Cell,Digit) } != Sum."""
ADDS = "set_total(Clue,cage,Sum) :- cage_sum(Clue,Sum)."


def test_a_range_that_was_proved_for_other_logic_is_refused_until_it_is_stated_anew(tmp_path):
    copy = copied(tmp_path, "killer_cages", ADDS, SQUARES)
    file = saved(tmp_path, {"killer_cages": {"cells": "r1c1 r1c2", "sum": "any"}})
    (message,) = errors(file)
    assert "the sum cannot be open" in message
    copy.write_text(f"{copy.read_text()}possible_sum(Clue,0..32) :- cage(Clue).")
    assert count(snakeasp.load(file)) == len(GRIDS)


RED = {"name": "red", "body": "r2c2 r2c3 r3c3", "hideout": "r5c1"}


def test_an_open_size_follows_the_feeding_but_not_its_own_statement(tmp_path):
    copy = copied(tmp_path, "hungry_snakes", "adds(Digit,Digit)", "adds(Digit,20*Digit)")
    any_size = count(snakeasp.load(saved(tmp_path, {"hungry_snakes": RED})))
    file = saved(tmp_path, {"hungry_snakes": RED | {"size": "any"}})
    assert count(snakeasp.load(file)) == any_size > 0
    copy.write_text(copy.read_text().replace("(Snake,Size,Size)", "(Snake,Size/9,Size/9)"))
    assert "the size cannot be open" in errors(file)[0]


def test_a_clue_that_only_the_old_logic_rules_out_is_not_refused(tmp_path):
    copied(tmp_path, "killer_cages", ADDS, ADDS.replace("cage,Sum", "cage,-Sum"))
    file = saved(tmp_path, {"killer_cages": {"cells": "r1c1 r1c2", "sum": -3}})
    assert counted(file)[0] == sum(grid[1, 1] + grid[1, 2] == 3 for grid in GRIDS)


@pytest.mark.slow
def test_an_edited_rule_gives_the_numbers_of_its_offers_and_claims_no_best(tmp_path):
    copied(tmp_path, "killer_cages", ADDS, SQUARES)
    file = saved(tmp_path, {}, grid="1234 3412 .... ....")
    grids = [grid for grid in GRIDS if line(grid) == [1, 2, 3] and grid[2, 1] + grid[2, 3] == 4]
    grids = [grid for grid in grids if grid[2, 1] == 3]
    result = snakeasp.suggest(snakeasp.load(file), "killer_cages", limit=3, encodings=[tmp_path])
    assert (len(result.clues), result.complete) == (3, False)
    for each in result.clues:
        cells, total = each.clue.values["cells"], each.clue.values["sum"]
        fitting = [[grid[cell] for cell in cells] for grid in grids]
        fitting = [d for d in fitting if sum(n * n for n in d) == total and len({*d}) == len(d)]
        assert each.solutions == len(fitting) > 0


def published(folder, rules, **keys):
    return " ".join(snakeasp.rules_in_words(snakeasp.load(saved(folder, rules, **keys))))


def refusal(folder, rules, **keys):
    """Every way to publish stops, with the same message."""
    file, messages = saved(folder, rules, **keys), set()
    for command in ("convert", "--to", "sudokupad"), ("draw", "-o", folder / "p.html"):
        status, (result,) = run_json(command[0], file, *command[1:])
        assert (status, (folder / "p.html").exists()) == (2, False)
        messages.update(result["errors"])
    (message,) = messages
    return message


def line_of(path, text):
    return next(n for n, each in enumerate(path.read_text().split("\n"), 1) if text in each)


def test_a_number_is_published_from_the_logic(tmp_path):
    copied(tmp_path, "hungry_snakes", "food_factor(3)", "food_factor(5)")
    assert "and 5 times its digit" in published(tmp_path, {"hungry_snakes": RED})
    settings = {"hungry_snakes": RED, "feeding": {"first": "larger"}}
    assert re.search("and 5 times its digit.* larger snakes", published(tmp_path, settings))


def test_new_logic_under_an_old_sentence_stops_publishing(tmp_path):
    copy = copied(tmp_path, "hungry_snakes", ":- higher(", ":- lower(")
    message = refusal(tmp_path, {"hungry_snakes": RED})
    assert f"hungry_snakes.lp:{line_of(copy, 'takes the largest')}: " in message
    assert "'A snake takes the largest digit that it can get.'" in message
    own_words = published(tmp_path, {"hungry_snakes": RED}, publish={"rules": "Mine."})
    assert own_words == "Mine."


def test_a_statement_that_is_deleted_takes_its_sentence_along(tmp_path):
    copy = copied(tmp_path, "hungry_snakes", "better(Head,Cell) :- higher(Head,Cell).", "")
    assert "A snake takes the largest" in refusal(tmp_path, {"hungry_snakes": RED})
    copy.write_text(re.sub('% "A snake takes the largest.*', "", copy.read_text()))
    assert "largest" not in published(tmp_path, {"hungry_snakes": RED})


def test_a_new_statement_needs_a_sentence_which_then_names_it_in_steps(tmp_path):
    ban = ":- move(_,Cell), value(Cell,4)."
    copy = copied(tmp_path, "hungry_snakes", "", f"\n{ban}\n")
    assert f":{line_of(copy, ban)}: this statement has no words" in refusal(
        tmp_path, {"hungry_snakes": RED}
    )
    copy.write_text(copy.read_text().replace(ban, f'% "Fours are poison."\n{ban}'))
    assert "if there is one. Fours are poison." in published(tmp_path, {"hungry_snakes": RED})
    file = saved(tmp_path, {"hungry_snakes": RED | {"hideout": "r3c5"}, "stones": "r4c3 r3c2"})
    reasons = [
        each.words for step in snakeasp.steps(snakeasp.load(file)).steps for each in step.because
    ]
    assert any("Fours are poison" in words for words in reasons)


@pytest.mark.parametrize("diff", sorted(EDITS.glob("*.diff")), ids=lambda path: path.stem)
def test_each_example_edit_publishes_other_words(tmp_path, diff):
    chaos_rules = {"snake_regions": True, "whisper_snakes": True, "diamonds": "r1c1"}
    rules = chaos_rules | {"hungry_snakes": RED}
    before = published(tmp_path, rules, regions="chaos")
    edited_copy(tmp_path, diff.stem)
    assert published(tmp_path, rules, regions="chaos") != before


def test_the_words_of_a_header_must_be_mended_too(tmp_path):
    copy = copied(tmp_path, "thermos", RISES, "relation(Clue,different)")
    assert "thermos.lp:3: the logic of thermos has changed" in refusal(tmp_path, THERMO)
    copy.write_text(copy.read_text().replace("Digits rise", "Neighbours differ"))
    assert "Neighbours differ along a thermometer" in published(tmp_path, THERMO)


def test_an_edited_library_stops_publishing(tmp_path):
    copied(
        tmp_path, "digit_pairs", "any_worth(Other), One < Other", "any_worth(Other), One > Other"
    )
    assert "digit_pairs is edited, but no words say so" in refusal(tmp_path, THERMO)


def test_a_new_number_does_not_excuse_other_new_logic(tmp_path):
    copy = copied(tmp_path, "hungry_snakes", "food_factor(3)", "food_factor(2)")
    copy.write_text(copy.read_text().replace("Factor*Digit", "Factor*Digit+1"))
    assert "times its digit is at most" in refusal(tmp_path, {"hungry_snakes": RED})


def test_one_sentence_says_that_stones_are_not_eaten(tmp_path):
    rules = {"hungry_snakes": RED, "stones": "r1c1"}
    assert "No snake can eat a stone." in published(tmp_path, rules)
    assert "stone" not in published(tmp_path, {"hungry_snakes": RED})
    copy = copied(tmp_path, "hungry_snakes", "cell(Cell), not stone_at(Cell)", "cell(Cell)")
    copy.write_text(copy.read_text().replace("No snake can eat a", "A snake may eat a"))
    assert "no snake can" not in published(tmp_path, rules).lower()


def test_an_edited_library_needs_new_words_from_each_rule_on_it(tmp_path):
    copied(tmp_path, "digit_pairs", "", ":- pair(_,Cell,_), value(Cell,1).")
    whispers = copied(tmp_path, "whispers")
    whispers.write_text(whispers.read_text().replace(" differ by", " are no 1, and differ by"))
    rules = {"whispers": {"cells": "r3c1 r3c2", "difference": 2}}
    assert "are no 1" in published(tmp_path, rules)
    assert "digit_pairs is edited" in refusal(tmp_path, rules | THERMO)


def test_suggest_claims_no_best_diamond_once_a_mark_means_something_else(tmp_path):
    copied(
        tmp_path,
        "whisper_snakes",
        ":- whisper_mark(Cell).",
        ":- whisper_mark(Cell), value(Cell,4).",
    )
    rules = {"snake_regions": True, "whisper_snakes": {"difference": 2}}
    sketch = snakeasp.load(saved(tmp_path, rules, regions="chaos", grid="1234 2143 3412 4321"))
    assert not snakeasp.suggest(sketch, "diamonds", limit=1).complete


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("(Snake,Size,Size) :-", "(Snake,Size+1,Size+1) :-"),
        (
            "within_reach(Head,Cell) :- beside(Head,Cell).",
            "within_reach(Head,Cell; Cell,Head) :- corner(Head,Cell).",
        ),
    ],
    ids=["another size", "corners only"],
)
def test_generate_makes_up_snakes_for_an_edited_rule(tmp_path, old, new):
    copied(tmp_path, "hungry_snakes", old, new)
    template = write(tmp_path / "t.yaml", "{size: 5, place: {hungry_snakes: 1, givens: true}}")
    made = snakeasp.generate(snakeasp.load_template(template), seed=1, timeout=60).puzzle
    (clue,), (body,) = made.clues_of("hungry_snakes"), made.solution.snakes.values()
    assert sum(map(made.solution.digit, body)) == clue.values["size"] + ("Size+1" in new)
    is_diagonal = body[-1] not in sudoku.beside(body[-2])
    assert is_diagonal == ("corner" in new)
