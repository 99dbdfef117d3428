"""Choosing a meaning for each family of marks, and for each sentence about the whole grid."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain

from snakeasp.formats.drawings import lines, placing, shapes
from snakeasp.formats.drawings.colours import are_alike, is_blank
from snakeasp.formats.drawings.english import sentences_of
from snakeasp.formats.drawings.families import Family, Sheet, Way, grouped, is_invisible
from snakeasp.formats.drawings.guessing import Meaning, RulesText
from snakeasp.formats.drawings.marks import NEAR, Cage, Mark, Shape, Stroke
from snakeasp.formats.drawings.matching import Matcher, UsedLook
from snakeasp.formats.drawings.placing import PlacedClue
from snakeasp.formats.drawings.sketch import Entry, Sketch
from snakeasp.model.board import Board
from snakeasp.rules.loading.lookup import Rulebook
from snakeasp.solver.engine.session import SearchOptions, Session
from snakeasp.solver.validation import InvalidClues, checked_program

DECLARED = "the clues that the link declares"

_MOST_LOOKS = 40
"""More looks of one kind make a picture, not clues."""

_Finder = Callable[[Sheet, str], Iterator[Family]]

LINE_KINDS: dict[str, _Finder] = {
    **dict.fromkeys(("pill_arrow", "arrow"), lines.arrows),
    "diagonal": lines.diagonals,
    "thermometer": lines.thermometers,
    "diamond_line": partial(lines.lines_between, ends_in=("diamond", "square")),
    "circled_line": partial(lines.lines_between, ends_in=("circle",)),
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
    `guessed` has each sentence and reading that was understood only by guessing.
    """

    entries: list[Entry] = field(default_factory=list)
    reasons: list[Reason] = field(default_factory=list)
    by_look: list[Reason] = field(default_factory=list)
    struck: list[Reason] = field(default_factory=list)
    struck_clues: list[PlacedClue] = field(default_factory=list)
    guessed: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    doubts: dict[str, None] = field(default_factory=dict)
    ornaments: list[Mark] = field(default_factory=list)
    decoration: list[Mark] = field(default_factory=list)
    unread_marks: list[Mark] = field(default_factory=list)
    unread_sentences: list[str] = field(default_factory=list)


class Checker:
    """Checks clues against the solution that a link stores. It can refute them, not prove them."""

    def __init__(self, sketch: Sketch, rulebook: Rulebook) -> None:
        self._bare, self._rulebook = sketch.bare(), rulebook
        self._solution = sketch.solution

    def malformed(self, entries: Sequence[Entry]) -> list[Entry]:
        """Those that a puzzle file could not have, such as a line that is too short."""
        _, faults = replace(self._bare, entries=list(entries)).checked(self._rulebook, "")
        return [entry for entry, _ in faults if entry]

    def fault(self, entries: Sequence[Entry]) -> str:
        """Why these clues cannot all be meant; nothing, if they may be."""
        sketch = replace(self._bare, entries=list(entries))
        puzzle, faults = sketch.checked(self._rulebook, "")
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
            return "the stored solution breaks that" * is_refuted
        if session.by_keyboard:
            raise KeyboardInterrupt
        return "it takes too long to check"


def interpret(sketch: Sketch, text: RulesText, rulebook: Rulebook) -> Interpretation:
    """Most readings are right, so all are checked at once, and one by one only if that fails."""
    checker = Checker(sketch, rulebook)
    unchecked = _Interpreter(sketch, text, checker, lambda _: "").interpretation()
    if not (unchecked.entries and checker.fault(unchecked.entries)):
        return unchecked
    return _Interpreter(sketch, text, checker, checker.fault).interpretation()


class _Interpreter:
    def __init__(
        self,
        sketch: Sketch,
        text: RulesText,
        checker: Checker,
        fault: Callable[[Sequence[Entry]], str],
    ) -> None:
        self._sketch, self._marks, self._text = sketch, sketch.drawn, text
        self._checker, self._fault = checker, fault
        self._result = Interpretation()
        self._read: set[Mark] = set()
        self._spoken_for: set[Mark] = set()
        self._taken: list[tuple[UsedLook, Reason]] = []
        self._rules_of: dict[frozenset[Mark], list[Meaning]] = defaultdict(list)

    def interpretation(self) -> Interpretation:
        """Rules that change what clues mean are read first, and those about other clues last."""
        text, result = self._text, self._result
        text.start_reading(self._sketch.board, str(self._sketch.regions))
        early = [each for each in text.of_the_grid if self._changes_other_clues(each)]
        self._read_grid(early)
        self._read_declared()
        for kind in KINDS:
            self._read_kind(kind)
        self._read_grid(each for each in text.of_the_grid if each not in early)
        left = [mark for mark in self._marks if mark not in self._read]
        trim = ornaments(left, self._read)
        result.ornaments = [mark for mark in left if mark in trim]
        idle = trim | set(result.decoration)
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

    def _is_guess(self, taken: UsedLook, reason: Reason) -> bool:
        """For a reading that no sentence states: whether the link or the look leaves it open."""
        family, result = taken.family, self._result
        if reason.sentence or not family:
            return bool(reason.sentence) and not (family and family.implied)
        # A text that explains other marks would explain these lines too, if they were clues.
        is_stray = family.kind == "line" and result.by_look != result.reasons
        return is_stray or sum(each.subject == reason.subject for each in result.by_look) > 1

    def _changes_other_clues(self, meaning: Meaning) -> bool:
        rule = meaning.sense.rule
        return not (meaning.sense.look.beside or rule.independent)

    def _read_declared(self) -> None:
        for entries in grouped(self._sketch.entries, lambda entry: entry.rule):
            rule = entries[0].rule
            if fault := self._fault([*self._result.entries, *entries]):
                self._result.struck.append(Reason(DECLARED, rule, fault=fault))
                self._result.left_out += [each.summary for each in entries]
                self._result.struck_clues += map(PlacedClue, entries)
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
                self._taken.append((UsedLook(sense, shared), Reason(DECLARED, first.rule)))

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
        """Try one clue of all the marks, then of those still unread, then one for each family."""
        ways = [placing.ways_of(meaning, family) for family in families]
        together = tuple(chain.from_iterable(each[0] for each in ways))
        unread = tuple(place for place in together if self._read.isdisjoint(place.marks))
        merged = replace(families[0], ways=(together,))
        if not self._offer_ways(merged, meaning, list(dict.fromkeys([together, unread]))):
            for family, own in zip(families, ways, strict=True):
                self._offer_ways(family, meaning, own[len(families) == 1 :])

    def _offer_ways(self, family: Family, meaning: Meaning, ways: Sequence[Way]) -> bool:
        words, sketch = self._text.tokens, self._sketch
        made = (placing.placed_clues(meaning, way, family.name, words, sketch) for way in ways)
        is_taken = self._offer(family, meaning, made)
        if is_taken and family.branches and not sketch.solution:
            self._result.doubts[f"whether {family.name} branch, or only share cells"] = None
        return is_taken

    def _offer(
        self, family: Family | None, meaning: Meaning, ways: Iterable[list[PlacedClue]]
    ) -> bool:
        """Take the first way that passes the check, unless the marks have this rule already."""
        result, (rule, look) = self._result, (meaning.sense.rule.name, meaning.sense.look)
        earlier = self._rules_of[frozenset(family.marks if family else ())]
        if any(rule in (each.sense.rule.name, *each.sense.look.covers) for each in earlier):
            self._text.account_for(meaning._replace(numbers={}))
            return True
        if look.beside and not any(map(self._has_plain, look.beside)):
            return False
        subject = family.name if family else "the text"
        reason = Reason(subject, rule, meaning.source.sentence if meaning.source else "")
        fault, struck = "", list[PlacedClue]()
        for way in ways:
            malformed = self._checker.malformed([each.entry for each in way]) if way else []
            if not (made := [each for each in way if each.entry not in malformed]):
                continue
            known = {entry.identity for entry in result.entries}
            new = list(
                {x.entry.identity: x.entry for x in made if x.entry.identity not in known}.values()
            )
            if not (new and (fault := self._fault([*result.entries, *new]))):
                result.entries += new
                result.reasons += [reason] * bool(new)
                earlier.append(meaning)
                self._read.update(mark for each in made for mark in each.marks)
                self._text.account_for(meaning)
                # "All dots are given" speaks of the marks of the rules that it stands beside.
                beside = [x.family for x, _ in self._taken if x.sense.rule.name in look.beside]
                for each in beside or [family]:
                    self._taken.append((UsedLook(meaning.sense, meaning.numbers, each), reason))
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


def families_of(kind: str, marks: Iterable[Mark], board: Board) -> list[Family]:
    found = [family for family in KINDS[kind](Sheet(marks, board), kind) if family.ways[0]]
    return found if len(found) <= _MOST_LOOKS else []


def ornaments(marks: Sequence[Mark], read: set[Mark]) -> set[Mark]:
    """What only decorates the marks that were read: halos, specks, the spot in a line's middle."""
    strokes = [mark for mark in read if isinstance(mark, Stroke)]
    routes = {tuple(stroke.cells) for stroke in strokes}
    stacks = grouped((mark for mark in read if isinstance(mark, Shape)), lambda s: s.centre.spot)
    spots = {stack[0].centre.spot: stack for stack in stacks}
    painted = [mark for mark in (*marks, *read) if not is_blank(mark.paint)]
    inks = defaultdict(set)
    for stroke in strokes:
        for cell in stroke.cells:
            inks[cell].add(stroke.paint)

    def is_trim(mark: Mark) -> bool:
        if isinstance(mark, Stroke):
            return is_blank(mark.paint) and tuple(mark.cells) in routes
        if isinstance(mark, Cage) or mark.text:
            return False
        if is_invisible(mark):
            return mark.centre.spot in spots or not any(_lies_on(mark, each) for each in painted)
        if hosts := spots.get(mark.centre.spot):
            twins = (host for host in hosts if (host.look, host.width) == (mark.look, mark.width))
            return max(mark.height, mark.width) <= NEAR or any(twins)
        is_spot = mark.kind == "circle" and mark.width < 0.5 and mark.centre.is_centre
        return is_spot and any(are_alike(mark.paint, ink) for ink in inks[mark.centre.cell])

    return set(filter(is_trim, marks))


def _lies_on(shape: Shape, other: Mark) -> bool:
    if isinstance(other, Shape):
        down, right = (abs(at - own) for at, own in zip(other.centre, shape.centre, strict=True))
        return 2 * down < other.height and 2 * right < other.width
    return isinstance(other, Stroke) and {*shape.centre.cells} <= {*other.cells}
