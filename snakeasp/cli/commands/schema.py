"""snakeasp schema"""

import json

import click

from snakeasp.cli.status import Exit
from snakeasp.cli.streams import Terminal, detect_console
from snakeasp.formats.yaml.schema import puzzle_schema
from snakeasp.model.errors import PuzzleError
from snakeasp.model.messages import printable
from snakeasp.rules.loading.catalogue import list_rules


@click.command()
@click.option(
    "--encodings",
    metavar="DIR",
    multiple=True,
    type=click.Path(),
    help="Take in the rule files here too.",
)
def schema(encodings: tuple[str, ...]) -> int:
    """Print a JSON Schema of puzzle files, for editors.

    It knows the built-in rules, and the rule files in this folder.
    """
    terminal = Terminal(detect_console(None))
    try:
        catalogue = list_rules(beside=".", encodings=encodings)
    except PuzzleError as error:
        terminal.remark(str(error))
        return Exit.BAD_INPUT
    for note in catalogue.notes:
        terminal.remark(printable(f"note: {note}"))
    terminal.result(json.dumps(puzzle_schema(catalogue.rules), indent=2))
    return Exit.DONE
