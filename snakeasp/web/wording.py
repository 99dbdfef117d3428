"""What the page says of an answer. It claims only what is proved."""

from typing import Literal, NamedTuple

from snakeasp.model.findings import Candidates, Explanation, Redundancy, Suggestions
from snakeasp.model.messages import plural
from snakeasp.model.results import CountResult, SolveResult, StopReason
from snakeasp.model.steps import Steps
from snakeasp.render.reports import prose
from snakeasp.render.reports.steps_text import steps_verdict
from snakeasp.web.live.live_verdict import LiveVerdict
from snakeasp.web.live.questions import COUNT_LIMIT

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


def headline(outlook: LiveVerdict) -> str:
    if outlook.problems:
        return "Something to mend"
    return _HEADLINES[outlook.verdict.status] if outlook.verdict else "Checking…"


def stages(outlook: LiveVerdict) -> list[Stage]:
    verdict, stop = outlook.verdict, outlook.stopped
    if outlook.problems:
        return []
    if verdict is None:
        has_one = outlook.progress and outlook.progress.solutions
        return [Stage("running", f"Looking for a {'second ' * bool(has_one)}solution")]
    if verdict.status in ("found", "unknown"):
        aim = "a second solution" if verdict.solutions else "a solution"
        return [_stopped(f"The search for {aim}", stop)]
    if verdict.status == "none":
        if outlook.is_running or not outlook.conflict:
            return [Stage("running", "Looking for the clues that clash")]
        return [Stage("stopped" if stop else "proved", of_explanation(outlook.conflict))]
    listed = [Stage("proved", "Proved to be the only one")] * (verdict.status == "unique")
    if verdict.status == "multiple" and verdict.digits_unique:
        listed.append(Stage("proved", "The digits are unique, but the hidden structure is not"))
    if outlook.is_running or outlook.candidates or stop:
        listed += _candidate_stages(outlook.candidates, verdict, outlook.is_running, stop)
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
            return [*listed, Stage("running", "Finding what is certain, and what would decide it")]
        return [*listed, _stopped("The search for what is certain, and would decide it,", stop)]
    if found.deciders:
        return [*listed, Stage("proved", "Any ringed digit, as a given, makes it unique")]
    return [*listed, Stage("proved", "No single given makes it unique")]


def _stopped(subject: str, stop: StopReason | None) -> Stage:
    return Stage("stopped", f"{subject} was {_STOPS[stop or 'interrupt']}")


def of_explanation(found: Explanation) -> str:
    trial = " and ".join(f"{digit} in {cell}" for cell, digit in found.trial.items())
    if found.status == "solvable":
        return f"There is a solution with {trial}" if trial else "There is a solution"
    if found.status == "unknown":
        return f"The search for the reason was {_STOPS[found.stopped or 'interrupt']}"
    if not found.conflict:
        return f"The rules alone leave no solution{trial and f' with {trial}'}"
    is_one = len(found.conflict) == 1
    clues = "This clue" if is_one else f"These {len(found.conflict)} clues"
    claim = f"cannot hold{' together' * (not is_one)}"
    claim = f"rule{'s' * is_one} out {trial}" if trial else claim
    if standing := dict.fromkeys(clue.rule.replace("_", " ") for clue in found.background):
        claim += f", given the {' and '.join(standing)}"
    return f"{clues} {claim}{_though(found.stopped, 'fewer may do')}"


def of_count(found: CountResult) -> str:
    if found.complete:
        return f"Exactly {plural(found.count, 'solution')}"
    reason = _STOPS[found.stopped] if found.stopped else f"the page counts to {COUNT_LIMIT:,}"
    return f"At least {plural(found.count, 'solution')} ({reason})"


def of_redundancy(found: Redundancy) -> str:
    if found.status != "unique":
        return _undecided(found.status, found.stopped, "Only a unique puzzle has spare clues")
    if spare := len(found.clues + found.rules):
        return f"{plural(spare, 'clue')} can go, each alone{_though(found.stopped, 'more may')}"
    if found.stopped:
        return f"No spare clue was found{_though(found.stopped, 'there may be some')}"
    return "Every clue is needed"


def of_suggestions(found: Suggestions) -> str:
    if found.clues:
        return f"Next clues, best first{_though(found.stopped, 'there may be better ones')}"
    if found.status == "unique":
        return "It is unique already"
    return _undecided(found.status, found.stopped, "There is no clue to suggest")


def of_steps(path: Steps, is_running: bool) -> str:
    if is_running:
        return f"{plural(len(path.steps), 'step')} so far"
    verdict = steps_verdict(path).replace(prose.STOPS["interrupt"], _STOPS["interrupt"])
    return verdict[0].upper() + verdict[1:]


def of_solutions(found: SolveResult, wanted: str) -> str:
    """Why there is nothing to show."""
    return _undecided(found.status, found.stopped, f"There is nothing to {wanted}")


def _undecided(status: str, stop: StopReason | None, lead: str) -> str:
    if stop:
        return f"The search was {_STOPS[stop]}"
    return f"{lead}: this one has {_HEADLINES[status].lower()}"


def _though(stop: StopReason | None, doubt: str) -> str:
    return f" (the search was {_STOPS[stop]}, so {doubt})" if stop else ""
