"""A rule file, as its header describes it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, Union

from snakeasp.model.drawing import Drawing
from snakeasp.model.geometry import Cell
from snakeasp.model.look import Look
from snakeasp.model.nodes import Node
from snakeasp.model.terms import Signature

CORE = "sudoku_core"
INLINE = "asp"
BUILT_IN_PREFIX = "built_in_"
"""A built-in library is loaded under this beside a user's unrelated file of its name."""
PLACEHOLDER = re.compile(r"\{(\w+)\}")

Value = Union[bool, int, str, Cell, tuple["Value", ...]]  # noqa: UP007 (a recursive alias)
"""What a field of a clue holds."""

TRAITS = {
    "digits": "digits other than 1 to size",
    "shape": "a board that is no plain square",
    "empty_cells": "cells that stay empty",
    "double_cells": "cells that hold two digits",
    "worths": "cells that are worth other than their digits",
}
"""The ways in which a puzzle can differ from what a rule file takes for granted."""

OPEN_NUMBERS, STEPS = "open_numbers", "steps"
"""What a speed section may be right for, besides the traits."""


@dataclass(frozen=True)
class Field:
    """One field of a rule's clues. For a list, `least` and `most` bound its length."""

    name: str
    type: str
    line: int
    about: str = ""
    required: bool = True
    default: Value | None = None
    least: int | None = None
    most: int | None = None
    options: tuple[str, ...] = ()
    steps: Literal["any", "edge", "king", "loose"] = "any"
    repeats: bool = False
    corners: bool = False
    open: bool = False
    inside: bool = False
    each: str = ""

    def admits(self, number: int) -> bool:
        """Whether an open field may stand for a number. `most` only limits what may be typed."""
        return self.type != "number" or self.least is None or self.least <= number


class Declaration(NamedTuple):
    """A predicate or message that a header lists, such as `link(Cell,Next): text`."""

    name: str
    parameters: tuple[str, ...]
    text: str
    line: int

    @property
    def signature(self) -> Signature:
        return Signature(self.name, len(self.parameters))


class Section(NamedTuple):
    """The part of a file from `line` on."""

    name: str
    line: int


@dataclass(frozen=True)
class Rule:
    """A .lp file or an `asp:` block. `code` is its text less the header, from line `first_line`.

    `built_in` names the built-in file that it is or takes the place of, and `speed` is that one's
    speed file.
    """

    name: str
    file: str
    code: str = field(repr=False)
    first_line: int = 1
    kind: Literal["rule", "library", "provider"] = "rule"
    summary: str = ""
    description: str = ""
    clue: str = ""
    fields: tuple[Field, ...] = ()
    single: bool = False
    independent: bool = False
    may_lie: bool = False
    needs: tuple[str, ...] = ()
    uses: tuple[str, ...] = ()
    regions: Literal["any", "given", "chaos"] | None = None
    chaos_provider: str | None = None
    exports: tuple[Declaration, ...] = ()
    accepts: tuple[Declaration, ...] = ()
    helpers: tuple[Signature, ...] = ()
    invalid: tuple[Declaration, ...] = ()
    events: tuple[Declaration, ...] = ()
    faults: tuple[Declaration, ...] = ()
    place: Literal["setup", "sketch", "reading", "reading_apart"] | None = None
    draw: tuple[Drawing, ...] = ()
    examples: tuple[Node, ...] = field(default=(), repr=False)
    key_lines: Mapping[str, int] = field(default_factory=dict, repr=False, compare=False)
    format: int = 1
    aliases: tuple[str, ...] = ()
    works_with: tuple[str, ...] = ()
    speed_with: tuple[str, ...] = ()
    sections: tuple[Section, ...] = ()
    brings: tuple[str, ...] = ()
    same_as: tuple[tuple[str, str], ...] = ()
    differs_with: tuple[str, ...] = ()
    looks: tuple[Look, ...] = ()
    defines: bool = False
    built_in: str = ""
    speed: "Rule | None" = field(default=None, repr=False)
    wants: tuple[Declaration, ...] = ()

    def section_at(self, line: int) -> str:
        """The name of the section that holds a line; before the first, "rule"."""
        return next((each.name for each in reversed(self.sections) if each.line < line), "rule")

    @cached_property
    def declared(self) -> tuple[Signature, ...]:
        """The predicates that it exports or accepts."""
        return tuple(each.signature for each in self.exports + self.accepts)

    @property
    def is_private(self) -> bool:
        """A library that needs another file is a part of that file."""
        return self.kind == "library" and bool(self.needs)

    @property
    def required_fields(self) -> tuple[Field, ...]:
        return tuple(each for each in self.fields if each.required)

    @property
    def sole_field(self) -> Field | None:
        """The field that a bare value fills: the only required one, or the only one of all."""
        fields = self.required_fields or self.fields
        return fields[0] if len(fields) == 1 else None
