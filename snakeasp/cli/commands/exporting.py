"""The commands that write a puzzle in another form: convert, draw and ground."""

import json
from contextlib import closing
from functools import partial
from threading import Event
from typing import Any

import click

from snakeasp.api import converting, solving
from snakeasp.cli.batch import ClosedPipe, set_by_ctrl_c
from snakeasp.cli.options import Shared, shared_options
from snakeasp.cli.picture_output import checked_format, output_option, solving_into
from snakeasp.cli.status import Exit, gravest, outcome
from snakeasp.cli.streams import note_lines
from snakeasp.model.errors import EngineError, PuzzleError
from snakeasp.model.messages import printable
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
@output_option("Write to this file.")
@click.option("--force", is_flag=True, help="Let FILE be the input.")
@shared_options
def convert(
    shared: Shared, puzzle: str, to: converting.Format, file: str | None, force: bool
) -> int:
    """Write a puzzle as YAML or as a link.

    A SudokuPad drawing or a Penpa+ link gives a draft, for you to finish.
    """
    batch = shared.batch()
    terminal, file = batch.terminal, None if file == "-" else file
    try:
        if file is not None:
            check_puzzle_target(file, inputs=[puzzle], force=force)
        result = converting.convert(
            puzzle, to, encodings=shared.encodings, givens=shared.given, **batch.options
        )
        text = result.text.removesuffix("\n")
        if result.stopped == "interrupt":
            return Exit.INTERRUPTED
        if file is not None:
            write_whole(file, f"{text}\n", inputs=[puzzle], force=force)
    except PuzzleError as error:
        held = {"text": error.text} if isinstance(error, converting.Undraftable) else {}
        status = terminal.failure(error, shared.as_json, puzzle=puzzle, **held)
        if held and not shared.as_json:
            click.echo(held["text"].encode(), nl=False)
        return status
    caution = ("this is a draft; finish it before you rely on it",) * result.is_draft
    terminal.remark(*note_lines(result.notes + caution))
    if shared.as_json:
        written = {"format": to, "text": result.text, "draft": result.is_draft}
        terminal.result(json.dumps({"puzzle": puzzle, **written, "notes": result.notes}))
    elif file is None:
        # As bytes: a file that is piped on must be UTF-8, whatever the console shows.
        click.echo(text.encode())
    return Exit.STOPPED if result.stopped else Exit.DONE


@click.command()
@click.argument("puzzle")
@output_option("The picture: a .svg, .png or .html file.", required=True)
@click.option("--solution", is_flag=True, help="Solve the puzzle, and draw what is found.")
@shared_options
def draw(shared: Shared, puzzle: str, file: str, solution: bool) -> int:
    """Draw a puzzle, empty or solved."""
    from snakeasp.render.pictures import output

    checked_format(file, [puzzle])
    task, batch = shared.loader().puzzle(puzzle), shared.batch()
    if solution:
        return gravest(batch.run([task], solving_into(file, [], partial(solving.solve))))
    try:
        loaded = task.load()
        output.draw(loaded, file)
    except PuzzleError as error:
        return batch.terminal.failure(error, shared.as_json, puzzle=puzzle)
    batch.terminal.remark(*note_lines([*loaded.notes, *output.left_out(loaded, file)], puzzle))
    if shared.as_json:
        batch.terminal.result(json.dumps({"puzzle": puzzle, "file": file}))
    return Exit.DONE


@click.command()
@click.argument("source", metavar="PUZZLE")
@click.option("--facts", is_flag=True, help="Print only the facts that the puzzle becomes.")
@click.option("--size", is_flag=True, help="Print the ground size of each rule file instead.")
@shared_options
def ground(shared: Shared, source: str, facts: bool, size: bool) -> int:
    """Print a puzzle as one program for plain clingo.

    Its first line is the clingo command that finds the same solutions.
    """
    if facts and size:
        raise click.UsageError("give --facts or --size, not both")
    task, batch, cancel = shared.loader().puzzle(source), shared.batch(), Event()
    terminal = batch.terminal
    ask: Any = ground_size if size else partial(export_program, facts_only=facts)
    try:
        puzzle = task.load()
        progress = partial(terminal.progress, puzzle.name)
        # Ctrl-C only cancels, so that a grounding without end still tells where it was.
        with set_by_ctrl_c(cancel), closing(terminal):
            result = ask(
                puzzle, **batch.options | {"threads": None}, progress=progress, cancel=cancel
            )
    except (PuzzleError, EngineError) as error:
        return terminal.failure(error, shared.as_json, puzzle=source)
    terminal.remark(*note_lines(result.notes, source))
    if result.stopped:
        terminal.remark(printable(f"{source}: {STOPS[result.stopped]}"))
    status = outcome(result.stopped)
    try:
        if shared.as_json:
            terminal.result(json.dumps(ground_json(puzzle, result)))
        elif size:
            terminal.result(size_text(puzzle, result))
        elif result.text:
            click.echo(result.text.encode(), nl=False)  # clingo reads UTF-8 in every locale
    except BrokenPipeError:
        raise ClosedPipe(status) from None
    return status
