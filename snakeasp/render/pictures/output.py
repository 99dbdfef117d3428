"""Pictures as files. The ending of a file's name picks its format."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from snakeasp.model.errors import refusal
from snakeasp.model.findings import Candidates, Check, Explanation
from snakeasp.model.publishing import Publishing
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import SolveResult
from snakeasp.model.solution import Solution
from snakeasp.model.steps import Steps
from snakeasp.render.pictures import answers, page
from snakeasp.render.pictures.composition import numbered_for, scene_of
from snakeasp.render.pictures.replay import replay_of
from snakeasp.render.pictures.scene import Scene
from snakeasp.render.pictures.svg import to_svg
from snakeasp.render.words.rules_text import notes_on_words
from snakeasp.text.files import PICTURE_FORMATS, Location, check_target, write_whole


def draw(puzzle: Puzzle, file: Location, solution: Solution | None = None) -> None:
    """Draw the puzzle, empty or with a solution, as a .svg, .png or .html file.

    A page replays the feeding of a solution that was found with `trace=True`.
    """
    _write(puzzle, file, [scene_of(puzzle, solution)] if solution else [], "Solution", solution)


def draw_result(
    puzzle: Puzzle, result: SolveResult | Candidates | Explanation | Check | Steps, file: Location
) -> bool:
    """Draw an answer. If it has nothing to show, no file is written and False is returned."""
    solution: Solution | None = None
    match result:
        case SolveResult(solutions=(_,)):
            solution = result.solutions[0]
            heading, scenes = "Solution", [scene_of(puzzle, solution)]
        case SolveResult(solutions=(_, _)):
            heading, scenes = "Two solutions", answers.compared(puzzle, *result.solutions)
        case Candidates() if any(map(any, result.digits)) or result.empty:
            heading, scenes = "Candidates", [answers.candidates(puzzle, result)]
        case Explanation(status="none"):
            heading, scenes = "Conflict", [answers.conflict(puzzle, result)]
        case Check():
            heading, scenes = "Attempt", [answers.attempt(puzzle, result)]
        case Steps() if result.steps:
            if picture_format(file) != "html":
                raise refusal(file, None, "steps need a .html file")
            write_whole(file, page.steps_html(puzzle, result))
            return True
        case _:
            return False
    _write(puzzle, file, scenes, heading, solution)
    return True


def left_out(puzzle: Puzzle, file: Location) -> list[str]:
    """Notes for the setter on each rule and clue that a picture of this format lacks."""
    notes = [*(f"the clues as drawn do not cover {each}" for each in puzzle.caveats)]
    notes += notes_on_words(puzzle)
    if Path(file).suffix.lower() != ".html" and not puzzle.publishing.legend:
        shown = replace(puzzle, publishing=Publishing())
        unseen = (key.text.removeprefix("+ ") for key in scene_of(shown).legend if key.is_a_rule)
        notes += (f"without its legend, the picture does not show: {text}" for text in unseen)
    return notes


def picture_format(file: Location, inputs: Iterable[Location] = ()) -> str:
    """The format that a file's name asks for, or a PuzzleError if it cannot be written."""
    ending = Path(file).suffix.lower()[1:]
    if ending not in PICTURE_FORMATS:
        raise refusal(file, None, "the ending picks the format; name a .svg, .png or .html file")
    if ending == "png":
        _require_png(file)
    check_target(file, inputs=inputs)
    return ending


def _write(
    puzzle: Puzzle, file: Location, answer: Sequence[Scene], heading: str, solution: Solution | None
) -> None:
    ending = picture_format(file)
    if ending == "html":
        replay = solution and replay_of(puzzle, solution)
        write_whole(file, page.to_html(puzzle, heading, replay or answer))
    else:
        write_whole(file, picture_file(puzzle, ending, answer))


def picture_file(puzzle: Puzzle, ending: str, answer: Sequence[Scene] = ()) -> str | bytes:
    """The content of a .svg or .png file."""
    byline = puzzle.author and f"by {puzzle.author}"
    scenes = [numbered_for((), scene) for scene in answer or [scene_of(puzzle)]]
    svg = to_svg(scenes, puzzle.title, byline)
    if ending != "png":
        return svg
    _require_png(puzzle.name)

    from font_roboto import font_files  # type: ignore[import-untyped]
    from resvg_py import svg_to_bytes

    # With these, a machine without fonts draws the same. Its own fonts fill in what they lack.
    fonts = [font_files["Roboto"], font_files["RobotoBold"]]
    return bytes(svg_to_bytes(svg_string=svg, zoom=2, font_files=fonts))


def _require_png(file: Location) -> None:
    if not all(map(find_spec, ("resvg_py", "font_roboto"))):
        advice = "run 'pip install resvg-py font-roboto' (they are the extra 'png')"
        fault = "a PNG needs two more packages"
        raise refusal(file, None, f"{fault}; {advice}, or name a .svg or .html file")
