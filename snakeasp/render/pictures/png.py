"""SVG to PNG, with the libraries of the extra `png`."""

from importlib.util import find_spec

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
    from font_roboto import font_files  # type: ignore[import-untyped]
    from resvg_py import svg_to_bytes

    fonts = [font_files["Roboto"], font_files["RobotoBold"]]
    return bytes(svg_to_bytes(svg_string=svg, zoom=_ZOOM, font_files=fonts))
