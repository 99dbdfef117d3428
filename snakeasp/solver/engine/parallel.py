"""Independent questions, asked on two cores."""

import queue
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import copy
from typing import Any, NamedTuple, TypeVar

from snakeasp.solver.engine.session import Session

_Found = TypeVar("_Found")

_POLL_SECONDS = 0.01
# Work that is done by then gains little from a second process, and stays repeatable.
_EFFORT_ALONE = 20_000


class _Ended(NamedTuple):
    error: BaseException | None


def in_parallel(session: Session, work: Callable[[Session], Iterator[_Found]]) -> Iterator[_Found]:
    """Run `work` on the session, and on a second one (its twin). Yields what either yields.

    The two runs take their questions from a pool that they share.
    """
    events: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threads: dict[Session, threading.Thread] = {}

    def run(each: Session) -> None:
        try:
            for found in work(each):
                events.put(found)
            events.put(_Ended(None))
        except BaseException as error:
            events.put(_Ended(error))

    def start(each: Session) -> None:
        threads[each] = threading.Thread(target=run, args=(each,), daemon=True)
        threads[each].start()

    def stop() -> None:
        cancel.set()
        for thread in threads.values():
            thread.join()

    # Progress, Ctrl-C and the user's `cancel` stay with the calling thread.
    caller, cancel = copy(session), threading.Event()
    ended = 0
    session.options = session.options | {"progress": None, "cancel": cancel}
    session.on_exit.callback(stop)  # as an error in the caller leaves this generator unfinished
    try:
        start(session)
        while ended < len(threads):
            with suppress(queue.Empty):
                event = events.get(timeout=_POLL_SECONDS)
                if not isinstance(event, _Ended):
                    yield event
                elif event.error:
                    raise event.error
                else:
                    ended += 1
            caller.activity = session.activity
            caller.check_limits()
            needs_help = not ended and len(threads) == 1 and session.effort >= _EFFORT_ALONE
            if needs_help and (twin := session.twin()):
                start(twin)
    finally:
        stop()
        session.options = caller.options
