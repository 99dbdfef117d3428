"""New puzzles from a template.

An attempt places the setup clues, finds a random solution, reads further clues off it, and takes
away those that are not needed. Searches give up by a budget of conflicts rather than by the
clock, so a seed gives the same puzzle every time.
"""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from snakeasp.asp.facts import PLACING, PROPOSING
from snakeasp.asp.program import Program
from snakeasp.asp.scopes import Predicate
from snakeasp.engine.session import Answer, Limits, Session
from snakeasp.errors import Problem, PuzzleError
from snakeasp.model.findings import Generated
from snakeasp.model.geometry import Cell, all_cells
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle, Template
from snakeasp.model.rule import Rule
from snakeasp.model.solution import Solution
from snakeasp.solving.decoding import Decoder
from snakeasp.solving.search import finished
from snakeasp.solving.validation import InvalidClues, checked_program
from snakeasp.workbench.editing import switchable_rules, without
from snakeasp.workbench.offers import offer_predicates, offered_clues
from snakeasp.workbench.switchboard import RELAXABLE, Switchboard, derived, rows_of, waiver

MAX_FAILURES = 200
"""So many attempts in a row may come to nothing before the template is given up."""

_CONFLICTS_FOR_A_SOLUTION = 20_000
_CONFLICTS_FOR_A_CLUE = 20_000
_MAX_OFFERS = 300
_PATIENCE = 4
_RANDOMNESS = 0.02
_USUAL_SETUP = 3
_FIRST = ("setup", "sketch")


def generate(template: Template, seed: int, attempts: int, limits: Limits) -> Generated:
    if attempts < 1:
        raise ValueError("attempts must be at least 1")
    best: Puzzle | None = None
    notes = template.puzzle.notes
    # One thread, since several would find different solutions from run to run.
    with Session(replace(limits, threads=1)) as session:
        _refuse_unswitchable(template, checked_program(template.puzzle, session))
        generator = _Generator(session, template, Random(seed))
        successes = failures = 0
        while successes < attempts and failures < MAX_FAILURES:
            failures += 1
            for puzzle in generator.attempt():
                successes, failures = successes + bool(failures), 0
                if best is None or _cost(puzzle) < _cost(best):
                    best = puzzle
            if generator.is_hopeless:
                break
        if best is None:
            notes += (generator.obstacle,)
    return finished(Generated(best and without(best, []), seed, notes=notes), session)


def _cost(puzzle: Puzzle) -> tuple[int, int]:
    return len(puzzle.clues_of(GIVEN)), len(puzzle.clues)


def _refuse_unswitchable(template: Template, program: Program) -> None:
    switchable = switchable_rules(template.puzzle, program)
    setup = {rule.name for rule in template.puzzle.rules if rule.place in _FIRST}
    for name in template.place.keys() - switchable - setup:
        message = f"{name} cannot be placed here, as its clues affect each other or another rule"
        raise PuzzleError([Problem(template.puzzle.name, template.line, message)])


class _Generator:
    def __init__(self, session: Session, template: Template, random: Random) -> None:
        self.obstacle = ""
        self.is_hopeless = False
        self._misses = 0
        self._session = session
        self._template = template
        self._random = random
        rules = {rule.name: rule for rule in template.puzzle.rules}
        placed = [rules[name] for name in template.place if name != GIVEN]
        self._setup = [rule for rule in placed if rule.place in _FIRST]
        self._reading = [rule for rule in placed if rule.place not in _FIRST]

    def attempt(self) -> Iterator[Puzzle]:
        """Ever leaner puzzles with one solution, each proved unique; or none."""
        self._session.activity = "looking for a solution"
        self.obstacle = "no solution was found for the template's rules and setup"
        puzzle = self._template.puzzle
        try:
            for rule in self._setup:
                puzzle = replace(puzzle, clues=puzzle.clues + self._proposed(rule, puzzle))
            program = checked_program(puzzle, self._session)
        except InvalidClues:  # such as a stone that fell on a body
            return
        if not (found := self._random_solution(puzzle, program)):
            return
        self.obstacle = "the clues that may be placed made no solution unique; allow more of them"
        puzzle, solution, offers = found
        for kept in self._thinned(puzzle, solution, offers):
            clues = sorted(kept, key=lambda clue: (clue.rule, clue.cells))
            yield _renumbered(replace(puzzle, clues=(*puzzle.clues, *clues), solution=solution))

    def _number(self, rule: Rule) -> int:
        """How many clues the template asks for; for "any number" of readings, 0."""
        return self._template.place[rule.name] or (_USUAL_SETUP if rule.place in _FIRST else 0)

    def _proposed(self, rule: Rule, puzzle: Puzzle) -> tuple[Clue, ...]:
        trigger = Predicate(rule.name, PROPOSING)
        program = checked_program(puzzle, self._session).with_facts(
            trigger, [(self._number(rule),)]
        )
        predicates = offer_predicates(rule, program)
        self._session.ground(
            program.for_choosing(trigger, predicates), seed=self._seed(), randomness=1
        )
        clues = offered_clues(rule, rows_of(self._session, program, predicates), puzzle)
        if not clues:
            raise InvalidClues([])
        return tuple(clues)

    def _random_solution(
        self, puzzle: Puzzle, program: Program
    ) -> tuple[Puzzle, Solution, list[Clue]] | None:
        """A solution that grants the placed rules' wishes, its finished sketches and offers."""
        session = self._session
        # Wishes shrink when they keep going unmet.
        lowered = self._misses // (_PATIENCE * (3 if self._setup else 1))
        for rule in self._setup + self._reading:
            ambition = max(self._number(rule) - lowered, 0)
            program = program.with_facts(Predicate(rule.name, PLACING), [(ambition,)])
        sketching = [rule for rule in self._setup if rule.place == "sketch"]
        sketches = [
            clue
            for rule in sketching
            for clue in puzzle.clues_of(rule.name)
            if clue not in self._template.puzzle.clues
        ]
        program = program.with_facts(RELAXABLE, ((clue.term,) for clue in sketches))
        wanted = [
            each for rule in sketching + self._reading for each in offer_predicates(rule, program)
        ]
        decoder = Decoder(puzzle, program)
        read = decoder.signatures | {program.names[each] for each in program.inputs_of(wanted)}
        session.ground(
            program.for_solving(decoder.wanted), seed=self._seed(), randomness=_RANDOMNESS
        )
        waived = {waiver(clue): True for clue in sketches}
        exhausted = session.solve(1, read, assume=waived, conflicts=_CONFLICTS_FOR_A_SOLUTION)
        if not session.answers:
            has_wishes = any(self._number(rule) > lowered for rule in self._reading)
            self.is_hopeless = exhausted and not self._setup and not has_wishes
            self._misses += 1
            return None
        self._misses = max(self._misses - _PATIENCE, 0)
        solution = decoder.solution(answer := session.answers[0])
        rows = derived(session, program, wanted, answer)
        puzzle = replace(puzzle, clues=tuple(clue for clue in puzzle.clues if clue not in sketches))
        for rule in sketching:
            puzzle = replace(puzzle, clues=(*puzzle.clues, *offered_clues(rule, rows, puzzle)))
        pools = (self._pool(rule, offered_clues(rule, rows, puzzle)) for rule in self._reading)
        return puzzle, solution, [clue for pool in pools for clue in pool]

    def _pool(self, rule: Rule, offers: list[Clue]) -> list[Clue]:
        """A random choice among a rule's offers that adds to the template and fits on one grid."""
        self._random.shuffle(offers)
        present = self._template.puzzle.clues_of(rule.name)
        covered = {cell for clue in present for cell in clue.cells}
        pool: list[Clue] = []
        for clue in offers:
            overlaps = rule.place == "reading_apart" and not covered.isdisjoint(clue.cells)
            if not overlaps and all(clue.values != other.values for other in present):
                pool.append(clue)
                covered.update(clue.cells)
        return pool[:_MAX_OFFERS]

    def _givens(self, puzzle: Puzzle, solution: Solution) -> list[Clue]:
        taken = {clue.cells[0] for clue in puzzle.clues_of(GIVEN)}
        free: list[Cell] = [cell for cell in all_cells(puzzle.size) if cell not in taken]
        self._random.shuffle(free)
        return [
            Clue(GIVEN, index, {"cell": cell, "digit": solution.digit(cell)})
            for index, cell in enumerate(free, len(puzzle.clues_of(GIVEN)) + 1)
            if GIVEN in self._template.place
        ]

    def _thinned(
        self, puzzle: Puzzle, solution: Solution, offers: list[Clue]
    ) -> Iterator[list[Clue]]:
        """Ever smaller sets of clues that make the solution unique and suit the template."""
        givens = self._givens(puzzle, solution)
        self._random.shuffle(offers)
        full = replace(puzzle, clues=(*puzzle.clues, *givens, *offers))
        program = checked_program(full, self._session)
        answer = self._only_answer(full, program, solution)
        if answer is None:
            return
        board = Switchboard(self._session, full, program, givens + offers)
        board.set_aside(answer)
        few_givens, few_offers = givens, offers
        while True:
            yield from self._suitable(few_givens + few_offers)
            for few_givens in board.shrinking(givens, few_offers, _CONFLICTS_FOR_A_CLUE):
                yield from self._suitable(few_givens + few_offers)
            for few_offers in board.shrinking(few_offers, few_givens, _CONFLICTS_FOR_A_CLUE):  # noqa: B020
                yield from self._suitable(few_givens + few_offers)
            allowed = self._within_limits(few_offers)
            if allowed == few_offers or not board.is_impossible(givens + allowed):
                return
            # Too many are needed. Keep as many as are allowed, and let givens make up for the rest.
            few_givens, few_offers = givens, allowed

    def _only_answer(self, full: Puzzle, program: Program, solution: Solution) -> Answer | None:
        """The solution's answer, if it is the only one with every offer taken."""
        decoder = Decoder(full, program)
        self._session.ground(program.for_solving(decoder.wanted))
        exhausted = self._session.solve(2, decoder.signatures, conflicts=_CONFLICTS_FOR_A_SOLUTION)
        answers = self._session.answers
        is_unique = exhausted and [decoder.solution(answer) for answer in answers] == [solution]
        return answers[0] if is_unique else None

    def _within_limits(self, clues: list[Clue]) -> list[Clue]:
        kept: list[Clue] = []
        for clue in clues:
            most = self._template.place[clue.rule]
            if most is None or sum(other.rule == clue.rule for other in kept) < most:
                kept.append(clue)
        return kept

    def _suitable(self, clues: list[Clue]) -> list[list[Clue]]:
        return [clues] if self._within_limits(clues) == clues else []

    def _seed(self) -> int:
        return self._random.randrange(1, 2**31)


def _renumbered(puzzle: Puzzle) -> Puzzle:
    counts: dict[str, int] = {}
    clues = []
    for clue in puzzle.clues:
        counts[clue.rule] = counts.get(clue.rule, 0) + 1
        clues.append(replace(clue, index=counts[clue.rule]))
    return replace(puzzle, clues=tuple(clues))
