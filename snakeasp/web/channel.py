"""One tab's connection: requests in, one at a time, and the latest of each kind of news out."""

import asyncio
import json
import logging
from contextlib import suppress
from typing import Any

from aiohttp import WSCloseCode, WSMsgType, web

from snakeasp.model.errors import PuzzleError
from snakeasp.web.live.folder import Refused
from snakeasp.web.live.tab import SearchUpdate, Tab, Update
from snakeasp.web.live.workspace import Workspace
from snakeasp.web.printing import Printer
from snakeasp.web.requests import perform
from snakeasp.web.wording import for_the_page

_POLL_SECONDS = 0.25
# Drawing a picture for each new candidate would take its time from the search.
_SECONDS_BETWEEN_PICTURES = 0.12

_log = logging.getLogger(__name__)


class Channel:
    def __init__(self, workspace: Workspace, connection: web.WebSocketResponse) -> None:
        self.printer = Printer()
        self._workspace = workspace
        self._connection = connection
        self._loop = asyncio.get_running_loop()
        self._news: dict[type, Update] = {}
        self._sent: dict[type, dict[str, Any]] = {}
        self._has_news = asyncio.Event()
        self._is_urgent = asyncio.Event()
        self._sending = asyncio.Lock()

    async def run(self, key: str | None, name: str | None) -> None:
        tab = await asyncio.to_thread(Tab, self._workspace, self._post, key, name)
        ending = asyncio.Event()
        sender = asyncio.create_task(self._send_news())
        poller = asyncio.create_task(self._poll(tab, ending))
        try:
            await self._send({"hello": {"hasSource": self._workspace.has_source}})
            async for message in self._connection:
                if message.type is WSMsgType.TEXT:
                    outcome = await asyncio.to_thread(self._outcome, tab, message.data)
                    await self._flush()
                    await self._send({"done": outcome})
        finally:
            sender.cancel()
            ending.set()
            await poller
            await asyncio.to_thread(tab.close)

    async def close(self) -> None:
        if self._connection.prepared:
            await self._connection.close(code=WSCloseCode.GOING_AWAY)

    def _outcome(self, tab: Tab, text: str) -> dict[str, Any]:
        try:
            return perform(self._workspace, tab, text)
        except Refused as refusal:
            return {"refused": str(refusal)}
        except PuzzleError as error:
            messages = (for_the_page(problem.message) for problem in error.problems[:3])
            return {"refused": "\n".join(messages)}
        except Exception as fault:
            _log.exception("a request failed")
            return {"refused": f"A fault in snakeasp: {fault!r}"}

    def _post(self, update: Update) -> None:
        self._loop.call_soon_threadsafe(self._queue, update)

    def _queue(self, update: Update) -> None:
        kind = type(update.found if isinstance(update, SearchUpdate) else update)
        self._news.pop(kind, None)
        self._news[kind] = update
        self._has_news.set()
        if not (isinstance(update, SearchUpdate) and update.found.progress):
            self._is_urgent.set()

    async def _send_news(self) -> None:
        while await self._has_news.wait():
            await self._flush()
            with suppress(asyncio.TimeoutError):
                await asyncio.wait_for(self._is_urgent.wait(), _SECONDS_BETWEEN_PICTURES)

    async def _flush(self) -> None:
        async with self._sending:
            news, self._news = self._news, {}
            self._has_news.clear()
            self._is_urgent.clear()
            for kind, update in news.items():
                try:
                    message = await asyncio.to_thread(self.printer.message, update)
                except Exception as fault:
                    _log.exception("an answer could not be shown")
                    message = {"fault": f"A fault in snakeasp: {fault!r}"}
                # Most reports of progress change nothing that the page shows.
                is_progress = isinstance(update, SearchUpdate) and update.found.progress
                if not (is_progress and message == self._sent.get(kind)):
                    await self._send(message)
                self._sent[kind] = message

    async def _send(self, message: dict[str, Any]) -> None:
        with suppress(ConnectionError):  # the loop over requests ends by itself
            await self._connection.send_str(json.dumps(message))

    async def _poll(self, tab: Tab, ending: asyncio.Event) -> None:
        while not ending.is_set():
            try:
                await asyncio.to_thread(tab.poll)
            except Exception:
                _log.exception("the files could not be looked at")
            with suppress(asyncio.TimeoutError):
                await asyncio.wait_for(ending.wait(), _POLL_SECONDS)
