"""A puzzle's picture, as a SudokuPad link to play it at."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import dist
from typing import Any

from snakeasp.links.drawn.sudokupad import CELL_PIXELS
from snakeasp.links.loose_json import DIGIT_LETTERS
from snakeasp.links.lzstring import packed_json
from snakeasp.links.sketch import groups_of
from snakeasp.model.geometry import Cell, all_cells, region_at
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.solution import Grid
from snakeasp.pictures.composition import scene_of
from snakeasp.pictures.scene import Box, Cage, Layer, Path, Point, Shape, Text, bounds, cell_at

_ADDRESS = "https://sudokupad.app/scl"

Item = dict[str, Any]


def sudokupad_link(puzzle: Puzzle, rules_text: str, solution: Grid | None) -> str:
    scene, span = scene_of(puzzle), range(1, puzzle.size + 1)
    givens = {
        cell: {"value": digit if digit <= 9 else DIGIT_LETTERS[digit]}
        for cell, digit in scene.givens.items()
    }
    labels = {cell: region_at(scene.layout, cell) for cell in all_cells(scene.size) if scene.layout}
    if puzzle.size > 9:
        rules_text += "\n\nDigits from 10 up are entered as letters: A is 10, B is 11, and so on."
    about = {
        "title": puzzle.title,
        "author": puzzle.author,
        "source": puzzle.source,
        "rules": rules_text,
        "solution": "".join(DIGIT_LETTERS[digit] for row in solution or () for digit in row),
    }
    data = {
        "cellSize": CELL_PIXELS,
        "metadata": {key: text for key, text in about.items() if text},
        "cells": [[givens.get(Cell(row, column), {}) for column in span] for row in span],
        "regions": [_cells(region) for region in groups_of(labels)],
        **_drawing(scene.shapes),
    }
    # SudokuPad files a player's progress under the id, so each puzzle needs its own.
    digest = hashlib.sha256(ascii(data).encode()).hexdigest()[:16]
    return _ADDRESS + packed_json({"id": f"snakeasp-{digest}", **data})


def _drawing(shapes: Sequence[Shape]) -> dict[str, list[Item]]:
    """SudokuPad has cages and arrows of its own, into which several shapes are merged."""
    lists: dict[str, list[Item]] = defaultdict(list)
    waiting = list(shapes)
    while waiting:
        shape = waiting.pop(0)
        following = waiting[0] if waiting else None
        layer = "underlays" if shape.layer < Layer.SYMBOLS else "overlays"
        if isinstance(shape, Cage):
            label = _take_label(shape, waiting)
            cage = {"cells": _cells(shape.cells), "outlineC": _paint(shape.stroke)}
            lists["cages"].append({**cage, "value": label} if label else cage)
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


def _take_label(cage: Cage, waiting: list[Shape]) -> str:
    """SudokuPad writes a value in the cage's first cell. A label that is elsewhere stays a text."""
    label = cage.label
    if not label or label.anchor != "start" or cell_at(label.at) != min(cage.cells):
        return ""
    waiting.remove(label)
    return label.text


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
        "fontSize": round(_pixels(text.size) - 4, 1),  # SudokuPad adds 4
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
