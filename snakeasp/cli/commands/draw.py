"""snakeasp draw"""

import click

from snakeasp import api
from snakeasp.cli.options import Shared, shared_options
from snakeasp.cli.status import Exit
from snakeasp.errors import PuzzleError
from snakeasp.pictures import output


@click.command()
@click.argument("puzzle")
@click.option("--output", "-o", "file", metavar="FILE", required=True, help="A .svg or .png file.")
@click.option("--solution", is_flag=True, help="Solve the puzzle, and draw its solution.")
@shared_options
def draw(shared: Shared, puzzle: str, file: str, solution: bool) -> int:
    """Draw a puzzle or its solution."""
    try:
        output.picture_format(file, [puzzle])
        loaded = shared.loader().puzzles([puzzle])[0].load()
        found = api.solve(loaded, first=True).solutions if solution else ()
        output.draw(loaded, file, *found)
    except PuzzleError as error:
        click.echo(error, err=True)
        return Exit.BAD_INPUT
    return Exit.DONE
