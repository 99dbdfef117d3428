"""Copies of built-in files that cannot work as they are. CHANGELOG.md has the same step."""

from collections.abc import Iterator

from snakeasp.model.errors import Problem
from snakeasp.model.rule import Rule
from snakeasp.rules.parsing.sections import fingerprint_line

RETIRED = {
    "hungry_snakes": (
        *(f"hungry_{part}" for part in ("speed", "reach", "steps")),
        *(f"feeding_{part}" for part in ("bounds", "choice", "faults", "moves", "setup", "sizes")),
        "feeding_story",
    )
}
"""The libraries that a rule once had. An edit to one would now be passed over in silence."""


def faults_of_copy(copy: Rule) -> Iterator[Problem]:
    if gone := [name for name in copy.uses if name in RETIRED.get(copy.name, ())]:
        line, fault = copy.key_lines["uses"], f"leans on {gone[0]}, which is gone"
    elif copy.format == 1 and copy.chaos_provider == "snake_chaos":
        line = copy.key_lines["chaos_provider"]
        fault = "leaves the shape to snake_chaos, which has it no more"
    elif copy.sections and (line := fingerprint_line(copy.code, copy.first_line) or 0):
        fault = "holds the built-in speed section"
    else:
        return
    anew = f"move it away, run 'snakeasp rules {copy.name} --copy', and make your edit there again"
    yield Problem(copy.file, line, f"this old copy of {copy.name} {fault}; {anew}")


def faults_of_part(part: Rule, name: str) -> Iterator[Problem]:
    if part.is_private and name in part.needs:
        advice = f"move it away, and make any edit in 'snakeasp rules {name} --copy'"
        yield Problem(part.file, 1, f"this old copy is a part of {name} that is gone; {advice}")
