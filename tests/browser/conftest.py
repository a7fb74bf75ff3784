"""Real Chromium against the real server, over plain HTTP under a name that is not localhost."""

import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import HOW_TO_GET, NAME, find_chromium, launch
from tests.serving import ServerProcess

expect.set_options(timeout=30_000)

# A roll mixes the server's seeded secret with the device's salt, so the salt is fixed as well.
# The caller picks its lines with Math.random.
REPEATABLE = """{
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
        send.call(this, text.replace(/"salt":"[^"]+"/, '"salt":"fixed"'));
    };
    let state = 1;
    Math.random = () => (state = state * 48271 % 2147483647) / 2147483647;
}"""


@pytest.fixture(scope="module")
def browser():
    if find_chromium() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(HOW_TO_GET)
    # Not for the whole run: while Playwright is up, its event loop stops asyncio.run elsewhere.
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def server(tmp_path):
    with ServerProcess(tmp_path / "data", "--seed", "1") as running:
        yield running


@pytest.fixture
def device(browser, server):
    """Opens a page on a device of its own. A script error or a policy breach fails the test."""
    contexts, faults = [], []

    def open_page(size, path="", **options):
        options.setdefault("locale", "en-GB")
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        contexts.append(context)
        context.add_init_script(REPEATABLE)
        context.set_default_timeout(30_000)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))
        page = context.new_page()
        page.goto(f"http://{NAME}:{server.port}/{path}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
