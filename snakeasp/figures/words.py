"""A puzzle's rules in words, for whoever is to solve it."""

import re

from snakeasp.figures.omissions import told_to_the_setter, told_to_the_solver
from snakeasp.figures.paragraphs import paragraphs_of
from snakeasp.model.geometry import default_boxes
from snakeasp.model.puzzle import Puzzle


def rules_in_words(puzzle: Puzzle) -> list[str]:
    """The setter's own paragraphs, or else one for the grid and one for each kind of clue."""
    if puzzle.publishing.rules:
        return re.split(r"\n\s*\n", puzzle.publishing.rules)
    return [_basics(puzzle), *paragraphs_of(puzzle), *_fog(puzzle), *told_to_the_solver(puzzle)]


def rules_text(puzzle: Puzzle) -> str:
    """All that a link says. A description may hold further rules, so it goes along."""
    unsaid = [words for words in rules_in_words(puzzle) if words not in puzzle.description]
    return "\n\n".join(filter(None, [puzzle.description, *unsaid]))


def notes_on_words(puzzle: Puzzle) -> list[str]:
    """What the setter should know before publishing."""
    return list(told_to_the_setter(puzzle))


def _basics(puzzle: Puzzle) -> str:
    is_boxes = puzzle.layout == default_boxes(puzzle.size)
    houses = f"row, column and {'box' if is_boxes and puzzle.layout else 'region'}"
    if puzzle.regions != "chaos" and not puzzle.layout:
        houses = "row and column"
    words = f"Place the digits 1 to {puzzle.size} once each in every {houses}."
    if puzzle.regions == "chaos":
        words += f" The regions are to be found: each is {puzzle.size} cells joined by their edges."
    return words


def _fog(puzzle: Puzzle) -> list[str]:
    if not (fog := puzzle.publishing.fog):
        return []
    cleared = "may clear some of it" if fog.triggers else "clears it from the cells around it"
    return [f"Fog covers the grid. A correct digit {cleared}."]
