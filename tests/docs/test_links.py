"""The links between the pages, and the paths that they name."""

import re

import pytest

from tests.support import ROOT

DOCS = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [*sorted(ROOT.glob("*.md")), ROOT / "benchmarks/README.md", *DOCS]


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def links(page):
    """The file and the anchor of each link that stays in the project."""
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    for target in re.findall(r'(?:\]\(|(?:src|href)=")([^)"]+)', text):
        if "://" not in target:
            file, _, anchor = target.partition("#")
            yield (page.parent / file).resolve() if file else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_no_link_is_broken(page):
    for file, anchor in links(page):
        assert file.exists()
        assert not anchor or anchor in anchors(file), file


def test_the_index_lists_every_page():
    index = ROOT / "docs/README.md"
    assert set(DOCS) - {file for file, _ in links(index)} == {index}


def test_the_pages_that_the_code_names_exist():
    sources = [path.read_text("utf-8") for path in (ROOT / "snakeasp").rglob("*.py")]
    named = re.findall(r"docs/[\w/-]+\.md", "".join(sources))
    assert [page for page in named if not (ROOT / page).exists()] == []


def test_every_path_in_the_architecture_exists():
    """A path starts in the package, or else at the top of the project."""
    page = prose(ROOT / "docs/architecture.md")
    paths = re.findall(r"`([\w.]+/[\w./]*)`", page)
    missing = [
        path
        for path in paths
        if not any((top / path).exists() for top in (ROOT / "snakeasp", ROOT))
    ]
    assert missing == []
    rooms = {f"{init.parent.name}/" for init in (ROOT / "snakeasp").glob("*/__init__.py")}
    assert set(re.findall(r"(?m)^\| `(\w+/)` \|", page)) == rooms
