"""A file with several puzzles gives a result for each, in order, past a bad one."""

import json
import tracemalloc
from random import Random

import pytest

import snakeasp
from snakeasp.api.loading import load_all
from snakeasp.api.solving import Solver
from snakeasp.formats.sources import sources_in
from snakeasp.solver.engine.session import Session
from snakeasp.text import characters
from tests.formats.yaml import forms
from tests.formats.yaml.test_bare_grids import SOLVED, P, rows_of
from tests.referee import sudoku
from tests.support import ROOT, run, run_json, write

MANY, NONE = "12" + "." * 14, "11" + "." * 14


def loaded(tmp_path, text):
    (tmp_path / "c.txt").write_text(text, encoding="utf-8")
    return list(load_all(tmp_path / "c.txt"))


def results(command, text, *options):
    status, objects = run_json(command, "-", *options, stdin=text)
    keys = ("status", "count", "passed")
    return status, [
        (each["puzzle"], *(each[key] for key in keys if key in each)) for each in objects
    ]


@pytest.mark.slow
@pytest.mark.parametrize("form", [*forms.BLOCKS, forms.line, forms.line_with_asides, forms.link])
def test_random_collections_are_read_back(tmp_path, form):
    for seed in range(5):
        chance = Random(seed)
        box = chance.choice([(2, 2), (2, 3), (3, 3), (3, 3), (4, 4)])
        count = chance.choice([2, 3, 4, 9, 16] if box != (4, 4) else [2])
        grids = [forms.thinned(chance, forms.full_grid(chance, box), 0.6) for _ in range(count)]
        between = chance.choice(
            ["{}\n", "{}\n\n", "Grid 07\n{}\n", "Easy one\n\n{}\n\n", "{}\n%\n"]
        )
        between += "\n" * (form is forms.bands)
        text = "".join(between.format(form(Random(seed), grid, box)) for grid in grids)
        found = loaded(tmp_path, text)
        assert not [each for each in found if isinstance(each, Exception)], f"seed {seed}\n{text}"
        assert list(map(rows_of, found)) == grids, f"seed {seed}\n{text}"


@pytest.mark.parametrize("bad", ["1.....12.14.4..", "not a puzzle", "9" * 16, "1.....12.14.4..?!z"])
def test_a_bad_line_is_reported_in_its_place(bad):
    status, found = results("solve", f"# mine\n{P}\n{bad}\n\n{MANY}\n{NONE}\n", "-j", "2")
    assert status == 2
    assert found == [("-:2", "unique"), ("-:3", "error"), ("-:5", "multiple"), ("-:6", "none")]


def test_a_grid_that_lacks_a_row_does_not_borrow_from_the_next():
    rows = "1...\n..12\n.14.\n4...\n"
    for text in f"{rows}\n{rows[5:]}\n{rows}", f"One\n{rows}Two\n{rows[5:]}Three\n{rows}":
        assert [status for _, status in results("solve", text)[1]] == ["unique", "error", "unique"]
    assert results("solve", rows + rows[5:]) == (2, [("-", "error")])


@pytest.mark.parametrize(
    "text",
    [
        f"quizzes,solutions\n{P},{SOLVED}\n{MANY},{SOLVED}\n",
        f'"id";"Solution";"Puzzle";"clues"\n1;"{SOLVED}";"{P}";6\n2;"{SOLVED}";"{MANY}";2\n',
        f"Name\tgrid\tanswer\nA\t{P}\t{SOLVED}\nB\t{MANY}\t{SOLVED}\n",
        f"# no header\n{P},{SOLVED}\n{MANY},{SOLVED}\n",
        f"puzzle,solution count\n{P},1\n{MANY},1\n",
    ],
)
def test_a_column_of_solutions_is_what_test_expects(text):
    assert results("test", text) == (3, [("-:2", True), ("-:3", False)])
    assert run("test", "-", stdin=text).stdout.endswith("1 of 2 passed\n")


def test_a_row_that_a_spreadsheet_spoilt_is_an_error_and_no_comment():
    text = f"id,puzzle\n#1,{P}\n# a remark\n2,1.23434E+15\n#N/A,#N/A\n"
    assert results("solve", text)[1] == [("-:2", "unique"), ("-:4", "error"), ("-:5", "error")]
    assert "a spreadsheet has rounded" in run("solve", "-", stdin=text).stderr


def test_a_titled_solution_belongs_to_the_grid_above():
    text = "One\n1...\n..12\n.14.\n4...\n\nSolution:\n1234\n3412\n2143\n4321\n\n"
    assert results("test", text * 2) == (0, [("-:1", True), ("-:13", True)])


def test_yaml_documents_keep_their_own_lines_and_rules():
    text = "---\nsize: 4\n---\n# two\nsize: 4\nrules: {odd: [}\n...\n---\nsize: 4\nregions: none\n"
    assert results("count", text) == (2, [("-:2", 288), ("-:5", "error"), ("-:9", 576)])
    assert run("count", "-", stdin=text).stderr.startswith("-:6: not valid YAML")


def test_a_json_object_to_a_line():
    text = "".join(json.dumps({"grid": grid}) + "\n" for grid in (P, NONE))
    assert results("solve", text) == (3, [("-:1", "unique"), ("-:2", "none")])


def test_other_commands_take_one_puzzle_by_its_line(tmp_path):
    file = write(tmp_path / "c.txt", f"{P}\n{NONE}\n")
    assert f"as in {file}:1" in run("explain", file).stderr
    assert len(run_json("explain", f"{file}:2")[1][0]["conflict"]) == 2
    assert "no puzzle" in run("explain", f"{file}:3").stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_collection_may_be_larger_than_a_puzzle_file(tmp_path, encoding):
    path = tmp_path / "c.csv"
    path.write_bytes(("puzzle,title\r\n" + f"{P},{'é' * 2000}\r\n" * 600).encode(encoding))
    sources = list(sources_in(path))
    assert (len(sources), snakeasp.load(sources[-1]).title) == (600, "é" * 2000)


def test_a_collection_has_a_limit_of_its_own(tmp_path, monkeypatch):
    monkeypatch.setattr(characters, "MAX_COLLECTION_BYTES", 1_100_000)
    (error,) = loaded(tmp_path, f"{P}\n" * 70_000)
    assert "the limit is 1,100,000 bytes" in str(error)


@pytest.mark.slow
def test_puzzles_that_were_read_are_not_kept(tmp_path):
    path = write(tmp_path / "c.txt", f"{P} #{'x' * 4000}\n" * 3000)
    tracemalloc.start()
    assert sum(1 for _ in sources_in(path)) == 3000
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 0.7 * path.stat().st_size


def random_lines(count):
    chance = Random(5)
    for _ in range(count):
        grid = forms.thinned(chance, forms.full_grid(chance, (2, 2)), 0.3)
        grid[3][3] = chance.choice([grid[3][3], chance.randint(1, 4)])
        yield "".join(str(digit or ".") for row in grid for digit in row)


@pytest.fixture
def groundings(monkeypatch):
    made, ground = [], Session.ground
    monkeypatch.setattr(Session, "ground", lambda *a, **k: made.append(ground(*a, **k)))
    return made


def test_classics_are_grounded_once_and_get_the_referees_verdicts(groundings):
    lines = list(random_lines(40))
    wanted = [
        list(
            sudoku.grids(
                4, sudoku.grid_of([line[at : at + 4] for at in (0, 4, 8, 12)]), sudoku.boxes(4)
            )
        )
        for line in lines
    ]
    solved = run_json("solve", "-", "-j", "1", stdin="\n".join(lines))[1]
    counted = run_json("count", "-", "-j", "1", stdin="\n".join(lines))[1]
    assert len(groundings) <= 6
    assert {each["status"] for each in solved} == {"none", "unique", "multiple"}
    for grids, solve, count in zip(wanted, solved, counted, strict=True):
        assert count["count"] == len(grids)
        assert solve["status"] == ["none", "unique", "multiple"][min(len(grids), 2)]
        for solution in solve["solutions"]:
            assert sudoku.grid_of(solution["grid"]) in grids


GIVENS_HOLD = "broken(Clue) :- given(Clue,Cell,Digit), not value(Cell,Digit)."
EDITS = {
    "a further rule": GIVENS_HOLD + " :- value((1,1),1).",
    "givens lie": "broken(Clue) :- given(Clue,Cell,Digit), value(Cell,Digit).",
    "givens are counted": GIVENS_HOLD + " :- #count { Cell : given(_,Cell,_) } > 5.",
    "the second given is waived": GIVENS_HOLD[:-1] + ", Clue != given(2).",
    "a mark is hidden": GIVENS_HOLD + " { mark(spot,(1,1)) }.",
}


@pytest.mark.parametrize("edit", EDITS)
def test_an_edited_core_means_the_same_in_a_collection(tmp_path, edit):
    core = (ROOT / "encodings" / "core" / "sudoku_core.lp").read_text(encoding="utf-8")
    assert GIVENS_HOLD in core
    write(tmp_path / "sudoku_core.lp", core.replace(GIVENS_HOLD, EDITS[edit]))
    puzzles = loaded(tmp_path, "\n".join(random_lines(9)))
    with Solver() as solver:
        for puzzle in puzzles:
            assert (
                solver.count(puzzle, plain=True).count == snakeasp.count(puzzle, plain=True).count
            )
            together, alone = solver.solve(puzzle, plain=True), snakeasp.solve(puzzle, plain=True)
            assert (together.status, together.digits_unique) == (alone.status, alone.digits_unique)


def test_a_puzzle_that_runs_out_of_time_does_not_take_the_rest_along():
    full = forms.full_grid(Random(1), (3, 3))
    puzzles = [snakeasp.loads(str(full))] * 4
    with Solver() as solver:
        assert [solver.count(each, timeout=60).count for each in puzzles] == [1] * 4
        assert solver.count(snakeasp.loads("." * 81), timeout=0.1).stopped == "timeout"
        assert [solver.count(each, timeout=60).count for each in puzzles] == [1] * 4


@pytest.mark.parametrize("gap", ["\n", ""])
def test_a_full_grid_that_completes_the_one_above_is_its_solution(tmp_path, gap):
    grids = ["1... ..12 .14. 4...", "1234 3412 2143 4321", "2... ..12 .14. 4..."]
    text = "".join(each.replace(" ", gap) + "\n" + gap for each in [*grids, grids[1]])
    found = list(snakeasp.load_all(write(tmp_path / "p.txt", text)))
    assert [each.solution and each.solution.grid[0] for each in found] == [(1, 2, 3, 4), None, None]


@pytest.mark.parametrize("cell", ["n/a", "1.23434E+15", "123434122143", "#VALUE!"])
def test_an_unreadable_solution_in_a_table_stops_only_test(tmp_path, cell):
    path = write(tmp_path / "p.csv", f"puzzle,solution\n1.....12.14.4...,{cell}\n")
    done = run("solve", path)
    assert (done.returncode, "was not read" in done.stderr) == (0, True)
    assert run("test", path).returncode == 2
