"""Mistakes in rule files that clingo would pass over in silence."""

from collections.abc import Iterable, Sequence

from snakeasp.model.board import Board
from snakeasp.model.nodes import Scalar
from snakeasp.model.rule import CORE, Field, Rule
from snakeasp.model.terms import Signature
from snakeasp.rules.linking.dependencies import Dependencies
from snakeasp.rules.linking.facts import fact_signatures, field_signature, offer_signatures
from snakeasp.rules.linking.scopes import (
    EVENT,
    FAULT,
    INVALID,
    Predicate,
    Unit,
    displaced_owner,
    nearest,
    not_yours,
    public_signatures,
)
from snakeasp.rules.parsing.drawings import fields_drawn
from snakeasp.rules.parsing.statements import SHOWN_TERM, Statement
from snakeasp.text.values import cell_of

_ORDERINGS = {"<", "<=", ">", ">="}
_MESSAGE_KEYS = {EVENT: "events", INVALID: "invalid", FAULT: "faults"}


class Linter:
    """The checks, for one set of loaded files."""

    def __init__(self, units: Sequence[Unit], dependencies: Dependencies) -> None:
        self._units = units
        self._dependencies = dependencies
        self._guessed = {head for unit in units for each in unit.guesses.values() for head in each}
        statements = [(unit, each) for unit in units for each in unit.statements + unit.left_out]
        self._read = {unit.meaning(name) for unit, each in statements for name in each.reads}
        fields = (field for unit in units for field in unit.rule.fields)
        self._constants = {option for field in fields for option in field.options}
        for _, each in statements:
            self._constants.update(each.tokens[at].text for at, read in each.constants if not read)

    def check(self, unit: Unit, board: Board) -> None:
        self._check_heads_are_used(unit)
        self._check_header(unit)
        for statement in unit.statements:
            if unit.is_new(statement):
                self._check_cells(unit, statement, board)
                self._check_terms(unit, statement)
            if unit.own(INVALID) in unit.heads(statement):
                self._check_invalid(unit, statement)

    def _check_invalid(self, unit: Unit, statement: Statement) -> None:
        """invalid/2 must not depend on a guess. If a library's input does, blame its source."""
        if not self._rests_on_a_guess(unit.reads(statement)):
            return
        premises = self._dependencies.closure(unit.reads(statement))
        inputs = premises & {unit.own(each.signature) for each in unit.rule.accepts}
        culprits = [
            (other, each, head)
            for other in self._units
            for each in other.statements
            for head in other.heads(each) & inputs
            if self._rests_on_a_guess(other.reads(each) if each.kind == "definition" else {head})
        ]
        for other, each, (owner, signature) in culprits:
            fault = f"{owner} takes {signature} from the clues alone, not from the solution"
            advice = "allow all that may be so here, and forbid the rest in another statement"
            unit.problems.add(each.line, f"{fault}; {advice}", other.file_of(each))
        if not culprits:
            advice = "derive broken(Clue) for what depends on the solution"
            unit.problems.add(statement.line, f"invalid/2 may rest on the clues alone; {advice}")

    def _rests_on_a_guess(self, predicates: Iterable[Predicate]) -> bool:
        return bool(self._dependencies.closure(predicates) & self._guessed)

    def _check_heads_are_used(self, unit: Unit) -> None:
        outputs = {*public_signatures(unit.rule), *drawn_signatures(unit.rule), SHOWN_TERM}
        outputs |= {each for each, key in _MESSAGE_KEYS.items() if getattr(unit.rule, key)}
        outputs |= {*offer_signatures(unit.rule)}
        outputs |= {use.signature for statement in unit.left_out for use in statement.uses}
        outputs |= {possible_signature(field) for field in unit.rule.fields if field.open}
        roots = {unit.meaning(signature) for signature in outputs}
        for statement in unit.statements:
            heads = unit.heads(statement)
            if statement.kind not in ("definition", "defined"):
                roots |= heads | unit.reads(statement)
            roots |= {h for h in heads if h.owner != unit.rule.name or h in self._guessed}
        used = self._dependencies.closure(roots)
        unused = {
            use.signature: use.line
            for statement in reversed(unit.statements)
            for use in reversed(statement.uses)
            if use.is_head and unit.meaning(use.signature) not in used
            if unit.is_new(statement)
        }
        # Those that only feed another unused head are not the mistake.
        culprits = [each for each in unused if unit.own(each) not in self._read] or list(unused)
        for signature in culprits:
            advice = nearest(signature, [*unit.scope, *(use.signature for use in unit.uses())])
            if signature in _MESSAGE_KEYS:
                advice = f"give its messages under '{_MESSAGE_KEYS[signature]}'"
            advice = advice or "use it in a constraint, #show it, or delete it"
            owner = displaced_owner(unit, signature, [each.rule for each in self._units])
            fault = not_yours(signature, owner) if owner else f"nothing uses {signature}; {advice}"
            unit.problems.add(unused[signature], fault)

    def _check_header(self, unit: Unit) -> None:
        rule = unit.rule
        derived = {use.signature for use in unit.all_uses() if use.is_head}
        promised = [(entry.signature, entry.line) for entry in rule.exports]
        promised += [(helper, rule.key_lines["helpers"]) for helper in rule.helpers]
        promised += [(each, rule.key_lines["place"]) for each in offer_signatures(rule)[:1]]
        promised += [(possible_signature(each), each.line) for each in rule.fields if each.open]
        for signature, line in promised:
            if signature not in derived and signature not in fact_signatures(rule):
                unit.problems.add(line, f"the header names {signature}, which no rule here derives")
        for drawing in rule.draw:
            if drawing.where and Signature(drawing.where, 1) not in unit.scope:
                fault = f"nothing defines {drawing.where}/1; define it on cells"
                unit.problems.add(drawing.line, fault)
        drawn = {name for drawing in rule.draw for name in fields_drawn(drawing)}
        for field in rule.fields:
            signature = field_signature(rule, field)
            is_read = unit.own(signature) in self._read
            if not (is_read or field.type == "name" or field.name in drawn):
                advice = f"read {signature} in a rule, or delete the field"
                unit.problems.add(field.line, f"nothing uses the field {field.name}; {advice}")

    def _check_cells(self, unit: Unit, statement: Statement, board: Board) -> None:
        """A place beside the grid may be named, except in a predicate of the core."""
        for index in statement.cells:
            token = statement.tokens[index]
            if board.holds(cell := cell_of(Scalar(token.line, token.text))):
                continue
            around = (use.signature for use in statement.uses if use.start < index < use.end)
            is_far = cell.row > board.rows + 1 or cell.column > board.columns + 1
            if is_far or any(unit.meaning(each).owner == CORE for each in around):
                unit.problems.add(token.line, board.why_not(cell).replace(str(cell), token.text))

    def _check_terms(self, unit: Unit, statement: Statement) -> None:
        tokens = statement.tokens
        for index, is_read in statement.constants:
            token = tokens[index]
            advice = "variables start with a capital letter, and numbers come from facts"
            if _ORDERINGS & {tokens[index - 1].text, tokens[index + 1].text}:
                fault = f"the constant {token.text} is compared as a number"
                unit.problems.add(token.line, f"{fault}; {advice}")
            elif is_read and token.text not in self._constants:
                fault = f"nothing produces the constant {token.text}"
                unit.problems.add(token.line, f"{fault}; {advice}")


def possible_signature(field: Field) -> Signature:
    """Every number that an open field could hold."""
    return Signature(f"possible_{field.name}", 2)


def drawn_signatures(rule: Rule) -> list[Signature]:
    return [Signature(drawing.where, 1) for drawing in rule.draw if drawing.where]
