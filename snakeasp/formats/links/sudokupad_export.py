"""A puzzle's picture, as a SudokuPad link to play it at."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import dist

from snakeasp.formats.links.loose_json import DIGIT_LETTERS, Item
from snakeasp.formats.links.packing import packed_json
from snakeasp.formats.links.sudokupad import (
    CELL_PIXELS,
    COSMETIC,
    FILE,
    FONT_MARGIN,
    effects_of,
    id_of,
)
from snakeasp.formats.yaml.puzzle_writer import to_yaml
from snakeasp.model.board import Board
from snakeasp.model.errors import Problem, PuzzleError
from snakeasp.model.geometry import Cell, regions_of
from snakeasp.model.publishing import Cosmetic
from snakeasp.model.puzzle import Clue, Puzzle
from snakeasp.model.rule import INLINE
from snakeasp.model.solution import Solution
from snakeasp.model.unknowns import CLUES
from snakeasp.render.figures.palette import INK, RULING, hue
from snakeasp.render.figures.placing import figures
from snakeasp.render.figures.stand_ins import is_hidden
from snakeasp.render.pictures.composition import scene_of
from snakeasp.render.pictures.scene import (
    Box,
    Cage,
    Layer,
    Path,
    Point,
    Shape,
    Text,
    bounds,
    cell_at,
)
from snakeasp.rules.loading.lookup import is_built_in

_ADDRESS = "https://sudokupad.app/scl"
_CHECKED_MOVES = {"anti_knight": "antiknight", "anti_king": "antiking"}
_CHECKED_GROUPS = ("diagonals", "extra_regions", "windoku")


def sudokupad_link(puzzle: Puzzle, rules_text: str) -> tuple[str, list[str]]:
    """The link, which leaves nothing out. A PuzzleError names a board that it cannot hold."""
    board, own, solution = puzzle.board, puzzle.publishing, puzzle.solution
    lacks = {
        "several grids": board.grids[1:],
        "holes": board.cut_out,
        "outside cells": board.outside,
        f"digits above {len(DIGIT_LETTERS) - 1}": board.digits[-1] >= len(DIGIT_LETTERS),
    }
    if named := [what for what, is_there in lacks.items() if is_there]:
        advice = "publish it with 'snakeasp draw'"
        faults = (f"a SudokuPad link cannot hold {what}; {advice}" for what in named)
        raise PuzzleError(Problem(puzzle.name, None, fault) for fault in faults)
    scene = scene_of(replace(puzzle, publishing=replace(own, cosmetics=(), fog=None)))
    givens = {
        cell: {"value": digit if digit <= 9 else DIGIT_LETTERS[digit]}
        for cell, digit in scene.givens.items()
    }
    if board.digits[-1] > 9:
        rules_text += "\n\nDigits from 10 up are entered as letters: A is 10, B is 11, and so on."
    about = {
        "title": puzzle.title,
        "author": puzzle.author,
        "source": puzzle.source,
        "rules": rules_text,
        "solution": _answer(solution, board) if solution else "",
    }
    checked = _checked_clues(puzzle)
    moves = {_CHECKED_MOVES[clue.rule]: True for clue in checked if clue.rule in _CHECKED_MOVES}
    killers = [set(clue.cells) for clue in checked if clue.rule == "killer_cages"]
    drawing = _drawing(scene.shapes, own.cosmetics, killers)
    for figure in figures(puzzle):
        if figure.clue.rule in _CHECKED_GROUPS and figure.clue in checked:
            drawing["cages"].append({"cells": _cells(figure.cells), "unique": True, "hidden": True})
    data = {
        "cellSize": CELL_PIXELS,
        "metadata": {
            **{key: text for key, text in about.items() if text},
            **moves,
            FILE: _file_of(puzzle),
        },
        "cells": [[givens.get(cell, {}) for cell in row] for row in board.positions],
        "regions": [_cells(region) for region in regions_of(scene.layout or ())],
        **drawing,
        **({"foglight": _cells(own.fog.lit), **effects_of(own.fog)} if own.fog else {}),
    }
    return _ADDRESS + packed_json({"id": id_of(data), **data}), []


def _checked_clues(puzzle: Puzzle) -> list[Clue]:
    """Those that SudokuPad may hold a player to: they are shown, and mean what they usually do."""
    may_lie = any(field.type == CLUES for rule in puzzle.rules for field in rule.fields)
    if may_lie or not _needs_no_code(puzzle):
        return []
    return [clue for clue in puzzle.clues if not is_hidden(puzzle, clue)]


def _answer(solution: Solution, board: Board) -> str:
    """The player compares in lower case. A cell without exactly one digit is left empty."""
    held = map(solution.digits, board.cells)
    return "".join(DIGIT_LETTERS[each[0]].lower() if len(each) == 1 else "." for each in held)


def _cosmetic(mark: Cosmetic) -> Iterator[tuple[str, Item]]:
    """Each as SudokuPad's own kind of mark, so that it can be read back as it was."""
    colour, fill = (paint and _paint(hue(paint)) for paint in (mark.color, mark.fill))
    spots = [[round(place - 0.5, 3) for place in spot] for spot in mark.at]
    if mark.shape == "cage":
        cage = {"cells": _cells(spot.cell for spot in mark.at), "outlineC": colour or INK}
        yield "cages", cage | ({"value": mark.text} if mark.text else {})
    elif mark.shape in ("line", "arrow"):
        width = mark.thickness or (0.055 if mark.shape == "arrow" else 0.12)
        item: Item = {"wayPoints": spots, "thickness": _pixels(width)}
        item["color"] = colour or _paint(None if fill else RULING)
        extras = {"fill": fill, "target": mark.over and "overlay"}
        extras["stroke-dasharray"] = mark.dashed and f"{_pixels(0.16)} {_pixels(width + 0.09)}"
        item |= {key: value for key, value in extras.items() if value}
        yield f"{mark.shape}s", item | ({"headLength": 0.3} if mark.shape == "arrow" else {})
    else:
        width = 0 if mark.shape == "text" else mark.width or mark.height or 0.8
        item = {"width": width, "height": mark.height or width, "angle": mark.angle or 0}
        if mark.shape != "text":
            item |= {"rounded": mark.shape == "circle", "backgroundColor": fill or _paint(None)}
            item |= {"borderColor": colour or _paint(None if fill else INK)}
            item |= {"thickness": _pixels(mark.thickness or 0.03)}
        if mark.text:
            item |= {"text": mark.text, "fontSize": _pixels(mark.size or 0.5) - FONT_MARGIN}
            item |= {"color": colour} if colour and mark.shape == "text" else {}
        layer = "overlays" if mark.over or mark.shape == "text" else "underlays"
        yield from ((layer, {"center": spot, **item}) for spot in spots)


def _drawing(
    shapes: Sequence[Shape], cosmetics: Sequence[Cosmetic], killers: list[set[Cell]]
) -> dict[str, list[Item]]:
    """SudokuPad has cages and arrows of its own, into which several shapes are merged."""
    lists: dict[str, list[Item]] = defaultdict(list)
    for key, item in (pair for mark in cosmetics for pair in _cosmetic(mark)):
        lists[key].append({**item, "class": COSMETIC})
    waiting = list(shapes)
    while waiting:
        shape = waiting.pop(0)
        following = waiting[0] if waiting else None
        layer = "underlays" if shape.layer < Layer.SYMBOLS else "overlays"
        if isinstance(shape, Cage):
            cage: Item = {"cells": _cells(shape.cells), "outlineC": _paint(shape.stroke)}
            if set(shape.cells) in killers:
                cage["unique"] = True
            # SudokuPad writes a value in the cage's first cell. A label elsewhere stays a text.
            label = shape.label
            if label and label.anchor == "start" and cell_at(label.at) == min(shape.cells):
                waiting.remove(label)
                cage |= {"value": label.text} if label.text else {}
            lists["cages"].append(cage)
        elif isinstance(shape, Text):
            lists["overlays"].append(_text(shape))
        elif isinstance(shape, Box):
            lists[layer].append(_box(shape) | _target(shape.layer))
        elif isinstance(following, Path) and _is_arrowhead(following, shape):
            head = dist(*following.points[:2])
            lists["arrows"].append({**_line(shape), "headLength": round(1.5 * head, 2)})
            waiting.pop(0)
        elif isinstance(following, Path) and (pill := _pill(shape, following)):
            lists[layer].append(_box(pill))
            waiting.pop(0)
        else:
            lists["lines"].append(_line(shape) | _target(shape.layer))
    return lists


def _is_arrowhead(head: Path, shaft: Path) -> bool:
    has_its_look = (head.stroke, head.width) == (shaft.stroke, shaft.width)
    is_on_tip = len(head.points) == 3 and head.points[1] == shaft.points[-1]
    return has_its_look and is_on_tip and dist(*head.points[:2]) < 0.5


def _pill(rim: Path, inside: Path) -> Box | None:
    """A wide straight line with a slightly narrower one on top."""
    left, top, right, bottom = bounds([rim])
    across, high = right - left, bottom - top
    is_straight = min(across, high) < rim.width + 0.01
    if rim.points != inside.points or not is_straight or not 0.7 < inside.width < rim.width:
        return None
    middle, border = Point(left + across / 2, top + high / 2), (rim.width - inside.width) / 2
    sides = across - border, high - border
    return Box(rim.layer, middle, *sides, inside.stroke, rim.stroke, border, min(sides) / 2)


def _line(path: Path) -> Item:
    points = path.points + path.points[:1] if path.closed else path.points
    item: Item = {
        "wayPoints": list(map(_position, points)),
        "color": _paint(path.stroke),
        "thickness": _pixels(path.width),
    }
    if path.fill:
        item["fill"] = _paint(path.fill)
    if path.dashes:
        item["stroke-dasharray"] = " ".join(str(_pixels(length)) for length in path.dashes)
    return item


def _target(layer: Layer) -> Item:
    return {"target": {Layer.SHADING: "underlay", Layer.LINES: "arrows"}.get(layer, "overlay")}


def _box(box: Box) -> Item:
    item: Item = {
        "center": _position(box.centre),
        "width": round(box.across, 3),
        "height": round(box.high, 3),
        "rounded": box.radius > 0.25 * min(box.across, box.high),
        "backgroundColor": _paint(box.fill),
    }
    if box.stroke:
        item |= {"borderColor": _paint(box.stroke), "thickness": _pixels(box.width)}
    return item


def _text(text: Text) -> Item:
    left, top, right, bottom = bounds([text])
    return {
        "center": _position(Point((left + right) / 2, text.at.y)),
        "width": round(right - left, 3),
        "height": round(bottom - top, 3),
        "text": text.text,
        "fontSize": round(_pixels(text.size) - FONT_MARGIN, 1),
        "color": _paint(text.color),
        **({} if text.halo else {"stroke-width": 0}),
    }


def _paint(colour: str | None) -> str:
    """Always with its opacity, so that SudokuPad does not choose one."""
    return colour.ljust(9, "f") if colour else "#ffffff00"


def _pixels(length: float) -> float:
    return round(length * CELL_PIXELS, 1)


def _position(point: Point) -> list[float]:
    return [round(point.y, 3), round(point.x, 3)]


def _cells(cells: Iterable[Cell]) -> list[list[int]]:
    return [[row - 1, column - 1] for row, column in cells]


def _needs_no_code(puzzle: Puzzle) -> bool:
    """Whether all its rules are built in, and so mean the same to everybody."""
    return all(is_built_in(rule) and rule.name != INLINE for rule in puzzle.rules)


def _file_of(puzzle: Puzzle) -> str:
    """Empty if it would give hidden clues away, or would need code that a reader has not got."""
    own = puzzle.publishing
    if own.hide or not _needs_no_code(puzzle):
        return ""
    text = "\n\n".join(dict.fromkeys(filter(None, [puzzle.description, own.rules])))
    public = replace(puzzle, description=text, publishing=replace(own, rules=""), original="")
    try:
        return to_yaml(replace(public, solution=None, solution_count=None))
    except ValueError:  # two givens in one cell can be drawn, but not written
        return ""
