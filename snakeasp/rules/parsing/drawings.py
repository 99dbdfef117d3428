"""The `draw` entries of a header, and the clues that they make of an `asp:` block."""

import re
from collections.abc import Collection, Iterator

from snakeasp.model.drawing import (
    ABOUT_THE_PUZZLE,
    COLORS,
    NUMBERS,
    REPEATED,
    SEVERAL,
    SLOT,
    Condition,
    Drawing,
)
from snakeasp.model.errors import Mistake, Problems, suggestion
from snakeasp.model.geometry import DIRECTIONS, Cell
from snakeasp.model.messages import quoted
from snakeasp.model.nodes import Map, Node, is_null, items_of
from snakeasp.model.rule import INLINE, Field, Rule, Value
from snakeasp.rules.parsing.fields import CELL_TYPES
from snakeasp.text import values

SHAPES = {
    "line": ("closed", "width", "dashed"),
    "thermometer": ("dashed",),
    "arrow": ("start",),
    "snake": (),
    "cage": (),
    "shade": (),
    "tint": (),
    "circle": ("solid",),
    "square": ("solid",),
    "diamond": ("solid",),
    "minimum": (),
    "maximum": (),
    "pointer": ("toward",),
    "dot": ("solid",),
    "chevron": (),
    "wall": (),
    "label": ("toward",),
}
"""Each shape, with the settings that it has beyond those of all shapes."""

GRID_PARTS = ("diagonal", "antidiagonal", "windows", "boxes", "regions")
PARTS = ("first", "last", "ends", "inner", "steps", "corner")

_PLACES = {"at", "where", "grid"}
_OF_WORDS = {"words", "legend", "when", "unless"}
_OF_PHRASES = {"phrase", "words", "when", "unless"}
_OF_ALL_SHAPES = {"shape", "part", "label", "color", *_PLACES, *_OF_WORDS}

_NOT_CODE = re.compile(r'"(?:\\.|[^"\\\n])*"|%\*.*?\*%|%[^\n]*', re.DOTALL)
_CELL = rf"(?i)\b{values.CELL_PATTERN.pattern}\b|(?<!\w)\(\s*(\d{{1,9}})\s*,\s*(\d{{1,9}})\s*\)"
_NUMBER = r"(?<!\w)-?\d{1,9}\b"


def read_drawing(problems: Problems, node: Node) -> Drawing:
    mapping = values.mapping_of(node, "a shape and its place")
    entries = values.entries_of(mapping, _READERS, "drawing key", problems)
    settings = {key: _READERS[key](value) for key, value in entries.items()}
    if "phrase" in settings and not ("words" in settings and settings.keys() <= _OF_PHRASES):
        raise Mistake(node.line, "a phrase has 'words', and besides only 'when' and 'unless'")
    if settings.keys() & {"words", "legend"} and settings.keys() <= _OF_WORDS | _OF_PHRASES:
        return Drawing("", node.line, **settings)
    if "shape" not in settings or sum(bool(settings.get(key)) for key in _PLACES) != 1:
        raise Mistake(node.line, "a drawing has a 'shape', and one of 'at', 'where' and 'grid'")
    shape = settings["shape"]
    for key in sorted(settings.keys() - {*_OF_ALL_SHAPES, *SHAPES[shape]}):
        problems.add(entries[key].line, f"the shape {shape} has no '{key}'; delete it")
    needed = {"pointer": "toward", "label": "label"}.get(shape)
    if needed and needed not in settings:
        raise Mistake(node.line, f"the shape {shape} needs '{needed}: ...'")
    return Drawing(line=node.line, **settings)


def fields_drawn(drawing: Drawing) -> list[str]:
    """The names of all the fields and phrases that an entry reads."""
    names = [
        drawing.at,
        drawing.start,
        None if drawing.toward in DIRECTIONS else drawing.toward,
        drawing.closed if isinstance(drawing.closed, str) else None,
        *(condition.field for condition in drawing.when + drawing.unless),
        *(slot["name"] for slot in _slots(drawing) if not slot["library"]),
    ]
    return [name for name in dict.fromkeys(names) if name is not None]


def _slots(drawing: Drawing) -> Iterator[re.Match[str]]:
    return SLOT.finditer(f"{drawing.label} {drawing.legend} {drawing.words}")


def check_drawings(rule: Rule, problems: Problems) -> None:
    fields = {field.name: field for field in rule.fields}
    for drawing in rule.draw:
        if rule.name == INLINE and drawing.at:
            with problems.caught():
                block_clues(rule, drawing)
            fields[drawing.at] = Field(drawing.at, "cells", drawing.line)
            fields[NUMBERS] = Field(NUMBERS, "numbers", drawing.line)
    known = {*fields, *ABOUT_THE_PUZZLE}
    # A phrase quotes only those above it, and any other entry may quote them all.
    for drawing in sorted(rule.draw, key=lambda drawing: not drawing.phrase):
        # A library's phrase reads the fields of the rules that use it.
        is_shared = drawing.phrase and rule.kind == "library"
        unknown = [name for name in fields_drawn(drawing) if name not in known and not is_shared]
        for name in unknown:
            problems.add(drawing.line, no_such_field(name, fields))
        for message in () if unknown else _misfits(drawing, fields):
            problems.add(drawing.line, message)
        for library in sorted({slot["library"] or "" for slot in _slots(drawing)}):
            if library and library not in rule.uses:
                problems.add(drawing.line, f"{quoted(library)} is not used here; add it to 'uses'")
        if drawing.phrase in fields:
            problems.add(drawing.line, f"{drawing.phrase} is a field; rename the phrase")
        known |= {drawing.phrase or ""}


def no_such_field(name: str, fields: Collection[str]) -> str:
    advice = suggestion(name, fields) if fields else "declare it under 'fields'"
    return f"{quoted(name)} is no field of this rule; {advice}"


def _misfits(drawing: Drawing, fields: dict[str, Field]) -> Iterator[str]:
    for key, name, types in (
        ("at", drawing.at, CELL_TYPES),
        ("start", drawing.start, ("cell", "cells", "number")),
        ("closed", drawing.closed, ("flag",)),
    ):
        if isinstance(name, str) and name not in fields:
            yield f"'{key}' cannot use {name}, which is no field; name a field of this rule"
        elif isinstance(name, str) and fields[name].type not in types:
            advice = f"name a field of type {' or '.join(types)}"
            yield f"'{key}' cannot use the {fields[name].type} {name}; {advice}"
    if (field := fields.get(drawing.toward or "")) and not (
        field.type in ("direction", "directions", "cell", "cells", "groups")
        or (field.options and DIRECTIONS.keys() >= set(field.options))
    ):
        yield f"'toward' cannot use the {field.type} {field.name}; name a direction or cells"
    for condition in drawing.when + drawing.unless:
        if not (field := fields.get(condition.field)):
            continue
        options = ("true", "false") if field.type == "flag" else field.options
        for value in condition.values:
            if options and value not in (*options, SEVERAL, REPEATED):
                yield f"{field.name} is never {quoted(value)}; {suggestion(value, options)}"


def block_clues(block: Rule, drawing: Drawing) -> list[dict[str, Value]]:
    """The cells and numbers of each clue that an `asp:` block's entry lists, or names facts of."""
    name = drawing.at or ""
    clues = []
    for text in _facts(block, drawing) if is_predicate(name) else name.split(";"):
        rest = re.sub(_CELL, "", text)
        if not cells_written(text) or re.search(r"[^\w\s,()]", re.sub(_NUMBER, "", rest)):
            advice = "write out each of its cells, as in r1c1"
            raise Mistake(drawing.line, f"cannot draw {quoted(text.strip())}; {advice}")
        numbers = tuple(map(int, re.findall(_NUMBER, rest)))
        clue: dict[str, Value] = {name: cells_written(text)}
        clues.append(clue | {NUMBERS: numbers} if numbers else clue)
    return clues


def is_predicate(at: str) -> bool:
    return bool(re.fullmatch(r"\w+", at)) and not re.match(_CELL, at)


def cells_written(code: str) -> tuple[Cell, ...]:
    """Those spelt out as r1c2 or (1,2), outside comments and strings."""
    found = re.finditer(_CELL, _NOT_CODE.sub(" ", code))
    return tuple(Cell(*map(int, filter(None, match.groups()))) for match in found)


def _facts(block: Rule, drawing: Drawing) -> list[str]:
    """The arguments of each fact, as text. A pool counts as several facts."""
    statements = re.split(r"(?<!\.)\.(?!\.)", _NOT_CODE.sub(" ", block.code))
    pools = (re.fullmatch(rf"\s*{drawing.at}\s*\(([^:]*)\)\s*", each) for each in statements)
    facts = [fact for pool in pools if pool for fact in pool[1].split(";")]
    if not facts:
        advice = "list its cells here, or use 'where' for what a solution decides"
        raise Mistake(drawing.line, f"the block has no facts {drawing.at}(...) to draw; {advice}")
    return facts


def color_of(node: Node, *, may_be_sheer: bool = False) -> str:
    if is_null(node):
        raise Mistake(node.line, "the colour is empty; put quotes around one such as '#e69f00'")
    word = values.word_of(node, "a colour")
    pattern = "#[0-9a-f]{6}" + "(?:[0-9a-f]{2})?" * may_be_sheer
    return word.lower() if re.fullmatch(pattern, word.lower()) else values.choice_of(node, COLORS)


def _conditions(node: Node) -> tuple[Condition, ...]:
    if not isinstance(node, Map):
        return tuple(Condition(word.text) for word in values.words_of(node, "a field's name"))
    return tuple(
        Condition(key.text, tuple(word.text for word in values.words_of(value, "a value")))
        for key, value in node.pairs
    )


def _place(node: Node) -> str:
    """A list has a clue in each item, and so has the text that is made of it."""
    return "; ".join(values.word_of(item, "a field's name") for item in items_of(node))


def _flag_or_field(node: Node) -> bool | str:
    flag = values.flag_or_none(node)
    return values.word_of(node, "true, false or a flag's name") if flag is None else flag


_READERS: values.Readers = {
    "shape": lambda node: values.choice_of(node, SHAPES),
    "at": _place,
    "where": lambda node: values.word_of(node, "a predicate's name"),
    "grid": lambda node: values.choice_of(node, GRID_PARTS),
    "part": lambda node: values.choice_of(node, PARTS),
    "start": lambda node: values.word_of(node, "a field's name"),
    "toward": lambda node: values.word_of(node, "a direction, or a field's name"),
    "label": values.text_of,
    "legend": values.text_of,
    "words": values.text_of,
    "phrase": lambda node: values.word_of(node, "a name for the phrase"),
    "color": color_of,
    "width": lambda node: values.choice_of(node, ("thin", "thick")),
    "solid": values.flag_of,
    "dashed": values.flag_of,
    "closed": _flag_or_field,
    "when": _conditions,
    "unless": _conditions,
}
