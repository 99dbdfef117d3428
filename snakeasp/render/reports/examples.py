"""An example from a rule's header, written out as a puzzle file."""

import json
from collections.abc import Iterator

from snakeasp.model.messages import printable
from snakeasp.model.nodes import List, Map, Node, Scalar
from snakeasp.model.rule import Rule
from snakeasp.text.values import squashed

_WIDTH = 76


def example_text(rule: Rule) -> str | None:
    """The first example that has a solution, or else the first one. None if there is none."""
    examples = sorted(rule.examples, key=_has_no_solution)
    return "".join(f"{line}\n" for line in _block(examples[0], 0)) if examples else None


def _has_no_solution(example: Node) -> bool:
    pairs = example.pairs if isinstance(example, Map) else ()
    return any(
        squashed(key.text) == "solutioncount" and _flow(value) == "0" for key, value in pairs
    )


def _block(node: Node, depth: int) -> Iterator[str]:
    if isinstance(node, Map):
        for key, value in node.pairs:
            yield from _entry(f"{_scalar(key)}:", value, depth)
    elif isinstance(node, List):
        for item in node.items:
            yield from _entry("-", item, depth)
    else:
        yield _scalar(node)


def _entry(label: str, node: Node, depth: int) -> Iterator[str]:
    """A short value stays on its line. The rules, and what is long, get lines of their own."""
    if isinstance(node, Scalar):
        rows = [line.text for line in node.lines if line.text.strip()]
        if len(rows) < 2:
            yield f"{label} {_scalar(node)}".rstrip()
            return
        yield f"{label} |"
        margin = len(rows[1]) - len(rows[1].lstrip()) if node.plain else 0
        yield from (f"  {printable(row.strip() if margin else row)}" for row in rows)
    elif _fits(flow := _flow(node), node, depth, label):
        yield f"{label} {flow}"
    else:
        first, *rest = _block(node, depth + 1)
        yield from [f"- {first}"] if label == "-" else [label, f"  {first}"]
        yield from (f"  {line}" for line in rest)


def _fits(flow: str, node: Map | List, depth: int, label: str) -> bool:
    is_section = depth == 0 and isinstance(node, Map)
    is_short = 2 * depth + len(label) + len(flow) < _WIDTH and "\\n" not in flow
    return flow in ("{}", "[]") or (is_short and not is_section)


def _flow(node: Node) -> str:
    if isinstance(node, Map):
        pairs = (f"{_flow(key)}: {_flow(value)}" for key, value in node.pairs)
        return f"{{{', '.join(pairs)}}}"
    if isinstance(node, List):
        return f"[{', '.join(map(_flow, node.items))}]"
    return _scalar(node, special=",[]{}?:")


def _scalar(node: Scalar, special: str = "") -> str:
    if node.plain and node.text.isprintable() and not set(special) & set(node.text):
        return node.text
    return json.dumps(node.text, ensure_ascii=not node.text.isprintable())
