"""A template for `generate`: a puzzle file with the further key `place`."""

import os
from dataclasses import replace

from snakeasp.formats.documents import parse_puzzle
from snakeasp.formats.sources import Source, is_link, open_source, text_of
from snakeasp.formats.yaml.puzzle_file import read_puzzle
from snakeasp.model.errors import Mistake, Problems
from snakeasp.model.nodes import Map, Node
from snakeasp.model.puzzle import GIVEN, Template
from snakeasp.model.rule import Rule
from snakeasp.rules.loading.lookup import Folders, Rulebook
from snakeasp.rules.loading.selection import select_rules
from snakeasp.text import values

UNUSED_SOLUTION = "; to make clues for it, name the file under --solution too"

_MAX_PLACED = 256
_UNUSED_KEYS = ("solution", "solution_count", "notes")


def read_template(
    source: str | os.PathLike[str] | Source, encodings: Folders, problems: Problems
) -> Template:
    """Without `place`, givens are placed."""
    source = source if isinstance(source, Source) else open_source(source)
    rulebook = Rulebook(source.folder, encodings)
    if is_link(text := text_of(source)):
        advice = "write one with 'snakeasp convert LINK -o template.yaml'"
        raise Mistake(None, f"a template is a puzzle file, not a link; {advice}")
    node = parse_puzzle(text)
    pairs = node.pairs if isinstance(node, Map) else ()
    places = [pair for pair in pairs if values.squashed(pair[0].text) == "place"]
    if node and places:
        node = Map(node.line, tuple(pair for pair in pairs if pair not in places))
    puzzle = read_puzzle(node, rulebook, problems)
    notes = puzzle.notes + tuple(
        f"the template's '{key.text}' is not used, and is not in the new puzzle"
        + UNUSED_SOLUTION * (key.text == "solution")
        for key, _ in pairs
        if values.matching(key.text, _UNUSED_KEYS)
    )
    puzzle = replace(puzzle, solution=None, solution_count=None, notes=notes)
    if not places:
        return Template(puzzle, {GIVEN: None})
    (key, value), *again = places
    if again:
        raise Mistake(again[0][0].line, values.repeated("place", key.line))
    named: dict[str, tuple[Rule, int | None]] = {
        rule.name: (rule, None) for rule in puzzle.rules if rule.kind == "rule"
    }
    place: dict[str, int | None] = {}
    lines: dict[str, int] = {}
    for kind, amount in values.mapping_of(value, "kinds of clue with a number or true").pairs:
        with problems.caught():
            name = kind_name(kind.text, rulebook)
            if name in lines:
                raise Mistake(kind.line, values.repeated(kind.text, lines[name]))
            lines[name] = kind.line
            rule = None if name == GIVEN else placeable(rulebook.find(name, kind.line), kind.line)
            if (number := _amount(amount)) != 0:
                place[name] = number
                named |= {name: (rule, kind.line)} if rule else {}
    if not place and not problems.found:
        raise Mistake(key.line, "there is nothing to place; try 'place: {givens: true}'")
    rules = select_rules(named, named, puzzle.regions, rulebook, problems)
    notes = tuple(dict.fromkeys([*notes, *rulebook.notes]))
    return Template(replace(puzzle, rules=rules, notes=notes), place, key.line)


def kind_name(word: str, rulebook: Rulebook) -> str:
    return GIVEN if values.squashed(word) in ("given", "givens") else rulebook.name_of(word)


def _amount(node: Node) -> int | None:
    flag = values.flag_or_none(node)
    if flag is None:
        return values.number_of(node, 0, _MAX_PLACED)
    return None if flag else 0


def placeable(rule: Rule, line: int | None) -> Rule:
    if not rule.place:
        advice = "write its clues under 'rules:', or give its header a 'place'"
        raise Mistake(line, f"{rule.name} cannot be placed; {advice}")
    return rule
