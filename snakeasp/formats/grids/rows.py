"""Lines, to rows that have a word for each cell."""

import re
from collections import Counter
from itertools import groupby
from math import isqrt
from typing import NamedTuple

from snakeasp.formats.grids.lines import BLANKS, could_divide, widths_of, words_in
from snakeasp.model.errors import Mistake, Problems
from snakeasp.model.geometry import SIZES
from snakeasp.model.messages import plural
from snakeasp.model.nodes import Line

_LETTER = re.compile("[A-Fa-f]")


class Row(NamedTuple):
    line: int
    words: list[str]


def fitting_rows(lines: list[Line], size: int | None) -> list[Row] | None:
    """The rows, if the lines make a square: of that size, or else of any."""
    for each in [size] if size else _possible_sizes(lines):
        trial = Problems("")
        with trial.caught():
            rows = rows_in(lines, each, trial)
        if not trial.found:
            return rows
    return None


def likely_size(lines: list[Line]) -> int:
    """The size that a faulty block most likely was meant to have."""
    widths = [width for _, text in lines if not could_divide(text) for width in widths_of(text)]
    widths += [text.count(separator) + 1 for _, text in lines for separator in ",;\t"]
    if len(lines) == 1:
        widths = [round(width**0.5) for width in widths]
    likely = Counter(width for width in [*widths, len(lines)] if width in SIZES).most_common(1)
    if not likely:
        advice = "add 'size:', from 4 to 16"
        raise Mistake(lines[0].number, f"cannot tell the size from this grid; {advice}")
    return likely[0][0]


def rows_in(lines: list[Line], size: int, problems: Problems) -> list[Row]:
    """If there are problems, rows may be missing."""
    if len(lines) == 1:
        return _cut_into_rows(lines[0], size)
    wrapped = [Row(line.number, list(word)) for line in lines for word in words_in(line.text)]
    if len(lines) < size and [len(row.words) for row in wrapped] == [size] * size:
        return wrapped
    first, lines = lines[0], _without_dividers(lines, size)
    has_letters = any(map(_LETTER.search, (line.text for line in lines)))
    rows = []
    for position, line in enumerate(lines[: SIZES[-1] + 1], 1):
        if words := _split(line.text, size, size, has_letters):
            rows.append(Row(line.number, words))
        else:
            width = min(widths_of(line.text), key=lambda width: abs(width - size))
            fault = f"has {plural(width, 'cell')}" if width != size else "is ambiguous"
            letters = " and A for 10" if size > 9 else ""
            advice = f"write {size}, evenly spaced, with . for a blank{letters}"
            problems.add(line.number, f"row {position} of the grid {fault}; {advice}")
    if len(lines) != size:
        line = lines[min(size, len(lines) - 1)] if lines else first
        raise Mistake(line.number, f"the grid has {plural(len(lines), 'row')}; it needs {size}")
    return rows


def _possible_sizes(lines: list[Line]) -> list[int]:
    if len(lines) > 1:
        rows = sum(not could_divide(text) for _, text in lines)
        return [size for size in SIZES if size >= rows]
    text = lines[0].text
    counts = {*widths_of(text), *(text.count(separator) + 1 for separator in ",;\t")}
    return sorted({isqrt(count) for count in counts}.intersection(SIZES))


def _cut_into_rows(line: Line, size: int) -> list[Row]:
    area = size * size
    words = _split(line.text, area, size, bool(_LETTER.search(line.text)))
    if words is None:
        width = min(widths_of(line.text), key=lambda width: abs(width - area))
        fault = f"has {plural(width, 'cell')}" if width != area else "has uneven rows"
        advice = f"write {size} rows of {size}, with . for a blank"
        raise Mistake(line.number, f"the grid {fault}; {advice}")
    return [Row(line.number, words[start : start + size]) for start in range(0, area, size)]


def _split(text: str, count: int, size: int, has_letters: bool = False) -> list[str] | None:
    """The line as exactly `count` cells, or None."""
    words = words_in(text)
    # Beside one-digit numbers, a run of blanks is that many cells.
    has_runs = size <= 9 and any(len(word) > 1 and not word.strip(f"0{BLANKS}") for word in words)
    if len(words) == count and not has_runs:
        return words
    lengths = set(map(len, words))
    # Among separated cells, 12 is one number, and a row with it is short.
    separated = max(lengths, default=0) == 2 and (1 in lengths or (size > 9 and not has_letters))
    # Where letters stand for the large digits, 10 is two cells.
    has_ten = size > 9 and "10" in text and not has_letters and any(b in text for b in "._-")
    # In one long line, only even groups show that no cell has slipped into the next row.
    uneven = count > size and len(lengths) > 1
    if sum(map(len, words)) == count and not (separated or uneven or has_ten):
        return list("".join(words))
    for separator in ",;\t":
        fields = ["".join(words_in(field)) or "." for field in text.split(separator)]
        leaves_blanks_empty = "." not in text and not (len(words) == count - 1 and "0" in words)
        if len(fields) == count and leaves_blanks_empty and all(len(f) <= 2 for f in fields):
            return fields if len(words) == count - fields.count(".") else None
    return None


def _without_dividers(lines: list[Line], size: int) -> list[Line]:
    sure_rows = "".join(line.text for line in lines if not could_divide(line.text))
    has_other_blanks = bool(re.search("[.0_]", sure_rows)) and "-" not in sure_rows

    def could_be_row(text: str) -> bool:
        """A box line must not fill in for a row that was forgotten."""
        is_box_line = (
            "=" in text
            or "─" in text
            or ("+" in text and "+" not in sure_rows)
            or (has_other_blanks and bool(re.search(r"-[|+!]-", text)))
        )
        return not is_box_line and _split(text, size, size) is not None

    lines = [line for line in lines if not could_divide(line.text) or could_be_row(line.text)]
    if len(lines) <= size:
        return lines
    # Dashes and underscores draw lines; a row of other blanks is surely a row.
    doubtful = [could_divide(text) and bool(re.search("[-_]", text)) for _, text in lines]
    surplus = len(lines) - size
    if surplus >= sum(doubtful):
        return [line for line, doubt in zip(lines, doubtful, strict=True) if not doubt]
    first = doubtful.index(True)
    if sum(doubt for doubt, _ in groupby(doubtful)) == 1:
        # Within one run of such lines, every reading gives the same grid.
        return lines[:first] + lines[first + surplus :]
    raise Mistake(
        lines[first].number,
        "it is ambiguous which lines of dashes are blank rows and which are box lines; "
        "write blanks as . or delete the box lines",
    )
