"""A puzzle's YAML tree, to a Puzzle."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import filterfalse

from snakeasp.formats.yaml.board_grids import read_regions
from snakeasp.formats.yaml.board_keys import BOARD_KEYS, is_layout, read_board
from snakeasp.formats.yaml.givens import read_givens
from snakeasp.formats.yaml.stored_solution import read_solution
from snakeasp.model.board import Board
from snakeasp.model.errors import Mistake, Problems, suggestion
from snakeasp.model.messages import quoted
from snakeasp.model.nodes import List, Map, Node, Scalar, is_null, items_of
from snakeasp.model.publishing import Publishing
from snakeasp.model.puzzle import Clue, Puzzle, RegionMode
from snakeasp.model.rule import INLINE, Rule
from snakeasp.model.solution import Solution
from snakeasp.rules.loading.lookup import Rulebook
from snakeasp.rules.loading.selection import select_rules
from snakeasp.rules.loading.traits import with_traits_checked
from snakeasp.rules.parsing.clues import MAX_CLUES, clue_notes, read_clues, reading_notes
from snakeasp.rules.parsing.header import check_format, read_rule
from snakeasp.text import values

FORMAT = 1

TEXT_KEYS = ("title", "author", "source", "description")
_KEYS = (
    *TEXT_KEYS,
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
    board = read_board(entries, mapping.line, problems)
    givens = read_givens(entries, board, problems)
    board, entries = givens.board, givens.keys | entries
    puzzle = Puzzle(problems.file, board.size, "chaos", None, (), board=board)
    # Unreadable regions count as chaos, which raises the fewest further complaints.
    with problems.caught():
        puzzle = _with_regions(puzzle, entries.get("regions"), problems)
    puzzle = _with_rules(puzzle, entries, givens.rules, rulebook, problems)
    clues, notes = (*givens.clues, *puzzle.clues), givens.notes + puzzle.notes
    puzzle = replace(puzzle, clues=clues, notes=notes)
    readers: values.Readers = {
        **dict.fromkeys(TEXT_KEYS, values.text_of),
        "publish": partial(_publishing, puzzle, problems),
        "solution": partial(_solution, board, problems),
        "solution_count": partial(values.number_of, least=0, limit=10**18),
        "caveats": lambda node: tuple(map(values.text_of, filterfalse(is_null, items_of(node)))),
    }
    settings = values.settings_of(entries, readers, problems)
    puzzle = replace(puzzle, publishing=settings.pop("publish", puzzle.publishing), **settings)
    # A clue that could not be read would be reported again, as missing.
    return puzzle if problems.found else with_traits_checked(puzzle, problems)


def _publishing(puzzle: Puzzle, problems: Problems, node: Node) -> Publishing:
    from snakeasp.formats.yaml.publish import read_publishing  # which loads the renderer

    return read_publishing(node, puzzle, problems)


def _solution(board: Board, problems: Problems, node: Node) -> Solution | None:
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


def _with_regions(puzzle: Puzzle, node: Node | None, problems: Problems) -> Puzzle:
    board, forms = puzzle.board, "boxes, none, chaos or a block of letters"
    if node and is_layout(node):
        return replace(puzzle, regions="layout", layout=read_regions(node, board, problems))
    word = values.word_of(node, forms) if node else "boxes"
    mode = values.matching(word, _REGION_WORDS)
    if node and not mode and values.flag_or_none(node) is not False:
        advice = suggestion(word, _REGION_WORDS, otherwise=f"write {forms}")
        raise Mistake(node.line, f"unknown regions {quoted(word)}; {advice}")
    if mode == "boxes" and board.box_layout:
        return replace(puzzle, regions="boxes", layout=board.box_layout)
    if node and mode == "boxes" and not board.boxes:
        kind = f"the prime size {board.size}" if board.is_plain else "this shape"
        puzzle = replace(puzzle, notes=(f"a grid of {kind} has no boxes",))
    return replace(puzzle, regions="chaos" if mode == "chaos" else "none")


def _with_rules(
    puzzle: Puzzle,
    entries: dict[str, Node],
    implied: dict[str, list[Node]],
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
    for key, value in _joined(rule_pairs(entries.get("rules"), problems), implied):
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
    remarks = (note for c in clues for note in clue_notes(named[c.rule][0], c))
    sound = typed if len(problems.found) == problems_before else []
    readings = (note for rule, node in sound for note in reading_notes(rule, node, puzzle))
    notes = tuple(dict.fromkeys([*puzzle.notes, *rulebook.notes, *remarks, *readings]))
    return replace(puzzle, rules=rules, clues=tuple(clues), notes=notes)


def rule_pairs(node: Node | None, problems: Problems) -> list[tuple[Scalar, Node]]:
    """Each rule's name and value. People also write `rules:` as a list, with dashes."""
    pairs: list[tuple[Scalar, Node]] = []
    for item in () if node is None or is_null(node) else items_of(node):
        if isinstance(item, Map):
            pairs += item.pairs
        else:
            advice = "write each as 'name: true' or with its clues, and prose under 'description:'"
            problems.add(item.line, f"expected rules; {advice}")
    return pairs


def _joined(
    pairs: list[tuple[Scalar, Node]], implied: dict[str, list[Node]]
) -> Iterator[tuple[Scalar, Node]]:
    left = dict(implied)
    for key, value in pairs:
        if name := values.matching(key.text, left):
            more = left.pop(name)
            is_switch = values.flag_or_none(value) is not None
            value = value if is_switch else List(value.line, (*items_of(value), *more))
        yield key, value
    for name, clues in left.items():
        yield Scalar(clues[0].line, name), List(clues[0].line, tuple(clues))


def _inline_text(node: Node) -> tuple[str, int]:
    if not isinstance(node, Scalar) or is_null(node):
        raise Mistake(node.line, "asp takes rules as text; indent them under 'asp: |'")
    # The lines as typed: folded into one, a comment would swallow the rules after it.
    return "\n".join(line.text for line in node.lines), node.lines[0].number
