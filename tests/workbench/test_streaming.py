"""What `candidates` tells while it is still searching."""

import threading
from itertools import pairwise

import pytest

import snakeasp
from snakeasp.solver.engine import session
from tests.support import read
from tests.workbench.small_puzzles import KINDS, invented


def claims(found):
    return {
        *((y, x, n) for y, row in enumerate(found.digits) for x, ns in enumerate(row) for n in ns),
        *(("border", edge) for edge in found.borders),
        *(("joined", edge) for edge in found.joined),
        *((name, cell) for name, cells in found.certain.items() for cell in cells),
        *(("decides", each) for each in found.deciders),
    }


@pytest.mark.parametrize("kind", KINDS)
def test_updates_have_the_verdict_take_nothing_back_and_end_with_the_result(monkeypatch, kind):
    monkeypatch.setattr(session, "_REPORT_SECONDS", 0)  # an update for each answer, however fast
    small, updates = invented(kind, 2, 2 * (kind == "chaos"))[0], []
    result = snakeasp.candidates(small.loaded(), on_update=updates.append)
    verdict = "unique" if len(small.solutions()) == 1 else "multiple"
    assert {each.status for each in updates} == {verdict}
    assert not updates[0].complete
    assert all(claims(earlier) <= claims(later) for earlier, later in pairwise(updates))
    assert updates[-1] == result


def test_digits_are_told_while_the_search_for_them_goes_on(monkeypatch):
    monkeypatch.setattr(session, "_REPORT_SECONDS", 0)
    updates = []
    snakeasp.candidates(read("size: 4"), on_update=updates.append)
    assert len({each.digits for each in updates if not each.complete}) > 1


def test_a_puzzle_without_a_solution_gets_one_update():
    updates = []
    snakeasp.candidates(read("grid: 11.............."), on_update=updates.append)
    assert [(each.status, each.complete) for each in updates] == [("none", True)]


def test_a_cancelled_search_keeps_what_it_has_told():
    cancel, updates = threading.Event(), []
    result = snakeasp.candidates(
        read("size: 9"), cancel=cancel, on_update=lambda each: (updates.append(each), cancel.set())
    )
    assert (result.stopped, result.status, result.complete) == ("interrupt", "multiple", False)
    assert claims(result) == claims(updates[0])
    assert 81 < len(claims(result)) <= 162
