"""Command-line arguments, to puzzles that are waiting to be loaded."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple, NoReturn

from snakeasp.api import loading
from snakeasp.formats.sources import Source, open_source, sources_in
from snakeasp.model.errors import Mistake, PuzzleError, refusal
from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import Puzzle
from snakeasp.rules.loading.lookup import files_under, load_rule
from snakeasp.rules.parsing.fields import line_name
from snakeasp.rules.parsing.header import SPEED_ENDING

ENDINGS = (".yaml", ".yml", ".lp")

MOST_COUNTED = 256


class Task(NamedTuple):
    name: str
    load: Callable[[], Puzzle]


@dataclass
class Loader:
    """Loads puzzles as the options ask: with further givens, and fit for the codes wanted."""

    encodings: Sequence[str]
    givens: Sequence[tuple[Cell, int]] = ()
    codes: Sequence[str] = ()

    def __post_init__(self) -> None:
        self._reader = loading.PuzzleReader(self.encodings)

    def collections(self, arguments: Iterable[str]) -> Iterator[Task]:
        """One for each puzzle of each argument, as they are read."""
        for argument in arguments:
            try:
                for source in sources_in(argument):
                    yield Task(source.name, partial(self._load, source))
            except Mistake as mistake:
                yield _refused(argument, mistake.line, mistake.message)

    def tests(self, arguments: Sequence[str]) -> Iterator[Task]:
        """A folder stands for the puzzles in it, and a rule file for the examples in its header."""
        for argument in arguments:
            is_folder = os.path.isdir(argument)
            files = map(str, files_under(Path(argument), ENDINGS)) if is_folder else [argument]
            found = chain.from_iterable(map(self.tests_in, files))
            wanted = "a .yaml file" if is_folder else "'examples:' to its header"
            yield next(found, _refused(argument, None, f"nothing to test; add {wanted}"))
            yield from found

    def tests_in(self, file: str) -> Iterator[Task]:
        if not file.endswith(".lp"):
            yield from self.collections([file])
        elif not file.endswith(f"{SPEED_ENDING}.lp"):  # which the examples of its rule test
            count = 1  # so that a broken header is reported
            with suppress(PuzzleError):
                count = len(load_rule(Path(file)).examples)
            yield from (Task(file, partial(self._example, file, n)) for n in range(1, count + 1))

    def puzzle(self, argument: str) -> Task:
        """The argument must not be a collection."""
        source: str | Source = argument
        if not os.path.isfile(argument):
            # A pipe may keep us waiting, so it is read now, while Ctrl-C still ends the program.
            try:
                source = open_source(argument)
            except Mistake as mistake:
                return _refused(argument, mistake.line, mistake.message)
        return Task(argument, partial(self._load, source))

    def _load(self, source: str | Source) -> Puzzle:
        return self.adjusted(self._reader.load(source))

    def _example(self, file: str, number: int) -> Puzzle:
        return self.adjusted(loading.load_example(file, number, encodings=self.encodings))

    def adjusted(self, puzzle: Puzzle) -> Puzzle:
        option = "--code"
        try:
            for line in self.codes:
                line_name(line, puzzle.board, "rc")
            option = "--given"
            for cell, digit in self.givens:
                puzzle = puzzle.with_given(cell, digit)
        except ValueError as error:
            raise refusal(puzzle.name, None, f"{option}: {error}") from None
        return puzzle


def counted(tasks: Iterable[Task]) -> tuple[int, Iterator[Task]]:
    """How many there are, as far as that bears on the number of jobs; and all of them."""
    tasks = iter(tasks)
    head = list(islice(tasks, MOST_COUNTED))
    return len(head), chain(head, tasks)


def _refused(name: str, line: int | None, message: str) -> Task:
    def load() -> NoReturn:
        raise refusal(name, line, message)

    return Task(name, load)
