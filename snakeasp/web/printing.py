"""The API's answers as the JSON that the page shows. `static/core/types.js` has the same shapes."""

import re
import secrets
from base64 import b64encode
from contextlib import suppress
from dataclasses import replace
from difflib import unified_diff
from hashlib import sha256
from typing import Any

from snakeasp.api.converting import Conversion
from snakeasp.model.errors import Problem, PuzzleError
from snakeasp.model.findings import Explanation, Redundancy, Suggestion, Suggestions
from snakeasp.model.geometry import DIRECTIONS, regions_of
from snakeasp.model.messages import plural
from snakeasp.model.puzzle import Clue, Puzzle, value_text
from snakeasp.model.results import CountResult, SolveResult
from snakeasp.model.rule import Field, Rule, Value
from snakeasp.model.steps import Step, Steps
from snakeasp.render.figures.phrases import spoken
from snakeasp.render.figures.stand_ins import clue_cells
from snakeasp.render.pictures import answers
from snakeasp.render.pictures.composition import scene_of
from snakeasp.render.pictures.page import figure, legend, steps_html, to_html
from snakeasp.render.pictures.replay import Replay, replay_of
from snakeasp.render.pictures.scene import LegendEntry, Scene
from snakeasp.render.pictures.svg import to_svg
from snakeasp.render.reports.declarations import field_json
from snakeasp.render.reports.findings_text import steps_verdict
from snakeasp.render.reports.results_text import count_verdict, solve_verdict
from snakeasp.rules.loading.catalogue import Catalogue, family_title
from snakeasp.rules.loading.lookup import is_built_in
from snakeasp.web import wording
from snakeasp.web.live import starts
from snakeasp.web.live.document import Autosave
from snakeasp.web.live.searches import LiveVerdict, PictureFile, Reply
from snakeasp.web.live.tab import UNTITLED, Reading, SearchUpdate, State, Update, solution_to_store
from snakeasp.web.live.workspace import Workspace

Data = dict[str, Any]
Picture = dict[str, str]

_REPLAY_ONLY = """body > header, .spread, summary { display: none; }
body { padding-block: 0; } details { margin: 0; border: 0; }</style>"""

# The sandbox keeps an embedded page's keys from the dialog. Its address may name a step to open.
_IN_DIALOG = """
addEventListener("keydown", ({ key }) => key === "Escape" && parent.postMessage("close", "*"));
document.querySelectorAll(".steps > li")[location.hash.slice(1) - 1]?.click();
"""


class Printer:
    """`pages` holds the latest page that the tab was told to embed, by its key."""

    def __init__(self) -> None:
        self.pages: dict[str, str] = {}
        self._drawn: tuple[LiveVerdict, Picture | None] = LiveVerdict(), None

    def message(self, update: Update) -> Data:
        match update:
            case State():
                return {"state": _state(update)}
            case Catalogue(rules, notes):
                listed = [_rule(rule) for rule in rules if rule.kind == "rule"]
                return {"catalogue": {"rules": listed, "ruleNotes": notes}}
            case SearchUpdate(revision, reading, found):
                puzzle = reading.searched
                assert puzzle
                answer = found.verdict if isinstance(found, LiveVerdict) else found.answer
                notes = answer.notes if answer else ()
                data: Data = {
                    "notes": [note for note in notes if note not in puzzle.notes],
                    "revision": revision,
                    "isRunning": found.is_running,
                    "isLong": bool(found.progress and found.progress.seconds >= 1),
                    "problems": [_problem(each, puzzle.name) for each in found.problems],
                }
                if isinstance(found, LiveVerdict):
                    return {"verdict": data | self._verdict(puzzle, reading, found)}
                data |= {"kind": found.question.kind, "stopped": getattr(answer, "stopped", None)}
                return {"reply": data | self._reply(puzzle, reading, found)}

    def _verdict(self, puzzle: Puzzle, reading: Reading, live: LiveVerdict) -> Data:
        verdict, found, drawn = live.verdict, live.candidates, self._drawn[0]
        conflict = live.conflict.conflict if live.conflict else ()
        if drawn.verdict is not verdict or drawn.candidates is not found or live.conflict:
            self._drawn = live, _verdict_picture(puzzle, reading, live)
        return {
            **({"problems": []} if wording.is_withheld(live) else {}),
            "status": wording.status(puzzle, live),
            "headline": wording.headline(puzzle, live),
            "stages": [{"state": s, "text": text} for s, text in wording.stages(puzzle, live)],
            "stopped": live.stopped,
            "canStore": bool(solution_to_store(reading, live)),
            "picture": self._drawn[1],
            "conflict": [_clue(puzzle, clue) for clue in conflict],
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
        }

    def _reply(self, puzzle: Puzzle, reading: Reading, reply: Reply) -> Data:
        kind, progress = reply.question.kind, reply.progress
        match answer := reply.answer:
            case None if kind == "count" and progress:
                return {"text": f"{plural(progress.solutions, 'solution')} so far"}
            case None:
                return {"text": progress.activity if progress else ""}
            case SolveResult(solutions=(one, other)) if kind == "compare":
                return {"text": "", "figure": figure(answers.compared(puzzle, one, other))}
            case SolveResult(solutions=(one, *_)) if kind == "replay":
                if replay := replay_of(puzzle, one):
                    text = "" if answer.status == "unique" else "This may not be the only solution"
                    return {"text": text, "page": self._embedded(_replay_page(puzzle, replay))}
                return {"text": "This puzzle has no feeding to replay"}
            case SolveResult():
                return {"text": wording.sentence(solve_verdict(answer))}
            case CountResult():
                return {"text": wording.sentence(count_verdict(answer))}
            case Redundancy():
                spare = [_clue(puzzle, clue) for clue in answer.clues + answer.rules]
                return {"text": wording.of_finding(puzzle, answer), "clues": spare}
            case Suggestions():
                offers = [_clue(puzzle, s.clue) | {"remark": _effect(s)} for s in answer.clues]
                text = "The best so far" if reply.is_running else wording.of_finding(puzzle, answer)
                return {"text": text, "clues": offers}
            case Steps():
                data: Data = {"steps": list(map(_step, answer.steps))}
                if reply.is_running:
                    return data | {"text": f"{plural(len(answer.steps), 'step')} so far"}
                if answer.steps:
                    data["walk"] = self._embedded(steps_html(puzzle, answer))
                return data | {"text": wording.sentence(steps_verdict(answer))}
            case Explanation():
                clues = [_clue(puzzle, clue) for clue in answer.conflict]
                data = {"text": wording.of_finding(puzzle, answer), "clues": clues}
                if answer.status == "none":
                    data["picture"] = _picture(answers.conflict(puzzle, answer), reading)
                return data
            case Conversion():
                return {"text": "", "link": answer.text}
            case PictureFile():
                return {"text": "", "file": b64encode(answer.content).decode()}

    def _embedded(self, page: str) -> str:
        key = secrets.token_hex(8)
        digest = b64encode(sha256(_IN_DIALOG.encode()).digest()).decode()
        page = page.replace("script-src ", f"script-src 'sha256-{digest}' ", 1)
        self.pages = {key: page.replace("</body>", f"<script>{_IN_DIALOG}</script></body>")}
        return f"pages/{key}"


def side_effects(before: Puzzle, after: Puzzle, rule: str) -> str:
    """What came or went with an edit of one rule."""
    old, new = ({clue.rule for clue in each.clues} - {rule} for each in (before, after))
    others = " and ".join(map(spoken, sorted(old ^ new))).capitalize()
    told = [f"{others} {'came' if new - old else 'went'} with it."] * bool(others)
    if before.regions != after.regions:
        told += [f"The regions are {'now to be found' if after.regions == 'chaos' else 'back'}."]
    return " ".join(told)


def listing(workspace: Workspace) -> Data:
    drafts = [*workspace.left_over(), *workspace.discarded.values()]
    return {
        "folder": str(workspace.folder.root),
        "files": workspace.folder.names(),
        "templates": starts.template_names(),
        "autosaves": [
            _autosave(each) | {"isDiscarded": each.key in workspace.discarded}
            for each in sorted(drafts, key=lambda each: -each.written)
        ],
    }


def _state(state: State) -> Data:
    document, reading, puzzle = state.document, state.reading, None
    problems, rival = reading.problems, None
    if document.rival is not None:
        here, there = document.text.split("\n"), document.rival.split("\n")
        rival = list(unified_diff(here, there, n=0, lineterm=""))[2:]
    if reading.puzzle:
        try:
            puzzle = _puzzle(reading.puzzle, reading)
        except PuzzleError as error:
            problems = error.problems
    return {
        "revision": state.revision,
        "key": document.key,
        "name": document.name,
        "text": document.text,
        "version": document.version,
        "isSaved": document.is_saved,
        "hasWork": document.has_work,
        "canUndo": bool(document.past),
        "canRedo": bool(document.future),
        "tools": document.tools,
        "rival": rival,
        "warnings": state.warnings,
        "doubts": state.doubts,
        "leftOver": list(map(_autosave, state.left_over)),
        "problems": [_problem(problem, document.name or UNTITLED) for problem in problems],
        "puzzle": puzzle,
    }


def _autosave(autosave: Autosave) -> Data:
    """One without a file is known by its title, or else by its size and rules."""
    title = re.findall(r"""(?mi)^title: *["']?(\w.*?)["']? *(?: #.*)?$""", autosave.text)
    size = [f"{n}×{n}" for n in re.findall(r"(?m)^size: *(\d+) *$", autosave.text)]
    rules = "".join(re.findall(r"(?m)^rules:.*((?:\n[ #].*)*)", autosave.text))
    about = title or [*size, *map(spoken, re.findall(r"(?m)^  (\w+):", rules) or autosave.tools)]
    label = autosave.name or ", ".join(about) or "Untitled"
    return {"key": autosave.key, "label": label, "written": autosave.written}


def _problem(problem: Problem, own_file: str) -> Data:
    """Only a problem in the puzzle's own text has a `line`."""
    if problem.file == own_file:
        return {"line": problem.line, "text": wording.for_the_page(problem.message)}
    return {"line": None, "text": wording.for_the_page(str(problem))}


def _puzzle(puzzle: Puzzle, reading: Reading) -> Data:
    board = puzzle.board
    return {
        "title": puzzle.title,
        "author": puzzle.author,
        "regions": puzzle.regions,
        "layout": [list(map(str, region)) for region in regions_of(puzzle.layout or ())],
        "size": board.size,
        "rows": board.rows,
        "columns": board.columns,
        "digits": board.digits,
        "cells": list(map(str, board.cells)),
        "places": list(map(str, board.places)),
        "boxes": [list(map(str, box)) for box in board.boxes],
        "clues": [_clue(puzzle, clue) | {"isOff": clue in reading.off} for clue in puzzle.clues],
        "hasStory": any(rule.events for rule in puzzle.rules),
        "notes": [*puzzle.notes, *(f"Not covered: {caveat}" for caveat in puzzle.caveats)],
        "picture": _picture(scene_of(answers.revealed(puzzle), faded=reading.off)),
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
        "noun": re.sub(r"(?<=ch|sh)es$|(?<!s)s$", "", re.sub("ies$", "y", spoken(rule.name))),
        "family": family_title(rule) if is_built_in(rule) else "Your rules",
        "summary": rule.summary,
        "description": rule.description,
        "aliases": rule.aliases,
        "isSingle": rule.single,
        "fields": list(map(_field, rule.fields)),
    }


def _field(field: Field) -> Data:
    options = field.options or (tuple(DIRECTIONS) if field.type.startswith("direction") else ())
    return field_json(field) | {
        "default": None if field.default is None else _value(field.default),
        "options": options,
        "steps": field.steps,
        "repeats": field.repeats,
        "corners": field.corners,
    }


def _verdict_picture(searched: Puzzle, reading: Reading, live: LiveVerdict) -> Picture | None:
    with suppress(PuzzleError):  # the state has the same problem
        if live.conflict and live.conflict.status == "none":
            return _picture(answers.conflict(searched, live.conflict), reading)
        if live.verdict and live.verdict.status == "unique":
            (solution,) = live.verdict.solutions
            return _picture(scene_of(answers.revealed(searched), solution), reading)
        if live.candidates:
            return _picture(answers.candidates(searched, live.candidates), reading)
    return None


def _replay_page(searched: Puzzle, replay: Replay) -> str:
    """The page that `draw` writes, opened at the replay, and less what the setter has in sight."""
    whole = to_html(answers.revealed(searched), "Solution", replay)
    return whole.replace("<details>", "<details open>", 1).replace("</style>", _REPLAY_ONLY, 1)


def _picture(scene: Scene, reading: Reading | None = None) -> Picture:
    """The clues that are switched off in `reading` are added, in pale."""
    if reading and reading.off and reading.puzzle:
        whole = answers.revealed(reading.puzzle)
        vivid, faded = set(scene_of(whole).shapes), scene_of(whole, faded=reading.off).shapes
        scene = scene.with_more(shape for shape in faded if shape not in vivid)
    entries = [LegendEntry(scene.caption)] * bool(scene.caption)
    entries += (entry for entry in scene.legend if not entry.is_a_rule)
    return {"svg": to_svg([replace(scene, legend=(), caption="")]), "legend": legend(entries)}
