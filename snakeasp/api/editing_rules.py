"""Taking a rule's files out to edit them."""

from pathlib import Path

from snakeasp.asp.fingerprints import fingerprints, reached, speed_section
from snakeasp.asp.statements import read_statements
from snakeasp.files import Location
from snakeasp.model.rule import Rule
from snakeasp.rulebook.lookup import Folders, Rulebook
from snakeasp.rulebook.sections import stamped
from snakeasp.rulebook.selection import files_of
from snakeasp.rulebook.starting import create_file
from snakeasp.syntax.characters import read_file, tidied


def copy_rule(rule: Rule, folder: Location = ".", *, encodings: Folders = ()) -> Path:
    """Copy the files that hold a rule's logic, and return the rule's own.

    The copies take the place of the originals for the puzzles beside them.
    """
    return copy_rule_files(rule, folder, encodings)[0]


def copy_rule_files(rule: Rule, folder: Location, encodings: Folders) -> list[Path]:
    """A library that is in the folder already stays as it is."""
    rulebook = Rulebook(Path(rule.file).parent, encodings)
    loaded = {each.name: each for each in files_of(rule, rulebook)}
    parts = [each for each in reached(rule.uses, loaded) if each.is_private or _has_logic(each)]
    parts += [each for each in rulebook.providers if each.name == rule.chaos_provider]
    targets = {Path(folder, Path(each.file).name): each for each in (rule, *parts)}
    return [
        create_file(path, _guarded(each, rulebook))
        for path, each in targets.items()
        if each is rule or not path.exists()
    ]


def _has_logic(library: Rule) -> bool:
    """Whether its rule part guesses or forbids anything, rather than only giving names."""
    return any(
        each.kind == "restriction" or each.tokens[0].text in ("broken", "rules_out")
        for each in read_statements(library.file, library.code, library.first_line)
        if library.section_at(each.line) == "rule"
    )


def _guarded(rule: Rule, rulebook: Rulebook) -> bytes:
    """The file's content, with a speed section that will notice an edit."""
    path, section = Path(rule.file), speed_section(rule)
    if section and not section.written_for:
        return stamped(tidied(read_file(path)), fingerprints(rule, rulebook)).encode()
    return path.read_bytes()
