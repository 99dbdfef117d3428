"""The arithmetic of a step: the bounds of its totals, and the few sets or routes that are left.

The solver works out each number from the step's own reasons and facts, so it holds for any rule.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import groupby
from math import dist

from snakeasp.model.geometry import Cell
from snakeasp.render.figures.phrases import listed
from snakeasp.workbench.steps.oracle import Oracle, Proof
from snakeasp.workbench.steps.ratings import is_one_clue
from snakeasp.workbench.steps.switches import Addend, Switch, Total

_MOST_WAYS = 4
_MOST_CELLS = 9
_MOST_TOTALS = 4
_CONFLICTS = 60
_CONFLICTS_TO_LIST = 2000
_CONFLICTS_TO_LIST_ROUTES = 400  # each takes far longer, and routes are mostly too many anyway
_SIDES = {(-1,): "at most ", (1,): "at least ", (1, -1): ""}


class Arithmetic:
    """Of a whole step's `proof`, which joins the `proofs` of its goals."""

    def __init__(
        self, oracle: Oracle, proof: Proof, proofs: Sequence[Proof], like: Sequence[int]
    ) -> None:
        self._oracle, self._proof, self._proofs = oracle, proof, proofs
        self._ask = partial(oracle.ask, proof.switches, proof.facts, whole="shown")
        has_route = any(each.route for each in proof.switches)
        self._budget = _CONFLICTS_TO_LIST_ROUTES if has_route else _CONFLICTS_TO_LIST
        self._like = like  # answers are found far sooner if they lean to these digits
        facts = (oracle.facts[each] for each in proof.facts)
        self._filled = {fact.cells[0] for fact in facts if fact.is_placement}

    def clauses(self, reasons: Sequence[Switch]) -> list[str]:
        totals = [total for total in self._oracle.totals if any(map(total.is_about, reasons))]
        watched = [n for t in totals for n in (*t.words, *(each.literal for each in t.addends))]
        sure = {*(watched and self._ask(watched, watch=watched).get("true", ()))}
        named = [(words, t) for t in totals for n, words in t.words.items() if n in sure]
        if len(named) > _MOST_TOTALS:
            return []
        routes, has_route = list(self._routes(reasons)), any(each.route for each in reasons)
        groups = groupby((each for each in named if not each[1].sums), lambda each: each[1].about)
        clauses = [clause for _, group in groups for clause in self._bounds(dict(group))]
        for words, total in named:
            known = [a for a in total.addends if a.literal in sure and a.cell in self._filled]
            clauses += self._shares(words, total, known, routes if has_route else None)
        return [*clauses, *routes] or list(self._fillings(reasons))

    def _bounds(self, totals: Mapping[str, Total]) -> list[str]:
        """Of totals about one thing: the side that can stand in for it, or both for a lone clue."""
        total, facts = next(iter(totals.values())), self._proof.facts
        end = cache(lambda words, side: self._end(totals[words].addends, side, self._like))
        others = [each for each in self._proof.switches if not total.is_about(each)]
        goals = [each.goal for each in self._proofs if any(map(total.is_about, each.switches))]
        ask = partial(self._oracle.ask, others, whole="shown", watch=[], conflicts=_CONFLICTS)
        is_lone = not isinstance(total.about, Cell) and all(s.kind == "house" for s in others)
        for sides in [(1, -1)] if is_lone else _SIDES:
            ends = {words: [end(words, side) for side in sides] for words in totals}
            bounds = [each[1] for some in ends.values() for each in some if each]
            proved = ("core" in ask([*facts, *bounds], bounds, suppose=-goal) for goal in goals)
            if all(map(all, ends.values())) and (is_lone or any(proved)):
                return [f"{w} {_SIDES[sides]}{_span([n for n, _ in ends[w]])}" for w in ends]
        return []

    def _shares(
        self, words: str, total: Total, known: Sequence[Addend], routes: Sequence[str] | None
    ) -> Iterator[str]:
        """Such as "20, which is 6 so far and 14 more in 3 cells (1+5+8 or 2+5+7)".

        Where a route is a reason, its cells are counted only if its few `routes` are listed.
        """
        value = next((v for n, v in total.sums.items() if self._ways([(1, [n])]) == [[0]]), None)
        if value is None:
            return
        filled, so_far = {each.cell for each in known}, sum(each.amount for each in known)
        rest = [each for each in total.addends if each.cell not in filled]
        cells = sorted({each.cell for each in rest if each.cell})
        counts = [(1, [each.literal for each in rest if each.cell == cell]) for cell in cells]
        has_route = routes is not None
        ways = [] if has_route and not routes else self._ways(counts)
        count = [min(map(len, ways)), max(map(len, ways))] if ways else []
        if not (count or has_route):
            count = self._extremes([each._replace(amount=1) for each in rest])
        is_begun = known and so_far != value
        text = f", which is {so_far} so far and {value - so_far} more" if is_begun else ""
        if count and count[1] and so_far != value:
            text += f" in {_span(count)} cell{'s' * (count[1] > 1)}"
            is_few = count[1] <= _MOST_WAYS or not has_route
            text += _sums(self._sets(rest, count[1]) if count[1] > 1 and is_few else [])
        options = sorted(sorted(filter(None, {*filled, *(cells[n] for n in way)})) for way in ways)
        if options and not has_route and len(options[0]) < len({*cells, *filled}):
            text += f"; it covers {', or else '.join(map(_stretch, options))}"
        if text or has_route:  # the number alone is on the clue
            yield f"{words} {value}{text}"

    def _routes(self, reasons: Sequence[Switch]) -> Iterator[str]:
        facts = self._oracle.facts
        for name in dict.fromkeys(each.route for each in reasons if each.route and each.adds_up):
            moves = [n for n, f in facts.items() if n > 0 and (f.kind, f.name) == ("move", name)]
            moves = [each for each in moves if each not in self._proof.facts]
            ways = self._ways([(1, [move]) for move in moves])
            routes = sorted(runs([facts[moves[n]].cells for n in way]) for way in ways)
            if routes and all(routes):
                texts = (listed(["-".join(map(str, run)) for run in route]) for route in routes)
                yield f"{name} must go {', or else '.join(texts)}"

    def _fillings(self, reasons: Sequence[Switch]) -> Iterator[str]:
        """For a clue that names no total: what its empty cells can hold together."""
        own = [each for each in reasons if each.kind != "house" and not each.route]
        area = {cell for each in own for cell in each.cells}
        addends = [
            Addend(literal, fact.cells[0], fact.digit)
            for literal, fact in self._oracle.facts.items()
            if literal > 0 and fact.digit is not None and fact.cells[0] in area - self._filled
        ]
        cells = sorted({each.cell for each in addends if each.cell})
        adds_up = any(each.adds_up for each in own)
        if not is_one_clue(reasons) or len(cells) < (2 if adds_up else 3):
            return
        sets, names = self._sets(addends, len(cells)), listed(list(map(str, cells)))
        if adds_up and (bounds := self._extremes(addends)) and bounds[0] == bounds[1]:
            more = " more" * bool(area & self._filled)
            yield f"{names} must make {bounds[0]}{more} in {len(cells)} cells{_sums(sets)}"
        elif 0 < len(sets) <= 2:  # more would not help, with no sum to hold them to
            yield f"{names} hold {', or else '.join(listed(list(map(str, s))) for s in sets)}"

    def _sets(self, addends: Sequence[Addend], cells: int) -> list[list[int]]:
        """The amounts that can occur together, where there are no more than so many cells."""
        amounts = sorted({each.amount for each in addends}) if cells <= _MOST_CELLS else []
        counts = [(amount, times) for amount in amounts for times in range(1, cells + 1)]
        literals = {a: [each.literal for each in addends if each.amount == a] for a in amounts}
        ways = self._ways([(times, literals[amount]) for amount, times in counts])
        return sorted([counts[n][0] for n in way] for way in ways)

    def _ways(self, counts: Sequence[tuple[int, Sequence[int]]]) -> list[list[int]]:
        about = [literal for _, literals in counts for literal in literals]
        question = {
            "method": "ways",
            "counts": counts,
            "most": _MOST_WAYS,
            "conflicts": self._budget,
        }
        return self._ask(about, **question)["ways"] if counts else []

    def _extremes(self, addends: Sequence[Addend]) -> list[int]:
        ends = [self._end(addends, side) for side in (1, -1)]
        return [bound for bound, _ in ends] if all(ends) else []

    def _end(self, addends: Sequence[Addend], side: int, like: Sequence[int] = ()) -> list[int]:
        """The least (`side` 1) or the most (-1), and a literal that states it, if soon found."""
        about, terms = [a.literal for a in addends], [(a.literal, side * a.amount) for a in addends]
        end = self._ask(about, method="least", terms=terms, prefer=like, conflicts=self._budget)[
            "end"
        ]
        return end and [side * end[0], end[1]]


def runs(pairs: Sequence[tuple[Cell, ...]], *, either_way: bool = False) -> list[tuple[Cell, ...]]:
    """Pairs of which one starts where another ends are told as one."""
    found: list[tuple[Cell, ...]] = []
    for pair in pairs:
        run = pair
        for each in found[:]:
            ways = [(each, run), (run, each), *[(each, run[::-1]), (each[::-1], run)] * either_way]
            if longer := next((one + other[1:] for one, other in ways if one[-1] == other[0]), ()):
                found.remove(each)
                run = longer
        found.append(run)
    return found


def _span(ends: Sequence[int]) -> str:
    return " to ".join(map(str, dict.fromkeys(ends)))


def _sums(sets: Sequence[Sequence[int]]) -> str:
    return f" ({listed(['+'.join(map(str, each)) for each in sets], 'or')})" if sets else ""


def _stretch(cells: Sequence[Cell]) -> str:
    is_straight = any(len({*each}) == 1 for each in zip(*cells, strict=True))
    if is_straight and 2 < len(cells) == dist(cells[0], cells[-1]) + 1:
        return f"{cells[0]} to {cells[-1]}"
    return listed(list(map(str, cells)))
