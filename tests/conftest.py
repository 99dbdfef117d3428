from pathlib import Path

import pytest

from tests.browser import browser, new_context, tab  # noqa: F401


def pytest_addoption(parser):
    parser.addoption("--cases", type=Path, help="a folder of other people's puzzles and links")


@pytest.fixture
def cases(request):
    folder = request.config.getoption("--cases")
    if folder is None or not folder.is_dir():
        pytest.skip("needs --cases FOLDER")
    return folder
