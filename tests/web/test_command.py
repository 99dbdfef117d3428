"""`snakeasp serve` as a process. SNAKEASP_COMMAND names an installed one to run instead."""

import os
import re
import signal
import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from snakeasp.cli.commands import serve
from snakeasp.web import server
from tests.support import COMMAND, environment, run, write
from tests.web.samples import ENDLESS, TWO
from tests.web.serving import Setter


@contextmanager
def started(folder, *arguments):
    """The process, in a group of its own, and the first line that it prints."""
    installed = os.environ.get("SNAKEASP_COMMAND")
    process = subprocess.Popen(
        [*([installed] if installed else COMMAND), "serve", "--no-browser", *arguments],
        cwd=folder,
        env=environment(**{"PYTHONPATH": ""} if installed else {}),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )
    try:
        yield process, process.stdout.readline().strip()
    finally:
        process.kill()
        assert "Traceback" not in process.communicate()[1]


@pytest.mark.slow
def test_a_puzzle_is_made_from_a_template_and_saved(tab, tmp_path):
    with started(tmp_path, "--threads", "1") as (_, address):
        user = Setter(tab, address)
        user.button("Chaos snakes 6×6").click()
        expect(tab.locator("#tools [aria-pressed=true]")).to_contain_text("Diamonds")
        user.click("r2c2")
        user.press("1 0")
        expect(user.yaml).to_have_value(re.compile("cell: r2c2, sum: 10"))
        expect(user.headline).to_have_text("Several solutions")
        user.press("Control+s")
        tab.get_by_label("File name").fill("mine")
        user.press("Enter")
        expect(tab.locator("#saved")).to_have_text("Saved")
    assert os.listdir(tmp_path) == ["mine.yaml"]


@pytest.mark.slow
@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 0)])
def test_a_signal_during_a_search_leaves_no_process(tab, tmp_path, number, status):
    write(tmp_path / "p.yaml", ENDLESS)
    with started(tmp_path, "p.yaml", "--port", "0", "--threads", "1") as (process, address):
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[0-9a-f]{32}/", address)
        Setter(tab, address).button("Stop").wait_for()
        process.send_signal(number)
        assert process.wait(60) == status
        with pytest.raises(ProcessLookupError):
            os.killpg(process.pid, 0)
        expect(tab.get_by_role("alert").first).to_contain_text("The server has stopped")


@pytest.mark.slow
def test_work_outlasts_a_server_that_is_killed(tab, tmp_path):
    file = write(tmp_path / "p.yaml", TWO)
    with started(tmp_path, "p.yaml") as (_, address):
        user = Setter(tab, address)
        user.give("r1c1", 1)
        text = user.text()
    expect(user.headline).to_have_text("Not connected")
    with tab.expect_download() as download:
        user.button("Download the YAML").click()
    assert download.value.path().read_text() == text != file.read_text()
    with started(tmp_path, "p.yaml") as (_, address):
        Setter(tab, address).button("Restore it").click()
        expect(user.yaml).to_have_value(text)


def test_what_cannot_be_served_is_said(tmp_path, monkeypatch):
    def refusal(*arguments):
        done = run("serve", "--no-browser", *arguments, cwd=tmp_path)
        assert (done.returncode, done.stdout) == (2, "")
        return done.stderr

    with server.listen(0) as taken:
        assert "cannot use port" in refusal("--port", taken.getsockname()[1])
    assert "its folder does not exist" in refusal("nowhere/p.yaml")
    assert "no such file" in refusal("nothing")
    assert "no such folder of encodings" in refusal("--encodings", "nowhere")
    monkeypatch.setattr(serve, "find_spec", lambda _name: None)
    assert "pip install aiohttp" in refusal()
