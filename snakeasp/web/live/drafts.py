"""Unsaved work, kept on disk after each edit so that it outlasts the page and the server."""

import json
import re
import secrets
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from snakeasp.text.files import write_whole
from snakeasp.web.live.folder import Folder, Refused

DRAFTS = ".snakeasp-drafts"


def new_key() -> str:
    return secrets.token_hex(8)


class Draft(NamedTuple):
    """`base` is what the file `name` held when the work began; `written` is a Unix time."""

    key: str
    name: str | None
    text: str
    base: str | None
    written: float = 0.0


class Drafts:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._root = folder.root / DRAFTS

    def keep(self, draft: Draft) -> None:
        path = self._path(draft.key)
        self._root.mkdir(exist_ok=True)
        write_whole(path, json.dumps({"name": draft.name, "text": draft.text, "base": draft.base}))

    def has(self, key: str) -> bool:
        with suppress(OSError, Refused):
            return self._path(key).is_file()
        return False

    def claim(self, key: str) -> Draft | None:
        """It gets a new key, since another server on this folder may still write to the old."""
        if draft := self.read(key):
            with suppress(OSError):
                fresh = new_key()
                self._path(key).rename(self._path(fresh))
                return draft._replace(key=fresh)
        return draft

    def discard(self, key: str) -> None:
        with suppress(OSError, Refused):
            self._path(key).unlink()
            self._root.rmdir()

    def read(self, key: str) -> Draft | None:
        with suppress(OSError, ValueError, LookupError, TypeError):
            path = self._path(key)
            kept = json.loads(path.read_bytes())
            draft = Draft(key, kept["name"], kept["text"], kept["base"], path.stat().st_mtime)
            if isinstance(draft.text, str) and all(isinstance(t, str | None) for t in draft[1:4]):
                return draft if draft.name is None or self._folder.path(draft.name) else None
        return None

    def all(self) -> list[Draft]:
        """The latest first."""
        drafts = filter(None, (self.read(path.stem) for path in self._root.glob("*.json")))
        return sorted(drafts, key=lambda draft: -draft.written)

    def _path(self, key: str) -> Path:
        path = self._root / f"{key}.json"
        if not re.fullmatch("[0-9a-f]{16}", key) or not self._folder.holds(path):
            raise Refused(f"{DRAFTS} must be a plain folder, not a link.")
        return path
