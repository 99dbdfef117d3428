"""What is still open in a puzzle, what is certain, and which further given would decide it."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from snakeasp.asp.linking import JOINED, MARK, ROUTE_CELL, SNAKE_START, SNAKE_STEP, VALUE
from snakeasp.asp.program import Program
from snakeasp.engine.session import Limits, Session
from snakeasp.model.findings import Candidates
from snakeasp.model.geometry import Cell, all_cells, all_edges
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import Status
from snakeasp.model.terms import Function, as_cell, term_order, term_text
from snakeasp.solving.search import finished
from snakeasp.solving.validation import checked_program

_NAMED_CELLS = {each.signature for each in (MARK, ROUTE_CELL, SNAKE_START, SNAKE_STEP)}


@dataclass
class _Knowledge:
    """Atoms of some solution, and of every solution. `certain` is only set once it is proved."""

    status: Status = "unknown"
    possible: set[Function] = field(default_factory=set)
    is_all_that_is_possible: bool = False
    certain: set[Function] = field(default_factory=set)
    deciders: list[Function] = field(default_factory=list)
    has_all_deciders: bool = False


def candidates(puzzle: Puzzle, limits: Limits) -> Candidates:
    known, notes = _Knowledge(), puzzle.notes
    with Session(limits) as session:
        program = checked_program(puzzle, session)
        notes += program.notes
        _learn(known, session, program)
    digits: dict[Cell, list[int]] = {cell: [] for cell in all_cells(puzzle.size)}
    for cell, digit in _placements(known.possible):
        digits[cell].append(digit)
    span = range(1, puzzle.size + 1)
    edges = list(all_edges(puzzle.size)) if puzzle.regions == "chaos" and known.possible else []
    open_edges = {atom.arguments for atom in known.possible if atom.signature == JOINED}
    result = Candidates(
        tuple(tuple(tuple(digits[Cell(row, column)]) for column in span) for row in span),
        known.is_all_that_is_possible,
        known.status,
        tuple(edge for edge in edges if known.is_all_that_is_possible and edge not in open_edges),
        tuple(edge for edge in edges if Function(JOINED.name, edge) in known.certain),
        _named_cells(known.certain),
        tuple(_placements(known.deciders)),
        known.has_all_deciders,
        notes=notes,
    )
    return finished(result, session)


def _learn(known: _Knowledge, session: Session, program: Program) -> None:
    session.ground(program.for_solving())
    try:
        session.solve(2)
    finally:
        known.possible.update(atom for answer in session.answers for atom in answer.atoms)
        known.status = ("unknown", "found", "multiple")[len(session.answers)]
    solutions = {frozenset(answer.atoms) for answer in session.answers}
    if known.status != "multiple":
        known.status = "unique" if solutions else "none"
        known.certain = known.possible
        known.is_all_that_is_possible = known.has_all_deciders = True
        return
    session.activity = "collecting candidates"
    session.consequences("brave", lambda answer: known.possible.update(answer.atoms))
    known.is_all_that_is_possible = True
    session.activity = "finding what is certain"
    common = set(known.possible)
    session.consequences("cautious", lambda answer: common.intersection_update(answer.atoms))
    known.certain = common
    known.deciders.extend(_deciders(session, known.possible, solutions))
    known.has_all_deciders = True


def _deciders(
    session: Session, possible: set[Function], solutions: set[frozenset[Function]]
) -> Iterator[Function]:
    """The digits that occur in one solution only. Each solution that turns up rules out many."""
    seen = Counter(atom for solution in solutions for atom in solution)
    trials = sorted(
        (atom for atom in possible if atom.signature == VALUE.signature), key=term_order
    )
    for number, atom in enumerate(trials, 1):
        if seen[atom] < 2:
            session.activity = f"trying givens, {number} of {len(trials)}"
            session.solve(2, assume={atom: True})
            news = {frozenset(answer.atoms) for answer in session.answers} - solutions
            seen.update(each for solution in news for each in solution)
            solutions |= news
            if seen[atom] == 1:
                yield atom


def _placements(atoms: Collection[Function]) -> list[tuple[Cell, int]]:
    pairs = (atom.arguments for atom in atoms if atom.signature == VALUE.signature)
    return sorted(
        (cell, digit) for term, digit in pairs if (cell := as_cell(term)) and isinstance(digit, int)
    )


def _named_cells(atoms: Collection[Function]) -> dict[str, tuple[Cell, ...]]:
    """The cells of routes, snakes and marks, and of the sets that a rule file guesses itself."""
    named: dict[str, set[Cell]] = {}
    for atom in atoms:
        if atom.signature in _NAMED_CELLS:
            first, *rest = atom.arguments
            name = first if isinstance(first, str) else term_text(first)
            named.setdefault(name, set()).update(filter(None, map(as_cell, rest)))
        elif len(atom.arguments) == 1 and (cell := as_cell(atom.arguments[0])):
            named.setdefault(atom.name, set()).add(cell)
    return {name: tuple(sorted(cells)) for name, cells in sorted(named.items())}
