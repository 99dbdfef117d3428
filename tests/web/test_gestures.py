"""An edit lands where the hint and the highlight say, and one undo takes it back."""

import random
import re
from collections import Counter

import pytest
import yaml
from playwright.sync_api import expect

import snakeasp
from snakeasp.model.puzzle import value_text

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("no_searches")]

CAGE = "killer_cages: {cells: r5c5 r5c6, sum: 9}"
DOT = "white_dots: r5c5 r5c6"
DRAW = "pick killer; drag r5c5 r5c6"
SNAKE = "hungry_snakes: {name: red, body: r2c2 r2c3, hideout: r0c1, size: 20}"
FIVE = "given: r5c5=5"
QUAD = "pick quadruple; click r2.5c2.5"


def cage(total=None, cells="r5c5 r5c6"):
    return f"killer_cages: {{cells: {cells}{f', sum: {total}' * bool(total)}}}"


def quadruple(digits):
    return f"quadruples: {{cells: r2c2 r2c3 r3c2 r3c3, digits: {digits}}}"


# The clues before, what the user does, and the clues afterwards.
CHOOSING = [
    ([CAGE, DOT], "click r5c5.45; press Delete", [CAGE]),
    ([CAGE, DOT], "button Killer cages; click r5c5.55; press Delete", [CAGE]),
    ([CAGE, DOT], "click r5c5.45; click r5c5.55; press Delete", [DOT]),
    ([CAGE, DOT], "click r5c5; press Delete Delete", [DOT]),
    (
        [CAGE, "quadruples: {cells: r4c4 r4c5 r5c4 r5c5, digits: 1}"],
        "click r4.6c4.6; press Delete",
        [CAGE],
    ),
    ([CAGE, "odd_cells: r5c5", FIVE], "click r5c5; click r5c5; press Delete", [CAGE, FIVE]),
    ([CAGE], "pick anti-knight; click r5c5; press 5", [CAGE, "anti_knight: true", FIVE]),
    (
        ["whispers: r5c5 r5c6"],
        "pick antiking; click r5c5; press 5",
        ["whispers: r5c5 r5c6", "anti_king: true", FIVE],
    ),
    ([CAGE], "click r5c5; press 4; click r5c5; press 5", [CAGE, FIVE]),
    ([CAGE], "click r5c5; click r5c5; press 5", [cage(5)]),
]
TYPING = [
    ([], f"{DRAW}; press 1 0; pause; press 1 1", [cage(11)]),
    ([], f"{DRAW}; press 1 0; button r5c5 r5c6; press 1 1", [cage(11)]),
    ([], f"{DRAW}; press 1 0; fill Sum=8; press 1 1", [cage(11)]),
    ([], f"{DRAW}; press 1 0 Control+z", [cage()]),
    ([], f"{DRAW}; press 1 0 Control+z 6", [cage(6)]),
    ([], f"{DRAW}; press Backspace Backspace", [cage()]),
    ([], f"{DRAW}; press 1 0; pause; press Backspace 1", [cage(11)]),
    (
        [cage(1)],
        "click r5c5; press 5; click r5c6; click r5c6; press 1 0 Control+z",
        [cage(1), FIVE],
    ),
    (
        ["killer_cages: {cells: r5c5 r5c6, tag: a}"],
        "button Killer; click r5c5; press 7",
        ["killer_cages: {cells: r5c5 r5c6, sum: 7, tag: a}"],
    ),
    (
        [],
        "click r5c5; press 5; pick killer; click r1c1; click r1c2; press Control+z Control+z",
        [FIVE],
    ),
    ([], "click r5c5; press 5; switch; press Control+z", [FIVE]),
    ([], f"{QUAD}; press Backspace 1 2", [quadruple("1 2")]),
    ([], f"{QUAD}; press 1 2 7 3", [quadruple("1 2 3")]),
    ([], f"{QUAD}; button Cancel; press Control+z 1", [quadruple(1)]),
    ([], f"{DRAW}; press 9; button Undo; press 8 Enter", [cage(8)]),
    (
        ["whispers: r1c1 r1c2 r2c2"],
        "button Whispers; click r1c2; tick Closed; press Control+z; tick Closed; press 3",
        ["whispers: {cells: r1c1 r1c2 r2c2, closed: true, difference: 3}"],
    ),
    ([], "pick diagonals; menu Direction=up_right; press Delete", []),
]
DRAWING = [
    ([], "pick killer; drag r1c1 r1c2 r1c3 r1c2", [cage(cells="r1c1 r1c2")]),
    ([], "pick killer; flick r1c1 r1c4", [cage(cells="r1c1 r1c2 r1c3 r1c4")]),
    ([], f"{DRAW}; shift drag r6c6 r6c5; shift click r5c5", [cage(cells="r5c6 r6c6 r6c5")]),
    (
        [CAGE],
        "click r5c5; button Mark the cells; click r4c5; click r5c6; button Done",
        [cage(9, "r5c5 r4c5")],
    ),
    ([], "pick white dots; click r1c1; click r5c5.45", [DOT]),
    ([], "pick white dots; click r1c1; click r5c5; click r5c6", [DOT]),
    ([], "pick thermo; click r6c6; drag r1c1 r1c2", ["thermos: r1c1 r1c2"]),
    (
        ["arrows: r1c1 r1c2"],
        "button Arrows; press ArrowDown Space ArrowDown ArrowRight Space ArrowDown Space Enter",
        ["arrows: [r1c1 r1c2, r1c1 r2c2 r3c2]"],
    ),
    ([], "pick arrow; press ArrowDown; shift press PageDown ArrowDown", ["arrows: r1c1 r2c2 r3c2"]),
    (
        [],
        "click r5c5; press 5; pick thermo; click r1c1; click r1c2; button Digits; "
        "press Control+z Enter",
        [FIVE, "thermos: r1c1 r1c2"],
    ),
    ([], "pick hungry; drag r2c2 r2c3; press Escape Control+z; click r0c1; press 2 0", [SNAKE]),
    ([], f"{QUAD}; press Escape Escape Control+z 1", [quadruple(1)]),
    (
        ["anti_king: true"],
        f"{QUAD}; button Anti king; press Control+z 1",
        ["anti_king: true", quadruple(1)],
    ),
    (
        [CAGE],
        "button Killer; click r1c1; click r1c2; press Escape; switch; press Control+z Enter",
        [CAGE],
    ),
    ([SNAKE], "button Hungry; drag r2c2 r2c3; click r0c1", [SNAKE]),
]
MOVING = [
    ([CAGE], "drag r5c6 r2c3", [cage(9, "r2c2 r2c3")]),
    ([CAGE], "drag r5c6 r2c1", [CAGE]),
    ([CAGE, FIVE], "drag r5c5 r1c1", [CAGE, "given: r1c1=5"]),
    (["given: r1c1=2", FIVE], "drag r5c5 r1c1", ["given: r1c1=2", FIVE]),
    ([CAGE, DOT], "drag r5c5.5 r1.5c1", [CAGE, "white_dots: r1c1 r2c1"]),
    (["inequalities: r1c2 r1c1"], "drag r1c1.5 r3c3.4", ["inequalities: r3c4 r3c3"]),
    (
        [SNAKE],
        "drag r2c2 r4c2; drag r0c1 r7c3",
        [SNAKE.replace("r2", "r4").replace("r0c1", "r7c3")],
    ),
    (["clones: [[r1c1 r1c2, r3c1 r3c2]]"], "drag r3c1 r4c2", ["clones: [[r1c1 r1c2, r4c2 r4c3]]"]),
    (["stones: r1c1 r2c2"], "drag r1c1 r2c2; button Stones; drag r2c2 r1c1", ["stones: r1c1 r2c2"]),
    (["stones: r1c1"], "button Stones; drag r1c1 r3c1", ["stones: r3c1"]),
    ([DOT], "button White dots; drag r5c6 r5c5", [DOT]),
]


def text_of(clues):
    rules = "".join(f"  {clue}\n" for clue in clues if not clue.startswith("given"))
    givens = dict(re.findall(r"given: (\w+)=(\d)", " ".join(clues)))
    rows = ("".join(givens.get(f"r{r}c{c}", ".") for c in range(1, 7)) for r in range(1, 7))
    return f"size: 6\ngrid: {''.join(rows)}\n" + f"rules:\n{rules}" * bool(rules)


def spelt(clue):
    values = (f"{name}={value_text(value)}" for name, value in sorted(clue.values.items()))
    return " ".join([clue.rule, *values])


def clues_in(text):
    return Counter(map(spelt, snakeasp.loads(text).clues))


@pytest.mark.parametrize(
    "cases", [CHOOSING, TYPING, DRAWING, MOVING], ids=["choosing", "typing", "drawing", "moving"]
)
def test_what_the_hand_meant(setter, cases):
    user = setter("size: 6\n")
    user.stop_the_clock()
    for before, script, after in cases:
        user.open(text_of(before))
        user.do(script)
        assert clues_in(user.text()) == clues_in(text_of(after)), script


def test_a_clue_that_is_off_stays_off_until_it_is_switched_on(setter):
    user = setter(text_of([CAGE]))
    switch = user.page.locator("#inspector h2 .switch")
    user.do("button Killer; click r5c5; switch; press 1 0; drag r5c5 r1c1")
    assert clues_in(user.text()) == clues_in(text_of([cage(10, "r1c1 r1c2")]))
    expect(switch).to_have_attribute("aria-checked", "false")
    user.do("press Control+z Control+z Control+z; click r5c5")
    expect(switch).to_have_attribute("aria-checked", "true")
    assert user.text() == text_of([CAGE])


def test_the_hint_says_whether_a_digit_adds_or_replaces(setter):
    user = setter(text_of([CAGE]))
    user.stop_the_clock()
    hint = user.page.locator("#hint")
    user.do("button Killer; click r5c5; press 1")
    expect(hint).to_have_text("Its sum: 1… Until you pause or press Enter, a digit adds to it.")
    user.do("pause")
    expect(hint).to_contain_text("Type its sum to replace 1")


def test_what_a_rule_needs_stays_and_an_undo_leaves_no_stale_remark(setter):
    user = setter("size: 6\n")
    toast = user.page.locator("#toast")
    user.do("pick diamonds; click r2c2")
    expect(toast).to_contain_text("came with it")
    user.do("press Control+z")
    assert toast.inner_text() == ""
    for step in "press Delete", "switch":
        user.do(f"press Control+y; button Whisper snakes; {step}")
        expect(toast).to_have_text("diamonds needs the rule whisper_snakes")


def test_a_double_click_in_the_picker_stays_off_the_grid(setter):
    user = setter("size: 9\n")
    user.button("Add a rule").click()
    user.page.get_by_label("Search the rules").fill("cells")
    user.page.locator("#rule-list .entry", has_text="Odd cells").dblclick()
    expect(user.page.locator("#tools [aria-pressed=true]")).to_contain_text("Odd cells")
    assert user.text() == "size: 9\n"


def test_the_cursor_leaves_a_board_that_shrinks(setter):
    user = setter("size: 9\n")
    user.click("r9c9")
    user.yaml.fill("size: 6\n")
    user.do("button Digits; press ArrowLeft 3")
    assert clues_in(user.text()) == {"given cell=r1c1 digit=3": 1}


def test_regions_and_holes_are_drawn(setter):
    user = setter("size: 4\n")
    user.do("pick jigsaw; drag r1c2 r1c3")
    expect(user.page.locator("#marks .count")).to_have_text(["5/4", "3/4"])
    expect(user.page.locator("#saved")).to_have_text("Not saved")
    leaving = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    assert user.page.evaluate(leaving), "a reload asks first"
    user.do("press Escape Escape Control+z; drag r2c3 r2c2")
    assert yaml.safe_load(user.text())["regions"].split() == ["AAAB", "ABBB", "CCDD", "CCDD"]
    user.do("drag r3c1 r3c4; drag r4c4 r4c1")
    drawn = user.text()
    assert yaml.safe_load(drawn)["regions"].split() == ["AAAB", "ABBB", "CCCC", "DDDD"]
    user.do("pick holes; click r1c1; drag r4c3 r4c4")
    assert yaml.safe_load(user.text())["holes"] == "r1c1 r4c3 r4c4"
    user.do("click r1c1; drag r4c3 r4c4")
    assert user.text() == drawn


_SHOWN = """() => {
    const text = (selector) => document.querySelector(selector)?.textContent ?? "";
    return {
        text: yaml.value,
        hint: text("#hint"),
        card: document.querySelector("#inspector .card").dataset.key,
        given: text("#inspector [data-chosen] .plain").match(/^Given \\d in (\\w+)/)?.[1],
        isLit: Boolean(document.querySelector("#marks .chosen")),
        isSketching: text("#pad").includes("Cancel") || /form|Now type/.test(text("#hint")),
        tools: [...document.querySelectorAll("#tools > li")].map((li) =>
            [li.dataset.key, li.querySelector(".count")?.textContent ?? "1"]),
    };
}"""
_CROWDED = text_of(
    [
        "# these are crowded on purpose",
        cage(9, "r2c2 r2c3 r3c3") + "  # a remark",
        "white_dots: [r2c2 r2c3, r3c3 r4c3]",
        "thermos: r1c2 r2c3 r3c4",
        "odd_cells: r2c2 r4c4",
        "anti_king: true",
        "given: r3c3=4",
    ]
)


def random_step(chance):
    def place():
        row, column = chance.randint(1, 4), chance.randint(1, 4)
        down, right = chance.choice([(0, 0), (0, 0), (0, 0), (0.45, 0), (0, 0.45)])
        return f"r{row + down}c{column + right}"

    keys = ["Delete", "Backspace", "Escape", "Enter", "Space", "ArrowDown", "ArrowLeft", "?"]
    steps = {
        f"click {place()}": 6,
        "again": 2,
        f"drag {place()} {place()}": 5,
        f"shift click {place()}": 1,
        f"press {chance.randint(1, 6)}": 6,
        f"press {chance.choice(keys)}": 5,
        "press Control+z": 3,
        "pause": 1,
        f"tool {chance.randrange(100)}": 2,
    }
    return chance.choices(list(steps), list(steps.values()))[0]


def shown_as_chosen(shown):
    clues = snakeasp.loads(shown["text"]).clues
    chosen = [
        clue
        for clue in clues
        if f"{clue.rule} {clue.index}" == shown["card"]
        or (clue.rule == "given" and str(clue.cells[0]) == shown["given"])
    ]
    assert shown["isLit"] == bool(chosen)
    return Counter(map(spelt, chosen))


def check_change(step, shown, text):
    """`shown` is what the page showed when the step took effect."""
    before, after, hint = clues_in(shown["text"]), clues_in(text), shown["hint"]
    gone, come, chosen = before - after, after - before, shown_as_chosen(shown)
    assert come.total() <= 1
    if re.fullmatch(r"press \d", step) and (cell := re.search(r"digit for (\w+)", hint)):
        assert f"given cell={cell[1]} digit={step[-1]}" in after
        assert all(each.startswith(f"given cell={cell[1]}") for each in gone + come)
    elif step == "press Delete":
        assert (gone, come) == (chosen, {})
        assert ("Delete removes" in hint) == bool(gone)
    elif "add or remove one" in hint and re.match("(shift )?click|press Space", step):
        assert all(each.startswith("odd_cells") for each in gone + come) or gone <= chosen
    else:
        assert gone <= chosen
        assert come or not gone or (step == "press Backspace" and "Type its" not in hint)
        assert not (gone and re.match("click|tool|pause|press (Esc|Space|Arrow)", step))


@pytest.mark.parametrize("seed", [1, 2])
def test_random_hands(setter, seed):
    user, chance = setter(_CROWDED), random.Random(seed)
    user.stop_the_clock()
    user.settled()
    page, history, last_click, changes = user.page, [], "click r2c2", 0
    before, has_dropped = page.evaluate(_SHOWN), False
    for _ in range(120):
        step = random_step(chance)
        step = last_click if step == "again" else step
        last_click = step if step.startswith("click") else last_click
        shown = before
        if step.startswith("drag"):
            user.drag(step.removeprefix("drag "), lets_go=False)
            user.settled()
            shown = page.evaluate(_SHOWN)
            assert shown["text"] == before["text"]
            page.mouse.up()
            user.settled()
        elif step.startswith("tool"):
            name, _ = before["tools"][int(step.removeprefix("tool ")) % len(before["tools"])]
            page.locator(f"#tools [data-key={name}] .tool").click()
            user.settled()
        else:
            user.do(step)
        after = page.evaluate(_SHOWN)
        print(step, "|", shown["hint"])  # for a failure's report

        if step == "press Control+z":
            assert has_dropped or after["isSketching"] <= before["isSketching"]
            is_undone = history and not (before["isSketching"] or after["isSketching"])
            assert after["text"] == (history.pop() if is_undone else before["text"])
        else:
            check_change(step, shown, after["text"])
            changes += after["text"] != before["text"]
            # A number is one step, however many keys it has.
            if not (before["hint"].startswith("Its ") and re.match(r"press (\d|\?|Back)", step)):
                depth, start = len(history), before["text"]
            history[depth:] = [start] * (after["text"] != start)
        rules = Counter(clue.rule for clue in snakeasp.loads(after["text"]).clues)
        assert {name: int(n) for name, n in after["tools"] if n != "none yet"} == rules
        is_dropping = before["isSketching"] and re.match("tool|press Escape", step)
        has_dropped = is_dropping or (has_dropped and not after["isSketching"])
        before = after

    assert changes > 20
    user.do("press Escape Escape; click r6c6")
    for text in reversed(history):
        user.press("Control+z")
        assert user.text() == text
    assert user.text() == _CROWDED
