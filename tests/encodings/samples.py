"""Small random puzzles for any rule, made from its examples and the types of its fields."""

import json
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

from snakeasp.formats.yaml.puzzle_file import read_puzzle
from snakeasp.model.board import Board
from snakeasp.model.errors import Problems, PuzzleError
from snakeasp.model.geometry import DIRECTIONS, Cell
from snakeasp.model.nodes import List, Map, Node
from snakeasp.model.puzzle import Clue, Puzzle, value_text
from snakeasp.model.rule import Field, Rule
from snakeasp.rules.loading.lookup import Rulebook
from snakeasp.text.yaml_tree import parse_yaml

_TRIES = 20
_LARGER = 6


def sample(rule: Rule, rulebook: Rulebook, random: Random) -> Puzzle | None:
    """One of the rule's examples, with other clues and no givens. `original` has its text."""
    for _ in range(_TRIES):
        node = random.choice(rule.examples)
        example = _read(node, rule, rulebook)
        unwanted = ("grid", "solution", "solution_count")
        keys = {key: value for key, value in plain_data(node).items() if key not in unwanted}
        is_plain = example.board.is_plain and example.regions in ("boxes", "none")
        size = _LARGER if is_plain and random.random() < 0.25 else example.size
        keys["size"] = size if is_plain else keys.get("size", size)
        invent = _Inventor(Board.plain(size) if is_plain else example.board, random)
        keys["rules"] = {
            each.name: invent.clues(each, clues, is_subject=each.name == rule.name)
            for each in example.rules
            if each.kind == "rule" and (clues := example.clues_of(each.name)) and each.name != "asp"
        }
        try:
            return replace(
                _read(parse_yaml(text := json.dumps(keys)), rule, rulebook), original=text
            )
        except PuzzleError:  # such as a line that is too long for the grid
            continue
    return None


def _read(node: Node | None, rule: Rule, rulebook: Rulebook) -> Puzzle:
    problems = Problems(rule.file)
    with problems.caught():
        puzzle = read_puzzle(node, rulebook, problems)
    problems.raise_any()
    return puzzle


def plain_data(node: Node) -> Any:
    if isinstance(node, Map):
        return {key.text: plain_data(value) for key, value in node.pairs}
    return list(map(plain_data, node.items)) if isinstance(node, List) else node.text


class _Inventor:
    def __init__(self, board: Board, random: Random) -> None:
        self._board = board
        self._size = board.size
        self._random = random

    def clues(self, rule: Rule, models: tuple[Clue, ...], *, is_subject: bool) -> list[Any]:
        """The example's clues, changed more or less, and perhaps with one more."""
        change = self._random.choice((0.3, 0.6, 1.0) if is_subject else (0.0, 0.0, 0.3))
        clues = [self._clue(rule, model, change) for model in models]
        if is_subject and rule.required_fields and not rule.single and self._random.random() < 0.4:
            further = self._clue(rule, models[0], 1.0)
            names = [each.name for each in rule.fields if each.type == "name" and not each.repeats]
            clues.append(further | dict.fromkeys(names, "other"))
        return clues

    def _clue(self, rule: Rule, model: Clue, change: float) -> dict[str, Any]:
        clue: dict[str, Any] = {name: value_text(value) for name, value in model.values.items()}
        for field in rule.fields:
            value = model.values.get(field.name)
            if field.type == "groups" and isinstance(value, tuple):
                clue[field.name] = list(map(value_text, value))
            # A rule with many settings would never be met with a puzzle if all were thrown in.
            chance = change if field.required else change / max(len(rule.fields) / 3, 1)
            if field.type in ("name", "clues") or self._random.random() >= chance:
                continue
            if field.required or self._random.random() < 0.8:
                length = len(value) if isinstance(value, tuple) else None
                clue[field.name] = self._value(field, value if isinstance(value, int) else length)
            else:
                clue.pop(field.name, None)
        return clue

    def _value(self, field: Field, usual: int | None) -> Any:
        """`usual` is the example's number, or the length of its list."""
        random, size = self._random, self._size
        least, most = field.least or 1, min(field.most or size + 1, size + 1)
        length = (
            usual if usual and random.random() < 0.4 else random.randint(least, max(least, most))
        )
        options = field.options or tuple(DIRECTIONS)
        lowest = 0 if field.least is None else field.least
        makers: dict[str, Callable[[], Any]] = {
            "cell": lambda: self._walk(field, 1),
            "outside": self._outside,
            "cells": lambda: self._walk(field, length),
            "groups": lambda: [self._walk(field, each) for each in [random.randint(1, 3)] * length],
            "number": lambda: random.randint(lowest, lowest + max(2 * abs(usual or 0), size)),
            "numbers": lambda: [random.randint(0, size) for _ in range(length)],
            "digit": lambda: random.choice(self._board.digits),
            "digits": lambda: random.choices(self._board.digits, k=length),
            "flag": lambda: random.random() < 0.5,
            "choice": lambda: random.choice(options),
            "direction": lambda: random.choice(options),
            "directions": lambda: random.sample(options, min(length, len(options))),
            "line": lambda: f"{random.choice('rcb')}{random.randint(1, size)}",
        }
        return makers[field.type]()

    def _outside(self) -> str:
        place = self._random.choice((0, self._size + 1)), self._random.randint(1, self._size)
        return str(Cell(*self._random.sample(place, 2)))

    def _walk(self, field: Field, length: int) -> str:
        """A path of at most this length, which ends early where it is stuck."""
        random, board = self._random, self._board
        is_straight = field.steps == "edge" or random.random() < 0.5
        steps = [step for step in DIRECTIONS.values() if 0 in step or not is_straight]
        path = [random.choice(board.cells)]
        while len(path) < length:
            near = (Cell(path[-1].row + down, path[-1].column + right) for down, right in steps)
            if not (onward := [cell for cell in near if board.has(cell) and cell not in path]):
                break
            path.append(random.choice(onward))
        return " ".join(map(str, path))
