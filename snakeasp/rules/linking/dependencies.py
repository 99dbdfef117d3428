"""Which predicates depend on which: what must be grounded, and what is guessed."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from snakeasp.rules.linking.scopes import Predicate, Unit
from snakeasp.rules.parsing.statements import Statement


class Dependencies:
    def __init__(self, units: Sequence[Unit]) -> None:
        self._reads: dict[Predicate, set[Predicate]] = {}
        self._closures: dict[Predicate, set[Predicate]] = {}
        for unit in units:
            for statement in unit.statements:
                for head in unit.heads(statement):
                    self._reads.setdefault(head, set()).update(unit.reads(statement))

    def closure(
        self, roots: Iterable[Predicate], without: Collection[Predicate] = ()
    ) -> set[Predicate]:
        """The roots, and all that they are derived from, other than by way of those `without`."""
        reached = set(roots).difference(without)
        frontier = reached
        while frontier:
            frontier = set().union(*filter(None, map(self._reads.get, frontier))) - reached
            frontier.difference_update(without)
            reached |= frontier
        return reached

    def guessed(self, unit: Unit, statement: Statement) -> Iterator[Predicate]:
        """The heads that the statement leaves open: by a choice, or by a loop through `not`.

        Two answer sets that agree on all such heads are the same.
        """
        tested = [unit.meaning(use.signature) for use in statement.uses if use.role == "tests"]
        for use in statement.uses:
            if use.role == "chooses" or (use.role == "derives" and tested):
                head = unit.meaning(use.signature)
                if use.role == "chooses" or any(head in self._closure_of(each) for each in tested):
                    yield head

    def _closure_of(self, predicate: Predicate) -> set[Predicate]:
        if predicate not in self._closures:
            self._closures[predicate] = self.closure([predicate])
        return self._closures[predicate]
