"""The API's answers as the JSON that the page shows. `static/types.js` has the same shapes."""

import secrets
from base64 import b64encode
from difflib import unified_diff
from typing import Any

from snakeasp.api.converting import Conversion
from snakeasp.model.errors import Problem, PuzzleError
from snakeasp.model.findings import Explanation, Redundancy, Suggestion, Suggestions
from snakeasp.model.geometry import DIRECTIONS
from snakeasp.model.messages import plural
from snakeasp.model.puzzle import Clue, Puzzle, value_text
from snakeasp.model.results import CountResult, SolveResult
from snakeasp.model.rule import Field, Rule, Value
from snakeasp.model.steps import Step, Steps
from snakeasp.render.figures.phrases import spoken
from snakeasp.render.figures.stand_ins import clue_cells
from snakeasp.render.pictures.steps_page import steps_html
from snakeasp.rules.loading.catalogue import Catalogue, family_title
from snakeasp.rules.loading.lookup import is_built_in
from snakeasp.web import pictures, wording
from snakeasp.web.live import starts
from snakeasp.web.live.drafts import Draft
from snakeasp.web.live.live_verdict import LiveVerdict
from snakeasp.web.live.questions import Answer, PictureFile, Reply
from snakeasp.web.live.tab import UNTITLED, Finding, Reading, State, Update, solution_to_store
from snakeasp.web.live.workspace import Workspace

Data = dict[str, Any]


class Printer:
    """`pages` holds the latest page that the tab was told to embed, by its key."""

    def __init__(self) -> None:
        self.pages: dict[str, str] = {}
        self._drawn: tuple[LiveVerdict, pictures.Picture | None] = LiveVerdict(), None

    def message(self, update: Update) -> Data:
        match update:
            case State():
                return {"state": _state(update)}
            case Catalogue(rules):
                return {"rules": [_rule(rule) for rule in rules if rule.kind == "rule"]}
            case Finding(revision, reading, found):
                assert reading.searched
                if isinstance(found, LiveVerdict):
                    data = self._outlook(reading.searched, reading, found)
                else:
                    data = self._reply(reading.searched, reading, found)
                data |= {
                    "revision": revision,
                    "isLong": bool(found.progress and found.progress.seconds >= 1),
                    "problems": [_problem(each, reading.searched.name) for each in found.problems],
                }
                return {"outlook" if isinstance(found, LiveVerdict) else "reply": data}

    def _outlook(self, puzzle: Puzzle, reading: Reading, outlook: LiveVerdict) -> Data:
        verdict, found, drawn = outlook.verdict, outlook.candidates, self._drawn[0]
        if drawn.verdict is not verdict or drawn.candidates is not found or outlook.conflict:
            self._drawn = outlook, _drawable(puzzle, reading, outlook)
        return {
            "status": "error" if outlook.problems else verdict.status if verdict else "checking",
            "headline": wording.headline(outlook),
            "stages": [stage._asdict() for stage in wording.stages(outlook)],
            "isRunning": outlook.is_running,
            "stopped": outlook.stopped,
            "canStore": bool(solution_to_store(reading, outlook)),
            "picture": self._drawn[1],
            "conflict": [_clue(puzzle, c) for c in outlook.conflict.conflict]
            if outlook.conflict
            else [],
            "open": [
                {
                    "clue": _clue(puzzle, each.clue),
                    "field": each.field,
                    "values": each.values,
                    "deciding": each.deciding,
                    "isComplete": bool(found and found.complete),
                }
                for each in (found.open if found else ())
            ],
            "notes": [note for note in verdict.notes if note not in puzzle.notes]
            if verdict
            else [],
        }

    def _reply(self, puzzle: Puzzle, reading: Reading, reply: Reply) -> Data:
        kind = reply.question.kind
        data: Data = {"kind": kind, "isRunning": reply.is_running}
        if reply.answer:
            notes = [note for note in reply.answer.notes if note not in puzzle.notes]
            data |= {"notes": notes, "stopped": getattr(reply.answer, "stopped", None)}
            return data | self._answer(puzzle, reading, reply, reply.answer)
        if kind == "count" and reply.progress:
            return data | {"text": f"{plural(reply.progress.solutions, 'solution')} so far"}
        return data | {"text": reply.progress.activity if reply.progress else ""}

    def _answer(self, puzzle: Puzzle, reading: Reading, reply: Reply, answer: Answer) -> Data:
        kind = reply.question.kind
        match answer:
            case SolveResult(solutions=(one, other)) if kind == "compare":
                return {"text": "", "figure": pictures.compared(puzzle, one, other)}
            case SolveResult(solutions=(one, *_)) if kind == "replay":
                if page := pictures.replay_page(puzzle, one):
                    text = "" if answer.status == "unique" else "This may not be the only solution"
                    return {"text": text, "page": self._embedded(page)}
                return {"text": "This puzzle has no feeding to replay"}
            case SolveResult():
                return {"text": wording.of_solutions(answer, kind)}
            case CountResult():
                return {"text": wording.of_count(answer)}
            case Redundancy():
                spare = [_clue(puzzle, clue) for clue in answer.clues + answer.rules]
                return {"text": wording.of_redundancy(answer), "clues": spare}
            case Suggestions():
                offers = [_clue(puzzle, s.clue) | {"remark": _effect(s)} for s in answer.clues]
                text = "The best so far" if reply.is_running else wording.of_suggestions(answer)
                return {"text": text, "clues": offers}
            case Steps():
                data: Data = {"steps": list(map(_step, answer.steps))}
                if answer.steps and not reply.is_running:
                    data["walk"] = self._embedded(steps_html(puzzle, answer))
                return data | {"text": wording.of_steps(answer, reply.is_running)}
            case Explanation():
                is_proved = answer.status == "none"
                return {
                    "text": wording.of_explanation(answer),
                    "clues": [_clue(puzzle, clue) for clue in answer.conflict],
                    "picture": pictures.of_conflict(puzzle, reading, answer) if is_proved else None,
                }
            case Conversion():
                return {"text": "", "link": answer.text}
            case PictureFile():
                return {"text": "", "file": b64encode(answer.content).decode()}

    def _embedded(self, page: str) -> str:
        key = secrets.token_hex(8)
        self.pages = {key: page}
        return f"pages/{key}"


def shelf_data(desk: Workspace) -> Data:
    return {
        "folder": str(desk.folder.root),
        "files": desk.folder.names(),
        "templates": starts.template_names(),
        "drafts": list(map(_draft, desk.left_over())),
    }


def _drawable(puzzle: Puzzle, reading: Reading, outlook: LiveVerdict) -> pictures.Picture | None:
    try:
        return pictures.of_outlook(puzzle, reading, outlook)
    except PuzzleError:  # the state has the same problem
        return None


def _state(state: State) -> Data:
    reading, puzzle = state.reading, None
    problems = reading.problems
    if reading.puzzle:
        try:
            puzzle = _puzzle(reading.puzzle, reading)
        except PuzzleError as error:
            problems = error.problems
    return {
        "revision": state.revision,
        "key": state.key,
        "name": state.name,
        "text": state.text,
        "version": state.version,
        "isSaved": state.is_saved,
        "hasWork": state.has_work,
        "canUndo": state.can_undo,
        "canRedo": state.can_redo,
        "tools": state.tools,
        "rival": None if state.rival is None else _difference(state.text, state.rival),
        "warnings": state.warnings,
        "leftOver": list(map(_draft, state.left_over)),
        "problems": [_problem(problem, state.name or UNTITLED) for problem in problems],
        "puzzle": puzzle,
    }


def _difference(here: str, there: str) -> list[str]:
    return list(unified_diff(here.split("\n"), there.split("\n"), n=0, lineterm=""))[2:]


def _draft(draft: Draft) -> Data:
    return {"key": draft.key, "name": draft.name, "written": draft.written}


def _problem(problem: Problem, own_file: str) -> Data:
    """Only a problem in the puzzle's own text has a `line`."""
    if problem.file == own_file:
        return {"line": problem.line, "text": problem.message}
    return {"line": None, "text": str(problem)}


def _puzzle(puzzle: Puzzle, reading: Reading) -> Data:
    board = puzzle.board
    return {
        "title": puzzle.title,
        "author": puzzle.author,
        "regions": puzzle.regions,
        "rows": board.rows,
        "columns": board.columns,
        "digits": board.digits,
        "cells": list(map(str, board.cells)),
        "places": list(map(str, board.places)),
        "boxes": [list(map(str, box)) for box in board.boxes],
        "clues": [_clue(puzzle, clue) | {"isOff": clue in reading.off} for clue in puzzle.clues],
        "hasStory": any(rule.events for rule in puzzle.rules),
        "notes": [*puzzle.notes, *(f"Not covered: {caveat}" for caveat in puzzle.caveats)],
        "picture": pictures.unsolved(puzzle, reading),
    }


def _clue(puzzle: Puzzle, clue: Clue) -> Data:
    return {
        "rule": clue.rule,
        "index": clue.index,
        "line": clue.line,
        "cells": list(map(str, clue_cells(puzzle, clue))),
        "values": {name: _value(value) for name, value in clue.values.items()},
    }


def _value(value: Value) -> str | bool:
    """As it is typed into a form. Commas part the groups."""
    if type(value) is tuple and value and all(type(item) is tuple for item in value):
        return ", ".join(map(value_text, value))
    return value if isinstance(value, bool) else value_text(value)


def _step(step: Step) -> Data:
    cells = {str(cell) for fact in step.settled for cell in fact.cells}
    return {"text": step.text, "difficulty": step.difficulty, "cells": sorted(cells)}


def _effect(suggestion: Suggestion) -> str:
    if suggestion.is_unique:
        return "makes it unique"
    if suggestion.solutions_exact:
        return f"leaves {plural(suggestion.solutions, 'solution')}"
    least = "" if suggestion.candidates_exact else "at least "
    return f"leaves {least}{plural(suggestion.candidates, 'candidate')}"


def _rule(rule: Rule) -> Data:
    return {
        "name": rule.name,
        "title": spoken(rule.name).capitalize(),
        "family": family_title(rule) if is_built_in(rule) else "Your rules",
        "summary": rule.summary,
        "description": rule.description,
        "aliases": rule.aliases,
        "isSingle": rule.single,
        "fields": list(map(_field, rule.fields)),
    }


def _field(field: Field) -> Data:
    options = field.options or (tuple(DIRECTIONS) if field.type.startswith("direction") else ())
    return {
        "name": field.name,
        "type": field.type,
        "about": field.about,
        "isRequired": field.required,
        "usual": None if field.default is None else _value(field.default),
        "least": field.least,
        "most": field.most,
        "options": options,
        "steps": field.steps,
        "repeats": field.repeats,
        "corners": field.corners,
        "isOpen": field.open,
    }
