"""The colours of a drawing, and the words that setters have for them."""

import colorsys
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

Paints = tuple[str, ...]

WHITE, GREY, BLACK = "#ffffffff", "#999999ff", "#000000ff"

_HUES = {
    "red": 0, "orange": 30, "peach": 28, "brown": 28, "gold": 46, "yellow": 56, "lime": 85,
    "green": 115, "teal": 172, "turquoise": 176, "cyan": 185, "blue": 208, "indigo": 255,
    "lavender": 268, "violet": 282, "purple": 283, "magenta": 305, "pink": 320,
}  # fmt: skip
_LIGHTNESS = {"peach": 0.8, "brown": 0.35, "lavender": 0.85, "pink": 0.75, "purple": 0.6}
_GREYS = {"white": 1.0, "grey": 0.65, "black": 0.0}
COLOUR_WORDS = (*_GREYS, *_HUES)

_EVERYDAY = {
    14: "red", 42: "orange", 68: "yellow", 160: "green", 188: "teal", 245: "blue", 312: "purple",
    345: "pink", 360: "red",
}  # fmt: skip
"""By the hue at which each ends."""
_FARTHEST_HUE = 50
_CLOSE, _LOOSELY = 0.35, 1.3
_KEYWORDS = {"white": WHITE, "black": BLACK, "grey": GREY, "gray": GREY}


def paint_of(text: str) -> str:
    """A colour of the web as #rrggbbaa. No paint at all is an empty text."""
    text = text.lower().strip()
    if parts := re.fullmatch(
        r"rgba?\((\d{1,3}), ?(\d{1,3}), ?(\d{1,3})(?:, ?([01]?\.?\d+))?\)", text
    ):
        channels = [*map(int, parts.groups()[:3]), round(255 * float(parts[4] or 1))]
        text = bytes(min(channel, 255) for channel in channels).hex()
    elif text in _HUES:
        rgb = colorsys.hls_to_rgb(_HUES[text] / 360, _LIGHTNESS.get(text, 0.5), 0.8)
        text = bytes(round(255 * channel) for channel in rgb).hex()
    code = _KEYWORDS.get(text, text).removeprefix("#")
    if not re.fullmatch("[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8}", code):
        return "" if text in ("", "none", "transparent") else GREY
    if len(code) <= 4:
        code = "".join(letter * 2 for letter in code)
    return "" if code[6:] == "00" else "#" + code.ljust(8, "f")


@lru_cache(maxsize=1024)
def colour_word(paint: str) -> str:
    """The everyday name of a paint as it looks on white."""
    if not paint:
        return ""
    if _is_grey(paint):
        lightness = _on_white(paint)[0]
        return "white" if lightness > 0.97 else "black" if lightness < 0.22 else "grey"
    hue, lightness, saturation = colorsys.rgb_to_hls(*_on_white(paint))
    word = next(word for end, word in _EVERYDAY.items() if 360 * hue <= end)
    return "brown" if word == "orange" and (lightness < 0.42 or saturation < 0.6) else word


def shades_of(paints: Iterable[str]) -> dict[str, str]:
    """For paints that have one name, the words that tell them apart."""
    shades: dict[str, str] = {}
    ranked = sorted({*paints}, key=lambda paint: (colour_word(paint), _lightness(paint), paint))
    for _, group in groupby(ranked, colour_word):
        if len(alike := list(group)) > 1 and not is_blank(alike[0]):
            words = ("dark", "light") if len(alike) == 2 else ("dark", "medium", "light")
            differ = all(_lightness(y) - _lightness(x) > 0.05 for x, y in pairwise(alike))
            codes = [each.removesuffix("ff") for each in alike]
            shades |= zip(alike, words if differ and len(alike) <= 3 else codes, strict=True)
    return shades


def remoteness(word: str, paint: str) -> float:
    """How badly a word fits a paint. Beyond 1, nobody would call it that."""
    hue, lightness, _ = colorsys.rgb_to_hls(*_on_white(paint))
    if word in _GREYS:
        is_near = _is_grey(paint) and (word == "white") == (colour_word(paint) == "white")
        return 1.5 * abs(lightness - _GREYS[word]) if is_near else 2.0
    if _is_grey(paint):
        return 2.0
    turn = abs((360 * hue - _HUES[word] + 180) % 360 - 180)
    return (turn + 30 * abs(lightness - _LIGHTNESS.get(word, 0.6))) / _FARTHEST_HUE


def nearest(words: Iterable[str], paint: str) -> str | None:
    word = min(words, key=lambda word: (remoteness(word, paint), word), default=None)
    return word if word and remoteness(word, paint) <= 1 else None


def fitting(word: str, words: Iterable[str], looks: Sequence[Paints]) -> list[Paints]:
    """The looks that a text means by one of its colour words: the nearest, and any close to it."""

    def off(word: str, paints: Paints) -> float:
        return min(remoteness(word, paint) + 0.2 * rank for rank, paint in enumerate(paints))

    least = min((off(word, paints) for paints in looks), default=0)
    return [
        paints
        for paints in looks
        if (own := off(word, paints)) <= min(least + _CLOSE, _LOOSELY)
        if own <= min(off(other, paints) for other in words) or own == least <= 1
    ]


def are_alike(paint: str, other: str) -> bool:
    """Whether two paints pass for one, as those of a thermometer's line and its bulb."""
    is_named_alike = bool(paint) and colour_word(paint) == colour_word(other)
    return is_named_alike and (
        not _is_grey(paint) or abs(_lightness(paint) - _lightness(other)) < 0.26
    )


def is_blank(paint: str) -> bool:
    return colour_word(paint) in ("", "white")


def _lightness(paint: str) -> float:
    return sum(_on_white(paint)) / 3


def _is_grey(paint: str) -> bool:
    return max(_on_white(paint)) - min(_on_white(paint)) < 0.08


@lru_cache(maxsize=1024)
def _on_white(paint: str) -> tuple[float, float, float]:
    *channels, opacity = (part / 255 for part in bytes.fromhex((paint or WHITE)[1:]))
    red, green, blue = (1 - opacity * (1 - channel) for channel in channels)
    return red, green, blue
