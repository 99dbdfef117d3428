"""How large a puzzle's ground program is, and which statements make it so.

The statements are grounded one at a time, each after all that it reads, which gives the same
program as grounding them at once. Statements that read each other can only go together.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import StopReason
from snakeasp.rules.linking.program import Listing, Piece, Program
from snakeasp.solver.engine.session import Answer, SearchOptions, Session
from snakeasp.solver.export import parsed_program

if TYPE_CHECKING:
    from typing_extensions import Unpack

Place = tuple[str, int]
"""A file, and a line of it."""


@dataclass(frozen=True)
class PartSize:
    """The ground rules of a statement, or of several that read each other, and their literals.

    The puzzle's facts are the part that has no `places`.
    """

    places: tuple[Place, ...]
    rules: int
    literals: int


@dataclass(frozen=True)
class GroundSize:
    """A stopped run has the `parts` that it finished, and the places that it was `stopped_in`."""

    parts: tuple[PartSize, ...]
    stopped: StopReason | None = None
    stopped_in: tuple[Place, ...] = ()
    notes: tuple[str, ...] = ()


def ground_size(puzzle: Puzzle, **options: "Unpack[SearchOptions]") -> GroundSize:
    """Ground the puzzle without solving it, and measure each statement."""
    notes = puzzle.notes
    groups: list[list[Piece]] = []
    with Session(options) as session:
        program = parsed_program(puzzle, session)
        notes = program.notes_after(notes)
        ordered = [[], *_in_grounding_order(program)]
        parts = {f"part{number}": group or program.facts for number, group in enumerate(ordered)}
        lines: list[Piece | str] = []
        for name, statements in parts.items():
            lines += [f"#program {name}.", *statements]
        session.ground(Listing.of(program.puzzle_name, lines))
        groups = ordered
        # With every part, clingo repeats some rules that it made for `_`. An empty part shows them.
        session.measure([each for part in parts for each in ("empty", part)])
    if session.by_keyboard:
        raise KeyboardInterrupt
    places = [tuple((piece.file, piece.line) for piece in group) for group in groups]
    measured = map(_numbers, session.answers)
    sizes = tuple(
        PartSize(where, total[0] - repeated[0], total[1] - repeated[1])
        for where, repeated, total in zip(places, measured, measured, strict=False)
    )
    return GroundSize(sizes, session.stopped, next(iter(places[len(sizes) :]), ()), notes)


def _numbers(answer: Answer) -> list[int]:
    return [each for each in answer.atoms[0].arguments if isinstance(each, int)]


def _in_grounding_order(program: Program) -> list[list[Piece]]:
    pieces = program.solving_pieces()
    closure, opened = program.dependencies.closure, {e.predicate for e in program.open_numbers}
    # No file says that an open field is derived from a guess, so the dependencies lack that.
    guess = closure(each for piece in pieces if piece.heads & opened for each in piece.reads)
    groups: dict[frozenset[int], list[Piece]] = {}
    for index, piece in enumerate(pieces):
        reads = closure(piece.reads)
        reads |= guess if reads & opened else set()
        earlier = (number for number, other in enumerate(pieces) if other.heads & reads)
        groups.setdefault(frozenset((index, *earlier)), []).append(piece)
    # A statement waits for all that its inputs wait for, and for those inputs too.
    return [groups[awaited] for awaited in sorted(groups, key=len)]
