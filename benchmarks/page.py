"""python -m benchmarks.page: the live page's time from an edit to its verdict, and its memory."""

import json
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from statistics import geometric_mean, median
from tempfile import TemporaryDirectory

import click
from playwright.sync_api import Browser, Page, sync_playwright

import snakeasp
from benchmarks import measuring

_COMMAND = [sys.executable, "-m", "snakeasp"]
_MEMORY_PUZZLE = measuring.ROOT / "tests/cases/puzzles/hungry_snakes/two-snakes-at-lunch.yaml"
_PAUSE_MILLISECONDS = 400

# From the key going down until the frame after the one that shows the verdict has begun.
_STOPWATCH = """() => {
    const verdict = document.querySelector("#verdict");
    window.timed = new Promise((resolve) => addEventListener("keydown", ({timeStamp}) => {
        let wasChecking = false;
        new MutationObserver((_, observer) => {
            const {status} = verdict.dataset;
            wasChecking ||= status === "checking";
            if (!wasChecking || status === "checking") return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(
                () => resolve([(performance.now() - timeStamp) / 1000, status])));
        }).observe(verdict, {attributes: true});
    }, {once: true, capture: true}));
}"""


@click.command(context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.option(
    "--cases",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The folder with founding/ and sketches/.  [default: the project's snake puzzles]",
)
@click.option("--cap", type=click.FloatRange(0, min_open=True), default=60, help="Seconds a run.")
@click.option("--repeats", type=click.IntRange(0), default=3, help="Runs to take the median of.")
@click.option("--only", metavar="TEXT", default="", help="Puzzles with this text in their names.")
@click.option(
    "--edits", type=click.IntRange(0), default=500, help="Edits to watch the memory over."
)
@click.option(
    "--edited",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    default=_MEMORY_PUZZLE,
    show_default=_MEMORY_PUZZLE.stem,
    help="The puzzle for those edits.",
)
def benchmark(
    cases: Path | None, cap: float, repeats: int, only: str, edits: int, edited: Path
) -> None:
    """Time the page in Chromium against the command `solve`. It needs Linux."""
    if not (program := shutil.which("chromium")):
        raise click.UsageError("this needs chromium on the PATH")
    folders = (
        [cases / "founding", cases / "sketches"]
        if cases
        else [measuring.ROOT / "puzzles" / name for name in ("chaos_snakes", "hungry_snakes")]
    )
    files = [file for each in folders for file in sorted(each.glob("*.yaml")) if only in file.stem]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        if repeats:
            _time_table(
                browser, [f for f in files if "\nplace:" not in f.read_text()], cap, repeats
            )
        if edits:
            _memory_table(browser, edited, edits)


def _time_table(browser: Browser, files: list[Path], cap: float, repeats: int) -> None:
    click.echo("| Puzzle | Verdict | Edit to verdict, s | `solve`, s | Ratio |")
    click.echo("| --- | --- | ---: | ---: | ---: |")
    ratios = []
    for file in files:
        ours, theirs, verdicts = [], [], set()
        with _served(file, cap) as (address, _):
            for _ in range(repeats):
                seconds, status = _edit_to_verdict(browser, address, file)
                run = measuring.run([*_COMMAND, "solve", str(file), "--json"], cap)
                ours.append(min(seconds, cap))
                theirs.append(min(run.wall_seconds, cap))
                verdicts |= {status, json.loads(run.output or "{}").get("status", "unknown")}
        proved = verdicts - {"found", "unknown"}
        if len(proved) > 1 or "error" in proved:
            raise click.ClickException(f"{file.name}: the verdicts are {sorted(proved)}")
        ratios.append(median(ours) / median(theirs))
        times = (f"> {cap:g}" if median(t) >= cap else f"{median(t):.2f}" for t in (ours, theirs))
        cells = file.stem, min(proved, default="-"), *times, f"{ratios[-1]:.2f}"
        click.echo(f"| {' | '.join(cells)} |")
    if ratios:
        click.echo(f"\nGeometric mean {geometric_mean(ratios):.2f}, worst {max(ratios):.2f}.\n")


def _edit_to_verdict(browser: Browser, address: str, file: Path) -> tuple[float, str]:
    """A digit is tried and taken away again, which leaves the puzzle that `solve` is given."""
    puzzle = snakeasp.load(file)
    marked = {cell for clue in puzzle.clues for cell in clue.cells}
    with _opened(browser, address) as page:
        _click(page, next(cell for cell in puzzle.board.cells if cell not in marked))
        page.keyboard.press("1")
        _wait_for_the_server(page)
        page.wait_for_timeout(_PAUSE_MILLISECONDS)
        page.evaluate(_STOPWATCH)
        page.keyboard.press("Delete")
        seconds, status = page.evaluate("window.timed")
    return seconds, status


def _memory_table(browser: Browser, file: Path, edits: int) -> None:
    """Digits of the solution and wrong ones come and go. One edit in two is left to finish."""
    click.echo("| Edits | Server, MB | Solvers, MB | Solvers | Page's heap, MB | Page's nodes |")
    click.echo("| ---: | ---: | ---: | ---: | ---: | ---: |")
    puzzle, random = snakeasp.load(file), Random(0)
    marked = {cell for clue in puzzle.clues for cell in clue.cells}
    free = [cell for cell in puzzle.board.cells if cell not in marked]
    with _served(file, 60) as (address, server), _opened(browser, address) as page:
        tools = page.context.new_cdp_session(page)
        for done in range(1, edits + 1):
            if done % 2:
                _click(page, random.choice(free))
            page.keyboard.press(str(random.choice(puzzle.board.digits)) if done % 2 else "Delete")
            _wait_for_the_server(page)
            is_measured = done % max(edits // 5, 1) == 0
            if random.random() < 0.5 or is_measured:
                page.locator("#verdict[aria-busy=false]").wait_for()
            if is_measured:
                tools.send("HeapProfiler.collectGarbage")
                heap = tools.send("Runtime.getHeapUsage")["usedSize"] / 2**20
                nodes = tools.send("Memory.getDOMCounters")["nodes"]
                solvers = list(map(_megabytes, _children(server)))
                sizes = f"{_megabytes(server):.0f} | {sum(solvers):.0f} | {len(solvers)}"
                click.echo(f"| {done} | {sizes} | {heap:.1f} | {nodes} |")


@contextmanager
def _served(file: Path, cap: float) -> Iterator[tuple[str, int]]:
    """The address and the process of a server on a copy of the file."""
    with TemporaryDirectory() as folder:
        copy = shutil.copy(file, folder)
        command = [*_COMMAND, "serve", str(copy), "--no-browser", "--timeout", str(cap)]
        server = subprocess.Popen(
            command,
            cwd=measuring.ROOT,
            text=True,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        try:
            assert server.stdout
            yield server.stdout.readline().strip(), server.pid
        finally:
            server.send_signal(signal.SIGINT)
            server.communicate()


@contextmanager
def _opened(browser: Browser, address: str) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 1440, "height": 850}) as context:
        page = context.new_page()
        page.set_default_timeout(0)
        page.goto(address)
        page.locator("#picture svg").wait_for()
        yield page


def _click(page: Page, cell: snakeasp.Cell) -> None:
    x, y = page.evaluate(
        """([x, y]) => {
            const at = new DOMPoint(x, y).matrixTransform(window.marks.getScreenCTM());
            return [at.x, at.y];
        }""",
        [cell.column - 0.5, cell.row - 0.5],
    )
    page.mouse.click(x, y)


def _wait_for_the_server(page: Page) -> None:
    page.evaluate("import('./core/connection.js').then(({inTurn}) => inTurn(() => {}))")


def _children(process: int) -> Iterator[int]:
    for status in Path("/proc").glob("[0-9]*/status"):
        with suppress(OSError):
            if f"\nPPid:\t{process}\n" in status.read_text():
                yield int(status.parent.name)


def _megabytes(process: int) -> float:
    with suppress(OSError), open(f"/proc/{process}/status") as status:
        return sum(int(line.split()[1]) for line in status if line.startswith("VmRSS:")) / 1024
    return 0.0


if __name__ == "__main__":
    benchmark()
