"""The lines that part a rule file into sections, and the fingerprints in a speed section."""

import re
from collections.abc import Iterator, Sequence

from snakeasp.errors import Problems, suggestion
from snakeasp.model.rule import Section
from snakeasp.syntax.patterns import lazy_pattern
from snakeasp.text import quoted

SPEED = "speed"
NAMES = (SPEED, "check", "story", "generate")

_WRITTEN_FOR = "% Written for the rules with the fingerprint"
_STAMP = lazy_pattern(rf"^{_WRITTEN_FOR}((?: +\w+)+)\.? *$", re.MULTILINE)
_LANDMARK = lazy_pattern(
    r"""^[ \t]*%%[ \t]*(?P<name>\w+):?[ \t]*$ | %\* | \*% | %.* | "(?:[^"\\\n]|\\.)*" """,
    re.MULTILINE | re.VERBOSE,
)
_COMMENT_EDGE = lazy_pattern(r"%\*|\*%")


def read_sections(code: str, first_line: int, problems: Problems) -> tuple[Section, ...]:
    stamp = _STAMP.search(code)
    sections = []
    for opening in _openings(code):
        name, line = opening["name"].lower(), first_line + code.count("\n", 0, opening.start())
        if name not in NAMES:
            advice = suggestion(name, NAMES)
            problems.add(line, f"there is no section {quoted(name)}; {advice}")
        written_for = stamp[1].split() if stamp and name == SPEED else ()
        sections.append(Section(name, line, tuple(written_for)))
    return tuple(sections)


def stamped(text: str, fingerprints: Sequence[str]) -> str:
    """A file's text, with its speed section claiming these fingerprints."""
    stamp = f"{_WRITTEN_FOR} {' '.join(fingerprints)}."
    if _STAMP.search(text):
        return _STAMP.sub(stamp, text)
    end = next(each.end() for each in _openings(text) if each["name"].lower() == SPEED)
    return f"{text[:end]}\n{stamp}{text[end:]}"


def _openings(code: str) -> Iterator[re.Match[str]]:
    """A line inside a block comment opens nothing."""
    position = depth = 0
    while landmark := (_COMMENT_EDGE if depth else _LANDMARK).search(code, position):
        position = landmark.end()
        depth = max(depth + (landmark[0] == "%*") - (landmark[0] == "*%"), 0)
        if landmark.lastgroup:
            yield landmark
