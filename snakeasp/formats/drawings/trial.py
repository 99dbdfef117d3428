"""Holding a reading against the solution that a link stores. It can only strike the reading out."""

from collections.abc import Sequence
from dataclasses import replace

from snakeasp.formats.links.sketch import Entry, Sketch
from snakeasp.rules.loading.lookup import Rulebook
from snakeasp.solver.engine.session import SearchOptions, Session
from snakeasp.solver.validation import InvalidClues, checked_program

# With the digits known, only hidden structure is left to search for. A budget of conflicts gives
# the same draft on every machine; the time limit is for a rule that takes too long to ground.
_CONFLICTS = 5_000
_SECONDS = 20.0


class Trial:
    def __init__(self, sketch: Sketch, rulebook: Rulebook) -> None:
        self._bare, self._rulebook = sketch.bare(), rulebook
        self._solution = sketch.solution

    def misfits(self, entries: Sequence[Entry]) -> list[Entry]:
        """Those that a puzzle file could not have, such as a line that is too short."""
        _, faults = replace(self._bare, entries=list(entries)).checked(self._rulebook, "")
        return [entry for entry, _ in faults if entry]

    def fault(self, entries: Sequence[Entry]) -> str:
        """Why these clues cannot all be meant; nothing, if they may be."""
        sketch = replace(self._bare, entries=list(entries))
        puzzle, faults = sketch.checked(self._rulebook, "")
        if faults:
            return faults[0][1]
        with Session(SearchOptions(timeout=_SECONDS, threads=1)) as session:
            try:
                program = checked_program(puzzle, session)
            except InvalidClues as error:
                return error.problems[0].message.partition(": ")[2]
            if not self._solution:
                return ""
            session.ground(program.with_settled(self._solution.items()).for_solving())
            is_refuted = session.solve(1, conflicts=_CONFLICTS) and not session.answers
            return "the stored solution breaks that" * is_refuted
        if session.by_keyboard:
            raise KeyboardInterrupt
        return "it takes too long to check"
