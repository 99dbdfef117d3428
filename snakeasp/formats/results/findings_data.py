"""The workbench's answers as the JSON of the command line."""

from collections.abc import Iterable
from typing import Any

from snakeasp.formats.yaml.puzzle_writer import to_yaml
from snakeasp.model.findings import (
    Candidates,
    Check,
    Explanation,
    Finding,
    Partition,
    Redundancy,
    Suggestion,
    Suggestions,
)
from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import Clue
from snakeasp.model.rule import Value
from snakeasp.model.steps import Fact, Step, Steps
from snakeasp.render.reports.prose import clue_to_type


def finding_data(finding: Finding | Steps) -> dict[str, Any]:
    if isinstance(finding, Steps):
        return _steps(finding)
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
        return _candidates(finding)
    if isinstance(finding, Suggestions):
        return {
            "status": finding.status,
            "suggestions": list(map(_suggestion, finding.clues)),
            "complete": finding.complete,
            "rules": list(finding.rules),
            "candidates": finding.candidates,
            "candidates_exact": finding.candidates_exact,
        }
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
        "impossible": finding.is_impossible,
        "seed": finding.seed,
        **({"rating": finding.rating} if finding.rating else {}),
        "yaml": to_yaml(finding.puzzle) if finding.puzzle else None,
    }


def _candidates(finding: Candidates) -> dict[str, Any]:
    of_some_puzzles = {
        "links": {name: list(map(_names, links)) for name, links in finding.links.items()},
        "possible": {name: _names(cells) for name, cells in finding.possible.items()},
        "certain_atoms": list(finding.certain_atoms),
        "possible_atoms": list(finding.possible_atoms),
        "parts": {name: _edges(parts) for name, parts in finding.parts.items()},
        "outside": {str(cell): list(digits) for cell, digits in finding.outside.items()},
        "empty": _names(finding.empty),
    }
    return {
        "status": finding.status,
        "candidates": [[list(digits) for digits in row] for row in finding.digits],
        "complete": finding.complete,
        **_edges(finding),
        "certain": {name: _names(cells) for name, cells in finding.certain.items()},
        "deciders": [f"{cell}={digit}" for cell, digit in finding.deciders],
        "deciders_complete": finding.deciders_complete,
        "open": [
            {
                **_clue(each.clue),
                "field": each.field,
                "values": list(each.values),
                "deciding": list(each.deciding),
            }
            for each in finding.open
        ],
        **{key: value for key, value in of_some_puzzles.items() if value},
    }


def _suggestion(suggestion: Suggestion) -> dict[str, Any]:
    clue = suggestion.clue
    return {
        **_clue(clue),
        "fields": {name: _plain(value) for name, value in clue.values.items()},
        "text": clue_to_type(clue),
        "unique": suggestion.is_unique,
        "candidates": suggestion.candidates,
        "candidates_exact": suggestion.candidates_exact,
        "solutions": suggestion.solutions,
        "solutions_exact": suggestion.solutions_exact,
    }


def _plain(value: Value) -> Any:
    if isinstance(value, Cell):
        return str(value)
    return list(map(_plain, value)) if isinstance(value, tuple) else value


def _edges(parts: Candidates | Partition) -> dict[str, Any]:
    return {"borders": list(map(_names, parts.borders)), "joined": list(map(_names, parts.joined))}


def _clues(clues: Iterable[Clue]) -> list[dict[str, Any]]:
    return list(map(_clue, clues))


def _clue(clue: Clue) -> dict[str, Any]:
    """A rule that is blamed as a whole has no index."""
    index = clue.index or None
    return {"rule": clue.rule, "index": index, "cells": _names(clue.cells), "line": clue.line}


def _names(cells: Iterable[Cell]) -> list[str]:
    return list(map(str, cells))


def _steps(path: Steps) -> dict[str, Any]:
    return {
        "status": path.status,
        "steps": list(map(_step, path.steps)),
        "complete": path.complete,
        "rating": path.rating,
        "hardest": path.hardest,
        "way_in": path.way_in,
        "mistakes": list(map(str, path.mistakes)),
    }


def _step(step: Step) -> dict[str, Any]:
    def settled(kind: str, holds: bool) -> list[Fact]:
        return [fact for fact in step.settled if (fact.kind, fact.holds) == (kind, holds)]

    return {
        "placed": list(map(str, settled("digit", True))),
        "eliminated": [str(fact.opposite) for fact in settled("digit", False)],
        "borders": [_names(fact.cells) for fact in settled("joined", False)],
        "joined": [_names(fact.cells) for fact in settled("joined", True)],
        "moves": [{"snake": f.name, "cells": _names(f.cells)} for f in settled("move", True)],
        "settled": list(map(str, step.settled)),
        "because": [vars(each) | {"cells": _names(each.cells)} for each in step.because],
        "earlier": list(map(str, step.earlier)),
        "text": step.text,
        "difficulty": step.difficulty,
        "method": step.method,
        "pattern": step.pattern,
    }
