"""All the documents that are open in one folder."""

from __future__ import annotations

import os
import threading
from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from snakeasp.formats.sources import open_source
from snakeasp.model.errors import Mistake, Problem, PuzzleError
from snakeasp.rules.loading.lookup import Folders, Rulebook
from snakeasp.solver.engine.session import SearchOptions
from snakeasp.web.live import starts
from snakeasp.web.live.document import Autosave, Autosaves, Document
from snakeasp.web.live.folder import Folder, Refused

if TYPE_CHECKING:
    from typing_extensions import Unpack

_REMEMBERED = 8


class Workspace:
    """`source` is a puzzle file, which need not exist yet, a folder, or whatever `load` reads.

    Its folder is that of the file, and otherwise the current one. `options` hold for each search.
    A document is held by one `Tab` at a time.
    """

    def __init__(
        self,
        source: str | os.PathLike[str] | None = None,
        *,
        encodings: Folders = (),
        **options: Unpack[SearchOptions],
    ) -> None:
        path = Path(source or ".")
        path = path.resolve() if os.path.islink(path) else path
        is_named = path.suffix.lower() in (".yaml", ".yml") and "://" not in str(source)
        has_folder = is_named or os.path.isfile(path)
        root = path if os.path.isdir(path) else path.parent if has_folder else Path()
        self.folder = Folder(root, tuple(map(Path, encodings)))
        self.autosaves = Autosaves(self.folder)
        self._closing = options["cancel"] = options.get("cancel") or threading.Event()
        self.options = options
        self.lock = threading.RLock()
        """Held while any document changes, so that two cannot be saved over each other."""
        self.has_source = not os.path.isdir(path)
        self._held: dict[str, Document] = {}
        self._released: deque[Document] = deque(maxlen=_REMEMBERED)
        self._known: set[str] = set()
        self.discarded: dict[str, Autosave] = {}
        """These can be restored for as long as the server runs."""
        Rulebook(None, self.folder.encodings)  # refuses a folder that is not there
        try:
            if not os.path.isdir(root):
                raise Mistake(None, "its folder does not exist")
            if source is None or not self.has_source:
                self._first = starts.blank()
            elif is_named:
                self._first = starts.from_file(path.name, self.folder, options)
            else:
                self._first = starts.from_text(open_source(source), self.folder, options)
                self._first.is_touched = False
        except (Mistake, Refused) as error:
            raise PuzzleError([Problem(str(source), None, error.args[-1])]) from None

    def resumed(self, key: str | None, name: str | None = None) -> Document:
        """What a tab had before it was reloaded, or a copy if that is open in another.

        Failing that, it is the file `name`, or else what the workspace was opened with. A tab of
        an earlier server on the same port does not override the puzzle that this one was given.
        """
        if key in self._held:
            return self._held[key].copy()
        for document in self._released:
            if document.key == key:
                return document
        if key and self.has_source and key not in self._known:
            draft, name = self.autosaves.read(key), self._first.name
            key = key if name and draft and draft.name == name else None
        if autosave := key and self.autosaves.claim(key):
            key, name, text, base, tools, link, _ = autosave
            return Document(text, name, base, base, tools, key=key, link=link)
        with suppress(Refused, PuzzleError):
            if name := name or self._first.name:
                return starts.from_file(name, self.folder, self.options)
        return self._first.copy()

    def restored(self, key: str) -> Document:
        if autosave := self.discarded.get(key):
            self.autosaves.keep(autosave)
            del self.discarded[key]
        if key not in (autosave.key for autosave in self.left_over()):
            raise Refused("That draft is gone, or is open in another tab.")
        self._known.add(key)
        return self.resumed(key)

    def close(self) -> None:
        """End the searches that belong to no tab, such as that of reading a link."""
        self._closing.set()

    def hold(self, document: Document) -> None:
        self._forget(document.key)
        self._held[document.key] = document
        self._known.add(document.key)

    def release(self, document: Document) -> None:
        """It is remembered for a while, so that a reload keeps its history."""
        self._released.append(self._held.pop(document.key))

    def left_over(self) -> list[Autosave]:
        """Unsaved work that no tab has open."""
        return [autosave for autosave in self.autosaves.all() if autosave.key not in self._held]

    def offered(self, name: str | None) -> tuple[Autosave, ...]:
        """Unsaved work on this file, and then what an earlier server left that has no file."""
        drafts = self.left_over()
        orphans = (each for each in drafts if not each.name and each.key not in self._known)
        return (*(each for each in drafts if name and each.name == name), *orphans)

    def discard(self, key: str) -> None:
        if key not in self._held and (autosave := self.autosaves.read(key)):
            self.discarded[key] = autosave
            self._forget(key)
            self.autosaves.discard(key)

    def _forget(self, key: str) -> None:
        self._released = deque((each for each in self._released if each.key != key), _REMEMBERED)
