"""The first half of `suggest`: the clues of some solutions, the most promising first."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from heapq import merge
from itertools import takewhile
from random import Random
from typing import TypeVar

from snakeasp.model.puzzle import GIVEN, Clue, Template
from snakeasp.model.rule import Rule
from snakeasp.model.terms import Function, as_cell, term_order
from snakeasp.rules.linking.program import Program
from snakeasp.rules.linking.scopes import Predicate
from snakeasp.solver.decoding import derived, is_digit, placements, structure_of
from snakeasp.solver.engine.session import Answer, Session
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

# A sketch whose candidates took more solutions to find than this has hardly ever few.
_SIGN_OF_FEW = 70
_SAMPLE = 8
_CONFLICTS = 10_000
_PROPOSALS = 20

_Key = TypeVar("_Key")


def what_is_left(candidates: int, solutions: int) -> tuple[int, int]:
    """A sort key that puts first the clue that leaves least open. A unique solution is best."""
    return (candidates, solutions) if solutions > 1 else (0, 1)


@dataclass
class Evidence:
    """A solution that has a clue, and the candidates and solutions that were seen with the clue.

    `digits` and `solutions` are sets, with a bit for each member.
    """

    witness: Answer
    digits: int = 0
    solutions: int = 0

    @property
    def least(self) -> tuple[int, int]:
        return what_is_left(self.digits.bit_count(), self.solutions.bit_count())


Entry = tuple[Clue, Evidence]


def given_entries(template: Template, answers: Sequence[Answer]) -> Iterator[Entry]:
    """The digits of these solutions as givens, if the template asks for those."""
    givens = _evidence(answers, (placements(answer.atoms) for answer in answers))
    for placement in sorted(givens, key=lambda each: (givens[each].least, each)):
        for clue in as_givens([placement], template.puzzle) if GIVEN in template.place else ():
            yield clue, givens[placement]


def _evidence(answers: Sequence[Answer], clues: Iterable[Iterable[_Key]]) -> dict[_Key, Evidence]:
    """What the answers show of each clue that holds in some of them."""
    found: dict[_Key, Evidence] = {}
    bits: dict[Function, int] = {}
    solutions: dict[frozenset[Function], int] = {}
    for answer, holding in zip(answers, clues, strict=True):
        digits = sum(bits.setdefault(a, 1 << len(bits)) for a in filter(is_digit, answer.atoms))
        solution = solutions.setdefault(frozenset(answer.atoms), 1 << len(solutions))
        for key in holding:
            evidence = found.setdefault(key, Evidence(answer))
            evidence.digits |= digits
            evidence.solutions |= solution
    return found


@dataclass
class Shortlist:
    """If it `is_whole`, the entries are all that there are, in the order of their `least`.

    `known` are the solutions that showed the candidates.
    """

    session: Session
    template: Template
    known: Sequence[Answer]
    is_whole: bool = False

    def entries(self, program: Program, effort: int) -> Iterator[Entry]:
        """The session is free for other programs between one entry and the next."""
        puzzle, rules = self.template.puzzle, placed_rules(self.template)
        reading = [rule for rule in rules if not is_setup(rule)]
        program = with_no_targets(program, reading)
        wanted = [each for rule in reading for each in offer_predicates(rule, program)]
        answers = self._answers(program, [*program.inputs_of(wanted)], effort)
        holding: dict[str, list[dict[Offer, bool]]] = {rule.name: [] for rule in reading}
        for number, answer in enumerate(answers if reading else (), 1):
            self.session.activity = f"reading the clues of solution {number} of {len(answers)}"
            rows = derived(self.session, program, wanted, answer)
            for rule in reading:
                offers = offers_of(rule, rows)
                holding[rule.name].append(judged(self.session, puzzle, rule, offers, answer))
        kinds = [self._of_rule(rule, answers, holding[rule.name]) for rule in reading]
        kinds += [self._proposed(rule) for rule in rules if is_setup(rule)]
        kinds += [given_entries(self.template, answers)]
        self.is_whole &= reading == rules
        self.is_whole &= all(has_exact_offers(rule, puzzle) for rule in reading)
        return self._merged(kinds, len({frozenset(answer.atoms) for answer in answers}))

    def _answers(self, program: Program, inputs: Sequence[Predicate], effort: int) -> list[Answer]:
        """All of them if they are few, and otherwise some that differ widely.

        Offers may rest on a guess that is no part of a solution, such as a further whisper snake.
        """
        session, answers = self.session, []
        may_be_few = len(self.known) <= _SIGN_OF_FEW
        if not may_be_few and not inputs:
            return []
        session.activity = "looking for solutions"
        read = sorted(program.names[predicate] for predicate in inputs)
        listing = replace(program, answer=(*program.answer, *inputs)).for_solving()
        if may_be_few:
            session.ground(listing)
            # One structure alone may have too many, which is far quicker to see.
            session.count(FEW + 1, assume=structure_of(self.known[0].atoms), conflicts=_CONFLICTS)
            if session.found <= FEW:
                self.is_whole = session.solve(FEW + 1, read, conflicts=_CONFLICTS)
                self.is_whole &= session.found <= FEW
                answers = session.answers * self.is_whole
        if inputs and not self.is_whole:
            session.ground(listing, seed=0)
            for known in Random(0).sample(self.known, min(_SAMPLE, len(self.known))):
                for kept in structure_of(known.atoms), dict.fromkeys(known.atoms, True):
                    if session.solve(1, read, assume=kept, conflicts=effort) or session.answers:
                        break
                answers += session.answers
        proper = {program.names[predicate] for predicate in program.answer}
        return [
            answer._replace(atoms=tuple(a for a in answer.atoms if a.signature in proper))
            for answer in answers
        ]

    def _of_rule(
        self, rule: Rule, answers: list[Answer], holding: list[dict[Offer, bool]]
    ) -> Iterator[Entry]:
        """A sample has most offers just once. Of those, ones with rare numbers come first."""
        puzzle, occupancy = self.template.puzzle, Occupancy(self.template.puzzle)
        offers = _evidence(answers, holding)
        favoured = {offer for each in holding for offer, is_favoured in each.items() if is_favoured}
        numbers = {offer: _numbers(offer) for offer in offers}
        seen: Counter[object] = Counter()
        for offer, evidence in offers.items():
            seen[numbers[offer]] += evidence.solutions.bit_count()

        def promise(offer: Offer) -> tuple[object, ...]:
            place = [sorted(map(term_order, rows)) for rows in offer.fields]
            return offers[offer].least, offer not in favoured, seen[numbers[offer]], place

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
