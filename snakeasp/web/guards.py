"""Who may use the server, and what the browser may do with its pages."""

import secrets
from typing import NamedTuple

from aiohttp import web
from aiohttp.typedefs import Handler

LOOPBACK = "127.0.0.1"

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "frame-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"
)
EMBEDDED_POLICY = "sandbox allow-scripts; frame-ancestors 'self'"
"""For a page of `draw`, which brings a policy of its own, and has no business with the server."""

_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Gate(NamedTuple):
    """The token is part of every path. A cookie would also go to servers on other ports."""

    port: int
    token: str

    @property
    def address(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/{self.token}/"

    @web.middleware
    async def check(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        host, origin = (request.headers.get(name) for name in ("Host", "Origin"))
        ports = [f":{self.port}"] + [""] * (self.port == 80)
        if host not in [name + port for name in (LOOPBACK, "localhost") for port in ports]:
            raise web.HTTPForbidden(text="This server answers only to 127.0.0.1 and localhost.")
        if origin not in (None, f"http://{host}"):
            raise web.HTTPForbidden(text="This server answers only to its own page.")
        offered = request.raw_path[1:].partition("/")[0].encode(errors="replace")
        if not secrets.compare_digest(offered, self.token.encode()):
            advice = "Open the whole address that 'snakeasp serve' printed."
            raise web.HTTPForbidden(text=f"{advice} It is new with each start.")
        return await handler(request)


async def add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
