"""From the givens towards the solution, a step at a time."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from math import inf

from snakeasp.model.messages import plural
from snakeasp.model.puzzle import GIVEN, Puzzle
from snakeasp.model.rule import STEPS
from snakeasp.model.steps import HARDEST_DEDUCTION, Fact, Method, Step, Steps
from snakeasp.solver.engine.session import SearchOptions, Session
from snakeasp.solver.search import finished
from snakeasp.solver.validation import checked_program
from snakeasp.workbench.steps.answer_key import AnswerKey
from snakeasp.workbench.steps.arguments import Argument, ArgumentBuilder
from snakeasp.workbench.steps.finder import Finder
from snakeasp.workbench.steps.knowledge import Knowledge
from snakeasp.workbench.steps.oracle import Oracle
from snakeasp.workbench.steps.sentences import reasons_of, sentence

_MOST_RETRIES = 5
"""How often a deduction that is harder than it looked gives way to the next easiest."""


class Stepper:
    """Where no step is short, it falls back on search, but only if the puzzle is unique."""

    def __init__(self, session: Session, puzzle: Puzzle, key: AnswerKey) -> None:
        program = checked_program(puzzle, session, purpose=STEPS)
        self._oracle = oracle = Oracle(session, puzzle, program)
        self._known = known = Knowledge(puzzle, oracle, key.solution)
        self._finder = Finder(puzzle, oracle, known)
        self._builder = ArgumentBuilder(puzzle, oracle, known)
        self._is_unique = key.status == "unique"
        self.houses = tuple(house.reason.cells for house in oracle.houses if house.cells)
        known.learn(oracle.certain)
        self.learn(givens_of(puzzle))

    @property
    def known(self) -> tuple[Fact, ...]:
        return tuple(self._oracle.facts[each] for each in self._known.stated)

    @property
    def is_solved(self) -> bool:
        return self._known.is_solved

    def learn(self, facts: Collection[Fact]) -> None:
        self._known.learn(filter(None, map(self._oracle.literals.get, facts)))

    def gains(self, facts: Collection[Fact]) -> dict[Fact, int]:
        """For those that are not known yet, how much would follow from each at once."""
        literals, known = self._oracle.literals, self._known
        trials = [literals[fact] for fact in facts if literals.get(fact) in known.open]
        gains = self._oracle.look_ahead(known.facts, trials, [*known.open])
        return {self._oracle.facts[trial]: gain or 0 for trial, gain in gains.items()}

    def hurry(self, at_most: float) -> Iterator[list[Fact]]:
        """Learn all that short steps settle. They are not the easiest, which saves much time."""
        enough = min(at_most, HARDEST_DEDUCTION) - 1  # written out, a step may prove harder
        while not self.is_solved:
            if (find := self._finder.easiest(at_most, enough)) and find.difficulty <= enough:
                settled = [self._oracle.facts[goal] for each in find.proofs for goal in each.goals]
            elif step := self.next_step(at_most, explained=False):
                settled = list(step.settled)
            else:
                return
            self.learn(settled)
            yield settled

    def next_step(self, at_most: float = inf, *, explained: bool = True) -> Step | None:
        """The easiest step. To take it, `learn` what it settles.

        Unless it is `explained`, its text only names the reasons, which takes less time. The
        searches for an explanation leave traces in the solver, so later steps may then differ.
        """
        at_most = at_most if self._is_unique else min(at_most, HARDEST_DEDUCTION)
        argument = None if self.is_solved else self._easiest(at_most)
        if not argument or round(argument.difficulty, 1) > at_most:
            return None
        argument = self._builder.explained(argument) if explained else argument
        facts, method = self._oracle.facts, _method(argument)
        reasons = reasons_of([*argument.main, *argument.proof.switches])
        if argument.pattern and (counted := argument.pattern.facts):
            cells = tuple(sorted({cell for each in counted for cell in facts[each].cells}))
            reasons = tuple(replace(each, cells=cells) for each in reasons)
        return Step(
            tuple(sorted(facts[goal] for goal in argument.proof.goals)),
            reasons,
            tuple(sorted(facts[each] for each in argument.proof.facts)),
            sentence(argument, facts, method),
            round(argument.difficulty, 1),
            method,
            argument.pattern and argument.pattern.name,
        )

    def _easiest(self, at_most: float) -> Argument | None:
        for tries in range(_MOST_RETRIES + 1):
            deduction = self._finder.easiest(at_most)
            if not deduction and at_most > HARDEST_DEDUCTION:
                deduction = self._finder.by_search()
            if not deduction or round(deduction.difficulty, 1) > at_most:
                break
            argument = self._builder.argument(deduction)
            if argument.difficulty < deduction.difficulty + 1 or tries == _MOST_RETRIES:
                return argument
            self._finder.put_off(deduction, argument.difficulty)
        return None


def steps(
    puzzle: Puzzle,
    options: SearchOptions,
    *,
    attempt: Collection[Fact] = (),
    enough: Callable[[Step], bool] = lambda _: False,
    on_step: Callable[[Steps], object] | None = None,
) -> Steps:
    """From the givens and the `attempt`, up to a step that is `enough`."""
    result = Steps("partial", start=givens_of(puzzle), notes=puzzle.notes)
    with Session(options) as session:
        key = AnswerKey(session, puzzle)
        result = replace(result, notes=key.notes)
        if key.status == "none":
            return replace(result, status="none")
        attempt = attempt and key.resolved(attempt)
        if mistakes := key.mistakes_in(attempt):
            start = *result.start, *attempt
            return replace(result, status="mistake", start=start, mistakes=mistakes)
        if attempt and key.is_complete_in([*result.start, *attempt]):
            return replace(result, status="solved", start=tuple(sorted(key.solution)))
        stepper = Stepper(session, puzzle, key)
        stepper.learn(attempt)
        result = replace(result, start=stepper.known, houses=stepper.houses)
        while step := stepper.next_step():
            stepper.learn(step.settled)
            result = replace(result, steps=(*result.steps, step))
            session.activity = plural(len(result.steps), "step")
            if on_step:
                on_step(result)
            if enough(step):
                break
        if stepper.is_solved or not step:
            result = replace(result, status="solved" if stepper.is_solved else "open")
    return finished(result, session)


def givens_of(puzzle: Puzzle) -> tuple[Fact, ...]:
    givens = puzzle.clues_of(GIVEN)
    return tuple(Fact("digit", each.cells, digit=int(str(each.values["digit"]))) for each in givens)


def _method(argument: Argument) -> Method:
    if round(argument.difficulty, 1) <= HARDEST_DEDUCTION:
        return "deduction"
    if len(argument.cases) > 1:
        return "cases"
    return "search" if argument.proof.conflicts and not argument.cases else "contradiction"
