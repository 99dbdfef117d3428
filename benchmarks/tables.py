"""Outcomes as Markdown tables."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import geometric_mean

from benchmarks.racing import Outcome, Race, Score
from benchmarks.sets import RaceSet

# What a ratio tells when our run was capped, or theirs.
_BOUNDS = {(True, False): "> ", (False, True): "< "}


def heading(races: RaceSet, first: Race) -> str:
    titles = ["Puzzle", f"{races.ours}, s", "MB"]
    if first.theirs:
        titles += [f"{races.theirs}, s", "MB", "Time ratio"]
    return f"\n## {races.title}\n\n{_titles(titles)}"


def row(outcome: Outcome) -> str:
    cells = [outcome.race.name, *_score_cells(outcome.ours)]
    if outcome.theirs:
        bound = _BOUNDS.get((outcome.ours.is_capped, outcome.theirs.is_capped), "")
        ratio = bound + _ratio(outcome.time_ratio) if outcome.time_ratio else "-"
        cells += [*_score_cells(outcome.theirs), ratio]
    if outcome.fault:
        cells[0] += f" **FAILED: {outcome.fault}**"
    return _row(cells)


def summary(results: Mapping[str, Sequence[Outcome]], sets: Mapping[str, RaceSet]) -> str:
    titles = ["Set", "Against", "Puzzles", "Time ratio", "Worst", "Target", "Memory ratio"]
    lines = [
        "\n## Geometric means\n",
        _titles([*titles, "Our peak, MB", "Capped, ours / theirs", "Failed"]),
    ]
    for name, outcomes in results.items():
        theirs = [outcome.theirs for outcome in outcomes if outcome.theirs]
        capped = sum(each.ours.is_capped for each in outcomes), sum(e.is_capped for e in theirs)
        ratios = [outcome.time_ratio for outcome in outcomes if outcome.time_ratio]
        cells = [
            name,
            sets[name].theirs if theirs else "-",
            str(len(outcomes)),
            _BOUNDS.get((capped[0] > 0, capped[1] > 0), "") * bool(ratios) + _ratio(_mean(ratios)),
            _ratio(max(ratios, default=None)),
            _ratio(sets[name].target),
            _ratio(_mean(outcome.memory_ratio for outcome in outcomes)),
            _megabytes(max(outcome.ours.megabytes for outcome in outcomes)),
            "{} / {}".format(*capped),
            str(sum(bool(outcome.fault) for outcome in outcomes)),
        ]
        lines.append(_row(cells))
    return "\n".join(lines)


def _mean(ratios: Iterable[float | None]) -> float | None:
    known = [ratio for ratio in ratios if ratio]
    return geometric_mean(known) if known else None


def _score_cells(score: Score) -> list[str]:
    seconds = f"> {score.seconds:.3g}" if score.is_capped else f"{score.seconds:.2f}"
    return ["failed" if score.fault else seconds, _megabytes(score.megabytes)]


def _megabytes(megabytes: float) -> str:
    return f"{megabytes:.0f}" if megabytes else "-"


def _ratio(ratio: float | None) -> str:
    return "-" if ratio is None else f"{ratio:.3g}"


def _titles(titles: Sequence[str]) -> str:
    return f"{_row(titles)}\n{_row(['---', *['---:'] * (len(titles) - 1)])}"


def _row(cells: Sequence[str]) -> str:
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"
