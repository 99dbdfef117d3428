"""Regular expressions that are compiled on first use, since a run needs few of the readers'."""

import re
from typing import cast


class _Deferred:
    def __init__(self, source: str, flags: int) -> None:
        self._arguments = source, flags

    def __getattr__(self, name: str) -> object:
        found = vars(self)[name] = getattr(re.compile(*self._arguments), name)
        return found


def lazy_pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    """Call its methods; the functions of `re` do not take it."""
    return cast(re.Pattern[str], _Deferred(source, flags))
