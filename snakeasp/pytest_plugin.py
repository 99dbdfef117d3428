"""Puzzle and rule files as pytest tests. Without the setting `snakeasp_paths`, it does nothing.

Every pytest in the environment loads this, so until then it asks nothing of pytest's version.
"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from snakeasp.cli.tasks import Task


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("snakeasp_paths", "puzzle and rule files to test, or folders of them", "args")
    parser.addini("snakeasp_encodings", "further folders of rule files", "args")
    parser.addini("snakeasp_timeout", "seconds for each puzzle, after which it fails")


def pytest_configure(config: pytest.Config) -> None:
    if not config.getini("snakeasp_paths"):
        return
    if not hasattr(pytest, "version_tuple"):
        raise pytest.UsageError("snakeasp_paths needs pytest 7 or later")
    config.pluginmanager.register(PuzzleFinder())


def _paths(config: pytest.Config, setting: str) -> list[Path]:
    folder = config.inipath.parent if config.inipath else config.invocation_params.dir
    return [(folder / name).resolve() for name in config.getini(setting)]


class PuzzleFinder:
    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> PuzzleFile | None:
        from snakeasp.cli.tasks import ENDINGS

        file, paths = file_path.resolve(), _paths(parent.config, "snakeasp_paths")
        is_in_folder = file.suffix.lower() in ENDINGS and any(map(file.is_relative_to, paths))
        if file in paths or (is_in_folder and not file.name.startswith(".")):
            return PuzzleFile.from_parent(parent, path=file_path)
        return None


class PuzzleFile(pytest.File):
    def collect(self) -> Iterator[PuzzleItem]:
        from snakeasp.cli.tasks import Loader

        loader = Loader(list(map(str, _paths(self.config, "snakeasp_encodings"))))
        for number, task in enumerate(loader.tests_in(str(self.path)), 1):
            line = task.name.removeprefix(str(self.path)).lstrip(":")
            name = f"line{line}" if line else "puzzle"
            name = f"example{number}" if self.path.suffix == ".lp" else name
            yield PuzzleItem.from_parent(self, name=name, task=task, line=int(line or 1))


class PuzzleItem(pytest.Item):
    """Passes just when `snakeasp test` does."""

    def __init__(self, *, task: Task, line: int, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._task, self._line = task, line

    def runtest(self) -> None:
        from snakeasp.api.solving import Solver
        from snakeasp.cli.commands.solving import run_test
        from snakeasp.model.errors import PuzzleError
        from snakeasp.render.reports.results_text import to_text

        timeout = float(self.config.getini("snakeasp_timeout") or 0) or None
        try:
            puzzle = self._task.load()
            with Solver() as solver:
                result = run_test(solver, puzzle, timeout=timeout)
            fault = "" if result.passed else to_text(puzzle, result)
        except PuzzleError as error:
            fault = str(error)
        if fault:
            pytest.fail(fault, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._line - 1, f"{self.path.name} {self.name}"
