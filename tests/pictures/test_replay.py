"""The page of a feeding, held to the referee's account of it."""

from dataclasses import replace

import pytest
import yaml

import snakeasp
from snakeasp.pictures.composition import scene_of
from snakeasp.pictures.output import draw
from snakeasp.pictures.replay import replay_of
from snakeasp.pictures.scene import in_layers
from tests.pictures.browser import PROGRAM, opened
from tests.referee import sudoku
from tests.referee.feeding import Snake, feed
from tests.support import ROOT

FILE = ROOT / "puzzles/hungry_snakes/three-fights.yaml"
SIDES = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
HOSTILE = "</title></script><img src=x onerror=alert(1)> & $title"
STEPS_ON_THE_BOARD = """[...document.querySelectorAll("svg [data-step]")]
    .filter(each => getComputedStyle(each).display != "none").map(each => each.dataset.step)"""


def cells(text):
    return tuple(tuple(map(int, word[1:].split("c"))) for word in text.split())


DATA = yaml.safe_load(FILE.read_text())
GRID = sudoku.grid_of(DATA["solution"]["grid"].split())
STONES = cells(DATA["rules"]["stones"])
SNAKES = [
    Snake(each["name"], cells(each["body"]), *cells(each["hideout"]), each["size"])
    for each in DATA["rules"]["hungry_snakes"]
]
FEEDING = feed(GRID, SNAKES, STONES)
LAST = max(step for step, *_ in FEEDING.events)


def bodies_after(step):
    return {snake.name: FEEDING.bodies[snake.name][: len(snake.body) + step] for snake in SNAKES}


def sizes_after(step):
    return [str(sum(map(GRID.get, body))) for body in bodies_after(step).values()]


@pytest.fixture(scope="module")
def solved():
    data = DATA | {"grid": DATA["solution"]["grid"], "title": HOSTILE, "description": HOSTILE}
    puzzle = snakeasp.loads(yaml.safe_dump(data))
    return puzzle, snakeasp.solve(puzzle, trace=True).solutions[0]


def expected_verdict(name, step, cell):
    before, meal = bodies_after(step - 1), bodies_after(step)[name][-1]
    if cell not in GRID:
        return "outside"
    if cell in STONES:
        return "stone"
    if any(cell in body for body in before.values()):
        return "snake"
    if 3 * GRID[cell] > sum(map(GRID.get, before[name])):
        return "too_large"
    if (step, "loses", name, cell) in FEEDING.events:
        return "lost"
    return "meal" if cell == meal else "smaller" if GRID[cell] < GRID[meal] else "straight"


def test_each_meal_says_why_the_other_cells_were_passed_over(solved):
    meals = [event for event in solved[1].events if event.kind == "eats"]
    assert len(meals) == sum(kind == "eats" for _, kind, *_ in FEEDING.events)
    for event in meals:
        name = event.details["snake"]
        row, column = bodies_after(event.step - 1)[name][-1]
        for side, (down, right) in SIDES.items():
            cell = row + down, column + right
            assert event.details[side] == expected_verdict(name, event.step, cell)
    assert len({event.details[side] for event in meals for side in SIDES}) == 8


def test_each_step_is_painted_in_the_order_of_its_still_picture(solved):
    puzzle, solution = solved
    scene = replay_of(puzzle, solution).scene
    for step, moment in enumerate(scene.moments):
        bodies = {
            name: solution.snakes[name][: len(body)] for name, body in bodies_after(step).items()
        }
        still = scene_of(puzzle, replace(solution, snakes=bodies))
        painted = in_layers([*scene.shapes, *moment])
        assert tuple(shape for shape in painted if shape in still.shapes) == still.shapes


@pytest.mark.skipif(not PROGRAM, reason="needs Chromium")
def test_a_browser_steps_through_the_feeding(solved, tmp_path):
    puzzle, solution = solved
    draw(puzzle, tmp_path / "page.html", solution)
    with opened(tmp_path / "page.html", tmp_path / "profile") as page:
        assert page.texts("h1") == page.texts(".description p") == [HOSTILE]
        assert page.texts(".size") == []
        page.click("summary")
        for step in range(LAST + 1):
            assert page.texts("#step") == [str(step)]
            assert page.texts(".size") == sizes_after(step)
            losers = {name for *when, name, _ in FEEDING.events if when == [step, "loses"]}
            fighters = set(page.texts(".fight .name"))
            assert losers < fighters if losers else not fighters
            assert set(page.value(STEPS_ON_THE_BOARD)) == {str(step)}
            page.press("ArrowRight")
        assert page.texts(".size") == [str(snake.size) for snake in SNAKES]
        page.press("ArrowLeft")
        page.click("#back")
        assert page.texts(".size") == sizes_after(LAST - 2)
        page.press(" ")
        assert page.texts("#play") == ["Pause"]
        page.value("scrubber.value = 3; scrubber.dispatchEvent(new Event('input'))")
        assert page.texts(".size") == sizes_after(3)

        page.press("Home")
        page.click("#play")
        assert page.texts("#play") == ["Pause"]
        page.wait_for("document.getElementById('step').value >= 2")
        page.press("Home")
        assert (page.texts("#play"), page.texts(".size")) == (["Play"], sizes_after(0))
        assert page.value("performance.getEntriesByType('resource').length") == 0
        assert page.faults == []
