"""Starting, reusing and killing worker processes.

A worker is a fresh interpreter, not a fork, so it needs no main guard and is safe among threads.
"""

import atexit
import json
import os
import queue
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Any

_WORKER = os.path.join(os.path.dirname(__file__), "worker.py")
# The worker takes its parent's search path, so it finds clingo wherever the parent would.
_BOOTSTRAP = """
import gc, sys
gc.set_threshold(100_000)
_, file, *sys.path = sys.argv
exec(compile(open(file, "rb").read(), file, "exec"))
"""
_MAX_WAITING = 64

_idle: list["WorkerProcess"] = []
_running: set["WorkerProcess"] = set()


class WorkerProcess:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-S", "-c", _BOOTSTRAP, _WORKER, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
        )
        # Bounded, so that a worker which outruns its reader waits instead of filling the memory.
        self._replies: queue.Queue[dict[str, Any]] = queue.Queue(_MAX_WAITING)
        self._sending = threading.Lock()
        _running.add(self)
        threading.Thread(target=self._listen, daemon=True).start()

    def send(self, request: dict[str, Any]) -> None:
        assert self._process.stdin
        data = memoryview(json.dumps(request).encode() + b"\n")
        with self._sending, suppress(OSError, ValueError):  # receive() reports a dead worker
            while data:
                data = data[self._process.stdin.write(data) :]

    def receive(self, seconds: float) -> dict[str, Any]:
        """The next message, or {} if none comes in time. The last one has the key "exited"."""
        try:
            return self._replies.get(timeout=seconds)
        except queue.Empty:
            return {}

    def kill(self) -> None:
        _running.discard(self)
        self._process.kill()
        self._process.wait()
        self._close_input()

    def _close_input(self) -> None:
        assert self._process.stdin
        self._process.stdin.close()

    def _listen(self) -> None:
        assert self._process.stdout
        output = b""
        with self._process.stdout as pipe, open(pipe.fileno(), "rb", closefd=False) as lines:
            for line in lines:
                try:
                    self._deliver(dict(json.loads(line)))
                except (ValueError, TypeError):
                    output = (output + line)[-2000:]
        text = output.decode(errors="replace").strip()
        self._deliver({"exited": self._process.wait(), "output": text})

    def _deliver(self, message: dict[str, Any]) -> None:
        while self in _running:
            with suppress(queue.Full):
                return self._replies.put(message, timeout=0.1)
        return None


def acquire() -> WorkerProcess:
    with suppress(IndexError):
        while (worker := _idle.pop())._process.poll() is not None:  # it has died meanwhile
            worker.kill()
        return worker
    return WorkerProcess()


def release(worker: WorkerProcess) -> None:
    """Keep a worker that has answered every request, for the next search."""
    _idle.append(worker)


def warm_up() -> None:
    """Start a worker now, so that it loads clingo while the caller does other things."""
    with suppress(OSError):
        release(acquire())


@atexit.register
def kill_all() -> None:
    for worker in list(_running):
        worker.kill()


def _disown_all() -> None:
    """A forked child must neither use its parent's workers nor keep their pipes open."""
    for worker in _running:
        worker._close_input()
    _running.clear()
    _idle.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown_all)
