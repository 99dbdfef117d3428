"""Links as they arrive: altered on the way, cut short, hostile, or holding no puzzle."""

import copy
import json
import random
import subprocess
import sys
from textwrap import fill
from urllib.parse import quote

import pytest

import snakeasp
from snakeasp.api.converting import convert
from snakeasp.formats.links.packing import compress, decompress
from snakeasp.formats.links.unpacking import parse_short_json
from snakeasp.formats.sources import Source
from snakeasp.model.errors import Mistake
from tests.formats.links import samples
from tests.formats.links.samples import cells, deflated, fpuzzles, lines, packed
from tests.formats.links.test_sudokumaker import BLOCKS, saved
from tests.support import ROOT, environment, run, run_json, write

ROUNDS = 60
DATA = fpuzzles(
    "1.....12",
    title="Ünïcode 🐍",
    killercage=cells("r3c1 r3c2", value="3"),
    arrow=lines("r4c1 r4c2 r4c3", cells=["R4C1"]),
    littlekillersum=[{"cell": "R1C0", "direction": "DR", "value": "6"}],
    line=lines("r1c1 r1c2", outlineC="#ff0000"),
    negative=["xv"],
    solution=list(samples.SOLUTION),
)
PAYLOAD = next(
    payload
    for number in range(10_000)
    if "+" in (payload := packed({"author": "ab"[number % 2] * number, **DATA}))
    and payload.count("//") == 1
)
LINK = f"https://www.f-puzzles.com/?load={PAYLOAD}"
STRING = ".Shape~4x4.Cage~3~R3C1~R3C2.~R1C1_1.Sum~1_=_2_-1~R1C1~R2C3.XSum~R1~~10"
ISS = "https://sigh.github.io/Interactive-Sudoku-Solver/?q="


def message(source):
    with pytest.raises(snakeasp.PuzzleError) as caught:
        snakeasp.load(source)
    return caught.value.problems[0].message


def test_lz_string_agrees_with_its_published_example():
    assert compress("Hello, world") == "BIUwNmD2A0AEDukBOYAmQ==="
    assert decompress("BIUwNmD2A0AEDukBOYAmQ") == "Hello, world"


def test_any_text_survives_packing_and_no_part_of_it_unpacks():
    chance = random.Random(1)
    for _ in range(300):
        letters = chance.choice(["a", "ab", 'abc{}" é', "x€🐍"])
        text = "".join(chance.choices(letters, k=chance.randrange(200)))
        payload = compress(text)
        assert decompress(payload) == text
        with pytest.raises(Mistake, match="the link is cut short"):
            decompress(payload[: chance.randrange(max(len(payload) - 5, 1))])


def test_the_shortened_json_of_sudokupad():
    text = "{ce:[[,{v:5},]],o:[{c2:123456,te:123456,r:t,c:#F,c1:ABCDEF}],"
    text += r"t:'it\'s, \n',s:1234341221434321}"
    assert parse_short_json(text) == {
        "cells": [[{}, {"value": 5}, {}]],
        "overlays": [
            {
                "backgroundColor": "#123456",
                "text": 123456,
                "rounded": True,
                "color": "#FFFFFF",
                "borderColor": "#ABCDEF",
            }
        ],
        "title": "it's, \n",
        "s": 1234341221434321,
    }


SPELLINGS = {
    "escaped": "https://f-puzzles.com/?load=" + quote(PAYLOAD, safe=""),
    "redirected": "https://example.org/?u=" + quote(LINK.replace("+", "%2B"), safe="") + "&s=1",
    "spaces": LINK.replace("+", " "),
    "unpadded": LINK.rstrip("="),
    "one slash": LINK.replace(PAYLOAD, PAYLOAD.replace("//", "/")),
    "wrapped": fill(LINK, 60, subsequent_indent="> ") + "\r\n",
    "no scheme": LINK.removeprefix("https://"),
    "brackets": f"<{LINK}>",
    "spoiler": f"||{LINK}||",
    "markdown": f"[my puzzle]({LINK})",
    "full stop": f"{LINK}.",
    "invisible": f"\u200b{LINK[:70]}\u200b{LINK[70:]}",
    "payload": PAYLOAD,
    "prefixed": f"fpuzzles{PAYLOAD}",
    "sudokupad": f"https://sudokupad.app/fpuz{PAYLOAD}?setting-nogrid=1",
    "path": f"https://app.crackingthecryptic.com/sudoku/fpuzzles{PAYLOAD}",
    "query": f"https://beta.sudokupad.app/?a=1&amp;puzzleid=fpuzzles{quote(PAYLOAD)}&b=2",
    "json": json.dumps(DATA, indent=2),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.slow
def test_a_link_survives_what_is_done_to_it(spelling):
    wanted = snakeasp.load(LINK)
    assert len(wanted.clues) == 7
    for puzzle in snakeasp.load(SPELLINGS[spelling]), snakeasp.loads(SPELLINGS[spelling]):
        assert (puzzle.clues, puzzle.title) == (wanted.clues, "Ünïcode 🐍")


@pytest.mark.parametrize(
    "text",
    [
        ISS + STRING,
        ISS + quote(STRING).replace("~", "%7E") + "&mode=all",
        STRING.replace("_", r"\_").replace("~", r"\~"),
        "# A comment\n" + STRING.replace(".", "\n."),
        f"```\n{STRING}\n```",
    ],
)
def test_an_iss_string_in_any_spelling(text):
    assert snakeasp.loads(text).clues == snakeasp.load(STRING).clues


def test_a_link_may_be_an_argument_a_file_or_standard_input(tmp_path):
    string = ".Shape~4x4.AntiKnight"
    file = write(tmp_path / "link.txt", string)
    _, reports = run_json("count", string, file, "-", "--jobs", 1, stdin=string)
    assert [report["count"] for report in reports] == [24] * 3


def test_a_packed_classic():
    # 5 and no blank, 3 and two blanks, 7 and five, then twelve runs of six blanks, less one.
    puzzle = snakeasp.load("https://sudokupad.app/scf5Nv" + "o" * 11 + "e")
    assert [tuple(clue.values.values()) for clue in puzzle.clues] == [
        ((1, 1), 5),
        ((1, 2), 3),
        ((1, 5), 7),
    ]


def test_a_puzzle_file_that_names_a_link_is_no_link():
    assert snakeasp.loads(f"# {LINK}\nsource: {LINK}\nsize: 6").size == 6
    assert snakeasp.loads('{"size": 6, "rules": {"thermos": {"cells": "r1c1 r1c2"}}}').size == 6


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("https://sudokupad.app/6bxd0ipaky", "https://sudokupad.app/api/puzzle/6bxd0ipaky"),
        ("https://sudokupad.app/sclaaaaaaa", "short id"),
        ("https://f-puzzles.com/?id=abcdefgh", "opens no connection"),
        ("https://tinyurl.com/abcdefgh", "opens no connection"),
        ("https://sudokumaker.app/?puzzle=N4IgZg9g", "cut short"),
        ("https://example.org/puzzle", "not a link of"),
        ("https://www.f-puzzles.com/", "holds no puzzle"),
        ("https://sudokupad.app/scf5Nvooooooo", "cut short"),
        ("https://sudokupad.app/scf5Nv" + "o" * 11 + "ex", "more than givens"),
        (f"{LINK}\n{LINK}", "several links"),
    ],
    ids=lambda text: text[:40],
)
def test_a_link_without_rules_gets_advice_and_no_verdict(link, words):
    assert words in message(link)


@pytest.mark.parametrize("link", [LINK, samples.penpa_link()], ids=["f-puzzles", "Penpa+"])
def test_a_link_that_is_cut_anywhere_says_so(link):
    for length in range(55, len(link) - 5, 7):
        assert "cut short" in message(link[:length])


def test_an_absurd_size_is_refused():
    # Each LZ code repeats the entry before it and one more letter: 4,000 codes are 8 MB.
    codes = [(0, 2), (ord("a"), 8), *((code, code.bit_length()) for code in range(4, 4000))]
    bits = "".join(f"{code:0{width}b}"[::-1] for code, width in codes)
    alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
    payload = "".join(alphabet[int(bits[at : at + 6], 2)] for at in range(0, len(bits) - 6, 6))
    assert "unpacks to more than" in message(f"https://f-puzzles.com/?load={payload}")
    assert "unpacks to more than" in message(f"#m=solve&p={deflated('0' * 30_000_000)}")
    assert "damaged" in message("fpuzzles" + packed('{"grid":' + "[" * 50_000))
    assert "sizes are 4 to 16" in message(json.dumps(DATA | {"size": 10**8}))
    assert "too many" in message(".AntiKing" * 20_000)


ODDITIES = [
    None,
    True,
    0,
    -1,
    17,
    1e300,
    float("nan"),
    "",
    "x",
    "R9C9",
    "\ud800",
    [],
    {},
    [[]],
    [None],
    {"a": 1},
]


def mutated(data, chance):
    """The data with one value somewhere in it replaced."""
    if not isinstance(data, list | dict) or not data or chance.random() < 0.15:
        return copy.deepcopy(chance.choice(ODDITIES))
    key = chance.choice(list(data) if isinstance(data, dict) else range(len(data)))
    changed = copy.copy(data)
    changed[key] = mutated(data[key], chance)
    return changed


def garbled(text, chance):
    at = chance.randrange(len(text))
    return (
        text[:at]
        + chance.choice(["", *'.~_-,"[]9RCz', "~~", "99"])
        + text[at + chance.randrange(4) :]
    )


DRAWING = samples.drawing(
    cages=[{"cells": [[0, 0], [0, 1]], "value": 3}, {"value": f"solution: {samples.SOLUTION}"}],
    lines=[{"wayPoints": [[0.5, 0.5], [2.5, 0.5]], "color": "#ccc", "thickness": 20}],
    arrows=[{"wayPoints": [[3.5, 3.2], [3.5, 1.5]]}],
    overlays=[
        {
            "center": [0.5, 0.5],
            "width": 0.8,
            "height": 0.8,
            "rounded": True,
            "backgroundColor": "#ccc",
        }
    ],
    metadata={"title": "T", "rules": ["One", "Two"]},
)
LAYER = {
    "number": {"18": ["1", 1, "1"]},
    "numberS": {"332": [" 3", 1]},
    "killercages": [[19, 20]],
    "thermo": [[26, 27]],
    "surface": {"18": 1},
    "symbol": {"210": [2, "circle_SS", 1]},
    "line": {"18,19": 3},
}
SUDOKU_MAKER = saved(
    *(block for block, _ in BLOCKS),
    {
        "type": 2000,
        "lines": [[{"x": 0.5, "y": 0.5}, {"x": 1.5, "y": 0.5}]],
        "style": {"color": "#f00"},
    },
    {"type": 2002, "params": [{"type": "ellipse", "rx": 0.2, "ry": 0.2}], "symbols": [[1, 0.5]]},
    {"type": 4001, "patterns": [1], "triggers": [{"label": "A", "cells": [0]}]},
    comment="Red lines are renbans.",
)
MUTATIONS = {
    "f-puzzles": lambda chance: json.dumps(mutated(DATA, chance)),
    "payload": lambda chance: garbled(LINK, chance),
    "ISS": lambda chance: garbled(STRING + ".SumLine~5~R1C1~R1C2~R2C2~LOOP.Quad~R1C1~2", chance),
    "drawing": lambda chance: json.dumps(mutated(DRAWING, chance)),
    "short JSON": lambda chance: garbled(
        "{id:'x',ce:[[,,,],[,{v:1},,],[,,,],[,,,]],l:[{wp:[[0,0],[4,4]]}]}", chance
    ),
    "Sudoku Maker": lambda chance: "?puzzle=".join(
        ["https://sudokumaker.app/", samples.packed(mutated(SUDOKU_MAKER, chance))]
    ),
    "Penpa+ layer": lambda chance: samples.penpa_link(
        **{
            key: mutated(value, chance) if chance.random() < 0.2 else value
            for key, value in LAYER.items()
        }
    ),
    "Penpa+ text": lambda chance: (
        "#m=solve&p=" + deflated(garbled(samples.penpa_text(**LAYER), chance))
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("kind", MUTATIONS)
def test_a_mutated_link_gives_a_readable_file_or_an_error(kind):
    outcomes = set()
    for seed in range(ROUNDS):
        try:
            text = convert(Source("link", MUTATIONS[kind](random.Random(seed)))).text
        except snakeasp.PuzzleError:
            outcomes.add("refused")
        else:
            snakeasp.loads(text.encode().decode())
            outcomes.add("read")
    assert outcomes == {"refused", "read"}


def test_a_plain_solve_loads_no_link_code():
    script = "import snakeasp, sys; snakeasp.loads('size: 4'); print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", script], env=environment(), cwd=ROOT, capture_output=True, text=True
    )
    assert "snakeasp.formats.sources" in done.stdout
    assert "snakeasp.formats.links" not in done.stdout


def test_a_string_of_iss_loads_no_code_for_drawings_or_yaml():
    script = "import snakeasp, sys; snakeasp.loads('.Arrow~R1C1~R1C2~R1C3'); print(*sys.modules)"
    command = [sys.executable, "-c", script]
    for _ in range(2):  # the first run may have to read the rules' headers into the cache
        done = subprocess.run(command, env=environment(), cwd=ROOT, capture_output=True, text=True)
    assert "snakeasp.formats.links.iss" in done.stdout.split()
    assert not {"snakeasp.formats.drawings.marks", "yaml"} & set(done.stdout.split())


def test_the_command_refuses_a_drawing_whose_text_is_not_understood():
    done = run("solve", samples.penpa_link())
    assert (done.returncode, done.stdout) == (2, "")


def test_a_long_link_is_shortened_for_people_only():
    for link in LINK, LINK[:200]:
        done = run("solve", link)
        assert link[:45] + "..." in done.stdout + done.stderr
        assert link not in done.stdout + done.stderr
        assert run_json("solve", link)[1][0]["puzzle"] == link
