"""Where a puzzle comes from: a file, standard input, or text."""

import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from snakeasp.errors import Mistake, Problems
from snakeasp.formats.puzzle_file import read_puzzle
from snakeasp.model.puzzle import Puzzle
from snakeasp.rulebook.lookup import Folders, Rulebook
from snakeasp.syntax.decoding import check_length, read_file, read_stream, tidied
from snakeasp.syntax.yaml_tree import parse_yaml

STANDARD_INPUT = "-"

_DIGIT_LINE = re.compile(r"[0-9A-G._*-]{16,256}")


@dataclass(frozen=True)
class Source:
    """`folder` is where the puzzle's own rule files are looked for."""

    name: str
    text: str
    folder: Path | None = None


def open_source(argument: str | os.PathLike[str]) -> Source:
    """The text behind a PUZZLE argument: a path, `-`, or the puzzle itself."""
    name = os.fspath(argument)
    if argument == STANDARD_INPUT:
        if sys.stdin is None:
            raise Mistake(None, "standard input is closed")
        return Source(name, read_stream(sys.stdin.buffer))
    if isinstance(argument, str) and _DIGIT_LINE.fullmatch(name) and not os.path.exists(name):
        return Source(name, name)
    return Source(name, read_file(Path(name)), Path(name).parent)


def read_source(source: Source, encodings: Folders, problems: Problems) -> Puzzle:
    check_length(len(source.text))
    text = tidied(source.text)
    # Text copied from a chat or a web page brings its code fence along.
    text = re.sub(r"\A(\s*)```\w* *\n((?s:.*)\n)``` *\n*\Z", r"\1\n\2", text)
    if _DIGIT_LINE.fullmatch(text.strip()):
        text = f"grid: '{text.strip()}'"
    return read_puzzle(parse_yaml(text), Rulebook(source.folder, encodings), problems)
