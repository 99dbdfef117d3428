"""Why a puzzle has no solution, or none with a supposed digit, border, route or move."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from snakeasp.model.errors import refusal, suggestion
from snakeasp.model.findings import Explanation
from snakeasp.model.geometry import Cell
from snakeasp.model.messages import quoted
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle
from snakeasp.model.rule import CORE
from snakeasp.model.steps import Fact, FactKind
from snakeasp.model.terms import Function, Term, as_cell
from snakeasp.model.unknowns import doubted
from snakeasp.rules.linking.program import Piece, Program
from snakeasp.solver.claims import Claims
from snakeasp.solver.engine.session import SearchOptions, Session
from snakeasp.solver.search import confirmed_program, finished
from snakeasp.workbench.editing import is_setting
from snakeasp.workbench.relaxed_program import (
    RelaxedProgram,
    blaming_asp_block,
    holding,
    with_whole_rules,
)

_ANYWAY = "the puzzle has no solution with or without that claim; this is why"
_CELL = r"r([0-9]{1,4})c([0-9]{1,4})"
_NAMED = re.compile(rf"(not:)?(.+):{_CELL}(?:[-,|> ]{_CELL})?", re.IGNORECASE)
_DENIED = re.compile(rf"(not:)?{_CELL} *(?(1)=|(?:!=|≠)) *([0-9]{{1,4}})", re.IGNORECASE)


def explain(
    puzzle: Puzzle, trial: Mapping[Cell, int], options: SearchOptions, supposed: tuple[Fact, ...]
) -> Explanation:
    result = Explanation("unknown", trial=trial, notes=puzzle.notes, supposed=supposed)
    with Session(options) as session:
        original = confirmed_program(puzzle, session)
        is_double = puzzle.board.double_cells
        program = (
            holding(original, trial.items()) if is_double else original.with_settled(trial.items())
        )
        program = _supposing(session, puzzle, program, supposed)
        result = replace(result, notes=program.notes_after(puzzle.notes))
        if _is_solvable(session, program):
            result = replace(result, status="solvable")
        else:
            result = replace(result, status="none", conflict=puzzle.clues)
            if (trial or supposed) and not _is_solvable(session, original):
                notes = (*result.notes, _ANYWAY)
                program, result = original, replace(result, trial={}, supposed=(), notes=notes)
            for conflict in _conflicts(session, puzzle, program):
                result = replace(result, conflict=_in_file_order(conflict))
            result = replace(result, minimal=True, background=_background(puzzle, result.conflict))
    return finished(result, session)


def _is_solvable(session: Session, program: Program) -> bool:
    session.ground(program.for_solving())
    session.solve(1)
    return bool(session.answers)


def _conflicts(session: Session, puzzle: Puzzle, program: Program) -> Iterator[list[Clue]]:
    """Ever smaller unsatisfiable subsets of the clues, down to a minimal one.

    Givens stay while the other clues are tried: with few givens under many clues, searches are
    hardest. The rules go last, so that no clue is kept which they would make needless.
    """
    unwaivable = _unwaivable(puzzle)
    clues = [clue for clue in with_whole_rules(puzzle, program) if clue not in unwaivable]
    rules = [clue for clue in clues if is_setting(puzzle, clue) or not clue.index]
    givens = [clue for clue in clues if clue.rule == GIVEN]
    others = [clue for clue in clues if clue.rule != GIVEN and clue not in rules]
    conflict = clues
    yield conflict
    relaxed = RelaxedProgram(session, puzzle, blaming_asp_block(puzzle, program), clues)
    for stage in others, givens, rules:
        terms = {clue.term for clue in stage}
        beside = [clue for clue in conflict if clue.term not in terms]
        for kept in relaxed.minimal_subsets(stage, beside):
            conflict = beside + kept
            yield conflict


def _in_file_order(clues: list[Clue]) -> tuple[Clue, ...]:
    return tuple(sorted(clues, key=lambda clue: (clue.line or 0, clue.rule, clue.index)))


def _unwaivable(puzzle: Puzzle) -> list[Clue]:
    """No waiver lifts a rule that chose how the regions are found, or a clue that may be false."""
    providing = [r.name for r in puzzle.rules if r.chaos_provider and puzzle.regions == "chaos"]
    return [clue for clue in puzzle.clues if clue.rule in providing] + doubted(puzzle)


def _background(puzzle: Puzzle, conflict: tuple[Clue, ...]) -> tuple[Clue, ...]:
    unwaivable = _unwaivable(puzzle)
    independent = {GIVEN, *(rule.name for rule in puzzle.rules if rule.independent)}
    return tuple(
        clue
        for clue in puzzle.clues
        if clue in unwaivable
        or not (clue in conflict or clue.rule in independent or is_setting(puzzle, clue))
    )


def supposition(text: str) -> Fact | None:
    """Read "r1c1!=5" or "NAME:CELL[,CELL]". `_ways` finds out what kind of thing is named."""
    if match := _DENIED.fullmatch(text.strip()):
        return Fact("digit", (Cell(int(match[2]), int(match[3])),), "", int(match[4]), False)
    if not (match := _NAMED.fullmatch(text.strip())):
        return None
    numbers = [int(each) for each in match.groups()[2:] if each]
    cells = tuple(Cell(*numbers[start : start + 2]) for start in range(0, len(numbers), 2))
    if match[2] in ("border", "joined"):
        return Fact("joined", cells, holds=(match[2] == "joined") != bool(match[1]))
    return Fact("mark" if len(cells) == 1 else "move", cells, match[2], holds=not match[1])


def _supposing(
    session: Session, puzzle: Puzzle, program: Program, facts: Sequence[Fact]
) -> Program:
    if not facts:
        return program
    claims = Claims(puzzle, program)
    session.ground(program.with_relaxable(puzzle.clues).for_deriving(claims.predicates))
    samples = {
        (f.kind, f.name): a for a in session.grounded(claims.signatures) for f in [claims.fact(a)]
    }
    pieces = []
    for fact in facts:
        try:
            ways = _ways(puzzle, fact, samples)
        except ValueError as error:
            raise refusal(puzzle.name, None, f"{fact}: {error}") from None
        texts = [", ".join(f"not {way}" for way in ways)] if fact.holds else map(str, ways)
        reads = frozenset(claims.predicates)
        pieces += [Piece(puzzle.name, 1, f":- {t}.", frozenset(), reads, True, CORE) for t in texts]
    return replace(program, pieces=(*program.pieces, *pieces))


def _ways(
    puzzle: Puzzle, fact: Fact, samples: dict[tuple[FactKind, str], Function]
) -> list[Function]:
    """The atoms, any of which makes the fact true."""
    board, cells = puzzle.board, fact.cells
    for cell in cells:
        if not board.holds(cell):
            raise ValueError(board.why_not(cell))
    if fact.digit is not None:
        puzzle.with_given(cells[0], fact.digit)
        return [Function(samples["digit", ""].name, (cells[0], fact.digit))]
    if fact.kind == "joined" and tuple(sorted(cells)) not in board.edges:
        raise ValueError("name two cells that share an edge")
    kinds: list[FactKind] = ["mark", "route"] if len(cells) == 1 else ["move", "link", "joined"]
    for kind in kinds:
        if sample := samples.get((kind, fact.name)):
            return [_at(sample, cells if kind == "move" else sorted(cells))]
    if sample := samples.get(("move", fact.name)):
        steps = (step for other in board.cells for step in [(other, cells[0]), (cells[0], other)])
        return [_at(sample, step) for step in steps]
    if not fact.name:
        raise ValueError("the regions of this puzzle are not to be found")
    names = sorted({name for kind, name in samples if name and kind != "atom"})
    advice = suggestion(fact.name, names) if names else "this puzzle hides nothing but digits"
    raise ValueError(f"{quoted(fact.name)} is nothing that takes these cells; {advice}")


def _at(sample: Function, cells: Sequence[Cell]) -> Function:
    names: list[Term] = [term for term in sample.arguments if not as_cell(term)]
    return Function(sample.name, (*names, *cells))
