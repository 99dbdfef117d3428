"""The names that `import snakeasp` offers. They keep working in every later release."""

from snakeasp.api import count, load, load_example, loads, solve, verify
from snakeasp.conversion import Conversion, convert
from snakeasp.errors import EngineError, Problem, PuzzleError
from snakeasp.formats.puzzle_writer import to_yaml
from snakeasp.model.differences import Differences, differences
from snakeasp.model.findings import Breach, Candidates, Check, Explanation, Generated, Redundancy
from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import Clue, Puzzle, Template
from snakeasp.model.results import CountResult, Progress, SolveResult, Verification
from snakeasp.model.solution import Event, Route, Solution
from snakeasp.pictures.output import draw, draw_result
from snakeasp.pictures.words import rules_in_words
from snakeasp.reference.api import export_program, ground_size
from snakeasp.reference.catalogue import find_rule, list_rules
from snakeasp.reference.starting import copy_rule, new_rule
from snakeasp.render.codes import solution_code
from snakeasp.render.data import to_json
from snakeasp.render.reports import to_text
from snakeasp.solving.search import Interrupted
from snakeasp.workbench.api import candidates, check, explain, generate, load_template, redundant

__all__ = [
    "Breach",
    "Candidates",
    "Cell",
    "Check",
    "Clue",
    "Conversion",
    "CountResult",
    "Differences",
    "EngineError",
    "Event",
    "Explanation",
    "Generated",
    "Interrupted",
    "Problem",
    "Progress",
    "Puzzle",
    "PuzzleError",
    "Redundancy",
    "Route",
    "Solution",
    "SolveResult",
    "Template",
    "Verification",
    "candidates",
    "check",
    "convert",
    "copy_rule",
    "count",
    "differences",
    "draw",
    "draw_result",
    "explain",
    "export_program",
    "find_rule",
    "generate",
    "ground_size",
    "list_rules",
    "load",
    "load_example",
    "load_template",
    "loads",
    "new_rule",
    "redundant",
    "rules_in_words",
    "solution_code",
    "solve",
    "to_json",
    "to_text",
    "to_yaml",
    "verify",
]
