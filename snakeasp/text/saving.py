"""Writing a text back into its file, in that file's encoding and with its line ends."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from pathlib import Path

from snakeasp.model.errors import Mistake
from snakeasp.text.characters import encoding_of, opened, tidied
from snakeasp.text.files import write_whole


class SavedFile:
    """A text file as an editor saved it: its `lines`, each with its end, and its usual `ending`."""

    def __init__(self, path: Path, data: bytes, errors: str = "strict") -> None:
        self._path, self._encoding = path, encoding_of(data)
        text = data.decode(self._encoding, errors)
        self._mark = "\ufeff" * text.startswith("\ufeff")
        self.lines = re.findall(r"[^\r\n]*(?:\r{0,2}\n|\r)|[^\r\n]+", text.removeprefix(self._mark))
        self.ending = ending[0] if (ending := re.search(r"\r{0,2}\n|\r", text)) else "\n"

    def write(self, text: str, *, or_as_utf_8: bool = False) -> None:
        """`or_as_utf_8` changes the encoding, if it lacks a letter, instead of refusing."""
        try:
            write_whole(self._path, (self._mark + text).encode(self._encoding))
        except UnicodeEncodeError:
            if not or_as_utf_8:
                fault = f"its encoding, {self._encoding}, lacks a letter; save it as UTF-8"
                raise Mistake(None, fault) from None
            write_whole(self._path, self._mark + text)


def rewrite(path: Path, changes: Iterable[tuple[int, str, str]]) -> None:
    """Replace texts that were read from the file, in order. All else stays byte for byte.

    A change is the line on which its puzzle starts (or 0), the old text and the new one.
    """
    with opened(path) as stream:
        file = SavedFile(path, stream.read())
    typed = file.lines
    plain = [tidied(line).removesuffix("\n") for line in typed]
    lines, position = [], 0
    for line, old_text, new_text in changes:
        old, new = (text.strip("\n").split("\n") for text in (old_text, new_text))
        start = _place_of(old, plain, max(position, line - len(old)))
        lines += typed[position:start]
        for change, low, high, new_low, new_high in SequenceMatcher(None, old, new).get_opcodes():
            is_kept = change == "equal"
            lines += typed[start + low : start + high] if is_kept else new[new_low:new_high]
        position = start + len(old)
    lines += typed[position:]
    file.write("".join(x if x.endswith(("\r", "\n")) else x + file.ending for x in lines))


def _place_of(part: list[str], lines: list[str], position: int) -> int:
    for start in range(position, len(lines)):
        if lines[start] == part[0] and lines[start : start + len(part)] == part:
            return start
    raise Mistake(None, "the file has changed since it was read, so it is left as it is")
