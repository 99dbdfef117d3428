"""The YAML header of a rule file, to a Rule."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from snakeasp.model.board import Board
from snakeasp.model.errors import Mistake, Problems, checking
from snakeasp.model.geometry import DIRECTIONS, SIZES
from snakeasp.model.messages import quoted
from snakeasp.model.nodes import Map, Node, items_of
from snakeasp.model.rule import (
    INLINE,
    OPEN_NUMBERS,
    PLACEHOLDER,
    STEPS,
    TRAITS,
    Declaration,
    Field,
    Rule,
)
from snakeasp.model.terms import Signature
from snakeasp.rules.parsing.drawings import check_drawings, read_drawing
from snakeasp.rules.parsing.fields import CELL_TYPES, FIELD_TYPES, read_field
from snakeasp.rules.parsing.looks import check_looks, read_look
from snakeasp.rules.parsing.sections import block_comments, read_sections
from snakeasp.text import values

FORMAT = 2
NAME = re.compile(r"[a-z][a-z0-9_]*")

SPEED_ENDING = ".speed"
"""That of a speed file's name, before `.lp`."""

_BLOCK = r"(?s)%\*(?P<continued>[ \t]*header, continued\b)?(?P<yaml>.*?)\*%"
_COMMENT_LINES = r"(?:\s|%(?!\*)[^\n]*\n)*"
_SMALLEST_HEADER = "'%*', 'format: 2', 'summary: ...' and '*%', each on a line of its own"
_PLACINGS = "setup", "sketch", "reading", "reading_apart"
_REQUIRED_KEYS = "format", "summary"
_INLINE_KEYS = (
    *("format", "summary", "description", "uses", "regions", "helpers", "events", "draw"),
    *("works_with", "speed_with"),
)


@lru_cache(maxsize=512)
def read_rule(name: str, file: str, text: str, first_line: int = 1) -> Rule:
    """Read a rule file. In an `asp:` block or a speed file, the header is optional."""
    is_optional = name == INLINE or name.endswith(SPEED_ENDING)
    blocks = _header_blocks(text, is_optional=is_optional)
    rule = Rule(name, file, text, first_line, clue=name)
    if is_optional and not blocks:
        return rule
    with checking(file) as problems:
        if not blocks:
            raise Mistake(first_line, f"a rule file starts with a header: {_SMALLEST_HEADER}")
        first, *further = _mappings(blocks, first_line)
        node = Map(first.line, first.pairs + tuple(pair for each in further for pair in each.pairs))
        for block in reversed(blocks):  # the statements keep their lines
            text = text[: block.start()] + "\n" * block[0].count("\n") + text[block.end() :]
        above = text[: blocks[0].start()]
        blank = len(above) + blocks[0][0].count("\n")
        skipped = blank if re.fullmatch(_COMMENT_LINES, above) else 0
        code, line = text[skipped:], first_line + text.count("\n", 0, skipped)
        rule = replace(rule, code=code, first_line=line, **_read_keys(node, is_optional, problems))
        if rule.format > 1:
            rule = replace(rule, sections=read_sections(code, line))
        if not problems.found:
            check_drawings(rule, problems)
            check_looks(rule, problems)
    return rule


def check_format(node: Map, newest: int) -> None:
    """Refuse a later format before anything else, whose keys would only confuse."""
    for value in (value for key, value in node.pairs if values.squashed(key.text) == "format"):
        if (number := values.number_of(value, 1)) > newest:
            fault = f"format {number} is newer than this snakeasp knows ({newest})"
            raise Mistake(value.line, f"{fault}; upgrade")


def _header_blocks(text: str, *, is_optional: bool) -> list[re.Match[str]]:
    """The header, and the blocks that continue it. Any other block comment is only a comment."""
    blocks = [
        found for start in block_comments(text) if (found := re.compile(_BLOCK).match(text, start))
    ]
    plain = [block for block in blocks if not block["continued"]]
    if is_optional:
        is_on_top = plain and re.fullmatch(_COMMENT_LINES, text[: plain[0].start()])
        header = plain[0] if is_on_top and _starts_with_key(plain[0]["yaml"]) else None
    else:
        header = max(plain, key=_required_keys_in, default=None)
    return [b for b in blocks if b is header or (b["continued"] and header)] if header else []


def _required_keys_in(block: re.Match[str]) -> int:
    return sum(bool(re.search(rf"(?i)\b{key}\W?\s*:", block["yaml"])) for key in _REQUIRED_KEYS)


def _mappings(blocks: list[re.Match[str]], first_line: int) -> Iterator[Map]:
    from snakeasp.text.yaml_tree import parse_yaml  # a cached header needs no YAML parser

    for block in blocks:
        line = first_line + block.string.count("\n", 0, block.start())
        node = parse_yaml(_aligned(block["yaml"]), line)
        if isinstance(node, Map):
            yield node
        elif node is not None or not block["continued"]:
            raise Mistake(line, f"this block comment must be a header: {_SMALLEST_HEADER}")


def _aligned(text: str) -> str:
    """A header that starts beside its `%*`, with that line indented like the keys below it."""
    first, _, rest = text.partition("\n")
    margins = [key[1] for key in re.finditer(r"(?m)^( *)(\w+):", rest) if key[2] in _KEYS]
    if not (margins and _starts_with_key(first)) or "{" in first.partition(":")[0]:
        return text
    return f"{min(margins)}{first.lstrip()}\n{rest}"


def _starts_with_key(text: str) -> bool:
    first = re.match(r"[\s{]*(\w+):", text)
    return bool(first and first[1] in _KEYS)


def _read_keys(node: Map, is_optional: bool, problems: Problems) -> dict[str, Any]:
    check_format(node, FORMAT)
    known = _INLINE_KEYS if is_optional else _KEYS
    entries = values.entries_of(node, known, "header key", problems)
    for key in () if is_optional else _REQUIRED_KEYS:
        if key not in entries:
            problems.add(node.line, f"the header has no {key}; it needs {_SMALLEST_HEADER}")
    lines = {key: value.line for key, value in entries.items()}
    return values.settings_of(entries, _readers(problems), problems) | {"key_lines": lines}


def _name(node: Node) -> str:
    word = values.word_of(node, "a name")
    if not NAME.fullmatch(word) or word == "not":
        advice = "use small letters, digits and _, and start with a letter"
        raise Mistake(node.line, f"{quoted(word)} cannot be a name here; {advice}")
    return word


def _names(node: Node) -> tuple[str, ...]:
    return tuple(map(_name, values.words_of(node, "a list of names")))


def _signatures(node: Node) -> tuple[Signature, ...]:
    signatures = []
    for word in values.words_of(node, "predicates such as label/2"):
        if not (match := re.fullmatch(r"(_*[a-z][\w']*)/([0-9]{1,2})", word.text)):
            raise Mistake(word.line, f"{quoted(word.text)} is no predicate; write name/arity")
        signatures.append(Signature(match[1], int(match[2])))
    return tuple(signatures)


def _declarations(problems: Problems, node: Node) -> tuple[Declaration, ...]:
    found: dict[Signature, Declaration] = {}
    for key, value in values.mapping_of(node, "atoms such as link(Cell,Next)").pairs:
        match = re.fullmatch(r"([a-z]\w*)(?:\(([A-Z]\w*(?:, ?[A-Z]\w*)*)\))?", key.text, re.ASCII)
        if not match:
            problems.add(key.line, f"{quoted(key.text)} is no atom; write it as name(Cell,Digit)")
            continue
        parameters = tuple(re.findall(r"\w+", match[2] or ""))
        entry = Declaration(match[1], parameters, " ".join(_meaning(value).split()), key.line)
        if found.setdefault(entry.signature, entry) is not entry:
            problems.add(key.line, values.repeated(key.text, found[entry.signature].line))
    return tuple(found.values())


def _meaning(node: Node) -> str:
    """A predicate's text, which may stand under `about`."""
    if isinstance(node, Map) and any(key.text == "since" for key, _ in node.pairs):
        return "".join(values.text_of(value) for key, value in node.pairs if key.text == "about")
    return values.text_of(node)


def _templates(problems: Problems, node: Node) -> tuple[Declaration, ...]:
    templates = _declarations(problems, node)
    for template in templates:
        for placeholder in PLACEHOLDER.findall(template.text):
            if placeholder not in template.parameters:
                problems.add(template.line, f"{{{placeholder}}} is no argument of {template.name}")
    return templates


def _fields(problems: Problems, node: Node) -> tuple[Field, ...]:
    fields: dict[str, Field] = {}
    for key, value in values.mapping_of(node, "fields").pairs:
        with problems.caught():
            name = _name(key)
            if twin := values.matching(name, fields):
                raise Mistake(key.line, values.repeated(name, fields[twin].line))
            fields[name] = _field(name, key.line, value, problems)
    return tuple(fields.values())


def _field(name: str, line: int, node: Node, problems: Problems) -> Field:
    common = ("type", "about", "default", "optional", "since")
    entries = {"type": node}
    if isinstance(node, Map):
        entries = values.entries_of(node, {*common, *_FIELD_READERS}, "field setting", problems)
    if "type" not in entries:
        raise Mistake(line, f"{name} has no type; choose from: {', '.join(FIELD_TYPES)}")
    kind = values.choice_of(entries["type"], FIELD_TYPES)
    opening = ("open", "each") if kind in ("number", "digit", "numbers") else ()
    for key in sorted(entries.keys() - {*common, *opening, *FIELD_TYPES[kind].settings}):
        problems.add(entries[key].line, f"a field of type {kind} has no '{key}'; delete it")
    stated = {key: read(entries[key]) for key, read in _FIELD_READERS.items() if key in entries}
    required = not (stated.pop("optional", kind == "flag") or "default" in entries)
    least, most = stated.pop("min", None), stated.pop("max", None)
    field = Field(name, kind, line, required=required, least=least, most=most, **stated)
    if kind == "choice" and not field.options:
        raise Mistake(line, f"{name} is a choice; list its 'options: [...]'")
    if kind in ("direction", "directions") and not DIRECTIONS.keys() >= set(field.options):
        raise Mistake(line, f"the options of a direction are among: {', '.join(DIRECTIONS)}")
    if "default" not in entries:
        return field
    if kind in CELL_TYPES:
        raise Mistake(line, f"a {kind} field has no default, as grids differ; make it optional")
    return replace(field, default=read_field(entries["default"], field, Board.plain(SIZES[-1])))


_FIELD_READERS: values.Readers = {
    **dict.fromkeys(("about", "each"), values.text_of),
    **dict.fromkeys(("optional", "repeats", "corners", "open", "inside"), values.flag_of),
    **dict.fromkeys(("min", "max"), values.number_of),
    "options": _names,
    "steps": lambda node: values.choice_of(node, ("edge", "king", "loose")),
}


def _readers(problems: Problems) -> values.Readers:
    """Each key of a header. It fills the Rule's attribute of its name."""
    traits = partial(values.choices_of, options=TRAITS)
    return {
        "format": values.number_of,
        **dict.fromkeys(("single", "independent", "may_lie", "defines"), values.flag_of),
        **dict.fromkeys(("clue", "chaos_provider"), _name),
        **dict.fromkeys(("needs", "uses"), _names),
        **dict.fromkeys(("exports", "accepts", "wants"), partial(_declarations, problems)),
        **dict.fromkeys(("invalid", "events", "faults"), partial(_templates, problems)),
        **dict.fromkeys(("works_with", "brings", "differs_with"), traits),
        "speed_with": lambda node: values.choices_of(node, (*TRAITS, OPEN_NUMBERS, STEPS)),
        "summary": lambda node: " ".join(values.word_of(node, "one sentence").split()),
        "description": values.text_of,
        "aliases": lambda node: tuple(values.word_of(each, "a name") for each in items_of(node)),
        "kind": lambda node: values.choice_of(node, ("rule", "library", "provider")),
        "regions": lambda node: values.choice_of(node, ("any", "given", "chaos")),
        "place": lambda node: values.choice_of(node, _PLACINGS),
        "fields": partial(_fields, problems),
        "helpers": _signatures,
        "same_as": lambda node: tuple(
            (_name(key), _name(value)) for key, value in values.mapping_of(node, "names").pairs
        ),
        "draw": lambda node: problems.each(partial(read_drawing, problems), items_of(node)),
        "looks": lambda node: problems.each(partial(read_look, problems), items_of(node)),
        "examples": items_of,
    }


_KEYS = {*_readers(Problems("")), "since"}  # a user's file may have `since`, which means nothing
