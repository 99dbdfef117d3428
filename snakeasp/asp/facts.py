"""A puzzle's data as facts. This is all the ASP that Python writes."""

from collections.abc import Iterator

from snakeasp.model.geometry import Layout, all_cells, default_boxes, region_at
from snakeasp.model.puzzle import GIVEN, Puzzle
from snakeasp.model.rule import CORE, Field, Rule
from snakeasp.model.terms import Function, Signature
from snakeasp.rulebook.fields import fact_arguments, fact_arity

GRID_FACTS = (
    *(Signature(name, 1) for name in ("size", "row", "column", "digit")),
    Signature("box", 2),
    Signature("layout", 2),
    Signature(GIVEN, 3),
    Signature("relaxable", 1),
    Signature("settled", 2),
    Signature("excused", 1),
    Signature("scapegoat", 1),
)
PROPOSING = Signature("proposing", 1)
PLACING = Signature("placing", 1)
PLANNED = Signature("planned", 1)
PLAN = Signature("plan", 1)
OFFERED = Signature("offered", 1)
FAVOURED = Signature("favoured", 1)


def field_signature(rule: Rule, field: Field) -> Signature:
    return Signature(f"{rule.clue}_{field.name}", fact_arity(field))


def fact_signatures(rule: Rule) -> tuple[Signature, ...]:
    """The predicates that the driver fills for a file."""
    if rule.name == CORE:
        return GRID_FACTS
    if rule.kind != "rule":
        return ()
    fields = (field_signature(rule, field) for field in rule.fields)
    generating = (PROPOSING, PLACING, PLANNED) if rule.place else ()
    return (Signature(rule.clue, 1), *fields, *generating)


def offer_signatures(rule: Rule) -> list[Signature]:
    """The predicates that `generate` reads. Only the first is a must."""
    fields = [offered_signature(field) for field in rule.fields]
    return [OFFERED, FAVOURED, PLAN, *fields] if rule.place else []


def offered_signature(field: Field) -> Signature:
    """An offer's fields mirror the facts of a clue."""
    return Signature(f"offered_{field.name}", fact_arity(field))


def facts_for(rule: Rule, puzzle: Puzzle) -> Iterator[Function]:
    if rule.name == CORE:
        yield from _grid_facts(puzzle)
    for clue in puzzle.clues_of(rule.name):
        yield Function(rule.clue, (clue.term,))
        for field in rule.fields:
            if field.name in clue.values:
                name = field_signature(rule, field).name
                for arguments in fact_arguments(field, clue.values[field.name]):
                    yield Function(name, (clue.term, *arguments))


def _grid_facts(puzzle: Puzzle) -> Iterator[Function]:
    yield Function("size", (puzzle.size,))
    for name in "row", "column", "digit":
        yield from (Function(name, (number,)) for number in range(1, puzzle.size + 1))
    yield from _layout_facts("box", default_boxes(puzzle.size))
    yield from _layout_facts("layout", puzzle.layout)
    for given in puzzle.clues_of(GIVEN):
        yield Function(GIVEN, (given.term, given.values["cell"], given.values["digit"]))


def _layout_facts(name: str, layout: Layout | None) -> Iterator[Function]:
    if layout:
        for cell in all_cells(len(layout)):
            yield Function(name, (ord(region_at(layout, cell)) - ord("A") + 1, cell))
