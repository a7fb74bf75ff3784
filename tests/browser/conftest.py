"""Real Chromium against the real server, over plain HTTP under a name that is not localhost.

With `--site`, tests also run against the static site: `some` are those marked `site`, and `all`
adds every one that does not ask for the `server`. One that opens a second device is then skipped.
"""

import asyncio
import json
import os

import pytest
from playwright.sync_api import expect, sync_playwright

from galoppo.server.worker import Worker, start_process
from tests.browser.chromium import HOW_TO_GET, NAME, PHONE, find_chromium, launch
from tests.browser.no_media import NO_MEDIA
from tests.browser.page_time import FEW_FRAMES
from tests.browser.pixels import UNPAINTED
from tests.serving import ServerProcess, ServerThread
from tests.site.hosting import FOLDER, StaticHost

expect.set_options(timeout=30_000)

CHEAP_FLAGS = (
    "--audio-buffer-size=8192",  # nobody listens, and it wakes less
    # A page is closed before optimising its code has paid off.
    "--js-flags=--max-opt=1,--no-wasm-tier-up,--no-wasm-dynamic-tiering",
)

# A roll mixes the server's seeded secret with the device's salt, so the salt is fixed as well,
# unless a test sets `window.ownSalts`.
# The caller picks its lines with Math.random.
REPEATABLE = """{
    const fixed = (text) =>
        window.ownSalts ? text : text?.replace(/"salt":"[^"]+"/, '"salt":"fixed"');
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
        send.call(this, fixed(text));
    };
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
        if (message.type === "start") window.engine = this;
        if (this !== window.engine) return postMessage.call(this, message, ...rest);
        postMessage.call(this, { ...message, text: fixed(message.text), seed: 1, botDelay: 0 });
    };
    let state = 1;
    Math.random = () => (state = state * 48271 % 2147483647) / 2147483647;
}"""


def prepare(context, media=False):
    """Make the context's pages repeatable and cheap to run."""
    context.add_init_script(REPEATABLE + FEW_FRAMES + UNPAINTED + ("" if media else NO_MEDIA))


def pytest_generate_tests(metafunc):
    if "backend" in metafunc.fixturenames:
        wanted, marked = metafunc.config.getoption("site"), metafunc.definition.get_closest_marker
        able = wanted == "all" and "server" not in metafunc.fixturenames
        if able or (wanted and marked("site")):
            metafunc.parametrize("backend", ["served", "site"])


@pytest.fixture(scope="package")
def browser():
    if find_chromium() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(HOW_TO_GET)
    # Not for the whole run: while Playwright is up, its event loop stops asyncio.run elsewhere.
    with sync_playwright() as playwright:
        yield launch(playwright, *CHEAP_FLAGS)


@pytest.fixture(scope="package")
def odds_worker():
    with start_process() as process:
        yield process


@pytest.fixture
def server(tmp_path, request, monkeypatch, odds_worker):
    """In a thread and with a shared worker, which saves seconds, unless marked `process`."""

    async def run(_, job):
        return await asyncio.wrap_future(odds_worker.submit(job))

    monkeypatch.setattr(Worker, "run", run)
    data, apart = tmp_path / "data", request.node.get_closest_marker("process")
    with ServerProcess(data, "--seed", "1") if apart else ServerThread(data, seed=1) as running:
        yield running


@pytest.fixture
def backend():
    return "served"


@pytest.fixture
def address(backend, request):
    if backend == "served":
        yield f"http://{NAME}:{request.getfixturevalue('server').port}/"
    else:
        with StaticHost() as host:
            yield f"http://{NAME}:{host.port}{FOLDER}"


@pytest.fixture
def device(browser, backend, address, request):
    """Opens a page on a device of its own. A script error or a policy breach fails the test."""
    contexts, faults = [], []

    def open_page(size, path="", **options):
        if contexts and backend == "site":
            pytest.skip("A second device cannot join the site.")
        options.setdefault("locale", "en-GB")
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        contexts.append(context)
        if not request.node.get_closest_marker("unpatched"):
            prepare(context, media=request.node.get_closest_marker("media"))
        context.set_default_timeout(30_000)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))
        page = context.new_page()
        page.goto(address + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def show(device):
    """Opens a page as the given device. Its `sent` lists what it tells the table."""

    def open_as(who, size=PHONE, **options):
        page = device(size, "healthz", **options)
        page.evaluate("key => localStorage['galoppo.key'] = key", json.dumps(who.key))
        page.sent = []
        page.on(
            "websocket",
            lambda socket: socket.on("framesent", lambda text: page.sent.append(json.loads(text))),
        )
        page.goto(page.url.replace("healthz", f"#/t/{who.code}"))
        expect(page.locator(".table:not(:has(.downloading))")).to_be_visible()
        return page

    return open_as
