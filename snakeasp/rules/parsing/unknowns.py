"""A number that a clue leaves open, as people type it."""

import re

from snakeasp.model.errors import Mistake
from snakeasp.model.nodes import Node, Scalar
from snakeasp.model.rule import Field
from snakeasp.model.unknowns import ANY
from snakeasp.text.values import number_of, plain_characters

_NUMBER = r"(-?[0-9]{1,9})"


def read_unknown(node: Node, field: Field) -> str | None:
    """The one spelling that a clue keeps of an open number. None for anything else."""
    if field.type not in ("number", "digit", "numbers") or not isinstance(node, Scalar):
        return None
    text = " ".join(plain_characters(node.text).split())
    words = _spelt(text.lower(), node.line)
    if field.open:
        # What may not be typed alone may lie beyond the range that is searched.
        for number in re.findall(rf"(?<!to )(?<!\S){_NUMBER}\b(?! or less)", words or ""):
            number_of(
                Scalar(node.line, number), most=field.most if field.type == "number" else None
            )
        return words or (text.upper() if re.fullmatch("[A-Za-z]", text) else None)
    if words:
        advice = "write a number, or two clues and 'true_clues' for one of them"
        raise Mistake(node.line, f"cannot be '{words}', as it has no proved range; {advice}")
    return None


def _spelt(text: str, line: int) -> str | None:
    if text in (ANY, "?"):
        return ANY
    if match := re.fullmatch(rf"{_NUMBER} or (more|less)", text):
        return f"{int(match[1])} or {match[2]}"
    if match := re.fullmatch(rf"{_NUMBER} ?(?:-|\.\.|to) ?{_NUMBER}", text):
        if text == f"{match[1]} -{match[2]}":  # two numbers, the second one negative
            return None
        if int(match[1]) > int(match[2]):
            raise Mistake(line, f"the range {text} is empty; put the smaller number first")
        return f"{int(match[1])} to {int(match[2])}"
    if re.fullmatch(rf"(?:{_NUMBER}(?:,|,? or) ){{0,99}}{_NUMBER},? or {_NUMBER}", text):
        return " or ".join(str(int(number)) for number in re.findall(_NUMBER, text))
    return None
