"""A rules text as tokens, cut into clauses that each speak of one kind of mark, or of none.

Words that setters use alike become one token, in a rule's patterns too.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from snakeasp.formats.drawings.colours import COLOUR_WORDS
from snakeasp.model.look import MARKS, NUMBER_SLOT

Tokens = tuple[str, ...]

BREAK = ";"
NUMBER = "([0-9]{1,9}) "
RANGE = re.compile(r"([0-9]{1,2})-([0-9]{1,2})")

_GAP = r"(?:\S+ ){0,18}?"
_SHOWN = "(?:given|shown|marked|indicated|drawn|present|provided|displayed)"
_SAME = "(?:the )?(?:same|identical|equal|matching) (?:digit|number)s?"
_NUMBERS = "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"

# In order: later ones read what earlier ones wrote.
_SPELLINGS = [
    (r"[‘’`´]", "'"),
    (r"[–—−]", "-"),
    (r"\b(?:can't|cannot|can not|mustn't|don't|doesn't|won't)", "do not"),
    (r"\b(is|are)n't", r"\1 not"),
    (r"\b([xv])'?s\b", r"\1"),
    (r"'s\b|[\"'“”*]", ""),
    (r"\bxv\b", "x v"),
    (r"\bx-?sums?\b|\bx sums?\b(?! (?:to|up|[0-9]))", "xsum"),
    (r"\b(anti|non|re)[- ]?(?=[a-z]{4})", r"\1"),
    (r"\b([0-9]+) ?(?:x|×|by|-by-) ?([0-9]+)\b", r"\1x\2"),
    (r"\b([0-9]+) ?(?:-|to|through|thru|\.\.\.?) ?([0-9]+)\b", r"\1-\2"),
]
_FORMS = [
    (r"\b(?:do|does|may|must) (?:not|never)\b", "not"),
    (r"\bmust (?=\w)", ""),
    (r"\b(?:are|be)\b", "is"),
    (r"\bhave\b", "has"),
    (r"\ban\b", "a"),
    (r"\balong\b", "on"),
    (r"\b(?:within|inside|into)\b", "in"),
    (r"\b([0-9]) ?: ?([0-9])\b", r"\1-\2"),
    (r" - ", " : "),
    (r"\bi\.e\.?", "ie"),
    (r"(?<=[a-z])[-/](?=[a-z])|[,(){}[\]]|(?:\.|(?<![0-9])!)\)?$", " "),
]
_GISTS = [
    (r"\b1 ?: ?([2-9])\b|\b([2-9]) ?: ?1\b", r" ratio \1\2 "),
    (r"ratio (?:of )?(?:1[- /]+(?:to[- ])?([2-9])|([2-9])[- /]+(?:to[- ])?1)\b", r"ratio \1\2"),
    (r"\b(?:1[- /]+(?:to[- ])?([2-9])|([2-9])[- /]+(?:to[- ])?1) ratio", r"ratio \1\2"),
    (r"\b(?:in )?(?:any|no particular|some|a random) order", "anyorder"),
    (r"\bnot necessarily (?:\w+ ){0,2}in (?:that |\w+ )?order", "anyorder"),
    (r"\b(?:a )?minimum (?:absolute )?difference of", "difference of at least"),
    (r"\b(?:that |which )?shar(?:e|es|ing) (?:an edge|a side)", "adjacent"),
    (r"\bequals\b|\bequal (?=to\b|the\b|[0-9])", "amounts "),
    (r"\bby exactly\b|(?<=difference) of exactly\b", " by precisely"),
    (r"\bat least 1 of|\bat least once", "somewhere"),
    (r"\b(?:at least|no less than|a minimum of)\b", "atleast"),
    (r"\b([0-9]+) or (?:more|greater|higher|larger)\b", r"atleast \1"),
    (r"\b(?:if|where|when|as|provided) (?:\w+ ){0,2}(?:allowed|permitted)(?: by[^,;()]*)?", ""),
    (r"\bif (?:the )?other (?:\w+ )?rules (?:allow|permit)(?: it)?", ""),
    (rf"\bnot (?:necessarily )?(?:all|every)\b[^;()]{{0,60}}?{_SHOWN}", BREAK),
    (r"\bnot necessarily", "perhaps"),
    (r"\b(?:there (?:is|are) )?no negative constraints?(?: (?:on|for) [^;()]*)?", BREAK),
    (rf"\ball\b([^;(),]{{0,50}}?)\b(?:are|have been) {_SHOWN}", rf"{BREAK} \1 allgiven {BREAK}"),
    (r"\b(?:may|can|allowed to) (?:be |contain |have )?repeat\w*(?: digits)?", "repeatable"),
    (r"\brepeats (?:are )?(?:allowed|permitted)", "repeatable"),
    (r"\b(?:not|no|never|without)\b((?: \w+){0,3}?) (?:repe[at]|duplicat)\w*", r"\1 distinct"),
    (rf"\b(?:not|never)\b((?: \w+){{0,2}}?) {_SAME}", r"\1 distinct"),
    (rf"\b{_SAME}((?: \w+)?) (?:not|never)\b", r"distinct \1"),
    (r"\b(?:not|never) (?:appear|occur) (?:more than once|twice)", "distinct"),
    (r"\b(?:must be|are|be|all) (?:all )?(?:different|unique)\b(?! (?:for|sum|total))", "distinct"),
    (r"\b(?:different|unique) (?:digits|numbers)", "distinct digits"),
    (r"\bdifferent lines (?:may|can)\b[^;()]*", ""),
    (r"\b(?:may|can) be different (?:for|on) (?:different|each|other) lines?", ""),
    (r"\b(?:odd|even)[- ]length", ""),
]
_SYNONYMS = {
    word: token
    for token, words in {
        "sum": "add total totalling totaling summing summed adding",
        "differ": "difference differing",
        "distinct": "nonrepeating nonrepeated",
        "same": "equal identical equally",
        "adjacent": "neighbour neighbor neighbouring neighboring successive adjoining",
        "increase": "increasing ascend ascending rise rising grow",
        "decrease": "decreasing descend descending fall",
        "larger": "greater higher bigger",
        "smaller": "lower less lesser",
        "largest": "greatest highest biggest",
        "smallest": "lowest",
        "double": "twice doubled",
        "centre": "center central middle centered centred",
        "thermometer": "thermo",
        "circle": "circled",
        "cage": "caged",
        "box": "boxes",
        "fortress": "fortresses",
        "pass": "passes",
        "segment": "section",
        "digit": "number numeral",
        "grey": "gray silver",
        "peach": "beige salmon",
        "gold": "golden",
        "turquoise": "aqua",
        "lavender": "lilac",
        "colour": "color",
        "coloured": "colored",
        "orthogonal": "orthogonally",
        "not": "no never",
        "decoration": "decorative cosmetic aesthetic ornamental",
    }.items()
    for word in words.split()
}
_ENDS_IN_S = {"as", "is", "its", "has", "this", "does", "always"}

MAX_TEXT = 20_000
"""A longer text is not read."""
_JOINTS = {",", BREAK, "and", "while", "whereas", "but"}
_FOR_EXAMPLE = r"(?i:e\.? ?g\b|for (?:example|instance)|example\b|such as\b)"
_EXAMPLE = re.compile(rf"\(\s*{_FOR_EXAMPLE}[^)]*\)?|(?<!\w){_FOR_EXAMPLE}.*")
_SENTENCE_END = re.compile(r"(?<!\b[iIeE]\.[eg]\.)(?<!\b[iIeE]\.)(?<=[.!?])\s+|(?<=[.!?]\))\s+|•")


@lru_cache(maxsize=4096)
def tokens_of(text: str) -> Tokens:
    """The key words of a text, with common phrases made into one token each. For guessing."""
    text = _rewritten(text, _SPELLINGS + _GISTS)
    return tuple(map(token_of, re.findall(r"[0-9]+[x-][0-9]+|[0-9]+|[^\W\d_]+|[,;<>]", text)))


@lru_cache(maxsize=4096)
def words_of(text: str) -> Tokens:
    """Every word and sign in its place, for matching."""
    words = re.findall(
        r"-?[0-9]+(?:[-x.][0-9]+)*|[^\W\d_]+|\S", _rewritten(text, _SPELLINGS + _FORMS)
    )
    return tuple(map(token_of, words))


def _rewritten(text: str, rewrites: Sequence[tuple[str, str]]) -> str:
    text = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    text = re.sub(
        rf"\b(?:{_NUMBERS})\b", lambda word: str(_NUMBERS.split("|").index(word[0])), text
    )
    for pattern, replacement in rewrites:
        text = re.sub(pattern, replacement, text)
    return text


@lru_cache(maxsize=4096)
def token_of(word: str) -> str:
    if word not in _SYNONYMS and word not in _ENDS_IN_S and re.fullmatch("[a-z]+[^su]s", word):
        word = word[:-1]
    return _SYNONYMS.get(word, word)


def token_set(words: str) -> frozenset[str]:
    return frozenset(map(token_of, words.split()))


def spaced(words: Iterable[str]) -> str:
    """The text that regular expressions read: each word is followed by a space."""
    return "".join(f"{word} " for word in words)


@lru_cache(maxsize=2048)
class Pattern:
    """Words in a row. `a|b` is either, `...` a few others, `{field}` a number; `&` joins parts."""

    def __init__(self, text: str) -> None:
        self.tokens: set[str] = set()
        self._slots = NUMBER_SLOT.findall(text)
        parts = (re.split(r"(\.\.\.|\{\w+\}|\S+\|\S+)", part) for part in text.split("&"))
        self._parts = [r"(?<!\S)" + "".join(map(self._translated, pieces)) for pieces in parts]

    def numbers_in(self, tokens: Tokens) -> dict[str, int] | None:
        """What its slots hold, if all of its parts are there."""
        if self.tokens.isdisjoint(tokens):
            return None
        found = [match for part in self._parts if (match := re.search(part, spaced(tokens)))]
        numbers = (int(number) for match in found for number in match.groups())
        is_whole = len(found) == len(self._parts)
        return dict(zip(self._slots, numbers, strict=True)) if is_whole else None

    def spans_in(self, tokens: Tokens) -> Iterator[range]:
        """The positions of the tokens in each place where its first part stands."""
        if self.numbers_in(tokens) is not None:
            for match in re.finditer(f"(?=({self._parts[0]}))", text := spaced(tokens)):
                yield range(*(text.count(" ", 0, end) for end in match.span(1)))

    def _translated(self, piece: str) -> str:
        if piece == "..." or NUMBER_SLOT.fullmatch(piece):
            return _GAP if piece == "..." else NUMBER
        own = [token for words in piece.split("|") for token in _own_tokens(words)]
        self.tokens.update(own)
        return f"(?:{'|'.join(map(re.escape, own))}) " if "|" in piece else re.escape(spaced(own))


def _own_tokens(words: str) -> Tokens:
    if words.isalpha():
        return (token_of(words.lower()),)
    return tuple(token for token in tokens_of(words) if token not in ",;")


_NAMES = {kind: (f"{kind}s", kind) for kind in MARKS} | {
    "thermometer": ("thermometers", "line thermometer"),
    "circled_line": ("circled lines", "line"),
    "diamond_line": ("diamond lines", "line"),
    "pill_arrow": ("pill arrows", "arrow pill oval"),
    "shading": ("cells", "cell region square area box shape fortress"),
    "inward": ("signs that point into a cell", "cell arrow fortress"),
    "outward": ("signs that point out of a cell", "cell arrow fortress"),
    "pointer": ("arrows in cells", "arrow"),
    "dot": ("dots", "dot circle kropki"),
    "letter": ("marks", "x v"),
    "chevron": ("signs between two cells", "inequality sign symbol chevron < >"),
    "cage_sign": ("signs between cages", "sign symbol inequality < >"),
    "corner": ("circles on corners", "circle"),
    "outside": ("numbers outside", "outside"),
    "outside_arrow": ("numbers with an arrow", "outside diagonal"),
}
"""What we call the marks of each kind, and what setters call them."""
PLURALS = {kind: plural for kind, (plural, _) in _NAMES.items()}
NOUNS = {kind: token_set(nouns) for kind, (_, nouns) in _NAMES.items()}

_ANY_NOUN = frozenset().union(*NOUNS.values())
_PLAIN_NOUNS = token_set("cell region area box shape")
"""These are marks only with a colour, or a word such as "shaded"."""
_TINTED = token_set("shaded coloured highlighted")

FILLER = (
    _ANY_NOUN - {"region", "box", "diagonal", "wall", "fortress", "outside"}
    | _TINTED
    | {*COLOUR_WORDS, ",", BREAK}
    | token_set(
        "a an the this that these those such each every any all both it its they their them there "
        "is are be being been has have having do must will should shall always also additionally "
        "of in on at to by with within along from into for as and which where whose when if so "
        "inside upon ie i e note clarity addition however please rule constraint clue apply "
        "normal standard usual regular classic sudoku puzzle grid digit value contain containing "
        "hold place placed put appear form lie show shown give given indicate indicated mean "
        "marked mark drawn denote represent called known act separated separate joined join "
        "connected connect connecting attached pair small large thick thin thicker thinner wide "
        "bold light dark darker lighter pale filled opaque single exactly strictly respective "
        "corresponding s does while then whereby usually written printed sit appearing "
        "additional following possible"
    )
)
"""Words that say nothing by themselves."""

_LOOKING_BACK = token_set("these they this such it those their ie i and")


class Mention(NamedTuple):
    noun: str
    colours: frozenset[str]


@dataclass(eq=False)
class Clause:
    """`sentence` is as the setter wrote it. One that `goes_on` may be about what came before."""

    sentence: str
    tokens: Tokens
    goes_on: bool

    @cached_property
    def mentions(self) -> list[Mention]:
        return list(_mentions(self.tokens))

    @property
    def content(self) -> set[str]:
        return set(self.tokens) - FILLER

    @property
    def colours(self) -> frozenset[str]:
        return frozenset(self.tokens).intersection(COLOUR_WORDS)


def clauses_of(text: str) -> list[Clause]:
    if len(text) > MAX_TEXT:
        return [Clause(sentences_of(text)[0], ("unread",), False)]
    clauses = []
    for paragraph in _paragraphs(text):
        is_headed = bool(re.match(r"[^.:]{2,40}(?::| - | = )", paragraph))
        for index, sentence in enumerate(filter(None, _SENTENCE_END.split(paragraph))):
            # An example adds no rule.
            for part, tokens in enumerate(_cut(tokens_of(_EXAMPLE.sub(" ", sentence)))):
                is_short = len(set(tokens) - FILLER) < 2
                goes_on = index and (is_headed or is_short or tokens[0] in _LOOKING_BACK)
                clauses.append(Clause(sentence.strip(), tokens, bool(part or goes_on)))
    return clauses


def sentences_of(text: str) -> list[str]:
    if len(text) > MAX_TEXT:
        return [f"{text[:60]}..."]
    return [x.strip() for each in _paragraphs(text) for x in _SENTENCE_END.split(each) if x.strip()]


def _paragraphs(text: str) -> Iterator[str]:
    """A heading on a line of its own joins the line below it."""
    heading = ""
    for line in text.splitlines():
        if not (line := re.sub(r"^\W*(?:[0-9]{1,2}[.)] )?", "", line, count=1).strip()):
            continue
        is_short = len(line.split()) <= 3 and line[-1] not in ".!" and "appl" not in line
        if heading and re.match("[^.:]{2,30}:", line):
            yield heading.removesuffix(": ")
            heading = ""
        if not heading and (is_short or line.endswith(":")):
            heading = line.removesuffix(":") + ": "
        else:
            yield heading + line
            heading = ""
    if heading:
        yield heading.removesuffix(": ")


def _cut(tokens: Tokens) -> Iterator[Tokens]:
    """A new clause starts where the sentence, having said something, turns to another mark."""
    starts = [at for at, token in enumerate(tokens) if token in _JOINTS]
    clause: Tokens = ()
    for start, stop in zip([0, *starts], [*starts, len(tokens)], strict=True):
        piece = tokens[start:stop]
        known, turned_to = list(_mentions(clause)), next(_mentions(piece), None)
        is_new = turned_to and (turned_to.colours or turned_to.noun not in dict(known))
        is_listing = not turned_to and tokens[start + 1 : start + 2] in (("a",), ("and",), ("1",))
        is_turn = (piece[:1] == (BREAK,) and not is_listing) or (
            known and is_new and set(tokens[start:]) - FILLER
        )
        if is_turn and set(clause) - FILLER:
            yield clause
            clause = ()
        clause += piece
    if set(clause) - {",", BREAK}:
        yield clause


def _mentions(tokens: Tokens) -> Iterator[Mention]:
    """Each noun, with the colours that stand shortly before it."""
    since = 0
    for at, noun in enumerate(tokens):
        if noun in _ANY_NOUN:
            near = frozenset(tokens[max(since, at - (2 if noun in _PLAIN_NOUNS else 4)) : at])
            colours = near.intersection(COLOUR_WORDS)
            if noun not in _PLAIN_NOUNS or colours or near & _TINTED or "shaded" in tokens[at:][:2]:
                yield Mention(noun, colours)
                # In "white kropki dot", the colour goes with both.
                since = at if _ANY_NOUN.isdisjoint(tokens[at + 1 : at + 2]) else since
