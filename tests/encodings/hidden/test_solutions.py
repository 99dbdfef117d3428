"""Routes and shading as part of a solution: stored, compared, printed; and mistakes in clues."""

import json

import pytest
import yaml

import snakeasp
from snakeasp.model.geometry import Cell
from snakeasp.model.solution import Route
from tests.referee.hidden import ORTHOGONAL, has_block, in_one_piece, reaches_edge, seen
from tests.referee.sudoku import cells
from tests.support import ROOT, errors, read

HEAD = "grid: 1234 3412 2143 4321\nrules:\n"
SNAKE = HEAD + "  hidden_snakes: {start: r1c3, finish: r1c1, length: 3}\n"
LOOP = HEAD + "  hidden_loops: {length: 4}\n  on_route: r1c1\n"
PAIR = HEAD + "  hidden_snakes: {count: 2, start: r1c1 r4c4, finish: r1c2 r4c3, length: 2}\n"


def printed(text, **options):
    puzzle = read(text)
    return snakeasp.to_text(puzzle, snakeasp.solve(puzzle), **options)


def failures(text, routes):
    return snakeasp.verify(read(f"{text}solution:\n  routes: {routes}\n")).failures


@pytest.mark.parametrize(
    ("text", "routes"),
    [
        (SNAKE, "[{name: snake, cells: r1c3 r1c2 r1c1, closed: false}]"),
        (SNAKE, "[{name: snake, cells: [r1c1, r1c2, r1c3]}]"),
        (SNAKE.replace("length", "directed: true, length"), "{cells: r1c1 r1c2 r1c3}"),
        (LOOP, "[{name: loop, cells: r2c2 r1c2 r1c1 r2c1, closed: true}]"),
        (LOOP, "[{name: loop, cells: r2c1 r1c1 r1c2 r2c2, closed: true}]"),
        (PAIR, "[{cells: r4c3 r4c4}, {name: snake, cells: r1c1 r1c2}]"),
    ],
)
def test_a_stored_route_may_be_written_any_way_round(text, routes):
    assert failures(text, routes) == ()


@pytest.mark.parametrize(
    ("text", "routes", "words"),
    [
        (SNAKE, "{cells: r1c2 r1c3 r1c1}", "the stored open route from r1c2 is not in"),
        (SNAKE, "{name: eel, cells: r1c3 r1c2 r1c1}", "the stored open route eel from r1c3"),
        (LOOP, "{cells: r1c1 r1c2 r2c2 r2c1}", "runs r1c1 r1c2 r2c2 r2c1 (closed), which is not"),
        (PAIR, "{cells: r1c1 r1c2}", "the route snake runs r4c4 r4c3, which is not stored"),
        (HEAD + "  boxes: true\n", "{cells: r1c1 r1c2}", "from r1c1 is not in the solution"),
    ],
)
def test_a_wrong_stored_route_fails(text, routes, words):
    assert words in "; ".join(failures(text, routes))


def test_the_json_can_be_stored_as_it_is():
    puzzle = read(LOOP + "  hidden_snakes: {start: r4c4, finish: r4c3, length: 2}\n")
    (solution,) = snakeasp.to_json(puzzle, snakeasp.solve(puzzle))["solutions"]
    assert solution["routes"] == [
        {"name": "loop", "cells": ["r1c1", "r1c2", "r2c2", "r2c1"], "closed": True},
        {"name": "snake", "cells": ["r4c4", "r4c3"], "closed": False},
    ]
    assert failures(LOOP, json.dumps(solution["routes"][:1])) == ()


def test_direction_counts_only_for_a_directed_route():
    path = Cell(1, 1), Cell(1, 2)
    assert {Route("a", path)} == {Route("a", path[::-1])}
    assert Route("a", path, directed=True) != Route("a", path[::-1], directed=True)
    either_way = HEAD + "  hidden_snakes: {ends: r1c1 r1c2, length: 2}\n"
    assert snakeasp.solve(read(either_way)).status == "unique"
    assert "routes differ: snake\n" in printed(either_way.replace("{", "{directed: true, "))


def test_two_solutions_that_differ_in_a_route():
    text = printed(HEAD + "  hidden_snakes: {ends: r1c1 r2c2, length: 3}\n")
    assert "the digits are unique, but the hidden structure is not" in text
    assert "routes differ: snake, at r1c1-r1c2 r1c1-r2c1 r1c2-r2c2 r2c1-r2c2" in text


def test_routes_on_the_terminal():
    text = LOOP + "  hidden_snakes: {ends: r3c4 r4c3, length: 2, diagonal: true}\n"
    assert printed(text, unicode=False).splitlines()[3:12] == [
        "+-------+-------+",
        "|~1~= 2 | 3   4 |",
        "| !   ! |       |",
        "| 3 = 4 | 1   2 |",
        "+-------+-------+",
        "| 2   1 | 4  (3)|",
        "|       |   /   |",
        "| 4   3 |(2)  1 |",
        "+-------+-------+",
    ]
    assert "loop: r1c1 r1c2 r2c2 r2c1 (closed)\nsnake: r3c4 r4c3" in printed(text)


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("along_routes: {route: eel, rising: true}", "there is no route named eel"),
        ("on_route: {cell: r1c1, route: eel}", "there is no route named eel"),
        ("off_route: {cell: r1c1, route: eel}", "there is no route named eel"),
        ("walls: {cells: r1c1 r1c2, route: eel}", "there is no route named eel"),
        ("hidden_counts: {cell: r1c1, of: shaded}", "no route or shading named shaded"),
        ("hidden_sums: {cell: r1c1, of: eel}", "no route or shading named eel"),
        ("hidden_sight: {cell: r1c1, of: eel}", "no route or shading named eel"),
        ("hidden_loops: {count: 2, touches_others: overlap}", "only if their names differ"),
        ("hidden_loops: {touches_others: overlap}", "both say 'touches_others: overlap'"),
        ("along_routes: true", "this clue asks nothing"),
        ("along_routes: {modular: 3, whisper: 2}", "need a clue of their own"),
        ("hidden_counts: {line: r1}", "needs a cell to look from"),
        ("hidden_counts: {count: 1}", "say where it looks"),
        ("hidden_sums: {cell: r1c1, line: r1, directions: up}", "can look in one way only"),
        ("off_route: {cell: r2c2, side: inside}", "only a loop has an inside"),
        ("hidden_loops: {min_length: 8, max_length: 6}", "at least 8 and at most 6"),
        ("hidden_loops: {length: 15}", "an even number of cells, not 15"),
        ("hidden_loops: {crossing: true}", "only diagonal steps can cross"),
    ],
)
def test_a_mistaken_clue_is_refused_at_its_line(rule, words):
    (message,) = errors(f"{SNAKE}  {rule}\n")
    assert message.startswith("p.yaml:4: ")
    assert words in message


@pytest.mark.parametrize("rule", ["on_route: r1c1", "along_routes: {sum: 5}", "hidden_sight: r1c1"])
def test_a_clue_without_anything_hidden_is_refused(rule):
    (message,) = errors(f"{HEAD}  {rule}\n")
    assert message.startswith("p.yaml:3: ")
    assert "add hidden_snakes" in message


def test_links_of_ones_own_must_not_branch():
    asp = 'asp: route_link("web",r2c2,(r2c3;r3c2)). route_link("web",r1c2,r2c2).\n'
    assert "makes the route web branch at r2c2" in errors("size: 4\n" + asp)[0]


@pytest.mark.parametrize("name", ["small-yin-yang", "small-cave"])
def test_the_referee_accepts_the_stored_shadings(name):
    puzzle = snakeasp.load(ROOT / "puzzles" / "shading" / f"{name}.yaml")
    dark = frozenset(puzzle.solution.marks["shaded"])
    light = frozenset(cells(6)) - dark
    assert in_one_piece(light)
    if name == "small-cave":
        assert reaches_edge(6, dark)
    else:
        assert in_one_piece(dark)
        assert not has_block(dark)
        assert not has_block(light)
    for clue in puzzle.clues_of("hidden_sight"):
        cell = clue.values["cell"]
        kind = dark if cell in dark and clue.values["side"] == "own" else light
        assert cell in kind
        assert puzzle.solution.digit(cell) == 1 + len(seen(6, cell, ORTHOGONAL, kind))


def test_the_published_puzzles_store_the_solutions_of_their_sources(cases):
    sources = sorted((cases / "published").glob("*.yaml"))
    assert sources
    for source in sources:
        theirs = yaml.safe_load(source.read_text())["solution"]
        ours = snakeasp.load(ROOT / "puzzles" / "published" / source.name).solution
        assert ["".join(map(str, row)) for row in ours.grid] == theirs["grid"]
        assert list(ours.regions or ()) == theirs.get("regions", [])
        routes = theirs.get("snakes") or [theirs[key] for key in ("path", "loop") if key in theirs]
        assert sorted(list(map(str, route.cells)) for route in ours.routes) == sorted(routes)
