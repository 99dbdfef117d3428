"""The legend: a sample and a name for each kind of clue."""

from collections.abc import Iterator, Sequence

from snakeasp.model.drawing import Drawing
from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import GIVEN, Puzzle
from snakeasp.pictures.placing import Figure, spoken
from snakeasp.pictures.scene import Key, in_layers
from snakeasp.pictures.shapes import Sheet, shapes_of

SAMPLE = Cell(1, 1), Cell(1, 2)
_ON_TWO_CELLS = ("line", "thermometer", "arrow", "snake", "cage", "dot", "chevron", "wall")


def keys_for(drawn: Sequence[Figure], sheet: Sheet) -> Iterator[Key]:
    """A key for each legend text, with a sample of every entry that its first clue uses."""
    entries: dict[str, dict[Drawing, Figure]] = {}
    for figure in drawn:
        if figure.owner in sheet.looks and figure.drawing.shape == "label":
            continue
        is_named = figure.drawing.shape == "snake" and figure.owner
        used = entries.setdefault(str(figure.owner) if is_named else figure.legend, {})
        if all(other.clue.term == figure.clue.term for other in used.values()):
            used.setdefault(figure.drawing, figure)
    for text, used in entries.items():
        blank = Sheet(len(SAMPLE) + 1, sheet.looks, stripes=sheet.stripes)
        is_pair = any(drawing.shape in _ON_TWO_CELLS for drawing in used)
        samples = [_sample(figure, is_pair) for figure in used.values()]
        yield Key(text, in_layers(shape for each in samples for shape in shapes_of(each, blank)))


def _sample(figure: Figure, is_pair: bool) -> Figure:
    drawing = figure.drawing._replace(grid=None)
    cells: tuple[Cell, ...] = SAMPLE if is_pair else (Cell(2, 2),)
    if drawing.shape == "label":
        cells = SAMPLE if len(figure.cells) > 1 else (Cell(0, 1),)
    elif drawing.shape == "arrow" or drawing.part == "last":
        cells = cells[-1:]
    elif drawing.part == "first":
        cells = cells[:1]
    label = figure.label if drawing.shape in ("label", "dot") else ""
    start = SAMPLE[:1] if figure.start else ()
    return figure._replace(drawing=drawing, cells=cells, label=label, start=start, closed=False)


def unseen_rules(puzzle: Puzzle, drawn: Sequence[Figure]) -> Iterator[Key]:
    """The rules that hold although nothing shows them."""
    seen = {GIVEN, *(figure.clue.rule for figure in drawn)}
    for name in dict.fromkeys(clue.rule for clue in puzzle.clues if clue.rule not in seen):
        yield Key(spoken(name))
