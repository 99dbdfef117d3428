"""The links and strings of other sudoku programs, read and written.

`unpacking` tells the format, the module of that name reads it, and `reading` makes the Puzzle.
Each `*_export` writes a format. This folder may import `drawings` and `yaml`.
"""

OUTSIDE_CLUES = {
    "sandwiches": "sum",
    "x_sums": "sum",
    "skyscrapers": "count",
    "numbered_rooms": "digit",
}
"""The rules whose clue is one number beside a row or column, and the field that takes it."""
