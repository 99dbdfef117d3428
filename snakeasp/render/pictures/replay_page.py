"""A replay as a part of a page: the board, the controls, and a card for each snake and step."""

from collections.abc import Iterator
from dataclasses import replace
from importlib.resources import files
from string import Template

from snakeasp.render.figures.palette import mixed
from snakeasp.render.figures.phrases import listed
from snakeasp.render.pictures.replay import Replay, Turn
from snakeasp.render.pictures.scene import Key, bounds
from snakeasp.render.pictures.svg import CELL, element, escaped, to_svg


def replay_html(replay: Replay) -> str:
    """It shows the last step, until a script picks another. Its styles are in replay.css."""
    last = len(replay.steps) - 1
    final = f' data-step="{last}">'
    # The legend is text of the page, so that it does not shrink with the board.
    markup = _filled(
        "replay.html",
        board=to_svg([replace(replay.scene, legend=())]),
        last=str(last),
        steps="\n".join(_steps(replay)),
        legend="\n".join(map(_key, replay.scene.legend)),
    )
    return markup.replace(final, f" data-now{final}")


def _filled(template: str, **markup: str) -> str:
    text = (
        files("snakeasp.render.pictures").joinpath("assets").joinpath(template).read_text("utf-8")
    )
    return Template(text).substitute(markup)


def _steps(replay: Replay) -> Iterator[str]:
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


def _key(key: Key) -> str:
    sample = ""
    if key.sample:
        left, top, right, bottom = (round(CELL * edge) for edge in bounds(key.sample))
        sample = (
            f'<svg viewBox="{left - 4} {top - 4} {right - left + 8} {bottom - top + 8}" '
            'fill="none" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round" '
            f'aria-hidden="true">{"".join(map(element, key.sample))}</svg>'
        )
    return f"<li>{sample}{escaped(key.text)}</li>"
