"""The answer key. It says what is worth trying to deduce, and is never a reason for anything."""

from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import pairwise

from snakeasp.model.errors import refusal, suggestion
from snakeasp.model.geometry import region_at
from snakeasp.model.messages import quoted
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.solution import Solution
from snakeasp.model.steps import Fact
from snakeasp.model.terms import Function
from snakeasp.solver.claims import Claims
from snakeasp.solver.engine.session import Session
from snakeasp.solver.search import Verdict, confirmed_program


class AnswerKey:
    """`solution` has the facts that hold in one solution, unless the `status` is none."""

    def __init__(self, session: Session, puzzle: Puzzle) -> None:
        program = confirmed_program(puzzle, session)
        self._session = session
        self._file = puzzle.name
        self._claims = Claims(puzzle, program)
        self.notes = program.notes_after(puzzle.notes)
        session.ground(program.for_solving(self._claims.predicates))
        self.status = Verdict().search(session, self._claims.signatures).status
        self._take_first_answer()

    def resolved(self, attempt: Collection[Fact]) -> list[Fact]:
        """The facts as the rules spell them. An unknown name is bad input, not a wrong guess."""
        names = sorted({fact.name for fact in self._atoms if fact.name and fact.kind != "atom"})
        for fact in attempt:
            if fact.name and fact.kind != "atom" and fact.name not in names:
                advice = suggestion(fact.name, names) if names else "it hides nothing by name"
                message = f"the attempt names {quoted(fact.name)}, which the puzzle lacks; {advice}"
                raise refusal(self._file, None, message)
        spelt = {fact.name: fact for fact in self._atoms if fact.kind == "atom"}
        return [spelt.get(fact.name, fact) if fact.kind == "atom" else fact for fact in attempt]

    def is_complete_in(self, attempt: Collection[Fact]) -> bool:
        """Whether it is the whole solution. An attempt cannot say what is left unmarked."""
        return self._written.issubset(attempt)

    def mistakes_in(self, attempt: Collection[Fact]) -> tuple[Fact, ...]:
        """With several solutions, a minimal set that none has. If one fits, it becomes the key."""
        wrong = [
            fact for fact in attempt if (fact._replace(holds=True) in self.solution) != fact.holds
        ]
        if self.status == "unique" or not wrong:
            return tuple(wrong)
        atoms = self._atoms

        def is_possible(facts: Collection[Fact]) -> bool:
            held = {atoms.get(fact._replace(holds=True)): fact.holds for fact in facts}
            if any(fact.holds and fact not in atoms for fact in facts):
                return False
            assume = {atom: holds for atom, holds in held.items() if atom}
            self._session.solve(1, self._claims.signatures, assume=assume)
            return bool(self._session.answers)

        if is_possible(attempt):
            self._take_first_answer()
            return ()
        needed = list(attempt)
        for fact in attempt:
            if not is_possible(rest := [other for other in needed if other != fact]):
                needed = rest
        return tuple(needed)

    @cached_property
    def _atoms(self) -> dict[Fact, Function]:
        return {self._claims.fact(a): a for a in self._session.grounded(self._claims.signatures)}

    def _take_first_answer(self) -> None:
        claims, atoms = self._claims, [a for each in self._session.answers[:1] for a in each.read]
        self.solution = set(map(claims.fact, atoms))
        self._written = {claims.fact(atom) for atom in atoms if claims.is_written(atom)}


def facts_of(attempt: Solution, puzzle: Puzzle) -> Iterator[Fact]:
    """All that an attempt states, which may be a part of a solution."""
    for cell, digits in attempt.known(puzzle.board).items():
        yield from (Fact("digit", (cell,), digit=digit) for digit in digits)
        if not digits:
            yield from (Fact("digit", (cell,), "", d, False) for d in puzzle.board.digits_at(cell))
    yield from (Fact("atom", (), text) for text in attempt.atoms)
    for edge in puzzle.board.edges if attempt.regions and puzzle.regions == "chaos" else ():
        one, other = (region_at(attempt.regions or (), cell) for cell in edge)
        yield Fact("joined", edge, holds=one == other)
    for name, cells in attempt.snakes.items():
        yield from (Fact("move", step, name) for step in pairwise(cells))
    for route in attempt.routes:
        yield from (Fact("route", (cell,), route.name) for cell in route.cells)
        yield from (Fact("link", link, route.name) for link in sorted(route.links))
    for name, cells in attempt.marks.items():
        yield from (Fact("mark", (cell,), name) for cell in cells)
    for name, parts in attempt.parts.items():
        part_of = {cell: part for part in parts for cell in part}
        yield from (Fact("route", (cell,), name) for cell in part_of)
        for edge in (edge for edge in puzzle.board.edges if part_of.keys() >= {*edge}):
            yield Fact("joined", edge, name, holds=part_of[edge[0]] is part_of[edge[1]])
