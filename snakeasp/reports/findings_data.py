"""The workbench's answers as the JSON of the command line."""

from collections.abc import Iterable
from typing import Any

from snakeasp.model.findings import Candidates, Check, Explanation, Finding, Redundancy
from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import Clue


def finding_data(finding: Finding) -> dict[str, Any]:
    if isinstance(finding, Explanation):
        return {
            "status": finding.status,
            "conflict": _clues(finding.conflict),
            "minimal": finding.minimal,
            "background": _clues(finding.background),
        }
    if isinstance(finding, Check):
        broken = [{**_clue(each.clue), "reasons": list(each.reasons)} for each in finding.broken]
        return {"valid": finding.valid, "broken": broken, "jointly": finding.jointly}
    if isinstance(finding, Candidates):
        return {
            "status": finding.status,
            "candidates": [[list(digits) for digits in row] for row in finding.digits],
            "complete": finding.complete,
            "borders": list(map(_names, finding.borders)),
            "joined": list(map(_names, finding.joined)),
            "certain": {name: _names(cells) for name, cells in finding.certain.items()},
            "deciders": [f"{cell}={digit}" for cell, digit in finding.deciders],
            "deciders_complete": finding.deciders_complete,
        }
    from snakeasp.puzzle_files.puzzle_writer import to_yaml

    if isinstance(finding, Redundancy):
        return {
            "status": finding.status,
            "redundant": _clues(finding.clues),
            "redundant_rules": _clues(finding.rules),
            "complete": finding.complete,
            **({"yaml": to_yaml(finding.minimized)} if finding.minimized else {}),
        }
    return {
        "status": "unique" if finding.puzzle else "unknown",
        "seed": finding.seed,
        "yaml": to_yaml(finding.puzzle) if finding.puzzle else None,
    }


def _clues(clues: Iterable[Clue]) -> list[dict[str, Any]]:
    return list(map(_clue, clues))


def _clue(clue: Clue) -> dict[str, Any]:
    """A rule that is blamed as a whole has no index."""
    index = clue.index or None
    return {"rule": clue.rule, "index": index, "cells": _names(clue.cells), "line": clue.line}


def _names(cells: Iterable[Cell]) -> list[str]:
    return list(map(str, cells))
