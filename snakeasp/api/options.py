"""The keywords that every search takes."""

from collections.abc import Callable
from threading import Event
from typing import TypedDict

from snakeasp.model.results import Progress


class SearchOptions(TypedDict, total=False):
    timeout: float | None
    memory: int | None
    threads: int | None
    progress: Callable[[Progress], object] | None
    cancel: Event | None
    plain: bool
