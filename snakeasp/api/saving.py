"""Storing proved solutions in their puzzles' files."""

import os
from collections.abc import Iterable
from pathlib import Path

from snakeasp.formats.documents import parse_puzzle
from snakeasp.formats.sources import split_place
from snakeasp.formats.yaml.editing import with_solution
from snakeasp.model.errors import Mistake, Problems, checking
from snakeasp.model.nodes import Map
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.solution import Solution
from snakeasp.text.saving import rewrite


def place_of(puzzle: Puzzle) -> tuple[str, int]:
    """The file that can hold the puzzle's solution, and its line if that is a collection."""
    file, line = (puzzle.name, 0) if os.path.exists(puzzle.name) else split_place(puzzle.name)
    with checking(puzzle.name):
        if not (os.path.isfile(file) and isinstance(parse_puzzle(puzzle.original), Map)):
            advice = "make one with 'snakeasp convert PUZZLE -o puzzle.yaml'"
            raise Mistake(None, f"only a puzzle file has a place for a solution; {advice}")
    return file, line


def save_solutions(solved: Iterable[tuple[Puzzle, Solution]]) -> None:
    """Write each solution into the file that its puzzle was loaded from, with its comments kept.

    A file is written whole or not at all.
    """
    changes: dict[str, dict[int, tuple[str, str]]] = {}
    problems = Problems("")
    for puzzle, solution in solved:
        problems.file, line = place_of(puzzle)
        with problems.caught():
            if (text := with_solution(puzzle, solution)) != puzzle.original:
                changes.setdefault(problems.file, {})[line] = puzzle.original, text
    problems.raise_any()
    for problems.file, by_line in changes.items():
        with problems.caught():
            rewrite(Path(problems.file), ((line, *by_line[line]) for line in sorted(by_line)))
    problems.raise_any()
