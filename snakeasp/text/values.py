"""Words, numbers, cells and keys out of YAML nodes, however they were spelt."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from typing import Any, TypeVar

from snakeasp.model.errors import Mistake, Problems, suggestion
from snakeasp.model.geometry import Cell
from snakeasp.model.messages import quoted
from snakeasp.model.nodes import List, Map, Node, Scalar, is_null

MAX_NUMBER = 1_000_000_000
"""clingo's integers wrap at 2**31. This leaves room to add two clue numbers."""

CELL_PATTERN = re.compile(r"r([0-9]{1,9})c([0-9]{1,9})", re.IGNORECASE)

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_TYPOGRAPHY = str.maketrans(dict.fromkeys("‐‑‒–—−", "-") | dict.fromkeys("“”„‘’«»", None))

Word = TypeVar("Word", bound=str)
Readers = Mapping[str, Callable[[Node], Any]]
"""The keys of a mapping, each with the function that reads its value."""


def plain_characters(text: str) -> str:
    """Undo what word processors and wide keyboards do to digits, dots, dashes and quotes."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)


@lru_cache(maxsize=1024)
def squashed(key: str) -> str:
    """What is left of a name when letter case, hyphens, underscores and spaces do not matter."""
    return re.sub(r"[-_\s]", "", plain_characters(key).lower())


def text_of(node: Node, wanted: str = "text") -> str:
    if not isinstance(node, Scalar):
        found = "a list" if isinstance(node, List) else "a mapping"
        hint = "; put quotes around it" if wanted == "text" else ""
        raise Mistake(node.line, f"expected {wanted}, found {found}{hint}")
    return node.text.strip()


def word_of(node: Node, wanted: str) -> str:
    if is_null(node):
        raise Mistake(node.line, f"the value is empty; write {wanted}")
    return plain_characters(text_of(node, wanted))


def flag_or_none(node: Node) -> bool | None:
    return _FLAGS.get(squashed(node.text)) if isinstance(node, Scalar) else None


def flag_of(node: Node) -> bool:
    word = word_of(node, "true or false")
    flag = flag_or_none(node)
    if flag is None:
        raise Mistake(node.line, f"{quoted(word)} is neither true nor false")
    return flag


def number_of(
    node: Node, least: int | None = None, most: int | None = None, *, limit: int = MAX_NUMBER
) -> int:
    word = word_of(node, "a whole number")
    match = re.fullmatch(r"([-+]?)([0-9]+)(?:\.0{1,2})?", word)
    if not match:
        raise Mistake(node.line, f"{quoted(word)} is not a whole number; write it in plain digits")
    if len(match[2]) > 30 or int(match[2]) > limit:
        raise Mistake(node.line, f"{quoted(word)} is too large: the limit is {limit:,}")
    number = int(match[1] + match[2])
    if (least is not None and number < least) or (most is not None and number > most):
        raise Mistake(node.line, f"{number} is out of range; write {bounds_text(least, most)}")
    return number


def bounds_text(least: int | None, most: int | None) -> str:
    if most is None:
        return f"at least {least}"
    if least is None:
        return f"at most {most}"
    return f"exactly {least}" if least == most else f"from {least} to {most}"


def choice_of(node: Node, options: Collection[Word]) -> Word:
    word = word_of(node, f"one of: {', '.join(options)}")
    if (option := matching(word, options)) is None:
        raise Mistake(node.line, f"{quoted(word)} is not known here; {suggestion(word, options)}")
    return option


def choices_of(node: Node, options: Collection[Word]) -> tuple[Word, ...]:
    words = words_of(node, f"one or more of: {', '.join(options)}")
    return tuple(choice_of(word, options) for word in words)


def matching(word: str, names: Collection[Word]) -> Word | None:
    """The name that the word spells, an exact spelling first."""
    loose = squashed(word)
    exact = (name for name in names if name == word)
    return next(exact, None) or next((name for name in names if squashed(name) == loose), None)


def cell_of(node: Node) -> Cell:
    """A cell's name. Whether it lies on the grid is for the caller to say."""
    word = word_of(node, "a cell such as r1c2")
    if match := CELL_PATTERN.fullmatch(word):
        return Cell(int(match[1]), int(match[2]))
    if len(CELL_PATTERN.findall(word)) > 1:
        raise Mistake(node.line, f"{quoted(word)} is not one cell; name each cell on its own")
    raise Mistake(node.line, f"{quoted(word)} is not a cell; write row and column, as in r1c2")


def words_of(node: Node, wanted: str, *, any_grouping: bool = False) -> list[Scalar]:
    """The items of a list, or of one string separated by spaces or commas."""
    if isinstance(node, List):
        groups = [words_of(item, wanted, any_grouping=any_grouping) for item in node.items]
    else:
        word_of(node, wanted)
        assert isinstance(node, Scalar)
        groups = _comma_groups(node)
    groups = [group for group in groups if group]
    if not groups:
        raise Mistake(node.line, f"the value is empty; write {wanted}")
    if not any_grouping and len(groups) > 1 and any(len(group) > 1 for group in groups):
        parts = [" ".join(word.text for word in group) for group in groups]
        raise Mistake(
            node.line,
            f"commas and spaces split this into groups; for one clue write "
            f"{quoted(' '.join(parts))}, and for several a list of clues, "
            f"as in {quoted('[' + ', '.join(parts) + ']')}",
        )
    return [word for group in groups for word in group]


def _comma_groups(node: Scalar) -> list[list[Scalar]]:
    groups: list[list[Scalar]] = [[]]
    for line, text in node.lines or [(node.line, node.text)]:
        # SudokuPad copies cells without a gap: r1c1r1c2.
        spaced = re.sub(r"(?<=[0-9])(?=[rR][0-9])", " ", plain_characters(text))
        for word in re.findall(r"[,;]|[^\s,;]+", spaced):
            if word in ",;":
                groups.append([])
            else:
                groups[-1].append(Scalar(line, word))
    return groups


def mapping_of(node: Node, wanted: str) -> Map:
    if not isinstance(node, Map):
        raise Mistake(node.line, f"expected {wanted}, each written as 'name: value'")
    return node


def entries_of(node: Map, known: Collection[str], noun: str, problems: Problems) -> dict[str, Node]:
    """A mapping's values under their proper names. Unknown and repeated keys are problems."""
    entries: dict[str, Node] = {}
    lines: dict[str, int] = {}
    for key, value in node.pairs:
        name = matching(key.text, known)
        if name is None:
            problems.add(key.line, _unknown_key(key, value, known, noun))
        elif name in entries:
            problems.add(key.line, repeated(name, lines[name]))
        else:
            entries[name], lines[name] = value, key.line
    return entries


def settings_of(
    entries: Mapping[str, Node], readers: Readers, problems: Problems
) -> dict[str, Any]:
    """The entries that have a reader and are sound, as it reads them."""
    keys = (key for key in entries if key in readers)
    return dict(problems.each(lambda key: (key, readers[key](entries[key])), keys))


def repeated(name: str, first_line: int) -> str:
    return f"{quoted(name)} is repeated (first on line {first_line}); merge the two or delete one"


def _unknown_key(key: Scalar, value: Node, known: Collection[str], noun: str) -> str:
    if is_null(value) and (CELL_PATTERN.match(key.text) or key.text.isdigit()):
        return (
            f"a comma has turned {quoted(key.text)} into a key; inside {{ }} separate "
            f"the items with spaces (r1c1 r1c2) or put them in brackets ([r1c1, r1c2])"
        )
    advice = suggestion(key.text, known) if known else "there are none here"
    return f"unknown {noun} {quoted(key.text)}; {advice}"
