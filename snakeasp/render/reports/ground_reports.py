"""What `snakeasp ground` prints: the table of sizes, and JSON."""

from collections.abc import Iterable, Sequence
from pathlib import PurePath
from typing import Any

from snakeasp.model.messages import printable
from snakeasp.model.puzzle import Puzzle
from snakeasp.solver.export import ExportedProgram
from snakeasp.solver.ground_size import GroundSize, PartSize, Place

_LARGEST = 5


def size_text(puzzle: Puzzle, size: GroundSize) -> str:
    largest = _largest_first(part for part in size.parts if part.places)[:_LARGEST]
    by_file = _by_file(puzzle, size)
    lines = [
        f"{'rules':>11} {'literals':>11}  file",
        *(_row(parts, PurePath(file).name) for file, parts in by_file.items()),
        _row(size.parts, "in all, so far" if size.stopped else "in all"),
    ]
    if largest:
        lines += ["", f"{'rules':>11} {'literals':>11}  largest statements"]
        lines += [_row([part], _places_text(part.places)) for part in largest]
    if size.stopped_in:
        lines += ["", f"Not finished: {_places_text(size.stopped_in)}"]
    return "\n".join(map(printable, lines))


def ground_json(puzzle: Puzzle, result: ExportedProgram | GroundSize) -> dict[str, Any]:
    """Plain data for `json.dumps`."""
    data: dict[str, Any] = {"puzzle": puzzle.name}
    if isinstance(result, GroundSize):
        data |= _size_json(puzzle, result)
    else:
        data |= {"program": result.text, "flags": result.flags}
    remarks = {"stopped": result.stopped, "notes": result.notes, "caveats": puzzle.caveats}
    return data | {key: value for key, value in remarks.items() if value}


def _size_json(puzzle: Puzzle, size: GroundSize) -> dict[str, Any]:
    files = [{"file": file, **_totals(parts)} for file, parts in _by_file(puzzle, size).items()]
    statements = [
        {"places": _places_json(part.places), **_totals([part])}
        for part in _largest_first(size.parts)
        if part.places
    ]
    data = {**_totals(size.parts), "complete": not size.stopped, "files": files}
    unfinished = {"stopped_in": _places_json(size.stopped_in)} if size.stopped_in else {}
    return data | {"statements": statements} | unfinished


def _by_file(puzzle: Puzzle, size: GroundSize) -> dict[str, list[PartSize]]:
    """The largest file first. Statements that read each other count for the first one's file."""
    files: dict[str, list[PartSize]] = {}
    for part in size.parts:
        files.setdefault(part.places[0][0] if part.places else puzzle.name, []).append(part)
    return dict(sorted(files.items(), key=lambda item: -_totals(item[1])["literals"]))


def _largest_first(parts: Iterable[PartSize]) -> list[PartSize]:
    return sorted(parts, key=lambda part: -part.literals)


def _totals(parts: Sequence[PartSize]) -> dict[str, int]:
    return {
        "rules": sum(part.rules for part in parts),
        "literals": sum(part.literals for part in parts),
    }


def _row(parts: Sequence[PartSize], label: str) -> str:
    return "{rules:>11,} {literals:>11,}  ".format(**_totals(parts)) + label


def _places_text(places: Iterable[Place]) -> str:
    lines: dict[str, list[str]] = {}
    for file, line in dict.fromkeys(places):
        lines.setdefault(PurePath(file).name, []).append(str(line))
    return " ".join(f"{name}:{','.join(numbers)}" for name, numbers in lines.items())


def _places_json(places: Iterable[Place]) -> list[dict[str, Any]]:
    return [{"file": file, "line": line} for file, line in places]
