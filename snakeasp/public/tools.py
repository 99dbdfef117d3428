"""The workbench, pictures, conversions and the rule reference."""

from snakeasp.conversion import Conversion, convert
from snakeasp.formats.puzzle_writer import to_yaml
from snakeasp.model.findings import Breach, Candidates, Check, Explanation, Generated, Redundancy
from snakeasp.pictures.output import draw, draw_result
from snakeasp.pictures.words import rules_in_words
from snakeasp.reference.api import export_program, ground_size
from snakeasp.reference.catalogue import Catalogue, find_rule, list_rules
from snakeasp.reference.export import ExportedProgram
from snakeasp.reference.sizes import GroundSize
from snakeasp.reference.starting import copy_rule, new_rule
from snakeasp.workbench.api import candidates, check, explain, generate, load_template, redundant

__all__ = [
    "Breach",
    "Candidates",
    "Catalogue",
    "Check",
    "Conversion",
    "Explanation",
    "ExportedProgram",
    "Generated",
    "GroundSize",
    "Redundancy",
    "candidates",
    "check",
    "convert",
    "copy_rule",
    "draw",
    "draw_result",
    "explain",
    "export_program",
    "find_rule",
    "generate",
    "ground_size",
    "list_rules",
    "load_template",
    "new_rule",
    "redundant",
    "rules_in_words",
    "to_yaml",
]
