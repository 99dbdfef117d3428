"""What `snakeasp ground` does, with the keywords that every search takes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from snakeasp.api.options import SearchOptions
from snakeasp.model.puzzle import Puzzle
from snakeasp.solver.engine.session import Limits
from snakeasp.solver.export import ExportedProgram, export
from snakeasp.solver.ground_size import GroundSize, measure

if TYPE_CHECKING:
    from typing_extensions import Unpack


def export_program(
    puzzle: Puzzle, *, facts_only: bool = False, **options: Unpack[SearchOptions]
) -> ExportedProgram:
    """One self-contained program with the puzzle's solutions, or its facts alone."""
    return export(puzzle, Limits(**options), facts_only=facts_only)


def ground_size(puzzle: Puzzle, **options: Unpack[SearchOptions]) -> GroundSize:
    """Ground the puzzle without solving it, and measure each statement."""
    return measure(puzzle, Limits(**options))
