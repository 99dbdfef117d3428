"""The commands that write a puzzle in another form: convert, draw and ground."""

import json
from functools import partial
from typing import Any

import click

from snakeasp.api import converting
from snakeasp.cli.batch import Batch
from snakeasp.cli.options import output_option, shared_options
from snakeasp.cli.status import Exit
from snakeasp.cli.streams import note_lines
from snakeasp.cli.tasks import Task
from snakeasp.cli.writing import checked_format, solving_into
from snakeasp.model.errors import PuzzleError
from snakeasp.model.messages import printable
from snakeasp.model.puzzle import Puzzle
from snakeasp.render.reports.ground_reports import ground_json, size_text
from snakeasp.render.reports.prose import STOPS
from snakeasp.solver.export import export_program
from snakeasp.solver.ground_size import ground_size
from snakeasp.text.files import check_puzzle_target, write_whole


@click.command()
@click.argument("puzzle")
@click.option(
    "--to",
    type=click.Choice(converting.FORMATS, case_sensitive=False),
    default="yaml",
    show_default=True,
    help="A puzzle file, a link to play at (sudokupad), or a link with readable rules.",
)
@output_option(help="Write to this file.")
@click.option("--force", is_flag=True, help="Let FILE be the input.")
@click.option("--read", multiple=True, metavar="MARKS=RULE", help="Say what a link's marks mean.")
@shared_options
def convert(
    batch: Batch, puzzle: str, to: converting.Format, file: str | None, force: bool, read: list[str]
) -> int:
    """Write a puzzle as YAML or as a link.

    A SudokuPad drawing or a Penpa+ link gives a draft, for you to finish.
    """
    terminal, file = batch.terminal, None if file == "-" else file
    try:
        if file is not None:
            check_puzzle_target(file, inputs=[puzzle], force=force)
        result = converting.convert(
            puzzle, to, encodings=batch.encodings, givens=batch.given, read=read, **batch.options()
        )
        text = result.text.removesuffix("\n")
        if result.stopped == "interrupt":
            return Exit.INTERRUPTED
        if file is not None:
            write_whole(file, f"{text}\n", inputs=[puzzle], force=force)
    except PuzzleError as error:
        held = {"text": error.text} if isinstance(error, converting.Undraftable) else {}
        status = terminal.failure(error, batch.as_json, puzzle=puzzle, **held)
        if held and not batch.as_json:
            click.echo(held["text"].encode(), nl=False)
        return status
    caution = ("this is a draft; finish it before you rely on it",) * result.is_draft
    terminal.remark(*note_lines(result.notes + caution))
    if batch.as_json:
        written = {"format": to, "text": result.text, "draft": result.is_draft}
        terminal.result(json.dumps({"puzzle": puzzle, **written, "notes": result.notes}))
    elif file is None:
        # As bytes: a file that is piped on must be UTF-8, whatever the console shows.
        click.echo(text.encode())
    return Exit.STOPPED if result.stopped else Exit.DONE


@click.command()
@click.argument("puzzle")
@output_option(help="The picture: a .svg, .png or .html file.", required=True)
@click.option("--solution", is_flag=True, help="Solve the puzzle, and draw what is found.")
@click.option("--no-fog", is_flag=True, help="Leave the fog out.")
@shared_options
def draw(batch: Batch, puzzle: str, file: str, solution: bool, no_fog: bool) -> int:
    """Draw a puzzle, empty or solved."""
    from snakeasp.render.pictures import answers, output

    checked_format(file, puzzle)
    load = batch.loader.puzzle(puzzle).load
    task = Task(puzzle, (lambda: answers.without_fog(load())) if no_fog else load)
    if solution:
        return batch.run([task], solving_into(file, puzzle))
    try:
        loaded = task.load()
        output.draw(loaded, file)
    except PuzzleError as error:
        return batch.terminal.failure(error, batch.as_json, puzzle=puzzle)
    batch.terminal.remark(*note_lines([*loaded.notes, *output.left_out(loaded, file)], puzzle))
    if batch.as_json:
        batch.terminal.result(json.dumps({"puzzle": puzzle, "file": file}))
    return Exit.DONE


@click.command()
@click.argument("source", metavar="PUZZLE")
@click.option("--facts", is_flag=True, help="Print only the facts that the puzzle becomes.")
@click.option("--size", is_flag=True, help="Print the ground size of each rule file instead.")
@shared_options
def ground(batch: Batch, source: str, facts: bool, size: bool) -> int:
    """Print a puzzle as one program for plain clingo.

    Its first line is the clingo command that finds the same solutions.
    """
    if facts and size:
        raise click.UsageError("give --facts or --size, not both")
    batch.threads = None  # nothing is solved
    ask: Any = ground_size if size else partial(export_program, facts_only=facts)

    def output(puzzle: Puzzle, result: Any) -> str | None:
        if result.stopped:
            batch.terminal.remark(printable(f"{source}: {STOPS[result.stopped]}"))
        if batch.as_json:
            return json.dumps(ground_json(puzzle, result))
        if size:
            return size_text(puzzle, result)
        # As bytes: clingo reads UTF-8 in every locale.
        batch.terminal.result((result.text or "").encode(), ends_line=False)
        return None

    return batch.run([batch.loader.puzzle(source)], ask, output)
