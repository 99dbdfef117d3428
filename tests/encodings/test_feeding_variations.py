"""Other feedings, against the referee: by a setting, by an edit to a copy, and on other boards."""

import json
import random
from dataclasses import replace

import pytest

import snakeasp
from tests.encodings.test_hungry_snakes import assert_same, invented, rules, seeds, snake
from tests.referee import sudoku
from tests.referee.boards import BOARDS
from tests.referee.feeding import PUBLISHED, Variant, feed, feedings
from tests.support import all_solutions, errors, puzzle, run, write

GRIDS = list(sudoku.grids(4, regions=sudoku.boxes(4)))

EDITS = {
    "four times the food": ("food_factor(3)", "food_factor(4)", Variant(factor=4)),
    "its size or more": (
        "(Snake,Size,Size) :-",
        "(Snake,Size,#sup) :-",
        Variant(size_or_more=True),
    ),
    "the larger wins": ("choose(smaller)", "choose(larger)", Variant(first="larger")),
    "in turn": ("choose(smaller)", "choose(listed)", Variant(first="listed")),
}
SETTINGS = [
    {"factor": 2},
    {"factor": 4},
    {"first": "larger"},
    {"first": "listed"},
    {"factor": 0, "first": "larger"},
    {"factor": 1, "first": "listed"},
]


def mostly_slow(cases, quick):
    return [pytest.param(each, marks=[pytest.mark.slow] * (each not in quick)) for each in cases]


def expected(snakes, stones, variant, grids=GRIDS):
    return {
        (sudoku.rows_of(grid, 4), *map(tuple, feeding.bodies.values())): feeding
        for grid in grids
        for feeding in feedings(grid, snakes, stones, variant)
    }


def key(solution, snakes):
    return solution.grid, *(solution.snakes[each.name] for each in snakes)


def telling(seed, variant):
    """Snakes and stones that have solutions in the variant, and other ones than as published."""
    rng = random.Random(seed)
    while True:
        _, stones, snakes = invented(rng, 4, 2, "eats", variant, GRIDS)
        wanted = expected(snakes, stones, variant)
        if wanted and wanted.keys() != expected(snakes, stones, PUBLISHED).keys():
            return snakes, stones, wanted


def assert_solutions(loaded, snakes, wanted, plain=False):
    assert sorted(key(each, snakes) for each in all_solutions(loaded, plain)) == sorted(wanted)
    for solution in snakeasp.solve(loaded, plain=plain, trace=True, threads=1).solutions:
        assert_same(solution, wanted[key(solution, snakes)])


@pytest.mark.parametrize("seed", seeds(1, 2))
@pytest.mark.parametrize("edit", EDITS)
def test_an_edited_copy_has_the_referees_solutions_and_stories(tmp_path, edit, seed):
    old, new, variant = EDITS[edit]
    assert run("rules", "hungry_snakes", "--copy", cwd=tmp_path).returncode == 0
    copy = tmp_path / "hungry_snakes.lp"
    rule, sections = copy.read_text().split("\n%% ", 1)
    assert rule.count(old) == 1
    copy.write_text(f"{rule.replace(old, new)}\n%% {sections}")
    snakes, stones, wanted = telling(seed, variant)
    file = write(tmp_path / "p.yaml", json.dumps({"size": 4, "rules": rules(snakes, stones)}))
    assert_solutions(snakeasp.load(file), snakes, wanted)


@pytest.mark.parametrize("seed", seeds(1, 2))
@pytest.mark.parametrize("settings", mostly_slow(SETTINGS, SETTINGS[-2:]), ids=str)
def test_settings_need_no_edit(settings, seed):
    snakes, stones, wanted = telling(seed, Variant(**settings))
    loaded = puzzle(4, rules=rules(snakes, stones) | {"feeding": settings})
    for plain in False, True:
        assert_solutions(loaded, snakes, wanted, plain)


@pytest.mark.parametrize("seed", seeds(1, 4))
def test_a_snake_without_a_size_hides_at_any(seed):
    _, stones, (first, *others) = invented(random.Random(seed), 4, 2 + seed % 2, "loses")
    snakes = [replace(first, size=None), *others]
    wanted = expected(snakes, stones, PUBLISHED)
    for plain in False, True:
        assert_solutions(puzzle(4, rules=rules(snakes, stones)), snakes, wanted, plain)


@pytest.mark.parametrize("seed", seeds(2, 6))
def test_an_open_size_takes_the_values_that_the_referee_finds(seed):
    _, stones, (first, second) = invented(random.Random(seed), 4, 2, "eats")
    words, allowed = [
        ("any", range(100)),
        (f"{first.size - 2} to {first.size + 3}", range(first.size - 2, first.size + 4)),
        (f"{first.size} or more", range(first.size, 100)),
    ][seed % 3]
    snakes = [replace(first, size=None), replace(second, size=None)]
    wanted = {
        each: feeding
        for each, feeding in expected(snakes, stones, PUBLISHED).items()
        if sum(each[0][row - 1][column - 1] for row, column in each[1]) in allowed
    }
    loaded = puzzle(4, rules=rules([replace(first, size=words), snakes[1]], stones))
    assert wanted
    for plain in False, True:
        assert_solutions(loaded, snakes, wanted, plain)


@pytest.mark.parametrize("seed", seeds(1, 3))
@pytest.mark.parametrize("name", mostly_slow(BOARDS, ["from 0", "holes", "modifiers"]))
def test_snakes_feed_on_worths_on_any_board(name, seed):
    board = BOARDS[name]
    worths = [{cell: each.worth[cell] for cell in board.cells} for each in board.fillings]
    variant = Variant(factor=1 + seed % 2, first=["smaller", "larger", "listed"][seed % 3])
    rng = random.Random(seed)
    while True:
        _, stones, snakes = invented(rng, 4, 2, "loses", variant, worths)
        if all(each.size >= 0 and each.hideout not in board.outside for each in snakes):
            break
    snakes[0] = replace(snakes[0], size=None)
    places = [*board.cells, *board.outside]
    wanted = sorted(
        ([each.digits[cell] for cell in places], sorted(each.marks.items()), [*fed.bodies.values()])
        for each, worth in zip(board.fillings, worths, strict=True)
        for fed in feedings(worth, snakes, stones, variant)
    )
    settings = {"feeding": {"factor": variant.factor, "first": variant.first}}
    loaded = puzzle(**board.keys(rules(snakes, stones) | settings))
    assert wanted
    for plain in [False] if loaded.traits - {"digits", "shape"} else [False, True]:
        assert wanted == sorted(
            (
                [each.digits(cell) for cell in places],
                sorted(each.marks.items()),
                [list(each.snakes[one.name]) for one in snakes],
            )
            for each in all_solutions(loaded, plain)
        )


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("settings", mostly_slow([{}, *SETTINGS[:4]], [SETTINGS[2]]), ids=str)
def test_check_follows_the_settings(settings, plain):
    variant = Variant(**settings)
    _, stones, snakes = invented(random.Random(1), 4, 2, "loses", variant)
    loaded = puzzle(4, rules=rules(snakes, stones) | {"feeding": settings or False})
    words = {"wrong size": "its door", "starves": "nothing to eat", "equal snakes die": "and die"}
    for fault, grid in {feed(g, snakes, stones, None, variant).fault: g for g in GRIDS}.items():
        result = snakeasp.check(loaded, snakeasp.Solution(sudoku.rows_of(grid, 4)), plain=plain)
        story = " ".join(reason for breach in result.broken for reason in breach.reasons)
        assert result.valid == (fault is None)
        assert words[fault] in story if fault else not story


RED = snake("red", "r2c2 r2c3 r3c3", "r3c5", 12)


@pytest.mark.parametrize(
    ("settings", "said", "unsaid"),
    [
        (False, ["3 times", "smaller snakes choose first"], ["in the order of"]),
        ({"factor": 4}, ["4 times", "smaller snakes choose first"], ["3 times"]),
        ({"first": "larger"}, ["3 times", "larger snakes choose first"], ["smaller snakes"]),
        ({"first": "listed"}, ["in the order of"], ["smaller snakes", "equal size"]),
    ],
)
def test_the_rules_in_words_follow_the_settings(tmp_path, settings, said, unsaid):
    snakeasp.draw(puzzle(4, rules=rules([RED]) | {"feeding": settings}), tmp_path / "p.html")
    page = (tmp_path / "p.html").read_text()
    assert [words for words in said + unsaid if words in page] == said


@pytest.mark.slow
def test_generate_follows_the_settings(tmp_path):
    text = """
        size: 4
        rules: {feeding: {factor: 2, first: larger}}
        place: {hungry_snakes: 2, givens: true}
    """
    made = snakeasp.generate(
        snakeasp.load_template(write(tmp_path / "t.yaml", text)), seed=1
    ).puzzle
    snakes = [type(RED)(**clue.values) for clue in made.clues_of("hungry_snakes")]
    givens = {clue.values["cell"]: clue.values["digit"] for clue in made.clues_of("given")}
    grids = [grid for grid in GRIDS if givens.items() <= grid.items()]
    wanted = expected(snakes, (), Variant(factor=2, first="larger"), grids)
    assert list(wanted) == [key(made.solution, snakes)]


def test_settings_without_snakes_are_refused():
    (message,) = errors("{size: 4, rules: {feeding: {factor: 2}}}")
    assert "needs the rule hungry_snakes" in message


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_the_plain_rule_has_the_referees_solutions(seed):
    rng = random.Random(seed)
    size, kept = [(4, 0), (5, 9)][seed % 4 == 3]
    full, stones, snakes = invented(rng, size, 2 + seed % 2, "loses")
    givens = dict(rng.sample(sorted(full.items()), kept))
    wanted = {
        (sudoku.rows_of(grid, size), *map(tuple, feeding.bodies.values())): feeding
        for grid in sudoku.grids(size, givens, sudoku.boxes(size))
        for feeding in feedings(grid, snakes, stones)
    }
    assert_solutions(puzzle(size, givens, rules=rules(snakes, stones)), snakes, wanted, plain=True)
