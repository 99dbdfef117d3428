"""Holding a puzzle to the solution and the count that its file or link stores."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

from snakeasp.model.differences import Differences, completed, differences
from snakeasp.model.errors import refusal
from snakeasp.model.geometry import cell_names
from snakeasp.model.messages import plural
from snakeasp.model.puzzle import Puzzle, clue_text
from snakeasp.model.results import CountResult, SolveResult, Verification
from snakeasp.model.solution import Route, Solution, contents_text
from snakeasp.solver import search
from snakeasp.solver.engine.session import SearchOptions, time_left
from snakeasp.solver.series import Series
from snakeasp.workbench.checking import check

_MOST_NAMED = 5
_MOST_COMPARED = 1000
"""With more solutions than this, only their numbers are compared with and without speed."""


def verify(
    puzzle: Puzzle, options: SearchOptions, series: Series | None = None, *, diagnose: bool = True
) -> Verification:
    """`diagnose` goes on to say why a stored solution failed."""
    solve, count = (series.solve, series.count) if series else (search.solve, search.count)
    stored, stored_count = puzzle.solution, puzzle.solution_count
    if stored is None and stored_count is None:
        raise refusal(puzzle.name, None, "nothing to test; add 'solution:' or 'solution_count:'")
    started = time.monotonic()
    failures: list[str] = []
    result: SolveResult | CountResult | None = None
    if stored is not None:
        result = solve(puzzle, options)
        failures += _solution_failures(puzzle, stored, result)
        if failures and diagnose and not result.stopped:
            failures += _diagnosis(puzzle, stored, result, time_left(options, started))
        if result.status in ("unique", "none"):
            result = CountResult(len(result.solutions), True, notes=result.notes)
    if stored_count is not None:
        if result is None or (isinstance(result, SolveResult) and not result.stopped):
            result = count(puzzle, time_left(options, started), limit=2 * stored_count + 2)
        if isinstance(result, CountResult):
            failures += _count_failures(stored_count, result)
    assert result is not None
    return Verification(tuple(failures), result.stopped, result.notes)


def verify_both_ways(puzzle: Puzzle, options: SearchOptions) -> Verification:
    fast = verify(puzzle, options, diagnose=False)
    if fast.stopped or options.get("plain"):
        return fast
    plain = verify(puzzle, options | {"plain": True}, diagnose=False)
    failures = fast.failures
    if fast.failures != plain.failures and not plain.stopped:
        failures = (
            *(f"with speed, {failure}" for failure in fast.failures),
            *(f"without speed, {failure}" for failure in plain.failures),
        )
    elif plain.passed and 0 < (puzzle.solution_count or 0) <= _MOST_COMPARED:
        listed: list[set[Solution]] = [set(), set()]
        for solutions, is_plain in zip(listed, (False, True), strict=True):
            result = search.count(puzzle, options | {"plain": is_plain}, on_solution=solutions.add)
            if result.stopped:
                return replace(fast, stopped=result.stopped)
        if listed[0] != listed[1]:
            failures = ("with and without speed there are as many solutions, but not the same",)
    return replace(fast, failures=failures, stopped=plain.stopped)


def audit(puzzle: Puzzle, options: SearchOptions) -> tuple[str, ...]:
    """A note if a link's own solution breaks its clues, which then were probably misread."""
    assert puzzle.solution
    result = check(puzzle, puzzle.solution, options)
    if result.valid is not False:
        return ()
    names = _some([clue_text(puzzle, breach.clue) for breach in result.broken], "; ")
    fault = "the link's own solution breaks the clues as read, so they may mean something else"
    return (f"{fault}: {names}",)


def _some(items: Sequence[object], joint: str) -> str:
    more = [f"and {len(items) - _MOST_NAMED} more"] * (len(items) > _MOST_NAMED)
    return joint.join([*map(str, items[:_MOST_NAMED]), *more])


def _diagnosis(
    puzzle: Puzzle, stored: Solution, result: SolveResult, options: SearchOptions
) -> Iterator[str]:
    """Whether a stored solution that failed is one of several, or what it breaks."""
    checked = check(puzzle, stored, options)
    if checked.valid is False and checked.broken:
        names = [clue_text(puzzle, breach.clue) for breach in checked.broken]
        verb = "cannot satisfy all of" if checked.jointly else "breaks"
        yield f"the stored solution {verb} {_some(names, ', ')}"
    elif checked.valid and result.status == "multiple":
        cells = differences(*result.solutions).digits
        place = f"at {_some(cells, ' ')}" if cells else "in their hidden structure"
        yield f"the stored solution is one of several, two of which differ {place}"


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
