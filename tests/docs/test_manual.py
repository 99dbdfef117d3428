"""The pages that are written from the headers."""

import re

import pytest

from docs.make.manual import pages
from snakeasp.rules.loading.lookup import load_rule
from tests.support import ROOT, RULE_FILES

FILES = [load_rule(path) for path in RULE_FILES]


def headings(page):
    return set(re.findall(r"^### `(\w+)`$", pages()[page], re.MULTILINE))


@pytest.mark.parametrize("page", ["rules.md", "vocabulary.md"])
def test_the_page_is_current(page):
    is_current = (ROOT / "docs/reference" / page).read_text(encoding="utf-8") == pages()[page]
    assert is_current, "run 'make docs'"


def test_the_reference_has_every_rule():
    assert headings("rules.md") == {each.name for each in FILES if each.kind == "rule"}


def test_the_vocabulary_has_what_is_public_and_no_private_part_of_a_rule():
    offering = {each.name for each in FILES if each.exports or each.accepts}
    private = {each.name for each in FILES if each.kind == "library" and each.needs}
    assert "walks_by_step" in offering & private
    assert headings("vocabulary.md") == offering - private
    assert "| `value(Cell,Digit)` |" in pages()["vocabulary.md"]
