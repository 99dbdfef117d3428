"""The links and strings of other sudoku programs, read and written.

`unpacking` tells the format, the module of that name reads it, and `reading` makes the Puzzle.
Each `*_export` writes a format. This folder may import `drawings` and `yaml`.
"""
