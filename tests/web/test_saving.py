"""The file, the YAML beside the grid, and work that must not be lost, in a browser."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support import write
from tests.web.samples import ONE, TWO
from tests.web.serving import Setter, served


@pytest.mark.slow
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


@pytest.mark.slow
def test_a_template_is_offered_after_a_restart_and_a_discard_is_taken_back(
    tab, tmp_path, no_searches
):
    with served(tmp_path) as address:
        user = Setter(tab, address)
        for template in "Chaos snakes 6×6", "Hungry snakes 6×6":
            user.do(f"button {template}; button Digits; click r1c1; press 1; button New or open")
        text = user.text()
    with served(write(tmp_path / "p.yaml", TWO)) as address:
        user = Setter(tab, address)
        expect(tab.locator(".banner")).to_contain_text("There is unsaved work on “6×6, stones")
        user.button("New or open").click()
        expect(tab.locator("#drafts b")).to_have_text(
            ["6×6, stones, hungry snakes", "6×6, snake regions, whisper snakes"]
        )
        user.button("Discard").first.dblclick(delay=300)
        user.settled()
        expect(tab.locator("#drafts .small")).to_have_text(["Bring back", "Discard"])
        user.do("button Bring back")
        assert user.text() == text
        expect(tab.locator("#tools .tool")).to_contain_text(["Digits", "Stones", "Hungry snakes"])


@pytest.mark.slow
def test_a_half_typed_title_is_not_saved_and_not_lost(setter, no_searches):
    user = setter(TWO)
    user.page.on("dialog", lambda dialog: dialog.accept())
    user.page.get_by_label("Title").fill("Three")
    expect(user.page.locator("#saved")).to_have_text("Not saved")
    user.page.reload()
    expect(user.page.locator("#title")).to_have_text("Three")


@pytest.mark.slow
def test_another_file_on_the_same_port_is_the_one_that_opens(tab, tmp_path, no_searches):
    tab.on("dialog", lambda dialog: dialog.accept())
    with served(write(tmp_path / "p.yaml", TWO)) as address:
        user = Setter(tab, address)
        user.do("click r1c1; press 1")
    # As if the server had stopped during the typing. Earlier releases stored the same.
    tab.evaluate("sessionStorage.typed = JSON.stringify({text: 'title: Unsent', version: 'old'})")
    with served(write(tmp_path / "q.yaml", "size: 5\n"), urlsplit(address).port) as address:
        user = Setter(tab, address)
        expect(tab.locator(".banner")).to_contain_text("Unsent")
        assert user.text() == "size: 5\n"
        user.do("button New or open")
        expect(tab.locator("#drafts b")).to_have_text(["Unsent", "p.yaml"])


@pytest.mark.slow
def test_the_list_of_rules_follows_the_file(setter, no_searches):
    user = setter("size: 6\n")
    tools, toast = user.page.locator("#tools .tool"), user.page.locator("#toast")
    user.do("pick anti king; press Control+z")
    expect(tools).to_have_text(["Digitsnone yet"])
    user.do("pick whisper snakes")
    expect(toast).to_contain_text("Snake regions came with it. The regions are now to be found.")
    user.do("button Delete")
    expect(tools).to_have_text(["Digitsnone yet"])
    assert user.text() == "size: 6\n"
