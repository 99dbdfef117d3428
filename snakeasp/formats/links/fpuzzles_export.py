"""A Puzzle, to an f-puzzles link in which every rule stays machine-readable."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from math import ceil, floor
from typing import Any

from snakeasp.formats.drawings.sketch import USUAL_DOTS, ray_from, usual_whisper
from snakeasp.formats.links import OUTSIDE_CLUES, fpuzzles
from snakeasp.formats.links.exporting import ClueWriter, Unfit, undrawn
from snakeasp.formats.links.loose_json import Item
from snakeasp.formats.links.packing import packed_json
from snakeasp.formats.links.sudokupad import effects_of
from snakeasp.model.board import Board
from snakeasp.model.geometry import Cell, region_at
from snakeasp.model.publishing import Cosmetic, Spot
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.rule import TRAITS
from snakeasp.render.figures.palette import INK, RULING, hue

_NAME = "f-puzzles"
_ADDRESS = "https://www.f-puzzles.com/?load="

_KEYS = {rule: key for key, (rule, _) in fpuzzles.CLUES.items()}
_SWITCHES = {rule: key for key, rule in fpuzzles.SWITCHES.items()}
_SWITCHES |= dict.fromkeys(("non_consecutive", "negative_white_dots"), "nonconsecutive")
_SWITCHES |= {"disjoint_groups": "disjointgroups"}
_BULBS = {"doublearrow": (0, -1), "lockout": (0, -1), "slowthermometer": (0,)}


def fpuzzles_link(puzzle: Puzzle, rules_text: str) -> tuple[str, list[str]]:
    """The link, and what it leaves out. A PuzzleError names each rule that it cannot hold."""
    writer, lacks = _Writer(puzzle), [TRAITS[trait] for trait in sorted(puzzle.traits)]
    # On any other board than the plain square, clues may lie where f-puzzles has no cell.
    writer.write_clues(_NAME, lacks, only_check=bool(lacks))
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
    rules = frozenset({*_KEYS, *_SWITCHES, "allowed_digits"})

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self._size = puzzle.size
        self._grid: dict[Cell, dict[str, Any]] = {
            cell: {} for cell in Board.plain(puzzle.size).cells
        }
        self._switches: dict[str, bool] = {}
        self._lists: dict[str, list[Any]] = defaultdict(list)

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
        """A drawing beside a clue, if its key is from a user script."""
        if name := fpuzzles.CLUES[key][1]:
            colours = dict.fromkeys(("outlineC", "fontC"), self._colour)
            self._add(drawing, **colours | fields, fromConstraint=name)

    def _write(self, rule: str, values: Mapping[str, Any], cells: list[Cell]) -> None:
        key, names = _KEYS.get(rule, ""), _names(cells)
        match rule:
            case _ if rule in _SWITCHES:
                self._switches[_SWITCHES[rule]] = True
            case "diagonals":
                for key, direction in fpuzzles.DIAGONALS.items():
                    if values.get("direction", direction) == direction:
                        self._switches[key] = True
            case "negative_xv":
                self._lists["negative"].append("xv")
            case "negative_black_dots":
                if self._ratios(rule) != (self._ratios("black_dots") or {2}):
                    raise Unfit("with other ratios than those of the dots")
                if "ratio" not in self._lists["negative"]:
                    self._lists["negative"].append("ratio")
            case "allowed_digits":
                for cell in cells:
                    self._allow(cell, set(values["digits"]))
            case "odd_cells" | "even_cells" | "minimum_cells" | "maximum_cells":
                self._add(key, cell=names[0])
            case "row_indexers" | "column_indexers" | "box_indexers":
                self._add(key, cells=names)
                tint = {"baseC": f"{self._colour}66", "outlineC": "#FFFFFF00"}
                self._draw("rectangle", key, cells=names, **tint, width=1, height=1)
            case "white_dots" | "black_dots":
                self._add(key, values.get(USUAL_DOTS[rule][0]), cells=names)
            case "x_pairs" | "v_pairs":
                self._add("xv", rule[0].upper(), cells=names)
            case "quadruples":
                self._add(key, cells=names, values=values["digits"])
            case "killer_cages" | "extra_regions":
                self._add(key, values.get("sum"), cells=names)
            case "clones":
                first, *others = map(_names, values["groups"])
                for other in others:
                    self._add(key, cells=first, cloneCells=other)
            case "sandwiches" | "x_sums" | "skyscrapers":
                self._add(key, number := values[OUTSIDE_CLUES[rule]], cell=names[0])
                self._draw("text", key, cells=names, value=number, size=0.7)
            case "little_killers":
                slant = "".join(word[0].upper() for word in values["direction"].split("_"))
                ray = _names(ray_from(cells[0], values["direction"], self._board))
                self._add(key, values["sum"], cell=names[0], direction=slant, cells=ray)
            case "arrows" | "pill_arrows":
                if names[0] not in (bulb := _names(values.get("pill", cells[:1]))):
                    raise Unfit("that start outside their pill")
                self._add("arrow", cells=bulb, lines=[names])
            case "whispers":
                names += names[:1] if values.get("closed") else []
                self._whisper(names, values.get("difference", usual_whisper(self._size)))
            case "lockout_lines" if values.get("difference", self._size // 2) != self._size // 2:
                raise Unfit(f"with a difference other than {self._size // 2}")
            case "region_sum_lines" if cells[0] == cells[-1]:
                raise Unfit("that are loops")
            case _:  # a line; each run of three cells has to lie on it, those across the join too
                self._line(key, names + names[:2] if values.get("closed") else names)

    def _ratios(self, rule: str) -> set[object]:
        return {each.values.get("ratio", 2) for each in self._puzzle.clues_of(rule)}

    def _allow(self, cell: Cell, digits: set[int]) -> None:
        digits &= set(self._grid[cell].get("givenPencilMarks", digits))
        if not digits:
            raise Unfit(f"that leave no digit for {cell}")
        self._grid[cell]["givenPencilMarks"] = sorted(digits)

    def _line(self, key: str, names: list[str], value: int | None = None) -> None:
        self._add(key, value, lines=[names])
        self._draw("line", key, lines=[names], width=2 * self._thickness)
        for end in _BULBS.get(key, ()):
            fill = self._colour if key == "slowthermometer" else "#FFFFFF"
            look = {"cells": [names[end]], "baseC": fill}
            if key == "lockout":
                self._draw("rectangle", key, **look, width=0.6, height=0.6, angle=45)
            else:
                self._draw("circle", key, **look, width=0.8, height=0.8)

    def _whisper(self, names: list[str], difference: int) -> None:
        self._line("whispers", names, difference)
        drawing = self._lists["line"][-1]
        if difference == usual_whisper(self._size) - 1:
            drawing["fromConstraint"] = "Dutch Whispers"
        elif difference != usual_whisper(self._size):
            # The script would delete a drawing of its own for which it has no constraint.
            drawing[fpuzzles.COPY] = drawing.pop("fromConstraint")


def _drawings_of(mark: Cosmetic) -> Iterator[tuple[str, Item]]:
    """Nothing, if f-puzzles cannot place or draw it."""
    colour = mark.color and hue(mark.color)
    on_cells = all(place % 1 == 0 for spot in mark.at for place in spot)
    names = [name for spot in mark.at for name in _spot_names(spot)]
    if mark.shape == "line" and on_cells and not (mark.fill or mark.dashed):
        width = (mark.thickness or 0.12) / fpuzzles.LINE_UNIT
        yield "line", {"lines": [names], "outlineC": colour or RULING, "width": width}
    if mark.shape in ("line", "arrow") or any(place % 0.5 for spot in mark.at for place in spot):
        return
    common = {"fontC": INK, **({"value": mark.text} if mark.text else {})}
    if mark.shape == "cage":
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
