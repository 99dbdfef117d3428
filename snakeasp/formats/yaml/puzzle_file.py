"""A puzzle's YAML tree, to a Puzzle."""

import re
from collections.abc import Iterator
from dataclasses import replace

from snakeasp.formats.grids import grid_size
from snakeasp.formats.yaml.board_grids import read_regions
from snakeasp.formats.yaml.board_keys import BOARD_KEYS, read_board, under
from snakeasp.formats.yaml.givens import read_typed_givens
from snakeasp.formats.yaml.stored_solution import read_solution
from snakeasp.model.board import Board
from snakeasp.model.errors import Mistake, Problems, suggestion
from snakeasp.model.geometry import SIZES, Layout
from snakeasp.model.messages import quoted
from snakeasp.model.nodes import List, Map, Node, Scalar, is_null, items_of
from snakeasp.model.puzzle import Clue, Puzzle, RegionMode
from snakeasp.model.rule import INLINE, Rule
from snakeasp.model.solution import Solution
from snakeasp.rules.loading.lookup import Rulebook
from snakeasp.rules.loading.selection import select_rules
from snakeasp.rules.loading.traits import vetted
from snakeasp.rules.parsing.clues import (
    MAX_CLUES,
    gap_notes,
    read_clues,
    reading_notes,
    shared_number_notes,
)
from snakeasp.rules.parsing.header import check_format, read_rule
from snakeasp.text import values

FORMAT = 1

_TEXTS = ("title", "author", "source", "description")
_KEYS = (
    *_TEXTS,
    *("size", "regions", "grid", "rules", "asp", "solution", "solution_count", "format", "notes"),
    *("caveats", "publish"),
    *BOARD_KEYS,
)
_REGION_WORDS: tuple[RegionMode, ...] = ("boxes", "none", "chaos")


def read_puzzle(node: Node | None, rulebook: Rulebook, problems: Problems) -> Puzzle:
    """With problems, the puzzle has only the parts that are sound, and must not be solved."""
    if node is None:
        raise Mistake(1, "the file is empty; a puzzle needs at least 'size:' or 'grid:'")
    mapping = values.mapping_of(node, "the keys of a puzzle, such as size, grid and rules")
    check_format(mapping, FORMAT)
    entries = _entries(mapping, rulebook, problems)
    board = read_board(entries, lambda: _size(entries, mapping.line), problems)
    givens = read_typed_givens(entries, board, problems)
    board, entries = givens.board, givens.keys | entries
    puzzle = Puzzle(problems.file, board.size, "chaos", None, (), board=board)
    # Unreadable regions count as chaos, which raises the fewest further complaints.
    with problems.caught():
        regions, layout = _regions(entries.get("regions"), board, problems)
        puzzle = replace(puzzle, regions=regions, layout=layout)
        if not board.boxes and values.matching(
            getattr(entries.get("regions"), "text", ""), ["boxes"]
        ):
            kind = f"the prime size {board.size}" if board.is_plain else "this shape"
            puzzle = replace(puzzle, notes=(f"a grid of {kind} has no boxes",))
    puzzle = _with_rules(puzzle, entries, givens.rules, rulebook, problems)
    puzzle = replace(puzzle, clues=givens.clues + puzzle.clues, notes=givens.notes + puzzle.notes)
    with problems.caught():
        if "publish" in entries:
            from snakeasp.formats.yaml.publish import read_publishing  # which loads the renderer

            publishing = read_publishing(entries["publish"], puzzle, problems)
            puzzle = replace(puzzle, publishing=publishing)
    with problems.caught():
        if "solution" in entries:
            puzzle = replace(puzzle, solution=_solution(entries["solution"], board, problems))
    with problems.caught():
        if "solution_count" in entries:
            count = values.number_of(entries["solution_count"], 0, limit=10**18)
            puzzle = replace(puzzle, solution_count=count)
    with problems.caught():
        if "caveats" in entries:
            caveats = (item for item in items_of(entries["caveats"]) if not is_null(item))
            puzzle = replace(puzzle, caveats=tuple(map(values.text_of, caveats)))
    texts = dict.fromkeys(_TEXTS, "")
    for key in texts.keys() & entries.keys():
        with problems.caught():
            texts[key] = values.text_of(entries[key])
    title, author, source, description = texts.values()
    puzzle = replace(puzzle, title=title, author=author, source=source, description=description)
    # A clue that could not be read would be reported again, as missing.
    return puzzle if problems.found else vetted(puzzle, problems)


def _solution(node: Node, board: Board, problems: Problems) -> Solution | None:
    """Its messages say that they are about the solution, not about the puzzle's own grid."""
    own, solution = Problems(problems.file), None
    with own.caught():
        solution = read_solution(node, board, own)
    for problem in own.found:
        problems.add(problem.line, f"solution: {problem.message}")
    return solution


def _entries(mapping: Map, rulebook: Rulebook, problems: Problems) -> dict[str, Node]:
    pairs = []
    for key, value in mapping.pairs:
        if not values.matching(key.text, _KEYS) and values.matching(key.text, rulebook.names):
            problems.add(key.line, f"{quoted(key.text)} is a rule; indent it under 'rules:'")
        elif name := values.matching(key.text, ["place", "want"]):
            problems.add(key.line, f"with '{name}', this is a template for 'snakeasp generate'")
        else:
            pairs.append((key, value))
    return values.entries_of(Map(mapping.line, tuple(pairs)), _KEYS, "key", problems)


def _size(entries: dict[str, Node], line: int) -> int:
    if node := entries.get("size"):
        if square := re.fullmatch(r"(\d+) ?[x×] ?\1", values.word_of(node, "a size"), re.I):
            node = Scalar(node.line, square[1])
        with under("size"):
            return values.number_of(node, SIZES[0], SIZES[-1])
    if "grid" in entries:
        return grid_size(entries["grid"])
    if "regions" in entries and _is_layout(entries["regions"]):
        return grid_size(entries["regions"])
    raise Mistake(line, "the puzzle has neither a size nor a grid; add 'size:', from 4 to 16")


def _is_layout(node: Node) -> bool:
    return (
        not isinstance(node, Scalar) or len(node.text) >= SIZES[0] ** 2 or "\n" in node.text.strip()
    )


def _regions(
    node: Node | None, board: Board, problems: Problems
) -> tuple[RegionMode, Layout | None]:
    if node and _is_layout(node):
        return "layout", read_regions(node, board, problems)
    mode: RegionMode | None = "boxes"
    if node:
        word = values.word_of(node, "boxes, none, chaos or a block of letters")
        mode = (
            "none" if values.flag_or_none(node) is False else values.matching(word, _REGION_WORDS)
        )
        if mode is None:
            otherwise = "write boxes, none, chaos or a block of letters"
            advice = suggestion(word, _REGION_WORDS, otherwise=otherwise)
            raise Mistake(node.line, f"unknown regions {quoted(word)}; {advice}")
    if mode == "boxes" and board.box_layout:
        return "boxes", board.box_layout
    return ("chaos" if mode == "chaos" else "none"), None


def _with_rules(
    puzzle: Puzzle,
    entries: dict[str, Node],
    implied: dict[str, List],
    rulebook: Rulebook,
    problems: Problems,
) -> Puzzle:
    """`implied` has the clues that the grid holds, such as its pencil marks."""
    named: dict[str, tuple[Rule, int | None]] = {}
    lines: dict[str, int] = {}
    switched_on: set[str] = set()
    problems_before = len(problems.found)
    clues: list[Clue] = []
    typed: list[tuple[Rule, Node]] = []
    for key, value in _joined(_rule_pairs(entries.get("rules"), problems), implied):
        with problems.caught():
            is_off = values.flag_or_none(value) is False
            name = rulebook.name_of(key.text)
            if name in lines:
                raise Mistake(key.line, values.repeated(name, lines[name]))
            lines[name] = key.line
            if not is_off:
                switched_on.add(name)
            rule = rulebook.find(name, key.line)
            if rule.kind != "rule":
                fault = f"{rule.name} is a {rule.kind}, which rules load"
                raise Mistake(key.line, f"{fault}; it takes no clues")
            if not is_off:
                named[name] = (rule, key.line)
                clues += read_clues(rule, value, puzzle.board, problems)
                typed.append((rule, value))
        if len(clues) > MAX_CLUES:
            raise Mistake(key.line, f"too many clues: the limit is {MAX_CLUES:,}")
    with problems.caught():
        if "asp" in entries:
            line = entries["asp"].line
            text, first_line = _inline_text(entries["asp"])
            named[INLINE] = (read_rule(INLINE, problems.file, text, first_line), line)
            puzzle = replace(puzzle, asp=text)
            clues.append(Clue(INLINE, 1, {}, line))
    rules = select_rules(named, switched_on, puzzle.regions, rulebook, problems)
    for note in rulebook.notes if len(problems.found) > problems_before else ():
        problems.add(None, f"note: {note}")  # which may well be the cause
    gaps = (note for rule in rules for note in gap_notes(rule, clues))
    shared = (note for rule in rules for note in shared_number_notes(rule, clues))
    sound = typed if len(problems.found) == problems_before else []
    readings = (note for rule, node in sound for note in reading_notes(rule, node, puzzle))
    notes = tuple(dict.fromkeys([*puzzle.notes, *rulebook.notes, *gaps, *shared, *readings]))
    return replace(puzzle, rules=rules, clues=tuple(clues), notes=notes)


def _rule_pairs(node: Node | None, problems: Problems) -> list[tuple[Scalar, Node]]:
    """Each rule's name and value. People also write `rules:` as a list, with dashes."""
    pairs: list[tuple[Scalar, Node]] = []
    if node is None or is_null(node):
        return pairs
    for item in items_of(node):
        if isinstance(item, Map):
            pairs += item.pairs
        else:
            advice = "write each as 'name: true' or with its clues, and prose under 'description:'"
            problems.add(item.line, f"expected rules; {advice}")
    return pairs


def _joined(
    pairs: list[tuple[Scalar, Node]], implied: dict[str, List]
) -> Iterator[tuple[Scalar, Node]]:
    left = dict(implied)
    for key, value in pairs:
        if name := values.matching(key.text, left):
            more = left.pop(name).items
            is_switch = values.flag_or_none(value) is not None
            value = value if is_switch else List(value.line, (*items_of(value), *more))
        yield key, value
    yield from ((Scalar(clues.line, name), clues) for name, clues in left.items())


def _inline_text(node: Node) -> tuple[str, int]:
    if not isinstance(node, Scalar) or node.is_null:
        raise Mistake(node.line, "asp takes rules as text; indent them under 'asp: |'")
    # The lines as typed: folded into one, a comment would swallow the rules after it.
    return "\n".join(line.text for line in node.lines), node.lines[0].number
