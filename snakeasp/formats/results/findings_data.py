"""The workbench's answers as the JSON of the command line."""

from typing import Any

from snakeasp.formats.yaml.puzzle_writer import to_yaml
from snakeasp.model import findings
from snakeasp.model.puzzle import Clue
from snakeasp.model.steps import Fact, Step, Steps
from snakeasp.render.reports.prose import clue_to_type


def finding_data(finding: findings.Finding | Steps) -> dict[str, Any]:
    """Cells and tuples are left for `to_json` to convert."""
    match finding:
        case Steps():
            return {
                "status": finding.status,
                "steps": list(map(_step, finding.steps)),
                **_fields(finding, "complete", "rating", "hardest", "way_in"),
                "mistakes": list(map(str, finding.mistakes)),
            }
        case findings.Explanation():
            return {
                "status": finding.status,
                "conflict": list(map(_clue, finding.conflict)),
                "minimal": finding.minimal,
                "background": list(map(_clue, finding.background)),
            }
        case findings.Check():
            broken = [_clue(each.clue) | {"reasons": each.reasons} for each in finding.broken]
            return {"valid": finding.valid, "broken": broken, "jointly": finding.jointly}
        case findings.Candidates():
            return _candidates(finding)
        case findings.Suggestions():
            return {
                "status": finding.status,
                "suggestions": list(map(_suggestion, finding.clues)),
                **_fields(finding, "complete", "rules", "candidates", "candidates_exact"),
            }
        case findings.Redundancy():
            return {
                "status": finding.status,
                "redundant": list(map(_clue, finding.clues)),
                "redundant_rules": list(map(_clue, finding.rules)),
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


def _fields(source: object, *names: str) -> dict[str, Any]:
    """The attributes that keep their names in the JSON."""
    return {name: getattr(source, name) for name in names}


def _candidates(finding: findings.Candidates) -> dict[str, Any]:
    of_some_puzzles = {
        **_fields(finding, "links", "possible", "certain_atoms", "possible_atoms"),
        "parts": {name: vars(partition) for name, partition in finding.parts.items()},
        **_fields(finding, "outside", "empty"),
    }
    return {
        "status": finding.status,
        "candidates": finding.digits,
        **_fields(finding, "complete", "borders", "joined", "certain"),
        "deciders": [f"{cell}={digit}" for cell, digit in finding.deciders],
        "deciders_complete": finding.deciders_complete,
        "open": [_clue(x.clue) | _fields(x, "field", "values", "deciding") for x in finding.open],
        **{key: value for key, value in of_some_puzzles.items() if value},
    }


def _suggestion(suggestion: findings.Suggestion) -> dict[str, Any]:
    return {
        **_clue(suggestion.clue),
        "fields": suggestion.clue.values,
        "text": clue_to_type(suggestion.clue),
        "unique": suggestion.is_unique,
        **_fields(suggestion, "candidates", "candidates_exact", "solutions", "solutions_exact"),
    }


def _clue(clue: Clue) -> dict[str, Any]:
    """A rule that is blamed as a whole has no index."""
    return {"rule": clue.rule, "index": clue.index or None, "cells": clue.cells, "line": clue.line}


def _step(step: Step) -> dict[str, Any]:
    def settled(kind: str, holds: bool) -> list[Fact]:
        return [fact for fact in step.settled if (fact.kind, fact.holds) == (kind, holds)]

    return {
        "placed": list(map(str, settled("digit", True))),
        "eliminated": [str(fact.opposite) for fact in settled("digit", False)],
        "borders": [fact.cells for fact in settled("joined", False)],
        "joined": [fact.cells for fact in settled("joined", True)],
        "moves": [{"snake": fact.name, "cells": fact.cells} for fact in settled("move", True)],
        "settled": list(map(str, step.settled)),
        "because": list(map(vars, step.because)),
        "earlier": list(map(str, step.earlier)),
        **_fields(step, "text", "difficulty", "method", "pattern"),
    }
