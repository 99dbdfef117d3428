"""Searches of which only the latest counts."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

_Update = TypeVar("_Update")
Search = Callable[[Callable[[_Update], object], threading.Event], object]
"""It is given where to report, and the event that cancels it."""


class LatestSearch(Generic[_Update]):
    """Once a search is replaced, nothing more of it reaches the listener."""

    def __init__(self) -> None:
        self.latest: _Update | None = None
        self._lock = threading.Lock()
        self._cancel = threading.Event()
        self._thread: threading.Thread | None = None

    def start(self, search: Search[_Update], listener: Callable[[_Update], object]) -> None:
        cancel = self.clear()

        def report(update: _Update) -> None:
            with self._lock:
                if self._cancel is cancel:
                    self.latest = update
                    listener(update)

        def run(former: threading.Thread | None) -> None:
            if former:
                former.join()  # so that a burst of edits does not start a solver for each
            if self._cancel is cancel:
                search(report, cancel)

        self._thread = threading.Thread(target=run, args=(self._thread,), daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """The search still reports what it has proved."""
        self._cancel.set()

    def clear(self) -> threading.Event:
        with self._lock:
            self._cancel.set()
            self._cancel, self.latest = threading.Event(), None
            return self._cancel

    def close(self) -> None:
        self.clear()
        if self._thread:
            self._thread.join()
