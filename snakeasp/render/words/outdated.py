"""Words that still tell the old rule, after an edit to its logic."""

from collections.abc import Iterator

from snakeasp.model.errors import Problem
from snakeasp.model.messages import quoted
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.rule import CORE, Rule
from snakeasp.rules.loading.edits import Edit, basis_of, edits_in
from snakeasp.rules.loading.lock import locked, sentence_checksum
from snakeasp.rules.parsing.sentences import (
    header_words,
    quotations,
    quotes_itself,
    sentence_above,
    without_its_value,
)
from snakeasp.rules.parsing.statements import checksum, statements_of

_OTHERWISE = "or write out the puzzle's rules under 'publish: {rules: ...}'"


def outdated_words(puzzle: Puzzle) -> Iterator[Problem]:
    rules = [rule for rule in puzzle.rules if rule.kind == "rule"]
    for edit in edits_in(puzzle.rules).values():
        file = edit.rule
        if not (edit.added or edit.removed):
            continue
        if quotes_itself(file):
            yield from _outdated_sentences(edit)
        elif file.kind == "rule":
            yield from () if _is_reworded(file) else _outdated_header(file)
        elif (
            file.kind == "provider"
            or file.name == CORE
            or not all(_is_reworded(rule) for rule in rules if file in basis_of(rule, puzzle.rules))
        ):
            line = edit.added[0].line if edit.added else None
            advice = "mend the words of a copy of each rule that uses it"
            message = f"{file.name} is edited, but no words say so; {advice}, {_OTHERWISE}"
            yield Problem(file.file, line, message)


def _is_reworded(rule: Rule) -> bool:
    record = locked(rule)
    if record and quotes_itself(rule):
        told = {sentence_checksum(rule, each) for each in statements_of(rule)}
        return not told <= {"", *record.logic.values()}
    return not record or [checksum(words) for _, words in header_words(rule)] != record.words


def _outdated_header(rule: Rule) -> Iterator[Problem]:
    line, words = next(header_words(rule), (None, rule.summary))
    fault = f"the logic of {rule.name} has changed, but its words still say {quoted(words)}"
    yield Problem(rule.file, line, f"{fault}; mend them, {_OTHERWISE}")


def _outdated_sentences(edit: Edit) -> Iterator[Problem]:
    """Each new statement needs a new sentence, and one that is gone takes its sentence along."""
    rule, old = edit.rule, edit.record.logic
    # A value that its sentence quotes needs no other words.
    requoted = {
        each: edit.record.quoted.get(without_its_value(rule, each) or "") for each in edit.added
    }
    orphans = {old[each] for each in edit.removed if each not in requoted.values()} - {""}
    outdated = [each for each in quotations(rule) if checksum(each.text) in orphans]
    for statement in (each for each in edit.added if not requoted[each]):
        if not (sentence := sentence_above(rule, statement.line)):
            advice = 'say what it means in a comment % "in quotes" above it'
            message = f"this statement has no words; {advice}, {_OTHERWISE}"
            yield Problem(rule.file, statement.line, message)
        elif checksum(sentence.text) in old.values():
            outdated.append(sentence)
    for sentence in outdated:
        fault = f"the logic below has changed, but this still says {quoted(sentence.text)}"
        yield Problem(rule.file, sentence.line, f"{fault}; mend it, {_OTHERWISE}")
