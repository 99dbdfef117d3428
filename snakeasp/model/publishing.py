"""What a setter adds for publication, under the key `publish`. Solving never reads it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from snakeasp.model.geometry import Cell

CosmeticShape = Literal["line", "arrow", "circle", "square", "text", "cage"]


class Spot(NamedTuple):
    """Whole numbers are the middle of a cell, so r1.5c2 is on the edge below r1c2."""

    row: float
    column: float

    def __str__(self) -> str:
        return f"r{round(self.row, 3) + 0:g}c{round(self.column, 3) + 0:g}"

    @property
    def cell(self) -> Cell:
        return Cell(round(self.row), round(self.column))


class Cosmetic(NamedTuple):
    """A mark that stands for no rule. Lengths are in cells, and None is the shape's usual value.

    A line or arrow runs through its spots, a cage goes round them, and any other shape stands on
    each. A colour is a name, `#rrggbb` or `#rrggbbaa`. `size` is the height of the text's font,
    and `angle` turns clockwise, in degrees. What is not `over` lies beneath the clues.
    """

    shape: CosmeticShape
    at: tuple[Spot, ...]
    color: str | None = None
    fill: str | None = None
    thickness: float | None = None
    width: float | None = None
    height: float | None = None
    angle: float | None = None
    text: str | None = None
    size: float | None = None
    dashed: bool = False
    over: bool = False


class Trigger(NamedTuple):
    """Once the `solved` cells hold their digits, the fog lifts from those that it `lights`."""

    solved: tuple[Cell, ...]
    lights: tuple[Cell, ...]


class Fog(NamedTuple):
    """It covers all but the `lit` cells. Without triggers, a right digit lights its neighbours."""

    lit: tuple[Cell, ...] = ()
    triggers: tuple[Trigger, ...] = ()


class Hiding(NamedTuple):
    """The clues of a rule that have all of these cells: with no cells, every one."""

    rule: str
    cells: tuple[Cell, ...] = ()


@dataclass(frozen=True)
class Publishing:
    """`rules` is the setter's own text, which takes the place of the rules in words."""

    rules: str = ""
    legend: bool = True
    hide: tuple[Hiding, ...] = ()
    fog: Fog | None = None
    cosmetics: tuple[Cosmetic, ...] = field(default=(), repr=False)
