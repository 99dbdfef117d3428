"""Many puzzles that differ only in their givens: ground once, and assume each one's givens.

The givens are left open as a choice, and are then fixed by assumptions. The rule files read them
as they always do, so an edited file means here what it means for a single puzzle.
"""

import re
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from snakeasp.model.board import Board
from snakeasp.model.errors import PuzzleError
from snakeasp.model.puzzle import GIVEN, Puzzle
from snakeasp.model.results import CountResult, SolveResult
from snakeasp.model.rule import CORE, Value
from snakeasp.model.solution import Solution, filled
from snakeasp.model.terms import Function, Signature
from snakeasp.rules.linking.linker import link
from snakeasp.rules.linking.program import Piece, Program
from snakeasp.rules.linking.scopes import INVALID, Predicate
from snakeasp.solver import search
from snakeasp.solver.decoding import Decoder, is_digit
from snakeasp.solver.engine.session import Answer, SearchOptions, Session

_GIVEN = Predicate(CORE, Signature(GIVEN, 3))
_ALIKE_BEFORE_SHARING = 3
# clingo keeps a little of each search, so a grounding is not used for ever.
_USES = 1000

_Atoms = dict[Value, dict[Value | None, Function]]


class _Grounding(NamedTuple):
    """`atoms[cell][digit]` assumes that given, and `atoms[cell][None]` that the cell has none."""

    session: Session
    decoder: Decoder
    atoms: _Atoms
    program: Program

    def assumed(self, puzzle: Puzzle) -> dict[Function, bool]:
        digits = {clue.values["cell"]: clue.values["digit"] for clue in puzzle.clues}
        return {atoms[digits.get(cell)]: True for cell, atoms in self.atoms.items()}

    def solution(self, answer: Answer, board: Board) -> Solution:
        """Most answers are digits alone, which are read faster without the decoder."""
        digits = filter(is_digit, answer.atoms)
        held: dict[Any, Any] = {atom.arguments[0]: atom.arguments[1:] for atom in digits}
        is_plain = len(held) == len(answer.atoms) and held.keys() == self.atoms.keys()
        if is_plain and not answer.read and all(each[0] in board.digits for each in held.values()):
            return filled(board, held)
        return self.decoder.solution(answer)


@dataclass
class _Run:
    """Successive puzzles that are alike, as one thread meets them."""

    likeness: object = None
    length: int = 0
    shared: _Grounding | None = None

    def end(self) -> None:
        if self.shared:
            with self.shared.session:  # which gives its worker back
                self.shared = None


class Series:
    """Searches with the same results as `search`, which threads may share. Close it after use."""

    def __init__(self) -> None:
        self._runs: dict[tuple[int, bool], _Run] = {}

    def close(self) -> None:
        for run in self._runs.values():
            run.end()

    def solve(self, puzzle: Puzzle, options: SearchOptions, *, first: bool = False) -> SolveResult:
        if not (run := self._run_of(puzzle, options, counting=False)) or not (shared := run.shared):
            return search.solve(puzzle, options, first=first)
        session, verdict = shared.session, search.Verdict()
        with _resumed(run, session, options):
            wanted = shared.decoder.signatures
            verdict.search(session, wanted, first=first, assume=shared.assumed(puzzle))
        if verdict.status == "multiple" and verdict.digits_unique is None:
            return search.solve(puzzle, options)  # an edited file hides some structure
        solutions = (shared.solution(answer, puzzle.board) for answer in verdict.answers)
        notes = shared.program.notes_after(puzzle.notes)
        return search.finished(verdict.result(solutions, notes), session)

    def count(
        self, puzzle: Puzzle, options: SearchOptions, *, limit: int | None = None
    ) -> CountResult:
        run = self._run_of(puzzle, options, counting=True) if limit is None or limit > 0 else None
        if not run or not (shared := run.shared):
            return search.count(puzzle, options, limit=limit)
        session, complete = shared.session, False
        with _resumed(run, session, options):
            complete = session.count(limit, assume=shared.assumed(puzzle))
        notes = shared.program.notes_after(puzzle.notes)
        result = CountResult(session.found, complete and session.found != limit, notes=notes)
        return search.finished(result, session)

    def _run_of(self, puzzle: Puzzle, options: SearchOptions, *, counting: bool) -> _Run | None:
        cells = {clue.values["cell"] if clue.rule == GIVEN else None for clue in puzzle.clues}
        is_classic = puzzle.regions != "chaos" and all(rule.kind != "rule" for rule in puzzle.rules)
        is_classic &= not puzzle.is_draft  # `search` decides whether a draft gets a verdict
        is_classic &= puzzle.traits <= {"digits", "shape"} and not puzzle.board.outside
        if not is_classic or len(cells) < len(puzzle.clues):
            return None
        run = self._runs.setdefault((threading.get_ident(), counting), _Run())
        limits = options.get("memory"), options.get("threads")
        likeness = puzzle.rules, puzzle.board, puzzle.layout, limits
        if likeness != run.likeness:
            run.end()
            run.likeness, run.length = likeness, 0
        run.length += 1
        if run.length % _USES == _ALIKE_BEFORE_SHARING:
            run.end()
            run.shared = _grounded(replace(puzzle, clues=()), options, counting)
        return run


@contextmanager
def _resumed(run: _Run, session: Session, options: SearchOptions) -> Iterator[None]:
    """Search the shared grounding again. If that is stopped or fails, the run starts afresh."""
    session.renew(options)
    shared, length = run.shared, run.length
    run.shared, run.length = None, 0
    with ExitStack() as ending:
        ending.push(session)
        yield
        ending.pop_all()
        run.shared, run.length = shared, length


def _grounded(empty: Puzzle, options: SearchOptions, counting: bool) -> _Grounding | None:
    """None leaves each puzzle to a search of its own, which also reports what is wrong."""
    try:
        # The core's speed section thins the program by the givens, which are not known here.
        program = link(empty, plain=True)
        if not _may_leave_givens_open(program):
            return None
        name = program.names[_GIVEN].name
        atoms: _Atoms = {}
        for number, cell in enumerate(empty.board.cells, 1):
            clue = Function(GIVEN, (number,))
            atoms[cell] = {each: Function(name, (clue, cell, each)) for each in empty.board.digits}
            atoms[cell][None] = Function("no'given", (cell,))
        choices = (f"{{ {'; '.join(map(str, each.values()))} }} = 1." for each in atoms.values())
        # As a piece with this head, or else the rules that read a given would not be grounded.
        choice = Piece(CORE, 1, " ".join(choices), frozenset({_GIVEN}), frozenset(), True, CORE)
        program = replace(program, pieces=(*program.pieces, choice))
        decoder = Decoder(empty, program)
        with ExitStack() as ending:
            session = ending.enter_context(Session(options))
            session.ground(program.for_solving(decoder.wanted), enumerating=counting)
            ending.pop_all()
            return _Grounding(session, decoder, atoms, program)
    except PuzzleError:
        return None
    if session.by_keyboard:
        raise KeyboardInterrupt
    return None


def _may_leave_givens_open(program: Program) -> bool:
    """Not if a file checks the givens before solving, shows them, or tells them by their number."""
    return not (
        program.problems
        or _GIVEN not in program.names
        or _GIVEN in program.answer
        or any(predicate.signature == INVALID for predicate in program.names)
        or any(re.search(rf"\b{GIVEN} ?\([^,]*\)", piece.text) for piece in program.pieces)
    )
