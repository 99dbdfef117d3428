"""The routes, and starting and stopping."""

import asyncio
import secrets
import signal
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from aiohttp import web

from snakeasp.text.characters import MAX_BYTES
from snakeasp.web.channel import Channel
from snakeasp.web.guards import EMBEDDED_POLICY, LOOPBACK, Gate, add_headers
from snakeasp.web.live.workspace import Workspace

MAX_TABS = 16
MAX_REQUEST = 3 * MAX_BYTES
"""Room for the largest puzzle file, with the escapes of JSON."""

_STATIC = Path(__file__).with_name("static")
# Not left to the system's table, which on some machines calls a script plain text.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


def listen(port: int) -> socket.socket:
    return socket.create_server((LOOPBACK, port))


def open_browser(address: str) -> None:
    threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()


def run(workspace: Workspace, listening: socket.socket, announce: Callable[[str], object]) -> None:
    """Serve until a signal ends it. After Ctrl-C, KeyboardInterrupt is raised."""

    async def until_signalled() -> int:
        ending, signals = asyncio.Event(), []

        def end(number: int) -> None:
            signals.append(number)
            ending.set()

        for name in "SIGINT", "SIGTERM", "SIGHUP":
            with suppress(AttributeError, NotImplementedError):  # Windows
                number = getattr(signal, name)
                if name == "SIGINT" or signal.getsignal(number) != signal.SIG_IGN:  # nohup
                    asyncio.get_running_loop().add_signal_handler(number, end, number)
        await serve(workspace, listening, announce, ending)
        return signals[0]

    if asyncio.run(until_signalled()) == signal.SIGINT:
        raise KeyboardInterrupt


async def serve(
    workspace: Workspace,
    listening: socket.socket,
    announce: Callable[[str], object],
    ending: asyncio.Event,
) -> None:
    gate = Gate(listening.getsockname()[1], secrets.token_hex(16))
    runner = web.AppRunner(_application(workspace, gate), access_log=None, shutdown_timeout=5)
    await runner.setup()
    try:
        await web.SockSite(runner, listening).start()
        announce(gate.address)
        await ending.wait()
    finally:
        workspace.close()
        await runner.cleanup()


def _application(workspace: Workspace, gate: Gate) -> web.Application:
    routes, channels = web.RouteTableDef(), set[Channel]()
    paths = (path for path in _STATIC.rglob("*") if path.suffix in _TYPES)
    files = {path.relative_to(_STATIC).as_posix(): path for path in paths}

    @routes.get("/{token}")
    async def with_slash(request: web.Request) -> web.Response:
        raise web.HTTPFound(f"{request.path}/")

    @routes.get("/{token}/socket")
    async def tab(request: web.Request) -> web.WebSocketResponse:
        if len(channels) >= MAX_TABS:
            raise web.HTTPServiceUnavailable(text=f"At most {MAX_TABS} tabs can be open.")
        connection = web.WebSocketResponse(max_msg_size=MAX_REQUEST, compress=False, timeout=1)
        channels.add(channel := Channel(workspace, connection))
        try:
            await connection.prepare(request)
            await channel.run(request.query.get("key"), request.query.get("name"))
        finally:
            channels.remove(channel)
        return connection

    @routes.get("/{token}/pages/{key}")
    async def embedded(request: web.Request) -> web.Response:
        for channel in channels:
            if page := channel.printer.pages.get(request.match_info["key"]):
                headers = {"Content-Security-Policy": EMBEDDED_POLICY}
                return web.Response(text=page, content_type="text/html", headers=headers)
        raise web.HTTPNotFound

    @routes.get("/{token}/{name:.*}")
    async def static(request: web.Request) -> web.Response:
        if not (path := files.get(request.match_info["name"] or "index.html")):
            raise web.HTTPNotFound
        return web.Response(text=path.read_text("utf-8"), content_type=_TYPES[path.suffix])

    application = web.Application(middlewares=[gate.check], client_max_size=1024)
    application.on_response_prepare.append(add_headers)
    application.on_shutdown.append(lambda _: asyncio.gather(*map(Channel.close, channels)))
    application.add_routes(routes)
    return application
