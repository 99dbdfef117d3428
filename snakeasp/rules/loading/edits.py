"""How a file differs from the built-in rule that it stands for, and what that puts in doubt."""

from collections.abc import Sequence
from typing import NamedTuple

from snakeasp.model.rule import CORE, Rule
from snakeasp.model.terms import Signature
from snakeasp.rules.loading import lock
from snakeasp.rules.loading.lock import BANS, Locked, is_unedited, locked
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
        return any(lock.reads_clues(self.rule, each) for each in self.added) or any(
            each in self.record.on_clues for each in self.removed
        )

    @property
    def changes_interface(self) -> bool:
        """Whether what other files give it, or read of it, has another meaning."""
        return any(lock.is_on_interface(self.rule, each) for each in self.added) or any(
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
    deriving = [each for each in statements_of(rule) if signature in each.heads]
    if not (record and all(is_unedited(rule, each) for each in deriving)):
        return False  # the user has stated it anew
    relevant = [edits[each.name] for each in basis_of(rule, rules) if each.name in edits]
    if not by_bans:
        relevant = [edit for edit in relevant if not edit.only_bans]
    if any(each.checksum not in record.logic for each in deriving):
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

    def redefines(statement: Statement) -> bool:
        return any(head in accepted or str(head) in record.names for head in statement.heads - BANS)

    def restricts(statement: Statement) -> bool:
        is_implied = rule.section_at(statement.line) == SPEED or lock.is_for_generating(statement)
        forbids = statement.kind in ("restriction", "show") or bool(statement.heads & BANS)
        return forbids and not is_implied

    # A new helper matters only through a new statement that restricts or redefines.
    new = (each for each in statements.values() if not is_unedited(rule, each))
    added = tuple(each for each in new if redefines(each) or restricts(each))
    is_same_header = {*record.header} <= {*lock.header_claims(rule)}
    if is_same_header and not (added or removed):
        return None
    only_bans = is_same_header and not (removed or any(map(redefines, added)))
    return Edit(rule, record, added, removed, only_bans)
