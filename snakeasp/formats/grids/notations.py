"""Other programs' one-line forms, to a plain line of cells and the clues that they add."""

import re
from collections import defaultdict
from collections.abc import Callable
from math import isqrt
from typing import NamedTuple

from snakeasp.formats.grids.borders import labelled_regions
from snakeasp.formats.grids.lines import BLANKS
from snakeasp.formats.grids.trimming import fits_its_length
from snakeasp.model.board import Board
from snakeasp.model.errors import Mistake
from snakeasp.model.geometry import SIZES, Cell, Layout, lettered
from snakeasp.model.messages import quoted

_LINK = r"(?i)<?(?:https?://|www\.)\S+"
_LINE_OF_CELLS = r"[0-9A-G._*xX-]{16,}"
_ADVICE = "write a puzzle file"
VARIANTS = (
    r"(?i)killer|jigsaw|squiggl|sudoku[-_ ]?x(?![a-z])|(?<![a-z])x[-_ ]?sudoku|diagonal|windoku"
    r"|hyper|colou?r(?:doku|sudoku)|str8ts|ken-?(?:ken|doku)|thermo|anti[-_ ]?k|sandwich|kropki"
    r"|consecutive|arrow|knight|irregular|disjoint|whisper|renban|palindrom"
)


class Notation(NamedTuple):
    """`cells` has a word for each: a digit, pencil marks or a dot. A cage's sum comes first."""

    cells: list[str]
    notes: tuple[str, ...] = ()
    cages: tuple[tuple[int, list[Cell]], ...] = ()
    has_diagonals: bool = False
    layout: Layout | None = None
    solution: str = ""


def read_notation(text: str, line: int) -> Notation | None:
    """None, if the text is in none of these forms."""
    for pattern, read in _NOTATIONS:
        if match := re.fullmatch(pattern, text.strip()):
            try:
                return read(match)
            except ValueError as error:
                raise Mistake(line, str(error)) from None
    return None


def is_notation(text: str) -> bool:
    """Whether it is in one of these forms, sound or not, other than a link."""
    return any(re.fullmatch(pattern, text) for pattern, _ in _NOTATIONS if pattern != _LINK)


def holds_digits(link: str) -> bool:
    """Whether a link holds a line of cells, and nothing else that could be a puzzle."""
    if not re.fullmatch(_LINK, link.strip()):
        return False
    pieces = _pieces(link)
    others = (piece for piece in pieces if not _is_grid(piece))
    return any(map(_is_grid, pieces)) and not any(
        re.search("N4[IS]|~", piece) or len(piece) > 200 for piece in others
    )


def _pieces(link: str) -> list[str]:
    from urllib.parse import unquote

    pieces = re.split("[/?&=#,;:]", unquote(link.strip().strip("<>")))
    return [re.sub(r"\.[a-z]{3,4}$", "", piece) for piece in pieces]


def _is_grid(word: str) -> bool:
    size = isqrt(len(word))
    is_square = size in SIZES and size * size == len(word)
    return is_square and bool(re.fullmatch(_LINE_OF_CELLS, word)) and fits_its_length(word)


def _link(match: re.Match[str]) -> Notation | None:
    if not holds_digits(match[0]):
        return None
    pieces = _pieces(match[0])
    # The solution may come first. It is the one without blanks.
    puzzle, *others = sorted(filter(_is_grid, pieces), key=lambda p: not re.search("[^1-9A-G]", p))
    advice = "write it as a puzzle file, with its rules"
    if variant := re.search(VARIANTS, match[0]):
        raise ValueError(f"this link's digits do not say what {quoted(variant[0])} adds; {advice}")
    solution = next((each for each in others if _completes(each, puzzle)), "")
    for piece in pieces:
        is_of_cells = re.fullmatch("[0-9.]{30,}", piece) or labelled_regions(piece)
        if is_of_cells and piece not in (puzzle, solution):
            raise ValueError(f"this link holds more than one line of digits; {advice}")
    note = "only the digits of this link were read, as a classic sudoku"
    return Notation(list(puzzle), (note,), solution=solution)


def _completes(solution: str, puzzle: str) -> bool:
    return len(solution) == len(puzzle) and all(
        digit.isalnum() and digit != "0" and given in f"{digit}0xX{BLANKS}"
        for digit, given in zip(solution, puzzle, strict=True)
    )


def _hodoku(match: re.Match[str]) -> Notation:
    """A + marks a digit that was placed. A deleted candidate is its digit, row and column."""
    cells = list(match["cells"].replace("+", ""))
    if len(cells) != 81:
        raise ValueError(f"this HoDoKu line has {len(cells)} cells; it needs 81")
    for word in match["deleted"].split():
        if not re.fullmatch("[1-9]{3}", word):
            raise ValueError(f"{quoted(word)} is no deleted candidate: a digit, row and column")
        index = (int(word[1]) - 1) * 9 + int(word[2]) - 1
        if match["cells"].replace("+", "")[index] in ".0":
            marks = "123456789" if cells[index] in ".0" else cells[index]
            cells[index] = marks.replace(word[0], "")
            if not cells[index]:
                raise ValueError(f"every candidate of r{word[1]}c{word[2]} is deleted")
    if match["deleted"].strip():
        cells = ["123456789" if cell in ".0" else cell for cell in cells]
    placed = ("the digits marked + were placed by a solver, and were read as givens",)
    return Notation(cells, placed if "+" in match["cells"] else ())


def _jsudoku(match: re.Match[str]) -> Notation:
    """Each cell has 256 times its cage's sum, plus the number of that cage."""
    size, numbers = int(match["width"]) * int(match["height"]), match["numbers"].strip(":")
    if match["flags"] not in ("", "d") or size not in SIZES:
        raise ValueError(f"this killer string has rules that are not read; {_ADVICE}")
    if match["width"] != match["height"]:
        raise ValueError(f"a killer string does not say which way its boxes lie; {_ADVICE}")
    if not re.fullmatch("[0-9]{1,6}(?::[0-9]{1,6})*", numbers) or numbers.count(":") != size**2 - 1:
        found = numbers.count(":") + 1
        raise ValueError(f"this killer string has {found} entries; it needs {size**2} numbers")
    cages = [(number, number // 256) for number in map(int, numbers.split(":"))]
    return _killer(cages, size)._replace(has_diagonals=match["flags"] == "d")


def _sumocue(match: re.Match[str]) -> Notation:
    """A cage's first cell has =SUM, and each other has + and that cell's index.

    In a jigsaw, J names each cell's region. Without any cage, the sums are the givens.
    """
    entries = re.findall("([=+])([0-9]{1,3})(J[0-8])?", match["cells"])
    if len(entries) != 81 or "".join(map("".join, entries)) != match["cells"]:
        raise ValueError("this SumoCue string is cut short, or has more than 81 cells' cages")
    firsts = [int(number) if sign == "+" else at for at, (sign, number, _) in enumerate(entries)]
    if any(first > 80 or entries[first][0] != "=" for first in firsts):
        raise ValueError("this SumoCue string joins a cell to one that starts no cage")
    regions = [region for *_, region in entries]
    if any(regions) and any(not region or regions.count(region) != 9 for region in regions):
        raise ValueError("this SumoCue string has a region that is not of 9 cells")
    layout = lettered(regions[at : at + 9] for at in range(0, 81, 9)) if any(regions) else None
    if "+" not in match["cells"]:
        return Notation([number for _, number, _ in entries], layout=layout)
    return _killer([(first, int(entries[first][1])) for first in firsts], 9)._replace(layout=layout)


def _killer(cages: list[tuple[int, int]], size: int) -> Notation:
    """From each cell's cage and that cage's sum. A sum of 0 is written for no cage."""
    members = defaultdict(list)
    for cell, cage in zip(Board.plain(size).cells, cages, strict=True):
        members[cage].append(cell)
    found = tuple((total, cells) for (_, total), cells in members.items() if total)
    notes = ("cells with the sum 0 were read as lying in no cage",) * (len(found) < len(members))
    return Notation(["."] * size**2, notes, found)


def _marks_by_place(match: re.Match[str]) -> Notation | None:
    """Each cell has a place for each digit, which holds that digit or a blank."""
    text = match[0]
    size = round(len(text) ** (1 / 3))
    if size**3 != len(text) or size not in SIZES:
        return None
    cells = [re.sub("[.0]", "", text[at : at + size]) for at in range(0, len(text), size)]
    in_place = all(letter in f".0{at % size + 1}" for at, letter in enumerate(text))
    if size > 8 and not (in_place and all(cells)):
        raise ValueError(
            "in a line of pencil marks, each cell needs a digit, in that digit's place"
        )
    return Notation(cells) if in_place and all(cells) else None


_NOTATIONS: tuple[tuple[str, Callable[[re.Match[str]], Notation | None]], ...] = (
    (r"[0-9.]{64}|[0-9.]{125}|[0-9.]{216}|[0-9.]{343}|[0-9.]{512,729}", _marks_by_place),
    (_LINK, _link),
    (r":[\w-]{4,8}:\w*:(?P<cells>[0-9.+]+):(?P<deleted>[^:]*)(?::.*)?", _hodoku),
    (r"(?P<width>[1-9])x(?P<height>[1-9]):(?P<flags>\w*):k:(?P<numbers>\S*)", _jsudoku),
    (r"SumoCueV1(?P<cells>\S*)", _sumocue),
)
