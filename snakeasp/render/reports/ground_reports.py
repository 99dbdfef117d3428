"""What `snakeasp ground` prints: the table of sizes, and JSON."""

from collections.abc import Iterable, Sequence
from operator import itemgetter
from pathlib import PurePath
from typing import Any

from snakeasp.model.messages import printable
from snakeasp.model.puzzle import Puzzle
from snakeasp.solver.export import ExportedProgram
from snakeasp.solver.ground_size import GroundSize, PartSize, Place

Data = dict[str, Any]

_LARGEST = 5


def size_text(puzzle: Puzzle, size: GroundSize) -> str:
    data = _size_json(puzzle, size)
    lines = [
        f"{'rules':>11} {'literals':>11}  file",
        *(_row(each, PurePath(each["file"]).name) for each in data["files"]),
        _row(data, "in all, so far" if size.stopped else "in all"),
    ]
    if largest := data["statements"][:_LARGEST]:
        lines += ["", f"{'rules':>11} {'literals':>11}  largest statements"]
        lines += [_row(each, _places_text(each["places"])) for each in largest]
    if size.stopped_in:
        lines += ["", f"Not finished: {_places_text(data['stopped_in'])}"]
    return "\n".join(map(printable, lines))


def ground_json(puzzle: Puzzle, result: ExportedProgram | GroundSize) -> Data:
    data: Data = {"puzzle": puzzle.name}
    if isinstance(result, GroundSize):
        data |= _size_json(puzzle, result)
    else:
        data |= {"program": result.text, "flags": result.flags}
    remarks = {"stopped": result.stopped, "notes": result.notes, "caveats": puzzle.caveats}
    return data | {key: value for key, value in remarks.items() if value}


def _size_json(puzzle: Puzzle, size: GroundSize) -> Data:
    """The largest come first. Statements that read each other count for the first one's file."""
    by_file: dict[str, list[PartSize]] = {}
    for part in size.parts:
        by_file.setdefault(part.places[0][0] if part.places else puzzle.name, []).append(part)
    files = [{"file": file, **_totals(parts)} for file, parts in by_file.items()]
    statements = [{"places": _places(x.places), **_totals([x])} for x in size.parts if x.places]
    return {
        **_totals(size.parts),
        "complete": not size.stopped,
        "files": sorted(files, key=itemgetter("literals"), reverse=True),
        "statements": sorted(statements, key=itemgetter("literals"), reverse=True),
        **({"stopped_in": _places(size.stopped_in)} if size.stopped_in else {}),
    }


def _totals(parts: Sequence[PartSize]) -> Data:
    return {"rules": sum(x.rules for x in parts), "literals": sum(x.literals for x in parts)}


def _places(places: Iterable[Place]) -> list[Data]:
    return [{"file": file, "line": line} for file, line in places]


def _row(totals: Data, label: str) -> str:
    return f"{totals['rules']:>11,} {totals['literals']:>11,}  {label}"


def _places_text(places: Iterable[Data]) -> str:
    lines: dict[str, list[str]] = {}
    for file, line in dict.fromkeys(map(itemgetter("file", "line"), places)):
        lines.setdefault(PurePath(file).name, []).append(str(line))
    return " ".join(f"{name}:{','.join(numbers)}" for name, numbers in lines.items())
