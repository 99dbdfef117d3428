"""A link as it was pasted, to the format that it is in and what it holds."""

import base64
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any, Literal, NamedTuple
from urllib.parse import unquote

from snakeasp.formats.links import lzstring
from snakeasp.model.errors import Mistake

MAX_UNPACKED = 2_000_000

_PACKED_CLASSIC = digits + ascii_uppercase + ascii_lowercase[:24]
_SUDOKUPAD = r"(?i:sudokupad\.app|crackingthecryptic\.com|cracking-the-cryptic\.web\.app)"
_MAX_REPAIRS, _MAX_REPAIRED_LENGTH = 60, 20_000

_COPY_AGAIN = "copy the whole link again, or save it in a file and name the file"
_CUT_SHORT = f"the link is cut short; {_COPY_AGAIN}"
_DAMAGED = f"the link is damaged or cut short; {_COPY_AGAIN}"
_TOO_LARGE = f"the link unpacks to more than {MAX_UNPACKED:,} characters, which no puzzle needs"

_SHORT_KEYS = {
    "a": "arrows", "c": "color", "c1": "borderColor", "c2": "backgroundColor", "ca": "cages",
    "ce": "cells", "cs": "cellSize", "ct": "center", "d": "duration", "d2": "d",
    "fs": "fontSize", "h": "height", "hl": "headLength", "l": "lines", "o": "overlays",
    "r": "rounded", "re": "regions", "t": "title", "te": "text", "th": "thickness",
    "u": "underlays", "v": "value", "vd": "videos", "w": "width", "wp": "wayPoints",
}  # fmt: skip
_SHORT_WORDS = {
    "t": True, "f": False, "true": True, "false": False, "null": None, "undefined": None,
    "#0": "#000000", "#F": "#FFFFFF",
}  # fmt: skip
_SHORT_TOKEN = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[^\s,:{}\[\]'"]+|\S""", re.DOTALL)


class Content(NamedTuple):
    """`data` is JSON data, a text, or for Penpa+ two texts: the puzzle and the answer."""

    format: Literal["fpuzzles", "sudokupad", "sudokumaker", "penpa", "iss", "digits"]
    data: Any


def unpack(text: str) -> Content:
    text = re.sub(r"(?m)^#(?!m=).*", "", text).strip()
    if text.startswith("{"):
        return _by_keys(_parsed(text, "this JSON is damaged or cut short; copy all of it again"))
    link = _as_it_was_sent(text)
    if link.startswith("."):
        return Content("iss", link)
    if match := re.search(r"(?:^|[?#&])m=(?:solve|edit)&p=([^&]*)|penpa.*?[?#&]p=([^&]*)", link):
        answer = re.search("&a=([^&]+)", link)
        puzzle = inflated(match[1] or match[2] or "")
        return Content("penpa", (puzzle, inflated(answer[1]) if answer else ""))
    if match := re.search(r"[?&]load=([^&#]*)", link):
        return _by_keys(_decompressed(match[1]))
    if match := re.search(r"[?&]puzzle=(N4[^&#]*)", link):
        # Sudoku Maker packs with the alphabet for addresses, which has - in place of /.
        return _by_keys(_decompressed(match[1].replace("-", "/")))
    if match := re.search(r"[?&]puzzleid=([^&#]*)", link):
        return _by_prefix(match[1])
    if match := re.search(_SUDOKUPAD + r"/+(?:sudoku/|api/puzzle/)?([^?&#]*)", link):
        return _by_prefix(match[1])
    if match := re.search(r"[?&]q=(\.[^&#]*|[0-9.]+(?=$|[&#]))", link):
        is_digits = re.fullmatch("[0-9.]+", match[1])
        return Content("digits" if is_digits else "iss", match[1])
    if link.startswith("N4"):
        return _by_keys(_decompressed(link))
    if match := re.search(r"[/?=#]((?:fpuzzles|fpuz|scl|ctc)?N4[IS][^?&#]*)", link):
        return _by_keys(_decompressed(match[1][match[1].index("N4") :]))
    if re.match("fpuz|scl|ctc|scf", link):
        return _by_prefix(link)
    raise Mistake(None, _why_unreadable(link))


def _as_it_was_sent(text: str) -> str:
    """Undo the wrapping, quoting and escaping that mail and chat programs add."""
    if markdown := re.fullmatch(r"\[[^\]]*\]\((.*)\)", text, re.DOTALL):
        text = markdown[1]
    if len(re.findall(r"(?<!\S)<?https?://", text)) > 1:
        raise Mistake(None, "there are several links here; give each its own argument or file")
    text = "".join(line.strip().removeprefix("> ") for line in text.split("\n"))
    text = text.strip("<>|`'\"“”‘’()* ").replace("&amp;", "&").replace("\\", "")
    for _ in range(3):  # each redirection escapes the link once more
        text = unquote(text)
    return text


def _why_unreadable(link: str) -> str:
    if re.search(r"(?i)tinyurl\.com|bit\.ly|git\.io|f-puzzles\.com/*\?id=", link):
        return (
            "this short link holds no puzzle, and snakeasp opens no connection; "
            "open it in a browser, and copy the long link that it leads to"
        )
    if re.search(r"(?i)f-puzzles\.com|sudokumaker|penpa|interactive-sudoku-solver", link):
        return f"this link holds no puzzle; {_COPY_AGAIN}"
    return (
        "this is not a link of f-puzzles, SudokuPad, Sudoku Maker, Penpa+ or ISS, and snakeasp "
        "opens no connection; open it in a browser, and copy the puzzle's own link"
    )


def _by_prefix(identifier: str) -> Content:
    """What a SudokuPad id holds."""
    if match := re.match("(?:fpuzzles|fpuz|scl|ctc)(?=N|$)", identifier):
        return _by_keys(_decompressed(identifier[match.end() :]))
    # A short id of ten letters may begin with scf by chance.
    if identifier.startswith("scf") and len(identifier) > 10:
        return Content("digits", _classic(identifier.removeprefix("scf")))
    if not identifier:
        raise Mistake(None, f"this link holds no puzzle; {_COPY_AGAIN}")
    raise Mistake(
        None,
        "this short id holds no puzzle, and snakeasp opens no connection; open "
        f"https://sudokupad.app/api/puzzle/{identifier[:60]} in a browser, "
        "save the text in a file and name the file",
    )


def _by_keys(data: Any) -> Content:
    if isinstance(data, dict) and "grid" in data:
        return Content("fpuzzles", data)
    if isinstance(data, dict) and "cells" in data:
        return Content("sudokupad", data)
    if isinstance(data, dict) and isinstance(inner := data.get("puzzle", data.get("sudoku")), dict):
        return Content("sudokumaker", {"formatVersion": data.get("formatVersion"), **inner})
    raise Mistake(None, f"this holds no grid; {_COPY_AGAIN}")


def _classic(packed: str) -> str:
    """Each letter is a digit and the number of blanks after it."""
    line = ""
    for letter in packed:
        if letter not in _PACKED_CLASSIC or len(line) >= 81:
            advice = "write the puzzle as YAML, or as a line of digits if it is a classic"
            raise Mistake(None, f"this scf link has more than givens, which is not read; {advice}")
        blanks, digit = divmod(_PACKED_CLASSIC.index(letter), 10)
        line += str(digit) + "0" * blanks
    if len(line) != 81:
        raise Mistake(None, _CUT_SHORT if len(line) < 81 else _DAMAGED)
    return line


def _decompressed(packed: str) -> Any:
    packed = packed.replace(" ", "+")
    try:
        return _unpacked_json(packed)
    except Mistake:
        for repaired in islice(_with_a_slash_doubled(packed), _MAX_REPAIRS):
            with suppress(Mistake):
                return _unpacked_json(repaired)
        raise


def _with_a_slash_doubled(packed: str) -> Iterator[str]:
    """Some servers turn // into /."""
    if "//" not in packed and len(packed) <= _MAX_REPAIRED_LENGTH:
        for slash in re.finditer("/", packed):
            yield f"{packed[: slash.end()]}/{packed[slash.end() :]}"


def _unpacked_json(packed: str) -> Any:
    try:
        text = lzstring.decompress(packed, MAX_UNPACKED)
    except lzstring.CutShort:
        raise Mistake(None, _CUT_SHORT) from None
    except lzstring.TooLarge:
        raise Mistake(None, _TOO_LARGE) from None
    except ValueError:
        raise Mistake(None, _DAMAGED) from None
    return _parsed(text, _DAMAGED)


def _parsed(text: str, complaint: str) -> Any:
    for parse in json.loads, parse_short_json:
        with suppress(ValueError, RecursionError):
            return parse(text)
    raise Mistake(None, complaint)


def inflated(packed: str) -> str:
    letters = re.split("[^A-Za-z0-9+/]", packed.replace(" ", "+"), maxsplit=1)[0]
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        # One letter beyond a group of four holds no whole byte.
        whole = letters[:-1] if len(letters) % 4 == 1 else letters
        data = inflater.decompress(base64.b64decode(whole + "=="), MAX_UNPACKED + 1)
    except (ValueError, zlib.error):
        raise Mistake(None, _DAMAGED) from None
    if len(data) > MAX_UNPACKED:
        raise Mistake(None, _TOO_LARGE)
    if not inflater.eof:
        raise Mistake(None, _CUT_SHORT)
    return data.decode(errors="replace")


def parse_short_json(text: str) -> Any:
    """The shortened JSON of older SudokuPad puzzles. Raises ValueError for any other text."""
    tokens = _SHORT_TOKEN.findall(text)[::-1]
    try:
        value = _short_value(tokens, "")
    except IndexError:
        raise ValueError("the text ends too early") from None
    if tokens:
        raise ValueError("more text follows")
    return value


def _short_value(tokens: list[str], key: str) -> Any:
    token = tokens.pop()
    if token == "[":
        return _short_list(tokens)
    if token == "{":
        return _short_mapping(tokens)
    if token[0] in "'\"":
        return _short_string(token)
    if token in _SHORT_WORDS:
        return _SHORT_WORDS[token]
    # Six bare digits may be a colour or a clue; only the key tells.
    if re.fullmatch("[0-9a-fA-F]{6}", token) and ("color" in key.lower() or not token.isdigit()):
        return f"#{token}"
    return json.loads(token)


def _short_list(tokens: list[str]) -> list[Any]:
    if tokens[-1] == "]":
        tokens.pop()
        return []
    items = []
    while True:
        items.append({} if tokens[-1] in (",", "]") else _short_value(tokens, ""))
        if _expect(tokens, ",", "]") == "]":
            return items


def _short_mapping(tokens: list[str]) -> dict[str, Any]:
    entries = {}
    while (token := tokens.pop()) != "}":
        if token != ",":
            key = _short_string(token) if token[0] in "'\"" else _SHORT_KEYS.get(token, token)
            _expect(tokens, ":")
            entries[key] = _short_value(tokens, key)
    return entries


def _expect(tokens: list[str], *marks: str) -> str:
    if (token := tokens.pop()) not in marks:
        raise ValueError(f"expected {' or '.join(marks)}")
    return token


def _short_string(token: str) -> str:
    as_json = {"\\'": "'", '"': '\\"'}
    inner = re.sub(r'\\.|"', lambda match: as_json.get(match[0], match[0]), token[1:-1])
    return str(json.loads(f'"{inner}"', strict=False))
