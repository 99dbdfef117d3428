"""LZ-String in Base64, in which f-puzzles and SudokuPad pack their puzzles."""

import json
import re
from string import ascii_lowercase, ascii_uppercase, digits
from urllib.parse import quote

_ALPHABET = ascii_uppercase + ascii_lowercase + digits + "+/"
_BITS = {ord(letter): f"{index:06b}" for index, letter in enumerate(_ALPHABET)}
# The first three codes are not entries of the table.
_NARROW_CHARACTER, _WIDE_CHARACTER, _END = range(3)


class CutShort(ValueError):
    """The text ends before its end mark."""


class TooLarge(ValueError):
    """The text unpacks to more than the limit."""


def decompress(packed: str, limit: int) -> str:
    """The text, of at most `limit` characters. Whatever follows its end mark is passed over."""
    sound = re.split("[^A-Za-z0-9+/]", packed, maxsplit=1)[0]
    bits = sound.translate(_BITS)
    position = 0

    def take(width: int) -> int:
        nonlocal position
        position += width
        if position > len(bits):
            raise CutShort
        return int(bits[position - width : position][::-1], 2)

    table = ["", "", ""]
    pieces: list[str] = []
    length = 0
    while (code := take(len(table).bit_length())) != _END:
        if code in (_NARROW_CHARACTER, _WIDE_CHARACTER):
            piece = chr(take(8 if code == _NARROW_CHARACTER else 16))
            table.append(piece)
        elif code < len(table):
            piece = table[code]
        elif code == len(table) and pieces:
            piece = pieces[-1] + pieces[-1][0]
        else:
            raise ValueError("a code that is not in the table")
        if pieces:
            table.append(pieces[-1] + piece[0])
        pieces.append(piece)
        length += len(piece)
        if length > limit:
            raise TooLarge
    return "".join(pieces).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def packed_json(data: object) -> str:
    """Data as it stands in a link. Escaped, since chat programs and servers alter + and //."""
    return quote(compress(json.dumps(data, separators=(",", ":"))), safe="=")


def compress(text: str) -> str:
    data = text.encode("utf-16-be", "surrogatepass")
    units = "".join(chr(int.from_bytes(data[at : at + 2], "big")) for at in range(0, len(data), 2))
    codes = {units[:1]: _END + 1}
    spelt_out: set[str] = set()
    fields: list[str] = []
    # The reader learns each entry one piece later than the writer, and that sets the code width.
    known_to_reader = _END + 1

    def put(number: int, width: int) -> None:
        fields.append(f"{number:0{width}b}"[::-1])

    start = 0
    while start < len(units):
        end = start + 1
        while end < len(units) and units[start : end + 1] in codes:
            end += 1
        piece = units[start:end]
        if len(piece) > 1 or piece in spelt_out:
            put(codes[piece], known_to_reader.bit_length())
        else:
            is_wide = ord(piece) > 255
            put(_WIDE_CHARACTER if is_wide else _NARROW_CHARACTER, known_to_reader.bit_length())
            put(ord(piece), 16 if is_wide else 8)
            spelt_out.add(piece)
            known_to_reader += 1
        known_to_reader += start > 0
        for entry in units[end : end + 1], units[start : end + 1]:
            codes.setdefault(entry, _END + 1 + len(codes))
        start = end
    put(_END, known_to_reader.bit_length())
    bits = "".join(fields)
    bits += "0" * (6 - len(bits) % 6)
    letters = "".join(_ALPHABET[int(bits[at : at + 6], 2)] for at in range(0, len(bits), 6))
    return letters + "=" * (-len(letters) % 4)
