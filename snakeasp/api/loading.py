"""Reading puzzles, whatever form they come in."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from snakeasp.engine.session import Limits, Session
from snakeasp.errors import Problem, Problems, PuzzleError
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.rule import CORE
from snakeasp.puzzle_files.puzzle_file import read_puzzle
from snakeasp.puzzle_files.sources import Source, is_link, open_source, text_of
from snakeasp.rulebook.lookup import Folders, Rulebook, load_rule
from snakeasp.solving.validation import checked_program
from snakeasp.syntax.yaml_tree import parse_yaml

_SECONDS_FOR_FURTHER_PROBLEMS = 1.0


def load(source: str | os.PathLike[str] | Source, *, encodings: Folders = ()) -> Puzzle:
    """Read a puzzle from a path, from "-" (standard input) or from a line of digits."""
    problems = Problems(source.name if isinstance(source, Source) else os.fspath(source))
    return _read_whole(
        lambda: _read_source(
            source if isinstance(source, Source) else open_source(source), encodings, problems
        ),
        problems,
    )


def loads(text: str, *, name: str = "<text>", encodings: Folders = ()) -> Puzzle:
    """Read a puzzle from its text. `name` stands for the file in messages."""
    return load(Source(name, text), encodings=encodings)


def load_example(
    rule_file: str | os.PathLike[str], number: int = 1, *, encodings: Folders = ()
) -> Puzzle:
    """Read one of the example puzzles in a rule's header, counted from 1."""
    file = Path(rule_file)
    examples = load_rule(file).examples
    if not 1 <= number <= len(examples):
        raise IndexError(f"{file} has no example {number}")
    problems = Problems(str(file))
    rulebook = Rulebook(file.parent, encodings)
    puzzle = _read_whole(lambda: read_puzzle(examples[number - 1], rulebook, problems), problems)
    return replace(puzzle, name=f"{file} (example {number})")


def _read_source(source: Source, encodings: Folders, problems: Problems) -> Puzzle:
    text = text_of(source)
    rulebook = Rulebook(source.folder, encodings)
    if is_link(text):
        from snakeasp.links.reading import read_link

        return read_link(text, rulebook, problems)
    return replace(read_puzzle(parse_yaml(text), rulebook, problems), original=text)


def _read_whole(read: Callable[[], Puzzle], problems: Problems) -> Puzzle:
    puzzle = None
    with problems.caught():
        puzzle = read()
    if puzzle and not problems.found:
        return puzzle
    raise PuzzleError([*problems.found, *(_further_problems(puzzle) if puzzle else ())])


def _further_problems(partial: Puzzle) -> tuple[Problem, ...]:
    """What a search would go on to report, so that a user need not mend the file twice."""
    # Without a file that it builds on, a rule's every line would be a complaint.
    has_regions = any(rule.kind == "provider" for rule in partial.rules)
    loaded = {rule.name for rule in partial.rules}
    if CORE not in loaded or any(
        not loaded.issuperset(rule.needs + rule.uses) or (rule.regions and not has_regions)
        for rule in partial.rules
    ):
        return ()
    try:
        with Session(Limits(timeout=_SECONDS_FOR_FURTHER_PROBLEMS)) as session:
            session.ground(checked_program(partial, session).for_deriving(()))
    except PuzzleError as error:
        return error.problems
    if session.by_keyboard:
        raise KeyboardInterrupt
    return ()
