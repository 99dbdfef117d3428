"""A Puzzle, to an f-puzzles link in which every rule stays machine-readable."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import ceil, floor
from typing import Any

from snakeasp.formats.drawings.sketch import ray_from, usual_whisper
from snakeasp.formats.links import fpuzzles
from snakeasp.formats.links.exporting import ClueWriter, Unfit, cells_of, items_of, key_of, undrawn
from snakeasp.formats.links.loose_json import Item
from snakeasp.formats.links.lzstring import packed_json
from snakeasp.formats.links.sudokupad import effects_of
from snakeasp.model.board import Board
from snakeasp.model.geometry import Cell, region_at
from snakeasp.model.publishing import Cosmetic, Spot
from snakeasp.model.puzzle import Clue, Puzzle
from snakeasp.model.rule import TRAITS
from snakeasp.render.figures.palette import INK, RULING, hue

_NAME = "f-puzzles"
_ADDRESS = "https://www.f-puzzles.com/?load="

_BULBS = {"doublearrow": (0, -1), "lockout": (0, -1), "slowthermometer": (0,)}


def fpuzzles_link(puzzle: Puzzle, rules_text: str) -> tuple[str, list[str]]:
    """The link, and what it leaves out. A PuzzleError names each rule that it cannot hold."""
    writer, lacks = _Writer(puzzle), [TRAITS[trait] for trait in sorted(puzzle.traits)]
    if lacks:  # clues may lie off the plain square, so they are only checked
        writer.by_rule = {rule: (lambda _: None, x) for rule, (_, x) in writer.by_rule.items()}
    writer.write_clues(_NAME, lacks)
    data, own = writer.data(rules_text), puzzle.publishing
    drawn = {mark: list(_drawings_of(mark)) for mark in own.cosmetics}
    for key, item in (pair for pairs in drawn.values() for pair in pairs):
        data.setdefault(key, []).append({**item, fpuzzles.COSMETIC: True})
    if own.fog:
        data |= {"foglight": _names(own.fog.lit), **effects_of(own.fog)}
        data["negative"] = [*data.get("negative", ()), "foglight"]
    left_out = undrawn((mark for mark, found in drawn.items() if not found), _NAME)
    return _ADDRESS + packed_json(data), left_out


def _names(cells: Iterable[Cell]) -> list[str]:
    return [str(cell).upper() for cell in cells]


class _Writer(ClueWriter):
    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self._size = puzzle.size
        self._grid: dict[Cell, dict[str, Any]] = {
            cell: {} for cell in Board.plain(puzzle.size).cells
        }
        self._switches: dict[str, bool] = {}
        self._lists: dict[str, list[Any]] = defaultdict(list)
        self.by_rule |= {
            **dict.fromkeys(fpuzzles.SWITCHES.values(), (self._switch, "")),
            **dict.fromkeys(fpuzzles.ON_A_CELL.values(), (self._on_a_cell, "cell")),
            **dict.fromkeys(fpuzzles.INDEXERS.values(), (self._indexer, "cell")),
            **dict.fromkeys(fpuzzles.LINES.values(), (self._line, "cells")),
            **dict.fromkeys(fpuzzles.XV.values(), (self._xv, "cells")),
            **{rule: (self._dot, f"cells {field}") for rule, field in fpuzzles.DOTS.values()},
            **{rule: (self._outside, f"cell {field}") for rule, field in fpuzzles.OUTSIDE.values()},
            "allowed_digits": (self._allowed_digits, "cells digits"),
            "arrows": (self._arrow, "cells"),
            "clones": (self._clones, "groups"),
            "diagonals": (self._diagonals, "direction"),
            "disjoint_groups": (self._disjoint_groups, "of"),
            "entropic_lines": (self._line, "cells closed"),
            "killer_cages": (self._killer_cage, "cells sum"),
            "little_killers": (self._little_killer, "cell direction sum"),
            "lockout_lines": (self._line, "cells difference"),
            "modular_lines": (self._line, "cells closed"),
            "negative_black_dots": (self._negative_ratio, "ratio"),
            "negative_white_dots": (self._non_consecutive, ""),
            "negative_xv": (lambda _: self._lists["negative"].append("xv"), ""),
            "non_consecutive": (self._non_consecutive, ""),
            "pill_arrows": (self._arrow, "pill cells"),
            "quadruples": (self._quadruple, "cells digits"),
            "whispers": (self._whisper, "cells difference closed"),
        }

    def data(self, rules_text: str) -> dict[str, Any]:
        puzzle, span = self._puzzle, range(1, self._size + 1)
        for cell, digit in self._givens.items():
            self._grid[cell] = {"value": digit, "given": True, **self._grid[cell]}
        for cell, content in self._grid.items():
            if puzzle.layout != self._board.box_layout:
                letter = puzzle.layout and region_at(puzzle.layout, cell)
                content["region"] = ord(letter) - ord("A") if letter else None
        texts = {"title": puzzle.title, "author": puzzle.author, "ruleset": rules_text}
        solution = sum(puzzle.solution.grid, ()) if puzzle.solution else ()
        return {
            "size": self._size,
            **{key: text for key, text in texts.items() if text},
            "grid": [[self._grid[Cell(row, column)] for column in span] for row in span],
            **self._switches,
            **self._lists,
            **({"solution": solution} if solution and all(solution) else {}),
        }

    def _add(self, key: str, value: object = None, **fields: Any) -> None:
        self._lists[key].append(fields if value is None else {**fields, "value": str(value)})

    def _draw(self, drawing: str, key: str, **fields: Any) -> None:
        colours = dict.fromkeys(("outlineC", "fontC"), self._colour)
        self._add(drawing, **colours | fields, fromConstraint=fpuzzles.SCRIPT_NAMES[key])

    def _switch(self, clue: Clue) -> None:
        self._switches[key_of(fpuzzles.SWITCHES, clue.rule)] = True

    def _allowed_digits(self, clue: Clue) -> None:
        for cell in clue.cells:
            digits = set(items_of(clue, "digits"))
            digits &= set(self._grid[cell].get("givenPencilMarks", digits))
            if not digits:
                raise Unfit(f"that leave no digit for {cell}")
            self._grid[cell]["givenPencilMarks"] = sorted(digits)

    def _diagonals(self, clue: Clue) -> None:
        for key, direction in fpuzzles.DIAGONALS.items():
            if clue.values.get("direction", direction) == direction:
                self._switches[key] = True

    def _disjoint_groups(self, clue: Clue) -> None:
        self._check_disjoint_groups(clue)
        self._switches["disjointgroups"] = True

    def _non_consecutive(self, clue: Clue) -> None:
        self._check_non_consecutive(clue)
        self._switches["nonconsecutive"] = True

    def _negative_ratio(self, clue: Clue) -> None:
        def ratios(rule: str) -> set[object]:
            return {each.values.get("ratio", 2) for each in self._puzzle.clues_of(rule)}

        if ratios(clue.rule) != (ratios("black_dots") or {2}):
            raise Unfit("with other ratios than those of the dots")
        if "ratio" not in self._lists["negative"]:
            self._lists["negative"].append("ratio")

    def _different(self, *groups: Iterable[Cell]) -> None:
        for cells in groups:
            self._add("extraregion", cells=_names(cells))

    def _on_a_cell(self, clue: Clue) -> None:
        self._add(key_of(fpuzzles.ON_A_CELL, clue.rule), cell=_names(clue.cells)[0])

    def _indexer(self, clue: Clue) -> None:
        key = key_of(fpuzzles.INDEXERS, clue.rule)
        self._add(key, cells=_names(clue.cells))
        tint = {"baseC": f"{self._colour}66", "outlineC": "#FFFFFF00", "width": 1, "height": 1}
        self._draw("rectangle", key, cells=_names(clue.cells), **tint)

    def _path(self, key: str, cells: list[Cell], value: object = None) -> None:
        self._add(key, value, lines=[_names(cells)])
        if key in fpuzzles.SCRIPT_NAMES:
            self._draw("line", key, lines=[_names(cells)], width=2 * self._thickness)
        for end in _BULBS.get(key, ()):
            fill = self._colour if key == "slowthermometer" else "#FFFFFF"
            look = {"cells": _names([cells[end]]), "baseC": fill}
            if key == "lockout":
                self._draw("rectangle", key, **look, width=0.6, height=0.6, angle=45)
            else:
                self._draw("circle", key, **look, width=0.8, height=0.8)

    def _line(self, clue: Clue) -> None:
        key, cells = key_of(fpuzzles.LINES, clue.rule), cells_of(clue)
        if clue.values.get("difference", self._size // 2) != self._size // 2:
            raise Unfit(f"with a difference other than {self._size // 2}")
        if key == "regionsumline" and cells[0] == cells[-1]:
            raise Unfit("that are loops")
        # Each run of three cells has to lie on the path, those across the join too.
        self._path(key, cells + cells[:2] if clue.values.get("closed") else cells)

    def _whisper(self, clue: Clue) -> None:
        cells = cells_of(clue)
        difference = clue.values.get("difference", usual_whisper(self._size))
        self._path(
            "whispers", cells + cells[:1] if clue.values.get("closed") else cells, difference
        )
        if difference == usual_whisper(self._size) - 1:
            self._lists["line"][-1]["fromConstraint"] = "Dutch Whispers"
        elif difference != usual_whisper(self._size):
            # The script would delete a drawing of its own for which it has no constraint.
            self._lists["line"][-1][fpuzzles.COPY] = self._lists["line"][-1].pop("fromConstraint")

    def _arrow(self, clue: Clue) -> None:
        cells = cells_of(clue)
        bulb = _names(cells_of(clue, "pill") if "pill" in clue.values else cells[:1])
        if _names(cells)[0] not in bulb:
            raise Unfit("that start outside their pill")
        self._add("arrow", cells=bulb, lines=[_names(cells)])

    def _dot(self, clue: Clue) -> None:
        key = key_of(fpuzzles.DOTS, clue.rule)
        self._add(key, clue.values.get(fpuzzles.DOTS[key][1]), cells=_names(clue.cells))

    def _xv(self, clue: Clue) -> None:
        self._add("xv", key_of(fpuzzles.XV, clue.rule), cells=_names(clue.cells))

    def _outside(self, clue: Clue) -> None:
        key = key_of(fpuzzles.OUTSIDE, clue.rule)
        value, names = clue.values[fpuzzles.OUTSIDE[key][1]], _names(clue.cells)
        self._add(key, value, cell=names[0])
        if key in fpuzzles.SCRIPT_NAMES:
            self._draw("text", key, cells=names, value=value, size=0.7)

    def _little_killer(self, clue: Clue) -> None:
        direction = str(clue.values["direction"])
        self._add(
            "littlekillersum",
            clue.values["sum"],
            cell=_names(clue.cells)[0],
            direction=key_of(fpuzzles.SLANTS, direction),
            cells=_names(ray_from(clue.cells[0], direction, self._board)),
        )

    def _killer_cage(self, clue: Clue) -> None:
        self._add("killercage", clue.values.get("sum"), cells=_names(clue.cells))

    def _quadruple(self, clue: Clue) -> None:
        self._add("quadruple", cells=_names(clue.cells), values=list(items_of(clue, "digits")))

    def _clones(self, clue: Clue) -> None:
        first, *others = items_of(clue, "groups")
        for other in others:
            self._add("clone", cells=_names(first), cloneCells=_names(other))


def _drawings_of(mark: Cosmetic) -> Iterator[tuple[str, Item]]:
    """Nothing, if f-puzzles cannot place or draw it."""
    colour = mark.color and hue(mark.color)
    on_cells = all(place % 1 == 0 for spot in mark.at for place in spot)
    if mark.shape == "line" and on_cells and not (mark.fill or mark.dashed):
        names = [name for spot in mark.at for name in _spot_names(spot)]
        width = (mark.thickness or 0.12) / fpuzzles.LINE_UNIT
        yield "line", {"lines": [names], "outlineC": colour or RULING, "width": width}
    if mark.shape in ("line", "arrow") or any(place % 0.5 for spot in mark.at for place in spot):
        return
    common = {"fontC": INK, **({"value": mark.text} if mark.text else {})}
    if mark.shape == "cage":
        names = [name for spot in mark.at for name in _spot_names(spot)]
        yield "cage", {"cells": names, "outlineC": colour or INK, **common}
        return
    width = mark.width or mark.height or 0.8
    look: Item = {"fontC": colour or INK, "size": (mark.size or 0.5) / fpuzzles.TEXT_UNIT}
    if mark.shape != "text":
        fill = hue(mark.fill) if mark.fill else "#FFFFFF00"
        outline = colour or ("#FFFFFF00" if mark.fill else INK)
        look = {"baseC": fill, "outlineC": outline, "width": width, "height": mark.height or width}
    key = "rectangle" if mark.shape == "square" else mark.shape
    for spot in mark.at:
        yield key, {"cells": _spot_names(spot), **common, **look, "angle": mark.angle or 0}


def _spot_names(spot: Spot) -> list[str]:
    """A drawing stands at the mean of its cells."""
    rows, columns = (sorted({floor(place), ceil(place)}) for place in spot)
    return [f"R{row}C{column}" for row in rows for column in columns]
