"""How a file differs from the built-in rule that it stands for, and what that puts in doubt."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from snakeasp.model.rule import CORE, Rule
from snakeasp.model.terms import Signature
from snakeasp.rules.loading.lock import (
    BANS,
    Locked,
    header_claims,
    is_for_generating,
    is_on_interface,
    locked,
    reads_clues,
)
from snakeasp.rules.loading.selection import reached
from snakeasp.rules.parsing.sections import SPEED
from snakeasp.rules.parsing.statements import Statement, statements_of


class Edit(NamedTuple):
    """Comments, the order of statements and the names of variables are no edit.

    `added` has the new statements that bear on the solutions, and `removed` the checksums of the
    logic that is gone. An edit that `only_bans` can take solutions away, but add none.
    """

    rule: Rule
    record: Locked
    added: tuple[Statement, ...]
    removed: tuple[str, ...]
    only_bans: bool

    @property
    def changes_clues(self) -> bool:
        """Whether the statements that read the clues' facts are other ones."""
        return any(reads_clues(self.rule, each) for each in self.added) or any(
            each in self.record.on_clues for each in self.removed
        )

    @property
    def changes_interface(self) -> bool:
        """Whether what other files give it, or read of it, has another meaning."""
        return any(is_on_interface(self.rule, each) for each in self.added) or any(
            each in self.record.on_interface for each in self.removed
        )


def edits_in(rules: Sequence[Rule]) -> dict[str, Edit]:
    """The edited files among those that a puzzle loads."""
    accepted = {each.signature for rule in rules for each in rule.accepts}
    edits = (_edit(rule, record, accepted) for rule in rules if (record := locked(rule)))
    return {edit.rule.name: edit for edit in edits if edit}


def basis_of(rule: Rule, rules: Sequence[Rule]) -> list[Rule]:
    """The files that give a rule its meaning: itself, and all that it builds on."""
    files = reached([rule.name, CORE], {each.name: each for each in rules}, through_needs=True)
    sees_regions = any(
        each.regions or (each.name != CORE and "layout(" in each.code) for each in files
    )
    return files + [each for each in rules if each.kind == "provider" and sees_regions]


def is_outdated(
    rule: Rule, signature: Signature, rules: Sequence[Rule], *, by_bans: bool = False
) -> bool:
    """Whether a predicate that tells of a rule's clues, such as a range, may tell of the old rule.

    In the rule's own part it is derived from the logic, and so follows an edit. In a later section
    it restates the logic. A ban leaves a range wide enough, but an offer is outdated `by_bans` too.
    """
    record, edits = locked(rule), edits_in(rules)
    deriving = [each.checksum for each in statements_of(rule) if signature in each.heads]
    if not (record and {*deriving} <= {*record.logic, *record.others}):
        return False  # the user has stated it anew
    relevant = [edits[each.name] for each in basis_of(rule, rules) if each.name in edits]
    if not by_bans:
        relevant = [edit for edit in relevant if not edit.only_bans]
    if not {*deriving} <= {*record.logic}:
        return bool(relevant)
    return any(
        edit.changes_clues or (by_bans and any(map(_bans, edit.added)))
        if edit.rule is rule
        else by_bans and edit.changes_interface
        for edit in relevant
    )


def _bans(statement: Statement) -> bool:
    return not statement.heads or bool(statement.heads & BANS)


def _edit(rule: Rule, record: Locked, accepted: set[Signature]) -> Edit | None:
    statements = {each.checksum: each for each in statements_of(rule)}
    removed = tuple(each for each in record.logic if each not in statements)
    known = {*record.logic, *record.others}
    new = [each for checksum, each in statements.items() if checksum not in known]

    def redefines(statement: Statement) -> bool:
        return any(head in accepted or str(head) in record.names for head in statement.heads - BANS)

    added = tuple(_affecting_solutions(rule, new, [each for each in new if redefines(each)]))
    is_same_header = {*record.header} <= {*header_claims(rule)}
    if is_same_header and not (added or removed):
        return None
    only_bans = is_same_header and not (removed or any(map(redefines, added)))
    return Edit(rule, record, added, removed, only_bans)


def _affecting_solutions(
    rule: Rule, new: list[Statement], redefining: list[Statement]
) -> Iterator[Statement]:
    """The new statements that restrict or redefine. A new helper matters only through them."""
    for each in new:
        restricts = each.kind in ("restriction", "show") or each.heads & BANS
        is_implied = rule.section_at(each.line) == SPEED or is_for_generating(each)
        if each in redefining or (restricts and not is_implied):
            yield each
