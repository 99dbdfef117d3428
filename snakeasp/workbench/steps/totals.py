"""The arithmetic of a step: the bounds of its totals, and the few sets or routes that are left.

The solver works out each number from the step's own reasons and facts, so it holds for any rule.
"""

from collections.abc import Iterator, Sequence

from snakeasp.model.geometry import Cell
from snakeasp.model.messages import plural
from snakeasp.render.figures.phrases import listed
from snakeasp.workbench.steps.oracle import Oracle, Proof
from snakeasp.workbench.steps.ratings import is_one_clue
from snakeasp.workbench.steps.switches import Addend, Switch, Total

_MOST_WAYS = 4
_MOST_CELLS = 9
_MOST_TOTALS = 4
_MOST_NEAR_MISSES = 4


class Arithmetic:
    """Of a whole step's `proof`. That of its `hardest` goal decides which bounds matter."""

    def __init__(self, oracle: Oracle, proof: Proof, hardest: Proof, like: Sequence[int]) -> None:
        self._oracle, self._proof, self._hardest = oracle, proof, hardest
        self._like = like  # answers are found far sooner if they lean to these digits
        facts = (oracle.facts[each] for each in proof.facts)
        self._filled = {fact.cells[0] for fact in facts if fact.is_placement}

    def clauses(self, reasons: Sequence[Switch]) -> list[str]:
        oracle, proof = self._oracle, self._proof
        totals = [total for total in oracle.totals if any(map(total.is_about, reasons))]
        watched = [n for t in totals for n in (*t.words, *(each.literal for each in t.addends))]
        sure = {*(watched and oracle.query(proof, watched, watch=watched).get("true", ()))}
        named = [
            (words, t) for t in totals for literal, words in t.words.items() if literal in sure
        ]
        if len(named) > _MOST_TOTALS:
            return []
        routes, has_route = list(self._routes(reasons)), any(each.route for each in reasons)
        clauses = self._bounds([each for each in named if not each[1].sums])
        for words, total in named:
            known = [a for a in total.addends if a.literal in sure and a.cell in self._filled]
            clauses += self._shares(
                words, total, known, has_route=has_route, is_open=has_route and not routes
            )
        return [*clauses, *routes] or list(self._fillings(reasons))

    def _bounds(self, named: Sequence[tuple[str, Total]]) -> list[str]:
        """A bound matters if a near miss breaks it, or else the same bound of the next total."""
        watched = [each.literal for _, total in named for each in total.addends]
        misses = list(self._near_misses(watched)) if named else []
        clauses, sides = list[str](), dict[object, tuple[bool, bool]]()
        for words, total in reversed(named):
            if not (bounds := self._extremes(total.addends, self._like)):
                continue
            least, most = bounds
            values = [sum(a.amount for a in total.addends if a.literal in miss) for miss in misses]
            broken = any(each < least for each in values), any(each > most for each in values)
            is_low, is_high = broken if any(broken) else sides.get(total.about, broken)
            sides[total.about] = is_low, is_high
            if least < most and is_low != is_high:
                clauses.insert(0, f"{words} at {f'least {least}' if is_low else f'most {most}'}")
            elif is_low or is_high:
                clauses.insert(0, f"{words} {f'{least} to ' * (least < most)}{most}")
        return clauses

    def _near_misses(self, watched: Sequence[int]) -> Iterator[set[int]]:
        """How the goal could fail, if one reason or known digit were missing."""
        (goal,), switches, facts, _ = self._hardest
        digits = [each for each in facts if self._oracle.facts[each].digit is not None]
        for spare in [*switches, *digits][:_MOST_NEAR_MISSES]:
            rest = tuple(each for each in (-goal, *facts) if each != spare)
            miss = Proof((), tuple(each for each in switches if each != spare), rest)
            reply = self._oracle.query(
                miss, watched, watch=watched, conflicts=50, prefer=self._like
            )
            if "true" in reply:
                yield set(reply["true"])

    def _shares(
        self, words: str, total: Total, known: Sequence[Addend], *, has_route: bool, is_open: bool
    ) -> Iterator[str]:
        """Such as "20, which is 6 so far and 14 more in 3 cells (1+5+8 or 2+5+7)".

        The cells of a route that `is_open` to many ways are not counted.
        """
        value = next((v for n, v in total.sums.items() if self._ways([(1, [n])]) == [[0]]), None)
        if value is None:
            return
        filled, so_far = {each.cell for each in known}, sum(each.amount for each in known)
        rest = [each for each in total.addends if each.cell not in filled]
        cells = sorted({each.cell for each in rest if each.cell})
        counts = [(1, [each.literal for each in rest if each.cell == cell]) for cell in cells]
        ways = [] if is_open else self._ways(counts)
        count = [min(map(len, ways)), max(map(len, ways))] if ways else []
        if not (count or has_route):
            count = self._extremes([each._replace(amount=1) for each in rest])
        text = f"{words} {value}"
        if known and so_far != value:
            text += f", which is {so_far} so far and {value - so_far} more"
        if count and count[1] and so_far != value:
            text += f" in {f'{count[0]} to ' * (count[0] < count[1])}{plural(count[1], 'cell')}"
            is_few = count[1] <= _MOST_WAYS or not has_route
            text += _sums(self._sets(rest, count[1]) if count[1] > 1 and is_few else [])
        yield text
        options = sorted(sorted(filter(None, {*filled, *(cells[n] for n in way)})) for way in ways)
        if options and not has_route and len(options[0]) < len({*cells, *filled}):
            yield f"it covers {', or else '.join(map(_stretch, options))}"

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
        bounds = self._extremes(addends) if adds_up else None
        if bounds and bounds[0] == bounds[1]:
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
        question = {"method": "ways", "counts": counts, "most": _MOST_WAYS}
        return self._oracle.query(self._proof, about, **question)["ways"] if counts else []

    def _extremes(self, addends: Sequence[Addend], like: Sequence[int] = ()) -> list[int]:
        about, terms = [a.literal for a in addends], [(a.literal, a.amount) for a in addends]
        question = {"method": "extremes", "terms": terms, "prefer": like}
        return list(self._oracle.query(self._proof, about, **question)["ends"])


def runs(pairs: Sequence[tuple[Cell, ...]]) -> list[tuple[Cell, ...]]:
    """Pairs of which one starts where another ends are told as one."""
    found: list[tuple[Cell, ...]] = []
    for run in pairs:
        if before := next((each for each in found if each[-1] == run[0]), None):
            found.remove(before)
        if after := next((each for each in found if each[0] == run[-1]), None):
            found.remove(after)
        found.append((*(before or ())[:-1], *run, *(after or ())[1:]))
    return found


def _sums(sets: Sequence[Sequence[int]]) -> str:
    return f" ({listed(['+'.join(map(str, each)) for each in sets], 'or')})" if sets else ""


def _stretch(cells: Sequence[Cell]) -> str:
    (top, left), (bottom, right) = cells[0], cells[-1]
    line = [Cell(r, c) for r in range(top, bottom + 1) for c in range(left, right + 1)]
    if len(cells) > 2 and line == cells and (top == bottom or left == right):
        return f"{cells[0]} to {cells[-1]}"
    return listed(list(map(str, cells)))
