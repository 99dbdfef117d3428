"""The shapes of snakes and loops, against a brute force."""

from itertools import combinations, product
from random import Random

import pytest

from tests.encodings.hidden.support import GRID, as_loops, as_snakes, routes, solutions
from tests.referee.hidden import (
    crosses,
    is_inside,
    is_straight,
    paths,
    rings,
    shape,
    steps,
    touch,
    touches_itself,
)
from tests.referee.sudoku import around, beside, name, names
from tests.support import all_solutions, count, puzzle

pytestmark = pytest.mark.slow

SNAKES = [
    ({"ends": "r4c4 r1c1"}, lambda p: {p[0], p[-1]} == {(1, 1), (4, 4)}),
    ({"ends": "r2c2", "max_length": 6}, lambda p: p[0] == (2, 2) and 2 <= len(p) <= 6),
    ({"ends": "r2c2", "start_in": "r2", "length": 4},
     lambda p: (2, 2) in (p[0], p[-1]) and p[0][0] == 2 and len(p) == 4),
    ({"start": "r2c2", "finish": "r1c1 r1c2"}, lambda p: p[0] == (2, 2) and p[-1] <= (1, 2)),
    ({"start_in": "b1", "finish_in": "c2", "max_length": 7},
     lambda p: max(p[0]) <= 2 and p[-1][1] == 2 and 2 <= len(p) <= 7),
    ({"length": 1}, lambda p: len(p) == 1),
    ({"length": 16}, lambda p: len(p) == 16),
    ({"min_length": 1, "max_length": 3}, lambda p: len(p) <= 3),
    ({"length": 5, "directed": True}, lambda p: len(p) == 5),
    ({"length_in": "r1c4"}, lambda p: len(p) == GRID[1, 4]),
    ({"start": "r2c3", "length_in": "r2c3", "first_step": "up"}, lambda p: p == ((2, 3),)),
    ({"first_step": "left", "length": 3}, lambda p: len(p) == 3 and p[1][1] < p[0][1]),
    ({"touches_itself": "corners"}, lambda p: len(p) > 1 and not touches_itself(p, False, beside)),
    ({"touches_itself": "never"}, lambda p: len(p) > 1 and not touches_itself(p, False, around)),
]  # fmt: skip

LOOPS = [
    ({}, lambda p: True),
    ({"directed": True}, lambda p: True),
    ({"length": 8}, lambda p: len(p) == 8),
    ({"min_length": 6, "max_length": 10}, lambda p: 6 <= len(p) <= 10),
    ({"length_in": "r1c4"}, lambda p: len(p) == GRID[1, 4]),
    ({"touches_itself": "corners"}, lambda p: not touches_itself(p, True, beside)),
    ({"touches_itself": "never"}, lambda p: not touches_itself(p, True, around)),
]


@pytest.mark.parametrize(("fields", "fits"), SNAKES, ids=[str(each) for each, _ in SNAKES])
def test_a_snake(fields, fits):
    expected = as_snakes(filter(fits, paths(4)), "directed" in fields)
    assert routes({"hidden_snakes": fields}) == expected


@pytest.mark.parametrize(("fields", "fits"), LOOPS, ids=[str(each) for each, _ in LOOPS])
def test_a_loop(fields, fits):
    expected = as_loops(filter(fits, rings(4)), "directed" in fields)
    assert routes({"hidden_loops": fields or True}) == expected


@pytest.mark.parametrize("crossing", [False, True])
def test_diagonal_steps(crossing):
    fields = {"diagonal": True, "crossing": crossing, "max_length": 4}
    found = [p for p in paths(4, 4, True) if crossing or not crosses(steps(p))]
    assert routes({"hidden_snakes": fields | {"start": "r2c2"}}) == as_snakes(
        p for p in found if p[0] == (2, 2) and len(p) > 1
    )
    assert routes({"hidden_loops": fields}) == as_loops(
        p for p in rings(4, 4, True) if crossing or not crosses(steps(p, True))
    )


def test_diagonal_steps_without_touching():
    fields = {"diagonal": True, "length": 4, "touches_itself": "never"}
    assert routes({"hidden_snakes": fields}) == as_snakes(
        p for p in paths(4, 4, True) if len(p) == 4 and not touches_itself(p, False, around)
    )


@pytest.mark.parametrize(
    ("where", "near"), [("anywhere", lambda _: []), ("corners", beside), ("never", around)]
)
def test_two_like_snakes_count_once_however_they_are_written(where, near):
    expected = {
        frozenset({("snake", shape(one)), ("snake", shape(other))})
        for one, other in combinations([p for p in paths(4, 2) if len(p) == 2], 2)
        if not set(one) & set(other) and not touch(one, other, near)
    }
    fields = {"length": 2, "touches_others": where}
    assert routes({"hidden_snakes": fields | {"count": 2}}) == expected
    assert routes({"hidden_snakes": [fields, {"length": 2}]}) == expected


def test_like_snakes_choose_among_their_starts():
    starts = [(1, 1), (2, 2), (2, 3), (4, 1)]
    short = [p for p in paths(4, 3) if len(p) > 1 and p[0] in starts]
    fields = {"count": 3, "start": "r1c1 r2c2 r2c3 r4c1", "max_length": 3}
    assert routes({"hidden_snakes": fields}) == {
        frozenset(("snake", shape(p)) for p in trio)
        for trio in combinations(short, 3)
        if len(set().union(*trio)) == sum(map(len, trio))
    }


def test_snakes_that_fill_the_grid():
    halves = {shape(p) for p in paths(4, 8) if len(p) == 8}
    by_cells = {}
    for half in halves:
        by_cells.setdefault(half[0], []).append(half)
    assert routes({"hidden_snakes": {"count": 2, "length": 8}}) == {
        frozenset({("snake", half), ("snake", other)})
        for half in halves
        for other in by_cells.get(frozenset(GRID) - half[0], [])
    }


def test_two_loops():
    assert routes({"hidden_loops": {"count": 2}, "on_route": "r2c2"}) == {
        frozenset({("loop", shape(one, True)), ("loop", shape(other, True))})
        for one, other in combinations(rings(4), 2)
        if not set(one) & set(other) and (2, 2) in one + other
    }


@pytest.mark.parametrize(
    ("label", "where"), [("a", "anywhere"), ("b", "anywhere"), ("b", "overlap")]
)
def test_a_snake_and_a_loop(label, where):
    rules = {
        "hidden_snakes": {"name": "a", "start": "r1c1", "length": 4, "touches_others": where},
        "hidden_loops": {"name": label, "max_length": 6, "touches_others": where},
    }
    assert routes(rules) == {
        frozenset({("a", shape(path)), (label, shape(ring, True))})
        for path, ring in product([p for p in paths(4, 4) if p[0] == (1, 1)], rings(4, 6))
        if len(path) == 4 and ((label, where) == ("b", "overlap") or not set(path) & set(ring))
    }


CLUES = [
    ({"on_route": "r3c3 r2c1"}, lambda p: {(3, 3), (2, 1)} <= set(p)),
    ({"off_route": "r1c1 r3c2"}, lambda p: not {(1, 1), (3, 2)} & set(p)),
    ({"on_route": {"cell": "r2c2", "shape": "straight"}}, lambda p: is_straight(p, (2, 2), True)),
    ({"on_route": {"cell": "r2c2", "shape": "bend"}},
     lambda p: (2, 2) in p and not is_straight(p, (2, 2), True)),
    ({"off_route": {"cell": "r2c3", "side": "inside"}}, lambda p: is_inside(p, (2, 3))),
    ({"off_route": {"cell": "r2c4", "side": "outside"}}, lambda p: (2, 4) not in p),
    ({"off_route": {"cell": "r3c3", "side": "outside"}},
     lambda p: (3, 3) not in p and not is_inside(p, (3, 3))),
    ({"walls": ["r1c2 r1c3", "r3c2 r2c2"]},
     lambda p: not {frozenset({(1, 2), (1, 3)}), frozenset({(2, 2), (3, 2)})} & shape(p, True)[1]),
]  # fmt: skip


@pytest.mark.parametrize(("rules", "fits"), CLUES, ids=[str(each) for each, _ in CLUES])
def test_cells_and_walls(rules, fits):
    assert routes({"hidden_loops": True} | rules) == as_loops(filter(fits, rings(4)))


def test_a_cell_that_is_an_end():
    rules = {"hidden_snakes": {"length": 4}, "on_route": {"cell": "r2c3", "shape": "end"}}
    assert routes(rules) == as_snakes(p for p in paths(4, 4) if len(p) == 4 and p[0] == (2, 3))


def test_walls_and_posts_stop_diagonal_steps():
    # Doubled midpoints: the wall, its two ends, and the post.
    stopped = {(4, 5), (3, 5), (5, 5), (7, 3)}
    rules = {"hidden_snakes": {"length": 2, "diagonal": True}, "walls": ["r2c2 r2c3", "r3c2 r4c1"]}
    assert routes(rules) == as_snakes(
        p
        for p in paths(4, 2, True)
        if len(p) == 2 and (p[0][0] + p[1][0], p[0][1] + p[1][1]) not in stopped
    )


def test_a_clue_means_the_route_that_it_names():
    rules = {
        "hidden_snakes": [{"name": "a", "length": 2}, {"name": "b", "length": 1}],
        "on_route": {"cell": "r1c1", "route": "a"},
        "off_route": {"cell": "r1c2", "route": "b"},
    }
    assert routes(rules) == {
        frozenset({("a", shape(((1, 1), second))), ("b", shape((cell,)))})
        for second in [(1, 2), (2, 1)]
        for cell in GRID
        if cell not in [(1, 1), (1, 2), second]
    }


def test_a_rule_about_direction_may_take_an_undirected_route_either_way():
    asp = '%* uses: [routes] *%\n:- not position("snake",2,r2c2).\n:- finishes_at(_,(4,_)).'
    assert routes({"hidden_snakes": {"length": 5}}, asp=asp) == as_snakes(
        p for p in paths(4, 5) if len(p) == 5 and p[1] == (2, 2) and p[-1][0] != 4
    )
    asp = '%* uses: [routes] *%\n:- not step("loop",r1c2,r1c1).\n:- not step("loop",r3c2,r3c3).'
    assert routes({"hidden_loops": True}, asp=asp) == as_loops(
        p for p in rings(4) if {((1, 2), (1, 1)), ((3, 2), (3, 3))} <= set(steps(p, True))
    )


def test_steps_that_are_barred_in_one_direction():
    asp = '%* uses: [routes] *%\nbarred("snake",Cell,Next) :- edge(Cell,Next), Cell < r3c1.'
    assert routes({"hidden_snakes": {"length": 5}}, asp=asp) == as_snakes(
        p for p in paths(4, 5) if len(p) == 5 and not any(a < b and a[0] < 3 for a, b in steps(p))
    )


def test_a_snake_is_listed_from_its_start():
    found = solutions({"hidden_snakes": {"start": "r4c4", "length": 3}})
    assert {each.routes[0].cells[0] for each in found} == {(4, 4)}


def random_snake(chance):
    """A short snake's fields, and every path that fits them."""
    some = chance.sample(sorted(GRID), 3)
    way, (down, right) = chance.choice([("up", (-1, 0)), ("right", (0, 1))])
    lengths = [
        ({"length": 3}, lambda p: len(p) == 3),
        ({"max_length": 3}, lambda p: 2 <= len(p) <= 3),
        ({"min_length": 1, "max_length": 2}, lambda p: len(p) <= 2),
        ({"length_in": name(some[0])}, lambda p: len(p) == GRID[some[0]]),
    ]
    ends = [
        ({"start": name(some[0])}, lambda p: p[0] == some[0]),
        ({"start": names(some)}, lambda p: p[0] in some),
        ({"finish": name(some[1])}, lambda p: p[-1] == some[1]),
        ({"ends": name(some[1])}, lambda p: some[1] in (p[0], p[-1])),
        (
            {"start": names(some[:2]), "first_step": way},
            lambda p: p[0] in some[:2] and p[1:2] in [(), ((p[0][0] + down, p[0][1] + right),)],
        ),
    ]
    (length, is_long), (end, is_placed) = chance.choice(lengths), chance.choice(ends)
    fields = {"name": chance.choice("aab")} | length | end
    return fields, [p for p in paths(4, 4) if is_long(p) and is_placed(p)]


@pytest.mark.parametrize("seed", range(20))
def test_two_snakes_of_random_kinds(seed):
    chance = Random(seed)
    (one, its_paths), (other, other_paths) = random_snake(chance), random_snake(chance)
    found = all_solutions(puzzle(4, GRID, rules={"hidden_snakes": [one, other]}))
    assert {frozenset((r.name, shape(r.cells)) for r in each.routes) for each in found} == {
        frozenset({(one["name"], shape(path)), (other["name"], shape(second))})
        for path, second in product(its_paths, other_paths)
        if not set(path) & set(second)
    }


@pytest.mark.parametrize("side", ["inside", "outside"])
def test_names_do_not_change_what_nested_loops_enclose(side):
    loops = {shape(ring, True): ring for ring in rings(5, 16)}.values()
    small, large = ([ring for ring in loops if len(ring) == length] for length in (8, 16))
    expected = sum(
        (is_inside(one, (3, 3)) or is_inside(other, (3, 3))) == (side == "inside")
        for one, other in product(large, small)
        if len({*one, *other} - {(3, 3)}) == 24
    )
    assert expected
    for first, second in "aa", "ab":
        rules = {
            "hidden_loops": [{"name": first, "length": 16}, {"name": second, "length": 8}],
            "off_route": {"cell": "r3c3", "side": side},
        }
        assert count(puzzle(5, grid="12345 23451 34512 45123 51234", rules=rules)) == expected
