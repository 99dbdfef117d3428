"""Going through the solutions of a sketch for one that its own clues would make unique.

Say that all the clues which are true of one solution hold in a second too. Then no solution that
offers only such clues can be made unique, and one constraint rules out that whole family.
"""

from collections.abc import Generator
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


def enumerated_pools(
    session: Session, template: Template, random: Random, solution: Solution | None
) -> Generator[CluePool | None, None, bool]:
    """For clues that are read off a solution. It keeps its session's program to itself.

    Yields None when a few families in a row have no such solution. Returns whether every solution
    has been shown to leave a second, whatever is placed.
    """
    puzzle, rules = template.puzzle, placed_rules(template)
    program = with_no_targets(checked_program(puzzle, session), rules)
    program = with_wants(program, template).with_offering()
    predicates = (each for rule in rules for each in offer_predicates(rule, program))
    wanted = [each for each in predicates if each.signature not in (FAVOURED, CLUED)]
    clues = [
        Predicate(rule.name, signature)
        for rule in rules
        for signature in (OFFERED, *map(offered_signature, rule.fields))
    ]
    signatures = {program.names[each] for each in clues if each in wanted}
    signatures |= {VALUE.signature} if GIVEN in template.place else set()
    session.ground(program.for_solving(wanted))
    assume = assumptions_for(solution, session, puzzle, program)
    read, has_found = {program.names[predicate] for predicate in wanted}, False
    while True:
        session.activity, pool = "looking for a solution that clues can single out", None
        for _ in range(_FAMILIES_IN_A_TURN):
            exhausted = session.solve(1, read, assume=assume, conflicts=_CONFLICTS)
            if not session.answers:
                if exhausted:
                    return not has_found
                break
            answer = session.answers[0]
            offered = [a for a in (*answer.atoms, *answer.read) if a.signature in signatures]
            session.count(2, assume=dict.fromkeys(offered, True), conflicts=_CONFLICTS)
            has_second = session.found == 2
            session.require_another(offered, signatures)
            if not has_second:
                has_found = True
                rows = without_giveaways(by_predicate(program, wanted, answer.read))
                offers = partial(offers_of, rows=rows)
                pool = pool_of(puzzle, template.place, answer, offers, random)
                break
        yield pool
