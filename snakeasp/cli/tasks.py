"""Command-line arguments, to puzzles that are waiting to be loaded."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NoReturn

from snakeasp.api import loading
from snakeasp.cli.batch import Task
from snakeasp.errors import Mistake, Problem, PuzzleError
from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import Puzzle
from snakeasp.puzzle_files.sources import Source, open_source
from snakeasp.rulebook.fields import line_name
from snakeasp.rulebook.lookup import files_under, load_rule

_ENDINGS = (".yaml", ".yml", ".lp")


class Loader:
    """Loads puzzles as the options ask: with further givens, and fit for the codes wanted."""

    def __init__(
        self,
        encodings: Sequence[str],
        givens: Sequence[tuple[Cell, int]],
        codes: Sequence[str] = (),
    ) -> None:
        self._encodings = encodings
        self._givens = givens
        self._codes = codes

    def puzzles(self, arguments: Sequence[str]) -> list[Task]:
        return [self._puzzle(argument) for argument in arguments]

    def tests(self, arguments: Sequence[str]) -> list[Task]:
        """A folder stands for the puzzles in it, and a rule file for the examples in its header."""
        tasks = []
        for argument in arguments:
            is_folder = os.path.isdir(argument)
            files = map(str, files_under(Path(argument), _ENDINGS)) if is_folder else [argument]
            found = [
                task
                for file in files
                for task in (self._examples(file) if file.endswith(".lp") else [self._puzzle(file)])
            ]
            wanted = "a .yaml file" if is_folder else "'examples:' to its header"
            tasks += found or [_refused(argument, None, f"nothing to test; add {wanted}")]
        return tasks

    def _puzzle(self, argument: str) -> Task:
        source: str | Source = argument
        if not os.path.isfile(argument):
            # A pipe may keep us waiting, so it is read now, while Ctrl-C still ends the program.
            try:
                source = open_source(argument)
            except Mistake as mistake:
                return _refused(argument, mistake.line, mistake.message)
        return Task(
            argument, lambda: self.adjusted(loading.load(source, encodings=self._encodings))
        )

    def _examples(self, file: str) -> Iterator[Task]:
        count = 1  # so that a broken header is reported
        with suppress(PuzzleError):
            count = len(load_rule(Path(file)).examples)
        for index in range(count):
            yield Task(file, partial(self._example, file, index))

    def _example(self, file: str, index: int) -> Puzzle:
        return self.adjusted(loading.load_example(file, index + 1, encodings=self._encodings))

    def adjusted(self, puzzle: Puzzle) -> Puzzle:
        option = "--code"
        try:
            for line in self._codes:
                line_name(line, puzzle.size, "rc")
            option = "--given"
            for cell, digit in self._givens:
                puzzle = puzzle.with_given(cell, digit)
        except ValueError as error:
            raise PuzzleError([Problem(puzzle.name, None, f"{option}: {error}")]) from None
        return puzzle


def _refused(name: str, line: int | None, message: str) -> Task:
    def load() -> NoReturn:
        raise PuzzleError([Problem(name, line, message)])

    return Task(name, load)
