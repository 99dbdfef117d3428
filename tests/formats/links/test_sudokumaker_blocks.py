"""Sudoku Maker's blocks mean here what they mean there, when they are read and when written."""

import json
import random

import pytest

import snakeasp
from snakeasp.api.converting import convert
from snakeasp.formats.sources import Source
from tests.formats.links.samples import payload
from tests.referee.sudokumaker import BOXES, CELLS, EDGES, GRIDS, MARKS, solutions
from tests.support import all_solutions, count, puzzle, read


def loaded(*blocks, **keys):
    constraints = [{"type": 0}, {"type": 1, "regions": BOXES}, *blocks]
    data = {"size": 4, "cells": [{}] * 16, "constraints": constraints, **keys}
    return snakeasp.load(Source("p.json", json.dumps({"puzzle": data})))


def blocks_in(sudoku):
    return payload(convert(sudoku, "sudokumaker").text)["puzzle"]["constraints"]


def grids(sudoku):
    return {sum(each.grid, ()) for each in all_solutions(sudoku)}


def some_line(chance):
    line = [chance.choice([1, 5, 6, 9])]
    for _ in range(chance.randint(1, 3)):
        steps = [sum(edge) - line[-1] for edge in EDGES.values() if line[-1] in edge]
        line.append(chance.choice([cell for cell in steps if cell not in line] or steps))
    return line


def some_lines(chance):
    return [some_line(chance) for _ in range(chance.randint(1, 2))]


def some_marks(chance):
    kind = chance.choice([200, 200, 201, 201, 202])
    values = {200: [1, 2, 3], 201: [2, 3, 4], 202: [5]}[kind]
    # The marks are true of one grid, or hardly any puzzle would have a solution.
    grid, barred = GRIDS[0], chance.choice(values)

    def shows(value, edge):
        return MARKS[kind](value, *sorted(grid[cell] for cell in EDGES[edge]))

    clues = [{"edge": edge, "value": barred} for edge in EDGES if shows(barred, edge)]
    kept = [clue for clue in clues if chance.random() < 0.85]
    overrides = ("overrideNegativeRatios", "overrideNegativeDifferences")
    common = {"type": kind} | {key: chance.random() < 0.5 for key in overrides}
    return [
        common | {"clues": kept, "negative": [barred]},
        common | {"clues": [clue for clue in clues if clue not in kept], "negative": []},
    ]


KINDS = {
    "renbans": lambda chance: [{"type": 400, "lines": some_lines(chance)}],
    "region sums": lambda chance: [
        {"type": 404, "lines": some_lines(chance), "singleRegionTotals": chance.random() < 0.3}
    ],
    "fortresses": lambda chance: [
        {"type": chance.choice([102, 102, 103]), "cells": chance.sample(CELLS[:7], 2)}
    ],
    "marks on edges": some_marks,
}


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_random_blocks_have_the_referees_solutions(kind):
    chance, solvable = random.Random(1), 0
    for _ in range(40):
        blocks = [block for _ in range(chance.randint(1, 2)) for block in KINDS[kind](chance)]
        expected = solutions(blocks)
        assert grids(loaded(*blocks)) == expected, blocks
        solvable += bool(expected)
    assert 5 <= solvable < 40


@pytest.mark.slow
@pytest.mark.parametrize("rule", ["renbans", "region_sum_lines"])
def test_random_lines_that_cross_are_written_with_their_solutions(rule):
    chance = random.Random(2)
    for _ in range(25):
        lines = [dict.fromkeys(some_line(chance)) for _ in range(2)]
        names = [" ".join(f"r{cell // 4 + 1}c{cell % 4 + 1}" for cell in line) for line in lines]
        sudoku = puzzle(4, rules={rule: names})
        assert solutions(blocks_in(sudoku)) == grids(sudoku), names


@pytest.mark.parametrize(
    ("blocks", "expected"),
    [
        ([{"type": 400, "lines": [[1, 5, 6], [5, 9]]}], 72),
        ([{"type": 400, "lines": [[1, 5, 6]]}, {"type": 400, "lines": [[5, 9]]}], 36),
        ([{"type": 102, "cells": [0]}, {"type": 102, "cells": [1]}], 0),
        ([{"type": 102, "cells": [0, 1]}], 66),
        ([{"type": 409, "lines": [[0, 1]]}], 288),
    ],
)
def test_a_block_is_one_whole_and_two_are_not(blocks, expected):
    assert count(loaded(*blocks)) == expected


def test_crossing_renbans_get_a_block_each():
    sudoku = read("grid: 13.. .... ...2 ....\nrules: {renbans: [r1c2 r2c2 r2c3, r2c2 r3c2]}")
    assert [block["lines"] for block in blocks_in(sudoku)[2:]] == [[[1, 5, 6]], [[5, 9]]]


def test_a_region_sum_loop_is_written_but_no_line_that_crosses_itself():
    cells = "r1c2 r1c3 r2c3 r2c2"
    loop = puzzle(4, rules={"region_sum_lines": {"cells": cells, "closed": True}})
    assert solutions(blocks_in(loop)) == grids(loop) != set()
    with pytest.raises(snakeasp.PuzzleError, match="visit a cell twice"):
        blocks_in(puzzle(4, rules={"region_sum_lines": f"{cells} r1c3 r1c4"}))


def test_a_block_that_its_own_solver_ignores_is_a_rule_with_a_note():
    sudoku = loaded({"type": 300, "solverIgnored": True, "thermometers": [[0, 1, 2]]})
    assert count(sudoku) == 48
    assert "own solver leaves it out" in sudoku.notes[0]


def test_skyscrapers_of_no_height_are_refused_both_ways():
    """Sudoku Maker never sees a 0, even in front."""
    with pytest.raises(snakeasp.PuzzleError, match="where 0 is a digit"):
        blocks_in(puzzle(4, digits="0-3", rules={"skyscrapers": {"cell": "r0c1", "count": 2}}))
    custom = {"type": "custom", "width": 4, "height": 4, "minDigit": 0, "maxDigit": 3}
    with pytest.raises(snakeasp.PuzzleError, match="where 0 is a digit"):
        loaded({"type": 2003}, {"type": 503, "clues": [{"outerCell": 1, "value": 2}]}, **custom)


def test_digits_above_nine_get_a_note():
    assert "stop at the digit 9" in convert(puzzle(16), "sudokumaker").notes[0]
    assert convert(puzzle(9), "sudokumaker").notes == ()
