"""A sheet of styled characters, and what a console can show of it."""

from itertools import groupby
from typing import NamedTuple

import click


class Console(NamedTuple):
    colour: bool = False
    unicode: bool = True
    width: int = 80


class Style(NamedTuple):
    """Colours are numbers of the 256-colour palette."""

    ink: int | None = None
    paper: int | None = None
    bold: bool = False
    reverse: bool = False

    def applied(self, text: str, console: Console) -> str:
        if not console.colour or self == PLAIN:
            return text
        return click.style(
            text, self.ink, self.paper, bold=self.bold or None, reverse=self.reverse or None
        )


PLAIN = Style()


class Canvas:
    """Rows and columns may be negative; the sheet is as large as what is written on it."""

    def __init__(self) -> None:
        self._characters: dict[tuple[int, int], tuple[str, Style]] = {}

    def write(self, row: int, column: int, text: str, style: Style = PLAIN) -> None:
        for offset, character in enumerate(text):
            self._characters[row, column + offset] = (character, style)

    def is_free(self, row: int, column: int, length: int) -> bool:
        """Whether text fits here with a space on either side."""
        return all(
            (row, column + offset) not in self._characters for offset in range(-1, length + 1)
        )

    def paste(self, other: "Canvas", column: int) -> None:
        shift = column - other.columns.start
        self._characters |= {(y, x + shift): each for (y, x), each in other._characters.items()}

    @property
    def columns(self) -> range:
        used = [column for _, column in self._characters]
        return range(min(used), max(used) + 1)

    def lines(self, console: Console) -> list[str]:
        rows, columns = [row for row, _ in self._characters], self.columns
        lines = []
        for row in range(min(rows), max(rows) + 1):
            characters = [self._characters.get((row, column), (" ", PLAIN)) for column in columns]
            runs = groupby(characters, lambda character: character[1])
            texts = (
                style.applied("".join(text for text, _ in run), console) for style, run in runs
            )
            lines.append("".join(texts).rstrip())
        return lines
