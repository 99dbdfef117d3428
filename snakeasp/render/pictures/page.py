"""A page that works offline: the puzzle, its rules, and an answer behind a click."""

from collections.abc import Sequence
from dataclasses import replace

from snakeasp.model.puzzle import Puzzle
from snakeasp.render.pictures.composition import scene_of
from snakeasp.render.pictures.markup import asset, figure, filled, framed, paragraphs
from snakeasp.render.pictures.replay import Replay
from snakeasp.render.pictures.replay_page import replay_html
from snakeasp.render.pictures.scene import Scene
from snakeasp.render.pictures.svg import escaped
from snakeasp.render.words.rules_text import rules_in_words


def to_html(puzzle: Puzzle, heading: str, answer: Replay | Sequence[Scene]) -> str:
    style, script, folds = asset("page.css"), asset("page.js"), {}
    if isinstance(answer, Replay):
        folds[heading] = replay_html(answer)
        style += asset("replay.css")
    elif answer:
        folds[heading] = figure([_beside_the_rules(scene) for scene in answer])
    if puzzle.publishing.fog:
        clear = replace(puzzle, publishing=replace(puzzle.publishing, fog=None))
        folds["Without the fog"] = figure([_beside_the_rules(scene_of(clear))])
    is_repeated = puzzle.description.split() == puzzle.publishing.rules.split()
    credits = filter(None, [puzzle.author and f"by {puzzle.author}", puzzle.source])
    body = filled(
        "page.html",
        board=figure([_beside_the_rules(scene_of(puzzle))]),
        description="" if is_repeated else paragraphs(puzzle.description.splitlines()),
        rules=paragraphs(rules_in_words(puzzle)),
        answer="\n".join(
            f"<details><summary>{escaped(name)}</summary>\n{body}</details>"
            for name, body in folds.items()
        ),
    )
    return framed(body, title=puzzle.title, byline=" · ".join(credits), style=style, script=script)


def _beside_the_rules(scene: Scene) -> Scene:
    """The page tells the rules that have no marks, so its legend need not name them."""
    return replace(scene, legend=tuple(key for key in scene.legend if not key.is_a_rule))
