"""The pictures of `draw`, for the page. The setter sees all, so there is no fog."""

from dataclasses import replace

from snakeasp.model.findings import Explanation
from snakeasp.model.publishing import Publishing
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.solution import Solution
from snakeasp.render.pictures import answers, markup, page
from snakeasp.render.pictures.composition import scene_of
from snakeasp.render.pictures.replay import replay_of
from snakeasp.render.pictures.scene import Key, Scene
from snakeasp.render.pictures.svg import to_svg
from snakeasp.web.live.live_verdict import LiveVerdict
from snakeasp.web.live.tab import Reading

Picture = dict[str, str]

_REPLAY_ONLY = """body > header, .spread, summary { display: none; }
body { padding-block: 0; } details { margin: 0; border: 0; }</style>"""


def unsolved(puzzle: Puzzle, reading: Reading) -> Picture:
    return _picture(scene_of(_laid_open(puzzle), faded=reading.off))


def of_outlook(searched: Puzzle, reading: Reading, outlook: LiveVerdict) -> Picture | None:
    if outlook.conflict and outlook.conflict.status == "none":
        return of_conflict(searched, reading, outlook.conflict)
    if outlook.verdict and outlook.verdict.status == "unique":
        scene = scene_of(_laid_open(searched), outlook.verdict.solutions[0])
    elif outlook.candidates:
        scene = answers.candidates(searched, outlook.candidates)
    else:
        return None
    return _picture(_with_pale_clues(scene, reading))


def of_conflict(searched: Puzzle, reading: Reading, conflict: Explanation) -> Picture:
    return _picture(_with_pale_clues(answers.conflict(searched, conflict), reading))


def compared(searched: Puzzle, one: Solution, other: Solution) -> str:
    return markup.figure(answers.compared(searched, one, other))


def replay_page(searched: Puzzle, solution: Solution) -> str | None:
    """The page that `draw` writes, opened at the replay, and less what the setter has in sight."""
    if not (replay := replay_of(searched, solution)):
        return None
    whole = page.to_html(_laid_open(searched), "Solution", replay)
    return whole.replace("<details>", "<details open>", 1).replace("</style>", _REPLAY_ONLY, 1)


def _laid_open(puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, publishing=Publishing(cosmetics=puzzle.publishing.cosmetics))


def _with_pale_clues(scene: Scene, reading: Reading) -> Scene:
    """Those that are switched off."""
    if not (reading.off and reading.puzzle):
        return scene
    whole = _laid_open(reading.puzzle)
    vivid = set(scene_of(whole).shapes)
    return scene.with_more(s for s in scene_of(whole, faded=reading.off).shapes if s not in vivid)


def _picture(scene: Scene) -> Picture:
    keys = [Key(scene.caption)] * bool(scene.caption)
    keys += (key for key in scene.legend if not key.is_a_rule)
    return {"svg": to_svg([replace(scene, legend=(), caption="")]), "legend": markup.legend(keys)}
