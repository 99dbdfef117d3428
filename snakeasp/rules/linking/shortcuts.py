"""A library's predicates as other names for the core's, in the puzzles where they are the same.

With `same_as: {worth: value}`, each file that reads worth/2 reads value/2, and nothing is grounded
for it, unless the puzzle has one of the traits that the library `differs_with`.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

from snakeasp.model.errors import Problem, PuzzleError
from snakeasp.model.rule import CORE
from snakeasp.rules.linking.scopes import Predicate, Unit


def apply_shortcuts(units: Sequence[Unit], traits: Collection[str]) -> None:
    """The units must have been resolved. The library's constraints, which only tie those predicates
    together, are left out with the statements that derive them."""
    for library in units:
        if not library.rule.same_as or any(each in traits for each in library.rule.differs_with):
            continue
        _check_nothing_is_fed(library, units)
        aliass = _aliass(library)
        library.statements = tuple(
            statement
            for statement in library.statements
            if (heads := library.heads(statement)) and not heads & aliass.keys()
        )
        kept = (each for each in library.rule.exports if library.own(each.signature) not in aliass)
        library.rule = replace(library.rule, exports=tuple(kept))
        for unit in units:
            unit.rename(aliass)


def _aliass(library: Unit) -> dict[Predicate, Predicate]:
    rule, aliass = library.rule, {}
    exports = {each.name: each.signature for each in rule.exports}
    for name, other in rule.same_as:
        alias = library.meaning(exports[name]._replace(name=other)) if name in exports else None
        if not alias or alias.owner != CORE:
            message = f"{name} must be an export, and {other} a predicate of {CORE} like it"
            raise PuzzleError([Problem(rule.file, rule.key_lines["same_as"], message)])
        aliass[library.own(exports[name])] = alias
    return aliass


def _check_nothing_is_fed(library: Unit, units: Sequence[Unit]) -> None:
    """What the library accepts would be passed over in silence."""
    accepted = {library.own(each.signature) for each in library.rule.accepts}
    for unit in units:
        for use in unit.uses():
            if use.is_head and unit.meaning(use.signature) in accepted:
                traits = ", ".join(library.rule.differs_with)
                advice = f"add 'brings: [...]' to the header, with one of: {traits}"
                message = f"{use.signature} has no effect in this puzzle; {advice}"
                raise PuzzleError([Problem(unit.rule.file, use.line, message)])
