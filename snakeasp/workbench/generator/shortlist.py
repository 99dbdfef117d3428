"""The first half of `suggest`: the clues of some solutions, the most promising first."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from heapq import merge
from itertools import takewhile
from random import Random

from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import GIVEN, Clue, Template
from snakeasp.model.rule import Rule
from snakeasp.model.terms import as_cell, term_order
from snakeasp.rules.linking.linker import VALUE
from snakeasp.rules.linking.program import Program
from snakeasp.rules.linking.scopes import Predicate
from snakeasp.solver.decoding import derived, placements, structure_of
from snakeasp.solver.engine.session import Answer, Session
from snakeasp.workbench.exploring import Explorer
from snakeasp.workbench.generator.judging import judged
from snakeasp.workbench.generator.offers import (
    Occupancy,
    Offer,
    as_clues,
    as_givens,
    has_exact_offers,
    is_setup,
    offer_predicates,
    offers_of,
    placed_rules,
    with_no_targets,
)
from snakeasp.workbench.generator.sampling import Sampler

FEW = 300
"""So many solutions are gone through one by one."""

_SAMPLE = 30
_CONFLICTS = 10_000
_ROUNDS = 4
_PROPOSALS = 20


def what_is_left(candidates: int, solutions: int) -> tuple[int, int]:
    """A sort key that puts first the clue that leaves least open. A unique solution is best."""
    return (candidates, solutions) if solutions > 1 else (0, 1)


@dataclass
class Evidence:
    """A solution that has a clue, and the candidates and solutions that were seen with the clue.

    `digits` and `solutions` are sets, with a bit for each member.
    """

    witness: Answer
    is_favoured: bool = False
    digits: int = 0
    solutions: int = 0

    @property
    def least(self) -> tuple[int, int]:
        return what_is_left(self.digits.bit_count(), self.solutions.bit_count())


Entry = tuple[Clue, Evidence]


@dataclass
class Shortlist:
    """If it `is_whole`, the entries are all that there are, in the order of their `least`."""

    session: Session
    template: Template
    is_whole: bool = False
    digits: dict[tuple[Cell, int], int] = field(default_factory=dict)
    """The candidates that were seen, each with its bit."""

    def entries(self, program: Program) -> Iterator[Entry]:
        """The session is free for other programs between one entry and the next."""
        rules = placed_rules(self.template)
        reading = [rule for rule in rules if not is_setup(rule)]
        program = with_no_targets(program, reading)
        wanted = [each for rule in reading for each in offer_predicates(rule, program)]
        answers = self._answers(program, [*program.inputs_of(wanted)])
        solutions = {frozenset(answer.atoms): 0 for answer in answers}
        bits = {solution: 1 << number for number, solution in enumerate(solutions)}
        sample = answers
        if not self.is_whole and len(answers) > _SAMPLE:
            sample = Random(0).sample(answers, _SAMPLE)
        givens: dict[tuple[Cell, int], Evidence] = {}
        offers: dict[str, dict[Offer, Evidence]] = {rule.name: {} for rule in reading}
        for number, answer in enumerate(answers, 1):
            self.session.activity = f"reading the clues of solution {number} of {len(answers)}"
            held = placements(answer.atoms)
            digits = sum(self.digits.setdefault(each, 1 << len(self.digits)) for each in held)
            told = [givens.setdefault(each, Evidence(answer)) for each in held]
            if reading and answer in sample:
                rows = derived(self.session, program, wanted, answer)
                for rule in reading:
                    proposed = offers_of(rule, rows)
                    holding = judged(self.session, self.template.puzzle, rule, proposed, answer)
                    for offer, is_favoured in holding.items():
                        told.append(offers[rule.name].setdefault(offer, Evidence(answer)))
                        told[-1].is_favoured |= is_favoured
            bit = bits[frozenset(answer.atoms)]
            for evidence in told:
                evidence.digits |= digits
                evidence.solutions |= bit
        kinds = [self._of_rule(rule, offers[rule.name]) for rule in reading]
        kinds += [self._proposed(rule) for rule in rules if is_setup(rule)]
        kinds += [self._of_givens(givens)] if GIVEN in self.template.place else []
        self.is_whole &= reading == rules
        self.is_whole &= all(has_exact_offers(rule, self.template.puzzle) for rule in reading)
        return self._merged(kinds, len(bits))

    def _answers(self, program: Program, inputs: Sequence[Predicate]) -> list[Answer]:
        """All of them if they are few, and otherwise some that differ widely.

        Offers may rest on a guess that is no part of a solution, such as a further whisper snake.
        """
        session = self.session
        session.activity = "looking for solutions"
        read = sorted(program.names[predicate] for predicate in inputs)
        session.ground(replace(program, answer=(*program.answer, *inputs)).for_solving())
        session.solve(1, read)
        explorer = Explorer(session, read)
        explorer.add(first := session.answers[0])
        # One structure alone may have too many, which is far quicker to see.
        session.count(FEW + 1, assume=structure_of(first.atoms), conflicts=_CONFLICTS)
        if session.found <= FEW:
            self.is_whole = session.solve(FEW + 1, read, conflicts=_CONFLICTS)
            self.is_whole &= session.found <= FEW
            for answer in session.answers:
                explorer.add(answer)
        if not self.is_whole:
            explorer.vary(sorted({*read, VALUE.signature}), _ROUNDS)
        proper = {program.names[predicate] for predicate in program.answer}
        return [
            answer._replace(atoms=tuple(a for a in answer.atoms if a.signature in proper))
            for answer in explorer.answers
        ]

    def _of_givens(self, givens: dict[tuple[Cell, int], Evidence]) -> Iterator[Entry]:
        for placement, evidence in sorted(givens.items(), key=lambda p: (p[1].least, p[0])):
            for clue in as_givens([placement], self.template.puzzle):
                yield clue, evidence

    def _of_rule(self, rule: Rule, offers: dict[Offer, Evidence]) -> Iterator[Entry]:
        """A sample has most offers just once. Of those, ones with rare numbers come first."""
        puzzle, occupancy = self.template.puzzle, Occupancy(self.template.puzzle)
        numbers = {offer: _numbers(offer) for offer in offers}
        seen: Counter[object] = Counter()
        for offer, evidence in offers.items():
            seen[numbers[offer]] += evidence.solutions.bit_count()

        def promise(offer: Offer) -> tuple[object, ...]:
            evidence = offers[offer]
            place = [sorted(map(term_order, rows)) for rows in offer.fields]
            return evidence.least, not evidence.is_favoured, seen[numbers[offer]], place

        for offer in sorted(offers, key=promise):
            (clue,) = as_clues(rule, [offer], puzzle)
            if occupancy.is_free_for(clue):
                yield clue, offers[offer]

    def _proposed(self, rule: Rule) -> Iterator[Entry]:
        """Random setup clues. They change the solutions, so none can be read off those."""
        puzzle = self.template.puzzle
        sampler = Sampler(self.session, Template(puzzle, {rule.name: 1}), Random(0))
        found: list[Clue] = []
        for _ in range(_PROPOSALS):
            pool = sampler.next_pool(without_targets=True)
            for clue in pool.puzzle.clues if pool else ():
                if clue not in puzzle.clues and clue not in found:
                    found.append(clue)
                    yield clue, Evidence(Answer((), ()))

    def _merged(self, kinds: list[Iterator[Entry]], solutions: int) -> Iterator[Entry]:
        """The kinds take turns, unless all solutions were seen and so rank the clues exactly."""
        if not self.is_whole:
            return (entry for _, entry in merge(*map(enumerate, kinds), key=lambda pair: pair[0]))
        ranked = merge(*map(enumerate, kinds), key=lambda pair: (pair[1][1].least, pair[0]))
        entries = (entry for _, entry in ranked)
        return takewhile(lambda entry: entry[1].solutions.bit_count() < solutions, entries)


def _numbers(offer: Offer) -> frozenset[tuple[int, tuple[object, ...]]]:
    """What an offer says, wherever it lies."""
    return frozenset(
        (position, tuple(term for term in row if not as_cell(term)))
        for position, rows in enumerate(offer.fields)
        for row in rows
    )
