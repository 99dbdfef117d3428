"""The atoms that a solution is made of, as facts that a person can name."""

from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.steps import Fact, FactKind
from snakeasp.model.terms import Function, Signature, as_cell
from snakeasp.rules.linking import linker
from snakeasp.rules.linking.facts import PART_LINK, PART_MEMBER
from snakeasp.rules.linking.program import Program
from snakeasp.solver.decoding import name_text

_NAMED: dict[Signature, FactKind] = {
    linker.MARK.signature: "mark",
    linker.SNAKE_STEP.signature: "move",
    linker.ROUTE_CELL.signature: "route",
    linker.ROUTE_LINK.signature: "link",
    PART_MEMBER: "route",
    PART_LINK: "joined",
}


class Claims:
    """`predicates` are those of the answer, and those that a picture of the solution shows."""

    def __init__(self, puzzle: Puzzle, program: Program) -> None:
        self._legends = {
            program.drawn[rule.name, drawing.where]: drawing.legend
            for rule in puzzle.rules
            for drawing in rule.draw
            if drawing.where and (rule.name, drawing.where) in program.drawn
        }
        answer = [each for each in program.answer if each != linker.SNAKE_START]
        self.predicates = list(dict.fromkeys([*answer, *self._legends]))
        self._by_signature = {program.names[each]: each for each in self.predicates}
        self.signatures = list(self._by_signature)
        self._answer = set(answer)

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
            return Fact("mark", cells, self._legends.get(predicate) or signature.name)
        return Fact("atom", cells, str(Function(signature.name, arguments)))
