"""The library `walkers`: a rule of a user's own on it, and what it refuses."""

import json
import re

import pytest

import snakeasp
from tests.encodings.test_feeding_variations import GRIDS, expected
from tests.encodings.test_hungry_snakes import rules, snake
from tests.referee import sudoku
from tests.referee.feeding import PUBLISHED
from tests.support import ROOT, all_solutions, count, errors, puzzle, write

PAGE = (ROOT / "docs" / "editing-rules.md").read_text("utf-8")
RACE = re.search(r"Save this as `race.lp`.*?```prolog\n(.*?)```", PAGE, re.DOTALL)[1]
RUNNERS = [
    {"name": "hare", "start": "r1c1", "finish": "r3c3"},
    {"name": "tortoise", "start": "r1c4", "finish": "r3c4"},
]


def race(tmp_path, old="", new="", runners=RUNNERS):
    assert not old or RACE.count(old) == 1
    write(tmp_path / "race.lp", RACE.replace(old, new) if old else RACE + new)
    return write(tmp_path / "p.yaml", json.dumps({"size": 4, "rules": {"race": runners}}))


def races(grid, paths, finishes, amount, limit):
    """Each way in which all get home. A runner that is tired goes to the lowest open digit."""
    out = [index for index, path in enumerate(paths) if path[-1] != finishes[index]]
    if not out:
        yield paths
        return
    gone = {cell for path in paths for cell in path}
    outcomes = [paths]
    for index in out:
        path = paths[index]
        cells = [cell for cell in sudoku.beside(path[-1]) if cell in grid and cell not in gone]
        if cells and sum(amount(grid[cell]) for cell in path[1:]) >= limit:
            cells = [cell for cell in cells if grid[cell] == min(map(grid.get, cells))]
        outcomes = [
            (*each[:index], (*path, cell), *each[index + 1 :])
            for each in outcomes
            for cell in cells
            if not any(cell in other for other in each)
        ]
    for each in outcomes:
        yield from races(grid, each, finishes, amount, limit)


@pytest.mark.parametrize(
    ("amount", "meaning"),
    [
        ("Digit", lambda digit: digit),
        pytest.param("Digit*Digit", lambda digit: digit**2, marks=pytest.mark.slow),
        pytest.param("7-3*Digit", lambda digit: 7 - 3 * digit, marks=pytest.mark.slow),
    ],
    ids=["digits", "squares", "falling"],
)
def test_the_race_of_the_manual_has_the_referees_solutions(tmp_path, amount, meaning):
    top_row = {(1, column): column for column in range(1, 5)}
    wanted = {
        (sudoku.rows_of(grid, 4), *paths)
        for grid in sudoku.grids(4, top_row, sudoku.boxes(4))
        for paths in races(grid, (((1, 1),), ((1, 4),)), [(3, 3), (3, 4)], meaning, 3)
    }
    sketch = snakeasp.load(race(tmp_path, "adds(Digit,Digit)", f"adds(Digit,{amount})"))
    for cell, digit in top_row.items():
        sketch = sketch.with_given(cell, digit)
    assert {(each.grid, *each.snakes.values()) for each in all_solutions(sketch)} == wanted != set()


@pytest.mark.parametrize(
    ("statement", "totals"),
    [
        ("illegal(Head) :- move(Head,r2c2), under(Head,7).", [7]),
        ("illegal(H) :- move(H,Cell), value(Cell,Digit), not under(H,Digit+6).", [7, 8, 9, 10]),
        (":- #count { Head : under(Head,7) } > 5.", [7]),
        (":- move(Head,r2c2), under(Head,Total) : Total = (3;7).", [7]),
    ],
)
def test_a_total_that_is_no_threshold_is_refused(tmp_path, statement, totals):
    (message,) = errors(race(tmp_path, new=statement))
    place = f"race.lp:{len(RACE.splitlines()) + 1}"
    fault = "this reads under/2 at {0}, which is no threshold; derive threshold({0})"
    assert message.endswith(tuple(f"{place}: {fault.format(total)}" for total in totals))
    assert count(snakeasp.load(race(tmp_path, new=f"{statement} threshold(7..10)."))) > 0


def test_a_total_cannot_be_read_off_under(tmp_path):
    (message,) = errors(race(tmp_path, new=":- under(r2c2,Total), Total < 2."))
    assert "under/2 cannot give a total" in message


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ('start(Clue,r4c4) :- race_name(Clue,"hare").', "hare has 2 starts"),
        ('walker(ghost,Clue) :- race_name(Clue,"hare"). start(ghost,r4c4).', "ghost has no goal"),
        ("goal(ghost,r4c4).", "ghost is no walker"),
        ("enterable((0,1)).", "is no cell of the grid"),
        ("adds(1,5).", "a cell worth 1 adds 2 amounts"),
        ("threshold(many).", "many is no number"),
        ("priority(oldest).", "there is no priority oldest"),
        ("priority(smaller;larger).", "several priorities"),
        ("within_reach(r1c1,r4c4) :- value(r1c1,1).", "takes within_reach/2 from the clues alone"),
        ("final_total(Clue,0,Digit) :- race(Clue), value(r1c1,Digit).", "from the clues alone"),
    ],
)
def test_a_rule_that_does_not_meet_an_assumption_is_refused(tmp_path, statement, cause):
    assert any(cause in message for message in errors(race(tmp_path, new=statement)))


RED = snake("red", "r2c2 r2c3 r3c3", "r5c1", None)


def sizes(grid, body):
    digits = [grid[row - 1][column - 1] for row, column in body]
    return [sum(digits[:length]) for length in range(3, len(body) + 1)]


@pytest.mark.parametrize(
    ("block", "holds"),
    [
        (
            'even :- snake_meal("red",3,Cell), value(Cell,Digit), Digit\\2 = 0. :- not even.',
            lambda each: len(each) > 3 and (each[3] - each[2]) % 2 == 0,
        ),
        (':- not snake_size("red",2,13).', lambda each: each[2:3] == [13]),
        (':- snake_meal("red",4,_).', lambda each: len(each) < 5),
    ],
)
def test_an_asp_block_reads_meals_and_sizes(block, holds):
    solutions = expected([RED], (), PUBLISHED, GRIDS)
    wanted = sum(holds(sizes(*each)) for each in solutions)
    assert 0 < wanted < len(solutions)
    assert count(puzzle(4, rules=rules([RED]), asp=block)) == wanted


def test_a_total_that_an_open_number_leads_to_must_be_a_threshold_too(tmp_path):
    rule = RACE.replace("finish: cell}", "finish: cell, n: {type: number, open: true}}")
    rule += "possible_n(Clue,0..9) :- race(Clue). threshold(N) :- race_n(_,N).\n"
    rule += "illegal(Head) :- race_n(_,N), under(Head,N+1), higher(Head,_).\n"
    file = race(tmp_path, runners=RUNNERS[0] | {"n": "4 or 6"})
    write(tmp_path / "race.lp", rule)
    assert "which is no threshold" in errors(file)[0]
    write(tmp_path / "race.lp", f"{rule}threshold(N+1) :- race_n(_,N).")
    assert count(snakeasp.load(file)) > 0


def test_under_holds_on_a_goal_too(tmp_path):
    bans = (
        "threshold(9). :- goal(_,Goal), under(Goal,9).",
        (":- goal(Runner,Goal), at(Runner,Step,Goal), total(Runner,Step,Total), Total < 9."),
    )
    one, other, free = (
        count(snakeasp.load(race(tmp_path, new=ban, runners=RUNNERS[:1]))) for ban in (*bans, "")
    )
    assert 0 < one == other < free


def test_listed_means_the_order_of_the_clues(tmp_path):
    rule = RACE.replace(
        "walker(Clue,Clue) :- race(Clue)", "walker(Name,Clue) :- race_name(Clue,Name)"
    )
    rule = re.sub(r"(start|goal)\(Clue,Cell\) :-", r"\1(Name,Cell) :- race_name(Clue,Name),", rule)
    rule = rule.replace("start(Clue,Cell).\nsnake", "start(Name,Cell).\nsnake")
    rule = rule.replace("visits(Clue,", "visits(Name,")
    runners = [
        {"name": "zed", "start": "r1c1", "finish": "r1c2"},
        {"name": "abe", "start": "r1c3", "finish": "r1c4"},
    ]
    counts = []
    for order in runners, runners[::-1]:
        file = race(tmp_path, runners=order)
        write(tmp_path / "race.lp", f"{rule}priority(listed). :- not beaten(r1c3,r1c2).")
        counts.append(snakeasp.count(snakeasp.load(file), limit=1).count)
    assert counts == [1, 0]
