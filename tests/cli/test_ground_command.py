"""`snakeasp ground`, held against plain clingo."""

import re
import subprocess
import sys
from threading import Event

import clingo
import pytest

import snakeasp
from snakeasp.rules.loading.catalogue import list_rules
from snakeasp.solver.export import export_program
from snakeasp.solver.ground_size import ground_size
from tests.support import ROOT, read, run, run_json, write

FREE_HELPERS = """
    grid: 1234 3412 .... ....
    asp: |
      %* helpers: [spare/1] *%
      { spare(1..3) }.
      :- not spare(1), not spare(2), not spare(3).
"""
ENDLESS = "size: 4\nasp: |\n  n(0).\n  n(X+1) :- n(X).\n  :- n(-1).\n"


def plain_clingo(file, *arguments):
    command = [sys.executable, "-m", "clingo", "--quiet", *arguments, file]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.stderr == ""
    return int(re.search(r"^Models +: (\d+)$", done.stdout, re.MULTILINE)[1])


def exported(tmp_path, text, **variables):
    """The program's file, and the arguments that its first line gives to clingo."""
    done = run("ground", write(tmp_path / "p.yaml", text), **variables)
    arguments = re.match(r"% clingo (.*) FILE\n", done.stdout)[1].split()
    return write(tmp_path / "out" / "p.lp", done.stdout), arguments


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("size: 4", 288),
        ("grid: 1234 3412 2143 4321", 1),
        ("grid: 11.. .... .... ....", 0),
        ("size: 4\nasp: '{ gold(C) : cell(C) } = 1. :- gold(C), not value(C,4).'", 288 * 4),
        ("size: 4\nasp: 'fixed(r1c1,1). :- fixed(C,D), not value(C,D).'", 288 // 4),
        ("size: 4\nasp: '%* helpers: [spare/1] *% { spare(1..3) }. :- value(r1c1,1).'", 216),
        ('title: "a\\n:- #true.\\n%* é"\nsize: 4', 288),
    ],
)
def test_where_no_helper_matters_no_projection_is_needed(tmp_path, text, count):
    file, arguments = exported(tmp_path, text)
    assert (arguments, plain_clingo(file, "0")) == (["0", "--eq=0"], count)


def test_free_helpers_need_the_flag_that_the_first_line_names(tmp_path):
    file, arguments = exported(tmp_path, FREE_HELPERS)
    assert plain_clingo(file, *arguments) == snakeasp.count(read(FREE_HELPERS)).count == 4
    assert plain_clingo(file, "0") == 4 * 7


def test_an_unread_choice_with_bounds_still_restricts(tmp_path):
    code = "%* helpers: [one/1] *% { one(D) : value(r1c1,D), D < 2 } = 1."
    file, arguments = exported(tmp_path, f"size: 4\nasp: '{code}'")
    assert plain_clingo(file, *arguments) == 288 // 4


def test_the_program_is_utf_8_whatever_the_console_is(tmp_path):
    text = "size: 4\nasp: 'name(\"é\"). :- name(_), not value(r1c1,1).'"
    file, arguments = exported(tmp_path, text, PYTHONIOENCODING="ascii")
    assert plain_clingo(file, *arguments) == 288 // 4


@pytest.mark.slow
@pytest.mark.parametrize(
    "rule", [rule for rule in list_rules().rules if rule.examples], ids=lambda rule: rule.name
)
def test_clingo_finds_the_count_of_each_rule_s_first_example(rule):
    puzzle = snakeasp.load_example(rule.file)
    program = export_program(puzzle)
    control = clingo.Control(["0", *program.flags])
    control.add(program.text)
    control.ground()
    control.solve()
    wanted = 1 if puzzle.solution_count is None else puzzle.solution_count
    assert control.statistics["summary"]["models"]["enumerated"] == wanted


def test_comments_stay_with_their_statements_and_unneeded_ones_go():
    header = "%* draw: {shape: shade, where: lit} *%"
    code = "% Kept.\n  :- value(r1c1,1). %* a\n  % b *%\n\n  % Only drawn.\n  lit(r1c1)."
    text = export_program(read(f"size: 4\nasp: |\n  {header}\n  {code}")).text
    assert "% Kept.\n:- value((1,1),1).\n" in text
    assert "Only drawn" not in text


def test_the_facts_alone():
    done = run("ground", "-", "--facts", "--given", "r2c3=4", stdin="size: 4")
    assert "given(given(1),(2,3),4)." in done.stdout
    assert not re.search(":-|#show", done.stdout)


@pytest.mark.parametrize(
    "source",
    [
        pytest.param(ROOT / "puzzles/chaos_snakes/small-snakes.yaml", marks=pytest.mark.slow),
        pytest.param(
            ROOT / "tests/cases/puzzles/hungry_snakes/two-snakes-at-lunch.yaml",
            marks=pytest.mark.slow,
        ),
        "{size: 4, rules: {sums: {cells: r1c1 r2c3, sum: A}, x_sums: {cell: r0c1, sum: any}}}",
    ],
)
def test_the_sizes_add_up_to_that_of_grounding_at_once(source):
    class Counter:
        rules = 0

        def rule(self, *_):
            self.rules += 1

        weight_rule = rule

    puzzle = snakeasp.loads(source) if isinstance(source, str) else snakeasp.load(source)
    control, counter = clingo.Control(), Counter()
    control.register_observer(counter)
    control.add(export_program(puzzle).text)
    control.ground()
    measured = sum(part.rules for part in ground_size(puzzle).parts)
    assert measured == counter.rules


def test_the_size_is_told_by_file_and_line(tmp_path):
    code = "{ on(Cell) } :- cell(Cell).\n:- on(A), on(B), on(C), A < B, B < C."
    write(tmp_path / "few.lp", f"%*\nformat: 1\nsummary: At most two.\n*%\n{code}")
    write(tmp_path / "p.yaml", "size: 4\nrules: {few: true}")
    status, (size,) = run_json("ground", "p.yaml", "--size", cwd=tmp_path)
    triples = 16 * 15 * 14 // 6
    assert (status, size["complete"]) == (0, True)
    assert size["files"][0] == {
        "file": "few.lp",
        "rules": 16 + triples,
        "literals": 16 + 3 * triples,
    }
    assert size["statements"][0]["places"] == [{"file": "few.lp", "line": 6}]
    assert "560       1,680  few.lp:6\n" in run("ground", "p.yaml", "--size", cwd=tmp_path).stdout


@pytest.mark.slow
@pytest.mark.parametrize("limit", [("--timeout", 3), ("--memory", 60)])
@pytest.mark.usefixtures("time_from_the_first_answer")
def test_a_grounding_without_end_is_stopped_and_its_line_named(tmp_path, limit):
    write(tmp_path / "p.yaml", ENDLESS)
    done = run("ground", "p.yaml", "--size", *limit, cwd=tmp_path)
    assert done.returncode == 5
    assert done.stdout.endswith("Not finished: p.yaml:4\n")


def test_a_stopped_export_has_no_program():
    cancel = Event()
    cancel.set()
    program = export_program(read("size: 4"), cancel=cancel)
    assert (program.text, program.stopped) == (None, "interrupt")


@pytest.mark.parametrize("option", [(), ("--facts",), ("--size",)])
def test_a_faulty_rule_is_refused_at_its_line(tmp_path, option):
    write(tmp_path / "p.yaml", "size: 4\nasp: |\n  :- not value(Cell,1).")
    status, (result,) = run_json("ground", "p.yaml", *option, cwd=tmp_path)
    assert (status, result["status"]) == (2, "error")
    assert result["errors"][0].startswith("p.yaml:3: unsafe variable Cell")
