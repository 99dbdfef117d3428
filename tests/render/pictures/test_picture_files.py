"""`draw` and `solve -o`, and the files that they write."""

import json
from xml.etree import ElementTree

import pytest

import snakeasp
from snakeasp.render.pictures import output
from snakeasp.render.pictures.composition import numbered, scene_of
from snakeasp.render.pictures.output import draw
from tests.support import ROOT, puzzle, run, write

LUNCH = ROOT / "tests/cases/puzzles/hungry_snakes/two-snakes-at-lunch.yaml"
HOSTILE = '<script>alert("x")</script> & \x1b[0m'


def texts(file):
    return [each.text for each in ElementTree.parse(file).iterfind(".//{*}text")]


def test_the_empty_puzzle_is_drawn_even_if_it_has_no_solution(tmp_path):
    source = write(tmp_path / "p.yaml", "grid: 11.. .... .... ...3")
    done = run("draw", source, "-o", tmp_path / "p.SVG", "--json")
    assert (done.returncode, json.loads(done.stdout)["file"]) == (0, str(tmp_path / "p.SVG"))
    assert texts(tmp_path / "p.SVG") == ["1", "1", "3"]
    done = run("draw", source, "-o", tmp_path / "solved.svg", "--solution")
    assert (done.returncode, "is not written" in done.stderr) == (3, True)
    assert not (tmp_path / "solved.svg").exists()


def test_solve_draws_both_of_two_solutions(tmp_path):
    done = run("solve", "-", "-o", tmp_path / "p.svg", stdin="grid: ..34 3412 ..43 4321")
    shown = texts(tmp_path / "p.svg")
    assert done.returncode == 4
    assert sum(map(str.isdigit, shown)) == 32
    assert {"Solution 1", "Solution 2", "differs"} <= set(shown)


def test_a_page_replays_without_changing_what_is_printed(tmp_path):
    assert run("solve", LUNCH, "-o", tmp_path / "p.html").stdout == run("solve", LUNCH).stdout
    assert 'id="scrubber"' in (tmp_path / "p.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-o", "p.jpg"], "name a .svg, .png or .html file"),
        (["-o", "absent/p.svg"], "its folder does not exist"),
        ([LUNCH, "-o", "p.svg"], "draws one puzzle"),
    ],
)
def test_a_bad_target_is_refused_before_solving(tmp_path, arguments, message):
    done = run("solve", LUNCH, *arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout, list(tmp_path.iterdir())) == (2, "", [])
    assert message in done.stderr


def test_users_text_stays_text(tmp_path):
    name = "<b>&</b>"
    snake = {"name": name, "body": "r1c1 r1c2", "hideout": "r0c2", "size": 5}
    hostile = puzzle(9, title=HOSTILE, author=HOSTILE, rules={"hungry_snakes": snake})
    draw(hostile, tmp_path / "p.svg")
    shown = HOSTILE.replace("\x1b", r"\x1b")
    assert {shown, f"by {shown}", name} <= set(texts(tmp_path / "p.svg"))
    draw(hostile, tmp_path / "p.html")
    page = (tmp_path / "p.html").read_text("utf-8")
    assert (page.count("<script"), page.count("<b>")) == (1, 0)


def test_a_png_shows_digits_without_the_fonts_of_the_machine(tmp_path, monkeypatch):
    resvg = pytest.importorskip("resvg_py")
    render = resvg.svg_to_bytes
    monkeypatch.setattr(
        resvg, "svg_to_bytes", lambda **options: render(**options, skip_system_fonts=True)
    )
    for digit in 1, 2:
        draw(puzzle(4, {(1, 1): digit}), tmp_path / f"{digit}.png")
    one, two = (file.read_bytes() for file in tmp_path.iterdir())
    assert one.startswith(b"\x89PNG")
    assert one != two


def test_without_the_extra_a_png_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setattr(output, "find_spec", lambda _: None)
    with pytest.raises(snakeasp.PuzzleError, match="pip install resvg-py font-roboto"):
        draw(puzzle(4), tmp_path / "p.png")


@pytest.mark.parametrize("name", ["p.svg", "p.html"])
def test_without_its_fog_a_puzzle_is_drawn_as_if_it_had_none(tmp_path, name):
    def drawn(publish, *options):
        source = write(tmp_path / "p.yaml", f"grid: 1... .... .... ...3\n{publish}")
        assert run("draw", source, "-o", tmp_path / name, *options).returncode == 0
        return (tmp_path / name).read_bytes()

    assert drawn("publish: {fog: true}", "--no-fog") == drawn("") != drawn("publish: {fog: true}")


@pytest.mark.parametrize(("told", "numbers"), [("r1c3 is even", 2), ("Row 2 rises", 2), ("Hi", 0)])
def test_rows_and_columns_are_numbered_when_the_words_name_one(tmp_path, told, numbers):
    loaded = snakeasp.loads(f"size: 4\nasp: '%* summary: {told} *% :- value(r1c3,1).'")
    for file in tmp_path / "p.svg", tmp_path / "p.html":
        draw(loaded, file)
        assert [file.read_text("utf-8").count(f">{n}</text>") for n in "1234"] == [numbers] * 4


def test_the_numbers_stay_clear_of_outside_cells():
    scene = numbered(scene_of(snakeasp.loads("size: 4\noutside: r0c1 r1c0")))
    assert all(min(text.at) < -1 for text in scene.shapes)
    assert len(scene.shapes) == 8
