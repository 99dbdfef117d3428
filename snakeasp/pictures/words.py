"""A puzzle's rules in words, for whoever is to solve it."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from snakeasp.model.drawing import COLORS
from snakeasp.model.geometry import default_boxes
from snakeasp.model.puzzle import Clue, Puzzle
from snakeasp.model.rule import Rule
from snakeasp.model.terms import Function
from snakeasp.pictures.placing import applies, clues_drawn, figures, filled, spoken, value_text
from snakeasp.pictures.stand_ins import stand_ins
from snakeasp.rulebook.drawings import fields_drawn

_NOUNS = {"tint": "cells", "shade": "cells", "label": "number"}


def rules_in_words(puzzle: Puzzle) -> list[str]:
    """A paragraph for the grid, then one or more for each rule. The puzzle's own text is apart."""
    paragraphs = [_basics(puzzle)]
    drawn = list(figures(puzzle))
    looks: defaultdict[Function, dict[str, None]] = defaultdict(dict)
    for figure in drawn + stand_ins(puzzle, drawn):
        if (color := figure.drawing.color) in COLORS:
            shape = figure.drawing.shape
            looks[figure.clue.term][f"{color} {_NOUNS.get(shape, shape)}"] = None
    order = [*dict.fromkeys(clue.rule for clue in puzzle.clues)]
    for rule in sorted(puzzle.rules, key=lambda rule: [*order, rule.name].index(rule.name)):
        if rule.kind == "rule":
            for clue in clues_drawn(puzzle, rule):
                paragraphs += _paragraphs(rule, clue, looks[clue.term])
    if not puzzle.description and any(map(_is_wordless, puzzle.rules)):
        paragraphs.append("A further rule applies, which the puzzle's file gives only as code.")
    return [paragraph for paragraph in dict.fromkeys(paragraphs) if paragraph]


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
    entries = [drawing for drawing in rule.draw if applies(drawing, clue)]
    if own := [text for drawing in entries if (text := filled(drawing.words, clue))]:
        yield from (" ".join(line.split()) for text in own for line in text.splitlines())
    elif rule.summary:
        shown = {name for drawing in entries for name in fields_drawn(drawing)}
        settings = [
            spoken(name) if value is True else f"{spoken(name)}: {spoken(value_text(value))}"
            for name, value in clue.values.items()
            if name not in shown and value is not False
        ]
        name = spoken(rule.name).capitalize() + (f" ({', '.join(looks)})" if looks else "")
        details = f" ({'; '.join(settings)})" if settings else ""
        yield (f"{name}: " if clue.cells else "") + rule.summary + details
