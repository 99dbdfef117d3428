"""The story of a solution's snakes, step by step. It is read off the events, and judges nothing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, takewhile
from typing import NamedTuple

from snakeasp.model.geometry import DIRECTIONS, Cell
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.solution import Solution
from snakeasp.render.figures.palette import ALERT, MUTED, PAPER, dark
from snakeasp.render.figures.phrases import spoken
from snakeasp.render.pictures.composition import numbered, scene_of
from snakeasp.render.pictures.legend import SAMPLE
from snakeasp.render.pictures.scene import (
    Box,
    Layer,
    Path,
    Point,
    Scene,
    Shape,
    along,
    arrowhead,
    centre,
)
from snakeasp.render.pictures.snakes import Look, looks_for

_SIZE_AFTER = {"starts": "size", "eats": "new_size"}


class Option(NamedTuple):
    """A cell beside the head, with what the rule says of it."""

    cell: Cell
    worth: int
    verdict: str
    words: str


class Turn(NamedTuple):
    """One snake after one step. `head` is where it chose from, and `goal` its size in the end."""

    name: str
    look: Look
    length: int
    size: int
    goal: int
    head: Cell
    told: tuple[str, ...] = ()
    options: tuple[Option, ...] = ()
    is_hidden: bool = False
    beats: tuple[str, ...] = ()
    loses_to: tuple[str, ...] = ()


class Replay(NamedTuple):
    scene: Scene
    steps: tuple[tuple[Turn, ...], ...]


def replay_of(puzzle: Puzzle, solution: Solution) -> Replay | None:
    """None unless the events tell how each snake of the solution starts, and what it eats."""
    looks = looks_for(solution.snakes)
    stories = [_story(name, look, solution) for name, look in looks.items()]
    if not stories or not all(stories):
        return None
    steps = tuple(zip(*stories, strict=True))
    frames = []
    for turns in steps:
        bodies = {turn.name: solution.snakes[turn.name][: turn.length] for turn in turns}
        scene = scene_of(puzzle, replace(solution, snakes=bodies))
        frames.append((*scene.shapes, *chain.from_iterable(map(_choices, turns))))
    scene = _animated(scene, frames)
    edge, cell = centre(*SAMPLE), centre(SAMPLE[1])
    scene = scene.with_entry("edible too", _offer(edge, cell, MUTED))
    scene = scene.with_entry("not edible", _bar(edge, cell)).with_entry("fight", _fight(edge, cell))
    return Replay(numbered(scene), steps)


def _animated(scene: Scene, frames: Sequence[Sequence[Shape]]) -> Scene:
    """What all frames share is painted once, but only beneath the first thing that changes."""
    lasting: list[Shape] = []
    moments: list[list[Shape]] = [[] for _ in frames]
    for layer in Layer:
        stacks = [[shape for shape in frame if shape.layer == layer] for frame in frames]
        shared = list(takewhile(lambda level: len(set(level)) == 1, zip(*stacks, strict=False)))
        lasting += (level[0] for level in shared)
        for moment, stack in zip(moments, stacks, strict=True):
            moment += stack[len(shared) :]
    return replace(scene, shapes=tuple(lasting), moments=tuple(map(tuple, moments)))


def _story(name: str, look: Look, solution: Solution) -> list[Turn]:
    body = solution.snakes[name]
    own = [event for event in solution.events if event.details.get("snake") == name]
    stated = ((event.step, event.details.get(_SIZE_AFTER.get(event.kind, ""))) for event in own)
    sizes = {step: size for step, size in stated if isinstance(size, int)}
    born = len(body) - sum(event.kind == "eats" for event in own)
    if 0 not in sizes or born < 1:
        return []
    turn = Turn(name, look, born, sizes[0], sizes[max(sizes)], body[born - 1])
    turns = []
    for step in range(max(event.step for event in solution.events) + 1):
        now = [event for event in own if event.step == step]
        meals = [event.details for event in now if event.kind == "eats"]
        head = body[turn.length - 1]
        lost = (x.details for x in solution.events if (x.step, x.kind) == (step, "loses"))
        fights = sorted({(str(each.get("snake")), str(each.get("winner"))) for each in lost})
        turn = turn._replace(
            length=turn.length + len(meals),
            size=sizes.get(step, turn.size),
            head=head,
            told=tuple(event.text for event in now),
            options=_options(head, step, meals[0], solution) if meals else (),
            is_hidden=turn.is_hidden or any(event.kind == "hides" for event in now),
            beats=tuple(loser for loser, winner in fights if winner == name),
            loses_to=tuple(winner for loser, winner in fights if loser == name),
        )
        turns.append(turn)
    return turns


def _options(
    head: Cell, step: int, meal: Mapping[str, int | str], solution: Solution
) -> tuple[Option, ...]:
    """The meal, and then the other cells: those that the snake `sees`, or else the four sides."""
    cells = {
        str(Cell(row, column)): Cell(row, column)
        for row, digits in enumerate(solution.grid, 1)
        for column in range(1, len(digits) + 1)
    }
    seen = [
        event.details
        for event in solution.asides
        if (event.step, event.kind, event.details.get("snake")) == (step, "sees", meal["snake"])
    ] or [
        {"cell": str(Cell(head.row + down, head.column + right)), "verdict": meal[side]}
        for side, (down, right) in DIRECTIONS.items()
        if meal.get(side, "outside") not in ("outside", "snake")
    ]
    options = []
    for details in (each for each in seen if each.get("cell") in cells):
        cell, verdict = cells[str(details["cell"])], str(details.get("verdict"))
        worth = details.get("worth")
        worth = worth if isinstance(worth, int) else sum(solution.digits(cell))
        options.append(Option(cell, worth, verdict, str(details.get("words", spoken(verdict)))))
    return tuple(sorted(options, key=lambda option: (option.verdict != "meal", -option.worth)))


def _choices(turn: Turn) -> Iterator[Shape]:
    for option in turn.options:
        edge, onward = centre(turn.head, option.cell), centre(option.cell)
        if option.verdict == "lost":
            yield from _fight(edge, onward)
        elif option.verdict == "too_large":
            yield from _bar(edge, onward)
        elif option.verdict not in ("meal", "stone"):
            yield from _offer(edge, onward, dark(turn.look.color))


def _offer(edge: Point, cell: Point, color: str) -> Iterator[Shape]:
    corners = (-0.39, -0.39), (0.39, -0.39), (0.39, 0.39), (-0.39, 0.39)
    rim = tuple(cell.moved(*corner) for corner in corners)
    yield Path(Layer.EDGES, rim, color, 0.045, closed=True, dashes=(0.09, 0.1), bend=0.25)
    yield Path(Layer.EDGES, (along(edge, cell, -0.12), along(edge, cell, 0.11)), color, 0.045)


def _bar(edge: Point, cell: Point) -> Iterator[Shape]:
    for color, width in (PAPER, 0.11), (MUTED, 0.045):
        for side in -0.09, 0.09:
            ends = along(edge, cell, -0.09, side), along(edge, cell, 0.09, -side)
            yield Path(Layer.EDGES, ends, color, width)


def _fight(edge: Point, cell: Point) -> Iterator[Shape]:
    yield Box(Layer.EDGES, cell, 1.02, 1.02, None, ALERT, 0.1, 0.2)
    tail, tip = along(edge, cell, -0.22), along(edge, cell, 0.17)
    for color, width in (PAPER, 0.15), (ALERT, 0.07):
        yield Path(Layer.EDGES, (tail, tip), color, width)
        yield arrowhead(Layer.EDGES, tail, tip, 0.13, color, width)
