"""Writing changed puzzles back into their file, which otherwise stays byte for byte."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from pathlib import Path

from snakeasp.model.errors import Mistake
from snakeasp.text.characters import encoding_of, opened, tidied
from snakeasp.text.files import write_whole


def rewrite(path: Path, changes: Iterable[tuple[int, str, str]]) -> None:
    """Replace texts that were read from the file, in order. Each lies on its line, unless 0."""
    with opened(path) as stream:
        data = stream.read()
    encoding = encoding_of(data)
    typed = re.findall(r"[^\r\n]*(?:\r{0,2}\n|\r)|[^\r\n]+", data.decode(encoding))
    ending = next((line[len(line.rstrip("\r\n")) :] for line in typed[:1]), "") or "\n"
    mark = "\ufeff" * "".join(typed[:1]).startswith("\ufeff")
    typed[:1] = [line.removeprefix(mark) for line in typed[:1]]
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
    text = "".join(line if line.endswith(("\r", "\n")) else line + ending for line in lines)
    try:
        write_whole(path, (mark + text).encode(encoding))
    except UnicodeEncodeError:
        raise Mistake(None, f"its encoding, {encoding}, lacks a letter; save it as UTF-8") from None


def _place_of(part: list[str], lines: list[str], position: int) -> int:
    for start in range(position, len(lines)):
        if lines[start] == part[0] and lines[start : start + len(part)] == part:
            return start
    raise Mistake(None, "the file has changed since it was read, so it is left as it is")
