"""Which files a puzzle loads: the core, one provider of regions, its rules and their libraries."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace

from snakeasp.model.errors import Mistake, Problems, checking
from snakeasp.model.puzzle import RegionMode
from snakeasp.model.rule import CORE, Rule
from snakeasp.model.unknowns import CLUES
from snakeasp.rules.loading.lookup import Rulebook
from snakeasp.rules.parsing.clues import spelling

GIVEN_PROVIDER = "given_regions"
UNCERTAIN = "uncertain_clues"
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
    selection = _Selection(mentioned, regions, rulebook, problems)
    with problems.caught():
        selection.add(rulebook.find(CORE, None), None)
    with problems.caught():
        if regions == "chaos":
            selection.add(_chaos_provider(named, rulebook), None)
        elif regions != "none":
            selection.add(rulebook.find(GIVEN_PROVIDER, None), None)
    for rule, line in named.values():
        selection.add(rule, line)
    if any(each.open or each.type == CLUES for rule, _ in named.values() for each in rule.fields):
        with problems.caught():
            selection.add(rulebook.library(UNCERTAIN, None, for_built_in=True), None)
    return tuple(selection.rules)


def reached(
    names: Iterable[str], loaded: Mapping[str, Rule], *, through_needs: bool = False
) -> list[Rule]:
    """The named files, and the libraries that they use."""
    found: dict[str, Rule] = {}
    frontier = list(names)
    while frontier:
        if (name := frontier.pop()) in loaded and name not in found:
            rule = found[name] = loaded[name]
            frontier += rule.uses + (rule.needs if through_needs else ())
    return list(found.values())


@dataclass
class _Selection:
    """The files chosen so far. As a nested function, `add` would leak each puzzle's rulebook."""

    mentioned: Collection[str]
    regions: RegionMode
    rulebook: Rulebook
    problems: Problems
    rules: list[Rule] = field(default_factory=list)
    started: set[str] = field(default_factory=set)

    def add(self, rule: Rule, line: int | None) -> None:
        if rule.name in self.started:
            return
        self.started.add(rule.name)
        with self.problems.caught():
            _check_regions(rule, self.regions, line)
        needs = tuple(self._loaded_as(rule, "needs", name, line) for name in rule.needs)
        uses = tuple(self._loaded_as(rule, "uses", name, line) for name in rule.uses)
        is_same = (needs, uses) == (rule.needs, rule.uses)
        self.rules.append(rule if is_same else replace(rule, needs=needs, uses=uses))

    def _loaded_as(self, rule: Rule, key: str, name: str, line: int | None) -> str:
        """Load a library that a header names. A rule that it names must be in the puzzle."""
        with self.problems.caught():
            other = _referred(rule, key, name, self.rulebook)
            if other.kind == "library":
                self.add(other, line)
            elif name not in self.mentioned:
                advice = f"add {spelling(other)} under rules"
                raise Mistake(line, f"{rule.name} needs the rule {name}; {advice}")
            return other.name
        return name


def _chaos_provider(named: Mapping[str, tuple[Rule, int | None]], rulebook: Rulebook) -> Rule:
    requested = {rule.chaos_provider: (rule, line) for rule, line in named.values()}
    requested.pop(None, None)
    if not requested:
        return rulebook.find(_CHAOS_PROVIDER, None)
    (name, (rule, _)), *others = requested.items()
    if others:
        other, line = others[0][1]
        raise Mistake(line, f"{rule.name} and {other.name} each find the regions; keep one of them")
    return _referred(rule, "chaos_provider", str(name), rulebook)


def _referred(rule: Rule, key: str, name: str, rulebook: Rulebook) -> Rule:
    """The file that a header names. A fault in the reference is the header's."""
    with checking(rule.file):
        line, is_a_part = rule.key_lines[key], key == "needs" and rule.kind == "library"
        if key == "uses" or is_a_part:
            found = rulebook.library(name, line, for_built_in=bool(rule.built_in))
        else:
            found = rulebook.find(name, line)
        proper = {"rule": "needs", "library": "uses", "provider": "chaos_provider"}[found.kind]
        if proper != key and not (is_a_part and found.kind == "library"):
            raise Mistake(line, f"{name} is a {found.kind}; name it under '{proper}'")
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
