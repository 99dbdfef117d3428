"""Other programs' records of a puzzle, in a table or in JSON, to the keys of a puzzle file."""

import re
from collections.abc import Iterator

from snakeasp.formats.documents import is_bare, is_own_key, keyed
from snakeasp.formats.grids import sound_size
from snakeasp.model.errors import Mistake
from snakeasp.model.messages import quoted
from snakeasp.model.nodes import List, Map, Node, Scalar, is_null
from snakeasp.text.values import squashed

_KEYS = {
    "grid": r"(?:puzzle|quiz(?:ze)?|question|grid|sudoku|given|board|mission|problem)s?(?:string)?",
    "solution": r"(?:solution|answer|solved)s?(?:string)?",
    "solution_count": r"solutioncount|numsolutions|numberofsolutions",
    "title": r"title|name|id",
    "author": r"author|setter",
    "source": r"source",
    "regions": r"regions|layout",
}

Record = tuple[Map, tuple[str, ...]]
"""A puzzle file's tree, and the notes on how it was read."""


def key_for(name: str) -> str | None:
    """The key of a puzzle file that a column's or a field's name stands for."""
    return next((key for key, known in _KEYS.items() if re.fullmatch(known, squashed(name))), None)


def may_hold_records(start: str) -> bool:
    """Whether a text starts like JSON that is no puzzle file, and no mere list of numbers."""
    opening = re.match(r"""\s*(?:(\{)\s*"|\[\s*["{])""", start)
    return bool(opening and (not opening[1] or is_bare(start)))


def json_records(text: str, first_line: int) -> list[Record]:
    """Empty, unless the text is JSON of an object with a grid, or of a list of whole puzzles."""
    if not may_hold_records(text):
        return []

    import json

    from snakeasp.text.yaml_tree import parse_yaml

    try:
        json.loads(text)
        tree = parse_yaml(text, first_line)
    except (ValueError, RecursionError, Mistake):
        return []
    records = list(_records(tree))
    # A puzzle is named after its line.
    if len({tree.line for tree, _ in records}) < len(records):
        raise Mistake(first_line, "these puzzles share a line; give each a line of its own")
    return records


def _records(node: Node | None) -> Iterator[Record]:
    if isinstance(node, List) and _is_of_puzzles(node):
        for item in node.items:
            yield _record(item) if isinstance(item, Map) else (keyed(item.line, grid=item), ())
    elif isinstance(node, Map):
        lists = [value for _, value in node.pairs if not isinstance(value, Scalar)]
        if len(lists) == 1 and isinstance(lists[0], List) and _is_of_puzzles(lists[0]):
            unread = _unread([key.text for key, value in node.pairs if value is not lists[0]])
            yield from ((tree, unread + notes) for tree, notes in _records(lists[0]))
        elif any(key_for(key.text) == "grid" for key, _ in node.pairs):
            yield _record(node)


def _is_of_puzzles(node: List) -> bool:
    """Rather than of rows. A row of sixteen may pass for a small puzzle, but never for more."""
    texts = [item for item in node.items if isinstance(item, Scalar)]
    sizes = [sound_size(list(item.lines)) for item in texts if item.lines]
    if len(texts) == len(node.items):
        return any(size > 4 or (size and len(texts) != 16) for size in sizes)
    return all(isinstance(item, Map) for item in node.items)


def _record(node: Map) -> Record:
    """A rating is left out. A list or a switch may be a rule, and stays, to be refused by name."""
    if any(is_own_key(key.text) for key, _ in node.pairs):
        return node, ()
    pairs: dict[str, tuple[Scalar, Node]] = {}
    unread = []
    # Of several names for one key, such as the givens and their number, the longest value counts.
    for name, value in sorted(node.pairs, key=lambda pair: -_length(pair[1])):
        key = key_for(name.text) or name.text
        is_remark = isinstance(value, Scalar) and value.text != "true" and _length(value) < 80
        if is_null(value) or key in pairs or (is_remark and key not in _KEYS):
            unread.append(name.text)
        else:
            pairs[key] = name._replace(text=key), value
    return Map(node.line, tuple(pairs.values())), _unread(unread)


def _length(node: Node) -> float:
    return len(node.text) if isinstance(node, Scalar) else float("inf")


def _unread(names: list[str]) -> tuple[str, ...]:
    return (f"fields that are not read: {', '.join(map(quoted, names))}",) * bool(names)
