"""YAML text to nodes. PyYAML parses; building the tree here keeps its guesses at types out."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import yaml

from snakeasp.model.errors import Mistake
from snakeasp.model.nodes import Line, List, Map, Node, Scalar, is_null, items_of
from snakeasp.text.values import squashed

MAX_DEPTH = 40
MAX_EXPANDED = 2_000_000
"""Characters in the document with its aliases written out; a node counts as ten."""

_NODE_WEIGHT = 10
_HARMLESS_TAGS = {None, "!"} | {
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map")
}
_SPREADSHEET_ROW = r"(?m)^( +)((?:[0-9]{0,2}\t){3,15}[0-9]{0,2})$"
_HINTS = {
    "mapping values are not allowed": (
        "put a space after each key's colon, line keys up under each other, "
        "and put quotes around text that holds a colon"
    ),
    "could not find expected ':'": (
        "write 'key: value' with a space after the colon, and indent a grid under 'grid: |'"
    ),
    "expected ',' or": "close each { and [, and put a comma between their items",
    "cannot start any token": "put quotes around text that starts with this character",
    "unexpected end of stream": "close the quote",
    "alphabetic or numeric": "put quotes around text that starts with * or &, or use a | block",
}
_DEFAULT_HINT = "check the indentation, brackets and quotes here and on the line before"


def parse_yaml(text: str, first_line: int = 1) -> Node | None:
    """The one document in the text, or None if it has none."""
    if "\t\t" in text:
        text = re.sub(_SPREADSHEET_ROW, _with_blanks, text)
    # YAML forbids tabs. Among indents of two spaces, a tab may stand for two or for four.
    if "\t" in text and re.search(r"(?m)^  \S", text):
        with suppress(Mistake):
            return _parse(text.expandtabs(2), first_line)
    return _parse(text.expandtabs(4), first_line)


def _with_blanks(row: re.Match[str]) -> str:
    """A row pasted from a spreadsheet has nothing between the tabs of a blank."""
    return row[1] + " ".join(cell or "." for cell in row[2].split("\t"))


def _parse(text: str, first_line: int) -> Node | None:
    text = _with_block_indents(text)
    # libyaml is far faster; the parser in Python is more lenient and explains itself better.
    if yaml.__with_libyaml__:
        with suppress(yaml.YAMLError, UnicodeError):
            return _Builder(text, first_line, yaml.CBaseLoader).document()
    try:
        return _Builder(text, first_line, yaml.BaseLoader).document()
    except yaml.MarkedYAMLError as error:
        raise _explained(error, first_line) from None
    except yaml.reader.ReaderError as error:
        line = first_line + text.count("\n", 0, error.position)
        raise Mistake(line, f"a control character (code {error.character}); delete it") from None
    except (ValueError, OverflowError):
        raise Mistake(None, "a \\ escape in double quotes is no character; use 'quotes'") from None


def _explained(error: yaml.MarkedYAMLError, first_line: int) -> Mistake:
    problem = error.problem or error.context or ""
    # Something left open is noticed later, but is mended where it was opened.
    left_open = re.search("flow (mapping|sequence)|quoted scalar|simple key", error.context or "")
    mark = error.context_mark if left_open else error.problem_mark
    hint = next((hint for sign, hint in _HINTS.items() if sign in problem), _DEFAULT_HINT)
    return Mistake(first_line + mark.line if mark else None, f"not valid YAML ({problem}); {hint}")


def _with_block_indents(text: str) -> str:
    """Let a grid's first row start further right than a later one, as aligned numbers do."""

    def with_indent(block: re.Match[str]) -> str:
        rows = re.findall(r"(?m)^( +)[^ #\n]", block["rows"])
        least = min(map(len, rows), default=0) - len(block["indent"])
        if not 0 < least <= 9:
            return block[0]
        return f"{block['head']}{least}{block['rest']}{block['rows']}"

    return re.sub(
        r"(?mi)^(?P<head>(?P<indent> *)(?:grid|regions|solution): +\|)(?P<rest>[-+]? *\n)"
        r"(?P<rows>(?:(?P=indent) .*\n?)*)",
        with_indent,
        text,
    )


class _Builder:
    def __init__(self, text: str, first_line: int, loader: Any) -> None:
        self._source = text.split("\n")
        self._first_line = first_line
        self._events: Iterator[Any] = yaml.parse(text, Loader=loader)
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._weight = 0
        self._deepest = 0

    def document(self) -> Node | None:
        found = None
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self._node(next(self._events), 1)
                if is_null(node):
                    continue
                if found is not None:
                    line = self._first_line + event.start_mark.line if event.start_mark else None
                    raise Mistake(line, "a second YAML document starts here; give it its own file")
                found = node
        return found

    def _node(self, event: Any, depth: int) -> Node:
        line = self._first_line + event.start_mark.line
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise Mistake(line, f"*{event.anchor} names no finished &{event.anchor} above it")
            node, weight, height = self._anchors[event.anchor]
            self._grow(line, weight, depth + height)
            return node
        if event.tag not in _HARMLESS_TAGS:
            raise Mistake(line, "YAML tags are not read; put quotes around text that starts with !")
        weight_before, deepest_before, self._deepest = self._weight, self._deepest, 0
        self._grow(line, _NODE_WEIGHT + len(getattr(event, "value", "")), depth)
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, line)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = List(line, tuple(self._children(depth)))
        else:
            node = _mapping(line, list(self._children(depth)))
        if event.anchor:
            height = self._deepest - depth
            self._anchors[event.anchor] = (node, self._weight - weight_before, height)
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _grow(self, line: int, weight: int, depth: int) -> None:
        self._weight += weight
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise Mistake(line, f"nested too deeply: the limit is {MAX_DEPTH} levels")
        if self._weight > MAX_EXPANDED:
            limit = f"{MAX_EXPANDED:,} characters with aliases written out"
            raise Mistake(line, f"too large: the limit is {limit}")

    def _children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield self._node(event, depth + 1)

    def _scalar(self, event: Any, line: int) -> Scalar:
        text, style = event.value, event.style
        start, end = event.start_mark, event.end_mark
        if not text.isascii():
            # JSON writes an emoji as two escapes, which PyYAML leaves apart.
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        if style == "|":
            typed = enumerate(text.split("\n"), line + 1)
        elif style == ">":
            typed = enumerate(self._source[start.line + 1 : end.line + bool(end.column)], line + 1)
        elif end.line > start.line and "\n" not in (text if style else ""):
            typed = enumerate(self._unfolded(event), line)
        else:
            return Scalar(line, text, not style, tuple(Line(line, row) for row in text.split("\n")))
        return Scalar(line, text, not style, tuple(Line(*row) for row in typed))

    def _unfolded(self, event: Any) -> list[str]:
        """The lines of a plain or quoted scalar that YAML joined with spaces."""
        start, end, quote = event.start_mark, event.end_mark, len(event.style or "")
        rows = self._source[start.line : end.line + 1]
        rows[-1] = rows[-1][: end.column - quote]
        rows[0] = rows[0][start.column + quote :]
        has_no_escapes = " ".join(rows).split() == event.value.split()
        return rows if has_no_escapes else [event.value]


def _mapping(line: int, children: list[Node]) -> Map:
    pairs: list[tuple[Scalar, Node]] = []
    parents: list[Map] = []
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, Scalar):
            raise Mistake(key.line, "a key must be a word; check the brackets and colons")
        if key.text == "<<" and key.plain:
            for parent in items_of(value):
                if not isinstance(parent, Map):
                    raise Mistake(key.line, "'<<' takes the alias of a mapping")
                parents.append(parent)
        elif key.plain and ":" in key.text and is_null(value):
            # In {sum:22}, without the space, YAML sees one key.
            name, _, text = key.text.partition(":")
            scalar = Scalar(key.line, text, lines=(Line(key.line, text),))
            pairs.append((Scalar(key.line, name), scalar))
        else:
            pairs.append((key, value))
    for parent in parents:  # a mapping's own keys go first, and then those of the earlier parents
        taken = {squashed(key.text) for key, _ in pairs}
        pairs += (pair for pair in parent.pairs if squashed(pair[0].text) not in taken)
    return Map(line, tuple(pairs))
