"""Rules as `snakeasp rules` prints them: as text for people, and as JSON."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from textwrap import wrap
from typing import Any

from snakeasp.model.messages import printable
from snakeasp.model.rule import Declaration, Field, Rule
from snakeasp.render.reports import declarations
from snakeasp.render.reports.examples import example_text
from snakeasp.rules.loading.catalogue import family_of, family_title
from snakeasp.rules.loading.lookup import is_built_in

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
    fields = [(field.name, _field_text(field)) for field in rule.fields]
    titled = {
        "Fields": list(_columns(fields, width)),
        "Example": [f"  {line}" for line in (example_text(rule) or "").splitlines()],
        "Facts": _wrapped(", ".join(declarations.fact_atoms(rule)), width, "  ", "  "),
        "Other files may read": _declared(rule.exports, width),
        "Other files may derive": _declared(rule.accepts, width),
        "Also called": _wrapped(", ".join(rule.aliases), width, "  ", "  "),
        "Uses": _wrapped(", ".join(rule.uses), width, "  ", "  "),
        "File": [f"  {rule.file}"],
    }
    name = rule.name if rule.kind == "rule" else f"{rule.name} ({rule.kind})"
    prose = [
        f"{name}: {rule.summary}",
        *declarations.paragraphs(rule),
        " ".join(declarations.conditions(rule)),
    ]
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
        "fields": [
            {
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
            for field in rule.fields
        ],
        "aliases": rule.aliases,
        "works_with": rule.works_with,
        "single": rule.single,
        "needs": rule.needs,
        "uses": rule.uses,
        "regions": rule.regions,
        "facts": list(declarations.fact_atoms(rule)),
        "exports": {declarations.atom_text(entry): entry.text for entry in rule.exports},
        "accepts": {declarations.atom_text(entry): entry.text for entry in rule.accepts},
        "example": example_text(rule),
    }


def _field_text(field: Field) -> str:
    text = f"{declarations.type_text(field)}; {declarations.presence_text(field)}"
    return f"{text}; {field.about}" if field.about else text


def _declared(entries: Sequence[Declaration], width: int) -> list[str]:
    return list(_columns([(declarations.atom_text(entry), entry.text) for entry in entries], width))


def _columns(rows: Sequence[tuple[str, str]], width: int) -> Iterator[str]:
    margin = max((len(label) for label, _ in rows), default=0)
    for label, text in rows:
        first = f"  {label:{margin}}  "
        yield from _wrapped(text, width, first, " " * len(first)) or [first.rstrip()]


def _wrapped(text: str, width: int, first: str = "", further: str = "") -> list[str]:
    room = max(min(width, _WIDEST), len(first) + _NARROWEST_COLUMN)
    return wrap(
        text,
        room,
        initial_indent=first,
        subsequent_indent=further,
        break_long_words=False,
        break_on_hyphens=False,
    )


def _joined(sections: Sequence[Sequence[str]]) -> str:
    return "\n\n".join("\n".join(map(printable, section)) for section in sections)
