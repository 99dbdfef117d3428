"""The page's headlines, and its words while a search runs. Other answers come from the reports."""

import re
from typing import Literal, NamedTuple

from snakeasp.model.findings import Candidates, Explanation, Redundancy, Suggestions
from snakeasp.model.messages import plural
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import SolveResult, StopReason
from snakeasp.render.reports import prose
from snakeasp.render.reports.findings_text import finding_verdict
from snakeasp.web.live.searches import LiveVerdict

_STOPS = prose.STOPS | {"interrupt": "stopped"}
_HEADLINES = {
    "unique": "One solution",
    "multiple": "Several solutions",
    "none": "No solution",
    "found": "At least one solution",
    "unknown": "Not decided",
}


class Stage(NamedTuple):
    state: Literal["proved", "running", "stopped"]
    text: str


def headline(live: LiveVerdict) -> str:
    if live.problems:
        return "Something to mend"
    return _HEADLINES[live.verdict.status] if live.verdict else "Checking…"


def stages(puzzle: Puzzle, live: LiveVerdict) -> list[Stage]:
    verdict, stop = live.verdict, live.stopped
    if live.problems:
        return []
    if verdict is None:
        has_one = live.progress and live.progress.solutions
        return [Stage("running", f"Looking for a {'second ' * bool(has_one)}solution")]
    if verdict.status in ("found", "unknown"):
        aim = "a second solution" if verdict.solutions else "a solution"
        return [_stopped(f"The search for {aim}", stop)]
    if verdict.status == "none":
        if live.is_running or not live.conflict:
            return [Stage("running", "Looking for the clues that clash")]
        return [Stage("stopped" if stop else "proved", of_finding(puzzle, live.conflict))]
    listed = [Stage("proved", "Proved to be the only one")] * (verdict.status == "unique")
    if verdict.status == "multiple" and verdict.digits_unique:
        listed.append(Stage("proved", "The digits are unique, but the hidden structure is not"))
    if live.is_running or live.candidates or stop:
        listed += _candidate_stages(live.candidates, verdict, live.is_running, stop)
    return listed


def _candidate_stages(
    found: Candidates | None, verdict: SolveResult, is_running: bool, stop: StopReason | None
) -> list[Stage]:
    sought = "candidates" if verdict.status == "multiple" else "values of the open numbers"
    if not (found and found.complete):
        if is_running:
            return [Stage("running", f"Finding the {sought}; more may come")]
        return [_stopped(f"More may be possible: the search for the {sought}", stop)]
    if verdict.status == "unique":
        return []
    unsettled = plural(len(found.open_cells), "cell")
    listed = [Stage("proved", f"All candidates found: {unsettled} open")] * bool(found.open_cells)
    if not found.deciders_complete:
        if is_running:
            return [
                *listed,
                Stage("running", "Finding what is certain, and what would decide it"),
            ]
        return [*listed, _stopped("The search for what is certain, and would decide it,", stop)]
    if found.deciders:
        return [*listed, Stage("proved", "Any ringed digit, as a given, makes it unique")]
    return [*listed, Stage("proved", "No single given makes it unique")]


def _stopped(subject: str, stop: StopReason | None) -> Stage:
    return Stage("stopped", f"{subject} was {_STOPS[stop or 'interrupt']}")


def of_finding(puzzle: Puzzle, found: Explanation | Redundancy | Suggestions) -> str:
    text = sentence(finding_verdict(puzzle, found))
    # The page lists only the clues that clash, so the others that matter are named here.
    if isinstance(found, Explanation) and found.conflict and found.background:
        rules = dict.fromkeys(clue.rule.replace("_", " ") for clue in found.background)
        return f"{text} (given the {' and '.join(rules)})"
    return text


def sentence(verdict: str) -> str:
    """A report's verdict without its status word. On the page, a button stops and not Ctrl-C."""
    text = re.sub(r"^(unique|multiple|none|found|unknown|solvable): ", "", verdict)
    text = text.replace(prose.STOPS["interrupt"], _STOPS["interrupt"])
    return re.sub(r"^(?!r\d)\w", lambda letter: letter[0].upper(), text)
