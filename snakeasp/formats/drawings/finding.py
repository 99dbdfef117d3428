"""The kinds of marks that a header's `looks` can name, and how each is found."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from snakeasp.formats.drawings import line_families as lines
from snakeasp.formats.drawings import shape_families as shapes
from snakeasp.formats.drawings.colours import are_alike, is_blank
from snakeasp.formats.drawings.families import Family, Sheet, grouped, is_invisible
from snakeasp.formats.drawings.marks import NEAR, Cage, Mark, Shape, Stroke
from snakeasp.model.board import Board

_MOST_LOOKS = 40
"""More looks of one kind make a picture, not clues."""

_Finder = Callable[[Sheet, str], Iterator[Family]]

LINE_KINDS: dict[str, _Finder] = {
    **dict.fromkeys(("pill_arrow", "arrow"), lines.arrows),
    "diagonal": lines.diagonals,
    "thermometer": lines.thermometers,
    "diamond_line": partial(lines.lines_between, ends_in=("diamond", "square")),
    "circled_line": partial(lines.lines_between, ends_in=("circle",)),
    "line": lines.plain_lines,
    "wall": lines.walls,
}
KINDS: dict[str, _Finder] = {
    **LINE_KINDS,
    "cage_sign": shapes.cage_signs,
    "cage": shapes.cage_families,
    **dict.fromkeys(("inward", "outward"), shapes.extremes),
    "pointer": shapes.pointers,
    "shading": shapes.shadings,
    **dict.fromkeys(("circle", "square", "diamond"), shapes.symbols),
    "letter": shapes.letters,
    "dot": shapes.dots,
    "chevron": shapes.chevrons,
    "corner": shapes.corners,
    **dict.fromkeys(("outside_arrow", "outside"), shapes.outside),
}
"""In the order in which they take their marks: a thermometer's line is no plain line."""


def families_of(kind: str, marks: Iterable[Mark], board: Board) -> list[Family]:
    found = [family for family in KINDS[kind](Sheet(marks, board), kind) if family.ways[0]]
    return found if len(found) <= _MOST_LOOKS else []


def ornaments(marks: Sequence[Mark], read: set[Mark]) -> set[Mark]:
    """What only adorns the marks that were read: halos, specks, the spot in a line's middle."""
    strokes = [mark for mark in read if isinstance(mark, Stroke)]
    routes = {tuple(stroke.cells) for stroke in strokes}
    shapes = grouped((mark for mark in read if isinstance(mark, Shape)), lambda s: s.centre.spot)
    spots = {stack[0].centre.spot: stack for stack in shapes}
    painted = [mark for mark in (*marks, *read) if not is_blank(mark.paint)]
    inks = defaultdict(set)
    for stroke in strokes:
        for cell in stroke.cells:
            inks[cell].add(stroke.paint)

    def adorns(mark: Mark) -> bool:
        if isinstance(mark, Stroke):
            return is_blank(mark.paint) and tuple(mark.cells) in routes
        if isinstance(mark, Cage) or mark.text:
            return False
        if is_invisible(mark):
            return mark.centre.spot in spots or not any(_lies_on(mark, each) for each in painted)
        if hosts := spots.get(mark.centre.spot):
            twins = (host for host in hosts if (host.look, host.width) == (mark.look, mark.width))
            return max(mark.height, mark.width) <= NEAR or any(twins)
        is_spot = mark.kind == "circle" and mark.width < 0.5 and mark.centre.is_centre
        return is_spot and any(are_alike(mark.paint, ink) for ink in inks[mark.centre.cell])

    return set(filter(adorns, marks))


def _lies_on(shape: Shape, other: Mark) -> bool:
    if isinstance(other, Shape):
        down, right = (abs(at - own) for at, own in zip(other.centre, shape.centre, strict=True))
        return 2 * down < other.height and 2 * right < other.width
    return isinstance(other, Stroke) and {*shape.centre.cells} <= {*other.cells}
