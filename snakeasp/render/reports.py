"""Results as text for people."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from textwrap import wrap

from snakeasp.model.differences import Differences, differences
from snakeasp.model.geometry import cell_names
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import CountResult, Result, SolveResult, Verification
from snakeasp.model.solution import Solution
from snakeasp.render.board import BRACKETS, Board, glyphs_for, route_styles, snake_styles
from snakeasp.render.canvas import Canvas, Console, Style
from snakeasp.render.codes import solution_code
from snakeasp.render.markings import Marking
from snakeasp.text import plural, printable

_GAP = 3
_BOLD = Style(bold=True)
_STOPS = {
    "timeout": "stopped by the time limit",
    "memory": "stopped by the memory cap",
    "interrupt": "stopped by Ctrl-C",
}


def to_text(
    puzzle: Puzzle,
    result: Result,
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
        verdict = f"{printable(puzzle.name)}: {_count_text(result)}"
    else:
        verdict = _verification_text(puzzle, result)
    return "\n".join([verdict, *caveat_lines(puzzle, console)])


def caveat_lines(puzzle: Puzzle, console: Console) -> Iterator[str]:
    """What a verdict covers, when the puzzle came with things that could not be read as rules."""
    if puzzle.caveats:
        tally = Counter(clue.rule for clue in puzzle.clues)
        listed = ", ".join(f"{rule} ({number})" for rule, number in tally.items()) or "none"
        yield from _wrapped(f"This covers only the clues listed: {listed}.", console)
        for caveat in puzzle.caveats:
            yield from _wrapped(f"Not covered: {caveat}", console)


def _count_text(result: CountResult) -> str:
    text = plural(result.count, "solution")
    if result.complete:
        return text
    return f"at least {text} ({_STOPS[result.stopped] if result.stopped else 'the limit'})"


def _verification_text(puzzle: Puzzle, result: Verification) -> str:
    word = "ok" if result.passed else "FAILED" if result.failures else "stopped"
    reasons = [*result.failures, *([_STOPS[result.stopped]] if result.stopped else [])]
    return printable(f"{word:7} {puzzle.name}{': ' if reasons else ''}{'; '.join(reasons)}")


def _verdict(result: SolveResult) -> str:
    stop = _STOPS[result.stopped] if result.stopped else ""
    if result.status == "multiple" and result.digits_unique:
        return "multiple: the digits are unique, but the hidden structure is not"
    if result.status == "multiple" and result.digits_unique is None:
        return f"multiple: more than one solution; {stop} before the digits were proved unique"
    return {
        "unique": "unique: this is the only solution",
        "multiple": "multiple: there is more than one solution; here are two",
        "none": "none: the puzzle has no solution",
        "found": f"found: a solution, not proved to be the only one{stop and f' ({stop})'}",
        "unknown": f"unknown: {stop} before a solution was found or ruled out",
    }[result.status]


def _solve_report(
    puzzle: Puzzle, result: SolveResult, codes: Sequence[str], console: Console
) -> Iterator[str]:
    credit = " by ".join(" ".join(text.split()) for text in (puzzle.title, puzzle.author) if text)
    yield printable(f"{credit} ({puzzle.name})" if puzzle.title else puzzle.name)
    yield _BOLD.applied(_verdict(result), console)
    yield from caveat_lines(puzzle, console)
    if not result.solutions:
        return
    apart = differences(*result.solutions) if len(result.solutions) == 2 else None
    boards = [Board(puzzle, solution, console, apart) for solution in result.solutions]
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


def _legend(markings: list[Marking], puzzle: Puzzle, console: Console) -> Iterator[str]:
    """A line for each kind of mark, with the labels that find no room in their cells."""
    labels: dict[tuple[str, str], dict[str, None]] = {}
    for shape, cells, legend, label, _ in markings:
        if shape in BRACKETS or cells[0].inside(puzzle.size):
            entries = labels.setdefault((shape, legend), {})
            if label:
                entries[f"{cells[0]}={label}"] = None
    for (shape, legend), entries in labels.items():
        sample = "n".join(BRACKETS[shape]) if shape in BRACKETS else "   "
        yield from _wrapped(f"{sample} {legend}{': ' * bool(entries)}{' '.join(entries)}", console)


def _differences(apart: Differences, *pair: Solution, console: Console) -> Iterator[str]:
    glyphs = glyphs_for(console)
    if apart.digits:
        cells = " ".join(
            f"{cell}={pair[0].digit(cell)}/{pair[1].digit(cell)}" for cell in apart.digits
        )
        yield from _wrapped(f" n* digits differ: {cells}", console)
    if apart.borders:
        edges = " ".join(f"{cell}|{other}" for cell, other in apart.borders)
        yield from _wrapped(f"{glyphs.border_here_only:3} borders differ: {edges}", console)
    if apart.snakes:
        yield from _wrapped(f"    snakes differ: {', '.join(apart.snakes)}", console)
    if apart.routes:
        links = " ".join(f"{cell}-{other}" for cell, other in apart.links)
        where = f", at {links}" if links else ""
        yield from _wrapped(f"    routes differ: {', '.join(apart.routes)}{where}", console)
    for name, marked in apart.marks.items():
        yield from _wrapped(f" n* {name} differs: {cell_names(marked)}", console)
    if apart.atoms:
        yield from _wrapped(f"    atoms differ: {' '.join(apart.atoms)}", console)


def _details(
    puzzle: Puzzle, solution: Solution, codes: Sequence[str], console: Console
) -> Iterator[str]:
    for name, style in snake_styles(solution).items():
        yield from _named(name, style, cell_names(solution.snakes[name]), console)
    for route, style in zip(solution.routes, route_styles(solution), strict=True):
        text = cell_names(route.cells) + " (closed)" * route.closed
        yield from _named(route.name, style, text, console)
    for name, cells in solution.marks.items():
        yield from _wrapped(f"{name}: {cell_names(cells)}", console)
    for atoms in solution.atoms, solution.shown:
        yield from _wrapped(" ".join(atoms), console)
    if solution.events:
        yield ""
    for step, events in groupby(solution.events, lambda event: event.step):
        for index, event in enumerate(events):
            yield f"{'' if index else f'step {step}':9}{printable(event.text)}"
    for line in codes:
        yield f"code {printable(line)}: {solution_code(puzzle, solution, line)}"


def _named(name: str, style: Style, text: str, console: Console) -> list[str]:
    lead = printable(name)
    first, *rest = _wrapped(f"{lead}: {text}", console)
    return [first.replace(lead, style.applied(lead, console), 1), *rest]


def _wrapped(text: str, console: Console) -> list[str]:
    return wrap(
        printable(text),
        max(console.width, 40),
        subsequent_indent="    ",
        break_long_words=False,
        break_on_hyphens=False,
    )
