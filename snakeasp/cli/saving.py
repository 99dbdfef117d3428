"""The option --save."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from snakeasp.api.saving import place_of, save_solutions
from snakeasp.cli.status import Exit
from snakeasp.cli.streams import Terminal
from snakeasp.formats.yaml.puzzle_writer import key_lines
from snakeasp.model.errors import PuzzleError
from snakeasp.model.messages import plural, printable
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import SolveResult
from snakeasp.model.solution import Solution


class Saver:
    """Gathers the proved solutions, so that a file with many puzzles is written once."""

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._solved: dict[str, list[tuple[Puzzle, Solution]]] = {}

    def keeping(self, solve: Callable[..., SolveResult]) -> Callable[..., SolveResult]:
        def asked(puzzle: Puzzle, **options: Any) -> SolveResult:
            file, _ = place_of(puzzle)
            result = solve(puzzle, **options)
            note = "nothing is saved, as no solution was proved to be the only one"
            if result.status == "unique":
                solution = result.solutions[0]
                if key_lines(puzzle) == key_lines(replace(puzzle, solution=solution)):
                    note = "the file has this solution already"
                else:
                    self._solved.setdefault(file, []).append((puzzle, solution))
                    note = "this replaces the stored solution" if puzzle.solution else ""
            return replace(result, notes=result.notes + (note,) * bool(note))

        return asked

    def write(self) -> Exit:
        status = Exit.DONE
        for file, solved in self._solved.items():
            try:
                save_solutions(solved)
                self._terminal.remark(printable(f"{file}: saved {plural(len(solved), 'solution')}"))
            except PuzzleError as error:
                self._terminal.remark(str(error))
                status = Exit.BAD_INPUT
        return status
