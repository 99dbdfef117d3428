"""Holding a guessed reading to the text: each sentence must be, word for word, what a rule says."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from snakeasp.formats.drawings.basics import basic_wordings, board_phrases
from snakeasp.formats.drawings.clauses import NOUNS
from snakeasp.formats.drawings.colours import COLOUR_WORDS, fitting, nearest
from snakeasp.formats.drawings.english import Tokens, words_of
from snakeasp.formats.drawings.families import Family
from snakeasp.formats.drawings.marks import Mark
from snakeasp.formats.drawings.meanings import Sense, Text
from snakeasp.formats.links.sketch import Sketch
from snakeasp.model.look import ANY_COLOR, NUMBER_SLOT, PHRASE, PHRASES

_JOINTS = (":", ";", "and", "while")
_LONGEST_STATEMENT = 80
_NEED_AN_ADJECTIVE = ("shading", "inward", "outward", "diagonal")
"""A bare "cell" or "diagonal" is any one, not just those that are drawn."""

_HEADING = "<mark> [sudoku] [rule|constraint] [[also] apply|applies]"
_NAMING = "[<digits> on] <mark> is|form [a] <name> [<noun>]"
_SYNTAX = {"(": "(?:", ")": ")", "[": "(?:", "]": ")?", "|": "|"}


class Taken(NamedTuple):
    """A rule that was read, with its numbers. Declared clues and grid rules have no `family`."""

    sense: Sense
    numbers: Mapping[str, object]
    family: Family | None = None


class Matcher:
    """`stated` grows by the place in `taken` of each reading that a matched sentence states."""

    def __init__(self, text: Text, taken: Sequence[Taken], sketch: Sketch) -> None:
        self._taken, self._colours = taken, text.tokens.intersection(COLOUR_WORDS)
        self._phrases = PHRASES | board_phrases(sketch.board) | {"colour": "|".join(COLOUR_WORDS)}
        self._own_phrases = [self._phrases | _phrases_for(each) for each in taken]
        self._basics = basic_wordings(sketch)
        self.stated: set[int] = set()

    def matches(self, sentence: str) -> bool:
        """Whether it is a row of statements, with nothing but a joint between each two."""
        words = words_of(sentence)
        stops = [at for at, word in enumerate(words) if word in _JOINTS] + [len(words)]
        reached: dict[int, set[int]] = {0: set()}
        for start in (0, *(stop + 1 for stop in stops[:-1])):
            for stop in stops if start in reached else ():
                if 0 <= stop - start <= _LONGEST_STATEMENT:
                    is_heading = not start and words[stop : stop + 1] in ((), (":",))
                    if (found := self._statement(words[start:stop], is_heading)) is not None:
                        reached[stop + 1] = reached.get(stop + 1, set()) | reached[start] | found
        self.stated |= reached.get(len(words) + 1, set())
        return len(words) + 1 in reached

    def _statement(self, words: Tokens, is_heading: bool) -> set[int] | None:
        """The readings that these words state; None, unless they hold for all that they name."""
        if not words or any(_numbers(x, self._phrases, words) is not None for x in self._basics):
            return set()
        stated: set[int] = set()
        holding: list[Family | None] = []
        meant: list[Family | None] = []
        colours = set(words).intersection(COLOUR_WORDS)
        for index, (taken, phrases) in enumerate(zip(self._taken, self._own_phrases, strict=True)):
            is_named = bool(_compiled(phrases["name"])[0].search(_spaced(words)))
            for wording, states in _wordings(taken.sense, is_heading, is_named):
                numbers = _numbers(wording, phrases, words)
                if numbers is None or not numbers.items() <= taken.numbers.items():
                    continue
                subjects = self._subjects(taken, colours)
                if taken.family not in subjects:
                    continue
                holding.append(taken.family)
                # "Renban lines" are those that look it, or the only lines that there are.
                if is_named and not colours and wording != _NAMING and taken.family:
                    states &= len(subjects) == 1 or taken.sense.is_usual_for(taken.family)
                elif wording != _HEADING and (states or "<mark>" in wording):
                    meant += subjects
                stated |= {index} if states else set()
        return stated if holding and _marks(meant) <= _marks(holding) else None

    def _subjects(self, taken: Taken, colours: set[str]) -> set[Family | None]:
        """The families that go by the same noun as this one, and have the colours."""
        if not (own := taken.family):
            usual = {*taken.sense.look.usual}
            return {None} if colours <= usual or ANY_COLOR in usual else set()
        alike = {
            other
            for _, _, other in self._taken
            if other and (NOUNS[other.kind], other.text) == (NOUNS[own.kind], own.text)
        }
        looks = [each.paints for each in alike]
        return {
            each
            for each in alike
            if all(
                each.paints in fitting(colour, self._colours, looks)
                and any(nearest([colour], paint) for paint in each.paints)
                for colour in colours
            )
        }


def _marks(families: Sequence[Family | None]) -> set[Mark]:
    return {mark for family in families if family for mark in family.marks}


def _wordings(sense: Sense, is_heading: bool, is_named: bool) -> Iterator[tuple[str, bool]]:
    """Each with whether it states the rule, and is no mere remark on it."""
    yield from ((each, True) for each in (_NAMING, *sense.look.wordings))
    yield from ((each, False) for each in sense.look.remarks)
    if is_heading:
        yield _HEADING, is_named
        yield sense.rule.name.replace("_", " "), False


def _phrases_for(taken: Taken) -> dict[str, str]:
    """What the marks of a reading may be called."""
    sense, family = taken.sense, taken.family
    kinds = [family.kind] if family else sense.look.mark
    looks = (x for x in sense.rule.looks if x == sense.look or {*x.mark} & {*kinds})
    names = " | ".join(name for look in looks for name in look.names) or "~"
    nouns = "|".join(sorted({noun for kind in kinds for noun in NOUNS[kind]})) or "~"
    nouns = sense.look.text if sense.look.text.isalpha() else nouns
    adjective = "(marked|indicated|shaded|coloured [<colour>] | <colour> [shaded])"
    adjective = adjective if {*kinds} & {*_NEED_AN_ADJECTIVE} else f"[{adjective}]"
    return {
        "name": f"({names}) [{names}]",
        "noun": f"({nouns}) [{nouns}|line]",
        "mark": f"[<each>] ([<colour>] <name> [<noun>] | {adjective} <noun>)",
    }


def _numbers(wording: str, phrases: Mapping[str, str], words: Tokens) -> dict[str, int] | None:
    """What its slots hold, if the words are this wording from first to last."""
    while PHRASE.search(wording):
        wording = PHRASE.sub(lambda name: f"({phrases.get(name[1], '~')})", wording)
    pattern, slots = _compiled(wording)
    if not (found := pattern.fullmatch(_spaced(words))):
        return None
    numbers = {(slot, int(n)) for slot, n in zip(slots, found.groups(), strict=True) if n}
    return dict(numbers) if len(dict(numbers)) == len(numbers) else None


def _spaced(words: Tokens) -> str:
    return "".join(f" {word}" for word in words)


@lru_cache(maxsize=1024)
def _compiled(wording: str) -> tuple[re.Pattern[str], list[str]]:
    """A regular expression for words that each follow a space, and the field of each group."""

    def translated(piece: str) -> str:
        if piece in _SYNTAX:
            return _SYNTAX[piece]
        if NUMBER_SLOT.fullmatch(piece):
            return " ([0-9]{1,9})"
        return f"(?:{'|'.join(re.escape(_spaced(words_of(x))) for x in piece.split('|'))})"

    pieces = re.findall(r"[][()]|[^][()\s]+", wording)
    return re.compile("".join(map(translated, pieces))), NUMBER_SLOT.findall(wording)
