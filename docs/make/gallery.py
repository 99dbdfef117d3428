"""A picture of every built-in rule: `make docs`."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from snakeasp.api import loading
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.rule import Rule
from snakeasp.model.solution import Solution
from snakeasp.model.terms import Function, term_order
from snakeasp.render.pictures.composition import scene_of
from snakeasp.render.pictures.scene import Scene
from snakeasp.render.pictures.svg import escaped, to_svg
from snakeasp.rules.loading.catalogue import family_title, list_rules
from snakeasp.solver.decoding import Decoder
from snakeasp.solver.engine.session import SearchOptions, Session
from snakeasp.solver.validation import checked_program
from snakeasp.text.files import write_whole

_OPENING = """\
<!-- Written by `make docs` from the headers in encodings/. -->

# Gallery

Each picture is an example from the rule's header, solved if it can be. The names lead to the
[rule reference](rules.md), and [marks](marks.md) says how a rule of your own is drawn.
"""
_COLUMNS = 3


def shown_rules() -> list[Rule]:
    return [rule for rule in list_rules().rules if rule.kind == "rule"]


def example_scene(rule: Rule) -> Scene:
    """The first example that has a solution, or else the first one, unsolved."""
    for number in range(1, len(rule.examples) + 1):
        puzzle = loading.load_example(rule.file, number)
        if solution := _least_solution(puzzle):
            return scene_of(puzzle, solution)
    return scene_of(loading.load_example(rule.file))


def _least_solution(puzzle: Puzzle) -> Solution | None:
    """The same one whichever way the solver searches, so that a picture changes with its rule."""
    with Session(SearchOptions(threads=1)) as session:
        program = checked_program(puzzle, session)
        decoder = Decoder(puzzle, program)
        session.ground(program.for_solving(decoder.wanted))
        settled: dict[Function, bool] = {}
        session.solve(1, decoder.signatures)
        if not session.answers:
            return None
        best = session.answers[0]
        atoms = session.grounded([program.names[each] for each in program.answer])
        for atom in sorted(atoms, key=lambda atom: (atom.name != "value", term_order(atom))):
            if atom not in best.atoms:
                session.solve(1, decoder.signatures, assume=settled | {atom: True})
                best = next(iter(session.answers), best)
            settled[atom] = atom in best.atoms
    return decoder.solution(best)


def page(rules: list[Rule]) -> str:
    return "\n".join([_OPENING, *_tables(rules)])


def _tables(rules: list[Rule]) -> Iterator[str]:
    for title, family in groupby(rules, family_title):
        cells = [
            f'<td width="33%" valign="top"><img src="../images/rules/{rule.name}.svg" '
            f'width="240" alt="{rule.name}"><br>'
            f'<a href="rules.md#{rule.name}"><b>{rule.name}</b></a><br>'
            f"{escaped(rule.summary.replace('`', ''))}</td>"
            for rule in family
        ]
        yield f"## {title}\n\n<table>"
        for start in range(0, len(cells), _COLUMNS):
            yield from ("<tr>", *cells[start : start + _COLUMNS], "</tr>")
        yield "</table>\n"


def write_gallery(folder: Path) -> None:
    rules, images = shown_rules(), folder / "images" / "rules"
    images.mkdir(parents=True, exist_ok=True)
    for rule in rules:
        scene = replace(example_scene(rule), legend=(), tags=())
        write_whole(images / f"{rule.name}.svg", to_svg([scene]))
    (folder / "reference").mkdir(exist_ok=True)
    write_whole(folder / "reference" / "gallery.md", page(rules))


if __name__ == "__main__":
    write_gallery(Path(sys.argv[1]))
