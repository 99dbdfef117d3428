"""A puzzle, and perhaps a solution of it, to a scene."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle
from math import inf

from snakeasp.model.board import Board
from snakeasp.model.drawing import Drawing
from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle
from snakeasp.model.rule import INLINE
from snakeasp.model.solution import Parts, Solution, contents_text
from snakeasp.render.figures.palette import (
    DISTINCT,
    FOG,
    INK,
    MUTED,
    RULING,
    SOLVED,
    colors_for,
    mixed,
    sheer,
)
from snakeasp.render.figures.phrases import spoken
from snakeasp.render.figures.placing import Figure, figures
from snakeasp.render.figures.stand_ins import is_hidden, stand_ins
from snakeasp.render.pictures import snakes
from snakeasp.render.pictures.legend import SAMPLE, legend_for, letters_for, tags
from snakeasp.render.pictures.scene import (
    Cage,
    Layer,
    LegendEntry,
    Path,
    Point,
    Scene,
    Shape,
    Text,
    bounds,
    centre,
    digit_size,
    in_layers,
    outlines,
    text_width,
)
from snakeasp.render.pictures.shapes import STRIPES, Context, shading, shapes_of, shapes_of_cosmetic
from snakeasp.render.words.rules_text import grid_name, unseen_rules

_PLACE = re.compile(r"\br\d+c\d+\b|\b(row|column)s? \d", re.IGNORECASE)

_Explained = tuple[list[Shape], LegendEntry]
"""Shapes, with the line of the legend that explains them."""


def scene_of(
    puzzle: Puzzle, solution: Solution | None = None, *, faded: Iterable[Clue] = ()
) -> Scene:
    """The empty puzzle, or the solved one, with any `faded` clues pale. Nothing is searched for."""
    pale = {clue.term for clue in faded}

    def is_pale(figure: Figure) -> bool:
        """The clues of an `asp:` block are faded together, as the block is one clue to a search."""
        clue = figure.clue
        return (replace(clue, index=1) if clue.rule == INLINE else clue).term in pale

    def depth(figure: Figure) -> tuple[bool, bool, float]:
        """What is pale lies at the bottom, and a wall under any dot on its edge.

        Cages come before the rest and small ones first, to have first claim on their corners.
        """
        shape = figure.drawing.shape
        claim = len(figure.cells) if shape == "cage" else inf
        return not is_pale(figure), shape != "wall", claim

    drawn = list(figures(puzzle, solution))
    drawn += stand_ins(puzzle, drawn)
    drawn = [figure for figure in drawn if not is_hidden(puzzle, figure.clue)]
    drawn += _undrawn_snakes(solution, drawn) if solution else ()
    board = puzzle.board
    held = solution.known(board) if solution else {}
    context = _context(board, drawn, solution)
    hidden = [
        *_overlapping_grids(board),
        *(_hidden_structure(solution, drawn, context) if solution else ()),
        *crosses([cell for cell, digits in held.items() if not digits]),
    ]
    shapes = [shape for part, _ in hidden for shape in part]
    for figure in sorted(drawn, key=depth):
        painted = shapes_of(figure, context)
        shapes += map(_faded, painted) if is_pale(figure) else painted
    marks = puzzle.publishing.cosmetics
    shapes[:0] = [shape for mark in marks for shape in shapes_of_cosmetic(mark, context)]
    letters = letters_for(drawn, board)
    shown = [clue for clue in puzzle.clues if not is_hidden(puzzle, clue)]
    givens = _givens(clue for clue in shown if clue.term not in pale)
    size = digit_size(board.digits[-1])
    shapes += (
        _faded(Text(Layer.LABELS, centre(cell), contents_text(digits), size, INK))
        for cell, digits in _givens(shown).items()
        if cell not in givens
    )
    for cell, digits in givens.items():
        held[cell] = tuple(sorted({*digits, *(held.get(cell, ()) if board.double_cells else ())}))
    for cell, digits in held.items():
        shapes += _side_by_side(cell, digits, givens.get(cell, ())) if digits[1:] else ()
    lone = {cell: digits[0] for cell, digits in held.items() if len(digits) == 1}
    scene = Scene(
        board,
        (solution and solution.regions) or puzzle.layout,
        {cell: digit for cell, digit in lone.items() if cell in givens},
        {cell: digit for cell, digit in lone.items() if cell not in givens},
        in_layers(shapes),
        (
            *legend_for(drawn, context, letters),
            *dict.fromkeys(entry for _, entry in hidden),
            *(LegendEntry(f"+ {text}", is_a_rule=True) for text in unseen_rules(puzzle, drawn)),
        ),
        tags=tuple(tags([each for each in drawn if not is_pale(each)], letters, context)),
    )
    if puzzle.publishing.fog and not solution:
        lit = puzzle.publishing.fog.lit
        fog = tuple(cell for cell in board.places if cell not in lit)
        scene = replace(scene, fog=fog).with_entry("fog", shading(SAMPLE[:1], FOG))
    return scene if puzzle.publishing.legend else replace(scene, legend=(), tags=())


def numbered(scene: Scene) -> Scene:
    """With the numbers of the rows and columns, beyond whatever stands above or to the left."""
    corner_and_outside = shading([Cell(1, 1), *scene.board.outside], FOG)
    frame, size = bounds([*scene.ever_shown, *corner_and_outside]), 0.46
    left, top = (edge - 0.7 * size for edge in (frame.left, frame.top))
    rows = [(Point(left, row + 0.5), row + 1) for row in range(scene.board.rows)]
    columns = [(Point(column + 0.5, top), column + 1) for column in range(scene.board.columns)]
    return scene.with_more(Text(Layer.LABELS, at, str(n), size, MUTED) for at, n in rows + columns)


def numbered_for(words: Iterable[str], scene: Scene) -> Scene:
    """Numbered if the words that go with it, or its own, name a cell, a row or a column."""
    texts = (*words, scene.caption, *(entry.text for entry in scene.legend))
    return numbered(scene) if any(map(_PLACE.search, texts)) else scene


def _context(board: Board, drawn: Sequence[Figure], solution: Solution | None) -> Context:
    owners = [each.owner for each in drawn if each.drawing.shape == "snake" and each.owner]
    lines = [each.drawing for each in drawn if each.drawing.shape == "line"]
    colors = dict.fromkeys(line.color for line in lines if not (line.width or line.dashed))
    stripes = dict(zip(colors, cycle(STRIPES)))
    bodies = solution.snakes if solution else {}
    return Context(board, snakes.looks_for(owners), stripes, bodies, drawn)


def _givens(clues: Iterable[Clue]) -> dict[Cell, tuple[int, ...]]:
    givens: dict[Cell, tuple[int, ...]] = {}
    for clue in clues:
        if clue.rule == GIVEN and isinstance(digit := clue.values["digit"], int):
            givens[clue.cells[0]] = tuple(sorted({*givens.get(clue.cells[0], ()), digit}))
    return givens


def _faded(shape: Shape) -> Shape:
    def pale(color: str) -> str:
        return mixed(color[:7], 0.27) + color[7:]

    if isinstance(shape, Text):
        return replace(shape, color=sheer(shape.color[:7], 0.3))
    if isinstance(shape, Cage):
        return replace(shape, stroke=pale(shape.stroke))
    stroke, fill = (color and pale(color) for color in (shape.stroke, shape.fill))
    return replace(shape, stroke=stroke, fill=fill)


def _undrawn_snakes(solution: Solution, drawn: Sequence[Figure]) -> list[Figure]:
    owners = {figure.owner for figure in drawn if figure.drawing.shape == "snake"}
    return [
        Figure(Drawing("snake", 0), Clue("", 1, {"name": name}), body, legend=name)
        for name, body in solution.snakes.items()
        if name not in owners and body
    ]


def _hidden_structure(
    solution: Solution, drawn: Sequence[Figure], context: Context
) -> Iterator[_Explained]:
    """The partitions, the marks that no entry draws, and the routes."""
    yield from _partitions(solution.parts)
    taken = [set(figure.cells) for figure in drawn if figure.drawing.where]
    marks = {name: cells for name, cells in solution.marks.items() if set(cells) not in taken}
    names = [route.name for route in solution.routes]
    colors = colors_for([*names, *list(marks)[1:]])
    for name, cells in marks.items():
        fill = sheer(colors[name], 0.35) if name in colors else sheer("grey", 0.5)
        # Marks can share a cell, and then colour alone would not tell them apart.
        initial = name[:1].lower() * (len(marks) > 1)
        initials = (text for cell in cells for text in context.in_corner([cell], initial))
        text = spoken(name) + f" ({initial})" * bool(initial)
        yield [*shading(cells, fill), *initials], LegendEntry(text, tuple(shading(SAMPLE, fill)))
    for index, route in enumerate(solution.routes):
        entry = LegendEntry(spoken(route.name), (snakes.route(SAMPLE, False, colors[route.name]),))
        # Several routes of one name are told apart, unless colour must tell the names apart.
        is_plain = len(set(names)) == 1 and colors[route.name] == DISTINCT[0]
        color = DISTINCT[index % len(DISTINCT)] if is_plain else colors[route.name]
        yield [snakes.route(route.cells, route.closed, color)], entry


def _side_by_side(cell: Cell, digits: Sequence[int], given: Collection[int]) -> Iterator[Text]:
    """The digits of a double cell."""
    room = 0.86 / len(digits)
    for index, digit in enumerate(digits):
        at = centre(cell).moved(room * (index - (len(digits) - 1) / 2), 0)
        size = min(0.48, 0.85 * room / text_width(str(digit), 1))
        color = INK if digit in given else SOLVED
        yield Text(Layer.LABELS, at, str(digit), size, color, bold=digit in given, halo=True)


def crosses(cells: Collection[Cell]) -> Iterator[_Explained]:
    def cross(cell: Cell) -> Shape:
        return Text(Layer.LABELS, centre(cell), "\N{MULTIPLICATION SIGN}", 0.45, RULING)

    if cells:
        yield list(map(cross, cells)), LegendEntry("empty", (cross(SAMPLE[0]),))


def partition_looks(names: Collection[str]) -> Iterator[tuple[str, str, str, float]]:
    """Each name, with its text in the legend, its paint and its width. The widest lies lowest."""
    colors = colors_for(names, ("teal", "orange", "purple", "pink"))
    for place, name in enumerate(names, 1):
        text = "hidden border" + f" ({spoken(name)})" * (len(names) > 1)
        yield name, text, mixed(colors[name], 0.75), 0.18 + 0.09 * (len(names) - place)


def _partitions(found: Mapping[str, Parts]) -> Iterator[_Explained]:
    for name, text, paint, width in partition_looks(found):
        *shapes, sample = (
            Path(Layer.LINES, rim, paint, width, closed=True)
            for part in (*found[name], SAMPLE)
            for rim in outlines(part)
        )
        yield [*shapes], LegendEntry(text, (sample,))


def _overlapping_grids(board: Board) -> Iterator[_Explained]:
    """A coloured frame for each grid, where black ones could be mistaken for boxes."""
    is_clear = not board.grids[1:] or (
        board.box_layout and all(grid.digits == board.digits for grid in board.grids)
    )
    for index, grid in enumerate(() if is_clear else board.grids):
        paint = sheer(DISTINCT[index % len(DISTINCT)], 0.6)
        frame, sample = (
            Path(Layer.SHADING, next(outlines(cells, 0.07)), paint, 0.12, closed=True)
            for cells in (grid.cells, SAMPLE)
        )
        yield [frame], LegendEntry(f"grid {grid_name(grid)}", (sample,))
