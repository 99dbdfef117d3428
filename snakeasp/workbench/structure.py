"""The regions, parts, snakes, routes and marks of an attempted solution, as assumptions."""

from collections.abc import Collection
from itertools import pairwise

from snakeasp.model.differences import borders
from snakeasp.model.errors import refusal
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.solution import Solution
from snakeasp.model.terms import Function, Signature, Term, term_text
from snakeasp.rules.linking import linker
from snakeasp.rules.linking.facts import BORDERS, PART_LINK, PART_MEMBER, library_named
from snakeasp.rules.linking.program import Program
from snakeasp.rules.linking.scopes import Predicate
from snakeasp.rules.parsing.statements import SHOWN_TERM
from snakeasp.solver.decoding import name_text
from snakeasp.solver.engine.session import Session

_Named = dict[tuple[Signature, str], set[tuple[Term, ...]]]
"""By predicate and name, the further arguments of the atoms that hold."""

_ROUTES = linker.ROUTE_CELL, linker.ROUTE_LINK, linker.SNAKE_START, linker.SNAKE_STEP
_NAMED = {each.signature for each in (linker.MARK, *_ROUTES)}
_IMPOSSIBLE = Function("impossible'")


def structure_assumptions(
    session: Session, puzzle: Puzzle, program: Program, attempt: Solution
) -> dict[Function, bool]:
    """What the attempt names is held to be exactly so. What it does not name stays open."""
    if not (attempt.snakes or attempt.routes or attempt.marks or attempt.atoms or attempt.parts):
        return {}
    atoms = session.grounded([program.names[predicate] for predicate in program.answer])
    route_names = {
        _key_and_row(atom)[0][1] for atom in atoms if atom.signature == linker.ROUTE_CELL.signature
    }
    if len(route_names) > 1 and not all(route.name for route in attempt.routes):
        message = f"give each route of the solution its name: {', '.join(sorted(route_names))}"
        raise refusal(program.puzzle_name, None, message)
    stated = _stated(attempt, min(route_names, default=""))
    missing = {(key, row) for key, rows in stated.items() for row in rows}
    missing_atoms = set(attempt.atoms)
    assumptions = {}
    for atom in atoms:
        key, row = _key_and_row(atom)
        text = term_text(atom.arguments[0]) if atom.name.endswith(SHOWN_TERM.name) else str(atom)
        if key in stated:
            assumptions[atom] = row in stated[key]
            missing.discard((key, row))
        elif text in attempt.atoms:
            assumptions[atom] = True
            missing_atoms.discard(text)
    if missing or missing_atoms:
        return {_IMPOSSIBLE: True}
    return assumptions | _part_assumptions(puzzle, program, attempt, atoms)


def _part_assumptions(
    puzzle: Puzzle, program: Program, attempt: Solution, atoms: Collection[Function]
) -> dict[Function, bool]:
    library = library_named(puzzle, BORDERS)
    signatures = {program.names.get(Predicate(library, each)) for each in (PART_MEMBER, PART_LINK)}
    possible: dict[str, dict[tuple[Term, ...], Function]] = {}
    for atom in (atom for atom in atoms if atom.signature in signatures):
        possible.setdefault(name_text(atom.arguments[0]), {})[atom.arguments[1:]] = atom
    if "" in attempt.parts and len(possible) > 1:
        message = f"give each partition of the solution its name: {', '.join(sorted(possible))}"
        raise refusal(program.puzzle_name, None, message)
    assumptions: dict[Function, bool] = {}
    for name, parts in attempt.parts.items():
        home = {cell: part[0] for part in parts for cell in part}
        links = (edge for edge in puzzle.board.edges if home.get(edge[0], 0) == home.get(edge[1]))
        stated: set[tuple[Term, ...]] = {*zip(home), *links}
        of_name = possible.get(name or min(possible, default=""), {})
        if not stated <= of_name.keys():
            return {_IMPOSSIBLE: True}
        assumptions |= {atom: row in stated for row, atom in of_name.items()}
    return assumptions


def region_assumptions(puzzle: Puzzle, attempt: Solution) -> dict[Function, bool]:
    if puzzle.regions != "chaos" or not attempt.regions:
        return {}
    apart = borders(attempt.regions)
    return {Function(linker.JOINED.name, edge): edge not in apart for edge in puzzle.board.edges}


def _stated(attempt: Solution, only_route: str) -> _Named:
    stated: _Named = {}
    for name, body in attempt.snakes.items():
        stated[linker.SNAKE_START.signature, name] = {body[:1]}
        stated[linker.SNAKE_STEP.signature, name] = set(pairwise(body))
    for name, cells in attempt.marks.items():
        stated[linker.MARK.signature, name] = {(cell,) for cell in cells}
    for route in attempt.routes:
        name = route.name or only_route
        stated.setdefault((linker.ROUTE_CELL.signature, name), set()).update(zip(route.cells))
        stated.setdefault((linker.ROUTE_LINK.signature, name), set()).update(route.links)
    return stated


def _key_and_row(atom: Function) -> tuple[tuple[Signature, str], tuple[Term, ...]]:
    """A set of cells that a rule file guesses itself is a mark of its predicate's name."""
    if atom.signature not in _NAMED:
        signature = linker.MARK.signature if len(atom.arguments) == 1 else atom.signature
        return (signature, atom.name), atom.arguments
    name, *rest = atom.arguments
    return (atom.signature, name_text(name)), tuple(rest)
