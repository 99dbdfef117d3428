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


def shortened(name: str) -> str:
    """A puzzle's name for people. A path stays whole; a link may run to pages, and does not."""
    if len(name) <= 60 or not re.search(r"://|[?#]\w+=|\.\w*~|N4[IS]|\A\s*\{", name):
        return name
    text = " ".join(name.split())
    return f"{text[:45]}...{text[-12:]}"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
