"""Letting the user say what a drawing means, where it was only guessed or not read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from snakeasp.formats.drawings import interpreting, placing
from snakeasp.formats.drawings.english import sentences_of
from snakeasp.formats.drawings.families import Family, core
from snakeasp.formats.drawings.guessing import Meaning, RulesText, Sense
from snakeasp.formats.drawings.interpreting import BROKEN, Checker, Chosen, Interpretation
from snakeasp.formats.drawings.marks import Mark, Stroke
from snakeasp.formats.drawings.sketch import Entry, Sketch, grouped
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
    `refusal` says why the choices cannot stand as they are.
    """

    def __init__(
        self,
        sketch: Sketch,
        rulebook: Rulebook,
        text: RulesText | None,
        guess: Interpretation | None,
        choices: Sequence[str],
    ) -> None:
        self._text = text = text or RulesText(
            sketch.texts.get("description", ""), rulebook.readable
        )
        self.sketch, self._rulebook, self.refusal = sketch, rulebook, ""
        self._checker, self._families = Checker(sketch, rulebook), cache(self._families_in)
        sentences = dict.fromkeys(sentences_of(text.words))
        chosen = Chosen(barred=set() if guess else {*sketch.drawn, *sentences})
        self.found = guess or interpreting.interpret(sketch, text, rulebook, chosen)
        self.topics = [
            *self._family_topics(),
            *(Topic(f"sentence {n}", sentence=each) for n, each in enumerate(sentences, 1)),
            *map(Topic, [*sketch.caveats, *sketch.remarks, *self.found.doubts, TEXT]),
        ]
        self.choices = [pair for each in choices for pair in self._parsed(each)]
        if choices:
            self._apply(chosen)

    def readings(self, topic: Topic) -> list[interpreting.Reason]:
        return [why for each, why in self.found.taken.items() if each.subjects & topic.subjects]

    def options(self, topic: Topic) -> list[tuple[str, bool]]:
        """The rules that make clues of it. Those that are known in this shape come first."""
        kinds = [family.kind for family in self._families(topic.marks)] or [""]
        ranks = {}
        for rule in (x for x in self._rulebook.readable if x.kind == "rule"):
            known = {kind for look in rule.looks for kind in look.mark or [""]}
            if self._ways(topic, rule, {}):
                ranks[rule.name] = [kind not in known for kind in kinds]
        return [(name, not all(ranks[name])) for name in sorted(ranks, key=ranks.__getitem__)]

    def fault(self, topic: Topic, meaning: str) -> str:
        """What speaks against a meaning, beside the clues that it could depend on."""
        others = [x for x in self.found.entries if topic.subjects.isdisjoint(x.marks)]
        context = [x for x in others if not (topic.marks and self._is_independent(x))]
        return self._clues(topic, meaning, context)[1]

    def _parsed(self, choice: str) -> list[tuple[Topic, str]]:
        name, _, meaning = (" ".join(part.split()) for part in choice.rpartition("="))
        named = [x for x in self.topics if x.name == name]
        named = named or [x for x in self.topics if x.is_called(name.lower().removeprefix("the "))]
        if not (named and meaning):
            known = ", ".join(x.name for x in self.topics if x.marks or x.sentence) or TEXT
            raise Mistake(None, f"{quoted(choice)} is not MARKS=RULE with any of these: {known}")
        return [(topic, meaning) for topic in named]

    def _apply(self, chosen: Chosen) -> None:
        """Rules that change what clues mean come before the guesses, which may need them."""
        sketch, first = self.sketch, list[Entry]()
        for topic, meaning in sorted(self.choices, key=lambda pair: bool(pair[0].marks)):
            chosen.settled |= topic.subjects
            if (topic, CONFIRMED) not in self.choices:
                chosen.barred |= topic.subjects
                chosen.ends |= topic.marks - topic.subjects
            if meaning == DECORATION:
                chosen.decoration |= topic.marks
            elif meaning != CONFIRMED:
                chosen.clues += (clues := self._clues(topic, meaning, first)[0])
                first += [x for x in clues if not (topic.marks or self._is_independent(x))]
        # A sentence is settled once each family that it speaks of has a rule.
        ruled = {topic for topic, meaning in self.choices if meaning != DECORATION}
        waiting = {x.sentence for x in self.topics if x.marks and x not in ruled}
        chosen.settled |= {topic.sentence for topic in ruled} - waiting
        chosen.first = [] if first and self._checker.fault(first) else first
        self.found = interpreting.interpret(sketch, self._text, self._rulebook, chosen)
        fault = self._checker.fault(self.found.entries) if chosen.clues else ""
        self.refusal = "" if fault in (BROKEN, interpreting.TOO_SLOW) else fault
        for topic in (x for x, meaning in self.choices if meaning == CONFIRMED and x.marks):
            if not self.readings(topic):
                self.refusal = f"the {topic.name} were not read, so there is nothing to confirm"
        caveats = [*sketch.caveats, *[interpreting.CONTRADICTION] * (fault == BROKEN)]
        self.sketch = replace(sketch, caveats=[x for x in caveats if x not in chosen.settled])
        self.sketch.remarks = [x for x in sketch.remarks if x not in chosen.settled]

    def _is_independent(self, clue: Entry) -> bool:
        return self._rulebook.find(clue.rule, None).independent

    def _clues(self, topic: Topic, meaning: str, context: list[Entry]) -> tuple[list[Entry], str]:
        """With their fault. The solution only decides how marks that touch are divided."""
        name, *settings = map(str.strip, meaning.split(","))
        rule = self._rulebook.find(self._rulebook.name_of(name), None)
        stated = {key: x.strip() for key, _, x in (each.partition(":") for each in settings)}
        if not (ways := self._ways(topic, rule, stated)):
            usual = ", ".join(each for each, is_usual in self.options(topic) if is_usual)
            advice = f"choose from: {usual or DECORATION}"
            raise Mistake(None, f"{quoted(meaning)} does not fit {quoted(topic.name)}; {advice}")
        checked = [(way, self._checker.fault(placing.joined(context, way))) for way in ways]
        return min(checked, key=lambda pair: bool(pair[1]))

    def _ways(self, topic: Topic, rule: Rule, settings: dict[str, str]) -> list[list[Entry]]:
        """The sets of clues that stand for the most of its marks."""
        ways = [] if topic.marks else [[Entry(topic.name, rule.name, settings)]]
        kinds = grouped(self._families(topic.marks), lambda family: family.kind)
        looks = [each for each in rule.looks if not each.set]
        is_known = any(x[0].kind in look.mark for x in kinds for look in looks)
        for families in kinds:
            may_make = not is_known and all(each.marks <= topic.marks for each in families)
            own = [Sense(rule, x) for x in looks if families[0].kind in x.mark]
            for sense in [_sense_of(rule, families[0])] if may_make else own:
                meanings = [Meaning(sense, settings, family=x) for x in families]
                for way in (sum(x, ()) for x in zip(*(x.ways for x in meanings), strict=False)):
                    ways.append(placing.clues_of(meanings[0], way, ["letter"], self.sketch))
        ways = list(filter(None, map(self._checker.well_formed, ways)))
        sizes = [len(topic.subjects & {x for clue in way for x in clue.marks}) for way in ways]
        most = max([*sizes, bool(topic.marks)])
        return [way for way, size in zip(ways, sizes, strict=True) if size == most]

    def _families_in(self, marks: frozenset[Mark]) -> list[Family]:
        """All that can be seen in these marks, with any shape that lines end in or signs lie by."""
        own = [x for x in self.sketch.drawn if x in marks]
        wider = [x for x in self.sketch.drawn if x in marks or not isinstance(x, Stroke)]
        families = []
        for kind in interpreting.KINDS if marks else ():
            seen = wider if kind in (*interpreting.LINE_KINDS, "cage_sign") else own
            families += interpreting.families_of(kind, seen, self.sketch.board)
        return [family for family in families if core(family.marks) <= marks]

    def _family_topics(self) -> Iterator[Topic]:
        """Marks that were not read go into the largest families that they make, and come first."""
        found, topics, left = self.found, [], set(self.found.unread_marks)
        for family, why in ((x.family, why) for x, why in found.taken.items() if x.family):
            if marks := frozenset(family.marks - left):
                topics.append(Topic(family.name, marks, why.sentence))
        read, loose = {topic.name for topic in topics}, self._families(frozenset(left))
        for family in sorted(loose, key=lambda family: -len(family.marks)):
            about = self._text.about(family, [x for x in loose if x.kind == family.kind])
            sentence = next((x.sentence for x in about if x.sentence in found.unmatched), "")
            name = family.name.replace("the ", "other ", family.name in read)
            if core(family.marks) <= left:
                topics.append(Topic(name, frozenset(family.marks & left), sentence))
                left -= family.marks
        for mark in filter(left.__contains__, found.unread_marks):
            topics.append(Topic(f"stray {mark.look.partition(' outlined')[0]}s", frozenset([mark])))
        for same in grouped(sorted(topics, key=lambda x: x.name in read), lambda x: x.name):
            marks = frozenset().union(*(each.marks for each in same))
            yield Topic(name := same[0].name.removeprefix("the "), marks, same[0].sentence)
            if ends := marks - core(marks):
                yield Topic(f"ends of {name}", ends)


def _sense_of(rule: Rule, family: Family) -> Sense:
    """For a rule that has no look for these marks: their cells and label go into its fields."""
    place, types = family.ways[0][0], [field.type for field in rule.fields]
    wanted = "cell" if len(place.cells) == 1 else "cells"
    if wanted in types and not rule.required_fields:
        rule = replace(
            rule, fields=tuple(replace(x, required=x.type == wanted) for x in rule.fields)
        )
    labels = (x.name for x in rule.fields if x.type.startswith(("number", "digit")) and place.label)
    look = Look(
        0, label=next(labels, ""), gather="connected" if family.kind == "shading" else "each"
    )
    is_of_groups = any(field.type == "groups" for field in rule.required_fields)
    return Sense(rule, look._replace(gather="all") if is_of_groups else look)
