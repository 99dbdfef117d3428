"""Boards, digits and worths, against a brute force."""

import re
from dataclasses import replace
from itertools import combinations, product
from textwrap import indent

import pytest
import yaml

import snakeasp
from snakeasp.model.solution import filled
from tests.encodings.boards import assert_agrees, solved
from tests.referee import sudoku
from tests.referee.boards import BOARDS, SmallBoard
from tests.support import ROOT, all_solutions, count, errors, puzzle, read, run, write

GRID = "1234 3412 2143 4321"
DIGITS = sudoku.grid_of(GRID.split())
PAGE = (ROOT / "docs/guides/boards.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)
KINDS = ["from 0", "holes", "two grids", "outside", "empty cells", "double cells", "doublers"]
CAGE = {"sums": {"cells": "r1c1 r1c2 r2c1", "sum": 6}}


def adds_up(filling):
    return filling.worth[1, 1] + filling.worth[1, 2] + filling.worth[2, 1] == 6


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.slow
def test_a_board_has_the_referees_solutions(board):
    assert assert_agrees(board, {}, lambda _: True) > 50


@pytest.mark.parametrize(
    "name",
    ["gaps", "spare digits", "rectangle", "holes", "two grids", "empty cells", "double cells"],
)
def test_the_rule_boxes_adds_them_to_a_board_without_regions(name):
    board = BOARDS[name]
    assert assert_agrees(board, {"boxes": True}, lambda _: True, regions="none")
    repeating = replace(board, box=None, givens={(1, 2): 2, (2, 1): 2})
    grid = snakeasp.solve(puzzle(**repeating.keys()), first=True).solutions[0]
    without_regions = puzzle(**replace(board, givens={}).keys({"boxes": True}), regions="none")
    assert [each.clue.rule for each in snakeasp.check(without_regions, grid).broken] == ["boxes"]


@pytest.mark.parametrize("board", ["empty cells", "double cells", "modifiers", "negators"])
def test_worths_are_the_referees(board):
    board = BOARDS[board]
    cage = {"sums": {"cells": "r1c1", "sum": "any"}}
    found = {frozenset(worths(each).items()) for each in with_worths(board.keys(cage))}
    assert found == {frozenset(each.worth.items()) for each in board.fillings}


def with_worths(keys):
    return all_solutions(puzzle(**keys), show=["worth/2"])


def worths(solution):
    rows = [list(map(int, re.findall(r"-?\d+", atom))) for atom in solution.shown]
    assert len(rows) == len({tuple(row[:2]) for row in rows}), "a cell has two worths"
    return {(row, column): worth for row, column, worth in rows}


def test_a_cell_may_be_both_doubler_and_negator():
    board = SmallBoard(givens=DIGITS, rules={"doublers": True, "negators": True})
    assert assert_agrees(
        board, {"sums": {"cells": "r1c1", "sum": -2}}, lambda f: f.worth[1, 1] == -2
    )


@pytest.mark.parametrize(
    "traits",
    [
        {"digits": (1, 2, 3, 4, 5), "givens": {cell: DIGITS[cell] for cell in sudoku.cells(4)[4:]}},
        {"box": None, "givens": {cell: DIGITS[cell] for cell in sudoku.cells(4)[8:]}},
        {"holes": ((3, 3),), "givens": {(4, 4): 1}},
        {"digits": (1, 2, 3), "empty_cells": True, "givens": {(4, 4): 1, (4, 3): 2}},
        {
            "digits": (0, 1, 2, 3, 4),
            "double_cells": True,
            "givens": {cell: DIGITS[cell] for cell in sudoku.cells(4)[8:]},
        },
    ],
    ids=["spare digits", "no boxes", "hole", "empty cells", "double cells"],
)
def test_doublers_on_other_boards(traits):
    assert assert_agrees(SmallBoard(**traits, rules={"doublers": True}), CAGE, adds_up)


def test_doublers_that_cannot_be_spread_over_a_rectangle_are_refused():
    (message,) = errors("size: 4x6\nrules: {doublers: true}")
    assert message.startswith("p.yaml:2: doublers: 4 rows and 6 columns cannot")


@pytest.mark.parametrize(
    "rule",
    [
        *("minimum_cells", "maximum_cells", "peaks_or_valleys", "box_indexers"),
        *("region_counts", "region_runs", "region_tallies", "hidden_counts", "hidden_sums"),
    ],
)
def test_a_clue_about_its_surroundings_is_refused_on_an_outside_cell(rule):
    rules = f"{{shading: true, {rule}: {{cell: r0c1}}}}"
    (message,) = errors(f"size: 4\noutside: r0c1\nrules: {rules}")
    assert re.match(f"p.yaml:3: ({rule}|cell): r0c1 is outside the grid", message)


@pytest.mark.parametrize("regions", ["AABB AABB CCCC DDDD", "chaos"])
def test_doublers_follow_the_regions(regions):
    grid = GRID if regions == "chaos" else ""
    keys = {"regions": regions} | ({"grid": grid} if grid else {})
    expected = 0
    for solution in all_solutions(bare := puzzle(4, **keys)):
        layout = solution.regions or bare.layout
        for columns in product(range(4), repeat=4):
            cells = list(enumerate(columns))
            kinds = [
                columns,
                *([table[y][x] for y, x in cells] for table in (layout, solution.grid)),
            ]
            expected += all(len(set(each)) == 4 for each in kinds)
    assert count(puzzle(4, **keys, rules={"doublers": True})) == expected > 0


@pytest.mark.parametrize(
    ("clues", "worth_of"),
    [
        ({"times": 3, "plus": -1}, lambda cell, digit: 3 * digit - 1),
        ({"worth": "1 4 9 16"}, lambda cell, digit: digit**2),
        ({"digits": "4 2", "worth": "0 7"}, lambda cell, digit: {4: 0, 2: 7}.get(digit, digit)),
        ({"digits": "1 3", "worth": 0, "plus": 5}, lambda cell, digit: 5 if digit % 2 else digit),
        ({"cells": "r1", "digits": 2, "times": 5}, lambda c, d: d * (5 if c == (1, 2) else 1)),
        ({"cells": "c1", "plus_cell": "r1c3", "plus": 1}, lambda c, d: d + 4 * (c[1] == 1)),
        ([{"plus": 1}, {"times": 2}, {"worth": "4 3 2 1"}], lambda c, d: (5 - d) * 2 + 1),
    ],
)
def test_the_general_modifier(clues, worth_of):
    (solution,) = with_worths({"size": 4, "grid": GRID, "rules": {"modifiers": clues}})
    assert worths(solution) == {cell: worth_of(cell, digit) for cell, digit in DIGITS.items()}


@pytest.mark.parametrize(
    ("hidden", "name", "ways"),
    [
        ({"shading": {"connected": "both", "no_blocks": "both"}}, "shaded", 96),
        ({"hidden_cells": {"name": "hot", "digits": False}}, "hot", 16),
        (
            {"hidden_cells": {"name": "hot", "regions": False, "digits": False, "count": 2}},
            "hot",
            90,
        ),
    ],
)
def test_a_modifier_in_hidden_cells(hidden, name, ways):
    rules = hidden | {"modifiers": {"of": name, "worth": "4 3 2 1", "times": -2}}
    solutions = with_worths({"size": 4, "grid": GRID, "rules": rules})
    assert len(solutions) == ways
    for solution in solutions:
        changed = {cell: -2 * (5 - DIGITS[cell]) for cell in solution.marks[name]}
        assert worths(solution) == DIGITS | changed


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("rules: {modifiers: {cells: r1c1}}", "it changes nothing"),
        ("rules: {modifiers: {worth: 1 2 3}}", "3 worths for 4 digits"),
        ("rules: {modifiers: {digits: 2 2, plus: 1}}", "2 is listed twice"),
        ("rules: {modifiers: {of: shaded, plus: 1}}", "shaded"),
        ("rules: {modifiers: {times: 1000}}", "more than 1000"),
        ("rules: {modifiers: {worth: 0}}\nempty_cells: any", "needs one digit in each cell"),
        ("rules: {deconstruction: true}\nregions: none", "add 'empty_cells: any'"),
        ("rules: {deconstruction: true}\nempty_cells: any", "add 'regions: none'"),
        ("rules: {deconstruction: {height: 3}}\nempty_cells: any\nregions: none", "of 3 rows"),
    ],
)
def test_a_senseless_clue_is_refused(keys, words):
    (message,) = errors(f"size: 4\n{keys}")
    assert message.startswith("p.yaml:2: ")
    assert words in message


@pytest.mark.parametrize(
    ("sides", "height", "boxes"), [((3, 4), 1, 2), ((4, 3), 2, 2), ((2, 5), 1, 1)]
)
def test_deconstruction(sides, height, boxes):
    board = SmallBoard(sides, (1, 2), box=None, empty_cells="any")
    step = (0, 1) if height == 1 else (1, 0)
    places = [((y, x), (y + step[0], x + step[1])) for y, x in board.cells]
    expected = set()
    for filling in board.fillings:
        held = {cell: digits for cell, digits in filling.digits.items() if digits}
        whole = [box for box in places if {held.get(cell) for cell in box} == {(1,), (2,)}]
        for parts in combinations(whole, boxes):
            if sorted(sum(parts, ())) == sorted(held):
                expected.add((tuple(filling.digits.values()), parts))
    for plain in False, True:
        solutions = solved(board, {"deconstruction": {"height": height, "count": boxes}}, plain)
        found = {(tuple(map(s.digits, board.cells)), s.parts["boxes"]) for s in solutions}
        assert found == expected != set()


@pytest.mark.parametrize("board", KINDS)
def test_check_and_candidates_agree_with_the_referee(board):
    board = BOARDS[board]
    caged = puzzle(**board.keys(CAGE))
    good = [each for each in board.fillings if adds_up(each)]
    bad = next(each for each in board.fillings if not adds_up(each))
    for filling, broken in (good[-1], []), (bad, ["sums"]):
        attempt = replace(filled(caged.board, cells_of(filling)), marks=filling.marks)
        result = snakeasp.check(caged, attempt)
        assert (result.valid, [each.clue.rule for each in result.broken]) == (not broken, broken)
        assert "valid" in snakeasp.to_text(caged, result)
    result = snakeasp.candidates(caged)
    for row, column in board.cells:
        expected = {digit for each in good for digit in each.digits[row, column]}
        assert set(result.digits[row - 1][column - 1]) == expected
    assert "multiple" in snakeasp.to_text(caged, result)


def cells_of(filling):
    return {snakeasp.Cell(*cell): digits for cell, digits in filling.digits.items()}


@pytest.mark.parametrize("board", KINDS)
def test_explain_names_the_clues_that_clash(board):
    sums = [{"cells": "r1c1 r1c2", "sum": total} for total in (3, 4)]
    clashing = puzzle(**replace(BOARDS[board], givens={}).keys({"sums": sums}))
    result = snakeasp.explain(clashing)
    assert [(clue.rule, clue.index) for clue in result.conflict] == [("sums", 1), ("sums", 2)]
    assert "sums 2" in snakeasp.to_text(clashing, result)


def test_redundant_knows_what_a_modifier_does():
    rules = {
        "modifiers": [{"cells": "r1c1", "times": 5}, {"cells": "r4c4", "plus": 1}],
        "sums": {"cells": "r1c1", "sum": 5},
    }
    result = snakeasp.redundant(puzzle(4, grid=".2.4 .4.2 2143 4321", rules=rules))
    assert [(c.rule, c.index) for c in result.clues + result.rules if c.rule != "given"] == [
        ("modifiers", 2)
    ]


@pytest.mark.parametrize(
    "keys",
    [{"outside": "r0c1", "grid": GRID}, {"empty_cells": "any", "grid": f".{GRID[1:]}".split()}],
)
def test_digits_beyond_the_grid_of_numbers_count_as_digits(keys):
    result = snakeasp.solve(puzzle(4, **keys))
    assert (result.status, result.digits_unique) == ("multiple", False)


def test_check_says_which_digit_a_house_lacks():
    result = snakeasp.check(
        read("size: 4\ndigits: 1-3\nempty_cells: true"), "12xx\n" + "....\n" * 3
    )
    assert [(each.clue.rule, each.reasons) for each in result.broken] == [("row", ("it lacks 3",))]


def test_check_says_how_the_doublers_are_misplaced():
    attempt = f"grid: {GRID}\nmarks: {{doublers: r1c1 r2c3 r3c2 r4c4}}"
    text = f"size: 4\nrules: {{doublers: true}}\nsolution:\n{indent(attempt, '  ')}"
    (breach,) = snakeasp.check(read(text)).broken
    assert (breach.clue.rule, breach.reasons) == ("doublers", ("4 doublers hold a 1",))


def test_check_reads_a_diamonds_runs_off_regions_that_fit_the_other_clues():
    text = (ROOT / "puzzles/chaos_snakes/five-clues.yaml").read_text(encoding="utf-8")
    wrong = read(text.replace("r2c5, sum: 22", "r2c5, sum: 23"))
    for regions in wrong.solution.regions, None:
        (breach,) = snakeasp.check(wrong, replace(wrong.solution, regions=regions)).broken
        assert (breach.clue.rule, breach.clue.index) == ("diamonds", 1)
        assert breach.reasons[1].startswith("r2c5 asks for length 4 and sum 23, but its run has")
        assert "length 4 and sum 22 in the row" in breach.reasons[1]


@pytest.mark.parametrize("example", EXAMPLES)
def test_the_manuals_examples(example, tmp_path):
    write(tmp_path / "peaks.lp", re.search(r"```prolog\n(.*?)```", PAGE, re.DOTALL)[1])
    assert run("test", write(tmp_path / "p.yaml", example)).returncode == 0


def test_the_manuals_modifier_means_what_it_says():
    def worth(grid, cell):
        return grid[cell] * (1 + all(grid[cell] > grid.get(at, 0) for at in sudoku.beside(cell)))

    grids = sudoku.grids(4, regions=sudoku.boxes(4))
    expected = sum(worth(grid, (1, 1)) + worth(grid, (1, 2)) == 9 for grid in grids)
    assert yaml.safe_load(EXAMPLES[-1])["solution_count"] == expected
