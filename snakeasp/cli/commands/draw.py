"""snakeasp draw"""

import json
from functools import partial

import click

from snakeasp.api import solving
from snakeasp.cli.options import Shared, shared_options
from snakeasp.cli.picture_output import checked_format, output_option, solving_into
from snakeasp.cli.status import Exit, gravest
from snakeasp.model.errors import PuzzleError
from snakeasp.model.messages import printable, shortened


@click.command()
@click.argument("puzzle")
@output_option("The picture: a .svg, .png or .html file.", required=True)
@click.option("--solution", is_flag=True, help="Solve the puzzle, and draw what is found.")
@shared_options
def draw(shared: Shared, puzzle: str, file: str, solution: bool) -> int:
    """Draw a puzzle, empty or solved."""
    from snakeasp.render.pictures import output

    checked_format(file, [puzzle])
    (task,) = shared.loader().puzzles([puzzle])
    if solution:
        return gravest(shared.batch(1).run([task], solving_into(file, [], partial(solving.solve))))
    try:
        loaded = task.load()
        output.draw(loaded, file)
    except PuzzleError as error:
        remarks = [str(problem) for problem in error.problems]
        status, data = Exit.BAD_INPUT, {"status": "error", "errors": remarks}
    else:
        notes = [*loaded.notes, *output.left_out(loaded, file)]
        remarks = [printable(f"{shortened(task.name)}: note: {note}") for note in notes]
        status, data = Exit.DONE, {"file": file}
    for remark in remarks:
        click.echo(remark, err=True)
    if shared.as_json:
        click.echo(json.dumps({"puzzle": task.name, **data}))
    return status
