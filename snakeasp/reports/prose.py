"""What all reports for people share."""

from collections import Counter
from collections.abc import Iterator
from textwrap import wrap

from snakeasp.model.puzzle import Puzzle
from snakeasp.reports.terminal.sheet import Console, Style
from snakeasp.text import printable, shortened

STOPS = {
    "timeout": "stopped by the time limit",
    "memory": "stopped by the memory cap",
    "interrupt": "stopped by Ctrl-C",
}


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
    return wrap(
        printable(text),
        max(console.width, 40),
        subsequent_indent="    ",
        break_long_words=False,
        break_on_hyphens=False,
    )
