"""Other boards, and hidden partitions, in characters."""

from textwrap import dedent

import snakeasp
from tests.support import read

HALVES = """
asp: |
  %* uses: [borders] *%
  together("halves",(Row,Column),Next) :- edge((Row,Column),Next), Next != (Row,2).
"""


def drawn(text, **options):
    puzzle = read(text)
    result = snakeasp.solve(puzzle)
    return snakeasp.to_text(puzzle, result, unicode=False, **options).split("\n", 3)[3]


def test_holes_double_cells_and_outside_cells():
    text = """
        size: 2x4
        digits: 0-4
        double_cells: true
        regions: none
        holes: r2c4
        outside: r0c1=2
        grid: [0/4 1 2 3, 1 2/3 0/4]
    """
    assert drawn(text, codes=["r1"]) == dedent("""\
            2
        +-----------------------+
        | 0/4     1     2     3 |
        |                 +-----+
        |   1   2/3   0/4 |
        +-----------------+

        code r1: 04123""")


def test_a_partition_is_drawn_in_the_grid_if_that_has_no_borders():
    text = drawn(f"size: 4\nregions: none\ngrid: 1234 3412 2143 4321{HALVES}")
    assert text.count("| 1 | 2   3   4 |") == 1
    assert text.endswith("halves: 2 parts")


def test_beside_boxes_it_gets_a_grid_of_its_own():
    boxes, parts = drawn(f"size: 4\ngrid: 1234 3412 2143 4321{HALVES}").split("halves: 2 parts")
    assert "| 1   2 | 3   4 |" in boxes
    assert "| 1 | 2   3   4 |" in parts


def test_check_and_test_hold_a_stored_partition():
    def stored(row):
        return read(f"size: 4\ngrid: 1234 3412 2143 4321{HALVES}solution: {{parts: {[row] * 4}}}")

    assert snakeasp.check(stored("ABBB")).valid
    assert snakeasp.check(stored("AABB")).valid is False
    assert snakeasp.verify(stored("ABBB")).passed
    assert "the parts of halves differ" in snakeasp.verify(stored("AABB")).failures[0]
