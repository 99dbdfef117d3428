"""Confirming a guess: each sentence must be, word for word, a wording that a rule declares."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache

from snakeasp.formats.drawings.colours import COLOUR_WORDS, fitting, nearest
from snakeasp.formats.drawings.english import NOUNS, NUMBER, Tokens, spaced, words_of
from snakeasp.formats.drawings.families import Family
from snakeasp.formats.drawings.guessing import Meaning, RulesText, Sense
from snakeasp.formats.drawings.sketch import Sketch
from snakeasp.model.look import ANY_COLOR, NUMBER_SLOT, PHRASE, PHRASES

_JOINTS = (":", ";", "and", "while")
_LONGEST_STATEMENT = 80
_NEED_AN_ADJECTIVE = ("shading", "inward", "outward", "diagonal")
"""A bare "cell" or "diagonal" is any one, not just those that are drawn."""

_HEADING = "<mark> [sudoku] [rule|constraint] [[also] apply|applies]"
_NAMING = "[<digits> on] <mark> is|form [a] <name> [<noun>]"
_SYNTAX = {"(": "(?:", ")": ")", "[": "(?:", "]": ")?", "|": "|", "{}": NUMBER}

_CHAOS_WORDINGS = (
    "chaos construction",
    "divide the grid in [<size>] region [each] [consisting] of [<size>]"
    " orthogonally connected cell",
    "[the] region (not overlap | is [to is] determined|deduced|found [by the solver])",
)
_WORDINGS_OF_NO_RULE = (
    "[[normal|standard|classic] sudoku rule apply [ie]] place|put|enter (each of | a digit from |"
    " [the] digit | ) <range> [<once>] in each|every <houses> [<once> | without repeat|repetition]",
    "fill each|every|all <houses> with [the] [digit] <range> [<once> | without [any] repeat]",
    "each|every <houses> contain|hold [each of] [the] [digit] <range> [<once>]",
    "[the] digit <range> appear <once> in each|every <houses>",
    "[the] [normal|standard|classic|usual|regular] [<shape>] sudoku [rule] [apply]",
    "rule | fog [of war]",
    "not all [possible] [black|white] [kropki] dot|x|v [and|or dot|v] is [necessarily] given|shown",
    "[there is] no negative constraint",
    "[the grid is [partially] covered in|by|with] fog [cover the grid]",
    "[placing|entering] [a] correct digit [may|will] clear|reveal ([some of] [the] fog|it)"
    " [somewhere in the grid | from|in the (adjacent cell | cell around it)]",
    "[<each>] [<colour>] line|cage|circle|square|dot is [only|just|purely] [for] decoration [only]",
    "no guessing is required|necessary|needed | have fun | good luck | enjoy",
)


class Matcher:
    """`stated` collects those of the meanings `taken` that a matched sentence confirms."""

    def __init__(self, text: RulesText, taken: Collection[Meaning], sketch: Sketch) -> None:
        self._colours = text.tokens.intersection(COLOUR_WORDS)
        self._phrases = PHRASES | _grid_phrases(sketch)
        self._taken = {each: self._phrases | _phrases_for(each) for each in taken}
        self._basics = _WORDINGS_OF_NO_RULE + _CHAOS_WORDINGS * (sketch.regions == "chaos")
        self.stated: set[Meaning] = set()

    def matches(self, sentence: str) -> bool:
        """Whether it is wholly made of statements, with one of `_JOINTS` between each two."""
        words = words_of(sentence)
        stops = [at for at, word in enumerate(words) if word in _JOINTS] + [len(words)]
        reached: dict[int, set[Meaning]] = {0: set()}
        for start in (0, *(stop + 1 for stop in stops[:-1])):
            for stop in stops if start in reached else ():
                if 0 <= stop - start <= _LONGEST_STATEMENT:
                    is_heading = not start and words[stop : stop + 1] in ((), (":",))
                    if (found := self._statement(words[start:stop], is_heading)) is not None:
                        reached[stop + 1] = reached.get(stop + 1, set()) | reached[start] | found
        self.stated |= reached.get(len(words) + 1, set())
        return len(words) + 1 in reached

    def _statement(self, words: Tokens, is_heading: bool) -> set[Meaning] | None:
        """The readings that these words state; None, unless they hold for all that they name."""
        if not words or any(_numbers(x, self._phrases, words) is not None for x in self._basics):
            return set()
        stated: set[Meaning] = set()
        holding: list[Family | None] = []
        meant: list[Family | None] = []
        colours = set(words).intersection(COLOUR_WORDS)
        for taken, phrases in self._taken.items():
            is_named = bool(_compiled(phrases["name"]).search(spaced(words)))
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
                stated |= {taken} if states else set()
        held = {mark for family in holding if family for mark in family.marks}
        return stated if holding and all(x.marks <= held for x in meant if x) else None

    def _subjects(self, taken: Meaning, colours: set[str]) -> set[Family | None]:
        """The families that go by the same noun as this one, and have the colours."""
        if not (own := taken.family):
            usual = {*taken.sense.look.usual}
            return {None} if colours <= usual or ANY_COLOR in usual else set()
        families = filter(None, (each.family for each in self._taken))
        alike = {x for x in families if (NOUNS[x.kind], x.text) == (NOUNS[own.kind], own.text)}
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


def _wordings(sense: Sense, is_heading: bool, is_named: bool) -> Iterator[tuple[str, bool]]:
    """Each with whether it states the rule, and is no mere remark on it."""
    yield from ((each, True) for each in (_NAMING, *sense.look.wordings))
    yield from ((each, False) for each in sense.look.remarks)
    if is_heading:
        yield _HEADING, is_named
        yield sense.rule.name.replace("_", " "), False


def _phrases_for(taken: Meaning) -> dict[str, str]:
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
    if not (found := _compiled(wording).fullmatch(spaced(words))):
        return None
    slots = zip(NUMBER_SLOT.findall(wording), found.groups(), strict=True)
    numbers = {(slot, int(number)) for slot, number in slots if number}
    return dict(numbers) if len(dict(numbers)) == len(numbers) else None


@lru_cache(maxsize=1024)
def _compiled(wording: str) -> re.Pattern[str]:
    pieces = re.findall(r"[][()]|[^][()\s]+", NUMBER_SLOT.sub("{}", wording))
    return re.compile(r"(?<!\S)" + "".join(_SYNTAX.get(x) or _either(x) for x in pieces))


def _either(words: str) -> str:
    return f"(?:{'|'.join(re.escape(spaced(words_of(each))) for each in words.split('|'))})"


def _grid_phrases(sketch: Sketch) -> dict[str, str]:
    board, region = sketch.board, "<box>" if sketch.regions == "boxes" else "[irregular] region"
    lowest, highest = board.digits[0], board.digits[-1]
    sides = board.grids[0].box or ()
    return {
        "lowest": f"[the] ({lowest} | smallest [digit])",
        "highest": f"[the] ({highest} | largest [digit])",
        "range": f"[from] {lowest}-{highest}",
        "size": str(board.size),
        "shape": f"{board.rows}x{board.columns}",
        "box": f"[{'x'.join(map(str, sides))} | {'x'.join(map(str, sides[::-1]))}] box|region",
        "once": "[exactly] once [each]",
        "houses": "row [and] column" + f" [and] [marked] {region}" * (sketch.regions != "none"),
        "colour": "|".join(COLOUR_WORDS),
    }
