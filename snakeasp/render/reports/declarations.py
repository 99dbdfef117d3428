"""What a rule's header declares, as `snakeasp rules` and the manual put it."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from snakeasp.model.drawing import SLOT
from snakeasp.model.messages import printable
from snakeasp.model.puzzle import value_text
from snakeasp.model.rule import Declaration, Field, Rule
from snakeasp.render.reports.examples import example_text
from snakeasp.render.reports.prose import wrap_words
from snakeasp.rules.linking.facts import field_signature
from snakeasp.rules.loading.catalogue import family_of, family_title
from snakeasp.rules.loading.lookup import is_built_in
from snakeasp.rules.parsing.fields import FIELD_TYPES
from snakeasp.rules.parsing.sentences import joined, quoted_sentences, quotes_itself
from snakeasp.text.values import bounds_text

_WIDEST = 100
_NARROWEST_COLUMN = 30


def catalogue_text(rules: Sequence[Rule], *, width: int = 80) -> str:
    """The rules by family, each with its summary, and the names of the libraries."""
    proper = [rule for rule in rules if rule.kind == "rule"]
    margin = max((len(rule.name) for rule in proper), default=0)
    sections = [
        [heading, *_columns([(rule.name.ljust(margin), rule.summary) for rule in family], width)]
        for heading, family in groupby(proper, family_title)
    ]
    if parts := ", ".join(sorted(rule.name for rule in rules if rule.kind != "rule")):
        sections.append(["Building blocks for rule files", *_wrapped(parts, width, "  ", "  ")])
    advice = "'snakeasp rules NAME' explains one. With --new, it starts one of your own."
    return _joined([*sections, _wrapped(advice, width)])


def rule_text(rule: Rule, *, width: int = 80) -> str:
    """A rule's meaning, fields, example, predicates and file."""
    fields = [
        (each.name, "; ".join(filter(None, [type_text(each), presence_text(each), each.about])))
        for each in rule.fields
    ]
    titled = {
        "Fields": list(_columns(fields, width)),
        "Example": [f"  {line}" for line in (example_text(rule) or "").splitlines()],
        "Facts": _wrapped(", ".join(fact_atoms(rule)), width, "  ", "  "),
        "Other files may read": _declared(rule.exports, width),
        "Other files may derive": _declared(rule.accepts, width),
        "Also called": _wrapped(", ".join(rule.aliases), width, "  ", "  "),
        "Uses": _wrapped(", ".join(rule.uses), width, "  ", "  "),
        "File": [f"  {rule.file}"],
    }
    name = rule.name if rule.kind == "rule" else f"{rule.name} ({rule.kind})"
    prose = [f"{name}: {rule.summary}", *paragraphs(rule), " ".join(conditions(rule))]
    sections = [_wrapped(paragraph, width) for paragraph in prose if paragraph]
    return _joined(sections + [[title, *lines] for title, lines in titled.items() if lines])


def rule_json(rule: Rule) -> dict[str, Any]:
    """Plain data for `json.dumps`."""
    return {
        "name": rule.name,
        "kind": rule.kind,
        "family": family_of(rule),
        "built_in": is_built_in(rule),
        "file": rule.file,
        "summary": rule.summary,
        "description": rule.description.strip(),
        "fields": list(map(field_json, rule.fields)),
        "aliases": rule.aliases,
        "works_with": rule.works_with,
        "single": rule.single,
        "needs": rule.needs,
        "uses": rule.uses,
        "regions": rule.regions,
        "facts": list(fact_atoms(rule)),
        "exports": {atom_text(entry): entry.text for entry in rule.exports},
        "accepts": {atom_text(entry): entry.text for entry in rule.accepts},
        "example": example_text(rule),
    }


def field_json(field: Field) -> dict[str, Any]:
    return {
        "name": field.name,
        "type": field.type,
        "about": field.about,
        "required": field.required,
        "default": field.default,
        "min": field.least,
        "max": field.most,
        "options": field.options,
        "open": field.open,
    }


def _declared(entries: Sequence[Declaration], width: int) -> list[str]:
    return list(_columns([(atom_text(entry), entry.text) for entry in entries], width))


def _columns(rows: Sequence[tuple[str, str]], width: int) -> Iterator[str]:
    margin = max((len(label) for label, _ in rows), default=0)
    for label, text in rows:
        first = f"  {label:{margin}}  "
        yield from _wrapped(text, width, first, " " * len(first)) or [first.rstrip()]


def _wrapped(text: str, width: int, first: str = "", further: str = "") -> list[str]:
    room = max(min(width, _WIDEST), len(first) + _NARROWEST_COLUMN)
    return wrap_words(text, room, initial_indent=first, subsequent_indent=further)


def _joined(sections: Sequence[Sequence[str]]) -> str:
    return "\n\n".join("\n".join(map(printable, section)) for section in sections)


_REGIONS = {
    "any": "Needs regions, given or to be found.",
    "given": "Needs regions that are given.",
    "chaos": "Needs `regions: chaos`.",
}
_STEPS = {"edge": "each sharing an edge with the next", "king": "each touching the next"}
_ARGUMENTS = {
    **dict.fromkeys(("cell", "cells", "groups", "outside"), "Cell"),
    **dict.fromkeys(("digit", "digits"), "Digit"),
    "numbers": "Number",
    "direction": "(Down,Right)",
}


def paragraphs(rule: Rule) -> list[str]:
    """The quoted rule if it is published, and the description's paragraphs and list items."""
    quoted = joined(quoted_sentences(rule, {})) if quotes_itself(rule) else ""
    text = rule.description.strip()
    # In YAML's folded style a single line break ends a paragraph; in the literal style it does not.
    is_folded = any(len(line) > 100 for line in text.split("\n"))
    breaks = r"\n(?! )" if is_folded else r"\n\s*\n"
    parts = re.split(rf"{breaks}|\n(?= *(?:-|[0-9]+\.) )", text)
    parts[:0] = SLOT.sub(r"`\g<name>`", quoted).splitlines()
    return [" ".join(part.split()) for part in parts if part.strip()]


def conditions(rule: Rule) -> Iterator[str]:
    """What it takes to use the file, a sentence each."""
    if rule.is_private:
        yield f"A private part of {_names(rule.needs)}."
        return
    if rule.needs:
        yield f"Needs {_names(rule.needs)} in the same puzzle."
    if rule.regions:
        yield _REGIONS[rule.regions]
    if rule.kind == "rule" and all(field.default is not None for field in rule.fields):
        yield f"`{rule.name}: true` switches it on."
    if rule.single and rule.fields:
        yield "Takes one clue at most."
    if rule.works_with:
        yield f"Works with {', '.join(f'`{trait}`' for trait in rule.works_with)}."
    if len(rule.required_fields) == 1:
        yield f"A clue may be written as its `{rule.required_fields[0].name}` alone."


def type_text(field: Field) -> str:
    """The field's type, with its limits."""
    parts = [field.type]
    if field.least is not None or field.most is not None:
        parts.append(bounds_text(field.least, field.most))
    if field.steps in _STEPS:
        parts.append(_STEPS[field.steps])
    if field.repeats:
        parts.append("repeats allowed")
    if field.open:
        parts.append("may be open")
    if field.inside:
        parts.append("no outside cells")
    if field.corners:
        parts.append("corners allowed")
    return ", ".join(parts) + (f": {', '.join(field.options)}" if field.options else "")


def presence_text(field: Field) -> str:
    if field.default is not None:
        return f"default {value_text(field.default)}"
    return "required" if field.required else "optional"


def fact_atoms(rule: Rule) -> Iterator[str]:
    """The facts that each clue becomes."""
    if rule.kind == "rule":
        yield f"{rule.clue}(Clue)"
    for field in rule.fields:
        positions = FIELD_TYPES[field.type].positions
        value = _ARGUMENTS.get(field.type, field.name.title().replace("_", ""))
        arguments = ["Clue", *("Group", "Index")[2 - positions :], value]
        signature = field_signature(rule, field)
        yield f"{signature.name}({','.join(arguments[: signature.arity])})"


def atom_text(entry: Declaration) -> str:
    return f"{entry.name}({','.join(entry.parameters)})" if entry.parameters else entry.name


def _names(names: tuple[str, ...]) -> str:
    return " and ".join(f"`{name}`" for name in names)
