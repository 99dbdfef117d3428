"""The page gives no advice that is meant for the command line."""

import re
from pathlib import Path

import pytest

import snakeasp
from snakeasp.formats.sources import Source
from snakeasp.model.results import SolveResult
from snakeasp.render.reports.results_text import solve_verdict
from snakeasp.web import wording
from snakeasp.web.live import starts
from snakeasp.web.live.folder import Folder
from tests.formats.links.samples import SOLUTION, drawing_with, fpuzzles_link, through

DRAFT = drawing_with("Lines are wombats.", SOLUTION, "." * 16, lines=[through("r1c1 r2c1", "#00f")])

# What is pasted, the format that it is exported to, and how the page's message ends.
REFUSED = [
    (fpuzzles_link()[:90], "yaml", "copy the whole link again"),
    ("https://sudokupad.app/abcdefghij", "yaml", "in a browser, and paste that text here"),
    (f"{fpuzzles_link()}\n{fpuzzles_link()}", "yaml", "; paste one at a time"),
    (f"Try {fpuzzles_link()} or {fpuzzles_link()}!", "yaml", "; paste one at a time"),
    ("size: 4\n---\nsize: 6", "yaml", "; the page takes one at a time"),
    ("size: 4\nrules: {stones: r1c1}", "fpuzzles", "; a SudokuPad link can draw it"),
    ("size: 4\nrules: {qqqq: true}", "yaml", "put 'qqqq.lp' beside the puzzle"),
    (f"size: 4\ngrid: '{DRAFT}'", "yaml", "; draft a file from it under New or open"),
    (
        ".Shape~4x4.Wombat~R1C1.AntiKnight",
        "yaml",
        "under New or open, and add the rule to that file",
    ),
    ("size: 4\nrules: {diamonds: r1c1}", "yaml", "diamonds needs the rule whisper_snakes"),
    ("size: 4\noutside: r0c1", "sudokupad", "; export it as a picture"),
]


def pasted(text):
    folder = Folder(Path())
    document = starts.from_text(Source("pasted", text, folder.root), folder, {"timeout": 60})
    return snakeasp.loads(document.text)


def refusal(text, to):
    with pytest.raises(snakeasp.PuzzleError) as caught:
        snakeasp.convert(pasted(text), to=to)
    return caught.value.problems[0].message


@pytest.mark.parametrize(("text", "to", "ending"), REFUSED, ids=[each[-1] for each in REFUSED])
def test_a_refusal_is_reworded(text, to, ending):
    assert wording.for_the_page(refusal(text, to)).endswith(ending)


def test_a_verdict_names_no_command():
    assert wording.sentence(solve_verdict(SolveResult("none"))) == "The puzzle has no solution"


def test_each_piece_of_advice_is_in_a_real_message():
    messages = [refusal(text, to) for text, to, _ in REFUSED] + [solve_verdict(SolveResult("none"))]
    assert [each for each in wording.ADVICE if not re.search(each, "\n".join(messages))] == []
