"""What is wrong with a user's input, and where."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from snakeasp.model.messages import printable, shortened

MAX_PROBLEMS = 100

_Item = TypeVar("_Item")
_Read = TypeVar("_Read")


@dataclass(frozen=True)
class Problem:
    """One thing to mend. `line` is None when it concerns the whole file."""

    file: str
    line: int | None
    message: str

    def __str__(self) -> str:
        place = shortened(self.file)
        if self.line is not None:  # which takes the place of the one in a name such as FILE:LINE
            place = f"{re.sub(':[0-9]+$', '', place)}:{self.line}"
        return printable(f"{place}: {self.message}")


class PuzzleError(ValueError):
    """Bad input: every problem that was found, by file and line."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        distinct = list(dict.fromkeys(problems))
        files = list(dict.fromkeys(problem.file for problem in distinct))
        distinct.sort(key=lambda problem: (files.index(problem.file), problem.line or 0))
        self.problems = tuple(distinct)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(file: object, line: int | None, message: str) -> PuzzleError:
    """The error for a single problem."""
    return PuzzleError([Problem(str(file), line, message)])


class EngineError(RuntimeError):
    """The solver process failed for a reason that is not the input's."""


class Mistake(Exception):
    """A problem, raised by code that knows the line and not the file."""

    def __init__(self, line: int | None, message: str) -> None:
        super().__init__(line, message)
        self.line = line
        self.message = message


class Problems:
    """Collects the problems of one file, so that a user sees them all at once."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.found: list[Problem] = []

    def add(self, line: int | None, message: str, file: str | None = None) -> None:
        self.found.append(Problem(file or self.file, line, message))
        if len(self.found) >= MAX_PROBLEMS:
            last = Problem(self.file, line, f"stopped reading after {MAX_PROBLEMS} errors")
            raise PuzzleError([*self.found, last])

    @contextmanager
    def caught(self) -> Iterator[None]:
        """Record what the block raises, and carry on after it."""
        try:
            yield
        except Mistake as mistake:
            self.add(mistake.line, mistake.message)
        except PuzzleError as error:
            if len(self.found) >= MAX_PROBLEMS:
                raise
            self.found.extend(error.problems)

    def each(self, read: Callable[[_Item], _Read], items: Iterable[_Item]) -> tuple[_Read, ...]:
        """What is read from the items that are sound. The faults of the others are recorded."""
        sound = []
        for item in items:
            with self.caught():
                sound.append(read(item))
        return tuple(sound)

    def raise_any(self) -> None:
        if self.found:
            raise PuzzleError(self.found)


@contextmanager
def checking(file: str) -> Iterator[Problems]:
    """All that the block adds or raises becomes one PuzzleError at its end."""
    with (problems := Problems(file)).caught():
        yield problems
    problems.raise_any()


@contextmanager
def under(key: str) -> Iterator[None]:
    """The message of a mistake within the block starts by saying where it is."""
    try:
        yield
    except Mistake as mistake:
        raise Mistake(mistake.line, f"{key}: {mistake.message}") from None


def suggestion(word: str, known: Iterable[str], *, otherwise: str | None = None) -> str:
    """The end of a message about an unknown name: the nearest known one, or else all of them."""
    import difflib

    names = sorted(known)
    if nearest := difflib.get_close_matches(word.lower()[:80], names, n=1):
        return f"did you mean '{nearest[0]}'?"
    return otherwise or f"choose from: {', '.join(names)}"
