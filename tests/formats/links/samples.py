"""Small links, built here as the other programs build them."""

import base64
import json
import zlib
from urllib.parse import unquote

from snakeasp.formats.links.packing import compress, decompress

SOLUTION = "1234341221434321"


def names(text):
    return text.upper().split()


def lines(*paths, **fields):
    return [{"lines": [names(path) for path in paths], **fields}]


def cells(text, **fields):
    return [{"cells": names(text), **fields}]


def fpuzzles(givens="", size=4, contents=None, **keys):
    """`contents` adds fields to cells, by their position in reading order."""
    grid = [{"value": int(digit), "given": True} if digit != "." else {} for digit in givens]
    grid += [{} for _ in range(size**2 - len(grid))]
    for position, content in (contents or {}).items():
        grid[position] |= content
    return {"size": size, "grid": [grid[at : at + size] for at in range(0, size**2, size)], **keys}


def packed(data):
    return compress(data if isinstance(data, str) else json.dumps(data, separators=(",", ":")))


def fpuzzles_link(*arguments, **keys):
    return "https://www.f-puzzles.com/?load=" + packed(fpuzzles(*arguments, **keys))


def drawing(margin=0, **keys):
    """A 4x4 SudokuPad drawing with boxes, on a canvas with a margin above and to the left."""
    boxes = [
        [[margin + top + row, margin + left + column] for row in (0, 1) for column in (0, 1)]
        for top in (0, 2)
        for left in (0, 2)
    ]
    side = range(4 + margin)
    return {"id": "x", "cells": [[{} for _ in side] for _ in side], "regions": boxes, **keys}


def drawing_with(rules="", solution=None, givens="", **keys):
    data = drawing(metadata={"rules": rules, "solution": solution}, **keys)
    for index, digit in enumerate(givens):
        data["cells"][index // 4][index % 4] = {"value": digit} if digit != "." else {}
    return json.dumps(data)


def circle(down, right, side, fill, **fields):
    sides = {"width": side, "height": side}
    return {"center": [down, right], **sides, "rounded": True, "backgroundColor": fill, **fields}


def line(*points, color="#cfcfcf", thickness=20):
    return {"wayPoints": points, "color": color, "thickness": thickness}


def through(names, color, thickness=10):
    """A line through the centres of cells."""
    centres = ([int(name[1]) - 0.5, int(name[3]) - 0.5] for name in names.split())
    return line(*centres, color=color, thickness=thickness)


def payload(link):
    packed = link.removeprefix("https://sudokupad.app/scl").split("?load=")[-1]
    packed = packed.split("?puzzle=")[-1].replace("-", "/")
    return json.loads(decompress(unquote(packed)))


def drawing_link(data):
    return "https://sudokupad.app/scl" + packed(data)


def deflated(text):
    packer = zlib.compressobj(wbits=-15)
    return base64.b64encode(packer.compress(text.encode()) + packer.flush()).decode()


def penpa_cell(row, column):
    """The index of a cell of a 4x4 board. There are 64 points of each kind."""
    return (row + 1) * 8 + column + 1


def penpa_text(kind="sudoku", diagonal=0, **layer):
    corner = lambda row, column: 64 + penpa_cell(row, column)  # noqa: E731
    walls = [(corner(2, at), corner(2, at + 1)) for at in range(4)]
    walls += [(corner(at + 1, 2), corner(at, 2)) for at in range(4)]
    layer = {"lineE": {f"{start},{end}": 2 for start, end in walls}, **layer}
    header = f"{kind},4,4,38,0,1,1,190,190,91,91,{diagonal},0,0,0,Title: Maze%2C 2,Author: Me,,"
    board = [penpa_cell(1, 1), *[1, 1, 1, 5] * 3, 1, 1, 1]
    text = "\n".join(
        [header + "One%2DTwo %2E three", "[0,0,0,0]", "", json.dumps(layer), "", json.dumps(board)]
    )
    return text.replace("z", "zZ").replace('"thermo"', "zT").replace('"lineE"', "zE")


def penpa_link(**keys):
    return "https://swaroopg92.github.io/penpa-edit/#m=solve&p=" + deflated(penpa_text(**keys))
