"""The cosmetics and the fog of Sudoku Maker, read and written."""

from collections.abc import Iterator
from math import atan2, cos, degrees, dist, radians, sin
from typing import Any

from snakeasp.formats.drawings.colours import paint_of
from snakeasp.formats.drawings.marks import Cage, Mark, Point, Shape, Stroke
from snakeasp.formats.links import sudokumaker_types as types
from snakeasp.formats.links.loose_json import length_of, list_of, object_of, text_of, whole_of
from snakeasp.model.board import Board
from snakeasp.model.geometry import Cell
from snakeasp.model.publishing import Cosmetic, Fog, Spot, Trigger
from snakeasp.render.figures.palette import INK, RULING, hue

Item = dict[str, Any]

_CLEAR = "#ffffff00"
_REACHES = {0: 0, 1: 1, 2: 2, 3: 5}
"""The patterns of fog that are one distance away, squared: self, beside, diagonal, knight."""
_ROW, _COLUMN = 4, 5


def marks_of(block: Item, places: types.Places) -> Iterator[Mark]:
    style = object_of(block.get("style"))
    for line in map(list_of, list_of(block.get("lines"))):
        if points := tuple(_point(each.get("x"), each.get("y")) for each in map(object_of, line)):
            paint, width = _paint(style, "color"), length_of(style.get("thickness"))
            yield from [Stroke(points, paint, width)] * bool(paint)
    for cage in map(object_of, list_of(block.get("cages"))):
        if cells := tuple(map(places.cell, list_of(cage.get("cells")))):
            paint = _paint(object_of(style.get("cage")), "color")
            yield Cage(cells, text_of(cage.get("value")), paint)
    looks = dict(enumerate(map(object_of, list_of(block.get("params")))))
    for symbol in map(list_of, list_of(block.get("symbols"))):
        across, down, index = [*symbol, 0, 0, 0][:3]
        yield from _symbol(looks.get(whole_of(index), {}), _point(across, down))


def _symbol(look: Item, at: Point) -> Iterator[Mark]:
    kind, angle = text_of(look.get("type")), length_of(look.get("angle"))
    fill, outline = _paint(look, "fill"), _paint(look, "stroke")
    rim = length_of(look.get("strokeWidth"))
    if kind == "text":
        text, size = " ".join(text_of(look.get("text")).split()), length_of(look.get("size"))
        yield from [Shape(at, kind, text=text, ink=fill, angle=angle, font_size=size)] * bool(text)
    elif kind == "arrow":
        half = length_of(look.get("length")) / 2
        down, right = half * sin(radians(angle)), half * cos(radians(angle))
        yield Stroke((at.moved((-down, -right)), at.moved((down, right))), outline, rim, kind)
    else:
        width = 2 * length_of(look.get("rx")) or length_of(look.get("width"))
        height = 2 * length_of(look.get("ry")) or length_of(look.get("height"))
        even, oblong = ("circle", "pill") if kind == "ellipse" else ("square", "rectangle")
        even = "diamond" if even == "square" and angle % 90 == 45 else even
        kind = even if abs(width - height) < 0.1 else oblong
        yield Shape(at, kind, height, width, fill, outline=outline, angle=angle, thickness=rim)


def _point(across: Any, down: Any) -> Point:
    return Point(length_of(down), length_of(across))


def _paint(style: Item, key: str) -> str:
    return paint_of(text_of(style.get(key)))


def fog_in(blocks: list[Item], board: Board) -> Fog | None:
    """With triggers, the patterns that hold for every cell become triggers too."""
    lit: list[Cell] = []
    triggers, places = [], types.Places(board.columns)
    foggy = [each for each in blocks if each.get("type") in (types.FOG, types.FOG_TRIGGERS)]

    def cells(item: Item) -> tuple[Cell, ...]:
        return tuple(map(places.cell, list_of(item.get("cells"))))

    for block in foggy:
        lit += cells(block)
        effects = list(map(object_of, list_of(block.get("effects"))))
        for trigger in map(object_of, list_of(block.get("triggers"))):
            lights = (cells(each) for each in effects if each.get("label") == trigger.get("label"))
            triggers.append(Trigger(cells(trigger), sum(lights, ())))
        patterns = set(map(whole_of, list_of(block.get("patterns"))))
        for cell in board.cells if patterns else ():
            seen = (other for other in board.cells if patterns & _patterns_between(cell, other))
            triggers.append(Trigger((cell,), tuple(seen)))
    return Fog(tuple(dict.fromkeys(lit)), tuple(triggers)) if foggy else None


def _patterns_between(cell: Cell, other: Cell) -> set[int]:
    found = {each for each, reach in _REACHES.items() if round(dist(cell, other) ** 2) == reach}
    return found | {each for each, axis in ((_ROW, 0), (_COLUMN, 1)) if cell[axis] == other[axis]}


def fog_blocks(fog: Fog, places: types.Places, board: Board) -> Iterator[Item]:
    def labelled(index: int, cells: tuple[Cell, ...]) -> Item:
        return {"label": str(index), "cells": places.of_cells(filter(board.has, cells))}

    yield {"type": types.FOG, "cells": places.of_cells(filter(board.has, fog.lit))}
    if numbered := list(enumerate(fog.triggers, 1)):
        yield {
            "type": types.FOG_TRIGGERS,
            "triggers": [labelled(index, each.solved) for index, each in numbered],
            "effects": [labelled(index, each.lights) for index, each in numbered],
        }


def blocks_of(mark: Cosmetic, places: types.Places, board: Board) -> Iterator[Item]:
    """Nothing, if Sudoku Maker cannot draw it."""
    colour, spots = mark.color and hue(mark.color), list(map(_position, mark.at))
    if mark.shape == "line" and not (mark.fill or mark.dashed):
        style = {"thickness": mark.thickness or 0.12, "color": colour or RULING}
        line = [{"x": across, "y": down} for across, down in spots]
        yield {"type": types.LINES_DRAWN, "lines": [line], "style": style}
    elif mark.shape == "arrow" and len(spots) == 2:
        (left, top), (right, bottom) = spots
        look = {"type": "arrow", "length": dist(*spots), "headSize": 0.15, "fill": _CLEAR}
        look |= {"angle": degrees(atan2(bottom - top, right - left)), "stroke": colour or RULING}
        middle = [(left + right) / 2, (top + bottom) / 2]
        yield _symbols(look | {"strokeWidth": mark.thickness or 0.055}, [middle])
    elif mark.shape == "cage" and all(board.has(spot.cell) for spot in mark.at):
        cage = {"cells": places.of_cells(spot.cell for spot in mark.at), "value": mark.text or ""}
        inks = {part: {"color": colour or INK} for part in ("text", "cage")}
        yield {"type": types.CAGES_DRAWN, "cages": [cage], "style": inks}
    elif mark.shape in ("circle", "square", "text"):
        common = {"angle": mark.angle or 0, "strokeWidth": mark.thickness or 0.03}
        if mark.shape != "text":
            width = mark.width or mark.height or 0.8
            height = mark.height or width
            look = {"type": "rectangle", "width": width, "height": height}
            if mark.shape == "circle":
                look = {"type": "ellipse", "rx": width / 2, "ry": height / 2}
            look["fill"] = hue(mark.fill) if mark.fill else _CLEAR
            yield _symbols(
                look | common | {"stroke": colour or (_CLEAR if mark.fill else INK)}, spots
            )
        if mark.text:
            ink = colour if colour and mark.shape == "text" else INK
            look = {"type": "text", "text": mark.text, "size": mark.size or 0.5, "fill": ink}
            yield _symbols(look | common | {"stroke": _CLEAR}, spots)


def _symbols(look: Item, spots: list[list[float]]) -> Item:
    return {"type": types.SYMBOLS, "params": [look], "symbols": spots}


def _position(spot: Spot) -> list[float]:
    return [spot.column - 0.5, spot.row - 0.5]
