"""A solution that is to be checked: a grid, or a file shaped like a puzzle's `solution:`."""

import os
import re

from snakeasp.formats.documents import is_bare, numbered, parse_puzzle
from snakeasp.formats.grids import is_grid
from snakeasp.formats.grids.lines import node_of
from snakeasp.formats.sources import open_source
from snakeasp.formats.yaml.stored_solution import read_solution
from snakeasp.model.board import Board
from snakeasp.model.errors import Mistake, checking
from snakeasp.model.nodes import List, Map, Node
from snakeasp.model.solution import Solution
from snakeasp.text.characters import tidied
from snakeasp.text.values import squashed
from snakeasp.text.yaml_tree import parse_yaml

_ASIDES = ("codes", "trace", "shown")


def read_attempt(source: str | os.PathLike[str], board: Board) -> Solution:
    is_text = (
        isinstance(source, str)
        and _is_bare_grid(source)
        and not os.path.exists(source)
        and source != "-"
    )
    with checking("the solution" if is_text else os.fspath(source)) as problems:
        text = tidied(str(source) if is_text else open_source(source).text)
        return read_solution(_node(text), board, problems)


def _is_bare_grid(text: str) -> bool:
    if not re.search(r"(?!xx)[a-z]{2}|[\[{]|^\s*- \S{4}", text):
        return True
    has_keys_or_lists = re.search(r"[a-z]\W?:|\A\s*(?:- |\[\s*\[)", text)
    return not has_keys_or_lists and is_grid(node_of(list(numbered(text))))


def _node(text: str) -> Node:
    if _is_bare_grid(text):  # which need not be YAML
        return node_of(list(numbered(text)))
    node = parse_yaml(text) if is_bare(text) else parse_puzzle(text)
    if node is None:
        raise Mistake(1, "the file is empty; write a grid")
    # A whole puzzle file will do, and so will the output of `solve --json`.
    for key, value in node.pairs if isinstance(node, Map) else ():
        if squashed(key.text) == "solution":
            return value
        if key.text == "solutions" and isinstance(value, List):
            if len(value.items) != 1 or not isinstance(solution := value.items[0], Map):
                raise Mistake(key.line, f"this has {len(value.items)} solutions; keep one to check")
            return Map(
                key.line, tuple(pair for pair in solution.pairs if pair[0].text not in _ASIDES)
            )
    return node
