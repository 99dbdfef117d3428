"""The families that are drawn with shapes: in cells, between them, and round the grid."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import takewhile
from math import dist

from snakeasp.formats.drawings import signs
from snakeasp.formats.drawings.colours import BLACK, WHITE, colour_word, is_blank
from snakeasp.formats.drawings.families import (
    Family,
    Place,
    Sheet,
    by_cell,
    distinct_ways,
    grouped,
    is_invisible,
    is_shading,
)
from snakeasp.formats.drawings.marks import NEAR, Cage, Mark, Shape
from snakeasp.model.geometry import DIRECTION_NAMES, DIRECTIONS, Cell, components


def cage_families(sheet: Sheet, kind: str) -> Iterator[Family]:
    texts = by_cell(each for each in sheet.shapes if signs.is_corner_label(each))

    def is_usual(cage: Cage) -> bool:
        return cage.is_usual and len(cage.cells) <= len(sheet.board.digits)

    def place(cage: Cage) -> Place:
        labels = [text for cell in cage.cells for text in texts.get(cell, ())]
        if len(labels) == 1 and not cage.text:
            return Place(cage.cells, (cage, *labels), labels[0].text)
        return Place(cage.cells, (cage,), cage.text)

    inside = (cage for cage in sheet.cages if sheet.fits(cage.cells))
    for cages in grouped(inside, lambda cage: (cage.paint or BLACK, is_usual(cage), cage.implied)):
        paints = (cages[0].paint or BLACK,)
        ways = distinct_ways([map(place, cages)])
        yield Family(kind, paints, ways, is_usual=is_usual(cages[0]), implied=cages[0].implied)


def shadings(sheet: Sheet, kind: str) -> Iterator[Family]:
    for shapes in grouped(filter(is_shading, sheet.shapes), lambda shape: shape.paint):
        shaded = {cell: shape for shape in shapes for cell in _covered(shape)}
        if not sheet.fits(shaded):
            continue
        singly = [Place((cell,), (shaded[cell],)) for cell in sorted(shaded)]
        ways = [
            [Place(area, tuple(map(shaded.__getitem__, area))) for area in areas]
            for areas in (_areas(shaded, 1), _areas(shaded, 1.5), [tuple(sorted(shaded))])
        ]
        # Areas that are as large as a row are what the setter meant, however they touch.
        ways.sort(key=lambda way: any(len(each.cells) != sheet.board.size for each in way))
        yield Family(kind, (shapes[0].paint,), distinct_ways([singly]), distinct_ways(ways))


def symbols(sheet: Sheet, kind: str) -> Iterator[Family]:
    shapes = sheet.in_cells(kind, least=0.2)
    for alike in grouped(shapes, lambda each: (_paints(each), each.width > 0.45)):
        places = [Place((shape.centre.cell,), (shape,)) for shape in alike]
        is_usual = alike[0].width > 0.45 and not is_blank(alike[0].paint)
        yield Family(kind, _paints(alike[0]), distinct_ways([places]), is_usual=is_usual)


def extremes(sheet: Sheet, kind: str) -> Iterator[Family]:
    """Signs along a cell's sides. Cells of their shade count too: inner sides have no sign."""
    marked: dict[Cell, list[Mark]] = defaultdict(list)
    for mark, sign in signs.pointing([*sheet.strokes, *sheet.shapes]):
        if sign.is_chevron and sign.leaning == kind and sheet.board.has(sign.at.cell):
            marked[sign.at.cell].append(mark)
    paints = [BLACK]
    for family in shadings(sheet, kind):
        for area in family.connected[-1]:
            if marked.keys() & set(area.cells):
                paints.append(family.paints[0])
                for cell, shape in zip(area.cells, area.marks, strict=True):
                    if cell in marked or all(
                        other in area.cells for other in _neighbours(cell) if sheet.board.has(other)
                    ):
                        marked[cell].append(shape)
    places = [Place((cell,), tuple(marks)) for cell, marks in sorted(marked.items())]
    yield Family(kind, tuple(paints), distinct_ways([places]))


def pointers(sheet: Sheet, kind: str) -> Iterator[Family]:
    pointing = signs.pointing([*sheet.strokes, *sheet.shapes])
    inside = (
        pair for pair in pointing if len(pair[1].at.cells) == 1 and sheet.fits(pair[1].at.cells)
    )
    for alike in grouped(inside, lambda pair: pair[0].paint):
        places = [
            Place(
                (group[0][1].at.cell,),
                tuple(mark for mark, _ in group),
                directions=tuple(dict.fromkeys(sign.direction for _, sign in group)),
            )
            for group in grouped(alike, lambda pair: pair[1].at.cell)
        ]
        yield Family(kind, (alike[0][0].paint or BLACK,), distinct_ways([places]))


def _between(sheet: Sheet, count: int) -> list[Shape]:
    """The shapes on an edge, or on a corner."""
    return [
        shape
        for shape in sheet.shapes
        if len(cells := shape.centre.cells) == count
        and dist(shape.centre, shape.centre.spot) < 2 * NEAR
        and sheet.fits(cells)
    ]


def dots(sheet: Sheet, kind: str) -> Iterator[Family]:
    dots = []
    for stack in grouped(_between(sheet, 2), lambda shape: shape.centre.spot):
        discs = [each for each in stack if each.kind == "circle" and NEAR < each.width < 0.65]
        if visible := [disc for disc in discs if not is_invisible(disc)] or (
            stack[1:] == [] and discs
        ):
            dots += visible
    for alike in grouped(dots, lambda dot: (dot.paint, dot.outline, bool(dot.text))):
        places = [Place(tuple(dot.centre.cells), (dot,), dot.text) for dot in alike]
        first = alike[0]
        is_tinted = colour_word(first.outline) not in ("", "white", "grey", "black")
        paint = first.outline if is_tinted and is_blank(first.paint) else first.paint or WHITE
        yield Family(kind, (paint,), distinct_ways([places]), is_usual=not first.text)


def letters(sheet: Sheet, kind: str) -> Iterator[Family]:
    texts = (each for each in _between(sheet, 2) if each.text.isalpha() and not each.angle % 360)
    for alike in grouped(texts, lambda shape: shape.text.upper()):
        places = [Place(tuple(shape.centre.cells), (shape,)) for shape in alike]
        yield Family(kind, (BLACK,), distinct_ways([places]), text=alike[0].text.upper())


def chevrons(sheet: Sheet, kind: str) -> Iterator[Family]:
    """The cell that a sign points to comes second."""
    places = []
    for mark, sign in signs.pointing([*sheet.strokes, *sheet.shapes]):
        cells = sign.at.cells
        if sign.is_chevron and len(cells) == 2 and sheet.fits(cells):
            for first, second in cells, cells[::-1]:
                step = second.row - first.row, second.column - first.column
                if DIRECTION_NAMES[step] == sign.direction:
                    places.append(Place((first, second), (mark,)))
    yield Family(kind, (BLACK,), distinct_ways([places]))


def cage_signs(sheet: Sheet, kind: str) -> Iterator[Family]:
    """An equals sign or a chevron on an edge that parts two cages."""
    cage_of = {cell: cage.cells for cage in sheet.cages for cell in cage.cells}
    equals = (each for each in _between(sheet, 2) if each.text in ("=", "||", "‖"))
    found = {
        "=": [Place(tuple(each.centre.cells), (each,)) for each in equals],
        ">": [place for family in chevrons(sheet, kind) for place in family.ways[0]],
    }
    for text, places in found.items():
        compared = (
            place._replace(cells=sum(sides, ()), sides=sides)
            for place in places
            if all(sides := tuple(cage_of.get(cell, ()) for cell in place.cells))
            if sides[0] != sides[1]
        )
        yield Family(kind, (BLACK,), distinct_ways([compared]), text=text)


def corners(sheet: Sheet, kind: str) -> Iterator[Family]:
    circles = (each for each in _between(sheet, 4) if each.kind in ("circle", "diamond"))
    for alike in grouped(circles, lambda each: (_paints(each), bool(each.text))):
        places = [Place(tuple(each.centre.cells), (each,), each.text) for each in alike]
        yield Family(kind, _paints(alike[0]), distinct_ways([places]))


def outside(sheet: Sheet, kind: str) -> Iterator[Family]:
    found = [
        (
            text,
            Place((cell,), (text, *arrows), label, directions, ray=_ray(cell, directions, sheet)),
        )
        for text, label, cell, arrows, directions in signs.outside(
            sheet.strokes, sheet.shapes, sheet.board
        )
        if bool(directions) == (kind == "outside_arrow")
    ]
    for alike in grouped(found, lambda pair: (pair[0].ink or BLACK, pair[0].look)):
        first = alike[0][0]
        paints = (first.ink or BLACK, *filter(None, [first.paint, first.outline]))
        yield Family(kind, paints, distinct_ways([[place for _, place in alike]]))


def _ray(start: Cell, directions: tuple[str, ...], sheet: Sheet) -> tuple[Cell, ...]:
    """Along its arrow, or else straight into the grid."""
    reach = range(1, sheet.board.size + 1)
    for down, right in map(DIRECTIONS.__getitem__, directions or ("down", "up", "left", "right")):
        cells = (Cell(start.row + down * step, start.column + right * step) for step in reach)
        if ray := tuple(takewhile(sheet.board.has, cells)):
            return ray
    return ()


def _paints(shape: Shape) -> tuple[str, ...]:
    """A hollow shape is called white, or by its outline."""
    if not is_blank(shape.paint):
        return (shape.paint,)
    is_tinted = colour_word(shape.outline) not in ("", "white", "grey", "black")
    return (shape.outline, WHITE) if is_tinted else (WHITE, shape.outline or WHITE)


def _covered(shape: Shape) -> list[Cell]:
    first, last = shape.span
    rows, columns = (
        range(start, min(stop, start + 60) + 1) for start, stop in zip(first, last, strict=True)
    )
    return [Cell(row, column) for row in rows for column in columns]


def _neighbours(cell: Cell, reach: float = 1) -> list[Cell]:
    steps = (step for step in DIRECTIONS.values() if dist(step, (0, 0)) <= reach)
    return [Cell(cell.row + down, cell.column + right) for down, right in steps]


def _areas(cells: Iterable[Cell], reach: float) -> list[tuple[Cell, ...]]:
    inside = set(cells)
    links = ((cell, other) for cell in inside for other in _neighbours(cell, reach))
    return components(inside, (link for link in links if link[1] in inside))
