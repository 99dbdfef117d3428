"""Text and trees, to YAML in the plainest style that reads back the same.

The readers import this module too, so it loads PyYAML only once it writes.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from textwrap import wrap

from snakeasp.model.errors import Mistake
from snakeasp.model.geometry import Cell
from snakeasp.model.nodes import Line, List, Map, Node, Scalar
from snakeasp.model.rule import Value

WIDTH = 100
INDENT = "  "

_GRID_KEY = r"(?i)\b(?:grid|regions|solution): +$"


def inline(text: str, *, in_brackets: bool = False) -> str:
    """The text on one line, in quotes only if it needs them."""
    import yaml

    plain = r"[^\W_][^:#\[\]{},]*" if in_brackets else r"[^\W_](?:[^:#]|:(?=\S)|(?<=\S)#)*"
    if text.isprintable() and re.fullmatch(plain, text) and text == text.strip():
        with suppress(yaml.YAMLError, ValueError):
            if yaml.safe_load(text) == text:
                return text
    escaped = (
        letter if letter.isprintable() else ascii(letter)[1:-1]
        for letter in re.sub(r'["\\]', r"\\\g<0>", text)
    )
    return '"' + "".join(escaped) + '"'


def prose(lead: str, text: str, indent: str = "") -> list[str]:
    """The lines of a text that follows `lead`, which is a key with its colon, or a dash."""
    one_line = f"{indent}{lead} {inline(text)}"
    if "\n" not in text and len(one_line) <= WIDTH:
        return [one_line]
    rows = text.split("\n")
    width = WIDTH - len(indent + INDENT)
    folded = [
        part
        for row in rows
        for part in (*wrap(row, width, break_long_words=False, break_on_hyphens=False), "")
    ]
    styles = [("|", rows), (">", folded[:-1])]
    # Folding would double the blank lines between paragraphs.
    is_folded = max(map(len, rows)) > width and all(rows)
    for style, body in styles[::-1] if is_folded else styles:
        if _reads_back(indented(f"text: {style}", body), text):
            return [indent + line if line else "" for line in indented(f"{lead} {style}", body)]
    return [one_line]


def indented(head: str, rows: Sequence[str]) -> list[str]:
    """Without rows, the head is left out too."""
    return [head, *(INDENT + row if row else "" for row in rows)] if rows else []


def listed(key: str, items: Iterable[str]) -> list[str]:
    return indented(f"{key}:", [f"- {item}" for item in items])


def _reads_back(lines: list[str], text: str) -> bool:
    from snakeasp.text.yaml_tree import parse_yaml

    with suppress(Mistake):
        match all(map(str.isprintable, lines)) and parse_yaml("\n".join(lines)):
            case Map(_, [(_, Scalar(_, read)), *_]):
                return read.rstrip("\n") == text.rstrip("\n")
    return False


def tree_lines(lead: str, node: Node, indent: str = "") -> Iterator[Line]:
    """A tree under `lead`. Each line has the number of the line that it came from."""
    if isinstance(node, Scalar):
        is_bare = node.plain and re.fullmatch(r"(?:-?[\w.+~][\w.+-]*)?", node.text)
        texts = [f"{indent}{lead} {node.text}".rstrip()] if is_bare else None
        yield from (Line(node.line, text) for text in texts or prose(lead, node.text, indent))
        return
    if isinstance(node, List):
        children, empty = [("-", item) for item in node.items], "[]"
    else:
        children, empty = [(f"{inline(key.text)}:", value) for key, value in node.pairs], "{}"
    yield Line(node.line, f"{indent}{lead}" if children else f"{indent}{lead} {empty}")
    for child_lead, child in children:
        yield from tree_lines(child_lead, child, indent + INDENT)


def comments_in(text: str) -> list[Line]:
    """The comments of a YAML text, each with its line."""
    import yaml

    visible = list(text)
    with suppress(yaml.YAMLError):
        for token in yaml.scan(text, Loader=yaml.BaseLoader):
            if isinstance(token, yaml.ScalarToken) and token.start_mark and token.end_mark:
                start, end = token.start_mark.index, token.end_mark.index
                if token.style == "|" and re.search(_GRID_KEY, text[max(start - 40, 0) : start]):
                    continue  # the rows of a grid may have comments
                if token.style in ("|", ">"):  # a comment may follow the block's sign
                    start += len(text[start:end].partition("\n")[0])
                visible[start:end] = re.sub(".", "x", text[start:end])
    return [
        Line(number, comment[0].rstrip())
        for number, line in enumerate("".join(visible).split("\n"), 1)
        if (comment := re.search(r"(?<!\S)#.*", line))
    ]


def flow_mapping(fields: Mapping[str, Value]) -> str:
    return "{" + ", ".join(f"{name}: {flow_value(value)}" for name, value in fields.items()) + "}"


def flow_value(value: Value) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        return inline(value, in_brackets=True)
    if isinstance(value, int | Cell):
        return str(value)
    if any(isinstance(item, tuple) and not isinstance(item, Cell) for item in value):
        return f"[{', '.join(map(flow_value, value))}]"
    return " ".join(map(flow_value, value))
