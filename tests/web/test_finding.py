"""What a setter looks for can be found, and stays where it is, on any screen."""

import queue
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from snakeasp.model.findings import Candidates, OpenValues
from snakeasp.model.results import SolveResult
from snakeasp.web.live import searches
from tests.formats.links.samples import fpuzzles_link
from tests.support import ROOT, write
from tests.web.samples import ONE, TOTALS, TWO
from tests.web.test_drafting import LINK

pytestmark = pytest.mark.slow

FIRST_FOUND = {
    "Anti knight": ["anti-knight", "antiknight", "Anti-Knight Sudoku", "knight's move"],
    "X sums": ["x-sums", "xsum"],
    "Non consecutive": ["non-consecutive", "nonconsecutive"],
    "Diagonals": ["sudoku-x", "diagonal"],
    "Regions": ["jigsaw", "irregular"],
    "Whispers": ["whisp", "whisper", "German whisper lines"],
    "Thermos": ["thermo", "thermometer"],
    "V pairs": ["xv", "X/V"],
    "Killer cages": ["killer sudoku", "cage"],
    "Sandwiches": ["sandwich"],
    "Arrows": ["arrow"],
    "Inequalities": ["inequality", "greater-than"],
}

_IS_IN_SIGHT = """(element) => {
    const {left, right, top, bottom} = element.getBoundingClientRect();
    const at = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
    return at(top + 2) && at(bottom - 2);
}"""


def assert_in_sight(locator):
    """It is on the screen, and nothing lies over it."""
    locator.page.wait_for_function(_IS_IN_SIGHT, arg=locator.element_handle())


def test_the_picker_knows_the_spellings_and_names_a_faulty_rule(setter, tmp_path, no_searches):
    write(tmp_path / "totals.lp", TOTALS.replace("fields:", "feilds:"))
    user = setter(TWO)
    user.button("Add a rule").click()
    expect(user.page.locator("#rule-list .fault")).to_contain_text("feilds")
    for title, spellings in FIRST_FOUND.items():
        for spelling in spellings:
            user.page.get_by_label("Search the rules").fill(spelling)
            assert user.page.locator("#rule-list [data-marked] b").inner_text() == title, spelling


@pytest.mark.parametrize(("width", "height"), [(820, 1180), (390, 664), (844, 390)])
def test_a_form_and_an_answer_come_into_view(setter, width, height):
    screen = {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}
    user = setter(f"{TWO}rules:\n  killer_cages: {{cells: r1c1 r2c1, sum: 4}}\n", **screen)
    page = user.page
    page.touchscreen.tap(*user.point("r1c1"))
    assert_in_sight(page.get_by_label("Sum", exact=True))
    user.button("Why not 2?").tap()
    expect(page.locator("#reply")).to_contain_text("ruled out")
    for part in "#reply .said", "#board", "#pad":
        assert_in_sight(page.locator(part))
    assert_in_sight(page.locator("#headline" if height > 1000 else "#glance"))


@pytest.mark.parametrize(("width", "height"), [(820, 1180), (390, 664)])
def test_a_drafts_choices_come_into_view(setter, no_searches, width, height):
    screen = {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}
    user = setter(TWO, **screen)
    user.page.locator("main").evaluate("(main) => main.scrollTo(0, 300)")
    user.open(LINK)
    assert_in_sight(user.page.locator("#draft b").first)
    user.do("button Choose a rule")
    assert_in_sight(user.page.locator("#draft [data-fault]").first)


def test_refusals_are_in_sight_and_in_the_pages_own_words(setter, tmp_path, no_searches):
    user = setter(f"{TWO}rules:\n  stones: r1c1\n")
    page, toast = user.page, user.page.locator("#toast p")
    page.locator("#toast").evaluate("(toast) => toast.style.pointerEvents = 'auto'")
    user.do("button Export; button f-puzzles")
    expect(page.locator("#exported")).to_contain_text("a SudokuPad link can draw it")
    user.do("press Escape; button New or open")
    page.get_by_label("Paste a link").fill(fpuzzles_link()[:90])
    user.button("Read it").click()
    expect(page.locator("#opening-fault")).to_contain_text("copy the whole link again")
    expect(page.locator("#opening-fault")).not_to_contain_text("name the file")
    user.press("Escape")
    user.yaml.fill("size: 3")
    user.do("button Export; button SVG")
    expect(toast).to_have_text("Mend the YAML first.")
    assert_in_sight(toast)
    write(tmp_path / "p.yaml", ONE)
    user.do("press Escape")
    user.button("Keep mine").wait_for()
    user.do("press Control+s")
    expect(toast).to_contain_text("Not saved")
    assert toast.bounding_box()["y"] > user.button("Keep mine").bounding_box()["y"] + 30


def test_the_keys_work_in_the_replay(setter):
    text = (ROOT / "tests/cases/puzzles/hungry_snakes/two-snakes-at-lunch.yaml").read_text()
    user = setter(text, viewport={"width": 1366, "height": 657})
    user.do("button Replay")
    replay = user.page.frame_locator("#viewed iframe")
    expect(user.page.locator("#viewed iframe")).to_be_focused()
    user.press("ArrowRight")
    expect(replay.locator(".snakes:visible")).to_have_attribute("data-step", "1")
    expect(replay.locator(".snakes:visible p").first).to_be_visible()
    user.press("Space")
    replay.get_by_role("button", name="Pause").click()
    user.press("Escape")
    expect(user.page.locator("#viewer")).to_be_hidden()


def test_a_step_opens_from_the_list(setter):
    user = setter(ONE)
    user.do("button Steps")
    user.button("Click through them").wait_for()
    user.page.locator("#reply .steps li").nth(1).click()
    slider = user.page.frame_locator("#viewed iframe").get_by_role("slider")
    expect(slider).to_have_value("2")
    expect(user.page.locator("#viewed iframe")).to_be_focused()
    user.press("ArrowLeft")
    expect(slider).to_have_value("1")


def test_a_suggested_given_that_is_off_is_switched_on(setter):
    user = setter(TWO.replace("..34", "1234").replace("..43", "2143"))
    for cell in "r1c1", "r1c2", "r3c1", "r3c2":
        user.do(f"click {cell}; switch")
    user.do("button Suggest")
    expect(user.page.locator("#reply .spinner")).to_have_count(0)
    user.page.locator("#reply").get_by_role("button", name="Add").first.click()
    expect(user.headline).to_have_text("One solution with 3 clues off")
    expect(user.page.locator("#marks .pointed .area")).to_have_attribute("d", "")


def test_the_values_of_an_open_number_stay_where_they_came(setter, monkeypatch):
    coming = queue.Queue()

    def follow(puzzle, _known, report, _options):
        blank = Candidates((((),) * 9,) * 9)
        while values := coming.get(timeout=60):
            found = replace(blank, open=(OpenValues(puzzle.clues[0], "sum", values),))
            report(searches.LiveVerdict(SolveResult("multiple"), found))

    monkeypatch.setattr(searches, "follow", follow)
    user = setter("size: 9\nrules:\n  killer_cages: {cells: r1c1 r1c2 r1c3, sum: any}\n")
    chips = user.page.locator(".open .chips button")
    coming.put((23,))
    expect(chips).to_have_text(["23"])
    place = chips.first.bounding_box()
    coming.put((18, 23))
    expect(chips).to_have_text(["23", "18"])
    assert chips.first.bounding_box() == place
    coming.put(())
