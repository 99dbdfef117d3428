"""The value under a rule's name, to that rule's clues."""

from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

from snakeasp.model.board import Board
from snakeasp.model.errors import Mistake, Problems
from snakeasp.model.messages import quoted
from snakeasp.model.nodes import List, Map, Node, Scalar, is_null, items_of
from snakeasp.model.puzzle import Clue, Puzzle, cells_in
from snakeasp.model.rule import Field, Rule, Value
from snakeasp.model.unknowns import TAG, open_fields
from snakeasp.rules.parsing.cell_lists import (
    cell_words,
    cells_named,
    is_between,
    is_box,
    is_diagonal,
)
from snakeasp.rules.parsing.fields import read_field
from snakeasp.text import values

MAX_CLUES = 10_000

_TAG = Field(TAG, "name", 0, "a name by which other clues speak of this one", required=False)


def read_clues(rule: Rule, node: Node, board: Board, problems: Problems) -> list[Clue]:
    """The clues that are well formed. The others are added to the problems."""
    items = list(islice(_clue_nodes(rule, node, board), MAX_CLUES + 1))
    if len(items) > MAX_CLUES:
        raise Mistake(node.line, f"too many clues: the limit is {MAX_CLUES:,}")
    if rule.single and len(items) > 1:
        raise Mistake(items[1].line, f"{rule.name} takes one clue, not several; keep one of them")
    clues = []
    for index, item in enumerate(items, 1):
        with problems.caught():
            if (fields := _read_clue(rule, item, board, problems)) is not None:
                clues.append(Clue(rule.name, index, _as_loop(rule, fields), item.line))
    _check_names(rule, clues, problems)
    return clues


def fields_of(rule: Rule) -> tuple[Field, ...]:
    """The rule's own fields, and the tag that any clue may have."""
    has_own = any(field.name == TAG for field in rule.fields)
    return rule.fields if has_own else (*rule.fields, _TAG)


def clue_notes(rule: Rule, clue: Clue) -> Iterator[str]:
    """What a clue says that its setter may not have meant."""
    # A line may jump, but more often than not someone has left out the cells in between.
    paths = (clue.values.get(field.name, ()) for field in rule.fields if field.steps == "loose")
    for cell, following in (step for path in paths for step in pairwise(cells_in(path))):
        if max(abs(cell.row - following.row), abs(cell.column - following.column)) > 1:
            jump = f"{rule.name} {clue.index} jumps from {cell} to {following}"
            yield f"{jump}; cells in between are not on it unless they are listed"
            break
    # With `size: 0 or 2`, people expect some groups to have the one size and some the other.
    for field in open_fields(rule, clue):
        if field.each and " " in (words := str(clue.values[field.name])):
            subject = f"{rule.name} {clue.index}: the {field.name} {quoted(words)}"
            yield f"{subject} stands for one number, which is the same for each {field.each}"


def reading_notes(rule: Rule, node: Node, puzzle: Puzzle) -> Iterator[str]:
    """How the sound clues of a rule were read, where they may have been meant otherwise."""
    for item in items_of(node):
        if isinstance(item, Map):
            fields = {values.squashed(field.name): field for field in rule.fields}
            typed = [(fields.get(values.squashed(key.text)), value) for key, value in item.pairs]
        else:
            typed = [(rule.sole_field, item)] if values.flag_or_none(item) is None else []
        for field, value in typed:
            if field and field.type in ("cell", "cells", "groups"):
                yield from _short_form_notes(field, value, puzzle)
        if typed and isinstance(item, Scalar) and _sole_type(rule) not in ("cell", "outside"):
            lines = [line for line in item.lines if line.text.strip()]
            if len(lines) > 1 and not _are_edges(rule, item):
                listed = ", ".join(line.text.strip() for line in lines)
                yield (
                    f"lines {lines[0].number} to {lines[-1].number} were read as one clue of "
                    f"{rule.name}; for a clue to a line, start each with '- ', "
                    f"or write {quoted(f'{rule.name}: [{listed}]')}"
                )


def _short_form_notes(field: Field, node: Node, puzzle: Puzzle) -> Iterator[str]:
    for word in cell_words(node, any_grouping=True):
        if field.steps == "any" and field.most != 2 and is_diagonal(word):
            block = word.text.replace("-", ":")
            yield f"{word.text} was read as a diagonal; the whole block is written {block}"
        elif is_box(word) and puzzle.layout != puzzle.board.box_layout:
            yield f"{word.text} was read as the usual box, which is no region here"


def _sole_type(rule: Rule) -> str | None:
    return rule.sole_field.type if rule.sole_field else None


def _are_edges(rule: Rule, node: Node) -> bool:
    """Whether a text is of edges or corners alone, each of which is all that a clue can have."""
    field = rule.sole_field
    if not (field and field.type == "cells" and field.most in (2, 4)):
        return False
    is_text = isinstance(node, Scalar) and "|" in node.text
    return is_text and all(map(is_between, cell_words(node, any_grouping=True)))


def spelling(rule: Rule) -> str:
    """How a clue of this rule is written."""
    if not rule.fields:
        return f"'{rule.name}: true'"
    fields = rule.required_fields or rule.fields
    return f"'{rule.name}: {{{', '.join(f'{field.name}: ...' for field in fields)}}}'"


def _clue_nodes(rule: Rule, node: Node, board: Board) -> Iterable[Node]:
    if is_null(node) or (isinstance(node, List) and not node.items):
        advice = f"write {spelling(rule)}, or false to switch the rule off"
        raise Mistake(node.line, f"{rule.name} is empty; {advice}")
    if values.flag_or_none(node):
        if rule.required_fields:
            raise Mistake(node.line, f"{rule.name} needs clues; write {spelling(rule)}")
        return [Map(node.line, ())]
    sole_type = _sole_type(rule)
    if sole_type in ("cell", "outside"):
        return _each_cell_apart(node, board)
    if _are_edges(rule, node):
        return cell_words(node, any_grouping=True)
    if sole_type == "cells" and isinstance(node, Scalar) and "," in node.text:
        _check_is_one_clue(rule, node)
    _check_are_several_clues(rule, node)
    return items_of(node)


def _each_cell_apart(node: Node, board: Board) -> Iterator[Node]:
    for item in items_of(node):
        if isinstance(item, Map):
            yield item
            continue
        for word in cell_words(item, any_grouping=True):
            try:
                yield from [Scalar(word.line, str(cell)) for cell in cells_named(word, board)]
            except Mistake:
                yield word  # to be reported in its turn, with the other faults


def _check_is_one_clue(rule: Rule, node: Scalar) -> None:
    """Commas may part single cells. Between ranges they more likely part clues."""
    words = [word.text for word in cell_words(node)]
    if len(words) > 1 and not all(map(values.CELL_PATTERN.fullmatch, words)):
        one, several = " ".join(words), f"[{', '.join(words)}]"
        advice = f"for one clue write {quoted(one)}, and for several {quoted(several)}"
        raise Mistake(node.line, f"commas split this into groups; {advice}")


def _check_are_several_clues(rule: Rule, node: Node) -> None:
    """A list such as [r1c1, r1c2] was surely meant as one clue, and so was one of lone groups."""
    items = [item.text if isinstance(item, Scalar) else "" for item in items_of(node)]
    if len(items) < 2 or not (field := rule.sole_field):
        return
    if field.type == "cells" and all(map(values.CELL_PATTERN.fullmatch, items)):
        one = f"{rule.name}: [{' '.join(items)}]"
    elif field.type == "groups" and (field.least or 1) > 1 and all(items):
        one = f"{rule.name}: [[{', '.join(items)}]]"
    else:
        return
    fault = (
        f"a list under {rule.name} is a list of clues, so each of these {field.type} would be one"
    )
    raise Mistake(node.line, f"{fault}; for one clue write {quoted(one)}")


def _read_clue(rule: Rule, node: Node, board: Board, problems: Problems) -> dict[str, Value] | None:
    before = len(problems.found)
    if isinstance(node, Map):
        known = [field.name for field in fields_of(rule)]
        entries = values.entries_of(node, known, f"{rule.name} field", problems)
    elif rule.sole_field:
        entries = {rule.sole_field.name: node}
    else:
        raise Mistake(node.line, f"this is not a clue of {rule.name}; write {spelling(rule)}")
    # A misspelt or split field would be reported a second time, as missing.
    keys_are_sound = len(problems.found) == before
    fields: dict[str, Value] = {}
    for field in fields_of(rule):
        with problems.caught():
            if field.name in entries:
                fields[field.name] = read_field(entries[field.name], field, board)
            elif field.default is not None:
                fields[field.name] = field.default
            elif field.required and keys_are_sound:
                advice = f"add '{field.name}: ...'" + (f" ({field.about})" if field.about else "")
                raise Mistake(node.line, f"this clue of {rule.name} has no {field.name}; {advice}")
    return fields if len(problems.found) == before else None


def _as_loop(rule: Rule, fields: dict[str, Value]) -> dict[str, Value]:
    """Where a line can be `closed`, one that ends where it began is, unless it says otherwise."""
    declared = {(field.name, field.type): field for field in rule.fields}
    line, cells = declared.get(("cells", "cells")), tuple(cells_in(fields.get("cells", ())))
    if line and ("closed", "flag") in declared and len(cells) > max(line.least or 0, 2):
        is_loop = cells[0] == cells[-1] and fields.get("closed", True)
        return fields | {"cells": cells[:-1], "closed": True} if is_loop else fields
    return fields


def _check_names(rule: Rule, clues: list[Clue], problems: Problems) -> None:
    for field in (each for each in rule.fields if each.type == "name" and not each.repeats):
        first: dict[Value, Clue] = {}
        for clue in clues:
            name = clue.values.get(field.name)
            if name is not None and first.setdefault(name, clue) is not clue:
                fault = f"the {field.name} {quoted(str(name))} is taken by the clue on line"
                problems.add(clue.line, f"{fault} {first[name].line}; give each its own")
