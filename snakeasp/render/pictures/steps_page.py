"""Steps as a page to click through. Without scripts it is the puzzle beside a list."""

import json
from dataclasses import replace
from typing import Any

from snakeasp.model.messages import plural
from snakeasp.model.puzzle import GIVEN, Puzzle
from snakeasp.model.steps import Fact, Step, Steps
from snakeasp.render.figures.palette import colors_for
from snakeasp.render.pictures.composition import scene_of
from snakeasp.render.pictures.markup import asset, figure, filled, framed, paragraphs
from snakeasp.render.pictures.svg import CELL, escaped
from snakeasp.render.words.rules_text import rules_in_words


def steps_html(puzzle: Puzzle, path: Steps) -> str:
    puzzle = replace(puzzle, publishing=replace(puzzle.publishing, fog=None))
    board = puzzle.board
    facts = [*path.start, *(fact for step in path.steps for fact in step.settled)]
    snakes = [str(clue.values["name"]) for clue in puzzle.clues if "name" in clue.values]
    data = {
        "cell": CELL,
        "places": [(*cell, board.digits_at(cell)) for cell in board.places],
        "digits": board.digits,
        "most": 2 if board.double_cells else 1,
        "houses": path.houses,
        "givens": [clue.cells[0] for clue in puzzle.clues_of(GIVEN)],
        "colors": colors_for(dict.fromkeys([*snakes, *(f.name for f in facts if f.name)])),
        "start": list(map(Fact._asdict, path.start)),
        "steps": list(map(_step, path.steps)),
    }
    body = filled(
        "steps.html",
        board=figure([scene_of(puzzle)]),
        steps="\n".join(_item(path, number) for number in range(1, len(path.steps) + 1)),
        rules=paragraphs(rules_in_words(puzzle)),
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    )
    ending = {"solved": "", "open": ", as far as logic goes: there are several solutions"}
    length = plural(len(path.steps), "step") + ending.get(path.status, " so far")
    return framed(
        body,
        title=puzzle.title,
        byline=f"{length} · rating {path.rating}",
        style=asset("page.css") + asset("steps.css"),
        script=asset("steps.js"),
    )


def _item(path: Steps, number: int) -> str:
    step = path.steps[number - 1]
    labels = {
        "the way in": number == path.way_in,
        "hardest": number == path.hardest,
        "no short step": step.method != "deduction",
    }
    badges = "".join(f"<mark>{label}</mark> " for label, applies in labels.items() if applies)
    return f"<li><b>{step.difficulty}</b> {badges}{escaped(step.text)}</li>"


def _step(step: Step) -> dict[str, Any]:
    return {
        "settled": list(map(Fact._asdict, step.settled)),
        "earlier": list(map(Fact._asdict, step.earlier)),
        "lit": [reason.cells for reason in step.because],
    }
