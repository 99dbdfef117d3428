"""Taking clues out of a puzzle, and knowing when a waiver does the same."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from snakeasp.model.errors import Problems, refusal, suggestion
from snakeasp.model.messages import quoted
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle
from snakeasp.model.rule import CORE, Rule
from snakeasp.model.unknowns import TAG, doubted, named_clues, names_in
from snakeasp.rules.linking.program import Program
from snakeasp.rules.loading.edits import edits_in
from snakeasp.rules.loading.lookup import Rulebook
from snakeasp.rules.loading.selection import select_rules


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


def switchable_rules(puzzle: Puzzle, program: Program, *, despite_edits: bool = False) -> set[str]:
    """The rules for which waiving a clue is the same as deleting it.

    A header claims this with `independent`. The claim is void when another rule looks at the
    clues, as "all dots are given" does with the dots, when a twist names the rule, or when the
    rule has been edited since the claim was made.
    """
    edited = {} if despite_edits else edits_in(puzzle.rules)
    names = {GIVEN}
    rules = {rule.name for rule in puzzle.rules if rule.kind == "rule"}
    needed = program.needed()
    solving = [piece for piece in program.pieces if piece.restricts or piece.heads & needed]
    for rule in puzzle.rules:
        derived = {each for each in program.names if each.owner == rule.name}
        derived |= {
            head for piece in program.pieces if piece.owner == rule.name for head in piece.heads
        }
        is_read_by_others = any(
            read.owner not in (CORE, piece.owner)
            for piece in solving
            if piece.owner in rules - {rule.name}
            for read in piece.reads & derived
        )
        if rule.independent and not is_read_by_others and rule.name not in edited:
            names.add(rule.name)
    if any(
        read.signature.name == GIVEN and piece.owner in rules
        for piece in solving
        for read in piece.reads
    ):
        names.remove(GIVEN)
    return names.difference(
        *(
            names_in(clue, field)
            for rule in puzzle.rules
            for clue in puzzle.clues_of(rule.name)
            for field in rule.fields
        )
    )


def switchable_clues(puzzle: Puzzle, program: Program) -> list[Clue]:
    """Without those that may be false: a twist such as liars still counts a waived clue."""
    rules, in_doubt = switchable_rules(puzzle, program), doubted(puzzle)
    return [clue for clue in puzzle.clues if clue.rule in rules and clue not in in_doubt]


def clues_called(puzzle: Puzzle, word: str) -> list[Clue]:
    """By their rule or tag, as `diamonds:2`, or by a cell that they lie on."""
    name, _, index = word.partition(":")
    clues = named_clues(puzzle, GIVEN if name == "givens" else name)
    clues = clues or [clue for clue in puzzle.clues if name.lower() in map(str, clue.cells)]
    if found := [clue for clue in clues if index in ("", str(clue.index))]:
        return found
    known = {clue.rule for clue in puzzle.clues} | {
        str(clue.values[TAG]) for clue in puzzle.clues if TAG in clue.values
    }
    forms = "name a rule, a tag, a cell with a clue on it, or one clue as RULE:NUMBER"
    advice = suggestion(name, known - {name}, otherwise=forms)
    raise refusal(puzzle.name, None, f"no clue here is {quoted(word)}; {advice}")
