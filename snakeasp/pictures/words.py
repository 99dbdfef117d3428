"""A puzzle's rules in words, for whoever is to solve it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from snakeasp.model.drawing import COLORS, Drawing
from snakeasp.model.geometry import default_boxes
from snakeasp.model.puzzle import Clue, Puzzle, value_text
from snakeasp.model.rule import Rule
from snakeasp.model.terms import Function
from snakeasp.pictures.placing import applies, clues_drawn, figures, filled, spoken
from snakeasp.pictures.stand_ins import stand_ins
from snakeasp.rulebook.drawings import fields_drawn

_NOUNS = {
    "tint": "cells",
    "shade": "cells",
    "label": "number outside",
    "pointer": "arrow",
    "chevron": "inequality sign",
}


def rules_in_words(puzzle: Puzzle) -> list[str]:
    """A paragraph for the grid, then one or more for each rule. The puzzle's own text is apart."""
    paragraphs = [_basics(puzzle)]
    drawn = list(figures(puzzle))
    looks: defaultdict[Function, dict[str, None]] = defaultdict(dict)
    for figure in drawn + stand_ins(puzzle, drawn):
        if figure.drawing.shape != "label" or not figure.cells[0].inside(puzzle.size):
            looks[figure.clue.term][_look(figure.drawing)] = None
    order = [*dict.fromkeys(clue.rule for clue in puzzle.clues)]
    for rule in sorted(puzzle.rules, key=lambda rule: [*order, rule.name].index(rule.name)):
        if rule.kind == "rule":
            for clue in clues_drawn(puzzle, rule):
                paragraphs += _paragraphs(rule, clue, looks[clue.term])
    if not puzzle.description and any(map(_is_wordless, puzzle.rules)):
        paragraphs.append("A further rule applies, which the puzzle's file gives only as code.")
    return [paragraph for paragraph in dict.fromkeys(paragraphs) if paragraph]


def _look(drawing: Drawing) -> str:
    """How a solver would describe a shape."""
    is_grey = drawing.shape == "shade" or (drawing.solid and drawing.shape != "dot")
    color = drawing.color or ("grey" if is_grey else "green" if drawing.shape == "tint" else "")
    noun = _NOUNS.get(drawing.shape, drawing.shape)
    return f"{color} {noun}" if color in COLORS else noun


def _is_wordless(rule: Rule) -> bool:
    return not (rule.summary or any(drawing.words for drawing in rule.draw))


def _basics(puzzle: Puzzle) -> str:
    is_boxes = puzzle.layout == default_boxes(puzzle.size)
    houses = f"row, column and {'box' if is_boxes and puzzle.layout else 'region'}"
    if puzzle.regions != "chaos" and not puzzle.layout:
        houses = "row and column"
    words = f"Place the digits 1 to {puzzle.size} once each in every {houses}."
    if puzzle.regions == "chaos":
        words += f" The regions are to be found: each is {puzzle.size} cells joined by their edges."
    return words


def _paragraphs(rule: Rule, clue: Clue, looks: Collection[str]) -> Iterator[str]:
    """The first entry's words stand for the summary, and those of the others add to it."""
    entries = [
        drawing
        for drawing in rule.draw
        if applies(drawing, clue) and (drawing.at is None or drawing.at in clue.values)
        if drawing.shape or filled(drawing.words, clue)
    ]
    texts = [filled(drawing.words, clue) for drawing in entries] or [""]
    if not texts[0] and rule.summary:
        texts[0] = rule.summary + _settings(rule, clue, entries)
    untold = [look for look in looks if look not in " ".join(texts).lower()]
    if texts[0] and untold and (not entries or entries[0].shape):
        texts[0] = f"{spoken(rule.name).capitalize()} ({', '.join(untold)}): {texts[0]}"
    return (" ".join(line.split()) for text in texts for line in text.splitlines())


def _settings(rule: Rule, clue: Clue, entries: Iterable[Drawing]) -> str:
    """The clue's values that no entry shows or tells, unless they go without saying."""
    shown = {name for drawing in entries for name in fields_drawn(drawing)}
    settings = []
    for field in rule.fields:
        value, name = clue.values.get(field.name, False), spoken(field.name)
        is_usual = value == field.default and (value == 0 or field.type in ("choice", "flag"))
        if not (value is False or is_usual or field.name in shown):
            settings.append(name if value is True else f"{name}: {spoken(value_text(value))}")
    return f" ({'; '.join(settings)})" if settings else ""
