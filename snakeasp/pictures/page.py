"""A page that works offline: the puzzle, its rules, and an answer behind a click."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from hashlib import sha256
from importlib.resources import files
from string import Template

from snakeasp.figures.palette import mixed
from snakeasp.figures.words import rules_in_words
from snakeasp.model.puzzle import Puzzle
from snakeasp.pictures.composition import scene_of
from snakeasp.pictures.replay import VERDICTS, Replay, Turn
from snakeasp.pictures.scene import Scene
from snakeasp.pictures.svg import escaped, to_svg


def to_html(puzzle: Puzzle, heading: str, answer: Replay | Sequence[Scene]) -> str:
    body, script = "", _asset("page.js")
    if isinstance(answer, Replay):
        body = _filled(
            "replay.html",
            board=to_svg([answer.scene]),
            last=str(len(answer.steps) - 1),
            steps="\n".join(_steps(answer)),
        )
    elif answer:
        body = f'<figure class="answer">{to_svg(answer)}</figure>'
    if body:
        body = f"<details><summary>{escaped(heading)}</summary>\n{body}</details>"
    credits = filter(None, [puzzle.author and f"by {puzzle.author}", puzzle.source])
    return _filled(
        "page.html",
        title=escaped(puzzle.title or "Sudoku"),
        credits=escaped(" · ".join(credits)),
        board=to_svg([scene_of(puzzle)]),
        description=_paragraphs(puzzle.description.splitlines()),
        rules=_paragraphs(rules_in_words(puzzle)),
        answer=body,
        style=_asset("page.css"),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )


def _asset(name: str) -> str:
    return files("snakeasp.pictures").joinpath("assets").joinpath(name).read_text("utf-8")


def _filled(template: str, **markup: str) -> str:
    return Template(_asset(template)).substitute(markup)


def _paragraphs(texts: Sequence[str]) -> str:
    return "\n".join(f"<p>{escaped(text.expandtabs(1))}</p>" for text in texts if text.strip())


def _steps(replay: Replay) -> Iterator[str]:
    for step, turns in enumerate(replay.steps):
        yield f'<ul class="snakes" data-step="{step}">{"".join(map(_card, turns))}</ul>'


def _card(turn: Turn) -> str:
    state = "fight" if turn.is_fighting else "hidden" if turn.is_hidden else ""
    options = "".join(
        f'<li class="{verdict}" title="{cell}"><b>{digit}</b> {VERDICTS[verdict]}</li>'
        for cell, digit, verdict in turn.options
    )
    color = turn.look.color
    return _filled(
        "snake.html",
        name=escaped(turn.name),
        letter=escaped(turn.look.letter),
        state=state,
        dark=mixed(color, 0.55, "#000000"),
        light=mixed(color, 0.7),
        size=str(turn.size),
        goal=str(turn.goal),
        share=f"{turn.size / (turn.goal or 1):.0%}",
        told=_paragraphs(turn.told),
        options=options,
    )
