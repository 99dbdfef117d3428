"""Choosing a meaning for each family of marks, and for each sentence about the whole grid."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from snakeasp.formats.drawings import lines, placing, shapes
from snakeasp.formats.drawings.colours import are_alike, is_blank
from snakeasp.formats.drawings.english import sentences_of
from snakeasp.formats.drawings.families import Family, Sheet, Way, core
from snakeasp.formats.drawings.guessing import Meaning, RulesText
from snakeasp.formats.drawings.marks import NEAR, Cage, Mark, Shape, Stroke
from snakeasp.formats.drawings.matching import Matcher
from snakeasp.formats.drawings.sketch import Entry, Sketch, grouped
from snakeasp.model.board import Board
from snakeasp.model.errors import PuzzleError
from snakeasp.rules.loading.lookup import Rulebook
from snakeasp.solver.engine.session import SearchOptions, Session
from snakeasp.solver.validation import InvalidClues, checked_program

DECLARED = "the clues that the link declares"
BROKEN, TOO_SLOW = "the stored solution breaks that", "it takes too long to check"
CONTRADICTION = "the link's own solution, which breaks the clues as read"

_MOST_LOOKS = 40
"""More looks of one kind make a picture, not clues."""

_Finder = Callable[[Sheet, str], Iterator[Family]]

LINE_KINDS: dict[str, _Finder] = {
    **dict.fromkeys(("pill_arrow", "arrow"), lines.arrows),
    "diagonal": lines.diagonals,
    "thermometer": lines.thermometers,
    **dict.fromkeys(("diamond_line", "circled_line"), lines.lines_between),
    "line": lines.plain_lines,
    "wall": lines.walls,
}
KINDS: dict[str, _Finder] = {
    **LINE_KINDS,
    "cage_sign": shapes.cage_signs,
    "cage": shapes.cage_families,
    **dict.fromkeys(("inward", "outward"), shapes.extremes),
    "pointer": shapes.pointers,
    "shading": shapes.shadings,
    **dict.fromkeys(("circle", "square", "diamond"), shapes.symbols),
    "letter": shapes.letters,
    "dot": shapes.dots,
    "chevron": shapes.chevrons,
    "corner": shapes.corners,
    **dict.fromkeys(("outside_arrow", "outside"), shapes.outside),
}
"""In the order in which they take their marks: a thermometer's line is no plain line."""

# With the digits known, only hidden structure is left to search for. A budget of conflicts gives
# the same draft on every machine; the time limit is for a rule that takes too long to ground.
_CONFLICTS = 5_000
_SECONDS = 20.0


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
    `guessed` has each sentence and reading that was understood only by guessing: those that
    are `unmatched` and `unsure`.
    """

    entries: list[Entry] = field(default_factory=list)
    reasons: list[Reason] = field(default_factory=list)
    by_look: list[Reason] = field(default_factory=list)
    struck: list[Reason] = field(default_factory=list)
    struck_clues: list[Entry] = field(default_factory=list)
    guessed: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    doubts: dict[str, None] = field(default_factory=dict)
    ornaments: list[Mark] = field(default_factory=list)
    decoration: list[Mark] = field(default_factory=list)
    unread_marks: list[Mark] = field(default_factory=list)
    unread_sentences: list[str] = field(default_factory=list)
    taken: dict[Meaning, Reason] = field(default_factory=dict)
    unmatched: list[str] = field(default_factory=list)
    unsure: list[Reason] = field(default_factory=list)


@dataclass
class Chosen:
    """What the user says. No guess is made of marks and sentences that are `barred`, and those
    that are `settled` are not in doubt. `ends` are the shapes that go with barred lines. Of the
    `clues`, the guesses are checked beside the `first` alone."""

    clues: list[Entry] = field(default_factory=list)
    first: list[Entry] = field(default_factory=list)
    decoration: set[Mark] = field(default_factory=set)
    barred: set[Mark | str] = field(default_factory=set)
    settled: set[Mark | str] = field(default_factory=set)
    ends: set[Mark] = field(default_factory=set)


class Checker:
    """Checks clues against the solution that a link stores. It can refute them, not prove them."""

    def __init__(self, sketch: Sketch, rulebook: Rulebook) -> None:
        self._bare, self._rulebook = sketch.bare(), rulebook
        self._solution = sketch.solution

    def well_formed(self, entries: list[Entry]) -> list[Entry]:
        """Less those that a puzzle file could not have, such as a line that is too short."""
        with suppress(PuzzleError):  # too many faults to list
            _, faults = replace(self._bare, entries=entries).checked(self._rulebook, "")
            return [entry for entry in entries if all(entry is not each for each, _ in faults)]
        return []

    def fault(self, entries: Sequence[Entry]) -> str:
        """Why these clues cannot all be meant; nothing, if they may be."""
        puzzle, faults = replace(self._bare, entries=list(entries)).checked(self._rulebook, "")
        if faults:
            return faults[0][1]
        with Session(SearchOptions(timeout=_SECONDS, threads=1)) as session:
            try:
                program = checked_program(puzzle, session)
            except InvalidClues as error:
                return error.problems[0].message.partition(": ")[2]
            if not self._solution:
                return ""
            session.ground(program.with_settled(self._solution.items()).for_solving())
            is_refuted = session.solve(1, conflicts=_CONFLICTS) and not session.answers
            return BROKEN * is_refuted
        if session.by_keyboard:
            raise KeyboardInterrupt
        return TOO_SLOW


def interpret(
    sketch: Sketch, text: RulesText, rulebook: Rulebook, chosen: Chosen | None = None
) -> Interpretation:
    """Most readings are right, so all are checked at once, and one by one only if that fails."""
    checker, chosen = Checker(sketch, rulebook), chosen or Chosen()
    found = _Interpreter(sketch, text, checker, chosen, checks=False).interpretation()
    if found.entries and checker.fault(found.entries):
        found = _Interpreter(sketch, text, checker, chosen, checks=True).interpretation()
    return replace(found, entries=placing.joined(found.entries, chosen.clues))


class _Interpreter:
    def __init__(
        self, sketch: Sketch, text: RulesText, checker: Checker, chosen: Chosen, checks: bool
    ) -> None:
        self._sketch, self._marks, self._text, self._chosen = sketch, sketch.drawn, text, chosen
        self._checker, self._fault = checker, checker.fault if checks else lambda _: ""
        self._result = Interpretation(list(chosen.first))
        self._read: set[Mark] = set()
        self._spoken_for: set[Mark] = set()
        self._taken = self._result.taken
        self._rules_of: dict[frozenset[Mark], list[Meaning]] = defaultdict(list)

    def interpretation(self) -> Interpretation:
        """Rules that change what clues mean are read first, and those about other clues last."""
        text, result = self._text, self._result
        text.start_reading(self._sketch.board, str(self._sketch.regions))
        late = [x for x in text.of_the_grid if x.sense.look.beside or x.sense.rule.independent]
        self._read_grid(each for each in text.of_the_grid if each not in late)
        self._read_declared()
        for kind in KINDS:
            self._read_kind(kind)
        self._read_grid(late)
        self._read.update(mark for clue in self._chosen.clues for mark in clue.marks)
        left = [mark for mark in self._marks if mark not in self._read]
        called = [x for x in result.decoration if x not in self._chosen.barred]
        result.decoration = called + [x for x in left if x in self._chosen.decoration]
        result.ornaments = ornaments(left, self._read)
        idle = {*result.ornaments, *result.decoration}
        result.struck_clues = [x for x in result.struck_clues if self._read.isdisjoint(x.marks)]
        result.unread_marks = [mark for mark in left if mark not in idle]
        self._match()
        return result

    def _match(self) -> None:
        """Tell what the text states, word for word, from what was guessed."""
        text, result, settled = self._text, self._result, self._chosen.settled
        matcher = Matcher(text, self._taken, self._sketch)
        unmatched = [each for each in sentences_of(text.words) if not matcher.matches(each)]
        result.unmatched = unmatched = [each for each in unmatched if each not in settled]
        result.doubts = {each: None for each in result.doubts if each not in settled}
        unread = (each.sentence for each in text.unread() if each.sentence in unmatched)
        result.unread_sentences = list(dict.fromkeys(unread))
        stated = {
            x
            for each, x in self._taken.items()
            if each in matcher.stated or each.subjects & settled
        }
        result.by_look = [each for each in result.reasons if not (each.sentence or each in stated)]
        result.unsure = [
            x for at, x in self._taken.items() if x not in stated and self._is_guess(at)
        ]
        result.guessed = [
            *(f"the sentence '{x}'" for x in unmatched if x not in result.unread_sentences),
            *(f"{each.subject} as {each.rule}" for each in result.unsure if not unmatched),
        ]

    def _is_guess(self, taken: Meaning) -> bool:
        """For a reading that no sentence states: whether the link or the look leaves it open."""
        family, reason, result = taken.family, self._taken[taken], self._result
        if reason.sentence or not family:
            return bool(reason.sentence) and not (family and family.implied)
        # A text that explains other marks would explain these lines too, if they were clues.
        is_explained = result.by_look != result.reasons or bool(self._chosen.clues)
        is_stray = family.kind == "line" and is_explained
        return is_stray or sum(each.subject == reason.subject for each in result.by_look) > 1

    def _read_declared(self) -> None:
        for entries in grouped(self._sketch.entries, lambda entry: entry.rule):
            rule = entries[0].rule
            if fault := self._fault([*self._result.entries, *entries]):
                self._result.struck.append(Reason(DECLARED, rule, fault=fault))
                self._result.left_out += [each.summary for each in entries]
                self._result.struck_clues += entries
            else:
                self._result.entries += entries
                self._text.account_for_rule(rule)
                self._take_declared(entries)

    def _take_declared(self, entries: Sequence[Entry]) -> None:
        """A look with settings of its own speaks only of clues that have them."""
        first, *others = entries
        shared = {
            k: x for k, x in first.fields.items() if all(e.fields.get(k) == x for e in others)
        }
        for sense in (each for each in self._text.senses if each.rule.name == first.rule):
            if all(str(shared.get(key)).lower() == x for key, x in sense.look.set):
                self._taken[Meaning(sense, shared)] = Reason(DECLARED, first.rule)

    def _read_grid(self, meanings: Iterable[Meaning]) -> None:
        for meaning in meanings:
            if any(entry.rule == meaning.sense.rule.name for entry in self._sketch.entries):
                self._text.account_for(meaning)
            elif self._chosen.barred.isdisjoint(meaning.subjects):
                self._offer(meaning, [()])

    def _read_kind(self, kind: str) -> None:
        """Lines may share the shapes at their ends. Other marks are read once, but for a rule
        about all the marks of a look, such as the circles of arrows that also count."""
        board, text = self._sketch.board, self._text
        may_share = Shape | Cage if kind in LINE_KINDS else ()
        used = self._read | self._chosen.ends
        free = [x for x in self._marks if x not in used or isinstance(x, may_share)]
        families = families_of(kind, free, board)
        whole = families if len(free) == len(self._marks) else families_of(kind, self._marks, board)
        for family in families:
            if text.is_decoration(text.about(family, families)):
                self._result.decoration += [each for each in self._marks if each in family.marks]
            for meaning in text.meanings(family, families):
                is_second = meaning.source is None and family.marks <= self._spoken_for
                if meaning.sense.look.gather != "all" and not is_second:
                    self._offer(meaning, meaning.ways)
            if text.about(family, families) and kind in LINE_KINDS:
                self._spoken_for |= family.marks
        meanings = (meaning for family in whole for meaning in text.meanings(family, whole))
        gathering = (meaning for meaning in meanings if meaning.sense.look.gather == "all")
        for alike in grouped(gathering, lambda meaning: (meaning.sense, meaning.source)):
            self._gather(alike)

    def _gather(self, alike: list[Meaning]) -> None:
        """Try one clue of all the marks, then of those still unread, then one for each family."""
        together = tuple(place for each in alike for place in each.ways[0])
        unread = tuple(place for place in together if self._read.isdisjoint(place.marks))
        merged = alike[0].family and replace(alike[0].family, ways=(together,))
        if not self._offer(replace(alike[0], family=merged), dict.fromkeys([together, unread])):
            for each in alike:
                self._offer(each, each.ways[len(alike) == 1 :])

    def _offer(self, meaning: Meaning, ways: Iterable[Way]) -> bool:
        """Take the first way that passes the check, unless the marks have this rule already."""
        result, family = self._result, meaning.family
        rule, look = meaning.sense.rule.name, meaning.sense.look
        earlier = self._rules_of[frozenset(family.marks if family else ())]
        if any(rule in (each.sense.rule.name, *each.sense.look.covers) for each in earlier):
            self._text.account_for(replace(meaning, numbers={}))
            return True
        if look.beside and not any(map(self._has_plain, look.beside)):
            return False
        subject = family.name if family else "the text"
        reason = Reason(subject, rule, meaning.source.sentence if meaning.source else "")
        fault, struck = "", list[Entry]()
        for way in ways:
            way = tuple(x for x in way if self._chosen.barred.isdisjoint(core(x.marks)))
            clues = placing.clues_of(meaning, way, self._text.tokens, self._sketch)
            if not (made := self._checker.well_formed(clues)):
                continue
            entries = placing.joined(result.entries, made)
            is_new = len(entries) > len(result.entries)
            if not (is_new and (fault := self._fault(entries))):
                result.entries = entries
                result.reasons += [reason] * is_new
                earlier.append(meaning)
                self._take(meaning, reason, made)
                return True
            struck = struck or made
        result.struck += [replace(reason, fault=fault)] * bool(fault)
        result.struck_clues += struck if meaning.source else ()
        return False

    def _take(self, meaning: Meaning, reason: Reason, clues: Iterable[Entry]) -> None:
        family, look = meaning.family, meaning.sense.look
        self._read.update(mark for each in clues for mark in each.marks)
        self._text.account_for(meaning)
        # "All dots are given" speaks of the marks of the rules that it stands beside.
        beside = [each.family for each in self._taken if each.sense.rule.name in look.beside]
        self._taken |= {replace(meaning, family=each): reason for each in beside or [family]}
        if family and family.branches and not self._sketch.solution:
            self._result.doubts[f"whether {family.name} branch, or only share cells"] = None

    def _has_plain(self, rule: str) -> bool:
        """Whether there are clues of a rule, and none with a number of its own."""
        entries = [x for x in (*self._result.entries, *self._chosen.clues) if x.rule == rule]
        numbers = (value for entry in entries for value in entry.fields.values())
        return bool(entries) and not any(isinstance(value, int) for value in numbers)


def families_of(kind: str, marks: Iterable[Mark], board: Board) -> list[Family]:
    found = [family for family in KINDS[kind](Sheet(marks, board), kind) if family.ways[0]]
    return found if len(found) <= _MOST_LOOKS else []


def ornaments(marks: Sequence[Mark], read: set[Mark]) -> list[Mark]:
    """What only decorates the marks that were read: halos, specks, the spot in a line's middle."""
    strokes = [mark for mark in read if isinstance(mark, Stroke)]
    routes = {tuple(stroke.cells) for stroke in strokes}
    stacks = grouped((mark for mark in read if isinstance(mark, Shape)), lambda s: s.centre.spot)
    spots = {stack[0].centre.spot: stack for stack in stacks}
    painted = [mark for mark in (*marks, *read) if not is_blank(mark.paint)]

    def is_trim(mark: Mark) -> bool:
        if isinstance(mark, Stroke):
            return is_blank(mark.paint) and tuple(mark.cells) in routes
        if isinstance(mark, Cage) or mark.text:
            return False
        if mark.is_invisible:
            return mark.centre.spot in spots or not any(_lies_on(mark, each) for each in painted)
        if hosts := spots.get(mark.centre.spot):
            twins = (host for host in hosts if (host.look, host.width) == (mark.look, mark.width))
            return max(mark.height, mark.width) <= NEAR or any(twins)
        is_spot = mark.kind == "circle" and mark.width < 0.5 and mark.centre.is_centre
        inks = (stroke.paint for stroke in strokes if mark.centre.cell in stroke.cells)
        return is_spot and any(are_alike(mark.paint, ink) for ink in inks)

    return list(filter(is_trim, marks))


def _lies_on(shape: Shape, other: Mark) -> bool:
    if isinstance(other, Shape):
        down, right = (abs(at - own) for at, own in zip(other.centre, shape.centre, strict=True))
        return 2 * down < other.height and 2 * right < other.width
    return isinstance(other, Stroke) and {*shape.centre.cells} <= {*other.cells}
