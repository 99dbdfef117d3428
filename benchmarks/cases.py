"""Puzzles with known answers, from the folder of cases."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from benchmarks.answers import Solution
from benchmarks.grids import givens_of, rows_of


@dataclass(frozen=True)
class Case:
    """`status` is None if all that is known is that the `solution` is one."""

    file: Path
    status: str | None
    solution: Solution | None
    title: str = ""

    @property
    def name(self) -> str:
        return self.title or self.file.stem


def read_yaml(file: Path) -> dict[str, Any]:
    puzzle: dict[str, Any] = yaml.safe_load(file.read_text(encoding="utf-8"))
    return puzzle


def write_yaml(file: Path, puzzle: dict[str, Any]) -> Path:
    file.write_text(yaml.safe_dump(puzzle, sort_keys=False), encoding="utf-8")
    return file


def founding_case(file: Path, status: str | None = "unique") -> Case:
    puzzle = read_yaml(file)
    stored = puzzle["solution"]
    solution: dict[str, Any] = {"grid": rows_of(givens_of(stored["grid"]), puzzle["size"])}
    if "regions" in stored:
        solution["regions"] = stored["regions"].split()
    if "snakes" in stored:
        solution["snakes"] = {name: body.split() for name, body in stored["snakes"].items()}
    return Case(file, status, solution)


def published_case(file: Path) -> Case:
    """Its digits are checked, its regions, and its route if it has just one."""
    stored = read_yaml(file)["solution"]
    digits = givens_of(" ".join(stored["grid"]))
    solution: dict[str, Any] = {"grid": rows_of(digits, len(stored["grid"]))}
    if "regions" in stored:
        solution["regions"] = stored["regions"]
    for key in stored.keys() & {"path", "loop"}:
        solution["routes"] = [{"cells": stored[key], "closed": key == "loop"}]
    return Case(file, "unique", solution)


def iss_cases(collection: Path, group: str, scratch: Path) -> list[Case]:
    """The puzzles of one set of a collection, each written to a file of its own."""
    cases = []
    for number, line in enumerate(collection.read_text(encoding="utf-8").splitlines(), 1):
        entry = json.loads(line)
        if entry["set"] == group:
            file = scratch / f"iss-{number}.txt"
            file.write_text(entry["link"], encoding="utf-8")
            digits = entry["solution"] or []
            size = round(len(digits) ** 0.5)
            grid = [digits[row * size : (row + 1) * size] for row in range(size)]
            cases.append(Case(file, entry["status"], {"grid": grid}, entry["name"]))
    return cases
