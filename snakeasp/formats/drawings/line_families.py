"""The families that are drawn with strokes: lines, thermometers, arrows, diagonals and walls."""

from collections.abc import Iterable, Iterator
from math import dist

from snakeasp.formats.drawings import paths, signs
from snakeasp.formats.drawings.colours import are_alike, is_blank
from snakeasp.formats.drawings.families import Family, Place, Sheet, by_cell, distinct_ways, grouped
from snakeasp.formats.drawings.marks import Shape, Stroke, centre_of
from snakeasp.formats.drawings.paths import Path
from snakeasp.model.geometry import Cell


def plain_lines(sheet: Sheet, kind: str) -> Iterator[Family]:
    for strokes in _lines(sheet):
        drawn = paths.as_drawn(strokes)
        ways = [paths.joined(drawn), drawn]
        branching, crossing = (
            paths.networks(drawn, through_crossings=flag) for flag in (False, True)
        )
        connected = distinct_ways(map(_along, way) for way in (branching, *ways, crossing))
        each = distinct_ways(map(_along, way) for way in ways)
        yield Family(
            kind, (strokes[0].paint,), each, connected, branches=len(branching) < len(ways[0])
        )


def thermometers(sheet: Sheet, kind: str) -> Iterator[Family]:
    for strokes in _lines(sheet):
        paint, is_thick = strokes[0].paint, strokes[0].width > 0.1
        cells = {cell for stroke in strokes for cell in stroke.cells}
        shapes = [
            x for x in sheet.in_cells("circle", "square", "diamond") if x.centre.cell in cells
        ]
        solid = [shape for shape in shapes if are_alike(shape.paint, paint)]
        bulbs = by_cell(solid or (x for x in shapes if is_thick and are_alike(x.outline, paint)))
        circles = {cell for cell in bulbs if any(each.kind == "circle" for each in bulbs[cell])}
        found = paths.without_prefixes(paths.grown(paths.as_drawn(strokes), circles or bulbs))
        if not all(path.cells[-1] in bulbs for path in found):
            places = [_along(path, bulbs[path.cells[0]]) for path in found]
            is_solid = not any(is_blank(bulbs[path.cells[0]][-1].paint) for path in found)
            is_usual = is_thick and is_solid and bool(circles)
            yield Family(kind, (paint,), distinct_ways([places]), is_usual=is_usual)


def lines_between(sheet: Sheet, kind: str, *, ends_in: tuple[str, ...]) -> Iterator[Family]:
    ends = by_cell(sheet.in_cells(*ends_in))
    for strokes in _lines(sheet):
        whole = paths.joined(paths.as_drawn(strokes), but_at=ends)
        pieces = [piece for path in whole for piece in paths.cut_at(path, ends)]
        ways = (
            [
                _along(path, (shape for cell in path.ends for shape in ends[cell]))
                for path in way
                if all(cell in ends for cell in path.ends)
            ]
            for way in (pieces, whole)
        )
        yield Family(kind, (strokes[0].paint,), distinct_ways(ways))


def arrows(sheet: Sheet, kind: str) -> Iterator[Family]:
    bulbs = by_cell(sheet.in_cells("circle", "square", "diamond"))
    pills = {
        cell: (shape, cells)
        for shape in sheet.shapes
        if (cells := _pill(shape)) and sheet.fits(cells)
        for cell in cells
    }
    for arrows in _lines(sheet, "arrow"):
        look = arrows[0].paint, arrows[0].width
        stems = [
            each for group in _lines(sheet) for each in group if (each.paint, each.width) == look
        ]
        drawn = [_from_rim(arrow, {*bulbs, *pills}) for arrow in arrows]
        places = []
        for path in paths.grown([*drawn, *paths.as_drawn(stems)], {*bulbs, *pills}):
            start = path.cells[0]
            if path.strokes[0].kind != "arrow" or (start in pills) != (kind == "pill_arrow"):
                continue
            if start in pills:
                places.append(_along(path, pills[start][:1])._replace(bulb=pills[start][1]))
            else:
                places.append(_along(path, [max(bulbs[start], key=_bulb_likeness)]))
        yield Family(kind, (arrows[0].paint,), distinct_ways([places]))


def diagonals(sheet: Sheet, kind: str) -> Iterator[Family]:
    rows, columns = sheet.board.rows, sheet.board.columns
    corners = {"down_right": [(0, 0), (rows, columns)], "up_right": [(0, columns), (rows, 0)]}
    lines = (each for each in sheet.strokes if each.kind == "line" and not is_blank(each.paint))
    for strokes in grouped(lines, lambda stroke: stroke.paint):
        places = [
            Place((), (stroke,), directions=(direction,), ray=tuple(sorted(stroke.cells)))
            for stroke in strokes
            for direction, (start, end) in corners.items()
            if max(dist(min(stroke.points), start), dist(max(stroke.points), end)) < 0.45
            and all(
                dist(start, at) + dist(at, end) < dist(start, end) + 0.01 for at in stroke.points
            )
        ]
        yield Family(kind, (strokes[0].paint,), distinct_ways([places]))


def walls(sheet: Sheet, kind: str) -> Iterator[Family]:
    bold = (each for each in sheet.strokes if each.width > 0.08 and not is_blank(each.paint))
    for strokes in grouped(bold, lambda stroke: stroke.paint):
        places = [
            Place(edge, (stroke,))
            for stroke in strokes
            for edge in stroke.edges
            if sheet.fits(edge)
        ]
        yield Family(kind, (strokes[0].paint,), distinct_ways([places]))


def _lines(sheet: Sheet, kind: str = "line") -> list[list[Stroke]]:
    """The strokes from cell to cell, by their look."""
    lines = [
        stroke
        for stroke in sheet.strokes
        if stroke.kind == kind
        and 1 < len(stroke.cells) <= 4 * len(sheet.board.cells)
        and sheet.fits(stroke.cells)
        and not (stroke.fill or signs.is_chevron(stroke) or stroke.edges)
    ]
    seen = {tuple(stroke.cells) for stroke in lines if not is_blank(stroke.paint)}
    # A white stroke under or over another one is its halo or its hollow.
    visible = (each for each in lines if not is_blank(each.paint) or tuple(each.cells) not in seen)
    return grouped(visible, lambda line: (line.paint, line.dashed, line.width > 0.1))


def _along(path: Path, shapes: Iterable[Shape] = ()) -> Place:
    return Place(path.cells, (*path.strokes, *shapes))


def _from_rim(arrow: Stroke, bulbs: set[Cell]) -> Path:
    """An arrow may start at some distance from its circle, and so in the next cell."""
    behind = arrow.points[0].beyond(arrow.points[1], 0.35).cell
    is_adrift = arrow.cells[0] not in bulbs and behind in bulbs
    return Path((*[behind] * is_adrift, *arrow.cells), (arrow,))


def _bulb_likeness(shape: Shape) -> tuple[bool, bool, float]:
    return shape.kind == "circle", is_blank(shape.paint), shape.width


def _pill(shape: Shape) -> tuple[Cell, ...]:
    """The cells of a pill in one row or column."""
    if shape.kind != "pill" or shape.text or not 0.5 < min(shape.width, shape.height) < 1.25:
        return ()
    cells = Stroke(tuple(map(centre_of, shape.span)), "").cells
    return tuple(cells) if len(cells) > 1 else ()
