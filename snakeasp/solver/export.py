"""A puzzle as one program that plain clingo solves, with the rule files' comments kept."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import PurePath
from textwrap import wrap
from typing import TYPE_CHECKING

from snakeasp.model.messages import printable
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import StopReason
from snakeasp.model.rule import INLINE, Rule
from snakeasp.rules.linking.program import WAIVED, Piece, Program
from snakeasp.rules.linking.scopes import Predicate
from snakeasp.solver.engine.session import NO_EQUIVALENCES, SearchOptions, Session
from snakeasp.solver.validation import checked_program

if TYPE_CHECKING:
    from typing_extensions import Unpack

_WIDTH = 100
_UNBOUNDED_CHOICE = re.compile(r'\{[^{}"]*\}\s*(:-|\.)')


@dataclass(frozen=True)
class ExportedProgram:
    """`clingo 0`, with the `flags`, finds each solution once. A stopped run has no `text`."""

    text: str | None
    flags: tuple[str, ...] = ()
    stopped: StopReason | None = None
    notes: tuple[str, ...] = ()


def export_program(
    puzzle: Puzzle, *, facts_only: bool = False, **options: "Unpack[SearchOptions]"
) -> ExportedProgram:
    """One self-contained program with the puzzle's solutions, or its facts alone."""
    with Session(options) as session:
        program = parsed_program(puzzle, session)
    if session.by_keyboard:
        raise KeyboardInterrupt
    if session.stopped:
        return ExportedProgram(None, stopped=session.stopped, notes=puzzle.notes)
    notes = program.notes_after(puzzle.notes)
    caveats = [line for caveat in puzzle.caveats for line in _comment(f"Not covered: {caveat}")]
    facts = [*_comment(f"The facts of {puzzle.title or puzzle.name}"), *caveats, *_facts(program)]
    if facts_only:
        return ExportedProgram(_joined([facts]), notes=notes)
    pieces = _without_idle_choices(program, program.solving_pieces())
    helpers = _guessed_helpers(program, pieces)
    flags = (*["--project"] * bool(helpers), NO_EQUIVALENCES)
    opening = [f"% clingo {' '.join(('0', *flags))} FILE"]
    if helpers:
        reason = "With --project, answers count once if they differ only in the helpers"
        opening += _comment(f"{reason} {', '.join(helpers)}.")
    sections = [opening, facts]
    for file in (each for rule in puzzle.rules for each in (rule, rule.speed) if each):
        sections += _file(file, [piece for piece in pieces if piece.file == file.file])
    return ExportedProgram(
        _joined([*sections, *_closing(puzzle, program, pieces)]), flags, notes=notes
    )


def parsed_program(puzzle: Puzzle, session: Session) -> Program:
    """The puzzle's program, once clingo has read all of it and grounded only the facts."""
    program = checked_program(puzzle, session)
    session.ground(program.for_deriving(()))
    return program


def _without_idle_choices(program: Program, pieces: Sequence[Piece]) -> list[Piece]:
    """A free choice of helpers that nothing reads would only multiply the answers."""
    used = {*program.answer, *(each for piece in pieces for each in piece.reads)}
    return [each for each in pieces if each.heads & used or not _UNBOUNDED_CHOICE.match(each.text)]


def _guessed_helpers(program: Program, pieces: Sequence[Piece]) -> list[str]:
    guessed = {head for piece in pieces if piece.restricts for head in piece.heads}
    return sorted(str(program.names[each]) for each in guessed - {*program.answer, WAIVED})


def _name_of(fact: str) -> str:
    return fact.partition("(")[0]


def _facts(program: Program) -> Iterator[str]:
    """Each predicate's facts together, several to a line."""
    by_name: dict[str, list[str]] = {}
    for fact in program.facts:
        lines = by_name.setdefault(_name_of(fact), [])
        if lines and len(lines[-1]) + len(fact) < _WIDTH:
            lines[-1] += f" {fact}"
        else:
            lines.append(fact)
    return (line for lines in by_name.values() for line in lines)


def _file(rule: Rule, pieces: Sequence[Piece]) -> Iterator[list[str]]:
    """The file's paragraphs, less those whose statements this puzzle does not need."""
    if not pieces:
        return
    title = "The puzzle's asp block" if rule.name == INLINE else PurePath(rule.file).name
    yield [f"% {'-' * (_WIDTH - 2)}", *_comment(f"{title}: {rule.summary}".removesuffix(": "))]
    starts = {line: list(group) for line, group in groupby(pieces, lambda piece: piece.line)}
    source = enumerate(rule.code.split("\n"), rule.first_line)
    for _, group in groupby(source, lambda numbered: not numbered[1].strip()):
        paragraph = list(group)
        if any(number in starts for number, _ in paragraph):
            yield list(_paragraph(paragraph, starts))


def _paragraph(source: Iterable[tuple[int, str]], starts: dict[int, list[Piece]]) -> Iterator[str]:
    for number, text in source:
        # The start of a block comment is left out, as its end would be.
        if text.startswith("%") and not text.startswith("%*"):
            yield printable(text.expandtabs().rstrip())
        for piece in starts.get(number, ()):
            yield from filter(None, piece.text.split("\n"))


def _closing(puzzle: Puzzle, program: Program, pieces: Sequence[Piece]) -> Iterator[list[str]]:
    derived = {head for piece in pieces for head in piece.heads}
    read = {each for piece in pieces for each in piece.reads}
    accepted = {
        Predicate(rule.name, each.signature) for rule in puzzle.rules for each in rule.accepts
    }
    stated = set(map(_name_of, program.facts))
    optional = (program.names[each] for each in (read - derived) | (read & accepted))
    if unstated := sorted(each for each in optional if each.name not in stated):
        yield ["% Inputs that a puzzle need not have.", *(f"#defined {each}." for each in unstated)]
    shown = (program.names[each] for each in program.answer if each in derived)
    yield ["% What makes a solution.", *(f"#show {each}." for each in shown)]


def _comment(text: str) -> list[str]:
    return [f"% {line}" for line in wrap(printable(text), _WIDTH - 2, break_long_words=False)]


def _joined(sections: Iterable[Sequence[str]]) -> str:
    return "\n\n".join("\n".join(map(_escaped, section)) for section in sections) + "\n"


def _escaped(line: str) -> str:
    """Escape control characters in strings, with the backslash doubled as clingo needs it."""
    if line.isprintable():
        return line
    return "".join(each if (safe := printable(each)) == each else f"\\{safe}" for each in line)
