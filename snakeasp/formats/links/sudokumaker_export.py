"""A Puzzle, to a Sudoku Maker link in which every rule stays machine-readable."""

from collections.abc import Iterator, Mapping
from itertools import count
from math import atan2, degrees, dist
from typing import Any

from snakeasp.formats.drawings.sketch import USUAL_DOTS, usual_whisper
from snakeasp.formats.links import OUTSIDE_CLUES
from snakeasp.formats.links import sudokumaker as maker
from snakeasp.formats.links.exporting import ClueWriter, Unfit, undrawn
from snakeasp.formats.links.loose_json import Item
from snakeasp.formats.links.packing import packed_json
from snakeasp.model.board import Board
from snakeasp.model.geometry import Cell, regions_of
from snakeasp.model.publishing import Cosmetic, Fog
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.rule import TRAITS
from snakeasp.render.figures.palette import INK, RULING, hue

_NAME = "Sudoku Maker"
_ADDRESS = "https://sudokumaker.app/?puzzle="
_VERSION = "1.5.0"
_CLEAR = "#ffffff00"
_INK = {"color": "#000000"}
_SHADE = {"color": "#00000033"}

_TYPES = {rule: kind for kind, rule in maker.RULES.items()}
# These rules are written in the blocks of another.
_SIBLINGS = {
    "global_modularity": "global_entropy",
    "negative_white_dots": "white_dots",
    "negative_black_dots": "black_dots",
    "negative_xv": "x_pairs",
    "v_pairs": "x_pairs",
    "slow_thermos": "thermos",
    "modular_lines": "entropic_lines",
    "parity_lines": "entropic_lines",
    "pill_arrows": "arrows",
}
_OPTIONS = {
    *("modular_lines.modulus", "negative_white_dots.difference", "negative_xv.only"),
    *("parity_lines.closed", "region_sum_lines.closed", "renbans.closed"),
}


def sudokumaker_link(puzzle: Puzzle, rules_text: str) -> tuple[str, list[str]]:
    """The link, and notes on it. A PuzzleError names each rule that it cannot hold."""
    board, writer = puzzle.board, _Writer(puzzle)
    lacks = [TRAITS[trait] for trait in sorted(puzzle.traits - {"digits", "shape"})]
    if board.grids[1:] or board.holes or board.outside:
        lacks.append("several grids, holes or outside cells")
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
    shape: Item = {"type": "sudoku", "size": board.size}
    if not board.is_plain:
        shape = {"type": "custom", "width": board.columns, "height": board.rows}
        shape |= {"minDigit": board.digits[0], "maxDigit": board.digits[-1]}
    data = {**about, **shape, "cells": writer.cells(), "constraints": blocks}
    packed = packed_json({"formatVersion": _VERSION, "puzzle": data})
    link = _ADDRESS + packed.rstrip("=").replace("%2F", "-")
    notes = undrawn((mark for mark, found in drawn.items() if not found), _NAME)
    if board.digits[-1] > 9:
        why = "the versions that we know stop at the digit 9"
        notes.append(f"{_NAME} may not open this link: {why}")
    return link, notes


class _Writer(ClueWriter):
    rules = frozenset({*_TYPES, *_SIBLINGS} - {"look_and_say_cages", "counting_circles"})
    options = frozenset(_OPTIONS)

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self._digits = puzzle.board.digits
        self._places = maker.Places(puzzle.board.columns)
        self._blocks: dict[str, Item] = {}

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
            regions = [numbers[at] for at in sorted(numbers)]
            basics.append({"type": maker.REGIONS, "regions": regions})
        return [*basics, *self._blocks.values()]

    def _block(self, kind: int, number: int = 0, **settings: Any) -> Item:
        """Clues with the same settings share a block, unless they ask for another `number`."""
        return self._blocks.setdefault(f"{kind} {number} {settings}", {"type": kind, **settings})

    def _add(self, kind: int, key: str, item: Any, **settings: Any) -> None:
        self._block(kind, **settings).setdefault(key, []).append(item)

    def _write(self, rule: str, values: Mapping[str, Any], cells: list[Cell]) -> None:
        places, family = self._places, _SIBLINGS.get(rule, rule)
        ink: Item = {"color": self._colour}
        kind, numbers = _TYPES.get(family, 0), places.of_cells(cells)
        match family:
            case "anti_king" | "anti_knight" | "disjoint_groups" | "non_consecutive":
                self._block(kind)
            case "diagonals":
                for kind, direction in maker.DIAGONALS.items():
                    if values.get("direction", direction) == direction:
                        self._block(kind, style=ink | {"thickness": 0.02})
            case "global_entropy":
                self._block(kind, groups=self._classes(None if rule == family else 3))
            case "even_cells" | "odd_cells" | "maximum_cells" | "minimum_cells":
                self._add(kind, "cells", numbers[0], style=_SHADE | {"size": 0.8})
            case "row_indexers" | "column_indexers":
                self._add(kind, "cells", numbers[0], style=ink | {"size": 0.8})
            case "white_dots" | "black_dots":
                field, usual = USUAL_DOTS[family]
                override = {maker.OVERRIDES[family]: True}
                self._edge(kind, [values.get(field, usual)], cells, **override)
            case "x_pairs":
                letters = values.get("only", "xv") if rule == "negative_xv" else rule[0]
                self._edge(kind, [n for n, its in maker.SUMS.items() if its[0] in letters], cells)
            case "killer_cages":
                if values.get("sum") == 0:
                    raise Unfit("with the sum 0")
                cage = {"cells": numbers, "value": values.get("sum", 0)}
                self._add(kind, "cages", cage, style={"text": _INK, "cage": _INK})
            case "clones":
                for group in zip(*values["groups"], strict=False):
                    self._add(kind, "groups", places.of_cells(group), style=_SHADE)
            case "quadruples":
                item = {"corner": places.of_corner(cells), "digits": values["digits"]}
                self._add(kind, "clues", item, style={"singleLine": False})
            case "extra_regions":
                self._block(kind, cells=numbers, style=_SHADE | {"offset": 0.1})
            case "thermos":
                style = ink | {"thickness": 0.3, "bulbRadius": 0.4}
                self._add(kind, "thermometers", numbers, slow=rule != family, style=style)
            case "arrows":
                bulb = list(values.get("pill", cells[:1]))
                if cells[0] not in bulb or bulb != sorted(bulb):
                    raise Unfit("that start outside their pill, or read it backwards")
                style = {"bulb": self._bulb, "arrow": ink | {"thickness": 0.05, "headSize": 0.35}}
                item = {"bulbCells": places.of_cells(bulb), "arrows": [numbers]}
                self._add(kind, "bulbsWithArrows", item, style=style)
            case "little_killers":
                item = {"value": values["sum"], "outerCell": places.of_outside(cells[0])}
                item["diagonal"] = -1 if values["direction"] in ("down_right", "up_left") else 1
                self._add(kind, "clues", item, style={"text": _INK, "arrow": _INK})
            case "skyscrapers" if 0 in self._digits:
                raise Unfit("where 0 is a digit")
            case _ if field := OUTSIDE_CLUES.get(rule, ""):
                item = {"value": values[field], "outerCell": places.of_outside(cells[0])}
                self._add(kind, "clues", item, style=ink)
            case _:
                self._line(kind, rule, values, numbers)

    def _edge(self, kind: int, values: list[int], cells: list[Cell], **settings: Any) -> None:
        """A dot, X or V. Without cells, its values are barred from all other edges."""
        block = self._block(kind, **settings)
        clues, barred = block.setdefault("clues", []), block.setdefault("negative", [])
        if cells:
            clues.append({"value": values[0], "edge": self._places.of_edge(cells)})
        else:
            barred += values

    def _classes(self, modulus: int | None) -> list[int]:
        """The digits by their remainders, or else in thirds."""
        digits = self._digits
        return sorted(maker.remainders(digits, modulus) if modulus else maker.thirds(digits))

    @property
    def _bulb(self) -> Item:
        rim = {"color": self._colour, "thickness": 0.02}
        return {"size": 0.8, "fill": "#ffffff", "stroke": rim}

    def _line(self, kind: int, rule: str, values: Mapping[str, Any], line: list[int]) -> None:
        settings, overlap, gap = Item(), 1, len(self._digits) // 2
        match rule:
            case "whispers":
                if "difference" not in values and not self._board.is_plain:
                    raise Unfit("without a difference, on this board")
                usual = usual_whisper(self._puzzle.size)
                settings = {"minDifference": values.get("difference", usual)}
            case "lockout_lines" if values.get("difference", self._board.is_plain and gap) != gap:
                raise Unfit(f"with a difference other than {gap}")
            case "region_sum_lines":
                if len(set(line)) < len(line):
                    raise Unfit("that visit a cell twice")
                settings = {"singleRegionTotals": False}
            case "entropic_lines" | "modular_lines" | "parity_lines":
                classes = self._classes(2 if rule == "parity_lines" else values.get("modulus"))
                settings, overlap = {"groups": classes}, len(classes) - 1
        if values.get("closed"):  # each run of cells that the rule speaks of must lie on the line
            line += line[:overlap]
        style: Item = {"color": self._colour, "thickness": self._thickness}
        if rule in ("between_lines", "double_arrows", "lockout_lines"):
            style = {"lines": style, "endPoints": self._bulb}
        # Lines of one block that share a cell would be taken for one line that branches.
        blocks = (self._block(kind, number, **settings, style=style) for number in count())
        apart = (x for x in blocks if all(map(set(line).isdisjoint, x.setdefault("lines", []))))
        next(apart)["lines"].append(line)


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
    colour = mark.color and hue(mark.color)
    spots = [[spot.column - 0.5, spot.row - 0.5] for spot in mark.at]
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
            outline = colour or (_CLEAR if mark.fill else INK)
            yield _symbols(look | common | {"stroke": outline}, spots)
        if mark.text:
            ink = colour if colour and mark.shape == "text" else INK
            look = {"type": "text", "text": mark.text, "size": mark.size or 0.5, "fill": ink}
            yield _symbols(look | common | {"stroke": _CLEAR}, spots)


def _symbols(look: Item, spots: list[list[float]]) -> Item:
    return {"type": maker.SYMBOLS, "params": [look], "symbols": spots}
