"""Files as people, Windows and editors produce them read the same as clean ones."""

import json

import pytest
import yaml

import snakeasp
from tests.referee import sudoku
from tests.support import read, write

ROWS = ["012345670", ".12345670", "12345678.", "000000000", "0........"]
ROWS += [".........", "9.......1", "....5....", "00000000."]
GIVENS = {cell: digit for cell, digit in sudoku.grid_of(ROWS).items() if digit}
DOTTED = [row.replace("0", ".") for row in ROWS]

CLEAN = """\
title: Café 🐍
size: 4
grid: |
  1...
  ..1.
  ....
  ...1
rules:
  stones: r4c1 r4c2
  hungry_snakes:
    - {name: red, body: r2c2 r2c3 r3c3, hideout: r3c5, size: 12}
"""


def givens(puzzle):
    return {clue.values["cell"]: clue.values["digit"] for clue in puzzle.clues_of("given")}


def meaning(puzzle):
    clues = sorted((clue.rule, clue.index, sorted(clue.values.items())) for clue in puzzle.clues)
    return puzzle.title, puzzle.size, puzzle.layout, clues


def block(rows, style="|"):
    return f"grid: {style}\n" + "".join(f"  {row}\n" for row in rows)


def boxed(rows, gap, bar, divider, frame=False):
    lines = [bar.join(gap.join(row[start : start + 3]) for start in (0, 3, 6)) for row in rows]
    lines = [f"|{line}|" for line in lines] if frame else lines
    lines = [*lines[:3], divider, *lines[3:6], divider, *lines[6:]]
    return block([divider, *lines, divider] if frame else lines)


def blanks(blank):
    return [row.replace(".", blank) for row in DOTTED]


GRIDS = {
    **{f"blank {blank}": block(blanks(blank)) for blank in ".0-_·"},
    "spaces": block(map(" ".join, DOTTED)),
    "spaced dashes": block(map(" ".join, blanks("-"))),
    "commas": block(map(", ".join, DOTTED)),
    "spreadsheet": block(",".join(row).replace(".", "") for row in DOTTED),
    "semicolons": block(";".join(row).replace(".", "") for row in DOTTED),
    "tabs": block(map("\t".join, DOTTED)),
    "pasted from a spreadsheet": block("\t".join(row).replace(".", "") for row in DOTTED),
    "groups": boxed(DOTTED, "", " ", ""),
    "bars": boxed(DOTTED, " ", " | ", "------+-------+------"),
    "bars as wide as a row": boxed(DOTTED, "", "|", "---+---+---"),
    "bars and dash blanks": boxed(blanks("-"), "", "|", "---+---+---"),
    "dashes as wide as a row": boxed(DOTTED, "", "", "---------"),
    "short dividers": boxed(DOTTED, "", "", "---"),
    "plus in rows": boxed(DOTTED, "", "+", "==========="),
    "frame": boxed(DOTTED, "", "|", "+---+---+---+", frame=True),
    "dotted frame": boxed(DOTTED, " ", "|", ".-----.-----.-----.", frame=True),
    "box drawing": boxed(DOTTED, " ", " │ ", "──────┼───────┼──────"),
    "comments": block(f"{row}  # row" for row in DOTTED),
    "ellipses": block(row.replace("...", "…") for row in DOTTED),
    "first row further right": block([" " + DOTTED[0], *DOTTED[1:]]),
    "folded": block(ROWS, ">"),
    "plain lines": block(ROWS, ""),
    "rows that look like numbers": block((f"- {row}" for row in ROWS), ""),
    "flow list of rows": f"grid: [{', '.join(ROWS)}]",
    "list of lists": block((f"- [{', '.join(row)}]" for row in ROWS), ""),
    "nulls": "grid: " + json.dumps([[int(c) or None for c in row] for row in blanks("0")]),
    "flat list": f"grid: [{', '.join(''.join(ROWS))}]",
    "one line": f"grid: {''.join(ROWS)}",
    "one line of rows": f"grid: {' '.join(ROWS)}",
    "one line, wrapped": block([" ".join(ROWS[:7]), " ".join(ROWS[7:])], ""),
    "one line with slashes": f"grid: {'/'.join(ROWS)}",
    "a line and nothing else": "".join(ROWS),
    "rows and nothing else": "\n".join(DOTTED),
}


@pytest.mark.parametrize("form", GRIDS)
def test_grids_in_every_form(form):
    puzzle = snakeasp.loads(GRIDS[form])
    assert (puzzle.size, givens(puzzle)) == (9, GIVENS)


@pytest.mark.parametrize(
    "first", ["A.G1............", "a . g 1" + " ." * 12, "10,0,16,01" + ",0" * 12]
)
def test_large_grids_take_letters_or_separated_numbers(first):
    puzzle = snakeasp.loads(block([first, *["." * 16] * 15]))
    assert (puzzle.size, givens(puzzle)) == (16, {(1, 1): 10, (1, 3): 16, (1, 4): 1})


def test_dashes_are_a_blank_row_where_the_rows_need_it():
    assert givens(read(block(["1---", "----", "----", "---2"]))) == {(1, 1): 1, (4, 4): 2}
    assert givens(read(block(["1---", "----", "----", "----", "---2"]))) == {(1, 1): 1, (4, 4): 2}


SPELLINGS = {
    "capital cells": CLEAN.replace("r2c2 r2c3", "R2C2 R2c3").replace("r4c1", "R4C1"),
    "cells in a list": CLEAN.replace("r2c2 r2c3 r3c3", "[r2c2, r2c3, r3c3]"),
    "cells with commas": CLEAN.replace("r2c2 r2c3 r3c3", "'r2c2,r2c3, r3c3'"),
    "cells without gaps": CLEAN.replace("r2c2 r2c3 r3c3", "r2c2r2c3r3c3"),
    "stones in a list": CLEAN.replace("r4c1 r4c2", "[r4c1, {cell: r4c2}]"),
    "capital keys": CLEAN.replace("rules", "Rules").replace("size", "SIZE").replace("sto", "Sto"),
    "hyphens": CLEAN.replace("hungry_snakes", "hungry-snakes").replace("hideout", "hide-out"),
    "spaces in keys": CLEAN.replace("hungry_snakes", "Hungry Snakes"),
    "camel case": CLEAN.replace("hungry_snakes", "hungrySnakes"),
    "quoted numbers": CLEAN.replace("12", '"12"').replace("size: 4", "size: '4'"),
    "curly quotes": CLEAN.replace("12", "“12”"),
    "leading zero": CLEAN.replace("12", "012"),
    "square size": CLEAN.replace("size: 4", "size: 4x4"),
    "no size": CLEAN.replace("size: 4\n", ""),
    "no space after a colon": CLEAN.replace("size: 12", "size:12"),
    "one clue without a list": CLEAN.replace("    - {", "    {"),
    "rules with dashes": CLEAN.replace("  sto", "- sto").replace("  hun", "- hun"),
    "a rule switched off": CLEAN + "  snake_regions: off\n",
    "tabs": CLEAN.replace("  ", "\t").replace(": ", ":\t").replace("é\t", "é "),
    "one tab for two spaces": CLEAN.replace("  stones", "\tstones"),
    "one tab for four spaces": CLEAN.replace("    - ", "\t- "),
    "trailing spaces": CLEAN.replace("\n", "  \n"),
    "non-breaking spaces": CLEAN.replace(" ", "\xa0"),
    "zero-width spaces": CLEAN.replace("r4c1", "r4\u200bc1"),
    "document marks": f"---\n{CLEAN}...\n",
    "code fence": f"```yaml\n{CLEAN}```\n",
    "notes and format": CLEAN + "format: 1\nnotes: {a: [1, 2], a: 2024-13-45}\n",
    "aliases": "notes: [&b r2c2 r2c3 r3c3, &h {hideout: r3c5, size: 99}]\n"
    + CLEAN.replace("r2c2 r2c3 r3c3", "*b ").replace("hideout: r3c5", "<<: *h "),
    "json": json.dumps(yaml.safe_load(CLEAN)),
    "dumped": yaml.safe_dump(yaml.safe_load(CLEAN), width=20),
}


@pytest.mark.parametrize("form", SPELLINGS)
def test_spellings(form):
    assert SPELLINGS[form] != CLEAN
    assert meaning(snakeasp.loads(SPELLINGS[form])) == meaning(snakeasp.loads(CLEAN))


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_encodings_and_line_ends(tmp_path, encoding, line_end):
    path = tmp_path / "énigme 🐍.yaml"
    path.write_bytes(CLEAN.replace("\n", line_end).encode(encoding))
    puzzle = snakeasp.load(path)
    assert meaning(puzzle) == meaning(snakeasp.loads(CLEAN))
    assert puzzle.clues_of("hungry_snakes")[0].line == 11


def test_the_windows_code_page(tmp_path):
    (tmp_path / "p.yaml").write_bytes("title: Café\nsize: 4\n".encode("cp1252"))
    assert snakeasp.load(tmp_path / "p.yaml").title == "Café"


@pytest.mark.parametrize("name", ["no", "1", "null", "Red", "rosé 🐍", 'a"). broken(1). x("', "\\"])
def test_a_snake_may_have_any_name(name):
    text = CLEAN.replace("name: red", f"name: {name if name.isalnum() else json.dumps(name)}")
    solution = snakeasp.solve(snakeasp.loads(text), first=True, trace=True).solutions[0]
    assert list(solution.snakes) == [name]
    assert solution.events[0].text.startswith(name)


def test_a_layout_may_use_any_labels_and_gives_the_size():
    puzzle = read("regions: [1 1 1 x, 10 1 x x, 10 10 é x, 10 é é é]")
    assert (puzzle.size, puzzle.layout) == (4, ("AAAB", "CABB", "CCDB", "CDDD"))


def test_a_rule_file_saved_by_windows_in_a_folder_with_accents(tmp_path):
    rule = "%*\nformat: 1\nsummary: Déjà 🐍\n*%\n% é\n:-\xa0not\tvalue(R1C1,2).\n"
    path = write(tmp_path / "é 🐍" / "p.yaml", "size: 4\nrules: {two: true}")
    path.with_name("two.lp").write_bytes(rule.replace("\n", "\r\n").encode("utf-16"))
    assert snakeasp.count(snakeasp.load(path)).count == 288 // 4


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("title", ["4×4", "½ €5", "É É", "coding=cp1252 é", "Müller’s “Rätsel”"])
def test_a_short_file_is_not_mistaken_for_another_encoding(tmp_path, encoding, title):
    (tmp_path / "p.yaml").write_bytes(f"title: {title}\nsize: 4\n".encode(encoding))
    assert snakeasp.load(tmp_path / "p.yaml").title == title
