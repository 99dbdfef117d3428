"""What a link draws."""

from dataclasses import dataclass, field

from snakeasp.formats.drawings.marks import Cage, Mark, Shape, Stroke
from snakeasp.model.geometry import Cell, components
from snakeasp.model.publishing import Fog

MAX_SIDE = 60
BACKGROUND = "a background image, which may show clues"


@dataclass
class Picture:
    """What a SudokuPad or Penpa+ link draws, on a canvas that may be larger than the grid.

    `groups` are cells that are declared to hold no digit twice, and `switches` the rules for the
    whole grid. The link itself says that its `decoration` stands for no rule.
    """

    cells: set[Cell]
    texts: dict[str, str]
    digits: dict[Cell, str] = field(default_factory=dict)
    solution: dict[Cell, int] = field(default_factory=dict)
    regions: list[list[Cell]] = field(default_factory=list)
    cages: list[Cage] = field(default_factory=list)
    groups: list[list[Cell]] = field(default_factory=list)
    switches: list[str] = field(default_factory=list)
    strokes: list[Stroke] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    decoration: list[Mark] = field(default_factory=list)
    fog: Fog | None = None

    @property
    def marks(self) -> list[Mark]:
        return [*self.cages, *self.strokes, *self.shapes]

    @property
    def grid(self) -> str:
        """The givens, row by row; nothing, if there are none."""
        rows, columns = (sorted({cell[axis] for cell in self.cells}) for axis in (0, 1))
        gap = " " * any(len(digit) > 1 for digit in self.digits.values())
        lines = (gap.join(self.digits.get(Cell(row, at), ".") for at in columns) for row in rows)
        return "\n".join(lines) if self.digits else ""

    @property
    def sides(self) -> tuple[int, int]:
        """How many rows and columns have cells."""
        return len({cell.row for cell in self.cells}), len({cell.column for cell in self.cells})


def enclosed(picture: Picture) -> list[list[Cell]]:
    """The areas that bold lines divide the canvas into."""
    bold = (each for each in picture.strokes if each.look == "black wall" and each.width > 0.05)
    walls = {edge for stroke in bold for edge in stroke.edges}
    edges = (
        (cell, Cell(cell.row + down, cell.column + 1 - down))
        for cell in picture.cells
        for down in (0, 1)
    )
    return list(map(list, components(sorted(picture.cells), set(edges) - walls)))
