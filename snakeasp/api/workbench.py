"""The workbench in the Python API: what a user may pass, read and checked before the search."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING

from snakeasp.formats.attempts import read_attempt
from snakeasp.formats.sources import Source
from snakeasp.formats.yaml.templates import read_template
from snakeasp.model.errors import checking, refusal
from snakeasp.model.findings import (
    Candidates,
    Check,
    Explanation,
    Generated,
    Redundancy,
    Suggestions,
)
from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import Clue, Puzzle, Template
from snakeasp.model.solution import Solution
from snakeasp.model.steps import HARDEST_DEDUCTION, Fact, Steps
from snakeasp.rules.loading.lookup import Folders
from snakeasp.solver.engine.session import SearchOptions
from snakeasp.text.files import Location
from snakeasp.workbench import explaining, redundancy
from snakeasp.workbench.candidates import candidates as find_candidates
from snakeasp.workbench.checking import check as check_attempt
from snakeasp.workbench.editing import clues_called
from snakeasp.workbench.explaining import supposition
from snakeasp.workbench.generator import generating, suggesting
from snakeasp.workbench.steps import stepping
from snakeasp.workbench.steps.answer_key import facts_of

if TYPE_CHECKING:
    from typing_extensions import Unpack


def explain(
    puzzle: Puzzle,
    trial: Mapping[tuple[int, int], int] | None = None,
    *,
    suppose: Iterable[Fact | str] = (),
    **options: Unpack[SearchOptions],
) -> Explanation:
    """A minimal set of clues that have no solution, or none with the `trial` digits.

    `suppose` adds what steps settle, such as "border:r1c1,r1c2", "red:r2c2,r2c3" or "loop:r5c5".
    """
    supposed = tuple(each if isinstance(each, Fact) else supposition(each) for each in suppose)
    if not all(supposed):
        raise ValueError("suppose a digit as r1c1!=5, and all else as NAME:CELL or NAME:CELL,CELL")
    digits = {Cell(*cell): digit for cell, digit in (trial or {}).items()}
    try:
        for cell, digit in digits.items():
            puzzle.with_given(cell, digit)
    except ValueError as error:
        raise refusal(puzzle.name, None, str(error)) from None
    return explaining.explain(puzzle, digits, options, tuple(filter(None, supposed)))


def check(
    puzzle: Puzzle, attempt: Solution | Location | None = None, **options: Unpack[SearchOptions]
) -> Check:
    """Name what an attempt breaks: a Solution, a grid or a file; by default the stored one."""
    attempt = puzzle.solution if attempt is None else attempt
    if attempt is None:
        message = "nothing to check; name a solution, or add 'solution:' to the puzzle"
        raise refusal(puzzle.name, None, message)
    return check_attempt(puzzle, _attempt(puzzle, attempt), options)


def _attempt(puzzle: Puzzle, attempt: Solution | Location) -> Solution:
    if not isinstance(attempt, Solution):
        attempt = read_attempt(attempt, puzzle.board)
    rows, columns = puzzle.board.rows, puzzle.board.columns
    if [len(row) for row in attempt.grid] != [columns] * rows:
        raise ValueError(f"the attempt is not a {rows}x{columns} grid")
    return attempt


def candidates(
    puzzle: Puzzle,
    *,
    on_update: Callable[[Candidates], object] | None = None,
    **options: Unpack[SearchOptions],
) -> Candidates:
    """The digits that each cell takes in some solution, and what all solutions share.

    `on_update` is called with all that is proved so far: first with the verdict, as soon as `solve`
    would have it, and then whenever there is more. Nothing that it was told is taken back.
    """
    return find_candidates(puzzle, options, on_update)


def redundant(
    puzzle: Puzzle,
    *,
    minimize: bool = False,
    keep: Iterable[Clue | str] | str = (),
    **options: Unpack[SearchOptions],
) -> Redundancy:
    """The clues that could each go alone; with `minimize`, a set of them that can all go.

    Those in `keep` stay. A word there is a rule, a tag, a cell, or one clue such as "diamonds:2".
    """
    kept = [
        clue
        for each in ([keep] if isinstance(keep, str) else keep)
        for clue in (clues_called(puzzle, each) if isinstance(each, str) else [each])
    ]
    return redundancy.redundant(puzzle, options, minimize=minimize, keep=kept)


def suggest(
    puzzle: Puzzle,
    rules: Iterable[str] | str = (),
    *,
    limit: int = 10,
    encodings: Folders = (),
    on_update: Callable[[Suggestions], object] | None = None,
    **options: Unpack[SearchOptions],
) -> Suggestions:
    """Up to `limit` further clues that each keep the puzzle solvable, those that settle most first.

    `rules` names their kinds, as a template's `place` does, and "all" stands for each that is read
    off a solution. By default they are givens, and the kinds that go with the puzzle's rules.
    `on_update` is called with the best so far, as the clues are weighed.
    """
    if limit < 1:
        raise ValueError("limit must be at least 1")
    names = [rules] if isinstance(rules, str) else list(rules)
    template = suggesting.template_for(puzzle, names, encodings)
    return suggesting.suggest(template, limit, options, on_update)


def load_template(source: Location | Source, *, encodings: Folders = ()) -> Template:
    """Read a puzzle file that has the further key `place`."""
    with checking(source.name if isinstance(source, Source) else os.fspath(source)) as problems:
        return read_template(source, encodings, problems)


def generate(
    template: Template,
    *,
    seed: int = 0,
    attempts: int = 1,
    solution: Solution | Location | None = None,
    rating: tuple[float, float] | None = None,
    human: bool = False,
    **options: Unpack[SearchOptions],
) -> Generated:
    """A new puzzle, proved unique: of `attempts` puzzles, the one with the fewest givens.

    It keeps the template's clues, and agrees with `solution`, which is given as to `check`. Its
    `rating` by `steps` lies within these bounds; if it is to be `human`, short steps solve it.
    """
    wanted = None if solution is None else _attempt(template.puzzle, solution)
    if human:
        lowest, highest = rating or (0, HARDEST_DEDUCTION)
        rating = lowest, min(highest, HARDEST_DEDUCTION)
    return generating.generate(template, options, seed, attempts, wanted, rating)


def steps(
    puzzle: Puzzle,
    *,
    on_step: Callable[[Steps], object] | None = None,
    **options: Unpack[SearchOptions],
) -> Steps:
    """From the givens to the solution, always by the easiest deduction that is found.

    `on_step` is called with the path so far, after each step. A stopped search keeps its steps.
    """
    return stepping.steps(puzzle, options, on_step=on_step)


def hint(
    puzzle: Puzzle,
    attempt: Solution | Location | None = None,
    *,
    to_digit: bool = False,
    **options: Unpack[SearchOptions],
) -> Steps:
    """The next step after an attempt, or its mistakes. `to_digit` goes on to a digit."""
    return stepping.steps(
        puzzle,
        options,
        attempt=() if attempt is None else list(facts_of(_attempt(puzzle, attempt), puzzle)),
        enough=lambda step: not to_digit or any(fact.is_placement for fact in step.settled),
    )
