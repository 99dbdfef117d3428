"""The page's headlines, and its words while a search runs. A result is worded by the reports."""

import re
from collections.abc import Iterator

from snakeasp.model.findings import Explanation, Finding
from snakeasp.model.puzzle import Puzzle
from snakeasp.render.reports.findings_text import DECIDER_SEARCH, NO_DECIDER, finding_verdict
from snakeasp.render.reports.prose import STOPS
from snakeasp.render.reports.results_text import solve_verdict
from snakeasp.solver.search import NO_VERDICT
from snakeasp.web.live.searches import LiveVerdict

_HEADLINES = {
    "unique": "One solution",
    "multiple": "Several solutions",
    "none": "No solution",
    "found": "At least one solution",
    "unknown": "Not decided",
}

ADVICE = {
    r", or save it in a file and name the file": "",
    r"save the text in a file and name the file": "and paste that text here",
    r"give each its own argument or file": "paste one at a time",
    r"solve, count and test take a whole collection.*": "the page takes one at a time",
    r"use '--to sudokupad', which draws it": "a SudokuPad link can draw it",
    r", or use --encodings DIR": "",
    r"(with )?'snakeasp convert[^']*'": "under New or open",
    r"(needs the rule \w+); add .* under rules": r"\1",
    r"publish it with 'snakeasp draw'": "export it as a picture",
    r"; ['`]snakeasp explain['`].*": "",
}
"""Advice for the command line or a text editor, and what takes its place on the page."""


def status(puzzle: Puzzle, live: LiveVerdict) -> str:
    """A verdict with caveats does not look like one without."""
    if not live.verdict or live.problems:
        return "draft" if is_withheld(live) else "error" if live.problems else "checking"
    return "draft" if puzzle.caveats else live.verdict.status


def is_withheld(live: LiveVerdict) -> bool:
    return any(NO_VERDICT in problem.message for problem in live.problems)


def headline(puzzle: Puzzle, live: LiveVerdict) -> str:
    if live.problems:
        return "Draft: no verdict" if is_withheld(live) else "Something to mend"
    text = _HEADLINES[live.verdict.status] if live.verdict else "Checking…"
    return f"Draft: {text.lower()}" if puzzle.caveats and live.verdict else text


def stages(puzzle: Puzzle, live: LiveVerdict) -> Iterator[tuple[str, str]]:
    """The lines under the headline, each with its state: proved, running or stopped."""
    verdict, found = live.verdict, live.candidates
    state = "running" if live.is_running else "stopped" if live.stopped else "proved"
    if is_withheld(live):
        yield "stopped", "It gets one when its caveats are settled, or deleted from the YAML"
    if live.problems:
        return
    if verdict is None:
        has_one = live.progress and live.progress.solutions
        yield "running", f"Looking for a {'second ' * bool(has_one)}solution"
    elif live.conflict:
        yield state, of_finding(puzzle, live.conflict)
    elif verdict.status == "none":
        yield "running", "Looking for the clues that clash"
    elif not found:
        yield state, sentence(solve_verdict(verdict))
    elif not (found.complete or verdict.digits_unique):
        yield state, of_finding(puzzle, found)
    else:
        digits = solve_verdict(verdict) if verdict.digits_unique else finding_verdict(puzzle, found)
        yield "proved", sentence(digits)
        if live.is_running:
            yield state, "Finding what is certain, and what would decide it"
        elif live.stopped:
            yield state, sentence(f"{DECIDER_SEARCH} was {STOPS[live.stopped]}")
        elif verdict.status == "multiple":
            ringed = "Any ringed digit, as a given, makes it unique"
            yield state, ringed if found.deciders else NO_DECIDER


def of_finding(puzzle: Puzzle, found: Finding) -> str:
    text = sentence(finding_verdict(puzzle, found))
    # The page lists only the clues that clash, so the others that matter are named here.
    if isinstance(found, Explanation) and found.conflict and found.background:
        rules = dict.fromkeys(clue.rule.replace("_", " ") for clue in found.background)
        return f"{text} (given the {' and '.join(rules)})"
    return text


def for_the_page(message: str) -> str:
    for advice, instead in ADVICE.items():
        message = re.sub(advice, instead, message)
    return message


def sentence(verdict: str) -> str:
    """A report's verdict without its status word. On the page, a button stops and not Ctrl-C."""
    text = re.sub(r"^(unique|multiple|none|found|unknown|solvable): ", "", verdict)
    text = for_the_page(text).replace(STOPS["interrupt"], "stopped")
    return re.sub(r"^(?!r\d)\w", lambda letter: letter[0].upper(), text)
