"""Steps as the JSON of the command line."""

from collections.abc import Iterable
from typing import Any

from snakeasp.model.steps import Fact, Step, Steps


def steps_data(path: Steps) -> dict[str, Any]:
    return {
        "status": path.status,
        "steps": list(map(step_data, path.steps)),
        "complete": path.complete,
        "rating": path.rating,
        "hardest": path.hardest,
        "way_in": path.way_in,
        "mistakes": list(map(str, path.mistakes)),
    }


def step_data(step: Step) -> dict[str, Any]:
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


def _names(cells: Iterable[object]) -> list[str]:
    return list(map(str, cells))
