"""Who gets in, and what a request may be. Every request goes to the test's own server."""

import asyncio
import http.client
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from urllib.parse import urlsplit

import aiohttp
import pytest
from playwright.sync_api import expect

from snakeasp.web import server
from tests.support import write
from tests.web.samples import TOTALS, TWO
from tests.web.serving import served

UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "c2l4dGVlbiBsZXR0ZXJzIQ==",
}


@pytest.fixture
def address(tmp_path):
    with served(write(tmp_path / "p.yaml", TWO)) as address:
        yield address


def get(address, path, **headers):
    """`{token}` in the path and `{port}` in a header stand for the right ones."""
    parts = urlsplit(address)
    connection = http.client.HTTPConnection(parts.hostname, parts.port, timeout=60)
    headers = {name: value.format(port=parts.port) for name, value in headers.items()}
    connection.request("GET", path.format(token=parts.path.strip("/")), headers=headers)
    with connection.getresponse() as response:
        connection.close()
        return response


def outcomes(address, *texts):
    """What each request leads to; the code of the closing if the server hangs up."""

    async def exchange():
        found = []
        async with aiohttp.ClientSession() as client, client.ws_connect(f"{address}socket") as ws:
            for text in texts:
                await ws.send_str(text)
                async for message in ws:
                    if "done" in message.json():
                        found.append(message.json()["done"])
                        break
                else:
                    found.append("closed")
        return found

    # Playwright may have a loop running in this thread.
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, exchange()).result(60)


def test_it_listens_on_loopback_only():
    with server.listen(0) as listening:
        assert listening.getsockname()[0] == "127.0.0.1"


def test_every_path_needs_the_token(address):
    assert get(address, "/{token}/").status == get(address, "/{token}/main.js").status == 200
    assert get(address, "/{token}").status == 302
    for path in "/", "/main.js", "/socket", "/{token}0/", "/0{token}/", "/x/{token}/", "/%C3%A9/":
        assert get(address, path).status == get(address, path, **UPGRADE).status == 403, path


def test_host_and_origin_must_be_its_own(address):
    for path, more, status in ("/{token}/", {}, 200), ("/{token}/socket", UPGRADE, 101):
        assert get(address, path, Host="localhost:{port}", **more).status == status
        assert get(address, path, Origin="http://127.0.0.1:{port}", **more).status == status
        for host in "other.test:{port}", "127.0.0.1", "localhost.other.test:{port}":
            assert get(address, path, Host=host, **more).status == 403
        for origin in "http://other.test", "null", "http://127.0.0.1:1":
            assert get(address, path, Origin=origin, **more).status == 403


def test_only_the_pages_own_files_are_served(address):
    for path in "p.yaml", "../server.py", "..%2Fserver.py", "core/../../server.py", "pages/x":
        assert get(address, "/{token}/" + path).status == 404
    headers = get(address, "/{token}/").headers
    assert headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert headers["Referrer-Policy"] == "no-referrer"


def test_a_bad_request_is_refused_and_the_next_is_served(address, caplog):
    edits = [{"given": "x", "digit": 1}, {"put": "thermos", "index": None, "fields": [1]}, None]
    requests = [
        *({"do": "edit", "version": "", "edit": edit} for edit in edits),
        {"do": "ask", "kind": "nothing"},
        {"do": "open", "size": 10**9},
        {"do": "open", "template": "../pyproject"},
        {"do": "open", "name": "a\0.yaml"},
        {"do": "open", "name": "a" * 5000 + ".yaml"},
        {"do": "restore", "key": "../p"},
        {"do": "save", "name": "no/such/folder.yaml"},
        {"do": "type", "version": "", "text": "\ud800"},
        {"do": "type", "version": "", "text": "#" * 1_000_001},
    ]
    *bad, good = outcomes(address, "", "[" * 10**5, *map(json.dumps, requests), '{"do": "list"}')
    assert [each for each in bad if "refused" not in each or "fault" in each["refused"]] == []
    assert (good["listing"]["files"], caplog.records) == (["p.yaml"], [])


def test_a_request_has_a_size_limit(address):
    with suppress(ConnectionError):  # it may hang up before the whole is sent
        assert outcomes(address, " " * (server.MAX_REQUEST + 1)) == ["closed"]
    assert "listing" in outcomes(address, '{"do": "list"}')[0]


@pytest.mark.slow
def test_users_text_stays_text_and_nothing_is_fetched_from_elsewhere(setter, tmp_path):
    markup = "<img src=x onerror=window.ran=1>"
    write(tmp_path / "totals.lp", TOTALS.replace("The two cells", markup))
    write(tmp_path / f"{markup}.yaml", TWO)
    user = setter(
        f"title: {markup}\nsize: 4\nrules:\n  hungry_snakes:\n"
        f"    - {{name: '{markup}', body: r1c1 r1c2, hideout: r0c2, size: 5}}\n"
    )
    page, fetched = user.page, []
    page.on("request", lambda request: fetched.append(request.url))
    page.reload()
    expect(page.locator("h1")).to_have_text(markup)
    expect(page.locator("#legend")).to_contain_text(markup)
    user.pick("totals")
    expect(page.locator("#inspector")).to_contain_text(markup)
    user.yaml.fill(f"size: 4\n{markup}: 1\n")
    expect(page.locator("#problems")).to_contain_text(markup)
    user.button("New or open").click()
    expect(page.locator("#files")).to_contain_text(markup)
    assert (page.locator("img").count(), page.evaluate("window.ran")) == (1, None)
    assert fetched
    assert [url for url in fetched if not url.startswith(page.url)] == []
    page.goto(page.url[:-2] + "x/")
    expect(page.locator("body")).to_contain_text("Open the whole address")
