"""Facts and arguments in words."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby, takewhile

from snakeasp.model.geometry import Cell
from snakeasp.model.messages import plural
from snakeasp.model.steps import Fact, Method, Reason
from snakeasp.render.figures.phrases import listed
from snakeasp.workbench.steps.arguments import Argument
from snakeasp.workbench.steps.chains import Link
from snakeasp.workbench.steps.switches import Switch, split_at_cell
from snakeasp.workbench.steps.totals import runs

_MOST_LISTED = 12
_PLURALS = {"row ": "rows ", "column ": "columns ", "box ": "boxes ", "region ": "regions "}


def reasons_of(switches: Iterable[Switch]) -> tuple[Reason, ...]:
    """A structure's switches, one for each cell, are one reason, about all their cells."""
    cells: dict[Reason, set[Cell]] = {}
    for switch in switches:
        cells.setdefault(switch.reason, set()).update(switch.cells)
    return tuple(
        reason if reason.cells else replace(reason, cells=tuple(sorted(found)))
        for reason, found in cells.items()
    )


def sentence(argument: Argument, facts: Mapping[int, Fact], method: Method) -> str:
    proof, pattern = argument.proof, argument.pattern
    goals = [each.goal for each in argument.proofs]
    settled = facts_text([facts[goal] for goal in goals])
    earlier = facts_text([facts[each] for each in proof.facts], briefly=True)
    parts, told = ["no short step was found"] * (method != "deduction"), argument.main
    if pattern and "single" in pattern.name:
        parts.append(f"{pattern.name}: {settled}, {pattern.remark}")
    elif pattern:
        parts.append(f"{pattern.name}: {pattern.remark}, so {settled}")
    elif method == "search":
        supposed = facts_text([facts[proof.goal].opposite])
        dead_ends = plural(proof.conflicts, "dead end")
        parts.append(f"a search that supposes that {supposed} fails, after {dead_ends}")
        parts.append(f"so {settled}")
        told = proof.switches
        parts.append(f"this takes {_reasons_text(told)}")
        earlier = earlier if len(reasons_of(told)) <= _MOST_LISTED else ""
    elif argument.arithmetic:
        parts += [f"by {_reasons_text(told)}: {'; '.join(argument.arithmetic)}", f"so {settled}"]
    elif argument.is_plain:
        parts.append(f"by {_reasons_text(told) or 'the ways that are left'}: {settled}")
    else:
        chained = [s for _, chain in argument.cases for link in chain for s in link.switches]
        parts += _refutation(argument, facts, chained)
        told = (*told, *chained)
    if corollaries := [facts[goal] for goal in proof.goals if goal not in goals]:
        parts.append(f"with that, {facts_text(corollaries)}")
    minor = _reasons_text([each for each in proof.switches if each not in told])
    if earlier:
        parts.append(f"known: {earlier}")
        parts += [f"digits are seen along {minor}"] * bool(minor)
    elif minor:
        parts.append(f"this also takes {minor}")
    return " ".join(f"{_capitalised(part)}." for part in parts)


def _refutation(
    argument: Argument, facts: Mapping[int, Fact], chained: Sequence[Switch]
) -> Iterator[str]:
    """The `chained` switches are named by the links. What several cases share is told once."""
    first, *others = (facts[each.goal] for each in argument.proofs)
    yield f"suppose that {facts_text([first.opposite])}"
    chains = {case: list(_links(chain, facts)) for case, chain in argument.cases}
    columns = zip(*(chain[:-1] for chain in chains.values()), strict=False)
    shared = [some[0] for some in takewhile(lambda some: len({*some}) == 1, columns)]
    yield from shared
    alike: dict[tuple[str, ...], list[int]] = {}
    for case, told in chains.items():
        alike.setdefault(tuple(told[len(shared) :]), []).append(case)
    for number, (rest, cases) in enumerate(alike.items(), 1):
        lead = f"case {number} of {len(alike)}:" if len(alike) > 1 else "then"
        if all(cases):
            yield f"{lead} {', or else '.join(facts_text([facts[each]]) for each in cases)}"
        yield from rest
    named = {each.reason for each in chained}
    further = _reasons_text([each for each in argument.main if each.reason not in named])
    if not chained:
        yield f"then there is no way to satisfy {further}"
        further = ""
    yield f"so {facts_text([first])}"
    if others:
        yield f"by the same reasons{further and f', and {further}'}: {facts_text(others)}"
    elif further:
        yield f"this also takes {further}"


def _links(chain: Sequence[Link], facts: Mapping[int, Fact]) -> Iterator[str]:
    """Links with like reasons share a sentence."""
    for _, group in groupby(chain[:-1], key=lambda link: {s.reason for s in link.switches}):
        alike = list(group)
        reasons = _reasons_text([switch for link in alike for switch in link.switches])
        reached = facts_text([facts[link.fact] for link in alike])
        yield f"then {reached}" + (reasons and f", by {reasons}")
    yield f"that goes against {_reasons_text(chain[-1].switches) or 'what is known'}"


def facts_text(facts: Sequence[Fact], *, briefly: bool = False) -> str:
    """Facts of a kind share a clause."""
    placed = sorted(fact for fact in facts if fact.is_placement)
    clauses = [f"{f.cells[0]}{'=' if briefly else ' is '}{f.digit}" for f in placed]
    clauses = [", ".join(clauses)] if briefly and clauses else clauses
    denied: dict[Cell, list[int]] = {}
    groups: dict[tuple[str, str, bool], list[tuple[Cell, ...]]] = {}
    for fact in sorted(facts):
        if fact.digit is None:
            groups.setdefault((fact.kind, fact.name, fact.holds), []).append(fact.cells)
        elif not fact.holds:
            denied.setdefault(fact.cells[0], []).append(fact.digit)
    alike: dict[tuple[int, ...], list[tuple[Cell, ...]]] = {}
    for cell, digits in denied.items():
        alike.setdefault(tuple(digits), []).append((cell,))
    for some, cells in alike.items():
        clauses.append(f"{_are(cells)} not {listed(list(map(str, some)), 'or')}")
    clauses += (_clause(*key, cells) for key, cells in groups.items())
    return "; ".join(clauses)


def _clause(kind: str, name: str, holds: bool, places: Sequence[tuple[Cell, ...]]) -> str:
    no = "" if holds else "not "
    is_path = holds and kind in ("joined", "move", "link")
    lines = runs(places, either_way=kind != "move") if is_path else places
    pairs = listed(["-".join(map(str, cells)) for cells in lines])
    if kind == "joined" and holds:
        return f"{places[0][0]} joins {places[0][1]}" if len(places) == 1 else f"{pairs} are joined"
    if kind == "joined":
        return f"a border parts {pairs}"
    if kind == "move":
        ways = [f"from {' to '.join(map(str, cells))}" for cells in lines]
        moves = listed(ways, "and" if holds else "or")
        return f"{name} {'moves' if holds else 'does not move'} {moves}"
    if kind == "link":
        return f"the {name} {'takes' if holds else 'avoids'} {pairs}"
    if kind == "atom":
        return f"{name} {'holds' if holds else 'does not hold'}"
    if kind == "route":
        return f"{_are(places)} {no}on the {name}"
    if name.endswith(("ed", "s")):
        return f"{_are(places)} {no}{'among the ' * name.endswith('s')}{name}"
    return f"{_are(places)} {no}{f'a {name} cell' if len(places) == 1 else f'{name} cells'}"


def _are(places: Sequence[tuple[Cell, ...]]) -> str:
    return f"{listed([str(cell) for (cell,) in places])} {'is' if len(places) == 1 else 'are'}"


def _reasons_text(switches: Sequence[Switch]) -> str:
    """Reasons that differ only in their cells or numbers share their first words."""
    tails: dict[str, list[str]] = {}
    structural = {switch.reason.words for switch in switches if switch.kind == "structure"}
    for reason in sorted(reasons_of(switches), key=lambda r: (r.words in structural, r.cells)):
        head, tail = split_at_cell(reason.words)
        if reason.words == f"{reason.rule} {reason.index}":
            head, tail = f"{reason.rule} ", str(reason.index)
        elif reason.words in structural and 0 < len(reason.cells) <= 2:
            head += f" (at {listed(list(map(str, reason.cells)))})"
        tails.setdefault(head, []).append(tail)
    phrases = [
        (_PLURALS.get(head, head) if len(some) > 1 else head)
        + ", ".join(some[:_MOST_LISTED])
        + f" and {len(some) - _MOST_LISTED} more" * (len(some) > _MOST_LISTED)
        for head, some in tails.items()
    ]
    if len(phrases) > 1 and any("," in phrase for phrase in phrases):
        return f"{'; '.join(phrases[:-1])}; and {phrases[-1]}"
    return listed(phrases)


def _capitalised(text: str) -> str:
    """A cell keeps its spelling."""
    return text if text[1:2].isdigit() else text[:1].upper() + text[1:]
