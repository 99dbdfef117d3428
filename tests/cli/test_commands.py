"""The commands, their JSON and their exit statuses, through the real program."""

import pytest

from tests.support import ROOT, run, run_json, write

LINE = "1.....12.14.4..."
SOLUTION = "1234 3412 2143 4321"
GRID = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]]
OPEN, IMPOSSIBLE = "1" + "." * 15, "11" + "." * 14


def test_solve():
    report = {
        "puzzle": LINE,
        "status": "unique",
        "solutions": [{"grid": GRID}],
        "digits_unique": True,
    }
    assert run_json("solve", LINE) == (0, [report])


@pytest.mark.parametrize(
    ("arguments", "status", "verdicts"),
    [
        ([OPEN, "--first"], 0, ["found"]),
        ([IMPOSSIBLE, "--first"], 3, ["none"]),
        ([LINE, OPEN], 4, ["unique", "multiple"]),
        ([OPEN, IMPOSSIBLE], 3, ["multiple", "none"]),
        (["absent.yaml", IMPOSSIBLE, LINE], 2, ["error", "none", "unique"]),
        ([LINE, "--given", "r1c2=3"], 3, ["none"]),
        ([LINE, "--given", "r1c1=2"], 3, ["none"]),
        ([OPEN, "--given", "R2C3=1,r2c4=2", "--given", "r3c2=1 r3c3=4 r4c1=4"], 0, ["unique"]),
        ([LINE, "--given", "r5c1=1"], 2, ["error"]),
        ([LINE, "--given", "r1c1=5"], 2, ["error"]),
        ([LINE, "--code", "r5"], 2, ["error"]),
        ([LINE, "--show", "valeu"], 2, ["error"]),
        ([LINE, "--encodings", "absent"], 2, ["error"]),
        ([LINE, "--given", "r1c1"], 2, []),
        ([LINE, "--timeout", "nan"], 2, []),
        ([], 2, []),
    ],
)
def test_exit_statuses(arguments, status, verdicts):
    found, reports = run_json("solve", *arguments)
    assert (found, [report["status"] for report in reports]) == (status, verdicts)


def test_errors_go_to_standard_error_with_file_and_line(tmp_path):
    write(tmp_path / "p.yaml", "size: 4\ngird: x")
    done = run("solve", "p.yaml", cwd=tmp_path)
    assert (done.stdout, done.stderr) == (
        "",
        "p.yaml:2: unknown key 'gird'; did you mean 'grid'?\n",
    )


def test_many_files_keep_their_order_past_a_slow_and_a_bad_one(tmp_path):
    texts = [f"size: 4\nasp: 'n(1..{n}). {{ pick(X) : n(X) }} = 1.'" for n in [60, *range(1, 40)]]
    texts[5] = "size: 3"
    paths = [write(tmp_path / f"{index}.yaml", text) for index, text in enumerate(texts)]
    status, reports = run_json("count", "--jobs", 2, *paths)
    assert (status, [report["puzzle"] for report in reports]) == (2, list(map(str, paths)))
    expected = [None if n == 5 else 288 * n for n in [60, *range(1, 40)]]
    assert [report.get("count") for report in reports] == expected


def test_count():
    assert run_json("count", OPEN) == (0, [{"puzzle": OPEN, "count": 72, "complete": True}])
    done = run("count", "-", "--limit", 7, stdin="size: 4")
    assert (done.returncode, done.stdout) == (0, "-: at least 7 solutions (the limit)\n")


def test_codes_and_shown_atoms():
    _, (report,) = run_json("solve", LINE, "--code", "r2,c1", "--show", "size")
    assert report["solutions"][0]["codes"] == {"r2": "34-12", "c1": "13-24"}
    assert report["solutions"][0]["shown"] == ["size(4)"]
    assert "code r2: 34-12" in run("solve", LINE, "--code", "r2").stdout


@pytest.mark.parametrize(
    ("text", "failure"),
    [
        (f"grid: {LINE}\nsolution: {{grid: {SOLUTION}, regions: xxyy xxyy aabb aabb}}", None),
        (f"grid: {LINE}\nsolution: {SOLUTION}\nsolution_count: 1", None),
        (f"grid: {OPEN}\nsolution_count: 72", None),
        (f"grid: {IMPOSSIBLE}\nsolution_count: 0", None),
        (f"grid: {LINE}\nsolution: 1234 3412 2143 4312", "has 2 at r4c3, not 1"),
        (f"grid: {LINE}\nsolution: {{regions: aaaa bbbb cccc dddd}}", "the regions differ"),
        (f"grid: {LINE}\nsolution: {{snakes: {{red: r1c1}}}}", "red is not in the solution"),
        (f"grid: {LINE}\nsolution: {{marks: {{lit: r1c1}}}}", "marked lit differ at r1c1"),
        (f"grid: {LINE}\nsolution: {SOLUTION}\nsolution_count: 2", "expected 2 solutions, found 1"),
        (f"grid: {OPEN}\nsolution: {SOLUTION}", "found more than one"),
        (f"grid: {IMPOSSIBLE}\nsolution: {SOLUTION}", "found none"),
        (f"grid: {OPEN}\nsolution_count: 71", "expected 71 solutions, found 72"),
        ("size: 9\nsolution_count: 0", "found at least 2"),
    ],
)
def test_test(text, failure):
    status, (report,) = run_json("test", "-", stdin=text)
    assert (status, report["passed"]) == ((3, False) if failure else (0, True))
    assert not failure or failure in report["failures"][0]


def test_a_wrong_snake_fails_the_test():
    text = (ROOT / "tests/cases/puzzles/hungry_snakes/two-snakes-at-lunch.yaml").read_text()
    done = run("test", "-", stdin=text.replace("r6c6 r5c6", "r6c6"))
    assert (done.returncode, "the snake red runs" in done.stdout) == (3, True)


def test_a_folder_is_tested_to_any_depth_and_nothing_passes_unchecked(tmp_path):
    assert run("test", tmp_path).returncode == 2
    write(tmp_path / "a/b/good.yml", "size: 4\nsolution_count: 288")
    write(tmp_path / ".hidden/other.yaml", "not: a puzzle")
    assert run("test", tmp_path).stdout.endswith("1 of 1 passed\n")
    write(tmp_path / "draft.yaml", "size: 4")
    done = run("test", tmp_path)
    assert (done.returncode, "nothing to test" in done.stderr) == (2, True)
