"""The looks and words of clues in f-puzzles and Sudoku Maker, where they are not our own.

Those programs draw no dashes, no numbers on lines and no letters that tie cells together, so the
rules text must not speak of them. It names the cells instead.
"""

from dataclasses import replace

from snakeasp.model.drawing import Condition, Drawing
from snakeasp.model.geometry import components
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.rule import Rule


def _told(words: str, *when: Condition) -> Drawing:
    return Drawing("", 0, words=words, when=when)


def _line(color: str, words: str, *when: Condition) -> Drawing:
    return Drawing("line", 0, at="cells", color=color, words=words, when=when)


_NUMBERED, _GERMAN = Condition("difference"), Condition("difference", ("5",))
_WHISPER = "Successive digits on {} line differ by at least {}."

# These take the place of all the `draw` entries of a rule but its phrases.
_ENTRIES = {
    "allowed_digits": [_told("A cell with small digits holds one of them.")],
    "boxes": [_told("No digit repeats in any of the grid's usual boxes either.")],
    "clones": [_told("These are clones, with the same digits cell for cell: {groups:and}.")],
    "extra_regions": [_told("No digit repeats in {cells:and}.")],
    "entropic_lines": [
        _line(
            "orange",
            "An orange line is entropic: any three successive cells on it hold {kinds}. "
            "Two successive digits are never of one kind.",
        )
    ],
    "modular_lines": [
        _line(
            "teal",
            "A teal line is modular: any {modulus} successive digits on it leave different "
            "remainders when divided by {modulus}.",
        )
    ],
    "slow_thermos": [
        Drawing(
            "thermometer",
            0,
            at="cells",
            words="A thermometer is slow: from its bulb, digits rise or stay the same.",
        )
    ],
    "whispers": [
        _line("green", _WHISPER.format("a green", "{usual}"))._replace(unless=(_NUMBERED,)),
        _line("green", _WHISPER.format("a green", 5), _GERMAN),
        _line("orange", _WHISPER.format("an orange", "{difference}"), _NUMBERED)._replace(
            unless=(_GERMAN,)
        ),
    ],
}
_CAGES_IN_PIECES = [
    _told("The cage of {cells:and} has no digit twice."),
    _told("Its digits add up to {sum}.", Condition("sum")),
]
# A dot shows no number if it is the usual one.
_UNSHOWN = {"white_dots": ("difference", 1), "black_dots": ("ratio", 2)}


def as_declared(puzzle: Puzzle) -> Puzzle:
    """The same puzzle, with the looks that it has in those programs."""
    entries = dict(_ENTRIES)
    cages = puzzle.clues_of("killer_cages")
    if any(components(cage.cells, puzzle.board.edges)[1:] for cage in cages):
        entries["killer_cages"] = _CAGES_IN_PIECES

    def redrawn(rule: Rule) -> Rule:
        if rule.name == "lockout_lines":
            return _with_its_gap_told(rule)
        if rule.name not in entries:
            return rule
        phrases = (entry for entry in rule.draw if entry.phrase)
        return replace(rule, draw=(*phrases, *entries[rule.name]))

    clues = (
        replace(clue, values=dict(x for x in clue.values.items() if x != _UNSHOWN.get(clue.rule)))
        for clue in puzzle.clues
    )
    return replace(puzzle, rules=tuple(map(redrawn, puzzle.rules)), clues=tuple(clues))


def _with_its_gap_told(rule: Rule) -> Rule:
    """Of two phrases of one name the first counts, and the rule's own points at a label."""
    gap = _told("{difference}", _NUMBERED)._replace(phrase="least")
    return replace(rule, draw=(gap, *(entry._replace(label=None) for entry in rule.draw)))
