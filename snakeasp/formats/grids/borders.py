"""The lines drawn in a typed grid, to the regions that they enclose."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import isqrt
from typing import NamedTuple

from snakeasp.formats.grids.rows import Row
from snakeasp.model.board import Board
from snakeasp.model.errors import Mistake
from snakeasp.model.geometry import SIZES, Cell, Layout, components, lettered, region_at
from snakeasp.model.nodes import Line

_SPACED, _DOTTED, _LIGHT, _HEAVY = 1, 2, 3, 4
_ACROSS = {"=": _HEAVY, "-": _LIGHT, "─": _LIGHT, "_": _LIGHT, ".": _DOTTED}

_Edge = tuple[Cell, Cell]
_Weights = dict[_Edge, int]


class _Drawing(NamedTuple):
    """How heavily each edge is drawn. `broken` is the first box line that runs only part way."""

    upright: _Weights
    level: _Weights
    broken: int | None


def drawn_regions(
    lines: list[Line], rows: list[Row], usual: Layout | None, *, strict: bool
) -> Layout | None:
    """The regions that are drawn, if any. If `strict`, lines that enclose none are an error."""
    size = len(rows)
    if len(lines) == 1 and len(lines[0].text) == size * size:
        return None  # the usual line of a collection, which has no room for a drawing
    drawing = _drawing(lines, rows)
    for walls in _wall_sets(drawing, size):
        if layout := _enclosed(Board.plain(size), walls):
            return layout
    if strict and drawing.broken and _strays(drawing, usual):
        raise Mistake(
            drawing.broken,
            f"the drawn lines do not enclose regions of {size} cells; mend them, "
            "or name the regions under 'regions:'",
        )
    return None


def labelled_regions(labels: Sequence[str]) -> Layout | None:
    """The regions, if equal labels lie together in regions of the right size, as no digits do."""
    size = isqrt(len(labels))
    if size not in SIZES or set(Counter(labels).values()) != {size} or len(set(labels)) != size:
        return None
    # Most such lines are solutions, which this tells at once.
    if all(one != other for one, other in pairwise(labels[: size * 2])):
        return None
    board = Board.plain(size)
    label_of = dict(zip(board.cells, labels, strict=True))
    return _enclosed(board, {(at, to) for at, to in board.edges if label_of[at] != label_of[to]})


def _enclosed(board: Board, walls: set[_Edge]) -> Layout | None:
    """The areas between the walls, if they are of the right size and no mere rows or columns."""
    parts = components(board.cells, (edge for edge in board.edges if edge not in walls))
    are_straight = (any(len(set(axis)) == 1 for axis in zip(*x, strict=True)) for x in parts)
    if any(len(part) != board.size for part in parts) or all(are_straight):
        return None
    owners = {cell: index for index, part in enumerate(parts) for cell in part}
    return lettered([owners[cell] for cell in row] for row in board.positions)


def _strays(drawing: _Drawing, usual: Layout | None) -> bool:
    """Whether a heaviest line runs through a usual box."""
    heaviest = max(*drawing.level.values(), _LIGHT)
    return usual is None or any(
        weight == heaviest and region_at(usual, cell) == region_at(usual, other)
        for (cell, other), weight in drawing.level.items()
    )


def _wall_sets(drawing: _Drawing, size: int) -> Iterator[set[_Edge]]:
    """The heaviest lines first. Those of one direction alone imply the other's."""
    upright, level = (
        [
            {edge for edge, weight in weights.items() if weight >= least}
            for least in sorted(set(weights.values()) - {0}, reverse=True)
        ]
        for weights in (drawing.upright, drawing.level)
    )
    yield from (one | other for one, other in product(upright, level))
    heights = [each for each in range(2, size) if size % each == 0]
    for height in heights:
        columns = {edge for edge in drawing.upright if edge[0].column % (size // height) == 0}
        rows = {edge for edge in drawing.level if edge[0].row % height == 0}
        # Gaps alone may just group the cells, unless they show the usual box stood on end.
        faintest = _SPACED if height == heights[len(heights) // 2] else _DOTTED
        is_barred = columns in upright and max(drawing.upright.values()) >= faintest
        is_ruled = rows in level and max(drawing.level.values()) >= faintest
        if (is_barred and (not level or drawing.broken)) or (is_ruled and not upright):
            yield from [columns | rows] if level == [] or rows >= level[0] else []


def _drawing(lines: list[Line], rows: list[Row]) -> _Drawing:
    texts = dict(lines)
    upright: _Weights = {}
    gaps, places = [], []
    read_up_to = dict.fromkeys(texts, 0)  # rows may share a line
    for at, words in rows:
        between_cells, middles, read_up_to[at] = _gaps(texts[at], words, read_up_to[at])
        gaps.append(between_cells)
        places.append(middles)
    for number, (row_gaps, widths) in enumerate(zip(gaps, _widths(gaps, rows), strict=True), 1):
        for column, weight in enumerate(_upright_weights(row_gaps, widths), 1):
            upright[Cell(number, column), Cell(number, column + 1)] = weight
    level: _Weights = {}
    broken = None
    for number, (row, below) in enumerate(pairwise(rows), 1):
        between = [line for line in lines if row.line < line.number < below.line]
        weights = [_SPACED * (below.line - row.line > 1)] * len(rows)
        for line in between:
            drawn = _level_weights(line.text, places[number - 1])
            broken = broken or (line.number if any(drawn) and not all(drawn) else None)
            weights = drawn if any(drawn) or "+" in line.text else weights
        for column, weight in enumerate(weights, 1):
            level[Cell(number, column), Cell(number + 1, column)] = weight
    return _Drawing(upright, level, broken)


def _gaps(text: str, words: list[str], position: int) -> tuple[list[str], list[int], int]:
    """What stands between each two cells, where each cell's middle is, and where the row ends."""
    gaps, middles = [], []
    for word in words:
        start = text.find(word, position)
        if start < 0:  # an empty field
            return [""] * (len(words) - 1), [0] * len(words), len(text)
        gaps.append(text[position:start])
        position = start + len(word)
        middles.append((start + position - 1) // 2)
    return gaps[1:], middles, position


def _widths(gaps: list[list[str]], rows: list[Row]) -> list[list[int]]:
    """Of each gap. Where numbers line up on the right or the left, their padding is no gap."""
    plain = [[len(gap) + gap.count("\t") for gap in row] for row in gaps]
    for skipped in 1, 0:
        pitches = [
            [width + len(word) for width, word in zip(widths, row.words[skipped:], strict=False)]
            for widths, row in zip(plain, rows, strict=True)
        ]
        if all(each == pitches[0] for each in pitches):
            return pitches
    return plain


def _upright_weights(gaps: list[str], widths: list[int]) -> Iterator[int]:
    narrowest = min(widths)
    for gap, width in zip(gaps, widths, strict=True):
        if "‖" in gap or "||" in gap:
            yield _HEAVY
        elif re.search("[|!+/]", gap):
            yield _LIGHT
        else:
            yield _DOTTED if ":" in gap else _SPACED * (width > narrowest)


def _level_weights(text: str, middles: list[int]) -> list[int]:
    """A box line without a gap runs all the way, even if it is typed too short."""
    heaviest = max(_ACROSS.get(letter, 0) for letter in text)
    under = [_ACROSS.get(text[middle : middle + 1], 0) for middle in middles]
    if all(under) or re.search(r"\S {2,}\S|^ {3,}\+|[+|] [+|]", text.rstrip()):
        return under
    return [heaviest] * len(middles)
