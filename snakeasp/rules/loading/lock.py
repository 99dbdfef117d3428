"""The record of the built-in rules as they were proved: `make lock` writes it.

A built-in file's speed, ranges, offers and words were written for one logic. With this record, an
edit is seen whether it is made in a copy or in the file itself.
"""

import json
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from snakeasp.model.rule import BUILT_IN_PREFIX, Rule
from snakeasp.model.terms import Signature
from snakeasp.rules.built_in import BUILT_IN
from snakeasp.rules.parsing.sentences import (
    header_words,
    quotes_itself,
    sentence_above,
    without_its_value,
)
from snakeasp.rules.parsing.statements import Statement, checksum, statements_of

LOCK_FILE = BUILT_IN / "rules.lock"

BANS = frozenset({Signature("broken", 1), Signature("rules_out", 3)})
_GENERATING = {"proposing", "placing", "planned", "wanting", "offering"}
_MESSAGES = {"invalid", "fault", "event"}


class Locked(NamedTuple):
    """A built-in file. Statements and words are given by their checksums."""

    logic: dict[str, str]
    """The statements that decide the solutions, each with the published sentence above it."""
    on_clues: list[str]
    """Those of them that read the clues' facts."""
    on_interface: list[str]
    """Those that read what the file accepts, or derive what it exports."""
    quoted: dict[str, str]
    """Those whose value a sentence quotes, by their checksums without that value."""
    others: list[str]
    """The remaining statements: for messages, ranges and `generate`."""
    names: list[str]
    """The predicates that the logic mentions."""
    shared: list[str]
    """Those that its speed file derives, but that are not that file's own."""
    header: list[str]
    """What the header says that the logic rests on."""
    words: list[str]


def locked(rule: Rule) -> Locked | None:
    """The record of the built-in file that this one is, or takes the place of."""
    return _records().get(rule.built_in)


def is_unedited(rule: Rule, statement: Statement) -> bool:
    record = locked(rule)
    return record is not None and (
        statement.checksum in record.logic or statement.checksum in record.others
    )


def record_of(rule: Rule, accepted: set[Signature]) -> Locked:
    logic = _logic_of(rule)
    mentioned = {use.signature for each in statements_of(rule) for use in each.uses}
    speed = statements_of(rule.speed) if rule.speed else ()
    public = mentioned | accepted | {*rule.declared, Signature("invalid", 2)}
    return Locked(
        {each.checksum: sentence_checksum(rule, each) for each in logic},
        [each.checksum for each in logic if reads_clues(rule, each)],
        [each.checksum for each in logic if is_on_interface(rule, each)],
        {key: each.checksum for each in logic if (key := without_its_value(rule, each))},
        [each.checksum for each in statements_of(rule) if each not in logic],
        sorted({str(use.signature) for each in logic for use in each.uses}),
        sorted({str(head) for each in speed for head in each.heads & public}),
        list(header_claims(rule)),
        [checksum(words) for _, words in header_words(rule)],
    )


def lock_text(rules: list[Rule]) -> str:
    """JSON, with a line for each file."""
    accepted = {each.signature for rule in rules for each in rule.accepts}
    lines = (f'"{rule.name}": {json.dumps(record_of(rule, accepted)._asdict())}' for rule in rules)
    return "{\n" + ",\n".join(lines) + "\n}\n"


def header_claims(rule: Rule) -> Iterator[str]:
    yield f"{rule.kind} {rule.clue} {rule.regions} {rule.chaos_provider} {rule.single}"
    yield from (f"loads {name.removeprefix(BUILT_IN_PREFIX)}" for name in rule.needs + rule.uses)
    yield from (f"helper {signature}" for signature in rule.helpers)
    for each in rule.fields:
        bounds = each.required, each.least, each.most, each.steps, each.repeats, each.corners
        settings = each.type, each.options, each.inside, each.each, *bounds
        yield f"field {each.name} {checksum(repr(settings))}"


def sentence_checksum(rule: Rule, statement: Statement) -> str:
    sentence = quotes_itself(rule) and sentence_above(rule, statement.line)
    return checksum(sentence.text) if sentence else ""


def reads_clues(rule: Rule, statement: Statement) -> bool:
    facts = {rule.clue, *(f"{rule.clue}_{field.name}" for field in rule.fields)}
    return any(use.signature.name in facts and not use.is_head for use in statement.uses)


def is_on_interface(rule: Rule, statement: Statement) -> bool:
    return any(
        use.signature == each.signature
        for use in statement.uses
        for each in (rule.exports if use.is_head else rule.accepts)
    )


def is_for_generating(statement: Statement) -> bool:
    return any(use.signature.name in _GENERATING for use in statement.uses)


def _logic_of(rule: Rule) -> list[Statement]:
    """The rule's own part, and whatever a later section adds to it or forbids."""
    statements = [
        each
        for each in statements_of(rule)
        if each.kind not in ("heuristic", "defined") and not is_for_generating(each)
        if not any(head.name in _MESSAGES for head in each.heads)
    ]
    logic = {
        each
        for each in statements
        if rule.section_at(each.line) == "rule"
        or (rule.section_at(each.line) != "generate" and each.kind != "definition")
        or each.heads & BANS
    }
    while True:
        mentioned = {use.signature for each in logic for use in each.uses}
        if not (further := {each for each in statements if each.heads & mentioned} - logic):
            return [each for each in statements if each in logic]
        logic |= further


@cache
def _records() -> dict[str, Locked]:
    return {name: Locked(**record) for name, record in json.loads(LOCK_FILE.read_bytes()).items()}


if __name__ == "__main__":
    from snakeasp.rules.loading.lookup import Rulebook

    LOCK_FILE.write_text(lock_text(Rulebook().readable), encoding="utf-8")
