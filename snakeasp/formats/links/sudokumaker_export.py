"""A Puzzle, to a Sudoku Maker link in which every rule stays machine-readable."""

import json
from collections.abc import Iterable
from itertools import count
from typing import Any

from snakeasp.formats.links import declaring
from snakeasp.formats.links import sudokumaker_types as types
from snakeasp.formats.links.declaring import Unfit, Writer, cells_of, items_of
from snakeasp.formats.links.lzstring import compress
from snakeasp.formats.links.sketch import usual_whisper
from snakeasp.formats.links.sudokumaker_marks import blocks_of, fog_blocks
from snakeasp.model.geometry import Cell, regions_of
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle
from snakeasp.model.rule import TRAITS

_NAME = "Sudoku Maker"
_ADDRESS = "https://sudokumaker.app/?puzzle="
_VERSION = "1.5.0"
_INK = {"color": "#000000"}
_SHADE = {"color": "#00000033"}

Item = dict[str, Any]


def sudokumaker_link(puzzle: Puzzle, rules_text: str) -> tuple[str, list[str]]:
    """The link, and notes on it. A PuzzleError names each rule that it cannot hold."""
    board, writer = puzzle.board, _Writer(puzzle)
    lacks = [TRAITS[trait] for trait in sorted(puzzle.traits - {"digits", "shape"})]
    lacks += ["several grids, holes or outside cells"] * bool(
        board.grids[1:] or board.holes or board.outside
    )
    lacks += ["digits with a gap"] * (board.digits[-1] - board.digits[0] >= len(board.digits))
    declaring.write_clues(puzzle, writer.by_rule, _NAME, lacks)
    places, own = types.Places(board.columns), puzzle.publishing
    drawn = {mark: list(blocks_of(mark, places, board)) for mark in own.cosmetics}
    blocks = [
        *writer.blocks(),
        *({"name": types.COSMETIC, **block} for each in drawn.values() for block in each),
        *(fog_blocks(own.fog, places, board) if own.fog else ()),
    ]
    about = {"name": puzzle.title, "author": puzzle.author, "comment": rules_text}
    data = {**about, **_shape(puzzle), "cells": writer.cells(), "constraints": blocks}
    packed = compress(
        json.dumps({"formatVersion": _VERSION, "puzzle": data}, separators=(",", ":"))
    )
    link = _ADDRESS + packed.rstrip("=").replace("/", "-").replace("+", "%2B")
    notes = declaring.undrawn((mark for mark, found in drawn.items() if not found), _NAME)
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


def _type_of(table: dict[int, Any], rule: str) -> int:
    return next(kind for kind, value in table.items() if rule in (value, value[0]))


class _Writer:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, self._digits = puzzle, puzzle.board.digits
        self._places = types.Places(puzzle.board.columns)
        self._givens: dict[Cell, Any] = {}
        self._blocks: dict[str, Item] = {}
        self.by_rule: dict[str, Writer] = {
            **dict.fromkeys(types.SWITCHES.values(), (self._switch, "")),
            **dict.fromkeys(types.ON_EACH_CELL.values(), (self._on_a_cell, "cell")),
            **dict.fromkeys(types.LINES.values(), (self._line, "cells")),
            **dict.fromkeys(types.SUMS.values(), (self._xv, "cells")),
            **{rule: (self._outside, f"cell {field}") for rule, field in types.OUTSIDE.values()},
            **{each[0]: (self._dot, f"cells {each[1]}") for each in types.DOTS.values()},
            **{each[3]: (self._negative_dots, each[1]) for each in types.DOTS.values()},
            **dict.fromkeys(("thermos", "slow_thermos"), (self._thermo, "cells")),
            **dict.fromkeys(("entropic_lines", "parity_lines"), (self._class_line, "cells closed")),
            **dict.fromkeys(("global_entropy", "global_modularity"), (self._global_classes, "")),
            GIVEN: (self._given, "cell digit"),
            "arrows": (self._arrow, "cells"),
            "boxes": (lambda _: self._different(*declaring.boxes_of(puzzle)), ""),
            "clones": (self._clones, "groups"),
            "diagonals": (self._diagonals, "direction"),
            "disjoint_groups": (self._disjoint_groups, "of"),
            "extra_regions": (lambda clue: self._different(clue.cells), "cells"),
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
            "windoku": (lambda _: self._different(*declaring.windows_of(puzzle)), ""),
        }

    def cells(self) -> list[Item]:
        """The solution is the digits that are entered, if it is a full one."""
        board, solution = self._puzzle.board, self._puzzle.solution
        known = solution.known(board) if solution else {}
        entered = {at: {"value": known[at][0]} for at in known if len(known) == len(board.cells)}
        given = {cell: {"given": True, "value": digit} for cell, digit in self._givens.items()}
        return [given.get(cell) or entered.get(cell, {}) for cell in board.cells]

    def blocks(self) -> list[Item]:
        puzzle = self._puzzle
        basics: list[Item] = [{"type": types.GIVENS}]
        basics += [{"type": types.ROWS_AND_COLUMNS}] * (not puzzle.board.is_plain)
        if puzzle.layout:
            numbers = {at: n for n, cells in enumerate(regions_of(puzzle.layout)) for at in cells}
            basics.append(
                {"type": types.REGIONS, "regions": [numbers[at] for at in sorted(numbers)]}
            )
        return [*basics, *self._blocks.values()]

    def _block(self, kind: int, number: int = 0, **settings: Any) -> Item:
        """Clues with the same settings share a block, unless they ask for another `number`."""
        return self._blocks.setdefault(f"{kind} {number} {settings}", {"type": kind, **settings})

    def _add(self, kind: int, key: str, item: Any, **settings: Any) -> None:
        self._block(kind, **settings).setdefault(key, []).append(item)

    def _colour(self, clue: Clue) -> Item:
        return {"color": declaring.colour_of(declaring.look_of(self._puzzle, clue))}

    def _given(self, clue: Clue) -> None:
        if self._givens.setdefault(clue.cells[0], clue.values["digit"]) != clue.values["digit"]:
            raise Unfit(f"digits that differ in {clue.cells[0]}")

    def _switch(self, clue: Clue) -> None:
        self._block(_type_of(types.SWITCHES, clue.rule))

    def _diagonals(self, clue: Clue) -> None:
        for kind, direction in types.DIAGONALS.items():
            if clue.values.get("direction", direction) == direction:
                self._block(kind, style=self._colour(clue) | {"thickness": 0.02})

    def _disjoint_groups(self, clue: Clue) -> None:
        layout = self._puzzle.layout
        if not layout or (clue.values["of"] == "boxes" and layout != self._puzzle.board.box_layout):
            raise Unfit("of anything but the regions")
        self._block(types.DISJOINT)

    def _non_consecutive(self, _: Clue) -> None:
        if any(self._puzzle.clues_of(each[0]) for each in types.DOTS.values()):
            raise Unfit("beside dots, which it would exempt")
        self._block(types.NON_CONSECUTIVE)

    def _global_classes(self, clue: Clue) -> None:
        is_thirds = clue.rule == "global_entropy"
        classes = types.thirds(self._digits) if is_thirds else types.remainders(self._digits, 3)
        self._block(types.GLOBAL_CLASSES, groups=sorted(classes))

    def _on_a_cell(self, clue: Clue) -> None:
        kind, (number,) = _type_of(types.ON_EACH_CELL, clue.rule), self._places.of_cells(clue.cells)
        colour = self._colour(clue) if clue.rule.endswith("indexers") else _SHADE
        self._add(kind, "cells", number, style=colour | {"size": 0.8})

    def _different(self, *groups: Iterable[Cell]) -> None:
        kind = _type_of(types.ON_ALL_CELLS, "extra_regions")
        for cells in groups:
            self._block(kind, cells=self._places.of_cells(cells), style=_SHADE | {"offset": 0.1})

    def _edges(self, kind: int) -> Item:
        block = self._block(kind, 0, **({types.DOTS[kind][4]: True} if kind in types.DOTS else {}))
        block.setdefault("clues", [])
        block.setdefault("negative", [])
        return block

    def _dot(self, clue: Clue) -> None:
        kind = _type_of(types.DOTS, clue.rule)
        value = clue.values.get(*types.DOTS[kind][1:3])
        self._edges(kind)["clues"].append(
            {"value": value, "edge": self._places.of_edge(clue.cells)}
        )

    def _negative_dots(self, clue: Clue) -> None:
        kind = next(kind for kind, each in types.DOTS.items() if each[3] == clue.rule)
        self._edges(kind)["negative"].append(clue.values[types.DOTS[kind][1]])

    def _xv(self, clue: Clue) -> None:
        total, edge = _type_of(types.SUMS, clue.rule), self._places.of_edge(clue.cells)
        self._edges(types.XV)["clues"].append({"value": total, "edge": edge})

    def _negative_xv(self, clue: Clue) -> None:
        barred = (
            n for n, rule in types.SUMS.items() if clue.values.get("only", rule[0]) == rule[0]
        )
        self._edges(types.XV)["negative"] += barred

    def _path(self, kind: int, clue: Clue, overlap: int = 1, **settings: Any) -> None:
        """A loop goes on for so many cells past its start."""
        cells = cells_of(clue)
        cells += cells[:overlap] if clue.values.get("closed") else []
        thickness = declaring.thickness_of(declaring.look_of(self._puzzle, clue))
        style: Item = self._colour(clue) | {"thickness": thickness}
        if clue.rule in ("between_lines", "double_arrows", "lockout_lines"):
            rim = self._colour(clue) | {"thickness": 0.02}
            style = {"lines": style, "endPoints": {"size": 0.8, "fill": "#ffffff", "stroke": rim}}
        line = self._places.of_cells(cells)
        # Lines of one block that share a cell would be taken for one line that branches.
        blocks = (self._block(kind, number, **settings, style=style) for number in count())
        apart = (x for x in blocks if all(map(set(line).isdisjoint, x.setdefault("lines", []))))
        next(apart)["lines"].append(line)

    def _line(self, clue: Clue) -> None:
        self._path(_type_of(types.LINES, clue.rule), clue)

    def _whisper(self, clue: Clue) -> None:
        if "difference" not in clue.values and not self._puzzle.board.is_plain:
            raise Unfit("without a difference, on this board")
        least = clue.values.get("difference", usual_whisper(self._puzzle.size))
        self._path(types.WHISPERS, clue, minDifference=least)

    def _lockout(self, clue: Clue) -> None:
        gap = len(self._digits) // 2
        if clue.values.get("difference", self._puzzle.board.is_plain and gap) != gap:
            raise Unfit(f"with a difference other than {gap}")
        self._path(types.LOCKOUTS, clue)

    def _region_sum_line(self, clue: Clue) -> None:
        if len(clue.cells) < len(cells_of(clue)):
            raise Unfit("that visit a cell twice")
        self._path(types.REGION_SUMS, clue, singleRegionTotals=False)

    def _class_line(self, clue: Clue) -> None:
        classes = types.remainders(self._digits, int(str(clue.values.get("modulus", 2))))
        classes = types.thirds(self._digits) if clue.rule == "entropic_lines" else classes
        self._path(types.CLASS_LINES, clue, len(classes) - 1, groups=sorted(classes))

    def _thermo(self, clue: Clue) -> None:
        style = self._colour(clue) | {"thickness": 0.3, "bulbRadius": 0.4}
        cells, is_slow = self._places.of_cells(cells_of(clue)), clue.rule != "thermos"
        self._add(types.THERMOS, "thermometers", cells, slow=is_slow, style=style)

    def _arrow(self, clue: Clue) -> None:
        cells = cells_of(clue)
        bulb = cells_of(clue, "pill") if "pill" in clue.values else cells[:1]
        if cells[0] not in bulb or bulb != sorted(bulb):
            raise Unfit("that start outside their pill, or read it backwards")
        rim = self._colour(clue) | {"thickness": 0.02}
        style = {
            "bulb": {"size": 0.8, "fill": "#ffffff", "stroke": rim},
            "arrow": rim | {"thickness": 0.05, "headSize": 0.35},
        }
        item = {"bulbCells": self._places.of_cells(bulb), "arrows": [self._places.of_cells(cells)]}
        self._add(types.ARROWS, "bulbsWithArrows", item, style=style)

    def _killer_cage(self, clue: Clue) -> None:
        if clue.values.get("sum") == 0:
            raise Unfit("with the sum 0")
        cage = {"cells": self._places.of_cells(clue.cells), "value": clue.values.get("sum", 0)}
        self._add(types.CAGES, "cages", cage, style={"text": _INK, "cage": _INK})

    def _clones(self, clue: Clue) -> None:
        for cells in zip(*items_of(clue, "groups"), strict=False):
            self._add(types.CLONES, "groups", self._places.of_cells(cells), style=_SHADE)

    def _quadruple(self, clue: Clue) -> None:
        item = {"corner": self._places.of_corner(clue.cells), "digits": items_of(clue, "digits")}
        self._add(types.QUADRUPLES, "clues", item, style={"singleLine": False})

    def _outside(self, clue: Clue) -> None:
        kind, place = _type_of(types.OUTSIDE, clue.rule), self._places.of_outside(clue.cells[0])
        if kind == types.SKYSCRAPERS and 0 in self._digits:
            raise Unfit("where 0 is a digit")
        value = clue.values[types.OUTSIDE[kind][1]]
        self._add(kind, "clues", {"value": value, "outerCell": place}, style=self._colour(clue))

    def _little_killer(self, clue: Clue) -> None:
        slope = -1 if clue.values["direction"] in ("down_right", "up_left") else 1
        place = self._places.of_outside(clue.cells[0])
        item = {"value": clue.values["sum"], "outerCell": place, "diagonal": slope}
        self._add(types.LITTLE_KILLERS, "clues", item, style={"text": _INK, "arrow": _INK})
