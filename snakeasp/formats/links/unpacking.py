"""A link as it was pasted, to the format that it is in and what it holds."""

import json
import re
from contextlib import suppress
from itertools import islice
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any, Literal, NamedTuple
from urllib.parse import unquote

from snakeasp.formats.links.packing import COPY_AGAIN, CUT_SHORT, DAMAGED, decompress, inflate
from snakeasp.model.errors import Mistake

_PACKED_CLASSIC = digits + ascii_uppercase + ascii_lowercase[:24]
_HOSTS = r"(?i:sudokupad\.app|crackingthecryptic\.com|cracking-the-cryptic\.web\.app)"
_SUDOKUPAD = _HOSTS + r"/+(?:sudoku/|api/puzzle/)?([^?&#]*)"
_MAX_REPAIRS, _MAX_REPAIRED_LENGTH = 60, 20_000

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
_REQUOTED = {"\\'": "'", '"': '\\"'}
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
        puzzle = inflate(match[1] or match[2] or "")
        return Content("penpa", (puzzle, inflate(answer[1]) if answer else ""))
    if match := re.search(r"[?&]load=([^&#]*)", link):
        return _decompressed(match[1])
    if match := re.search(r"[?&]puzzle=(N4[^&#]*)", link):
        # Sudoku Maker packs with the alphabet for addresses, which has - in place of /.
        return _decompressed(match[1].replace("-", "/"))
    if match := re.search(r"[?&]puzzleid=([^&#]*)", link) or re.search(_SUDOKUPAD, link):
        return _by_prefix(match[1])
    if match := re.search(r"[?&]q=(\.[^&#]*|[0-9.]+(?=$|[&#]))", link):
        return Content("digits" if re.fullmatch("[0-9.]+", match[1]) else "iss", match[1])
    if match := re.search(r"^(N4.*)|[/?=#](?:fpuzzles|fpuz|scl|ctc)?(N4[IS][^?&#]*)", link):
        return _decompressed(match[1] or match[2])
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
        return f"this link holds no puzzle; {COPY_AGAIN}"
    return (
        "this is not a link of f-puzzles, SudokuPad, Sudoku Maker, Penpa+ or ISS, and snakeasp "
        "opens no connection; open it in a browser, and copy the puzzle's own link"
    )


def _by_prefix(identifier: str) -> Content:
    """What a SudokuPad id holds."""
    if match := re.match("(?:fpuzzles|fpuz|scl|ctc)(?=N|$)", identifier):
        return _decompressed(identifier[match.end() :])
    # A short id of ten letters may begin with scf by chance.
    if identifier.startswith("scf") and len(identifier) > 10:
        return Content("digits", _classic(identifier.removeprefix("scf")))
    if not identifier:
        raise Mistake(None, f"this link holds no puzzle; {COPY_AGAIN}")
    address = f"https://sudokupad.app/api/puzzle/{identifier[:60]}"
    advice = f"open {address} in a browser, save the text in a file and name the file"
    fault = "this short id holds no puzzle, and snakeasp opens no connection"
    raise Mistake(None, f"{fault}; {advice}")


def _by_keys(data: Any) -> Content:
    if isinstance(data, dict) and "grid" in data:
        return Content("fpuzzles", data)
    if isinstance(data, dict) and "cells" in data:
        return Content("sudokupad", data)
    if isinstance(data, dict) and isinstance(inner := data.get("puzzle", data.get("sudoku")), dict):
        return Content("sudokumaker", {"formatVersion": data.get("formatVersion"), **inner})
    raise Mistake(None, f"this holds no grid; {COPY_AGAIN}")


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
        raise Mistake(None, CUT_SHORT if len(line) < 81 else DAMAGED)
    return line


def _decompressed(packed: str) -> Content:
    try:
        return _by_keys(_parsed(decompress(packed), DAMAGED))
    except Mistake:
        # Some servers turn // into /.
        may_mend = "//" not in packed and len(packed) <= _MAX_REPAIRED_LENGTH
        for slash in islice(re.finditer("/", packed), _MAX_REPAIRS if may_mend else 0):
            with suppress(Mistake):
                mended = f"{packed[: slash.end()]}/{packed[slash.end() :]}"
                return _by_keys(_parsed(decompress(mended), DAMAGED))
        raise


def _parsed(text: str, complaint: str) -> Any:
    for parse in json.loads, parse_short_json:
        with suppress(ValueError, RecursionError):
            return parse(text)
    raise Mistake(None, complaint)


def parse_short_json(text: str) -> Any:
    """The shortened JSON of older SudokuPad puzzles. Raises ValueError for any other text."""
    tokens, full = ["", *_SHORT_TOKEN.findall(text), ""], [""]
    for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if (before, token) in (("[", ","), (",", ","), (",", "]")):
            full.append("{}")  # an empty object in a list is left out
        if token[0] in "'\"" and token[1:]:
            inner = re.sub(r'\\.|"', lambda x: _REQUOTED.get(x[0], x[0]), token[1:-1])
            full.append(f'"{inner}"')
        elif after == ":":
            full.append(json.dumps(_SHORT_KEYS.get(token, token)))
        elif token in _SHORT_WORDS:
            full.append(json.dumps(_SHORT_WORDS[token]))
        elif re.fullmatch("[0-9a-fA-F]{6}", token):
            # Six bare digits may be a colour or a clue; only the key tells.
            is_colour = not token.isdigit() or (before == ":" and "color" in full[-2].lower())
            full.append(f'"#{token}"' if is_colour else token)
        elif (token, after) != (",", "}"):
            full.append(token)
    return json.loads(" ".join(full), strict=False)
