"""The text that one tab works on, its history, and its autosave, which outlasts the server."""

import json
import re
import secrets
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from snakeasp.model.puzzle import Puzzle
from snakeasp.text.files import write_whole
from snakeasp.web.live.folder import Folder, Refused

AUTOSAVES = ".snakeasp-drafts"


def new_key() -> str:
    return secrets.token_hex(8)


class Autosave(NamedTuple):
    """`base` is what the file `name` held when the work began; `written` is a Unix time."""

    key: str
    name: str | None
    text: str
    base: str | None
    tools: tuple[str, ...] = ()
    link: str = ""
    written: float = 0.0


class Autosaves:
    """Unsaved work, written to disk after each edit. The page calls it a draft."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._root = folder.root / AUTOSAVES

    def keep(self, autosave: Autosave) -> None:
        path = self._path(autosave.key)
        self._root.mkdir(exist_ok=True)
        kept = {name: getattr(autosave, name) for name in ("name", "text", "base", "tools", "link")}
        write_whole(path, json.dumps(kept))

    def has(self, key: str) -> bool:
        with suppress(OSError, Refused):
            return self._path(key).is_file()
        return False

    def claim(self, key: str) -> Autosave | None:
        """Take it under a new key, as another server on this folder may still write to the old."""
        if autosave := self.read(key):
            with suppress(OSError):
                fresh = new_key()
                self._path(key).rename(self._path(fresh))
                return autosave._replace(key=fresh)
        return autosave

    def discard(self, key: str) -> None:
        with suppress(OSError, Refused):
            self._path(key).unlink()
            self._root.rmdir()

    def read(self, key: str) -> Autosave | None:
        with suppress(OSError, ValueError, LookupError, TypeError):
            path = self._path(key)
            kept = json.loads(path.read_bytes())
            texts = kept["name"], kept["text"], kept["base"]
            tools = tuple(map(str, kept.get("tools", ())))
            autosave = Autosave(key, *texts, tools, str(kept.get("link", "")), path.stat().st_mtime)
            if autosave.text is not None and all(isinstance(t, str | None) for t in texts):
                if autosave.name is not None:
                    self._folder.path(autosave.name)  # refuses a name outside the folder
                return autosave
        return None

    def all(self) -> list[Autosave]:
        """The latest first."""
        autosaves = filter(None, (self.read(path.stem) for path in self._root.glob("*.json")))
        return sorted(autosaves, key=lambda autosave: -autosave.written)

    def _path(self, key: str) -> Path:
        path = self._root / f"{key}.json"
        if not re.fullmatch("[0-9a-f]{16}", key) or not self._folder.holds(path):
            raise Refused(f"{AUTOSAVES} must be a plain folder, not a link.")
        return path


_MAX_UNDONE = 200
_MAX_HISTORY = 20_000_000
"""Characters."""


class Snapshot(NamedTuple):
    """What an undo brings back."""

    text: str
    off: frozenset[str]

    @property
    def version(self) -> str:
        return sha256(self.text.encode(errors="replace")).hexdigest()[:16]


@dataclass
class Document:
    """`base` is the file's text before the edits, and `on_disk` its text as last seen.

    Either is None where there is no file. All three have plain line ends. `tools` names the rules
    that its template offers, and `off` the clues that are left out for now. `before_rule` has
    the puzzle as it was before an edit added each rule, and `link` what it was drafted from.
    """

    text: str
    name: str | None = None
    base: str | None = None
    on_disk: str | None = None
    tools: tuple[str, ...] = ()
    off: frozenset[str] = frozenset()
    is_touched: bool = True
    key: str = field(default_factory=new_key)
    past: deque[Snapshot] = field(default_factory=lambda: deque(maxlen=_MAX_UNDONE))
    future: list[Snapshot] = field(default_factory=list)
    before_rule: dict[str, Puzzle] = field(default_factory=dict)
    link: str = ""

    def copy(self) -> "Document":
        kept = self.text, self.name, self.base, self.on_disk, self.tools, self.off, self.is_touched
        return Document(*kept, link=self.link)

    @property
    def autosave(self) -> Autosave:
        return Autosave(self.key, self.name, self.text, self.base, self.tools, self.link)

    @property
    def snapshot(self) -> Snapshot:
        return Snapshot(self.text, self.off)

    @property
    def version(self) -> str:
        """An edit names the version that it was meant for."""
        return self.snapshot.version

    @property
    def is_saved(self) -> bool:
        return self.text == self.on_disk

    @property
    def has_work(self) -> bool:
        """An empty board that nobody has touched is not worth keeping."""
        return self.is_touched and not self.is_saved

    @property
    def rival(self) -> str | None:
        """The file's text, if saving would overwrite a change that the user has not seen."""
        return None if self.on_disk in (self.base, self.text) else self.on_disk

    def change(self, text: str, since: str | None = None) -> None:
        """If the last change began at the version `since`, the two are one step of the history."""
        new = Snapshot(text, self.off)
        if self.past and self.past[-1].version == since != self.version:
            self._show(self.past.pop())
        self.record(new)

    def undo(self) -> None:
        if self.past:
            self.future.append(self.snapshot)
            self._show(self.past.pop())

    def redo(self) -> None:
        if self.future:
            self.past.append(self.snapshot)
            self._show(self.future.pop())

    def notice(self, on_disk: str | None) -> bool:
        """Follow the file, unless there is unsaved work. True if the file has changed."""
        if on_disk == self.on_disk:
            return False
        self.on_disk = on_disk
        if on_disk is not None and (self.text in (self.base, on_disk) or not self.is_touched):
            self.take_file()
        return True

    def take_file(self) -> None:
        """What was here before is one undo away."""
        if self.on_disk is not None:
            self.change(self.on_disk)
            self.base = self.on_disk

    def overwrite(self, folder: Folder) -> None:
        """Save over the change to the file, which is then one undo away."""
        if self.rival is not None:
            self.past.append(Snapshot(self.rival, self.off))
            self.base = self.on_disk
        self.save(folder)

    def save(self, folder: Folder, name: str | None = None) -> None:
        """Under another name, no file is replaced."""
        name = folder.usual_name(name) if name else self.name
        if name is None:
            raise Refused("This puzzle has no file yet; give it a name.")
        current = folder.read(name)
        if name != self.name and current is not None:
            raise Refused(f"{name} exists already; choose another name.")
        if name == self.name:
            self.notice(current)
            if self.rival is not None:
                raise Refused(f"Not saved: {name} was changed elsewhere. Choose what to keep.")
        if name != self.name or not self.is_saved:
            folder.write(name, self.text)
        self.name, self.base, self.on_disk = name, self.text, self.text

    def record(self, new: Snapshot) -> None:
        if new != self.snapshot:
            self.past.append(self.snapshot)
            while len(self.past) > 1 and sum(len(each.text) for each in self.past) > _MAX_HISTORY:
                self.past.popleft()
            self.future.clear()
            self._show(new)

    def _show(self, snapshot: Snapshot) -> None:
        (self.text, self.off), self.is_touched = snapshot, True
        if self.is_saved:
            self.base = self.text
