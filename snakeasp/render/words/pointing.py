"""How words point at marks: by their look and, where that is not enough, by their places."""

from collections.abc import Iterable, Sequence

from snakeasp.model.board import Board
from snakeasp.model.drawing import COLORS
from snakeasp.model.geometry import DIRECTION_NAMES
from snakeasp.render.figures.phrases import listed
from snakeasp.render.figures.placing import Figure

_NOUNS = {
    "tint": "cell",
    "shade": "cell",
    "label": "number outside",
    "pointer": "small arrow",
    "chevron": "inequality sign",
    "minimum": "chevrons that point in",
    "maximum": "chevrons that point out",
}
_IN_EACH_CELL = ("tint", "shade", "circle", "square", "diamond", "wall", "dot", "chevron")


def look_of(figure: Figure) -> str:
    """How a solver would describe a shape."""
    drawing = figure.drawing
    noun = _NOUNS.get(drawing.shape, drawing.shape)
    usual = {"shade": "grey", "tint": "green"}.get(drawing.shape, "grey" * drawing.solid)
    if drawing.shape == "dot":
        usual = "black" if drawing.solid else "white"
        if len(figure.cells) > 2 and figure.label:
            usual, noun = "", "circle on a corner"
    extra = "from a pill" * (len(figure.start) > 1)
    if drawing.shape == "label" and figure.toward:
        extra = "with an arrow"
    color = drawing.color or usual
    traits = drawing.width, "dashed" * drawing.dashed, color * (color in COLORS)
    return " ".join(filter(None, [*traits, noun, extra]))


def fits_others(figure: Figure, others: Iterable[Figure]) -> bool:
    """Whether its look would also fit others, as "a cage" would the teal ones."""
    look, shape = look_of(figure), figure.drawing.shape
    # An arrow's words name its circle, which tells it from one with a pill.
    alike = (other for other in others if other.drawing.shape == shape and not other.start[1:])
    rivals = set(map(look_of, alike)) - {look}
    return any(look in rival for rival in rivals)


def place_of(marks: Sequence[Figure], board: Board, *, in_full: bool = False) -> str:
    """Where a clue begins. `in_full` tells it from another that begins there too."""
    figure = marks[0]
    row, column = cell = (figure.start or figure.cells)[0]
    if board.holds(cell) or not board.surrounds(cell):
        is_whole = in_full or figure.drawing.shape in _IN_EACH_CELL
        place = " ".join(map(str, figure.start + figure.cells)) if is_whole else str(cell)
        details = (figure.label, arrows_of(marks)) if in_full else ()
        return " with ".join(filter(None, [place, listed([*filter(None, details)])]))
    side = f"{'left' if column < 1 else 'right'} of row {row}"
    if not 1 <= row <= board.rows:
        side = f"{'above' if row < 1 else 'below'} column {column}"
        side = side if 1 <= column <= board.columns else "at a corner"
    return f"{figure.label} {side}".strip()


def arrows_of(marks: Sequence[Figure]) -> str:
    """Such as "the arrows up and down-left", or nothing."""
    steps = dict.fromkeys(step for mark in marks for step in mark.toward)
    names = [DIRECTION_NAMES[step].replace("_", "-") for step in steps if any(step)]
    return f"the arrow{'s' * (len(names) > 1)} {listed(names)}" if names else ""
