"""Letting the user say what a drawing means, where it was only guessed or not read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from snakeasp.formats.drawings import interpreting, placing
from snakeasp.formats.drawings.english import sentences_of, tokens_of
from snakeasp.formats.drawings.families import Family, core, grouped
from snakeasp.formats.drawings.guessing import Meaning, RulesText, Sense
from snakeasp.formats.drawings.interpreting import BROKEN, KINDS, Chosen, Interpretation, interpret
from snakeasp.formats.drawings.marks import Mark, Stroke
from snakeasp.formats.drawings.sketch import Entry, Sketch
from snakeasp.model.errors import Mistake
from snakeasp.model.look import Look
from snakeasp.model.messages import quoted
from snakeasp.model.rule import Rule
from snakeasp.rules.loading.lookup import Rulebook

DECORATION, CONFIRMED, TEXT = "decoration", "confirmed", "text"


class Topic(NamedTuple):
    """What a choice is about: a family of marks with its sentence, a sentence, or a caveat."""

    name: str
    marks: frozenset[Mark] = frozenset()
    sentence: str = ""

    @property
    def subjects(self) -> set[Mark | str]:
        return {*core(self.marks)} or {self.sentence or self.name}

    def is_called(self, name: str) -> bool:
        """The notes call marks by their look: the grey thermometers are grey lines there."""
        looks = {mark.look.partition(" outlined")[0] for mark in core(self.marks)}
        return name.removesuffix("s") in {self.name.lower().removesuffix("s"), *looks}


class Chooser:
    """`found` is the drawing as read after the `choices`, each as in "blue lines=renbans".

    `guess` is how it is read without any. Where there is none, nothing is guessed.
    """

    def __init__(
        self, sketch: Sketch, text: RulesText, rulebook: Rulebook, guess: Interpretation | None
    ) -> None:
        self.sketch, self._text, self._rulebook = sketch, text, rulebook
        self._checker = interpreting.Checker(sketch, rulebook)
        self._barred = set[Mark | str](() if guess else [*sketch.drawn, *sentences_of(text.words)])
        self.found = guess or interpret(sketch, text, rulebook, Chosen(barred=self._barred))
        sentences = enumerate(dict.fromkeys(sentences_of(text.words)), 1)
        self.topics = [
            *self._families_in_doubt(),
            *(Topic(f"sentence {number}", sentence=each) for number, each in sentences),
            *map(Topic, [*sketch.caveats, *sketch.remarks, *self.found.doubts, TEXT]),
        ]
        self.choices: list[tuple[Topic, str]] = []

    def choose(self, choices: Sequence[str]) -> None:
        """Rules that change what clues mean come before the guesses, which may need them."""
        self.choices = [pair for each in choices for pair in self._parsed(each)]
        chosen, first = Chosen(barred={*self._barred}), list[Entry]()
        for topic, meaning in sorted(self.choices, key=lambda pair: bool(pair[0].marks)):
            chosen.settled |= topic.subjects
            if meaning == DECORATION and topic.marks:
                chosen.decoration |= topic.marks
            elif meaning not in (CONFIRMED, DECORATION):
                clues, fault = self._clues(topic, meaning, first)
                is_first = not (topic.marks or fault or self._is_independent(clues[0]))
                (first if is_first else chosen.clues).extend(clues)
            if meaning != CONFIRMED:
                chosen.barred |= topic.subjects
                chosen.ends |= topic.marks - topic.subjects
        explained = {topic for topic, meaning in self.choices if meaning != DECORATION}
        for alike in grouped((x for x in self.topics if x.marks), lambda x: x.sentence):
            chosen.settled |= {alike[0].sentence} if explained.issuperset(alike) else set()
        sketch = replace(self.sketch, entries=[*first, *self.sketch.entries])
        self.found = interpret(sketch, self._text, self._rulebook, chosen)
        caveats, remarks = (
            [x for x in texts if x not in chosen.settled]
            for texts in (sketch.caveats, sketch.remarks)
        )
        is_broken = chosen.clues and self._checker.fault(self.found.entries) == BROKEN
        caveats += [interpreting.CONTRADICTION] * bool(is_broken)
        self.sketch = replace(self.sketch, caveats=caveats, remarks=remarks)

    def guessed(self, topic: Topic) -> list[interpreting.Reason]:
        return [why for each, why in self.found.taken.items() if each.subjects & topic.subjects]

    def options(self, topic: Topic) -> Iterator[tuple[str, bool]]:
        """The meanings that make clues of it, and whether their rule is known in this shape."""
        kinds = {family.kind for family in self._families(topic.marks)}
        numbers = dict.fromkeys(filter(str.isdigit, tokens_of(topic.sentence)))
        for rule in (each for each in self._rulebook.readable if each.kind == "rule"):
            looks = [x for x in rule.looks if kinds & {*x.mark} or not (x.mark or topic.marks)]
            fields = [x.name for x in rule.fields if x.type == "number" and looks]
            settings = [(), *(x.set for x in looks), *(((x, n),) for x in fields for n in numbers)]
            for each in dict.fromkeys(settings):
                if self._ways(topic, rule, dict(each)):
                    yield ", ".join([rule.name, *map(": ".join, each)]), bool(looks)

    def fault(self, topic: Topic, meaning: str) -> str:
        """What speaks against a meaning, beside the clues that it could depend on."""
        others = [x for x in self.found.entries if topic.subjects.isdisjoint(x.marks)]
        context = [x for x in others if not (topic.marks and self._is_independent(x))]
        return self._clues(topic, meaning, context)[1]

    def _is_independent(self, clue: Entry) -> bool:
        return self._rulebook.find(clue.rule, None).independent

    def _parsed(self, choice: str) -> list[tuple[Topic, str]]:
        name, _, meaning = (" ".join(part.split()) for part in choice.rpartition("="))
        if not (name and meaning):
            raise Mistake(
                None, f"{quoted(choice)} must name marks and a rule: 'blue lines=renbans'"
            )
        named = [x for x in self.topics if x.name == name]
        named = named or [x for x in self.topics if x.is_called(name.lower().removeprefix("the "))]
        if not named:
            known = ", ".join(x.name for x in self.topics if x.marks or x.sentence) or TEXT
            raise Mistake(None, f"this link has no {quoted(name)} to read; it has: {known}")
        if meaning == CONFIRMED and any(x.marks and not self.guessed(x) for x in named):
            raise Mistake(None, f"the {name} were not read, so there is nothing to confirm")
        return [(topic, meaning) for topic in named]

    def _clues(self, topic: Topic, meaning: str, context: list[Entry]) -> tuple[list[Entry], str]:
        """The solution only decides how marks that touch are divided into clues."""
        name, *settings = map(str.strip, meaning.split(","))
        rule = self._rulebook.find(self._rulebook.name_of(name), None)
        stated = {
            key.strip(): x.strip() for key, _, x in (each.partition(":") for each in settings)
        }
        if not (ways := self._ways(topic, rule, stated)):
            usual = "; ".join(each for each, is_usual in self.options(topic) if is_usual)
            advice = f"choose from: {usual or DECORATION}"
            raise Mistake(None, f"{quoted(meaning)} does not fit {quoted(topic.name)}; {advice}")
        faults = []
        for way in ways:
            faults.append(self._checker.fault(placing.joined(context, way)))
            if not faults[-1]:
                return way, ""
        return ways[0], faults[0]

    def _ways(self, topic: Topic, rule: Rule, settings: dict[str, str]) -> list[list[Entry]]:
        """The sets of clues that stand for the most of its marks."""
        ways = []
        if not topic.marks and all(each.name in settings for each in rule.required_fields):
            ways.append([Entry(topic.name, rule.name, settings)])
        for families in grouped(self._families(topic.marks), lambda family: family.kind):
            for look in _looks(rule, families[0], settings):
                meanings = [Meaning(Sense(rule, look), settings, family=x) for x in families]
                for parts in zip(*(each.ways for each in meanings), strict=False):
                    way = sum(parts, ())
                    ways.append(placing.clues_of(meanings[0], way, ["letter"], self.sketch))
        ways = [made for way in ways if way and (made := self._checker.well_formed(way))]
        sizes = [
            len(topic.subjects & {mark for clue in way for mark in clue.marks}) for way in ways
        ]
        is_of_use = any(sizes) or not topic.marks
        return [way for way, n in zip(ways, sizes, strict=True) if n == max(sizes) and is_of_use]

    def _families(self, marks: frozenset[Mark]) -> list[Family]:
        """All that can be seen in these marks. Lines may end in any shape, and signs lie by cages."""
        families = []
        for kind in KINDS if marks else ():
            may_share = kind in (*interpreting.LINE_KINDS, "cage_sign")
            seen = (
                x
                for x in self.sketch.drawn
                if x in marks or (may_share and not isinstance(x, Stroke))
            )
            families += interpreting.families_of(kind, seen, self.sketch.board)
        return [family for family in families if core(family.marks) <= marks]

    def _families_in_doubt(self) -> Iterator[Topic]:
        """Those that were read, then the largest that can be made of the rest, then what is left."""
        found, unread = self.found, frozenset(self.found.unread_marks)
        read = [each for each in found.taken.items() if each[0].family]
        names = set()
        for alike in grouped(read, lambda pair: pair[0].family and pair[0].family.name):
            families = [each.family for each, _ in alike if each.family]
            names.add(name := families[0].name.removeprefix("the "))
            marks = frozenset(mark for family in families for mark in family.marks)
            yield Topic(name, marks - unread, alike[0][1].sentence)
        loose, left, topics = self._families(unread), set(unread), []
        for family in sorted(loose, key=lambda family: -len(family.marks)):
            if core(family.marks) <= left:
                about = self._text.about(family, [x for x in loose if x.kind == family.kind])
                sentence = next((x.sentence for x in about if x.sentence in found.unmatched), "")
                name = family.name.removeprefix("the ")
                topics.append(Topic(name, frozenset(family.marks & left), sentence))
                left -= family.marks
        topics += [Topic(f"{x.look}s", frozenset([x])) for x in found.unread_marks if x in left]
        for same in grouped(topics, lambda topic: topic.name):
            name = "other " * (same[0].name in names) + same[0].name
            yield Topic(name, frozenset().union(*(x.marks for x in same)), same[0].sentence)


def _looks(rule: Rule, family: Family, settings: dict[str, str]) -> list[Look]:
    """The rule's own for such marks, or else one that its fields suggest."""
    own = [x for x in rule.looks if family.kind in x.mark and {*x.set} <= settings.items()]
    labels = (x.name for x in rule.fields if x.type.startswith(("number", "digit")))
    label = next(labels, "") if any(place.label for place in family.ways[0]) else ""
    look = Look(0, label=label, gather="connected" if family.kind == "shading" else "each")
    if any(field.type == "groups" for field in rule.required_fields):
        look = look._replace(gather="all")
    return [x for x in own or [look] if x.label not in settings]
