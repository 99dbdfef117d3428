"""Going through the solutions of a sketch for one that its own clues would make unique.

If all the clues that are true of a solution are true of a rival too, then so are those of every
solution that offers no further clue. One rival thus rules out a whole family.
"""

from functools import partial
from random import Random

from snakeasp.model.puzzle import GIVEN, Template
from snakeasp.model.solution import Solution
from snakeasp.model.terms import Function
from snakeasp.rules.linking.facts import FAVOURED, OFFERED, offered_signature
from snakeasp.rules.linking.linker import VALUE
from snakeasp.rules.linking.scopes import Predicate
from snakeasp.solver.engine.session import Answer, Session
from snakeasp.solver.validation import checked_program
from snakeasp.workbench.generator.inventing import Draft, drafted, holding_to
from snakeasp.workbench.generator.offers import offer_predicates, offers_of, wishing_nothing
from snakeasp.workbench.relaxed_program import by_predicate

_FAMILIES_IN_A_TURN = 25
_CONFLICTS = 5_000


class Prospector:
    """For clues that are read off a solution. It keeps its session's program to itself."""

    def __init__(
        self, session: Session, template: Template, random: Random, solution: Solution | None
    ) -> None:
        self.is_exhausted = False
        self._has_drafted = False
        self._session = session
        self._template = template
        self._random = random
        puzzle = template.puzzle
        rules = [rule for rule in puzzle.rules if rule.name in template.place]
        program = wishing_nothing(checked_program(puzzle, session), rules)
        self._program = program = program.with_offering()
        offers = (each for rule in rules for each in offer_predicates(rule, program))
        self._wanted = [each for each in offers if each.signature != FAVOURED]
        clues = [
            Predicate(rule.name, signature)
            for rule in rules
            for signature in (OFFERED, *map(offered_signature, rule.fields))
        ]
        self._telling = {program.names[each] for each in clues if each in self._wanted}
        self._telling |= {VALUE.signature} if GIVEN in template.place else set()
        session.ground(program.for_solving(self._wanted))
        self._assume = holding_to(solution, session, puzzle, program)

    @property
    def is_impossible(self) -> bool:
        """Whether every solution has been shown to have a rival, whatever is placed."""
        return self.is_exhausted and not self._has_drafted

    def draft(self) -> Draft | None:
        """Search on for a while."""
        session = self._session
        session.activity = "looking for a solution that clues can single out"
        read = {self._program.names[predicate] for predicate in self._wanted}
        for _ in range(_FAMILIES_IN_A_TURN):
            exhausted = session.solve(1, read, assume=self._assume, conflicts=_CONFLICTS)
            if not session.answers:
                self.is_exhausted = exhausted
                return None
            answer = session.answers[0]
            told = self._told(answer)
            session.count(2, assume=dict.fromkeys(told, True), conflicts=_CONFLICTS)
            has_rival = session.found == 2
            session.require_another(told, self._telling)
            if not has_rival:
                self._has_drafted = True
                rows = by_predicate(self._program, self._wanted, answer.read)
                template, offers = self._template, partial(offers_of, rows=rows)
                return drafted(template.puzzle, template.place, answer, offers, self._random)
        return None

    def _told(self, answer: Answer) -> list[Function]:
        return [atom for atom in (*answer.atoms, *answer.read) if atom.signature in self._telling]
