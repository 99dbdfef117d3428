"""What a puzzle leaves open about its clues: their numbers, and whether they are true."""

from snakeasp.model.puzzle import Clue, Puzzle
from snakeasp.model.rule import Field, Rule

ANY = "any"
TAG = "tag"
CLUES = "clues"
"""The type of a field that names other clues, by their rule or their tag."""
_LARGEST = 2**31 - 1


def open_fields(rule: Rule, clue: Clue) -> list[Field]:
    """The number fields that hold words, such as "any", "9 or 11", "10 to 15" or a letter."""
    return [
        each for each in rule.fields if each.open and isinstance(clue.values.get(each.name), str)
    ]


def open_clues(puzzle: Puzzle) -> list[tuple[Rule, Clue, Field]]:
    """Each open number of a puzzle."""
    return [
        (rule, clue, field)
        for rule in puzzle.rules
        if any(field.open for field in rule.fields)
        for clue in puzzle.clues_of(rule.name)
        for field in open_fields(rule, clue)
    ]


def is_letter(words: str) -> bool:
    return len(words) == 1


def ranges_of(words: str) -> list[tuple[int, int]]:
    """The numbers that an open field's words leave it, each range as its least and its most."""
    match words.split():
        case [least, "or", "more"]:
            return [(int(least), _LARGEST)]
        case [most, "or", "less"]:
            return [(-_LARGEST, int(most))]
        case [least, "to", most]:
            return [(int(least), int(most))]
        case [_]:
            return [(-_LARGEST, _LARGEST)]
        case listed:
            return [(int(each), int(each)) for each in listed[::2]]


def named_clues(puzzle: Puzzle, name: str) -> list[Clue]:
    """The clues of the rule of this name, or with this tag."""
    return [clue for clue in puzzle.clues if name in (clue.rule, clue.values.get(TAG))]


def names_in(clue: Clue, field: Field) -> list[str]:
    names = clue.values.get(field.name) if field.type == CLUES else None
    return list(map(str, names)) if isinstance(names, tuple) else []


def doubted(puzzle: Puzzle) -> list[Clue]:
    """The clues that may be false, since another clue speaks of them."""
    names = {
        name
        for rule in puzzle.rules
        for field in rule.fields
        if field.type == CLUES
        for clue in puzzle.clues_of(rule.name)
        for name in names_in(clue, field)
    }
    return [clue for clue in puzzle.clues if names and names & {clue.rule, clue.values.get(TAG)}]
