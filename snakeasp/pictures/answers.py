"""Scenes of what a search found: two solutions, candidates, a conflict, a checked attempt."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil, isqrt

from snakeasp.figures.palette import ALERT, INK, SOLVED, colors_for, sheer
from snakeasp.figures.phrases import spoken
from snakeasp.figures.stand_ins import clue_cells
from snakeasp.model.differences import borders, differences
from snakeasp.model.findings import Candidates, Check, Explanation
from snakeasp.model.geometry import Cell, all_cells
from snakeasp.model.publishing import Publishing
from snakeasp.model.puzzle import Clue, Puzzle
from snakeasp.model.solution import Solution
from snakeasp.pictures.composition import scene_of
from snakeasp.pictures.labels import edge_between
from snakeasp.pictures.legend import SAMPLE
from snakeasp.pictures.outlines import outlines
from snakeasp.pictures.scene import (
    Key,
    Layer,
    Path,
    Scene,
    Shape,
    Text,
    cell_at,
    centre,
    disc,
    is_in_corner,
)
from snakeasp.pictures.shapes import shading

Edge = tuple[Cell, Cell]


def compared(puzzle: Puzzle, one: Solution, other: Solution) -> list[Scene]:
    """Both solutions, each with what it does not share with the other."""
    apart = differences(one, other)
    cells = {*apart.digits, *(cell for cells in apart.marks.values() for cell in cells)}
    scenes = []
    for number, (own, rival) in enumerate([(one, other), (other, one)], 1):
        scene = replace(scene_of(_laid_open(puzzle), own), caption=f"Solution {number}")
        if apart.atoms:
            only = " ".join(atom for atom in own.atoms if atom in apart.atoms)
            scene = scene.with_more((), [Key(f"only in solution {number}: {only}")] if only else ())
        if cells:
            shapes = (shape for cell in sorted(cells) for shape in _flagged([cell]))
            scene = scene.with_more(shapes, [Key("differs", tuple(_flagged(SAMPLE[:1])))])
        for text, edges, drawn in (
            ("border in one only", borders(own.regions) - borders(rival.regions), _odd_border),
            ("step in one only", _steps(own) - _steps(rival), _odd_step),
        ):
            if edges:
                scene = scene.with_more(map(drawn, sorted(edges)), [Key(text, (drawn(SAMPLE),))])
        scenes.append(scene)
    return scenes


def candidates(puzzle: Puzzle, found: Candidates) -> Scene:
    scene = scene_of(_laid_open(puzzle))
    options = {
        cell: found.digits[cell.row - 1][cell.column - 1]
        for cell in all_cells(puzzle.size)
        if cell not in scene.givens
    }
    # A large digit claims that there is no other, which only a complete answer proves.
    settled = {cell: each[0] for cell, each in options.items() if len(each) == 1 and found.complete}
    caption = "Candidates" if found.complete else "Candidates found so far; there may be more"
    labelled = {cell_at(shape.at) for shape in scene.shapes if is_in_corner(shape)}
    marks = {
        (cell, digit): _pencil_mark(cell, digit, puzzle.size, cell in labelled)
        for cell, digits in options.items()
        for digit in (digits if cell not in settled else ())
    }
    scene = replace(scene, digits=settled, caption=caption).with_more(marks.values())
    if rings := [_ring(marks[decider]) for decider in found.deciders if decider in marks]:
        scene = scene.with_more(rings, [Key("makes it unique, as a given", (rings[0],))])
    if puzzle.regions == "chaos":
        for text, edges, drawn in (
            ("always a border", found.borders, _border),
            ("always one region", found.joined, _link),
        ):
            if edges:
                scene = scene.with_more(map(drawn, edges), [Key(text, (drawn(SAMPLE),))])
    colors = colors_for(found.certain)
    for name, cells in found.certain.items():
        fill = sheer(colors[name], 0.3)
        key = Key(f"always {spoken(name)}", tuple(shading(SAMPLE[:1], fill)))
        scene = scene.with_more(shading(cells, fill), [key])
    return scene


def conflict(puzzle: Puzzle, found: Explanation) -> Scene:
    """The clues that clash stand out, and those that play no part are pale."""
    kept = {clue.term for clue in found.conflict + found.background}
    faded = (clue for clue in puzzle.clues if clue.term not in kept)
    scene = scene_of(_laid_open(puzzle), faded=faded)
    caption = "These clues cannot all hold" if found.conflict else "The rules leave no solution"
    if found.trial:
        tried = " ".join(f"{cell}={digit}" for cell, digit in found.trial.items())
        caption = f"These clues rule out {tried}" if found.conflict else f"The rules forbid {tried}"
    scene = replace(scene, digits=found.trial, caption=caption)
    return _with_flags(scene, puzzle, found.conflict, "in the conflict")


def attempt(puzzle: Puzzle, found: Check) -> Scene:
    caption = {True: "Nothing is broken", None: "Not decided", False: "This is no solution"}
    scene = replace(scene_of(_laid_open(puzzle), found.attempt), caption=caption[found.valid])
    text = "cannot all hold" if found.jointly else "broken"
    return _with_flags(scene, puzzle, [breach.clue for breach in found.broken], text)


def _laid_open(puzzle: Puzzle) -> Puzzle:
    """An answer is for the setter, so it has no fog and hides nothing."""
    return replace(puzzle, publishing=Publishing(cosmetics=puzzle.publishing.cosmetics))


def _with_flags(scene: Scene, puzzle: Puzzle, clues: Sequence[Clue], text: str) -> Scene:
    """Clues without cells are named in the legend instead."""
    groups = [clue_cells(puzzle, clue) for clue in clues]
    keys = [Key(text, tuple(_flagged(SAMPLE[:1])))] if any(groups) else []
    if unplaced := [spoken(clue.rule) for clue in clues if not clue_cells(puzzle, clue)]:
        keys.append(Key(f"{text}: {', '.join(dict.fromkeys(unplaced))}"))
    return scene.with_more((shape for cells in groups for shape in _flagged(cells)), keys)


def _flagged(cells: Collection[Cell]) -> Iterator[Shape]:
    """A frame as well as a colour, which a grey print would lose."""
    yield from shading(sorted(cells), sheer("yellow", 0.3))
    for rim in outlines(cells, 0.055):
        yield Path(Layer.SYMBOLS, rim, ALERT, 0.05, closed=True)


def _steps(solution: Solution) -> set[Edge]:
    paths: list[Iterable[Edge]] = [pairwise(body) for body in solution.snakes.values()]
    paths += (route.steps if route.directed else route.links for route in solution.routes)
    return {step for path in paths for step in path}


def _border(edge: Edge) -> Shape:
    return Path(Layer.EDGES, edge_between(*edge), INK, 0.06)


def _odd_border(edge: Edge) -> Shape:
    return Path(Layer.EDGES, edge_between(*edge, 0.46), ALERT, 0.15)


def _link(edge: Edge) -> Shape:
    return Path(Layer.LINES, tuple(map(centre, edge)), "#dde1e8", 0.3)


def _odd_step(edge: Edge) -> Shape:
    middle, (one, other) = centre(*edge), edge
    right, down = 0.14 * (other.column - one.column), 0.14 * (other.row - one.row)
    return Path(Layer.EDGES, (middle.moved(-right, -down), middle.moved(right, down)), ALERT, 0.13)


def _pencil_mark(cell: Cell, digit: int, size: int, is_labelled: bool) -> Text:
    """Each digit has its own spot, as on a keypad, which shrinks to keep clear of a cage's sum."""
    columns = isqrt(size - 1) + 1
    row, column = divmod(digit - 1, columns)
    pitch, height = (0.25, 0.24) if size < 10 else (0.215, 0.16)
    squeeze, drop = (0.8, 0.11) if is_labelled else (1, 0)
    right = (column - (columns - 1) / 2) * pitch
    down = (row - (ceil(size / columns) - 1) / 2) * pitch * squeeze + drop
    at = centre(cell).moved(right, down)
    return Text(Layer.LABELS, at, str(digit), height * squeeze, SOLVED, halo=True)


def _ring(mark: Text) -> Shape:
    return replace(disc(Layer.LABELS, mark.at, 0.6 * mark.size, None, ALERT), width=0.02)
