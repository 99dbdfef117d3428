"""What a picture, page or link leaves out of a puzzle, said to its solver and to its setter."""

from collections.abc import Iterator, Sequence

from snakeasp.model.geometry import Cell, cell_names
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.rule import INLINE, Rule
from snakeasp.render.figures.phrases import listed, spoken, wordings
from snakeasp.render.figures.placing import OWN_RULE, Figure, figures
from snakeasp.render.figures.stand_ins import is_hidden
from snakeasp.rules.parsing.block_clues import cells_written

_HIDDEN = "clues that are not shown"


def told_to_the_solver(puzzle: Puzzle) -> Iterator[str]:
    if any(map(is_wordless, puzzle.rules)):
        elsewhere = (
            " It is missing here, unless the description tells it." if puzzle.description else ""
        )
        yield f"A further rule applies, which the puzzle's file gives only as code.{elsewhere}"
    if puzzle.publishing.hide:
        yield f"The puzzle has further {_HIDDEN}."


def told_to_the_setter(puzzle: Puzzle) -> Iterator[str]:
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
