import time
from pathlib import Path

import pytest

from snakeasp.solver.engine.session import Session
from tests.browser import browser, new_context, tab  # noqa: F401


def pytest_addoption(parser):
    parser.addoption("--cases", type=Path, help="a folder of other people's puzzles and links")


@pytest.fixture
def cases(request):
    folder = request.config.getoption("--cases")
    if folder is None or not folder.is_dir():
        pytest.skip("needs --cases FOLDER")
    return folder


@pytest.fixture
def time_from_the_first_answer(monkeypatch):
    """A timeout then stops a search that has found something, however slow the machine is."""
    time_to_wait = Session._time_to_wait

    def held_back(self, phase):
        if not self.found:
            self._started = time.monotonic()
        return time_to_wait(self, phase)

    monkeypatch.setattr(Session, "_time_to_wait", held_back)
