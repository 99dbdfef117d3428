"""From a deduction to a checkable argument: all that it shows, and only what it needs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from math import dist, inf
from typing import NamedTuple

from snakeasp.model.puzzle import Clue, Puzzle
from snakeasp.model.steps import HARDEST_DEDUCTION
from snakeasp.workbench.steps.chains import Cases, cases_of
from snakeasp.workbench.steps.finder import Deduction
from snakeasp.workbench.steps.knowledge import Knowledge
from snakeasp.workbench.steps.oracle import Oracle, Proof, joined
from snakeasp.workbench.steps.patterns import Pattern
from snakeasp.workbench.steps.ratings import WORTH_SHORTENING, difficulty, in_sight, is_one_clue
from snakeasp.workbench.steps.switches import Switch
from snakeasp.workbench.steps.totals import Arithmetic

_EXACT_CONFLICTS, _EXACT_ON_ROUTES = 1000, 400
_MINIMAL_UP_TO = 100
_MOST_THINNED = 30
_MOST_FACTS_THINNED = 8
_MOST_FURTHER_GOALS = 2
_MOST_ALIKE = 16
_FEW_CONFLICTS = 60
_FEW_REASONS = 3
"""With so few reasons, a split into cases says more than is needed."""


class Argument(NamedTuple):
    """The `proof` joins the `proofs` of all goals, and their corollaries. `main` has its reasons,
    less the houses that only remove a candidate. Only a long search is not `is_thinned`.

    Unless it `is_plain` to see, the opposite of the first goal is supposed. That fails in each
    of the `cases`, or else only when all ways are tried.
    """

    proof: Proof
    main: tuple[Switch, ...]
    difficulty: float
    proofs: Sequence[Proof]
    pattern: Pattern | None = None
    is_plain: bool = True
    is_thinned: bool = True
    cases: Cases = ()
    arithmetic: Sequence[str] = ()


class ArgumentBuilder:
    def __init__(self, puzzle: Puzzle, oracle: Oracle, knowledge: Knowledge) -> None:
        self._clues: dict[object, Clue] = {(clue.rule, clue.index): clue for clue in puzzle.clues}
        self._oracle = oracle
        self._known = knowledge

    def argument(self, deduction: Deduction) -> Argument:
        proofs = deduction.proofs
        if deduction.pattern:
            return self._of_pattern(deduction.pattern, proofs)
        is_short = deduction.difficulty <= HARDEST_DEDUCTION
        found = self._widened(deduction) if is_short else proofs
        proofs, used = self._on_stated_facts(found), joined(found)
        before = joined(proofs)
        is_long = used.conflicts > _MINIMAL_UP_TO or deduction.difficulty > WORTH_SHORTENING
        if used.conflicts and is_long and not is_short:
            proof, hardness = self._with_corollaries(before), deduction.difficulty
            return Argument(proof, used.switches, hardness, proofs, is_thinned=False)
        is_direct = deduction.is_direct
        proofs = self._with_minimal_clues(proofs) if is_direct else self._thinned(proofs, used)
        proof = joined(proofs)
        facts = dict.fromkeys([*self._known.counted(proof.switches), *proof.facts])
        proof = self._with_corollaries(proof._replace(facts=tuple(facts)))
        # A clue may be spare only in view of the whole structure, which is harder to see.
        further = tuple(each for each in proof.switches if each not in before.switches)
        main = (*_among(used.switches, proof), *further)
        alone = [each._replace(switches=_among(main, each)) for each in proofs]
        is_direct = is_direct and not further
        hardness = max(difficulty(each, self._known, is_direct=is_direct) for each in alone)
        is_plain = deduction.is_direct or all(is_one_clue(each.switches) for each in alone)
        return Argument(proof, main, hardness, proofs, is_plain=is_plain or len(main) < 2)

    def explained(self, argument: Argument) -> Argument:
        """With what only its sentence needs."""
        oracle, known, first = self._oracle, self._known, argument.proofs[0]
        if argument.pattern or not argument.is_thinned:
            return argument
        main, is_short = argument.main, argument.difficulty <= HARDEST_DEDUCTION
        is_few = len(main) - len(in_sight(main)) <= _FEW_REASONS
        # A rule at one cell is not plain to see through houses, unless a bound shows it.
        sizes = {len(each.cells) for each in main if each.kind == "part"}
        is_mixed = 1 in sizes and any(each.kind == "house" for each in main)
        arithmetic = Arithmetic(oracle, argument.proof, argument.proofs, known.solution)
        clauses = cache(lambda: arithmetic.clauses(main) if is_short else [])
        if not argument.is_plain or (is_mixed and not (is_few and clauses())):
            may_split = (is_mixed or not is_few) and first.conflicts <= _MINIMAL_UP_TO
            if cases := cases_of(oracle, known, first, may_split=may_split):
                return argument._replace(cases=cases, is_plain=False)
        return argument._replace(arithmetic=clauses())

    def _of_pattern(self, pattern: Pattern, proofs: Sequence[Proof]) -> Argument:
        main = joined(proofs).switches
        proofs = self._on_stated_facts(proofs)
        if not pattern.facts or len({each.owner for each in main}) > 1:
            proofs = self._with_minimal_clues(proofs)
        proof = joined(proofs)
        if pattern.facts:  # all that it counts stays in sight
            proof = self._with_corollaries(proof._replace(facts=tuple(pattern.facts)))
        main = proof.switches if pattern.facts else _among(main, proof)
        return Argument(proof, main, pattern.difficulty, proofs, pattern)

    def _thinned(self, proofs: Sequence[Proof], used: Proof) -> list[Proof]:
        """The proofs with a minimal set of reasons, less the facts that are easily done without."""
        oracle, whole = self._oracle, joined(proofs)
        budget = whole.conflicts and 2 * whole.conflicts + 20
        for is_structure in (False, True) * any(map(_belongs_to_no_clue, used.switches)):
            switches = reversed(_among(used.switches, joined(proofs)))
            some = [[each] for each in switches if _belongs_to_no_clue(each) == is_structure]
            proofs = oracle.minimized(proofs, some[:_MOST_THINNED], budget)
        proofs = self._with_minimal_clues(proofs)
        whole = joined(proofs)
        counted = self._known.counted(whole.switches)
        spares = [[each] for each in reversed(whole.facts) if each not in counted]
        if whole.conflicts >= _FEW_CONFLICTS or is_one_clue(used.switches):
            return proofs
        return oracle.minimized(proofs, spares[:_MOST_FACTS_THINNED], budget, ((), counted))

    def _widened(self, deduction: Deduction) -> list[Proof]:
        """Add all else that follows for the same reasons, as that belongs in the same step."""
        oracle, known = self._oracle, self._known
        (first,) = deduction.proofs
        switches = list(first.switches)
        cells = {c for s in switches if s.kind != "house" and not s.route for c in s.cells}
        cells.update(known.cells(first.goal))
        moves = [move for each in switches if each.adds_up for move in known.routes[each.route]]
        counted, way = known.counted(switches), cells.union(*map(known.cells, moves))
        facts = list(dict.fromkeys([*counted, *known.facts_near(way)]))
        budget = 0 if deduction.is_direct else 2 * first.conflicts + 20
        goal, effort = first.goal, first.conflicts and budget
        # A border says it better than two marks, and a route's total seldom needs far digits.
        near = dict.fromkeys([*counted, *known.facts_near(way, 1.5 if moves else inf)])
        fewer = [each for each in near if oracle.facts[each].kind != "mark"]
        may_do = len(fewer) < len(facts) and oracle.facts[goal].kind != "mark"
        if may_do and (plainer := oracle.prove(goal, switches, fewer, effort)):
            first, facts = plainer, fewer
        else:
            first = oracle.prove(goal, switches, facts, effort) or first
        owners = {switch.owner for switch in switches}
        clue = self._clues.get(min(owners)) if len(owners) == 1 else None
        inside = {*clue.cells} if clue else set()
        # One sentence can tell it at many places. At a single cell it may have arithmetic.
        recurs = all(each.kind == "structure" or len(each.cells) > 1 for each in switches)
        is_alike = deduction.is_direct and len({switch.wording for switch in switches}) == 1
        is_inside = inside and all(switch.cells <= inside for switch in switches)
        if is_inside and oracle.facts[goal].kind != "link":
            switches = [s for s in oracle.switches if s.owner in owners and s.cells <= inside]
        elif is_alike and recurs and self._known.cells(first.goal):
            alike = [each for each in oracle.switches if each.wording == switches[0].wording]
            return self._without_denials([first, *self._alike(first, alike, facts)])
        area = deduction.view.area(known) if deduction.view else None
        goals = [g for g in (*known.goals(area), *moves) if g != goal and g in known.open]
        likely = oracle.implied(switches, [*facts, *first.goals], goals)
        if not deduction.is_direct:
            likely += filter(set(known.goals(cells)).__contains__, goals)
        if deduction.view and inside:
            likely, budget = likely + goals, deduction.view.conflicts
        is_wide = any(each.kind == "house" or each.route for each in first.switches)
        is_hard = is_wide and not (deduction.is_direct or is_one_clue(first.switches))
        most = _MOST_FURTHER_GOALS if is_hard else None  # the rest then follows more easily
        found = [first, *islice(oracle.prove_each(likely, switches, facts, budget), most)]
        return self._without_denials([*found, *self._of_one_clue(found, facts)])

    def _of_one_clue(self, found: Sequence[Proof], facts: Sequence[int]) -> Iterator[Proof]:
        """What else one clue says with the help of its houses, or along a house."""
        oracle, known, first, whole = self._oracle, self._known, found[0], joined(found)
        if oracle.facts[first.goal].digit is None or not is_one_clue(first.switches):
            return
        part = min((s for s in first.switches if s.kind != "house"), key=lambda s: s.route)
        along = {cell for each in first.switches if each.kind == "house" for cell in each.cells}
        if along and len(part.cells) == 2:
            more = [s for s in oracle.switches if s.wording == part.wording and s.cells <= along]
            cells = {cell for each in more for cell in each.cells}
        else:
            more = [house for house in oracle.houses if house.cells & part.cells]
            cells = {*known.cells(first.goal), *(part.cells | along if part.kind == "clue" else ())}
        digits = {oracle.facts[goal].digit for goal in whole.goals}
        same = [goal for goal in known.goals(along) if oracle.facts[goal].digit in digits]
        goals = [g for g in (*known.goals(cells), *same) if oracle.facts[g].digit is not None]
        goals = [goal for goal in goals if goal not in whole.goals]
        switches = list(dict.fromkeys([*whole.switches, *more]))
        for proof in oracle.prove_each(goals, switches, facts, _FEW_CONFLICTS):
            if is_one_clue(proof.switches):
                yield proof

    def _alike(
        self, first: Proof, alike: Sequence[Switch], facts: Sequence[int]
    ) -> Iterator[Proof]:
        """What the same reason shows just as easily at the nearest other places."""
        oracle, cell, usable = self._oracle, self._known.cells(first.goal)[0], set(facts)
        goals = [goal for goal in self._known.goals() if goal not in first.goals]
        found = oracle.implied(alike, facts, goals)
        found.sort(key=lambda g: min((dist(cell, c) for c in oracle.facts[g].cells), default=0))
        for goal in found[:_MOST_ALIKE]:
            near = self._known.facts_near(oracle.facts[goal].cells)
            proof = oracle.prove(goal, alike, [each for each in near if each in usable])
            if proof and len(proof.switches) <= len(first.switches):
                yield proof

    def _with_corollaries(self, proof: Proof) -> Proof:
        """And what then follows with no switch on, such as that a region's cells are alike."""
        oracle, known = self._oracle, self._known
        near = known.facts_near({cell for goal in proof.goals for cell in known.cells(goal)})
        facts = [*proof.goals, *proof.facts, *filter(known.stated.__contains__, near)]
        goals = [g for g in known.goals() if oracle.facts[g].digit is None and g not in proof.goals]
        left = {known.cells(g)[0] for g in proof.goals if g > 0 and oracle.facts[g].kind == "move"}
        goals = [g for g in goals if g > 0 or left.isdisjoint(known.cells(g)[:1])]
        more = oracle.prove_each(goals and oracle.implied([], facts, goals), [], facts, 0)
        whole = joined([proof, *more])
        return whole._replace(facts=tuple(f for f in whole.facts if f not in proof.goals))

    def _without_denials(self, found: Sequence[Proof]) -> list[Proof]:
        """Where a digit is placed or a move is made, the alternatives need not be ruled out."""
        told = [self._oracle.facts[proof.goal] for proof in found]
        kinds = ("move", "digit") if self._known.one_digit_per_cell else ("move",)
        made = {(fact.kind, fact.cells[:1]) for fact in told if fact.holds and fact.kind in kinds}
        pairs = zip(found, told, strict=True)
        return [proof for proof, f in pairs if f.holds or (f.kind, f.cells[:1]) not in made]

    def _on_stated_facts(self, proofs: Sequence[Proof]) -> list[Proof]:
        """Replace each struck pencil mark by the digit that struck it and the house they share."""
        struck, whole = self._known.struck, joined(proofs)
        left = [fact for fact in whole.facts if fact in struck]
        sources: dict[int, tuple[Switch, int]] = {}
        while left:
            uses = Counter(house for fact in left for house, _ in struck[fact])
            best = max(uses, key=lambda house: (house in whole.switches, uses[house]))
            sources |= {fact: each for fact in left for each in struck[fact] if each[0] is best}
            left = [fact for fact in left if fact not in sources]
        return [
            proof._replace(
                switches=(*proof.switches, *(sources[f][0] for f in proof.facts if f in sources)),
                facts=tuple(sources[f][1] if f in sources else f for f in proof.facts),
            )
            for proof in proofs
        ]

    def _with_minimal_clues(self, proofs: Sequence[Proof]) -> list[Proof]:
        """Drop each house or clue that is spare once the structures' rules hold in every cell."""
        oracle, whole = self._oracle, joined(proofs)
        families = {switch.owner for switch in whole.switches if _belongs_to_no_clue(switch)}
        structure = [s for s in oracle.switches if s.owner in families and _belongs_to_no_clue(s)]
        spares = [
            *([each] for each in reversed(whole.switches) if not _belongs_to_no_clue(each)),
            *([each for each in structure if each.owner == owner] for owner in sorted(families)),
        ]
        beside = [*whole.switches, *structure], [*self._known.counted(whole.switches), *whole.facts]
        like = self._known.solution if structure else ()
        in_all = _EXACT_ON_ROUTES if any(self._known.routes.values()) else _EXACT_CONFLICTS
        budget = in_all // max(len(spares), 2)
        if whole.conflicts > budget:  # with a reason fewer, it would take longer still
            return list(proofs)
        return oracle.minimized(proofs, spares, budget, beside, like)


def _among(switches: Sequence[Switch], proof: Proof) -> tuple[Switch, ...]:
    return tuple(each for each in switches if each in proof.switches)


def _belongs_to_no_clue(switch: Switch) -> bool:
    return switch.kind != "house" and switch.reason.index is None
