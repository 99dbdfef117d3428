"""A linked program, and the part of it that a question needs."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from snakeasp.model.errors import Problem
from snakeasp.model.puzzle import Clue
from snakeasp.model.rule import CORE, Field
from snakeasp.model.terms import Function, Signature, Term
from snakeasp.model.unknowns import is_letter, ranges_of
from snakeasp.rules.linking.dependencies import Dependencies
from snakeasp.rules.linking.facts import OFFERING
from snakeasp.rules.linking.scopes import Predicate
from snakeasp.rules.parsing.statements import Statement, read_statements

RELAXABLE = Predicate(CORE, Signature("relaxable", 1))
WAIVED = Predicate(CORE, Signature("waived", 1))
SETTLED = Predicate(CORE, Signature("settled", 2))
EXCUSED = Predicate(CORE, Signature("excused", 1))

_UNNEEDED = "#program unneeded."


class Piece(NamedTuple):
    """A statement in clingo's terms. It `restricts` if it matters even when no head is read.

    It has no instance unless each predicate that it `requires` has an atom. One that `is_locked`
    is known to be well formed.
    """

    file: str
    line: int
    text: str
    heads: frozenset[Predicate]
    reads: frozenset[Predicate]
    restricts: bool
    owner: str
    is_speed: bool = False
    is_locked: bool = False
    requires: frozenset[Predicate] = frozenset()

    @property
    def is_constraint(self) -> bool:
        return self.restricts and not self.heads and not self.text.startswith("#heuristic")

    @property
    def statement(self) -> Statement:
        return read_statements(self.file, self.text, self.line)[0]


class Listing(NamedTuple):
    """Text for clingo, with the file and line that each of its lines came from."""

    text: str
    origins: tuple[tuple[str, int | None], ...]

    @staticmethod
    def of(puzzle_name: str, parts: Iterable[Piece | str]) -> "Listing":
        """A text among the parts is a line that no file has, such as a fact."""
        lines: list[tuple[str, str, int | None]] = []
        for part in parts:
            if isinstance(part, str):
                lines.append((part, puzzle_name, None))
            else:
                numbered = enumerate(part.text.split("\n"), part.line)
                lines += [(text, part.file, number) for number, text in numbered]
        return Listing("\n".join(line[0] for line in lines), tuple(line[1:] for line in lines))

    @property
    def unchecked(self) -> "Listing":
        """Without the statements that are only there to have their syntax checked."""
        return self._replace(text=self.text.partition(f"\n{_UNNEEDED}")[0])

    def origin(self, line: int) -> tuple[str, int | None]:
        return self.origins[min(max(line, 1), len(self.origins)) - 1]


class OpenNumber(NamedTuple):
    """A clue's number that is guessed, as an atom of `predicate`, from among `values`.

    It `takes_ranges` if it is no letter, and all that reads it can do with a range in its place.
    """

    clue: Clue
    field: Field
    predicate: Predicate
    options: Predicate
    takes_ranges: bool
    values: tuple[int, ...] = ()

    @property
    def words(self) -> str:
        return str(self.clue.values[self.field.name])

    @property
    def place(self) -> tuple[Term, Term]:
        return self.clue.term, Function(self.field.name)

    @property
    def unknown(self) -> Term:
        """The same for all fields that hold one number."""
        return self.words if is_letter(self.words) else self.place

    @property
    def allowed(self) -> list[tuple[int, int]]:
        """The ranges that its words allow, from the least number that its field admits."""
        admits, least = self.field.admits, self.field.least or 0
        return [(low if admits(low) else least, high) for low, high in ranges_of(self.words)]

    def among(self, possible: Iterable[Term]) -> "OpenNumber":
        allowed, numbers = self.allowed, (each for each in possible if isinstance(each, int))
        fitting = (n for n in numbers if any(low <= n <= high for low, high in allowed))
        return self._replace(values=tuple(sorted(fitting)))

    def atom(self, program: "Program", number: Term, clue: Term | None = None) -> Function:
        name, arity = program.names[self.predicate]
        return Function(name, (clue or self.clue.term, *[1] * (arity - 2), number))


@dataclass(frozen=True)
class Program:
    """`answer` is what makes a solution; `names` gives each predicate as clingo knows it.

    `drawn` has the predicates that headers draw, by rule and name. A program with `problems` is
    only fit for a check of its syntax.
    """

    puzzle_name: str
    facts: tuple[str, ...]
    pieces: tuple[Piece, ...]
    names: Mapping[Predicate, Signature]
    dependencies: Dependencies
    answer: tuple[Predicate, ...]
    drawn: Mapping[tuple[str, str], Predicate]
    problems: tuple[Problem, ...] = ()
    notes: tuple[str, ...] = ()
    open_numbers: tuple[OpenNumber, ...] = ()
    waivable: Predicate | None = None

    def notes_after(self, earlier: Iterable[str]) -> tuple[str, ...]:
        """All the notes, less an earlier one that a note of the program repeats and adds to."""
        kept = (each for each in earlier if not any(n.startswith(each) for n in self.notes))
        return *kept, *self.notes

    def needed(self, also: Collection[Predicate] = ()) -> set[Predicate]:
        """The predicates that solving depends on, with some facts or other."""
        roots = {*self.answer, *also}
        for piece in self.pieces:
            if piece.restricts:
                roots |= piece.heads | piece.reads
        return self.dependencies.closure(roots)

    def solving_pieces(self, also: Collection[Predicate] = ()) -> list[Piece]:
        """What restricts the solutions, given the facts, and what it takes to derive `also`."""
        stated = {fact.partition("(")[0].removesuffix(".") for fact in self.facts}
        possible = {each for each, signature in self.names.items() if signature.name in stated}
        waiting = list(self.pieces)
        while ready := [piece for piece in waiting if piece.requires <= possible]:
            waiting = [piece for piece in waiting if not piece.requires <= possible]
            possible.update(*(piece.heads for piece in ready))
        live = [piece for piece in self.pieces if piece.requires <= possible]
        needed, size = {*self.answer, *also}, -1
        while len(needed) > size:
            kept, size = [p for p in live if p.restricts or p.heads & needed], len(needed)
            needed.update(*(p.reads for p in kept), *(p.heads for p in kept if p.restricts))
        return kept

    def with_facts(self, predicate: Predicate, rows: Iterable[tuple[Term, ...]]) -> "Program":
        name = self.names[predicate].name
        return replace(self, facts=(*self.facts, *(f"{Function(name, row)}." for row in rows)))

    def with_settled(self, digits: Iterable[tuple[Term, ...]]) -> "Program":
        """Hold these cells to these digits, so that no others are grounded there."""
        return self.with_facts(SETTLED, digits)

    def with_relaxable(self, clues: Iterable[Clue]) -> "Program":
        """Let the solver waive these clues."""
        rows = [(clue.term,) for clue in clues]
        program = self.with_facts(RELAXABLE, rows)
        return program.with_facts(self.waivable, rows) if self.waivable else program

    def with_constraints_unless(self, switches: Mapping[str, Function]) -> "Program":
        """Let an atom switch off the plain constraints of a file, by that file's name."""
        pieces = []
        for piece in self.pieces:
            if piece.is_constraint and piece.owner in switches:
                text = piece.text[:-1].rstrip()
                separator = " " if text.endswith(":-") else "; " if ":-" in text else " :- "
                piece = piece._replace(text=f"{text}{separator}not {switches[piece.owner]}.")
            pieces.append(piece)
        return replace(self, pieces=tuple(pieces))

    def for_solving(self, also: Collection[Predicate] = ()) -> Listing:
        shows = (f"#show {self.names[each]}." for each in self.answer)
        return self._listing(self.solving_pieces(also), shows)

    def for_deriving(self, wanted: Collection[Predicate]) -> Listing:
        """Only what it takes to derive predicates that follow from the facts."""
        needed = self.dependencies.closure(wanted)
        return self._listing([piece for piece in self.pieces if piece.heads & needed])

    def for_choosing(self, trigger: Predicate, wanted: Collection[Predicate]) -> Listing:
        """Only the statements that read `trigger`, and what it takes to derive `wanted`."""
        chosen = [piece for piece in self.pieces if trigger in piece.reads]
        needed = self.dependencies.closure(set(wanted).union(*(piece.reads for piece in chosen)))
        return self._listing([p for p in self.pieces if p in chosen or p.heads & needed])

    def with_offering(self) -> "Program":
        """Let each rule that reads the fact `offering` try its logic on places without a clue."""
        facts = (f"{self.names[each].name}." for each in self._offering)
        return replace(self, facts=(*self.facts, *facts))

    def inputs_of(self, later: Collection[Predicate]) -> set[Predicate]:
        """What to read from an answer set, so that `later` can be derived from it afterwards."""
        missing, kept = self._afterwards(later)
        return (self._searched - missing) & set(later).union(*(piece.reads for piece in kept))

    def for_continuing(self, later: Collection[Predicate], inputs: Iterable[Function]) -> Listing:
        """Derive `later` from an answer set's `inputs`. Given facts alone, that takes no search."""
        facts = [f"{atom}." for atom in inputs]
        return self.with_offering()._listing(self._afterwards(later)[1], facts)

    @cached_property
    def _searched(self) -> set[Predicate]:
        """The predicates whose atoms an answer set has."""
        derived = {head for piece in self.solving_pieces() for head in piece.heads}
        underived = self.names.keys() - {head for piece in self.pieces for head in piece.heads}
        return derived | underived

    @property
    def _offering(self) -> set[Predicate]:
        named = {each for each in self.names if each.signature == OFFERING}
        return named.difference(*(piece.heads for piece in self.pieces)) if named else named

    def _afterwards(self, later: Collection[Predicate]) -> tuple[set[Predicate], list[Piece]]:
        """The predicates that the search has not derived in full, and the pieces that do."""
        closure, offering = self.dependencies.closure, self._offering
        wanted = closure(later)
        again = {each for each in wanted if offering & closure([each])} if offering else set()
        missing = (wanted - self._searched) | again
        guesses = again & {head for piece in self.pieces if piece.restricts for head in piece.heads}
        return missing, [
            p for p in self.pieces if p.heads & missing or (p.is_constraint and p.reads & guesses)
        ]

    def _listing(self, kept: Sequence[Piece], lines: Iterable[str] = ()) -> Listing:
        """The other pieces go into a part that is never grounded, but is checked for mistakes."""
        grounded = set(map(id, kept))
        others = (each for each in self.pieces if id(each) not in grounded and not each.is_locked)
        parts: list[Piece | str] = [*self.facts, "#show.", *lines, *kept, _UNNEEDED, *others]
        return Listing.of(self.puzzle_name, parts)
