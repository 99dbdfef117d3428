"""Blocks of digits or region letters, in the many ways that people and programs write them.

The steps: `lines` cleans them, `notations` unpacks other programs' one-line forms, `trimming`
removes what surrounds the rows, `rows` cuts them into cells, `symbols` says what each cell holds,
and `borders` reads the drawn lines. This folder imports only `text` and `model`.
"""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from math import isqrt
from typing import NamedTuple

from snakeasp.formats.grids.borders import drawn_regions, labelled_regions
from snakeasp.formats.grids.lines import is_text, lines_of, node_of, typed_lines, words_in
from snakeasp.formats.grids.notations import Notation, read_notation
from snakeasp.formats.grids.rows import Row, fitting_rows, likely_size, rows_in
from snakeasp.formats.grids.symbols import read_symbols
from snakeasp.formats.grids.trimming import Trimmed, check_asides, trimmings, without_text
from snakeasp.model.errors import Mistake, Problems
from snakeasp.model.geometry import Layout, lettered
from snakeasp.model.messages import plural, quoted
from snakeasp.model.nodes import Line, Node


class TypedGrid(NamedTuple):
    """A grid cut into cells, and what was around them. With problems, rows may be missing."""

    size: int
    rows: list[Row]
    trimmed: Trimmed
    notation: Notation | None = None


def cut_grid(node: Node, size: int | None, problems: Problems) -> TypedGrid:
    """Without a `size`, the grid shows it."""
    lines = lines_of(node)
    # A size is stated only to settle a doubt.
    grid = _square(tuple(lines), None)
    if size and not (grid and grid.size == size):
        grid = _square(tuple(lines), size)
    if grid:
        return grid
    trimmed = without_text(Trimmed(lines))
    size = size or likely_size(trimmed.lines)
    rows = []
    with problems.caught():
        rows = rows_in(trimmed.lines, size, problems)
    return TypedGrid(size, rows, trimmed)


def regions_shown(
    node: Node, grid: TypedGrid, usual: Layout | None, *, strict: bool
) -> Layout | None:
    """Those that came with the grid, or are drawn in it. See `drawn_regions` for `strict`."""
    if grid.notation or grid.trimmed.layout:
        return grid.notation.layout if grid.notation else grid.trimmed.layout
    lines = grid.trimmed.lines
    if len({line.number for line in lines}) == len(lines):
        return drawn_regions(lines, grid.rows, usual, strict=strict)
    # In JSON or a table's field, the lines of a drawing share one number.
    apart = node_of([Line(*each) for each in enumerate(text for _, text in typed_lines(node))])
    try:
        grid = cut_grid(apart, grid.size, problems := Problems(""))
        lines = grid.trimmed.lines
        if problems.found or len({line.number for line in lines}) < len(lines):
            return None
        return drawn_regions(lines, grid.rows, usual, strict=strict)
    except Mistake as mistake:
        raise Mistake(node.line, mistake.message) from None


def is_grid(node: Node) -> bool:
    """Whether the node is one whole grid, whatever its symbols."""
    problems = Problems("")
    with problems.caught():
        cut_grid(node, None, problems)
    return not problems.found


def sound_size(lines: list[Line]) -> int:
    """The size of the lines, if they are one whole grid of proper digits, and otherwise 0."""
    problems = Problems("")
    with problems.caught():
        grid = cut_grid(node_of(lines), None, problems)
        # In a single line, cells of several digits are rather the groups of a larger grid's row.
        has_marks = len(lines) > 1 or bool(grid.notation)
        read_symbols(grid.rows, grid.size, None, problems, marks=has_marks)
    return 0 if problems.found else grid.size


def grid_size(node: Node) -> int:
    """The size that a block has, or most likely was meant to have."""
    return cut_grid(node, None, Problems("")).size


def read_digits(node: Node, size: int, problems: Problems) -> list[tuple[int, list[int]]]:
    """Each row's line and digits, 0 for a blank. If there are problems, rows may be missing."""
    rows = cut_grid(node, size, problems).rows
    symbols = read_symbols(rows, size, range(1, size + 1), problems, marks=False)
    return [
        (line, [(*symbols.meanings[word], 0)[0] for word in words])
        for line, words in rows
        if all(word in symbols.meanings for word in words)
    ]


def read_layout(node: Node, size: int, problems: Problems) -> Layout | None:
    """Regions from one label per cell, or None if there are problems."""
    before = len(problems.found)
    rows = rows_in(lines_of(node), size, problems)
    if len(problems.found) > before:
        return None
    areas = Counter(label for _, labels in rows for label in labels)
    for label, area in areas.items():
        if area != size:
            problems.add(
                next(line for line, labels in rows if label in labels),
                f"region {quoted(label)} has {plural(area, 'cell')}; each region needs {size}",
            )
    return None if len(problems.found) > before else lettered(labels for _, labels in rows)


@lru_cache(maxsize=32)
def _square(lines: tuple[Line, ...], size: int | None) -> TypedGrid | None:
    if unpacked := _unpacked(list(lines), size):
        return unpacked
    for trimmed in trimmings(list(lines)):
        if rows := fitting_rows(trimmed.lines, size):
            check_asides(trimmed)
            # What stands beside the rows may be a second block, of regions.
            beside = words_in(" ".join(text for _, text in sorted(trimmed.asides)))
            if layout := labelled_regions("".join(beside)):
                trimmed = replace(trimmed, asides=(), layout=layout)
            return TypedGrid(len(rows), rows, trimmed)
    return None


def _unpacked(lines: list[Line], size: int | None) -> TypedGrid | None:
    """A grid in another program's one-line form, with nothing but text beside and around it."""
    for line in lines if len(lines) <= 4 else ():
        for text in dict.fromkeys([line.text, max(line.text.split(), key=len, default="")]):
            if notation := read_notation(text, line.number):
                asides = [Line(line.number, line.text.replace(text, ""))]
                asides += (each for each in lines if each is not line)
                if any(read_notation(each.text, each.number) for each in asides) or not all(
                    is_text(each.text) or len(each.text) < 40 for each in asides
                ):
                    return None
                return _of_notation(notation, line, size, Trimmed(lines).without([line], asides))
    return None


def _of_notation(notation: Notation, line: Line, size: int | None, trimmed: Trimmed) -> TypedGrid:
    check_asides(trimmed)
    side = isqrt(len(notation.cells))
    if size not in (None, side):
        raise Mistake(line.number, f"this grid has the size {side}, not {size}")
    solution = Line(line.number, notation.solution) if notation.solution else None
    trimmed = replace(trimmed, notes=notation.notes, solution=solution)
    rows = [Row(line.number, notation.cells[at : at + side]) for at in range(0, side * side, side)]
    return TypedGrid(side, rows, trimmed, notation)
