"""The options that write files: -o, which draws an answer, and --save."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import click

from snakeasp.api.solving import solve
from snakeasp.cli.batch import Ask
from snakeasp.cli.status import Exit, gravest
from snakeasp.cli.streams import Terminal
from snakeasp.model.errors import PuzzleError
from snakeasp.model.messages import plural, printable
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import SolveResult
from snakeasp.model.solution import Solution


def checked_format(file: str, puzzle: str) -> str:
    """Refuse a file that cannot be written before any search starts."""
    from snakeasp.render.pictures.output import picture_format

    try:
        return picture_format(file, [puzzle])
    except PuzzleError as error:
        raise click.UsageError(str(error)) from None


def drawing_into(file: str, source: str, ask: Ask) -> Ask:
    """A question like `ask`, which also draws its answer."""
    from snakeasp.render.pictures.output import draw_result, left_out

    is_page = checked_format(file, source) == "html"

    def asked(puzzle: Puzzle, **options: Any) -> Any:
        result = ask(puzzle, **options)
        notes: tuple[str, ...] = result.notes
        if not draw_result(puzzle, result, file):
            notes += (f"nothing to draw, so {file} is not written",)
        elif is_page or isinstance(result, SolveResult):  # the rest is for the setter alone
            notes += tuple(left_out(puzzle, file))
        return replace(result, notes=notes)

    return asked


def solving_into(file: str, source: str) -> Ask:
    """A page replays the story of a solution, whether or not that is to be printed as well."""
    drawing, is_page = drawing_into(file, source, solve), checked_format(file, source) == "html"

    def asked(puzzle: Puzzle, trace: bool = False, **options: Any) -> Any:
        result = drawing(puzzle, trace=trace or is_page, **options)
        untraced = tuple(replace(solution, events=()) for solution in result.solutions)
        return result if trace else replace(result, solutions=untraced)

    return asked


def run_and_save(run: Callable[[Ask], Exit], ask: Ask, terminal: Terminal) -> Exit:
    """The proved solutions are gathered first, so that a file with many puzzles is written once."""
    from snakeasp.api.saving import place_of, save_solutions
    from snakeasp.formats.yaml.puzzle_writer import key_lines

    by_file: dict[str, list[tuple[Puzzle, Solution]]] = {}

    def gathering(puzzle: Puzzle, **options: Any) -> SolveResult:
        file, _ = place_of(puzzle)
        result: SolveResult = ask(puzzle, **options)
        if result.status != "unique":
            note = "nothing is saved, as no solution was proved to be the only one"
        elif key_lines(puzzle) == key_lines(replace(puzzle, solution=result.solutions[0])):
            note = "the file has this solution already"
        else:
            by_file.setdefault(file, []).append((puzzle, result.solutions[0]))
            note = "this replaces the stored solution" if puzzle.solution else ""
        return replace(result, notes=result.notes + (note,) * bool(note))

    statuses = [run(gathering)]
    for file, solved in by_file.items():
        try:
            save_solutions(solved)
            terminal.remark(printable(f"{file}: saved {plural(len(solved), 'solution')}"))
        except PuzzleError as error:
            statuses.append(terminal.failure(error))
    return gravest(statuses)
