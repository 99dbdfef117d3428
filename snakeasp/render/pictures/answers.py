"""Scenes of what a search found: two solutions, candidates, a conflict, a checked attempt."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from math import ceil, isqrt

from snakeasp.model.differences import Edge, borders, borders_between, differences
from snakeasp.model.findings import Candidates, Check, Explanation
from snakeasp.model.geometry import Cell
from snakeasp.model.publishing import Publishing
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle
from snakeasp.model.solution import Solution
from snakeasp.render.figures.palette import ALERT, INK, SOLVED, colors_for, mixed, sheer
from snakeasp.render.figures.phrases import spoken
from snakeasp.render.figures.placing import figures
from snakeasp.render.figures.stand_ins import clue_cells
from snakeasp.render.pictures.composition import crosses, partition_looks, scene_of
from snakeasp.render.pictures.legend import SAMPLE
from snakeasp.render.pictures.scene import (
    Layer,
    Path,
    Scene,
    Shape,
    Text,
    cell_at,
    centre,
    disc,
    edge_between,
    is_in_corner,
    outlines,
)
from snakeasp.render.pictures.shapes import shading

_EMPTY = "\N{MULTIPLICATION SIGN}"


def compared(puzzle: Puzzle, one: Solution, other: Solution) -> list[Scene]:
    """Both solutions, each with what it does not share with the other."""
    apart = differences(one, other)
    cells = {*apart.digits, *(cell for cells in apart.marks.values() for cell in cells)}
    scenes = []
    for number, (own, rival) in enumerate([(one, other), (other, one)], 1):
        scene = replace(scene_of(revealed(puzzle), own), caption=f"Solution {number}")
        if only := " ".join(atom for atom in own.atoms if atom in apart.atoms):
            scene = scene.with_entry(f"only in solution {number}: {only}")
        scene = _with_flags(scene, "differs", [[cell] for cell in sorted(cells)])
        odd_borders = _borders_only_in(own, rival, puzzle)
        scene = _with_edges(scene, "border in one only", odd_borders, _odd_border)
        scene = _with_edges(scene, "step in one only", _steps(own) - _steps(rival), _odd_step)
        scenes.append(scene)
    return scenes


def candidates(puzzle: Puzzle, found: Candidates) -> Scene:
    caption = "Candidates" if found.complete else "Candidates found so far; there may be more"
    scene = _with_options(replace(scene_of(revealed(puzzle)), caption=caption), puzzle, found)
    if puzzle.regions == "chaos":
        scene = _with_edges(scene, "always a border", found.borders, _border)
        scene = _with_edges(scene, "always one region", found.joined, _link)
    for name, text, paint, width in partition_looks(found.parts):
        part, border = found.parts[name], partial(_border, paint=paint, width=width)
        scene = _with_edges(scene, f"always a {text}", part.borders, border)
        scene = _with_edges(scene, f"never a {text}", part.joined, _link)
    bodies = {each.owner: each.cells for each in figures(puzzle) if each.drawing.shape == "snake"}
    for name, color in colors_for({**found.certain, **found.links}).items():
        # A snake's starting body is drawn already, so only further cells are shown.
        body, fill = bodies.get(name, ()), sheer(color, 0.3)
        if cells := [cell for cell in found.certain.get(name, ()) if cell not in body]:
            scene = scene.with_more(shading(cells, fill))
            scene = scene.with_entry(f"always {spoken(name)}", shading(SAMPLE[:1], fill))
        links = [link for link in found.links.get(name, ()) if not set(link) <= set(body)]
        step = partial(_link, paint=mixed(color, 0.6), width=0.16)
        scene = _with_edges(scene, f"always a step of {spoken(name)}", links, step)
    return scene


def _with_options(scene: Scene, puzzle: Puzzle, found: Candidates) -> Scene:
    """What each cell can hold. Where a given may have a second digit, it is a pencil mark too."""
    board = scene.board
    digits = {cell: found.digits[cell.row - 1][cell.column - 1] for cell in board.cells}
    digits |= found.outside
    givens = {cell: digit for cell, digit in scene.givens.items() if not digits.get(cell, ())[1:]}
    # Two givens in a cell are among the shapes, and leave nothing open.
    given = Counter(clue.cells[0] for clue in puzzle.clues_of(GIVEN))
    written = {cell for cell, count in given.items() if count > 1}
    options = {
        cell: [*own, *[_EMPTY] * (cell in found.empty)]
        for cell, own in digits.items()
        if cell not in givens and not (board.double_cells and cell in written)
    }
    # A large digit claims that there is no other, which only a complete answer proves.
    settled = {cell: each[0] for cell, each in options.items() if len(each) == 1 and found.complete}
    labelled = {cell_at(shape.at) for shape in scene.shapes if is_in_corner(shape)}
    keypad = [*board.digits, *[_EMPTY] * bool(found.empty)]
    marks = {
        (cell, option): _pencil_mark(cell, option, keypad, cell in labelled)
        for cell, own in options.items()
        for option in (own if cell not in settled else ())
    }
    for spot in marks.keys() & scene.givens.items():
        marks[spot] = replace(marks[spot], color=INK, bold=True)
    lone = {cell: digit for cell, digit in settled.items() if isinstance(digit, int)}
    scene = replace(scene, givens=givens, digits=lone).with_more(marks.values())
    for shapes, entry in crosses(sorted(settled.keys() - lone.keys())):
        scene = scene.with_more(shapes).with_entry(entry.text, entry.sample)
    if any(option == _EMPTY for _, option in marks):
        scene = scene.with_entry(f"small {_EMPTY}: may be empty")
    if rings := [_ring(marks[decider]) for decider in found.deciders if decider in marks]:
        scene = scene.with_more(rings).with_entry("makes it unique, as a given", rings[:1])
    return scene


def _with_edges(
    scene: Scene, text: str, edges: Collection[Edge], drawn: Callable[[Edge], Shape]
) -> Scene:
    scene = scene.with_more(map(drawn, sorted(edges)))
    return scene.with_entry(text, [drawn(SAMPLE)]) if edges else scene


def conflict(puzzle: Puzzle, found: Explanation) -> Scene:
    """The clues that clash stand out, and those that play no part are pale."""
    kept = {clue.term for clue in found.conflict + found.background}
    faded = (clue for clue in puzzle.clues if clue.term not in kept)
    scene = scene_of(revealed(puzzle), faded=faded)
    caption = "These clues cannot all hold" if found.conflict else "The rules leave no solution"
    digits = (f"{cell}={digit}" for cell, digit in found.trial.items())
    if tried := ", ".join(filter(None, [" ".join(digits), *map(str, found.supposed)])):
        caption = f"These clues rule out {tried}" if found.conflict else f"The rules forbid {tried}"
    scene = replace(scene, digits=found.trial, caption=caption)
    return _with_clues(scene, puzzle, found.conflict, "in the conflict")


def attempt(puzzle: Puzzle, found: Check) -> Scene:
    caption = {True: "Nothing is broken", None: "Not decided", False: "This is no solution"}
    scene = replace(scene_of(revealed(puzzle), found.attempt), caption=caption[found.valid])
    text = "cannot all hold" if found.jointly else "broken"
    return _with_clues(scene, puzzle, [breach.clue for breach in found.broken], text)


def revealed(puzzle: Puzzle) -> Puzzle:
    """The puzzle as its setter sees it: without fog, and with no clue hidden."""
    return replace(puzzle, publishing=Publishing(cosmetics=puzzle.publishing.cosmetics))


def without_fog(puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, publishing=replace(puzzle.publishing, fog=None))


def _with_clues(scene: Scene, puzzle: Puzzle, clues: Sequence[Clue], text: str) -> Scene:
    """Clues without cells are named in the legend instead."""
    scene = _with_flags(scene, text, [clue_cells(puzzle, clue) for clue in clues])
    unplaced = dict.fromkeys(spoken(clue.rule) for clue in clues if not clue_cells(puzzle, clue))
    return scene.with_entry(f"{text}: {', '.join(unplaced)}") if unplaced else scene


def _with_flags(scene: Scene, text: str, groups: Sequence[Collection[Cell]]) -> Scene:
    scene = scene.with_more(shape for cells in groups for shape in _flagged(cells))
    return scene.with_entry(text, _flagged(SAMPLE[:1])) if any(groups) else scene


def _flagged(cells: Collection[Cell]) -> Iterator[Shape]:
    """Highlight cells with a frame too, since a grey print would lose the colour."""
    yield from shading(sorted(cells), sheer("yellow", 0.3))
    for rim in outlines(cells, 0.055):
        yield Path(Layer.SYMBOLS, rim, ALERT, 0.05, closed=True)


def _borders_only_in(own: Solution, rival: Solution, puzzle: Puzzle) -> set[Edge]:
    cells = puzzle.board.cells
    edges = borders(own.regions) - borders(rival.regions)
    for name, parts in own.parts.items():
        edges |= borders_between(parts, cells) - borders_between(rival.parts.get(name, ()), cells)
    return edges


def _steps(solution: Solution) -> set[Edge]:
    paths: list[Iterable[Edge]] = [pairwise(body) for body in solution.snakes.values()]
    paths += (route.steps if route.directed else route.links for route in solution.routes)
    return {step for path in paths for step in path}


def _border(edge: Edge, paint: str = INK, width: float = 0.06) -> Shape:
    return Path(Layer.SYMBOLS, edge_between(*edge), paint, width)


def _odd_border(edge: Edge) -> Shape:
    return Path(Layer.EDGES, edge_between(*edge, 0.46), ALERT, 0.15)


def _link(edge: Edge, paint: str = "#dde1e8", width: float = 0.3) -> Shape:
    return Path(Layer.LINES, tuple(map(centre, edge)), paint, width)


def _odd_step(edge: Edge) -> Shape:
    middle, (one, other) = centre(*edge), edge
    right, down = 0.14 * (other.column - one.column), 0.14 * (other.row - one.row)
    return Path(Layer.EDGES, (middle.moved(-right, -down), middle.moved(right, down)), ALERT, 0.13)


def _pencil_mark(cell: Cell, digit: object, keypad: Sequence[object], is_labelled: bool) -> Text:
    """Each digit has its own spot, as on a keypad, which shrinks to keep clear of a cage's sum."""
    size = len(keypad)
    columns = isqrt(size - 1) + 1
    row, column = divmod(keypad.index(digit), columns)
    pitch = min(0.25, 0.86 / columns)
    height = pitch * (0.96 if all(len(str(each)) == 1 for each in keypad) else 0.745)
    squeeze, drop = (0.8, 0.11) if is_labelled else (1, 0)
    right = (column - (columns - 1) / 2) * pitch
    down = (row - (ceil(size / columns) - 1) / 2) * pitch * squeeze + drop
    at = centre(cell).moved(right, down)
    return Text(Layer.LABELS, at, str(digit), height * squeeze, SOLVED, halo=True)


def _ring(mark: Text) -> Shape:
    return replace(disc(Layer.LABELS, mark.at, 0.6 * mark.size, None, ALERT), width=0.02)
