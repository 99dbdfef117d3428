"""A server on a folder of the test's own, and what a setter does on its page."""

import asyncio
import queue
import re
import threading
from contextlib import contextmanager

from snakeasp.render.figures.palette import SOLVED
from snakeasp.render.pictures.scene import digit_size
from snakeasp.render.pictures.svg import CELL
from snakeasp.web import server
from snakeasp.web.live.workspace import Workspace

_DIGITS = f'#picture text:is([fill="{SOLVED}"], [font-size="{digit_size(9) * CELL:.1f}"])'


@contextmanager
def served(source, port=0, **options):
    """The page's address. The server runs in a thread of this process."""
    workspace = Workspace(source, **{"threads": 1, "timeout": 60} | options)
    started = queue.Queue()

    async def serve():
        ending, loop = asyncio.Event(), asyncio.get_running_loop()

        def announce(address):
            started.put((address, lambda: loop.call_soon_threadsafe(ending.set)))

        await server.serve(workspace, server.listen(port), announce, ending)

    thread = threading.Thread(target=lambda: asyncio.run(serve()))
    thread.start()
    address, stop = started.get(timeout=60)
    try:
        yield address
    finally:
        stop()
        thread.join()


class Setter:
    """Clicks land where the picture has its grid, so a misplaced overlay fails every test."""

    def __init__(self, page, address):
        self.page = page
        self.yaml = page.get_by_label("YAML", exact=True)
        self.headline = page.locator("#headline")
        page.goto(address)
        page.locator("#picture svg").wait_for(state="attached")

    def point(self, cell, down=0.0, right=0.0):
        """Between cells, a place is spelt as r2c3.5."""
        row, column = map(float, re.findall(r"[\d.]+", cell))
        return self.page.evaluate(
            """([x, y]) => {
                const matrix = document.querySelector("#picture svg > g").getScreenCTM();
                const point = new DOMPoint(64 * x, 64 * y).matrixTransform(matrix);
                return [point.x, point.y];
            }""",
            [column - 0.5 + right, row - 0.5 + down],
        )

    def click(self, cell, **offset):
        self.page.mouse.click(*self.point(cell, **offset))

    def drag(self, cells, *, steps=2, lets_go=True):
        first, *rest = (self.point(cell) for cell in cells.split())
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for point in rest:
            self.page.mouse.move(*point, steps=steps)
        if lets_go:
            self.page.mouse.up()

    def open(self, text):
        """Another puzzle, without the dialog."""
        self.page.evaluate(
            """async (text) => {
                const {call, inTurn} = await import("./core/connection.js");
                await inTurn(() => call({do: "open", text}));
            }""",
            text,
        )

    def stop_the_clock(self):
        """From now on, a number that is being typed ends only with `do("pause")`."""
        self.page.clock.install(time=0)
        self.page.clock.pause_at(1000)

    def do(self, script):
        """Steps such as "pick killer; drag r1c1 r1c2; press 1 5; shift click r1c3"."""
        for step in script.split("; "):
            verb, _, words = step.partition(" ")
            if verb == "shift":
                self.page.keyboard.down("Shift")
                self.do(words)
                self.page.keyboard.up("Shift")
            elif verb == "flick":
                self.drag(words, steps=1)
            elif verb == "pause":
                self.page.clock.run_for(2000)
            elif verb == "button":
                self.page.get_by_role("button", name=words).first.click()
            elif verb == "switch":
                self.page.get_by_role("switch").first.click()
            elif verb == "tick":
                self.page.get_by_label(words).click()
            elif verb == "menu":
                label, option = words.split("=")
                self.page.get_by_label(label).focus()
                self.page.get_by_label(label).select_option(option)
            elif verb == "fill":
                label, text = words.split("=")
                self.page.get_by_label(label, exact=True).click()
                self.press(f"Control+a {' '.join(text)} Enter")
            else:
                getattr(self, verb)(words)
            self.settled()

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def give(self, cell, digit):
        self.click(cell)
        self.page.keyboard.type(str(digit))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def pick(self, words):
        self.button("Add a rule").click()
        self.page.get_by_label("Search the rules").fill(words)
        self.page.locator("#rule-list [data-marked]").wait_for()
        self.press("Enter")

    def settled(self):
        """Wait until all that was done has reached the server, and its searches have ended."""
        self.page.evaluate("import('./core/connection.js').then(({inTurn}) => inTurn(() => {}))")
        self.page.locator("#verdict[aria-busy=false]").wait_for()

    def text(self):
        self.settled()
        return self.yaml.input_value()

    def digit(self, cell):
        """The given, the solved digit or the pencil marks in a cell, in the end."""
        self.settled()
        (left, top), (right, bottom) = (self.point(cell, way, way) for way in (-0.5, 0.5))
        texts = self.page.locator(_DIGITS).evaluate_all(
            """(texts) => texts.map((text) => {
                const {x, y, width, height} = text.getBoundingClientRect();
                return [x + width / 2, y + height / 2, text.textContent];
            })"""
        )
        return "".join(
            sorted(text for x, y, text in texts if left < x < right and top < y < bottom)
        )
