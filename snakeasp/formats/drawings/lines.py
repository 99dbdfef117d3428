"""The families that are drawn with strokes, and the paths of cells that a player sees in them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise
from math import dist

from snakeasp.formats.drawings.colours import are_alike, is_blank
from snakeasp.formats.drawings.families import Family, Place, Sheet, by_cell, distinct_ways
from snakeasp.formats.drawings.marks import Shape, Stroke
from snakeasp.formats.drawings.sketch import grouped
from snakeasp.model.geometry import Cell, components

_BULBS = ("circle", "square", "diamond")


def plain_lines(sheet: Sheet, kind: str) -> Iterator[Family]:
    for strokes in _lines(sheet):
        drawn = _as_drawn(strokes)
        ways = [_joined(drawn), drawn]
        branching, crossing = (_networks(drawn, through_crossings=flag) for flag in (False, True))
        connected = distinct_ways(branching, *ways, crossing)
        branches = len(branching) < len(ways[0])
        yield Family(kind, (strokes[0].paint,), distinct_ways(*ways), connected, branches=branches)


def thermometers(sheet: Sheet, kind: str) -> Iterator[Family]:
    for strokes in _lines(sheet):
        paint, is_thick = strokes[0].paint, strokes[0].width > 0.1
        cells = {cell for stroke in strokes for cell in stroke.cells}
        shapes = [each for each in sheet.in_cells(*_BULBS) if each.centre.cell in cells]
        solid = [shape for shape in shapes if are_alike(shape.paint, paint)]
        bulbs = by_cell(solid or (x for x in shapes if is_thick and are_alike(x.outline, paint)))
        circles = {cell for cell in bulbs if any(each.kind == "circle" for each in bulbs[cell])}
        found = _without_prefixes(_grown(_as_drawn(strokes), circles or bulbs))
        if not all(path.cells[-1] in bulbs for path in found):
            places = [path.with_marks(bulbs[path.cells[0]]) for path in found]
            is_solid = not any(is_blank(bulbs[path.cells[0]][-1].paint) for path in found)
            is_usual = is_thick and is_solid and bool(circles)
            yield Family(kind, (paint,), distinct_ways(places), is_usual=is_usual)


def lines_between(sheet: Sheet, kind: str) -> Iterator[Family]:
    ends = by_cell(sheet.in_cells(*["circle"] if kind == "circled_line" else ["diamond", "square"]))
    for strokes in _lines(sheet):
        whole = _joined(_as_drawn(strokes), but_at=ends)
        pieces = [piece for path in whole for piece in _cut_at(path, ends)]
        ways = ([path for path in way if ends.keys() >= {*path.ends}] for way in (pieces, whole))
        ways = ([x.with_marks(ends[x.cells[0]] + ends[x.cells[-1]]) for x in way] for way in ways)
        yield Family(kind, (strokes[0].paint,), distinct_ways(*ways))


def arrows(sheet: Sheet, kind: str) -> Iterator[Family]:
    bulbs = by_cell(sheet.in_cells(*_BULBS))
    pills = {at: x for x in sheet.shapes if _is_pill(x) and sheet.fits(x.cells) for at in x.cells}
    for arrows in _lines(sheet, "arrow"):
        look = arrows[0].paint, arrows[0].width
        stems = [x for group in _lines(sheet) for x in group if (x.paint, x.width) == look]
        drawn = [_from_rim(arrow, {*bulbs, *pills}) for arrow in arrows]
        places = []
        for path in _grown([*drawn, *_as_drawn(stems)], {*bulbs, *pills}):
            start = path.cells[0]
            if path.marks[0] not in arrows or (start in pills) != (kind == "pill_arrow"):
                continue
            if pill := pills.get(start):
                places.append(path.with_marks([pill])._replace(bulb=tuple(pill.cells)))
            else:
                places.append(path.with_marks([max(bulbs[start], key=_bulb_likeness)]))
        yield Family(kind, (arrows[0].paint,), distinct_ways(places))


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
        yield Family(kind, (strokes[0].paint,), distinct_ways(places))


def walls(sheet: Sheet, kind: str) -> Iterator[Family]:
    bold = (each for each in sheet.strokes if each.width > 0.08 and not is_blank(each.paint))
    for strokes in grouped(bold, lambda stroke: stroke.paint):
        places = [Place(edge, (x,)) for x in strokes for edge in x.edges if sheet.fits(edge)]
        yield Family(kind, (strokes[0].paint,), distinct_ways(places))


def _lines(sheet: Sheet, kind: str = "line") -> list[list[Stroke]]:
    """The strokes from cell to cell, by their look."""
    lines = [
        stroke
        for stroke in sheet.strokes
        if stroke.kind == kind
        and 1 < len(stroke.cells) <= 4 * len(sheet.board.cells)
        and sheet.fits(stroke.cells)
        and not (stroke.fill or stroke.is_chevron or stroke.edges)
    ]
    seen = {tuple(stroke.cells) for stroke in lines if not is_blank(stroke.paint)}
    # A white stroke under or over another one is its halo or its hollow.
    visible = (each for each in lines if not is_blank(each.paint) or tuple(each.cells) not in seen)
    return grouped(visible, lambda line: (line.paint, line.dashed, line.width > 0.1))


def _from_rim(arrow: Stroke, bulbs: set[Cell]) -> Place:
    """An arrow may start at some distance from its circle, and so in the next cell."""
    behind = arrow.points[0].beyond(arrow.points[1], 0.35).cell
    is_adrift = arrow.cells[0] not in bulbs and behind in bulbs
    return Place((*[behind] * is_adrift, *arrow.cells), (arrow,))


def _bulb_likeness(shape: Shape) -> tuple[bool, bool, float]:
    return shape.kind == "circle", is_blank(shape.paint), shape.width


def _is_pill(shape: Shape) -> bool:
    """Whether it covers several cells of one row or column."""
    is_slim = 0.5 < min(shape.width, shape.height) < 1.25
    return shape.kind == "pill" and not shape.text and is_slim and len(shape.cells) > 1


def _as_drawn(strokes: Iterable[Stroke]) -> list[Place]:
    """A path for each stroke. One that goes back over itself is drawing a branch."""
    paths: dict[tuple[Cell, ...], Place] = {}
    for stroke in strokes:
        for cells in _unretraced(stroke.cells):
            earlier = paths.get(cells) or paths.get(cells[::-1]) or Place(cells, ())
            paths[earlier.cells] = earlier.with_marks([stroke])
    return list(paths.values())


def _unretraced(cells: Sequence[Cell]) -> Iterator[tuple[Cell, ...]]:
    taken: set[frozenset[Cell]] = set()
    run: list[Cell] = []
    for step in pairwise(cells):
        if frozenset(step) not in taken:
            run += step[bool(run) :]
        elif run:
            yield tuple(run)
            run = []
        taken.add(frozenset(step))
    if run:
        yield tuple(run)


def _joined(paths: Sequence[Place], but_at: Collection[Cell] = ()) -> list[Place]:
    """Two paths that end in one cell, which no third touches, look like one."""
    whole = dict(enumerate(paths))
    visits = Counter(cell for path in paths for cell in path.cells)
    ending: dict[Cell, list[int]] = defaultdict(list)
    for index, path in whole.items():
        for cell in path.ends:
            ending[cell].append(index)
    for cell, indices in ending.items():
        if len(set(indices)) != 2 or visits[cell] != 2 or cell in but_at:
            continue
        first, second = whole[indices[0]], whole.pop(indices[1])
        inward = first.cells if first.cells[-1] == cell else first.cells[::-1]
        onward = second.cells if second.cells[0] == cell else second.cells[::-1]
        whole[indices[0]] = Place(inward + onward[1:], first.marks + second.marks)
        far = ending[onward[-1]]
        far[far.index(indices[1])] = indices[0]
    return list(whole.values())


def _networks(paths: Sequence[Place], *, through_crossings: bool) -> list[Place]:
    """The cells of paths that branch off each other, in no order."""
    through: dict[Cell, list[int]] = defaultdict(list)
    for index, path in enumerate(paths):
        for cell in path.cells:
            through[cell].append(index)
    links = [
        (index, other)
        for index, path in enumerate(paths)
        for cell in (path.cells if through_crossings else path.ends)
        for other in through[cell]
    ]
    return [
        Place(
            tuple(dict.fromkeys(cell for index in part for cell in paths[index].cells)),
            tuple(stroke for index in part for stroke in paths[index].marks),
        )
        for part in components(range(len(paths)), links)
    ]


def _cut_at(path: Place, stops: Collection[Cell]) -> list[Place]:
    cuts = [index for index, cell in enumerate(path.cells[1:-1], 1) if cell in stops]
    return [
        Place(path.cells[start : stop + 1], path.marks)
        for start, stop in pairwise([0, *cuts, len(path.cells) - 1])
    ]


def _grown(paths: Sequence[Place], bulbs: Collection[Cell]) -> list[Place]:
    """The paths from the bulbs outward. One that starts on another is a branch of it."""
    stems = {bulb: Place((bulb,), ()) for bulb in bulbs}
    waiting, found = list(paths), []
    while ready := {path: made for path in waiting if (made := _branches(path, stems, bulbs))}:
        waiting = [path for path in waiting if path not in ready]
        for branch in (branch for made in ready.values() for branch in made):
            found.append(branch)
            for length, cell in enumerate(branch.cells, 1):
                stems.setdefault(cell, Place(branch.cells[:length], branch.marks))
    return found


def _branches(path: Place, stems: dict[Cell, Place], bulbs: Collection[Cell]) -> list[Place]:
    cells, last = path.cells, len(path.cells) - 1
    if any(isinstance(x, Stroke) and (x.kind == "arrow" or x.starts_in_bulb) for x in path.marks):
        starts = [0] if cells[0] in stems else []
    else:
        starts = [index for index in (0, last, *range(last)) if cells[index] in bulbs]
        starts = starts or [index for index in (0, last) if cells[index] in stems]
    if not starts:
        return []
    stem, halves = stems[cells[starts[0]]], (cells[starts[0] + 1 :], cells[: starts[0]][::-1])
    return [Place(stem.cells + half, path.marks + stem.marks) for half in halves if half]


def _without_prefixes(paths: Sequence[Place]) -> list[Place]:
    """A path that another one continues says nothing of its own, and hands on its strokes."""
    kept: dict[tuple[Cell, ...], Place] = {}
    owners: dict[tuple[Cell, ...], tuple[Cell, ...]] = {}
    for path in sorted(paths, key=lambda path: -len(path.cells)):
        cells = owners.get(path.cells, path.cells)
        kept[cells] = Place(cells, kept.get(cells, path).marks + path.marks)
        owners = {cells[:length]: cells for length in range(len(cells) + 1)} | owners
    return sorted(kept.values(), key=lambda path: path.cells)
