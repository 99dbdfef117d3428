"""The first half of `generate`: a random solution, and the clues that are true of it."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from itertools import combinations, filterfalse, islice
from random import Random
from typing import NamedTuple

from snakeasp.model.board import Board
from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import GIVEN, Clue, Puzzle, Template
from snakeasp.model.rule import CORE, Rule
from snakeasp.model.solution import Solution
from snakeasp.model.terms import Function, Signature, as_cell, term_order
from snakeasp.rules.linking.facts import CLUED, COSTLY, PLACING, PLAN, PLANNED, PROPOSING
from snakeasp.rules.linking.linker import VALUE
from snakeasp.rules.linking.program import Piece, Program
from snakeasp.rules.linking.scopes import Predicate
from snakeasp.solver.decoding import by_predicate, derived, is_digit, placements, structure_of
from snakeasp.solver.engine.session import Answer, Session
from snakeasp.solver.validation import InvalidClues, checked_program
from snakeasp.workbench.generator.judging import judged
from snakeasp.workbench.generator.offers import (
    Occupancy,
    Offer,
    Rows,
    as_clues,
    as_givens,
    is_setup,
    offer_predicates,
    offers_of,
    placed_rules,
    with_wants,
    without_giveaways,
)
from snakeasp.workbench.relaxed_program import waiver
from snakeasp.workbench.structure import region_assumptions, structure_assumptions

_CONFLICTS = 10_000
_FEW_CONFLICTS = 500
_CONFLICTS_FOR_A_FILLING = 1_500
_CONFLICTS_FOR_COSTS = 30_000
_MOST_FILLINGS = 12
_RANDOMNESS = 0.01
_RANDOMNESS_OF_A_PROPOSAL = {"setup": 1.0, "sketch": 0.2}
_PATIENCE = 6
"""After so many searches in a row have failed, the rules' targets are lowered."""

_CHANCES = 4
"""So often may they be raised again."""

_STRUCTURES = 12
"""So many hidden structures are drawn at a time, of which a few can be filled with digits."""

_SHIFTS_IN_A_ROW = 25
"""After so many solutions with shifted lines, the template is taken to need them."""

_CELLS_BY_CHANCE = 4

Assumptions = dict[Function, bool]


class CluePool(NamedTuple):
    """A puzzle with its setup, and the clues that are true of one solution."""

    puzzle: Puzzle
    givens: list[Clue]
    offers: list[Clue]
    structure: Assumptions


def pool_of(
    puzzle: Puzzle,
    kinds: Collection[str],
    answer: Answer,
    offers_by_rule: Callable[[Rule], dict[Offer, bool]],
    random: Random,
) -> CluePool:
    """A random choice among the answer's clues of these kinds that can be drawn on one grid."""
    digits = placements(answer.atoms) if GIVEN in kinds else []
    offers: list[tuple[Clue, bool]] = []
    for rule in puzzle.rules:
        if rule.name in kinds and not is_setup(rule):
            offered = offers_by_rule(rule)
            offers += zip(as_clues(rule, offered, puzzle), offered.values(), strict=True)
    random.shuffle(digits)
    # Givens are thinned from the front, and one tells less on a route than off it.
    structure = structure_of(answer.atoms)
    routed = {as_cell(term) for atom in structure for term in atom.arguments}
    digits.sort(key=lambda placement: placement[0] not in routed)
    random.shuffle(offers)
    occupancy, chosen = Occupancy(puzzle), []
    for clue, _ in sorted(offers, key=lambda pair: not pair[1]):
        if occupancy.is_free_for(clue):
            occupancy.take(clue)
            chosen.append(clue)
    return CluePool(puzzle, as_givens(digits, puzzle), chosen, structure)


def assumptions_for(
    solution: Solution | None, session: Session, puzzle: Puzzle, program: Program
) -> Assumptions:
    """What to assume of the session's program, so that its answers agree with a solution."""
    if solution is None:
        return {}
    digits = {
        Function(VALUE.signature.name, (cell, digit)): digit in held
        for cell, held in solution.known(puzzle.board).items()
        for digit in puzzle.board.digits
    }
    structure = structure_assumptions(session, puzzle, program, solution)
    return digits | structure | region_assumptions(puzzle, solution)


class Sampler:
    """`obstacle` says why the latest pool failed. If `is_hopeless`, so will all others."""

    def __init__(
        self, session: Session, template: Template, random: Random, solution: Solution | None = None
    ) -> None:
        self.obstacle = ""
        self.is_hopeless = False
        self.fallback: Assumptions = {}
        """A hidden structure that is known to have a solution, for when no other is found."""
        self._structures: list[Assumptions] = []
        self._pools: Iterator[CluePool] = iter(())
        self._chances = _CHANCES
        self._without_targets = False
        self._session = session
        self._template = template
        self._solution = solution
        self._shifts_to_refuse = 0 if solution else _SHIFTS_IN_A_ROW
        self._random = random
        self._misses = self._lowered_by = self._surely_lowered_by = 0
        self._rules = placed_rules(template)
        self._sketching = [rule for rule in self._rules if rule.place == "sketch"]
        self._setup = [rule for rule in self._rules if rule.place == "setup"] + self._sketching

    def try_harder(self) -> None:
        """After a pool that made no puzzle. Targets lowered for lack of time get another chance."""
        if self._lowered_by > self._surely_lowered_by and self._chances:
            self._lowered_by, self._chances = self._lowered_by - 1, self._chances - 1

    def next_pool(self, *, without_targets: bool = False) -> CluePool | None:
        """A rule's target, placing(N), is how many of its clues the solution should allow."""
        self._session.activity = "looking for a solution"
        if pool := next(self._pools, None):
            return pool
        puzzle = self._template.puzzle
        plans: dict[Predicate, Rows] = {}
        self._without_targets = without_targets
        try:
            for rule in self._setup:
                self.obstacle = f"there is no room for so many {rule.name}; ask for fewer"
                self.obstacle += ", or want less" * bool(self._template.want)
                if not (rows := self._proposal(rule, puzzle)):
                    return None
                clues = as_clues(rule, offers_of(rule, rows), puzzle)
                puzzle = replace(puzzle, clues=(*puzzle.clues, *clues))
                plans[Predicate(rule.name, PLANNED)] = rows.get(Predicate(rule.name, PLAN), ())
            program = self._program(puzzle)
        except InvalidClues:  # such as a stone that fell on a body
            return None
        for predicate, plan in plans.items():
            program = program.with_facts(predicate, sorted(plan, key=term_order))
        aims = "what the template wants" if self._template.want else "the clues to be placed"
        self.obstacle = f"no solution was found that suits the rules and {aims}"
        self._pools = self._solved(puzzle, program)
        return next(self._pools, None)

    def _program(self, puzzle: Puzzle) -> Program:
        program = with_wants(checked_program(puzzle, self._session), self._template)
        for rule in self._rules:
            target = 0 if self._without_targets else self._target(rule)
            program = program.with_facts(Predicate(rule.name, PLACING), [(target,)])
        return program

    def _proposal(self, rule: Rule, puzzle: Puzzle) -> Mapping[Predicate, Rows] | None:
        session, trigger = self._session, Predicate(rule.name, PROPOSING)
        number = self._template.place[rule.name] or (puzzle.size + 1) // 3 + 1
        program = self._program(puzzle).with_facts(trigger, [(number,)])
        known = self._solution.known(puzzle.board) if self._solution else {}
        program = program.with_settled(((c, n) for c, held in known.items() for n in held))
        predicates = offer_predicates(rule, program)
        listing = program.for_choosing(trigger, predicates)
        randomness = _RANDOMNESS_OF_A_PROPOSAL[str(rule.place)]
        session.ground(listing, seed=self._seed(), randomness=randomness)
        read = [program.names[predicate] for predicate in predicates]
        exhausted = session.solve(1, read, conflicts=_CONFLICTS)
        if not session.answers:
            self._note_miss(is_certain=exhausted and rule is self._setup[0])
            return None
        return by_predicate(program, predicates, session.answers[0].read)

    def _solved(self, puzzle: Puzzle, program: Program) -> Iterator[CluePool]:
        """Find solutions that meet the rules' targets, and finish the sketches from them."""
        session = self._session
        sketches = [
            clue
            for rule in self._sketching
            for clue in puzzle.clues_of(rule.name)
            if clue not in self._template.puzzle.clues
        ]
        program = program.with_relaxable(sketches)
        offering = [rule for rule in self._rules if rule.place != "setup"]
        wanted = [each for rule in offering for each in offer_predicates(rule, program)]
        clued = [each for each in wanted if each.signature == CLUED]
        read = {program.names[each] for each in (*program.inputs_of(wanted), *clued)}
        costs = [each for each in wanted if each.signature == COSTLY and not self._without_targets]
        listing = _minimizing(program, costs).for_solving(clued)
        answers: list[Answer] = []
        while not answers:
            session.ground(listing, seed=self._seed(), randomness=_RANDOMNESS)
            assume = {waiver(clue): True for clue in sketches}
            assume |= assumptions_for(self._solution, session, puzzle, program)
            if not (first := self._answer(program, read, assume)):
                return
            if clued:
                answers = self._fillings(first, {program.names[p] for p in clued}, read, assume)
            elif not self._is_rejected(first):
                answers = [first]
        if costs:
            # With no limit on their number, each answer costs less than the one before.
            session.solve(0, read, assume=assume, conflicts=_CONFLICTS_FOR_COSTS)
            answers = [next(filterfalse(self._is_rejected, session.answers[::-1]), answers[0])]
        puzzle = replace(puzzle, clues=tuple(clue for clue in puzzle.clues if clue not in sketches))
        for answer in answers:
            yield self._pool(puzzle, answer, derived(session, program, wanted, answer))

    def _pool(self, puzzle: Puzzle, answer: Answer, rows: Mapping[Predicate, Rows]) -> CluePool:
        def offers(rule: Rule) -> dict[Offer, bool]:
            offered = offers_of(rule, without_giveaways(rows))
            return judged(self._session, puzzle, rule, offered, answer)

        for rule in self._sketching:
            puzzle = replace(puzzle, clues=(*puzzle.clues, *as_clues(rule, offers(rule), puzzle)))
        return pool_of(puzzle, self._template.place, answer, offers, self._random)

    def _answer(self, program: Program, read: set[Signature], assume: Assumptions) -> Answer | None:
        session = self._session
        session.solve(1, read, assume=self._random_row() | assume, conflicts=_FEW_CONFLICTS)
        while self._structures and not session.answers:
            kept = self._structures.pop()
            session.solve(1, read, assume=kept | assume, conflicts=_CONFLICTS_FOR_A_FILLING)
        # Without a setup to draw afresh, a template that is merely hard needs longer searches.
        budget = _CONFLICTS * (1 if self._setup else 1 + self._lowered_by)
        exhausted = not session.answers and session.solve(1, read, assume=assume, conflicts=budget)
        if self.fallback and not (session.answers or exhausted):
            session.solve(1, read, assume=self.fallback | assume, conflicts=_FEW_CONFLICTS)
        if session.answers:
            self._misses = 0
            return session.answers[0]
        self._note_miss(is_certain=exhausted and not self._setup)
        if self.fallback and not (exhausted or self._solution):
            self._draw_structures(program)
        return None

    def _draw_structures(self, program: Program) -> None:
        """A search for both at once drops each structure before it has really tried its digits."""
        session = self._session
        session.ground(_without_digits(program).for_solving(), seed=self._seed())
        for _ in range(_STRUCTURES):
            session.solve(1, conflicts=_CONFLICTS // 2)
            self._structures += (found := [structure_of(each.atoms) for each in session.answers])
            session.forbid(*found)

    def _fillings(
        self, answer: Answer, clued: set[Signature], read: set[Signature], assume: Assumptions
    ) -> list[Answer]:
        """The solutions with this structure whose clued cells settle all others, or else one."""
        session, settled, others = self._session, list[Answer](), list[Answer]()
        assume = assume | (structure := structure_of(answer.atoms))
        for _ in range(_MOST_FILLINGS):
            cells = {atom.arguments[0] for atom in answer.read if atom.signature in clued}
            digits = [a for a in filter(is_digit, answer.atoms) if a.arguments[0] in cells]
            session.count(2, assume=assume | dict.fromkeys(digits, True), conflicts=_FEW_CONFLICTS)
            (settled if session.found == 1 else others).append(answer)
            session.forbid([*digits, *structure])
            session.solve(1, read, assume=assume, conflicts=_CONFLICTS_FOR_A_FILLING)
            if not session.answers:
                break
            answer = session.answers[0]
        fit = [*filterfalse(self._is_rejected, settled)]
        return fit or [*islice(filterfalse(self._is_rejected, others), 1)]

    def _is_rejected(self, answer: Answer) -> bool:
        is_shifted = _has_shifted_lines(dict(placements(answer.atoms)), self._template.puzzle.board)
        if self._shifts_to_refuse:
            self._shifts_to_refuse = self._shifts_to_refuse - 1 if is_shifted else _SHIFTS_IN_A_ROW
        return is_shifted and self._shifts_to_refuse > 0

    def _random_row(self) -> Assumptions:
        """A random first row. Even a random search leans to small digits there."""
        board = self._template.puzzle.board
        digits = board.grids[0].digits
        row = zip(board.lines[0].cells, self._random.sample(digits, len(digits)), strict=False)
        return {Function(VALUE.signature.name, placement): True for placement in row}

    def _target(self, rule: Rule) -> int:
        most = self._template.puzzle.size // 2
        return max(min(self._template.place[rule.name] or most, most) - self._lowered_by, 0)

    def _note_miss(self, *, is_certain: bool) -> None:
        self.is_hopeless = is_certain and not any(map(self._target, self._rules))
        self._misses += 1
        if is_certain or self._misses == _PATIENCE * (3 if self._setup else 1):
            self._misses, self._lowered_by = 0, self._lowered_by + 1
        if is_certain:
            self._surely_lowered_by = self._lowered_by

    def _seed(self) -> int:
        return self._random.randrange(1, 2**31)


def _minimizing(program: Program, costs: list[Predicate]) -> Program:
    """Rule files may hold no such statement, as it would spoil a count."""
    texts = (
        f"#minimize {{ 1,{n},Key : {program.names[p].name}(Key) }}." for n, p in enumerate(costs)
    )
    pieces = (Piece(CORE, 1, text, frozenset(), frozenset(costs), True, CORE) for text in texts)
    return replace(program, pieces=(*program.pieces, *pieces))


def _without_digits(program: Program) -> Program:
    """The statements that can do without digits. Their answers are only guesses at a structure."""
    pieces = [piece for piece in program.pieces if VALUE not in piece.heads]
    known = set(program.names).difference(*(piece.heads for piece in program.pieces))
    while new := {head for p in pieces if p.reads <= known for head in p.heads} - known:
        known |= new
    return replace(program, pieces=tuple(piece for piece in pieces if piece.reads <= known))


def _has_shifted_lines(digits: Mapping[Cell, int], board: Board) -> bool:
    """Whether two parallel lines agree in over two thirds of their cells, under some shift.

    A search falls into that pattern readily, and a person who spots it need not solve the rest.
    Such solutions are thrown away, as a constraint makes each search several times as long.
    """
    for line, other in combinations(board.lines, 2):
        if (line.kind, line.grid) == (other.kind, other.grid):
            there = {
                digits[cell]: place for place, cell in enumerate(other.cells) if cell in digits
            }
            shifts = Counter(
                (there[digits[cell]] - place) % len(line.cells)
                for place, cell in enumerate(line.cells)
                if digits.get(cell) in there
            )
            if max(shifts.values(), default=0) > max(_CELLS_BY_CHANCE, 2 * len(line.cells) // 3):
                return True
    return False
