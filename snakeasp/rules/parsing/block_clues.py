"""The clues of an `asp:` block: the cells that its `draw` entries list, or the facts they name."""

import re

from snakeasp.model.drawing import NUMBERS, Drawing
from snakeasp.model.errors import Mistake
from snakeasp.model.geometry import Cell
from snakeasp.model.messages import quoted
from snakeasp.model.rule import Rule, Value
from snakeasp.text.values import CELL_PATTERN

_NOT_CODE = re.compile(r'"(?:\\.|[^"\\\n])*"|%\*.*?\*%|%[^\n]*', re.DOTALL)
_CELL = rf"(?i)\b{CELL_PATTERN.pattern}\b|(?<!\w)\(\s*(\d{{1,9}})\s*,\s*(\d{{1,9}})\s*\)"
_NUMBER = r"(?<!\w)-?\d{1,9}\b"


def block_clues(block: Rule, drawing: Drawing) -> list[dict[str, Value]]:
    """The values of each clue that the entry is `at`: its cells, and perhaps its numbers."""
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
