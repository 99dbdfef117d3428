"""A puzzle file's text, changed only where its puzzle is.

A YAML library would lay the whole file out anew, and refuses much that our reader takes. So the
lines of what changed are replaced, and the result is read again to see that it says the same.
"""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import SequenceMatcher
from functools import partial
from itertools import chain, pairwise
from typing import NamedTuple

import yaml

from snakeasp.formats.documents import numbered, parse_puzzle, value_under, with_value
from snakeasp.formats.grids import cut_grid
from snakeasp.formats.yaml.puzzle_file import read_puzzle
from snakeasp.formats.yaml.puzzle_writer import clue_lines, key_lines, rule_lines, to_yaml
from snakeasp.formats.yaml.stored_solution import read_solution
from snakeasp.model.errors import Mistake, Problems, PuzzleError
from snakeasp.model.geometry import Cell
from snakeasp.model.nodes import Line, List, Map, Node, Scalar, items_of
from snakeasp.model.puzzle import GIVEN, Puzzle
from snakeasp.model.solution import Solution
from snakeasp.rules.loading.lookup import Rulebook
from snakeasp.text.values import flag_or_none, squashed
from snakeasp.text.yaml_writer import comments_in

_Written = Mapping[str, list[str]]
_Finer = Callable[[list[Line], Node], list[str] | None]
"""Changes an entry's lines within themselves, or gives None if they are not laid out for that."""


class _Entry(NamedTuple):
    """A key or a list's item, and the comments and blank lines that follow it."""

    lines: list[Line]
    after: list[str]


def edited(old: Puzzle, new: Puzzle) -> str:
    """The text of the file that `old` was read from, changed to say `new`.

    Comments stay, and so do the order and the spelling of what has not changed. A file that cannot
    be changed in parts, as when an alias ties them together, is written anew with its comments.
    """
    tree = parse_puzzle(old.original)
    if isinstance(tree, Map):
        editor = _Editor(old, new)
        for finer in {"rules": editor.rules, "grid": editor.grid}, {"rules": editor.rules}:
            lines = editor.mapping(editor.lines, tree, key_lines(old), key_lines(new), finer)
            if lines and _says(text := "\n".join(lines).removesuffix("\n") + "\n", new):
                return text
    text = to_yaml(replace(new, original=old.original))
    with suppress(ValueError):
        json.loads(old.original)  # a JSON file stays one
        return json.dumps(yaml.safe_load(text), indent=2, ensure_ascii=False) + "\n"
    return text


def with_solution(puzzle: Puzzle, solution: Solution) -> str:
    """The text of the puzzle's file with this under `solution:`, and all else as it was typed."""
    new, tree = replace(puzzle, solution=solution), parse_puzzle(puzzle.original)
    before, after = key_lines(puzzle), key_lines(new)
    if before == after:
        return puzzle.original
    assert isinstance(tree, Map)
    editor, block = _Editor(puzzle, new), "\n".join(after["solution"]) + "\n"
    in_place = editor.mapping(editor.lines, tree, before, after, {}) or ()
    for text in (
        "\n".join(in_place).removesuffix("\n") + "\n",
        _in_braces(puzzle.original, block),
        puzzle.original.removesuffix("\n") + "\n" + block,
    ):
        problems = Problems("")
        with suppress(Mistake):
            written = parse_puzzle(text)
            if (node := value_under(written, "solution")) and _rest(written) == _rest(tree):
                stored = replace(puzzle, solution=read_solution(node, puzzle.board, problems))
                if not problems.found and key_lines(stored) == after:
                    return text
    advice = "write each key on a line of its own, and no anchor in the solution"
    raise Mistake(None, f"the solution cannot be saved without changing more than itself; {advice}")


def _in_braces(text: str, block: str) -> str:
    """For a file that is one { } mapping. The solution is written as JSON, which is also YAML."""
    try:
        root = yaml.compose(text, yaml.SafeLoader)
    except yaml.YAMLError:
        return ""
    if not (isinstance(root, yaml.MappingNode) and root.flow_style):
        return ""
    data = json.dumps(yaml.safe_load(block)["solution"], ensure_ascii=False)
    for key, value in root.value:
        if squashed(key.value) == "solution":
            return text[: value.start_mark.index] + data + text[value.end_mark.index :]
    end = root.value[-1][1].end_mark.index
    return f'{text[:end]}, "solution": {data}{text[end:]}'


def _rest(tree: Node | None) -> list[object]:
    """What a file says besides its solution, wherever it says it."""
    pairs = tree.pairs if isinstance(tree, Map) else ()
    return [(key.text, _words(value)) for key, value in pairs if squashed(key.text) != "solution"]


def _words(node: Node) -> object:
    if isinstance(node, Scalar):
        return node.text.split()
    parts = node.items if isinstance(node, List) else chain.from_iterable(node.pairs)
    return list(map(_words, parts))


class _Editor:
    def __init__(self, old: Puzzle, new: Puzzle) -> None:
        self.lines = list(numbered(old.original))
        self._old, self._new = old, new
        self._comments = dict(comments_in(old.original))

    def mapping(
        self,
        lines: list[Line],
        node: Node,
        before: _Written,
        after: _Written,
        finer: Mapping[str, _Finer],
    ) -> list[str] | None:
        """`before` and `after` have each key's lines as we would write them."""
        if not isinstance(node, Map) or not (
            cut := self._cut(lines, [key.line for key, _ in node.pairs], r""" *["']?\w""")
        ):
            return None
        lead, entries, margin = cut
        bodies, afters = {}, {}
        for (key, value), entry in zip(node.pairs, entries, strict=True):
            name = squashed(key.text)
            bodies[name], afters[name] = _texts(entry.lines), entry.after
            if (wanted := after.get(name, [])) != before.get(name, []):
                within = finer[name](entry.lines, value) if wanted and name in finer else None
                bodies[name] = within or self._replaced(entry.lines, wanted, margin)
        order = list(bodies)
        for index, name in enumerate(after):
            if name not in bodies and after[name] != before.get(name, []):
                earlier = (order.index(each) for each in list(after)[:index] if each in order)
                place = max(earlier, default=-1) + 1
                order.insert(place, name)
                bodies[name] = _indented(after[name], margin)
                afters[name] = afters.pop(order[place - 1], []) if place else []
        return lead + [text for name in order for text in bodies[name] + afters.get(name, [])]

    def rules(self, lines: list[Line], node: Node) -> list[str] | None:
        before, after = rule_lines(self._old), rule_lines(self._new)
        finer = {squashed(rule.name): partial(self._clues, rule.name) for rule in self._new.rules}
        return self.mapping(lines, node, before, after, finer)

    def grid(self, lines: list[Line], node: Node) -> list[str] | None:
        """Each changed given is typed over its cell, so that a frame stays."""
        before, after = (
            {clue.cells[0]: clue.values["digit"] for clue in puzzle.clues_of(GIVEN)}
            for puzzle in (self._old, self._new)
        )
        try:
            rows = cut_grid(node, self._old.size, Problems("")).rows
        except Mistake:
            return None
        typed = {word for row in rows for word in row.words}
        blank = next((each for each in ".-_0" if each in typed), ".")
        has_letters = self._old.size > 9 and all(len(word) == 1 for word in typed)
        texts, ends = dict(lines), {lines[0].number: lines[0].text.find(":")}
        for row, (number, words) in enumerate(rows, 1):
            for column, word in enumerate(words, 1):
                if (start := texts.get(number, "").find(word, ends.get(number, 0))) < 0:
                    return None
                end, text = start + len(word), texts[number]
                if (digit := after.get(Cell(row, column))) != before.get(Cell(row, column)):
                    word = blank if digit is None else str(digit)
                    word = chr(ord("A") + int(word) - 10) if has_letters and word[1:] else word
                texts[number], ends[number] = text[:start] + word + text[end:], start + len(word)
        return list(texts.values())

    def _clues(self, name: str, lines: list[Line], node: Node) -> list[str] | None:
        before, after = clue_lines(self._old, name), clue_lines(self._new, name)
        starts = [item.line for item in node.items] if isinstance(node, List) else []
        if len(starts) != len(before) or not (cut := self._cut(lines, starts, " *- ")):
            return None
        texts, entries, margin = cut
        matcher = SequenceMatcher(None, before, after, autojunk=False)
        for change, start, end, new_start, new_end in matcher.get_opcodes():
            news = [list(each) for each in after[new_start:new_end]]
            for entry in entries[start:end]:
                new = news.pop(0) if news else []
                kept = _texts(entry.lines) if change == "equal" else None
                texts += (kept or self._replaced(entry.lines, new, margin)) + entry.after
            texts += [text for new in news for text in _indented(new, margin)]
        return texts

    def _cut(
        self, lines: list[Line], starts: list[int], opening: str
    ) -> tuple[list[str], list[_Entry], str] | None:
        """What leads, the entries and their margin; if each entry opens a line of its own."""
        places = [start - lines[0].number for start in starts] + [len(lines)]
        if not starts or places[0] < 0 or any(one >= other for one, other in pairwise(places)):
            return None
        if not all(re.match(opening, lines[place].text) for place in places[:-1]):
            return None
        entries = []
        for start, end in pairwise(places):
            last = max(at for at in range(start, end) if not self._is_aside(lines[at])) + 1
            entries.append(_Entry(lines[start:last], _texts(lines[last:end])))
        first = lines[places[0]].text
        return _texts(lines[: places[0]]), entries, first[: len(first) - len(first.lstrip())]

    def _is_aside(self, line: Line) -> bool:
        is_document_mark = line.text in ("---", "...")
        return is_document_mark or line.text.strip() in ("", self._comments.get(line.number))

    def _replaced(self, lines: list[Line], new: list[str], margin: str) -> list[str]:
        """The comment beside the first line stays there, and the others go above it.

        What is deleted takes along the comments beside it, which would seem to be the next one's.
        """
        if not new:
            return [line.text for line in lines if line.text.strip() and self._is_aside(line)]
        (first, typed), *others = lines
        above = [self._comments[number] for number, _ in others if number in self._comments]
        if (beside := self._comments.get(first)) and (len(new) == 1 or new[0][-1] in ":|>"):
            gap = typed.rstrip().removesuffix(beside)
            new = [new[0] + gap[len(gap.rstrip()) :] + beside, *new[1:]]
        elif beside:
            above.insert(0, beside)
        return _indented(above + new, margin)


def _texts(lines: Sequence[Line]) -> list[str]:
    return [line.text for line in lines]


def _indented(texts: Sequence[str], margin: str) -> list[str]:
    return [text and margin + text for text in texts]


def _says(text: str, puzzle: Puzzle) -> bool:
    problems = Problems("")
    with suppress(Mistake, PuzzleError):
        tree = parse_puzzle(text)
        if rules := value_under(tree, "rules"):
            tree = with_value(tree, "rules", List(rules.line, tuple(_switched_on(rules))))
        read = read_puzzle(tree, Rulebook(loaded=puzzle.rules), problems)
        return not problems.found and _meaning(read) == _meaning(puzzle)
    return False


def _switched_on(node: Node) -> Iterator[Node]:
    """The file of a rule that is off is not at hand."""
    for item in items_of(node):
        if isinstance(item, Map):
            yield Map(item.line, tuple(p for p in item.pairs if flag_or_none(p[1]) is not False))


def _meaning(puzzle: Puzzle) -> object:
    """The order of the rules is no part of it."""
    return {**key_lines(puzzle), "rules": rule_lines(puzzle)}
