"""Where a puzzle comes from: a file, standard input, or text."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice, starmap
from pathlib import Path
from typing import BinaryIO, NamedTuple

from snakeasp.formats.collection import Document, documents_in
from snakeasp.formats.documents import numbered
from snakeasp.formats.grids import is_grid, sound_size
from snakeasp.formats.grids.lines import node_of
from snakeasp.formats.grids.notations import holds_digits, is_notation
from snakeasp.model.errors import Mistake
from snakeasp.model.nodes import Line
from snakeasp.text.characters import (
    MAX_BYTES,
    check_length,
    decoded,
    opened,
    read_lines,
    read_stream,
    tidied,
)

STANDARD_INPUT = "-"

_DIGIT_LINE = r"(?:[0-9A-G._*-] ?){16,}"
_PLACE = r"(?s)(.+):([0-9]{1,12})"
_YAML_KEY = r"(?m)^(?:size|grid|rules):"
_LINK = r"""(?x)
    (?:\s*\#(?!m=).*\n)* [\s<>|`'"“‘(*]* (?:\[[^\]\n]*\]\()?
    (?: (?i:https?)(?:://|%3A)
      | (?i:[\w.-]*(?:f-puzzles\.com|sudokupad\.app|sudokumaker\.app|crackingthecryptic\.com
          |github\.io|tinyurl\.com))[/?]
      | (?:fpuzzles|fpuz|scl|ctc)?N4[IS][\w+/%]{4} | scf[0-9A-Za-x]{14,}\s*\Z
      | [\w.-]{1,200}\.[a-z]{2,}/\S*?(?<=[/?=])(?:fpuzzles|fpuz|scl|ctc)?N4[IS]
      | \{(?=(?s:.*?)"(?:puzzle|sudoku)"\s*:\s*\{)(?=(?s:.*?)"constraints")
      | [\#?]?m=(?:solve|edit)&
      | \.(?:[A-Z][A-Za-z]*)?\\?~ | \.[A-Z][a-z][A-Za-z]*\s*(?:\.|\Z)
      | \{(?s:.*?)(?:"(?:grid|cells)"\s*:\s*\[\s*\[\s*\{|(?<=[{,])ce:\[\[) )
"""


class Source(NamedTuple):
    """`folder` is where the puzzle's own rule files are looked for.

    One puzzle of a collection has its `document`, and is named FILE:LINE after its `file`.
    """

    name: str
    text: str
    folder: Path | None = None
    document: Document | None = None
    file: str = ""


def open_source(argument: str | os.PathLike[str]) -> Source:
    """The text behind a PUZZLE argument: a path, FILE:LINE, `-`, or the puzzle itself."""
    name = os.fspath(argument)
    if _is_the_puzzle(argument):
        return Source(name, name)
    if file := _collection_of(name):
        if found := next((each for each in sources_in(file) if each.name == name), None):
            return found
        raise Mistake(None, "no puzzle of a collection starts on this line")
    with _opened(argument) as (stream, folder):
        return Source(name, read_stream(stream), folder)


def sources_in(argument: str | os.PathLike[str] | Source) -> Iterator[Source]:
    """Each puzzle behind a PUZZLE argument. A large file is read only as far as they are taken."""
    if isinstance(argument, Source):
        whole = argument
    elif _is_the_puzzle(argument) or _collection_of(os.fspath(argument)):
        whole = open_source(argument)
    else:
        with _opened(argument) as (stream, folder):
            whole = Source(os.fspath(argument), "", folder)
            if len(head := stream.read(MAX_BYTES + 1)) > MAX_BYTES:
                # A pipe is measured as it is read.
                length = os.path.getsize(argument) if os.path.isfile(argument) else 0
                lines = starmap(Line, enumerate(read_lines(head, stream, length), 1))
                yield from _named(documents_in(lines), whole, len(head))
                return
        whole = whole._replace(text=decoded(head))
    text = text_of(whole)
    has_several_links = whole.name != whole.text and len(re.findall(r"(?m)^<?https?://", text)) > 1
    if whole.document:
        yield whole
    elif is_link(text) and not has_several_links:
        yield whole._replace(document=Document(1, text), file=whole.name)
    else:
        yield from _named(documents_in(numbered(text)), whole)


def sole_source(argument: str | os.PathLike[str] | Source) -> Source:
    source, *others = islice(sources_in(argument), 2)
    if others and others[0].document:
        raise Mistake(
            others[0].document.start,
            "a second puzzle starts here; solve, count and test take a whole collection, "
            f"and elsewhere name one of its puzzles, as in {source.name}",
        )
    return source


def split_place(name: str) -> tuple[str, int]:
    """The file and line in the name of a collection's puzzle. Any other name has the line 0."""
    place = re.fullmatch(_PLACE, name)
    return (place[1], int(place[2])) if place else (name, 0)


def text_of(source: Source) -> str:
    """The source as YAML, as a bare grid or as a link."""
    check_length(len(source.text))
    # Text copied from a chat or a web page brings its code fence along.
    return re.sub(r"\A(\s*)```\w* *\n((?s:.*)\n)``` *\n*\Z", r"\1\n\2", tidied(source.text))


def is_link(text: str) -> bool:
    """Whether this is another program's puzzle: a link, a bare payload, a string or JSON.

    A link that holds mere digits counts as a grid.
    """
    if re.search(_YAML_KEY, text) or not re.match(_LINK, text):
        return False
    address = re.search(r"(?m)^[^#\n]*?(https?://[^\s)>]+)", text)
    if address and holds_digits(address[1]):
        return False
    # An address too short for a payload only says where the grid below it is from.
    below = list(numbered(text[address.end() :]))[1:] if address else []
    return not (address and len(address[1]) < 100 and below and sound_size(below))


def _named(documents: Iterator[Document], whole: Source, length: int = 0) -> Iterator[Source]:
    first = list(islice(documents, 2))
    if len(first) == 1:
        check_length(length)
    for each in chain(first, documents):
        name = whole.name if len(first) == 1 else f"{whole.name}:{each.start}"
        yield Source(name, each.text, whole.folder, each, whole.name)


def _is_the_puzzle(argument: str | os.PathLike[str]) -> bool:
    if not isinstance(argument, str) or os.path.exists(argument):
        return False
    text = tidied(argument).strip()
    if re.fullmatch(_DIGIT_LINE, text) or is_link(text) or is_notation(text) or holds_digits(text):
        return True
    return not re.search(r"\.[a-z]{2,4}\Z", text) and is_grid(node_of(list(numbered(text))))


def _collection_of(name: str) -> str | None:
    file, line = split_place(name)
    return file if line and not os.path.exists(name) and os.path.isfile(file) else None


@contextmanager
def _opened(argument: str | os.PathLike[str]) -> Iterator[tuple[BinaryIO, Path | None]]:
    """The stream, and the folder of its file."""
    if argument != STANDARD_INPUT:
        with opened(Path(argument)) as stream:
            yield stream, Path(argument).parent
    elif sys.stdin is None:
        raise Mistake(None, "standard input is closed")
    else:
        yield sys.stdin.buffer, None
