"""A puzzle's rules in words for whoever is to solve it, and what a published form leaves out."""

import re
from collections.abc import Iterator, Sequence

from snakeasp.model.board import Board, Subgrid, digits_text
from snakeasp.model.errors import PuzzleError
from snakeasp.model.geometry import Cell, cell_names, components, regions_of
from snakeasp.model.puzzle import GIVEN, Puzzle
from snakeasp.model.rule import INLINE, Rule
from snakeasp.model.unknowns import ANY
from snakeasp.render.figures.phrases import (
    letters_used,
    listed,
    open_numbers,
    sign_for,
    spoken,
    wordings,
)
from snakeasp.render.figures.placing import OWN_RULE, Figure, figures
from snakeasp.render.figures.stand_ins import is_hidden
from snakeasp.render.words.outdated import outdated_words
from snakeasp.render.words.paragraphs import paragraphs_of
from snakeasp.rules.parsing.drawings import cells_written


def rules_in_words(puzzle: Puzzle) -> list[str]:
    """The setter's own paragraphs, or else one for the grid and one for each kind of clue."""
    if puzzle.publishing.rules:
        return re.split(r"\n\s*\n", puzzle.publishing.rules)
    if outdated := list(outdated_words(puzzle)):
        raise PuzzleError(outdated)
    clues = [*paragraphs_of(puzzle), *_split_cages(puzzle), *_open_numbers(puzzle)]
    basics = " ".join([*_grids(puzzle.board), *_houses(puzzle), *_cells(puzzle)])
    return [basics, *clues, *_omissions(puzzle)]


def rules_text(puzzle: Puzzle) -> str:
    """All that a link says. A description may hold further rules, so it goes along."""
    unsaid = [words for words in rules_in_words(puzzle) if words not in puzzle.description]
    return "\n\n".join(filter(None, [puzzle.description, *unsaid]))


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


def grid_name(grid: Subgrid) -> str:
    return f"{grid.corner} to {grid.cells[-1]}"


def _grids(board: Board) -> Iterator[str]:
    if board.grids[1:]:
        names = [
            grid_name(grid) + f" (digits {digits_text(grid.digits)})" * _differ_in_digits(board)
            for grid in board.grids
        ]
        yield f"There are {len(names)} grids: {listed(names)}."


def _differ_in_digits(board: Board) -> bool:
    return any(grid.digits != board.digits for grid in board.grids)


def _houses(puzzle: Puzzle) -> Iterator[str]:
    board = puzzle.board
    areas = [len(line.cells) for line in board.lines]
    kinds = ["row", "column"]
    if puzzle.regions == "chaos":
        kinds.append("region")
    elif puzzle.layout:
        kinds.append("box" if puzzle.layout == board.box_layout else "region")
        areas += map(len, regions_of(puzzle.layout))
    if board.boxes and not board.box_layout:
        kinds += ["box"] * ("box" not in kinds)
        areas += map(len, board.boxes)
    digits, scope = board.digits_text, " of each grid" * (len(board.grids) > 1)
    if all(map(board.fills, areas)) and not _differ_in_digits(board):
        yield f"Place the digits {digits} once each in every {listed(kinds)}{scope}."
    else:
        what = "each grid's digits" if _differ_in_digits(board) else f"digits from {digits}"
        where = "in some cells" if board.empty_cells != "none" else "in the cells"
        house = f"{listed(kinds, 'or')}{scope.replace('each', 'any one')}"
        yield f"Place {what} {where}, so that none repeats in a {house}."
        # With one digit to a cell, that goes without saying.
        if any(map(board.fills, areas)) and (board.double_cells or board.empty_cells != "none"):
            yield f"Any of these with {board.house_size} cells or more holds every digit."
    if puzzle.regions == "chaos":
        yield f"The regions are to be found: each is {board.size} cells joined by their edges."


def _cells(puzzle: Puzzle) -> Iterator[str]:
    board = puzzle.board
    is_counted = any(clue.rule != GIVEN and clue.cells for clue in puzzle.clues)
    is_counted |= any(rule.name == INLINE for rule in puzzle.rules)
    if board.empty_cells != "none":
        yield (
            "Cells may stay empty." if board.empty_cells == "any" else "The other cells stay empty."
        )
        yield from ["To a clue, an empty cell is worth 0."] * is_counted
    if board.double_cells:
        yield "A cell may hold two digits, even where one is given."
        yield from ["To a clue, it is then worth their sum."] * is_counted
    if board.cut_out:
        yield "The dark areas are holes: they hold no digit, and rows and columns run on past them."
    if board.outside:
        yield "Each cell outside the grid holds a digit too, and belongs to no row or column."


_HIDDEN = "clues that are not shown"


def _omissions(puzzle: Puzzle) -> Iterator[str]:
    """A warning to the player of each thing that is out of sight or left out."""
    if fog := puzzle.publishing.fog:
        cleared = "may clear some of it" if fog.triggers else "clears it from the cells around it"
        yield f"Fog covers the grid. A correct digit {cleared}."
    if any(map(is_wordless, puzzle.rules)):
        elsewhere = (
            " It is missing here, unless the description tells it." if puzzle.description else ""
        )
        yield f"A further rule applies, which the puzzle's file gives only as code.{elsewhere}"
    if puzzle.publishing.hide:
        yield f"The puzzle has further {_HIDDEN}."


def notes_on_words(puzzle: Puzzle) -> Iterator[str]:
    """What the setter should know before publishing."""
    if any(map(is_wordless, puzzle.rules)):
        advice = "begin the block with '%* summary: ... *%'"
        yield f"the asp block has no words, so the rules as published may lack it; {advice}"
    if cells := _unshown_cells(puzzle):
        named = cell_names(cells[:6]) + " ..." * (len(cells) > 6)
        advice = "give its header an entry such as 'draw: {shape: circle, at: CELLS}'"
        yield f"the asp block names {named}, which nothing draws or tells; {advice}"
    hidden = (f"{rule} {cell_names(cells)}".strip() for rule, cells in puzzle.publishing.hide)
    if puzzle.publishing.hide:
        yield f"left out, as 'hide' asks: {listed(list(hidden))}"


def unseen_rules(puzzle: Puzzle, drawn: Sequence[Figure]) -> Iterator[str]:
    """What holds although nothing shows it: legends without a shape, or else the rule's name."""
    seen = {figure.clue.rule for figure in drawn}
    rules = {rule.name: rule for rule in puzzle.rules}
    shown = (clue for clue in puzzle.clues if clue.rule in rules and not is_hidden(puzzle, clue))
    for rule in (rules[name] for name in dict.fromkeys(clue.rule for clue in shown)):
        entries = [entry for entry in rule.draw if entry.legend and not entry.shape]
        texts = [
            text
            for wording in (wordings(puzzle, rule) if entries else ())
            for entry in entries
            if wording.applies(entry) and (text := wording.filled(entry.legend))
            if not is_hidden(puzzle, wording.clue)
        ]
        if texts:
            yield from dict.fromkeys(texts)
        elif rule.name == INLINE and (rule.summary or rule.name not in seen):
            yield rule.summary or OWN_RULE
        elif rule.name not in seen and not all(each.is_silent for each in wordings(puzzle, rule)):
            yield spoken(rule.name)
    if puzzle.publishing.hide:
        yield "further rules, which only the text tells" if puzzle.publishing.rules else _HIDDEN


def is_wordless(rule: Rule) -> bool:
    return not (rule.summary or any(drawing.words for drawing in rule.draw))


def _unshown_cells(puzzle: Puzzle) -> list[Cell]:
    """The cells in the code of an `asp:` block that no mark is on and no sentence names."""
    block = next((rule for rule in puzzle.rules if rule.name == INLINE), None)
    if block is None:
        return []
    own = [
        wording.filled(entry.words) for wording in wordings(puzzle, block) for entry in block.draw
    ]
    words = " ".join([block.summary, puzzle.description, puzzle.publishing.rules, *own])
    shown = {
        *cells_written(words.replace("%", "").replace('"', "")),
        *(cell for figure in figures(puzzle) for cell in figure.start + figure.cells),
        *(spot.cell for mark in puzzle.publishing.cosmetics for spot in mark.at),
    }
    return sorted(filter(puzzle.board.holds, set(cells_written(block.code)) - shown))
