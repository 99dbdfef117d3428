"""Reading puzzles, whatever form they come in."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from snakeasp.formats.documents import merged, parse_puzzle, value_under
from snakeasp.formats.sources import Source, is_link, sole_source, sources_in
from snakeasp.formats.yaml.puzzle_file import read_puzzle
from snakeasp.model.errors import Mistake, Problem, Problems, PuzzleError
from snakeasp.model.nodes import Map, Node, Scalar
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.rule import CORE
from snakeasp.rules.loading.lookup import Folders, Rulebook, load_rule
from snakeasp.solver.engine.session import SearchOptions, Session
from snakeasp.solver.validation import checked_program
from snakeasp.text.files import Location

_SECONDS_FOR_FURTHER_PROBLEMS = 1.0


def load(source: Location | Source, *, encodings: Folders = ()) -> Puzzle:
    """Read a puzzle from a path, from "-" (standard input) or from a line of digits.

    FILE:LINE names one puzzle of a collection.
    """
    return PuzzleReader(encodings).load(source)


def load_all(
    source: Location | Source, *, encodings: Folders = ()
) -> Iterator[Puzzle | PuzzleError]:
    """Read a collection, a puzzle at a time. A bad one gives its error, and the rest still come."""
    reader = PuzzleReader(encodings)
    try:
        for each in sources_in(source):
            try:
                yield reader.load(each)
            except PuzzleError as error:
                yield error
    except Mistake as mistake:
        yield PuzzleError([Problem(_file_of(source), mistake.line, mistake.message)])


class PuzzleReader:
    """Loads puzzles. Those without rules of their own share one reading of the rule files."""

    def __init__(self, encodings: Folders = ()) -> None:
        self._new_rulebook = partial(Rulebook, encodings=tuple(encodings))
        self._shared_rulebook = cache(self._new_rulebook)

    def load(self, source: Location | Source) -> Puzzle:
        problems = Problems(_file_of(source))
        return _read_whole(lambda: self._read(sole_source(source), problems), problems)

    def _read(self, source: Source, problems: Problems) -> Puzzle:
        assert source.document
        line, text, tree, notes = source.document
        problems.file = source.file
        if not tree and is_link(text):
            problems.file = source.name
            return _read_link(text, self._new_rulebook(source.folder), problems)
        tree = self._with_link_opened(tree or parse_puzzle(text, line), source, problems)
        has_rules = value_under(tree, "rules") or value_under(tree, "asp")
        rulebook = (self._new_rulebook if has_rules else self._shared_rulebook)(source.folder)
        puzzle = read_puzzle(tree, rulebook, problems)
        return replace(puzzle, name=source.name, original=text, notes=notes + puzzle.notes)

    def _with_link_opened(
        self, tree: Node | None, source: Source, problems: Problems
    ) -> Node | None:
        """A link under `grid:` stands for the keys of the file that it converts to."""
        grid = value_under(tree, "grid")
        if not (isinstance(tree, Map) and isinstance(grid, Scalar) and is_link(grid.text)):
            return tree

        from snakeasp.formats.yaml.puzzle_writer import to_yaml

        linked = _read_link(grid.text, self._new_rulebook(source.folder), problems)
        if linked.is_draft:
            advice = "draft a file from it with 'snakeasp convert LINK -o puzzle.yaml'"
            raise Mistake(grid.line, f"this link holds a drawing that is read in part; {advice}")
        return merged(tree, parse_puzzle(to_yaml(linked)), grid.line)


def loads(text: str, *, name: str = "<text>", encodings: Folders = ()) -> Puzzle:
    """Read a puzzle from its text. `name` stands for the file in messages."""
    return load(Source(name, text), encodings=encodings)


def load_example(rule_file: Location, number: int = 1, *, encodings: Folders = ()) -> Puzzle:
    """Read one of the example puzzles in a rule's header, counted from 1."""
    file = Path(rule_file)
    examples = load_rule(file).examples
    if not 1 <= number <= len(examples):
        raise IndexError(f"{file} has no example {number}")
    problems = Problems(str(file))
    rulebook = Rulebook(file.parent, encodings)
    puzzle = _read_whole(lambda: read_puzzle(examples[number - 1], rulebook, problems), problems)
    return replace(puzzle, name=f"{file} (example {number})")


def _file_of(source: Location | Source) -> str:
    return source.file or source.name if isinstance(source, Source) else os.fspath(source)


def _read_link(text: str, rulebook: Rulebook, problems: Problems) -> Puzzle:
    """ISS's strings have no marks or words, and the code for those takes long to load."""
    from snakeasp.formats.links import iss, unpacking

    link = unpacking.unpack(text)
    if link.format == "iss":
        return iss.sketch_of(link.data, problems).puzzle(rulebook, problems)

    from snakeasp.formats.links.reading import read_link

    return read_link(link, rulebook, problems)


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
        with Session(SearchOptions(timeout=_SECONDS_FOR_FURTHER_PROBLEMS)) as session:
            session.ground(checked_program(partial, session).for_deriving(()))
    except PuzzleError as error:
        return error.problems
    if session.by_keyboard:
        raise KeyboardInterrupt
    return ()
