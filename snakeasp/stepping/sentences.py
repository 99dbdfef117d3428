"""Facts and arguments in words."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from snakeasp.figures.phrases import listed
from snakeasp.model.geometry import Cell
from snakeasp.model.steps import Fact, Method, Reason
from snakeasp.stepping.arguments import Argument
from snakeasp.stepping.switches import Switch, split_at_cell
from snakeasp.text import plural

_MOST_LISTED = 12
_PLURALS = {"row ": "rows ", "column ": "columns ", "box ": "boxes ", "region ": "regions "}


def reasons_of(switches: Iterable[Switch]) -> tuple[Reason, ...]:
    """The switches of one fabric are one reason, about all their cells."""
    cells: dict[Reason, set[Cell]] = {}
    for switch in switches:
        cells.setdefault(switch.reason, set()).update(switch.cells)
    return tuple(
        reason if reason.cells else replace(reason, cells=tuple(sorted(found)))
        for reason, found in cells.items()
    )


def sentence(argument: Argument, facts: Mapping[int, Fact], method: Method) -> str:
    proof, pattern = argument.proof, argument.pattern
    settled = facts_text([facts[goal] for goal in proof.goals])
    earlier = facts_text([facts[each] for each in proof.facts], briefly=True)
    main = _reasons_text(argument.main)
    minor = _reasons_text([each for each in proof.switches if each not in argument.main])
    if pattern:
        claim = f"{settled}, {pattern.remark}" if "single" in pattern.name else ""
        parts = [f"{pattern.name}: {claim or f'{pattern.remark}, so {settled}'}"]
    else:
        parts = ["no short step was found"] * (method != "deduction")
        supposed = facts_text([facts[proof.goals[0]].opposite])
        if argument.clash:
            chain = listed([facts_text([facts[each]], briefly=True) for each in argument.chain])
            clash = argument.clash.reason.words
            parts += [f"suppose that {supposed}", f"then {chain}, which goes against {clash}"]
        elif argument.cases:
            cases = " or ".join(facts_text([facts[each]], briefly=True) for each in argument.cases)
            parts += [f"suppose that {supposed}", f"that fails at once, whether {cases}"]
        elif method == "search":
            tries = f"{proof.conflicts:,} dead ends"
            parts += [f"a search that supposes that {supposed} fails, after {tries}"]
        is_argued = argument.clash or argument.cases or method == "search"
        if is_argued:
            if method == "search":
                main, earlier = plural(len(reasons_of(proof.switches)), "reason"), ""
            parts += [f"so {settled}", f"this takes {main}"]
        else:
            parts.append(f"by {main}: {settled}" if main else settled)
    if earlier:
        parts.append(f"known: {earlier}" + (minor and f", seen along {minor}"))
    elif minor and method != "search":
        parts.append(f"this also takes {minor}")
    return " ".join(f"{_capitalised(part)}." for part in parts)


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
    pairs = listed(["-".join(map(str, cells)) for cells in places])
    if kind == "joined" and holds:
        return f"{pairs} {'is' if len(places) == 1 else 'are'} joined"
    if kind == "joined":
        return f"a border parts {pairs}"
    if kind == "move":
        moves = listed(
            [f"from {one} to {other}" for one, other in places], "and" if holds else "or"
        )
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
    fabric = {switch.reason.words for switch in switches if switch.kind == "fabric"}
    for reason in sorted(reasons_of(switches), key=lambda r: (r.words in fabric, r.cells)):
        head, tail = split_at_cell(reason.words)
        if reason.words == f"{reason.rule} {reason.index}":
            head, tail = f"{reason.rule} ", str(reason.index)
        elif reason.words in fabric and reason.cells:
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
