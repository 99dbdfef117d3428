"""The checks that need clingo: syntax, safety, and the clues that a rule itself calls invalid."""

from snakeasp.asp.linking import link
from snakeasp.asp.program import Program
from snakeasp.asp.scopes import INVALID, Predicate
from snakeasp.engine.session import Session
from snakeasp.errors import Problem, PuzzleError
from snakeasp.model.puzzle import Puzzle
from snakeasp.solving.narration import Narrator


class InvalidClues(PuzzleError):
    """Clues that their own rule refuses."""


def checked_program(puzzle: Puzzle, session: Session) -> Program:
    """The puzzle's program, or a PuzzleError."""
    program = link(puzzle, plain=session.limits.plain)
    if program.problems:
        raise PuzzleError(_with_syntax_errors(program, session))
    checking = {
        predicate: rule
        for rule in puzzle.rules
        if (predicate := Predicate(rule.name, INVALID)) in program.names
    }
    if not checking:
        return program
    session.ground(program.for_deriving(checking))
    rules = {program.names[predicate]: rule for predicate, rule in checking.items()}
    session.solve(1, read=rules)
    narrator = Narrator(puzzle)
    problems = []
    for atom in session.answers[0].read:
        culprit, reason = atom.arguments
        clue, rule = narrator.clue(culprit), rules[atom.signature]
        _, text = narrator.tell(reason, rule.invalid)
        line, name = (clue.line, clue.rule) if clue else (None, rule.name)
        problems.append(Problem(puzzle.name, line, f"{name}: {text}"))
    if problems:
        raise InvalidClues(problems)
    return program


def _with_syntax_errors(program: Program, session: Session) -> list[Problem]:
    try:
        session.ground(program.for_deriving(()))
    except PuzzleError as error:
        # What was found in a file that does not parse is likely an echo of that.
        garbled = {each.file for each in error.problems if "syntax error" in each.message}
        return [*error.problems, *(each for each in program.problems if each.file not in garbled)]
    return list(program.problems)
