"""Finishing the draft of a link by pointing, in a browser."""

import json
from dataclasses import replace

import pytest
import yaml
from playwright.sync_api import expect

import snakeasp
from snakeasp.api.converting import GUESSED
from tests.formats.links.samples import SOLUTION, drawing_with, through

pytestmark = pytest.mark.slow

BLUE, GREEN = through("r1c3 r2c4 r3c3", "#34bbe6"), through("r1c1 r2c1", "#67f067")
LINK = drawing_with("Blue lines are wombats.", SOLUTION, ".234.4.2.1..4...", lines=[BLUE, GREEN])

# By their line in archive.jsonl, the steps that their texts call for. "marks > rule" is a choice,
# "marks > field=value" one of its settings, and any other step is in the picker or its form.
HIDDEN = "pick hidden cells; Name=x; {0}{1} > Modifiers; {1} > Of=x; {1} > {2}"
LOOP = (
    "sentence 2 > Hidden loops; sentence 2 > Touches itself=never; sentence {0} > Along routes; "
    "sentence {0} > Whisper=5; white circles > Counting circles; white circles > Hidden counts; "
    "white circles > Off route"
)
PUBLISHED = {
    8: "pick digit kinds; Name=odd; Digits=1 3 5 7 9; blue circles > Hidden counts; "
    "blue circles > Of=odd",
    100: LOOP.format(4),
    266: HIDDEN.format("Count=2; Digits=off; ", "sentence 8", "Times=0"),
    280: "numbers with an arrow > That is right; numbers with an arrow > X sums",
    303: "blue thermometers > Thermos; blue cells > Minimum cells; green cells > Maximum cells",
    341: HIDDEN.format("", "sentence 4", "Plus=1"),
    414: "sentence 4 > Shading; sentence 4 > Connected=both; sentence 4 > No blocks=both; "
    "white circles on corners > Hidden sums; white dots > Hidden sums",
    487: "sentence 2 > Shading; sentence 2 > Connected=shaded; white circles > Hidden counts; "
    "white circles > Within=box; white circles > Itself=on; sentence 5 > Hidden groups; "
    "sentence 5 > Each=segment; sentence 5 > Sums=equal",
    502: HIDDEN.format("", "sentence 4", "Worth=5"),
    577: LOOP.format(5),
}


def sent(user):
    """Wait for the edit, but not for the searches that follow it."""
    user.page.evaluate("import('./core/connection.js').then(({inTurn}) => inTurn(() => {}))")


def choose(user, name, label):
    """The number of clicks that it took."""
    row = user.page.locator(f'#draft li[data-key="{name}"]')
    target = row.get_by_role("button", name=label, exact=True)
    is_hidden = not target.count()
    if is_hidden:
        row.get_by_role("button", name="Choose a rule").click()
    target.click()
    sent(user)
    return 1 + is_hidden


def take(user, step):
    """The number of clicks that it took. A menu takes two."""
    name, _, words = step.rpartition(" > ")
    label, _, value = words.partition("=")
    if not (name or value):
        user.pick(words.removeprefix("pick "))
        return 2
    if not value:
        return choose(user, name, label)
    form = user.page.locator(f'#draft li[data-key="{name}"]' if name else "#inspector")
    field = form.locator("label", has=user.page.get_by_text(label, exact=True)).locator(
        "> :last-child"
    )
    if is_menu := field.evaluate("each => each.tagName") == "SELECT":
        field.select_option(value)
    elif value in ("on", "off"):
        field.click()
    else:
        field.fill(value)
        user.press("Enter")
    return 1 + is_menu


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
        ["Blue lines Not read", "Green lines Whispers?"]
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
    assert file["caveats"] == [GUESSED, "the link's own solution, which breaks the clues as read"]
    assert ("# mine" in text, "# My copy." in text, "notes" in file) == (True, True, False)


def test_a_clue_that_names_others_does_not_stand_in_the_way_of_a_choice(setter):
    user = opened(setter, LINK)
    own = "rules:\n  odd_cells: {cell: r1c2, tag: a}\n  liars: {of: a}\n"
    user.yaml.fill(user.text().replace("rules:\n", own))
    choose(user, "blue lines", "Renbans")
    assert yaml.safe_load(user.text())["rules"].keys() == {
        "odd_cells",
        "liars",
        "whispers",
        "renbans",
    }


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
    choose(user, "cages", "That is right")
    expect(user.page.locator("#draft [data-open] b")).to_have_text(["Sentence 2"])
    user.do("button Undo; button Undo")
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
    link = json.loads(rows[line - 1])["link"]
    draft = snakeasp.loads(snakeasp.convert(link).text)
    assert snakeasp.solve(replace(draft, caveats=()), threads=1, timeout=60).status == "multiple"
    user, clicks = setter("size: 4\n", serving={"timeout": 300}), 0
    user.open(link)
    for step in PUBLISHED[line].split("; "):
        clicks += take(user, step)
        sent(user)
    print(f"line {line}: {clicks} clicks for the rules", end="")
    while (asked := user.page.locator("#draft li[data-open]")).count():
        label = asked.first.get_by_role("button").first.inner_text()
        assert label in ("That is right", "That is covered"), asked.first.inner_text()
        assert not asked.first.locator("[aria-pressed=true]").count(), "it stays in doubt"
        assert not user.page.locator("#toast [data-fault]").count()
        clicks += choose(user, asked.first.get_attribute("data-key"), label)
    print(f", {clicks} with all that was to be confirmed")
    expect(user.headline).to_have_text("One solution", timeout=300_000)
    (found,) = snakeasp.solve(snakeasp.loads(user.text()), threads=1, timeout=300).solutions
    assert found.grid == draft.solution.grid
