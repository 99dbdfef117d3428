"""Finding a rule's file: beside the puzzle, then in the user's folders, then built in."""

import os
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from snakeasp.errors import Mistake, Problem, PuzzleError, suggestion
from snakeasp.model.puzzle import GIVEN
from snakeasp.model.rule import INLINE, Rule
from snakeasp.rulebook.header import NAME, read_rule
from snakeasp.syntax.characters import read_file, tidied
from snakeasp.syntax.values import matching
from snakeasp.text import quoted

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel has the encodings inside the package, and a checkout has them beside it.
BUILT_IN = (_PACKAGE if (_PACKAGE / "encodings").is_dir() else _PACKAGE.parent) / "encodings"

Folders = Iterable[str | os.PathLike[str]]


class Rulebook:
    """The rules within one puzzle's reach, those already `loaded` first.

    `notes` names the built-in files that were replaced.
    """

    def __init__(
        self, beside: Path | None = None, encodings: Folders = (), loaded: Iterable[Rule] = ()
    ) -> None:
        self._loaded = {rule.name: rule for rule in loaded}
        self._beside = beside
        self._indexes = [_index(Path(folder)) for folder in encodings] + [_index(BUILT_IN)]
        self.notes: list[str] = []

    @cached_property
    def names(self) -> list[str]:
        beside = [path.stem for path in self._beside.glob("*.lp")] if self._beside else []
        indexed = [name for index in self._indexes for name in index]
        return sorted({name for name in beside + indexed if NAME.fullmatch(name)})

    def name_of(self, word: str) -> str:
        """The rule that a user means by a word, whatever its letter case and hyphens."""
        return word if self._path(word) else matching(word, self.names) or word

    def find(self, name: str, line: int | None) -> Rule:
        if name in self._loaded:
            return self._loaded[name]
        path = self._path(name)
        if path is None:
            otherwise = f"put {quoted(name + '.lp')} beside the puzzle, or use --encodings DIR"
            advice = suggestion(name, self.names, otherwise=otherwise)
            raise Mistake(line, f"unknown rule {quoted(name)}; {advice}")
        built_in = self._indexes[-1].get(name)
        if built_in and path != built_in and path.resolve() != built_in:
            note = f"{path} takes the place of the built-in {name}"
            if note not in self.notes:
                self.notes.append(note)
        self._loaded[name] = load_rule(path)
        return self._loaded[name]

    def _path(self, name: str) -> Path | None:
        if not NAME.fullmatch(name):
            return None
        if self._beside and os.path.isfile(path := self._beside / f"{name}.lp"):
            return path
        return next((index[name] for index in self._indexes if name in index), None)


def load_rule(path: Path) -> Rule:
    try:
        if not NAME.fullmatch(path.stem) or path.stem in (INLINE, GIVEN, "not"):
            advice = f"use small letters, digits and _, other than '{INLINE}' and '{GIVEN}'"
            raise Mistake(None, f"{quoted(path.stem)} cannot name a rule; {advice}")
        return read_rule(path.stem, str(path), tidied(read_file(path)))
    except Mistake as mistake:
        raise PuzzleError([Problem(str(path), mistake.line, mistake.message)]) from None


def files_under(folder: Path, endings: tuple[str, ...]) -> list[Path]:
    """Files at any depth, in order. Hidden ones, such as .venv and .git, are passed over."""
    found = []
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        found += [
            Path(parent, name)
            for name in sorted(files)
            if name.lower().endswith(endings) and not name.startswith(".")
        ]
    return found


def _index(folder: Path) -> dict[str, Path]:
    if not os.path.isdir(folder):
        raise PuzzleError([Problem(str(folder), None, "no such folder of encodings")])
    index: dict[str, Path] = {}
    for path in files_under(folder, (".lp",)):
        if index.setdefault(path.stem, path) is not path:
            message = f"{index[path.stem]} has the same name; rename or delete one of them"
            raise PuzzleError([Problem(str(path), None, message)])
    return index
