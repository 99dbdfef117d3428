"""The first half of `generate`: a random solution, and the clues that are true of it."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import NamedTuple

from snakeasp.asp.facts import PLACING, PLAN, PLANNED, PROPOSING
from snakeasp.asp.linking import VALUE
from snakeasp.asp.program import Program
from snakeasp.asp.scopes import Predicate
from snakeasp.engine.session import Session
from snakeasp.generator.offers import Rows, favoured_clues, offer_predicates, offered_clues
from snakeasp.model.geometry import Cell, all_cells
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle, Template
from snakeasp.model.rule import Rule
from snakeasp.model.solution import Solution
from snakeasp.model.terms import Function, term_order
from snakeasp.solving.decoding import Decoder
from snakeasp.solving.validation import InvalidClues, checked_program
from snakeasp.workbench.switchboard import derived, waiver

_CONFLICTS = 10_000
_CONFLICTS_FOR_A_NUDGE = 500
_RANDOMNESS = 0.01
_RANDOMNESS_OF_A_PROPOSAL = {"setup": 1.0, "sketch": 0.2}
_PATIENCE = 6
"""After so many searches in a row have failed, the rules are asked to wish for less."""


class Draft(NamedTuple):
    """A puzzle with its setup, and further clues of one solution, the most wanted first."""

    puzzle: Puzzle
    givens: list[Clue]
    offers: list[Clue]


def is_setup(rule: Rule) -> bool:
    """Whether a rule's clues come before the solution, rather than being read off it."""
    return rule.place in ("setup", "sketch")


class Drafter:
    """`obstacle` says why the latest draft failed. If `is_hopeless`, so will all others."""

    def __init__(self, session: Session, template: Template, random: Random) -> None:
        self.obstacle = ""
        self.is_hopeless = False
        self._session = session
        self._template = template
        self._random = random
        self._misses = self._modesty = 0
        self._rules = [rule for rule in template.puzzle.rules if rule.name in template.place]
        self._sketching = [rule for rule in self._rules if rule.place == "sketch"]
        self._setup = [rule for rule in self._rules if rule.place == "setup"] + self._sketching
        self._reading = [rule for rule in self._rules if not is_setup(rule)]

    def draft(self, *, is_modest: bool = False) -> Draft | None:
        """If the draft `is_modest`, the rules wish for as little as they can."""
        self._session.activity = "looking for a solution"
        puzzle = self._template.puzzle
        plans: dict[Predicate, Rows] = {}
        try:
            for rule in self._setup:
                self.obstacle = f"there is no room for so many {rule.name}; ask for fewer"
                if not (rows := self._proposal(rule, puzzle)):
                    return None
                puzzle = _with_offers(puzzle, rule, rows)
                plans[Predicate(rule.name, PLANNED)] = rows.get(Predicate(rule.name, PLAN), ())
            program = checked_program(puzzle, self._session)
        except InvalidClues:  # such as a stone that fell on a body
            return None
        for predicate, plan in plans.items():
            program = program.with_facts(predicate, sorted(plan, key=term_order))
        for rule in self._rules:
            ambition = 0 if is_modest else self._ambition(rule)
            program = program.with_facts(Predicate(rule.name, PLACING), [(ambition,)])
        self.obstacle = "no solution was found that suits the rules and the clues to be placed"
        return self._solved(puzzle, program)

    def _proposal(self, rule: Rule, puzzle: Puzzle) -> Mapping[Predicate, Rows] | None:
        session, trigger = self._session, Predicate(rule.name, PROPOSING)
        number = self._template.place[rule.name] or (puzzle.size + 1) // 3 + 1
        program = checked_program(puzzle, session).with_facts(trigger, [(number,)])
        predicates = offer_predicates(rule, program)
        listing = program.for_choosing(trigger, predicates)
        randomness = _RANDOMNESS_OF_A_PROPOSAL[str(rule.place)]
        session.ground(listing, seed=self._seed(), randomness=randomness)
        read = [program.names[predicate] for predicate in predicates]
        exhausted = session.solve(1, read, conflicts=_CONFLICTS)
        if not session.answers:
            self.is_hopeless = exhausted and rule is self._setup[0]
            return None
        atoms = session.answers[0].read
        return {
            predicate: [atom.arguments for atom in atoms if atom.signature == signature]
            for predicate, signature in zip(predicates, read, strict=True)
        }

    def _solved(self, puzzle: Puzzle, program: Program) -> Draft | None:
        """Find a solution that grants the rules' wishes, and finish the sketches from it."""
        session = self._session
        sketches = [
            clue
            for rule in self._sketching
            for clue in puzzle.clues_of(rule.name)
            if clue not in self._template.puzzle.clues
        ]
        program = program.with_relaxable(sketches)
        offering = self._sketching + self._reading
        wanted = [each for rule in offering for each in offer_predicates(rule, program)]
        decoder = Decoder(puzzle, program)
        read = decoder.signatures | {program.names[each] for each in program.inputs_of(wanted)}
        listing = program.for_solving(decoder.wanted)
        session.ground(listing, seed=self._seed(), randomness=_RANDOMNESS)
        waived = {waiver(clue): True for clue in sketches}
        # Without a setup to draw afresh, a template that is merely hard needs longer searches.
        budget = _CONFLICTS * (1 if self._setup else 1 + self._modesty)
        session.solve(1, read, assume=waived | self._nudge(), conflicts=_CONFLICTS_FOR_A_NUDGE)
        exhausted = not session.answers and session.solve(1, read, assume=waived, conflicts=budget)
        if not session.answers:
            self._note_miss(is_certain=exhausted and not self._setup)
            return None
        self._misses = 0
        solution = decoder.solution(answer := session.answers[0])
        rows = derived(session, program, wanted, answer)
        puzzle = replace(puzzle, clues=tuple(clue for clue in puzzle.clues if clue not in sketches))
        for rule in self._sketching:
            puzzle = _with_offers(puzzle, rule, rows)
        return Draft(puzzle, self._givens(puzzle, solution), self._offers(puzzle, rows))

    def _nudge(self) -> dict[Function, bool]:
        """A random first row. Even a random search leans to small digits there."""
        digits = range(1, self._template.puzzle.size + 1)
        row = enumerate(self._random.sample(digits, len(digits)), 1)
        name = VALUE.signature.name
        return {Function(name, (Cell(1, column), digit)): True for column, digit in row}

    def _ambition(self, rule: Rule) -> int:
        most = self._template.puzzle.size // 2
        return max(min(self._template.place[rule.name] or most, most) - self._modesty, 0)

    def _note_miss(self, *, is_certain: bool) -> None:
        self.is_hopeless = is_certain and not any(map(self._ambition, self._rules))
        self._misses += 1
        if is_certain or self._misses == _PATIENCE * (3 if self._setup else 1):
            self._misses, self._modesty = 0, self._modesty + 1

    def _givens(self, puzzle: Puzzle, solution: Solution) -> list[Clue]:
        if GIVEN not in self._template.place:
            return []
        present = puzzle.clues_of(GIVEN)
        taken = {clue.cells[0] for clue in present}
        free = [cell for cell in all_cells(puzzle.size) if cell not in taken]
        self._random.shuffle(free)
        return [
            Clue(GIVEN, index, {"cell": cell, "digit": solution.digit(cell)})
            for index, cell in enumerate(free, len(present) + 1)
        ]

    def _offers(self, puzzle: Puzzle, rows: Mapping[Predicate, Rows]) -> list[Clue]:
        """A random choice among the offers that can be drawn on one grid."""
        offers: list[Clue] = []
        favoured = set()
        for rule in self._reading:
            clues = offered_clues(rule, rows, puzzle)
            offers += clues
            favoured |= {clue.term for clue in favoured_clues(rule, rows, clues)}
        self._random.shuffle(offers)
        offers.sort(key=lambda clue: clue.term not in favoured)
        apart = {rule.name for rule in self._reading if rule.place == "reading_apart"}
        spots = {frozenset(clue.cells) for clue in puzzle.clues if clue.cells}
        covered = {(clue.rule, cell) for clue in puzzle.clues for cell in clue.cells}
        chosen = []
        for clue in offers:
            claims = {(clue.rule, cell) for cell in clue.cells if clue.rule in apart}
            if frozenset(clue.cells) not in spots and covered.isdisjoint(claims):
                chosen.append(clue)
                covered |= claims
                spots |= {frozenset(clue.cells)} if clue.cells else set()
        return chosen

    def _seed(self) -> int:
        return self._random.randrange(1, 2**31)


def _with_offers(puzzle: Puzzle, rule: Rule, rows: Mapping[Predicate, Rows]) -> Puzzle:
    return replace(puzzle, clues=(*puzzle.clues, *offered_clues(rule, rows, puzzle)))
