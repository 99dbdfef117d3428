"""Which predicate each name in a file means, so that helpers stay private to their file."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from snakeasp.model.errors import Problems, refusal, suggestion
from snakeasp.model.messages import plural
from snakeasp.model.rule import CORE, INLINE, Rule
from snakeasp.model.terms import Signature
from snakeasp.rules.linking.facts import fact_signatures
from snakeasp.rules.loading.lock import is_unedited, locked
from snakeasp.rules.parsing.sections import SPEED
from snakeasp.rules.parsing.statements import Statement, Use, statements_of

EVENT = Signature("event", 2)
INVALID = Signature("invalid", 2)
FAULT = Signature("fault", 2)
DOUBTED = Signature("doubted", 1)


class Predicate(NamedTuple):
    """Two files may use one signature for different predicates; the owner tells them apart."""

    owner: str
    signature: Signature


class Unit:
    """One loaded file and its speed file, with the meaning of each signature in them.

    `speed` has the statements of that file, and those of a speed section. `left_out` statements do
    not run. What only they derive is false, and no mistake. `guesses` has the heads that each
    statement leaves open, and `problems` the mistakes that the checks have found in the file.
    """

    def __init__(self, rule: Rule) -> None:
        own = statements_of(rule)
        built_in = _speed_for(rule, own)
        self.rule = rule
        self.statements = own + built_in
        self.built_in_speed = frozenset(built_in)
        self.speed = self.built_in_speed.union(
            each for each in own if rule.sections and rule.section_at(each.line) == SPEED
        )
        self.left_out: tuple[Statement, ...] = ()
        self.scope: dict[Signature, Predicate] = {}
        self.offers: dict[Signature, list[Rule]] = {}
        self.guesses: dict[Statement, set[Predicate]] = {}
        self.problems = Problems(rule.file)

    def leave_out(self, statements: Collection[Statement]) -> None:
        self.left_out += tuple(each for each in self.statements if each in statements)
        self.statements = tuple(each for each in self.statements if each not in statements)

    def file_of(self, statement: Statement) -> str:
        speed = self.rule.speed
        return speed.file if speed and statement in self.built_in_speed else self.rule.file

    def is_new(self, statement: Statement) -> bool:
        """Whether a user wrote it. A built-in statement is known to be free of mistakes."""
        return not (statement in self.built_in_speed or is_unedited(self.rule, statement))

    def own(self, signature: Signature) -> Predicate:
        return Predicate(self.rule.name, signature)

    def meaning(self, signature: Signature) -> Predicate:
        return self.scope.get(signature) or self.own(signature)

    def uses(self) -> list[Use]:
        return [use for statement in self.statements for use in statement.uses]

    def all_uses(self) -> list[Use]:
        return [use for statement in self.statements + self.left_out for use in statement.uses]

    def heads(self, statement: Statement) -> frozenset[Predicate]:
        return frozenset(map(self.meaning, statement.heads))

    def reads(self, statement: Statement) -> frozenset[Predicate]:
        return frozenset(map(self.meaning, statement.reads))


def public_signatures(rule: Rule) -> list[Signature]:
    return list(dict.fromkeys([*fact_signatures(rule), *rule.declared]))


def _speed_for(rule: Rule, own: Sequence[Statement]) -> tuple[Statement, ...]:
    """The speed file's names are private, so they give way to the helpers that an edit adds."""
    if not (rule.speed and (record := locked(rule))):
        return ()
    speed = statements_of(rule.speed)
    new = {head for each in own if not is_unedited(rule, each) for head in each.heads}
    derived = {head for each in speed for head in each.heads}
    clashing = {each for each in new & derived if str(each) not in record.shared}
    return tuple(each.with_prefix("speed'", clashing) for each in speed)


def resolve(unit: Unit, rules: Sequence[Rule]) -> None:
    """Fill the unit's scope. What a file derives is its own, unless another file accepts that."""
    unit.offers = _offers(unit, rules)
    scope = {each: Predicate(owners[0].name, each) for each, owners in unit.offers.items()}
    for use in unit.all_uses():
        if use.is_head:
            scope.setdefault(use.signature, unit.own(use.signature))
    libraries = [rule for rule in rules if rule.built_in and rule.kind == "library"]
    for statement in unit.statements + unit.left_out:
        if statement.kind == "defined":
            signature = statement.uses[0].signature
            # A built-in statement means the library's predicate, whatever a user's file exports.
            meant = None if unit.is_new(statement) else _offering(signature, libraries)
            owner = meant or _offering(signature, rules) or unit.rule
            scope.setdefault(signature, Predicate(owner.name, signature))
    unit.scope = scope


def resolve_aliases(units: Sequence[Unit], traits: Collection[str]) -> None:
    """Make a library's predicates other names for the core's, in puzzles where they are the same.

    With `same_as: {worth: value}`, each file that reads worth/2 reads value/2, unless the puzzle
    has a trait that the library `differs_with`. The statements that derive those predicates are
    left out, and so are the library's constraints, which only tie them together.
    """
    for library in units:
        if not library.rule.same_as or any(each in traits for each in library.rule.differs_with):
            continue
        _check_nothing_is_fed(library, units)
        aliases = _aliases(library)
        library.statements = tuple(
            statement
            for statement in library.statements
            if (heads := library.heads(statement)) and not heads & aliases.keys()
        )
        kept = (e for e in library.rule.exports if library.own(e.signature) not in aliases)
        library.rule = replace(library.rule, exports=tuple(kept))
        for unit in units:
            unit.scope = {name: aliases.get(meant, meant) for name, meant in unit.scope.items()}


def _aliases(library: Unit) -> dict[Predicate, Predicate]:
    rule, aliases = library.rule, {}
    exports = {each.name: each.signature for each in rule.exports}
    for name, other in rule.same_as:
        alias = library.meaning(exports[name]._replace(name=other)) if name in exports else None
        if not alias or alias.owner != CORE:
            message = f"{name} must be an export, and {other} a predicate of {CORE} like it"
            raise refusal(rule.file, rule.key_lines["same_as"], message)
        aliases[library.own(exports[name])] = alias
    return aliases


def _check_nothing_is_fed(library: Unit, units: Sequence[Unit]) -> None:
    """What the library accepts would be passed over in silence."""
    accepted = {library.own(each.signature) for each in library.rule.accepts}
    for unit in units:
        for use in unit.uses():
            if use.is_head and unit.meaning(use.signature) in accepted:
                traits = ", ".join(library.rule.differs_with)
                advice = f"add 'brings: [...]' to the header, with one of: {traits}"
                message = f"{use.signature} has no effect in this puzzle; {advice}"
                raise refusal(unit.rule.file, use.line, message)


def check_names(unit: Unit, rules: Sequence[Rule]) -> None:
    """Report atoms that nothing defines, and heads that are not the file's to derive."""
    for statement in unit.statements:
        for use in statement.uses:
            name, owners = use.signature, unit.offers.get(use.signature, [])
            if name not in unit.scope:
                fault = f"nothing defines {name}; {_advice_for_undefined(name, unit, rules)}"
            elif len(owners) > 1:
                both = " and ".join(owner.name for owner in owners)
                fault = f"{name} comes from both {both}; rename one of them"
            elif use.is_head and owners and not _may_derive(unit.rule, name, owners[0]):
                fault = not_yours(name, owners[0])
            else:
                continue
            unit.problems.add(use.line, fault, unit.file_of(statement))


def not_yours(signature: Signature, owner: Rule) -> str:
    return (
        f"{signature} belongs to {owner.name} and cannot be derived here; to "
        f"require it, write ':- not {signature.name}(...).', or rename your predicate"
    )


def displaced_owner(unit: Unit, signature: Signature, rules: Sequence[Rule]) -> Rule | None:
    """The file whose predicate the unit would read, if it did not derive that name itself."""
    return _offering(signature, list(_visible_rules(unit.rule, rules)))


def nearest(signature: Signature, known: Sequence[Signature]) -> str | None:
    """A hint at the predicate that was probably meant."""
    others = [other for other in known if other != signature]
    if namesakes := [other for other in others if other.name == signature.name]:
        return f"did you mean '{namesakes[0]}', with {plural(namesakes[0].arity, 'argument')}?"
    hint = suggestion(str(signature), map(str, others), otherwise="-")
    return None if hint == "-" else hint


def _offers(unit: Unit, rules: Sequence[Rule]) -> dict[Signature, list[Rule]]:
    """Who offers each predicate to a file. New vocabulary never captures a name that is in use."""
    rule, offers = unit.rule, defaultdict[Signature, list[Rule]](list)
    derived = {head for each in unit.statements + unit.left_out for head in each.heads}
    for other in _visible_rules(rule, rules):
        displaced = derived - {each.signature for each in other.accepts}
        if other.name == CORE:  # its names are fixed for good, but format 1 had one fewer
            displaced = derived & {DOUBTED} if rule.format == 1 else set()
        for signature in public_signatures(other):
            if signature not in displaced:
                offers[signature].append(other)
    for signature, owners in offers.items():
        if owners[1:]:
            offers[signature] = [each for each in owners if not each.built_in] or owners
    return offers | {signature: [rule] for signature in public_signatures(rule)}


def _visible_rules(rule: Rule, rules: Sequence[Rule]) -> Iterator[Rule]:
    is_inline = rule.name == INLINE
    for other in rules:
        if other is not rule and (
            other.name in (CORE, *rule.needs, *rule.uses)
            or (other.kind == "provider" and (rule.regions or is_inline))
            or (other.kind == "rule" and is_inline)
        ):
            yield other


def _offering(signature: Signature, rules: Sequence[Rule]) -> Rule | None:
    """The file that has a public predicate: a user's own rather than a built-in one."""
    offering = (rule for rule in rules if signature in public_signatures(rule))
    return min(offering, key=lambda rule: bool(rule.built_in), default=None)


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
