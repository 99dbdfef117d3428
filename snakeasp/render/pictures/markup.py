"""Parts of pages. A legend is text of the page there, so that it does not shrink with the grid."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from dataclasses import replace
from hashlib import sha256
from importlib.resources import files
from string import Template

from snakeasp.render.pictures.scene import Key, Scene, bounds
from snakeasp.render.pictures.svg import CELL, element, escaped, to_svg

_MARGIN = 4


def asset(name: str) -> str:
    return files("snakeasp.render.pictures").joinpath("assets").joinpath(name).read_text("utf-8")


def filled(template: str, **markup: str) -> str:
    return Template(asset(template)).substitute(markup)


def framed(body: str, *, title: str, byline: str, style: str, script: str) -> str:
    """A whole page, which may run its one script and fetch nothing."""
    return filled(
        "frame.html",
        title=escaped(title or "Sudoku"),
        byline=escaped(byline),
        body=body,
        style=style,
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )


def paragraphs(texts: Iterable[str]) -> str:
    lines = (map(escaped, text.expandtabs(1).splitlines()) for text in texts if text.strip())
    return "\n".join(f"<p>{'<br>'.join(each)}</p>" for each in lines)


def figure(scenes: Sequence[Scene]) -> str:
    """The grids, side by side where there is room, over their common legend."""
    grids = "".join(to_svg([replace(scene, legend=())]) for scene in scenes)
    keys = {key.text: key for scene in scenes for key in scene.legend}
    return f'<figure><div class="grids">{grids}</div>{legend(keys.values())}</figure>'


def legend(keys: Iterable[Key]) -> str:
    items = "\n".join(f"<li>{_sample(key)}{escaped(key.text)}</li>" for key in keys)
    return items and f'<ul class="keys">\n{items}\n</ul>'


def _sample(key: Key) -> str:
    if not key.sample:
        return ""
    left, top, right, bottom = (round(CELL * edge) for edge in bounds(key.sample))
    # A dot is not blown up to the height of a cell.
    above = max(_MARGIN, (CELL // 2 - bottom + top) // 2 + _MARGIN)
    view = left - _MARGIN, top - above, right - left + 2 * _MARGIN, bottom - top + 2 * above
    return (
        f'<svg viewBox="{" ".join(map(str, view))}" fill="none" text-anchor="middle" '
        'stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">'
        f"{''.join(map(element, key.sample))}</svg>"
    )
