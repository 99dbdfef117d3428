"""Time limits, the memory cap, Ctrl-C, and processes that must not stay behind.

The waits here only bound a test that would otherwise hang; none measures speed.
"""

import json
import os
import select
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

import snakeasp
from tests.support import COMMAND, environment, read, run, run_json, write

pytestmark = pytest.mark.slow

# A join that yields nothing: clingo never looks up from it.
SLOW_TO_GROUND = "size: 4\nasp: 'n(1..3000). :- n(A), n(B), n(C), n(D), A*B+C*D < 0.'"
ENDLESS = "size: 4\nasp: 'n(0). n(X+1) :- n(X). :- n(-1).'"
# One solution is easy; ruling out a second means refuting the pigeonhole principle.
HARD_TO_PROVE = """
grid: 1234 3412 2143 4321
asp: |
  %* helpers: [in/2] *%
  { hard }. #heuristic hard. [9,false]
  { in(Pigeon,1..24) } = 1 :- Pigeon = 1..25, hard.
  :- in(Pigeon,Hole), in(Other,Hole), Pigeon < Other.
"""
COUNTLESS = "size: 9"

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


def process_fields(pid):
    """State, parent and so on from /proc, or None if the process is gone."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return None


def is_gone(pid):
    return (process_fields(pid) or "Z")[0] == "Z"


def busy_workers(parent):
    """The children that have worked for a second, so they are well into their search."""
    return [
        pid
        for pid in filter(str.isdigit, os.listdir("/proc"))
        if (fields := process_fields(pid))
        and int(fields[1]) == parent
        and int(fields[11]) >= os.sysconf("SC_CLK_TCK")
    ]


@pytest.fixture
def start():
    started = []

    def start(*arguments, command=COMMAND, **streams):
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
        started.append(
            subprocess.Popen(
                [*command, *map(str, arguments)],
                env=environment(),
                start_new_session=True,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
                **streams,
            )
        )
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


def test_the_time_limit_holds_during_grounding():
    status, (report,) = run_json("solve", "-", "--timeout", 0.5, stdin=SLOW_TO_GROUND)
    assert (status, report["status"], report["stopped"]) == (5, "unknown", "timeout")


@pytest.mark.usefixtures("time_from_the_first_answer")
def test_a_stopped_proof_reports_its_solution_as_found():
    status, (report,) = run_json("solve", "-", "--timeout", 0.5, stdin=HARD_TO_PROVE)
    assert (status, report["status"], len(report["solutions"])) == (5, "found", 1)


@pytest.mark.usefixtures("time_from_the_first_answer")
def test_a_stopped_count_is_a_lower_bound():
    status, (report,) = run_json("count", "-", "--timeout", 0.5, stdin=COUNTLESS)
    assert (status, report["complete"]) == (5, False)
    assert report["count"] > 0


def test_a_stopped_test_has_not_passed():
    text = SLOW_TO_GROUND + "\nsolution_count: 288"
    status, (report,) = run_json("test", "-", "--timeout", 0.3, stdin=text)
    assert (status, report["passed"]) == (5, False)


@linux_only
def test_the_memory_cap_holds_during_grounding_and_the_next_search_works():
    result = snakeasp.solve(read(ENDLESS), memory=200)
    assert (result.status, result.stopped) == ("unknown", "memory")
    assert snakeasp.count(read("size: 4"), memory=200).count == 288


@linux_only
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_reports_what_is_known_and_leaves_no_process(tmp_path, start, jobs):
    path = write(tmp_path / "p.yaml", COUNTLESS)
    process = start("count", "--json", "--jobs", jobs, path, path, path)
    workers = wait_until(lambda: len(found := busy_workers(process.pid)) == jobs and found)
    os.killpg(process.pid, signal.SIGINT)
    output, remarks = process.communicate(timeout=60)
    reports = list(map(json.loads, output.splitlines()))
    assert (process.returncode, remarks, len(reports)) == (130, b"", jobs)
    assert all(report["count"] > 0 and not report["complete"] for report in reports)
    assert all(map(is_gone, workers))


@linux_only
def test_a_killed_parent_takes_its_grounding_worker_along(tmp_path, start):
    process = start("solve", write(tmp_path / "p.yaml", SLOW_TO_GROUND))
    (worker,) = wait_until(lambda: busy_workers(process.pid))
    process.kill()
    assert wait_until(lambda: is_gone(worker))


@linux_only
def test_a_killed_worker_is_a_fault_and_no_verdict(tmp_path, start):
    process = start("solve", "--json", write(tmp_path / "p.yaml", SLOW_TO_GROUND))
    (worker,) = wait_until(lambda: busy_workers(process.pid))
    os.kill(int(worker), signal.SIGKILL)
    output, _ = process.communicate(timeout=60)
    assert (process.returncode, json.loads(output)["status"]) == (1, "error")


def test_ctrl_c_in_the_api_carries_the_result_so_far():
    def interrupt(progress):
        if progress.solutions:
            raise KeyboardInterrupt

    with pytest.raises(snakeasp.Interrupted) as caught:
        snakeasp.solve(read(HARD_TO_PROVE), progress=interrupt)
    assert (caught.value.result.status, caught.value.result.stopped) == ("found", "interrupt")


def test_a_search_can_be_cancelled_from_another_thread():
    cancel = threading.Event()
    threading.Timer(0.2, cancel.set).start()
    assert snakeasp.solve(read(SLOW_TO_GROUND), cancel=cancel).stopped == "interrupt"


def test_a_closed_pipe_is_no_traceback(start):
    process = start("solve", *["1.....12.14.4..."] * 3)
    process.stdout.close()
    assert process.stderr.read() == b""
    assert process.wait(60) == 0


@linux_only
def test_a_long_search_shows_progress_on_a_terminal_only(tmp_path, start):
    screen, terminal = os.openpty()
    start("solve", write(tmp_path / "p.yaml", SLOW_TO_GROUND), stderr=terminal)
    assert select.select([screen], [], [], 60)[0]
    assert b"p.yaml: grounding" in os.read(screen, 1000)
    assert run("solve", "-", "--timeout", 1.3, stdin=SLOW_TO_GROUND).stderr == ""
