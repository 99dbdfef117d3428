"""A JSON Schema of the puzzle file, for editors. It knows the proper spellings, not all of them."""

from collections.abc import Iterable
from typing import Any

from snakeasp.formats.yaml.publish import LENGTHS, SETTINGS
from snakeasp.formats.yaml.puzzle_file import FORMAT
from snakeasp.model.geometry import DIRECTIONS, SIZES
from snakeasp.model.rule import Field, Rule
from snakeasp.model.unknowns import ANY
from snakeasp.rules.parsing.clues import fields_of

Schema = dict[str, Any]

_TEXT = {"type": ["string", "number", "boolean"]}
_FLAG = {"enum": [True, False, "yes", "no", "on", "off"]}
# To YAML, a row such as 1234 is a number.
_WORDS = {"type": ["string", "number", "array"]}
_CELL = {"type": "string", "pattern": "^[rR][0-9]+[cC][0-9]+$"}
_CELLS = {"type": ["string", "array"], "pattern": "[rRcCbB][a-z]* ?[0-9]|all"}
_OPEN = {"type": "string", "pattern": r"^([A-Za-z?]|any|-?[0-9]+ ?(-|–|\.\.|to|,|or).+)$"}
_BY_TYPE: dict[str, Schema] = {
    "cell": _CELL,
    "outside": _CELL,
    "cells": _CELLS,
    "groups": _CELLS,
    "flag": _FLAG,
    "name": _TEXT,
}


def puzzle_schema(rules: Iterable[Rule]) -> Schema:
    usable = [rule for rule in rules if rule.kind == "rule"]
    named = _object({rule.name: _about(rule.summary, _clues(rule)) for rule in usable})
    placeable = ["givens", *(rule.name for rule in usable if rule.place)]
    keys = {
        "title": _about("The puzzle's name.", _TEXT),
        "author": _about("Who set it.", _TEXT),
        "source": _about("Where it was published.", _TEXT),
        "description": _about("Free text.", _TEXT),
        **_board(),
        "regions": _about(
            "boxes, none, chaos (to be found), or a block with a label for each cell.",
            _either({"enum": ["boxes", "none", "chaos", False]}, _WORDS),
        ),
        "grid": _about("The givens, with . for a blank.", _WORDS),
        "rules": _about(
            "Each rule's name, with its clues.",
            _either(_one_or_many({"$ref": "#/definitions/rules"}), {"type": "null"}),
        ),
        "asp": _about("A one-off rule, written in place.", {"type": "string"}),
        "solution": _about("What `snakeasp test` expects.", _either(_solution(), _WORDS)),
        "solution_count": _about("The number that it expects.", {"type": "integer", "minimum": 0}),
        "caveats": _about("What verdicts do not cover.", _WORDS),
        "place": _about(
            "In a template, the clues that `snakeasp generate` places.",
            _object({name: _either({"type": "integer"}, _FLAG) for name in placeable}),
        ),
        "want": _about(
            "In a template, what the solution must have, at least so many times.",
            _object({each.name: {"type": "integer"} for rule in usable for each in rule.wants}),
        ),
        "format": _about("The version of this format.", {"type": "integer", "maximum": FORMAT}),
        "notes": _about("Anything; it is never read.", {}),
        "publish": _about(
            "What pictures, pages and links show; solving never reads it.", _publish()
        ),
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "snakeasp puzzle",
        **_object(keys),
        "definitions": {"rules": named},
    }


def _board() -> dict[str, Schema]:
    sides = {"type": "string", "pattern": "^[0-9]+ ?[xX×] ?[0-9]+$"}
    size = {"type": "integer", "minimum": SIZES[0], "maximum": SIZES[-1]}
    boxes = _either(sides, {"enum": ["none", False]})
    grid: dict[str, Schema] = {
        "at": _CELL,
        "size": {"type": ["integer", "string"]},
        "digits": _WORDS,
        "boxes": boxes,
    }
    return {
        "size": _about("The side of the grid, or rows x columns.", _either(size, sides)),
        "digits": _about("Such as 0-8, or 1 2 3 7 8 9.", _WORDS),
        "boxes": _about("The rows and columns of one box, such as 3x2.", boxes),
        "holes": _about("Cells that are cut out.", _CELLS),
        "grids": _about(
            "samurai, or the top-left cell of each of several grids.",
            _one_or_many(_either({"const": "samurai"}, _CELLS, _object(grid, ["at"]))),
        ),
        "outside": _about(
            "Places round the grid that hold a digit too.", {"type": ["string", "array", "object"]}
        ),
        "empty_cells": _about("Cells may stay empty.", _either(_FLAG, {"const": ANY})),
        "double_cells": _about("A cell may hold two digits.", _FLAG),
    }


def _solution() -> Schema:
    named = {"type": "object", "additionalProperties": _CELLS}
    route = _object({"name": _TEXT, "cells": _CELLS, "closed": _FLAG}, ["cells"])
    return _object(
        {
            "grid": _WORDS,
            "outside": {"type": "object"},
            "regions": _WORDS,
            "parts": _either({"type": "object"}, _WORDS),
            "snakes": named,
            "routes": _one_or_many(route),
            "marks": named,
            "atoms": _WORDS,
        }
    )


def _publish() -> Schema:
    text, cells = {"type": ["string", "number"]}, {"type": ["string", "array"]}
    flag = {"type": "boolean"}
    triggers = _one_or_many(_object({"solved": cells, "lights": cells}))
    cosmetic: dict[str, Schema] = {
        "shape": {"enum": list(SETTINGS)},
        "at": cells,
        **dict.fromkeys(("color", "fill", "text"), text),
        **{key: {"type": "number"} for key in (*LENGTHS, "angle")},
        **dict.fromkeys(("dashed", "over"), flag),
    }
    return _object(
        {
            "rules": text,
            "legend": flag,
            "hide": _one_or_many({"type": "string"}),
            "fog": _either(flag, _object({"lit": cells, "triggers": triggers})),
            "cosmetics": _one_or_many(_object(cosmetic)),
        }
    )


def _clues(rule: Rule) -> Schema:
    """A switch, one clue or several. A clue is its fields, or the value of its sole one."""
    fields = {field.name: _about(field.about, _value(field)) for field in fields_of(rule)}
    forms = [_object(fields, [field.name for field in rule.required_fields])]
    if sole := rule.sole_field:
        forms.append(_CELLS if sole.type in ("cell", "outside") else _value(sole))
    switch = {"enum": [False, "no", "off"]} if rule.required_fields else _FLAG
    return _either(switch, *forms, {"type": "array", "minItems": 1, "items": _either(*forms)})


def _value(field: Field) -> Schema:
    schema = _BY_TYPE.get(field.type, _WORDS)
    if field.type in ("choice", "direction"):
        options = field.options or tuple(DIRECTIONS)
        schema = {"enum": [*options, *(int(each) for each in options if each.isdigit())]}
    elif field.type in ("number", "digit"):
        bounds = {"minimum": field.least, "maximum": field.most}
        schema = {"type": "integer"} | {k: v for k, v in bounds.items() if v is not None}
    if field.open:
        schema = _either(schema, {"const": ANY}, _OPEN)
    return schema | ({"default": field.default} if isinstance(field.default, int | str) else {})


def _object(properties: dict[str, Schema], required: Iterable[str] = ()) -> Schema:
    schema = {"type": "object", "properties": properties, "additionalProperties": False}
    return schema | ({"required": names} if (names := list(required)) else {})


def _about(description: str, schema: Schema) -> Schema:
    return {"description": description, **schema} if description else schema


def _either(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


def _one_or_many(item: Schema) -> Schema:
    return _either(item, {"type": "array", "items": item})
