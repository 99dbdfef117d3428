"""The page of a feeding, held to the referee's account of it."""

from dataclasses import replace

import pytest
import yaml

import snakeasp
from snakeasp.render.pictures.composition import scene_of
from snakeasp.render.pictures.output import draw
from snakeasp.render.pictures.replay import replay_of
from snakeasp.render.pictures.scene import Text, bounds, in_layers
from tests.referee import sudoku
from tests.referee.feeding import Snake, feed
from tests.support import ROOT

FILE = ROOT / "puzzles/hungry_snakes/three-fights.yaml"
SIDES = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
HOSTILE = "</title></script><img src=x onerror=alert(1)> & $title"
STEPS_ON_THE_BOARD = """[...document.querySelectorAll("svg [data-step]")]
    .filter(each => getComputedStyle(each).display != "none").map(each => each.dataset.step)"""
HEIGHT_IN_USE = """document.querySelector(".cards").getBoundingClientRect().bottom
    - document.querySelector(".replay").getBoundingClientRect().top"""
SMALLEST_PRINT = """Math.min(...[...document.querySelectorAll(".replay :not(svg, svg *)")]
    .map(each => parseFloat(getComputedStyle(each).fontSize)))"""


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


def test_rows_and_columns_are_numbered_clear_of_the_hideouts(solved):
    scene = replay_of(*solved).scene
    frame = bounds(scene_of(*solved).shapes)
    texts = [shape for shape in scene.shapes if isinstance(shape, Text)]
    rows = [(text.text, text.at.y) for text in texts if text.at.x < min(frame.left, 0)]
    columns = [(text.text, text.at.x) for text in texts if text.at.y < min(frame.top, 0)]
    assert rows == columns == [(str(number), number - 0.5) for number in range(1, 10)]


def test_the_cards_show_what_the_cells_are_worth():
    puzzle = snakeasp.loads("""
        grid: 1234 3412 2143 4321
        rules:
          modifiers: {cells: r2c3 r3c2, times: 3}
          feeding: {factor: 2}
          hungry_snakes: {name: red, body: r2c1 r2c2, hideout: r3c0}
    """)
    (turn,) = replay_of(puzzle, snakeasp.solve(puzzle, trace=True).solutions[0]).steps[1]
    options = [(option.cell, option.worth, option.verdict) for option in turn.options]
    assert options == [((3, 2), 3, "meal"), ((2, 3), 3, "straight"), ((1, 2), 2, "smaller")]


@pytest.fixture(scope="module")
def address(solved, tmp_path_factory):
    file = tmp_path_factory.mktemp("replay") / "page.html"
    draw(solved[0], file, solved[1])
    return file.as_uri()


@pytest.fixture
def opened(address, new_context):
    def page(**options):
        tab = new_context(**options).new_page()
        tab.goto(address)
        return tab

    return page


def texts(page, selector):
    """The text of each such element that is in sight."""
    return page.locator(f"{selector} >> visible=true").all_text_contents()


def fights_in(step):
    eaters = {cell: name for *when, name, cell in FEEDING.events if when == [step, "eats"]}
    lost = [(name, cell) for *when, name, cell in FEEDING.events if when == [step, "loses"]]
    return [(name, eaters[cell]) for name, cell in lost]


@pytest.mark.slow
def test_a_browser_steps_through_the_feeding(opened):
    page = opened()
    assert texts(page, "h1") == texts(page, ".description p") == [HOSTILE]
    assert texts(page, ".size") == []
    page.click("summary")
    for step in range(LAST + 1):
        assert texts(page, "#step") == [str(step)]
        assert texts(page, ".size") == sizes_after(step)
        told = dict(zip(texts(page, ".fight .name"), texts(page, ".fight .state"), strict=True))
        assert set(told) == {name for fight in fights_in(step) for name in fight}
        for loser, winner in fights_in(step):
            assert winner in told[loser].partition("loses to")[2]
            assert loser in told[winner].partition("loses to")[0].partition("beats")[2]
        assert set(page.evaluate(STEPS_ON_THE_BOARD)) == {str(step)}
        page.keyboard.press("ArrowRight")
    assert texts(page, ".size") == [str(snake.size) for snake in SNAKES]
    page.keyboard.press("ArrowLeft")
    page.click("#back")
    assert texts(page, ".size") == sizes_after(LAST - 2)
    page.keyboard.press("Home")
    page.locator("#back").blur()
    page.keyboard.press("Space")
    assert texts(page, "#play") == ["Pause"]
    page.evaluate("scrubber.value = 3; scrubber.dispatchEvent(new Event('input'))")
    assert texts(page, ".size") == sizes_after(3)

    page.keyboard.press("Home")
    page.click("#play")
    assert texts(page, "#play") == ["Pause"]
    page.wait_for_function("() => document.getElementById('step').value >= 2")
    page.keyboard.press("Home")
    assert (texts(page, "#play"), texts(page, ".size")) == (["Play"], sizes_after(0))
    assert page.evaluate("performance.getEntriesByType('resource').length") == 0


@pytest.mark.slow
def test_space_presses_the_button_that_has_the_focus(opened):
    page = opened()
    page.click("summary")
    page.wait_for_function("() => document.activeElement.id == 'play'")
    for button, step in ("forward", 1), ("forward", 2), ("back", 1):
        page.evaluate(f"document.getElementById('{button}').focus()")
        page.keyboard.press("Space")
        assert (texts(page, "#step"), texts(page, "#play")) == ([str(step)], ["Play"])


@pytest.mark.slow
def test_without_scripts_the_page_shows_the_final_position(opened):
    page = opened(java_script_enabled=False)
    page.click("summary")
    assert set(page.evaluate(STEPS_ON_THE_BOARD)) == {str(LAST)}
    assert texts(page, ".size") == sizes_after(LAST)
    assert texts(page, "button") == []


@pytest.mark.slow
def test_a_phone_shows_the_board_the_controls_and_every_snake_at_once(opened):
    page = opened(viewport={"width": 375, "height": 667}, is_mobile=True)
    page.click("summary")
    for _ in range(LAST + 1):
        assert page.evaluate(HEIGHT_IN_USE) <= 667
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
        assert page.evaluate(SMALLEST_PRINT) >= 13
        page.keyboard.press("ArrowRight")
