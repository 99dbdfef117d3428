"""Colours. The hues follow Okabe and Ito's and Paul Tol's sets for colour-blind readers."""

from collections.abc import Iterable, Sequence
from itertools import cycle

INK = "#16181d"
PAPER = "#ffffff"
SOLVED = "#1753b8"
MUTED = "#5c6370"
RULING = "#9aa0aa"
ALERT = "#c8370b"
FOG = "#b9bec7"

_HUES = {
    "grey": "#8b9099",
    "black": INK,
    "white": PAPER,
    "red": "#e2492f",
    "orange": "#ee9410",
    "yellow": "#edcd1c",
    "green": "#22ad6a",
    "teal": "#14a3a0",
    "cyan": "#4fbdf0",
    "blue": "#3b7fe0",
    "purple": "#a555d6",
    "pink": "#ee7ab0",
    "brown": "#a0703c",
}
DISTINCT = ("orange", "cyan", "green", "pink", "yellow", "blue", "red", "purple", "brown", "teal")


def hue(color: str) -> str:
    """The value of a colour that a header gives by name or by value."""
    return _HUES.get(color, color)


def mixed(color: str, share: float, base: str = PAPER) -> str:
    """`share` of the colour, and the rest of the base."""
    pairs = zip(bytes.fromhex(hue(color)[1:]), bytes.fromhex(base[1:]), strict=True)
    return "#" + bytes(round(own * share + other * (1 - share)) for own, other in pairs).hex()


def dark(color: str) -> str:
    return mixed(color, 0.7, INK)


def ink_on(color: str) -> str:
    """White on a dark colour, and black on a light one."""
    red, green, blue, *alpha = bytes.fromhex(color[1:])
    darkness = 255 - (0.3 * red + 0.59 * green + 0.11 * blue)
    return PAPER if darkness * (alpha[0] / 255 if alpha else 1) > 150 else INK


def sheer(color: str, opacity: float) -> str:
    return f"{hue(color)}{round(255 * opacity):02x}"


def colors_for(names: Iterable[str], colors: Sequence[str] = DISTINCT) -> dict[str, str]:
    """A colour for each name. What is named after a colour has it."""
    named = {name: name.lower() if name.lower() in _HUES else None for name in names}
    spare = cycle([color for color in colors if color not in named.values()] or colors)
    return {name: color or next(spare) for name, color in named.items()}
