"""Solve a puzzle and prove it unique: python -m benchmarks.peers.cpsat FILE"""

import json
import sys
from pathlib import Path

import yaml

from benchmarks.peers.cpsat.chaos import chaos_snakes
from benchmarks.peers.cpsat.feeding import hungry_snakes
from benchmarks.peers.cpsat.published import published

if __name__ == "__main__":
    path = Path(sys.argv[1])
    puzzle = yaml.safe_load(path.read_text(encoding="utf-8"))
    if "clues" in puzzle:
        sudoku = published(path.stem, puzzle["clues"])
    else:
        sudoku = chaos_snakes(puzzle) if puzzle.get("regions") == "chaos" else hungry_snakes(puzzle)
    solutions = sudoku.solutions(2)
    status = ("none", "unique", "multiple")[len(solutions)]
    print(json.dumps({"status": status, "solutions": solutions}))
