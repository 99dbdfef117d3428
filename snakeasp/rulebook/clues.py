"""The value under a rule's name, to that rule's clues."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from snakeasp.errors import Mistake, Problems
from snakeasp.model.nodes import List, Map, Node, Scalar, is_null, items_of
from snakeasp.model.puzzle import Clue, cells_in
from snakeasp.model.rule import Rule, Value
from snakeasp.rulebook.fields import read_field
from snakeasp.syntax import values
from snakeasp.text import quoted

MAX_CLUES = 10_000


def read_clues(rule: Rule, node: Node, size: int, problems: Problems) -> list[Clue]:
    """The clues that are well formed. The others are added to the problems."""
    items = _clue_nodes(rule, node)
    if len(items) > MAX_CLUES:
        raise Mistake(node.line, f"too many clues: the limit is {MAX_CLUES:,}")
    if rule.single and len(items) > 1:
        raise Mistake(items[1].line, f"{rule.name} takes one clue, not several; keep one of them")
    clues = []
    for index, item in enumerate(items, 1):
        with problems.caught():
            if (fields := _read_clue(rule, item, size, problems)) is not None:
                clues.append(Clue(rule.name, index, fields, item.line))
    _check_names(rule, clues, problems)
    return clues


def gap_notes(rule: Rule, clues: Iterable[Clue]) -> Iterator[str]:
    """A line may jump, but more often than not someone has left out the cells in between."""
    loose = [field.name for field in rule.fields if field.steps == "loose"]
    for clue in clues if loose else ():
        paths = (clue.values.get(name, ()) for name in loose if clue.rule == rule.name)
        for cell, following in (step for path in paths for step in pairwise(cells_in(path))):
            if max(abs(cell.row - following.row), abs(cell.column - following.column)) > 1:
                yield (
                    f"{rule.name} {clue.index} jumps from {cell} to {following}; "
                    f"cells in between are not on it unless they are listed"
                )
                break


def spelling(rule: Rule) -> str:
    """How a clue of this rule is written."""
    if not rule.fields:
        return f"'{rule.name}: true'"
    fields = rule.required_fields or rule.fields
    return f"'{rule.name}: {{{', '.join(f'{field.name}: ...' for field in fields)}}}'"


def _clue_nodes(rule: Rule, node: Node) -> list[Node]:
    if is_null(node) or (isinstance(node, List) and not node.items):
        advice = f"write {spelling(rule)}, or false to switch the rule off"
        raise Mistake(node.line, f"{rule.name} is empty; {advice}")
    if values.flag_or_none(node):
        if rule.required_fields:
            raise Mistake(node.line, f"{rule.name} needs clues; write {spelling(rule)}")
        return [Map(node.line, ())]
    sole_type = rule.sole_field.type if rule.sole_field else None
    if sole_type in ("cell", "outside"):
        return list(_each_cell_apart(node))
    if sole_type == "cells" and (cells := _lone_cells(node)):
        raise Mistake(
            node.line,
            f"a list under {rule.name} is a list of clues, so each of these cells would be one; "
            f"for one clue write {quoted(f'{rule.name}: [{cells}]')}",
        )
    needs_groups = sole_type == "groups" and rule.sole_field and (rule.sole_field.least or 1) > 1
    if needs_groups and (groups := _lone_groups(node)):
        raise Mistake(
            node.line,
            f"a list under {rule.name} is a list of clues, so each of these groups would be one; "
            f"for one clue write {quoted(f'{rule.name}: [[{groups}]]')}",
        )
    return list(items_of(node))


def _each_cell_apart(node: Node) -> Iterator[Node]:
    for item in items_of(node):
        if isinstance(item, Map):
            yield item
        else:
            yield from values.words_of(item, "cells such as r1c1 r2c2", any_grouping=True)


def _lone_cells(node: Node) -> str | None:
    """The cells of a list such as [r1c1, r1c2], which was surely meant as one clue."""
    words = [item.text if isinstance(item, Scalar) else "" for item in items_of(node)]
    if len(words) > 1 and all(values.CELL_PATTERN.fullmatch(word) for word in words):
        return " ".join(words)
    return None


def _lone_groups(node: Node) -> str | None:
    """The groups of a list such as [r1c1 r1c2, r3c3 r3c4], which was surely meant as one clue."""
    groups = [item.text if isinstance(item, Scalar) else "" for item in items_of(node)]
    return ", ".join(groups) if len(groups) > 1 and all(groups) else None


def _read_clue(rule: Rule, node: Node, size: int, problems: Problems) -> dict[str, Value] | None:
    before = len(problems.found)
    if isinstance(node, Map):
        known = [field.name for field in rule.fields]
        entries = values.entries_of(node, known, f"{rule.name} field", problems)
    elif rule.sole_field:
        entries = {rule.sole_field.name: node}
    else:
        raise Mistake(node.line, f"this is not a clue of {rule.name}; write {spelling(rule)}")
    # A misspelt or split field would be reported a second time, as missing.
    keys_are_sound = len(problems.found) == before
    fields: dict[str, Value] = {}
    for field in rule.fields:
        with problems.caught():
            if field.name in entries:
                fields[field.name] = read_field(entries[field.name], field, size)
            elif field.default is not None:
                fields[field.name] = field.default
            elif field.required and keys_are_sound:
                advice = f"add '{field.name}: ...'" + (f" ({field.about})" if field.about else "")
                raise Mistake(node.line, f"this clue of {rule.name} has no {field.name}; {advice}")
    return fields if len(problems.found) == before else None


def _check_names(rule: Rule, clues: list[Clue], problems: Problems) -> None:
    for field in rule.fields:
        if field.type != "name" or field.repeats:
            continue
        first: dict[Value, Clue] = {}
        for clue in clues:
            name = clue.values.get(field.name)
            if name is not None and first.setdefault(name, clue) is not clue:
                problems.add(
                    clue.line,
                    f"the {field.name} {quoted(str(name))} is taken by the clue on "
                    f"line {first[name].line}; give each its own",
                )
