"""The feeding, against the referee."""

import random
from dataclasses import replace

import pytest

import snakeasp
from tests.referee import chaos, sudoku
from tests.referee.feeding import PUBLISHED, Snake, feed
from tests.support import all_solutions, puzzle


def seeds(quick, in_all):
    return [
        pytest.param(seed, marks=[pytest.mark.slow] * (seed >= quick)) for seed in range(in_all)
    ]


def rules(snakes, stones=()):
    clues = [
        {
            "name": snake.name,
            "body": sudoku.names(snake.body),
            "hideout": sudoku.name(snake.hideout),
        }
        | ({} if snake.size is None else {"size": snake.size})
        for snake in snakes
    ]
    return {"hungry_snakes": clues, "stones": sudoku.names(stones) or False}


def snake(name, body, hideout, size):
    def cell(word):
        return tuple(map(int, word[1:].split("c")))

    return Snake(name, tuple(map(cell, body.split())), cell(hideout), size)


def story(solution):
    return {
        (event.step, event.kind, event.details["snake"], event.details["cell"])
        for event in solution.events
        if event.kind != "starts"
    }


def assert_same(solution, feeding):
    assert {name: list(body) for name, body in solution.snakes.items()} == feeding.bodies
    assert story(solution) == {(*event, sudoku.name(cell)) for *event, cell in feeding.events}


def played(digits, *snakes, stones=()):
    """The referee's feeding on a full grid, once the solver has agreed with it."""
    grid = sudoku.grid_of(digits.split())
    size = len(digits.split())
    assert list(sudoku.grids(size, grid, sudoku.boxes(size))) == [grid]
    feeding = feed(grid, snakes, stones)
    result = snakeasp.solve(puzzle(size, grid, rules=rules(snakes, stones)), trace=True)
    assert result.status == ("none" if feeding.fault else "unique")
    for solution in result.solutions:
        assert_same(solution, feeding)
    return feeding


def invented(rng, size, number, wanted, variant=PUBLISHED, grids=None):
    """A grid, snakes and stones whose feeding works out and has the wanted kind of event."""

    def hideouts(cell):
        sides = max(row for row, _ in grid), max(column for _, column in grid)
        return [
            (row, column)
            for row, column in sudoku.beside(cell)
            if not (0 < row <= sides[0] and 0 < column <= sides[1])
        ]

    while True:
        shuffled = sudoku.grids(size, regions=sudoku.boxes(size), shuffle=rng.shuffle)
        grid = rng.choice(grids) if grids else next(shuffled)
        for _ in range(30):
            stones = rng.sample(sorted(grid), rng.randint(0, 2))
            free, snakes = set(grid) - set(stones), []
            for name in "abcd"[:number]:
                body = [rng.choice(sorted(free))]
                for _ in range(rng.randint(1, 3)):
                    onward = [c for c in sudoku.beside(body[-1]) if c in free and c not in body]
                    body += rng.sample(onward, min(len(onward), 1))
                free -= set(body)
                snakes.append(Snake(name, tuple(body)))
            if any(len(each.body) < 2 for each in snakes):
                continue
            feeding = feed(
                grid, snakes, stones, lambda _, b: hideouts(b[-1]) and rng.random() < 0.4, variant
            )
            if not feeding.fault and any(kind == wanted for _, kind, _, _ in feeding.events):
                bodies = feeding.bodies
                return (
                    grid,
                    stones,
                    [
                        replace(
                            each,
                            hideout=rng.choice(hideouts(bodies[each.name][-1])),
                            size=sum(grid[cell] for cell in bodies[each.name]),
                        )
                        for each in snakes
                    ],
                )


@pytest.mark.parametrize("seed", seeds(10, 60))
def test_solution_sets_and_stories_equal_the_referees(seed):
    rng = random.Random(seed)
    size, kept, number = [(4, 0, 2), (5, 7, 2), (6, 10, 2), (6, 10, 3), (6, 11, 4)][seed % 5]
    full, stones, snakes = invented(rng, size, number, ["loses", "turns", "loses"][seed % 3])
    givens = dict(rng.sample(sorted(full.items()), kept))
    expected = {
        sudoku.rows_of(grid, size): feeding
        for grid in sudoku.grids(size, givens, sudoku.boxes(size))
        if not (feeding := feed(grid, snakes, stones)).fault
    }
    found = all_solutions(puzzle(size, givens, rules=rules(snakes, stones)), trace=True)
    assert sudoku.rows_of(full, size) in expected
    assert sorted(solution.grid for solution in found) == sorted(expected)
    for solution in found:
        assert_same(solution, expected[solution.grid])


def test_snakes_feed_among_chaos_regions():
    _, stones, snakes = invented(random.Random(0), 4, 2, "loses")
    expected = {
        (sudoku.rows_of(grid, 4), layout)
        for grid in sudoku.grids(4)
        if not feed(grid, snakes, stones).fault
        for layout in chaos.layouts(grid, 4, False)
    }
    found = all_solutions(puzzle(4, regions="chaos", rules=rules(snakes, stones)))
    assert expected
    assert {(each.grid, sudoku.regions_of(each.regions)) for each in found} == expected


def test_a_chain_of_lost_fights():
    feeding = played(
        "436251 251463 125634 364512 643125 512346",
        snake("red", "r2c2 r2c1 r1c1", "r0c2", 14),
        snake("blue", "r3c3 r2c3 r1c3", "r0c4", 14),
        snake("green", "r2c6 r2c5 r1c5", "r1c7", 15),
    )
    assert feeding.fault is None
    assert {(1, "loses", "blue", (1, 2)), (1, "loses", "green", (1, 4))} <= feeding.events


def test_equal_snakes_that_choose_one_cell_die():
    feeding = played(
        "516324 342561 451632 623415 265143 134256",
        snake("red", "r5c3 r5c2 r4c2", "r6c0", 35),
        snake("blue", "r5c5 r6c5 r6c4", "r7c6", 31),
        snake("green", "r1c5 r1c4 r1c3", "r1c0", 25),
    )
    assert feeding.fault == "equal snakes die"


def test_equal_snakes_that_both_lose_a_cell_to_a_smaller_one_live():
    feeding = played(
        "213546 564231 352164 146352 425613 631425",
        snake("red", "r2c1 r2c2 r1c2", "r1c0", 14),
        snake("blue", "r2c5 r1c5 r1c4", "r1c7", 73),
        snake("green", "r3c2 r3c3 r2c3", "r0c3", 14),
    )
    assert feeding.fault is None
    assert {(1, "loses", "red", (1, 3)), (1, "loses", "blue", (1, 3))} <= feeding.events


def test_the_cells_of_a_hidden_snake_stay_eaten():
    feeding = played(
        "564231 213645 431526 652413 325164 146352",
        snake("red", "r1c5 r1c4 r2c4", "r2c0", 31),
        snake("blue", "r3c3 r4c3 r5c3", "r5c0", 13),
        snake("green", "r3c4 r4c4 r4c5", "r7c4", 34),
    )
    assert feeding.fault is None


SMALL = "1234 3412 2143 4321"


def test_a_snake_of_exactly_three_times_the_food_eats_it():
    feeding = played(SMALL, snake("red", "r2c2 r2c3 r3c3", "r3c5", 12))
    assert feeding.fault is None
    assert feeding.bodies["red"][-1] == (3, 4)


def test_a_snake_one_short_of_three_times_the_food_starves():
    short = snake("red", "r1c3 r2c3 r3c3", "r3c5", 11)
    assert played(SMALL, short, stones=[(3, 2), (4, 3)]).fault == "starves"


@pytest.mark.parametrize(("size", "fault"), [(7, None), (8, "wrong size"), (9, "wrong size")])
def test_a_snake_that_starts_on_its_door_hides_at_once(size, fault):
    feeding = played(SMALL, snake("red", "r2c2 r2c1", "r2c0", size))
    assert (feeding.fault, feeding.events) == (fault, {(0, "hides", "red", (2, 1))})


def test_a_door_eaten_by_another_snake_is_no_solution():
    red, blue = snake("red", "r1c3 r1c4", "r5c1", 25), snake("blue", "r1c2 r2c2", "r2c5", 9)
    assert played(SMALL, red).fault is None
    assert played(SMALL, blue).fault is None
    feeding = played(SMALL, red, blue)
    assert feeding.fault == "starves"
    assert set(feeding.bodies["red"]) & set(sudoku.beside(blue.hideout))


def test_the_horizon_lets_a_snake_eat_every_free_cell():
    feeding = played("1234 3412 4321 2143", snake("red", "r1c4 r1c3", "r2c5", 40))
    assert feeding.fault is None
    assert len(feeding.bodies["red"]) == 16


@pytest.mark.parametrize("size", [0, 41, 1_000_000_000])
def test_an_impossible_size_is_no_solution(size):
    impossible = rules([snake("red", "r2c2 r2c3", "r3c5", size)])
    assert snakeasp.solve(puzzle(4, rules=impossible)).status == "none"


@pytest.mark.parametrize("seed", seeds(1, 6))
def test_a_sparse_grid_keeps_every_solution_of_two_long_snakes(seed):
    """Its speed is off for a grid with many givens, so an asp block holds most digits here."""
    rng = random.Random(seed)
    free = []
    while not free:
        full = next(sudoku.grids(9, regions=sudoku.boxes(9), shuffle=rng.shuffle))
        starts = [Snake("red", ((3, 3), (3, 4), (4, 4))), Snake("blue", ((7, 7), (7, 6), (6, 6)))]
        walk = feed(full, starts, is_home=lambda _, body: len(body) > 7 and {1, 9} & {*body[-1]})
        for each in starts * (not walk.fault):
            (hideout, *_) = set(sudoku.beside(walk.bodies[each.name][-1])) - full.keys()
            free.append(replace(each, hideout=hideout))
    held = {cell: digit for cell, digit in full.items() if digit not in (2, 5, 7)}
    by_sizes = {}
    for grid in sudoku.grids(9, held, sudoku.boxes(9)):
        if not (feeding := feed(grid, free)).fault:
            sizes = tuple(sum(map(grid.get, feeding.bodies[each.name])) for each in free)
            by_sizes.setdefault(sizes, []).append(sudoku.rows_of(grid, 9))
    assert by_sizes
    asp = "".join(f":- not value({sudoku.name(cell)},{digit})." for cell, digit in held.items())
    for sizes, expected in [*by_sizes.items()][:3]:
        snakes = [replace(each, size=size) for each, size in zip(free, sizes, strict=True)]
        found = all_solutions(puzzle(9, rules=rules(snakes), asp=asp))
        grids = (dict(zip(sudoku.cells(9), sum(each.grid, ()), strict=True)) for each in found)
        assert sorted(sudoku.rows_of(grid, 9) for grid in grids) == sorted(expected)
