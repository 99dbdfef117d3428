"""Fog as SudokuPad has it, in drawings and in f-puzzles links alike."""

import re
from collections.abc import Iterable
from itertools import product
from typing import Any

from snakeasp.formats.links.loose_json import list_of, object_of, text_of
from snakeasp.model.geometry import Cell
from snakeasp.model.publishing import Fog, Trigger

LIGHT, LAMP = "FOGLIGHT", "FOW"
"""The labels of cages whose cells are lit, and of those that light their neighbours too."""


def fog_of(lit: Iterable[Cell], lamps: Iterable[Cell], effects: Any) -> Fog:
    triggers = (
        Trigger(
            cells_in_text(object_of(effect.get("trigger")).get("cell")),
            cells_in_text(object_of(effect.get("effect")).get("cells")),
        )
        for effect in map(object_of, list_of(effects))
    )
    return Fog(tuple(dict.fromkeys([*lit, *around(lamps)])), tuple(filter(all, triggers)))


def around(cells: Iterable[Cell]) -> list[Cell]:
    steps = list(product((-1, 0, 1), repeat=2))
    return [Cell(row + down, column + right) for row, column in cells for down, right in steps]


def cells_in_text(data: Any) -> tuple[Cell, ...]:
    found = re.findall(r"(?i)r([0-9]{1,2})c([0-9]{1,2})", text_of(data))
    return tuple(Cell(int(row), int(column)) for row, column in found)


def effects_of(fog: Fog) -> dict[str, Any]:
    effects = [
        {
            "trigger": {"type": "cellvalue", "cell": "".join(map(str, solved))},
            "effect": {"type": "foglight", "cells": "".join(map(str, lights))},
        }
        for solved, lights in fog.triggers
    ]
    return {"triggereffect": effects} if effects else {}
