"""The key `publish`, clues in an `asp:` block, and what is said to be missing."""

import pytest

import snakeasp
from snakeasp.formats.yaml import publish
from snakeasp.model.findings import Explanation
from snakeasp.render.pictures import answers
from snakeasp.render.pictures.composition import scene_of
from snakeasp.render.pictures.output import left_out
from snakeasp.render.pictures.page import to_html
from snakeasp.render.pictures.scene import Box, Cage, Text, cell_at
from snakeasp.render.words.rules_text import rules_in_words
from tests.support import ROOT, errors, puzzle, read

CAGES = {"killer_cages": [{"cells": "r1c1 r1c2", "sum": 3}, {"cells": "r4c3 r4c4", "sum": 7}]}


def published(rules=CAGES, **settings):
    return puzzle(4, rules=rules, publish=settings)


def texts(scene):
    return [shape.text for shape in scene.shapes if isinstance(shape, Text)]


def test_the_setters_text_takes_the_place_of_ours_and_stays_text():
    page = to_html(puzzle(4, rules=CAGES, publish={"rules": "One <b>.\n\nTwo."}), "", [])
    assert "<p>One &lt;b&gt;.</p>\n<p>Two.</p>" in page
    assert "Place the digits" not in page


def test_a_hidden_clue_is_not_drawn_and_is_said_to_be_missing():
    loaded = published(hide="killer_cages r1c2")
    assert texts(scene_of(loaded)) == ["7"]
    assert "+ clues that are not shown" in [key.text for key in scene_of(loaded).legend]
    assert "clues that are not shown" in rules_in_words(loaded)[-1]
    assert left_out(loaded, "p.svg") == ["left out, as 'hide' asks: killer_cages r1c2"]
    assert texts(answers.conflict(loaded, Explanation("none", loaded.clues))) == ["3", "7"]


def test_without_a_legend_the_setter_is_told_what_a_picture_lacks():
    loaded = published({"anti_knight": True}, legend=False)
    assert scene_of(loaded).legend == ()
    assert left_out(loaded, "p.png") == [
        "without its legend, the picture does not show: anti knight"
    ]
    assert left_out(loaded, "p.html") == []


def test_fog_covers_the_cells_of_the_board_that_are_not_lit():
    loaded = puzzle("2x6", boxes="2x3", holes="r2c6", publish={"fog": {"lit": "r1 r2c1:r2c3"}})
    assert scene_of(loaded).fog == ((2, 4), (2, 5))
    assert "Without the fog" in to_html(loaded, "", [])


def test_a_cosmetic_mark_is_drawn_where_it_is_put_and_has_no_words():
    loaded = published({}, cosmetics={"shape": "circle", "at": "r1.5c2", "text": "hi"})
    circle, text = scene_of(loaded).shapes
    assert (circle.centre, text.text) == ((1.5, 1), "hi")
    assert len(rules_in_words(loaded)) == 1


def test_what_is_written_reads_back():
    loaded = published(
        hide=["killer_cages r1c1"],
        legend=False,
        fog={"lit": "r1c1", "triggers": {"solved": "r1c1", "lights": "b2"}},
        cosmetics=[{"shape": "line", "at": "r1c1 r2.5c2", "color": "#11223344", "dashed": True}],
    )
    head = "size: 4\nrules: {killer_cages: r1c1 r1c2}\n"
    assert (
        read(head + "\n".join(publish.publishing_lines(loaded.publishing))).publishing
        == loaded.publishing
    )


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("hide: thermo", "did you mean 'thermos'"),
        ("hide: thermos r4c4", "no clue of thermos has r4c4"),
        ("cosmetics: {shape: line, at: r1c1}", "two places or more"),
        ("cosmetics: {shape: text, at: r1c1}", "needs 'text: ...'"),
    ],
)
def test_a_mistake_is_told_with_its_line(setting, message):
    (error,) = errors(
        f"size: 4\nrules: {{thermos: r1c1 r1c2, liars: thermos}}\npublish:\n  {setting}"
    )
    assert error.startswith("p.yaml:4:")
    assert message in error


def test_the_facts_of_an_asp_block_are_drawn_and_told():
    loaded = read("""
        size: 4
        asp: |
          %*
          draw: {shape: cage, at: gap, label: "{numbers}", words: A cage shows its difference.}
          *%
          gap(r1c1,r1c2,2; r3c1,r4c1,3).
          :- gap(One,Other,Gap), value(One,A), value(Other,B), |A-B| != Gap.
        """)
    scene = scene_of(loaded)
    cages = [shape for shape in scene.shapes if isinstance(shape, Cage)]
    assert [(cage.cells, cage.label.text) for cage in cages] == [
        (((1, 1), (1, 2)), "2"),
        (((3, 1), (4, 1)), "3"),
    ]
    assert rules_in_words(loaded)[1:] == ["A cage shows its difference."]
    assert left_out(loaded, "p.html") == []


def test_cells_that_only_the_code_names_are_said_to_be_missing():
    header = "%* {summary: A circle is no 1., draw: {shape: circle, at: r1c1}} *%"
    loaded = puzzle(4, asp=f"{header} :- value(r1c1,1). :- value(r2c2,1).")
    (circle,) = (shape for shape in scene_of(loaded).shapes if isinstance(shape, Box))
    assert cell_at(circle.centre) == (1, 1)
    (note,) = left_out(loaded, "p.svg")
    assert "names r2c2, which nothing draws or tells" in note


def test_the_examples_of_the_manual_can_be_published():
    _, *blocks = (ROOT / "docs/guides/publishing.md").read_text("utf-8").split("```yaml\n")
    assert blocks
    for block in blocks:
        loaded = snakeasp.loads(block.split("```")[0])
        assert scene_of(loaded).shapes
        assert "only as code" not in to_html(loaded, "", [])


def test_a_description_that_is_the_rules_text_is_printed_once():
    loaded = puzzle(4, description="Mind the gap.", publish={"rules": "Mind the gap."})
    assert to_html(loaded, "", []).count("Mind the gap.") == 1


def test_a_picture_lacks_the_setters_text_and_says_so():
    loaded = puzzle(4, rules=CAGES, publish={"rules": "Find the cages.", "hide": "killer_cages"})
    assert [key.text for key in scene_of(loaded).legend] == [
        "+ further rules, which only the text tells"
    ]
