"""Rules text as tokens. Words that setters use alike become one token, in patterns too."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

from snakeasp.model.look import NUMBER_SLOT

Tokens = tuple[str, ...]
Numbers = dict[str, int]

BREAK = ";"
RANGE = re.compile(r"([0-9]{1,2})-([0-9]{1,2})")

_LONGEST_GAP = 18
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


@lru_cache(maxsize=4096)
def tokens_of(text: str) -> Tokens:
    """The gist, for guessing."""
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


class Pattern:
    """Words in a row. `a|b` is either, `...` a few others, `{field}` a number; `&` joins parts."""

    def __init__(self, text: str) -> None:
        self._parts = [list(_steps(part)) for part in text.split("&")]
        steps = (step for part in self._parts for step in part)
        self.tokens = frozenset().union(*(step for step in steps if isinstance(step, frozenset)))

    def numbers_in(self, tokens: Tokens) -> Numbers | None:
        """What its slots hold, if all of its parts are there."""
        numbers: Numbers = {}
        if self.tokens.isdisjoint(tokens):
            return None
        for part in self._parts:
            if not (found := next(_matches(part, tokens), None)):
                return None
            numbers |= found[1]
        return numbers

    def spans_in(self, tokens: Tokens) -> list[range]:
        if self.numbers_in(tokens) is None:
            return []
        return [span for span, _ in _matches(self._parts[0], tokens)]


_Step = frozenset[str] | str | None
"""Any of some tokens, the field that a number goes into, or a gap."""


def _steps(text: str) -> Iterator[_Step]:
    for piece in re.split(r"(\.\.\.|\{\w+\}|\S+\|\S+)", text):
        if piece == "...":
            yield None
        elif slot := NUMBER_SLOT.fullmatch(piece):
            yield slot[1]
        elif "|" in piece:
            yield frozenset(token for word in piece.split("|") for token in _own_tokens(word))
        else:
            yield from (frozenset([token]) for token in _own_tokens(piece))


def _own_tokens(words: str) -> Tokens:
    if words.isalpha():
        return (token_of(words.lower()),)
    return tuple(token for token in tokens_of(words) if token not in ",;") if words.strip() else ()


def _matches(steps: Sequence[_Step], tokens: Tokens) -> Iterator[tuple[range, Numbers]]:
    first = steps[0] if steps else frozenset()
    for start in (at for at, token in enumerate(tokens) if _fits(first, token)):
        reached: dict[int, Numbers] = {start: {}}
        for step in steps:
            ahead: dict[int, Numbers] = {}
            for at, numbers in sorted(reached.items(), key=lambda pair: -pair[0]):
                if step is None:
                    ahead |= dict.fromkeys(range(at, at + _LONGEST_GAP + 1), numbers)
                elif at < len(tokens) and _fits(step, tokens[at]):
                    slot = {step: int(tokens[at])} if isinstance(step, str) else {}
                    ahead[at + 1] = numbers | slot
            reached = ahead
        if reached:
            yield range(start, min(reached)), reached[min(reached)]


def _fits(step: _Step, token: str) -> bool:
    if isinstance(step, str):
        return token.isascii() and token.isdigit() and len(token) < 10
    return step is None or token in step
