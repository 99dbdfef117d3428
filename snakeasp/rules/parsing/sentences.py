"""The quoted sentences above a rule's statements, which can be its published words.

A header asks for that with `words: "{quoted}"`. Whoever edits a statement then sees its sentence.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from snakeasp.model.drawing import QUOTED, SLOT
from snakeasp.model.rule import Rule
from snakeasp.rules.parsing.statements import Statement, checksum, statements_of

_SENTENCE = r"""(?mx)^[ \t]*%[ \t]* (?P<number>[0-9]+\.[ ]*)?
        (?:(?P<mood>when|unless)[ ](?P<name>\w+)(?:[ ]is[ ](?P<value>\w+))?:[ ]*)?
        ["“](?P<text>[^"”\n]*(?:\n[ \t]*%[^"”\n]*)*)["”]"""


class Sentence(NamedTuple):
    """`% 2. unless order is listed: "Text."` A number opens a paragraph."""

    line: int
    text: str
    opens_paragraph: bool
    mood: str | None
    name: str | None
    value: str | None

    def applies(self, values: Mapping[str, object]) -> bool:
        found = values.get(self.name or "", False)
        items = found if isinstance(found, tuple) else [found]
        holds = self.value in map(str, items) if self.value else found is not False
        return self.mood is None or holds == (self.mood == "when")


def quotes_itself(rule: Rule) -> bool:
    return any(f"{{{QUOTED}}}" in (entry.words or "") for entry in rule.draw)


def quoted_sentences(rule: Rule, values: Mapping[str, object]) -> Iterator[Sentence]:
    """Those that apply, with the logic's numbers in their slots."""
    known = constants(rule, values)
    for each in _sentences(rule):
        if each.applies({**values, **known}):
            text = SLOT.sub(lambda slot: str(known.get(slot[0][1:-1], slot[0])), each.text)
            yield each._replace(text=text.removeprefix("... ").removesuffix(" ..."))


def joined(sentences: Iterable[Sentence]) -> str:
    """A line for each paragraph."""
    return "".join(
        ("\n" if each.opens_paragraph else " ") + each.text for each in sentences
    ).strip()


def constants(rule: Rule, facts: Mapping[str, object]) -> dict[str, object]:
    """What statements such as `factor(3).` give.

    One such as `factor(Number) :- feeding_factor(_,Number).` goes first, if `facts` has that name.
    """
    defaults: dict[str, list[str]] = {}
    settings: dict[str, object] = {}
    for statement in statements_of(rule):
        match [token.text for token in statement.tokens]:
            case [name, "(", one, ")", ":-", fact, "(", "_", ",", other, ")", "."] if one == other:
                settings |= {name: facts[fact]} if fact in facts else {}
            case [name, "(", value, ")", *_] if statement.tokens[2].kind in ("number", "name"):
                defaults.setdefault(name, []).append(value)
            case [name, *_]:  # any other way to derive it leaves the value in doubt
                defaults.setdefault(name, []).extend(["", ""])
    return {name: found[0] for name, found in defaults.items() if len(found) == 1} | settings


def quotations(rule: Rule) -> list[Sentence]:
    """The sentences as they are written, and those of one comment as one."""
    lines = rule.code.split("\n")
    found: list[Sentence] = []
    for each in _sentences(rule):
        start = found[-1].line if found else rule.first_line
        between = lines[start - rule.first_line : each.line - rule.first_line]
        if found and all(line.lstrip().startswith("%") for line in between):
            found[-1] = found[-1]._replace(text=f"{found[-1].text} {each.text}")
        else:
            found.append(each)
    return found


def sentence_above(rule: Rule, line: int) -> Sentence | None:
    """The nearest quotation in the same section."""
    start = max((each.line for each in rule.sections if each.line < line), default=0)
    return max((each for each in quotations(rule) if start < each.line < line), default=None)


def without_its_value(rule: Rule, statement: Statement) -> str | None:
    """A checksum that any value keeps, if it is one such as `factor(3).` that a sentence quotes."""
    name, *rest = statement.tokens
    sentence = sentence_above(rule, statement.line)
    if not (sentence and f"{{{name.text}}}" in sentence.text and name.text in constants(rule, {})):
        return None
    return checksum(" ".join(token.text for token in (name, *rest[2:])))


def header_words(rule: Rule) -> Iterator[tuple[int | None, str]]:
    """What a header has published, by line. The summary stands in for a first entry's words."""
    if not (rule.draw and rule.draw[0].words) and not rule.is_private:
        yield rule.key_lines.get("summary"), rule.summary
    yield from ((entry.line, entry.words) for entry in rule.draw if entry.words)


def _sentences(rule: Rule) -> tuple[Sentence, ...]:
    return tuple(
        Sentence(
            rule.first_line + rule.code.count("\n", 0, found.start()),
            " ".join(re.sub(r"\n[ \t]*%", " ", found["text"]).split()),
            bool(found["number"]),
            *found.group("mood", "name", "value"),
        )
        for found in re.finditer(_SENTENCE, rule.code)
    )
