"""A puzzle's rules in words, for whoever is to solve it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from snakeasp.figures.phrases import Wording, listed, spoken, wordings
from snakeasp.figures.placing import Figure, figures
from snakeasp.figures.stand_ins import stand_ins
from snakeasp.model.drawing import COLORS, Drawing
from snakeasp.model.geometry import default_boxes
from snakeasp.model.puzzle import Clue, Puzzle, value_text
from snakeasp.model.rule import Rule
from snakeasp.model.terms import Function
from snakeasp.rulebook.drawings import fields_drawn

_NOUNS = {
    "tint": "cells",
    "shade": "cells",
    "label": "number outside",
    "pointer": "small arrow",
    "chevron": "inequality sign",
    "minimum": "chevrons that point in",
    "maximum": "chevrons that point out",
}


class _Passage(NamedTuple):
    """All the sentences of a clue. Clues share a passage only if they share every one of them."""

    rule: str
    text: str
    is_about_a_shape: bool


def rules_in_words(puzzle: Puzzle) -> list[str]:
    """A paragraph for the grid, then one for each kind of clue. The puzzle's own text is apart."""
    passages = _passages(puzzle)
    uses = Counter(look for marks in passages.values() for look in set(map(_look, marks)))
    paragraphs = [_basics(puzzle)]
    for passage, marks in passages.items():
        text = _heading(passage, marks, uses, puzzle.size) + passage.text
        paragraphs += (" ".join(line.split()) for line in text.splitlines())
    if not puzzle.description and any(map(_is_wordless, puzzle.rules)):
        paragraphs.append("A further rule applies, which the puzzle's file gives only as code.")
    return [paragraph for paragraph in paragraphs if paragraph]


def notes_on_words(puzzle: Puzzle) -> list[str]:
    """What the setter should know before publishing those words."""
    if not any(map(_is_wordless, puzzle.rules)):
        return []
    advice = "tell it in the description, or begin the block with '%* summary: ... *%'"
    return [f"the asp block has no words, so the rules as published may lack it; {advice}"]


def _passages(puzzle: Puzzle) -> dict[_Passage, list[Figure]]:
    """Each passage, with the marks of its clues. Text in the grid speaks for itself."""
    drawn = list(figures(puzzle))
    marks: defaultdict[Function, list[Figure]] = defaultdict(list)
    for figure in drawn + stand_ins(puzzle, drawn):
        if figure.drawing.shape != "label" or not figure.cells[0].inside(puzzle.size):
            marks[figure.clue.term].append(figure)
    passages: defaultdict[_Passage, list[Figure]] = defaultdict(list)
    order = [*dict.fromkeys(clue.rule for clue in puzzle.clues)]
    for rule in sorted(puzzle.rules, key=lambda rule: [*order, rule.name].index(rule.name)):
        for wording in wordings(puzzle, rule) if rule.kind == "rule" else ():
            passages[_passage(rule, wording)] += marks[wording.clue.term]
    return passages


def _heading(passage: _Passage, marks: Sequence[Figure], uses: Counter[str], size: int) -> str:
    """The looks that the text leaves untold, and their places if other clues look the same."""
    if not (passage.text and passage.is_about_a_shape):
        return ""
    looks = list(dict.fromkeys(map(_look, marks)))
    # "A cage" would also mean the teal ones.
    names = [f"plain {look}" if _has_variants(look, uses) else look for look in looks]
    words = {word.strip(".,") for word in passage.text.split()}
    firsts = {mark.clue.term: mark for mark in reversed(marks) if not mark.drawing.grid}
    is_placed = all(str(mark.cells[0]) in words for mark in firsts.values())
    if any(uses[look] > 1 for look in looks) and not is_placed:
        places = dict.fromkeys(_place(mark, size) for mark in reversed(firsts.values()))
        told = f"{', '.join(names)}: {listed(list(places))}"
    else:
        told = ", ".join(name for name in names if name not in passage.text.lower())
    return told and f"{spoken(passage.rule).capitalize()} ({told}): "


def _has_variants(look: str, looks: Iterable[str]) -> bool:
    return any(other.endswith(f" {look}") for other in looks)


def _place(figure: Figure, size: int) -> str:
    row, column = cell = (figure.start or figure.cells)[0]
    if cell.inside(size):
        is_whole = figure.drawing.shape in ("tint", "shade", "circle", "square", "diamond", "wall")
        return " ".join(map(str, figure.cells)) if is_whole else str(cell)
    side = f"{'left' if column < 1 else 'right'} of row {row}"
    if not 1 <= row <= size:
        side = f"{'above' if row < 1 else 'below'} column {column}"
        side = side if 1 <= column <= size else "at a corner"
    return f"{figure.label} {side}".strip()


def _look(figure: Figure) -> str:
    """How a solver would describe a shape."""
    drawing = figure.drawing
    noun = _NOUNS.get(drawing.shape, drawing.shape)
    usual = {"shade": "grey", "tint": "green"}.get(drawing.shape, "grey" * drawing.solid)
    if drawing.shape == "dot":
        usual = "black" if drawing.solid else "white"
        usual, noun = ("", "circle on a corner") if len(figure.cells) > 2 else (usual, noun)
    color = drawing.color or usual
    traits = drawing.width, "dashed" * drawing.dashed, color * (color in COLORS)
    return " ".join(filter(None, [*traits, noun, "from a pill" * (len(figure.start) > 1)]))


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


def _passage(rule: Rule, wording: Wording) -> _Passage:
    """The first entry's words stand for the summary, and those of the others add to it."""
    clue = wording.clue
    entries = [
        entry
        for entry in rule.draw
        if wording.applies(entry) and (entry.at is None or entry.at in clue.values)
        if entry.shape or (wording.filled(entry.words) and not entry.phrase)
    ]
    texts = [wording.filled(entry.words) for entry in entries] or [""]
    if not texts[0] and rule.summary:
        phrases = [entry for entry in rule.draw if entry.phrase]
        texts[0] = rule.summary + _settings(rule, clue, entries + phrases)
    # Words of several paragraphs begin one of their own.
    text = "".join(("\n" if "\n" in each else " ") + each for each in texts if each)
    return _Passage(rule.name, text.strip(), not entries or bool(entries[0].shape))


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
