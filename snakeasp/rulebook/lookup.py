"""Finding a rule's file: beside the puzzle, then in the user's folders, then built in."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from pathlib import Path

from snakeasp.errors import Mistake, Problem, PuzzleError, suggestion
from snakeasp.model.puzzle import GIVEN
from snakeasp.model.rule import INLINE, Rule
from snakeasp.rulebook.header import NAME, read_rule
from snakeasp.rulebook.remembering import BUILT_IN as BUILT_IN
from snakeasp.rulebook.remembering import remembered
from snakeasp.syntax.characters import read_file, tidied
from snakeasp.syntax.values import matching
from snakeasp.text import quoted

RELEASED = Path(__file__).resolve().with_name("format1")
"""The former versions of rewritten rules, for users' files that build on their private parts."""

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

    @cached_property
    def readable(self) -> list[Rule]:
        """Every file within reach whose header is sound."""
        rules = []
        for path in filter(None, map(self._path, self.names)):
            with suppress(PuzzleError):
                rules.append(load_rule(path))
        return rules

    @property
    def providers(self) -> list[Rule]:
        return [rule for rule in self.readable if rule.kind == "provider"]

    def name_of(self, word: str) -> str:
        """The rule that a user means by a word, whatever its letter case and hyphens."""
        return word if self._path(word) else matching(word, self.names) or word

    def find(self, name: str, line: int | None) -> Rule:
        if name in self._loaded:
            return self._loaded[name]
        path = self._path(name) or _released().get(name)
        if path is None:
            otherwise = f"put {quoted(name + '.lp')} beside the puzzle, or use --encodings DIR"
            advice = suggestion(name, self.names, otherwise=otherwise)
            if known := " or ".join(f"'{rule.name}'" for rule in self.known_as(name)):
                advice = f"did you mean {known}?"
            raise Mistake(line, f"unknown rule {quoted(name)}; {advice}")
        note = f"{path} takes the place of the built-in {name}"
        if self._is_replaced(name) and note not in self.notes:
            self.notes.append(note)
        rule = load_rule(path)
        if self._is_replaced(name) and name in self._indexes[-1]:
            since = load_rule(self._indexes[-1][name]).since
            rule = replace(rule, has_newer_namesake=rule.format < since)
        self._loaded[name] = rule
        return rule

    def library_for(self, known: int, name: str, line: int | None) -> Rule:
        """What a file of the format `known` means by a name under `uses`.

        A file never takes the place of a library that is newer than itself. That library is then
        loaded as `name'`, since the puzzle may load both.
        """
        if name in self._indexes[-1] and self._is_replaced(name):
            library = load_rule(self._indexes[-1][name])
            if _format_of(self._path(name)) < library.since <= known:
                return replace(library, name=f"{name}'")
        return self.find(name, line)

    def as_released(self, rule: Rule, others: Iterable[Rule]) -> Rule:
        """A built-in rule's former version, if a user's file is or uses one of its libraries."""
        if rule.name not in _released() or not is_built_in(rule):
            return rule
        parts = _released().keys() - self._indexes[-1].keys()
        if any(map(self._path, parts)) or any(parts.intersection(each.uses) for each in others):
            self._loaded[rule.name] = load_rule(_released()[rule.name])
            return self._loaded[rule.name]
        return rule

    def known_as(self, word: str) -> list[Rule]:
        """The rules that setters call by this name, or else by a name with these words in it."""
        wanted = _words(word)
        called = [
            (rule, _words(name)) for rule in self.readable for name in (rule.name, *rule.aliases)
        ]
        found = [rule for rule, words in called if "".join(words) == "".join(wanted)] or [
            rule for rule, words in called if rule.kind == "rule" and {*wanted} <= {*words}
        ]
        return list({rule.name: rule for rule in found}.values()) if wanted else []

    def _is_replaced(self, name: str) -> bool:
        path, built_in = self._path(name), self._indexes[-1].get(name) or _released().get(name)
        return bool(path and built_in and path != built_in and path.resolve() != built_in)

    def _path(self, name: str) -> Path | None:
        if not NAME.fullmatch(name):
            return None
        if self._beside and os.path.isfile(path := self._beside / f"{name}.lp"):
            return path
        return next((index[name] for index in self._indexes if name in index), None)


def is_built_in(rule: Rule) -> bool:
    return Path(rule.file).resolve().is_relative_to(BUILT_IN)


def load_rule(path: Path) -> Rule:
    try:
        if not NAME.fullmatch(path.stem) or path.stem in (INLINE, GIVEN, "not"):
            advice = f"use small letters, digits and _, other than '{INLINE}' and '{GIVEN}'"
            raise Mistake(None, f"{quoted(path.stem)} cannot name a rule; {advice}")
        return _read(path.stem, str(path), tidied(read_file(path)))
    except Mistake as mistake:
        raise PuzzleError([Problem(str(path), mistake.line, mistake.message)]) from None


@lru_cache(maxsize=512)
def _read(name: str, file: str, text: str) -> Rule:
    return remembered(file, read_rule, name, file, text)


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


def _words(name: str) -> list[str]:
    return [word.removesuffix("s") for word in re.findall(r"[^\W_]+", name.lower())]


def _format_of(path: Path | None) -> int:
    """Without reading the header, since a file of this name need not be a rule file at all."""
    with suppress(Mistake):
        if path and (claim := re.search(r"\bformat\W+([0-9]{1,9})", read_file(path))):
            return int(claim[1])
    return 1


@cache
def _released() -> dict[str, Path]:
    return {path.stem: path for path in RELEASED.glob("*.lp")}


def _index(folder: Path) -> dict[str, Path]:
    if not os.path.isdir(folder):
        raise PuzzleError([Problem(str(folder), None, "no such folder of encodings")])
    index: dict[str, Path] = {}
    for path in files_under(folder, (".lp",)):
        if index.setdefault(path.stem, path) is not path:
            message = f"{index[path.stem]} has the same name; rename or delete one of them"
            raise PuzzleError([Problem(str(path), None, message)])
    return index
