"""Going through the solutions of a sketch for one that its own clues would make unique.

Say that all the clues which are true of one solution hold in a second too. Then no solution that
offers only such clues can be made unique, and one constraint rules out that whole family.
"""

from functools import partial
from random import Random

from snakeasp.model.puzzle import GIVEN, Template
from snakeasp.model.solution import Solution
from snakeasp.rules.linking.facts import CLUED, FAVOURED, OFFERED, offered_signature
from snakeasp.rules.linking.linker import VALUE
from snakeasp.rules.linking.scopes import Predicate
from snakeasp.solver.decoding import by_predicate
from snakeasp.solver.engine.session import Session
from snakeasp.solver.validation import checked_program
from snakeasp.workbench.generator.offers import (
    offer_predicates,
    offers_of,
    placed_rules,
    with_no_targets,
    with_wants,
    without_giveaways,
)
from snakeasp.workbench.generator.sampling import CluePool, assumptions_for, pool_of

_FAMILIES_IN_A_TURN = 25
_CONFLICTS = 5_000


class Enumerator:
    """For clues that are read off a solution. It keeps its session's program to itself."""

    def __init__(
        self, session: Session, template: Template, random: Random, solution: Solution | None
    ) -> None:
        self.is_exhausted = False
        self._has_found = False
        self._session = session
        self._template = template
        self._random = random
        puzzle, rules = template.puzzle, placed_rules(template)
        program = with_no_targets(checked_program(puzzle, session), rules)
        self._program = program = with_wants(program, template).with_offering()
        offers = (each for rule in rules for each in offer_predicates(rule, program))
        self._wanted = [each for each in offers if each.signature not in (FAVOURED, CLUED)]
        clues = [
            Predicate(rule.name, signature)
            for rule in rules
            for signature in (OFFERED, *map(offered_signature, rule.fields))
        ]
        self._offer_signatures = {program.names[each] for each in clues if each in self._wanted}
        self._offer_signatures |= {VALUE.signature} if GIVEN in template.place else set()
        session.ground(program.for_solving(self._wanted))
        self._assume = assumptions_for(solution, session, puzzle, program)

    @property
    def is_impossible(self) -> bool:
        """Whether every solution has been shown to leave a second, whatever is placed."""
        return self.is_exhausted and not self._has_found

    def next_pool(self) -> CluePool | None:
        """None if the next few families have no such solution."""
        session = self._session
        session.activity = "looking for a solution that clues can single out"
        read = {self._program.names[predicate] for predicate in self._wanted}
        for _ in range(_FAMILIES_IN_A_TURN):
            exhausted = session.solve(1, read, assume=self._assume, conflicts=_CONFLICTS)
            if not session.answers:
                self.is_exhausted = exhausted
                return None
            answer = session.answers[0]
            atoms = *answer.atoms, *answer.read
            offered = [atom for atom in atoms if atom.signature in self._offer_signatures]
            session.count(2, assume=dict.fromkeys(offered, True), conflicts=_CONFLICTS)
            has_second = session.found == 2
            session.require_another(offered, self._offer_signatures)
            if not has_second:
                self._has_found = True
                rows = by_predicate(self._program, self._wanted, answer.read)
                template, offers = self._template, partial(offers_of, rows=without_giveaways(rows))
                return pool_of(template.puzzle, template.place, answer, offers, self._random)
        return None
