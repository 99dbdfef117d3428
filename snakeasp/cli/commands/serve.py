"""snakeasp serve"""

import gc
from importlib.util import find_spec

import click

from snakeasp.cli.status import Exit
from snakeasp.model.errors import PuzzleError
from snakeasp.solver.engine.session import DEFAULT_MEMORY, MAX_THREADS

_MISSING = "the live page needs one more package; run 'pip install aiohttp' (it is the extra 'web')"


@click.command()
@click.argument("puzzle", required=False)
@click.option(
    "--port", metavar="N", type=click.IntRange(0, 65535), default=0, help="[default: a free one]"
)
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
@click.option(
    "--encodings",
    metavar="DIR",
    multiple=True,
    type=click.Path(),
    help="Look for rule files here before the built-in ones.",
)
@click.option(
    "--timeout",
    metavar="SECONDS",
    type=click.FloatRange(0, min_open=True),
    default=60,
    show_default=True,
    help="Stop each search after this long.",
)
@click.option(
    "--memory",
    metavar="MB",
    type=click.IntRange(1),
    default=DEFAULT_MEMORY,
    show_default=True,
    help="Stop a search that needs more.",
)
@click.option(
    "--threads",
    metavar="N",
    type=click.IntRange(1, MAX_THREADS),
    help="Threads for one search.  [default: one, and two once it proves hard]",
)
@click.option("--plain", is_flag=True, help="Leave out the rule files' speed sections.")
def serve(
    puzzle: str | None,
    port: int,
    no_browser: bool,
    encodings: tuple[str, ...],
    timeout: float,
    memory: int,
    threads: int | None,
    plain: bool,
) -> int:
    """Set a puzzle on a live page in your browser.

    PUZZLE may also be a file that does not exist yet, a template, or a folder. The page opens and
    saves files in that folder only, or else in the current one.
    """
    if not find_spec("aiohttp"):
        click.echo(f"snakeasp: {_MISSING}", err=True)
        return Exit.BAD_INPUT
    if not timeout > 0:
        raise click.BadParameter("give a positive number of seconds", param_hint="'--timeout'")

    from snakeasp.web import server
    from snakeasp.web.live.workspace import Workspace

    try:
        desk = Workspace(
            puzzle,
            encodings=encodings,
            timeout=timeout,
            memory=memory,
            threads=threads,
            plain=plain,
        )
    except PuzzleError as error:
        click.echo(error, err=True)
        return Exit.BAD_INPUT
    try:
        listening = server.listen(port)
    except OSError as error:
        advice = "choose another, or leave --port out"
        click.echo(f"snakeasp: cannot use port {port}: {error.strerror}; {advice}", err=True)
        return Exit.BAD_INPUT

    def announce(address: str) -> None:
        click.echo(address)
        click.echo(f"Files are opened and saved in {desk.folder.root}. Ctrl-C stops.", err=True)
        if not no_browser:
            server.open_browser(address)

    gc.set_threshold(1000)  # the other commands end before their garbage matters
    server.run(desk, listening, announce)
    return Exit.DONE
