"""The atoms of some solution, and those of every solution, as `Candidates`."""

from collections.abc import Collection, Iterable, Iterator, Set

from snakeasp.model.findings import Candidates, Partition
from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.terms import Function, Signature, Term, as_cell, term_order, term_text
from snakeasp.rules.linking import linker
from snakeasp.rules.linking.facts import BOARD, BORDERS, PART_LINK, PART_MEMBER, library_named
from snakeasp.rules.linking.program import Program
from snakeasp.rules.linking.scopes import Predicate
from snakeasp.rules.parsing.statements import SHOWN_TERM
from snakeasp.solver.decoding import name_text, placements

_ALONG = linker.ROUTE_CELL, linker.SNAKE_START, linker.SNAKE_STEP
_STEPS = {*_ALONG, linker.ROUTE_LINK, linker.ROUTE_DIRECTION}


class PencilMarks:
    """Each atom of `signatures` must be tried. `wanted` must be read besides the answer."""

    def __init__(self, puzzle: Puzzle, program: Program) -> None:
        def of_library(name: str, signature: Signature) -> list[Predicate]:
            predicate = Predicate(library_named(puzzle, name), signature)
            return [predicate] if predicate in program.names else []

        self._board = puzzle.board
        self._names = program.names
        may_be_empty = puzzle.board.empty_cells != "none"
        self.wanted = of_library(BOARD, Signature("empty_cell", 1)) if may_be_empty else []
        providers = [rule.name for rule in puzzle.rules if rule.kind == "provider"]
        self._joined = [
            e for e in program.answer if e.owner in providers and e.signature == linker.JOINED
        ]
        self._members = of_library(BORDERS, PART_MEMBER)
        self._links = of_library(BORDERS, PART_LINK)
        known = {linker.VALUE, linker.MARK, *_STEPS, *self._joined, *self._members, *self._links}
        self._own = [predicate for predicate in program.answer if predicate not in known]
        tried = (*(each for each in program.answer if each not in _STEPS), *self.wanted)
        self.signatures = [program.names[predicate] for predicate in tried]

    def of(
        self, possible: Set[Function], common: Set[Function], certain: Set[Function], complete: bool
    ) -> Candidates:
        """The solutions so far share the `common` atoms, and all share the `certain` ones."""
        board = self._board
        digits: dict[Cell, tuple[int, ...]] = dict.fromkeys(board.outside, ())
        for cell, digit in placements(possible):
            digits[cell] = (*digits.get(cell, ()), digit)
        is_proved = complete and bool(possible)
        regions = Partition()
        if self._joined:
            some, every = ({*self._rows(atoms, self._joined)} for atoms in (possible, certain))
            regions = self._partition(some, every, is_proved)
        return Candidates(
            tuple(tuple(digits.get(cell, ()) for cell in row) for row in board.positions),
            complete,
            borders=regions.borders,
            joined=regions.joined,
            certain=self._named_cells(certain, (linker.MARK, *_ALONG)),
            links=self._named_links(certain),
            possible=self._named_cells(possible, (linker.MARK,)),
            certain_atoms=self._texts(certain),
            possible_atoms=self._texts(possible),
            parts={
                name_text(name): self._partition(
                    self._links_of(name, possible), self._links_of(name, certain), is_proved
                )
                for name in dict.fromkeys(row[0] for row in self._rows(possible, self._members))
            },
            outside={cell: digits[cell] for cell in board.outside},
            empty=tuple(filter(None, (as_cell(r[0]) for r in self._rows(possible, self.wanted)))),
            open_cells=tuple(dict.fromkeys(cell for cell, _ in placements(possible - common))),
        )

    def _partition(
        self, possible: Collection[object], certain: Collection[object], is_proved: bool
    ) -> Partition:
        edges = self._board.edges
        borders = (edge for edge in edges if is_proved and edge not in possible)
        return Partition(tuple(borders), tuple(edge for edge in edges if edge in certain))

    def _links_of(self, name: Term, atoms: Iterable[Function]) -> set[tuple[Term, ...]]:
        return {row[1:] for row in self._rows(atoms, self._links) if row[0] == name}

    def _named_cells(
        self, atoms: Collection[Function], predicates: Iterable[Predicate]
    ) -> dict[str, tuple[Cell, ...]]:
        """The cells of these predicates, and of the sets that a rule file guesses itself."""
        rows = self._rows(atoms, predicates)
        rows += [(a.name, *a.arguments) for a in self._own_atoms(atoms) if self._is_of_a_cell(a)]
        named: dict[str, set[Cell]] = {}
        for name, *terms in rows:
            named.setdefault(name_text(name), set()).update(filter(None, map(as_cell, terms)))
        return {name: tuple(sorted(cells)) for name, cells in sorted(named.items()) if cells}

    def _named_links(self, atoms: Iterable[Function]) -> dict[str, tuple[tuple[Cell, Cell], ...]]:
        named: dict[str, list[tuple[Cell, Cell]]] = {}
        for name, first, second in self._rows(atoms, (linker.SNAKE_STEP, linker.ROUTE_LINK)):
            if (cell := as_cell(first)) and (other := as_cell(second)):
                named.setdefault(name_text(name), []).append((cell, other))
        return {name: tuple(links) for name, links in named.items()}

    def _texts(self, atoms: Iterable[Function]) -> tuple[str, ...]:
        """Whatever else a rule file shows or guesses, as a solution has it."""
        own = (atom for atom in self._own_atoms(atoms) if not self._is_of_a_cell(atom))
        return tuple(
            term_text(atom.arguments[0]) if atom.name.endswith(SHOWN_TERM.name) else str(atom)
            for atom in sorted(own, key=term_order)
        )

    def _own_atoms(self, atoms: Iterable[Function]) -> Iterator[Function]:
        signatures = {self._names[predicate] for predicate in self._own}
        return (atom for atom in atoms if signatures and atom.signature in signatures)

    def _is_of_a_cell(self, atom: Function) -> bool:
        cell = as_cell(atom.arguments[0]) if len(atom.arguments) == 1 else None
        return bool(cell and self._board.holds(cell) and not atom.name.endswith(SHOWN_TERM.name))

    def _rows(
        self, atoms: Iterable[Function], predicates: Iterable[Predicate]
    ) -> list[tuple[Term, ...]]:
        signatures = {self._names[predicate] for predicate in predicates}
        rows = (atom.arguments for atom in atoms if signatures and atom.signature in signatures)
        return sorted(rows, key=term_order)
