"""A rules text, cut into clauses that each speak of one kind of mark, or of none."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from snakeasp.formats.drawings.colours import COLOUR_WORDS
from snakeasp.formats.drawings.english import BREAK, Tokens, token_set, tokens_of

MAX_TEXT = 20_000
"""A longer text is not read."""

_LINES = token_set("line")
NOUNS = {
    "line": _LINES,
    "thermometer": _LINES | {"thermometer"},
    "circled_line": _LINES,
    "diamond_line": _LINES,
    "diagonal": token_set("diagonal"),
    "wall": token_set("wall"),
    "arrow": token_set("arrow"),
    "pill_arrow": token_set("arrow pill oval"),
    "cage": token_set("cage"),
    "shading": token_set("cell region square area box shape fortress"),
    "circle": token_set("circle"),
    "square": token_set("square"),
    "diamond": token_set("diamond"),
    "inward": token_set("cell arrow fortress"),
    "outward": token_set("cell arrow fortress"),
    "pointer": token_set("arrow"),
    "dot": token_set("dot circle kropki"),
    "letter": token_set("x v"),
    "chevron": token_set("inequality sign symbol chevron < >"),
    "cage_sign": token_set("sign symbol inequality < >"),
    "corner": token_set("circle"),
    "outside": token_set("outside"),
    "outside_arrow": token_set("outside diagonal"),
}
"""What setters call the marks of each kind."""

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
_JOINTS = {",", BREAK, "and", "while", "whereas", "but"}
_EXAMPLE = r"(?i:e\.? ?g\b|for (?:example|instance)|example\b|such as\b)"
_SENTENCE_END = re.compile(r"(?<!\b[iIeE]\.[eg]\.)(?<!\b[iIeE]\.)(?<=[.!?])\s+|(?<=[.!?]\))\s+|•")


class Mention(NamedTuple):
    noun: str
    colours: frozenset[str]


@dataclass(eq=False)
class Clause:
    """`sentence` is as the setter wrote it. One that `goes_on` may be about what came before."""

    sentence: str
    tokens: Tokens
    goes_on: bool
    mentions: list[Mention] = field(init=False)

    def __post_init__(self) -> None:
        self.mentions = list(_mentions(self.tokens))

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
            for part, tokens in enumerate(_cut(tokens_of(_without_examples(sentence)))):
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


def _without_examples(sentence: str) -> str:
    """An example adds no rule."""
    return re.sub(rf"\(\s*{_EXAMPLE}[^)]*\)?|(?<!\w){_EXAMPLE}.*", " ", sentence)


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
