"""Results as the JSON of the command line."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from snakeasp.model.board import NO_DIGIT
from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import CountResult, Result, SolveResult, Verification
from snakeasp.model.solution import Solution
from snakeasp.render.reports.prose import solution_code

if TYPE_CHECKING:
    from snakeasp.model.findings import Finding
    from snakeasp.model.steps import Steps


def to_json(
    puzzle: Puzzle, result: "Result | Finding | Steps", *, codes: Sequence[str] = ()
) -> dict[str, Any]:
    """Plain data for `json.dumps`. `codes` names the lines whose solution codes are wanted."""
    data: dict[str, Any] = {"puzzle": puzzle.name}
    if isinstance(result, SolveResult):
        solutions = [solution_data(puzzle, solution, codes) for solution in result.solutions]
        data |= {"status": result.status, "solutions": solutions}
        data["digits_unique"] = result.digits_unique
    elif isinstance(result, CountResult):
        data |= {"count": result.count, "complete": result.complete}
    elif isinstance(result, Verification):
        data |= {"passed": result.passed, **_present(failures=result.failures)}
    else:
        from snakeasp.formats.results.findings_data import finding_data

        data |= _plain(finding_data(result))
    return data | _present(stopped=result.stopped, notes=result.notes, caveats=puzzle.caveats)


def solution_data(puzzle: Puzzle, solution: Solution, codes: Sequence[str] = ()) -> dict[str, Any]:
    outside = [cell for cell in puzzle.board.outside if cell in solution.contents]
    return _present(
        grid=[[_entry(solution, cell) for cell in row] for row in puzzle.board.positions],
        outside={cell: solution.digits(cell)[0] for cell in outside},
        regions=solution.regions,
        parts=solution.parts,
        snakes=solution.snakes,
        routes=[{"name": r.name, "cells": r.cells, "closed": r.closed} for r in solution.routes],
        marks=solution.marks,
        atoms=solution.atoms,
        codes={line: solution_code(puzzle, solution, line) for line in codes},
        trace=[
            {**event.details, "step": event.step, "event": event.kind, "text": event.text}
            for event in solution.events
        ],
        shown=solution.shown,
    )


def _entry(solution: Solution, cell: Cell) -> int | list[int] | None:
    """A digit; a list for an empty or a double cell; None for a hole."""
    if cell in solution.contents:
        return list(solution.contents[cell])
    digit = solution.digit(cell)
    return None if digit == NO_DIGIT else digit


def _present(**entries: Any) -> dict[str, Any]:
    return {key: _plain(value) for key, value in entries.items() if value}


def _plain(value: Any) -> Any:
    """With lists for tuples, and names for cells."""
    if isinstance(value, Cell):
        return str(value)
    if isinstance(value, Mapping):
        return {str(key): _plain(each) for key, each in value.items()}
    return list(map(_plain, value)) if isinstance(value, tuple | list) else value
