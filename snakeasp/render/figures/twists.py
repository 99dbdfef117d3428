"""How open numbers are written, and how a twist names the clues that it speaks of."""

from collections import Counter
from collections.abc import Iterable

from snakeasp.model.geometry import cell_names
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.unknowns import ANY, is_letter, named_clues, open_clues


def sign_for(words: str) -> str:
    """An open number, short enough for the corner of a cell."""
    match words.split():
        case [least, "or", "more"]:
            return f"≥{least}"
        case [most, "or", "less"]:
            return f"≤{most}"
        case [least, "to", most]:
            return f"{least}\N{EN DASH}{most}"
        case options:
            return "?" if words == ANY else "/".join(each for each in options if each != "or")


def open_numbers(puzzle: Puzzle) -> list[str]:
    """The words of each, once."""
    numbers = (str(clue.values[field.name]) for _, clue, field in open_clues(puzzle))
    return list(dict.fromkeys(numbers))


def letters_used(puzzle: Puzzle) -> list[str]:
    """Those that stand for numbers."""
    return sorted(filter(is_letter, open_numbers(puzzle)))


def clues_meant(puzzle: Puzzle, names: Iterable[str]) -> dict[str, list[str]]:
    """A solver sees no tags. So by rule, the places of its clues; none if all of them are meant."""
    meant = {clue.term: clue for name in names for clue in named_clues(puzzle, name)}
    places = {}
    for rule in dict.fromkeys(clue.rule for clue in meant.values()):
        clues = puzzle.clues_of(rule)
        own = [clue for clue in clues if clue.term in meant]
        starts = Counter(clue.cells[:1] for clue in clues)
        places[rule] = [
            cell_names(clue.cells if starts[clue.cells[:1]] > 1 else clue.cells[:1])
            or str(clue.values.get("line", f"number {clue.index}"))
            for clue in (own if len(own) < len(clues) else ())
        ]
    return places
