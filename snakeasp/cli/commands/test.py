"""snakeasp test"""

import re
from functools import partial
from typing import Any

import click

from snakeasp.api import editing_rules, solving
from snakeasp.cli.options import Shared, shared_options
from snakeasp.cli.status import Exit, gravest
from snakeasp.cli.tasks import MOST_COUNTED, counted
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import Verification


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@shared_options
def test(shared: Shared, paths: tuple[str, ...]) -> int:
    """Hold puzzles to their stored solutions and counts.

    A PATH is a puzzle, a collection, a rule file with examples in its header, or a folder. A
    rule's examples run with and without speed.
    """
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
