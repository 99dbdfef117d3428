"""More puzzles from a snake puzzle, since one solver run says little: mirrored, and thinned."""

import re
from collections.abc import Iterator
from copy import deepcopy
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.cases import Case, founding_case, read_yaml, write_yaml
from benchmarks.grids import Cell, cell_name, cell_of, givens_of, symbols_of

# Whether to swap rows with columns, to flip the rows, and to flip the columns. All keep 3x3 boxes.
MIRRORS = list(product((False, True), repeat=3))[1:]


def copies(case: Case, mirrored: int, thinned: int, scratch: Path) -> Iterator[Case]:
    """A mirrored copy is unique again. A thinned one lacks one clue, so it may not be."""
    puzzle = read_yaml(case.file)
    for number, mirror in enumerate(MIRRORS[:mirrored], 1):
        copy = _mirrored(puzzle, puzzle["size"], mirror)
        yield founding_case(write_yaml(scratch / f"{case.name}-mirrored-{number}.yaml", copy))
    thinner = list(_thinned(puzzle))
    Random(case.name).shuffle(thinner)
    for number, copy in enumerate(thinner[:thinned], 1):
        yield founding_case(write_yaml(scratch / f"{case.name}-thinned-{number}.yaml", copy), None)


def _mirrored(node: Any, size: int, mirror: tuple[bool, ...], key: str = "") -> Any:
    def image(cell: Cell) -> Cell:
        row, column = cell[::-1] if mirror[0] else cell
        return size + 1 - row if mirror[1] else row, size + 1 - column if mirror[2] else column

    if isinstance(node, dict):
        return {name: _mirrored(value, size, mirror, name) for name, value in node.items()}
    if isinstance(node, list):
        return [_mirrored(item, size, mirror) for item in node]
    if not isinstance(node, str):
        return node
    if key in ("grid", "regions") and node != "chaos":
        return _block({image(cell): symbol for cell, symbol in symbols_of(node).items()}, size)
    return re.sub(r"r\d+c\d+", lambda name: cell_name(image(cell_of(name[0]))), node)


def _thinned(puzzle: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Without a given or a diamond, the stored solution is still one."""
    for cell in givens_of(puzzle.get("grid", "")):
        yield puzzle | {"grid": _block(symbols_of(puzzle["grid"]) | {cell: "."}, puzzle["size"])}
    for index in range(len(puzzle["rules"].get("diamonds", ()))):
        copy = deepcopy(puzzle)
        del copy["rules"]["diamonds"][index]
        yield copy


def _block(symbols: dict[Cell, str], size: int) -> str:
    span = range(1, size + 1)
    return "".join("".join(symbols[row, column] for column in span) + "\n" for row in span)
