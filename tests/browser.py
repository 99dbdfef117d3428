"""A browser, driven by Playwright. `tests/conftest.py` makes these fixtures known to every test."""

import os
import shutil

import pytest

PATIENCE = 60_000
"""Milliseconds. No test measures time, so this only ends one that hangs."""

IS_FIREFOX = os.environ.get("SNAKEASP_BROWSER") == "firefox"

_PROGRAMS = (
    ("firefox-esr", "firefox") if IS_FIREFOX else ("chromium", "chromium-browser", "google-chrome")
)


@pytest.fixture(scope="module")
def browser():
    """Without a browser the test is skipped, unless SNAKEASP_NEED_BROWSER is set, as in CI."""
    program = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    if program is None:
        refuse = pytest.fail if os.environ.get("SNAKEASP_NEED_BROWSER") else pytest.skip
        refuse(f"needs {_PROGRAMS[0]} on the PATH")

    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        if IS_FIREFOX:  # the stock one, over WebDriver BiDi
            launched = playwright.firefox.launch(executable_path=program, channel="moz-firefox")
        else:
            launched = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        yield launched
        launched.close()


@pytest.fixture
def new_context(browser):
    """Opens a browser profile with Playwright's options. An error in a script fails the test."""
    contexts, faults = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def opened(**options):
        context = browser.new_context(**{"viewport": {"width": 1280, "height": 900}} | options)
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda fault: faults.append(fault.error.stack or fault.error))
        context.on("console", note)
        contexts.append(context)
        return context

    yield opened
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def tab(new_context):
    """An empty Playwright page."""
    return new_context().new_page()
