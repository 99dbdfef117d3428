"""Running one command, for its time and the peak memory of its whole process tree."""

import os
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

_POLL_SECONDS = 0.005


@dataclass(frozen=True)
class Run:
    """`megabytes` is 0 on a system without /proc. A run that hit the cap has no `status`."""

    wall_seconds: float
    cpu_seconds: float
    megabytes: float
    status: int | None
    output: str
    errors: str


def run(command: Sequence[str], cap: float, folder: Path = ROOT) -> Run:
    # Users have bytecode caches, so the timed processes get them too.
    environment = {key: os.environ[key] for key in os.environ.keys() - {"PYTHONDONTWRITEBYTECODE"}}
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        started = time.perf_counter()
        process = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=errors,
            cwd=folder,
            env=environment,
            start_new_session=True,
        )
        watcher = _Watcher(process.pid, started + cap)
        watcher.start()
        try:
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - started
        except KeyboardInterrupt:
            _kill_group(process.pid)
            raise
        finally:
            watcher.done.set()
            watcher.join()
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        return Run(
            seconds,
            usage.ru_utime + usage.ru_stime,
            watcher.peak_kilobytes / 1024,
            None if watcher.has_killed else process.returncode,
            output.read().decode(errors="replace"),
            errors.read().decode(errors="replace"),
        )


class _Watcher(threading.Thread):
    """Adds up the peaks of a process group's members, and kills the group at the deadline."""

    def __init__(self, group: int, deadline: float) -> None:
        super().__init__()
        self.done = threading.Event()
        self.peak_kilobytes = 0
        self.has_killed = False
        self._group = group
        self._deadline = deadline
        self._seen: set[str] = set()
        self._members: set[str] = set()

    def run(self) -> None:
        while not self.done.wait(_POLL_SECONDS):
            self._find_members()
            self.peak_kilobytes = max(self.peak_kilobytes, sum(map(_peak_of, self._members)))
            if time.perf_counter() > self._deadline:
                self.has_killed = True
                _kill_group(self._group)
                return

    def _find_members(self) -> None:
        entries = set(os.listdir("/proc")) if os.path.isdir("/proc") else set()
        for entry in filter(str.isdigit, entries - self._seen):
            with suppress(OSError):
                if os.getpgid(int(entry)) == self._group:
                    self._members.add(entry)
        self._seen = entries
        self._members &= entries


def _peak_of(process: str) -> int:
    with suppress(OSError), open(f"/proc/{process}/status", "rb") as status:
        return sum(int(line.split()[1]) for line in status if line.startswith(b"VmHWM:"))
    return 0


def _kill_group(group: int) -> None:
    with suppress(ProcessLookupError):
        os.killpg(group, signal.SIGKILL)
