"""The `looks` entries of a header."""

import re
from collections.abc import Callable, Iterator
from typing import Any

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
from snakeasp.text import values

_OF_MARKS = ("usual", "text", "label", "gather", "reach")
_PLACES = ("cell", "cells", "groups", "outside", "direction")


def read_looks(node: Node, problems: Problems) -> tuple[Look, ...]:
    looks = []
    for item in items_of(node):
        with problems.caught():
            looks.append(_look(item, problems))
    return tuple(looks)


def check_looks(rule: Rule, problems: Problems) -> None:
    for look in rule.looks:
        for message in _misfits(look, rule):
            problems.add(look.line, message)


def _look(node: Node, problems: Problems) -> Look:
    mapping = values.mapping_of(node, "the keys of a look, such as mark, names and says")
    entries = values.entries_of(mapping, _READERS, "key of a look", problems)
    look = Look(node.line, **{key: _READERS[key](value) for key, value in entries.items()})
    for key in _OF_MARKS:
        if key in entries and not look.mark:
            raise Mistake(entries[key].line, f"'{key}' is about a mark; add 'mark:', or delete it")
    if not (look.names or look.says or look.usual):
        raise Mistake(node.line, "nothing would have this look; add 'names:', 'says:' or 'usual:'")
    return look


def _misfits(look: Look, rule: Rule) -> Iterator[str]:
    fields = {field.name: field for field in rule.fields}
    patterns = (*look.says, *look.wordings, *look.remarks)
    slots = [name for pattern in patterns for name in NUMBER_SLOT.findall(pattern)]
    for name in dict.fromkeys(filter(None, [look.label, *slots, *dict(look.set)])):
        if name not in fields:
            advice = suggestion(name, fields) if fields else "declare it under 'fields'"
            yield f"{quoted(name)} is no field of this rule; {advice}"
    if look.mark and not any(field.type in _PLACES for field in rule.fields):
        yield "this rule has no field for the place of a mark; delete 'mark:'"


def _choices(options: tuple[str, ...]) -> Callable[[Node], tuple[str, ...]]:
    wanted = f"one or more of: {', '.join(options)}"
    return lambda node: tuple(
        values.choice_of(word, options) for word in values.words_of(node, wanted)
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


_READERS: dict[str, Callable[[Node], Any]] = {
    "mark": _choices(MARKS),
    "usual": _choices((ANY_COLOR, *COLORS, *SHADES)),
    "text": lambda node: values.word_of(node, "what the mark reads, such as X"),
    "label": lambda node: values.word_of(node, "a field"),
    "gather": lambda node: values.choice_of(node, ("each", "connected", "pieces", "all")),
    "reach": lambda node: values.number_of(node, 1),
    "names": _texts,
    "wordings": _wordings,
    "remarks": _wordings,
    "says": _texts,
    "unless": _texts,
    "words": _words,
    "set": _settings,
    "beside": _words,
    "covers": _words,
}
