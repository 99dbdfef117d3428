"""Users' text on its way to a terminal or into a message."""

import re

# Control characters, line separators, direction overrides and undecodable bytes.
_UNSAFE = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"


def printable(text: str) -> str:
    """The text with whatever a terminal would act on spelt out as an escape."""
    if text.isprintable():
        return text
    return re.sub(_UNSAFE, lambda match: ascii(match[0])[1:-1], text)


def quoted(text: str) -> str:
    """A user's words inside a message."""
    return f"'{text}'" if len(text) <= 60 else f"'{text[:57]}...'"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
