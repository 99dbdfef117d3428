"""Files as editors save them, to clean text with the same line numbers."""

import codecs
import re
from pathlib import Path
from typing import BinaryIO

from snakeasp.errors import Mistake

MAX_BYTES = 1_000_000

# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_ODD_SPACES = r"[\f\x85\xa0\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]"
_INVISIBLE = r"[\xad\u200b\u200e\u200f\u2060\ufeff]"
_NOT_TEXT = "this is not a text file; save it as plain text in UTF-8"


def read_file(path: Path) -> str:
    try:
        if path.is_dir():
            raise Mistake(None, "this is a folder; name a file in it")
        with path.open("rb") as stream:
            return read_stream(stream)
    except FileNotFoundError:
        raise Mistake(None, "no such file; check the name and the folder") from None
    except OSError as error:
        raise Mistake(None, f"cannot be read: {error.strerror}") from None
    except ValueError:
        raise Mistake(None, "this cannot be the name of a file") from None


def read_stream(stream: BinaryIO) -> str:
    data = stream.read(MAX_BYTES + 1)
    check_length(len(data))
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        raise Mistake(None, _NOT_TEXT) from None
    if "\0" in text:
        raise Mistake(None, _NOT_TEXT)
    return text


def check_length(length: int) -> None:
    if length > MAX_BYTES:
        raise Mistake(None, f"too large: the limit is {MAX_BYTES:,} bytes")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero byte of each plain letter.
    if re.match(rb"(?:[^\0]\0){2}", data):
        return "utf-16-le"
    if re.match(rb"(?:\0[^\0]){2}", data):
        return "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"  # what Windows calls ANSI
    return "utf-8"


def tidied(text: str) -> str:
    """The text with plain line ends and spaces, and without invisible characters."""
    text = re.sub(r"\r{0,2}\n|\r", "\n", text) if "\r" in text else text
    if not text.isascii():
        text = re.sub(_INVISIBLE, "", re.sub(_ODD_SPACES, " ", text))
    return text.removesuffix("\x1a")
