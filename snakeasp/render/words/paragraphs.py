"""The clues of a puzzle, told in as few paragraphs as leave no doubt which is which.

Words point at marks by their look and, where that is not enough, by their places.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from snakeasp.model.board import Board
from snakeasp.model.drawing import COLORS, Drawing
from snakeasp.model.geometry import DIRECTION_NAMES
from snakeasp.model.puzzle import Clue, Puzzle, value_text
from snakeasp.model.rule import INLINE, Rule
from snakeasp.model.terms import Function
from snakeasp.model.unknowns import CLUES, TAG
from snakeasp.render.figures.phrases import Wording, listed, spoken, wordings
from snakeasp.render.figures.placing import Figure, figures
from snakeasp.render.figures.stand_ins import is_hidden, stand_ins
from snakeasp.rules.parsing.drawings import fields_drawn


class _ClueWords(NamedTuple):
    """One clue. Its `details` follow its `lead`, each with the number of its entry.

    `marks` are the figures by which it can be pointed at, the foremost first.
    """

    rule: str
    lead: str
    details: tuple[tuple[int, str], ...]
    marks: tuple[Figure, ...]
    is_about_a_shape: bool
    has_a_number: bool

    @property
    def look(self) -> str:
        return _look_of(self.marks[0]) if self.marks and self.is_about_a_shape else ""

    @property
    def kind(self) -> tuple[object, ...]:
        """Clues of a kind are told together. Those without a look must agree in every word."""
        return self.rule, self.lead, self.look or self.details


_Kind = Sequence[_ClueWords]


def paragraphs_of(puzzle: Puzzle) -> Iterator[str]:
    kinds: defaultdict[tuple[object, ...], list[_ClueWords]] = defaultdict(list)
    for told in _all_clue_words(puzzle):
        kinds[told.kind].append(told)
    users: defaultdict[str, list[_Kind]] = defaultdict(list)
    samples: dict[str, Figure] = {}
    for kind in kinds.values():
        own = {_look_of(mark): mark for told in kind for mark in told.marks}
        samples |= own
        for look in own:
            users[look].append(kind)
    paragraphs: defaultdict[object, list[str]] = defaultdict(list)
    for key, kind in kinds.items():
        first = kind[0]
        rivals = [
            told for other in users.get(first.look, ()) if other is not kind for told in other
        ]
        places = _places(kind, rivals, first.lead, puzzle)
        is_plain = bool(first.look) and _fits_others(first.marks[0], samples.values())
        sentences = [_lead(kind, bool(rivals), places, is_plain), *_details(kind, puzzle)]
        # A clue of one sentence needs no paragraph to hold it together.
        is_shared = first.rule != INLINE and not places and (first.look or not first.details)
        paragraphs[first.rule if is_shared else key] += sentences
    for sentences in paragraphs.values():
        # Words of several paragraphs begin one of their own.
        text = "".join(("\n" if "\n" in each else " ") + each for each in sentences)
        yield from filter(None, (" ".join(line.split()) for line in text.splitlines()))


def _all_clue_words(puzzle: Puzzle) -> Iterator[_ClueWords]:
    drawn = list(figures(puzzle))
    of_clue: defaultdict[Function, list[Figure]] = defaultdict(list)
    for figure in drawn + stand_ins(puzzle, drawn):
        of_clue[figure.clue.term].append(figure)
    for rule in _in_telling_order(puzzle):
        for wording in wordings(puzzle, rule):
            if not is_hidden(puzzle, wording.clue):
                yield _clue_words(rule, wording, of_clue[wording.clue.term], puzzle.board)


def _in_telling_order(puzzle: Puzzle) -> Iterable[Rule]:
    """As in the file, but a rule comes after those that it builds on or speaks of."""
    rules = {rule.name: rule for rule in puzzle.rules if rule.kind == "rule"}
    order: dict[str, Rule] = {}

    def add(name: str) -> None:
        if rule := rules.pop(name, None):
            for needed in rule.needs:
                add(needed)
            order[name] = rule

    for name in [*dict.fromkeys(clue.rule for clue in puzzle.clues), *rules]:
        add(name)
    return sorted(order.values(), key=lambda rule: any(each.type == CLUES for each in rule.fields))


def _clue_words(rule: Rule, wording: Wording, drawn: Sequence[Figure], board: Board) -> _ClueWords:
    """The first entry's words stand for the summary, and those of the others add to it."""
    clue = wording.clue
    entries = {
        number: entry
        for number, entry in enumerate(rule.draw)
        if wording.applies(entry) and (entry.at is None or entry.at in clue.values)
        if entry.shape or (wording.filled(entry.words) and not entry.phrase)
    }
    texts = [(number, wording.filled(entry.words)) for number, entry in entries.items()]
    lead = texts[0][1] if texts else ""
    # The summary of a block is about all of it, not about one of its clues.
    is_part = rule.name == INLINE and clue.values
    if not (lead or is_part or wording.is_silent) and rule.summary:
        phrases = [entry for entry in rule.draw if entry.phrase]
        lead = rule.summary + _settings(rule, clue, [*entries.values(), *phrases])
    # Text in the grid speaks for itself, and the ends of a line belong to the line.
    marks = [
        each for each in drawn if each.drawing.shape != "label" or not board.holds(each.cells[0])
    ]
    return _ClueWords(
        rule.name,
        lead,
        tuple(each for each in texts[1:] if each[1]),
        tuple([mark for mark in marks if not mark.drawing.part] or marks),
        all(entry.shape for entry in list(entries.values())[:1]),
        any(figure.has_a_number for figure in drawn),
    )


def _settings(rule: Rule, clue: Clue, entries: Iterable[Drawing]) -> str:
    """The clue's values that no entry shows or tells, unless they go without saying."""
    shown = {TAG, *(name for drawing in entries for name in fields_drawn(drawing))}
    settings = []
    for field in rule.fields:
        value, name = clue.values.get(field.name, False), spoken(field.name)
        is_usual = value == field.default and (value == 0 or field.type in ("choice", "flag"))
        if not (value is False or is_usual or field.name in shown):
            settings.append(name if value is True else f"{name}: {spoken(value_text(value))}")
    return f" ({'; '.join(settings)})" if settings else ""


def _places(own: _Kind, others: _Kind, text: str, puzzle: Puzzle) -> str:
    """Where the clues are, unless the text says so or a number tells them from the others."""
    differ_by_number = {x.has_a_number for x in own}.isdisjoint(x.has_a_number for x in others)
    if not others or differ_by_number or _is_placed(own, text):
        return ""
    short = Counter(_place_of(told.marks, puzzle.board) for told in (*own, *others))
    places = (
        _place_of(told.marks, puzzle.board, in_full=short[_place_of(told.marks, puzzle.board)] > 1)
        for told in own
    )
    return listed(list(dict.fromkeys(places)))


def _is_placed(own: _Kind, text: str) -> bool:
    words = set(re.findall(r"\w+", text))
    return all(told.marks[0].drawing.grid or str(told.marks[0].cells[0]) in words for told in own)


def _lead(kind: _Kind, has_rivals: bool, places: str, is_plain: bool) -> str:
    """The first sentence, made to say which marks it is about."""
    first = kind[0]
    text, look = first.lead, first.look
    if not (text and look) or first.marks[0].drawing.grid:
        return text
    plain, which = "plain " * (is_plain and not places), ""
    if has_rivals and not places and not _is_placed(kind, text):
        which = " with a number" * ("number" not in text)
        which = which if first.has_a_number else " without a number"
    if found := re.search(rf"\b(?:(an?) )?({re.escape(look)}s?)\b", text, re.IGNORECASE):
        article = f"{found[1][0] if plain else found[1]} " if found[1] else ""
        named = article + (plain + found[2].lower() if plain else found[2])
        named = named.capitalize() if found[0][0].isupper() else named
        which += f" ({places})" * bool(places)
        return text[: found.start()] + named + which + text[found.end() :]
    look = plain + look + "s" * look.endswith("cell") + which
    if first.rule == INLINE:
        return f"{look.capitalize()}{f' ({places})' * bool(places)}: {text}"
    return f"{spoken(first.rule).capitalize()} ({look}{f': {places}' * bool(places)}): {text}"


def _details(kind: _Kind, puzzle: Puzzle) -> Iterator[str]:
    """Each further sentence once. One that holds for some of the clues only says for which."""
    holders: defaultdict[tuple[int, str], list[_ClueWords]] = defaultdict(list)
    for told in kind:
        for detail in told.details:
            holders[detail].append(told)
    for detail, own in sorted(holders.items(), key=lambda item: item[0][0]):
        text, others = detail[1], [told for told in kind if detail not in told.details]
        if not others or _is_placed(own, text):
            yield text
        elif places := _places(own, others, text, puzzle):
            yield f"At {places}, {_continued(text)}"
        elif own[0].has_a_number and "number" in text:
            yield f"{text.removesuffix('.')}, if it has one."
        else:
            yield f"{'With' if own[0].has_a_number else 'Without'} a number, {_continued(text)}"
    yield from _shared_cells(kind, puzzle) if kind[0].look else ()


def _continued(sentence: str) -> str:
    return re.sub(r"^[A-Z][a-z]+\b|^A\b", lambda word: word[0].lower(), sentence)


def _shared_cells(kind: _Kind, puzzle: Puzzle) -> Iterator[str]:
    """Name the clues that share a cell, or their arrows would be read as those of one clue."""
    stacks: defaultdict[str, list[str]] = defaultdict(list)
    for told in kind:
        if any(mark.drawing.shape == "pointer" for mark in told.marks):
            label = told.marks[0].label
            stack = stacks[_place_of(told.marks, puzzle.board)]
            stack.append(f"{label or 'one'} with {_arrows_of(told.marks)}")
    for place, stack in stacks.items():
        if len(stack) > 1:
            yield f"The clues in {place} hold separately: {'; '.join(stack)}."


_NOUNS = {
    "tint": "cell",
    "shade": "cell",
    "label": "number outside",
    "pointer": "small arrow",
    "chevron": "inequality sign",
    "minimum": "chevrons that point in",
    "maximum": "chevrons that point out",
}
_IN_EACH_CELL = ("tint", "shade", "circle", "square", "diamond", "wall", "dot", "chevron")


def _look_of(figure: Figure) -> str:
    """How a solver would describe a shape."""
    drawing = figure.drawing
    noun = _NOUNS.get(drawing.shape, drawing.shape)
    usual = {"shade": "grey", "tint": "green"}.get(drawing.shape, "grey" * drawing.solid)
    if drawing.shape == "dot":
        usual = "black" if drawing.solid else "white"
        if len(figure.cells) > 2 and figure.label:
            usual, noun = "", "circle on a corner"
    extra = "from a pill" * (len(figure.start) > 1)
    if drawing.shape == "label" and figure.toward:
        extra = "with an arrow"
    color = drawing.color or usual
    traits = drawing.width, "dashed" * drawing.dashed, color * (color in COLORS)
    return " ".join(filter(None, [*traits, noun, extra]))


def _fits_others(figure: Figure, others: Iterable[Figure]) -> bool:
    """Whether its look would also fit others, as "a cage" would the teal ones."""
    look, shape = _look_of(figure), figure.drawing.shape
    # An arrow's words name its circle, which tells it from one with a pill.
    alike = (other for other in others if other.drawing.shape == shape and not other.start[1:])
    rivals = set(map(_look_of, alike)) - {look}
    return any(look in rival for rival in rivals)


def _place_of(marks: Sequence[Figure], board: Board, *, in_full: bool = False) -> str:
    """Where a clue begins. `in_full` tells it from another that begins there too."""
    figure = marks[0]
    row, column = cell = (figure.start or figure.cells)[0]
    if board.holds(cell) or not board.surrounds(cell):
        is_whole = in_full or figure.drawing.shape in _IN_EACH_CELL
        place = " ".join(map(str, figure.start + figure.cells)) if is_whole else str(cell)
        details = (figure.label, _arrows_of(marks)) if in_full else ()
        return " with ".join(filter(None, [place, listed([*filter(None, details)])]))
    side = f"{'left' if column < 1 else 'right'} of row {row}"
    if not 1 <= row <= board.rows:
        side = f"{'above' if row < 1 else 'below'} column {column}"
        side = side if 1 <= column <= board.columns else "at a corner"
    return f"{figure.label} {side}".strip()


def _arrows_of(marks: Sequence[Figure]) -> str:
    """Such as "the arrows up and down-left", or nothing."""
    steps = dict.fromkeys(step for mark in marks for step in mark.toward)
    names = [DIRECTION_NAMES[step].replace("_", "-") for step in steps if any(step)]
    return f"the arrow{'s' * (len(names) > 1)} {listed(names)}" if names else ""
