"""The reasons that a step can have, each with the atoms that its switch forbids."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle, value_text
from snakeasp.model.rule import INLINE, PLACEHOLDER, Rule
from snakeasp.model.steps import Reason
from snakeasp.model.terms import Function, Signature, Term, as_cell, term_text
from snakeasp.rules.linking.instances import Origin
from snakeasp.rules.loading.selection import reached
from snakeasp.text.values import CELL_PATTERN

REGIONS = "regions"
SHOWN = Signature("shown_total", 3), Signature("shown_term", 4), Signature("shown_sum", 3)


@dataclass(eq=False)
class Switch:
    """Constraints that are switched on together, by assuming the `literal`.

    They are those of a house, a clue, a `part` of a clue, or a hidden `structure` at one cell. A
    switch without cells may act anywhere, or wherever the snake or `route` of that name goes.
    """

    kind: Literal["house", "clue", "part", "structure"]
    reason: Reason
    forbids: list[int] = field(default_factory=list)
    cells: frozenset[Cell] = frozenset()
    is_whole: bool = False
    route: str = ""
    adds_up: bool = False
    literal: int = 0

    @property
    def owner(self) -> tuple[str, int | None]:
        return self.reason.rule, self.reason.index

    @property
    def wording(self) -> tuple[object, ...]:
        """Equal for switches that say the same thing of other cells."""
        return self.reason.rule, split_at_cell(self.reason.words)[0]


class Addend(NamedTuple):
    literal: int
    cell: Cell | None
    amount: int


class Total(NamedTuple):
    """One that steps show. It is about a cell or a clue, with `words` and `sums` by literal."""

    about: object
    words: dict[int, str]
    sums: dict[int, int]
    addends: list[Addend]

    def is_about(self, switch: Switch) -> bool:
        if switch.kind == "clue" or switch.adds_up:
            return switch.owner == self.about
        return switch.kind == "part" and switch.cells == {self.about}


def split_at_cell(words: str) -> tuple[str, str]:
    start = match.start() if (match := CELL_PATTERN.search(words)) else len(words)
    return words[:start], words[start:]


def house_switch(puzzle: Puzzle, name: Term, cells: Sequence[Cell], excuse: int) -> Switch:
    cells = tuple(sorted(cells))
    match name:
        case Function("row" | "column" | "box" | "region" as kind, (int(number), *grid)):
            if cells in puzzle.board.boxes and kind == "region":
                kind, number = "box", puzzle.board.boxes.index(cells) + 1
            words = f"{kind} {number}" + "".join(f" of grid {each}" for each in grid)
            reason = Reason(kind, number, cells, None, words)
        case _:
            words = f"the house {term_text(name)} ({cells[0]} to {cells[-1]})"
            reason = Reason("house", None, cells, None, words)
    return Switch("house", reason, [excuse], frozenset(cells))


class Instances:
    """Gathers the ground instances of all constraints into switches."""

    def __init__(self, puzzle: Puzzle, origins: Sequence[Origin]) -> None:
        self._puzzle = puzzle
        self._origins = origins
        self._rules = {rule.name: rule for rule in puzzle.rules}
        self._clues: dict[Term, Clue] = {c.term: c for c in puzzle.clues if c.rule != GIVEN}
        self._owners = {origin.file: self._owner(self._rules[origin.file]) for origin in origins}
        self._switches: dict[object, Switch] = {}

    def switches(
        self, breaches: Mapping[Function, int], waivers: Mapping[Term, int]
    ) -> list[Switch]:
        for atom, literal in breaches.items():
            match atom.arguments:
                case (int(origin), culprit, tuple(terms)):
                    self._add(self._origins[origin], culprit, terms).forbids.append(literal)
        for term, clue in self._clues.items():
            if term in waivers and not any(self._of(clue)):
                self._whole(clue)
            # A clue that is in force as a whole is so in each of its parts.
            if whole := self._switches.get(term):
                for key in list(self._switches):
                    if isinstance(key, tuple) and key[:2] == (term, ""):
                        whole.forbids += self._switches.pop(key).forbids
            for switch in self._of(clue) if term in waivers else ():
                switch.forbids.append(waivers[term])
        return list(self._switches.values())

    def totals(self, atoms: Mapping[Function, int]) -> list[Total]:
        """From the atoms of the library shown_totals."""
        totals: dict[tuple[str, str], Total] = {}
        for atom, literal in atoms.items():
            about, name, *rest = atom.arguments
            subject = (
                (clue.rule, clue.index) if (clue := self._clues.get(about)) else as_cell(about)
            )
            total = totals.setdefault(
                (term_text(about), term_text(name)), Total(subject, {}, {}, [])
            )
            match rest:
                case [key, int(amount)]:
                    total.addends.append(Addend(literal, as_cell(key), amount))
                case [int(value)]:
                    total.sums[literal] = value
                case [words]:
                    parts = words if isinstance(words, tuple) else [words]
                    total.words[literal] = "".join(map(self._term_words, parts))
        return [total for _, total in sorted(totals.items()) if total.addends]

    def _add(self, origin: Origin, culprit: Term, terms: Sequence[Term]) -> Switch:
        file = self._rules[origin.file]
        spoken = terms[: len(PLACEHOLDER.findall(origin.words))]
        places, cells = _cells(terms), _cells(spoken if origin.words else terms)
        named = (self._clues.get(each) for each in _within([culprit, *terms]))
        own = self._puzzle.clues_of(file.name)
        clue = next(filter(None, named), own[0] if len(own) == 1 else None)
        told = self._filled_in(origin.words, terms)
        # What is said of one cell "and" another is the same either way round.
        subject = frozenset(spoken) if "} and {" in origin.words else tuple(spoken)
        if not clue or (origin.words and not (cells or clue.values)):
            rule = self._owners[origin.file]
            words = told or f"the {_spaced(rule)} rule"
            if origin.words and cells:
                return self._switch((rule, origin.words, subject), "part", rule, None, cells, words)
            switch = self._switch((rule, words, places[:1]), "structure", rule, None, (), words)
            switch.cells |= {*places}
            return switch
        is_local = cells and not (clue.cells and (origin.adds_up or {*cells} >= {*clue.cells}))
        if not (told or is_local):
            switch = self._whole(clue)
            switch.adds_up |= origin.adds_up
            return switch
        words = told or f"{self._noun(clue)} {_where(cells)}"
        key = clue.term, origin.words, cells, subject
        switch = self._switch(key, "part", clue.rule, clue, cells or clue.cells, words)
        switch.route = "" if cells else str(clue.values.get("name", ""))
        switch.adds_up = origin.adds_up
        return switch

    def _whole(self, clue: Clue) -> Switch:
        return self._switch(clue.term, "clue", clue.rule, clue, clue.cells, self._described(clue))

    def _switch(
        self,
        key: object,
        kind: Literal["clue", "part", "structure"],
        rule: str,
        clue: Clue | None,
        cells: tuple[Cell, ...],
        words: str,
    ) -> Switch:
        if key not in self._switches:
            index, line = (clue.index, clue.line) if clue else (None, None)
            reason = Reason(rule, index, cells, line, words)
            self._switches[key] = Switch(kind, reason, cells=frozenset(cells))
        return self._switches[key]

    def _of(self, clue: Clue) -> Iterator[Switch]:
        return (each for each in self._switches.values() if each.owner == (clue.rule, clue.index))

    def _owner(self, file: Rule) -> str:
        """The name in the puzzle's file that brought a rule file in."""
        if file.kind == "rule" or file.is_private:
            return file.name if file.kind == "rule" else file.needs[0]
        users = (r for r in self._puzzle.rules if r.kind != "library")
        user = next((r for r in users if file in reached([r.name], self._rules)), file)
        return REGIONS if user.kind == "provider" else user.name

    def _filled_in(self, words: str, terms: Sequence[Term]) -> str:
        values = iter(terms)
        return PLACEHOLDER.sub(lambda _: self._term_words(next(values)), words)

    def _term_words(self, term: Term) -> str:
        if clue := self._clues.get(term):
            return str(clue.values.get("name") or self._described(clue))
        return str(as_cell(term) or (term if isinstance(term, str) else term_text(term)))

    def _noun(self, clue: Clue) -> str:
        rule = self._rules[clue.rule]
        if "name" in clue.values or rule.name == INLINE:
            return str(clue.values.get("name", "the asp block"))
        # A cage is one of the killer_cages, but an "even" is nothing to speak of.
        is_a_noun = rule.name.split("_")[-1].startswith(rule.clue.split("_")[-1][:-1])
        noun = _spaced(rule.clue if is_a_noun else rule.name)
        return f"the {noun}" + (" rule" if not clue.cells else "" if is_a_noun else " clue")

    def _described(self, clue: Clue) -> str:
        """Such as "the cage at r1c1 (sum 10)"."""
        defaults = {field.name: field.default for field in self._rules[clue.rule].fields}
        numbers = ", ".join(
            _spaced(name if value is True else f"{name} {value_text(value)}")
            for name, value in clue.values.items()
            if name != "name"
            and value is not False
            and (value is True or value != defaults.get(name))
            if not Clue("", 0, {name: value}).cells
        )
        place = f" at {clue.cells[0]}" if clue.cells and "name" not in clue.values else ""
        return self._noun(clue) + place + (numbers and f" ({numbers})")


def _cells(terms: Iterable[Term]) -> tuple[Cell, ...]:
    return tuple(sorted({cell for cell in map(as_cell, terms) if cell}))


def _within(terms: Iterable[Term]) -> Iterator[Term]:
    for term in terms:
        yield from _within(term) if isinstance(term, tuple) else [term]


def _where(cells: Sequence[Cell]) -> str:
    if len(cells) == 2:
        return f"between {cells[0]} and {cells[1]}"
    return f"at {' '.join(map(str, cells))}"


def _spaced(name: str) -> str:
    return name.replace("_", " ")
