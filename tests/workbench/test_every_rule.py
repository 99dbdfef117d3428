"""The workbench needs no code for a rule, but it does rely on what each header claims."""

import pytest

import snakeasp
from snakeasp.model.board import Board
from snakeasp.solver.engine.session import SearchOptions, Session
from snakeasp.solver.validation import checked_program
from snakeasp.workbench.editing import switchable_rules, without
from snakeasp.workbench.relaxed_program import RelaxedProgram, waiver

RULES = [rule for rule in snakeasp.list_rules().rules if rule.kind == "rule"]


def answers_when_waived(session, puzzle, program, clues):
    RelaxedProgram(session, puzzle, program, clues)
    session.solve(0, assume=dict.fromkeys(map(waiver, clues), True))
    return {frozenset(answer.atoms) for answer in session.answers}


@pytest.mark.slow
@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_a_solution_checks_and_an_independent_clue_is_gone_once_waived(rule):
    example = snakeasp.load_example(rule.file)
    solutions = snakeasp.solve(example, first=True).solutions
    assert all(snakeasp.check(example, solution).valid for solution in solutions)
    if not solutions:
        assert snakeasp.explain(example).status == "none"
        return
    # Enough givens to leave few solutions, and yet some that break the clue.
    open_cells = (
        12
        if example.size == 4
        and example.regions != "chaos"
        and not solutions[0].marks
        and not solutions[0].routes
        else 2
    )
    for cell in Board.plain(example.size).cells[open_cells:]:
        for digit in solutions[0].digits(cell):
            example = example.with_given(cell, digit)
    clues = list(example.clues_of(rule.name)[:1])
    with Session(SearchOptions()) as session:
        program = checked_program(example, session)
        if rule.name in switchable_rules(example, program):
            smaller = without(example, clues)
            deleted = answers_when_waived(session, smaller, checked_program(smaller, session), [])
            assert answers_when_waived(session, example, program, clues) == deleted
        else:
            # Its clues may be seen by others, so waiving one must at least lose no solution.
            assert not rule.independent, "another rule of its example watches it; use another"
            kept = answers_when_waived(session, example, program, [])
            RelaxedProgram(session, example, program, clues)
            for answer in kept:
                session.solve(1, assume=dict.fromkeys([*answer, *map(waiver, clues)], True))
                assert session.answers
            assert kept
