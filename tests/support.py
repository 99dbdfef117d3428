"""What many tests need: puzzles from plain data, all of their solutions, and the real command."""

import io
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from textwrap import dedent
from unittest import mock

import pytest
import yaml

import snakeasp
from snakeasp.cli import main
from snakeasp.rules.built_in import BUILT_IN
from snakeasp.solver.decoding import Decoder
from snakeasp.solver.engine.session import SearchOptions, Session
from snakeasp.solver.validation import checked_program
from tests.referee.sudoku import rows_of

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "snakeasp"]
CASES = ROOT / "tests" / "cases"
EDITS = ROOT / "examples" / "edits"
RULE_FILES = sorted(path for path in BUILT_IN.rglob("*.lp") if "." not in path.stem)


def header_of(path):
    """A built-in file's header, read apart from the product's own reader."""
    blocks = re.findall(r"(?ms)^%\*(?: header, continued)?$(.*?)^\*%", path.read_text("utf-8"))
    return yaml.safe_load("".join(blocks))


def puzzle(size, givens=None, **keys):
    """A puzzle from the keys of a file, and givens as the referee has them."""
    if givens:
        keys["grid"] = [" ".join(map(str, row)) for row in rows_of(givens, size)]
    return snakeasp.loads(yaml.safe_dump({"size": size, **keys}, sort_keys=False))


def read(text):
    return snakeasp.loads(dedent(text).lstrip("\n"), name="p.yaml")


def all_solutions(puzzle, plain=False, **decoding):
    with Session(SearchOptions(plain=plain)) as session:
        program = checked_program(puzzle, session)
        decoder = Decoder(puzzle, program, **decoding)
        session.ground(program.for_solving(decoder.wanted), enumerating=True)
        assert session.solve(0, decoder.signatures)
        answers = [decoder.with_events(answer, session) for answer in session.answers]
    solutions = list(map(decoder.solution, answers))
    assert len(set(solutions)) == len(solutions), "one solution is counted twice"
    return solutions


def count(puzzle, **options):
    result = snakeasp.count(puzzle, **options)
    assert result.complete
    return result.count


def errors(source):
    """The messages for a puzzle, as text or a path, that must be refused."""
    load = read if isinstance(source, str) else snakeasp.load
    with pytest.raises(snakeasp.PuzzleError) as caught:
        snakeasp.solve(load(source))
    return [str(problem) for problem in caught.value.problems]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def patch(path, diff):
    """Apply a unified diff, whose context must fit exactly."""
    text = path.read_text("utf-8")
    for hunk in re.split(r"(?m)^@@.*\n", diff)[1:]:
        lines = hunk.splitlines(keepends=True)
        old, new = ("".join(each[1:] for each in lines if each[0] in side) for side in (" -", " +"))
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    path.write_text(text, "utf-8")


def edited_copy(folder, edit):
    """A copy of a built-in rule, with one of the example edits."""
    diff = (EDITS / f"{edit}.diff").read_text("utf-8")
    patch(snakeasp.copy_rule(snakeasp.find_rule(diff.split()[1]), folder), diff)


def environment(**changes):
    unwanted = ("NO_COLOR", "FORCE_COLOR", "LC_ALL", "COLUMNS", "PYTHONDONTWRITEBYTECODE")
    kept = {key: value for key, value in os.environ.items() if key not in unwanted}
    return kept | {"PYTHONIOENCODING": "utf-8", "TERM": "xterm", "PYTHONPATH": str(ROOT)} | changes


def run(*arguments, stdin="", cwd=ROOT, **variables):
    """The command, in this process. Where the process is the subject, use `run_process`."""
    variables = environment(**{"COLUMNS": "80"} | variables)
    out, err = (io.TextIOWrapper(io.BytesIO(), variables["PYTHONIOENCODING"]) for _ in range(2))
    with pytest.MonkeyPatch.context() as patcher:
        patcher.chdir(cwd)
        patcher.setattr(
            sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), encoding="utf-8")
        )
        patcher.setattr(sys, "stdout", out)
        patcher.setattr(sys, "stderr", err)
        with mock.patch.dict(os.environ, variables, clear=True):
            status = main.run(list(map(str, arguments)))
    texts = [stream.detach().getvalue().decode() for stream in (out, err)]
    return subprocess.CompletedProcess(arguments, status, *texts)


def run_process(*arguments, stdin="", cwd=ROOT, **variables):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env=environment(**variables),
        timeout=300,
    )
    assert "Traceback" not in done.stderr
    return done


def run_json(*arguments, **options):
    """The exit status, and the object for each puzzle."""
    done = run(*arguments, "--json", **options)
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]
