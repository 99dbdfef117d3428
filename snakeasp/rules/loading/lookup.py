"""Finding a rule's file: beside the puzzle, then in the user's folders, then built in."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path

from snakeasp.model.errors import Mistake, PuzzleError, checking, refusal, suggestion
from snakeasp.model.messages import quoted
from snakeasp.model.puzzle import GIVEN
from snakeasp.model.rule import BUILT_IN_PREFIX, INLINE, Rule
from snakeasp.rules.built_in import BUILT_IN, is_built_in_file
from snakeasp.rules.loading.old_copies import RETIRED, faults_of_copy, faults_of_part
from snakeasp.rules.parsing.cache import cached
from snakeasp.rules.parsing.header import NAME, SPEED_ENDING, read_rule
from snakeasp.text.characters import read_file, tidied
from snakeasp.text.values import matching

Folders = Iterable[str | os.PathLike[str]]


class Rulebook:
    """The rules within one puzzle's reach, those already `loaded` first."""

    def __init__(
        self,
        beside: str | os.PathLike[str] | None = None,
        encodings: Folders = (),
        loaded: Iterable[Rule] = (),
    ) -> None:
        self._loaded = {rule.name: rule for rule in loaded}
        self._beside = None if beside is None else Path(beside)
        self._indexes = [_index(Path(folder)) for folder in encodings] + [_index(BUILT_IN)]
        self._built_in = self._indexes[-1]
        self._replacements: list[Rule] = []

    @property
    def notes(self) -> list[str]:
        """One that names all the built-in files that were replaced, if any were."""
        return [replacement_note(self._replacements)] if self._replacements else []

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
                rules.append(self._load(path))
        return rules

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
            if known := " or ".join(f"'{rule.name}'" for rule in self.known_as(name)):
                advice = f"did you mean {known}?"
            raise Mistake(line, f"unknown rule {quoted(name)}; {advice}")
        rule = self._load(path)
        faults = list(faults_of_copy(rule)) if is_copy(rule) else []
        for part in filter(None, map(self._path, RETIRED.get(rule.built_in, ()))):
            with suppress(PuzzleError):  # a file that cannot be read is no part of it
                faults += faults_of_part(load_rule(part), name)
        if faults:
            raise PuzzleError(faults)
        self._replacements += [rule] * is_copy(rule)
        self._loaded[name] = rule
        return rule

    def library(self, name: str, line: int | None, *, for_built_in: bool) -> Rule:
        """What a name under `uses` means. A user's unrelated file never stands in for a library."""
        path, original = self._path(name), self._built_in.get(name)
        if not (path and original) or path == original or load_rule(original).kind != "library":
            return self._loaded.get(BUILT_IN_PREFIX * for_built_in + name) or self.find(name, line)
        # A file of this name need not be a rule file at all, so its header is not read at once.
        is_library = re.search(r"(?i)\bkind\W+library", read_file(path))
        if is_library and (self._load(path).built_in or not for_built_in):
            return self.find(name, line)
        return replace(self._load(original), name=BUILT_IN_PREFIX + name)

    def _load(self, path: Path) -> Rule:
        """The file, with the name and the speed of the built-in one that it is or replaces."""
        rule, original = load_rule(path), self._built_in.get(path.stem)
        if original is None:
            return rule
        if path != original and (built_in := load_rule(original)).kind == "library":
            shared = not built_in.declared or {*rule.declared} & {*built_in.declared}
            if not (rule.kind == "library" and shared):
                return rule
        speed = self._built_in.get(rule.name + SPEED_ENDING)
        return replace(rule, built_in=rule.name, speed=_read_path(speed) if speed else None)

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

    def _path(self, name: str) -> Path | None:
        if not NAME.fullmatch(name):
            return None
        if self._beside and os.path.isfile(path := self._beside / f"{name}.lp"):
            return path
        return next((index[name] for index in self._indexes if name in index), None)


def is_built_in(rule: Rule) -> bool:
    return is_built_in_file(rule.file)


def is_copy(rule: Rule) -> bool:
    """Whether a user's file takes the place of a built-in one."""
    return bool(rule.built_in) and not is_built_in(rule)


def replacement_note(copies: Iterable[Rule]) -> str:
    files, names = zip(*sorted((rule.file, rule.name) for rule in copies), strict=True)
    verb = "take" if files[1:] else "takes"
    return f"{', '.join(files)} {verb} the place of the built-in {', '.join(names)}"


def load_rule(path: Path) -> Rule:
    if not NAME.fullmatch(path.stem) or path.stem in (INLINE, GIVEN, "not"):
        advice = f"use small letters, digits and _, other than '{INLINE}' and '{GIVEN}'"
        raise refusal(path, None, f"{quoted(path.stem)} cannot name a rule; {advice}")
    return _read_path(path)


def _read_path(path: Path) -> Rule:
    with checking(str(path)):
        text = path.read_text("utf-8") if is_built_in_file(str(path)) else read_file(path)
    return _read(path.stem, str(path), tidied(text))


@lru_cache(maxsize=512)
def _read(name: str, file: str, text: str) -> Rule:
    return cached(file, read_rule, name, file, text)


def files_under(folder: Path, endings: tuple[str, ...]) -> list[Path]:
    """Files at any depth, in order. Hidden ones, such as .venv and .git, are passed over."""
    found = []
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        within = Path(parent)
        found += [
            within / name
            for name in sorted(files)
            if name.lower().endswith(endings) and not name.startswith(".")
        ]
    return found


def _words(name: str) -> list[str]:
    return [word.removesuffix("s") for word in re.findall(r"[^\W_]+", name.lower())]


def _index(folder: Path) -> dict[str, Path]:
    if not os.path.isdir(folder):
        raise refusal(folder, None, "no such folder of encodings")
    index: dict[str, Path] = {}
    for path in files_under(folder, (".lp",)):
        if index.setdefault(path.stem, path) is not path:
            message = f"{index[path.stem]} has the same name; rename or delete one of them"
            raise refusal(path, None, message)
    return index
