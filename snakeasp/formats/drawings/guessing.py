"""Guessing what a rules text says of each family of marks, by the `looks` of the rules' headers.

A guess heeds key words and little of their order. `matching` then says which guesses are sure.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from snakeasp.formats.drawings.colours import fitting, nearest
from snakeasp.formats.drawings.english import (
    NOUNS,
    RANGE,
    Clause,
    Pattern,
    Tokens,
    clauses_of,
    token_set,
    tokens_of,
)
from snakeasp.formats.drawings.families import Family, Way, core
from snakeasp.formats.drawings.marks import Mark
from snakeasp.formats.drawings.sketch import grouped
from snakeasp.model.board import Board
from snakeasp.model.drawing import SLOT
from snakeasp.model.look import ANY_COLOR, Look
from snakeasp.model.rule import Rule

_NEGATIONS = token_set("not either liar lying false except unless")
"""Words that may reverse a clause. A look fits such a clause only if it lists the word."""
_ALL = token_set("all both each every")
_OF_DIGITS = token_set("digit value cell sum")
_SHORT = 2
_DECORATION = token_set("decoration only purely just merely purpose reason not effect can ignored")
_USUAL_COLOURS = ("white", "grey", "black", "red", "orange", "yellow", "green", "blue", "purple")

# What a text says of the grid itself, and the small talk that any puzzle may have.
_HOUSES = token_set(
    "row column box region or once 1 fill distinct repetition so set complete enter empty "
    "outlined border irregular jigsaw each main"
)
_CHAOS = token_set(
    "chaos construction divide located determined deduced found orthogonal solver edge part "
    "overlap consist consisting nonoverlapping"
)
_SOUGHT = token_set("determined deduced located found divide")
_FOG = token_set(
    "fog war dynamic cover covered partially partly mostly most initially part some placing "
    "entering enter correct correctly clear cleared reveal revealed revealing remove lift "
    "surrounding around area possibly more may can elsewhere somewhere other nearby adjacent "
    "further hidden guess guessing not required necessary needed need or"
)
_IDLE = token_set("repeatable other allowed may can anyorder have fun enjoy good luck")
_PLUG = re.compile(r"(?i)(?:find|play|see|more|visit|check out)\b[^.]*\b\w+\.(?:com|org|net)\S*")


@dataclass(frozen=True, eq=False)
class Sense:
    """One entry of a rule's `looks`, with its words turned into tokens and patterns."""

    rule: Rule
    look: Look

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """All that a clause may say and still mean no more than this."""
        return token_set(" ".join(self.look.words)) | self.nouns | self.key_words

    @cached_property
    def nouns(self) -> frozenset[str]:
        return frozenset().union(*(NOUNS[kind] for kind in self.look.mark))

    @cached_property
    def key_words(self) -> frozenset[str]:
        return frozenset().union(*(Pattern(x).tokens for x in self.look.names + self.look.says))

    @cached_property
    def own_words(self) -> list[set[str]]:
        """What each clause says with which our own pages and links explain the rule."""
        texts = (self.rule.summary, *(entry.words or "" for entry in self.rule.draw))
        clauses = (clause for text in texts for clause in clauses_of(SLOT.sub("", text)))
        return [clause.content for clause in clauses if len(clause.content) > 1]

    def name_spans(self, tokens: Tokens) -> list[range]:
        return [span for name in self.look.names for span in Pattern(name).spans_in(tokens)]

    def is_ruled_out_by(self, tokens: Tokens) -> bool:
        return any(Pattern(each).numbers_in(tokens) is not None for each in self.look.unless)

    def fits(self, family: Family) -> bool:
        return family.kind in self.look.mark and self.look.text.upper() in ("", family.text)

    def is_usual_for(self, family: Family) -> bool:
        usual = self.look.usual
        colour = nearest({*_USUAL_COLOURS, *usual} - {ANY_COLOR}, family.paints[0])
        return family.is_usual and (ANY_COLOR in usual or colour in usual)


@dataclass(frozen=True, eq=False)
class Meaning:
    """The rule that a family, or else the whole grid, is taken to have, with the text's numbers.

    `source` is the clause that says so. Without one, the guess comes from the look alone.
    """

    sense: Sense
    numbers: Mapping[str, object]
    source: Clause | None = None
    about: tuple[Clause, ...] = ()
    family: Family | None = None

    @property
    def subjects(self) -> set[Mark | str]:
        """Its marks, or else its sentence."""
        sentences = [self.source.sentence] if self.source else []
        return {*(core(self.family.marks) if self.family else sentences)}

    @property
    def ways(self) -> tuple[Way, ...]:
        family, is_each = self.family, self.sense.look.gather == "each"
        return () if not family else family.ways if is_each else family.connected or family.ways


class RulesText:
    """A rules text, and which of its words have been accounted for.

    Unless it `heeds_looks`, a mark has no meaning but the one that the words give it.
    """

    def __init__(self, words: str, rules: Iterable[Rule], *, heeds_looks: bool = True) -> None:
        self.words, self.heeds_looks = words, heeds_looks
        self._known: dict[Clause, set[str]] = defaultdict(set)
        self.clauses = clauses_of(self.words)
        self.tokens = frozenset(token for clause in self.clauses for token in clause.tokens)
        senses = (Sense(rule, look) for rule in rules for look in rule.looks)
        # Those that cover others come first. A rule's own looks keep their order.
        self.senses = sorted(senses, key=lambda each: -sum(len(x.covers) for x in each.rule.looks))
        self._named = {clause: self._names_in(clause) for clause in self.clauses}
        self._explaining = cache(self._senses_that_explain)
        self.of_the_grid = list(self._of_the_grid())
        self._taken = {meaning.source for meaning in self.of_the_grid}

    def meanings(self, family: Family, others: Sequence[Family]) -> list[Meaning]:
        """Those that the text gives, or else the usual one. `others` are all of its kind."""
        about = self.about(family, others)
        implied = tokens_of(family.implied)
        senses = [sense for sense in self.senses if sense.fits(family)]
        said = [found for sense in senses if (found := self._said(sense, about, implied))]
        said = [replace(x, family=family) for x in said if self._is_meant(x, family, others)]
        # Only a line that branches is better taken in pieces than from end to end.
        said.sort(key=lambda each: (each.sense.look.gather == "pieces") != family.branches)
        # While the text's thermometers have not been found, these may be parts of them.
        is_missed = family.kind in ("line", "circle") and "thermometer" in _tokens(self.unread())
        if said or is_missed or self.is_decoration(about) or not self.heeds_looks:
            return said
        return [
            Meaning(sense, {}, None, about, family)
            for sense in senses
            if sense.is_usual_for(family)
            if not any(map(sense.is_ruled_out_by, (implied, *(each.tokens for each in about))))
            if all(self._unknown(clause) <= sense.vocabulary for clause in about)
        ]

    def about(self, family: Family, others: Sequence[Family]) -> tuple[Clause, ...]:
        """The clauses that speak of a family."""
        spoken = {x: said for x in self.clauses if (said := self._colours(x, family)) is not None}
        words = frozenset().union(*spoken.values())
        called = {word: fitting(word, words, [each.paints for each in others]) for word in words}
        unnamed = [each for each in others if not any(each.paints in x for x in called.values())]
        about: list[Clause] = []
        is_subject = has_subject = False
        for clause in self.clauses:
            if colours := spoken.get(clause):
                is_subject, has_subject = any(family.paints in called[x] for x in colours), True
            elif clause in spoken:
                continues = has_subject and (clause.goes_on or not unnamed)
                if not continues or self._named[clause]:
                    is_subject = family in (unnamed or others)
            elif clause.mentions or self._named[clause] or clause in self._taken:
                is_subject = has_subject = False
            elif not clause.goes_on:
                continue
            about += [clause] * is_subject
        return tuple(about)

    def is_decoration(self, about: Sequence[Clause]) -> bool:
        return any("decoration" in each.tokens and each.content <= _DECORATION for each in about)

    def start_reading(self, board: Board, regions: str) -> None:
        """Account for what is said of the grid itself, and for nothing else yet."""
        self._known.clear()
        digits = {f"{board.digits[0]}-{board.digits[-1]}", str(board.size)}
        for clause in self.clauses:
            words = clause.content
            sides = {word for word in words if re.fullmatch("[0-9]+x[0-9]+", word)}
            if _is_about_houses(clause) or ("sudoku" in clause.tokens and not clause.mentions):
                lacking = {"box", "region"} if regions == "none" else set()
                self._known[clause].update((_HOUSES - lacking) | digits | sides)
            is_of_regions = words & {"region", "chaos"} and not clause.mentions
            if regions == "chaos" and is_of_regions and words & _CHAOS:
                self._known[clause].update(_CHAOS | _HOUSES | digits | {"not"})
            if words & {"fog", "guess", "guessing", "correct", "correctly"}:
                self._known[clause].update(_FOG | sides)
            if words <= _IDLE or _PLUG.fullmatch(clause.sentence):
                self._known[clause].update(words)

    def account_for(self, meaning: Meaning) -> None:
        """The clause after one that is read may say more of the same."""
        words = meaning.sense.vocabulary | set(map(str, meaning.numbers.values()))
        title = set(tokens_of(meaning.sense.rule.name.replace("_", " ")))
        is_near = False
        for clause in self.clauses:
            is_near = clause in meaning.about or (is_near and not clause.mentions)
            nouns = {each.noun for each in clause.mentions}
            for own in meaning.sense.own_words:
                self._known[clause] |= own | title if own <= clause.content else set()
            # "Each line has a 5" is a rule of its own, even if a whisper has that number too.
            is_new = all(map(str.isdigit, clause.content)) and clause is not meaning.source
            if is_near and not is_new and (meaning.sense.look.mark or nouns <= words):
                self._known[clause] |= words
            elif meaning.sense in self._named[clause]:
                self._known[clause].update(*(Pattern(x).tokens for x in meaning.sense.look.names))

    def account_for_rule(self, rule: str) -> None:
        """The link itself declares clues of this rule."""
        for sense in (each for each in self.senses if each.rule.name == rule):
            for clause in self.clauses:
                if sense.nouns & set(clause.tokens) or sense in self._named[clause]:
                    said = self._said(sense, (clause,))
                    self.account_for(said or Meaning(sense, {}, None, (clause,)))

    def unread(self) -> Iterator[Clause]:
        """The clauses with a word that nothing accounts for."""
        return (x for x in self.clauses if self._unknown(x) and not self.is_decoration([x]))

    def _unknown(self, clause: Clause) -> set[str]:
        return clause.content - self._known[clause]

    def _names_in(self, clause: Clause) -> list[Sense]:
        """A name within a longer one does not count, as "killer" in "little killer"."""
        spans = [(sense, span) for sense in self.senses for span in sense.name_spans(clause.tokens)]
        return [each for each, own in spans if not any(set(own) < set(other) for _, other in spans)]

    def _of_the_grid(self) -> Iterator[Meaning]:
        for sense in (each for each in self.senses if not each.look.mark):
            said = [found for each in self.clauses if (found := self._said(sense, (each,)))]
            if said:
                sources = tuple(clause for each in said for clause in each.about)
                yield replace(max(said, key=lambda each: len(each.numbers)), about=sources)

    def _colours(self, clause: Clause, family: Family) -> frozenset[str] | None:
        """If a clause speaks of this kind of mark: the colours by which it does."""
        is_letter = family.kind == "letter"
        nouns = {family.text.lower()} if is_letter else NOUNS[family.kind]
        own = [each.colours for each in clause.mentions if each.noun in nouns]
        loose = clause.colours.difference(*(each.colours for each in clause.mentions))
        # "Renban lines" does not speak of cages, though a renban may be a cage.
        mentioned = {each.noun for each in clause.mentions}
        is_named = any(
            sense.fits(family) and (own or mentioned.isdisjoint(sense.nouns))
            for sense in self._named[clause]
        )
        # Kinds share nouns: the "circle" of a clause on quadruples is not one in a cell.
        is_bare = own and not (is_named or any(own) or loose)
        if is_bare and {sense.fits(family) for sense in self._explaining(clause)} == {False}:
            return None
        if is_letter and family.text.lower() in clause.tokens:
            return frozenset()
        if own or is_named or (loose and not clause.mentions and "line" in nouns):
            return frozenset().union(*own) or loose
        return None

    def _senses_that_explain(self, clause: Clause) -> list[Sense]:
        return [
            sense
            for sense in self.senses
            if clause.content <= sense.vocabulary and self._said(sense, (clause,))
            if not sense.look.mark or any(x.noun in sense.vocabulary for x in clause.mentions)
        ]

    def _said(self, sense: Sense, about: Sequence[Clause], implied: Tokens = ()) -> Meaning | None:
        """One sentence may say it, or all of them together. A short remark counts with each."""
        remarks = _tokens(each for each in about if len(each.content) <= _SHORT)
        sentences = grouped(about, lambda clause: clause.sentence)
        for scope in [*sentences, about][: len(sentences) + (len(sentences) > 1)]:
            found = self._said_in(sense, scope, _tokens(scope) + implied)
            if found and not sense.is_ruled_out_by(_tokens(scope) + remarks):
                return replace(found, about=tuple(about))
        return None

    def _said_in(self, sense: Sense, scope: Sequence[Clause], tokens: Tokens) -> Meaning | None:
        found = (Pattern(each).numbers_in(tokens) for each in sense.look.says)
        numbers = next((each for each in found if each is not None), None)
        named = [clause for clause in scope if sense in self._named[clause]]
        if numbers is None and not named:
            return None
        source = max(named or scope, key=lambda clause: len(sense.key_words & clause.content))
        rivals = {each.rule.name for each in self._named[source] if each.look.mark}
        is_a_choice = len(rivals) > 1 and "or" in source.tokens
        # After "Renban:", a "not" is part of the explanation.
        starts = (span[0] for span in sense.name_spans(source.tokens))
        is_heading = min(starts, default=2) < 2 and re.search(":| - ", source.sentence)
        negations = _NEGATIONS - {"not"} if is_heading else _NEGATIONS
        # "Each line has a distinct colour" has one word of a rule, and is about something else.
        is_foreign = any(map(str.isalpha, source.content - sense.vocabulary))
        is_off_topic = is_foreign and not (named or _OF_DIGITS & {*tokens_of(source.sentence)})
        if is_a_choice or is_off_topic or negations & set(source.tokens) - sense.vocabulary:
            return None
        return Meaning(sense, numbers or {}, source)

    def _is_meant(self, meaning: Meaning, family: Family, others: Sequence[Family]) -> bool:
        """Words without a colour go to the families that have the usual one, if any has."""
        sense, source = meaning.sense, meaning.source
        is_for_all = source and (source.colours or _ALL & set(source.tokens))
        if is_for_all or ANY_COLOR in sense.look.usual:
            return True
        rivals = (each for each in others if source in self.about(each, others))
        return sense.is_usual_for(family) or not any(map(sense.is_usual_for, rivals))


def _tokens(clauses: Iterable[Clause]) -> Tokens:
    return tuple(token for clause in clauses for token in clause.tokens)


def digits_in(text: RulesText) -> tuple[int, ...] | None:
    """The range of digits that rows and columns are said to take."""
    for clause in (x for x in text.clauses if _is_about_houses(x) or "sudoku" in x.tokens):
        for low, high in (map(int, x.groups()) for x in map(RANGE.fullmatch, clause.tokens) if x):
            return tuple(range(low, high + 1))
    return None


def says_chaos(text: RulesText, *, has_regions: bool) -> bool:
    """Where regions are drawn, only the name will do: f-puzzles always has boxes."""
    contents = [clause.content for clause in text.clauses]
    are_houses = any(_is_about_houses(each) and "region" in each.tokens for each in text.clauses)
    are_sought = any("region" in words and words & _SOUGHT for words in contents)
    is_named = any({"chaos", "construction"} <= words for words in contents)
    return is_named or (are_houses and are_sought and not has_regions)


def _is_about_houses(clause: Clause) -> bool:
    names_a_cell = re.search("(row|column) [0-9]+ ", " ".join(clause.tokens) + " ")
    is_general = not (names_a_cell or "outside" in clause.tokens)
    return is_general and {"row", "column"} <= set(clause.tokens)


def says_no_regions(text: RulesText) -> bool:
    is_told = any(map(_is_about_houses, text.clauses))
    return is_told and text.tokens.isdisjoint({"box", "region", "sudoku"})
