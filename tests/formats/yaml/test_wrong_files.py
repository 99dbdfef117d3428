"""A wrong file gets its line, the cause and a way to mend it."""

import pytest

import snakeasp
from tests.support import errors, read, write

SNAKE = "{name: red, body: r2c2 r2c3, hideout: r3c5, size: 12}"
CHAOS = "size: 4\nregions: chaos\nrules:\n  snake_regions: true\n  whisper_snakes: true\n"


def grid(*rows):
    return "size: 4\ngrid: |\n" + "".join(f"  {row}\n" for row in rows)


def feeding(old="", new="", more=""):
    return f"size: 4\nrules:\n  hungry_snakes:\n    - {SNAKE.replace(old, new)}\n{more}"


WRONG = {
    "short row": (grid("....", "...", "....", "...."), 4, "row 2 of the grid has 3 cells"),
    "long row": (grid("....", "....", "1 2 3 4 .", "...."), 5, "has 5 cells"),
    "short row, no size": (grid("....", "...", "....", "....")[8:], 3, "has 3 cells"),
    "missing row": (grid("....", "....", "...."), 5, "has 3 rows"),
    "extra row": (grid(*["...."] * 5), 7, "has 5 rows"),
    "short and long row folded": ("grid:\n  1..\n  2....\n  ....\n  ....", 2, "has 3 cells"),
    "uneven long line": ("size: 4\ngrid: 1.. 2.... .... ....", 2, "uneven"),
    "short long line": ("size: 4\ngrid: 1..............", 2, "has 15 cells"),
    "number in a short row": (grid("1 10 .", "....", "....", "...."), 3, "row 1"),
    "digit out of range": (grid("....", "..5.", "....", "...."), 4, "5 is out of range"),
    "letter": (grid("....", "..O.", "....", "...."), 4, "'O' is no digit"),
    "ambiguous dashes": (grid("1---", "----", "-2--", "----", "--3-"), 4, "ambiguous"),
    "box line for a lost row": (grid("12|..", "--+--", "..|.3", ".3|2."), 6, "has 3 rows"),
    "barred line for a lost row": (grid("12|..", "--|--", "..|.3", ".3|2."), 6, "has 3 rows"),
    "run of blanks": (grid("1 ... 2 .", "....", "....", "...."), 3, "row 1"),
    "ten without a gap": ("grid: [10........" + ", .........." * 9 + "]", 1, "A for 10"),
    "stored grid": ("size: 4\nsolution: todo", 2, "solution: the grid has 4 cells"),
    "size": ("size: 17", 1, "from 4 to 16"),
    "no size": ("title: x", 1, "add 'size:'"),
    "region size": ("regions: |\n  AABB\n  AABB\n  CCCD\n  CCDD", 4, "region 'C' has 5 cells"),
    "regions word": ("size: 4\nregions: caos", 2, "did you mean 'chaos'"),
    "key": ("size: 4\ngird: x", 2, "did you mean 'grid'"),
    "repeated key": ("size: 4\nSize: 4", 2, "repeated (first on line 1)"),
    "repeated rule": (CHAOS + "  snake-regions: false", 6, "repeated (first on line 4)"),
    "repeated field": (feeding("size", "size: 1, size"), 4, "'size' is repeated"),
    "rule at the top": ("size: 4\nstones: r1c1", 2, "indent it under 'rules:'"),
    "rule": (CHAOS + "  daimonds: r1c1", 6, "did you mean 'diamonds'"),
    "rule that is off": (CHAOS + "  daimonds: false", 6, "did you mean 'diamonds'"),
    "rule as a path": (CHAOS + "  ../diamonds: true", 6, "unknown rule"),
    "library as a rule": ("size: 4\nrules: {sudoku_core: true}", 2, "is a library"),
    "rules in prose": ("size: 4\nrules: Normal rules apply.", 2, "description"),
    "field": (CHAOS + "  diamonds: {cell: r1c1, summ: 4}", 6, "did you mean 'sum'"),
    "missing field": (feeding(", hideout: r3c5"), 4, "has no hideout"),
    "empty field": (CHAOS + "  diamonds: {cell: r1c1, sum: }", 6, "sum: the value is empty"),
    "empty rule": (CHAOS + "  diamonds:", 6, "diamonds is empty"),
    "empty list": (CHAOS + "  diamonds: []", 6, "diamonds is empty"),
    "true for clues": (CHAOS + "  diamonds: true", 6, "needs clues"),
    "two settings": (CHAOS.replace("snakes: true", "snakes: [{}, {}]"), 5, "takes one clue"),
    "prerequisite": ("size: 4\nrules:\n  diamonds: r1c1", 3, "needs the rule whisper_snakes"),
    "prerequisite off": (CHAOS.replace("regions: true", "regions: no"), 5, "needs the rule snake_"),
    "no regions": ("size: 5\nrules:\n  snake_regions: true", 3, "this grid has none"),
    "cell off the grid": (CHAOS + "  diamonds: r5c1", 6, "r5c1 is outside the grid"),
    "not a cell": (CHAOS + "  diamonds: a1", 6, "as in r1c2"),
    "range of cells": (feeding(more="  stones: r1c1-r2c3"), 5, "share no row, column or diagonal"),
    "not a number": (feeding("12", "1_2"), 4, "not a whole number"),
    "large number": (feeding("12", "4294967308"), 4, "too large"),
    "huge number": (feeding("12", "9" * 5000), 4, "too large"),
    "comma made a key": (feeding("r2c2 r2c3", "r2c1 r2c2, r2c3"), 4, "turned 'r2c3' into a key"),
    "groups": (feeding("r2c2 r2c3", "'r2c1 r2c2, r2c3 r2c4'"), 4, "into groups"),
    "short body": (feeding("r2c2 r2c3", "r2c2"), 4, "needs at least 2"),
    "body with a gap": (feeding("r2c3", "r3c3"), 4, "not a path"),
    "body that doubles back": (feeding("r2c3", "r2c3 r2c2"), 4, "r2c2 is listed twice"),
    "body on a stone": (feeding(more="  stones: r2c3"), 4, "stone at r2c3"),
    "bodies overlap": (
        feeding(more="    - {name: blue, body: r1c3 r2c3, hideout: r0c1, size: 9}"),
        5,
        "blue and red both lie on r2c3",
    ),
    "one name twice": (
        feeding(more="    - {name: red, body: r1c3 r1c4, hideout: r0c1, size: 9}"),
        5,
        "'red' is taken by the clue on line 4",
    ),
    "escape in a name": (feeding("red", '"\\e[31m"'), 4, "'\\x1b[31m' cannot be a name"),
    "hideout inside": (feeding("r3c5", "r3c4"), 4, "is inside the grid"),
    "hideout at a corner": (feeding("r3c5", "r0c5"), 4, "is at a corner"),
    "hideout far away": (feeding("r3c5", "r3c6"), 4, "too far"),
    "stored solution": ("size: 4\nsolution:\n  gird: x", 3, "did you mean 'grid'"),
    "later format": ("format: 2\nshape: hexagon", 1, "upgrade"),
    "empty file": ("# nothing\n", 1, "the file is empty"),
    "a list": ("- size: 4", 1, "expected the keys of a puzzle"),
    "colon in a title": ("size: 4\ntitle: Run 1: Primer", 2, "put quotes around"),
    "open bracket": (CHAOS + "  diamonds: {cell: r1c1\ntitle: x", 6, "close each {"),
    "control character": ("size: 4\ntitle: \x07", 2, "control character"),
    "two documents": ("size: 4\n---\nsize: 6", 3, "a second puzzle starts here"),
    "tag": ("size: !!python/object:os.system 4", 1, "tags are not read"),
    "cyclic alias": ("size: 4\nnotes: &x [*x]", 2, "names no finished &x"),
    "deep nesting": ("size: 4\nnotes: " + "[" * 100_000, 2, "nested too deeply"),
    "deep aliases": (
        "size: 4\nnotes: [&a0 x, " + ", ".join(f"&a{n + 1} [*a{n}]" for n in range(500)) + "]",
        2,
        "nested too deeply",
    ),
    "alias bomb": (
        "size: 4\nnotes: [&a0 x, "
        + ", ".join(f"&a{n + 1} [{f'*a{n}, ' * 9}]" for n in range(9))
        + "]",
        2,
        "with aliases written out",
    ),
    "too many clues": ("size: 4\nrules:\n  stones: " + "r1c1 " * 10_001, 3, "too many clues"),
}


@pytest.mark.parametrize("kind", WRONG)
def test_line_and_cause(kind):
    text, line, cause = WRONG[kind]
    found = errors(text)
    assert any(each.startswith(f"p.yaml:{line}: ") and cause in each for each in found), found


def test_all_errors_come_at_once_in_the_order_of_the_file():
    found = errors(f"""
        size: 4
        titel: x
        grid: [...., ..., ...9, ....]
        rules:
          stones: r2c2 r9c9
          hungry_snakes:
            - {SNAKE}
            - {{name: blue, body: r1c1 r3c3, hideout: r1c1, size: big}}
          nonsense: true
        asp: ":- valeu(r1c1,1)."
    """)
    assert [int(each.split(":")[1]) for each in found] == [2, 3, 3, 5, 8, 8, 8, 9, 10]


def test_a_rules_own_complaints_come_with_the_others():
    found = errors(feeding(more="  stones: r2c2\ntitel: x"))
    assert [int(each.split(":")[1]) for each in found] == [4, 6]


@pytest.mark.parametrize("rule", ["region_sum_lines: r1c1 r1c2", "diamonds: r1c1"])
def test_a_missing_prerequisite_does_not_echo_in_the_rules_own_file(rule):
    found = errors(f"size: 4\nregions: none\nrules: {{{rule}}}")
    assert {each.split(": ")[0] for each in found} == {"p.yaml:3"}


def test_two_directions_are_not_read_as_a_diagonal():
    (message,) = errors(
        "size: 4\nrules: {little_killers: {cell: r5c5, direction: up left, sum: 9}}"
    )
    assert "a diagonal is written 'up_left'" in message


def test_a_flood_of_errors_is_cut_short_and_says_so():
    found = errors("size: 4\nrules:\n  stones: " + " ".join(f"x{n}" for n in range(5000)))
    assert len(found) == 101
    assert "stopped reading after 100 errors" in found[-1]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "the file is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (b"PK\x03\x04\x81\x8d", "not a text file"),
        (b"# " + b"x" * 1_000_000, "too large"),
    ],
    ids=["empty", "picture", "archive", "large"],
)
def test_files_that_hold_no_puzzle(tmp_path, content, cause):
    (path := tmp_path / "p.yaml").write_bytes(content)
    (message,) = errors(path)
    assert message.startswith(str(path))
    assert cause in message


def test_a_folder_and_a_missing_file(tmp_path):
    assert errors(tmp_path) == [f"{tmp_path}: this is a folder; name a file in it"]
    assert "no such file" in errors(tmp_path / "absent.yaml")[0]


def test_a_list_of_cells_under_a_line_rule_shows_the_right_spelling(tmp_path):
    write(
        tmp_path / "pairs.lp",
        """
        %*
        format: 1
        summary: The first cell is the larger.
        fields: {cells: cells}
        *%
        broken(Clue) :- pairs_cells(Clue,1,A), pairs_cells(Clue,2,B), value(A,X), value(B,Y), X < Y.
        """,
    )
    (message,) = errors(write(tmp_path / "p.yaml", "size: 4\nrules: {pairs: [r1c1, r1c2]}"))
    assert "'pairs: [r1c1 r1c2]'" in message


@pytest.mark.parametrize(
    "text",
    [
        CHAOS + "  diamonds: {cell: r1c1, sum: 1000000000}",
        CHAOS + "  diamonds: [{cell: r1c1, sum: 1}, {cell: r1c1, sum: 10}]",
        CHAOS.replace("snakes: true", "snakes: {difference: 99}") + "  diamonds: r1c1",
        feeding(more="  stones: r3c4"),
        grid("11..", "....", "....", "...."),
    ],
)
def test_an_impossible_puzzle_is_no_error(text):
    assert snakeasp.solve(read(text)).status == "none"


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("size: 5\nregions: boxes", "has no boxes"),
        ("size: 4\nrules: {thermos: r1c1 r1c4}", "thermos 1 jumps from r1c1 to r1c4"),
    ],
)
def test_what_is_allowed_but_likely_a_slip_gets_a_note(text, note):
    (found,) = read(text).notes
    assert note in found
