"""The option -o, for the commands whose answers can be drawn."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import click

from snakeasp.cli.options import Command
from snakeasp.model.errors import PuzzleError
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import SolveResult


def output_option(text: str, **settings: Any) -> Callable[[Command], Command]:
    return click.option("--output", "-o", "file", metavar="FILE", help=text, **settings)


def checked_format(file: str, puzzles: Sequence[str]) -> str:
    """Refuse a file that cannot be written before any search starts."""
    from snakeasp.render.pictures.output import picture_format

    if len(puzzles) > 1:
        raise click.UsageError("-o draws one puzzle; run the command once for each")
    try:
        return picture_format(file, puzzles)
    except PuzzleError as error:
        raise click.UsageError(str(error)) from None


def drawing_into(
    file: str | None, puzzles: Sequence[str], ask: Callable[..., Any]
) -> Callable[..., Any]:
    """A question like `ask`, which also draws its answer if there is a file."""
    if file is None:
        return ask

    from snakeasp.render.pictures.output import draw_result, left_out

    is_page = checked_format(file, puzzles) == "html"

    def asked(puzzle: Puzzle, **options: Any) -> Any:
        result = ask(puzzle, **options)
        notes: tuple[str, ...] = result.notes
        if not draw_result(puzzle, result, file):
            notes += (f"nothing to draw, so {file} is not written",)
        elif is_page or isinstance(result, SolveResult):  # the rest is for the setter alone
            notes += tuple(left_out(puzzle, file))
        return replace(result, notes=notes)

    return asked


def solving_into(
    file: str, puzzles: Sequence[str], solve: "partial[SolveResult]"
) -> Callable[..., SolveResult]:
    """A page replays the story of a solution, whether or not that is to be printed as well."""
    if checked_format(file, puzzles) != "html" or solve.keywords.get("trace"):
        return drawing_into(file, puzzles, solve)
    traced = drawing_into(file, puzzles, partial(solve, trace=True))

    def asked(puzzle: Puzzle, **options: Any) -> SolveResult:
        result: SolveResult = traced(puzzle, **options)
        untraced = (replace(solution, events=()) for solution in result.solutions)
        return replace(result, solutions=tuple(untraced))

    return asked
