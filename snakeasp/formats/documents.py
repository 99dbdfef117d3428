"""One puzzle's text to its tree, be it YAML or a bare grid."""

import re
from collections.abc import Iterator
from itertools import chain, starmap, takewhile
from typing import Any

from snakeasp.formats.grids import is_grid
from snakeasp.formats.grids.lines import cleaned, is_row, node_of
from snakeasp.formats.grids.trimming import holds_puzzle
from snakeasp.model.errors import Mistake
from snakeasp.model.geometry import SIZES
from snakeasp.model.nodes import Line, List, Map, Node, Scalar, items_of
from snakeasp.text.values import squashed

_OF_YAML = r"""(?mix)
    (?:^|[{,]) [ \t-]* ["']? (?:size|grids?|rules|regions|asp|place|notes) ["']? [ \t]* :
  | ^ \w+ : [ \t]+ [|>] [-+0-9]* [ \t]* $"""
_LISTED = r"""(?:\n *["0-9.]{1,4},){3}"""
_GRID_KEY = r"(?i)grid *:[ \t]*(?:[|>][-+0-9]*[ \t]*(?:#.*)?$)?"
_NEXT_KEY = r"""["']?[A-Za-z][\w -]*["']? *:(?:\s|$)"""


def numbered(text: str, first_line: int = 1) -> Iterator[Line]:
    lines = (match[0] for match in re.finditer("(?m)^.*", text))
    return starmap(Line, enumerate(lines, first_line))


def is_bare(text: str) -> bool:
    """Whether the text is of grids with no more than titles, rather than of keys."""
    lines = (cleaned(Line(0, line)).text for line in text.split("\n", 1000)[:1000])
    if re.search(_OF_YAML, text):
        return False
    if ":" not in text and len(re.findall(r"(?m)^[^#\n]*[0-9.]", text)) >= SIZES[0]:
        return True  # without any key, a faulty grid is likelier than faulty YAML
    has_cells = any(is_row(line) or holds_puzzle(line) for line in lines)
    return has_cells or bool(re.search(_LISTED, text))


def is_own_key(name: str) -> bool:
    """Whether the key shows that its mapping is a puzzle file, and no other program's record."""
    return bool(re.match(_OF_YAML, f"{name}:"))


def keyed(line: int, **nodes: Node) -> Map:
    return Map(line, tuple((Scalar(node.line, key), node) for key, node in nodes.items()))


def parse_puzzle(text: str, first_line: int = 1) -> Node | None:
    """The rows under `grid:` need not be YAML, whatever they start with."""
    if is_bare(text):
        return keyed(first_line, grid=node_of(list(numbered(text, first_line))))

    from snakeasp.text.yaml_tree import parse_yaml  # a bare grid is solved without PyYAML

    try:
        tree = parse_yaml(text, first_line)
    except Mistake:
        lines = list(numbered(text, first_line))
        if (rows := _grid_rows(lines)) and (lifted := _with_rows_lifted(lines, rows)):
            return lifted
        if loose := next((line for line in lines if _is_astray(line)), None):
            advice = "indent the rows under their key, such as 'grid: |'"
            raise Mistake(loose.number, f"this row belongs to no key; {advice}") from None
        raise
    grid = value_under(tree, "grid")
    if grid is None or (isinstance(grid, Scalar) and "\t" not in text):
        return tree
    # YAML takes a tab for spaces, and a blank that is written - or ? for the start of a list.
    lines = list(numbered(text, first_line))
    rows = _grid_rows(lines)
    has_tabs = any("\t" in row.text.strip(" ") for row in rows)
    if rows and (has_tabs or not is_grid(grid)) and is_grid(node_of(rows)):
        return with_value(tree, "grid", node_of(rows))
    return tree


def value_under(tree: Node | None, name: str) -> Node | None:
    pairs = tree.pairs if isinstance(tree, Map) else ()
    return next((value for key, value in pairs if squashed(key.text) == name), None)


def with_value(tree: Node | None, name: str, new: Node) -> Map:
    assert isinstance(tree, Map)
    pairs = ((key, new if squashed(key.text) == name else old) for key, old in tree.pairs)
    return Map(tree.line, tuple(pairs))


def merged(tree: Map, linked: Node | None, line: int) -> Map:
    """The file's keys but its grid, and the link's others. The rules of both apply."""
    assert isinstance(linked, Map)
    pairs = {squashed(key.text): (key, value) for key, value in _moved(linked, line).pairs}
    own = [pair for pair in tree.pairs if squashed(pair[0].text) != "grid"]
    for index, (key, value) in enumerate(own):
        _, theirs = pairs.pop(name := squashed(key.text), (key, None))
        if theirs and name in ("rules", "caveats"):
            own[index] = key, List(value.line, (*items_of(theirs), *items_of(value)))
    return Map(tree.line, (*own, *pairs.values()))


def _moved(node: Node, line: int) -> Any:
    if isinstance(node, Scalar):
        return node._replace(line=line, lines=tuple(Line(line, text) for _, text in node.lines))
    if isinstance(node, List):
        return node._replace(line=line, items=tuple(_moved(item, line) for item in node.items))
    pairs = tuple((_moved(key, line), _moved(value, line)) for key, value in node.pairs)
    return node._replace(line=line, pairs=pairs)


def _grid_rows(lines: list[Line]) -> list[Line]:
    """All that stands between `grid:` and the next key, as typed; or else rows under no key."""
    keys = ((at, re.match(_GRID_KEY, text)) for at, (_, text) in enumerate(lines))
    for start, column in chain(((at, key.end()) for at, key in keys if key), _loose_rows(lines)):
        (number, text), *below = lines[start:]
        rows = takewhile(lambda line: not re.match(_NEXT_KEY, line.text), below)
        return [Line(number, text[column:]), *rows]
    return []


def _loose_rows(lines: list[Line]) -> Iterator[tuple[int, int]]:
    """Those at the margin that follow nothing, or a key which has its value."""
    above = ""
    for at, (_, text) in enumerate(map(cleaned, lines)):
        is_free = not above or (re.match(_NEXT_KEY, above) and above[-1] not in ":|>")
        if is_free and is_row(text) and not (text[0] == " " or re.match(_NEXT_KEY, text)):
            yield at, 0
        above = text.rstrip() or above


def _is_astray(line: Line) -> bool:
    return bool(re.fullmatch(r"[0-9.|*+][^:]*", line.text)) and is_row(cleaned(line).text)


def _with_rows_lifted(lines: list[Line], rows: list[Line]) -> Node | None:
    """The tree, if the rest of the file is YAML; a fault in that is the one to report."""
    from snakeasp.text.yaml_tree import parse_yaml

    span = range(rows[0].number, rows[-1].number + 1)
    rest = ["" if number in span else text for number, text in lines]
    rest[span[0] - lines[0].number] = "grid:"
    # A key that is indented by mistake is no row.
    if any(re.search(_OF_YAML, row.text) for row in rows):
        return None
    tree = parse_yaml("\n".join(rest), lines[0].number)
    return with_value(tree, "grid", node_of(rows)) if isinstance(tree, Map) else None
