"""The file, the YAML beside the grid, and work that must not be lost, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.web.samples import ONE, TWO
from tests.web.serving import Setter


def test_errors_stand_at_their_lines_and_saving_keeps_the_rest(setter, tmp_path):
    user = setter(TWO)
    page = user.page
    user.yaml.fill(f"{TWO}rules:\n  thermo: r1c1 r1c2\n")
    expect(page.locator("#problems")).to_contain_text("Line 10 unknown rule 'thermo'")
    expect(page.locator("#lines [data-mark=faulty]")).to_have_text("thermo: r1c1 r1c2")
    user.give("r1c1", 2)
    expect(page.locator("#toast")).to_be_visible()
    user.press("Control+z")
    user.give("r1c1", 1)
    user.press("Control+s")
    expect(page.locator("#saved")).to_have_text("Saved")
    user.settled()
    assert (tmp_path / "p.yaml").read_text() == ONE


@pytest.mark.slow
def test_an_edit_on_both_sides_is_settled_by_the_user(setter, tmp_path):
    user, file = setter(TWO), tmp_path / "p.yaml"
    file.write_text(ONE)
    expect(user.headline).to_have_text("One solution")
    user.give("r1c2", 2)
    mine = user.text()
    file.write_text(theirs := f"{ONE}author: Elsewhere\n")
    expect(user.page.locator(".difference")).to_contain_text("author: Elsewhere")
    user.button("Save").click()
    expect(user.page.locator("#toast")).to_contain_text("Not saved")
    assert (file.read_text(), user.text()) == (theirs, mine)
    user.button("Take the file’s").click()
    expect(user.yaml).to_have_value(theirs)
    user.button("Undo").click()
    expect(user.yaml).to_have_value(mine)


@pytest.mark.slow
def test_two_tabs_lose_nothing(setter, tmp_path):
    first = setter(TWO)
    second = Setter(first.page.context.new_page(), first.page.url)
    first.give("r1c1", 1)
    second.give("r3c1", 1)
    other = second.text()
    first.button("Save").click()
    second.button("Save mine as…").click()
    second.press("Enter")
    expect(second.page.locator("#saved")).to_have_text("Saved")
    assert [(tmp_path / name).read_text() for name in ("p.yaml", "p-copy.yaml")] == [ONE, other]


@pytest.mark.slow
def test_a_reload_keeps_the_work_even_what_was_just_typed(setter):
    user = setter(TWO)
    user.page.on("dialog", lambda dialog: dialog.accept())
    user.give("r1c1", 1)
    user.settled()
    user.page.reload()
    expect(user.yaml).to_have_value(ONE)
    with user.page.expect_navigation():
        user.yaml.evaluate(
            """(box) => {
                box.value += "# last words";
                box.dispatchEvent(new Event("input"));
                location.reload();
            }"""
        )
    assert user.text() == f"{ONE}# last words"
    expect(user.page.locator(".banner")).to_have_count(0)
    user.button("Undo").click()
    expect(user.yaml).to_have_value(ONE)


@pytest.mark.slow
def test_opening_another_puzzle_leaves_a_draft(setter):
    user = setter(TWO)
    user.give("r1c1", 1)
    text = user.text()
    user.button("New or open").click()
    user.button("5 by 5").click()
    expect(user.yaml).to_have_value("size: 5\n")
    user.button("New or open").click()
    user.page.get_by_role("button", name="p.yaml unsaved").click()
    expect(user.yaml).to_have_value(text)
