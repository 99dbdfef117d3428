"""One rule, one file: fields, lookup, privacy, and what counts as a solution."""

import clingo
import pytest

import snakeasp
from snakeasp.rules.built_in import BUILT_IN
from tests.referee import sudoku
from tests.support import count, errors, read, run, write

GRIDS = list(sudoku.grids(4, regions=sudoku.boxes(4)))
SOLVED = "grid: 1234 3412 2143 4321\n"


def rule(code, header=""):
    return f"%*\nformat: 1\nsummary: A test.\n{header}\n*%\n{code}\n"


def pin(digit):
    return rule(f":- not value(r1c1,{digit}).")


def corner(path, **options):
    return snakeasp.solve(snakeasp.load(path, **options), first=True).solutions[0].grid[0][0]


def test_a_new_rule_needs_no_python(tmp_path):
    header = """
clue: total
fields:
  cells: {type: cells, min: 2}
  sum: {type: number, default: 5}
invalid:
  too_small(Sum): no two digits make {Sum}
examples:
  - {size: 4, rules: {totals: r1c1 r1c2}, solution_count: 96}
"""
    code = """
broken(Clue) :- total_sum(Clue,Sum),
    #sum { Digit,Cell : total_cells(Clue,_,Cell), value(Cell,Digit) } != Sum.
invalid(Clue,too_small(Sum)) :- total_sum(Clue,Sum), Sum < 2.
"""
    write(tmp_path / "totals.lp", rule(code, header))
    text = "size: 4\nrules:\n  totals:\n    - r1c1 r1c2\n    - {cells: r2c2 r3c3, sum: %d}"
    expected = sum(g[1, 1] + g[1, 2] == 5 and g[2, 2] + g[3, 3] == 4 for g in GRIDS)
    assert count(snakeasp.load(write(tmp_path / "p.yaml", text % 4))) == expected
    path = write(tmp_path / "p.yaml", text % 1)
    assert errors(path) == [f"{path}:5: totals: no two digits make 1"]
    assert sum(grid[1, 1] + grid[1, 2] == 5 for grid in GRIDS) == 96
    assert run("test", tmp_path / "totals.lp").stdout.endswith("1 of 1 passed\n")


@pytest.mark.parametrize(
    ("field", "value", "facts"),
    [
        ("cell", "R2C3", ["(2,3)"]),
        ("outside", "r0c3", ["(0,3)"]),
        ("{type: outside, corners: true}", "r5c5", ["(5,5)"]),
        ("{type: cells, steps: king}", "r1c1 r2c2", ["1,(1,1)", "2,(2,2)"]),
        ("groups", "[r1c1 r1c2, r2c2]", ["1,1,(1,1)", "1,2,(1,2)", "2,1,(2,2)"]),
        ("number", "-7", ["-7"]),
        ("numbers", "[10, 0]", ["1,10", "2,0"]),
        ("digit", "4", ["4"]),
        ("digits", "1 1", ["1,1", "2,1"]),
        ("{type: choice, options: [on_top, below]}", "On Top", ["on_top"]),
        ("direction", "up-left", ["(-1,-1)"]),
        ("line", "column 3", ["column(3)"]),
        ("name", "No", ['"No"']),
    ],
)
def test_each_type_of_field_becomes_facts(tmp_path, field, value, facts):
    arity = len(clingo.parse_term(f"my_x(clue,{facts[0]})").arguments)
    write(tmp_path / "my.lp", rule(f"#show my_x/{arity}.", f"fields:\n  x: {field}"))
    path = write(tmp_path / "p.yaml", f"{SOLVED}rules:\n  my:\n    x: {value}")
    (solution,) = snakeasp.solve(snakeasp.load(path)).solutions
    assert solution.atoms == tuple(f"my_x(my(1),{fact})" for fact in facts)


def test_rules_are_found_beside_the_puzzle_then_in_each_folder(tmp_path):
    path = write(tmp_path / "p.yaml", "size: 4\nrules: {pin: true}")
    first, second = write(tmp_path / "a/deep/pin.lp", pin(2)), write(tmp_path / "b/pin.lp", pin(3))
    assert corner(path, encodings=[tmp_path / "a", second.parent]) == 2
    assert corner(path, encodings=[second.parent, first.parent]) == 3
    write(tmp_path / "pin.lp", pin(4))
    assert corner(path, encodings=[first.parent]) == 4


def test_replacing_a_built_in_rule_is_said(tmp_path):
    mine = write(tmp_path / "boxes.lp", pin(3))
    done = run("solve", "--json", write(tmp_path / "p.yaml", "size: 4\nrules: {boxes: true}"))
    note = f"{mine} takes the place of the built-in boxes"
    assert note in done.stderr
    assert note in done.stdout


def test_an_edit_takes_effect_on_the_next_load(tmp_path):
    path = write(tmp_path / "p.yaml", "size: 4\nrules: {pin: true}")
    for digit in 1, 2:
        write(tmp_path / "pin.lp", pin(digit))
        assert corner(path) == digit


def test_two_files_of_one_name_in_a_folder_are_an_error(tmp_path):
    write(tmp_path / "a/pin.lp", pin(1))
    write(tmp_path / "b/pin.lp", pin(2))
    with pytest.raises(snakeasp.PuzzleError, match="has the same name"):
        snakeasp.loads("size: 4", encodings=[tmp_path])


def test_helpers_are_private_to_their_file(tmp_path):
    write(tmp_path / "one.lp", rule("spot(r1c1). :- spot(Cell), value(Cell,1)."))
    write(tmp_path / "two.lp", rule("spot(r1c2). :- spot(Cell), value(Cell,2)."))
    text = "size: 4\nrules: {one: true, two: true}\nasp: 'spot(r1c3). :- spot(C), value(C,3).'"
    expected = sum(grid[1, 1] != 1 and grid[1, 2] != 2 and grid[1, 3] != 3 for grid in GRIDS)
    assert count(snakeasp.load(write(tmp_path / "p.yaml", text))) == expected


def test_a_library_is_shared_through_its_header(tmp_path):
    header = "kind: library\naccepts:\n  odd(Cell): The digit is odd."
    write(tmp_path / "parity.lp", rule(":- odd(Cell), value(Cell,2*Half).", header))
    write(tmp_path / "one.lp", rule("odd(r1c1).", "uses: [parity]"))
    text = "size: 4\nrules: {one: true}\nasp: '%* uses: [parity] *% odd(r3c3).'"
    expected = sum(grid[1, 1] % 2 == grid[3, 3] % 2 == 1 for grid in GRIDS)
    assert count(snakeasp.load(write(tmp_path / "p.yaml", text))) == expected


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("{ lit((1,Column)) } :- column(Column).", 16),
        ("{ _lit((1,Column)) } :- column(Column).", 16),
        ("{ lit((1,Column)) } :- column(Column). #show.", 16),
        ("{ mark(lit,(1,Column)) } :- column(Column).", 16),
        ("left | right.", 2),
        ("left :- not right. right :- not left.", 2),
        ("1 #sum { 1,X : pick(X) : X = 1..3 } 1.", 3),
        ("%* helpers: [lit/1] *% { lit((1,Column)) } :- column(Column).", 1),
        ("%* {helpers: [lit/1]} *% { lit((1,Column)) } :- column(Column).", 1),
        ("%* helpers: [lit/1] *% { lit(1..4) }. some :- lit(_). #show some/0.", 2),
        ("%* helpers: [lit/1] *% { lit(1..4) }. #show value(r1c1,1) : lit(1).", 2),
    ],
)
def test_what_a_rule_leaves_open_is_part_of_the_solution(code, expected):
    assert count(read(f"{SOLVED}asp: '{code}'")) == expected


def test_a_set_of_cells_is_a_mark_and_anything_else_an_atom():
    code = "{ lit(Cell) } = 1 :- value(Cell,1), Cell < (3,1). { level(2) } = 1."
    (solution,) = snakeasp.solve(read(f"{SOLVED}asp: '{code}'")).solutions
    assert (solution.marks, solution.atoms) == ({"lit": ((1, 1), (2, 3))}, ("level(2)",))


def test_an_odd_loop_is_kept_though_nothing_reads_it():
    assert count(read("size: 4\nasp: 'no :- value(r1c1,1), not no.'")) == 288 * 3 // 4


@pytest.mark.parametrize("style", ["|", ">", ""])
def test_a_comment_does_not_swallow_the_next_line_of_a_folded_block(style):
    text = f"size: 4\nasp: {style}\n  a :- value(r1c1,1). % one\n  b :- a.\n  :- b."
    assert count(read(text)) == 288 * 3 // 4


def test_a_rule_without_effect_is_noted():
    (note,) = snakeasp.count(read("size: 4\nrules: {stones: r1c1}")).notes
    assert note.startswith("stones has no effect")


def test_built_in_names_are_unique_and_the_folder_is_no_package():
    names = [path.stem for path in BUILT_IN.rglob("*.lp")]
    assert len(names) == len(set(names))
    assert not list(BUILT_IN.rglob("*.py")), "encodings/__init__.py would hide Python's own package"
