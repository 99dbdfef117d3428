"""The words of a grid's cells, to digits. The whole grid settles what a doubtful one means."""

import re
from collections.abc import Iterable, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from snakeasp.formats.grids.lines import BLANKS
from snakeasp.formats.grids.rows import Row
from snakeasp.model.errors import Mistake, Problems
from snakeasp.model.messages import quoted

_NUMBER = re.compile("[0-9]{1,3}")
_LETTERS = set(ascii_uppercase)


class Symbols(NamedTuple):
    """`meanings` has the digits of each sound word: none for a blank, several for pencil marks."""

    digits: Sequence[int]
    meanings: dict[str, tuple[int, ...]]
    notes: tuple[str, ...] = ()


def read_symbols(
    rows: list[Row], size: int, digits: Sequence[int] | None, problems: Problems, *, marks: bool
) -> Symbols:
    """Without `digits`, the grid shows whether they start at 0 or at 1."""
    words = {word for row in rows for word in row.words}
    blanks = {word for word in words if not word.strip(BLANKS)}
    if "-1" in words and _repeats("-1", rows):  # as programs write it
        blanks.add("-1")
    has_marks = marks and _has_marks(rows, size, words - blanks, bool(blanks or "0" in words))
    parts = {word: list(word) if has_marks else [word] for word in words - blanks}
    symbols = {symbol.upper() for each in parts.values() for symbol in each}
    values, notes = _values(symbols, rows, size if digits is None else len(digits), digits)
    if not blanks and (stray := _stray_blank(symbols - values.keys(), rows)):
        blanks = {word for word in words if word.upper() == stray}
    if digits is None:
        from_zero = 0 in values.values() and _is_zero_a_digit(rows, size, values, bool(blanks))
        digits = range(size) if from_zero else range(1, size + 1)
        if from_zero:
            last = next((name for name, value in values.items() if value == size - 1), size - 1)
            notes += (f"0 was read as a digit, not as a blank: the digits are 0 to {last}",)
    if 0 not in digits:
        blanks |= {word for word in words if not word.strip(f"0{BLANKS}")}
    meanings: dict[str, tuple[int, ...]] = dict.fromkeys(blanks, ())
    faults = {}
    for word in words - blanks:
        if fault := _fault(word, parts[word], values, digits):
            faults[word] = fault
        else:
            meanings[word] = tuple(sorted(values[symbol.upper()] for symbol in parts[word]))
    for row in rows if faults else ():
        if word := next((word for word in row.words if word in faults), ""):
            problems.add(row.line, faults[word])
    if has_marks:
        notes += ("a cell with several digits was read as pencil marks: it holds one of them",)
    return Symbols(digits, meanings, notes)


def _has_marks(rows: list[Row], size: int, words: set[str], has_blanks: bool) -> bool:
    """Among blanks, a few such words are rather cells typed without their gap."""
    several = {word for word in words if len(word) > 1 and word[0] != "0"}
    if size > 9 and all(word.isdigit() and len(word) == 2 for word in several):
        return False
    count = sum(word in several for row in rows for word in row.words) if several else 0
    return count >= (size if has_blanks else 1)


def _values(
    symbols: set[str], rows: list[Row], count: int, digits: Sequence[int] | None
) -> tuple[dict[str, int], tuple[str, ...]]:
    """Letters go on from 9, or else are the only digits."""
    values = {symbol: int(symbol) for symbol in symbols if _NUMBER.fullmatch(symbol)}
    letters = sorted(symbols & _LETTERS)
    highest = count if digits is None else max(digits)
    after_nine = {letter: 10 + ascii_uppercase.index(letter) for letter in letters}
    if len(letters) < 2 or any(values.values()) or max(after_nine.values()) <= highest:
        fitting = {key: value for key, value in after_nine.items() if highest > 9 and key < "Q"}
        return values | fitting, ()
    names = [letter for letter in letters if not _repeats(letter, rows)]
    if all(ascii_uppercase.index(letter) < count for letter in names or letters):
        names = list(ascii_uppercase[:count])
    elif len(names) != count:
        return values, ()
    ordered = range(1, count + 1) if digits is None else digits
    note = f"the letters {''.join(names)} were read as {ordered[0]} to {ordered[-1]}, in this order"
    return values | dict(zip(names, ordered, strict=True)), (note,)


def _stray_blank(strays: set[str], rows: list[Row]) -> str | None:
    """The one symbol that is no digit is the blank, if the grid has no other."""
    if len(strays) != 1:
        return None
    (stray,) = strays
    return stray if not _repeats("0", rows) and (stray == "X" or _repeats(stray, rows)) else None


def _is_zero_a_digit(rows: list[Row], size: int, values: dict[str, int], has_blanks: bool) -> bool:
    used = set(values.values())
    if max(used) >= size:
        return False
    lacks_few = len(used) >= size - 1
    zeros = [row.line for row in rows for word in row.words if not word.strip("0")]
    if _repeats("0", rows):
        if not (has_blanks and size > 9 and lacks_few and len(zeros) <= size + 1):
            return False
    elif not has_blanks:
        return size > 9 and lacks_few
    elif lacks_few:
        return True
    raise Mistake(
        zeros[0],
        f"0 may be a digit here or a blank, as the grid has other blanks and no {size}; "
        f"write every blank as ., or add 'digits: 0-{size - 1}' or 'digits: 1-{size}'",
    )


def _repeats(symbol: str, rows: list[Row]) -> bool:
    """Whether it stands twice in a row or column, as no digit can."""

    def twice(words: Iterable[str]) -> bool:
        return sum(word.upper() in (symbol, symbol * 2) for word in words) > 1

    table = [row.words for row in rows]
    return any(map(twice, table)) or any(map(twice, zip(*table, strict=True)))


def _fault(word: str, parts: list[str], values: dict[str, int], digits: Sequence[int]) -> str:
    has_gaps = digits[-1] - digits[0] >= len(digits)
    span = ", ".join(map(str, digits)) if has_gaps else f"{digits[0]} to {digits[-1]}"
    for symbol in parts:
        if symbol.upper() not in values:
            return f"{quoted(word)} is no digit; write {span}, or . for a blank"
        if values[symbol.upper()] not in digits:
            return f"the digit {symbol} is out of range; this grid has {span}"
    if len(set(parts)) < len(parts):
        return f"{quoted(word)} has a digit twice, so it is no cell of pencil marks"
    return ""
