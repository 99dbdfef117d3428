"""What identifies a rule's logic, so that a speed section can tell when that has been edited."""

from collections.abc import Mapping
from functools import lru_cache
from zlib import crc32

from snakeasp.asp.statements import Statement, statements_of
from snakeasp.model.rule import CORE, Rule, Section
from snakeasp.model.terms import Signature
from snakeasp.rulebook.lookup import Rulebook
from snakeasp.rulebook.sections import SPEED
from snakeasp.rulebook.selection import files_of, reached


def speed_section(rule: Rule) -> Section | None:
    return next((section for section in rule.sections if section.name == SPEED), None)


def is_outdated(rule: Rule, loaded: Mapping[str, Rule]) -> bool:
    """Whether a file's speed section was written for other rules than those that are loaded."""
    section = speed_section(rule)
    if not (section and section.written_for):
        return False
    basis = reached([rule.name, CORE], loaded, through_needs=True)
    providers = [each for each in loaded.values() if each.kind == "provider"]
    return not set(_fingerprints(basis, providers)) <= set(section.written_for)


def fingerprints(rule: Rule, rulebook: Rulebook) -> list[str]:
    """One for the file and all that it builds on, and one for each provider that it may meet."""
    basis = files_of(rule, rulebook)
    return _fingerprints(basis, rulebook.providers if _sees_regions(basis) else [])


def _fingerprints(basis: list[Rule], providers: list[Rule]) -> list[str]:
    met = [[each] for each in providers] if _sees_regions(basis) else []
    return [f"{crc32(repr(sorted(map(_digest, files))).encode()):08x}" for files in [basis, *met]]


def _sees_regions(files: list[Rule]) -> bool:
    return any(rule.regions or (rule.name != CORE and "layout(" in rule.code) for rule in files)


def _digest(rule: Rule) -> tuple[int, int]:
    """Comments, spacing and prose do not count. What clues the fields let in does."""
    fields = [
        (each.name, each.type, each.required, each.least, each.most, each.steps, each.repeats)
        for each in rule.fields
    ]
    lines = tuple((section.name, section.line) for section in rule.sections)
    return _logic(rule.file, rule.code, rule.first_line, lines), crc32(repr(fields).encode())


@lru_cache(maxsize=512)
def _logic(file: str, code: str, first_line: int, sections: tuple[tuple[str, int], ...]) -> int:
    """The rule part, and whatever a section other than speed adds to it."""
    rule = Rule("", file, code, first_line, sections=tuple(Section(*each) for each in sections))
    parts = [(rule.section_at(each.line), each) for each in statements_of(rule)]
    mentioned = {use.signature for part, each in parts if part == "rule" for use in each.uses}
    words = (
        token.text
        for part, each in parts
        if part == "rule" or (part != SPEED and _adds_to_rule(each, mentioned))
        for token in each.tokens
    )
    return crc32(" ".join(words).encode())


def _adds_to_rule(statement: Statement, mentioned: set[Signature]) -> bool:
    """A line that is typed at the end of a file lands in its last section."""
    heads = {use.signature for use in statement.uses if use.is_head}
    if heads & mentioned or any(head.name in ("broken", "rules_out") for head in heads):
        return True
    is_wish = any(use.signature.name == "placing" for use in statement.uses)
    return statement.kind == "restriction" and not is_wish
