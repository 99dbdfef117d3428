"""A border, a route's cell or a move that `explain` is to rule out."""

import re
from collections.abc import Sequence
from dataclasses import replace

from snakeasp.model.errors import Problem, PuzzleError, suggestion
from snakeasp.model.geometry import Cell
from snakeasp.model.messages import quoted
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.rule import CORE
from snakeasp.model.steps import Fact, FactKind
from snakeasp.model.terms import Function, Term, as_cell
from snakeasp.rules.linking.program import Piece, Program
from snakeasp.solver.claims import Claims
from snakeasp.solver.engine.session import Session

_CELL = r"r([0-9]{1,4})c([0-9]{1,4})"
_NAMED = re.compile(rf"(not:)?(.+):{_CELL}(?:[-,|> ]{_CELL})?", re.IGNORECASE)
_DENIED = re.compile(rf"(not:)?{_CELL} *(?(1)=|(?:!=|≠)) *([0-9]{{1,4}})", re.IGNORECASE)


def supposition(text: str) -> Fact | None:
    """Whether a name is that of a snake, a route or a mark only shows once the rules are read."""
    if match := _DENIED.fullmatch(text.strip()):
        return Fact("digit", (Cell(int(match[2]), int(match[3])),), "", int(match[4]), False)
    if not (match := _NAMED.fullmatch(text.strip())):
        return None
    numbers = [int(each) for each in match.groups()[2:] if each]
    cells = tuple(Cell(*numbers[start : start + 2]) for start in range(0, len(numbers), 2))
    if match[2] in ("border", "joined"):
        return Fact("joined", cells, holds=(match[2] == "joined") != bool(match[1]))
    return Fact("mark" if len(cells) == 1 else "move", cells, match[2], holds=not match[1])


def supposing(session: Session, puzzle: Puzzle, program: Program, facts: Sequence[Fact]) -> Program:
    if not facts:
        return program
    claims = Claims(puzzle, program)
    session.ground(program.with_relaxable(puzzle.clues).for_deriving(claims.predicates))
    specimens = {
        (f.kind, f.name): a for a in session.grounded(claims.signatures) for f in [claims.fact(a)]
    }
    pieces = []
    for fact in facts:
        try:
            ways = _ways(puzzle, fact, specimens)
        except ValueError as error:
            raise PuzzleError([Problem(puzzle.name, None, f"{fact}: {error}")]) from None
        texts = [", ".join(f"not {way}" for way in ways)] if fact.holds else map(str, ways)
        reads = frozenset(claims.predicates)
        pieces += [Piece(puzzle.name, 1, f":- {t}.", frozenset(), reads, True, CORE) for t in texts]
    return replace(program, pieces=(*program.pieces, *pieces))


def _ways(
    puzzle: Puzzle, fact: Fact, specimens: dict[tuple[FactKind, str], Function]
) -> list[Function]:
    """The atoms, any of which makes the fact true."""
    board, cells = puzzle.board, fact.cells
    for cell in cells:
        if not board.holds(cell):
            raise ValueError(board.why_not(cell))
    if fact.digit is not None:
        puzzle.with_given(cells[0], fact.digit)
        return [Function(specimens["digit", ""].name, (cells[0], fact.digit))]
    if fact.kind == "joined" and tuple(sorted(cells)) not in board.edges:
        raise ValueError("name two cells that share an edge")
    kinds: list[FactKind] = ["mark", "route"] if len(cells) == 1 else ["move", "link", "joined"]
    for kind in kinds:
        if specimen := specimens.get((kind, fact.name)):
            return [_at(specimen, cells if kind == "move" else sorted(cells))]
    if specimen := specimens.get(("move", fact.name)):
        steps = (step for other in board.cells for step in [(other, cells[0]), (cells[0], other)])
        return [_at(specimen, step) for step in steps]
    if not fact.name:
        raise ValueError("the regions of this puzzle are not to be found")
    names = sorted({name for kind, name in specimens if name and kind != "atom"})
    advice = suggestion(fact.name, names) if names else "this puzzle hides nothing but digits"
    raise ValueError(f"{quoted(fact.name)} is nothing that takes these cells; {advice}")


def _at(specimen: Function, cells: Sequence[Cell]) -> Function:
    names: list[Term] = [term for term in specimen.arguments if not as_cell(term)]
    return Function(specimen.name, (*names, *cells))
