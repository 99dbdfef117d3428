"""Deciding which speed statements (implied constraints and heuristics) to leave out."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from snakeasp.model.puzzle import Puzzle
from snakeasp.model.rule import OPEN_NUMBERS, Rule
from snakeasp.model.unknowns import CLUES, doubted, open_clues
from snakeasp.rules.linking.dependencies import Dependencies
from snakeasp.rules.linking.facts import field_signature
from snakeasp.rules.linking.scopes import DOUBTED, Predicate, Unit
from snakeasp.rules.loading.edits import Edit, basis_of
from snakeasp.rules.loading.selection import reached
from snakeasp.rules.parsing.sections import fingerprint_line
from snakeasp.rules.parsing.statements import Statement, Use

_DENIALS = [[joint, "not"] for joint in (",", ";", ":-")]


def leave_out_unfit_speed(
    puzzle: Puzzle, units: Sequence[Unit], *, plain: bool, purpose: str | None
) -> Iterator[str]:
    """Take out the speed that does not claim this kind of puzzle. Yields what to tell the user."""
    loaded = {rule.name: rule for rule in puzzle.rules}
    opened = {rule.name for rule in reached((r.name for r, _, _ in open_clues(puzzle)), loaded)}
    in_doubt = {rule.name for rule in reached((clue.rule for clue in doubted(puzzle)), loaded)}
    # Speed passes over the clues that a twist names, but takes any other term to hold.
    plain = plain or any(_doubts_unnamed(u.rule, each) for u in units for each in u.statements)
    for unit in (unit for unit in units if unit.speed):
        rule = unit.rule
        wanted = {*puzzle.traits, *[OPEN_NUMBERS] * (rule.name in opened), *filter(None, [purpose])}
        # Speed may derive broken(Clue) from a wrong guess of its own, which proves no clue false.
        is_off = plain or (rule.name in in_doubt and not rule.may_lie)
        own = unit.speed - unit.built_in_speed
        was_sampled = bool(own and fingerprint_line(rule.code, rule.first_line))
        if is_off or was_sampled or not wanted <= {*rule.speed_with}:
            unit.leave_out(own)
        if rule.speed and (plain or not wanted <= {*rule.speed.speed_with}):
            unit.leave_out([each for each in unit.built_in_speed if not _refuses_a_clue(each)])
        if was_sampled and not plain:
            yield (
                f"the speed section of {rule.file} is left out, as its fingerprint proves nothing; "
                "if the section is right for the rule as it stands, delete that comment"
            )


def leave_out_unproved_speed(
    units: Sequence[Unit], edits: Mapping[str, Edit], answer: Collection[Predicate]
) -> list[str]:
    """Take out the built-in speed that an edit may have made wrong. Returns whose it was.

    It stays where each edit that it rests on only bans more, and reads nothing that it changes.
    """
    rules, by_name = [unit.rule for unit in units], {unit.rule.name: unit for unit in units}
    dependencies = Dependencies(units)
    guessed = {
        head
        for unit in units
        for each in unit.statements
        for head in dependencies.guessed(unit, each)
    }
    slowed = []
    for unit in (unit for unit in units if unit.built_in_speed):
        running = [each for each in unit.statements if each in unit.built_in_speed]
        claims = [each for each in running if each.kind != "heuristic"]
        basis = basis_of(unit.rule, rules)
        edited = [edits[rule.name] for rule in basis if rule.name in edits]
        if edited and all(edit.only_bans for edit in edited) and all(map(_is_locked, basis)):
            # Solutions stay what they are, but a guessed helper may be tied down further.
            read = dependencies.closure({p for s in claims for p in unit.reads(s)}, answer)
            changed = {head for each in claims for head in unit.heads(each)} | (read & guessed)
            banned_on = {
                predicate
                for edit in edited
                for each in edit.added
                for predicate in by_name[edit.rule.name].reads(each)
            }
            if not changed & dependencies.closure(banned_on, answer):
                continue
        elif not edited and all(map(_is_locked, basis)):
            continue
        unit.leave_out([each for each in running if not _can_guide(unit, each)])
        slowed += [unit.rule.name] * (not all(map(_refuses_a_clue, claims)))
    return slowed


def leave_out_disabled_statements(units: Sequence[Unit]) -> None:
    """A statement under `not outdone` never applies once `outdone.` is a fact.

    Without it, what only that statement reads is not grounded either.
    """
    facts = {
        unit.meaning(each.uses[0].signature)
        for unit in units
        for each in unit.statements
        if each.kind == "definition" and len(each.tokens) == 2
    }
    for unit in units if facts else ():
        unit.leave_out(
            [
                each
                for each in unit.statements
                for use in each.uses[-1:]
                if unit.meaning(use.signature) in facts and _ends_by_denying(each, use)
            ]
        )


def _doubts_unnamed(rule: Rule, statement: Statement) -> bool:
    """Whether it derives doubted/1 other than as `doubted(Clue) :- liar_of(_,_,Clue)` does."""
    if DOUBTED not in statement.heads or rule.format == 1:
        return False
    naming = {field_signature(rule, field) for field in rule.fields if field.type == CLUES}
    texts = [token.text for token in statement.tokens]
    return texts[3:5] != [")", ":-"] or not any(
        use.signature in naming and use.start == 5 and texts[use.end - 2] == texts[2]
        for use in statement.uses
    )


def _is_locked(rule: Rule) -> bool:
    """A library of the user's own can only add bans, but a provider decides what regions are."""
    return bool(rule.built_in) or rule.kind != "provider"


def _refuses_a_clue(statement: Statement) -> bool:
    """That no digits can make a sum is implied by the rule too, but is no matter of speed."""
    return any(head.name == "invalid" for head in statement.heads)


def _can_guide(unit: Unit, statement: Statement) -> bool:
    """A heuristic is always sound, and stays if the edited rule still has its predicates."""
    own = (each for each in unit.statements if each not in unit.built_in_speed)
    derived = {head for each in own for head in each.heads}
    return statement.kind == "heuristic" and all(
        use.signature in derived or unit.meaning(use.signature).owner != unit.rule.name
        for use in statement.uses
    )


def _ends_by_denying(statement: Statement, use: Use) -> bool:
    """Whether the body ends in `not atom`, and that is no part of a condition."""
    before = [token.text for token in statement.tokens[: use.start]]
    marks = [text for text in before if text in (":-", ":", ";", "}")]
    is_last = use.end + 1 == len(statement.tokens)
    return is_last and before[-2:] in _DENIALS and ":-" in marks and marks[-1] != ":"
