"""The text that one tab works on, its history, and how it stands to its file."""

from collections import deque
from dataclasses import dataclass, field
from hashlib import sha256

from snakeasp.web.live.drafts import Draft, new_key
from snakeasp.web.live.folder import Folder, Refused

_MAX_UNDONE = 200
_MAX_HISTORY = 20_000_000
"""Characters."""


@dataclass
class Document:
    """`base` is the file as the text grew from it, and `on_disk` the file as last seen.

    Either is None where there is no file. All three have plain line ends. `tools` names the rules
    that its template offers, and `off` the clues that are left out for now.
    """

    text: str
    name: str | None = None
    base: str | None = None
    on_disk: str | None = None
    tools: tuple[str, ...] = ()
    off: frozenset[str] = frozenset()
    is_touched: bool = True
    key: str = field(default_factory=new_key)
    past: deque[str] = field(default_factory=lambda: deque(maxlen=_MAX_UNDONE))
    future: list[str] = field(default_factory=list)

    @staticmethod
    def of_file(name: str, text: str) -> "Document":
        return Document(text, name, text, text)

    @staticmethod
    def of_draft(draft: Draft) -> "Document":
        return Document(draft.text, draft.name, draft.base, draft.base, key=draft.key)

    def copy(self) -> "Document":
        return Document(
            self.text, self.name, self.base, self.on_disk, self.tools, self.off, self.is_touched
        )

    @property
    def draft(self) -> Draft:
        return Draft(self.key, self.name, self.text, self.base)

    @property
    def version(self) -> str:
        """An edit names the version that it was meant for."""
        return sha256(self.text.encode(errors="replace")).hexdigest()[:16]

    @property
    def is_saved(self) -> bool:
        return self.text == self.on_disk

    @property
    def has_work(self) -> bool:
        """An empty board that nobody has touched is not worth keeping."""
        return self.is_touched and not self.is_saved

    @property
    def is_in_conflict(self) -> bool:
        """Whether saving would overwrite a change that the user has not seen."""
        return self.on_disk not in (None, self.base, self.text)

    def change(self, text: str) -> None:
        if text != self.text:
            self.past.append(self.text)
            while len(self.past) > 1 and sum(map(len, self.past)) > _MAX_HISTORY:
                self.past.popleft()
            self.future.clear()
            self._show(text)

    def undo(self) -> None:
        if self.past:
            self.future.append(self.text)
            self._show(self.past.pop())

    def redo(self) -> None:
        if self.future:
            self.past.append(self.text)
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
        if self.is_in_conflict and self.on_disk is not None:
            self.past.append(self.on_disk)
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
            if self.is_in_conflict:
                raise Refused(f"Not saved: {name} was changed elsewhere. Choose what to keep.")
        if name != self.name or not self.is_saved:
            folder.write(name, self.text)
        self.name, self.base, self.on_disk = name, self.text, self.text

    def _show(self, text: str) -> None:
        self.text, self.is_touched = text, True
        if self.is_saved:
            self.base = text
