"""Searches on two cores, or from the solutions before an edit, against brute force."""

import threading
from collections import Counter
from unittest.mock import Mock

import pytest

import snakeasp
from snakeasp.model.terms import Function
from snakeasp.rules.linking.program import Listing
from snakeasp.solver.engine import parallel, process, session
from snakeasp.web.live.searches import follow
from snakeasp.workbench.exploring import Explorer
from tests.referee import sudoku
from tests.support import read
from tests.workbench.small_puzzles import KINDS, invented
from tests.workbench.test_claims import is_spare, less, unique


@pytest.fixture
def twins(monkeypatch):
    """The second workers. Each gets the first question, or these puzzles would end without it."""
    made, has_searched = set(), threading.Event()
    twin, search = session.Session.twin, session.Session._search

    def ready_twin(self):
        while not (other := twin(self)):
            pass
        made.add(other)
        return other

    def twin_first(self, *arguments, **keywords):
        if self in made:
            has_searched.set()
        elif self.options.get("cancel"):
            assert has_searched.wait(60), "the second worker got no question"
        return search(self, *arguments, **keywords)

    monkeypatch.setattr(session, "cores", lambda: 2)
    monkeypatch.setattr(parallel, "_EFFORT_ALONE", 0)
    monkeypatch.setattr(session.Session, "twin", ready_twin)
    monkeypatch.setattr(session.Session, "_search", twin_first)
    return made


def assert_exact(found, small):
    solutions = small.solutions()
    tally = Counter(pair for grid, _ in solutions for pair in grid.items())
    digits = {(cell, n) for cell in sudoku.cells(4) for n in found.digits[cell[0] - 1][cell[1] - 1]}
    assert (digits, found.deciders_complete) == (set(tally), True)
    assert list(found.deciders) == sorted(p for p, n in tally.items() if n == 1 < len(solutions))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("threads", [None, 2, 4])
def test_several_threads_find_the_candidates(monkeypatch, kind, threads):
    monkeypatch.setattr(session, "cores", lambda: 2)
    monkeypatch.setattr(session, "_CONFLICTS_ALONE", 1)
    small = invented(kind, 2, 2 * (kind == "chaos"))[0]
    assert_exact(snakeasp.candidates(small.loaded(), threads=threads), small)


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(3))
def test_two_workers_delete_clues_that_can_go_together_and_leave_none(twins, kind, seed):
    small = unique(kind, seed)
    left = small.clues
    for clue in small.ours(snakeasp.redundant(small.loaded(), minimize=True).clues):
        left = less(left, clue)
    assert small.solutions(left) == small.solutions()
    assert not any(is_spare(small, left, clue) for clue in left if clue[0] == "given")
    assert any(each.effort for each in twins)


def test_an_error_between_two_findings_leaves_no_thread_running():
    def endless(each):
        while True:
            yield each.solve(1)

    def fail_at_the_first():
        with session.Session({"threads": 1, "timeout": 60}) as search:
            search.ground(Listing("{ a }.", ()))
            findings = parallel.in_parallel(search, endless)
            next(findings)
            raise ZeroDivisionError

    before = set(threading.enumerate())
    # The traceback keeps the unfinished generator alive.
    with pytest.raises(ZeroDivisionError) as _traceback:
        fail_at_the_first()
    assert not any(each.name.endswith("(run)") for each in {*threading.enumerate()} - before)


def test_an_error_in_the_callers_function_spoils_no_later_search(monkeypatch):
    def fail_once_under_way(found):
        if sum(len(cell) for row in found.digits for cell in row) > 200:
            raise ZeroDivisionError

    monkeypatch.setattr(session, "_REPORT_SECONDS", 0)  # or the search may end before a report
    with pytest.raises(ZeroDivisionError):
        snakeasp.candidates(read("size: 9"), on_update=fail_once_under_way)
    assert snakeasp.count(read("size: 4")).count == 288


@pytest.mark.parametrize("kind", KINDS)
def test_solutions_from_before_an_edit_count_only_if_they_still_hold(kind):
    known = []
    for seed, givens in (2, 0), (2, 1), (3, 0), (2, 0), (2, 3):
        small, updates = invented(kind, seed, givens + 2 * (kind == "chaos"))[0], []
        follow(small.loaded(), known, updates.append, {"threads": 1})
        is_unique = len(small.solutions()) == 1
        assert updates[-1].verdict.status == ("unique" if is_unique else "multiple")
        if not is_unique:
            assert_exact(updates[-1].candidates, small)
    assert known


def test_hints_reach_the_solver_in_an_order_that_repeats():
    snakes = [(Function("snake", (f"name {number}",)),) for number in range(20)]
    search = Mock()
    Explorer(search).recall([session.Answer(atoms, ()) for atoms in snakes * 2])
    assert [list(call.args[1]) for call in search.define.call_args_list] == [snakes] * 2


def test_ctrl_c_while_the_twin_is_sent_its_program_spoils_no_later_search(monkeypatch):
    send = process.WorkerProcess.send

    def cut_short(worker, request):
        send(worker, request)
        raise KeyboardInterrupt

    monkeypatch.setattr(session, "cores", lambda: 2)
    with session.Session({}) as search, monkeypatch.context() as patch:
        search.ground(Listing("{ a }.", ()))
        patch.setattr(process.WorkerProcess, "send", cut_short)
        search.twin()
    assert search.by_keyboard
    with session.Session({}) as one, session.Session({}) as other:
        for each in one, other:
            each.ground(Listing("{ a; b }.", ()))
            assert (each.count(None), each.found) == (True, 4)


def test_only_a_search_that_keeps_no_structure_proves_a_goal_impossible():
    fact, kept, other = Function("a"), Function("b"), Function("c")
    with session.Session({"threads": 1}) as search:
        search.ground(Listing("a. { b; c } = 1.", ()))
        explorer = Explorer(search)
        explorer.add(session.Answer((fact, kept), ()))
        assert explorer.impossible({fact: False, other: True}) == [fact]
    assert other in explorer.answers[-1].atoms
