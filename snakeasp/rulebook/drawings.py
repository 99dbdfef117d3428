"""The `draw` entries of a header."""

from snakeasp.errors import Mistake, Problems, suggestion
from snakeasp.model.drawing import Drawing
from snakeasp.model.rule import PLACEHOLDER, Rule
from snakeasp.syntax import values
from snakeasp.syntax.nodes import Node, items_of
from snakeasp.text import quoted

SHAPES = ("diamond", "circle", "square", "shade", "tint", "label", "snake")


def read_drawings(node: Node, problems: Problems) -> tuple[Drawing, ...]:
    drawings = []
    for item in items_of(node):
        with problems.caught():
            mapping = values.mapping_of(item, "a shape and its place")
            known = ("shape", "at", "where", "label", "legend")
            entries = values.entries_of(mapping, known, "drawing key", problems)
            if "shape" not in entries or ("at" in entries) == ("where" in entries):
                raise Mistake(item.line, "a drawing has a 'shape', and either 'at' or 'where'")
            shape = values.choice_of(entries.pop("shape"), SHAPES)
            texts = {key: values.text_of(value) for key, value in entries.items()}
            drawings.append(Drawing(shape, item.line, **texts))
    return tuple(drawings)


def check_drawings(rule: Rule, problems: Problems) -> None:
    names = [field.name for field in rule.fields]
    for drawing in rule.draw:
        mentioned = [drawing.at, *PLACEHOLDER.findall(drawing.label or "")]
        for name in mentioned:
            if name is not None and name not in names:
                advice = suggestion(name, names) if names else "declare it under 'fields'"
                problems.add(drawing.line, f"{quoted(name)} is no field of this rule; {advice}")
