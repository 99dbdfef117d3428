"""What was read from a built-in file, kept for the next run beside Python's own bytecode.

An entry opens with the whole text that it was read from and a stamp of the code that read it, so
an edit to either is seen. Whoever can write there can already replace the program itself.
"""

import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from io import BytesIO
from typing import Any, TypeVar, cast

from snakeasp.model.errors import PuzzleError
from snakeasp.rules.built_in import PACKAGE, is_built_in_file

Result = TypeVar("Result")

_READING_CODE = ("model", "text", "rules/parsing")
_FOLDER = os.path.dirname(__spec__.cached or "")


def cached(file: str, read: Callable[..., Result], *arguments: object) -> Result:
    """`read(*arguments)`, which must depend on nothing else. A user's file is always read anew."""
    if not (_FOLDER and is_built_in_file(file)):
        return read(*arguments)
    entry = os.path.join(_FOLDER, f"{os.path.basename(file)}.{read.__name__}.pickle")
    key = repr((_code_stamp(), arguments)).encode()
    with suppress(Exception), open(entry, "rb") as stream:  # a damaged entry may raise anything
        if stream.read(len(key)) == key:
            return cast(Result, pickle.loads(stream.read()))
    result = read(*arguments)
    if not sys.dont_write_bytecode and os.access(_FOLDER, os.W_OK):
        from snakeasp.text.files import write_whole

        _Pickler(pickled := BytesIO()).dump(result)
        with suppress(PuzzleError):
            write_whole(entry, key + pickled.getvalue())
    return result


@cache
def _code_stamp() -> str:
    """The times and sizes of the parsing code, as Python checks them for its bytecode."""
    files = (
        (each.name, each.stat().st_mtime_ns, each.stat().st_size)
        for folder in _READING_CODE
        for each in os.scandir(PACKAGE / folder)
        if each.name.endswith(".py")
    )
    return repr((sys.version, sorted(files)))


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        """A named tuple loads several times faster without its constructor in Python."""
        if isinstance(value, tuple):
            return tuple.__new__, (type(value), tuple(value))
        return NotImplemented
