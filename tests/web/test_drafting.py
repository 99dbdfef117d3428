"""Finishing the draft of a link by pointing, in a browser."""

import json

import pytest
import yaml
from playwright.sync_api import expect

from tests.formats.links.samples import SOLUTION, drawing_with, through

pytestmark = pytest.mark.slow

BLUE, GREEN = through("r1c3 r2c4 r3c3", "#34bbe6"), through("r1c1 r2c1", "#67f067")
LINK = drawing_with("Blue lines are wombats.", SOLUTION, ".234.4.2.1..4...", lines=[BLUE, GREEN])

# By their line in archive.jsonl: the choices that their texts call for.
PUBLISHED = {}


def choose(user, name, label):
    """The number of clicks that it took."""
    row = user.page.locator(f'#draft li[data-key="{name}"]')
    target = row.get_by_role("button", name=label, exact=True)
    is_hidden = not target.count()
    if is_hidden:
        row.get_by_role("button", name="Choose a rule").click()
    target.click()
    user.settled()
    return 1 + is_hidden


def opened(setter, link, **screen):
    user = setter("size: 4\n", **screen)
    user.open(link)
    user.settled()
    return user


def test_each_choice_settles_its_caveats_and_is_one_undo(setter):
    user = opened(setter, LINK)
    page, texts = user.page, [user.text()]
    expect(user.headline).to_contain_text("Draft")
    expect(page.locator("#draft p:first-child")).to_have_text(
        ["Green lines Whispers?", "Blue lines Not read"]
    )
    blue = page.locator("#draft li", has_text="Blue lines are wombats.")
    blue.get_by_role("button", name="Choose a rule").click()
    expect(blue.locator("[data-fault=unchecked]").first).to_be_hidden(timeout=120_000)
    expect(blue.get_by_role("button", name="Renbans")).to_have_attribute("data-fault", "")
    expect(blue.get_by_role("button", name="Palindromes")).to_have_attribute(
        "title", "the stored solution breaks that"
    )
    offered = blue.locator("[data-fault]").all_inner_texts()
    assert offered.index("Zippers") < offered.index("Arrows")
    assert page.locator("#marks .pointed .area").get_attribute("d").count("M") == 3
    for name, label in ("blue lines", "Renbans"), ("green lines", "That is right"):
        expect(user.headline).to_contain_text("Draft")
        choose(user, name, label)
        texts.append(user.text())
    expect(user.headline).to_have_text("One solution")
    assert yaml.safe_load(texts[-1])["rules"] == {
        "whispers": "r1c1 r2c1",
        "renbans": "r1c3 r2c4 r3c3",
    }
    page.reload()
    expect(user.headline).to_have_text("One solution")
    for text in reversed(texts[:-1]):
        user.button("Undo").click()
        assert user.text() == text
    expect(blue).to_contain_text("Not read")


def test_a_choice_keeps_the_users_own_edits(setter):
    user = opened(setter, LINK)
    typed = user.text().replace("rules:\n", "rules:\n  renbans: r4c3 r4c4  # mine\n")
    user.yaml.fill(f"# My copy.\n{typed}")
    user.give("r4c4", 1)
    choose(user, "blue lines", "Renbans")
    choose(user, "green lines", "Decoration")
    choose(user, "blue lines", "Parity lines")
    choose(user, "blue lines", "Renbans")
    text = user.text()
    file = yaml.safe_load(text)
    assert file["rules"] == {"renbans": ["r4c3 r4c4"], "parity_lines": "r1c3 r2c4 r3c3"}
    assert file["grid"].split()[-1] == "4..1"
    assert [each["at"] for each in file["publish"]["cosmetics"]] == ["r1c1 r2c1"]
    assert file["caveats"] == ["the link's own solution, which breaks the clues as read"]
    assert ("# mine" in text, "# My copy." in text, "notes" in file) == (True, True, False)


def test_struck_clues_come_back_with_doublers(setter):
    # 1 and 2 make 4 only if the 1 is doubled.
    cage = {"cells": [[0, 0], [0, 1]], "value": 4}
    link = drawing_with("Cages sum to their total. Some cells are heavy.", SOLUTION, cages=[cage])
    user = opened(setter, link)
    before = user.text()
    assert "#   sums: {cells: r1c1 r1c2, sum: 4}" in before
    user.pick("doublers")
    file = yaml.safe_load(text := user.text())
    assert file["rules"] == {"doublers": True, "sums": {"cells": "r1c1 r1c2", "sum": 4}}
    assert ("#   sums" in text, "publish" in file) == (False, False)
    user.button("Undo").click()
    assert user.text() == before
    choose(user, "sentence 2", "Doublers")
    assert yaml.safe_load(user.text())["rules"] == file["rules"]


def test_a_classic_that_is_read_wholly_is_no_draft(setter):
    user = opened(setter, drawing_with("Normal sudoku rules apply.", givens=SOLUTION[:-1]))
    expect(user.headline).to_have_text("One solution")
    expect(user.page.locator("#draft")).to_be_hidden()
    assert "DRAFT" not in user.text()


@pytest.mark.parametrize("line", PUBLISHED)
def test_published_links_are_proved_by_choices_alone(setter, cases, line):
    """With -s, it prints the number of clicks."""
    rows = (cases / "links" / "archive.jsonl").read_text("utf-8").split("\n")
    user = opened(setter, json.loads(rows[line - 1])["link"])
    stored = yaml.safe_load(user.text())["solution"]["grid"].split()
    assert "one solution" not in user.headline.inner_text().lower()
    clicks = sum(choose(user, *each) for each in PUBLISHED[line])
    while (asked := user.page.locator("#draft li[data-open]")).count():
        name, confirming = asked.first.get_attribute("data-key"), asked.first.get_by_role("button")
        assert confirming.first.inner_text() in ("That is right", "It adds nothing"), name
        clicks += choose(user, name, confirming.first.inner_text())
    expect(user.headline).to_have_text("One solution")
    assert "".join(user.digit(f"r1c{n}") for n in range(1, len(stored) + 1)) == stored[0]
    print(f"line {line}: {clicks} clicks")
