"""What a shell offers for an argument: files, folders or the names of rules."""

from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any

import click
from click.shell_completion import CompletionItem
from click.types import StringParamType

from snakeasp.model.errors import PuzzleError
from snakeasp.rules.loading.catalogue import list_rules


class _RuleName(StringParamType):
    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        puzzle = ctx.params.get("puzzle")
        beside = Path(puzzle).parent if puzzle else Path()
        with suppress(PuzzleError):
            rules = list_rules(beside=beside, encodings=ctx.params.get("encodings") or ()).rules
            fitting = (rule for rule in rules if rule.name.startswith(incomplete))
            return [CompletionItem(rule.name, help=rule.summary) for rule in fitting]
        return []


_BY_WORD: dict[str, Any] = {
    **dict.fromkeys(("NAME", "RULE"), _RuleName()),
    **dict.fromkeys(("PUZZLE", "PATH", "FILE", "TEMPLATE", "SOLUTION", "ATTEMPT"), click.Path()),
    "DIR": click.Path(file_okay=False),
}


def completing(command: click.Command) -> click.Command:
    """A copy of the command, with each parameter completed as its word in `--help` suggests."""
    command = deepcopy(command)
    for param in command.params:
        word = (param.metavar or param.name or "").upper().strip("[].")
        if word in _BY_WORD and not getattr(param, "is_flag", False):
            param.type = _BY_WORD[word]
    return command
