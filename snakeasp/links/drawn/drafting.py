"""A drawing, to a draft: the clues that have a customary look, and a list of the other marks."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from snakeasp.errors import Mistake
from snakeasp.links.drawn.canvas import (
    Picture,
    edges_under,
    enclosed,
    grid_in,
    sign_of_more_grids,
    square,
)
from snakeasp.links.drawn.marks import Mark, Shape, Stroke, centre_of, inscribed, listed
from snakeasp.links.loose_json import digit_or_none, whole_or_none
from snakeasp.links.sketch import FOG_NOTE, Sketch
from snakeasp.model.geometry import Cell, cell_names
from snakeasp.text import quoted

MAX_MARKS = 5_000

_CHAOS_WORDS = "(?i)chaos construction|regions are to be found"


def draft(picture: Picture) -> Sketch:
    marks = [*picture.strokes, *picture.shapes, *picture.cages, *picture.regions, *picture.groups]
    if len(marks) + sum(len(stroke.points) for stroke in picture.strokes) // 10 > MAX_MARKS:
        raise Mistake(None, f"the drawing is too large: the limit is {MAX_MARKS:,} marks")
    regions = picture.regions or enclosed(picture)
    corner, size = grid_in(picture, regions)
    sketch = Sketch(size, texts=picture.texts, notes=[FOG_NOTE] * picture.has_fog)
    if sign := sign_of_more_grids(picture, regions, size):
        sketch.caveats.append(f"a drawing of several grids, which this may be: {sign}")
    return _Drafter(picture, corner, sketch).sketch(regions)


class _Drafter:
    """Each step takes the marks that it can read out of `strokes` and `shapes`."""

    def __init__(self, picture: Picture, corner: Cell, sketch: Sketch) -> None:
        self._picture, self._corner, self._sketch = picture, corner, sketch
        shift = (1 - corner.row, 1 - corner.column)
        self._strokes = [
            replace(stroke, points=tuple(point.moved(shift) for point in stroke.points))
            for stroke in picture.strokes
        ]
        self._shapes = [replace(each, centre=each.centre.moved(shift)) for each in picture.shapes]

    def sketch(self, regions: list[list[Cell]]) -> Sketch:
        picture, sketch = self._picture, self._sketch
        self._regions([self._on_grid(region) for region in regions])
        self._givens()
        sketch.set_solution(
            [picture.solution.get(cell) for cell in square(self._corner, sketch.size)]
        )
        for rule in picture.switches:
            sketch.switch_on(rule, rule)
        self._diagonals()
        self._cages()
        self._thermometers()
        self._arrows()
        self._dots()
        marks: list[Mark] = [*self._strokes, *inscribed(self._shapes)]
        sketch.marks += [*listed(marks), *picture.remarks]
        return sketch

    def _on_grid(self, cells: Iterable[Cell]) -> list[Cell]:
        top, left = self._corner
        return [Cell(row - top + 1, column - left + 1) for row, column in cells]

    def _fits(self, cells: Iterable[Cell]) -> bool:
        return all(cell.inside(self._sketch.size) for cell in cells)

    def _regions(self, regions: list[list[Cell]]) -> None:
        sketch = self._sketch
        whole = [region for region in regions if len(region) == sketch.size and self._fits(region)]
        labels = {cell: index for index, region in enumerate(whole) for cell in region}
        sketch.set_regions(f"region of {sketch.size} cells", labels)
        for region in regions if self._picture.regions else ():
            if region not in whole and len(region) < sketch.size**2:
                sketch.marks.append(f"region at {cell_names(region)}")
        if sketch.regions == "none":
            if re.search(_CHAOS_WORDS, " ".join(sketch.texts.values())):
                sketch.regions = "chaos"
            else:
                sketch.caveats.append("regions, as the drawing has no full set of them")

        def is_border(stroke: Stroke) -> bool:
            edges = edges_under(stroke) if stroke.look == "black line" else None
            return bool(edges) and all(
                labels.get(cell) != labels.get(other) or self._fits([cell]) != self._fits([other])
                for cell, other in edges or ()
            )

        self._strokes = [stroke for stroke in self._strokes if not is_border(stroke)]

    def _diagonals(self) -> None:
        """Those that are declared, and so also drawn."""
        side = self._sketch.size
        ends = {"down_right": {(0, 0), (side, side)}, "up_right": {(side, 0), (0, side)}}
        for direction in self._picture.diagonals:
            self._sketch.add_diagonal("diagonal", direction)
            self._strokes = [
                stroke
                for stroke in self._strokes
                if stroke.look != "dashed line"
                or {stroke.points[0], stroke.points[-1]} != ends[direction]
            ]

    def _givens(self) -> None:
        digits = self._picture.digits
        for cell, text in zip(self._on_grid(digits), digits.values(), strict=True):
            digit = digit_or_none(text)
            if digit and digit <= self._sketch.size and self._fits([cell]):
                self._sketch.givens[cell] = digit
            else:
                self._shapes.append(Shape(centre_of(cell), "text", text=text))

    def _cages(self) -> None:
        sketch = self._sketch
        regions = set(map(frozenset, self._picture.regions))
        for drawn in self._picture.groups:
            group = self._on_grid(drawn)
            is_one_line = any(len({cell[axis] for cell in group}) == 1 for axis in (0, 1))
            if not is_one_line and frozenset(drawn) not in regions:
                sketch.add(f"hidden cage at {cell_names(group)}", "extra_regions", cells=group)
        for drawn, label, may_repeat in self._picture.cages:
            cells = self._on_grid(drawn)
            origin = f"cage {quoted(label) + ' ' if label else ''}at {cell_names(cells)}"
            total = whole_or_none(label)
            is_killer = len(cells) <= sketch.size and not may_repeat
            if may_repeat and total:
                sketch.add(origin, "sums", cells=cells, sum=total)
            elif is_killer and (total or (not label and len(cells) > 1)):
                sketch.add(origin, "killer_cages", cells=cells, sum=total)
            else:
                sketch.marks.append(origin)

    def _thermometers(self) -> None:
        """A thick line that leaves a disc of its own colour."""
        discs = [shape for shape in self._shapes if _is_bulb(shape) and shape.height < 1.3]
        for colour in dict.fromkeys(disc.colour for disc in discs if disc.colour != "white"):
            bulbs = {disc.centre.cell for disc in discs if disc.colour == colour}
            lines = [
                stroke
                for stroke in self._strokes
                if (stroke.kind, stroke.colour) == ("line", colour)
                and 0.14 < stroke.width < 0.42
                and all(point.is_centre for point in stroke.points)
            ]
            paths = self._grown(lines, bulbs)
            for path in _without_prefixes(paths):
                self._sketch.add(f"thermometer along {cell_names(path)}", "thermos", cells=path)
            used = {path[0] for path in paths}
            self._remove(disc for disc in discs if disc.colour == colour and disc.span[0] in used)

    def _arrows(self) -> None:
        """An arrow that leaves a circle or a pill."""
        bulbs = {
            cell: (shape, cells)
            for shape in self._shapes
            if _is_bulb(shape) and (cells := _pill(shape))
            for cell in cells
        }
        arrows = [stroke for stroke in self._strokes if stroke.kind == "arrow"]
        paths = self._grown(arrows, set(bulbs))
        for path in paths:
            origin = f"arrow along {cell_names(path)}"
            if len(pill := bulbs[path[0]][1]) > 1:
                self._sketch.add(origin, "pill_arrows", pill=pill, cells=path)
            else:
                self._sketch.add(origin, "arrows", cells=path)
        self._remove(bulbs[path[0]][0] for path in paths)

    def _grown(self, lines: list[Stroke], bulbs: set[Cell]) -> list[list[Cell]]:
        """The paths from the bulbs. A line that starts on another one is a branch of it."""
        stems = {bulb: [bulb] for bulb in bulbs}
        longest = self._sketch.size**2
        waiting = {line: cells for line in lines if 1 < len(cells := line.cells) <= longest}
        paths: list[list[Cell]] = []
        while found := {
            line: branches
            for line, cells in waiting.items()
            if self._fits(cells) and (branches := _branches(line, cells, stems, bulbs))
        }:
            for line, branches in found.items():
                del waiting[line]
                paths += branches
                for path in branches:
                    for length, cell in enumerate(path, 1):
                        stems.setdefault(cell, path[:length])
            self._strokes = [stroke for stroke in self._strokes if stroke not in found]
        return paths

    def _dots(self) -> None:
        """A small white or black circle on an edge, with no other text on it."""
        rules = {"white": "white_dots", "black": "black_dots"}
        occupants = Counter(tuple(shape.centre.cells) for shape in set(self._shapes))
        dots = [
            shape
            for shape in dict.fromkeys(self._shapes)
            if shape.kind == "circle"
            and shape.width < 0.5
            and shape.colour in rules
            and (shape.outline or shape.colour) in ("black", "grey")
            and not shape.text
            and len(cells := shape.centre.cells) == 2
            and occupants[tuple(cells)] == 1
            and self._fits(cells)
        ]
        for dot in dots:
            self._sketch.add(listed([dot])[0], rules[dot.colour], cells=dot.centre.cells)
        self._remove(dots)

    def _remove(self, shapes: Iterable[Shape]) -> None:
        read = set(shapes)
        self._shapes = [shape for shape in self._shapes if shape not in read]


def _is_bulb(shape: Shape) -> bool:
    return (
        shape.kind in ("circle", "pill")
        and min(shape.width, shape.height) > 0.55
        and not shape.text
        and (shape.kind == "pill" or shape.centre.is_centre)
    )


def _pill(shape: Shape) -> list[Cell]:
    """The cells of a circle, or of a pill in one row or column."""
    first, last = shape.span
    if first.row != last.row and first.column != last.column:
        return []
    return Stroke((centre_of(first), centre_of(last)), "").cells


def _branches(
    line: Stroke, cells: list[Cell], stems: dict[Cell, list[Cell]], bulbs: set[Cell]
) -> list[list[Cell]]:
    if line.kind == "arrow" or line.starts_in_bulb:
        return [stems[cells[0]] + cells[1:]] if cells[0] in stems else []
    on_line = [index for index, cell in enumerate(cells) if cell in bulbs]
    starts = on_line or [index for index in (0, len(cells) - 1) if cells[index] in stems]
    if not starts or (on_line[:1] == [0] and on_line[-1] == len(cells) - 1):
        return []
    start = starts[-1] if starts[-1] == len(cells) - 1 and starts[0] else starts[0]
    halves = cells[start + 1 :], cells[:start][::-1]
    return [stems[cells[start]] + half for half in halves if half]


def _without_prefixes(paths: Sequence[list[Cell]]) -> list[tuple[Cell, ...]]:
    """A thermometer that another one continues says nothing of its own."""
    continued = {tuple(path[:length]) for path in paths for length in range(len(path))}
    return [path for path in dict.fromkeys(map(tuple, paths)) if path not in continued]
