"""The lines of a typed grid, and what each of them may be: a row, a box line or text."""

import re
from collections.abc import Iterable, Iterator
from math import isqrt

from snakeasp.model.errors import Mistake
from snakeasp.model.geometry import SIZES
from snakeasp.model.nodes import Line, List, Node, Scalar, is_null, items_of
from snakeasp.text.values import plain_characters, text_of

BLANKS = ".-_*?·•"
MAX_LINES = 400
MAX_LENGTH = 30_000

# Of all the characters that draw boxes, light and heavy ones of each direction are kept apart.
_BOX_DRAWING = str.maketrans(
    dict.fromkeys(map(chr, range(0x2500, 0x2580)), "+")
    | dict.fromkeys("─╌┄┈", "─")
    | dict.fromkeys("━═╍┅┉", "=")
    | dict.fromkeys("│╎┆┊¦", "|")
    | dict.fromkeys("┃║╏┇┋", "‖")
)
_SEPARATORS = r"""[\s,;|‖!+:/\[\](){}"']+"""
# Frames are drawn with dots, stars and quotes at their corners.
_FRAME = r"[-─_=+|‖!:.'*\s]*"
_NO_ROW = r"[a-wyz][a-z][^.0-9]*(?::|$)"
# In a table, #12 is a puzzle's number.
_COMMENT = r"(?:^(?!#[0-9]+[,;\t])| )#.*"
_OF_HASHES = r"[#1-9\s,;|]+"
_ROW_NAME = r"(?i)^\s*row ?([0-9]{1,2}) ?[:=]"
_TILDES = r"[\s+|]*~~[~\s+|]*"
_NOTHING = r"(?<![\w.])(?:None|null|nil|nan|NaN|NA)(?![\w.])"
_WHOLE_FLOAT = r"(?<![^,;\t\[ ])([0-9]{1,2})\.0(?![^,;\t\]])"
_ROUNDED = r"[0-9][.,][0-9]+[Ee]\+[0-9]{2,3}"
_WORD = r"(?![Xx]{3})[A-Z][a-z]{2}|\bN[or]\b|[^\W\x00-\x7f]|\w=\w|^sep="
_LABEL = r"\W*[0-9]{1,3}\W?|[0-9]{1,2}[ x][0-9]{1,2}|[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{2,4}"


def lines_of(node: Node) -> list[Line]:
    """Those that hold anything, without comments. Their spacing is kept, as it may be blanks."""
    typed = typed_lines(node)
    if has_hashes_for_blanks(typed):
        typed = list(with_dots_for_hashes(typed))
    lines = [
        Line(number, text.replace("~", "=") if re.fullmatch(_TILDES, text) else text)
        for number, text in map(cleaned, typed)
        if not is_empty(text)
    ]
    if not lines:
        raise Mistake(node.line, "the grid is empty; indent its rows under 'grid: |'")
    if len(lines) > MAX_LINES:
        raise Mistake(node.line, f"the grid has {len(lines):,} rows; the largest has 16")
    if sum(len(text) for _, text in lines) > MAX_LENGTH:
        raise Mistake(node.line, f"too long for a grid: the limit is {MAX_LENGTH:,} characters")
    for number, text in lines:
        if re.fullmatch(_ROUNDED, text):
            advice = "format its column as text, and fill it in again"
            raise Mistake(number, f"a spreadsheet has rounded these digits to a number; {advice}")
    return lines


def typed_lines(node: Node) -> list[Line]:
    if isinstance(node, List) and _is_flat(node):
        return [_joined(node)]
    return [line for item in items_of(node) for line in _lines_of_item(item)]


def has_hashes_for_blanks(lines: list[Line]) -> bool:
    """Whether lines of digits and # have a grid's worth of cells, and no row has other blanks."""
    rows = [text for _, text in lines if text.count("#") > 1 and re.fullmatch(_OF_HASHES, text)]
    cells = "".join(word for text in rows if re.search("[1-9]", text) for word in words_in(text))
    return len(cells) >= SIZES[0] * 3 and not any(
        is_row(text) and re.search("[.0_]", text) for _, text in map(cleaned, lines)
    )


def with_dots_for_hashes(lines: Iterable[Line]) -> Iterator[Line]:
    for number, text in lines:
        is_of_cells = re.fullmatch(_OF_HASHES, text) and len("".join(words_in(text))) >= SIZES[0]
        yield Line(number, text.replace("#", ".") if is_of_cells else text)


def node_of(lines: list[Line]) -> Scalar:
    return Scalar(lines[0].number, "\n".join(line.text for line in lines), False, tuple(lines))


def cleaned(line: Line) -> Line:
    text = line.text
    if "#" in text:
        text = re.sub(_COMMENT, "", text.replace("\t#", " #"))
    if not text.isascii():
        text = plain_characters(text).translate(_BOX_DRAWING)
    if "," in text or "\t" in text or ";" in text:  # as a program prints a table
        text = re.sub(_WHOLE_FLOAT, r"\1", re.sub(_NOTHING, ".", text))
    return Line(line.number, re.sub(_ROW_NAME, r"r\1:", text))


def is_empty(text: str) -> bool:
    """A row of blanks from a spreadsheet is not: it has a tab between each two cells."""
    return not text.strip() and text.count("\t") < SIZES[0] - 1


def words_in(text: str) -> list[str]:
    return [word for word in re.split(_SEPARATORS, text) if word]


def widths_of(text: str) -> set[int]:
    """How many cells the line has, if they are separated and if they are not."""
    words = words_in(text)
    return {len(words), sum(map(len, words))}


def could_divide(text: str) -> bool:
    """Whether a line may be a box line. One with blanks in it may also be a row."""
    is_ruled = "--" in text or "==" in text or "─" in text
    return bool(text.strip() and re.fullmatch(_FRAME, text)) and (is_ruled or "." not in text)


def is_row(text: str) -> bool:
    """Whether the line is surely of a grid: it has cells or a frame, and no word."""
    is_long_enough = len(text.strip()) >= SIZES[0] or text.count("\t") > 1
    return is_long_enough and not is_text(text) and not re.search(_NO_ROW, text)


def is_text(text: str) -> bool:
    """Whether the line has a word that no row could have."""
    return bool(re.search(_WORD, text))


def may_be_text(text: str) -> bool:
    """Whether it has letters, or is a mere number or date."""
    return has_letters(text) or bool(re.fullmatch(_LABEL, text.strip()))


def has_letters(text: str) -> bool:
    """Other than x, the letter that most often stands for a blank."""
    return bool(re.search(r"[^\W\d_xX]", text))


def _lines_of_item(node: Node) -> tuple[Line, ...]:
    if isinstance(node, List):
        return (_joined(node),)
    text_of(node, "rows of a grid")
    assert isinstance(node, Scalar)
    return node.lines


def _is_flat(node: List) -> bool:
    """Whether a list holds all the cells rather than the rows."""
    return isqrt(len(node.items)) in SIZES and all(
        isinstance(item, Scalar) and (is_null(item) or len(item.text) <= 2) for item in node.items
    )


def _joined(cells: List) -> Line:
    words = ["." if is_null(item) else text_of(item, "a cell of the grid") for item in cells.items]
    return Line(cells.line, ", ".join(words))
