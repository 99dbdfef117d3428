"""What a header declares, in the words that the terminal and the manual share."""

import re
from collections.abc import Iterator

from snakeasp.model.drawing import SLOT
from snakeasp.model.rule import Declaration, Field, Rule, Value
from snakeasp.rules.linking.facts import field_signature
from snakeasp.rules.parsing.fields import FIELD_TYPES
from snakeasp.rules.parsing.sentences import joined, quoted_sentences, quotes_itself
from snakeasp.text.values import bounds_text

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
        return f"default {_value_text(field.default)}"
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


def _value_text(value: Value) -> str:
    if isinstance(value, tuple):
        return " ".join(map(_value_text, value))
    return str(value).lower() if isinstance(value, bool) else str(value)
