"""A puzzle that is grounded once and solved many times, each time with other clues in force."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from itertools import chain

from snakeasp.model.errors import Problem, PuzzleError
from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import Clue, Puzzle
from snakeasp.model.rule import CORE, INLINE
from snakeasp.model.terms import Function, Signature
from snakeasp.rules.linking.linker import VALUE
from snakeasp.rules.linking.program import WAIVED, Piece, Program
from snakeasp.rules.linking.scopes import Predicate
from snakeasp.solver.decoding import less_one_snake, structure_of
from snakeasp.solver.engine.session import Answer, Session

_SCAPEGOAT = Predicate(CORE, Signature("scapegoat", 1))

ANOTHER = Function("another'")
"""Assumed true, this asks for a solution other than the one that was excluded."""

_FIRST_BUDGET = 500
_MAX_BUDGET = 2**31
_MOST_STRUCTURES = 8


def holding(program: Program, digits: Iterable[tuple[Cell, int]]) -> Program:
    """Unlike a settled cell, one that holds a digit may hold a second."""
    atoms = (Function(program.names[VALUE].name, pair) for pair in digits)
    reads = frozenset({VALUE})
    pieces = (Piece(CORE, 1, f":- not {atom}.", frozenset(), reads, True, CORE) for atom in atoms)
    return replace(program, pieces=(*program.pieces, *pieces))


def waiver(clue: Clue) -> Function:
    return Function(WAIVED.signature.name, (clue.term,))


def with_whole_rules(puzzle: Puzzle, program: Program) -> list[Clue]:
    """The clues, and one of index 0 for each rule that has several clues and plain constraints."""
    constraining = {piece.owner for piece in program.pieces if piece.is_constraint}
    wholes = [
        Clue(rule.name, 0, {}, clues[0].line)
        for rule in puzzle.rules
        if rule.name in constraining and len(clues := puzzle.clues_of(rule.name)) > 1
    ]
    return [*puzzle.clues, *wholes]


def blaming_asp_block(puzzle: Puzzle, program: Program) -> Program:
    """Blame the puzzle's asp block for each broken(Term) whose term is no clue."""
    return program.with_facts(_SCAPEGOAT, ((clue.term,) for clue in puzzle.clues_of(INLINE)))


class RelaxedProgram:
    """`clues` may be waived, and all others stay in force. `read` is fetched with each answer."""

    def __init__(
        self,
        session: Session,
        puzzle: Puzzle,
        program: Program,
        clues: Iterable[Clue],
        *,
        read: Collection[Predicate] = (),
    ) -> None:
        if WAIVED not in program.names:
            message = f"{CORE} must derive waived/1 for this command; use the built-in file"
            raise PuzzleError([Problem(puzzle.name, None, message)])
        self.clues = list(clues)
        self.assumed: dict[Function, bool] = {}
        self.undecided: list[Clue] = []
        """The clues that `minimal_subsets` has last kept only for lack of time."""
        self._session = session
        self._structures: list[dict[Function, bool]] = []
        self._answer = [program.names[predicate] for predicate in program.answer]
        self._read = [program.names[predicate] for predicate in read]
        excuses = {
            clue.rule: waiver(clue)
            for clue in self.clues
            if clue.index == 0 or len(puzzle.clues_of(clue.rule)) == 1
        }
        program = program.with_relaxable(self.clues)
        session.ground(program.with_constraints_unless(excuses).for_solving())

    def on(self, session: Session) -> "RelaxedProgram":
        """The same, for the session's twin."""
        other = copy(self)
        other._session = session
        return other

    def exclude(self, solution: Answer) -> None:
        """From now on, ask for solutions other than this one."""
        self._session.forbid(solution.atoms, only=self._answer, switch=ANOTHER)
        self.assumed[ANOTHER] = True
        self._structures = [structure] if (structure := structure_of(solution.atoms)) else []

    def is_impossible(
        self,
        enforced: Iterable[Clue],
        deleted: Iterable[Clue] = (),
        conflicts: int | None = None,
        *,
        supposing: Mapping[Function, bool] | None = None,
    ) -> bool | None:
        """Whether no answer obeys these clues; None if the budget of `conflicts` ran out.

        Clues that are neither enforced nor deleted may hold or not.
        """
        assume = {waiver(clue): False for clue in enforced} | {waiver(c): True for c in deleted}
        assume = {**self.assumed, **(supposing or {}), **assume}
        structures = self._structures if ANOTHER in assume else []
        # Other digits for a known structure, or for most of one, are the easiest to find.
        for kept in *structures, *chain.from_iterable(map(less_one_snake, structures)), {}:
            budget = _FIRST_BUDGET if kept else conflicts
            exhausted = self._session.solve(1, self._read, assume=assume | kept, conflicts=budget)
            if self._session.answers:
                break
        if structures and self._session.answers and kept not in structures:
            structures.insert(1, structure_of(self._session.answers[0].atoms))
            del structures[_MOST_STRUCTURES:]
        return False if self._session.answers else exhausted or None

    def admits(self, solution: Answer, enforced: Iterable[Clue], deleted: Iterable[Clue]) -> bool:
        """Whether a solution is still one."""
        assumed = self.assumed
        self.assumed = dict.fromkeys(solution.atoms, True)
        try:
            return not self.is_impossible(enforced, deleted)
        finally:
            self.assumed = assumed

    def minimal_subsets(
        self, clues: Sequence[Clue], beside: Sequence[Clue] = (), conflicts: int | None = None
    ) -> Iterator[list[Clue]]:
        """Shrink the clues to a minimal unsatisfiable subset, yielding each set on the way.

        With the clues `beside` them, which always stay, they must be unsatisfiable. A clue is kept
        if it takes more than `conflicts` to show that it can go. Hard questions are put off, as a
        later core often settles them.
        """
        needed: list[Clue] = []
        put_off: list[Clue] = []
        untried = list(clues)
        budget = _FIRST_BUDGET
        while untried:
            left = len(untried) + len(put_off)
            self._session.activity = f"{len(needed)} clues needed, {left} to try"
            clue = untried.pop(0)
            impossible = self.is_impossible([*beside, *needed, *put_off, *untried], (), budget)
            if impossible is None:
                put_off.append(clue)
            elif impossible:
                core = self._session.core
                untried = [other for other in untried if waiver(other) in core]
                put_off = [other for other in put_off if waiver(other) in core]
                yield needed + put_off + untried
            else:
                needed.append(clue)
            if not untried and (conflicts is None or budget < conflicts):
                untried, put_off, budget = put_off, [], min(4 * budget, conflicts or _MAX_BUDGET)
        self.undecided = put_off
