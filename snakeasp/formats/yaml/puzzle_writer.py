"""A Puzzle, to the YAML file that a person would write."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from textwrap import dedent, wrap

from snakeasp.formats.documents import parse_puzzle
from snakeasp.formats.yaml.board_grids import contents_lines, parts_lines
from snakeasp.formats.yaml.board_keys import board_lines
from snakeasp.formats.yaml.publish import publishing_lines
from snakeasp.formats.yaml.puzzle_file import TEXT_KEYS, rule_pairs
from snakeasp.model.board import Board
from snakeasp.model.errors import Problems
from snakeasp.model.geometry import Cell, cell_names
from snakeasp.model.nodes import Line, Map, Node, Scalar
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle, cells_in
from snakeasp.model.rule import INLINE, Rule, Value
from snakeasp.model.solution import Route, Solution
from snakeasp.rules.parsing.clues import fields_of
from snakeasp.text import values
from snakeasp.text.yaml_writer import (
    INDENT,
    WIDTH,
    comments_in,
    flow_mapping,
    flow_value,
    indented,
    inline,
    prose,
    tree_lines,
)

_NO_LINE = 0


def to_yaml(puzzle: Puzzle, *, notes: Sequence[str] = ()) -> str:
    """The text of a puzzle file.

    If the puzzle was read from one, that file's comments, notes and switched-off rules are kept.
    Otherwise `notes` are listed under that key.
    """
    original = puzzle.original
    tree = parse_puzzle(original)
    pairs = tree.pairs if isinstance(tree, Map) else ()
    nodes = {values.squashed(key.text): value for key, value in pairs}
    numbers = {values.squashed(key.text): key.line for key, _ in pairs}
    lines = []
    for key, section in _sections(puzzle, nodes, notes).items():
        if section:
            lines += [Line(numbers.get(key, _NO_LINE), section[0].text), *section[1:]]
    return "".join(f"{text}\n" for text in _with_comments(lines, original))


def key_lines(puzzle: Puzzle) -> dict[str, list[str]]:
    """The lines of each key that says something about the puzzle, by its normalised name."""
    sections = _sections(puzzle, {}, ())
    return {key: [line.text for line in lines] for key, lines in sections.items()}


def rule_lines(puzzle: Puzzle) -> dict[str, list[str]]:
    """The same for each rule."""
    return {
        values.squashed(rule.name): [line.text for line in _rule(rule, clues, _NO_LINE)]
        for rule in puzzle.rules
        if rule.name != INLINE and (clues := puzzle.clues_of(rule.name))
    }


def clue_lines(puzzle: Puzzle, name: str) -> list[tuple[str, ...]]:
    """Each clue of a rule, as an item of a list."""
    return [
        tuple(_item(fields := _stated_fields(rule, clue), _short(rule, fields)))
        for rule in puzzle.rules
        if rule.name == name
        for clue in puzzle.clues_of(name)
    ]


def _sections(
    puzzle: Puzzle, nodes: dict[str, Node], notes: Sequence[str]
) -> dict[str, list[Line]]:
    """Each key's lines, by its normalised name. Those of the original keep their numbers."""
    texts = {key: getattr(puzzle, key) for key in TEXT_KEYS}
    count = puzzle.solution_count
    sections: dict[str, Iterable[Line | str]] = {
        "format": _as_typed("format", nodes),
        **{key: prose(f"{key}:", text) if text else [] for key, text in texts.items()},
        **board_lines(puzzle),
        "rules": _rules(puzzle, nodes.get("rules")),
        "asp": _inline_rule(puzzle),
        "publish": publishing_lines(puzzle.publishing),
        "caveats": _listed("caveats", puzzle.caveats),
        "notes": _as_typed("notes", nodes) or _listed("notes", notes),
        "solution": _solution(puzzle.solution, puzzle.board) if puzzle.solution else [],
        "solution_count": [] if count is None else [f"solution_count: {count}"],
    }
    return {
        values.squashed(key): [Line(_NO_LINE, x) if isinstance(x, str) else x for x in lines]
        for key, lines in sections.items()
    }


def _as_typed(key: str, nodes: dict[str, Node]) -> list[Line]:
    return list(tree_lines(f"{key}:", nodes[key])) if key in nodes else []


def _listed(key: str, texts: Sequence[str]) -> list[str]:
    return indented(f"{key}:", [line for text in texts for line in prose("-", text)])


def _with_comments(lines: list[Line], original: str) -> Iterator[str]:
    """Put each comment above what it stood above or beside."""
    typed = original.split("\n")
    numbers = sorted({line.number for line in lines} - {_NO_LINE})
    above: dict[int | None, list[str]] = defaultdict(list)
    for number, comment in comments_in(original):
        if all(line.lstrip()[:1] in "#" for line in typed[:number]):
            yield comment
        elif typed[number - 1].lstrip().startswith("#"):
            above[next((each for each in numbers if each > number), None)].append(comment)
        else:
            above[max((each for each in numbers if each <= number), default=None)].append(comment)
    for number, text in lines:
        margin = text[: len(text) - len(text.lstrip())]
        yield from (margin + comment for comment in above.pop(number, ()))
        yield text
    yield from above[None]


def _rules(puzzle: Puzzle, original: Node | None) -> Iterator[Line]:
    rules = {rule.name: rule for rule in puzzle.rules}
    typed = rule_pairs(original, Problems(""))
    numbers = {values.squashed(key.text): key.line for key, _ in typed}
    lines = []
    for name in dict.fromkeys(clue.rule for clue in puzzle.clues):
        if name not in (GIVEN, INLINE):
            line = numbers.get(values.squashed(name), _NO_LINE)
            lines += _rule(rules[name], puzzle.clues_of(name), line)
    for key, value in typed:
        if values.flag_or_none(value) is False:
            lines.append(Line(key.line, f"{inline(key.text)}: false"))
    if lines:
        yield Line(_NO_LINE, "rules:")
        yield from (Line(number, INDENT + text) for number, text in lines)


def _rule(rule: Rule, clues: Sequence[Clue], line: int) -> list[Line]:
    fields = [_stated_fields(rule, clue) for clue in clues]
    if fields == [{}]:
        return [Line(line, f"{rule.name}: true")]
    bare = [_bare(rule, each) for each in fields]
    if all(isinstance(value, Cell) for value in bare):
        names = " ".join(map(str, bare))
        return [Line(line, text) for text in _folded(f"{rule.name}:", names)]
    texts = [_short(rule, each) for each in fields]
    one_line = f"{rule.name}: {texts[0]}"
    if len(texts) == 1 and not texts[0].startswith("[") and len(INDENT + one_line) <= WIDTH:
        return [Line(line, one_line)]
    items = [
        Line(clue.line or _NO_LINE, INDENT + text)
        for clue, each, short in zip(clues, fields, texts, strict=True)
        for text in _item(each, short)
    ]
    return [Line(line, f"{rule.name}:"), *items]


def _bare(rule: Rule, fields: dict[str, Value]) -> Value | None:
    """The value of the one required field, if the clue has no other."""
    names = [field.name for field in rule.required_fields]
    return fields[names[0]] if len(names) == 1 and list(fields) == names else None


def _short(rule: Rule, fields: dict[str, Value]) -> str:
    """A lone cell would be taken for part of a longer clue, and `on` or `no` for a switch."""
    value = _bare(rule, fields)
    is_lone_cell = isinstance(value, tuple) and len(value) == 1 and isinstance(value[0], Cell)
    if value is None or is_lone_cell or values.flag_or_none(Scalar(0, str(value))) is not None:
        return flow_mapping(fields)
    return flow_value(value)


def _stated_fields(rule: Rule, clue: Clue) -> dict[str, Value]:
    cells = list(cells_in(clue.values.get("cells", ())))
    returns = len(cells) > 1 and cells[0] == cells[-1]  # so it is a loop unless it says otherwise
    return {
        field.name: clue.values[field.name]
        for field in fields_of(rule)
        if field.name in clue.values
        if clue.values[field.name]
        != (bool(field.default) if field.type == "flag" else field.default)
        or (field.name == "closed" and returns)
    }


def _item(fields: dict[str, Value], short: str = "") -> list[str]:
    """A clue in a list. One that is too long for a line gets a line for each field."""
    short = short or flow_mapping(fields)
    if len(f"{INDENT * 2}- {short}") <= WIDTH:
        return [f"- {short}"]
    lines = [line for name, value in fields.items() for line in _field(name, value)]
    return [f"- {lines[0]}", *(INDENT + line for line in lines[1:])]


def _field(name: str, value: Value) -> list[str]:
    text = flow_value(value)
    if text.startswith("[") and isinstance(value, tuple):
        rows = [row for item in value for row in _folded("-", flow_value(item))]
        return indented(f"{name}:", rows)
    return _folded(f"{name}:", text) if isinstance(value, tuple) else [f"{name}: {text}"]


def _folded(lead: str, words: str) -> list[str]:
    """Cells or numbers, over as many lines as they need."""
    width = WIDTH - 4 * len(INDENT)
    return wrap(f"{lead} {words}", width, subsequent_indent=INDENT, break_on_hyphens=False)


def _inline_rule(puzzle: Puzzle) -> list[str]:
    if not puzzle.clues_of(INLINE):
        return []
    rows = dedent(puzzle.asp).strip("\n").split("\n")
    return indented("asp: |2" if rows[0].startswith(" ") else "asp: |", rows)


def _route(route: Route) -> list[str]:
    fields: dict[str, Value] = {"name": route.name, "cells": route.cells, "closed": route.closed}
    return _item({name: value for name, value in fields.items() if value})


def _solution(solution: Solution, board: Board) -> list[str]:
    held = solution.known(board)
    lines = contents_lines("grid", held, board) if any(map(board.has, held)) else []
    lines += indented("outside:", [f"{at}: {held[at][0]}" for at in board.outside if at in held])
    lines += indented("regions: |", solution.regions or ())
    blocks = [
        line
        for name, parts in solution.parts.items()
        for line in parts_lines(inline(name) if name else "parts", parts, board)
    ]
    lines += indented("parts:", blocks) if any(solution.parts) else blocks
    for key, named in ("snakes", solution.snakes), ("marks", solution.marks):
        rows = (_folded(f"{inline(name)}:", cell_names(named[name]) or "[]") for name in named)
        lines += indented(f"{key}:", list(chain.from_iterable(rows)))
    lines += indented("routes:", [line for route in solution.routes for line in _route(route)])
    lines += _listed("atoms", solution.atoms)
    return indented("solution:", lines or contents_lines("grid", {}, board))
