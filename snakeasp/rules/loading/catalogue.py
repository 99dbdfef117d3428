"""The rule files within a user's reach, by family."""

from dataclasses import dataclass
from pathlib import Path

from snakeasp.model.errors import PuzzleError, checking
from snakeasp.model.rule import Rule
from snakeasp.rules.built_in import BUILT_IN
from snakeasp.rules.loading.lookup import Folders, Rulebook, is_built_in
from snakeasp.text.files import Location


@dataclass(frozen=True)
class Catalogue:
    """Users' files come first. `notes` names the files that replace others or cannot be read."""

    rules: tuple[Rule, ...]
    notes: tuple[str, ...] = ()


def list_rules(*, beside: Location | None = None, encodings: Folders = ()) -> Catalogue:
    """Every rule, public library and provider that a puzzle in the folder `beside` could load."""
    rulebook = Rulebook(beside, encodings)
    rules, unreadable = [], []
    for name in rulebook.names:
        try:
            with checking("rules"):
                rules.append(rulebook.find(name, None))
        except PuzzleError as error:
            unreadable.append(f"{name} is left out: {error.problems[0]}")
    listed = sorted(
        (rule for rule in rules if not rule.is_private),
        key=lambda rule: (is_built_in(rule), family_of(rule)),
    )
    return Catalogue(tuple(listed), (*rulebook.notes, *unreadable))


def find_rule(name: str, *, beside: Location | None = None, encodings: Folders = ()) -> Rule:
    """The file that a puzzle in the folder `beside` would load under this name."""
    rulebook = Rulebook(beside, encodings)
    name = rulebook.name_of(name.removesuffix(".lp"))
    if name not in rulebook.names and len(known := rulebook.known_as(name)) == 1:
        return known[0]
    with checking("rules"):
        return rulebook.find(name, None)


def rules_known_as(word: str, encodings: Folders) -> list[Rule]:
    """The rules that a word stands for, if it is no rule's own name."""
    rulebook = Rulebook(".", encodings)
    return [] if rulebook.name_of(word) in rulebook.names else rulebook.known_as(word)


def family_of(rule: Rule) -> str:
    """The folder of a built-in file within the encodings, or the folder of a user's file."""
    folder = Path(rule.file).parent
    return folder.resolve().relative_to(BUILT_IN).as_posix() if is_built_in(rule) else str(folder)


def family_title(rule: Rule) -> str:
    family = family_of(rule)
    if is_built_in(rule):
        return family.replace("_", " ").replace("/", ": ").capitalize()
    return f"Your rules in {'this folder' if family == '.' else family}"
