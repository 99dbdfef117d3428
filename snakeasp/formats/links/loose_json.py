"""Values out of other programs' JSON, in which any of them may be missing or of another type."""

import html
import re
from collections.abc import Iterable
from typing import Any

from snakeasp.model.errors import Mistake
from snakeasp.model.messages import quoted

DIGIT_LETTERS = "0123456789ABCDEFGHIJKLMNOP"
"""SudokuPad has one character for a cell, so digits from 10 up are letters."""

_FARTHEST = 10_000

Item = dict[str, Any]


def list_of(data: Any) -> list[Any]:
    if not data:
        return []
    if not isinstance(data, list):
        raise _unexpected(data, "a list")
    return data


def object_of(data: Any) -> dict[str, Any]:
    if not data:
        return {}
    if not isinstance(data, dict):
        raise _unexpected(data, "an object")
    return data


def text_of(data: Any) -> str:
    if isinstance(data, list | dict) and data:
        raise _unexpected(data, "text")
    return str(data).strip() if data or (data == 0 and data is not False) else ""


def prose_of(data: Any) -> str:
    """Text for people, which may be a list of paragraphs or hold a little HTML."""
    text = "\n".join(map(text_of, data)) if isinstance(data, list) else text_of(data)
    text = re.sub(r"(?i)<br ?/?>|</p>|</li>|\\n", "\n", text)
    # In "A<B>C", a letter that is never closed is no tag.
    letters = [each for each in "biu" if f"</{each}>" in text.lower()]
    text = re.sub(rf"(?i)</?(?:{'|'.join([*letters, 'em|strong|p|ul|ol|li'])})>", "", text)
    return plain_of(re.sub(r"&(?:amp|lt|gt|quot|nbsp|#39);", lambda x: html.unescape(x[0]), text))


def plain_of(data: Any) -> str:
    """Text that is shown as it is typed, such as a title."""
    text = "\n".join(map(text_of, data)) if isinstance(data, list) else text_of(data)
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return "\n".join(line.rstrip() for line in text.splitlines()).strip()


def whole_or_none(data: Any) -> int | None:
    """The value as a whole number from 0, whether it is stored as a number or as text."""
    text = text_of(data)
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else None


def digit_or_none(data: Any) -> int | None:
    text = text_of(data).upper()
    return DIGIT_LETTERS.index(text) if text in set(DIGIT_LETTERS) else whole_or_none(data)


def whole_of(data: Any) -> int:
    if (number := whole_or_none(data)) is None:
        raise _unexpected(data, "a whole number")
    return number


def length_of(data: Any) -> float:
    """A coordinate or a size. One that is left out is 0."""
    try:
        length = float(text_of(data).removesuffix("px") or 0)
    except ValueError:
        raise _unexpected(data, "a number") from None
    if not abs(length) <= _FARTHEST:
        raise _unexpected(data, f"a number of at most {_FARTHEST:,}")
    return length


def solution_digits(data: Any, cells: int) -> list[int | None]:
    """A stored solution in reading order, with None for whatever is no digit."""
    if isinstance(data, list):
        words = [item for row in data for item in (row if isinstance(row, list) else [row])]
    else:
        text = text_of(data)
        words = list(text) if len(text) == cells or "," not in text else text.split(",")
    return [digit_or_none(word) for word in words]


def metadata_in(labels: Iterable[str], gap: str = "\\s*") -> dict[str, str]:
    """Cages valued `name: text` carry a puzzle's metadata. Several with rules add up."""
    found: dict[str, str] = {}
    for label in labels:
        if match := re.fullmatch(rf"([a-z]+):{gap}(.*)", label, re.DOTALL):
            earlier = found.get(match[1], "") * (match[1] == "rules")
            found[match[1]] = f"{earlier}\n{match[2]}".strip()
    return found


def _unexpected(data: Any, wanted: str) -> Mistake:
    kinds = {list: "a list", dict: "an object", type(None): "nothing"}
    return Mistake(None, f"expected {wanted}, found {kinds.get(type(data)) or quoted(str(data))}")
