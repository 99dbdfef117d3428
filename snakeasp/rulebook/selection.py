"""Which files a puzzle loads: the core, one provider of regions, its rules and their libraries."""

from collections.abc import Collection, Mapping

from snakeasp.errors import Mistake, Problems
from snakeasp.model.puzzle import RegionMode
from snakeasp.model.rule import CORE, Rule
from snakeasp.rulebook.clues import spelling
from snakeasp.rulebook.lookup import Rulebook

GIVEN_PROVIDER = "given_regions"
_CHAOS_PROVIDER = "chaos_regions"


def select_rules(
    named: Mapping[str, tuple[Rule, int | None]],
    mentioned: Collection[str],
    regions: RegionMode,
    rulebook: Rulebook,
    problems: Problems,
) -> tuple[Rule, ...]:
    """Every file to load, each after those it uses.

    `named` has the puzzle's rules with their lines; `mentioned` also has those that failed to load.
    """
    selected: dict[str, Rule] = {}
    started: set[str] = set()

    def add(rule: Rule, line: int | None) -> None:
        if rule.name in started:
            return
        started.add(rule.name)
        with problems.caught():
            _check_regions(rule, regions, line)
        for name in rule.needs:
            with problems.caught():
                needed = _referred(rule, "needs", name, "rule", rulebook)
                if name not in mentioned:
                    advice = f"add {spelling(needed)} under rules"
                    raise Mistake(line, f"{rule.name} needs the rule {name}; {advice}")
        for name in rule.uses:
            with problems.caught():
                add(_referred(rule, "uses", name, "library", rulebook), line)
        selected[rule.name] = rule

    with problems.caught():
        add(rulebook.find(CORE, None), None)
    with problems.caught():
        if regions == "chaos":
            add(_chaos_provider(named, rulebook), None)
        elif regions != "none":
            add(rulebook.find(GIVEN_PROVIDER, None), None)
    for rule, line in named.values():
        add(rule, line)
    return tuple(selected.values())


def _chaos_provider(named: Mapping[str, tuple[Rule, int | None]], rulebook: Rulebook) -> Rule:
    wishes = {rule.chaos_provider: (rule, line) for rule, line in named.values()}
    wishes.pop(None, None)
    if not wishes:
        return rulebook.find(_CHAOS_PROVIDER, None)
    (name, (rule, _)), *others = wishes.items()
    if others:
        other, line = others[0][1]
        raise Mistake(line, f"{rule.name} and {other.name} each find the regions; keep one of them")
    return _referred(rule, "chaos_provider", str(name), "provider", rulebook)


def _referred(rule: Rule, key: str, name: str, kind: str, rulebook: Rulebook) -> Rule:
    """The file that a header names. A fault in the reference is the header's."""
    problems = Problems(rule.file)
    with problems.caught():
        found = rulebook.find(name, rule.key_lines[key])
        if found.kind != kind:
            proper = {"rule": "needs", "library": "uses", "provider": "chaos_provider"}[found.kind]
            raise Mistake(
                rule.key_lines[key], f"{name} is a {found.kind}; name it under '{proper}'"
            )
    problems.raise_any()
    return found


def _check_regions(rule: Rule, regions: RegionMode, line: int | None) -> None:
    if rule.regions == "chaos" and regions != "chaos":
        raise Mistake(line, f"{rule.name} is about regions to be found; add 'regions: chaos'")
    if rule.regions and regions == "none":
        advice = "give 'regions:' a layout" + (", or chaos" if rule.regions == "any" else "")
        raise Mistake(line, f"{rule.name} needs regions, and this grid has none; {advice}")
    if rule.regions == "given" and regions == "chaos":
        advice = "give the regions, or leave the rule out"
        raise Mistake(line, f"{rule.name} cannot work with regions still to be found; {advice}")
