"""Commands whose answer is a puzzle: it goes to a file, or alone to standard output."""

from collections.abc import Callable, Sequence
from typing import Any

import click

from snakeasp.cli.batch import Batch
from snakeasp.formats.yaml.puzzle_writer import to_yaml
from snakeasp.model.puzzle import Puzzle
from snakeasp.text.files import check_puzzle_target, write_whole


def puzzle_output_options(command: Callable[..., int]) -> Callable[..., int]:
    output = click.option("--output", "-o", metavar="FILE", help="Write the puzzle here.")
    force = click.option("--force", is_flag=True, help="Allow FILE to be the input.")
    return output(force(command))


class PuzzleOutput:
    def __init__(
        self,
        batch: Batch,
        file: str | None,
        inputs: Sequence[str],
        force: bool,
        puzzle_of: Callable[[Any], Puzzle | None],
    ) -> None:
        self._batch = batch
        self._file = file
        self._inputs = inputs
        self._force = force
        self._puzzle_of = puzzle_of
        batch.output_of = self._output

    def guarding(self, ask: Callable[..., Any]) -> Callable[..., Any]:
        """Refuse an unfit file before the search, not after it."""

        def guarded(puzzle: Puzzle, **options: Any) -> Any:
            if self._file:
                check_puzzle_target(self._file, inputs=self._inputs, force=self._force)
            return ask(puzzle, **options)

        return guarded

    def _output(self, puzzle: Puzzle, result: Any) -> str:
        report, made = self._batch.described(puzzle, result), self._puzzle_of(result)
        if made and self._file:
            write_whole(self._file, to_yaml(made), inputs=self._inputs, force=self._force)
        elif made and not self._batch.as_json:
            self._batch.terminal.remark(report)
            return to_yaml(made).rstrip("\n")
        return report
