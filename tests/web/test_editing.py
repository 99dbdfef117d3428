"""The grid as an editor, in a browser."""

import pytest
import yaml
from playwright.sync_api import expect

import snakeasp
from tests.support import write
from tests.web.samples import TOTALS, TWO


def rules_of(user):
    """Each rule's clues as a list, however the file spells them."""
    rules = yaml.safe_load(user.text()).get("rules") or {}
    return {name: clues if isinstance(clues, list) else [clues] for name, clues in rules.items()}


@pytest.mark.slow
def test_hungry_snakes_are_drawn_changed_and_taken_back(setter, no_searches):
    user = setter()
    user.button("Hungry snakes 6×6").click()
    user.settled()
    user.drag("r2c1 r2c3 r3c3 r4c3 r3c3")
    user.click("r4c7")
    user.press("3 0")
    for cell in "r5c1", "r5c2", "r6c0":
        user.click(cell)
    user.press("2 5 5 Backspace")
    user.give("r6c6", 4)
    assert user.digit("r6c6") == "4"
    user.page.get_by_role("button", name="Stones").click()
    for cell in "r1c1", "r4c4", "r1c1":
        user.click(cell)
    red = {"name": "red", "body": "r2c1 r2c2 r2c3 r3c3", "hideout": "r4c7", "size": 30}
    blue = {"name": "blue", "body": "r5c1 r5c2", "hideout": "r6c0", "size": 25}
    assert rules_of(user) == {"hungry_snakes": [red, blue], "stones": ["r4c4"]}

    user.press("Escape")
    user.drag("r4c7 r0c4")
    user.click("r5c2")
    user.settled()
    user.page.get_by_label("Name", exact=True).fill("no: really")
    user.press("Enter")
    user.button("Mark the body on the grid").click()
    user.drag("r6c3 r6c1")
    changed = [red | {"hideout": "r0c4"}, blue | {"name": "no: really", "body": "r6c3 r6c2 r6c1"}]
    assert rules_of(user)["hungry_snakes"] == changed
    user.press("Delete")
    assert rules_of(user)["hungry_snakes"] == changed[:1]
    user.press("Control+z Control+z Control+z Control+z")
    assert rules_of(user)["hungry_snakes"] == [red, blue]
    user.press("Control+Shift+z")
    assert rules_of(user)["hungry_snakes"] == [changed[0], blue]


@pytest.mark.slow
def test_a_users_rule_gets_its_tool_and_form(setter, tmp_path):
    user = setter(TWO)
    user.button("Add a rule").click()
    user.page.get_by_label("Search the rules").fill("add up total flag")
    expect(user.page.locator("#rule-list")).to_contain_text("No rule matches")
    write(tmp_path / "totals.lp", TOTALS)
    expect(user.page.locator("#rule-list .entry b")).to_have_text(["Totals"])
    user.press("Enter")
    user.click("r1c1", down=0.45)
    expect(user.page.locator("#hint")).to_have_text("Now type its total.")
    user.press("4")
    assert rules_of(user) == {"totals": [{"cells": "r1c1 r2c1", "total": 4}]}
    assert user.digit("r1c1") == "1"
    user.page.get_by_label("Denied").click()
    assert user.digit("r1c1") == "2"


@pytest.mark.slow
def test_each_type_of_field_has_its_gesture(setter, no_searches):
    user = setter("size: 6\n")
    user.pick("thermos")
    user.drag("r1c1 r2c2 r2c4")
    user.pick("killer")
    user.drag("r5c1 r6c1 r6c2")
    user.press("1 2")
    user.pick("quadruples")
    user.click("r3c3", down=0.4, right=0.4)
    user.press("1 2")
    user.pick("little killers")
    user.drag("r0c2 r1c3")
    user.pick("clones")
    user.drag("r1c5 r1c6")
    user.drag("r6c5 r6c6")
    user.button("Done").click()
    user.pick("knight")
    assert rules_of(user) == {
        "thermos": ["r1c1 r2c2 r2c3 r2c4"],
        "killer_cages": [{"cells": "r5c1 r6c1 r6c2", "sum": 12}],
        "quadruples": [{"cells": "r3c3 r3c4 r4c3 r4c4", "digits": "1 2"}],
        "little_killers": [{"cell": "r0c2", "direction": "down_right", "sum": "any"}],
        "clones": [["r1c5 r1c6", "r6c5 r6c6"]],
        "anti_knight": [True],
    }


@pytest.mark.slow
def test_the_keys_alone_will_do(setter, no_searches):
    user = setter("size: 12\n")
    user.press("ArrowRight 1 2 ArrowRight b ArrowRight 3 0 ArrowDown /")
    user.page.get_by_label("Search the rules").fill("renban")
    user.press("Enter")
    user.page.keyboard.down("Shift")
    user.press("ArrowRight ArrowDown")
    user.page.keyboard.up("Shift")
    user.press("ArrowDown Space ArrowRight Space Enter")
    assert rules_of(user) == {"renbans": ["r2c3 r2c4 r3c4", "r4c4 r4c5"]}
    givens = snakeasp.loads(user.text()).clues_of("given")
    assert {str(clue.cells[0]): clue.values["digit"] for clue in givens} == {"r1c1": 12, "r1c2": 11}


@pytest.mark.slow
@pytest.mark.parametrize(("width", "height"), [(820, 1180), (390, 800)])
def test_a_finger_will_do(setter, no_searches, width, height):
    screen = {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}
    user = setter("size: 4\n", **screen)
    page = user.page
    page.touchscreen.tap(*user.point("r2c2"))
    page.locator("#pad").get_by_text("3").tap()
    user.pick("thermos")
    page.evaluate("scrollTo(0, 0)")
    finger = page.context.new_cdp_session(page)
    for kind, cell in ("Start", "r4c1"), ("Move", "r4c2"), ("Move", "r3c3"), ("End", None):
        points = [dict(zip("xy", user.point(cell), strict=True))] if cell else []
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    assert rules_of(user) == {"thermos": ["r4c1 r4c2 r3c3"]}
    assert user.digit("r2c2") == "3"
    assert page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.slow
def test_other_boards_and_digits(setter):
    user = setter("size: 4\ndigits: 0-3\ngrids: r1c1 r3c3\n")
    user.give("r6c6", 0)
    user.give("r1c6", 1)
    expect(user.page.locator("#toast")).to_have_text("Choose a cell of the grid first.")
    assert [user.digit(cell) for cell in ("r6c6", "r6c5", "r1c6")] == ["0", "123", ""]


@pytest.mark.slow
def test_a_double_click_deletes_one_clue(setter, no_searches):
    user = setter("size: 4\nrules:\n  odd_cells: r1c1 r2c2\n")
    user.click("r1c1")
    user.button("Delete").evaluate("(button) => { button.click(); button.click(); }")
    assert rules_of(user) == {"odd_cells": ["r2c2"]}
