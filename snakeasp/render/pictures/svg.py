"""Scenes as SVG."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from html import escape
from itertools import pairwise
from math import dist

from snakeasp.model.board import Board
from snakeasp.model.differences import Edge, borders, borders_between
from snakeasp.model.geometry import Cell
from snakeasp.model.messages import printable
from snakeasp.render.figures.palette import FOG, INK, MUTED, PAPER, RULING, SOLVED
from snakeasp.render.pictures.scene import (
    Bounds,
    Box,
    Cage,
    Layer,
    LegendEntry,
    Path,
    Point,
    Scene,
    Shape,
    Text,
    along,
    bounds,
    cell_at,
    centre,
    digit_size,
    is_in_corner,
    outlines,
    text_width,
)

CELL = 64
"""Pixels to a cell."""

_FONTS = "Roboto, 'Helvetica Neue', Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif"
_MARGIN, _GAP, _BORDER = 0.3, 0.6, 0.06
_ENTRY_TEXT, _ENTRY_LINE, _ENTRY_HEIGHT, _ENTRY_GAP = 0.27, 0.34, 0.56, 0.4
_LONGEST_ENTRY = 400
_HOLE = "#4a4f59"


def to_svg(scenes: Sequence[Scene], title: str = "", byline: str = "") -> str:
    """The scenes side by side, under a heading and over their common legend."""
    highest = min(_frame(scene).top for scene in scenes)
    frames = [_frame(scene)._replace(top=highest) for scene in scenes]
    width = sum(frame.right - frame.left + _GAP for frame in frames) - _GAP
    parts, y = [], 0.0
    for text, size, color in (title, 0.46, INK), (byline, 0.28, MUTED):
        if text:
            size = min(size, width / text_width(text, 1.08))
            at = Point(width / 2, y + size / 2)
            parts.append(element(Text(Layer.LABELS, at, text, size, color, bold=color == INK)))
            y += size + 0.16
    y += 0.08 * bool(parts) - highest
    x = 0.0
    for scene, frame in zip(scenes, frames, strict=True):
        parts.append(_group(_board(scene, frame), Point(x - frame.left, y)))
        x += frame.right - frame.left + _GAP
    y += max(frame.bottom for frame in frames)
    entries = {entry.text: entry for scene in scenes for entry in scene.legend}
    for row in _rows(entries.values(), width):
        y += _ENTRY_HEIGHT
        parts += _legend_row(row, width, y - 0.1)
        y += _ENTRY_LINE * max(entry.text.count("\n") for entry in row)
    view = -_MARGIN, -_MARGIN, width + 2 * _MARGIN, y + 0.1 * bool(entries) + 2 * _MARGIN
    left, top, across, high = (str(round(length * CELL)) for length in view)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {across} {high}" '
            f'width="{across}" height="{high}" role="img" font-family="{_FONTS}" '
            'text-anchor="middle" fill="none" stroke-linecap="round" stroke-linejoin="round">',
            f"<title>{escaped(title or 'Sudoku')}</title>",
            f'<rect x="{left}" y="{top}" width="{across}" height="{high}" fill="{PAPER}"/>',
            *parts,
            "</svg>\n",
        ]
    )


def escaped(text: str) -> str:
    """A user's text as markup that shows it. XML has no way to hold a control character."""
    return escape(printable(text).replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd"))


def element(shape: Shape) -> str:
    match shape:
        case Path():
            data = _outline(shape.points, shape.closed, shape.bend)
            return _path(data, shape.stroke, shape.width, shape.dashes, shape.fill)
        case Cage():
            data = "".join(_outline(rim, True) for rim in outlines(shape.cells, shape.inset))
            return _path(data, shape.stroke, 0.02, (0.07, 0.07))
        case Box():
            corner = shape.centre.moved(-shape.across / 2, -shape.high / 2)
            rounding = f' rx="{_pixels(shape.radius)}"' if shape.radius else ""
            return (
                f'<rect x="{_pixels(corner.x)}" y="{_pixels(corner.y)}" '
                f'width="{_pixels(shape.across)}" height="{_pixels(shape.high)}"{rounding}'
                f"{_paint('fill', shape.fill)}{_stroke(shape.stroke, shape.width)}"
                f"{_turned(shape.angle, shape.centre)}/>"
            )
        case Text():
            return _text(shape)


def _frame(scene: Scene) -> Bounds:
    """All that is drawn, with the grid in the middle from left to right."""
    board = scene.board
    frame = bounds([*_rims(board), *_outside_cells(board), *scene.ever_shown, *scene.tags])
    beside = max(-frame.left, frame.right - board.columns)
    top = frame.top - 0.55 * bool(scene.caption)
    return Bounds(-beside, top, board.columns + beside, frame.bottom)


def _rims(board: Board) -> Iterator[Box]:
    for (top, left), rows, columns, *_ in board.grids:
        middle = Point(left - 1 + columns / 2, top - 1 + rows / 2)
        yield Box(Layer.EDGES, middle, columns, rows, None, INK, _BORDER + 0.015)


def _outside_cells(board: Board) -> Iterator[Box]:
    return (Box(Layer.SHADING, centre(cell), 1, 1, None, RULING, 0.025) for cell in board.outside)


def _board(scene: Scene, frame: Bounds) -> Iterator[str]:
    def painted(*layers: Layer) -> Iterator[str]:
        for layer in layers:
            yield from (element(shape) for shape in scene.shapes if shape.layer == layer)
            for step, shapes in enumerate(scene.moments):
                if elements := [element(shape) for shape in shapes if shape.layer == layer]:
                    yield from (f'<g data-step="{step}">', *elements, "</g>")

    board = scene.board
    if scene.caption:
        size = board.columns
        at, fitting = Point(size / 2, frame.top + 0.22), size / text_width(scene.caption, 1)
        yield element(Text(Layer.LABELS, at, scene.caption, min(0.32, fitting), MUTED))
    yield from painted(Layer.SHADING)
    if board.cut_out:
        yield _area(board.cut_out, _HOLE)
    yield from _ruling(board)
    yield from painted(Layer.LINES, Layer.SYMBOLS)
    yield from map(element, _gaps_in_cages(scene))
    yield from _borders(scene)
    yield from painted(Layer.EDGES)
    crossed = _crossed_by_thin_lines(scene)
    for digits, color in (scene.givens, INK), (scene.digits, SOLVED):
        for cell, digit in sorted(digits.items()):
            text = Text(Layer.LABELS, centre(cell), str(digit), digit_size(board.digits[-1]), color)
            yield element(replace(text, bold=color == INK, halo=cell in crossed))
    yield from painted(Layer.LABELS)
    yield from map(element, scene.tags)
    if scene.fog:
        yield from (_area(scene.fog, FOG), *_ruling(board), *_borders(scene))


def _area(cells: Collection[Cell], fill: str) -> str:
    return _path("".join(_outline(rim, True) for rim in outlines(cells)), None, 0, fill=fill)


def _ruling(board: Board) -> Iterator[str]:
    yield _edges(board.edges, RULING, 1 / CELL)
    yield from map(element, _outside_cells(board))


def _borders(scene: Scene) -> Iterator[str]:
    board = scene.board
    overlapping = () if board.box_layout else board.boxes
    if edges := borders(scene.layout) | borders_between(overlapping, board.cells):
        yield _edges(edges, INK, _BORDER)
    yield from map(element, _rims(board))
    for rim in outlines(board.cut_out):
        yield _path(_outline(rim, True), INK, _BORDER)


def _edges(edges: Iterable[Edge], color: str, width: float) -> str:
    data = (
        f"M{(other.column - 1) * CELL} {(other.row - 1) * CELL}"
        f"{'v' if cell.row == other.row else 'h'}{CELL}"
        for cell, other in sorted(edges)
    )
    return _path("".join(data), color, width)


def _gaps_in_cages(scene: Scene) -> Iterator[Box]:
    """A cage's dashes stop short of a text in its corner, or a 7 would pass for that corner."""
    caged = {cell for shape in scene.ever_shown if isinstance(shape, Cage) for cell in shape.cells}
    for text in *scene.shapes, *scene.tags:
        if is_in_corner(text) and cell_at(text.at) in caged:
            left, _, right, _ = bounds([text])
            middle = Point((left + right) / 2, text.at.y + 0.01)
            yield Box(Layer.SYMBOLS, middle, right - left + 0.12, 0.33, PAPER, radius=0.05)


def _crossed_by_thin_lines(scene: Scene) -> set[Cell]:
    """The cells where a line could pass for a stroke of the digit."""
    crossed = set()
    for shape in scene.ever_shown:
        if not isinstance(shape, Path) or shape.layer != Layer.LINES:
            continue
        if shape.width < 0.1 and not shape.fill:
            for start, end in pairwise(shape.points):
                steps = range(int(2 * dist(start, end)) + 1)
                spots = (along(start, end, step / 2) for step in steps)
                crossed |= set(map(cell_at, (*spots, end)))
    return crossed


def _row_width(entries: Sequence[LegendEntry]) -> float:
    texts = (max(text_width(x, _ENTRY_TEXT) for x in entry.text.split("\n")) for entry in entries)
    return sum(map(_sample_width, entries)) + sum(texts) + _ENTRY_GAP * (len(entries) - 1)


def _sample_width(entry: LegendEntry) -> float:
    if not entry.sample:
        return 0.0
    frame = bounds(entry.sample)
    return (frame.right - frame.left) * _sample_scale(frame) + 0.13


def _sample_scale(frame: Bounds) -> float:
    """Small marks, such as dots, are shrunk less."""
    return min(0.42 / max(frame.bottom - frame.top, 0.01), 0.9 / max(frame.right - frame.left, 0.9))


def _rows(entries: Iterable[LegendEntry], width: float) -> list[list[LegendEntry]]:
    rows: list[list[LegendEntry]] = []
    for entry in (_wrapped(entry, width) for entry in entries):
        if not rows or _row_width([*rows[-1], entry]) > width:
            rows.append([])
        rows[-1].append(entry)
    return rows


def _wrapped(entry: LegendEntry, width: float) -> LegendEntry:
    """With line breaks in its text. A word that is wider than the picture is cut short."""
    room = width - _sample_width(entry)
    lines: list[str] = []
    for word in (entry.text[:_LONGEST_ENTRY] + "…" * (len(entry.text) > _LONGEST_ENTRY)).split():
        while text_width(word, _ENTRY_TEXT) > room:
            word = word[:-2] + "…"
        if lines and text_width(f"{lines[-1]} {word}", _ENTRY_TEXT) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return entry._replace(text="\n".join(lines))


def _legend_row(entries: Sequence[LegendEntry], width: float, y: float) -> Iterator[str]:
    x = (width - _row_width(entries)) / 2
    for entry in entries:
        if entry.sample:
            frame = bounds(entry.sample)
            scale = _sample_scale(frame)
            origin = Point(x - frame.left * scale, y - (frame.top + frame.bottom) / 2 * scale)
            yield _group(map(element, entry.sample), origin, scale)
        for index, line in enumerate(entry.text.split("\n")):
            at = Point(x + _sample_width(entry), y + index * _ENTRY_LINE)
            yield element(Text(Layer.LABELS, at, line, _ENTRY_TEXT, MUTED, "start"))
        x += _row_width([entry]) + _ENTRY_GAP


def _group(parts: Iterable[str], origin: Point, scale: float = 1.0) -> str:
    # On whole pixels, so that the grid's lines are sharp.
    moved = f"translate({round(origin.x * CELL)} {round(origin.y * CELL)})"
    scaled = f" scale({scale:.2f})" if scale != 1 else ""
    return "\n".join([f'<g transform="{moved}{scaled}">', *parts, "</g>"])


def _text(text: Text) -> str:
    # Not every viewer knows dominant-baseline, and digits are about 0.71 of the size high.
    place = f'x="{_pixels(text.at.x)}" y="{_pixels(text.at.y + 0.355 * text.size)}"'
    style = f' font-size="{_pixels(text.size)}"{_paint("fill", text.color)}'
    style += f' text-anchor="{text.anchor}"' if text.anchor != "middle" else ""
    style += ' font-weight="bold"' if text.bold else ""
    style += f'{_stroke(PAPER, 0.06)} paint-order="stroke"' if text.halo else ""
    style += _turned(text.angle, text.at)
    return f"<text {place}{style}>{escaped(text.text)}</text>"


def _turned(angle: float, at: Point) -> str:
    return f' transform="rotate({angle:g} {_pixels(at.x)} {_pixels(at.y)})"' if angle else ""


def _outline(points: Sequence[Point], closed: bool, bend: float = 0.0) -> str:
    def spot(point: Point) -> str:
        return f"{_pixels(point.x)} {_pixels(point.y)}"

    steps = []
    for index, point in enumerate(points):
        if bend and (closed or 0 < index < len(points) - 1):
            before, after = (
                along(point, other, min(bend, dist(point, other)))
                for other in (points[index - 1], points[(index + 1) % len(points)])
            )
            steps.append(f"{spot(before)}Q{spot(point)} {spot(after)}")
        else:
            steps.append(spot(point))
    return "M" + "L".join(steps) + "Z" * closed


def _path(
    data: str,
    stroke: str | None,
    width: float,
    dashes: Sequence[float] = (),
    fill: str | None = None,
) -> str:
    pattern = f' stroke-dasharray="{" ".join(map(_pixels, dashes))}"' if dashes else ""
    return f'<path d="{data}"{_paint("fill", fill)}{_stroke(stroke, width)}{pattern}/>'


def _stroke(color: str | None, width: float) -> str:
    return f'{_paint("stroke", color)} stroke-width="{_pixels(width)}"' if color else ""


def _paint(kind: str, color: str | None) -> str:
    if not color:
        return ""
    opacity = f' {kind}-opacity="{int(color[7:], 16) / 255:.2f}"' if color[7:] else ""
    return f' {kind}="{color[:7]}"{opacity}'


def _pixels(length: float) -> str:
    return f"{round(length * CELL, 1) + 0:g}"
