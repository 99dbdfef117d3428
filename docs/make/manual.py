"""The pages of the manual that the headers give: `make docs`."""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path

from snakeasp.model.rule import CORE, Rule
from snakeasp.render.reports import declarations
from snakeasp.render.reports.examples import example_text
from snakeasp.rules.loading.catalogue import family_of, family_title, list_rules
from snakeasp.text.files import write_whole

_GENERATED = "<!-- Written by `make docs` from the headers in encodings/. Edit those instead. -->"
_RULES_OPENING = """\
A puzzle names its rules under `rules:`. The value is `true`, one clue, or a list of clues, and a
clue is a mapping of the fields below. [Rule files](rule-files.md#fields-and-facts) says how each
type of field is written. Each example is a whole puzzle. `snakeasp rules NAME` prints an entry.
"""
_VOCABULARY_OPENING = """\
Your own rules can build on these predicates, which keep their meaning in later releases.
Any other predicate is private to its file. A library that `needs` a rule is a private part of that
rule: it is left out here, and may change.

A predicate under *read* may stand in the body of your rules. One under *derive* may be their head
as well. The [tutorial](../guides/tutorial.md) shows both; [rule files](rule-files.md) has the rest.
"""
_PARTS = {
    "core": ("The core", "Every file sees these."),
    "provider": (
        "Regions",
        "Write `regions: any`, `given` or `chaos` in the header. Exactly one of these providers is "
        "loaded, as the puzzle's regions ask.",
    ),
    "library": ("Libraries", "Write `uses: [NAME]` in the header."),
    "rule": (
        "Rules",
        "Write `needs: [NAME]` in the header; an `asp:` block sees all the rules of its puzzle. "
        "The facts of the rule's clues, which the [rule reference](rules.md) lists, come with it.",
    ),
}


def pages() -> dict[str, str]:
    """Each page's text, by its file name."""
    catalogue = list_rules()
    if catalogue.notes:
        raise ValueError("\n".join(catalogue.notes))
    return {
        "rules.md": _page("Rule reference", _RULES_OPENING, _rules(catalogue.rules)),
        "vocabulary.md": _page("Vocabulary", _VOCABULARY_OPENING, _vocabulary(catalogue.rules)),
    }


def _page(title: str, opening: str, blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, [_GENERATED, f"# {title}", opening.strip(), *blocks])) + "\n"


def _rules(files: Sequence[Rule]) -> Iterator[str]:
    proper = (rule for rule in files if rule.kind == "rule")
    families = {title: list(rules) for title, rules in groupby(proper, family_title)}
    yield _table(("Family", "Rules"), [(title, _links(rules)) for title, rules in families.items()])
    for title, rules in families.items():
        yield f"## {title}"
        for rule in rules:
            yield from _rule(rule)


def _rule(rule: Rule) -> Iterator[str]:
    yield from _opening(rule)
    called = [f"Also called: {', '.join(rule.aliases)}."] if rule.aliases else []
    yield " ".join([*declarations.conditions(rule), *called])
    fields = [
        (
            f"`{each.name}`",
            declarations.type_text(each),
            declarations.presence_text(each),
            each.about,
        )
        for each in rule.fields
    ]
    yield _table(("Field", "Type", "Given", "Meaning"), fields)
    if example := example_text(rule):
        yield f"```yaml\n{example}```"
    facts = ", ".join(f"`{atom}`" for atom in declarations.fact_atoms(rule))
    yield f"Facts: {facts}. File: {_file_link(rule)}."


def _vocabulary(files: Sequence[Rule]) -> Iterator[str]:
    parts: dict[str, list[Rule]] = {part: [] for part in _PARTS}
    for rule in files:
        if rule.exports or rule.accepts:
            parts["core" if rule.name == CORE else rule.kind].append(rule)
    yield _table(("Part", "Files"), [(_PARTS[part][0], _links(parts[part])) for part in parts])
    for part, (title, opening) in _PARTS.items():
        yield from (f"## {title}", opening)
        for rule in parts[part]:
            # A rule's description is in the rule reference.
            yield from _opening(rule, described=rule.kind != "rule")
            for verb, entries in ("Read", rule.exports), ("Derive", rule.accepts):
                rows = [(f"`{declarations.atom_text(entry)}`", entry.text) for entry in entries]
                yield _table((verb, "Meaning"), rows)
            yield f"File: {_file_link(rule)}."


def _opening(rule: Rule, *, described: bool = True) -> Iterator[str]:
    yield f"### `{rule.name}`"
    yield from map(_prose, [rule.summary, *(declarations.paragraphs(rule) if described else ())])


def _links(rules: Iterable[Rule]) -> str:
    return ", ".join(f"[{rule.name}](#{rule.name})" for rule in rules)


def _file_link(rule: Rule) -> str:
    return f"[{rule.name}.lp](../../encodings/{family_of(rule)}/{rule.name}.lp)"


def _prose(text: str) -> str:
    """Text that Markdown shows as it is written, with its `code` as code."""
    return re.sub(r"(`[^`]*`)|[*<]", lambda match: match[1] or f"\\{match[0]}", text)


def _table(titles: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [[_prose(cell).replace("|", r"\|") for cell in row] for row in (titles, *rows)]
    lines.insert(1, ["---"] * len(titles))
    return "\n".join(f"| {' | '.join(line)} |" for line in lines) if rows else ""


if __name__ == "__main__":
    for name, text in pages().items():
        write_whole(Path(sys.argv[1], "reference", name), text)
