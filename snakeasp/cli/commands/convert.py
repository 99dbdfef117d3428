"""snakeasp convert"""

import json

import click

from snakeasp.api import converting
from snakeasp.cli.options import Shared, shared_options
from snakeasp.cli.status import Exit
from snakeasp.model.errors import PuzzleError
from snakeasp.model.messages import printable
from snakeasp.text.files import check_puzzle_target, write_whole


@click.command()
@click.argument("puzzle", metavar="PUZZLE")
@click.option(
    "--to",
    type=click.Choice(converting.FORMATS, case_sensitive=False),
    default="yaml",
    show_default=True,
    help="A puzzle file, a link to play at (sudokupad), or a link with readable rules.",
)
@click.option("--output", "-o", metavar="FILE", help="Write to this file.")
@click.option("--force", is_flag=True, help="Let FILE be the input.")
@shared_options
def convert(
    shared: Shared, puzzle: str, to: converting.Format, output: str | None, force: bool
) -> int:
    """Write a puzzle as YAML or as a link.

    A SudokuPad drawing or a Penpa+ link gives a draft, for you to finish.
    """
    batch = shared.batch(1)
    terminal, file = batch.terminal, None if output == "-" else output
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
        terminal.remark(str(error))
        held = {"text": error.text} if isinstance(error, converting.Undraftable) else {}
        if shared.as_json:
            fields = {"status": "error", "errors": list(map(str, error.problems)), **held}
            terminal.result(json.dumps({"puzzle": puzzle, **fields}))
        elif held:
            click.echo(held["text"].encode(), nl=False)
        return Exit.BAD_INPUT
    for note in (
        result.notes + ("this is a draft; finish it before you rely on it",) * result.is_draft
    ):
        terminal.remark(printable(f"note: {note}"))
    if shared.as_json:
        written = {"format": to, "text": result.text, "draft": result.is_draft}
        terminal.result(json.dumps({"puzzle": puzzle, **written, "notes": result.notes}))
    elif file is None:
        # As bytes: a file that is piped on must be UTF-8, whatever the console shows.
        click.echo(text.encode())
    return Exit.STOPPED if result.stopped else Exit.DONE
