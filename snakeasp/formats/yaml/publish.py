"""The key `publish`: the rules text, cosmetic marks, fog, and what is hidden."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from snakeasp.model.errors import Mistake, Problems, suggestion
from snakeasp.model.geometry import Cell, cell_names
from snakeasp.model.messages import quoted
from snakeasp.model.nodes import Node, Scalar, is_null, items_of
from snakeasp.model.publishing import Cosmetic, Fog, Hiding, Publishing, Spot, Trigger
from snakeasp.model.puzzle import Puzzle
from snakeasp.render.figures.placing import is_near
from snakeasp.render.figures.stand_ins import hides
from snakeasp.rules.parsing.cell_lists import cell_words, cells_named
from snakeasp.rules.parsing.drawings import color_of
from snakeasp.text import values
from snakeasp.text.yaml_writer import indented, inline, listed, prose

MAX_COSMETICS = 10_000
MAX_LENGTH = 100
"""In cells: no mark is larger than this, or further from the grid's corner."""

LENGTHS = ("thickness", "width", "height", "size")
_OF_STROKES = ("color", "thickness", "dashed", "over")
_OF_AREAS = ("color", "fill", "text", "angle", "over", *LENGTHS)
SETTINGS: dict[str, tuple[str, ...]] = {
    "line": (*_OF_STROKES, "fill"),
    "arrow": _OF_STROKES,
    "circle": _OF_AREAS,
    "square": _OF_AREAS,
    "text": ("text", "color", "size", "angle"),
    "cage": ("text", "color"),
}

_NUMBER = r"-?(?:[0-9]{1,9}(?:\.[0-9]*)?|\.[0-9]+)"


def read_publishing(node: Node, puzzle: Puzzle, problems: Problems) -> Publishing:
    readers: values.Readers = {
        "rules": values.text_of,
        "legend": values.flag_of,
        "hide": partial(_each, partial(_hiding, puzzle), problems),
        "fog": partial(_fog, puzzle, problems),
        "cosmetics": partial(_each, partial(_cosmetic, problems), problems),
    }
    mapping = values.mapping_of(node, f"some of: {', '.join(readers)}")
    settings = {}
    for key, value in values.entries_of(mapping, readers, "publish key", problems).items():
        with problems.caught():
            if is_null(value):
                raise Mistake(value.line, f"{key} is empty; fill it in, or delete it")
            settings[key] = readers[key](value)
    return Publishing(**settings)


def publishing_lines(own: Publishing) -> list[str]:
    lines = prose("rules:", own.rules) if own.rules else []
    lines += [] if own.legend else ["legend: false"]
    lines += listed("hide", [f"{rule} {cell_names(cells)}".strip() for rule, cells in own.hide])
    lines += _fog_lines(own.fog) if own.fog else []
    marks = (mark._asdict() | {"at": " ".join(map(str, mark.at))} for mark in own.cosmetics)
    lines += listed("cosmetics", map(_in_braces, marks))
    return indented("publish:", lines)


def _fog_lines(fog: Fog) -> list[str]:
    triggers = [
        _in_braces({"solved": cell_names(solved), "lights": cell_names(lights)})
        for solved, lights in fog.triggers
    ]
    lines = [f"lit: {cell_names(fog.lit)}"] * bool(fog.lit) + listed("triggers", triggers)
    return indented("fog:", lines) or ["fog: true"]


def _in_braces(settings: dict[str, Any]) -> str:
    def text(value: str | float) -> str:
        if isinstance(value, str):
            return inline(value, in_brackets=True)
        return "true" if value is True else f"{round(value, 3):g}"

    stated = (item for item in settings.items() if item[1] is not None and item[1] is not False)
    return "{" + ", ".join(f"{key}: {text(value)}" for key, value in stated) + "}"


def _each(reader: Callable[[Node], Any], problems: Problems, node: Node) -> tuple[Any, ...]:
    if len(items_of(node)) > MAX_COSMETICS:
        raise Mistake(node.line, f"too many items: the limit is {MAX_COSMETICS:,}")
    return problems.each(reader, items_of(node))


def _hiding(puzzle: Puzzle, node: Node) -> Hiding:
    text = values.word_of(node, "a rule's name, and perhaps cells of one clue: thermos r1c1")
    first = values.CELL_PATTERN.search(text)
    name, rest = (text[: first.start()], text[first.start() :]) if first else (text, "")
    rules = dict.fromkeys(clue.rule for clue in puzzle.clues)
    if (rule := values.matching(name.strip(), rules)) is None:
        advice = suggestion(name.strip(), rules) if rules else "it has no clues"
        raise Mistake(node.line, f"this puzzle has no {quoted(name.strip())} to hide; {advice}")
    hiding = Hiding(rule, _named_cells(Scalar(node.line, rest), puzzle) if rest else ())
    if not any(hides(hiding, puzzle, clue) for clue in puzzle.clues):
        advice = "name cells of one clue, or the rule alone to hide all of its clues"
        raise Mistake(node.line, f"no clue of {rule} has {cell_names(hiding.cells)}; {advice}")
    return hiding


def _named_cells(node: Node, puzzle: Puzzle) -> tuple[Cell, ...]:
    words = cell_words(node, any_grouping=True)
    return tuple(dict.fromkeys(cell for word in words for cell in cells_named(word, puzzle.board)))


def _fog(puzzle: Puzzle, problems: Problems, node: Node) -> Fog | None:
    def cells(node: Node) -> tuple[Cell, ...]:
        for cell in (named := _named_cells(node, puzzle)):
            if not is_near(cell, puzzle.board):
                raise Mistake(node.line, f"{cell} is too far from the grid for its fog")
        return named

    def trigger(node: Node) -> Trigger:
        mapping = values.mapping_of(node, "solved and lights")
        entries = values.entries_of(mapping, Trigger._fields, "trigger key", problems)
        if len(entries) < len(Trigger._fields):
            raise Mistake(node.line, "a trigger has 'solved: CELLS' and 'lights: CELLS'")
        return Trigger(cells(entries["solved"]), cells(entries["lights"]))

    if (flag := values.flag_or_none(node)) is not None:
        return Fog() if flag else None
    mapping = values.mapping_of(node, "true, or the cells that are lit at the start ({lit: r5c5})")
    readers: values.Readers = {"lit": cells, "triggers": partial(_each, trigger, problems)}
    entries = values.entries_of(mapping, readers, "fog key", problems)
    return Fog(**values.settings_of(entries, readers, problems))


def _cosmetic(problems: Problems, node: Node) -> Cosmetic:
    mapping = values.mapping_of(node, "a shape and its place")
    entries = values.entries_of(mapping, _READERS, "cosmetic key", problems)
    settings = {key: _READERS[key](value) for key, value in entries.items()}
    if not {"shape", "at"} <= settings.keys():
        raise Mistake(node.line, "a cosmetic has a 'shape' and is 'at' some cells")
    mark = Cosmetic(**settings)
    for key in sorted(settings.keys() - {"shape", "at", *SETTINGS[mark.shape]}):
        problems.add(entries[key].line, f"a cosmetic {mark.shape} has no '{key}'; delete it")
    if mark.shape == "text" and not mark.text:
        raise Mistake(node.line, "a cosmetic text needs 'text: ...'")
    if mark.shape in ("line", "arrow") and len(mark.at) < 2:
        raise Mistake(node.line, f"a cosmetic {mark.shape} needs two places or more under 'at'")
    if mark.shape == "cage" and any(place % 1 for spot in mark.at for place in spot):
        raise Mistake(node.line, "a cosmetic cage goes round whole cells, such as r1c1 r1c2")
    return mark


def _spots(node: Node) -> tuple[Spot, ...]:
    spots = []
    for word in values.words_of(node, "places such as r1c1 r1.5c2"):
        if not (match := re.fullmatch(f"r({_NUMBER})c({_NUMBER})", word.text, re.IGNORECASE)):
            advice = "write a cell such as r1c2, or r1.5c2 for the edge below it"
            raise Mistake(word.line, f"{quoted(word.text)} is not a place; {advice}")
        spots.append(Spot(float(match[1]), float(match[2])))
        if max(map(abs, spots[-1])) > MAX_LENGTH:
            raise Mistake(word.line, f"{spots[-1]} is too far away: the limit is {MAX_LENGTH}")
    return tuple(spots)


def _decimal(node: Node, least: int = 0, most: int = MAX_LENGTH) -> float:
    word = values.word_of(node, "a number such as 0.5")
    if not re.fullmatch(_NUMBER, word):
        raise Mistake(node.line, f"{quoted(word)} is not a number; write one such as 0.5")
    if not least <= float(word) <= most:
        raise Mistake(node.line, f"{word} is out of range; write {values.bounds_text(least, most)}")
    return float(word)


_READERS: values.Readers = {
    "shape": partial(values.choice_of, options=SETTINGS),
    "at": _spots,
    **dict.fromkeys(("color", "fill"), partial(color_of, may_be_sheer=True)),
    **dict.fromkeys(LENGTHS, _decimal),
    "angle": partial(_decimal, least=-360, most=360),
    "text": values.text_of,
    **dict.fromkeys(("dashed", "over"), values.flag_of),
}
