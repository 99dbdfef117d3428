"""A Puzzle, to an f-puzzles link in which every rule stays machine-readable."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from snakeasp.formats.links import declaring
from snakeasp.formats.links import fpuzzles_keys as keys
from snakeasp.formats.links.declaring import Unfit, Writer, cells_of, items_of
from snakeasp.formats.links.fog import effects_of
from snakeasp.formats.links.fpuzzles_marks import drawings_of
from snakeasp.formats.links.lzstring import packed_json
from snakeasp.formats.links.sketch import usual_whisper
from snakeasp.model.drawing import Drawing
from snakeasp.model.geometry import DIRECTIONS, Cell, all_cells, default_boxes, region_at
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle
from snakeasp.model.rule import TRAITS

_NAME = "f-puzzles"
_ADDRESS = "https://www.f-puzzles.com/?load="

_BULBS = {"doublearrow": (0, -1), "lockout": (0, -1), "slowthermometer": (0,)}


def fpuzzles_link(puzzle: Puzzle, rules_text: str) -> tuple[str, list[str]]:
    """The link, and what it leaves out. A PuzzleError names each rule that it cannot hold."""
    writer, lacks = _Writer(puzzle), [TRAITS[trait] for trait in sorted(puzzle.traits)]
    write = (lambda _: None) if lacks else writer.write
    by_rule = {rule: (write, held) for rule, (_, held) in writer.by_rule.items()}
    declaring.write_clues(puzzle, by_rule, _NAME, lacks)
    data, own = writer.data(rules_text), puzzle.publishing
    drawn = {mark: list(drawings_of(mark)) for mark in own.cosmetics}
    for key, item in (pair for pairs in drawn.values() for pair in pairs):
        data.setdefault(key, []).append({**item, keys.COSMETIC: True})
    if own.fog:
        data |= {"foglight": _names(own.fog.lit), **effects_of(own.fog)}
        data["negative"] = [*data.get("negative", ()), "foglight"]
    left_out = declaring.undrawn((mark for mark, found in drawn.items() if not found), _NAME)
    return _ADDRESS + packed_json(data), left_out


def _names(cells: Iterable[Cell]) -> list[str]:
    return [str(cell).upper() for cell in cells]


def _key_of(table: Mapping[str, Any], wanted: object) -> str:
    return next(key for key, value in table.items() if wanted in (value, value[0]))


class _Writer:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, self._size = puzzle, puzzle.size
        self._grid: dict[Cell, dict[str, Any]] = {cell: {} for cell in all_cells(puzzle.size)}
        self._look = Drawing("", 0)
        self._switches: dict[str, bool] = {}
        self._lists: dict[str, list[Any]] = defaultdict(list)
        self.by_rule: dict[str, Writer] = {
            **dict.fromkeys(keys.SWITCHES.values(), (self._switch, "")),
            **dict.fromkeys(keys.ON_A_CELL.values(), (self._on_a_cell, "cell")),
            **dict.fromkeys(keys.INDEXERS.values(), (self._indexer, "cell")),
            **dict.fromkeys(keys.LINES.values(), (self._line, "cells")),
            **dict.fromkeys(keys.XV.values(), (self._xv, "cells")),
            **{rule: (self._dot, f"cells {field}") for rule, field in keys.DOTS.values()},
            **{rule: (self._outside, f"cell {field}") for rule, field in keys.OUTSIDE.values()},
            GIVEN: (self._given, "cell digit"),
            "allowed_digits": (self._allowed_digits, "cells digits"),
            "arrows": (self._arrow, "cells"),
            "boxes": (self._boxes, ""),
            "clones": (self._clones, "groups"),
            "diagonals": (self._diagonals, "direction"),
            "disjoint_groups": (self._disjoint_groups, "of"),
            "entropic_lines": (self._line, "cells closed"),
            "extra_regions": (lambda clue: self._extra_region(cells_of(clue)), "cells"),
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
            "windoku": (self._windoku, ""),
        }

    def write(self, clue: Clue) -> None:
        self._look = declaring.look_of(self._puzzle, clue)
        self.by_rule[clue.rule][0](clue)

    @property
    def _colour(self) -> str:
        return declaring.colour_of(self._look)

    def data(self, rules_text: str) -> dict[str, Any]:
        puzzle, span = self._puzzle, range(1, self._size + 1)
        for cell, content in self._grid.items():
            if puzzle.layout != default_boxes(self._size):
                letter = puzzle.layout and region_at(puzzle.layout, cell)
                content["region"] = ord(letter) - ord("A") if letter else None
        texts = {"title": puzzle.title, "author": puzzle.author, "ruleset": rules_text}
        solution = (
            [digit for row in puzzle.solution.grid for digit in row] if puzzle.solution else []
        )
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
        self._add(drawing, **colours | fields, fromConstraint=keys.SCRIPT_NAMES[key])

    def _switch(self, clue: Clue) -> None:
        self._switches[_key_of(keys.SWITCHES, clue.rule)] = True

    def _given(self, clue: Clue) -> None:
        content, digit = self._grid[clue.cells[0]], clue.values["digit"]
        if content.setdefault("value", digit) != digit:
            raise Unfit(f"digits that differ in {clue.cells[0]}")
        content["given"] = True

    def _allowed_digits(self, clue: Clue) -> None:
        for cell in clue.cells:
            digits = set(items_of(clue, "digits"))
            digits &= set(self._grid[cell].get("givenPencilMarks", digits))
            if not digits:
                raise Unfit(f"that leave no digit for {cell}")
            self._grid[cell]["givenPencilMarks"] = sorted(digits)

    def _diagonals(self, clue: Clue) -> None:
        for key, direction in keys.DIAGONALS.items():
            if clue.values.get("direction", direction) == direction:
                self._switches[key] = True

    def _disjoint_groups(self, clue: Clue) -> None:
        layout = self._puzzle.layout
        if not layout or (clue.values["of"] == "boxes" and layout != default_boxes(self._size)):
            raise Unfit("of anything but the regions")
        self._switches["disjointgroups"] = True

    def _non_consecutive(self, clue: Clue) -> None:
        has_dots = any(self._puzzle.clues_of(rule) for rule, _ in keys.DOTS.values())
        if clue.rule == "non_consecutive" and has_dots:
            raise Unfit("beside dots, which it would exempt")
        self._switches["nonconsecutive"] = True

    def _negative_ratio(self, clue: Clue) -> None:
        def ratios(rule: str) -> set[object]:
            return {each.values.get("ratio", 2) for each in self._puzzle.clues_of(rule)}

        if ratios(clue.rule) != (ratios("black_dots") or {2}):
            raise Unfit("with other ratios than those of the dots")
        if "ratio" not in self._lists["negative"]:
            self._lists["negative"].append("ratio")

    def _extra_region(self, cells: Iterable[Cell]) -> None:
        self._add("extraregion", cells=_names(cells))

    def _boxes(self, _: Clue) -> None:
        for box in declaring.boxes_of(self._puzzle):
            self._extra_region(box)

    def _windoku(self, _: Clue) -> None:
        for window in declaring.windows_of(self._puzzle):
            self._extra_region(window)

    def _on_a_cell(self, clue: Clue) -> None:
        self._add(_key_of(keys.ON_A_CELL, clue.rule), cell=_names(clue.cells)[0])

    def _indexer(self, clue: Clue) -> None:
        key = _key_of(keys.INDEXERS, clue.rule)
        self._add(key, cells=_names(clue.cells))
        tint = {"baseC": f"{self._colour}66", "outlineC": "#FFFFFF00", "width": 1, "height": 1}
        self._draw("rectangle", key, cells=_names(clue.cells), **tint)

    def _path(self, key: str, cells: list[Cell], value: object = None) -> None:
        self._add(key, value, lines=[_names(cells)])
        if key in keys.SCRIPT_NAMES:
            self._draw(
                "line", key, lines=[_names(cells)], width=2 * declaring.thickness_of(self._look)
            )
        for end in _BULBS.get(key, ()):
            fill = self._colour if key == "slowthermometer" else "#FFFFFF"
            look = {"cells": _names([cells[end]]), "baseC": fill}
            if key == "lockout":
                self._draw("rectangle", key, **look, width=0.6, height=0.6, angle=45)
            else:
                self._draw("circle", key, **look, width=0.8, height=0.8)

    def _line(self, clue: Clue) -> None:
        key, cells = _key_of(keys.LINES, clue.rule), cells_of(clue)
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
            self._lists["line"][-1][keys.COPY] = self._lists["line"][-1].pop("fromConstraint")

    def _arrow(self, clue: Clue) -> None:
        cells = cells_of(clue)
        bulb = _names(cells_of(clue, "pill") if "pill" in clue.values else cells[:1])
        if _names(cells)[0] not in bulb:
            raise Unfit("that start outside their pill")
        self._add("arrow", cells=bulb, lines=[_names(cells)])

    def _dot(self, clue: Clue) -> None:
        key = _key_of(keys.DOTS, clue.rule)
        self._add(key, clue.values.get(keys.DOTS[key][1]), cells=_names(clue.cells))

    def _xv(self, clue: Clue) -> None:
        self._add("xv", _key_of(keys.XV, clue.rule), cells=_names(clue.cells))

    def _outside(self, clue: Clue) -> None:
        key = _key_of(keys.OUTSIDE, clue.rule)
        value, names = clue.values[keys.OUTSIDE[key][1]], _names(clue.cells)
        self._add(key, value, cell=names[0])
        if key in keys.SCRIPT_NAMES:
            self._draw("text", key, cells=names, value=value, size=0.7)

    def _little_killer(self, clue: Clue) -> None:
        (row, column), direction = clue.cells[0], str(clue.values["direction"])
        down, right = DIRECTIONS[direction]
        ray = (Cell(row + down * step, column + right * step) for step in range(self._size + 1))
        self._add(
            "littlekillersum",
            clue.values["sum"],
            cell=_names(clue.cells)[0],
            direction=_key_of(keys.DIRECTIONS, direction),
            cells=_names(cell for cell in ray if cell.inside(self._size)),
        )

    def _killer_cage(self, clue: Clue) -> None:
        self._add("killercage", clue.values.get("sum"), cells=_names(clue.cells))

    def _quadruple(self, clue: Clue) -> None:
        self._add("quadruple", cells=_names(clue.cells), values=list(items_of(clue, "digits")))

    def _clones(self, clue: Clue) -> None:
        first, *others = items_of(clue, "groups")
        for other in others:
            self._add("clone", cells=_names(first), cloneCells=_names(other))
