"""Reading, solving and reporting."""

from snakeasp.api import count, load, load_example, loads, solve, verify
from snakeasp.errors import EngineError, Problem, PuzzleError
from snakeasp.model.differences import Differences, differences
from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import Clue, Puzzle, Template
from snakeasp.model.results import CountResult, Progress, SolveResult, Verification
from snakeasp.model.rule import Rule
from snakeasp.model.solution import Event, Route, Solution
from snakeasp.render.codes import solution_code
from snakeasp.render.data import to_json
from snakeasp.render.reports import to_text
from snakeasp.solving.search import Interrupted

__all__ = [
    "Cell",
    "Clue",
    "CountResult",
    "Differences",
    "EngineError",
    "Event",
    "Interrupted",
    "Problem",
    "Progress",
    "Puzzle",
    "PuzzleError",
    "Route",
    "Rule",
    "Solution",
    "SolveResult",
    "Template",
    "Verification",
    "count",
    "differences",
    "load",
    "load_example",
    "loads",
    "solution_code",
    "solve",
    "to_json",
    "to_text",
    "verify",
]
