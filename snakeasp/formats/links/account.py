"""In words: why a link was read as it was, and what that reading does not cover."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from snakeasp.formats.drawings.marks import Cage, Mark
from snakeasp.model.messages import plural

if TYPE_CHECKING:
    from snakeasp.formats.drawings.interpreting import Interpretation, Reason

FOG = "the fog is left out of verdicts, for which all clues are in sight from the start"
CONTRADICTION = "the link's own solution, which breaks the clues as read"


def reasons(found: Interpretation) -> Iterator[str]:
    lines = (
        f"read {each.subject} as {each.rule}, "
        + (f"from '{each.sentence}'" if each.sentence else "by their usual look")
        for each in found.reasons
    )
    idle = (
        *(f"left out {each}, as mere trim or out of sight" for each in _tallies(found.ornaments)),
        *(
            f"left out {each}, which the text calls decoration"
            for each in _tallies(found.decoration)
        ),
    )
    return iter(dict.fromkeys([*lines, *map(struck, found.struck), *idle]))


def struck(reason: Reason) -> str:
    return f"{reason.subject} as {reason.rule}: left out, as {reason.fault}"


def guesses(found: Interpretation) -> list[str]:
    return [
        *(
            f"whether {each.subject} are {each.rule}, which only their look says"
            for each in found.by_look
        ),
        *found.doubts,
    ]


def gaps(found: Interpretation) -> list[str]:
    """A caveat for each look of mark, and each sentence, that was left out."""
    return [
        *(f"{tally}, not read" for tally in _tallies(found.unread_marks)),
        *found.left_out,
        *(f"the sentence '{each}'" for each in found.unread_sentences),
    ]


def unread(marks: Sequence[Mark], has_text: bool) -> list[str]:
    """The caveats of a link that declares its clues."""
    nouns = Counter(map(_noun, marks))
    tally = ", ".join(plural(count, noun) for noun, count in nouns.items())
    drawings = [f"drawings that may carry a rule ({tally})"] * bool(marks)
    return drawings + ["any rule that is only in the rules text"] * has_text


def _noun(mark: Mark) -> str:
    if isinstance(mark, Cage):
        return "cage"
    return "coloured cell" if mark.kind == "shading" else mark.kind


def _tallies(marks: Iterable[Mark]) -> list[str]:
    looks = Counter(mark.look.split(" outlined")[0].removesuffix("s") for mark in marks)
    return [plural(count, look) for look, count in looks.items()]
