"""The snakes, routes and marks of an attempted solution, as assumptions."""

from itertools import pairwise

from snakeasp.asp.linking import MARK, ROUTE_CELL, ROUTE_LINK, SNAKE_START, SNAKE_STEP
from snakeasp.asp.program import Program
from snakeasp.asp.statements import SHOWN_TERM
from snakeasp.engine.session import Session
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
    stated = _stated(attempt)
    if not stated and not attempt.atoms:
        return {}
    missing = {(key, row) for key, rows in stated.items() for row in rows}
    missing_atoms = set(attempt.atoms)
    assumptions = {}
    for atom in session.grounded([program.names[predicate] for predicate in program.answer]):
        key, row = _filed(atom)
        text = term_text(atom.arguments[0]) if atom.name.endswith(SHOWN_TERM.name) else str(atom)
        if key in stated:
            assumptions[atom] = row in stated[key]
            missing.discard((key, row))
        elif text in attempt.atoms:
            assumptions[atom] = True
            missing_atoms.discard(text)
    return {_IMPOSSIBLE: True} if missing or missing_atoms else assumptions


def _stated(attempt: Solution) -> _Named:
    stated: _Named = {}
    for name, body in attempt.snakes.items():
        stated[SNAKE_START.signature, name] = {body[:1]}
        stated[SNAKE_STEP.signature, name] = set(pairwise(body))
    for name, cells in attempt.marks.items():
        stated[MARK.signature, name] = {(cell,) for cell in cells}
    for route in attempt.routes:
        stated.setdefault((ROUTE_CELL.signature, route.name), set()).update(zip(route.cells))
        stated.setdefault((ROUTE_LINK.signature, route.name), set()).update(route.links)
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
