"""Each wording that a rule declares earns a verdict, and none does once its sense is changed."""

import json
import random
import re

import pytest

import snakeasp
from snakeasp.model.look import PHRASES
from snakeasp.rules.loading.lookup import Rulebook
from tests.formats.links.samples import circle, line, through


def label(down, right, words, **fields):
    return {"center": [down, right], "text": words, **fields}


def ring(down, right, side=0.8, **fields):
    return circle(down, right, side, "#fff", borderColor="#000", **fields)


def square(down, right, side):
    return circle(down, right, side, "#ccc", rounded=False)


def cage(*cells, **fields):
    return {"cells": cells, **fields}


STEM = through("r1c1 r1c2 r1c3 r1c4", "#ccc", 20)
ARROW = line([0.5, 1.9], [0.5, 3.3])

# For each kind of mark: what a setter calls it, and how it is drawn.
KINDS = {
    "line": ("a green line", {"lines": [through("r1c1 r1c2 r1c3 r1c4", "#67f067")]}),
    "thermometer": (
        "a thermometer",
        {"lines": [STEM], "underlays": [circle(0.5, 0.5, 0.8, "#ccc")]},
    ),
    "circled_line": (
        "a grey line",
        {"lines": [STEM], "overlays": [ring(0.5, 0.5), ring(0.5, 3.5)]},
    ),
    "arrow": ("an arrow", {"arrows": [ARROW], "overlays": [ring(0.5, 1.5)]}),
    "pill_arrow": ("an arrow", {"arrows": [ARROW], "overlays": [ring(0.5, 1, width=1.8)]}),
    "diagonal": ("the marked diagonal", {"lines": [line([0, 0], [9, 9], thickness=2)]}),
    "cage": ("a cage", {"cages": [cage([0, 0], [0, 1], value=12)]}),
    "shading": ("a grey region", {"underlays": [square(0.5, 0.5, 1), square(0.5, 1.5, 1)]}),
    "circle": ("a grey circle", {"underlays": [circle(0.5, 0.5, 0.8, "#ccc")]}),
    "square": ("a grey square", {"underlays": [square(0.5, 0.5, 0.8)]}),
    "dot": ("a white dot", {"overlays": [ring(0.5, 1, 0.3)]}),
    "chevron": ("an inequality sign", {"overlays": [label(0.5, 1, ">")]}),
    "corner": ("a circle", {"overlays": [ring(1, 1, 0.6, text="1 2")]}),
    "outside": ("a clue", {"overlays": [label(0.5, -0.5, "12")]}),
    "outside_arrow": (
        "a clue",
        {"overlays": [label(-0.5, -0.5, "40")], "arrows": [line([-0.3, -0.3], [0, 0])]},
    ),
    "cage_sign": (
        "a sign",
        {
            "cages": [cage([0, 0], [0, 1], unique=True), cage([0, 2], [1, 2], unique=True)],
            "overlays": [label(0.5, 2, "=")],
        },
    ),
}
WHITE_DOT = {"overlays": [ring(0.5, 1, 0.3)], "rules": "White dots join consecutive digits."}
BLACK_DOT = {
    "overlays": [circle(0.5, 1, 0.3, "#000")],
    "rules": "Digits joined by a black dot are in a 1:2 ratio.",
}
FORK = [through("r1c2 r1c3 r1c4", "#2ecbff"), through("r1c3 r2c3", "#2ecbff")]
BY_LOOK = {
    ("equal_sums", 1): ("all cages", {"cages": [cage([0, 0], [0, 1]), cage([1, 2], [2, 2])]}),
    ("equal_sums", 2): ("a blue line", {"lines": FORK}),
    ("killer_cages", 1): ("a cage", {"cages": [cage([0, 0], [0, 1])]}),
    ("sums", 2): ("a cage", {"cages": [cage([0, 0], [0, 1])]}),
    ("x_pairs", 0): ("an X", {"overlays": [label(0.5, 1, "X")]}),
    ("v_pairs", 0): ("a V", {"overlays": [label(0.5, 1, "V")]}),
    ("negative_white_dots", 0): ("white dots", WHITE_DOT),
    ("negative_white_dots", 1): ("dots", WHITE_DOT),
    ("negative_black_dots", 0): ("black dots", BLACK_DOT),
    ("negative_black_dots", 1): ("dots", BLACK_DOT),
}
BOARD = {"lowest": "the 1", "highest": "the 9", "range": "1-9", "box": "box"}

# Each of these changes what a sentence says.
REWORDINGS = {
    "direction": [
        *((r"\bfrom\b", "to"), (r"\bfrom\b", "towards"), (r"\bbulb\b", "tip")),
        *(("increase", "decrease"), ("smaller", "larger"), ("least", "most"), ("more", "less")),
        *(("above", "below"), ("below", "above"), ("first", "last"), ("between", "beyond")),
        *(
            ("left to right", "right to left"),
            (r"\b(to|at|towards) the smaller", "from the smaller"),
        ),
        ("increase", "increase to the bulb"),
    ],
    "quantifier": [
        (r"\b(?:an?|each|every|all|any|the)\b(?! same)", "some"),
        (r"\b(?:an?|each|every|all|any)\b(?! (?:low|middle|medium|high))", "exactly one"),
        (r"(?:any |each |every )?(?:2 |pair of )?adjacent(?= \w+ (?:on|not|is not))", "any two"),
        (r"^", "two of the "),
        (r"^", "all such pairs are shown where "),
        (r"$", " in box 1"),
        (r"$", " at most once"),
    ],
    "negation": [
        (r"\b(?:not|no) ", ""),
        (r"\b(?=(?:is|contain|hold|sum|differ|increase|read|has|point|appear|form)\b)", "never "),
        (r"^", "it is not so that "),
        (r"$", " unless they do not"),
    ],
    "subject": [
        *((r"\b(?:digit|value|cell)\b", other) for other in ("colour", "row", "length")),
        (r"\b(?:green|grey|white|black|blue)\b", "red"),
        *((r"\b(?:line|thermometer|arrow|cage|dot)s?\b", other) for other in ("wall", "column")),
        (r"\b(?:marked(?= diagonal)|grey(?= region)) ", ""),
    ],
}

WORDINGS = [
    pytest.param(rule.name, index, look, wording, id=f"{rule.name}-{index}-{number}")
    for rule in Rulebook().readable
    for index, look in enumerate(rule.looks)
    for number, wording in enumerate(look.wordings)
]


def sample(wording, mark, chance):
    """One of the sentences that a wording stands for."""
    phrases = PHRASES | BOARD | {"mark": mark}
    while "<" in wording:
        wording = re.sub(r"<(\w+)>", lambda name: f"({phrases[name[1]]})", wording)
    wording = re.sub(r"\{\w+\}", "3", f"({wording})")
    wording = re.sub(r"[\w:]+(?:\|[\w:]+)+", lambda x: chance.choice(x[0].split("|")), wording)

    def chosen(group):
        is_left_out = group[0][0] == "[" and chance.random() < 0.5
        return "" if is_left_out else chance.choice(group[1].split("|"))

    while re.search(r"[(\[]", wording):
        wording = re.sub(r"[(\[]([^()\[\]]*)[)\]]", chosen, wording)
    return " ".join(wording.split())


def rules_judged_by(sentence, marks):
    """Those under which the drawing gets a verdict, if it gets one."""
    thirds = [range(start, start + 3) for start in (0, 3, 6)]
    boxes = [
        [[row, column] for row in rows for column in columns]
        for rows in thirds
        for columns in thirds
    ]
    about = {"rules": f"Normal sudoku rules apply. {marks.get('rules', '')} {sentence}."}
    data = {"cells": [[{}] * 9] * 9, "regions": boxes, "metadata": about, **marks}
    puzzle = snakeasp.loads(json.dumps(data))
    return None if puzzle.is_draft else {clue.rule for clue in puzzle.clues}


@pytest.mark.slow
@pytest.mark.parametrize(("rule", "index", "look", "wording"), WORDINGS)
def test_a_reworded_sentence_is_read_rightly_or_gets_no_verdict(rule, index, look, wording):
    chance = random.Random(wording)
    mark, marks = BY_LOOK.get((rule, index)) or (KINDS[look.mark[0]] if look.mark else ("", {}))
    samples = (sample(wording, mark, chance) for _ in range(20))
    sentence = next((x for x in samples if rule in (rules_judged_by(x, marks) or ())), None)
    assert sentence, "no sentence in this wording is read as its rule"
    for kind, rewordings in REWORDINGS.items():
        for old, new in rewordings:
            if places := list(re.finditer(old, sentence)):
                place = chance.choice(places)
                reworded = sentence[: place.start()] + new + sentence[place.end() :]
                assert rules_judged_by(reworded, marks) is None, (kind, reworded)
