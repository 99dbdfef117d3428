"""What is still open in a puzzle, what is certain, and which given or number would decide it."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from snakeasp.model.findings import Candidates, OpenValues
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.terms import Function, Term, term_order
from snakeasp.rules.linking.linker import ROUTE_CELL, SNAKE_STEP
from snakeasp.rules.linking.program import OpenNumber, Program
from snakeasp.solver.decoding import Decoder, is_digit, placements, structure_of
from snakeasp.solver.engine.session import Answer, SearchOptions, Session
from snakeasp.solver.search import Verdict, confirmed_program, finished
from snakeasp.workbench.exploring import Explorer
from snakeasp.workbench.pencil_marks import PencilMarks

_CONFLICTS_FOR_A_VARIATION = 500


def candidates(
    puzzle: Puzzle, options: SearchOptions, on_update: Callable[[Candidates], object] | None = None
) -> Candidates:
    survey = None
    with Session(options) as session:
        program = confirmed_program(puzzle, session, numbers=True)
        survey = Survey(session, puzzle, program, on_update)
        survey.find_verdict()
        survey.find_candidates()
    if survey is None:
        nothing = tuple(((),) * puzzle.board.columns for _ in range(puzzle.board.rows))
        return finished(Candidates(nothing, notes=puzzle.notes), session)
    return finished(survey.result(), session)


class Survey:
    """Whatever it holds is proved, so `result` may be asked for at any time.

    With a `decoder`, its verdict is as full as that of `solve`, and can be decoded.
    """

    def __init__(
        self,
        session: Session,
        puzzle: Puzzle,
        program: Program,
        on_update: Callable[[Candidates], object] | None = None,
        decoder: Decoder | None = None,
    ) -> None:
        self._session = session
        self._program = program
        self.notes = program.notes_after(puzzle.notes)
        self._has_double_cells = puzzle.board.double_cells
        self._on_update = on_update
        self._marks = PencilMarks(puzzle, program)
        self._wanted = [*self._marks.wanted, *(each.predicate for each in program.open_numbers)]
        self._read = {program.names[predicate] for predicate in self._wanted}
        self._decoder = decoder
        self.explorer = Explorer(session, self._read, self._note)
        self.verdict = Verdict()
        self._solutions: dict[frozenset[Function], set[Function]] = {}
        """The solutions so far, each with the atoms that were read with it."""
        self._seen: Counter[Function] = Counter()
        """How many of them have each atom."""
        self._certain: set[Function] = set()
        self._deciders: set[Function] = set()
        self._is_complete = self._has_all_deciders = False
        self._atoms_reported = 0
        self._latest: Candidates | None = None

    def find_verdict(self, earlier: Sequence[Answer] = ()) -> None:
        """The `earlier` solutions are those from before an edit, of which many may still hold."""
        session = self._session
        wanted = [*self._wanted, *(self._decoder.wanted if self._decoder else ())]
        read = {self._program.names[predicate] for predicate in wanted}
        session.ground(self._program.for_solving(wanted))
        try:
            self.verdict.search_near(session, read, self.explorer.recall(earlier))
            if self._decoder:
                self.verdict.search_other_digits(session, read)
        finally:
            for answer in self.verdict.answers:
                self.explorer.add(answer)
        if self.verdict.status != "multiple":
            self._certain = set(self._seen).intersection(*self._solutions)
        self._has_all_deciders = not self._solutions

    def find_candidates(self) -> None:
        """This rules some solutions out of the session's program for good."""
        if self._solutions:
            self._report()
            self._find_what_is_possible()
        self._is_complete = True
        self._report()
        if self.verdict.status == "multiple":
            self._session.activity = "finding what is certain"
            hidden = (atom for atom in self._common() if not is_digit(atom))
            self._collect(self._certain, self.explorer.impossible(dict.fromkeys(hidden, False)))
            self._collect(self._certain, self._cells_of_snakes())
        self._collect(self._deciders, self._deciding_numbers())
        if self.verdict.status == "multiple":
            self._collect(self._deciders, self._deciding_digits())
        self._has_all_deciders = True
        self._report()

    def result(self) -> Candidates:
        marks = self._marks.of(
            self._seen.keys(), set(self._common()), self._certain, self._is_complete
        )
        return replace(
            marks,
            status=self.verdict.status,
            deciders=tuple(placements(self._deciders)),
            deciders_complete=self._has_all_deciders,
            open=tuple(map(self._open_values, self._program.open_numbers)),
            notes=self.notes,
        )

    def _find_what_is_possible(self) -> None:
        atoms = [atom for each in self._program.open_numbers for atom in self._atoms_of(each)]
        goals = {}
        if self.verdict.status == "multiple":
            atoms += self._session.grounded(self._marks.signatures)
            if self._has_double_cells:  # where a second digit does not show that the first can go
                goals = {a: False for a in self._common() if is_digit(a)}
        goals |= {atom: True for atom in atoms if atom not in self._seen}
        self._session.on_tick = self._report_news
        self.explorer.impossible(goals)
        self._session.on_tick = lambda: None

    def _cells_of_snakes(self) -> Iterator[Function]:
        """The cells that a snake reaches in every solution, though not by the same step.

        To prove that can take longer than all the rest, so only a short search is made for each.
        """
        session, names = self._session, self._program.names
        ways: dict[tuple[Term, ...], list[Function]] = {}
        for step in session.grounded([names[SNAKE_STEP]]):
            ways.setdefault(step.arguments[::2], []).append(step)
        for place, steps in ways.items():
            is_common = sum(self._seen[step] for step in steps) == len(self._solutions)
            if is_common and self._certain.isdisjoint(steps):
                avoiding = dict.fromkeys(steps, False)
                exhausted = session.solve(
                    1, self._read, assume=avoiding, conflicts=_CONFLICTS_FOR_A_VARIATION
                )
                if session.answers:
                    self.explorer.add(session.answers[0])
                elif exhausted:
                    yield Function(names[ROUTE_CELL].name, place)

    def _deciding_numbers(self) -> Iterator[Function]:
        session = self._session
        for atom in (atom for each in self._program.open_numbers for atom in self._atoms_of(each)):
            if self._seen[atom] == 1 and self.verdict.status == "multiple":
                session.activity = "trying numbers"
                owner = next(each for each, read in self._solutions.items() if atom in read)
                for kept, budget in (structure_of(owner), _CONFLICTS_FOR_A_VARIATION), ({}, None):
                    if self._seen[atom] == 1:
                        session.solve(2, self._read, assume={atom: True} | kept, conflicts=budget)
                        for answer in session.answers:
                            self.explorer.add(answer)
            if self._seen[atom] == 1:
                yield atom

    def _deciding_digits(self) -> list[Function]:
        """The digits of one solution only. This rules the known solutions out for good."""
        self._session.activity = "trying givens"
        once = {a for a, n in self._seen.items() if n == 1 and is_digit(a)}
        answer = [self._program.names[predicate] for predicate in self._program.answer]
        known = (sorted(each, key=term_order) for each in self._solutions if once & each)
        self._session.forbid(*known, only=answer)
        return self.explorer.impossible(dict.fromkeys(sorted(once, key=term_order), True))

    def _note(self, answer: Answer) -> None:
        solution = frozenset(answer.atoms)
        if solution not in self._solutions:
            self._seen.update(solution)
        read = self._solutions.setdefault(solution, set())
        self._seen.update(set(answer.read) - read - solution)
        read.update(answer.read)

    def _collect(self, proved: set[Function], atoms: Iterable[Function]) -> None:
        proved.update(atoms)
        self._report()

    def _report_news(self) -> None:
        """Answers can come faster than a result is built, so this is called by the clock."""
        self._session.activity = f"{len(self.explorer.goals)} candidates to try"
        if len(self._seen) > self._atoms_reported:
            self._report()

    def _report(self) -> None:
        self._atoms_reported = len(self._seen)
        if self._on_update and (result := self.result()) != self._latest:
            self._latest = result
            self._on_update(result)

    def _common(self) -> list[Function]:
        """The atoms of every solution so far."""
        first = next(iter(self._solutions), ())
        common = (atom for atom in first if self._seen[atom] == len(self._solutions))
        return sorted(common, key=term_order)

    def _atoms_of(self, number: OpenNumber) -> list[Function]:
        assert not number.takes_ranges, "the program must be checked with `numbers`"
        return [number.atom(self._program, value) for value in number.values]

    def _open_values(self, number: OpenNumber) -> OpenValues:
        def among(atoms: Collection[Function]) -> tuple[int, ...]:
            return tuple(n for n in number.values if number.atom(self._program, n) in atoms)

        return OpenValues(number.clue, number.field.name, among(self._seen), among(self._deciders))
