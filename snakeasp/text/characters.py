"""Files as editors save them, to clean text with the same line numbers."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from math import inf
from pathlib import Path
from typing import BinaryIO

from snakeasp.model.errors import Mistake

MAX_BYTES = 1_000_000
MAX_COLLECTION_BYTES = 10_000_000_000

_CHUNK = 65_536
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_ODD_SPACES = r"[\f\x85\xa0\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]"
_INVISIBLE = r"[\xad\u200b\u200e\u200f\u2060\ufeff]"
_NOT_TEXT = "this is not a text file; save it as plain text in UTF-8"


def read_file(path: Path) -> str:
    with opened(path) as stream:
        return read_stream(stream)


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    try:
        if path.is_dir():
            raise Mistake(None, "this is a folder; name a file in it")
        with path.open("rb") as stream:
            yield stream
    except FileNotFoundError:
        raise Mistake(None, "no such file; check the name and the folder") from None
    except OSError as error:
        raise Mistake(None, f"cannot be read: {error.strerror}") from None
    except ValueError:
        raise Mistake(None, "this cannot be the name of a file") from None


def read_stream(stream: BinaryIO) -> str:
    return decoded(stream.read(MAX_BYTES + 1))


def decoded(data: bytes) -> str:
    check_length(len(data))
    try:
        return _as_text(data.decode(encoding_of(data)))
    except UnicodeDecodeError:
        raise Mistake(None, _NOT_TEXT) from None


def read_lines(head: bytes, stream: BinaryIO, known_length: int) -> Iterator[str]:
    """The tidied lines of a collection, whose `head` has been read, a few at a time."""
    # The sample must not end within a character, be that of one byte or of four.
    sample = next((head[:end] for end in range(MAX_BYTES, 0, -4) if head[end] < 0x80), head)
    decoder = codecs.getincrementaldecoder(encoding_of(sample))("replace")
    rest, length = "", 0
    for chunk in chain([head], iter(lambda: stream.read(_CHUNK), b"")):
        length += len(chunk)
        check_length(max(length, known_length), MAX_COLLECTION_BYTES)
        text, end, rest = _as_text(rest + decoder.decode(chunk)).rpartition("\n")
        yield from tidied(text + end).split("\n")[:-1]
        check_length(len(rest))
    yield tidied(rest)


def _as_text(text: str) -> str:
    if "\0" in text:
        raise Mistake(None, _NOT_TEXT)
    return text


def check_length(length: int, limit: int = MAX_BYTES) -> None:
    if length > limit:
        raise Mistake(None, f"too large: the limit is {limit:,} bytes")


def encoding_of(data: bytes) -> str:
    """Of the library's readings, the one with a byte order mark, or else the most nearly ASCII."""
    from charset_normalizer import from_bytes  # a puzzle that is no file starts without it

    # To the library's own ranking, which is made for prose, a grid is a mess in any encoding.
    found = from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        threshold=inf,
        steps=1,
        chunk_size=64,
        preemptive_behaviour=False,
    )
    readings = (each for match in found for each in (match, *match.submatch))
    best = max(readings, key=lambda each: (each.bom, *_plainness(str(each))), default=None)
    return best.encoding if best and (best.bom or _plainness(str(best))[0] > 0) else "utf_8"


def _plainness(text: str) -> tuple[float, int]:
    """The share of ASCII, and then the lowest characters. Zero bytes speak strongly against it."""
    plain = len(text.encode("ascii", "ignore")) - 10 * text.count("\0")
    return plain / (len(text) or 1), -ord(max(text, default=" "))


def tidied(text: str) -> str:
    """The text with plain line ends and spaces, and without invisible characters."""
    text = re.sub(r"\r{0,2}\n|\r", "\n", text) if "\r" in text else text
    if not text.isascii():
        text = re.sub(_INVISIBLE, "", re.sub(_ODD_SPACES, " ", text))
    return text.removesuffix("\x1a")
