"""Every built-in rule can be drawn and told, and is in the gallery."""

from xml.etree import ElementTree

import pytest

import snakeasp
from docs.make import gallery
from snakeasp.figures.words import rules_in_words
from snakeasp.model.puzzle import GIVEN
from snakeasp.pictures.composition import scene_of
from snakeasp.pictures.svg import to_svg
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


def test_the_gallery_has_a_picture_for_each_rule(tmp_path, monkeypatch):
    monkeypatch.setattr(gallery, "shown_rules", lambda: RULES[:4])
    gallery.write_gallery(tmp_path)
    page = (tmp_path / "gallery.md").read_text("utf-8")
    for rule in RULES[:4]:
        assert f'src="images/rules/{rule.name}.svg"' in page
        assert (tmp_path / f"images/rules/{rule.name}.svg").read_text("utf-8").count("<text") >= 16


def test_the_shipped_gallery_lists_the_rules_of_today():
    assert (ROOT / "docs/gallery.md").read_text("utf-8") == gallery.page(RULES), "run 'make docs'"
    pictures = {path.stem for path in (ROOT / "docs/images/rules").iterdir()}
    assert pictures == {rule.name for rule in RULES}
