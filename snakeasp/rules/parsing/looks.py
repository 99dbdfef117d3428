"""The `looks` entries of a header."""

import re

from snakeasp.model.drawing import COLORS
from snakeasp.model.errors import Mistake, Problems, suggestion
from snakeasp.model.look import (
    ANY_COLOR,
    MARKS,
    NUMBER_SLOT,
    PHRASE,
    PHRASES,
    SHADES,
    VARYING_PHRASES,
    Look,
)
from snakeasp.model.messages import quoted
from snakeasp.model.nodes import Node, items_of
from snakeasp.model.rule import Rule
from snakeasp.rules.parsing.drawings import no_such_field
from snakeasp.text import values

_OF_MARKS = ("usual", "text", "label", "gather", "reach")
_PLACES = ("cell", "cells", "groups", "outside", "direction")


def read_look(problems: Problems, node: Node) -> Look:
    mapping = values.mapping_of(node, "the keys of a look, such as mark, names and says")
    entries = values.entries_of(mapping, _READERS, "key of a look", problems)
    look = Look(node.line, **{key: _READERS[key](value) for key, value in entries.items()})
    for key in _OF_MARKS:
        if key in entries and not look.mark:
            raise Mistake(entries[key].line, f"'{key}' is about a mark; add 'mark:', or delete it")
    if not (look.names or look.says or look.usual):
        raise Mistake(node.line, "nothing would have this look; add 'names:', 'says:' or 'usual:'")
    return look


def check_looks(rule: Rule, problems: Problems) -> None:
    fields = [field.name for field in rule.fields]
    for look in rule.looks:
        patterns = (*look.says, *look.wordings, *look.remarks)
        slots = [name for pattern in patterns for name in NUMBER_SLOT.findall(pattern)]
        for name in dict.fromkeys([look.label, *slots, *dict(look.set)]):
            if name and name not in fields:
                problems.add(look.line, no_such_field(name, fields))
        if look.mark and not any(field.type in _PLACES for field in rule.fields):
            problems.add(
                look.line, "this rule has no field for the place of a mark; delete 'mark:'"
            )


def _texts(node: Node) -> tuple[str, ...]:
    return tuple(values.word_of(item, "some words") for item in items_of(node))


def _wordings(node: Node) -> tuple[str, ...]:
    known = (*PHRASES, *VARYING_PHRASES)
    for item, wording in zip(items_of(node), _texts(node), strict=True):
        for name in sorted(set(PHRASE.findall(wording)).difference(known)):
            raise Mistake(item.line, f"{quoted(name)} is no phrase; {suggestion(name, known)}")
        brackets = re.sub(r"[^][()]", "", wording)
        while (fewer := brackets.replace("()", "").replace("[]", "")) != brackets:
            brackets = fewer
        if brackets:
            raise Mistake(item.line, "the brackets of this wording do not pair up")
    return _texts(node)


def _words(node: Node) -> tuple[str, ...]:
    return tuple(word.text for word in values.words_of(node, "some words", any_grouping=True))


def _settings(node: Node) -> tuple[tuple[str, str], ...]:
    pairs = values.mapping_of(node, "fields with their values").pairs
    return tuple((key.text, values.word_of(value, "the field's value")) for key, value in pairs)


_READERS: values.Readers = {
    "mark": lambda node: values.choices_of(node, MARKS),
    "usual": lambda node: values.choices_of(node, (ANY_COLOR, *COLORS, *SHADES)),
    "text": lambda node: values.word_of(node, "what the mark reads, such as X"),
    "label": lambda node: values.word_of(node, "a field"),
    "gather": lambda node: values.choice_of(node, ("each", "connected", "pieces", "all")),
    "reach": lambda node: values.number_of(node, 1),
    **dict.fromkeys(("names", "says", "unless"), _texts),
    **dict.fromkeys(("wordings", "remarks"), _wordings),
    **dict.fromkeys(("words", "beside", "covers"), _words),
    "set": _settings,
}
