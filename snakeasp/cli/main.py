"""The program: finding the command that is called, and ending with its status."""

from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

import click

from snakeasp import __version__
from snakeasp.cli.status import Exit
from snakeasp.cli.streams import Terminal, prepare_streams
from snakeasp.model.errors import PuzzleError, suggestion

_MODULES = {
    **dict.fromkeys(("solve", "count", "test"), "solving"),
    **dict.fromkeys(("candidates", "check", "explain", "steps", "hint"), "workbench"),
    **dict.fromkeys(("redundant", "suggest", "generate"), "workbench"),
    **dict.fromkeys(("convert", "draw", "ground"), "exporting"),
    **dict.fromkeys(("rules", "schema"), "rules"),
    "serve": "serve",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            if ctx.resilient_parsing:  # a shell is completing the line
                return None
            otherwise = "to solve a file, write 'solve' before it"
            advice = suggestion(cmd_name, _MODULES, otherwise=otherwise)
            raise click.UsageError(f"no such command {cmd_name!r}; {advice}", ctx)
        module = import_module(f"snakeasp.cli.commands.{_MODULES[cmd_name]}")
        command: click.Command = getattr(module, cmd_name)
        if ctx.resilient_parsing:
            from snakeasp.cli.completion import completing

            return completing(command)
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="snakeasp")
def snakeasp() -> None:
    """Solve sudoku variants, and prove them unique.

    A PUZZLE is a YAML file, a link, a line of digits and dots, or - for standard input.

    \b
    Exit status:  0 done, unique     2 bad input        3 no solution, failed test
                  4 several          5 stopped by a limit    130 Ctrl-C
    """


def run(arguments: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        return int(snakeasp.main(arguments, "snakeasp", standalone_mode=False))
    except click.ClickException as error:
        with suppress(OSError):
            error.show()
        return Exit.BAD_INPUT
    except PuzzleError as error:
        return Terminal().failure(error)
    except click.Abort:
        return Exit.INTERRUPTED
    except SystemExit as ending:
        # click answers a closed pipe with status 1, which here would mean a fault.
        if not isinstance(ending.__context__, BrokenPipeError):
            raise
        return Exit.DONE
    except OSError as error:
        with suppress(OSError):
            click.echo(f"snakeasp: cannot write the output: {error.strerror}", err=True)
        return Exit.BAD_INPUT
