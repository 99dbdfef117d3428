"""The commands about rule files: rules and schema."""

import json
import shlex
from collections.abc import Sequence
from typing import Any

import click

from snakeasp.api.editing_rules import copy_rule
from snakeasp.cli.options import encodings_option
from snakeasp.cli.status import Exit
from snakeasp.cli.streams import Terminal, note_lines
from snakeasp.formats.yaml.schema import puzzle_schema
from snakeasp.model.errors import PuzzleError
from snakeasp.model.messages import printable
from snakeasp.render.reports.declarations import catalogue_text, rule_json, rule_text
from snakeasp.rules.loading.catalogue import find_rule, list_rules, rules_known_as
from snakeasp.rules.loading.new_rule import new_rule


@click.command()
@click.argument("name", required=False)
@click.option("--copy", is_flag=True, help="Copy the rule's file out, to edit it.")
@click.option("--new", is_flag=True, help="Start NAME.lp from a small rule that works.")
@click.option("--to", "folder", metavar="DIR", help="Where to write.  [default: this folder]")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON.")
@encodings_option
def rules(
    name: str | None,
    copy: bool,
    new: bool,
    folder: str | None,
    as_json: bool,
    encodings: tuple[str, ...],
) -> int:
    """List the rules, explain one, or start your own.

    The rule files in this folder are listed too. No file is ever written over.
    """
    if copy and new:
        raise click.UsageError("give --copy or --new, not both")
    if (copy or new) and name is None:
        raise click.UsageError("name the rule, as in 'snakeasp rules my_rule --new'")
    if folder is not None and not (copy or new):
        raise click.UsageError("--to goes with --copy or --new")
    terminal = Terminal()
    data: dict[str, Any]
    try:
        if name is None:
            catalogue = list_rules(beside=".", encodings=encodings)
            terminal.remark(*note_lines(catalogue.notes))
            text = catalogue_text(catalogue.rules, width=terminal.console.width)
            data = {"rules": list(map(rule_json, catalogue.rules)), "notes": catalogue.notes}
        elif copy or new:
            text, data = _written(name, folder or ".", encodings, is_new=new)
        elif len(known := rules_known_as(name, encodings)) > 1:
            text = "\n\n".join(rule_text(rule, width=terminal.console.width) for rule in known)
            data = {"rules": list(map(rule_json, known))}
        else:
            rule = find_rule(name, beside=".", encodings=encodings)
            text, data = rule_text(rule, width=terminal.console.width), rule_json(rule)
    except PuzzleError as error:
        return terminal.failure(error, as_json)
    terminal.result(json.dumps(data) if as_json else text)
    return Exit.DONE


def _written(name: str, folder: str, encodings: Sequence[str], *, is_new: bool) -> tuple[str, Any]:
    """What to print: as text, and as JSON."""
    if is_new:
        path = new_rule(name, folder, encodings=encodings)
        effect = f"Puzzles beside it can use the rule {path.stem}."
    else:
        rule = find_rule(name, beside=".", encodings=encodings)
        path = copy_rule(rule, folder)
        effect = f"It takes the place of {path.stem} for the puzzles beside it."
    lines = [
        f"Wrote {path}. {effect}",
        f"After an edit, run: snakeasp test {shlex.quote(str(path))}",
    ]
    data = {"name": path.stem, "file": str(path), "files": [str(path)]}
    return "\n".join(map(printable, lines)), data


@click.command()
@encodings_option
def schema(encodings: tuple[str, ...]) -> int:
    """Print a JSON Schema of puzzle files, for editors.

    It knows the built-in rules, and the rule files in this folder.
    """
    terminal, catalogue = Terminal(), list_rules(beside=".", encodings=encodings)
    terminal.remark(*note_lines(catalogue.notes))
    terminal.result(json.dumps(puzzle_schema(catalogue.rules), indent=2))
    return Exit.DONE
