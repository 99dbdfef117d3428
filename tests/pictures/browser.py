"""Headless Chromium on a local file, driven over a pair of pipes with the DevTools protocol."""

import json
import os
import select
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count

PROGRAM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)

_FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --remote-debugging-pipe --window-size=1280,900"""
_KEY_CODES = {"ArrowLeft": 37, "ArrowRight": 39, "Home": 36, "End": 35, " ": 32}
_PATIENCE = 120


class Page:
    """`faults` gathers the script errors and the refusals that the browser reports."""

    def __init__(self, process, url):
        self.faults = []
        self._process = process
        self._unread = b""
        self._numbers = count(1)
        self._session = {}
        target = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", **target, flatten=True)
        for domain in "Page", "Runtime", "Log":
            self.call(f"{domain}.enable")
        self._url = url
        self.load()

    def load(self, *, scripts=True):
        self.value("window.isStale = true")
        self.call("Emulation.setScriptExecutionDisabled", value=not scripts)
        self.call("Page.navigate", url=self._url)
        self.wait_for("!window.isStale && document.readyState == 'complete'")

    def resize(self, width, height):
        screen = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": True}
        self.call("Emulation.setDeviceMetricsOverride", **screen)

    def call(self, method, **parameters):
        number = next(self._numbers)
        message = {"id": number, "method": method, "params": parameters, **self._session}
        os.write(self._process.stdin.fileno(), json.dumps(message).encode() + b"\0")
        while (reply := self._receive()).get("id") != number:
            if reply.get("method") in ("Runtime.exceptionThrown", "Log.entryAdded"):
                self.faults.append(reply["params"])
        return reply["result"]

    def value(self, expression):
        reply = self.call(
            "Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True
        )
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def wait_for(self, condition):
        for _ in range(_PATIENCE * 20):
            if self.value(condition):
                return
            select.select([], [], [], 0.05)
        raise AssertionError(f"never so: {condition}")

    def texts(self, selector):
        """The text of each such element that is in sight."""
        return self.value(
            f"[...document.querySelectorAll({json.dumps(selector)})]"
            ".filter(each => each.checkVisibility() && each.getClientRects().length)"
            ".map(each => each.textContent)"
        )

    def click(self, selector):
        self.value(f"document.querySelector({json.dumps(selector)}).click()")

    def press(self, key):
        details = {"key": key, "windowsVirtualKeyCode": _KEY_CODES[key]}
        details |= {"code": "Space", "text": key} if key == " " else {}
        self.call("Input.dispatchKeyEvent", type="keyDown", **details)
        self.call("Input.dispatchKeyEvent", type="keyUp", **details)

    def _receive(self):
        while b"\0" not in self._unread:
            assert select.select([self._process.stdout], [], [], _PATIENCE)[0], "no answer"
            chunk = os.read(self._process.stdout.fileno(), 1 << 16)
            assert chunk, "the browser has gone"
            self._unread += chunk
        message, _, self._unread = self._unread.partition(b"\0")
        return json.loads(message)


@contextmanager
def opened(file, profile):
    # Chromium takes commands on descriptor 3 and answers on 4. As root it has no sandbox.
    wiring = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh"]
    flags = [*_FLAGS.split(), f"--user-data-dir={profile}", *["--no-sandbox"] * (os.geteuid() == 0)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*wiring, PROGRAM, *flags], **pipes) as process:
        try:
            yield Page(process, file.as_uri())
        finally:
            process.terminate()
