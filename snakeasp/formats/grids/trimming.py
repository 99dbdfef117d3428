"""What stands in the way of a plain block of rows, removed one kind at a time."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from math import isqrt
from string import ascii_uppercase

from snakeasp.formats.grids.borders import labelled_regions
from snakeasp.formats.grids.lines import (
    BLANKS,
    could_divide,
    has_letters,
    is_text,
    may_be_text,
    widths_of,
    words_in,
)
from snakeasp.model.errors import Mistake
from snakeasp.model.geometry import SIZES, Layout
from snakeasp.model.messages import quoted
from snakeasp.model.nodes import Line
from snakeasp.text.values import CELL_PATTERN

_FIELD = r"""[^\s,;|:="'()\[\]{}]+"""
_CELLS = rf"[0-9A-Pa-pxX{re.escape(BLANKS)}]{{12,}}"
_DIGITS = r"[0-9.]+"
_TAIL = r"\s\W*(?:[A-Z][a-z]{2}|[a-z]{4}|\w+=)"
_LEAD = r"\s*(?:>[> ]*|(\w+)(?:[:)]|\s*\||\s))"
_UNDERLINE = r"\s*(?:=+|~+)\s*"
_CODE = r"^\s*\w+ ?(?:=|<-) ?(?=[\[({])|\[/?[a-z]{3,5}\]"
_INNER_LIST = r"[\[({]([^\[\](){}]*)[\])}]"
_NUMBERS = [str(number) for number in range(SIZES[-1] + 1)]
_LABELS = [
    [f"{prefix}{label}" for label in labels]
    for labels in (_NUMBERS[1:], _NUMBERS, ascii_uppercase, ascii_uppercase.replace("I", ""))
    for prefix in ("", "R", "C")
]
_USUAL_SIZES = (4, 6, 8, 9, 12, 16)


@dataclass(frozen=True)
class Trimmed:
    """`asides` are the title, id or rating that stood with the grid."""

    lines: list[Line]
    asides: tuple[Line, ...] = ()
    solution: Line | None = None
    notes: tuple[str, ...] = ()
    layout: Layout | None = None

    def without(self, lines: list[Line], asides: list[Line]) -> "Trimmed":
        said = (Line(number, text.strip(' \t,;"')) for number, text in asides)
        return replace(self, lines=lines, asides=(*self.asides, *(s for s in said if s.text)))


def trimmings(lines: list[Line]) -> Iterator[Trimmed]:
    """Ever bolder readings of the lines. The first that makes a square is meant."""
    plain = without_text(Trimmed(lines))
    bolder = _line_alone(_without_outer(plain, _is_unlike))
    for whole in [plain] if bolder == plain else [plain, bolder]:
        # With its labels or its margin, a table would pass for a larger grid.
        for start in filter(None, (_without_labels(whole), _without_margin(whole), whole)):
            yield start
            yield from filter(None, (step(start) for step in _STEPS))
    # The code round a list may make its last row look like text.
    yield from filter(None, [_from_lists(Trimmed(lines))])


def without_text(grid: Trimmed) -> Trimmed:
    """Less the lines above and below that are surely text, and what is beside a whole line."""
    return _line_alone(
        _without_outer(grid, lambda text, _: is_text(text) and not holds_puzzle(text))
    )


def check_asides(grid: Trimmed) -> None:
    """A clue is no title, and must not be lost as one."""
    for number, text in grid.asides:
        if CELL_PATTERN.search(text) or re.search(r"(?i): +(?:true|yes|[|{\[])", text):
            advice = "put the grid under 'grid: |' and the clues under 'rules:'"
            raise Mistake(number, f"{quoted(text)} is no part of a grid; {advice}")


def longest_cells(text: str) -> str:
    """The longest word that may be a whole puzzle, sound or not."""
    words = (word for word in re.findall(_FIELD, text) if re.fullmatch(_CELLS, word))
    return max(words, key=lambda word: (fits_its_length(word), len(word)), default="")


def holds_puzzle(text: str) -> bool:
    """Whether the line has cells enough for a whole puzzle, sound or not."""
    return bool(longest_cells(text)) or sum(map(f"0123456789{BLANKS}".__contains__, text)) >= 16


def fits_its_length(word: str) -> bool:
    """An id may be as long as a small grid, but has digits and letters that no such grid has."""
    size = round(len(word) ** 0.5)
    return size > 9 or not word.strip("0123456789"[: size + 1] + f"xX{BLANKS}")


def _without_outer(grid: Trimmed, is_aside: Callable[[str, list[Line]], bool]) -> Trimmed:
    lines, start, end = grid.lines, 0, len(grid.lines)
    while end - start > 1 and is_aside(lines[start].text, lines[start + 1 : end]):
        start += 1
        # A heading may be underlined.
        if end - start > 1 and re.fullmatch(_UNDERLINE, lines[start].text):
            start += bool(lines[start + 1].text.strip())
    while end - start > 1 and is_aside(lines[end - 1].text, lines[start : end - 1]):
        end -= 1
    asides = [line for line in lines[:start] + lines[end:] if not could_divide(line.text)]
    return grid.without(lines[start:end], asides) if end - start < len(lines) else grid


def _is_unlike(text: str, others: list[Line]) -> bool:
    rows = [line.text for line in others if not could_divide(line.text)]
    if not rows or not may_be_text(text) or (len(rows) < SIZES[0] and holds_puzzle(text)):
        return False
    if sum(map(holds_puzzle, rows)) == 1 and all(may_be_text(t) or holds_puzzle(t) for t in rows):
        return not holds_puzzle(text)
    typical = rows[len(rows) // 2]
    return not (widths_of(text) & widths_of(typical)) - {1} or (
        has_letters(text) and sum(map(has_letters, rows)) < len(rows) / 3
    )


def _line_alone(grid: Trimmed) -> Trimmed:
    """Of a line with an id, a rating, a solution or regions, only the puzzle."""
    if len(grid.lines) > 1:
        return grid
    ((number, text),) = grid.lines
    fields = re.findall(_FIELD, text)
    for word in fields if len(fields) > 1 and not grid.layout else ():
        if sum(len(each) == len(word) for each in fields) > 1 and (
            layout := labelled_regions(word)
        ):
            line = Line(number, text.replace(word, "").strip(" \t,;|"))
            return _line_alone(replace(grid, lines=[line], layout=layout))
    longest = longest_cells(text)
    whole = [
        word
        for word in fields
        if word == longest or (re.fullmatch(_DIGITS, word) and abs(len(word) - len(longest)) <= 2)
    ]
    is_of_rows = len(whole) > 2 or any(len(w) > 7 and ".." in w and w not in whole for w in fields)
    if not longest or is_of_rows or len(fields) == 1:
        return grid
    # The solution may come first. It is the one without blanks.
    puzzle, *solution = sorted(whole, key=lambda word: not re.search("[^1-9A-Pa-p]", word))
    if solution and len(solution[0]) == len(puzzle) and re.search("[.0]", solution[0]):
        raise Mistake(number, "this line has two puzzles; give each a line of its own")
    for word in whole:
        text = text.replace(word, " ", 1)
    rest = " ".join(
        re.sub(r"""(["'])\s*\1|^\W+$|(?<![^\s,;])[,;|:]|[,;|](?!\S)""", " ", text).split()
    )
    grid = grid.without([Line(number, puzzle)], [Line(number, rest)] if words_in(rest) else [])
    return replace(grid, solution=Line(number, solution[0]) if solution else None)


def _without_tails(grid: Trimmed) -> Trimmed | None:
    """Less the remarks to the right of rows."""
    cuts = [(line, re.search(_TAIL, line.text)) for line in grid.lines]
    tails = [Line(line.number, line.text[cut.start() :]) for line, cut in cuts if cut]
    kept = [Line(line.number, line.text[: cut.start()]) if cut else line for line, cut in cuts]
    return grid.without(kept, tails) if tails else None


def _without_leads(grid: Trimmed) -> Trimmed | None:
    """Less what starts every row: a mail's quote mark, or the row's name."""
    rows = [line for line in grid.lines if not could_divide(line.text.lstrip("> "))]
    leads = {number: re.match(_LEAD, text) for number, text in rows}
    names = [lead[1] for lead in leads.values() if lead]
    if len(names) < len(rows) or (any(names) and not (all(names) and _counts_up(names))):
        return None
    ends = {number: lead.end() for number, lead in leads.items() if lead}
    lines = [Line(n, text[ends.get(n, 0) :].lstrip(">")) for n, text in grid.lines]
    return replace(grid, lines=lines)


def _without_labels(grid: Trimmed) -> Trimmed | None:
    """Less the names of rows and of columns, as in a diagram or a table with its index."""
    rows = [line for line in grid.lines if not could_divide(line.text)]
    if len(rows) <= SIZES[0] or not _counts_up(heads := words_in(rows[0].text)):
        return None
    named = [re.match(r"""[\s|"]*(\w+)"?[\s|‖:,;]""", text) for _, text in rows[1:]]
    names = [match[1] for match in named if match]
    if len(names) != len(named) or len(names) != len(heads) or not _counts_up(names):
        return None
    # The name's place is kept, so that each cell stays under its box line.
    bare = {
        number: (" " * (match.end() - 1) + match[0][-1].strip(",;\t") + text[match.end() :])
        for (number, text), match in zip(rows[1:], named, strict=True)
        if match
    }
    lines = [Line(n, bare.get(n, text)) for n, text in grid.lines if n != rows[0].number]
    note = f"line {rows[0].number} and the first column were read as the names of columns and rows"
    return replace(grid, lines=lines, notes=(*grid.notes, note))


def _without_heads(grid: Trimmed) -> Trimmed | None:
    """Less the names of the columns, where the rows have none."""
    first, *others = grid.lines
    if len(heads := words_in(first.text)) < SIZES[0] or not others or not _counts_up(heads):
        return None
    note = f"line {first.number} was read as the names of the columns"
    return replace(grid, lines=others, notes=(*grid.notes, note))


def _without_code(grid: Trimmed) -> Trimmed | None:
    """Less a variable's name or a forum's tag, on the line of the first or last row."""
    lines = [Line(n, rest) for n, text in grid.lines if (rest := re.sub(_CODE, "", text))]
    return replace(grid, lines=lines) if lines else None


def _counts_up(words: list[str]) -> bool:
    return any([word.upper() for word in words] == labels[: len(words)] for labels in _LABELS)


def _table(lines: list[Line]) -> list[list[str]] | None:
    """The fields of lines that a spreadsheet wrote. An editor may have cut their empty ends."""
    if len(lines) < SIZES[0]:
        return None
    for separator in "\t,;":
        if 2 * sum(separator in line.text for line in lines) > len(lines):
            table = [[field.strip(' "') for field in text.split(separator)] for _, text in lines]
            width = max(map(len, table))
            if separator == "\t" or all(len(fields) == width for fields in table):
                return [fields + [""] * (width - len(fields)) for fields in table]
    return None


def _without_margin(grid: Trimmed) -> Trimmed | None:
    """Less the empty rows and columns around a spreadsheet's range."""
    table = _table(grid.lines)
    if not table or len(table) == len(table[0]) in _USUAL_SIZES:
        return None
    rows = [index for index, fields in enumerate(table) if any(fields)]
    columns = [index for index, fields in enumerate(zip(*table, strict=True)) if any(fields)]
    if not rows:
        return None
    size = max(rows[-1] - rows[0], columns[-1] - columns[0]) + 1
    if len(table) == len(table[0]) and (size not in _USUAL_SIZES or len(table) - size > 2):
        return None
    top, left = _sole_start(rows, size, len(table)), _sole_start(columns, size, len(table[0]))
    if top is None or left is None or size == len(table) == len(table[0]):
        return None
    table = [fields[left : left + size] for fields in table[top : top + size]]
    lines = list(map(_as_row, grid.lines[top:], table))
    note = f"the empty rows and columns around the {size}x{size} grid were left out"
    return replace(grid, lines=lines, notes=(*grid.notes, note))


def _sole_start(used: list[int], size: int, length: int) -> int | None:
    """Where a stretch of `size` must start to cover the used places, if just one can."""
    first, last = max(used[-1] - size + 1, 0), min(used[0], length - size)
    return first if first == last else None


def _padded_table(grid: Trimmed) -> Trimmed | None:
    """A table with a dot in each empty field."""
    table = _table(grid.lines)
    if not table or any("." in fields or "0" in fields for fields in table):
        return None
    return replace(grid, lines=list(map(_as_row, grid.lines, table)))


def _as_row(line: Line, fields: list[str]) -> Line:
    return Line(line.number, " ".join(field or "." for field in fields))


def _from_markdown(grid: Trimmed) -> Trimmed | None:
    """A table with a bar between each two cells, which need not line up. Its head may be empty."""
    rows = [line for line in grid.lines if not re.search("-[-:|]|:-", line.text)]
    table = [[cell.strip() for cell in text.split("|")[1:-1]] for _, text in rows]
    if len(table) > 1 and len(table) == len(table[0]) + 1:
        if any(table[0]) and not _counts_up(table[0]):
            return None
        rows, table = rows[1:], table[1:]
    elif len(grid.lines) - len(rows) > 1:
        return None  # its lines may draw the regions
    if not rows or any(len(cells) != len(table) for cells in table):
        return None
    return replace(grid, lines=list(map(_as_row, rows, table)))


def _from_lists(grid: Trimmed) -> Trimmed | None:
    """The rows of a nested list in any programming language, however it is broken into lines."""
    text = "\n".join(line.text for line in grid.lines)
    lists = [match for match in re.finditer(_INNER_LIST, text) if "," in match[1]]
    if not lists or re.search(r"\b[0-9]", re.sub(_INNER_LIST, "", text[lists[0].start() :])):
        return None
    lines = [
        Line(grid.lines[text.count("\n", 0, match.start())].number, " ".join(match[1].split()))
        for match in lists
    ]
    return replace(grid, lines=lines)


def _unwrapped(grid: Trimmed) -> Trimmed | None:
    """One long line that a mail program broke."""
    *full, last = (text.strip() for _, text in grid.lines)
    width = len(full[0]) if full else 0
    is_wrapped = (
        all(len(text) == width and words_in(text) == [text] for text in full) and len(last) <= width
    )
    if not is_wrapped or width <= SIZES[-1] or isqrt(width) ** 2 == width:
        return None
    return replace(grid, lines=[Line(grid.lines[0].number, "".join([*full, last]))])


def _with_dots_for_spaces(grid: Trimmed) -> Trimmed | None:
    """Where no symbol stands for a blank, a digit's column shows in how far right it stands."""
    if len(grid.lines) == 1:
        number, text = grid.lines[0]
        is_whole = len(text) >= 81 and "  " in text and re.fullmatch("[1-9A-G ]+", text)
        return replace(grid, lines=[Line(number, text.replace(" ", "."))]) if is_whole else None
    rows = {n: text.expandtabs() for n, text in grid.lines if not re.search("[-=─]|__", text)}
    digits = [text for text in rows.values() if re.search(r"\w", text)]
    is_lettered = len(rows) > 9 and any(map(has_letters, digits))
    other_blanks = "[.,;_*?·xX]" + ("|0.*0" if is_lettered else "|(?<![12])0")
    if len(digits) < 2 or any(re.search(other_blanks, text) for text in digits):
        return None
    pattern = r"\w+" if len(rows) > 9 and not is_lettered else r"\w"
    places = [[match.end() - 1 for match in re.finditer(pattern, text)] for text in digits]
    columns = sorted({place for row in places for place in row})
    if len(columns) != len(rows):
        columns = _framed_columns(list(rows.values()), columns)
    # A full grid with a digit left out is a slip, not a grid with one blank.
    is_framed = len({len(text) for text in rows.values()}) == 1 and digits[0][-1] in "|‖!:"
    if not columns or (sum(len(row) < len(columns) for row in places) < 2 and not is_framed):
        return None

    def dotted(text: str) -> str:
        letters = list(text.ljust(columns[-1] + 1))
        for column in columns:
            letters[column] = letters[column].strip() or "."
        return "".join(letters)

    lines = [Line(n, dotted(rows[n]) if n in rows else text) for n, text in grid.lines]
    return replace(grid, lines=lines)


def _framed_columns(rows: list[str], used: list[int]) -> list[int]:
    """The columns of cells between bars, even those that hold no digit. Empty, if in doubt."""
    frames = Counter(tuple(bar.start() for bar in re.finditer("[|‖!:]", text)) for text in rows)
    bars = next(iter(frames))
    if len(frames) > 1 or len(bars) < 2 or len(rows) % (len(bars) - 1):
        return []
    cells, columns = len(rows) // (len(bars) - 1), []
    for left, right in pairwise(bars):
        room = (right - left - 1) / cells
        for cell in range(cells):
            start = left + 1 + cell * room
            inside = [place for place in used if start <= place + 0.5 < start + room]
            columns += inside or [int(start + room / 2)]
    return columns if len(columns) == len(rows) and set(used) <= set(columns) else []


_STEPS: tuple[Callable[[Trimmed], Trimmed | None], ...] = (
    _without_tails,
    _without_leads,
    _padded_table,
    _from_markdown,
    _from_lists,
    _unwrapped,
    _with_dots_for_spaces,
    _without_code,
    _without_heads,
)
