"""The one folder whose files may be opened and saved."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path, PurePosixPath

from snakeasp.model.errors import Mistake, Problem, PuzzleError
from snakeasp.rules.built_in import BUILT_IN
from snakeasp.rules.loading.catalogue import Catalogue, list_rules
from snakeasp.rules.loading.lookup import files_under
from snakeasp.text.characters import read_file
from snakeasp.text.saving import SavedFile

_ENDINGS = (".yaml", ".yml")
_MARK = "\ufeff"
_LONGEST_NAME = 250
_MAX_LISTED = 500
_MAX_FOLDERS = 2000


class Refused(ValueError):
    """Something that cannot be done. The message says why, and nothing has changed."""


class Folder:
    """A file's name is its path from `root`, with forward slashes."""

    def __init__(self, root: Path, encodings: tuple[Path, ...] = ()) -> None:
        self.root = root.resolve()
        self.encodings = encodings

    def path(self, name: str) -> Path:
        parts = PurePosixPath(name).parts
        if not name.lower().endswith(_ENDINGS) or not name.isprintable():
            raise Refused("The name of a puzzle file ends in .yaml.")
        if len(name) > _LONGEST_NAME:
            raise Refused(f"That name is too long: the limit is {_LONGEST_NAME} characters.")
        path = self.root / name
        target = os.path.relpath(os.path.realpath(path), self.root) if self.holds(path) else ".."
        if any(part.startswith(".") for part in (*parts, *Path(target).parts)):
            raise Refused(f"Only files in {self.root} can be used, and no hidden ones.")
        if not target.lower().endswith(_ENDINGS):
            raise Refused(f"{name} is a link to {target}, which is no puzzle file.")
        return path

    def usual_name(self, name: str) -> str:
        """Autosaves are found by their file's name, so `./a.yaml` must be `a.yaml`."""
        return Path(os.path.relpath(self.path(name), self.root)).as_posix()

    def holds(self, path: Path) -> bool:
        """Links are followed."""
        return Path(os.path.realpath(path)).is_relative_to(self.root)

    def beside(self, name: str | None) -> Path:
        """Where a puzzle's own rule files are."""
        return (self.root / name).parent if name else self.root

    def read(self, name: str) -> str | None:
        """None if there is no such file."""
        path = self.path(name)
        if not os.path.lexists(path):
            return None
        if not os.path.isfile(path):  # reading a pipe would wait for ever
            raise Refused(f"{name} is not a file.")
        try:
            return plain(read_file(path))
        except Mistake as mistake:
            raise PuzzleError([Problem(name, None, mistake.message)]) from None

    def write(self, name: str, text: str) -> None:
        """A file keeps its line ends and, if that has all the letters, its encoding."""
        path, before = self.path(name), b""
        with suppress(OSError):
            before = path.read_bytes()
        file = SavedFile(path, before, errors="replace")
        file.write(text.replace("\n", file.ending), or_as_utf_8=True)

    def names(self) -> list[str]:
        """Those nearest to the root, if there are very many."""
        found: list[str] = []
        folders = [self.root]
        for visited, folder in enumerate(folders):
            if len(found) >= _MAX_LISTED or visited >= _MAX_FOLDERS:
                break
            with suppress(OSError):
                for path in sorted(folder.glob("[!.]*")):
                    if path.suffix.lower() in _ENDINGS and self.holds(path) and path.is_file():
                        found.append(path.relative_to(self.root).as_posix())
                    elif path.is_dir() and not path.is_symlink():
                        folders.append(path)
        return found[:_MAX_LISTED]

    def rule_stamps(self, name: str | None) -> frozenset[tuple[str, int, int, int]]:
        """This changes when a rule file within a puzzle's reach does, or one comes or goes."""
        paths = list(self.beside(name).glob("*.lp"))
        for folder in *self.encodings, BUILT_IN:
            paths += files_under(folder, (".lp",))
        return frozenset(_stamps(paths))

    def catalogue(self, name: str | None) -> Catalogue:
        beside = self.beside(name) if any(self.beside(name).glob("*.lp")) else None
        return _catalogue(beside, self.encodings, self.rule_stamps(name))


def plain(text: str) -> str:
    """With plain line ends and no byte order mark, as a browser's text box holds it."""
    return re.sub(r"\r{0,2}\n|\r", "\n", text.removeprefix(_MARK))


@lru_cache(maxsize=2)
def _catalogue(beside: Path | None, encodings: tuple[Path, ...], _stamps: object) -> Catalogue:
    """Reading every header takes longer than most verdicts."""
    return list_rules(beside=beside, encodings=encodings)


def _stamps(paths: list[Path]) -> Iterator[tuple[str, int, int, int]]:
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            yield str(path), status.st_mtime_ns, status.st_ctime_ns, status.st_size
