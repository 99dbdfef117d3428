"""The workbench's answers as text for people."""

from collections.abc import Iterable, Iterator, Sequence

from snakeasp.model.differences import borders
from snakeasp.model.findings import Candidates, Check, Explanation, Finding, Generated, Redundancy
from snakeasp.model.geometry import Cell, all_cells, all_edges, cell_names
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle, clue_text
from snakeasp.reports.codes import DIGITS
from snakeasp.reports.prose import STOPS, heading, wrapped
from snakeasp.reports.terminal.sheet import Console
from snakeasp.reports.terminal.worksheet import worksheet
from snakeasp.text import plural


def finding_lines(puzzle: Puzzle, finding: Finding, console: Console) -> Iterator[str]:
    if isinstance(finding, Explanation):
        yield from heading(puzzle, _explanation_verdict(finding), console)
        yield from _explanation(puzzle, finding, console)
    elif isinstance(finding, Check):
        yield from heading(puzzle, _check_verdict(finding), console)
        yield from _check(puzzle, finding, console)
    elif isinstance(finding, Candidates):
        yield from heading(puzzle, _candidates_verdict(finding), console)
        yield from _candidates(puzzle, finding, console) if finding.status != "none" else ()
    elif isinstance(finding, Redundancy):
        yield from heading(puzzle, _redundancy_verdict(finding), console)
        for clue in finding.clues + finding.rules:
            yield from wrapped(clue_text(puzzle, clue), console)
    else:
        yield _generated_verdict(finding)


def _marked_grid(
    puzzle: Puzzle, digits: dict[Cell, str], clues: Iterable[Clue], console: Console
) -> Iterator[str]:
    marked = {cell for clue in clues for cell in clue.cells}
    yield ""
    yield from worksheet(puzzle.size, digits, borders(puzzle.layout), console, marked=marked)


def _explanation_verdict(finding: Explanation) -> str:
    trial = " and ".join(f"{cell}={digit}" for cell, digit in finding.trial.items())
    if finding.status == "solvable":
        return f"solvable: there is a solution{trial and f' with {trial}'}, so nothing clashes"
    if finding.status == "unknown":
        return f"unknown: {STOPS[finding.stopped or 'timeout']} before a solution was ruled out"
    if not finding.conflict:
        return f"none: even with every clue waived there is no solution{trial and f' with {trial}'}"
    clues = "this clue" if len(finding.conflict) == 1 else f"these {len(finding.conflict)} clues"
    verdict = f"none: {trial} is ruled out by {clues}" if trial else f"none: {clues} cannot hold"
    if finding.stopped:
        return f"{verdict}; {STOPS[finding.stopped]}, so fewer may do"
    return verdict + (", and each of them is needed for that" if len(finding.conflict) > 1 else "")


def _explanation(puzzle: Puzzle, finding: Explanation, console: Console) -> Iterator[str]:
    if finding.status != "none":
        return
    digits = {clue.cells[0]: str(clue.values["digit"]) for clue in puzzle.clues_of(GIVEN)}
    digits |= {cell: f"{digit}?" for cell, digit in finding.trial.items()}
    yield from _marked_grid(puzzle, digits, finding.conflict, console)
    for clue in finding.conflict:
        yield from wrapped(clue_text(puzzle, clue), console)
    if finding.background:
        yield from ("", "These stand on the grid regardless:")
    for clue in finding.background:
        yield from wrapped(clue_text(puzzle, clue), console)


def _check_verdict(finding: Check) -> str:
    is_full = all(all(row) for row in finding.attempt.grid)
    if finding.valid is None:
        return f"unknown: {STOPS[finding.stopped or 'timeout']} before the check was done"
    if finding.valid:
        return "valid: it obeys every clue" if is_full else "valid: it is part of a solution"
    if finding.stopped:
        return f"not valid; {STOPS[finding.stopped]} before all that it breaks was found"
    if finding.jointly:
        return "not valid: it breaks no clue outright, but with it these cannot all hold"
    return "not valid: it breaks these"


def _check(puzzle: Puzzle, finding: Check, console: Console) -> Iterator[str]:
    if not finding.broken:
        return
    digits = {cell: str(finding.attempt.digit(cell) or ".") for cell in all_cells(puzzle.size)}
    yield from _marked_grid(puzzle, digits, (breach.clue for breach in finding.broken), console)
    for breach in finding.broken:
        yield from wrapped(clue_text(puzzle, breach.clue), console)
        for reason in breach.reasons:
            yield from wrapped(f"    {reason}", console)


def _candidates_verdict(finding: Candidates) -> str:
    if not finding.complete:
        stop = STOPS[finding.stopped or "timeout"]
        return f"incomplete: {stop}; these digits are possible, and others may be"
    if finding.status != "multiple":
        return "unique: nothing is open" if finding.status == "unique" else "none: no solution"
    open_cells = sum(len(digits) > 1 for row in finding.digits for digits in row)
    if not open_cells:
        return "multiple: the digits are unique, but the hidden structure is not"
    return f"multiple: the digits are open in {plural(open_cells, 'cell')}"


def _candidates(puzzle: Puzzle, finding: Candidates, console: Console) -> Iterator[str]:
    texts = {
        cell: "".join(DIGITS[digit] for digit in finding.digits[cell.row - 1][cell.column - 1])
        for cell in all_cells(puzzle.size)
    }
    decided = {*finding.borders, *finding.joined}
    is_chaos = puzzle.regions == "chaos"
    undecided = [edge for edge in all_edges(puzzle.size) if is_chaos and edge not in decided]
    yield ""
    yield from worksheet(
        puzzle.size,
        {cell: text or "?" for cell, text in texts.items()},
        borders(puzzle.layout) | {*finding.borders},
        console,
        undecided=undecided,
        marked={cell for cells in finding.certain.values() for cell in cells},
    )
    if undecided:
        yield "A dotted line may or may not be a border."
    for name, cells in finding.certain.items():
        yield from wrapped(f"[n] surely {name}: {cell_names(cells)}", console)
    if finding.complete and finding.status == "multiple":
        yield from _deciders(finding.deciders, finding, console)


def _deciders(
    deciders: Sequence[tuple[Cell, int]], finding: Candidates, console: Console
) -> Iterator[str]:
    if deciders:
        givens = " ".join(f"{cell}={digit}" for cell, digit in deciders)
        yield from wrapped(f"Any one of these givens would make it unique: {givens}", console)
    elif finding.deciders_complete:
        yield "No single given would make it unique."
    if finding.stopped:
        yield f"The search for what is certain and for such givens was {STOPS[finding.stopped]}."


def _redundancy_verdict(finding: Redundancy) -> str:
    if finding.status in ("none", "multiple"):
        fault = "no solution" if finding.status == "none" else "more than one solution"
        return f"{finding.status}: the puzzle has {fault}, so no clue is spare"
    stop = STOPS[finding.stopped] if finding.stopped else ""
    if finding.status == "unknown":
        return f"unknown: {stop} before the puzzle was proved unique"
    spare = len(finding.clues + finding.rules)
    verdict = f"{plural(spare, 'clue')} can go, {'together' if finding.minimized else 'each alone'}"
    if stop:
        return f"unique: {verdict}; {stop}, so others may too"
    needed = "every clue is needed" + (", of those that were not to be kept" * bool(finding.kept))
    return f"unique: {verdict if spare else needed}"


def _generated_verdict(finding: Generated) -> str:
    stop = STOPS[finding.stopped] if finding.stopped else ""
    if not finding.puzzle:
        return f"no unique puzzle was found{stop and f': {stop}'}"
    givens = len(finding.puzzle.clues_of(GIVEN))
    others = sum(bool(clue.cells) for clue in finding.puzzle.clues) - givens
    verdict = f"unique, with {plural(givens, 'given')} and {plural(others, 'other clue')}"
    verdict += f", from seed {finding.seed}"
    return f"{verdict}; {stop}, so this is the best so far" if stop else verdict
