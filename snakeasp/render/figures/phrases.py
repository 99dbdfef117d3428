"""The conditions and templates of `draw` entries, read for one clue."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from string import ascii_uppercase

from snakeasp.model import unknowns
from snakeasp.model.drawing import (
    CLUES,
    HIGHEST,
    LETTER,
    LOWEST,
    QUOTED,
    REPEATED,
    RULES,
    SEVERAL,
    SIZE,
    SLOT,
    Drawing,
)
from snakeasp.model.errors import refusal, suggestion
from snakeasp.model.geometry import Cell, cell_names
from snakeasp.model.messages import quoted
from snakeasp.model.puzzle import Clue, Puzzle, value_text
from snakeasp.model.rule import INLINE, Rule, Value
from snakeasp.model.unknowns import ANY, is_letter, named_clues, open_clues
from snakeasp.rules.parsing.drawings import block_clues
from snakeasp.rules.parsing.sentences import joined, quoted_sentences

_LINES = {"r": "row", "c": "column", "b": "box"}
_LONGEST_PHRASE = 20_000  # phrases that quote each other twice would double without end


class Wording:
    """A clue's values as they are spoken, with the phrases that its rule makes of them."""

    def __init__(
        self,
        puzzle: Puzzle,
        rule: Rule,
        clue: Clue,
        about: Mapping[str, Value],
        users: tuple[Rule, ...] = (),
    ) -> None:
        self.clue = clue
        self._puzzle, self._rules, self._about = puzzle, (*users, rule), about
        self._libraries: dict[str, Wording] = {}
        self._types = {field.name: field.type for field in self._rules[0].fields}
        self._open = {field.name for field in unknowns.open_fields(self._rules[0], clue)}
        # A field that the clue leaves out must not fall back on what the puzzle has of that name.
        self._values = {name: about[name] for name in about.keys() - self._types.keys()}
        self._values |= clue.values
        self._phrases: dict[str, str] = {}
        self._signs: dict[str, str] = {}
        for entry in rule.draw:
            is_open = entry.phrase and entry.phrase not in self._phrases and self.applies(entry)
            if is_open and (text := self._text(entry.words or "")) is not None:
                self._phrases[str(entry.phrase)] = text[:_LONGEST_PHRASE]
                label = self._text(entry.words or "", as_label=True) or ""
                self._signs[str(entry.phrase)] = label[:_LONGEST_PHRASE]

    def applies(self, drawing: Drawing) -> bool:
        # In an `asp:` block, an entry is about the clues that it is at, or else about the whole.
        if self.clue.rule == INLINE and not drawing.phrase:
            is_own = drawing.at in self.clue.values if drawing.at else not self.clue.values
            if not is_own:
                return False
        return applies(drawing, {**self._values, **self._phrases})

    @property
    def is_silent(self) -> bool:
        """Whether an entry with empty words says that the clue needs none."""
        entries = self._rules[-1].draw
        return any(each.words == "" and not each.phrase and self.applies(each) for each in entries)

    def filled(self, template: str | None, *, as_label: bool = False) -> str:
        """It is empty if it names a field that is left out, or a phrase that does not apply."""
        return (self._text(template or "", as_label=as_label) or "").strip()

    def _text(self, template: str, *, as_label: bool = False) -> str | None:
        parts = {match[0]: self._part(match, as_label) for match in SLOT.finditer(template)}
        if None in parts.values():
            return None
        return SLOT.sub(lambda match: parts[match[0]] or "", template)

    def _part(self, slot: re.Match[str], as_label: bool) -> str | None:
        name = slot["name"]
        if name == QUOTED and not (slot["library"] or name in {*self._phrases, *self._types}):
            return self._quoted()
        if slot["library"] or name in self._phrases or name not in self._values:
            owner = self._library(slot["library"], name) if slot["library"] else self
            return (owner._signs if as_label else owner._phrases).get(name)
        value = self._values[name]
        if name in self._open and (as_label or value == unknowns.ANY):
            return sign_for(str(value))
        if slot["joint"] == "signed":
            return f"{value:+}" if isinstance(value, int) else value_text(value)
        if slot["joint"] and (house := _house_named(value, self._puzzle)):
            return house
        if self._types.get(name) == unknowns.CLUES:
            items = [
                spoken(rule) + f" at {listed(places)}" * bool(places)
                for rule, places in _clues_meant(self._puzzle, map(str, _items(value))).items()
            ]
        else:
            items = [_said(item, self._types.get(name)) for item in _items(value)]
        return listed(items, slot["joint"]) if slot["joint"] else " ".join(items)

    def _quoted(self) -> str:
        """A sentence that names a field which the clue leaves out is left out too."""
        rule, said = self._rules[-1], []
        settings = {
            f"{other.clue}_{name}": value
            for other in self._puzzle.rules
            for clue in self._puzzle.clues_of(other.name) * other.single
            for name, value in clue.values.items()
        }
        known = {*self._values, *self._types, *(each.phrase for each in rule.draw)} - {QUOTED}
        for sentence in quoted_sentences(rule, settings | self._values):
            names = [slot["name"] for slot in SLOT.finditer(sentence.text) if not slot["library"]]
            libraries = [slot["library"] for slot in SLOT.finditer(sentence.text)]
            if unknown := [n for n in names if n not in known] + list(filter(None, libraries)):
                fault = f"{{{unknown[0]}}} is no field, and no single fact gives its value"
                raise refusal(rule.file, sentence.line, f"{fault}; write it out")
            if text := self._text(sentence.text):
                said.append(sentence._replace(text=text))
        return joined(said)

    def _library(self, name: str, phrase: str) -> "Wording":
        library = next(rule for rule in self._puzzle.rules if rule.name == name)
        known = [entry.phrase for entry in library.draw if entry.phrase]
        fault = None
        if phrase not in known:
            fault = f"{name} has no phrase {quoted(phrase)}; {suggestion(phrase, known)}"
        elif any(rule is library for rule in self._rules):
            fault = f"the phrases of {name} and this file need each other; move them into one"
        if fault:
            user = self._rules[-1]
            raise refusal(user.file, user.key_lines.get("draw"), fault)
        if name not in self._libraries:
            wording = Wording(self._puzzle, library, self.clue, self._about, self._rules)
            self._libraries[name] = wording
        return self._libraries[name]


def wordings(puzzle: Puzzle, rule: Rule) -> list[Wording]:
    """One for each clue. A library, or an `asp:` block as a whole, has an empty one."""
    clues = puzzle.clues_of(rule.name) or (Clue(rule.name, 1, {}),)
    if rule.name == INLINE:
        places = {entry.at: entry for entry in rule.draw if entry.at}
        if own := [values for entry in places.values() for values in block_clues(rule, entry)]:
            clues = tuple(Clue(INLINE, index, values) for index, values in enumerate([{}, *own]))
    digits, taken = puzzle.board.digits, letters_used(puzzle)
    about: dict[str, Value] = {
        SIZE: len(digits),
        LOWEST: digits[0],
        HIGHEST: digits[-1],
        CLUES: SEVERAL if len(clues) > 1 else "one",
        RULES: (*(each.name for each in puzzle.rules), *puzzle.traits),
    }
    return [
        Wording(puzzle, rule, clue, about | {LETTER: clue_letter(clue, taken)}) for clue in clues
    ]


def applies(drawing: Drawing, values: Mapping[str, Value]) -> bool:
    def holds(name: str, wanted: tuple[str, ...]) -> bool:
        value = values.get(name, False)
        if not wanted:
            return value is not False
        items = [value_text(item) for item in _items(value)]
        traits = [SEVERAL] * (len(items) > 1) + [REPEATED] * (len(set(items)) < len(items))
        return any(word in wanted for word in items + traits)

    is_wanted = all(holds(*condition) for condition in drawing.when)
    return is_wanted and not any(holds(*condition) for condition in drawing.unless)


def clue_letter(clue: Clue, taken: Collection[str]) -> str:
    """A for the first clue of a rule, then B, less the letters that are `taken`. After Z, A2."""
    letters = [letter for letter in ascii_uppercase if letter not in taken] or ["#"]
    rounds, place = divmod(clue.index - 1, len(letters))
    return letters[place] + (str(rounds + 1) if rounds else "")


def spoken(name: str) -> str:
    return name.replace("_", " ")


def listed(items: list[str], joint: str = "and") -> str:
    return f" {joint} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def _house_named(value: Value, puzzle: Puzzle) -> str:
    """Such as "box 2", if that is just what a list of cells is."""
    board = puzzle.board
    if board.grids[1:] or not isinstance(value, tuple) or len(value) < 3:
        return ""
    boxes = board.boxes if puzzle.layout == board.box_layout else ()
    names = {line.cells: f"{line.kind} {line.number}" for line in board.lines}
    names |= {box: f"box {number}" for number, box in enumerate(boxes, 1)}
    return next((name for cells, name in names.items() if cells == value), "")


def _items(value: Value) -> tuple[Value, ...]:
    return value if isinstance(value, tuple) and not isinstance(value, Cell) else (value,)


def _said(item: Value, field_type: str | None) -> str:
    text = value_text(item)
    if field_type == "line":
        return f"{_LINES[text[0]]} {text[1:]}"
    if field_type in ("direction", "directions"):
        return text.replace("_", "-")
    return spoken(text) if field_type == "choice" else text


def sign_for(words: str) -> str:
    """An open number, short enough for the corner of a cell."""
    match words.split():
        case [least, "or", "more"]:
            return f"≥{least}"
        case [most, "or", "less"]:
            return f"≤{most}"
        case [least, "to", most]:
            return f"{least}\N{EN DASH}{most}"
        case options:
            return "?" if words == ANY else "/".join(each for each in options if each != "or")


def open_numbers(puzzle: Puzzle) -> list[str]:
    """Each open number as the file spells it, once."""
    numbers = (str(clue.values[field.name]) for _, clue, field in open_clues(puzzle))
    return list(dict.fromkeys(numbers))


def letters_used(puzzle: Puzzle) -> list[str]:
    """The letters that stand for numbers."""
    return sorted(filter(is_letter, open_numbers(puzzle)))


def _clues_meant(puzzle: Puzzle, names: Iterable[str]) -> dict[str, list[str]]:
    """Where the named clues are, by rule, as players see no tags. Empty means all of the rule."""
    meant = {clue.term: clue for name in names for clue in named_clues(puzzle, name)}
    places = {}
    for rule in dict.fromkeys(clue.rule for clue in meant.values()):
        clues = puzzle.clues_of(rule)
        own = [clue for clue in clues if clue.term in meant]
        starts = Counter(clue.cells[:1] for clue in clues)
        places[rule] = [
            cell_names(clue.cells if starts[clue.cells[:1]] > 1 else clue.cells[:1])
            or str(clue.values.get("line", f"number {clue.index}"))
            for clue in (own if len(own) < len(clues) else ())
        ]
    return places
