"""What the reports share: headings, wrapping, and how digits, clues and codes are written."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from textwrap import wrap

from snakeasp.model.geometry import region_at
from snakeasp.model.messages import printable, shortened
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle
from snakeasp.model.solution import Solution
from snakeasp.render.terminal.sheet import Console, Style
from snakeasp.rules.parsing.fields import line_name
from snakeasp.text.yaml_writer import flow_mapping

STOPS = {
    "timeout": "stopped by the time limit",
    "memory": "stopped by the memory cap",
    "interrupt": "stopped by Ctrl-C",
}

DIGITS = (*"0123456789ABCDEFGHIJKLMNOPQRSTUVW", *(f"({digit})" for digit in range(33, 100)))
"""Each digit as one character, as far as the letters go before the X of an empty cell."""

wrap_words = partial(wrap, break_long_words=False, break_on_hyphens=False)


def heading(puzzle: Puzzle, verdict: str, console: Console) -> Iterator[str]:
    credit = " by ".join(" ".join(text.split()) for text in (puzzle.title, puzzle.author) if text)
    name = shortened(puzzle.name)
    yield printable(f"{credit} ({name})" if puzzle.title else name)
    yield Style(bold=True).applied(verdict, console)
    yield from caveat_lines(puzzle, console)


def caveat_lines(puzzle: Puzzle, console: Console) -> Iterator[str]:
    """What a verdict covers, when the puzzle came with things that could not be read as rules."""
    if puzzle.caveats:
        tally = Counter(clue.rule for clue in puzzle.clues)
        listed = ", ".join(f"{rule} ({number})" for rule, number in tally.items()) or "none"
        yield from wrapped(f"This covers only the clues listed: {listed}.", console)
        for caveat in puzzle.caveats:
            yield from wrapped(f"Not covered: {caveat}", console)


def wrapped(text: str, console: Console) -> list[str]:
    return wrap_words(printable(text), max(console.width, 40), subsequent_indent="    ")


def clue_to_type(clue: Clue) -> str:
    """As it would stand under `rules:`, or after --given."""
    if clue.rule == GIVEN:
        return f"{clue.values['cell']}={clue.values['digit']}"
    return f"{clue.rule}: {flow_mapping(clue.values)}"


def solution_code(puzzle: Puzzle, solution: Solution, line: str) -> str:
    """The digits of a row or column ("r5", "c3"), with a dash at each region border. A is 10.

    An empty cell is an X, and a double cell gives both digits, the lower first.
    """
    name = line_name(line, puzzle.board, "rc")
    cells = [cell for cell in puzzle.board.cells if cell[name[0] == "c"] == int(name[1:])]
    layout = solution.regions or puzzle.layout
    runs = groupby(cells, lambda cell: layout and region_at(layout, cell))
    signs = {cell: "".join(DIGITS[x] for x in solution.digits(cell)) or "X" for cell in cells}
    return "-".join("".join(signs[cell] for cell in run) for _, run in runs)
