"""Copies of built-in files that cannot work as they are. CHANGELOG.md has the same step."""

from collections.abc import Iterable, Iterator
from pathlib import Path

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
    anew = f"move it away, run 'snakeasp rules {copy.name} --copy', and make your edit there again"
    if gone := [name for name in copy.uses if name in RETIRED.get(copy.name, ())]:
        fault = f"this old copy of {copy.name} leans on {gone[0]}, which is gone"
        yield Problem(copy.file, copy.key_lines["uses"], f"{fault}; {anew}")
    elif copy.format == 1 and copy.chaos_provider == "snake_chaos":
        fault = (
            f"this old copy of {copy.name} leaves the shape to snake_chaos, which has it no more"
        )
        yield Problem(copy.file, copy.key_lines["chaos_provider"], f"{fault}; {anew}")
    elif copy.sections and (line := fingerprint_line(copy.code, copy.first_line)):
        fault = f"this old copy of {copy.name} holds the built-in speed section"
        yield Problem(copy.file, line, f"{fault}; {anew}")


def faults_of_parts(name: str, parts: Iterable[Path]) -> Iterator[Problem]:
    for path in parts:
        advice = f"move it away, and make any edit in 'snakeasp rules {name} --copy'"
        yield Problem(str(path), 1, f"this old copy is a part of {name} that is gone; {advice}")
