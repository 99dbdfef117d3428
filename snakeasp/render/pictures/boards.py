"""What other boards add to a scene: double and empty cells, partitions, and grids that overlap."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from snakeasp.model.board import Board
from snakeasp.model.geometry import Cell
from snakeasp.model.solution import Parts
from snakeasp.render.figures.palette import DISTINCT, INK, RULING, SOLVED, colors_for, mixed, sheer
from snakeasp.render.figures.phrases import spoken
from snakeasp.render.pictures.legend import SAMPLE
from snakeasp.render.pictures.outlines import outlines
from snakeasp.render.pictures.scene import Key, Layer, Path, Shape, Text, centre, text_width
from snakeasp.render.words.basics import grid_name

Keyed = tuple[list[Shape], Key]
"""Shapes, with the line of the legend that explains them."""


def side_by_side(cell: Cell, digits: Sequence[int], given: Collection[int]) -> Iterator[Text]:
    """The digits of a double cell."""
    room = 0.86 / len(digits)
    for index, digit in enumerate(digits):
        at = centre(cell).moved(room * (index - (len(digits) - 1) / 2), 0)
        size = min(0.48, 0.85 * room / text_width(str(digit), 1))
        color = INK if digit in given else SOLVED
        yield Text(Layer.LABELS, at, str(digit), size, color, bold=digit in given, halo=True)


def crosses(cells: Collection[Cell]) -> Iterator[Keyed]:
    def cross(cell: Cell) -> Shape:
        return Text(Layer.LABELS, centre(cell), "\N{MULTIPLICATION SIGN}", 0.45, RULING)

    if cells:
        yield list(map(cross, cells)), Key("empty", (cross(SAMPLE[0]),))


def partition_looks(names: Collection[str]) -> dict[str, tuple[str, float]]:
    """A paint and a width for each. They lie under the borders of boxes, and the widest lowest."""
    colors = colors_for(names, ("teal", "orange", "purple", "pink"))
    return {
        name: (mixed(colors[name], 0.75), 0.18 + 0.09 * (len(names) - place))
        for place, name in enumerate(names, 1)
    }


def which(name: str, names: Collection[str]) -> str:
    """For the legend. A partition's name matters only beside another."""
    return f" ({spoken(name)})" * (len(names) > 1)


def partitions(found: Mapping[str, Parts]) -> Iterator[Keyed]:
    for name, (paint, width) in partition_looks(found).items():
        *shapes, sample = (
            Path(Layer.LINES, rim, paint, width, closed=True)
            for part in (*found[name], SAMPLE)
            for rim in outlines(part)
        )
        yield [*shapes], Key(f"hidden border{which(name, found)}", (sample,))


def overlapping_grids(board: Board) -> Iterator[Keyed]:
    """Where grids share more than whole boxes, their black rims would pass for those of boxes."""
    is_clear = not board.grids[1:] or (
        board.box_layout and all(grid.digits == board.digits for grid in board.grids)
    )
    for index, grid in enumerate(() if is_clear else board.grids):
        paint = sheer(DISTINCT[index % len(DISTINCT)], 0.6)
        frame, sample = (
            Path(Layer.SHADING, next(outlines(cells, 0.07)), paint, 0.12, closed=True)
            for cells in (grid.cells, SAMPLE)
        )
        yield [frame], Key(f"grid {grid_name(grid)}", (sample,))
