"""A template for `generate`: a puzzle file with the further keys `place` and `want`."""

import os
from dataclasses import replace

from snakeasp.formats.documents import parse_puzzle
from snakeasp.formats.sources import Source, is_link, open_source, text_of
from snakeasp.formats.yaml.puzzle_file import read_puzzle
from snakeasp.model.errors import Mistake, Problems
from snakeasp.model.nodes import Map, Node
from snakeasp.model.puzzle import GIVEN, Puzzle, Template
from snakeasp.model.rule import Rule
from snakeasp.rules.loading.lookup import Folders, Rulebook
from snakeasp.rules.loading.selection import select_rules
from snakeasp.text import values

UNUSED_SOLUTION = "; to make clues for it, name the file under --solution too"

_MAX_PLACED = 256
_OWN_KEYS = ("place", "want")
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
    own = tuple(pair for pair in pairs if values.matching(pair[0].text, _OWN_KEYS))
    if node and own:
        node = Map(node.line, tuple(pair for pair in pairs if pair not in own))
    puzzle = read_puzzle(node, rulebook, problems)
    notes = puzzle.notes + tuple(
        f"the template's '{key.text}' is not used, and is not in the new puzzle"
        + UNUSED_SOLUTION * (key.text == "solution")
        for key, _ in pairs
        if values.matching(key.text, _UNUSED_KEYS)
    )
    puzzle = replace(puzzle, solution=None, solution_count=None, notes=notes)
    entries = values.entries_of(Map(1, own), _OWN_KEYS, "key", problems)
    template = Template(puzzle, {GIVEN: None})
    if "place" in entries:
        line = next(key.line for key, value in own if value is entries["place"])
        template = _placing(puzzle, entries["place"], line, rulebook, problems)
    if "want" in entries and not problems.found:
        template = replace(template, want=_wanted(entries["want"], template.puzzle, problems))
    return template


def _placing(
    puzzle: Puzzle, value: Node, line: int, rulebook: Rulebook, problems: Problems
) -> Template:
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
        raise Mistake(line, "there is nothing to place; try 'place: {givens: true}'")
    rules = select_rules(named, named, puzzle.regions, rulebook, problems)
    notes = tuple(dict.fromkeys([*puzzle.notes, *rulebook.notes]))
    return Template(replace(puzzle, rules=rules, notes=notes), place, line)


def _wanted(node: Node, puzzle: Puzzle, problems: Problems) -> dict[str, int]:
    names = [each.name for rule in puzzle.rules if rule.place for each in rule.wants]
    if not names:
        raise Mistake(node.line, "no rule here has 'wants' in its header; delete 'want'")
    mapping = values.mapping_of(node, f"least numbers, such as {{{names[0]}: 3}}")
    entries = values.entries_of(mapping, names, "want", problems)
    return {name: values.number_of(least, 0, _MAX_PLACED) for name, least in entries.items()}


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
