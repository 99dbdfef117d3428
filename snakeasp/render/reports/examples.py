"""An example from a rule's header, written out as a puzzle file."""

import sys

import yaml

from snakeasp.model.nodes import List, Map, Node, Scalar
from snakeasp.model.rule import Rule
from snakeasp.text.values import squashed

_WIDTH = 76


class _Dumper(yaml.BaseDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow)  # a list is indented under its key


def example_text(rule: Rule) -> str | None:
    """The first example that has a solution, or else the first one. None if there is none."""
    examples = sorted(rule.examples, key=_has_no_solution)
    return _written(_styled(examples[0], "", -1)) if examples else None


def _has_no_solution(example: Node) -> bool:
    pairs = example.pairs if isinstance(example, Map) else ()
    counts = (value for key, value in pairs if squashed(key.text) == "solutioncount")
    return any(isinstance(count, Scalar) and count.text == "0" for count in counts)


def _styled(node: Node, label: str, depth: int) -> yaml.Node:
    """A short value stays on its line. The rules, and what is long, get lines of their own."""
    styled: yaml.CollectionNode
    match node:
        case Scalar():
            rows = [line.text for line in node.lines if line.text.strip()]
            if len(rows) < 2:
                return yaml.ScalarNode(
                    _Dumper.DEFAULT_SCALAR_TAG, node.text, style=None if node.plain else '"'
                )
            text = "".join(f"{row.strip() if node.plain else row}\n" for row in rows)
            return yaml.ScalarNode(_Dumper.DEFAULT_SCALAR_TAG, text, style="|")
        case List():
            items = [_styled(item, "-", depth + 1) for item in node.items]
            styled = yaml.SequenceNode(_Dumper.DEFAULT_SEQUENCE_TAG, items, flow_style=True)
        case Map():
            pairs = [
                (_styled(k, "", 0), _styled(v, f"{k.text}:", depth + 1)) for k, v in node.pairs
            ]
            styled = yaml.MappingNode(_Dumper.DEFAULT_MAPPING_TAG, pairs, flow_style=True)
    flow = _written(styled).strip()
    is_short = 2 * depth + len(label) + len(flow) < _WIDTH and "\\n" not in flow
    styled.flow_style = is_short and not (depth <= 0 and isinstance(node, Map))
    return styled


def _written(node: yaml.Node) -> str:
    return yaml.serialize(node, Dumper=_Dumper, width=sys.maxsize, allow_unicode=True)
