"""One browser tab: its document, and the searches that follow each change."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any, get_args

from snakeasp.api import loading
from snakeasp.api.converting import GUESSED
from snakeasp.formats.sources import Source, is_link
from snakeasp.model.errors import Problem, PuzzleError
from snakeasp.model.puzzle import Clue, Puzzle
from snakeasp.model.solution import Solution
from snakeasp.rules.loading.catalogue import Catalogue
from snakeasp.rules.loading.lookup import Rulebook
from snakeasp.solver.engine.session import Answer, SearchOptions
from snakeasp.text.characters import MAX_BYTES
from snakeasp.web.live import searches
from snakeasp.web.live.document import Autosave, Document, Snapshot
from snakeasp.web.live.drafting import Draft
from snakeasp.web.live.edits import Edit, clue_named, edited_text
from snakeasp.web.live.folder import Refused, plain
from snakeasp.web.live.searches import Export, LatestSearch, LiveVerdict, Question, Reply
from snakeasp.web.live.workspace import Workspace
from snakeasp.workbench.editing import without

UNTITLED = "untitled"


@dataclass(frozen=True)
class Reading:
    """A text as a puzzle, or its problems. What is `searched` lacks the clues that are `off`."""

    puzzle: Puzzle | None = None
    problems: tuple[Problem, ...] = ()
    searched: Puzzle | None = None
    off: tuple[Clue, ...] = ()


@dataclass(frozen=True)
class State:
    """An answer is current only if it has this `revision`.

    `document` is a snapshot. `warnings` say why the file cannot be read, or no autosave be kept.
    `left_over` is other unsaved work that is worth offering here.
    """

    revision: int
    document: Document
    reading: Reading
    warnings: tuple[str, ...]
    left_over: tuple[Autosave, ...]
    doubts: tuple[dict[str, Any], ...] = ()


@dataclass(frozen=True)
class SearchUpdate:
    revision: int
    reading: Reading
    found: LiveVerdict | Reply


Update = State | SearchUpdate | Catalogue


class Tab:
    """The `listener` is called from several threads, and must return at once.

    A method that raises Refused or PuzzleError leaves the text as it was. Call `poll` a few times
    a second, and `close` in the end.
    """

    def __init__(
        self,
        workspace: Workspace,
        listener: Callable[[Update], object],
        key: str | None = None,
        name: str | None = None,
    ) -> None:
        self._workspace, self._folder, self._listener = workspace, workspace.folder, listener
        self.verdicts: LatestSearch[LiveVerdict] = LatestSearch()
        self.replies: LatestSearch[Reply] = LatestSearch()
        self._known: list[Answer] = []
        self._revision = 0
        self._reading = Reading()
        self._read_from: object = None
        self._drafts = lru_cache(1)(lambda link, _stamps: Draft(link, self._folder))
        self._clues: dict[str, Clue] = {}
        self._stamps: object = None
        self._kept: Autosave | None = None
        self._warnings: dict[str, str] = {}
        with self._changing():
            self.document = workspace.resumed(key, name)
            workspace.hold(self.document)
            self._look_at_disk()

    @property
    def draft(self) -> Draft:
        return self._drafts(self.document.link, self._stamps)

    @property
    def rulebook(self) -> Rulebook:
        return Rulebook(self._folder.beside(self.document.name), self._folder.encodings)

    def open(self, document: Document) -> None:
        """Unsaved work on the former document stays as an autosave."""
        with self._changing():
            if self.document.has_work and "autosave" in self._warnings:
                raise Refused("Save this puzzle first, since no draft of it can be kept.")
            self._workspace.release(self.document)
            self._workspace.hold(document)
            self.document, self._warnings = document, {}
            self._look_at_disk()

    def restore(self, key: str) -> None:
        with self._workspace.lock:
            self.open(self._workspace.restored(key))

    def discard(self, key: str) -> None:
        with self._changing():
            self._workspace.discard(key)

    def set_aside(self, text: str) -> None:
        """Keep a text as a draft of its own."""
        with self._changing():
            self._workspace.autosaves.keep(Document(plain(text)).autosave)

    def edit(self, edit: Edit, version: str, since: str | None = None) -> tuple[Puzzle, Puzzle]:
        """The puzzle before and after."""
        with self._changing():
            document, before = self.document, self._puzzle(version)
            text = edited_text(document.text, before, edit)
            puzzle = self._load(text)
            with suppress(PuzzleError):  # the edit stands, even if the link cannot be read with it
                if document.link and (redrafted := self.draft.chosen(text, puzzle)) != text:
                    puzzle, text = self._load(redrafted), redrafted
            document.change(text, since)
            added = {clue.rule for clue in puzzle.clues} - {clue.rule for clue in before.clues}
            document.before_rule |= dict.fromkeys(added, before)
            self._reading, self._read_from = replace(self._reading, puzzle=puzzle), self._inputs()
        return before, puzzle

    def choose(self, name: str, meaning: str, version: str) -> None:
        """Say what some marks of the link mean."""
        with self._changing():
            text = self.draft.chosen(self.document.text, self._puzzle(version), name, meaning)
            self._load(text)
            self.document.change(text)

    def type(self, text: str, version: str) -> None:
        """Text that was typed over an earlier version is kept, and the file counts as changed."""
        if len(text.encode()) > MAX_BYTES:
            raise Refused(f"The text is too large: the limit is {MAX_BYTES:,} bytes.")
        with self._changing():
            if version != self.document.version and plain(text) != self.document.text:
                self.document.base = None
            self.document.change(plain(text))

    def switch(self, rule: str, index: int, is_on: bool, version: str) -> None:
        """Leave a clue out of the searches, or take it back. The text stays as it is."""
        with self._changing():
            puzzle = self._puzzle(version)
            clue = clue_named(puzzle, rule, index)
            key = {key for key, each in _keyed(puzzle).items() if each is clue}
            off = self.document.off - key if is_on else self.document.off | key
            without(puzzle, [each for key, each in _keyed(puzzle).items() if key in off])
            self.document.record(Snapshot(self.document.text, off))

    def store_solution(self, version: str) -> None:
        """Write the solution into the text, for `snakeasp test`."""
        with self._workspace.lock:
            known = self.verdicts.latest
            solution = known and solution_to_store(self._reading, known)
            if not solution:
                raise Refused("There is no newly proved solution to store.")
            self.edit(partial(replace, solution=solution), version)

    def change(self, method: Callable[[Document], object]) -> None:
        """Call a method of the document, such as `Document.undo`, and follow what it did."""
        with self._changing():
            method(self.document)

    def save(self, name: str | None = None) -> None:
        with self._changing():
            self.document.save(self._folder, name)
            self._look_at_disk()

    def ask(self, question: Question) -> None:
        """An export is of the whole puzzle, with the clues that are switched off."""
        with self._workspace.lock:
            reading, known = self._reading, self.verdicts.latest
            is_export = question.kind in get_args(Export)
            puzzle = reading.puzzle if is_export else reading.searched
            if puzzle is None:
                raise Refused("Mend the YAML first.")
            verdict, revision = known.verdict if known else None, self._revision
            self.replies.start(
                partial(searches.ask, puzzle, question, verdict, self._known),
                self._workspace.options,
                lambda reply: self._listener(SearchUpdate(revision, reading, reply)),
            )

    def search_on(self) -> None:
        """Begin again, without a time limit."""
        with self._workspace.lock:
            self._search({"timeout": None})

    def poll(self) -> None:
        with self._workspace.lock:
            # Another server on this folder, or a tidy user, may have removed the autosave.
            if is_lost := bool(self._kept and not self._workspace.autosaves.has(self._kept.key)):
                self._kept = None
            if self._look_at_disk() or is_lost:
                self._refresh()

    def close(self) -> None:
        with self._workspace.lock:
            self._workspace.release(self.document)
        self.verdicts.close()
        self.replies.close()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._workspace.lock:
            try:
                yield
            finally:
                self._refresh()

    def _puzzle(self, version: str) -> Puzzle:
        if version != self.document.version:
            raise Refused("The puzzle changed just before that edit; please make it again.")
        if self._reading.puzzle is None:
            raise Refused("Mend the YAML first.")
        return self._reading.puzzle

    def _load(self, text: str) -> Puzzle:
        name = self.document.name
        if is_link(text):
            advice = "this is a link; paste it under 'New or open' to have it written as YAML"
            raise PuzzleError([Problem(name or UNTITLED, 1, advice)])
        source = Source(name or UNTITLED, text, self._folder.beside(name))
        puzzle = loading.load(source, encodings=self._folder.encodings)
        # A pasted drawing is shown as YAML, but nobody has checked it until this caveat is gone.
        return replace(puzzle, is_draft=GUESSED in puzzle.caveats)

    def _inputs(self) -> object:
        return self.document.key, self.document.name, self.document.text, self._stamps

    def _look_at_disk(self) -> bool:
        """True if the file or a rule file has changed."""
        document, warning = self.document, self._warnings.pop("file", None)
        has_changed = False
        try:
            has_changed = bool(document.name and document.notice(self._folder.read(document.name)))
        except (PuzzleError, Refused) as error:
            self._warnings["file"] = str(error)
        if (stamps := self._folder.rule_stamps(document.name)) != self._stamps:
            self._stamps, has_changed = stamps, True
            with suppress(PuzzleError):  # loading the puzzle says the same
                self._listener(self._folder.catalogue(document.name))
        return has_changed or warning != self._warnings.get("file")

    def _refresh(self) -> None:
        document, before = self.document, self._reading
        self._reading = reading = self._read()
        latest = self.verdicts.latest
        # A title or a comment changes no answer, though it may move the line of a problem.
        if _search_input(reading) != _search_input(before) or not latest or latest.problems:
            self._revision += 1
            self.replies.clear()
            self._search({})
        self._autosave()
        snapshot = replace(document, past=document.past.copy(), future=document.future.copy())
        warnings = tuple(self._warnings.values())
        left_over = self._workspace.offered(document.name)
        doubts: tuple[dict[str, Any], ...] = ()
        if document.link and (puzzle := reading.puzzle):
            with suppress(PuzzleError):  # the list of choices was typed over
                doubts = tuple(self.draft.rows(document.text, bool(puzzle.caveats)))
        self._listener(State(self._revision, snapshot, reading, warnings, left_over, doubts))

    def _read(self) -> Reading:
        puzzle, problems = self._reading.puzzle, self._reading.problems
        if self._read_from != self._inputs():
            self._read_from = self._inputs()
            try:
                puzzle = self._load(self.document.text)
            except PuzzleError as error:
                puzzle, problems = None, error.problems
        if puzzle is None:
            return Reading(problems=problems)
        before, self._clues = self._clues, _keyed(puzzle)
        keys = _still_off(self.document.off, before, self._clues)
        off = {key: clue for key, clue in self._clues.items() if key in keys}
        try:
            searched = without(puzzle, off.values()) if off else puzzle
        except PuzzleError:  # a rule that was added since needs one of them
            searched, off = puzzle, {}
        self.document.off = frozenset(off)
        return Reading(puzzle, (), searched, tuple(off.values()))

    def _search(self, changes: SearchOptions) -> None:
        reading, revision = self._reading, self._revision
        if (puzzle := reading.searched) is None:
            self.verdicts.clear()
            return
        self.verdicts.start(
            partial(searches.follow, puzzle, self._known),
            self._workspace.options | changes,
            lambda found: self._listener(SearchUpdate(revision, reading, found)),
        )

    def _autosave(self) -> None:
        document = self.document
        if not document.has_work:
            self._workspace.autosaves.discard(document.key)
            self._kept = None
            self._warnings.pop("autosave", None)
        elif document.autosave != self._kept:
            try:
                self._workspace.autosaves.keep(document.autosave)
                self._kept = document.autosave
                self._warnings.pop("autosave", None)
            except (OSError, PuzzleError, Refused) as error:
                self._warnings["autosave"] = (
                    f"No draft can be kept, so unsaved work ends with the server. {error}"
                )


def solution_to_store(reading: Reading, known: LiveVerdict) -> Solution | None:
    """The only solution of the whole puzzle, unless its text has that already."""
    if reading.puzzle and not reading.off and known.verdict and known.verdict.status == "unique":
        (solution,) = known.verdict.solutions
        return None if solution == reading.puzzle.solution else solution
    return None


def _keyed(puzzle: Puzzle) -> dict[str, Clue]:
    """Each clue under a key that outlasts edits to the others."""
    seen: Counter[str] = Counter()
    keyed = {}
    for clue in puzzle.clues:
        key = f"{clue.rule} {sorted(clue.values.items())}"
        seen[key] += 1
        keyed[f"{key} {seen[key]}"] = clue
    return keyed


def _still_off(
    off: frozenset[str], before: dict[str, Clue], after: dict[str, Clue]
) -> frozenset[str]:
    """A clue that is switched off stays so when it is moved or gets another number."""
    match [*before.keys() - after.keys()], [*after.keys() - before.keys()]:
        case [old], [new] if old in off and before[old].rule == after[new].rule:
            return off | {new}
    return off


def _search_input(reading: Reading) -> object:
    """All that bears on an answer, to compare."""
    if (puzzle := reading.searched) is None:
        return None
    clues = tuple(replace(clue, line=None) for clue in (*puzzle.clues, *reading.off))
    return replace(puzzle, clues=clues, title="", author=""), len(reading.off)
