"""Steps as text for people."""

from collections.abc import Iterator

from snakeasp.model.messages import plural
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.steps import Steps
from snakeasp.render.reports.prose import STOPS, heading, wrapped
from snakeasp.render.terminal.sheet import Console


def steps_lines(puzzle: Puzzle, path: Steps, console: Console, *, told: int = 0) -> Iterator[str]:
    """The verdict comes last, since the steps are printed as they are found."""
    for number in range(told + 1, len(path.steps) + 1):
        yield from step_lines(path, number, console)
    yield from [""] * bool(path.steps)
    yield from heading(puzzle, steps_verdict(path), console)


def step_lines(path: Steps, number: int, console: Console) -> list[str]:
    step = path.steps[number - 1]
    return wrapped(f"{f'{number}.':<4}[{step.difficulty}] {step.text}", console)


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
