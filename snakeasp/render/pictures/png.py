"""SVG to PNG, with the libraries of the extra `png`."""

from importlib.util import find_spec
from pathlib import Path

MISSING = (
    "a PNG needs two more packages; run 'pip install resvg-py font-roboto' "
    "(they are the extra 'png'), or name a .svg or .html file"
)
_ZOOM = 2


def is_available() -> bool:
    return all(map(find_spec, ("resvg_py", "font_roboto")))


def to_png(svg: str) -> bytes:
    """The font comes from a package, so that a machine without fonts draws the same picture.

    The system's fonts are loaded too, for the characters that it lacks.
    """
    from resvg_py import svg_to_bytes

    spec = find_spec("font_roboto")
    folders = [Path(each) for each in (spec and spec.submodule_search_locations) or ()]
    fonts = [
        str(file)
        for folder in folders
        for weight in ("Regular", "Bold")
        for file in folder.rglob(f"Roboto-{weight}.ttf")
    ]
    return bytes(svg_to_bytes(svg_string=svg, zoom=_ZOOM, font_files=fonts))
