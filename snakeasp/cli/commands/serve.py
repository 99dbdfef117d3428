"""The command that starts the live page."""

import gc
from importlib.util import find_spec
from typing import Any

import click

from snakeasp.cli import options
from snakeasp.cli.status import Exit

_MISSING = "the live page needs one more package; run 'pip install aiohttp' (it is the extra 'web')"


@click.command()
@click.argument("puzzle", required=False)
@click.option(
    "--port", metavar="N", type=click.IntRange(0, 65535), default=0, help="[default: a free one]"
)
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
@options.encodings_option
@options.timeout_option(help="Stop each search after this long.", default=60)
@options.memory_option
@options.threads_option
@options.plain_option
def serve(puzzle: str | None, port: int, no_browser: bool, **settings: Any) -> int:
    """Set a puzzle on a live page in your browser.

    PUZZLE may also be a file that does not exist yet, a template, or a folder. The page opens and
    saves files in that folder only, or else in the current one.
    """
    if not find_spec("aiohttp"):
        click.echo(f"snakeasp: {_MISSING}", err=True)
        return Exit.BAD_INPUT

    from snakeasp.web import server
    from snakeasp.web.live.workspace import Workspace

    workspace = Workspace(puzzle, **settings)
    try:
        listening = server.listen(port)
    except OSError as error:
        advice = "choose another, or leave --port out"
        click.echo(f"snakeasp: cannot use port {port}: {error.strerror}; {advice}", err=True)
        return Exit.BAD_INPUT

    def announce(address: str) -> None:
        click.echo(address)
        click.echo(
            f"Files are opened and saved in {workspace.folder.root}. Ctrl-C stops.", err=True
        )
        if not no_browser:
            server.open_browser(address)

    gc.set_threshold(1000)  # the other commands end before their garbage matters
    server.run(workspace, listening, announce)
    return Exit.DONE
