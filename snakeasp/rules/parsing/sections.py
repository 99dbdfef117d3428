"""The parts of a rule file that comments mark out: block comments, and sections."""

import re
from collections.abc import Iterator
from contextlib import suppress

from snakeasp.model.errors import Mistake
from snakeasp.model.rule import Section
from snakeasp.rules.parsing.tokens import COMMENT_EDGES, comment_end

SPEED = "speed"

_MARKER = r"""(?mx)^[ \t]*%%[ \t]*(?P<section>(?i:speed|check|story|generate)):?[ \t]*$
      | (?P<block>%\*)
      | (?P<fingerprint>^%[ ]Written[ ]for[ ]the[ ]rules[ ]with[ ]the[ ]fingerprint)
      | %.* | "(?:[^"\\\n]|\\.)*" """


def block_comments(text: str) -> Iterator[int]:
    """Where each outermost block comment starts."""
    return (each.start() for each in _markers(text) if each["block"])


def read_sections(code: str, first_line: int) -> tuple[Section, ...]:
    return tuple(
        Section(each["section"].lower(), first_line + code.count("\n", 0, each.start()))
        for each in _markers(code)
        if each["section"]
    )


def fingerprint_line(code: str, first_line: int) -> int | None:
    """The line of the comment by which `test --accept` vouched for a speed section."""
    places = (each.start() for each in _markers(code) if each["fingerprint"])
    return next((first_line + code.count("\n", 0, place) for place in places), None)


def _markers(text: str) -> Iterator[re.Match[str]]:
    position, edges = 0, [*COMMENT_EDGES]
    with suppress(Mistake):  # the tokenizer reports a comment that never ends
        while marker := re.compile(_MARKER).search(text, position):
            yield marker
            position = marker.end()
            if marker["block"]:
                position = comment_end(text, position, 0, edges)
