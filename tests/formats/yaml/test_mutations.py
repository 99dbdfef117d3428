"""Whatever happens to a valid file, the answer is a verdict or a clear error."""

import random
import re

import pytest

import snakeasp
from tests.support import ROOT

PUZZLES = [
    """\
title: Lunch
grid: |
  1...
  ..1.
  ....
  ...1
rules:
  stones: [r4c1, r4c2]
  hungry_snakes:
    - {name: red, body: r2c2 r2c3 r3c3, hideout: r3c5, size: 12}
solution:
  grid: [1234, 3412, 2143, 4321]
  snakes: {red: r2c2 r2c3 r3c3 r3c4}
""",
    """\
size: 4
regions: [AAAA, BBBB, CCCC, DDDD]
rules:
  snake_regions: true
  whisper_snakes: {difference: 1, strict: no}
  diamonds:
    - cell: r1c1
      sum: 10
asp: |
  { lit(Cell) : cell(Cell) } = 1.
  :- lit(Cell), value(Cell,Digit), Digit*2 > 3, not beside(Cell,r2c2).
  #show top(D) : value((1,2),D).
solution_count: 14
""",
]
SPLINTERS = [
    *"{}[]:,-#&*!|>'\"%@.()\\;\t\n 09",
    "r0c0",
    "true",
    "~",
    "é",
    "\x1b",
    "\0",
    "<<: ",
    "? ",
]
SPLINTERS += ["99999999999", "not ", ":-", "*%", "%*", "&a ", "*a", "\n  - ", "\\ud800", "²", "_"]


def mutated(text, rng):
    pieces = re.findall(r"\w+|\W", text)
    for _ in range(rng.randint(1, 2)):
        index, other = rng.randrange(len(pieces)), rng.choice(pieces)
        piece, splinter = pieces[index], rng.choice(SPLINTERS)
        pieces[index] = rng.choice(["", splinter, piece + splinter, piece * 2, other, piece[1:]])
    lines = "".join(pieces).split("\n")
    index = rng.randrange(len(lines))
    lines[index : index + 1] = rng.choice([[], [lines[index]] * 2, *[[lines[index]]] * 6])
    return "\n".join(lines)


def outcome(load):
    try:
        puzzle = load()
        result = snakeasp.solve(puzzle, trace=True, timeout=20)
    except snakeasp.PuzzleError as error:
        messages = list(map(str, error.problems))
    else:
        assert all(line.isprintable() for line in snakeasp.to_text(puzzle, result).split("\n"))
        return result.status
    assert messages
    assert all(message.isprintable() for message in messages)
    return "error"


@pytest.mark.parametrize("seed", [1, *(pytest.param(n, marks=pytest.mark.slow) for n in (0, 2, 3))])
def test_mutated_puzzles(seed):
    rng = random.Random(seed)
    texts = [mutated(PUZZLES[seed % 2], rng) for _ in range(150)]
    outcomes = {outcome(lambda text=text: snakeasp.loads(text)) for text in texts}
    assert {"error"} < outcomes <= {"error", "unique", "multiple", "none"}


@pytest.mark.slow
def test_mutated_rule_files(tmp_path):
    rng = random.Random(0)
    original = (ROOT / "encodings/chaos_snakes/diamonds.lp").read_text()
    (path := tmp_path / "p.yaml").write_text(PUZZLES[1])
    outcomes = set()
    for _ in range(150):
        (tmp_path / "diamonds.lp").write_text(mutated(original, rng), encoding="utf-8")
        outcomes.add(outcome(lambda: snakeasp.load(path)))
    assert {"error"} < outcomes <= {"error", "unique", "multiple", "none"}
