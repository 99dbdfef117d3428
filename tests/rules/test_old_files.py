"""Users' own files keep working, and an old copy of a built-in one gets the changelog's step."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

import snakeasp
from snakeasp.rules.linking.scopes import public_signatures
from snakeasp.rules.loading.lookup import Rulebook
from tests.referee import sudoku
from tests.support import ROOT, count, errors, run, write

OLD_COPIES = Path(__file__).with_name("old_copies")
GRIDS = list(sudoku.grids(4, regions=sudoku.boxes(4)))
RED = {"name": "red", "body": "r2c2 r2c3 r3c3", "hideout": "r3c5", "size": 12}
FEEDING = {"grid": "1234 3412 2143 4321", "rules": {"hungry_snakes": RED}}
USES = {
    "thermos": ("thermos", "holds the built-in speed", {"rules": {"thermos": "r1c1 r1c2"}}, 144),
    "hungry_snakes": ("hungry_snakes", "which is gone", FEEDING, 1),
    "feeding_faults": ("hungry_snakes", "a part of hungry_snakes that is gone", FEEDING, 1),
    "snake_regions": (
        "snake_regions",
        "leaves the shape to snake_chaos",
        {"regions": "chaos", "rules": {"snake_regions": True}},
        5520,
    ),
}


def saved(folder, **keys):
    return write(folder / "p.yaml", json.dumps({"size": 4, **keys}))


@pytest.mark.parametrize("name", USES)
def test_an_old_copy_is_refused_and_the_upgrade_step_mends_that(tmp_path, name):
    rule, cause, keys, solutions = USES[name]
    shutil.copy(OLD_COPIES / f"{name}.lp", tmp_path)
    file = saved(tmp_path, **keys)
    assert any(
        re.search(rf"{name}.lp:\d+: .*{cause}.*snakeasp rules {rule} --copy", message)
        for message in errors(file)
    )
    changelog = (ROOT / "CHANGELOG.md").read_text("utf-8")
    for line in re.search(r"```sh\n(mv .*?)```", changelog, re.DOTALL)[1].splitlines():
        program, *arguments = shlex.split(line, comments=True)
        if program == "mv":
            old, new = (tmp_path / each.replace("NAME", name) for each in arguments)
            old.rename(new)
        else:
            assert (
                run(*(each.replace("NAME", rule) for each in arguments), cwd=tmp_path).returncode
                == 0
            )
    assert (tmp_path / f"{rule}.lp").exists()
    assert count(snakeasp.load(file)) == solutions


def test_the_core_has_just_the_names_that_it_was_released_with():
    """A new one would capture a helper of that name. New vocabulary goes into a new library."""
    released = """
        size/1 row/1 column/1 digit/1 box/2 layout/2 given/3 relaxable/1 settled/2 excused/1
        scapegoat/1 waived/1 cell/1 edge/2 beside/2 corner/2 candidate/2 value/2 at_least/2 broken/1
        house/2 rules_out/3 mark/2 snake_start/2 snake_step/3 route_cell/2 route_link/3
        route_heading/3 route_direction/3 doubted/1
    """
    core = Rulebook().find("sudoku_core", None)
    assert set(map(str, public_signatures(core))) == set(released.split())


@pytest.mark.parametrize(
    "atom",
    ["doubted(r1c1)", "food(r1c1)", "snake_size(r1c1,1,2)", "snake_meal(r1c1,1,2)", "move(1,2)"],
)
def test_new_vocabulary_never_captures_a_helper(tmp_path, atom):
    block = f"{atom}. :- {atom}, not value(r1c1,1)."
    assert count(snakeasp.load(saved(tmp_path, **FEEDING, asp=block))) == 1
    block = block.replace("r1c1,1).", "r1c1,2).")
    assert count(snakeasp.load(saved(tmp_path, **FEEDING, asp=block))) == 0


def test_a_guess_keeps_its_name_beside_new_vocabulary():
    puzzle = snakeasp.loads("{size: 4, asp: '{ hole(r1c1) }. :- not hole(r1c1).'}")
    assert snakeasp.solve(puzzle, first=True).solutions[0].marks == {"hole": ((1, 1),)}


@pytest.mark.parametrize("name", ["board", "worths", "walkers", "uncertain_clues"])
@pytest.mark.parametrize("kind", ["notes", "library", "rule"])
def test_an_unrelated_file_never_takes_the_place_of_a_library(tmp_path, name, kind):
    texts = {
        "notes": "% Notes, and no rule file.",
        "library": "%* {format: 1, kind: library, summary: Mine., exports: {mine: Mine.}} *% mine.",
        "rule": "%* {format: 1, summary: Mine.} *% :- not value(r4c4,1).",
    }
    write(tmp_path / f"{name}.lp", texts[kind])
    block = f"%* uses: [{name}] *% :- mine, " if kind == "library" else ":- "
    rules = {
        "killer_cages": {"cells": "r1c1 r1c2", "sum": "3 or 4"},
        "hungry_snakes": {"name": "red", "body": "r2c2 r2c1", "hideout": "r2c0"},
    }
    own = (
        {"rules": rules | {name: True}} if kind == "rule" else {"asp": f"{block}not value(r4c4,1)."}
    )
    wanted = sum(grid[1, 1] + grid[1, 2] in (3, 4) and grid[4, 4] == 1 for grid in GRIDS)
    assert count(snakeasp.load(saved(tmp_path, **{"rules": rules} | own))) == wanted
