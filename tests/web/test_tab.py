"""The API under the page: edits, the file, drafts, and which answers count."""

import json
import os
import queue
from contextlib import ExitStack

import pytest

from snakeasp import Cell, PuzzleError, list_rules, load_example, to_yaml
from snakeasp.formats.sources import Source
from snakeasp.web.live import starts
from snakeasp.web.live.drafts import DRAFTS
from snakeasp.web.live.edits import DeleteClue, PutClue, SetGiven, SetRegions
from snakeasp.web.live.folder import Refused
from snakeasp.web.live.live_verdict import LiveVerdict
from snakeasp.web.live.tab import Finding, State, Tab
from snakeasp.web.live.workspace import Workspace
from tests.formats.links.samples import drawing
from tests.support import write
from tests.web.samples import ENDLESS, ONE, TOTALS, TWO


class Client:
    def __init__(self, desk, key=None):
        self.findings = queue.Queue()
        self.sitting = Tab(desk, self._hear, key)

    def _hear(self, update):
        if isinstance(update, State):
            self.state = update
        elif isinstance(update, Finding):
            self.findings.put(update)

    def edit(self, edit):
        self.sitting.edit(edit, self.state.version)

    def type(self, text):
        self.sitting.type(text, self.state.version)

    def outlook(self, *, until=lambda found: not found.is_running):
        while True:
            finding = self.findings.get(timeout=60)
            is_current = finding.revision == self.state.revision
            if is_current and isinstance(finding.found, LiveVerdict) and until(finding.found):
                return finding.found


@pytest.fixture
def file(tmp_path):
    return write(tmp_path / "folder" / "p.yaml", TWO)


@pytest.fixture
def sit(file):
    """Each tab has a desk of its own, as after a restart, unless it is given one."""
    with ExitStack() as stack:

        def opened(desk=None, key=None):
            tab = Client(desk or Workspace(file, threads=1, timeout=60), key)
            stack.callback(tab.sitting.close)
            return tab

        yield opened


def test_an_edit_changes_only_its_own_line_and_is_answered(sit, file):
    tab = sit()
    assert tab.outlook().candidates.digits[0] == ((1, 2), (1, 2), (3,), (4,))
    tab.edit(SetGiven(Cell(1, 1), 1))
    assert tab.outlook().verdict.status == "unique"
    assert file.read_text() == TWO
    tab.sitting.save()
    assert file.read_text() == ONE
    assert os.listdir(file.parent) == ["p.yaml"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_stays_as_its_editor_saved_it(sit, file, encoding):
    def saved(text):
        return f"# Schlängel\n---\n{text}...\n# The end\n".replace("\n", "\r\n").encode(encoding)

    file.write_bytes(saved(TWO))
    tab = sit()
    tab.edit(SetGiven(Cell(1, 1), 1))
    tab.sitting.save()
    assert file.read_bytes() == saved(ONE)


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (SetGiven(Cell(1, 1), 5), "5 is not a digit"),
        (SetGiven(Cell(0, 1), 1), "outside"),
        (PutClue("thermos", {"cells": (Cell(1, 1), Cell(9, 9))}), "r9c9 is outside"),
        (PutClue("thermos", {}), "needs its cells"),
        (PutClue("thermos", {"cells": (), "heat": 1}), "no field heat"),
        (PutClue("../thermos", {}), "unknown rule"),
        (DeleteClue("thermos", 1), "no longer"),
    ],
)
def test_a_wrong_edit_is_refused_and_changes_nothing(sit, edit, words):
    tab = sit()
    with pytest.raises((Refused, PuzzleError), match=words):
        tab.edit(edit)
    assert (tab.state.text, tab.state.can_undo) == (TWO, False)


def test_a_rule_brings_what_it_needs(sit):
    tab = sit()
    tab.edit(PutClue("diamonds", {"cell": Cell(1, 1)}))
    puzzle = tab.state.reading.puzzle
    rules = {clue.rule for clue in puzzle.clues}
    assert (puzzle.regions, rules) == (
        "chaos",
        {"given", "snake_regions", "whisper_snakes", "diamonds"},
    )
    with pytest.raises(PuzzleError, match="diamonds needs the rule whisper_snakes"):
        tab.edit(DeleteClue("whisper_snakes", 1))
    tab.sitting.undo()
    assert tab.state.text == TWO


@pytest.mark.slow
def test_every_example_can_be_taken_apart_and_put_together_by_edits(sit, file):
    def clues_in(puzzle):
        return sorted(f"{clue.rule} {sorted(clue.values.items())}" for clue in puzzle.clues)

    tab, tried = sit(Workspace(file, timeout=0.01)), 0
    for rule in list_rules().rules:
        example = load_example(rule.file) if rule.kind == "rule" and rule.examples else None
        if example and (clues := example.clues_of(rule.name)):
            tab.type(to_yaml(example))
            tab.edit(DeleteClue(rule.name, clues[-1].index))
            assert len(tab.state.reading.puzzle.clues) == len(example.clues) - 1, rule.name
            tab.edit(PutClue(rule.name, clues[-1].values))
            assert clues_in(tab.state.reading.puzzle) == clues_in(example), rule.name
            tried += 1
    assert tried > 60


def test_a_clue_that_is_off_stays_in_the_text_and_out_of_the_search(sit):
    tab = sit()
    tab.type(ONE)
    tab.sitting.switch("given", 1, False, tab.state.version)
    assert (tab.outlook().verdict.status, tab.state.text) == ("multiple", ONE)
    tab.edit(SetGiven(Cell(4, 4), None))
    assert [clue.cells for clue in tab.state.reading.off] == [((1, 1),)]
    tab.sitting.switch("given", 1, True, tab.state.version)
    assert tab.outlook().verdict.status == "unique"


def test_a_new_edit_ends_the_old_search_and_a_comment_does_not(sit):
    tab = sit()
    tab.type(ENDLESS)
    tab.outlook(until=lambda found: found.progress)
    revision = tab.state.revision
    tab.type(f"{ENDLESS}title: Chairs  # a remark\n")
    assert tab.state.revision == revision
    tab.type(ONE)
    assert tab.outlook().verdict.status == "unique"
    assert tab.findings.empty()


def test_a_clean_page_follows_the_file_and_its_rules(sit, file):
    rule = write(file.with_name("totals.lp"), TOTALS)
    tab = sit()
    file.write_text(f"{TWO}rules:\n  totals: {{cells: r1c1 r2c1, total: 4}}\n")
    tab.sitting.poll()
    assert tab.outlook().verdict.solutions[0].grid[0] == (1, 2, 3, 4)
    rule.write_text(TOTALS.replace("Sum-Digit", "Sum-Digit+1"))
    tab.sitting.poll()
    assert tab.outlook().verdict.solutions[0].grid[0] == (2, 1, 3, 4)
    tab.sitting.undo()
    assert tab.state.text == TWO


def test_saving_never_overwrites_what_was_not_seen(sit, file):
    tab, theirs = sit(), f"{TWO}author: Elsewhere\n"
    tab.type(ONE)
    file.write_text(theirs)
    with pytest.raises(Refused, match="changed elsewhere"):
        tab.sitting.save()
    assert (file.read_text(), tab.state.text, tab.state.rival) == (theirs, ONE, theirs)
    file.write_text(theirs := f"{theirs}# and again\n")
    with pytest.raises(Refused, match="changed elsewhere"):
        tab.sitting.overwrite()
    tab.sitting.overwrite()
    assert (file.read_text(), tab.state.rival) == (ONE, None)
    tab.sitting.undo()
    assert tab.state.text == theirs


def test_what_was_meant_for_an_older_text_is_not_applied_in_silence(sit, file):
    tab = sit()
    seen = tab.state.version
    file.write_text(ONE)
    tab.sitting.poll()
    with pytest.raises(Refused, match="changed just before"):
        tab.sitting.edit(DeleteClue("given", 1), seen)
    tab.sitting.type(f"{TWO}# typed meanwhile\n", seen)
    assert tab.state.text.endswith("meanwhile\n")
    assert tab.state.rival == ONE


def test_a_deleted_file_is_unsaved_work(sit, file):
    tab = sit()
    file.unlink()
    tab.sitting.poll()
    assert tab.state.has_work
    tab.sitting.save()
    assert file.read_text() == TWO


def test_a_failed_save_leaves_the_file_whole(sit, file, monkeypatch):
    def fail(_descriptor):
        raise OSError(28, "No space left on device")

    tab = sit()
    monkeypatch.setattr(os, "fsync", fail)
    tab.type(ONE)
    assert "No draft can be kept" in tab.state.warnings[0]
    with pytest.raises(PuzzleError, match="No space left"):
        tab.sitting.save()
    with pytest.raises(Refused, match="Save this puzzle first"):
        tab.sitting.open(starts.blank())
    assert (file.read_text(), tab.state.text, tab.state.is_saved) == (TWO, ONE, False)


def test_a_draft_outlasts_the_server_and_knows_if_the_file_has_moved_on(sit, file):
    sit().type(ONE)
    file.write_text(theirs := f"{TWO}author: Elsewhere\n")
    later = sit()
    assert later.state.text == theirs
    later.sitting.restore(later.state.left_over[0].key)
    assert (later.state.text, later.state.rival) == (ONE, theirs)
    later.sitting.take_file()
    assert not (file.parent / DRAFTS).exists()


def test_a_second_server_on_the_folder_costs_the_first_no_work(sit, file):
    first = sit()
    first.type(ONE)
    second = sit()
    second.sitting.restore(second.state.left_over[0].key)
    second.type(f"{ONE}# More\n")
    first.sitting.poll()
    assert sorted(draft.text for draft in Workspace(file).left_over()) == [ONE, f"{ONE}# More\n"]
    second.sitting.discard(first.state.key)
    first.sitting.poll()
    assert Workspace(file).drafts.read(first.state.key).text == ONE


def test_a_draft_is_offered_however_its_files_name_was_typed(sit, file):
    tab = sit()
    tab.sitting.save("./q.yaml")
    tab.type(ONE)
    later = sit(Workspace(file.with_name("q.yaml"), threads=1))
    assert [draft.text for draft in later.state.left_over] == [ONE]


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


def test_a_duplicated_tab_gets_a_copy(sit, file):
    desk = Workspace(file, threads=1)
    first = sit(desk)
    first.type(ONE)
    second = sit(desk, first.state.key)
    assert (second.state.text, second.state.left_over) == (ONE, ())
    second.edit(SetRegions("none"))
    assert len(desk.drafts.all()) == 2


@pytest.mark.parametrize(
    "name", ["../out.yaml", "{outside}/out.yaml", "link.yaml", "door/out.yaml", ".p.yaml", "p.lp"]
)
def test_no_file_outside_the_folder_is_touched(sit, file, tmp_path, name):
    outside = write(tmp_path / "out.yaml", ONE)
    file.with_name("link.yaml").symlink_to(outside)
    file.with_name("door").symlink_to(tmp_path)
    desk, name = Workspace(file, threads=1), name.format(outside=tmp_path)
    tab = sit(desk)
    with pytest.raises(Refused, match=r"Only files in|ends in \.yaml"):
        starts.from_file(name, desk.folder, {})
    with pytest.raises(Refused, match=r"Only files in|ends in \.yaml"):
        tab.sitting.save(name)
    assert (outside.read_text(), desk.folder.names()) == (ONE, ["p.yaml"])


def test_drafts_do_not_follow_a_link_and_pasted_text_is_no_path(sit, file, tmp_path):
    outside = write(tmp_path / "elsewhere" / "out.yaml", ONE)
    (file.parent / DRAFTS).symlink_to(outside.parent)
    desk = Workspace(file, threads=1)
    tab = sit(desk)
    tab.type(ONE)
    assert os.listdir(outside.parent) == ["out.yaml"]
    assert "not a link" in tab.state.warnings[0]
    with pytest.raises(PuzzleError):
        starts.from_text(starts.Source("pasted", str(outside)), desk.folder, {})


def test_another_name_replaces_no_file(sit, file):
    other = write(file.with_name("other.yaml"), ONE)
    with pytest.raises(Refused, match="exists already"):
        sit().sitting.save("other.yaml")
    assert other.read_text() == ONE


def test_each_template_opens_without_a_file_to_save_over(file):
    desk = Workspace(file)
    documents = [starts.from_template(name, desk.folder) for name in starts.template_names()]
    assert {"diamonds", "stones", "hungry_snakes"} <= {t for d in documents for t in d.tools}
    assert not any(each.name or "place" in each.text for each in documents)


def test_a_pasted_drawing_that_is_read_in_part_has_no_verdict_until_its_caveats_go(sit, file):
    desk = Workspace(file, threads=1, timeout=60)
    tab = sit(desk)
    pasted = json.dumps(drawing(metadata={"rules": "Every wombat is prime."}))
    document = starts.from_text(Source("pasted", pasted), desk.folder, {})
    tab.sitting.open(document)
    outlook = tab.outlook()
    assert outlook.verdict is None
    assert "delete its caveats" in outlook.problems[0].message
    tab.type(document.text.partition("\ncaveats:")[0])
    assert tab.outlook().verdict.status == "multiple"
