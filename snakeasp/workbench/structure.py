"""The regions, snakes, routes and marks of an attempted solution, as assumptions."""

from itertools import pairwise

from snakeasp.asp.linking import JOINED, MARK, ROUTE_CELL, ROUTE_LINK, SNAKE_START, SNAKE_STEP
from snakeasp.asp.program import Program
from snakeasp.asp.statements import SHOWN_TERM
from snakeasp.engine.session import Session
from snakeasp.errors import Problem, PuzzleError
from snakeasp.model.differences import borders
from snakeasp.model.geometry import all_edges
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.solution import Solution
from snakeasp.model.terms import Function, Signature, Term, term_text

_Named = dict[tuple[Signature, str], set[tuple[Term, ...]]]
"""By predicate and name, the further arguments of the atoms that hold."""

_NAMED = {each.signature for each in (MARK, ROUTE_CELL, ROUTE_LINK, SNAKE_START, SNAKE_STEP)}
_IMPOSSIBLE = Function("impossible'")


def structure_assumptions(
    session: Session, program: Program, attempt: Solution
) -> dict[Function, bool]:
    """What the attempt names is held to be exactly so. What it does not name stays open."""
    if not (attempt.snakes or attempt.routes or attempt.marks or attempt.atoms):
        return {}
    atoms = session.grounded([program.names[predicate] for predicate in program.answer])
    route_names = {_filed(atom)[0][1] for atom in atoms if atom.signature == ROUTE_CELL.signature}
    if len(route_names) > 1 and not all(route.name for route in attempt.routes):
        message = f"give each route of the solution its name: {', '.join(sorted(route_names))}"
        raise PuzzleError([Problem(program.puzzle_name, None, message)])
    stated = _stated(attempt, min(route_names, default=""))
    missing = {(key, row) for key, rows in stated.items() for row in rows}
    missing_atoms = set(attempt.atoms)
    assumptions = {}
    for atom in atoms:
        key, row = _filed(atom)
        text = term_text(atom.arguments[0]) if atom.name.endswith(SHOWN_TERM.name) else str(atom)
        if key in stated:
            assumptions[atom] = row in stated[key]
            missing.discard((key, row))
        elif text in attempt.atoms:
            assumptions[atom] = True
            missing_atoms.discard(text)
    return {_IMPOSSIBLE: True} if missing or missing_atoms else assumptions


def region_assumptions(puzzle: Puzzle, attempt: Solution) -> dict[Function, bool]:
    if puzzle.regions != "chaos" or not attempt.regions:
        return {}
    apart = borders(attempt.regions)
    return {Function(JOINED.name, edge): edge not in apart for edge in all_edges(puzzle.size)}


def _stated(attempt: Solution, only_route: str) -> _Named:
    stated: _Named = {}
    for name, body in attempt.snakes.items():
        stated[SNAKE_START.signature, name] = {body[:1]}
        stated[SNAKE_STEP.signature, name] = set(pairwise(body))
    for name, cells in attempt.marks.items():
        stated[MARK.signature, name] = {(cell,) for cell in cells}
    for route in attempt.routes:
        name = route.name or only_route
        stated.setdefault((ROUTE_CELL.signature, name), set()).update(zip(route.cells))
        stated.setdefault((ROUTE_LINK.signature, name), set()).update(route.links)
    return stated


def _filed(atom: Function) -> tuple[tuple[Signature, str], tuple[Term, ...]]:
    """A set of cells that a rule file guesses itself is a mark of its predicate's name."""
    if atom.signature not in _NAMED:
        return (
            MARK.signature if len(atom.arguments) == 1 else atom.signature,
            atom.name,
        ), atom.arguments
    name, *rest = atom.arguments
    return (atom.signature, name if isinstance(name, str) else term_text(name)), tuple(rest)
