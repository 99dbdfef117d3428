"""The legend: a sample and a name for each kind of clue."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from string import ascii_lowercase

from snakeasp.model.board import Board
from snakeasp.model.drawing import Drawing
from snakeasp.model.geometry import Cell
from snakeasp.model.terms import Function
from snakeasp.render.figures.palette import INK
from snakeasp.render.figures.placing import Figure
from snakeasp.render.pictures.scene import Layer, LegendEntry, Point, Text, centre, in_layers
from snakeasp.render.pictures.shapes import Context, shapes_of

SAMPLE = Cell(1, 1), Cell(1, 2)
_ON_TWO_CELLS = ("line", "thermometer", "arrow", "snake", "cage", "dot", "chevron", "wall")


def letters_for(drawn: Sequence[Figure], board: Board) -> dict[str, str]:
    """A letter for each kind of clue that only its colour tells from another, by legend text."""
    looks: defaultdict[tuple[Function, str], set[object]] = defaultdict(set)
    for figure in drawn:
        if _may_be_mistaken(figure, board):
            drawing = figure.drawing
            shape = "tint" if drawing.shape == "shade" else drawing.shape
            look = shape, drawing.width, drawing.solid, drawing.dashed, bool(figure.toward)
            looks[figure.clue.term, figure.legend].add(look)
    kinds = dict.fromkeys((frozenset(look), text) for (_, text), look in looks.items())
    uses = Counter(look for look, _ in kinds)
    alike = dict.fromkeys(text for look, text in kinds if uses[look] > 1)
    return dict(zip(alike, cycle(ascii_lowercase)))


def _may_be_mistaken(figure: Figure, board: Board) -> bool:
    """Plain lines have their patterns, snakes their badges, and labels in the grid their text."""
    drawing = figure.drawing
    if drawing.shape == "label":
        return not board.holds(figure.cells[0]) and not figure.owner
    is_plain_line = drawing.shape == "line" and not (drawing.width or drawing.dashed)
    return not (is_plain_line or drawing.shape in ("snake", "dot") or drawing.grid or drawing.where)


def tags(drawn: Sequence[Figure], letters: Mapping[str, str], context: Context) -> Iterator[Text]:
    """Each clue's letter, at the lower right of its last cell, and of each that stands alone."""
    by_clue: defaultdict[tuple[Function, str], list[Figure]] = defaultdict(list)
    for figure in drawn:
        if figure.legend in letters:
            by_clue[figure.clue.term, figure.legend].append(figure)
    by_spot: defaultdict[Point, dict[str, None]] = defaultdict(dict)
    for (term, text), parts in by_clue.items():
        joined = [part.cells for part in parts if part.drawing.shape in _ON_TWO_CELLS]
        covered = {cell for cells in joined for cell in cells}
        alone = [cell for part in parts for cell in part.cells if cell not in covered]
        for cell in *map(max, joined), *alone:
            by_spot[context.spots.get((term, cell), centre(cell))][letters[text]] = None
    for spot, own in by_spot.items():
        at = spot.moved(0.43, 0.31)
        yield Text(Layer.LABELS, at, " ".join(own), 0.23, INK, "end", bold=True, halo=True)


def legend_for(
    drawn: Sequence[Figure], context: Context, letters: Mapping[str, str]
) -> Iterator[LegendEntry]:
    """One for each legend text, with a sample of every `draw` entry that its first clue uses."""
    entries: dict[str, dict[Drawing, Figure]] = {}
    for figure in drawn:
        if figure.owner in context.looks and figure.drawing.shape == "label":
            continue
        is_named = figure.drawing.shape == "snake" and figure.owner
        text = str(figure.owner) if is_named else figure.legend
        if figure.drawing.shape == "wall" and figure.is_across_a_corner:
            text += ", on a corner"
        used = entries.setdefault(text, {})
        if all(other.clue.term == figure.clue.term for other in used.values()):
            used.setdefault(figure.drawing, figure)
    for text, used in entries.items():
        blank = Context(Board.plain(len(SAMPLE) + 1), context.looks, context.stripes)
        is_pair = any(drawing.shape in _ON_TWO_CELLS for drawing in used)
        # A label's sample lies apart from the others, and would shrink them.
        shown = [each for each in used.values() if each.drawing.shape != "label"] or used.values()
        samples = [_sample(figure, is_pair) for figure in shown]
        shapes = in_layers(shape for each in samples for shape in shapes_of(each, blank))
        yield LegendEntry(f"{letters[text]}: {text}" if text in letters else text, shapes)


def _sample(figure: Figure, is_pair: bool) -> Figure:
    drawing = figure.drawing._replace(grid=None)
    cells: tuple[Cell, ...] = SAMPLE if is_pair else (Cell(2, 2),)
    if drawing.shape == "label":
        cells = SAMPLE if len(figure.cells) > 1 else (Cell(0, 1),)
    elif drawing.shape == "wall" and figure.is_across_a_corner:
        cells = Cell(1, 1), Cell(2, 2)
    elif drawing.shape == "arrow" or drawing.part == "last":
        cells = cells[-1:]
    elif drawing.part == "first" or (is_pair and len(figure.cells) == 1 and not drawing.part):
        cells = cells[:1]
    label = figure.label if drawing.shape in ("label", "dot") else ""
    start = SAMPLE[:1] if figure.start else ()
    return figure._replace(drawing=drawing, cells=cells, label=label, start=start, closed=False)
