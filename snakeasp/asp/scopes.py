"""Which predicate each name in a file means, so that helpers stay private to their file."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from snakeasp.asp.facts import fact_signatures, field_signature
from snakeasp.asp.statements import Statement, Use, statements_of
from snakeasp.errors import Problems, suggestion
from snakeasp.model.rule import CORE, INLINE, Rule
from snakeasp.model.terms import Signature
from snakeasp.rulebook.header import FORMAT
from snakeasp.text import plural

EVENT = Signature("event", 2)
INVALID = Signature("invalid", 2)
FAULT = Signature("fault", 2)


class Predicate(NamedTuple):
    """Two files may use one signature for different predicates; the owner tells them apart."""

    owner: str
    signature: Signature


class Unit:
    """One loaded file, with the meaning of each signature in it.

    `dormant` statements are left out. What only they derive is false, and no mistake.
    """

    def __init__(self, rule: Rule, statements: tuple[Statement, ...]) -> None:
        self.rule = rule
        self.statements = statements
        self.dormant: tuple[Statement, ...] = ()
        self.scope: dict[Signature, Predicate] = {}
        self._sides: dict[Statement, tuple[frozenset[Predicate], frozenset[Predicate]]] = {}

    def rename(self, twins: Mapping[Predicate, Predicate]) -> None:
        self.scope = {name: twins.get(meant, meant) for name, meant in self.scope.items()}
        self._sides.clear()

    def leave_out(self, statements: Collection[Statement]) -> None:
        self.dormant += tuple(statements)
        self.statements = tuple(each for each in self.statements if each not in statements)

    def own(self, signature: Signature) -> Predicate:
        return Predicate(self.rule.name, signature)

    def meaning(self, signature: Signature) -> Predicate:
        return self.scope.get(signature) or self.own(signature)

    def uses(self) -> list[Use]:
        return [use for statement in self.statements for use in statement.uses]

    def all_uses(self) -> list[Use]:
        return [use for statement in self.statements + self.dormant for use in statement.uses]

    def heads(self, statement: Statement) -> frozenset[Predicate]:
        return (self._sides.get(statement) or self._sides_of(statement))[0]

    def reads(self, statement: Statement) -> frozenset[Predicate]:
        return (self._sides.get(statement) or self._sides_of(statement))[1]

    def _sides_of(self, statement: Statement) -> tuple[frozenset[Predicate], frozenset[Predicate]]:
        """Kept, since nearly every check asks for them. The unit must have been resolved."""
        heads: list[Predicate] = []
        reads: list[Predicate] = []
        for use in statement.uses:
            (heads if use.is_head else reads).append(self.meaning(use.signature))
        self._sides[statement] = frozenset(heads), frozenset(reads)
        return self._sides[statement]


def public_signatures(rule: Rule) -> list[Signature]:
    return list(dict.fromkeys([*fact_signatures(rule), *rule.declared]))


def arrivals(rule: Rule) -> dict[Signature, int]:
    """The public predicates that were added to a file, with the format that brought each."""
    added = {each.signature: each.since for each in rule.exports + rule.accepts if each.since > 1}
    return added | {
        field_signature(rule, each): each.since for each in rule.fields if each.since > 1
    }


def read_units(rules: Sequence[Rule]) -> list[Unit]:
    problems = Problems("")
    units = []
    for rule in rules:
        with problems.caught():
            units.append(Unit(rule, statements_of(rule)))
    problems.raise_any()
    return units


def resolve(unit: Unit, rules: Sequence[Rule], problems: Problems) -> None:
    """Fill the unit's scope. Reports atoms that nothing defines, and heads that are not its own."""
    rule = unit.rule
    offers = _offers(unit, rules)
    offers |= {signature: [rule] for signature in public_signatures(rule)}
    unit.scope = {each: Predicate(owners[0].name, each) for each, owners in offers.items()}
    for use in unit.all_uses():
        if use.is_head and use.signature not in unit.scope:
            unit.scope[use.signature] = unit.own(use.signature)
    # A file that knows of a built-in rule does not mean a user's older one of that name.
    meant = [each for each in rules if not (each.has_newer_namesake and each.format < rule.format)]
    for statement in unit.statements + unit.dormant:
        if statement.kind == "defined":
            signature = statement.uses[0].signature
            owner = _offering(signature, meant, rule.format) or rule
            unit.scope.setdefault(signature, Predicate(owner.name, signature))
    for use in unit.uses():
        owners = offers.get(use.signature, [])
        if use.signature not in unit.scope:
            advice = _advice_for_undefined(use.signature, unit, rules)
            problems.add(use.line, f"nothing defines {use.signature}; {advice}")
        elif len(owners) > 1:
            names = " and ".join(owner.name for owner in owners)
            problems.add(use.line, f"{use.signature} comes from both {names}; rename one of them")
        elif use.is_head and owners and not _may_derive(rule, use.signature, owners[0]):
            problems.add(
                use.line,
                f"{use.signature} belongs to {owners[0].name} and cannot be derived here; to "
                f"require it, write ':- not {use.signature.name}(...).', or rename your predicate",
            )


def nearest(signature: Signature, known: Sequence[Signature]) -> str | None:
    """A hint at the predicate that was probably meant."""
    others = [other for other in known if other != signature]
    if namesakes := [other for other in others if other.name == signature.name]:
        return f"did you mean '{namesakes[0]}', with {plural(namesakes[0].arity, 'argument')}?"
    hint = suggestion(str(signature), map(str, others), otherwise="-")
    return None if hint == "-" else hint


def _offers(unit: Unit, rules: Sequence[Rule]) -> dict[Signature, list[Rule]]:
    """Who offers each predicate to a file. New vocabulary never captures a name that is in use."""
    offers: dict[Signature, list[Rule]] = {}
    newer: dict[Signature, list[Rule]] = {}
    for other in _visible_rules(unit.rule, rules):
        added = arrivals(other)
        for signature in public_signatures(other):
            (newer if signature in added else offers).setdefault(signature, []).append(other)
    derived = {use.signature for use in unit.all_uses() if use.is_head} if newer else set()
    for signature, owners in newer.items():
        if signature not in derived or arrivals(owners[0])[signature] <= unit.rule.format:
            offers.setdefault(signature, owners)
    return offers


def _visible_rules(rule: Rule, rules: Sequence[Rule]) -> Iterator[Rule]:
    is_inline = rule.name == INLINE
    for other in rules:
        if other is not rule and (
            other.name in (CORE, *rule.needs, *rule.uses)
            or (other.kind == "provider" and (rule.regions or is_inline))
            or (other.kind == "rule" and is_inline)
        ):
            yield other


def _offering(signature: Signature, rules: Sequence[Rule], known: int = FORMAT) -> Rule | None:
    """The file that has had a predicate the longest, if it came by the format `known`."""
    offering = [
        (arrivals(rule).get(signature, rule.since), rule)
        for rule in rules
        if signature in public_signatures(rule)
    ]
    since, oldest = min(offering, key=lambda pair: pair[0], default=(1, None))
    return oldest if since <= known else None


def _may_derive(rule: Rule, signature: Signature, owner: Rule) -> bool:
    if owner is rule:
        return signature not in fact_signatures(rule)
    return any(entry.signature == signature for entry in owner.accepts)


def _advice_for_undefined(signature: Signature, unit: Unit, rules: Sequence[Rule]) -> str:
    if owner := _offering(signature, rules):
        entry = {"rule": f"needs: [{owner.name}]", "library": f"uses: [{owner.name}]"}
        line = entry.get(owner.kind, "regions: any")
        return f"it comes from {owner.name}: add '{line}' to the header"
    return nearest(signature, list(unit.scope)) or "define it, or check its spelling"
