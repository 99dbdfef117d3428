"""Pictures as files. The ending of a file's name picks its format."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from snakeasp.errors import Problem, PuzzleError
from snakeasp.formats.files import Location, check_target, write_whole
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.solution import Solution
from snakeasp.pictures import png
from snakeasp.pictures.composition import scene_of
from snakeasp.pictures.scene import Scene
from snakeasp.pictures.svg import to_svg

FORMATS = ("svg", "png")


def draw(puzzle: Puzzle, file: Location, solution: Solution | None = None) -> None:
    """Draw the puzzle, empty or with a solution, as a .svg, .png or .html file."""
    _write(puzzle, file, [scene_of(puzzle, solution)])


def picture_format(file: Location, inputs: Iterable[Location] = ()) -> str:
    """The format that a file's name asks for, or a PuzzleError if it cannot be written."""
    ending = Path(file).suffix.lower()[1:]
    fault = None
    if ending not in FORMATS:
        fault = "the ending picks the format; name a .svg, .png or .html file"
    elif ending == "png" and not png.is_available():
        fault = png.MISSING
    if fault:
        raise PuzzleError([Problem(os.fspath(file), None, fault)])
    check_target(file, inputs=inputs)
    return ending


def _write(puzzle: Puzzle, file: Location, scenes: Sequence[Scene]) -> None:
    ending = picture_format(file)
    svg = to_svg(scenes, puzzle.title, puzzle.author and f"by {puzzle.author}")
    write_whole(file, png.to_png(svg) if ending == "png" else svg)
