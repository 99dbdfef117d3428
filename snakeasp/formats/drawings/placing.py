"""The clues that a meaning makes of the places of a family."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from snakeasp.formats.drawings.families import Place, Way
from snakeasp.formats.drawings.guessing import Meaning
from snakeasp.formats.drawings.marks import Cage, Mark, Stroke
from snakeasp.formats.drawings.sketch import Entry, Sketch
from snakeasp.model.geometry import Cell, components
from snakeasp.model.look import SIZE
from snakeasp.model.rule import Field
from snakeasp.model.unknowns import ANY

_Clue = tuple[dict[str, Any], tuple[Mark, ...]]
"""Its fields, and the marks that it stands for wholly."""


def clues_of(meaning: Meaning, way: Way, words: Collection[str], sketch: Sketch) -> list[Entry]:
    """`words` are those of the text, which must speak of a letter for it to stand for a number."""
    rule, look = meaning.sense.rule, meaning.sense.look
    settings = {key: sketch.board.size if x == SIZE else x for key, x in look.set}
    origin = meaning.family.name if meaning.family else "the text"
    return [
        Entry(origin, rule.name, {**fields, **settings, **meaning.numbers}, marks)
        for fields, marks in _clues_in(way, meaning, words, sketch)
    ]


def joined(clues: Sequence[Entry], more: Sequence[Entry]) -> list[Entry]:
    """Both, without saying anything a second time."""
    known = {each.identity for each in clues}
    return [*clues, *{x.identity: x for x in more if x.identity not in known}.values()]


def _clues_in(
    way: Way, meaning: Meaning, words: Collection[str], sketch: Sketch
) -> Iterator[_Clue]:
    rule, gather = meaning.sense.rule, meaning.sense.look.gather
    groups = _of_type(rule.fields, "groups")
    bare = [place for place in way if not place.label]
    marks = tuple(mark for place in bare for mark in place.marks)
    if not meaning.family:
        yield {x.name: sketch.board.cells for x in _of_type(rule.required_fields, "cells")}, ()
    elif gather == "pieces":
        for place in way if groups else ():
            if len(pieces := _pieces(place, sketch.region_of)) > 1:
                yield {groups[0].name: pieces}, place.marks
    elif gather != "all":
        for place in way:
            yield from _clues_at(place, meaning, words)
    elif not groups:
        cells = sorted({cell for place in bare for cell in place.cells})
        yield from _clues_at(Place(tuple(cells), marks), meaning, words)
    elif bare:
        yield {groups[0].name: sorted(sorted(place.cells) for place in bare)}, marks


def _pieces(place: Place, region_of: Mapping[Cell, str]) -> list[tuple[Cell, ...]]:
    """What the borders of regions cut a line into."""
    strokes = (mark for mark in place.marks if isinstance(mark, Stroke))
    steps = (step for stroke in strokes for step in pairwise(stroke.cells))
    return components(place.cells, (s for s in steps if region_of.get(s[0]) == region_of.get(s[1])))


def _of_type(fields: Sequence[Field], *types: str) -> list[Field]:
    return [field for field in fields if field.type in types]


def _clues_at(place: Place, meaning: Meaning, words: Collection[str]) -> Iterator[_Clue]:
    rule, look = meaning.sense.rule, meaning.sense.look
    fields: dict[str, Any] = {}
    marks, directions = place.marks, place.directions
    for field in _of_type(rule.fields, "direction", "directions")[:1] if directions else ():
        fields[field.name] = directions if field.type == "directions" else " ".join(directions)
    label = next((field for field in rule.fields if field.name == look.label), None)
    if label and (value := _value(place.label, label, words)) is not None:
        fields[label.name] = value
    elif label or place.label:
        # A cage is a cage whatever its label; any other mark is nothing without it.
        if not isinstance(marks[0], Cage) or (place.label and not meaning.source):
            return
        marks = () if place.label else marks
    wanted = [each for each in rule.fields if each.required]
    cells, lists = place.cells, _of_type(wanted, "cells")
    cells = (place.ray[: look.reach] or cells) if lists else cells
    if place.sides:
        larger, smaller = place.sides
        if groups := _of_type(wanted, "groups"):
            yield {groups[0].name: place.sides}, marks
            return
        fields["weights"] = [1] * len(larger) + [-1] * len(smaller)
    if single := _of_type(wanted, "cell", "outside"):
        if not any(isinstance(mark, Cage) for mark in place.marks) or len(cells) == 1:
            yield from (({single[0].name: cell, **fields}, marks) for cell in cells)
        return
    is_loop = len(cells) > 3 and cells[0] == cells[-1]
    if is_loop and any(each.name == "closed" for each in _of_type(rule.fields, "flag")):
        cells, fields["closed"] = cells[:-1], True
    runs = [place.bulb, cells] if place.bulb else [cells]
    if len(lists) == len(runs) or not (lists or cells):
        yield {each.name: run for each, run in zip(lists, runs, strict=False)} | fields, marks


def _value(label: str, field: Field, words: Collection[str]) -> Any:
    if field.type in ("digits", "numbers"):
        is_digits = re.fullmatch(r"[0-9][0-9, ]*", label)
        return list(re.sub("[, ]", "", label)) if is_digits else None
    if re.fullmatch("-?[0-9]{1,9}", label):
        return int(label)
    if not field.open:
        return None
    if bound := re.fullmatch("([<>≤≥]) ?([0-9]{1,9})", label):
        limit = int(bound[2]) + {"<": -1, ">": 1}.get(bound[1], 0)
        return f"{limit} or {'less' if bound[1] in '<≤' else 'more'}"
    if re.fullmatch("[A-Za-z]", label) and ({"letter", label.lower()} - {"a"}) & set(words):
        return label.upper()
    if re.fullmatch(r"[1-9?]\?|\?[0-9]", label):
        fitting = (n for n in range(10, 100) if re.fullmatch(label.replace("?", "."), str(n)))
        return "10 to 99" if label == "??" else " or ".join(map(str, fitting))
    return ANY if label == "?" else None
