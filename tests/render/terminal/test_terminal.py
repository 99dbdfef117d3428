"""What a person sees."""

import json
import re

import click
import pytest

import snakeasp
from tests.support import ROOT, read, run, run_json

FEEDING = """
    grid: 1234 3412 2143 4321
    rules:
      stones: r4c1
      hungry_snakes: {name: red, body: r2c2 r2c3 r3c3, hideout: r3c5, size: 12}
"""
FIVE_CLUES = ROOT / "puzzles/chaos_snakes/five-clues.yaml"
THREE_FIGHTS = ROOT / "puzzles/hungry_snakes/three-fights.yaml"


def shown(puzzle, **options):
    return snakeasp.to_text(puzzle, snakeasp.solve(puzzle), **options)


def test_a_feeding_in_plain_ascii():
    assert shown(read(FEEDING), unicode=False).split("\n")[3:] == [
        "+-------+-------+",
        "| 1   2 | 3   4 |",
        "|       |       |",
        "| 3  (4)>(1)  2 |",
        "+-------+ v ----+",
        "| 2   1 |(4)> 3 | 12",
        "|       |       |",
        "|#4#  3 | 2   1 |",
        "+-------+-------+",
        "#n# stone",
        "(n) body at the start",
        "",
        "red: r2c2 r2c3 r3c3 r3c4",
    ]


def test_chaos_snakes_show_borders_whispers_diamonds_and_the_code():
    text = shown(snakeasp.load(FIVE_CLUES), codes=["r2"])
    assert "│ 5   9   6   1 │<4> ~8~ ~3~ ~7~│ 2 │" in text
    assert "<n> diamond: r2c5=22 r4c3=22 r7c7=45 r9c6=1" in text
    assert "code r2: 5961-4837-2" in text


@pytest.mark.parametrize(("path", "snakes"), [(FIVE_CLUES, 9), (THREE_FIGHTS, 4 + 1)])
def test_each_snake_has_a_colour_and_colour_adds_no_information(path, snakes):
    puzzle = snakeasp.load(path)
    coloured = shown(puzzle, colour=True)
    assert len(set(re.findall(r"48;5;\d+", coloured))) == snakes  # stones are one more
    assert click.unstyle(coloured) == shown(puzzle)


def test_two_solutions_show_the_cells_in_which_they_differ():
    text = shown(read("grid: .2.4 .4.2 2143 4321"))
    assert text.count("*") == 2 * 4 + 1
    assert re.search(r"differ: r1c1=(1/3|3/1) r1c3=\S+ r2c1=\S+ r2c3=\S+$", text)


@pytest.mark.parametrize("width", [80, 60])
def test_two_solutions_show_the_borders_in_which_they_differ(width):
    text = shown(snakeasp.load(ROOT / "puzzles/chaos_snakes/two-layouts.yaml"), width=width)
    assert "the digits are unique, but the hidden structure is not" in text
    assert "borders differ: r1c1|r2c1 r1c8|r1c9 r1c9|r2c9 r2c1|r2c2" in text
    assert (text.count("═══"), text.count("···")) == (2, 2)
    assert max(map(len, text.split("\n")[2:])) <= width


def test_large_grids_line_up():
    puzzle = read("size: 16")
    lines = snakeasp.to_text(puzzle, snakeasp.solve(puzzle, first=True)).split("\n")[3:]
    assert (len(lines), set(map(len, lines))) == (33, {81})


def test_the_trace_tells_meals_fights_turns_and_hiding():
    text = run("solve", "--trace", THREE_FIGHTS).stdout
    assert "step 1   red (size 19) eats the 6 on r1c6 and grows to 25" in text
    assert "red (size 40) loses the 5 on r3c5 to green (size 29), which chooses first" in text
    assert "green turns, passing up an equal 4 straight ahead on r3c4" in text
    assert "blue hides from r6c1, at size 46" in text
    _, (report,) = run_json("solve", "--trace", THREE_FIGHTS)
    last = report["solutions"][0]["trace"][-1]
    assert (last["step"], last["event"], last["snake"], last["size"]) == (11, "hides", "yellow", 77)


def test_a_pipe_gets_no_colour_unless_it_is_asked_for():
    assert "\x1b" not in run("solve", "-", stdin=FEEDING).stdout
    assert "\x1b" in run("solve", "-", "--color", stdin=FEEDING).stdout


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_console_without_unicode(encoding):
    done = run("solve", "-", stdin=f"    title: 🐍{FEEDING}", PYTHONIOENCODING=encoding)
    assert (done.returncode, done.stdout.isascii(), "+-------+" in done.stdout) == (0, True, True)


@pytest.mark.parametrize("key", ["title", "author", "an unknown key"])
def test_users_text_cannot_steer_the_terminal(key):
    hostile = json.dumps("\x1b]0;owned\x07\x9b2J\u202e")
    line = f"{hostile}: 1" if " " in key else f"{key}: {hostile}"
    done = run("solve", "-", stdin=f"size: 4\n{line}\n" + "title: x" * (key == "author"))
    assert "\\x1b]0;owned\\x07" in done.stdout + done.stderr
    assert not re.search("[\x1b\x07\x9b\u202e]", done.stdout + done.stderr)
