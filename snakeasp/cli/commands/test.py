"""snakeasp test"""

import json
import os
import re
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import click

from snakeasp.api import editing_rules, solving
from snakeasp.cli.options import Shared, shared_options
from snakeasp.cli.status import Exit, exit_for, gravest
from snakeasp.cli.tasks import MOST_COUNTED, counted
from snakeasp.errors import PuzzleError
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import Verification
from snakeasp.reports.prose import STOPS
from snakeasp.rulebook.lookup import files_under
from snakeasp.text import printable


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option(
    "--accept",
    is_flag=True,
    help="Test edited rules' speed sections on generated puzzles, and take back those that pass.",
)
@shared_options
def test(shared: Shared, paths: tuple[str, ...], accept: bool) -> int:
    """Hold puzzles to their stored solutions and counts.

    A PATH is a puzzle, a collection, a rule file with examples in its header, or a folder. A
    rule's examples run with and without the speed sections.
    """
    if accept:
        return gravest([_accept(shared, file) for path in paths for file in _rule_files(path)])
    count, tasks = counted(shared.loader().tests(paths))
    batch = shared.batch(count)
    with solving.Solver() as solver:
        statuses = batch.run(tasks, partial(run_test, solver))
    if not shared.as_json:
        total = count if count < MOST_COUNTED else statuses.total()
        batch.terminal.result(f"{statuses[Exit.DONE]} of {total} passed")
    return gravest(statuses)


def run_test(solver: solving.Solver, puzzle: Puzzle, **options: Any) -> Verification:
    is_example = re.search(r"\.lp \(example \d+\)$", puzzle.name)
    return (editing_rules.verify_both_ways if is_example else solver.verify)(puzzle, **options)


def _rule_files(path: str) -> list[str]:
    files = list(map(str, files_under(Path(path), (".lp",)))) if os.path.isdir(path) else [path]
    if not (files and files[0].endswith(".lp")):
        raise click.UsageError(f"--accept takes rule files, or folders of them; {path} is neither")
    return files


def _accept(shared: Shared, file: str) -> Exit:
    batch = shared.batch(1)
    with closing(batch.terminal) as terminal:
        batch.options["progress"] = partial(terminal.progress, file)
        try:
            result = editing_rules.accept_speed(file, encodings=shared.encodings, **batch.options)
        except PuzzleError as error:
            terminal.remark(str(error))
            if shared.as_json:
                errors = list(map(str, error.problems))
                terminal.result(json.dumps({"puzzle": file, "status": "error", "errors": errors}))
            return Exit.BAD_INPUT
        word = "ok" if result.passed else "FAILED" if result.failures else "stopped"
        reasons = [*result.failures, *([STOPS[result.stopped]] if result.stopped else result.notes)]
        data = {"puzzle": file, "passed": result.passed, **vars(result)}
        text = printable(f"{word:7} {file}: {'; '.join(reasons)}")
        terminal.result(json.dumps(data) if shared.as_json else text)
    return exit_for(result)
