"""The families that are drawn with shapes: in cells, between them, and round the grid."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import takewhile
from math import cos, dist, radians, sin
from typing import NamedTuple

from snakeasp.formats.drawings.colours import BLACK, WHITE, colour_word, is_blank
from snakeasp.formats.drawings.families import Family, Place, Sheet, by_cell, distinct_ways
from snakeasp.formats.drawings.marks import NEAR, Cage, Mark, Point, Shape, centre_of, direction_of
from snakeasp.formats.drawings.sketch import grouped
from snakeasp.model.board import Board
from snakeasp.model.geometry import DIRECTIONS, Cell, components

_CHEVRONS = {"right": ">＞›❯〉⟩", "down": "vV∨˅⌄⋁", "left": "<＜‹❮〈⟨", "up": "^∧˄⌃Λʌ⋀"}
_ARROWS = {
    "right": "→➡⮕🡢", "down": "↓⬇🡣", "left": "←⬅🡠", "up": "↑⬆🡡",
    "up_left": "↖⬉🡤", "up_right": "↗⬈🡥", "down_right": "↘⬊🡦", "down_left": "↙⬋🡧",
}  # fmt: skip
_GLYPHS = {
    glyph: direction
    for table in (_CHEVRONS, _ARROWS)
    for direction, glyphs in table.items()
    for glyph in glyphs
}


class Sign(NamedTuple):
    """A small mark that points somewhere, whether it is typed or drawn."""

    mark: Mark
    at: Point
    direction: str
    is_chevron: bool

    @property
    def leaning(self) -> str | None:
        """Whether it lies by a side of its cell, and points out of the cell or into it."""
        centre = centre_of(self.at.cell)
        if not 0.25 < dist(centre, self.at) < 0.47 or "_" in self.direction:
            return None
        ways = {direction_of(centre, self.at): "outward", direction_of(self.at, centre): "inward"}
        return ways.get(self.direction)


def cage_families(sheet: Sheet, kind: str) -> Iterator[Family]:
    """A cage's total may be a text of its own, in the upper left of one of its cells."""
    in_corners = (each for each in sheet.shapes if all(0.02 < at % 1 < 0.4 for at in each.centre))
    texts = by_cell(each for each in in_corners if each.kind in ("text", "small text"))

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
        ways = distinct_ways(map(place, cages))
        yield Family(kind, paints, ways, is_usual=is_usual(cages[0]), implied=cages[0].implied)


def shadings(sheet: Sheet, kind: str) -> Iterator[Family]:
    for shapes in grouped((x for x in sheet.shapes if x.is_shading), lambda shape: shape.paint):
        shaded = {cell: shape for shape in shapes for cell in shape.cells}
        if not sheet.fits(shaded):
            continue
        singly = [Place((cell,), (shaded[cell],)) for cell in sorted(shaded)]
        ways = [
            [Place(area, tuple(map(shaded.__getitem__, area))) for area in areas]
            for areas in (_areas(shaded, 1), _areas(shaded, 1.5), [tuple(sorted(shaded))])
        ]
        # Areas that are as large as a row are what the setter meant, however they touch.
        ways.sort(key=lambda way: any(len(each.cells) != sheet.board.size for each in way))
        yield Family(kind, (shapes[0].paint,), distinct_ways(singly), distinct_ways(*ways))


def symbols(sheet: Sheet, kind: str) -> Iterator[Family]:
    shapes = sheet.in_cells(kind, least=0.2)
    for alike in grouped(shapes, lambda each: (_paints(each), each.width > 0.45)):
        places = [Place((shape.centre.cell,), (shape,)) for shape in alike]
        is_usual = alike[0].width > 0.45 and not is_blank(alike[0].paint)
        yield Family(kind, _paints(alike[0]), distinct_ways(places), is_usual=is_usual)


def extremes(sheet: Sheet, kind: str) -> Iterator[Family]:
    """Signs along a cell's sides. Cells of their shade count too: inner sides have no sign."""
    marked: dict[Cell, list[Mark]] = defaultdict(list)
    for sign in _signs(sheet):
        if sign.is_chevron and sign.leaning == kind and sheet.board.has(sign.at.cell):
            marked[sign.at.cell].append(sign.mark)
    paints = [BLACK]
    for family in shadings(sheet, kind):
        for area in (each for each in family.connected[-1] if marked.keys() & set(each.cells)):
            paints.append(family.paints[0])
            for cell, shape in zip(area.cells, area.marks, strict=True):
                if cell in marked or {*filter(sheet.board.has, _neighbours(cell))} <= {*area.cells}:
                    marked[cell].append(shape)
    places = [Place((cell,), tuple(marks)) for cell, marks in sorted(marked.items())]
    yield Family(kind, tuple(paints), distinct_ways(places))


def pointers(sheet: Sheet, kind: str) -> Iterator[Family]:
    inside = (x for x in _signs(sheet) if len(x.at.cells) == 1 and sheet.fits(x.at.cells))
    for alike in grouped(inside, lambda sign: sign.mark.paint):
        places = []
        for signs in grouped(alike, lambda sign: sign.at.cell):
            marks = tuple(sign.mark for sign in signs)
            directions = tuple(dict.fromkeys(sign.direction for sign in signs))
            places.append(Place((signs[0].at.cell,), marks, directions=directions))
        yield Family(kind, (alike[0].mark.paint or BLACK,), distinct_ways(places))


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
        dots += discs if len(stack) == 1 else [disc for disc in discs if not disc.is_invisible]
    for alike in grouped(dots, lambda dot: (dot.paint, dot.outline, bool(dot.text))):
        places = [Place(tuple(dot.centre.cells), (dot,), dot.text) for dot in alike]
        yield Family(kind, _paints(alike[0])[:1], distinct_ways(places), is_usual=not alike[0].text)


def letters(sheet: Sheet, kind: str) -> Iterator[Family]:
    texts = (each for each in _between(sheet, 2) if each.text.isalpha() and not each.angle % 360)
    for alike in grouped(texts, lambda shape: shape.text.upper()):
        places = [Place(tuple(shape.centre.cells), (shape,)) for shape in alike]
        yield Family(kind, (BLACK,), distinct_ways(places), text=alike[0].text.upper())


def chevrons(sheet: Sheet, kind: str) -> Iterator[Family]:
    """The cell that a sign points to comes second."""
    places = []
    for sign in _signs(sheet):
        cells = sign.at.cells[:: 1 if sign.direction in ("down", "right") else -1]
        is_across = len(cells) == 2 and direction_of(*map(centre_of, cells)) == sign.direction
        if sign.is_chevron and is_across and sheet.fits(cells):
            places.append(Place(tuple(cells), (sign.mark,)))
    yield Family(kind, (BLACK,), distinct_ways(places))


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
        yield Family(kind, (BLACK,), distinct_ways(compared), text=text)


def corners(sheet: Sheet, kind: str) -> Iterator[Family]:
    circles = (each for each in _between(sheet, 4) if each.kind in ("circle", "diamond"))
    for alike in grouped(circles, lambda each: (_paints(each), bool(each.text))):
        places = [Place(tuple(each.centre.cells), (each,), each.text) for each in alike]
        yield Family(kind, _paints(alike[0]), distinct_ways(places))


def outside(sheet: Sheet, kind: str) -> Iterator[Family]:
    found = [
        (text, place._replace(ray=_ray(place.cells[0], place.directions, sheet)))
        for text, place in _outside_places(sheet)
        if bool(place.directions) == (kind == "outside_arrow")
    ]
    for alike in grouped(found, lambda pair: (pair[0].ink or BLACK, pair[0].look)):
        first = alike[0][0]
        paints = (first.ink or BLACK, *filter(None, [first.paint, first.outline]))
        yield Family(kind, paints, distinct_ways(place for _, place in alike))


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


def _neighbours(cell: Cell, reach: float = 1) -> list[Cell]:
    steps = (step for step in DIRECTIONS.values() if dist(step, (0, 0)) <= reach)
    return [Cell(cell.row + down, cell.column + right) for down, right in steps]


def _areas(cells: Collection[Cell], reach: float) -> list[tuple[Cell, ...]]:
    links = ((cell, other) for cell in cells for other in _neighbours(cell, reach))
    return components(set(cells), links)


def _signs(sheet: Sheet) -> Iterator[Sign]:
    for stroke in sheet.strokes:
        if stroke.is_small and stroke.heading:
            yield Sign(stroke, stroke.middle, stroke.heading, stroke.is_chevron)
    for shape in sheet.shapes:
        if (glyph := shape.text.strip("\ufe0e\ufe0f")) in _GLYPHS:
            is_chevron = any(glyph in glyphs for glyphs in _CHEVRONS.values())
            yield Sign(shape, shape.centre, _turned(_GLYPHS[glyph], shape.angle), is_chevron)


def _outside_places(sheet: Sheet) -> Iterator[tuple[Shape, Place]]:
    """The texts round the grid. Each arrow there belongs to the text that is nearest its tail."""
    board = sheet.board

    def is_beside(cell: Cell) -> bool:
        return board.surrounds(cell) or cell in board.holes

    arrows = {sign.mark: sign for sign in _signs(sheet) if not board.has(sign.at.cell)}
    for stroke in sheet.strokes:
        if stroke.kind == "arrow" and stroke.heading and is_beside(stroke.middle.cell):
            arrows[stroke] = Sign(stroke, stroke.middle, stroke.heading, False)
    texts = [x for x in sheet.shapes if x.text and x not in arrows and is_beside(x.centre.cell)]
    taken = set()
    for sign in arrows.values() if texts else ():
        down, right = DIRECTIONS[sign.direction]
        tail = sign.at.moved((-0.3 * down, -0.3 * right))
        text = min(texts, key=lambda text: dist(text.centre, tail))
        if down and right and dist(text.centre, tail) < 0.75:
            taken.add(text)
            start = _start_of_diagonal(sign, board)
            yield text, Place((start,), (text, sign.mark), text.text, (sign.direction,))
    for text in (text for text in texts if text not in taken):
        glyphs = [glyph for glyph in text.text if "_" in _GLYPHS.get(glyph, "")]
        label = "".join(letter for letter in text.text if letter not in glyphs).strip()
        yield text, Place((text.centre.cell,), (text,), label, tuple(_GLYPHS[x] for x in glyphs))


def _start_of_diagonal(sign: Sign, board: Board) -> Cell:
    """The place outside from which a diagonal enters the grid, at the corner ahead of the arrow."""
    down, right = DIRECTIONS[sign.direction]
    ahead = sign.at.moved((0.25 * down, 0.25 * right))
    corner = Point(
        min(max(round(ahead.down), 0), board.rows), min(max(round(ahead.right), 0), board.columns)
    )
    return corner.moved((-down / 2, -right / 2)).cell


def _turned(direction: str, degrees: float) -> str:
    (down, right), angle = DIRECTIONS[direction], radians(degrees)
    turned = Point(down * cos(angle) + right * sin(angle), right * cos(angle) - down * sin(angle))
    return direction_of(Point(0, 0), turned)
