"""A Puzzle, to a Sudoku Maker link in which every rule stays machine-readable."""

import json
from collections.abc import Iterable, Iterator
from itertools import count
from math import atan2, degrees, dist
from typing import Any

from snakeasp.formats.drawings.sketch import usual_whisper
from snakeasp.formats.links import sudokumaker as maker
from snakeasp.formats.links.exporting import ClueWriter, Unfit, cells_of, items_of, key_of, undrawn
from snakeasp.formats.links.loose_json import Item
from snakeasp.formats.links.lzstring import compress
from snakeasp.model.board import Board
from snakeasp.model.geometry import Cell, regions_of
from snakeasp.model.publishing import Cosmetic, Fog, Spot
from snakeasp.model.puzzle import Clue, Puzzle
from snakeasp.model.rule import TRAITS
from snakeasp.render.figures.palette import INK, RULING, hue

_NAME = "Sudoku Maker"
_ADDRESS = "https://sudokumaker.app/?puzzle="
_VERSION = "1.5.0"
_CLEAR = "#ffffff00"
_INK = {"color": "#000000"}
_SHADE = {"color": "#00000033"}


def sudokumaker_link(puzzle: Puzzle, rules_text: str) -> tuple[str, list[str]]:
    """The link, and notes on it. A PuzzleError names each rule that it cannot hold."""
    board, writer = puzzle.board, _Writer(puzzle)
    lacks = [TRAITS[trait] for trait in sorted(puzzle.traits - {"digits", "shape"})]
    lacks += ["several grids, holes or outside cells"] * bool(
        board.grids[1:] or board.holes or board.outside
    )
    lacks += ["digits with a gap"] * (board.digits[-1] - board.digits[0] >= len(board.digits))
    writer.write_clues(_NAME, lacks)
    places, own = maker.Places(board.columns), puzzle.publishing
    drawn = {mark: list(_blocks_of(mark, places, board)) for mark in own.cosmetics}
    blocks = [
        *writer.blocks(),
        *({"name": maker.COSMETIC, **block} for each in drawn.values() for block in each),
        *(_fog_blocks(own.fog, places, board) if own.fog else ()),
    ]
    about = {"name": puzzle.title, "author": puzzle.author, "comment": rules_text}
    data = {**about, **_shape(puzzle), "cells": writer.cells(), "constraints": blocks}
    packed = compress(
        json.dumps({"formatVersion": _VERSION, "puzzle": data}, separators=(",", ":"))
    )
    link = _ADDRESS + packed.rstrip("=").replace("/", "-").replace("+", "%2B")
    notes = undrawn((mark for mark, found in drawn.items() if not found), _NAME)
    if board.digits[-1] > 9:
        notes.append(
            f"{_NAME} may not open this link: the versions that we know stop at the digit 9"
        )
    return link, notes


def _shape(puzzle: Puzzle) -> Item:
    board = puzzle.board
    if board.is_plain:
        return {"type": "sudoku", "size": board.size}
    sides = {"width": board.columns, "height": board.rows}
    return {"type": "custom", **sides, "minDigit": board.digits[0], "maxDigit": board.digits[-1]}


class _Writer(ClueWriter):
    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self._digits = puzzle.board.digits
        self._places = maker.Places(puzzle.board.columns)
        self._blocks: dict[str, Item] = {}
        self.by_rule |= {
            **dict.fromkeys(maker.SWITCHES.values(), (self._switch, "")),
            **dict.fromkeys(maker.ON_EACH_CELL.values(), (self._on_a_cell, "cell")),
            **dict.fromkeys(maker.LINES.values(), (self._line, "cells")),
            **dict.fromkeys(maker.SUMS.values(), (self._xv, "cells")),
            **{rule: (self._outside, f"cell {field}") for rule, field in maker.OUTSIDE.values()},
            **{each.rule: (self._dot, f"cells {each.field}") for each in maker.DOTS.values()},
            **{each.negative: (self._negative_dots, each.field) for each in maker.DOTS.values()},
            **dict.fromkeys(("thermos", "slow_thermos"), (self._thermo, "cells")),
            **dict.fromkeys(("entropic_lines", "parity_lines"), (self._class_line, "cells closed")),
            **dict.fromkeys(("global_entropy", "global_modularity"), (self._global_classes, "")),
            "arrows": (self._arrow, "cells"),
            "clones": (self._clones, "groups"),
            "diagonals": (self._diagonals, "direction"),
            "disjoint_groups": (self._disjoint_groups, "of"),
            "killer_cages": (self._killer_cage, "cells sum"),
            "little_killers": (self._little_killer, "cell direction sum"),
            "lockout_lines": (self._lockout, "cells difference"),
            "modular_lines": (self._class_line, "cells modulus closed"),
            "negative_xv": (self._negative_xv, "only"),
            "non_consecutive": (self._non_consecutive, ""),
            "pill_arrows": (self._arrow, "pill cells"),
            "quadruples": (self._quadruple, "cells digits"),
            "region_sum_lines": (self._region_sum_line, "cells closed"),
            "renbans": (self._line, "cells closed"),
            "whispers": (self._whisper, "cells difference closed"),
        }

    def cells(self) -> list[Item]:
        """The solution is the digits that are entered, if it is a full one."""
        board, solution = self._board, self._puzzle.solution
        known = solution.known(board) if solution else {}
        entered = {at: {"value": known[at][0]} for at in known if len(known) == len(board.cells)}
        given = {cell: {"given": True, "value": digit} for cell, digit in self._givens.items()}
        return [given.get(cell) or entered.get(cell, {}) for cell in board.cells]

    def blocks(self) -> list[Item]:
        puzzle = self._puzzle
        basics: list[Item] = [{"type": maker.GIVENS}]
        basics += [{"type": maker.ROWS_AND_COLUMNS}] * (not puzzle.board.is_plain)
        if puzzle.layout:
            numbers = {at: n for n, cells in enumerate(regions_of(puzzle.layout)) for at in cells}
            basics.append(
                {"type": maker.REGIONS, "regions": [numbers[at] for at in sorted(numbers)]}
            )
        return [*basics, *self._blocks.values()]

    def _block(self, kind: int, number: int = 0, **settings: Any) -> Item:
        """Clues with the same settings share a block, unless they ask for another `number`."""
        return self._blocks.setdefault(f"{kind} {number} {settings}", {"type": kind, **settings})

    def _add(self, kind: int, key: str, item: Any, **settings: Any) -> None:
        self._block(kind, **settings).setdefault(key, []).append(item)

    def _switch(self, clue: Clue) -> None:
        self._block(key_of(maker.SWITCHES, clue.rule))

    def _diagonals(self, clue: Clue) -> None:
        for kind, direction in maker.DIAGONALS.items():
            if clue.values.get("direction", direction) == direction:
                self._block(kind, style={"color": self._colour, "thickness": 0.02})

    def _disjoint_groups(self, clue: Clue) -> None:
        self._check_disjoint_groups(clue)
        self._block(maker.DISJOINT)

    def _non_consecutive(self, clue: Clue) -> None:
        self._check_non_consecutive(clue)
        self._block(maker.NON_CONSECUTIVE)

    def _global_classes(self, clue: Clue) -> None:
        is_thirds = clue.rule == "global_entropy"
        classes = maker.thirds(self._digits) if is_thirds else maker.remainders(self._digits, 3)
        self._block(maker.GLOBAL_CLASSES, groups=sorted(classes))

    def _on_a_cell(self, clue: Clue) -> None:
        kind, (number,) = key_of(maker.ON_EACH_CELL, clue.rule), self._places.of_cells(clue.cells)
        colour = {"color": self._colour} if clue.rule.endswith("indexers") else _SHADE
        self._add(kind, "cells", number, style=colour | {"size": 0.8})

    def _different(self, *groups: Iterable[Cell]) -> None:
        kind = key_of(maker.ON_ALL_CELLS, "extra_regions")
        for cells in groups:
            self._block(kind, cells=self._places.of_cells(cells), style=_SHADE | {"offset": 0.1})

    def _edges(self, kind: int) -> Item:
        block = self._block(
            kind, 0, **({maker.DOTS[kind].override: True} if kind in maker.DOTS else {})
        )
        block.setdefault("clues", [])
        block.setdefault("negative", [])
        return block

    def _dot(self, clue: Clue) -> None:
        kind = key_of(maker.DOTS, clue.rule)
        value = clue.values.get(maker.DOTS[kind].field, maker.DOTS[kind].usual)
        self._edges(kind)["clues"].append(
            {"value": value, "edge": self._places.of_edge(clue.cells)}
        )

    def _negative_dots(self, clue: Clue) -> None:
        kind = next(kind for kind, each in maker.DOTS.items() if each.negative == clue.rule)
        self._edges(kind)["negative"].append(clue.values[maker.DOTS[kind].field])

    def _xv(self, clue: Clue) -> None:
        total, edge = key_of(maker.SUMS, clue.rule), self._places.of_edge(clue.cells)
        self._edges(maker.XV)["clues"].append({"value": total, "edge": edge})

    def _negative_xv(self, clue: Clue) -> None:
        barred = (
            n for n, rule in maker.SUMS.items() if clue.values.get("only", rule[0]) == rule[0]
        )
        self._edges(maker.XV)["negative"] += barred

    def _path(self, kind: int, clue: Clue, overlap: int = 1, **settings: Any) -> None:
        """A closed line repeats its first `overlap` cells at the end."""
        cells = cells_of(clue)
        cells += cells[:overlap] if clue.values.get("closed") else []
        style: Item = {"color": self._colour, "thickness": self._thickness}
        if clue.rule in ("between_lines", "double_arrows", "lockout_lines"):
            rim = {"color": self._colour, "thickness": 0.02}
            style = {"lines": style, "endPoints": {"size": 0.8, "fill": "#ffffff", "stroke": rim}}
        line = self._places.of_cells(cells)
        # Lines of one block that share a cell would be taken for one line that branches.
        blocks = (self._block(kind, number, **settings, style=style) for number in count())
        apart = (x for x in blocks if all(map(set(line).isdisjoint, x.setdefault("lines", []))))
        next(apart)["lines"].append(line)

    def _line(self, clue: Clue) -> None:
        self._path(key_of(maker.LINES, clue.rule), clue)

    def _whisper(self, clue: Clue) -> None:
        if "difference" not in clue.values and not self._board.is_plain:
            raise Unfit("without a difference, on this board")
        least = clue.values.get("difference", usual_whisper(self._puzzle.size))
        self._path(maker.WHISPERS, clue, minDifference=least)

    def _lockout(self, clue: Clue) -> None:
        gap = len(self._digits) // 2
        if clue.values.get("difference", self._board.is_plain and gap) != gap:
            raise Unfit(f"with a difference other than {gap}")
        self._path(maker.LOCKOUTS, clue)

    def _region_sum_line(self, clue: Clue) -> None:
        if len(clue.cells) < len(cells_of(clue)):
            raise Unfit("that visit a cell twice")
        self._path(maker.REGION_SUMS, clue, singleRegionTotals=False)

    def _class_line(self, clue: Clue) -> None:
        classes = maker.remainders(self._digits, int(str(clue.values.get("modulus", 2))))
        classes = maker.thirds(self._digits) if clue.rule == "entropic_lines" else classes
        self._path(maker.CLASS_LINES, clue, len(classes) - 1, groups=sorted(classes))

    def _thermo(self, clue: Clue) -> None:
        style = {"color": self._colour, "thickness": 0.3, "bulbRadius": 0.4}
        cells, is_slow = self._places.of_cells(cells_of(clue)), clue.rule != "thermos"
        self._add(maker.THERMOS, "thermometers", cells, slow=is_slow, style=style)

    def _arrow(self, clue: Clue) -> None:
        cells = cells_of(clue)
        bulb = cells_of(clue, "pill") if "pill" in clue.values else cells[:1]
        if cells[0] not in bulb or bulb != sorted(bulb):
            raise Unfit("that start outside their pill, or read it backwards")
        rim = {"color": self._colour, "thickness": 0.02}
        style = {
            "bulb": {"size": 0.8, "fill": "#ffffff", "stroke": rim},
            "arrow": rim | {"thickness": 0.05, "headSize": 0.35},
        }
        item = {"bulbCells": self._places.of_cells(bulb), "arrows": [self._places.of_cells(cells)]}
        self._add(maker.ARROWS, "bulbsWithArrows", item, style=style)

    def _killer_cage(self, clue: Clue) -> None:
        if clue.values.get("sum") == 0:
            raise Unfit("with the sum 0")
        cage = {"cells": self._places.of_cells(clue.cells), "value": clue.values.get("sum", 0)}
        self._add(maker.CAGES, "cages", cage, style={"text": _INK, "cage": _INK})

    def _clones(self, clue: Clue) -> None:
        for cells in zip(*items_of(clue, "groups"), strict=False):
            self._add(maker.CLONES, "groups", self._places.of_cells(cells), style=_SHADE)

    def _quadruple(self, clue: Clue) -> None:
        item = {"corner": self._places.of_corner(clue.cells), "digits": items_of(clue, "digits")}
        self._add(maker.QUADRUPLES, "clues", item, style={"singleLine": False})

    def _outside(self, clue: Clue) -> None:
        kind, place = key_of(maker.OUTSIDE, clue.rule), self._places.of_outside(clue.cells[0])
        if kind == maker.SKYSCRAPERS and 0 in self._digits:
            raise Unfit("where 0 is a digit")
        value = clue.values[maker.OUTSIDE[kind][1]]
        self._add(
            kind, "clues", {"value": value, "outerCell": place}, style={"color": self._colour}
        )

    def _little_killer(self, clue: Clue) -> None:
        slope = -1 if clue.values["direction"] in ("down_right", "up_left") else 1
        place = self._places.of_outside(clue.cells[0])
        item = {"value": clue.values["sum"], "outerCell": place, "diagonal": slope}
        self._add(maker.LITTLE_KILLERS, "clues", item, style={"text": _INK, "arrow": _INK})


def _fog_blocks(fog: Fog, places: maker.Places, board: Board) -> Iterator[Item]:
    def labelled(index: int, cells: tuple[Cell, ...]) -> Item:
        return {"label": str(index), "cells": places.of_cells(filter(board.has, cells))}

    yield {"type": maker.FOG, "cells": places.of_cells(filter(board.has, fog.lit))}
    if numbered := list(enumerate(fog.triggers, 1)):
        yield {
            "type": maker.FOG_TRIGGERS,
            "triggers": [labelled(index, each.solved) for index, each in numbered],
            "effects": [labelled(index, each.lights) for index, each in numbered],
        }


def _blocks_of(mark: Cosmetic, places: maker.Places, board: Board) -> Iterator[Item]:
    """Nothing, if Sudoku Maker cannot draw it."""
    colour, spots = mark.color and hue(mark.color), list(map(_position, mark.at))
    if mark.shape == "line" and not (mark.fill or mark.dashed):
        style = {"thickness": mark.thickness or 0.12, "color": colour or RULING}
        line = [{"x": across, "y": down} for across, down in spots]
        yield {"type": maker.LINES_DRAWN, "lines": [line], "style": style}
    elif mark.shape == "arrow" and len(spots) == 2:
        (left, top), (right, bottom) = spots
        look = {"type": "arrow", "length": dist(*spots), "headSize": 0.15, "fill": _CLEAR}
        look |= {"angle": degrees(atan2(bottom - top, right - left)), "stroke": colour or RULING}
        middle = [(left + right) / 2, (top + bottom) / 2]
        yield _symbols(look | {"strokeWidth": mark.thickness or 0.055}, [middle])
    elif mark.shape == "cage" and all(board.has(spot.cell) for spot in mark.at):
        cage = {"cells": places.of_cells(spot.cell for spot in mark.at), "value": mark.text or ""}
        inks = {part: {"color": colour or INK} for part in ("text", "cage")}
        yield {"type": maker.CAGES_DRAWN, "cages": [cage], "style": inks}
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
    return {"type": maker.SYMBOLS, "params": [look], "symbols": spots}


def _position(spot: Spot) -> list[float]:
    return [spot.column - 0.5, spot.row - 0.5]
