"""Taking clues out of a puzzle, and knowing when a waiver does the same."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from snakeasp.asp.program import Program
from snakeasp.errors import Problems
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle
from snakeasp.model.rule import CORE, Rule
from snakeasp.rulebook.lookup import Rulebook
from snakeasp.rulebook.selection import select_rules


def without(puzzle: Puzzle, clues: Collection[Clue]) -> Puzzle:
    """The puzzle less these clues, and less the rules that are left with none.

    The other clues keep their numbers. Raises PuzzleError if another rule needs one that goes.
    """
    gone = {clue.term for clue in clues}
    kept = tuple(clue for clue in puzzle.clues if clue.term not in gone)
    names = {clue.rule for clue in kept}
    rules = [rule for rule in puzzle.rules if rule.name in names]
    return with_rules(replace(puzzle, clues=kept), rules, Rulebook(loaded=puzzle.rules))


def with_rules(puzzle: Puzzle, rules: Iterable[Rule], rulebook: Rulebook) -> Puzzle:
    """The puzzle under exactly these rules, with the files that they load."""
    named = {rule.name: (rule, None) for rule in rules}
    problems = Problems(puzzle.name)
    selected = select_rules(named, named, puzzle.regions, rulebook, problems)
    problems.raise_any()
    return replace(puzzle, rules=selected)


def is_setting(puzzle: Puzzle, clue: Clue) -> bool:
    """Whether a clue only switches its rule on, as `true` does."""
    return any(rule.name == clue.rule and not rule.required_fields for rule in puzzle.rules)


def switchable_rules(puzzle: Puzzle, program: Program) -> set[str]:
    """The rules whose clues are gone, to all effect, once they are waived.

    A header claims this with `independent`. The claim is void when another rule looks at the
    clues, as "all dots are given" does with the dots.
    """
    names = {GIVEN}
    rules = {rule.name for rule in puzzle.rules if rule.kind == "rule"}
    for rule in puzzle.rules:
        traces = {each for each in program.names if each.owner == rule.name}
        traces |= {
            head for piece in program.pieces if piece.owner == rule.name for head in piece.heads
        }
        is_watched = any(
            read.owner not in (CORE, piece.owner)
            for piece in program.pieces
            if piece.owner in rules - {rule.name}
            for read in piece.reads & traces
        )
        if rule.independent and not is_watched:
            names.add(rule.name)
    if any(
        read.signature.name == GIVEN and piece.owner in rules
        for piece in program.pieces
        for read in piece.reads
    ):
        names.remove(GIVEN)
    return names
