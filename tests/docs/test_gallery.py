"""Every built-in rule can be drawn and told, and is in the gallery."""

from xml.etree import ElementTree

import pytest

import snakeasp
from docs.make import gallery
from snakeasp.model.puzzle import GIVEN
from snakeasp.render.pictures.composition import scene_of
from snakeasp.render.pictures.svg import to_svg
from snakeasp.render.words.rules_text import rules_in_words
from tests.support import ROOT

RULES = gallery.shown_rules()


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_each_example_shows_its_clues_and_tells_its_rules(rule):
    assert rule.examples
    for number in range(1, len(rule.examples) + 1):
        puzzle = snakeasp.load_example(rule.file, number)
        clues = [clue for clue in puzzle.clues if clue.rule != GIVEN]
        scene = scene_of(puzzle)
        ElementTree.fromstring(to_svg([scene]))
        assert scene.shapes or not any(clue.cells for clue in clues)
        assert scene.legend or not clues
        assert len(rules_in_words(puzzle)) > bool(clues)


@pytest.mark.slow
def test_the_shipped_gallery_is_what_the_headers_draw_today(tmp_path):
    gallery.write_gallery(tmp_path)
    page = (tmp_path / "reference/gallery.md").read_text("utf-8")
    assert (ROOT / "docs/reference/gallery.md").read_text("utf-8") == page, "run 'make docs'"
    made, shipped = (
        {path.stem: path.read_text("utf-8") for path in (folder / "images/rules").iterdir()}
        for folder in (tmp_path, ROOT / "docs")
    )
    assert made.keys() == shipped.keys() == {rule.name for rule in RULES}
    assert [name for name in made if made[name] != shipped[name]] == [], "run 'make docs'"
    for name, picture in made.items():
        assert f'src="../images/rules/{name}.svg"' in page
        assert picture.count("<text") >= 16
