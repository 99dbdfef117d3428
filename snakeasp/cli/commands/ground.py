"""snakeasp ground"""

import json
from contextlib import closing
from functools import partial
from threading import Event
from typing import Any

import click

from snakeasp.cli.batch import ClosedPipe, set_by_ctrl_c
from snakeasp.cli.options import Shared, shared_options
from snakeasp.cli.status import Exit
from snakeasp.cli.streams import Terminal, detect_console
from snakeasp.model.errors import EngineError, PuzzleError
from snakeasp.model.messages import printable
from snakeasp.model.puzzle import Puzzle
from snakeasp.render.reports.ground_reports import ground_json, size_text
from snakeasp.render.reports.prose import STOPS
from snakeasp.solver.export import ExportedProgram, export_program
from snakeasp.solver.ground_size import GroundSize, ground_size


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
    terminal = Terminal(detect_console(shared.color))
    (task,) = shared.loader().puzzles([source])
    try:
        puzzle = task.load()
        result = _result(puzzle, shared, terminal, facts=facts, size=size)
    except (PuzzleError, EngineError) as error:
        terminal.remark(str(error))
        if shared.as_json:
            errors = str(error).split("\n")
            terminal.result(json.dumps({"puzzle": source, "status": "error", "errors": errors}))
        return Exit.BAD_INPUT if isinstance(error, PuzzleError) else Exit.FAULT
    for note in result.notes:
        terminal.remark(printable(f"{source}: note: {note}"))
    status = Exit.DONE
    if result.stopped:
        terminal.remark(printable(f"{source}: {STOPS[result.stopped]}"))
        status = Exit.INTERRUPTED if result.stopped == "interrupt" else Exit.STOPPED
    try:
        if shared.as_json:
            terminal.result(json.dumps(ground_json(puzzle, result)))
        elif isinstance(result, GroundSize):
            terminal.result(size_text(puzzle, result))
        elif result.text:
            click.echo(result.text.encode(), nl=False)  # clingo reads UTF-8 in every locale
    except BrokenPipeError:
        raise ClosedPipe(status) from None
    return status


def _result(
    puzzle: Puzzle, shared: Shared, terminal: Terminal, *, facts: bool, size: bool
) -> ExportedProgram | GroundSize:
    """Ctrl-C only cancels, so that a grounding without end still tells where it was."""
    cancel = Event()
    options: dict[str, Any] = {
        "timeout": shared.timeout,
        "memory": shared.memory,
        "plain": shared.plain,
        "progress": partial(terminal.progress, puzzle.name),
        "cancel": cancel,
    }
    with set_by_ctrl_c(cancel), closing(terminal):
        if size:
            return ground_size(puzzle, **options)
        return export_program(puzzle, facts_only=facts, **options)
