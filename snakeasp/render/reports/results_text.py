"""Results as text for people."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from snakeasp.model.differences import Differences, borders_between, differences
from snakeasp.model.geometry import cell_names
from snakeasp.model.messages import plural, printable, shortened
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import CountResult, Result, SolveResult, Verification
from snakeasp.model.solution import Solution, contents_text
from snakeasp.render.figures.placing import Figure
from snakeasp.render.reports.prose import STOPS, caveat_lines, heading, solution_code, wrapped
from snakeasp.render.terminal.frame import glyphs_for, worksheet
from snakeasp.render.terminal.sheet import Canvas, Console, Style
from snakeasp.render.terminal.solved_grid import (
    BRACKETS,
    SolvedGrid,
    cell_texts,
    frames_its_parts,
    route_styles,
    snake_styles,
)

if TYPE_CHECKING:
    from snakeasp.model.findings import Finding
    from snakeasp.model.steps import Steps

_GAP = 3


def to_text(
    puzzle: Puzzle,
    result: "Result | Finding | Steps",
    *,
    codes: Sequence[str] = (),
    colour: bool = False,
    unicode: bool = True,
    width: int = 80,
) -> str:
    """What the command line prints. `codes` names the lines whose solution codes are wanted."""
    console = Console(colour, unicode, width)
    if isinstance(result, SolveResult):
        return "\n".join(_solve_report(puzzle, result, codes, console))
    if isinstance(result, CountResult):
        verdict = f"{printable(shortened(puzzle.name))}: {count_verdict(result)}"
    elif isinstance(result, Verification):
        verdict = _verification_text(puzzle, result)
    else:
        from snakeasp.render.reports.findings_text import finding_lines

        return "\n".join(finding_lines(puzzle, result, console))
    return "\n".join([verdict, *caveat_lines(puzzle, console)])


def solution_text(puzzle: Puzzle, solution: Solution, console: Console) -> str:
    """One of many solutions, without a verdict."""
    board = SolvedGrid(puzzle, solution, console)
    return "\n".join([*board.canvas.lines(console), *_details(puzzle, solution, (), console)])


def count_verdict(result: CountResult) -> str:
    text = plural(result.count, "solution")
    if result.complete:
        return text
    return f"at least {text} ({STOPS[result.stopped] if result.stopped else 'the limit'})"


def _verification_text(puzzle: Puzzle, result: Verification) -> str:
    word = "ok" if result.passed else "FAILED" if result.failures else "stopped"
    reasons = [*result.failures, *([STOPS[result.stopped]] if result.stopped else [])]
    name = shortened(puzzle.name)
    return printable(f"{word:7} {name}{': ' if reasons else ''}{'; '.join(reasons)}")


def solve_verdict(result: SolveResult) -> str:
    stop = STOPS[result.stopped] if result.stopped else ""
    if result.status == "multiple" and result.digits_unique:
        return "multiple: the digits are unique, but the hidden structure is not"
    if result.status == "multiple" and result.digits_unique is None:
        return f"multiple: more than one solution; {stop} before the digits were proved unique"
    return {
        "unique": "unique: this is the only solution",
        "multiple": "multiple: there is more than one solution; here are two",
        "none": "none: the puzzle has no solution; `snakeasp explain` names the clues that clash",
        "found": f"found: a solution, not proved to be the only one{stop and f' ({stop})'}",
        "unknown": f"unknown: {stop} before a solution was found or ruled out",
    }[result.status]


def _solve_report(
    puzzle: Puzzle, result: SolveResult, codes: Sequence[str], console: Console
) -> Iterator[str]:
    yield from heading(puzzle, solve_verdict(result), console)
    if not result.solutions:
        return
    apart = differences(*result.solutions) if len(result.solutions) == 2 else None
    boards = [SolvedGrid(puzzle, solution, console, apart) for solution in result.solutions]
    yield ""
    yield from _side_by_side([board.canvas for board in boards], console)
    yield from _legend([marking for board in boards for marking in board.markings], puzzle, console)
    if apart:
        yield from _differences(apart, *result.solutions, console=console)
    for number, solution in enumerate(result.solutions, 1):
        if details := list(_details(puzzle, solution, codes, console)):
            yield from ["", f"Solution {number}"] if apart else [""]
            yield from details


def _side_by_side(canvases: list[Canvas], console: Console) -> Iterator[str]:
    step = max(len(canvas.columns) for canvas in canvases) + _GAP
    if step * len(canvases) - _GAP <= console.width:
        sheet = Canvas()
        for index, canvas in enumerate(canvases):
            sheet.paste(canvas, index * step)
        canvases = [sheet]
    for index, canvas in enumerate(canvases):
        yield from [""] * bool(index) + canvas.lines(console)


def _legend(markings: list[Figure], puzzle: Puzzle, console: Console) -> Iterator[str]:
    """A line for each kind of mark, with the labels that find no room in their cells."""
    labels: dict[tuple[str, str], dict[str, None]] = {}
    for marking in markings:
        shape, cell = marking.drawing.shape, marking.cells[0]
        if shape in BRACKETS or puzzle.board.holds(cell):
            entries = labels.setdefault((shape, marking.legend), {})
            if marking.label:
                entries[f"{cell}={marking.label}"] = None
    for (shape, legend), entries in labels.items():
        sample = "n".join(BRACKETS[shape]) if shape in BRACKETS else "   "
        yield from wrapped(f"{sample} {legend}{': ' * bool(entries)}{' '.join(entries)}", console)


def _differences(apart: Differences, *pair: Solution, console: Console) -> Iterator[str]:
    glyphs = glyphs_for(console)
    if apart.digits:
        held = {cell: [contents_text(each.digits(cell)) for each in pair] for cell in apart.digits}
        versus = "|" if any("/" in text for texts in held.values() for text in texts) else "/"
        cells = " ".join(f"{cell}={versus.join(texts)}" for cell, texts in held.items())
        yield from wrapped(f" n* digits differ: {cells}", console)
    if apart.borders:
        edges = " ".join(f"{cell}|{other}" for cell, other in apart.borders)
        yield from wrapped(f"{glyphs.border_here_only:3} borders differ: {edges}", console)
    for name, moved in apart.parts.items():
        yield from wrapped(f"    the parts of {name} differ at {cell_names(moved)}", console)
    if apart.snakes:
        yield from wrapped(f"    snakes differ: {', '.join(apart.snakes)}", console)
    if apart.routes:
        links = " ".join(f"{cell}-{other}" for cell, other in apart.links)
        where = f", at {links}" if links else ""
        yield from wrapped(f"    routes differ: {', '.join(apart.routes)}{where}", console)
    for name, marked in apart.marks.items():
        yield from wrapped(f" n* {name} differs: {cell_names(marked)}", console)
    if apart.atoms:
        yield from wrapped(f"    atoms differ: {' '.join(apart.atoms)}", console)


def _details(
    puzzle: Puzzle, solution: Solution, codes: Sequence[str], console: Console
) -> Iterator[str]:
    for name, style in snake_styles(solution).items():
        yield from _named(name, style, cell_names(solution.snakes[name]), console)
    for route, style in zip(solution.routes, route_styles(solution), strict=True):
        text = cell_names(route.cells) + " (closed)" * route.closed
        yield from _named(route.name, style, text, console)
    for name, cells in solution.marks.items():
        yield from wrapped(f"{name}: {cell_names(cells)}", console)
    for name, parts in solution.parts.items():
        yield f"{printable(name)}: {plural(len(parts), 'part')}"
        if frames_its_parts(puzzle, solution):
            continue
        inside = {cell for part in parts for cell in part}
        texts = {
            cell: text for cell, text in cell_texts(puzzle, solution).items() if cell in inside
        }
        yield from worksheet(
            puzzle.board, texts, borders_between(parts, puzzle.board.cells), console
        )
    for atoms in solution.atoms, solution.shown:
        yield from wrapped(" ".join(atoms), console)
    if solution.events:
        yield ""
    for step, events in groupby(solution.events, lambda event: event.step):
        for index, event in enumerate(events):
            yield f"{'' if index else f'step {step}':9}{printable(event.text)}"
    for line in codes:
        yield f"code {printable(line)}: {solution_code(puzzle, solution, line)}"


def _named(name: str, style: Style, text: str, console: Console) -> list[str]:
    lead = printable(name)
    first, *rest = wrapped(f"{lead}: {text}", console)
    return [first.replace(lead, style.applied(lead, console), 1), *rest]
