"""One tab at the desk: its document, and the searches that follow each change."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import get_args

from snakeasp.api import loading
from snakeasp.api.converting import GUESSED
from snakeasp.formats.sources import Source, is_link
from snakeasp.model.errors import Problem, PuzzleError
from snakeasp.model.puzzle import Clue, Puzzle
from snakeasp.model.solution import Solution
from snakeasp.rules.loading.catalogue import Catalogue
from snakeasp.rules.loading.lookup import Rulebook
from snakeasp.solver.engine.session import SearchOptions
from snakeasp.text.characters import MAX_BYTES
from snakeasp.web.live import live_verdict as outlook
from snakeasp.web.live import questions
from snakeasp.web.live.document import Document
from snakeasp.web.live.drafts import Draft
from snakeasp.web.live.edits import Edit, SetSolution, clue_named, edited_text
from snakeasp.web.live.folder import Refused, plain
from snakeasp.web.live.latest_search import LatestSearch
from snakeasp.web.live.live_verdict import LiveVerdict
from snakeasp.web.live.questions import Export, Question, Reply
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

    `rival` is the file's text, if that has changed as well. `warnings` say why the file cannot be
    read, or no draft be kept. `left_over` is other unsaved work on the same file.
    """

    revision: int
    key: str
    name: str | None
    text: str
    version: str
    reading: Reading
    is_saved: bool
    has_work: bool
    can_undo: bool
    can_redo: bool
    tools: tuple[str, ...]
    rival: str | None
    warnings: tuple[str, ...]
    left_over: tuple[Draft, ...]


@dataclass(frozen=True)
class Finding:
    revision: int
    reading: Reading
    found: LiveVerdict | Reply


Update = State | Finding | Catalogue


class Tab:
    """The `listener` is called from several threads, and must return at once.

    A method that raises Refused or PuzzleError leaves the text as it was. Call `poll` a few times
    a second, and `close` in the end.
    """

    def __init__(
        self,
        desk: Workspace,
        listener: Callable[[Update], object],
        key: str | None = None,
        name: str | None = None,
    ) -> None:
        self._desk, self._folder, self._listener = desk, desk.folder, listener
        self._outlooks: LatestSearch[LiveVerdict] = LatestSearch()
        self._replies: LatestSearch[Reply] = LatestSearch()
        self._revision = 0
        self._reading = Reading()
        self._read_from: object = None
        self._stamps: object = None
        self._kept: Draft | None = None
        self._warnings: dict[str, str] = {}
        with self._changing():
            self._document = desk.resumed(key, name)
            desk.hold(self._document)
            self._look_at_disk()

    def open(self, document: Document) -> None:
        """Unsaved work on the former document is left as a draft."""
        with self._changing():
            if self._document.has_work and "draft" in self._warnings:
                raise Refused("Save this puzzle first, since no draft of it can be kept.")
            self._desk.release(self._document)
            self._desk.hold(document)
            self._document, self._warnings = document, {}
            self._look_at_disk()

    def restore(self, key: str) -> None:
        with self._desk.lock:
            if key not in (draft.key for draft in self._desk.left_over()):
                raise Refused("That draft is gone, or is open in another tab.")
            self.open(self._desk.resumed(key))

    def discard(self, key: str) -> None:
        with self._changing():
            self._desk.discard(key)

    def edit(self, edit: Edit, version: str) -> None:
        with self._changing():
            document = self._document
            rulebook = Rulebook(self._folder.beside(document.name), self._folder.encodings)
            text = edited_text(document.text, self._puzzle(version), edit, rulebook)
            puzzle = self._load(text)
            document.change(text)
            self._reading, self._read_from = replace(self._reading, puzzle=puzzle), self._inputs()

    def type(self, text: str, version: str) -> None:
        """Text that was typed over an earlier version is kept, and the file counts as changed."""
        if len(text.encode()) > MAX_BYTES:
            raise Refused(f"The text is too large: the limit is {MAX_BYTES:,} bytes.")
        with self._changing():
            if version != self._document.version and plain(text) != self._document.text:
                self._document.base = None
            self._document.change(plain(text))

    def switch(self, rule: str, index: int, is_on: bool, version: str) -> None:
        """Leave a clue out of the searches, or take it back. The text stays as it is."""
        with self._changing():
            puzzle = self._puzzle(version)
            clue = clue_named(puzzle, rule, index)
            key = {key for key, each in _keyed(puzzle).items() if each is clue}
            off = self._document.off - key if is_on else self._document.off | key
            without(puzzle, [each for key, each in _keyed(puzzle).items() if key in off])
            self._document.off = off

    def store_solution(self, version: str) -> None:
        """Write the solution into the text, for `snakeasp test`."""
        with self._desk.lock:
            known = self._outlooks.latest
            solution = known and solution_to_store(self._reading, known)
            if not solution:
                raise Refused("There is no newly proved solution to store.")
            self.edit(SetSolution(solution), version)

    def undo(self) -> None:
        with self._changing():
            self._document.undo()

    def redo(self) -> None:
        with self._changing():
            self._document.redo()

    def save(self, name: str | None = None) -> None:
        with self._changing():
            self._document.save(self._folder, name)
            self._look_at_disk()

    def overwrite(self) -> None:
        with self._changing():
            self._document.overwrite(self._folder)

    def take_file(self) -> None:
        with self._changing():
            self._document.take_file()

    def ask(self, question: Question) -> None:
        """An export is of the whole puzzle, with the clues that are switched off."""
        with self._desk.lock:
            reading, known = self._reading, self._outlooks.latest
            is_export = question.kind in get_args(Export)
            puzzle = reading.puzzle if is_export else reading.searched
            if puzzle is None:
                raise Refused("Mend the YAML first.")
            verdict, revision = known.verdict if known else None, self._revision
            self._replies.start(
                lambda report, cancel: questions.ask(
                    puzzle, question, verdict, report, **self._options({"cancel": cancel})
                ),
                lambda reply: self._listener(Finding(revision, reading, reply)),
            )

    def stop_searching(self) -> None:
        self._outlooks.stop()

    def stop_asking(self) -> None:
        self._replies.stop()

    def search_on(self) -> None:
        """Begin again, without a time limit."""
        with self._desk.lock:
            self._search({"timeout": None})

    def poll(self) -> None:
        with self._desk.lock:
            # Another server on this folder, or a tidy user, may have removed the draft.
            if is_lost := bool(self._kept and not self._desk.drafts.has(self._kept.key)):
                self._kept = None
            if self._look_at_disk() or is_lost:
                self._refresh()

    def close(self) -> None:
        with self._desk.lock:
            self._desk.release(self._document)
        self._outlooks.close()
        self._replies.close()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._desk.lock:
            try:
                yield
            finally:
                self._refresh()

    def _puzzle(self, version: str) -> Puzzle:
        if version != self._document.version:
            raise Refused("The puzzle changed just before that edit; please make it again.")
        if self._reading.puzzle is None:
            raise Refused("Mend the YAML first.")
        return self._reading.puzzle

    def _load(self, text: str) -> Puzzle:
        name = self._document.name
        if is_link(text):
            advice = "this is a link; paste it under 'New or open' to have it written as YAML"
            raise PuzzleError([Problem(name or UNTITLED, 1, advice)])
        source = Source(name or UNTITLED, text, self._folder.beside(name))
        puzzle = loading.load(source, encodings=self._folder.encodings)
        # A pasted drawing is shown as YAML, but nobody has checked it until this caveat is gone.
        return replace(puzzle, is_draft=GUESSED in puzzle.caveats)

    def _inputs(self) -> object:
        return self._document.key, self._document.name, self._document.text, self._stamps

    def _look_at_disk(self) -> bool:
        """True if the file or a rule file has changed."""
        document, warning = self._document, self._warnings.pop("file", None)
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
        document, before = self._document, self._reading
        self._reading = reading = self._read()
        latest = self._outlooks.latest
        # A title or a comment changes no answer, though it may move the line of a problem.
        if _essence(reading) != _essence(before) or not latest or latest.problems:
            self._revision += 1
            self._replies.clear()
            self._search({})
        self._keep_draft()
        self._listener(
            State(
                self._revision,
                document.key,
                document.name,
                document.text,
                document.version,
                reading,
                document.is_saved,
                document.has_work,
                bool(document.past),
                bool(document.future),
                document.tools,
                document.on_disk if document.is_in_conflict else None,
                tuple(self._warnings.values()),
                tuple(d for d in self._desk.left_over() if d.name and d.name == document.name),
            )
        )

    def _read(self) -> Reading:
        puzzle, problems = self._reading.puzzle, self._reading.problems
        if self._read_from != self._inputs():
            self._read_from = self._inputs()
            try:
                puzzle = self._load(self._document.text)
            except PuzzleError as error:
                puzzle, problems = None, error.problems
        if puzzle is None:
            return Reading(problems=problems)
        off = {key: clue for key, clue in _keyed(puzzle).items() if key in self._document.off}
        try:
            searched = without(puzzle, off.values()) if off else puzzle
        except PuzzleError:  # a rule that was added since needs one of them
            searched, off = puzzle, {}
        self._document.off = frozenset(off)
        return Reading(puzzle, (), searched, tuple(off.values()))

    def _search(self, changes: SearchOptions) -> None:
        reading, revision = self._reading, self._revision
        if (puzzle := reading.searched) is None:
            self._outlooks.clear()
            return
        self._outlooks.start(
            lambda report, cancel: outlook.follow(
                puzzle, report, **self._options(changes | {"cancel": cancel})
            ),
            lambda found: self._listener(Finding(revision, reading, found)),
        )

    def _options(self, changes: SearchOptions) -> SearchOptions:
        return self._desk.options | changes

    def _keep_draft(self) -> None:
        document = self._document
        if not document.has_work:
            self._desk.drafts.discard(document.key)
            self._kept = None
            self._warnings.pop("draft", None)
        elif document.draft != self._kept:
            try:
                self._desk.drafts.keep(document.draft)
                self._kept = document.draft
                self._warnings.pop("draft", None)
            except (OSError, PuzzleError, Refused) as error:
                self._warnings["draft"] = (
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


def _essence(reading: Reading) -> object:
    if (puzzle := reading.searched) is None:
        return None
    clues = tuple(replace(clue, line=None) for clue in (*puzzle.clues, *reading.off))
    return replace(puzzle, clues=clues, title="", author=""), len(reading.off)
