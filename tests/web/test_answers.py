"""The answers, live and one click away, in a browser."""

import re

import pytest
from playwright.sync_api import expect

import snakeasp
from snakeasp.rules.built_in import BUILT_IN
from snakeasp.web import wording
from snakeasp.web.live.searches import follow
from tests.support import ROOT, write
from tests.web.samples import ENDLESS, ONE, TWO


def test_verdict_candidates_and_conflict_follow_each_edit(setter):
    user = setter(TWO)
    page = user.page
    assert [user.digit(cell) for cell in ("r1c1", "r3c2", "r1c3")] == ["12", "12", "3"]
    expect(user.headline).to_have_text("Several solutions")
    expect(page.locator("#legend")).not_to_contain_text("so far")
    user.give("r1c1", 1)
    assert (user.digit("r3c1"), user.headline.inner_text()) == ("2", "One solution")
    user.give("r1c2", 1)
    expect(user.headline).to_have_text("No solution")
    user.press("Delete")
    user.settled()
    user.yaml.fill(f"{ONE}rules:\n  even_cells: r1c1\n  odd_cells: r4c4\n")
    expect(page.locator("#findings li")).to_have_text(["Given 1 in r1c1", "Even cells r1c1"])
    expect(page.locator("#lines [data-mark=clashing]")).to_have_text(["1.34", "even_cells: r1c1"])
    expect(page.locator("#legend")).to_contain_text("in the conflict")
    page.get_by_role("switch", name="Use Given 1 in r1c1").click()
    expect(user.headline).to_have_text("One solution with 1 clue off")
    assert user.digit("r1c2") == "1"


@pytest.mark.slow
def test_an_old_answer_is_never_shown_as_current(setter):
    user = setter(ONE)
    page = user.page
    expect(user.headline).to_have_text("One solution")
    page.evaluate(
        """() => {
            const note = () => window.seen.add(headline.textContent + picture.textContent.trim());
            yaml.addEventListener("input", () => queueMicrotask(() => {
                window.seen = new Set();
                new MutationObserver(note).observe(document.body, {subtree: true, childList: true});
                note();
            }), {once: true});
        }"""
    )
    user.yaml.fill(ENDLESS)
    expect(page.locator("#stages [data-state=running]")).to_have_text("Looking for a solution")
    user.button("Stop").wait_for()
    seen = page.evaluate("[...window.seen]")
    assert {re.sub(r"[\d\s]", "", text) for text in seen} == {"Checking…"}
    assert max(len(re.findall(r"\d", text)) for text in seen) == 13  # the givens alone
    user.button("Stop").click()
    expect(user.headline).to_have_text("Not decided")
    user.button("Search to the end").click()
    expect(user.headline).to_have_text("Checking…")
    user.press("Control+z")
    expect(user.headline).to_have_text("One solution")


@pytest.mark.slow
def test_a_search_ends_at_the_time_limit(setter):
    user = setter(ENDLESS, serving={"timeout": 0.3})
    said = "Stopped by the time limit before a solution was found or ruled out"
    expect(user.page.locator("#stages")).to_have_text(said)
    expect(user.headline).to_have_text("Not decided")


@pytest.mark.slow
def test_an_open_number_shows_its_values(setter):
    user = setter(TWO)
    user.pick("killer")
    user.drag("r1c1 r2c1")
    user.press("?")
    expect(user.page.locator(".open [data-deciding]")).to_have_text(["4", "5"])
    user.page.locator(".open").get_by_text("5").click()
    assert user.digit("r1c1") == "2"


@pytest.mark.slow
def test_the_questions(setter):
    user = setter(TWO)
    page, reply = user.page, user.page.locator("#reply")
    user.button("Count").click()
    expect(reply).to_have_text("2 solutions")
    user.button("Compare").click()
    expect(page.locator("#viewed .grids > svg")).to_have_count(2)
    user.press("Escape")
    user.click("r1c1")
    user.button("Why not 2?").click()
    expect(reply).to_have_text("There is a solution with r1c1=2, so nothing clashes")
    user.button("Why not 3?").click()
    expect(reply).to_contain_text("r1c1=3 is ruled out by")
    user.button("Suggest").click()
    reply.get_by_role("button", name="Add").first.click()
    expect(user.headline).to_have_text("One solution")
    expect(reply).to_be_empty()
    user.button("Spare clues").click()
    expect(reply).to_contain_text("12 clues can go")
    reply.get_by_role("button", name="Delete").first.click()
    user.button("Write the solution into the YAML").click()
    finished = snakeasp.loads(user.text())
    assert (len(finished.clues), snakeasp.verify(finished).passed) == (12, True)
    expect(user.button("Write the solution into the YAML")).to_have_count(0)
    user.button("Steps").click()
    expect(reply).to_contain_text("Solved in")
    told = reply.locator(".steps li").count()
    user.button("Click through them").click()
    walk = page.frame_locator("#viewed iframe")
    walk.get_by_role("button", name="Next").click()
    expect(walk.get_by_role("slider")).to_have_value("2")
    expect(walk.locator(".steps li")).to_have_count(told)


@pytest.mark.slow
def test_the_feeding_is_replayed(setter):
    user = setter((ROOT / "tests/cases/puzzles/hungry_snakes/two-snakes-at-lunch.yaml").read_text())
    user.settled()
    user.button("Replay").click()
    replay = user.page.frame_locator("#viewed iframe")
    expect(replay.locator(".snakes:visible")).to_have_attribute("data-step", "0")
    replay.get_by_role("button", name="Step forward").click()
    expect(replay.locator(".snakes:visible")).to_have_attribute("data-step", "1")


@pytest.mark.slow
def test_exports_are_what_the_commands_write_and_links_come_back(setter, tmp_path):
    user = setter(f"{ONE}rules:\n  thermos: r1c1 r1c2\n")
    page, puzzle = user.page, snakeasp.load(tmp_path / "p.yaml")
    user.button("Export").click()
    for ending in "svg", "png":
        snakeasp.draw(puzzle, tmp_path / f"drawn.{ending}")
    for name, expected in ("SVG", "drawn.svg"), ("PNG", "drawn.png"), ("YAML file", "p.yaml"):
        with page.expect_download() as download:
            page.get_by_role("button", name=name).click()
        assert download.value.path().read_bytes() == (tmp_path / expected).read_bytes()
    for name, to in ("SudokuPad", "sudokupad"), ("f-puzzles", "fpuzzles"):
        page.get_by_role("button", name=name).click()
        link = snakeasp.convert(puzzle, to).text
        expect(page.get_by_label("The link")).to_have_value(link)
    user.press("Escape")
    user.button("New or open").click()
    page.get_by_label("Paste a link").fill(link)
    user.button("Read it").click()
    expect(page.locator("#saved")).to_have_text("Not saved")
    pasted = snakeasp.loads(user.text())
    assert [clue.values for clue in pasted.clues] == [clue.values for clue in puzzle.clues]


@pytest.mark.slow
def test_a_link_with_the_old_title_is_not_offered(setter, tmp_path):
    user = setter(ONE)
    link = user.page.get_by_label("The link")
    user.button("Export").click()
    user.page.get_by_role("button", name="SudokuPad").click()
    expect(link).to_have_count(1)
    file = write(tmp_path / "p.yaml", ONE.replace("Two", "One"))
    expect(user.page.locator("#title")).to_have_text("One")
    expect(link).to_have_count(0)
    user.page.get_by_role("button", name="SudokuPad").click()
    expect(link).to_have_value(snakeasp.convert(snakeasp.load(file), "sudokupad").text)


@pytest.mark.slow
def test_the_values_of_an_open_number_say_when_more_may_come(setter):
    cage = "size: 4\nrules:\n  killer_cages: {cells: r1c1 r1c2, sum: any}\n"
    # To rule out a 4 in r1c1, the solver would have to try to seat all the guests.
    guests = ENDLESS.removeprefix("size: 4\n").replace("1..14.", "1..14, value(r1c1,4).")
    user = setter(cage + guests)
    findings = user.page.locator("#findings")
    expect(findings).to_contain_text("other values may work too")
    user.yaml.fill(cage)
    user.settled()
    expect(findings.locator(".chips button")).to_have_text(list("34567"))
    expect(findings).not_to_contain_text("other values")


def test_a_clash_names_the_stones_that_it_rests_on():
    puzzle = snakeasp.load_example(BUILT_IN / "hungry_snakes" / "stones.lp")
    assert "given the stones" in wording.of_finding(puzzle, snakeasp.explain(puzzle))


@pytest.mark.parametrize(
    ("grid", "ask"),
    [
        ("12.4 .4.2 2..3 .32.", snakeasp.solve),
        ("1... .2.. .... ...3", snakeasp.candidates),
        ("11.. .... .... ....", snakeasp.explain),
    ],
)
def test_the_page_words_a_verdict_as_the_command_line_does(grid, ask):
    puzzle, updates = snakeasp.loads(f"grid: {grid}"), []
    follow(puzzle, [], updates.append, {"threads": 1})
    (state, text), *_ = wording.stages(puzzle, updates[-1])
    verdict = snakeasp.to_text(puzzle, ask(puzzle)).splitlines()[1]
    assert (state, text.lower()) == ("proved", verdict.partition(": ")[2])
