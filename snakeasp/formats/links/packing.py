"""Text as links compress it, in Base64: Penpa+ uses deflate, and the other programs LZ-String."""

import base64
import json
import re
import zlib
from string import ascii_lowercase, ascii_uppercase, digits
from urllib.parse import quote

from snakeasp.model.errors import Mistake

MAX_UNPACKED = 2_000_000

COPY_AGAIN = "copy the whole link again, or save it in a file and name the file"
CUT_SHORT = f"the link is cut short; {COPY_AGAIN}"
DAMAGED = f"the link is damaged or cut short; {COPY_AGAIN}"
_TOO_LARGE = f"the link unpacks to more than {MAX_UNPACKED:,} characters, which no puzzle needs"

_ALPHABET = ascii_uppercase + ascii_lowercase + digits + "+/"
_BITS = {ord(letter): f"{index:06b}" for index, letter in enumerate(_ALPHABET)}
# The first three codes are not entries of the table.
_NARROW_CHARACTER, _WIDE_CHARACTER, _END = range(3)


def inflate(packed: str) -> str:
    letters, inflater = _base64_in(packed), zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        # One letter beyond a group of four holds no whole byte.
        whole = letters[:-1] if len(letters) % 4 == 1 else letters
        data = inflater.decompress(base64.b64decode(whole + "=="), MAX_UNPACKED + 1)
    except (ValueError, zlib.error):
        raise Mistake(None, DAMAGED) from None
    if len(data) > MAX_UNPACKED or not inflater.eof:
        raise Mistake(None, _TOO_LARGE if len(data) > MAX_UNPACKED else CUT_SHORT)
    return data.decode(errors="replace")


def _base64_in(packed: str) -> str:
    """Up to the first other character. In an address, a + may have become a space."""
    return re.split("[^A-Za-z0-9+/]", packed.replace(" ", "+"), maxsplit=1)[0]


def decompress(packed: str) -> str:
    """LZ-String. Whatever follows the end mark is passed over."""
    bits = _base64_in(packed).translate(_BITS)
    position = 0

    def take(width: int) -> int:
        nonlocal position
        position += width
        if position > len(bits):
            raise Mistake(None, CUT_SHORT)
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
            raise Mistake(None, DAMAGED)
        if pieces:
            table.append(pieces[-1] + piece[0])
        pieces.append(piece)
        if (length := length + len(piece)) > MAX_UNPACKED:
            raise Mistake(None, _TOO_LARGE)
    return "".join(pieces).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def packed_json(data: object) -> str:
    """Data as it stands in a link. Escaped, since chat programs and servers alter + and //."""
    return quote(compress(json.dumps(data, separators=(",", ":"))), safe="=")


def compress(text: str) -> str:
    """LZ-String. The table of codes grows in the same order as that of `decompress`."""
    data = text.encode("utf-16-be", "surrogatepass")
    units = "".join(chr(int.from_bytes(data[at : at + 2], "big")) for at in range(0, len(data), 2))
    codes: dict[str, int] = {}
    fields = []  # each a number and its width in bits
    start, previous = 0, ""
    while start < len(units):
        first, end, width = units[start], start + 1, (_END + 1 + len(codes)).bit_length()
        if is_new := first not in codes:
            codes[first] = _END + 1 + len(codes)
            is_wide = ord(first) > 255
            fields.append((_WIDE_CHARACTER if is_wide else _NARROW_CHARACTER, width))
            fields.append((ord(first), 16 if is_wide else 8))
        if previous:
            codes[previous + first] = _END + 1 + len(codes)
        while end < len(units) and units[start : end + 1] in codes:
            end += 1
        start, previous = end, units[start:end]
        if not is_new:
            fields.append((codes[previous], width))
    fields.append((_END, (_END + 1 + len(codes)).bit_length()))
    bits = "".join(f"{number:0{width}b}"[::-1] for number, width in fields)
    bits += "0" * (6 - len(bits) % 6)
    letters = "".join(_ALPHABET[int(bits[at : at + 6], 2)] for at in range(0, len(bits), 6))
    return letters + "=" * (-len(letters) % 4)
