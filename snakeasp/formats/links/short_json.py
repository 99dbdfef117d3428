"""The shortened JSON of older SudokuPad puzzles."""

import json
import re
from typing import Any

_KEYS = {
    "a": "arrows", "c": "color", "c1": "borderColor", "c2": "backgroundColor", "ca": "cages",
    "ce": "cells", "cs": "cellSize", "ct": "center", "d": "duration", "d2": "d",
    "fs": "fontSize", "h": "height", "hl": "headLength", "l": "lines", "o": "overlays",
    "r": "rounded", "re": "regions", "t": "title", "te": "text", "th": "thickness",
    "u": "underlays", "v": "value", "vd": "videos", "w": "width", "wp": "wayPoints",
}  # fmt: skip
_WORDS = {
    "t": True, "f": False, "true": True, "false": False, "null": None, "undefined": None,
    "#0": "#000000", "#F": "#FFFFFF",
}  # fmt: skip
_TOKEN = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[^\s,:{}\[\]'"]+|\S""", re.DOTALL)


def parse_short_json(text: str) -> Any:
    """Raises ValueError for a text that is not in this form."""
    tokens = _TOKEN.findall(text)[::-1]
    try:
        value = _value(tokens, "")
    except IndexError:
        raise ValueError("the text ends too early") from None
    if tokens:
        raise ValueError("more text follows")
    return value


def _value(tokens: list[str], key: str) -> Any:
    token = tokens.pop()
    if token == "[":
        return _list(tokens)
    if token == "{":
        return _mapping(tokens)
    if token[0] in "'\"":
        return _string(token)
    if token in _WORDS:
        return _WORDS[token]
    # Six bare digits may be a colour or a clue; only the key tells.
    if re.fullmatch("[0-9a-fA-F]{6}", token) and ("color" in key.lower() or not token.isdigit()):
        return f"#{token}"
    return json.loads(token)


def _list(tokens: list[str]) -> list[Any]:
    if tokens[-1] == "]":
        tokens.pop()
        return []
    items = []
    while True:
        items.append({} if tokens[-1] in (",", "]") else _value(tokens, ""))
        if _expect(tokens, ",", "]") == "]":
            return items


def _mapping(tokens: list[str]) -> dict[str, Any]:
    entries = {}
    while (token := tokens.pop()) != "}":
        if token != ",":
            key = _string(token) if token[0] in "'\"" else _KEYS.get(token, token)
            _expect(tokens, ":")
            entries[key] = _value(tokens, key)
    return entries


def _expect(tokens: list[str], *marks: str) -> str:
    if (token := tokens.pop()) not in marks:
        raise ValueError(f"expected {' or '.join(marks)}")
    return token


def _string(token: str) -> str:
    as_json = {"\\'": "'", '"': '\\"'}
    inner = re.sub(r'\\.|"', lambda match: as_json.get(match[0], match[0]), token[1:-1])
    return str(json.loads(f'"{inner}"', strict=False))
