"""Choosing a meaning for each family of marks, and for each sentence about the whole grid."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from snakeasp.formats.drawings import placing
from snakeasp.formats.drawings.basics import account_for_basics
from snakeasp.formats.drawings.clauses import sentences_of
from snakeasp.formats.drawings.families import Family, Way, grouped
from snakeasp.formats.drawings.finding import KINDS, LINE_KINDS, families_of, ornaments
from snakeasp.formats.drawings.marks import Mark, Stroke
from snakeasp.formats.drawings.matching import Matcher, Taken
from snakeasp.formats.drawings.meanings import Meaning, Text
from snakeasp.formats.drawings.placing import Made
from snakeasp.formats.drawings.trial import Trial
from snakeasp.formats.links.sketch import Entry, Sketch
from snakeasp.rules.loading.lookup import Rulebook


@dataclass(frozen=True)
class Reason:
    """Why `subject` was read as clues of `rule`: a `sentence` of the text, or else its look."""

    subject: str
    rule: str
    sentence: str = ""
    fault: str = ""


@dataclass
class Interpretation:
    """`struck` has the readings that the stored solution breaks, or that their rule refuses.

    `left_out` names the declared clues among those, and `struck_clues` has the clues of all.
    `guessed` has each sentence and reading that was understood only by guessing.
    """

    entries: list[Entry] = field(default_factory=list)
    reasons: list[Reason] = field(default_factory=list)
    by_look: list[Reason] = field(default_factory=list)
    struck: list[Reason] = field(default_factory=list)
    struck_clues: list[Made] = field(default_factory=list)
    guessed: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    doubts: dict[str, None] = field(default_factory=dict)
    ornaments: list[Mark] = field(default_factory=list)
    decoration: list[Mark] = field(default_factory=list)
    unread_marks: list[Mark] = field(default_factory=list)
    unread_sentences: list[str] = field(default_factory=list)


DECLARED = "the clues that the link declares"


def interpret(sketch: Sketch, text: Text, rulebook: Rulebook) -> Interpretation:
    """Most readings stand, so all are tried at once before each is tried by itself."""
    trial = Trial(sketch, rulebook)
    hopeful = _Interpreter(sketch, text, trial, lambda _: "").interpretation()
    if not (hopeful.entries and trial.fault(hopeful.entries)):
        return hopeful
    return _Interpreter(sketch, text, trial, trial.fault).interpretation()


class _Interpreter:
    def __init__(
        self,
        sketch: Sketch,
        text: Text,
        trial: Trial,
        fault: Callable[[Sequence[Entry]], str],
    ) -> None:
        self._sketch, self._marks, self._text = sketch, sketch.drawn, text
        self._trial, self._fault = trial, fault
        self._result = Interpretation()
        self._read: set[Mark] = set()
        self._spoken_for: set[Mark] = set()
        self._taken: list[tuple[Taken, Reason]] = []
        self._rules_of: dict[frozenset[Mark], list[Meaning]] = defaultdict(list)

    def interpretation(self) -> Interpretation:
        """What changes the cells' worths comes first, and what speaks of other clues last."""
        text, result = self._text, self._result
        text.forget()
        account_for_basics(text, self._sketch.board, str(self._sketch.regions))
        early = [each for each in text.of_the_grid if self._is_premise(each)]
        self._read_grid(early)
        self._read_declared()
        for kind in KINDS:
            self._read_kind(kind)
        self._read_grid(each for each in text.of_the_grid if each not in early)
        left = [mark for mark in self._marks if mark not in self._read]
        adorning = ornaments(left, self._read)
        result.ornaments = [mark for mark in left if mark in adorning]
        idle = adorning | set(result.decoration)
        result.struck_clues = [x for x in result.struck_clues if self._read.isdisjoint(x.marks)]
        result.unread_marks = [mark for mark in left if mark not in idle]
        self._match()
        return result

    def _match(self) -> None:
        """Tell what the text states, word for word, from what was guessed."""
        text, result = self._text, self._result
        matcher = Matcher(text, [taken for taken, _ in self._taken], self._sketch)
        unmatched = [each for each in sentences_of(text.words) if not matcher.matches(each)]
        result.unread_sentences = [each for each in text.unread() if each in unmatched]
        stated = {self._taken[index][1] for index in matcher.stated}
        result.by_look = [each for each in result.reasons if not (each.sentence or each in stated)]
        unsure = (x for taken, x in self._taken if x not in stated and self._is_guess(taken, x))
        result.guessed = [
            *(f"the sentence '{x}'" for x in unmatched if x not in result.unread_sentences),
            *(f"{each.subject} as {each.rule}" for each in unsure if not unmatched),
        ]

    def _is_guess(self, taken: Taken, reason: Reason) -> bool:
        """For a reading that no sentence states: whether the link or the look leaves it open."""
        family, result = taken.family, self._result
        if reason.sentence or not family:
            return bool(reason.sentence) and not (family and family.implied)
        # A text that explains other marks would explain these lines too, if they were clues.
        is_stray = family.kind == "line" and result.by_look != result.reasons
        return is_stray or sum(each.subject == reason.subject for each in result.by_look) > 1

    def _is_premise(self, meaning: Meaning) -> bool:
        rule = meaning.sense.rule
        return not (meaning.sense.look.beside or rule.independent)

    def _read_declared(self) -> None:
        for entries in grouped(self._sketch.entries, lambda entry: entry.rule):
            rule = entries[0].rule
            if fault := self._fault([*self._result.entries, *entries]):
                self._result.struck.append(Reason(DECLARED, rule, fault=fault))
                self._result.left_out += [each.summary for each in entries]
                self._result.struck_clues += map(Made, entries)
            else:
                self._result.entries += entries
                self._text.account_for_rule(rule)
                self._take_declared(entries)

    def _take_declared(self, entries: Sequence[Entry]) -> None:
        """A look with settings of its own speaks only of clues that have them."""
        first = entries[0]
        shared = {
            k: x for k, x in first.fields.items() if all(e.fields.get(k) == x for e in entries)
        }
        for sense in (each for each in self._text.senses if each.rule.name == first.rule):
            if all(str(shared.get(key)).lower() == x for key, x in sense.look.set):
                self._taken.append((Taken(sense, shared), Reason(DECLARED, first.rule)))

    def _read_grid(self, meanings: Iterable[Meaning]) -> None:
        for meaning in meanings:
            if any(entry.rule == meaning.sense.rule.name for entry in self._sketch.entries):
                self._text.account_for(meaning)
            else:
                self._offer(None, meaning, [placing.of_the_grid(meaning, self._sketch.board)])

    def _read_kind(self, kind: str) -> None:
        """Lines may share the shapes at their ends. Other marks are read once, but for a rule
        about all the marks of a look, such as the circles of arrows that also count."""
        board, text = self._sketch.board, self._text
        is_shared = (lambda mark: not isinstance(mark, Stroke)) if kind in LINE_KINDS else None
        free = [m for m in self._marks if m not in self._read or (is_shared and is_shared(m))]
        families = families_of(kind, free, board)
        whole = families if len(free) == len(self._marks) else families_of(kind, self._marks, board)
        for family in families:
            if text.is_decoration(text.about(family, families)):
                self._result.decoration += [each for each in self._marks if each in family.marks]
            for meaning in text.meanings(family, families):
                is_second = meaning.source is None and family.marks <= self._spoken_for
                if meaning.sense.look.gather != "all" and not is_second:
                    self._offer_ways(family, meaning, placing.ways_of(meaning, family))
            if text.about(family, families) and kind in LINE_KINDS:
                self._spoken_for |= family.marks
        gathering = [
            (meaning, family)
            for family in whole
            for meaning in text.meanings(family, whole)
            if meaning.sense.look.gather == "all"
        ]
        for alike in grouped(gathering, lambda pair: (pair[0].sense, pair[0].source)):
            self._gather(alike[0][0], [family for _, family in alike])

    def _gather(self, meaning: Meaning, families: list[Family]) -> None:
        """All the marks make one clue; or those that are nothing else; or each colour its own."""
        ways = [placing.ways_of(meaning, family) for family in families]
        together = tuple(chain.from_iterable(each[0] for each in ways))
        unread = tuple(place for place in together if self._read.isdisjoint(place.marks))
        merged = replace(families[0], ways=(together,))
        if not self._offer_ways(merged, meaning, list(dict.fromkeys([together, unread]))):
            for family, own in zip(families, ways, strict=True):
                self._offer_ways(family, meaning, own[len(families) == 1 :])

    def _offer_ways(self, family: Family, meaning: Meaning, ways: Sequence[Way]) -> bool:
        words, sketch = self._text.tokens, self._sketch
        made = (placing.made_of(meaning, way, family.name, words, sketch) for way in ways)
        is_taken = self._offer(family, meaning, made)
        if is_taken and family.branches and not sketch.solution:
            self._result.doubts[f"whether {family.name} branch, or only share cells"] = None
        return is_taken

    def _offer(self, family: Family | None, meaning: Meaning, ways: Iterable[list[Made]]) -> bool:
        """Take the first way that stands, unless the marks are already read as this or more."""
        result, (rule, look) = self._result, (meaning.sense.rule.name, meaning.sense.look)
        earlier = self._rules_of[frozenset(family.marks if family else ())]
        if any(rule in (each.sense.rule.name, *each.sense.look.covers) for each in earlier):
            self._text.account_for(meaning._replace(numbers={}))
            return True
        if look.beside and not any(map(self._has_plain, look.beside)):
            return False
        subject = family.name if family else "the text"
        reason = Reason(subject, rule, meaning.source.sentence if meaning.source else "")
        fault, struck = "", list[Made]()
        for way in ways:
            misfits = self._trial.misfits([each.entry for each in way]) if way else []
            if not (made := [each for each in way if each.entry not in misfits]):
                continue
            known = {entry.key for entry in result.entries}
            new = list({x.entry.key: x.entry for x in made if x.entry.key not in known}.values())
            if not (new and (fault := self._fault([*result.entries, *new]))):
                result.entries += new
                result.reasons += [reason] * bool(new)
                earlier.append(meaning)
                self._read.update(mark for each in made for mark in each.marks)
                self._text.account_for(meaning)
                # "All dots are given" speaks of the marks of the rules that it stands beside.
                beside = [x.family for x, _ in self._taken if x.sense.rule.name in look.beside]
                for each in beside or [family]:
                    self._taken.append((Taken(meaning.sense, meaning.numbers, each), reason))
                return True
            struck = struck or made
        result.struck += [replace(reason, fault=fault)] * bool(fault)
        result.struck_clues += struck if meaning.source else ()
        return False

    def _has_plain(self, rule: str) -> bool:
        """Whether there are clues of a rule, and none with a number of its own."""
        entries = [entry for entry in self._result.entries if entry.rule == rule]
        numbers = (value for entry in entries for value in entry.fields.values())
        return bool(entries) and not any(isinstance(value, int) for value in numbers)
