"""Blocks with an entry for each cell of any board, read and written.

The usual square may be typed in many more ways, so it is left to the reader in `grids`.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import cycle, islice
from string import ascii_lowercase, ascii_uppercase

from snakeasp.formats.grids import read_digits, read_layout
from snakeasp.formats.grids.lines import BLANKS
from snakeasp.model.board import Board, digits_text
from snakeasp.model.errors import Mistake, Problems
from snakeasp.model.geometry import Cell, Layout, components, lettered
from snakeasp.model.messages import plural, quoted
from snakeasp.model.nodes import Line, List, Node, Scalar, is_null, items_of
from snakeasp.model.solution import EMPTY, Parts, contents_text
from snakeasp.text import values
from snakeasp.text.yaml_writer import indented

Held = Mapping[Cell, tuple[int, ...]]

_SEPARATORS = re.compile(r"[\s,;|+\[\]\u2500-\u257f]+")
_BOX_LINE = re.compile(r"[-=+|\s\u2500-\u257f]+")


def read_contents(
    node: Node, board: Board, problems: Problems
) -> Iterator[tuple[Cell, tuple[int, ...], int]]:
    """Each cell that is not left blank, with what it holds and its line."""
    if _is_square(board) and board.traits <= {"shape"}:
        for row, (line, digits) in enumerate(read_digits(node, board.size, problems), 1):
            yield from ((Cell(row, at), (each,), line) for at, each in enumerate(digits, 1) if each)
        return
    for cell, (line, word) in _entries(node, board, problems, wide=board.digits[-1] > 9).items():
        with problems.caught():
            if word.lower() == EMPTY and board.empty_cells != "none":
                yield cell, (), line
            elif not _is_blank(word, board):
                yield cell, digits_in(Scalar(line, word), cell, board), line


def digits_in(word: Scalar, cell: Cell, board: Board) -> tuple[int, ...]:
    """The digit that a word puts into a cell; or the two, as in 7/8."""
    allowed, digits = board.digits_at(cell), []
    for part in word.text.split("/"):
        is_letter = board.digits[-1] > 9 and re.fullmatch("[A-Za-z]", part)
        if not is_letter and not re.fullmatch("[0-9]{1,3}", part):
            advice = f"write {digits_text(allowed)}, or . for a blank"
            raise Mistake(word.line, f"{quoted(word.text)} is no digit; {advice}")
        if digit_named(part) not in allowed:
            fault = f"the digit {part} is out of range; {cell} takes {digits_text(allowed)}"
            raise Mistake(word.line, fault + ", or two as in 1/2" * board.double_cells)
        digits.append(digit_named(part))
    if len(digits) > 1 and not (board.double_cells and board.has(cell)):
        advice = "" if board.double_cells else "; write one, or add 'double_cells: true'"
        raise Mistake(word.line, f"{cell} cannot hold the digits {word.text}{advice}")
    if len(digits) > min(2, len(set(digits))):
        raise Mistake(
            word.line, f"{cell} has {word.text}; a double cell holds two different digits"
        )
    return tuple(sorted(digits))


def digit_named(word: str) -> int:
    """A number, or a letter for one from A = 10."""
    return int(word) if word.isdigit() else int(word, 36)


def read_regions(node: Node, board: Board, problems: Problems) -> Layout | None:
    """Regions from one label per cell, or None if there are problems."""
    if _is_square(board):
        return read_layout(node, board.size, problems)
    before = len(problems.found)
    labels = _entries(node, board, problems)
    most = len(board.cells) if board.empty_cells != "none" else board.house_size or 0
    for label, area in Counter(word for _, word in labels.values()).items():
        line = next(line for line, word in labels.values() if word == label)
        if label == ".":
            problems.add(line, "a dot stands for a hole; give each cell its region's letter")
        elif area > most:
            problems.add(line, f"region {quoted(label)} has {area} cells; the most is {most}")
    if len(problems.found) > before:
        return None
    return lettered(
        [labels[at].text if at in labels else None for at in r] for r in board.positions
    )


def read_parts(node: Node, board: Board, problems: Problems) -> Parts:
    """Neighbours with one label lie in one part. A dot lies in none."""
    labels = {cell: word for cell, (_, word) in _entries(node, board, problems).items()}
    cells = [cell for cell, label in labels.items() if label != "."]
    links = (edge for edge in board.edges if labels.get(edge[0]) == labels.get(edge[1]))
    return tuple(components(cells, links))


def contents_lines(key: str, held: Held, board: Board) -> list[str]:
    """The digits of the grid's cells under a key, with a dot for each that is left out."""
    words = {cell: contents_text(held[cell]) if cell in held else "." for cell in board.cells}
    width = max(map(len, [*words.values(), str(board.digits[-1])]))
    return _block(key, board, lambda cell: words[cell], width)


def parts_lines(key: str, parts: Parts, board: Board) -> list[str]:
    alphabet = ascii_uppercase + ascii_lowercase
    letters: dict[Cell, str] = {}
    for index, part in enumerate(parts):
        beside = {letters.get(a if b in part else b) for a, b in board.edges if {a, b} & {*part}}
        free = (each for each in islice(cycle(alphabet), index, None) if each not in beside)
        letters |= dict.fromkeys(part, next(free))
    return _block(key, board, lambda cell: letters.get(cell, "."), 1)


def _block(key: str, board: Board, word_at: Callable[[Cell], str], width: int) -> list[str]:
    gap = " " * (width > 1)
    rows = [
        gap.join((word_at(cell) if board.has(cell) else "").ljust(width) for cell in row).rstrip()
        for row in board.positions
    ]
    # YAML takes a block's margin from its first row, unless it is told.
    return indented(f"{key}: |" + "2" * (not board.has(Cell(1, 1))), rows)


def _is_square(board: Board) -> bool:
    return board.rows == board.columns == board.size and not board.holes


def _is_blank(word: str, board: Board) -> bool:
    return not word.lower().strip(BLANKS + EMPTY + "0" * (0 not in board.digits))


def _entries(node: Node, board: Board, problems: Problems, wide: bool = False) -> dict[Cell, Line]:
    """Each cell's word. A row may have a blank for each of its holes, or leave them all out."""
    lines = _lines(node)
    rows = list(board.positions)
    if len(lines) == 1 < len(rows):
        rows = [sum(rows, ())]
    if len(lines) > len(rows):
        lines = [line for line in lines if not _BOX_LINE.fullmatch(line.text)]
    if len(lines) < len(rows):
        rows = [row for row in rows if any(map(board.has, row))]
    if len(lines) != len(rows):
        line = lines[min(len(rows), len(lines) - 1)].number if lines else node.line
        raise Mistake(line, f"the grid has {plural(len(lines), 'row')}; it needs {len(rows)}")
    entries = {}
    for (number, text), row in zip(lines, rows, strict=True):
        cells = tuple(filter(board.has, row))
        words = _words(text, wide, has_gaps=cells != row)
        if len(words) not in (len(cells), len(row)):
            what = f"row {row[0].row} of the grid" if len(rows) > 1 else "the grid"
            wanted = f"{len(cells)}" + f", or {len(row)} with the holes" * (cells != row)
            advice = f"write {wanted}, evenly spaced, with . for a blank"
            problems.add(number, f"{what} has {plural(len(words), 'cell')}; {advice}")
            continue
        for cell, word in zip(row if len(words) == len(row) else cells, words, strict=True):
            if board.has(cell):
                entries[cell] = Line(number, word)
            elif not _is_blank(word, board):
                problems.add(number, f"{board.why_not(cell)}; write . or a space there")
    return entries


def _words(text: str, wide: bool, has_gaps: bool) -> list[str]:
    """If some cell stands alone, all do, and 12 is one number; unless holes part them."""
    words = [word for word in _SEPARATORS.split(text) if word]
    cells = [re.findall(r"\w{1,2}(?:/\w{1,2})+|." if wide else r"\w(?:/\w)+|.", w) for w in words]
    lengths = {len(each) for each in cells}
    is_spaced = (
        max(lengths, default=0) <= 2
        and len(words) > 1
        and (wide or (1 in lengths and not has_gaps))
    )
    return [
        part
        for word, parts in zip(words, cells, strict=True)
        for part in ([word] if is_spaced and word.isdigit() else parts)
    ]


def _lines(node: Node) -> list[Line]:
    lines: list[Line] = []
    for item in items_of(node):
        if isinstance(item, List):
            lines.append(Line(item.line, " ".join(map(_listed_word, item.items))))
        else:
            values.text_of(item, "rows of a grid")
            lines += item.lines if isinstance(item, Scalar) else ()
    bare = (Line(number, re.sub(r"(^|\s)#.*", "", text).strip()) for number, text in lines)
    return [Line(number, values.plain_characters(text)) for number, text in bare if text]


def _listed_word(node: Node) -> str:
    """A cell as the JSON has it: a digit, null for a hole, or a list of its digits."""
    if isinstance(node, List):
        return "/".join(values.text_of(item, "a digit") for item in node.items) or EMPTY
    return "." if is_null(node) else values.text_of(node, "a cell of the grid")
