"""Where a puzzle comes from: a file, standard input, or text."""

import os
import re
import sys
from pathlib import Path
from typing import NamedTuple

from snakeasp.errors import Mistake
from snakeasp.syntax.characters import check_length, read_file, read_stream, tidied

STANDARD_INPUT = "-"

_DIGIT_LINE = re.compile(r"(?:[0-9A-G._*-] ?){16,256}")
_YAML_KEY = re.compile(r"(?m)^(?:size|grid|rules):")
# Compiled on first use: a puzzle file is told from a link before this is needed.
_LINK = r"""(?x)
    (?:\s*\#(?!m=).*\n)* [\s<>|`'"“‘(*]* (?:\[[^\]\n]*\]\()?
    (?: (?i:https?)(?:://|%3A)
      | (?i:[\w.-]*(?:f-puzzles\.com|sudokupad\.app|sudokumaker\.app|crackingthecryptic\.com
          |github\.io|tinyurl\.com))[/?]
      | (?:fpuzzles|fpuz|scl|ctc)?N4[IS][\w+/%]{4} | scf[0-9A-Za-x]{14,}\s*\Z
      | [\#?]?m=(?:solve|edit)&
      | \.(?:[A-Z][A-Za-z]*)?\\?~ | \.[A-Z][a-z][A-Za-z]*\s*(?:\.|\Z)
      | \{(?s:.*?)(?:"(?:grid|cells)"\s*:\s*\[\s*\[\s*\{|(?<=[{,])ce:\[\[) )
"""


class Source(NamedTuple):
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
    is_text = isinstance(argument, str) and not os.path.exists(name)
    if is_text and (_DIGIT_LINE.fullmatch(name.strip()) or is_link(tidied(name))):
        return Source(name, name)
    return Source(name, read_file(Path(name)), Path(name).parent)


def text_of(source: Source) -> str:
    """The source as YAML or as a link."""
    check_length(len(source.text))
    text = tidied(source.text)
    # Text copied from a chat or a web page brings its code fence along.
    text = re.sub(r"\A(\s*)```\w* *\n((?s:.*)\n)``` *\n*\Z", r"\1\n\2", text)
    return f"grid: '{text.strip()}'" if _DIGIT_LINE.fullmatch(text.strip()) else text


def is_link(text: str) -> bool:
    """Whether this is another program's puzzle: a link, a bare payload, a string or JSON."""
    return not _YAML_KEY.search(text) and bool(re.match(_LINK, text))
