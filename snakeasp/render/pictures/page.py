"""HTML pages that work offline, filled in from the templates in `assets`."""

import json
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from hashlib import sha256
from importlib.resources import files
from string import Template
from typing import Any

from snakeasp.model.messages import plural
from snakeasp.model.puzzle import GIVEN, Puzzle
from snakeasp.model.steps import Fact, Step, Steps
from snakeasp.render.figures.palette import colors_for, mixed
from snakeasp.render.figures.phrases import listed
from snakeasp.render.pictures.answers import without_fog
from snakeasp.render.pictures.composition import numbered, numbered_for, scene_of
from snakeasp.render.pictures.legend import SAMPLE
from snakeasp.render.pictures.replay import Replay, Turn
from snakeasp.render.pictures.scene import LegendEntry, Scene, bounds, cell_at, is_in_corner
from snakeasp.render.pictures.shapes import shading
from snakeasp.render.pictures.svg import CELL, element, escaped, to_svg
from snakeasp.render.words.rules_text import rules_in_words

_MARGIN = 4
_HOUSES = "row", "column", "box", "region", "house"


def to_html(puzzle: Puzzle, heading: str, answer: Replay | Sequence[Scene]) -> str:
    """The puzzle, its rules, and the answer behind a click."""
    rules = rules_in_words(puzzle)

    def beside_the_rules(*scenes: Scene) -> str:
        """The page tells the rules that have no marks, so its legend need not name them."""
        plain = (replace(x, legend=tuple(e for e in x.legend if not e.is_a_rule)) for x in scenes)
        return figure([numbered_for([puzzle.description, *rules], scene) for scene in plain])

    style, script, folds = _asset("page.css"), _asset("page.js"), {}
    if isinstance(answer, Replay):
        folds[heading] = _replay_html(answer)
        style += _asset("replay.css")
    elif answer:
        folds[heading] = beside_the_rules(*answer)
    if puzzle.publishing.fog:
        folds["Without the fog"] = beside_the_rules(scene_of(without_fog(puzzle)))
    is_repeated = puzzle.description.split() == puzzle.publishing.rules.split()
    credits = filter(None, [puzzle.author and f"by {puzzle.author}", puzzle.source])
    body = _filled(
        "page.html",
        board=beside_the_rules(scene_of(puzzle)),
        description="" if is_repeated else _paragraphs(puzzle.description.splitlines()),
        rules=_paragraphs(rules),
        answer="\n".join(
            f"<details><summary>{escaped(name)}</summary>\n{body}</details>"
            for name, body in folds.items()
        ),
    )
    return _framed(body, title=puzzle.title, byline=" · ".join(credits), style=style, script=script)


def steps_html(puzzle: Puzzle, path: Steps) -> str:
    """Steps to click through. Without scripts it is the puzzle beside a list."""
    puzzle = replace(puzzle, publishing=replace(puzzle.publishing, fog=None))
    board = puzzle.board
    facts = [*path.start, *(fact for step in path.steps for fact in step.settled)]
    snakes = [str(clue.values["name"]) for clue in puzzle.clues if "name" in clue.values]
    tinted = dict.fromkeys(fact.name for fact in facts if fact.kind in ("mark", "route"))
    colors = colors_for(dict.fromkeys([*snakes, *(fact.name for fact in facts if fact.name)]))
    colors |= colors_for(tinted, ("teal", "blue", "grey", "pink"))
    scene = numbered(scene_of(puzzle))
    for name in tinted:
        scene = scene.with_entry(name, shading(SAMPLE[:1], mixed(colors[name], 0.14)))
    data = {
        "cell": CELL,
        "places": [(*cell, board.digits_at(cell)) for cell in board.places],
        "digits": board.digits,
        "most": 2 if board.double_cells else 1,
        "houses": path.houses,
        "givens": [clue.cells[0] for clue in puzzle.clues_of(GIVEN)],
        "labelled": [cell_at(shape.at) for shape in scene.shapes if is_in_corner(shape)],
        "colors": colors,
        "start": list(map(Fact._asdict, path.start)),
        "steps": list(map(_step, path.steps)),
    }
    body = _filled(
        "steps.html",
        board=figure([scene]),
        steps="\n".join(_item(path, number) for number in range(1, len(path.steps) + 1)),
        rules=_paragraphs(rules_in_words(puzzle)),
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    )
    ending = {"solved": "", "open": ", as far as logic goes: there are several solutions"}
    length = plural(len(path.steps), "step") + ending.get(path.status, " so far")
    return _framed(
        body,
        title=puzzle.title,
        byline=f"{length} · rating {path.rating}",
        style=_asset("page.css") + _asset("steps.css"),
        script=_asset("steps.js"),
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
    """A house, or a rule that acts all over an area, is lit more faintly than a clue."""
    wide = [r for r in step.because if r.rule in _HOUSES or (r.index is None and r.cells[4:])]
    lit = {cell for reason in step.because if reason not in wide for cell in reason.cells}
    return {
        "settled": list(map(Fact._asdict, step.settled)),
        "earlier": list(map(Fact._asdict, step.earlier)),
        "lit": sorted(lit),
        "wide": sorted({cell for reason in wide for cell in reason.cells} - lit),
    }


def _replay_html(replay: Replay) -> str:
    """It shows the last step, until a script picks another. Its styles are in replay.css."""
    last = len(replay.steps) - 1
    final = f' data-step="{last}">'
    markup = _filled(
        "replay.html",
        board=to_svg([replace(replay.scene, legend=())]),
        last=str(last),
        steps="\n".join(_cards(replay)),
        legend=legend(replay.scene.legend),
    )
    return markup.replace(final, f" data-now{final}")


def _cards(replay: Replay) -> Iterator[str]:
    for step, turns in enumerate(replay.steps):
        yield f'<ul class="snakes" data-step="{step}">{"".join(map(_card, turns))}</ul>'


def _card(turn: Turn) -> str:
    fights = {"beats": turn.beats, "loses to": turn.loses_to}
    states = [f"{verb} {listed(list(names))}" for verb, names in fights.items() if names]
    options = "".join(
        f'<li data-verdict="{escaped(verdict)}" title="{cell}"><b>{worth}</b> {escaped(words)}</li>'
        for cell, worth, verdict, words in turn.options
    )
    return _filled(
        "snake.html",
        name=escaped(turn.name),
        letter=escaped(turn.look.letter),
        kind="fight" if states else "hidden" if turn.is_hidden else "",
        state=escaped(", ".join(states + ["hidden"] * turn.is_hidden)),
        dark=mixed(turn.look.color, 0.55, "#000000"),
        light=mixed(turn.look.color, 0.7),
        size=str(turn.size),
        goal=str(turn.goal),
        share=f"{turn.size / (turn.goal or 1):.0%}",
        told="\n".join(f"<p>{escaped(text)}</p>" for text in turn.told),
        options=options,
    )


def _asset(name: str) -> str:
    return files("snakeasp.render.pictures").joinpath("assets").joinpath(name).read_text("utf-8")


def _filled(template: str, **markup: str) -> str:
    return Template(_asset(template)).substitute(markup)


def _framed(body: str, *, title: str, byline: str, style: str, script: str) -> str:
    """A whole page, which may run its one script and fetch nothing."""
    return _filled(
        "frame.html",
        title=escaped(title or "Sudoku"),
        byline=escaped(byline),
        body=body,
        style=style,
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )


def _paragraphs(texts: Iterable[str]) -> str:
    lines = (map(escaped, text.expandtabs(1).splitlines()) for text in texts if text.strip())
    return "\n".join(f"<p>{'<br>'.join(each)}</p>" for each in lines)


def figure(scenes: Sequence[Scene]) -> str:
    """The grids, side by side where there is room, over their common legend."""
    grids = "".join(to_svg([replace(scene, legend=())]) for scene in scenes)
    entries = {entry.text: entry for scene in scenes for entry in scene.legend}
    return f'<figure><div class="grids">{grids}</div>{legend(entries.values())}</figure>'


def legend(entries: Iterable[LegendEntry]) -> str:
    """As text of the page, so that it does not shrink with the grid."""
    items = "\n".join(f"<li>{_sample(entry)}{escaped(entry.text)}</li>" for entry in entries)
    return items and f'<ul class="keys">\n{items}\n</ul>'


def _sample(entry: LegendEntry) -> str:
    if not entry.sample:
        return ""
    left, top, right, bottom = (round(CELL * edge) for edge in bounds(entry.sample))
    # A dot is not blown up to the height of a cell.
    above = max(_MARGIN, (CELL // 2 - bottom + top) // 2 + _MARGIN)
    view = left - _MARGIN, top - above, right - left + 2 * _MARGIN, bottom - top + 2 * above
    return (
        f'<svg viewBox="{" ".join(map(str, view))}" fill="none" text-anchor="middle" '
        'stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">'
        f"{''.join(map(element, entry.sample))}</svg>"
    )
