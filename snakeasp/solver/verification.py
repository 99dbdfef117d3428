"""Holding a puzzle to the solution and the count that its file stores."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from snakeasp.model.differences import Differences, completed, differences
from snakeasp.model.errors import Problem, PuzzleError
from snakeasp.model.geometry import cell_names
from snakeasp.model.messages import plural
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import CountResult, SolveResult, Verification
from snakeasp.model.solution import Route, Solution, contents_text
from snakeasp.solver import search
from snakeasp.solver.engine.session import Limits

if TYPE_CHECKING:
    from snakeasp.solver.series import Series


def verify(
    puzzle: Puzzle,
    limits: Limits,
    series: "Series | None" = None,
    explain: Callable[[Puzzle, SolveResult, Limits], Iterable[str]] | None = None,
) -> Verification:
    """`explain` says more about a stored solution that is not the only one found."""
    solve, count = (series.solve, series.count) if series else (search.solve, search.count)
    stored, stored_count = puzzle.solution, puzzle.solution_count
    if stored is None and stored_count is None:
        message = "nothing to test; add 'solution:' or 'solution_count:'"
        raise PuzzleError([Problem(puzzle.name, None, message)])
    started = time.monotonic()
    failures: list[str] = []
    result: SolveResult | CountResult | None = None
    if stored is not None:
        result = solve(puzzle, limits)
        failures += _solution_failures(puzzle, stored, result)
        if failures and explain and not result.stopped:
            failures += explain(puzzle, result, _rest_of(limits, started))
        if result.status in ("unique", "none"):
            result = CountResult(len(result.solutions), True, notes=result.notes)
    if stored_count is not None:
        if result is None or (isinstance(result, SolveResult) and not result.stopped):
            result = count(puzzle, _rest_of(limits, started), limit=2 * stored_count + 2)
        if isinstance(result, CountResult):
            failures += _count_failures(stored_count, result)
    assert result is not None
    return Verification(tuple(failures), result.stopped, result.notes)


def _rest_of(limits: Limits, started: float) -> Limits:
    left = limits.timeout and max(limits.timeout - (time.monotonic() - started), 0.001)
    return replace(limits, timeout=left)


def _count_failures(stored: int, result: CountResult) -> Iterator[str]:
    if result.count > stored or (result.complete and result.count != stored):
        found = f"{result.count:,}" if result.complete else f"at least {result.count:,}"
        yield f"expected {plural(stored, 'solution')}, found {found}"


def _solution_failures(puzzle: Puzzle, stored: Solution, result: SolveResult) -> Iterator[str]:
    if result.status == "none":
        yield "expected the stored solution, found none"
    elif result.status == "multiple":
        yield "expected only the stored solution, found more than one"
    elif result.solutions:
        found = result.solutions[0]
        found = replace(found, regions=found.regions or puzzle.layout)
        if stored.regions and not found.regions:
            yield "the stored solution has regions, and the puzzle has none"
        apart = differences(completed(stored, found, puzzle.board), found)
        yield from _mismatches(apart, stored, found)
        yield from _route_mismatches(stored.routes, found.routes)


def _route_mismatches(stored: Sequence[Route], found: Sequence[Route]) -> Iterator[str]:
    """If any routes are stored, all are. Neither their order nor their direction is compared."""
    left = [replace(route, directed=False) for route in found] if stored else []
    # Those with a name choose first.
    for route in sorted(stored, key=lambda route: not route.name):
        twins = [each for each in left if each == replace(route, name=route.name or each.name)]
        if twins:
            left.remove(twins[0])
        else:
            kind = "closed" if route.closed else "open"
            label = " ".join(filter(None, (kind, "route", route.name)))
            yield f"the stored {label} from {route.cells[0]} is not in the solution"
    for route in left:
        closed = " (closed)" * route.closed
        yield f"the route {route.name} runs {cell_names(route.cells)}{closed}, which is not stored"


def _mismatches(apart: Differences, stored: Solution, found: Solution) -> Iterator[str]:
    if apart.digits:
        cell, others = apart.digits[0], len(apart.digits) - 1
        more = f", and differs in {plural(others, 'more cell')}" if others else ""
        has, wanted = (contents_text(each.digits(cell)) for each in (found, stored))
        yield f"the solution has {has} at {cell}, not {wanted}{more}"
    if apart.borders:
        cell, other = apart.borders[0]
        yield f"the regions differ in {plural(len(apart.borders), 'border')}, first {cell}|{other}"
    for name in apart.snakes:
        if name in found.snakes:
            yield f"the snake {name} runs {cell_names(found.snakes[name])}, not as stored"
        else:
            yield f"the stored snake {name} is not in the solution"
    for name, cells in apart.marks.items():
        yield f"the cells marked {name} differ at {cell_names(cells)}"
    for name, cells in apart.parts.items():
        yield f"the parts of {name or 'the solution'} differ at {cell_names(cells)}"
    if apart.atoms:
        yield f"the atoms differ in {' '.join(apart.atoms)}"
