"""The Python API, from the places where people call it."""

import asyncio
import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import snakeasp
from snakeasp.rules.linking.program import Listing
from snakeasp.solver.engine.session import SearchOptions, Session
from tests.support import ROOT, count, errors, read, write

LINE = "1.....12.14.4..."
GRID = ((1, 2, 3, 4), (3, 4, 1, 2), (2, 1, 4, 3), (4, 3, 2, 1))


def python(tmp_path, code):
    script = write(tmp_path / "script.py", code)
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()


def test_results_are_plain_data():
    puzzle = snakeasp.load(LINE)
    result = snakeasp.solve(puzzle)
    assert result == snakeasp.SolveResult("unique", (snakeasp.Solution(GRID),), digits_unique=True)
    assert pickle.loads(pickle.dumps((puzzle, result))) == (puzzle, result)


def test_first_claims_no_proof():
    assert snakeasp.solve(snakeasp.load(LINE), first=True).status == "found"


@pytest.mark.parametrize(
    ("limit", "expected"), [(5, (5, False)), (288, (288, False)), (289, (288, True))]
)
def test_reaching_the_limit_is_an_incomplete_count(limit, expected):
    result = snakeasp.count(read("size: 4"), limit=limit)
    assert (result.count, result.complete) == expected


def test_threads_give_the_same_verdicts():
    assert snakeasp.solve(snakeasp.load(LINE), threads=2).status == "unique"
    assert snakeasp.solve(read("size: 4"), threads=2).status == "multiple"
    assert snakeasp.count(read("size: 4"), threads=2).count == 288


@pytest.mark.parametrize("threads", [1, None, 3])
def test_a_hard_search_gives_one_verdict_however_many_threads_join_it(threads):
    puzzle = snakeasp.load(ROOT / "puzzles/chaos_snakes/five-clues.yaml")
    assert snakeasp.solve(puzzle, threads=threads).solutions == (puzzle.solution,)


@pytest.mark.parametrize("threads", [1, None, 3])
def test_a_spent_budget_of_conflicts_proves_nothing(threads):
    pigeons = "{ in(Pigeon,1..12) } = 1 :- Pigeon = 1..13. :- in(P,Hole), in(Q,Hole), P < Q."
    with Session(SearchOptions(threads=threads)) as session:
        session.ground(Listing(pigeons, ()))
        proofs = [session.solve(1, conflicts=1000) for _ in range(2)]
    assert proofs == [False, False]


def test_solving_never_reads_the_stored_solution():
    puzzle = read(f"grid: {LINE}\nsolution: 4321 2143 3412 1234")
    assert snakeasp.solve(puzzle).solutions[0].grid == GRID


@pytest.mark.parametrize("options", [{"timeout": 0}, {"memory": -1}, {"threads": 0}, {"limit": 0}])
def test_senseless_options_are_refused(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        snakeasp.count(read("size: 4"), **options)


def test_a_misspelt_option_is_refused():
    with pytest.raises(TypeError, match="timout"):
        snakeasp.solve(read("size: 4"), timout=1)


def test_from_a_script_without_a_main_guard_that_never_imports_clingo(tmp_path):
    code = f"""
        import sys, snakeasp
        print(snakeasp.solve(snakeasp.load("{LINE}")).status, "clingo" in sys.modules)
    """
    assert python(tmp_path, code) == ["unique", "False"]


def test_a_solved_puzzle_leaves_nothing_to_pile_up_until_the_collector_runs(tmp_path):
    code = f"""
        import gc, snakeasp
        snakeasp.solve(snakeasp.load("{LINE}"))
        gc.collect()
        gc.disable()
        snakeasp.solve(snakeasp.load("{LINE}"))
        print(gc.collect())
    """
    assert python(tmp_path, code) == ["0"]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_forked_children_do_not_share_their_parents_worker(tmp_path):
    code = """
        import multiprocessing, warnings, snakeasp
        warnings.simplefilter("ignore", DeprecationWarning)
        def count(regions):
            return snakeasp.count(snakeasp.loads("size: 4\\nregions: " + regions)).count
        count("none")
        with multiprocessing.get_context("fork").Pool(2) as pool:
            print(*pool.map(count, ["none", "boxes"] * 2), count("boxes"))
    """
    assert python(tmp_path, code) == ["576", "288", "576", "288", "288"]


def test_from_several_threads_at_once():
    puzzles = [read(f"size: 4\nregions: {regions}") for regions in ["none", "boxes"] * 4]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(count, puzzles)) == [576, 288] * 4


def test_inside_a_running_event_loop_as_in_a_notebook():
    async def cell():
        return count(read("size: 4"))

    assert asyncio.run(cell()) == 288


def test_an_error_leaves_the_engine_fit_for_the_next_puzzle():
    assert errors("size: 4\nasp: ':- not value(Cell,1).'")
    assert count(read("size: 4")) == 288


def test_every_public_name_is_there():
    assert all(getattr(snakeasp, name) for name in snakeasp.__all__)
    assert not hasattr(snakeasp, "nonesuch")
