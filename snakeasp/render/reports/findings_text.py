"""The workbench's answers as text for people."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from snakeasp.model.differences import given_borders
from snakeasp.model.findings import (
    Candidates,
    Check,
    Explanation,
    Finding,
    Generated,
    OpenValues,
    Redundancy,
    Suggestions,
)
from snakeasp.model.geometry import Cell, cell_names
from snakeasp.model.messages import plural, printable
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle, clue_text
from snakeasp.model.solution import contents_text
from snakeasp.model.steps import Steps
from snakeasp.render.reports.prose import DIGITS, STOPS, clue_to_type, heading, wrapped
from snakeasp.render.terminal.frame import worksheet
from snakeasp.render.terminal.sheet import Console

NO_DECIDER = "No single given would make it unique"
DECIDER_SEARCH = "The search for what is certain, and for what would decide it,"

_MOST_REASONS = 5


def finding_lines(puzzle: Puzzle, finding: Finding | Steps, console: Console) -> Iterator[str]:
    if isinstance(finding, Steps):
        yield from steps_lines(puzzle, finding, console)
        return
    verdict = finding_verdict(puzzle, finding)
    yield from [verdict] if isinstance(finding, Generated) else heading(puzzle, verdict, console)
    match finding:
        case Explanation(status="none"):
            yield from _explanation(puzzle, finding, console)
        case Check() if finding.broken:
            yield from _check(puzzle, finding, console)
        case Candidates() if finding.status != "none":
            yield from _candidates(puzzle, finding, console)
        case Suggestions() if finding.clues:
            yield from _suggestions(finding, console)
        case Redundancy():
            yield from _clue_lines(puzzle, finding.clues + finding.rules, console)


def finding_verdict(puzzle: Puzzle, finding: Finding) -> str:
    """One line that sums it up. The live page shows the same."""
    match finding:
        case Explanation():
            return _explanation_verdict(finding)
        case Check():
            return _check_verdict(puzzle, finding)
        case Candidates():
            return _candidates_verdict(finding)
        case Suggestions():
            return _suggestions_verdict(finding)
        case Redundancy():
            return _redundancy_verdict(finding)
    return _generated_verdict(finding)


def _clue_lines(puzzle: Puzzle, clues: Iterable[Clue], console: Console) -> list[str]:
    return [line for clue in clues for line in wrapped(clue_text(puzzle, clue), console)]


def _marked_grid(
    puzzle: Puzzle, digits: dict[Cell, str], clues: Iterable[Clue], console: Console
) -> Iterator[str]:
    marked = {cell for clue in clues for cell in clue.cells}
    yield ""
    yield from worksheet(puzzle.board, digits, given_borders(puzzle), console, marked=marked)


def _explanation_verdict(finding: Explanation) -> str:
    trial = " and ".join(
        [*(f"{c}={digit}" for c, digit in finding.trial.items()), *map(str, finding.supposed)]
    )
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
    digits: dict[Cell, str] = {}
    for clue in puzzle.clues_of(GIVEN):
        cell, digit = clue.cells[0], str(clue.values["digit"])
        digits[cell] = f"{digits[cell]}/{digit}" if digits.get(cell, digit) != digit else digit
    digits |= {cell: f"{digit}?" for cell, digit in finding.trial.items()}
    yield from _marked_grid(puzzle, digits, finding.conflict, console)
    yield from _clue_lines(puzzle, finding.conflict, console)
    if finding.background:
        yield from ("", "These stand on the grid regardless:")
        yield from _clue_lines(puzzle, finding.background, console)


def _check_verdict(puzzle: Puzzle, finding: Check) -> str:
    is_full = len(finding.attempt.known(puzzle.board)) == len(puzzle.board.places)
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
    digits = {
        cell: contents_text(held) for cell, held in finding.attempt.known(puzzle.board).items()
    }
    yield from _marked_grid(puzzle, digits, (breach.clue for breach in finding.broken), console)
    for breach in finding.broken:
        yield from wrapped(clue_text(puzzle, breach.clue), console)
        for reason in breach.reasons[:_MOST_REASONS]:
            yield from wrapped(f"    {reason}", console)
        if len(breach.reasons) > _MOST_REASONS:
            yield f"    and {len(breach.reasons) - _MOST_REASONS} more; --json has them all"


def _candidates_verdict(finding: Candidates) -> str:
    if not finding.complete:
        state = f"incomplete: {STOPS[finding.stopped]};" if finding.stopped else "so far:"
        return f"{state} these digits are possible, and others may be"
    if finding.status != "multiple":
        only = "the solution is settled" if finding.open else "nothing is open"
        return f"unique: {only}" if finding.status == "unique" else "none: no solution"
    if not finding.open_cells:
        return "multiple: the digits are unique, but the hidden structure is not"
    return f"multiple: the digits are open in {plural(len(finding.open_cells), 'cell')}"


def _candidates(puzzle: Puzzle, finding: Candidates, console: Console) -> Iterator[str]:
    board = puzzle.board
    digits = {cell: finding.digits[cell.row - 1][cell.column - 1] for cell in board.cells}
    texts = {
        cell: "".join(DIGITS[digit] for digit in held) + "x" * (cell in finding.empty) or "?"
        for cell, held in (digits | {**finding.outside}).items()
    }
    # Only one partition can be drawn, and the regions come first.
    hidden = [finding] if puzzle.regions == "chaos" else [*finding.parts.values()][:1]
    borders = {edge for each in hidden for edge in each.borders}
    decided = borders.union(*(each.joined for each in hidden))
    undecided = [edge for edge in board.edges if hidden and edge not in decided]
    yield ""
    yield from worksheet(
        board,
        texts,
        borders if hidden else given_borders(puzzle),
        console,
        undecided=undecided,
        marked={cell for cells in finding.certain.values() for cell in cells},
    )
    if undecided:
        yield "A dotted line may or may not be a border."
    if finding.empty:
        yield "A cell with an x can be empty."
    for line in (*_structure(finding), *(_open(each, finding) for each in finding.open)):
        yield from wrapped(line, console)
    if finding.complete and finding.status == "multiple":
        yield from _deciders(finding, console)


def _structure(finding: Candidates) -> Iterator[str]:
    for name, cells in finding.certain.items():
        yield f"[n] surely {name}: {cell_names(cells)}"
    for name, cells in finding.possible.items():
        if others := [cell for cell in cells if cell not in finding.certain.get(name, ())]:
            yield f"possibly {name}: {cell_names(others)}"
    if finding.certain_atoms:
        yield f"surely: {' '.join(finding.certain_atoms)}"
    if atoms := [atom for atom in finding.possible_atoms if atom not in finding.certain_atoms]:
        yield f"possibly: {' '.join(atoms)}"


def _open(number: OpenValues, finding: Candidates) -> str:
    clue = number.clue
    name = clue.values.get("name") or cell_names(clue.cells[:1])
    text = f"{clue.rule} {clue.index}{name and f' ({name})'}: the {number.field} can be "
    text += _runs(number.values) or "?"
    if number.deciding and finding.status == "multiple":
        return f"{text}; unique with {_runs(number.deciding)}"
    is_hopeless = finding.deciders_complete and finding.status == "multiple"
    return text + "; none of these makes it unique" * is_hopeless


def _runs(numbers: Sequence[int]) -> str:
    """Such as "3, 4, 7 to 12"."""
    words = []
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        words += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return ", ".join(words)


def _deciders(finding: Candidates, console: Console) -> Iterator[str]:
    if finding.deciders:
        givens = " ".join(f"{cell}={digit}" for cell, digit in finding.deciders)
        yield from wrapped(f"Any one of these givens would make it unique: {givens}", console)
    elif finding.deciders_complete:
        yield f"{NO_DECIDER}."
    if finding.stopped:
        yield f"{DECIDER_SEARCH} was {STOPS[finding.stopped]}."


def _suggestions_verdict(finding: Suggestions) -> str:
    stop = STOPS[finding.stopped] if finding.stopped else ""
    if finding.status == "unknown":
        return f"unknown: {stop} before the puzzle was solved"
    if finding.status == "unique":
        return "unique: the puzzle needs no further clue"
    if finding.status == "none":
        return "none: the puzzle has no solution; 'snakeasp explain' says why"
    kinds = ", ".join("givens" if name == GIVEN else name for name in finding.rules)
    if stop:
        return f"multiple: {stop}; {'the best' if finding.clues else 'no clue'} so far ({kinds})"
    if not finding.clues:
        return (
            f"multiple: no clue {'settles anything' if finding.complete else 'was found'} ({kinds})"
        )
    among = "of all clues" if finding.complete else "of a sample of clues"
    return f"multiple: the best {among} ({kinds})"


def _suggestions(finding: Suggestions, console: Console) -> Iterator[str]:
    def figure(number: int, is_exact: bool) -> str:
        return f"{number}{' ' if is_exact else '+'}"

    yield from ("", "Candidates  Solutions  Clue")
    yield f"{figure(finding.candidates, finding.candidates_exact):>10}  {'':9}  (as it stands)"
    for each in finding.clues:
        candidates = figure(each.candidates, each.candidates_exact)
        solutions = "unique" if each.is_unique else figure(each.solutions, each.solutions_exact)
        yield printable(f"{candidates:>10}  {solutions:>9}  {clue_to_type(each.clue)}")
    exact = (each.candidates_exact and each.solutions_exact for each in finding.clues)
    if not (finding.candidates_exact and all(exact)):
        yield from wrapped(
            "A + marks an estimate: so many were found, and there may be more.", console
        )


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
        if finding.is_impossible:
            return "no unique puzzle can be made from this template"
        return f"no unique puzzle was found{stop and f': {stop}'}"
    givens = len(finding.puzzle.clues_of(GIVEN))
    others = sum(bool(clue.cells) for clue in finding.puzzle.clues) - givens
    verdict = f"unique, with {plural(givens, 'given')} and {plural(others, 'other clue')}"
    verdict += f", rated {finding.rating}" * bool(finding.rating) + f", from seed {finding.seed}"
    return f"{verdict}; {stop}, so this is the best so far" if stop else verdict


def steps_lines(puzzle: Puzzle, path: Steps, console: Console, *, told: int = 0) -> Iterator[str]:
    """The verdict comes last, as steps are printed when found. The first `told` have been."""
    for number in range(told + 1, len(path.steps) + 1):
        yield from step_lines(path, number, console)
    yield from [""] * bool(path.steps)
    yield from heading(puzzle, steps_verdict(path), console)


def step_lines(path: Steps, number: int, console: Console) -> list[str]:
    step = path.steps[number - 1]
    return wrapped(f"{f'{number}. ':<4}[{step.difficulty}] {step.text}", console)


def steps_verdict(path: Steps) -> str:
    if path.status == "none":
        return "none: there is no solution; 'explain' names the clues that clash"
    if path.status == "mistake":
        facts = " ".join(map(str, path.mistakes))
        return f"mistake: no solution has {facts}; 'explain' says why"
    if path.status == "partial" and not path.stopped:
        return f"hint: {plural(len(path.steps), 'step')}, and there is more to do"
    steps = plural(len(path.steps), "step")
    verdict = {
        "solved": f"solved in {steps}",
        "open": f"open: there are several solutions, and no further short step after {steps}",
        "partial": f"incomplete: {STOPS[path.stopped or 'timeout']} after {steps}",
    }[path.status]
    if path.steps:
        verdict += f"; rating {path.rating}, at step {path.hardest}"
    if path.way_in:
        verdict += f"; the way in is step {path.way_in}"
    if long := sum(step.method != "deduction" for step in path.steps):
        verdict += f"; no short step was found {'once' if long == 1 else f'{long} times'}"
    return verdict
