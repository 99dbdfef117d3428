"""Strokes, to the paths of cells that a solver sees in them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from snakeasp.formats.drawings.marks import Stroke
from snakeasp.model.geometry import Cell, components


class Path(NamedTuple):
    """A loop has its first cell again as its last."""

    cells: tuple[Cell, ...]
    strokes: tuple[Stroke, ...]

    @property
    def steps(self) -> set[frozenset[Cell]]:
        return set(map(frozenset, pairwise(self.cells)))

    @property
    def ends(self) -> tuple[Cell, Cell]:
        return self.cells[0], self.cells[-1]

    def backwards(self) -> "Path":
        return Path(self.cells[::-1], self.strokes)


def as_drawn(strokes: Iterable[Stroke]) -> list[Path]:
    """A path for each stroke. One that goes back over itself is drawing a branch."""
    paths: dict[tuple[Cell, ...], Path] = {}
    for stroke in strokes:
        for cells in _unretraced(stroke.cells):
            earlier = paths.get(cells) or paths.get(cells[::-1]) or Path(cells, ())
            paths[earlier.cells] = Path(earlier.cells, (*earlier.strokes, stroke))
    return list(paths.values())


def _unretraced(cells: Sequence[Cell]) -> Iterator[tuple[Cell, ...]]:
    taken: set[frozenset[Cell]] = set()
    run: list[Cell] = []
    for step in pairwise(cells):
        if frozenset(step) not in taken:
            run += step[bool(run) :]
        elif run:
            yield tuple(run)
            run = []
        taken.add(frozenset(step))
    if run:
        yield tuple(run)


def joined(paths: Sequence[Path], but_at: Collection[Cell] = ()) -> list[Path]:
    """Two paths that end in one cell, which no third touches, look like one."""
    whole = dict(enumerate(paths))
    visits = Counter(cell for path in paths for cell in path.cells)
    ending: dict[Cell, list[int]] = defaultdict(list)
    for index, path in whole.items():
        for cell in path.ends:
            ending[cell].append(index)
    for cell, indices in ending.items():
        if len(set(indices)) != 2 or visits[cell] != 2 or cell in but_at:
            continue
        first, second = whole[indices[0]], whole.pop(indices[1])
        first = first if first.cells[-1] == cell else first.backwards()
        second = second if second.cells[0] == cell else second.backwards()
        whole[indices[0]] = Path(first.cells + second.cells[1:], first.strokes + second.strokes)
        far = ending[second.cells[-1]]
        far[far.index(indices[1])] = indices[0]
    return list(whole.values())


def networks(paths: Sequence[Path], *, through_crossings: bool) -> list[Path]:
    """The cells of paths that branch off each other, in no order."""
    through: dict[Cell, list[int]] = defaultdict(list)
    for index, path in enumerate(paths):
        for cell in path.cells:
            through[cell].append(index)
    links = [
        (index, other)
        for index, path in enumerate(paths)
        for cell in (path.cells if through_crossings else path.ends)
        for other in through[cell]
    ]
    return [
        Path(
            tuple(dict.fromkeys(cell for index in part for cell in paths[index].cells)),
            tuple(stroke for index in part for stroke in paths[index].strokes),
        )
        for part in components(range(len(paths)), links)
    ]


def cut_at(path: Path, stops: Collection[Cell]) -> list[Path]:
    cuts = [index for index, cell in enumerate(path.cells[1:-1], 1) if cell in stops]
    return [
        Path(path.cells[start : stop + 1], path.strokes)
        for start, stop in pairwise([0, *cuts, len(path.cells) - 1])
    ]


def grown(paths: Sequence[Path], bulbs: Collection[Cell]) -> list[Path]:
    """The paths from the bulbs outward. One that starts on another is a branch of it."""
    stems = {bulb: Path((bulb,), ()) for bulb in bulbs}
    waiting, found = list(paths), []
    while ready := {path: made for path in waiting if (made := _branches(path, stems, bulbs))}:
        waiting = [path for path in waiting if path not in ready]
        for branch in (branch for made in ready.values() for branch in made):
            found.append(branch)
            for length, cell in enumerate(branch.cells, 1):
                stems.setdefault(cell, Path(branch.cells[:length], branch.strokes))
    return found


def _branches(path: Path, stems: dict[Cell, Path], bulbs: Collection[Cell]) -> list[Path]:
    cells, last = path.cells, len(path.cells) - 1
    if any(stroke.kind == "arrow" or stroke.starts_in_bulb for stroke in path.strokes):
        starts = [0] if cells[0] in stems else []
    else:
        starts = [index for index in (0, last, *range(last)) if cells[index] in bulbs]
        starts = starts or [index for index in (0, last) if cells[index] in stems]
    if not starts:
        return []
    stem, halves = stems[cells[starts[0]]], (cells[starts[0] + 1 :], cells[: starts[0]][::-1])
    return [Path(stem.cells + half, path.strokes + stem.strokes) for half in halves if half]


def without_prefixes(paths: Sequence[Path]) -> list[Path]:
    """A path that another one continues says nothing of its own, and hands on its strokes."""
    kept: dict[tuple[Cell, ...], Path] = {}
    owners: dict[tuple[Cell, ...], tuple[Cell, ...]] = {}
    for path in sorted(paths, key=lambda path: -len(path.cells)):
        cells = owners.get(path.cells, path.cells)
        kept[cells] = Path(cells, kept.get(cells, path).strokes + path.strokes)
        owners = {cells[:length]: cells for length in range(len(cells) + 1)} | owners
    return sorted(kept.values(), key=lambda path: path.cells)
