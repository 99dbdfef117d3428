"""Values out of other programs' JSON, in which any of them may be missing or of another type."""

import html
import re
from collections.abc import Container, Iterable, Iterator
from typing import Any

from snakeasp.formats.drawings.colours import paint_of
from snakeasp.model.errors import Mistake
from snakeasp.model.messages import quoted

DIGIT_LETTERS = "0123456789ABCDEFGHIJKLMNOP"
"""SudokuPad has one character for a cell, so digits from 10 up are letters."""

_FARTHEST = 10_000

Item = dict[str, Any]


class Json:
    """Index it as an object, loop over it as a list, or ask for it as text or as a number.

    A missing value counts as an empty one of any type. One of a wrong type raises a Mistake.
    """

    def __init__(self, raw: Any = None) -> None:
        self.raw = raw

    def __bool__(self) -> bool:
        return bool(self.raw)

    def __iter__(self) -> Iterator["Json"]:
        if self.raw and not isinstance(self.raw, list):
            raise self._unexpected("a list")
        return map(Json, self.raw or ())

    def __getitem__(self, key: str) -> "Json":
        return self.get(key, None)

    def get(self, key: str, default: Any) -> "Json":
        return Json(self.fields.get(key, default))

    @property
    def fields(self) -> Item:
        if self.raw and not isinstance(self.raw, dict):
            raise self._unexpected("an object")
        return self.raw or {}

    def unknown_keys(self, known: Container[str]) -> list[str]:
        """The other keys that hold anything."""
        return [key for key, value in self.fields.items() if value and key not in known]

    def padded(self, length: int) -> list["Json"]:
        """The first items of a list, with missing values for those that are left out."""
        return [*self, *[Json()] * length][:length]

    @property
    def text(self) -> str:
        raw = self.raw
        if isinstance(raw, list | dict) and raw:
            raise self._unexpected("text")
        return str(raw).strip() if raw or (raw == 0 and raw is not False) else ""

    @property
    def plain(self) -> str:
        """Text that is shown as it is typed, such as a title. A list is of paragraphs."""
        text = "\n".join(each.text for each in self) if isinstance(self.raw, list) else self.text
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return "\n".join(line.rstrip() for line in text.splitlines()).strip()

    @property
    def prose(self) -> str:
        """Text for people, which may hold a little HTML."""
        text = re.sub(r"(?i)<br ?/?>|</p>|</li>|\\n", "\n", self.plain)
        # In "A<B>C", a letter that is never closed is no tag.
        letters = [each for each in "biu" if f"</{each}>" in text.lower()]
        text = re.sub(rf"(?i)</?(?:{'|'.join([*letters, 'em|strong|p|ul|ol|li'])})>", "", text)
        text = re.sub(r"&(?:amp|lt|gt|quot|nbsp|#39);", lambda x: html.unescape(x[0]), text)
        return Json(text).plain

    @property
    def paint(self) -> str:
        return paint_of(self.text)

    @property
    def whole_or_none(self) -> int | None:
        """A whole number from 0, whether it is stored as a number or as text."""
        return int(self.text) if re.fullmatch("[0-9]{1,9}", self.text) else None

    @property
    def whole(self) -> int:
        if (number := self.whole_or_none) is None:
            raise self._unexpected("a whole number")
        return number

    @property
    def digit(self) -> int | None:
        text = self.text.upper()
        return DIGIT_LETTERS.index(text) if text in set(DIGIT_LETTERS) else self.whole_or_none

    @property
    def length(self) -> float:
        """A coordinate or a size. One that is left out is 0."""
        try:
            length = float(self.text.removesuffix("px") or 0)
        except ValueError:
            raise self._unexpected("a number") from None
        if not abs(length) <= _FARTHEST:
            raise self._unexpected(f"a number of at most {_FARTHEST:,}")
        return length

    def solution(self, cells: int) -> list[int | None]:
        """A stored solution in reading order, with None for whatever is no digit."""
        if isinstance(self.raw, list):
            return [x.digit for row in self for x in (row if isinstance(row.raw, list) else [row])]
        text = self.text
        words = text if len(text) == cells or "," not in text else text.split(",")
        return [Json(word).digit for word in words]

    def _unexpected(self, wanted: str) -> Mistake:
        kinds = {list: "a list", dict: "an object", type(None): "nothing"}
        found = kinds.get(type(self.raw)) or quoted(str(self.raw))
        return Mistake(None, f"expected {wanted}, found {found}")


def metadata_in(labels: Iterable[str], gap: str = "\\s*") -> dict[str, str]:
    """Cages valued `name: text` carry a puzzle's metadata. Several with rules add up."""
    found: dict[str, str] = {}
    for label in labels:
        if match := re.fullmatch(rf"([a-z]+):{gap}(.*)", label, re.DOTALL):
            earlier = found.get(match[1], "") * (match[1] == "rules")
            found[match[1]] = f"{earlier}\n{match[2]}".strip()
    return found
