"""Offers that were written for other logic. They propose places, and the rule judges those."""

from dataclasses import replace

from snakeasp.model.puzzle import Puzzle
from snakeasp.model.rule import Rule
from snakeasp.model.terms import Function
from snakeasp.model.unknowns import ANY
from snakeasp.rules.linking.linker import VALUE, link
from snakeasp.rules.linking.program import WAIVED
from snakeasp.rules.loading.edits import edits_in
from snakeasp.solver.engine.session import Answer, Session
from snakeasp.workbench.generator.offers import Offer, as_clues, has_exact_offers
from snakeasp.workbench.relaxed_program import waiver

_CONFLICTS = 10_000


def judged(
    session: Session, puzzle: Puzzle, rule: Rule, offers: dict[Offer, bool], answer: Answer
) -> dict[Offer, bool]:
    """The offers that hold in a solution, each with the numbers that the rule gives it there.

    After an edit, this replaces the session's program. The numbers that are tried prove nothing:
    they go up to the sum of the squares of a house.
    """
    edit = edits_in(puzzle.rules).get(rule.name)
    # A sketch has held in this very solution, so only what its numbers mean can be in doubt.
    is_sound = rule.place == "sketch" and not (edit and edit.changes_clues)
    if is_sound or has_exact_offers(rule, puzzle) or not offers:
        return offers
    numbers = {field.name for field in rule.fields if field.open and field.type != "numbers"}
    clues = [
        replace(clue, values={**clue.values, **dict.fromkeys(numbers & clue.values.keys(), ANY)})
        for clue in as_clues(rule, offers, puzzle)
    ]
    program = link(replace(puzzle, clues=(*puzzle.clues, *clues))).with_relaxable(clues)
    digits = [atom.arguments for atom in answer.atoms if atom.signature == VALUE.signature]
    program = program.with_settled(digits)
    most = sum(digit**2 for digit in puzzle.board.digits)
    for each in program.open_numbers:
        tried = filter(each.field.admits, range(-most // puzzle.size, most + 1))
        place = each.clue.term, Function(each.field.name)
        program = program.with_facts(each.options, ((*place, number) for number in tried))
    fields = {each.predicate: each.field for each in program.open_numbers if each.clue in clues}
    names = {program.names[predicate]: field for predicate, field in fields.items()}
    session.ground(replace(program, answer=(WAIVED,)).for_solving(program.answer))

    by_clue = {clue.term: offer for clue, offer in zip(clues, offers, strict=True)}
    goals = {waiver(clue): False for clue in clues}
    witnesses: list[Answer] = []
    session.cover(goals, witnesses.append, names, dict.fromkeys(answer.atoms, True), _CONFLICTS)
    found: dict[Offer, bool] = {}
    for witness in witnesses:
        for term in [term for term in by_clue if Function("waived", (term,)) not in witness.atoms]:
            given = {
                names[atom.signature]: frozenset({atom.arguments[1:]})
                for atom in witness.read
                if atom.arguments[0] == term
            }
            offer = by_clue.pop(term)
            values = map(given.get, rule.fields, offer.fields)
            found[offer._replace(fields=tuple(values))] = offers[offer]
    return found
