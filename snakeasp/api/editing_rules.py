"""Taking a rule's files out to edit them, and taking its speed back afterwards."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from snakeasp.asp.facts import BOARD
from snakeasp.asp.fingerprints import fingerprints, speed_section
from snakeasp.asp.statements import read_statements
from snakeasp.engine.session import Limits
from snakeasp.files import Location, write_whole
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import Verification
from snakeasp.model.rule import Rule
from snakeasp.rulebook.lookup import Folders, Rulebook, load_rule
from snakeasp.rulebook.sections import stamped
from snakeasp.rulebook.selection import UNCERTAIN, files_of, reached
from snakeasp.rulebook.starting import create_file
from snakeasp.solving import both_ways
from snakeasp.syntax.characters import read_file, tidied

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from snakeasp.api.options import SearchOptions


def copy_rule(rule: Rule, folder: Location = ".", *, encodings: Folders = ()) -> Path:
    """Copy the files that hold a rule's logic, and return the rule's own.

    The copies take the place of the originals for the puzzles beside them.
    """
    return copy_rule_files(rule, folder, encodings)[0]


def copy_rule_files(rule: Rule, folder: Location, encodings: Folders) -> list[Path]:
    """A library that is in the folder already stays as it is.

    Those that serve every rule are no part of this one: a copy would stand in for all puzzles here.
    """
    rulebook = Rulebook(Path(rule.file).parent, encodings)
    loaded = {each.name: each for each in files_of(rule, rulebook)}
    used = (each for each in reached(rule.uses, loaded) if each.name not in (BOARD, UNCERTAIN))
    parts = [each for each in used if each.is_private or _has_logic(each)]
    parts += [each for each in rulebook.providers if each.name == rule.chaos_provider]
    targets = {Path(folder, Path(each.file).name): each for each in (rule, *parts)}
    return [
        create_file(path, _guarded(each, rulebook))
        for path, each in targets.items()
        if each is rule or not path.exists()
    ]


def verify_both_ways(puzzle: Puzzle, **options: Unpack[SearchOptions]) -> Verification:
    """`verify` with and without the speed sections. It fails if their solutions differ."""
    return both_ways.verify_both_ways(puzzle, Limits(**options))


def accept_speed(
    rule_file: Location,
    *,
    puzzles: int = 60,
    seed: int = 0,
    encodings: Folders = (),
    **options: Unpack[SearchOptions],
) -> Verification:
    """Test a file's speed against the plain rule, and if they agree, record that in the file.

    The libraries and the provider that it takes from its own folder go along, if they are outdated.
    """
    from snakeasp.generator.speed_trial import try_speed

    path = Path(rule_file)
    rulebook = Rulebook(path.parent, encodings)
    rule = load_rule(path)
    parts = files_of(rule, rulebook)
    parts += [each for each in rulebook.providers if each.name == rule.chaos_provider]
    outdated = [
        each
        for each in parts
        if (section := speed_section(each)) and Path(each.file).parent == path.parent
        if list(section.written_for) != fingerprints(each, rulebook)
    ]
    if not outdated:
        return Verification(notes=("no speed section here is waiting to be accepted",))
    result = try_speed([rule, *outdated], rulebook, Limits(**options), puzzles=puzzles, seed=seed)
    if not result.passed:
        return result
    for each in outdated:
        write_whole(each.file, _stamped(each, rulebook))
    names = ", ".join(each.name for each in outdated)
    return replace(result, notes=(*result.notes, f"accepted the speed sections of {names}"))


def _has_logic(library: Rule) -> bool:
    """Whether its rule part guesses or forbids anything, rather than only giving names."""
    return any(
        each.kind == "restriction" or each.tokens[0].text in ("broken", "rules_out")
        for each in read_statements(library.file, library.code, library.first_line)
        if library.section_at(each.line) == "rule"
    )


def _guarded(rule: Rule, rulebook: Rulebook) -> bytes:
    """The file's content, with a speed section that will notice an edit."""
    section = speed_section(rule)
    is_unguarded = section and not section.written_for
    return _stamped(rule, rulebook) if is_unguarded else Path(rule.file).read_bytes()


def _stamped(rule: Rule, rulebook: Rulebook) -> bytes:
    return stamped(tidied(read_file(Path(rule.file))), fingerprints(rule, rulebook)).encode()
