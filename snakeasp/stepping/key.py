"""The answer key. It says what is worth trying to deduce, and is never a reason for anything."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from snakeasp.engine.session import Session
from snakeasp.model.geometry import region_at
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.solution import Solution
from snakeasp.model.steps import Fact
from snakeasp.solving.claims import Claims
from snakeasp.solving.search import confirmed_program


class Key:
    """`solution` has the facts that hold in one solution, if there is any."""

    def __init__(self, session: Session, puzzle: Puzzle) -> None:
        program = confirmed_program(puzzle, session)
        self._session = session
        self._claims = Claims(puzzle, program)
        self.notes = program.notes
        session.ground(program.for_solving(self._claims.predicates))
        session.solve(2, self._claims.signatures)
        self.is_unique = len(session.answers) == 1
        self.solution = self._first_answer()

    def mistakes_in(self, attempt: Collection[Fact]) -> tuple[Fact, ...]:
        """With several solutions, a least set that none has; else `solution` is one that fits."""
        wrong = [
            fact for fact in attempt if (fact._replace(holds=True) in self.solution) != fact.holds
        ]
        if self.is_unique or not wrong:
            return tuple(wrong)
        atoms = {self._claims.fact(a): a for a in self._session.grounded(self._claims.signatures)}

        def is_possible(facts: Collection[Fact]) -> bool:
            held = {atoms.get(fact._replace(holds=True)): fact.holds for fact in facts}
            if any(fact.holds and fact not in atoms for fact in facts):
                return False
            assume = {atom: holds for atom, holds in held.items() if atom}
            self._session.solve(1, self._claims.signatures, assume=assume)
            return bool(self._session.answers)

        if is_possible(attempt):
            self.solution = self._first_answer()
            return ()
        needed = list(attempt)
        for fact in attempt:
            if not is_possible(rest := [other for other in needed if other != fact]):
                needed = rest
        return tuple(needed)

    def _first_answer(self) -> set[Fact]:
        return {self._claims.fact(atom) for each in self._session.answers[:1] for atom in each.read}


def facts_of(attempt: Solution, puzzle: Puzzle) -> Iterator[Fact]:
    """All that an attempt states, which may be a part of a solution."""
    for cell, digits in attempt.known(puzzle.board).items():
        yield from (Fact("digit", (cell,), digit=digit) for digit in digits)
    for edge in puzzle.board.edges if attempt.regions and puzzle.regions == "chaos" else ():
        one, other = (region_at(attempt.regions or (), cell) for cell in edge)
        yield Fact("joined", edge, holds=one == other)
    for name, cells in attempt.snakes.items():
        yield from (Fact("move", step, name) for step in pairwise(cells))
    for route in attempt.routes:
        yield from (Fact("link", link, route.name) for link in sorted(route.links))
    for name, cells in attempt.marks.items():
        yield from (Fact("mark", (cell,), name) for cell in cells)
    for name, parts in attempt.parts.items():
        part_of = {cell: part for part in parts for cell in part}
        for edge in (edge for edge in puzzle.board.edges if part_of.keys() >= {*edge}):
            yield Fact("joined", edge, name, holds=part_of[edge[0]] is part_of[edge[1]])
