"""Blocks of digits or region letters, in the many ways that people type them."""

import re
from collections import Counter
from itertools import groupby
from math import isqrt
from string import ascii_uppercase

from snakeasp.errors import Mistake, Problems
from snakeasp.model.geometry import SIZES, Layout, lettered
from snakeasp.model.nodes import Line, List, Node, Scalar, is_null, items_of
from snakeasp.syntax.values import plain_characters, text_of
from snakeasp.text import plural, quoted

_BLANKS = ".0-_*?·•"
_BOX_DRAWING = str.maketrans(
    dict.fromkeys(map(chr, range(0x2500, 0x2580)), "=") | dict.fromkeys("│┃║╎╏┆┇┊┋¦", "|")
)
_SEPARATORS = re.compile(r"[\s,;|+:/\[\]]+")
# Frames are drawn with dots, stars and quotes at their corners.
_FRAME = re.compile(r"[-_=+|:.'*\s]*")
_MAX_LINES = 400


def grid_size(node: Node) -> int:
    """The size that a block has, or most likely was meant to have."""
    lines = _lines(node)
    for size in SIZES:
        trial = Problems("")
        with trial.caught():
            _rows(node, size, trial)
        if not trial.found:
            return size
    widths = [width for line in lines if not _could_divide(line) for width in _widths(line)]
    if len(lines) == 1:
        widths = [round(width**0.5) for width in widths]
    likely = Counter(width for width in [*widths, len(lines)] if width in SIZES).most_common(1)
    if not likely:
        raise Mistake(node.line, "cannot tell the size from this grid; add 'size:', from 4 to 16")
    return likely[0][0]


def read_digits(node: Node, size: int, problems: Problems) -> list[tuple[int, list[int]]]:
    """Each row's line and digits, 0 for a blank. If there are problems, rows may be missing."""
    rows = []
    for line, words in _rows(node, size, problems):
        with problems.caught():
            rows.append((line, [_digit(word, size, line) for word in words]))
    return rows


def read_layout(node: Node, size: int, problems: Problems) -> Layout | None:
    """Regions from one label per cell, or None if there are problems."""
    before = len(problems.found)
    rows = _rows(node, size, problems)
    if len(problems.found) > before:
        return None
    areas = Counter(label for _, labels in rows for label in labels)
    for label, area in areas.items():
        if area != size:
            problems.add(
                next(line for line, labels in rows if label in labels),
                f"region {quoted(label)} has {plural(area, 'cell')}; each region needs {size}",
            )
    return None if len(problems.found) > before else lettered(labels for _, labels in rows)


def _digit(word: str, size: int, line: int) -> int:
    if not word.strip(_BLANKS):
        return 0
    if re.fullmatch("[0-9]{1,3}", word):
        digit = int(word)
    elif size > 9 and re.fullmatch("[a-zA-Z]", word):
        digit = 10 + ascii_uppercase.index(word.upper())
    else:
        raise Mistake(line, f"{quoted(word)} is no digit; write 1 to {size}, or . for a blank")
    if digit > size:
        raise Mistake(line, f"the digit {word} is out of range; this grid has 1 to {size}")
    return digit


def _rows(node: Node, size: int, problems: Problems) -> list[tuple[int, list[str]]]:
    lines = _lines(node)
    if len(lines) == 1:
        return _cut_into_rows(lines[0], size)
    wrapped = [(line.number, list(word)) for line in lines for word in _words(line.text)]
    if len(lines) < size and [len(row) for _, row in wrapped] == [size] * size:
        return wrapped
    lines = _without_dividers(lines, size)
    rows = []
    for position, line in enumerate(lines, 1):
        if words := _split(line.text, size, size):
            rows.append((line.number, words))
        else:
            width = min(_widths(line), key=lambda width: abs(width - size))
            fault = f"has {plural(width, 'cell')}" if width != size else "is ambiguous"
            advice = f"write {size}, evenly spaced, with . for a blank" + " and A for 10" * (
                size > 9
            )
            problems.add(line.number, f"row {position} of the grid {fault}; {advice}")
    if len(lines) != size:
        line = lines[min(size, len(lines) - 1)] if lines else Line(node.line, "")
        raise Mistake(line.number, f"the grid has {plural(len(lines), 'row')}; it needs {size}")
    return rows


def _cut_into_rows(line: Line, size: int) -> list[tuple[int, list[str]]]:
    words = _split(line.text, size * size, size)
    if words is None:
        width = min(_widths(line), key=lambda width: abs(width - size * size))
        fault = f"has {plural(width, 'cell')}" if width != size * size else "has uneven rows"
        advice = f"write {size} rows of {size}, with . for a blank"
        raise Mistake(line.number, f"the grid {fault}; {advice}")
    return [(line.number, words[start : start + size]) for start in range(0, size * size, size)]


def _lines(node: Node) -> list[Line]:
    if isinstance(node, List) and _is_flat(node):
        lines = [_joined(node)]
    else:
        lines = [line for item in items_of(node) for line in _typed_lines(item)]
    cleaned = [
        Line(number, plain_characters(re.sub(r"(^|\s)#.*", "", text)).translate(_BOX_DRAWING))
        for number, text in lines
    ]
    cleaned = [Line(number, text.strip()) for number, text in cleaned if text.strip()]
    if not cleaned:
        raise Mistake(node.line, "the grid is empty; indent its rows under 'grid: |'")
    if len(cleaned) > _MAX_LINES:
        raise Mistake(node.line, f"the grid has {len(cleaned):,} rows; the largest has 16")
    return cleaned


def _typed_lines(node: Node) -> tuple[Line, ...]:
    if isinstance(node, List):
        return (_joined(node),)
    text_of(node, "rows of a grid")
    assert isinstance(node, Scalar)
    return node.lines


def _is_flat(node: List) -> bool:
    """Whether a list holds all the cells rather than the rows."""
    return isqrt(len(node.items)) in SIZES and all(
        isinstance(item, Scalar) and (item.is_null or len(item.text) <= 2) for item in node.items
    )


def _joined(cells: List) -> Line:
    words = ["." if is_null(item) else text_of(item, "a cell of the grid") for item in cells.items]
    return Line(cells.line, " ".join(words))


def _words(text: str) -> list[str]:
    return [word for word in _SEPARATORS.split(text) if word]


def _widths(line: Line) -> set[int]:
    words = _words(line.text)
    return {len(words), sum(map(len, words))}


def _split(text: str, count: int, size: int) -> list[str] | None:
    """The line as exactly `count` cells, or None."""
    words = _words(text)
    # Beside one-digit numbers, a run of blanks is that many cells.
    has_runs = size <= 9 and any(len(word) > 1 and not word.strip(_BLANKS) for word in words)
    if len(words) == count and not has_runs:
        return words
    lengths = set(map(len, words))
    # Among separated cells, 12 is one number, and a row with it is short.
    separated = max(lengths, default=0) == 2 and (1 in lengths or size > 9)
    has_ten = size > 9 and "10" in text and any(blank in text for blank in "._-")
    # In one long line, only even groups show that no cell has slipped into the next row.
    uneven = count > size and len(lengths) > 1
    if sum(map(len, words)) == count and not (separated or uneven or has_ten):
        return list("".join(words))
    for separator in ",;":
        fields = [field.strip() or "." for field in text.split(separator)]
        leaves_blanks_empty = "." not in text and not (len(words) == count - 1 and "0" in words)
        if len(fields) == count and leaves_blanks_empty and all(len(f) <= 2 for f in fields):
            return fields
    return None


def _could_divide(line: Line) -> bool:
    """Whether a line may be a box line. One with blanks in it may also be a row."""
    return bool(_FRAME.fullmatch(line.text)) and (
        "." not in line.text or "--" in line.text or "==" in line.text
    )


def _without_dividers(lines: list[Line], size: int) -> list[Line]:
    sure_rows = "".join(line.text for line in lines if not _could_divide(line))
    has_other_blanks = bool(re.search("[.0_]", sure_rows)) and "-" not in sure_rows

    def could_be_row(line: Line) -> bool:
        """A box line must not fill in for a row that was forgotten."""
        is_box_line = (
            "=" in line.text
            or ("+" in line.text and "+" not in sure_rows)
            or (has_other_blanks and bool(re.search(r"-[|+]-", line.text)))
        )
        return not is_box_line and _split(line.text, size, size) is not None

    lines = [line for line in lines if not _could_divide(line) or could_be_row(line)]
    if len(lines) <= size:
        return lines
    # Dashes and underscores draw lines; a row of other blanks is surely a row.
    doubtful = [_could_divide(line) and bool(re.search("[-_]", line.text)) for line in lines]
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
