from contextlib import ExitStack

import pytest

from snakeasp.model.results import SolveResult
from snakeasp.web.live import searches
from tests.support import write
from tests.web.serving import Setter, served


@pytest.fixture
def no_searches(monkeypatch):
    """For tests that are about the edits alone."""
    undecided = searches.LiveVerdict(SolveResult("unknown"), is_running=False)
    monkeypatch.setattr(searches, "follow", lambda _p, _known, report, _options: report(undecided))


@pytest.fixture
def setter(tmp_path, new_context, caplog):
    """Opens the page on p.yaml with this text or, without one, on the empty folder."""
    with ExitStack() as stack:

        def opened(text=None, *, serving=None, **screen):
            source = tmp_path if text is None else write(tmp_path / "p.yaml", text)
            address = stack.enter_context(served(source, **serving or {}))
            return Setter(new_context(**screen).new_page(), address)

        yield opened
    assert [record.getMessage() for record in caplog.get_records("call")] == []
