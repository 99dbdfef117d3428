"""A puzzle's rules in words, for whoever is to solve it."""

import re

from snakeasp.model.errors import PuzzleError
from snakeasp.model.geometry import components
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.unknowns import ANY
from snakeasp.render.figures.phrases import listed
from snakeasp.render.figures.placing import figures
from snakeasp.render.figures.stand_ins import is_hidden
from snakeasp.render.figures.twists import letters_used, open_numbers, sign_for
from snakeasp.render.words.basics import basics
from snakeasp.render.words.omissions import told_to_the_setter, told_to_the_solver
from snakeasp.render.words.outdated import outdated_words
from snakeasp.render.words.paragraphs import paragraphs_of


def rules_in_words(puzzle: Puzzle) -> list[str]:
    """The setter's own paragraphs, or else one for the grid and one for each kind of clue."""
    if puzzle.publishing.rules:
        return re.split(r"\n\s*\n", puzzle.publishing.rules)
    if outdated := list(outdated_words(puzzle)):
        raise PuzzleError(outdated)
    clues = [*paragraphs_of(puzzle), *_split_cages(puzzle), *_open_numbers(puzzle)]
    return [basics(puzzle), *clues, *_fog(puzzle), *told_to_the_solver(puzzle)]


def rules_text(puzzle: Puzzle) -> str:
    """All that a link says. A description may hold further rules, so it goes along."""
    unsaid = [words for words in rules_in_words(puzzle) if words not in puzzle.description]
    return "\n\n".join(filter(None, [puzzle.description, *unsaid]))


def notes_on_words(puzzle: Puzzle) -> list[str]:
    """What the setter should know before publishing."""
    return list(told_to_the_setter(puzzle))


def _split_cages(puzzle: Puzzle) -> list[str]:
    cages = (
        figure.cells
        for figure in figures(puzzle)
        if figure.drawing.shape == "cage" and not is_hidden(puzzle, figure.clue)
    )
    is_split = any(components(cells, puzzle.board.edges)[1:] for cells in cages)
    return ["Pieces with the same Greek letter make one cage."] * is_split


def _open_numbers(puzzle: Puzzle) -> list[str]:
    """Only the signs that occur are explained."""
    numbers, letters = open_numbers(puzzle), letters_used(puzzle)
    sentences = ["A ? stands for any number, and need not be the same twice."] * (ANY in numbers)
    if letters:
        subject = (
            f"Each of the letters {listed(letters)}" if letters[1:] else f"The letter {letters[0]}"
        )
        sentences.append(f"{subject} stands for one number, the same wherever it occurs.")
    shown = " ".join(figure.label for figure in figures(puzzle)) if numbers else ""
    for mark in "/\N{EN DASH}":
        signs = {sign_for(words): words for words in numbers if mark in sign_for(words)}
        examples = [f"{sign} means {words}" for sign, words in signs.items() if sign in shown]
        sentences += (f"A clue such as {text}." for text in examples[:1])
    return [" ".join(sentences)] if sentences else []


def _fog(puzzle: Puzzle) -> list[str]:
    if not (fog := puzzle.publishing.fog):
        return []
    cleared = "may clear some of it" if fog.triggers else "clears it from the cells around it"
    return [f"Fog covers the grid. A correct digit {cleared}."]
