"""Facts and arguments in words."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from snakeasp.model.geometry import Cell
from snakeasp.model.messages import plural
from snakeasp.model.steps import Fact, Method, Reason
from snakeasp.render.figures.phrases import listed
from snakeasp.workbench.steps.arguments import Argument
from snakeasp.workbench.steps.chains import Chain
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
    goals = [each.goals[0] for each in argument.proofs]
    settled = facts_text([facts[goal] for goal in goals])
    earlier = facts_text([facts[each] for each in proof.facts], briefly=True)
    parts, told = ["no short step was found"] * (method != "deduction"), argument.main
    if pattern and "single" in pattern.name:
        parts.append(f"{pattern.name}: {settled}, {pattern.remark}")
    elif pattern:
        parts.append(f"{pattern.name}: {pattern.remark}, so {settled}")
    elif method == "search":
        supposed = facts_text([facts[proof.goals[0]].opposite])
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
        parts += _refutation(argument, facts)
        told = (*told, *_chained(argument))
    if corollaries := [facts[goal] for goal in proof.goals if goal not in goals]:
        parts.append(f"with that, {facts_text(corollaries)}")
    minor = _reasons_text([each for each in proof.switches if each not in told])
    if earlier:
        parts.append(f"known: {earlier}")
        parts += [f"digits are seen along {minor}"] * bool(minor)
    elif minor:
        parts.append(f"this also takes {minor}")
    return " ".join(f"{_capitalised(part)}." for part in parts)


def _refutation(argument: Argument, facts: Mapping[int, Fact]) -> Iterator[str]:
    first, *others = (facts[each.goals[0]] for each in argument.proofs)
    yield f"suppose that {facts_text([first.opposite])}"
    if argument.chain:
        yield from _links(argument.chain, facts)
    for number, (case, chain) in enumerate(argument.cases, 1):
        yield f"case {number} of {len(argument.cases)}: {facts_text([facts[case]])}"
        yield from _links(chain, facts)
    chained = _chained(argument)
    further = _reasons_text([each for each in argument.main if each not in chained])
    if not chained:
        yield f"then there is no way to satisfy {further}"
        further = ""
    yield f"so {facts_text([first])}"
    if others:
        yield f"by the same reasons{further and f', and {further}'}: {facts_text(others)}"
    elif further:
        yield f"this also takes {further}"


def _links(chain: Chain, facts: Mapping[int, Fact]) -> Iterator[str]:
    """Links that follow each other for the same reasons share a sentence."""
    for _, group in groupby(chain.links, key=lambda link: {s.reason for s in link.switches}):
        links = list(group)
        reasons = _reasons_text(links[0].switches, with_extent=False)
        reached = facts_text([facts[link.fact] for link in links])
        yield f"then {reached}" + (reasons and f", by {reasons}")
    yield f"that goes against {_reasons_text(chain.clash) or 'what is known'}"


def _chained(argument: Argument) -> set[Switch]:
    """The switches that the links and cases have named."""
    chains = filter(None, [argument.chain, *(case.chain for case in argument.cases)])
    return {s for c in chains for some in (c.clash, *(k.switches for k in c.links)) for s in some}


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
    lines = runs(places) if holds and kind in ("joined", "move", "link") else places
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


def _reasons_text(switches: Sequence[Switch], *, with_extent: bool = True) -> str:
    """Reasons that differ only in their cells or numbers share their first words."""
    tails: dict[str, list[str]] = {}
    structural = {switch.reason.words for switch in switches if switch.kind == "structure"}
    for reason in sorted(reasons_of(switches), key=lambda r: (r.words in structural, r.cells)):
        head, tail = split_at_cell(reason.words)
        if reason.words == f"{reason.rule} {reason.index}":
            head, tail = f"{reason.rule} ", str(reason.index)
        elif with_extent and reason.words in structural and reason.cells:
            head += f" ({_extent(reason.cells)})"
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


def _extent(cells: Sequence[Cell]) -> str:
    if len(cells) <= 2:
        return f"at {listed(list(map(str, cells)))}"
    rows, columns = zip(*cells, strict=True)
    return f"within {Cell(min(rows), min(columns))} to {Cell(max(rows), max(columns))}"


def _capitalised(text: str) -> str:
    """A cell keeps its spelling."""
    return text if text[1:2].isdigit() else text[:1].upper() + text[1:]
