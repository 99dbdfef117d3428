"""The API under the page: edits, the file, autosaves, and which answers count."""

import json
import os
import queue
from contextlib import ExitStack
from functools import partial

import pytest

from snakeasp import PuzzleError, list_rules, load_example, to_yaml
from snakeasp.formats.sources import Source
from snakeasp.web.live import starts
from snakeasp.web.live.document import AUTOSAVES
from snakeasp.web.live.edits import with_clue
from snakeasp.web.live.folder import Refused
from snakeasp.web.live.searches import LiveVerdict
from snakeasp.web.live.tab import SearchUpdate, State, Tab
from snakeasp.web.live.workspace import Workspace
from snakeasp.web.requests import perform
from tests.formats.links.samples import drawing, fpuzzles_link
from tests.support import write
from tests.web.samples import ENDLESS, ONE, TOTALS, TWO


class Client:
    def __init__(self, workspace, key=None):
        self.workspace = workspace
        self.findings = queue.Queue()
        self.tab = Tab(workspace, self._hear, key)

    def _hear(self, update):
        if isinstance(update, State):
            self.state, self.document = update, update.document
        elif isinstance(update, SearchUpdate):
            self.findings.put(update)

    def edit(self, edit, version=None):
        self.do("edit", edit=edit, version=version or self.document.version)

    def do(self, verb, **arguments):
        perform(self.workspace, self.tab, json.dumps({"do": verb, **arguments}))

    def type(self, text):
        self.tab.type(text, self.document.version)

    def live_verdict(self, *, until=lambda found: not found.is_running):
        while True:
            finding = self.findings.get(timeout=60)
            is_current = finding.revision == self.state.revision
            if is_current and isinstance(finding.found, LiveVerdict) and until(finding.found):
                return finding.found


@pytest.fixture
def file(tmp_path):
    return write(tmp_path / "folder" / "p.yaml", TWO)


@pytest.fixture
def open_tab(file):
    """Each tab has a workspace of its own, as after a restart, unless it is given one."""
    with ExitStack() as stack:

        def opened(workspace=None, key=None):
            client = Client(workspace or Workspace(file, threads=1, timeout=60), key)
            stack.callback(client.tab.close)
            return client

        yield opened


def test_an_edit_changes_only_its_own_line_and_is_answered(open_tab, file):
    client = open_tab()
    assert client.live_verdict().candidates.digits[0] == ((1, 2), (1, 2), (3,), (4,))
    client.edit({"given": "r1c1", "digit": 1})
    assert client.live_verdict().verdict.status == "unique"
    assert file.read_text() == TWO
    client.tab.save()
    assert file.read_text() == ONE
    assert os.listdir(file.parent) == ["p.yaml"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_stays_as_its_editor_saved_it(open_tab, file, encoding):
    def saved(text):
        return f"# Schlängel\n---\n{text}...\n# The end\n".replace("\n", "\r\n").encode(encoding)

    file.write_bytes(saved(TWO))
    client = open_tab()
    client.edit({"given": "r1c1", "digit": 1})
    client.tab.save()
    assert file.read_bytes() == saved(ONE)


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        ({"given": "r1c1", "digit": 5}, "5 is not a digit"),
        ({"given": "r0c1", "digit": 1}, "outside"),
        (
            {"put": "thermos", "index": None, "fields": [["cells", "cells", "r1c1 r9c9"]]},
            "r9c9 is outside",
        ),
        ({"put": "thermos", "index": None, "fields": []}, "needs its cells"),
        (
            {
                "put": "thermos",
                "index": None,
                "fields": [["cells", "cells", ""], ["heat", "number", "1"]],
            },
            "no field heat",
        ),
        ({"put": "../thermos", "index": None, "fields": []}, "unknown rule"),
        ({"delete": "thermos", "index": 1}, "no longer"),
    ],
)
def test_a_wrong_edit_is_refused_and_changes_nothing(open_tab, edit, words):
    client = open_tab()
    with pytest.raises((Refused, PuzzleError), match=words):
        client.edit(edit)
    assert (client.document.text, bool(client.document.past)) == (TWO, False)


def test_a_rule_brings_what_it_needs(open_tab):
    client = open_tab()
    client.edit({"put": "diamonds", "index": None, "fields": [["cell", "cell", "r1c1"]]})
    puzzle = client.state.reading.puzzle
    rules = {clue.rule for clue in puzzle.clues}
    assert (puzzle.regions, rules) == (
        "chaos",
        {"given", "snake_regions", "whisper_snakes", "diamonds"},
    )
    with pytest.raises(PuzzleError, match="diamonds needs the rule whisper_snakes"):
        client.edit({"delete": "whisper_snakes", "index": 1})
    client.do("undo")
    assert client.document.text == TWO
    client.do("redo")
    client.edit({"delete": "diamonds", "index": 1})
    assert client.document.text == TWO


@pytest.mark.parametrize("comment", ["", "# Mine\n"])
def test_a_bare_grid_takes_an_edit(open_tab, file, comment):
    file.write_text(f"{comment}..34\n3412\n..43\n4321\n")
    client = open_tab()
    client.edit({"given": "r1c1", "digit": 1})
    assert client.document.text == comment + ONE[ONE.index("size") :]


def test_a_deleted_clue_takes_its_comment_along(open_tab):
    client, kept = open_tab(), "    # in doubt\n    - r2c1 r2c2  # second\n"
    client.type(
        f"{TWO}rules:\n  renbans: r4c1 r4c2  # only\n  thermos:\n    - r1c1 r1c2  # first\n{kept}"
    )
    client.edit({"delete": "thermos", "index": 1})
    client.edit({"delete": "renbans", "index": 1})
    assert client.document.text == f"{TWO}rules:\n  thermos:\n{kept}"


def test_a_draft_of_an_earlier_release_opens_whole(open_tab, file):
    key = "0123456789abcdef"
    write(
        file.parent / AUTOSAVES / f"{key}.json",
        json.dumps({"name": "p.yaml", "text": ONE, "base": TWO}),
    )
    document = open_tab(key=key).document
    assert (document.name, document.text, document.rival) == ("p.yaml", ONE, None)


@pytest.mark.parametrize("sentence", ["Try {}.", "My 2nd puzzle ({}), from 2024!\nHave fun"])
def test_a_link_is_found_in_a_sentence(file, sentence):
    link, folder = fpuzzles_link("1..............."), Workspace(file).folder
    alone, among = (
        starts.from_text(Source("pasted", text), folder, {}).text
        for text in (link, sentence.format(link))
    )
    assert among == alone
    assert "1..." in alone


@pytest.mark.slow
def test_every_example_can_be_taken_apart_and_put_together_by_edits(open_tab, file):
    def clues_in(puzzle):
        return sorted(f"{clue.rule} {sorted(clue.values.items())}" for clue in puzzle.clues)

    client, tried = open_tab(Workspace(file, timeout=0.01)), 0
    for rule in list_rules().rules:
        example = load_example(rule.file) if rule.kind == "rule" and rule.examples else None
        if example and (clues := example.clues_of(rule.name)):
            client.type(to_yaml(example))
            client.edit({"delete": rule.name, "index": clues[-1].index})
            assert len(client.state.reading.puzzle.clues) == len(example.clues) - 1, rule.name
            put = partial(
                with_clue, name=rule.name, values=clues[-1].values, rulebook=client.tab.rulebook
            )
            client.tab.edit(put, client.document.version)
            assert clues_in(client.state.reading.puzzle) == clues_in(example), rule.name
            tried += 1
    assert tried > 60


def test_a_clue_that_is_off_stays_in_the_text_and_out_of_the_search(open_tab):
    client = open_tab()
    client.type(ONE)
    client.tab.switch("given", 1, False, client.document.version)
    assert (client.live_verdict().verdict.status, client.document.text) == ("multiple", ONE)
    client.edit({"given": "r4c4", "digit": None})
    assert [clue.cells for clue in client.state.reading.off] == [((1, 1),)]
    client.tab.switch("given", 1, True, client.document.version)
    assert client.live_verdict().verdict.status == "unique"


def test_a_new_edit_ends_the_old_search_and_a_comment_does_not(open_tab):
    client = open_tab()
    client.type(ENDLESS)
    client.live_verdict(until=lambda found: found.progress)
    revision = client.state.revision
    client.type(f"{ENDLESS}title: Chairs  # a remark\n")
    assert client.state.revision == revision
    client.type(ONE)
    assert client.live_verdict().verdict.status == "unique"
    assert client.findings.empty()


def test_a_clean_page_follows_the_file_and_its_rules(open_tab, file):
    rule = write(file.with_name("totals.lp"), TOTALS)
    client = open_tab()
    file.write_text(f"{TWO}rules:\n  totals: {{cells: r1c1 r2c1, total: 4}}\n")
    client.tab.poll()
    assert client.live_verdict().verdict.solutions[0].grid[0] == (1, 2, 3, 4)
    rule.write_text(TOTALS.replace("Sum-Digit", "Sum-Digit+1"))
    client.tab.poll()
    assert client.live_verdict().verdict.solutions[0].grid[0] == (2, 1, 3, 4)
    client.do("undo")
    assert client.document.text == TWO


def test_saving_never_overwrites_what_was_not_seen(open_tab, file):
    client, theirs = open_tab(), f"{TWO}author: Elsewhere\n"
    client.type(ONE)
    file.write_text(theirs)
    with pytest.raises(Refused, match="changed elsewhere"):
        client.tab.save()
    assert (file.read_text(), client.document.text, client.document.rival) == (theirs, ONE, theirs)
    file.write_text(theirs := f"{theirs}# and again\n")
    with pytest.raises(Refused, match="changed elsewhere"):
        client.do("overwrite")
    client.do("overwrite")
    assert (file.read_text(), client.document.rival) == (ONE, None)
    client.do("undo")
    assert client.document.text == theirs


def test_what_was_meant_for_an_older_text_is_not_applied_in_silence(open_tab, file):
    client = open_tab()
    seen = client.document.version
    file.write_text(ONE)
    client.tab.poll()
    with pytest.raises(Refused, match="changed just before"):
        client.edit({"delete": "given", "index": 1}, seen)
    client.tab.type(f"{TWO}# typed meanwhile\n", seen)
    assert client.document.text.endswith("meanwhile\n")
    assert client.document.rival == ONE


def test_a_deleted_file_is_unsaved_work(open_tab, file):
    client = open_tab()
    file.unlink()
    client.tab.poll()
    assert client.document.has_work
    client.tab.save()
    assert file.read_text() == TWO


def test_a_failed_save_leaves_the_file_whole(open_tab, file, monkeypatch):
    def fail(_descriptor):
        raise OSError(28, "No space left on device")

    client = open_tab()
    monkeypatch.setattr(os, "fsync", fail)
    client.type(ONE)
    assert "No draft can be kept" in client.state.warnings[0]
    with pytest.raises(PuzzleError, match="No space left"):
        client.tab.save()
    with pytest.raises(Refused, match="Save this puzzle first"):
        client.tab.open(starts.blank())
    assert (file.read_text(), client.document.text, client.document.is_saved) == (TWO, ONE, False)


def test_a_draft_outlasts_the_server_and_knows_if_the_file_has_moved_on(open_tab, file):
    open_tab().type(ONE)
    file.write_text(theirs := f"{TWO}author: Elsewhere\n")
    later = open_tab()
    assert later.document.text == theirs
    later.tab.restore(later.state.left_over[0].key)
    assert (later.document.text, later.document.rival) == (ONE, theirs)
    later.do("take_file")
    assert not (file.parent / AUTOSAVES).exists()


def test_a_second_server_on_the_folder_costs_the_first_no_work(open_tab, file):
    first = open_tab()
    first.type(ONE)
    second = open_tab()
    second.tab.restore(second.state.left_over[0].key)
    second.type(f"{ONE}# More\n")
    first.tab.poll()
    assert sorted(autosave.text for autosave in Workspace(file).left_over()) == [
        ONE,
        f"{ONE}# More\n",
    ]
    second.tab.discard(first.document.key)
    first.tab.poll()
    assert Workspace(file).autosaves.read(first.document.key).text == ONE


def test_a_draft_is_offered_however_its_files_name_was_typed(open_tab, file):
    client = open_tab()
    client.tab.save("./q.yaml")
    client.type(ONE)
    later = open_tab(Workspace(file.with_name("q.yaml"), threads=1))
    assert [autosave.text for autosave in later.state.left_over] == [ONE]


@pytest.mark.parametrize("target", ["totals.lp", ".hidden.yaml", ".hidden/p.yaml"])
def test_a_link_opens_no_rule_file_and_no_hidden_one(file, target):
    file.with_name("link.yaml").symlink_to(write(file.parent / target, TOTALS))
    file.with_name("alias.yaml").symlink_to(file)
    folder = Workspace(file).folder
    with pytest.raises(Refused):
        folder.write("link.yaml", TWO)
    with pytest.raises(Refused):
        folder.read("link.yaml")
    assert folder.read("alias.yaml") == TWO


def test_a_duplicated_tab_gets_a_copy(open_tab, file):
    workspace = Workspace(file, threads=1)
    first = open_tab(workspace)
    first.type(ONE)
    second = open_tab(workspace, first.document.key)
    assert (second.document.text, second.state.left_over) == (ONE, ())
    second.edit({"regions": "none"})
    assert len(workspace.autosaves.all()) == 2


@pytest.mark.parametrize(
    "name", ["../out.yaml", "{outside}/out.yaml", "link.yaml", "door/out.yaml", ".p.yaml", "p.lp"]
)
def test_no_file_outside_the_folder_is_touched(open_tab, file, tmp_path, name):
    outside = write(tmp_path / "out.yaml", ONE)
    file.with_name("link.yaml").symlink_to(outside)
    file.with_name("door").symlink_to(tmp_path)
    workspace, name = Workspace(file, threads=1), name.format(outside=tmp_path)
    client = open_tab(workspace)
    with pytest.raises(Refused, match=r"Only files in|ends in \.yaml"):
        starts.from_file(name, workspace.folder, {})
    with pytest.raises(Refused, match=r"Only files in|ends in \.yaml"):
        client.tab.save(name)
    assert (outside.read_text(), workspace.folder.names()) == (ONE, ["p.yaml"])


def test_drafts_do_not_follow_a_link_and_pasted_text_is_no_path(open_tab, file, tmp_path):
    outside = write(tmp_path / "elsewhere" / "out.yaml", ONE)
    (file.parent / AUTOSAVES).symlink_to(outside.parent)
    workspace = Workspace(file, threads=1)
    client = open_tab(workspace)
    client.type(ONE)
    assert os.listdir(outside.parent) == ["out.yaml"]
    assert "not a link" in client.state.warnings[0]
    with pytest.raises(PuzzleError):
        starts.from_text(starts.Source("pasted", str(outside)), workspace.folder, {})


def test_another_name_replaces_no_file(open_tab, file):
    other = write(file.with_name("other.yaml"), ONE)
    with pytest.raises(Refused, match="exists already"):
        open_tab().tab.save("other.yaml")
    assert other.read_text() == ONE


def test_each_template_opens_without_a_file_to_save_over(file):
    workspace = Workspace(file)
    documents = [starts.from_template(name, workspace.folder) for name in starts.template_names()]
    assert {"diamonds", "stones", "hungry_snakes"} <= {t for d in documents for t in d.tools}
    assert not any(each.name or "place" in each.text for each in documents)


def test_a_pasted_drawing_that_is_read_in_part_has_no_verdict_until_its_caveats_go(open_tab, file):
    workspace = Workspace(file, threads=1, timeout=60)
    client = open_tab(workspace)
    pasted = json.dumps(drawing(metadata={"rules": "Every wombat is prime."}))
    document = starts.from_text(Source("pasted", pasted), workspace.folder, {})
    client.tab.open(document)
    live = client.live_verdict()
    assert live.verdict is None
    assert "delete its caveats" in live.problems[0].message
    client.type(document.text.partition("\ncaveats:")[0])
    assert client.live_verdict().verdict.status == "multiple"
