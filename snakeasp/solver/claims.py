"""The atoms that a solution is made of, as facts that a person can name."""

from collections.abc import Iterator

from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.steps import Fact, FactKind
from snakeasp.model.terms import Function, Signature, as_cell
from snakeasp.rules.linking import linker
from snakeasp.rules.linking.program import Program
from snakeasp.rules.linking.scopes import Predicate
from snakeasp.solver.decoding import name_text

_NAMED: dict[Signature, FactKind] = {
    linker.MARK.signature: "mark",
    linker.SNAKE_STEP.signature: "move",
    linker.ROUTE_CELL.signature: "route",
    linker.ROUTE_LINK.signature: "link",
    Signature("part_member", 2): "route",
    Signature("part_link", 3): "joined",
}


class Claims:
    """`predicates` are those of the answer, and those that a picture of the solution shows."""

    def __init__(self, puzzle: Puzzle, program: Program) -> None:
        self._legends = dict(_legends(puzzle, program))
        answer = [each for each in program.answer if each != linker.SNAKE_START]
        self.predicates = list(dict.fromkeys([*answer, *self._legends]))
        self._by_signature = {program.names[each]: each for each in self.predicates}
        self._answer = set(answer)

    @property
    def signatures(self) -> list[Signature]:
        return list(self._by_signature)

    def is_answer(self, atom: Function) -> bool:
        return self._by_signature[atom.signature] in self._answer

    def is_written(self, atom: Function) -> bool:
        """Whether a written solution lists it. A route's direction is only its cells' order."""
        return self.is_answer(atom) and self._by_signature[atom.signature] != linker.ROUTE_DIRECTION

    def fact(self, atom: Function) -> Fact:
        predicate = self._by_signature[atom.signature]
        signature, arguments = predicate.signature, atom.arguments
        cells: tuple[Cell, ...] = tuple(filter(None, map(as_cell, arguments)))
        if predicate == linker.VALUE and isinstance(arguments[1], int):
            return Fact("digit", cells, digit=arguments[1])
        if signature == linker.JOINED and len(cells) == 2:
            return Fact("joined", tuple(sorted(cells)))
        if signature in _NAMED and len(cells) == len(arguments) - 1:
            return Fact(_NAMED[signature], cells, name_text(arguments[0]))
        if len(cells) == len(arguments) == 1:
            return Fact("mark", cells, self._legends.get(predicate, signature.name))
        return Fact("atom", cells, str(Function(signature.name, arguments)))


def _legends(puzzle: Puzzle, program: Program) -> Iterator[tuple[Predicate, str]]:
    for rule in puzzle.rules:
        for drawing in rule.draw:
            predicate = program.drawn.get((rule.name, drawing.where or ""))
            if predicate and predicate.signature.arity == 1:
                yield predicate, drawing.legend or predicate.signature.name
