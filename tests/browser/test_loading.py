"""What a browser downloads from the server, and what an old one is told."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks.support.opening import first_load_files
from tests.browser import play
from tests.browser.chromium import NAME, PHONE
from tests.server.devices import HORSES, Device


def test_a_phone_sits_down_with_a_small_first_load_and_gets_the_rest_though_it_failed_once(
    device, server
):
    files, host = first_load_files(server), Device(server)
    Device(server).join(host.join(host.create()).code).do("sit", name="Bruno")
    phone = device(PHONE, "healthz", locale="it-IT")

    def is_loaded_later(url):
        return not ((path := urlsplit(url).path) in ("/", *files) or path.startswith("/api/"))

    phone.route(is_loaded_later, lambda route: route.abort())
    phone.goto(f"http://{NAME}:{server.port}/#/t/{host.code}")
    with phone.expect_event("requestfailed", lambda request: "/Playing" in request.url):
        play.sit(phone, "Anna")
    expect(phone.locator(".lobby-seats")).to_contain_text("Anna")
    phone.unroute(is_loaded_later)
    host.do("begin", horses=HORSES)
    expect(phone.get_by_text(HORSES[0]).first).to_be_visible()

    assert sum(size for size, _ in files.values()) < 200_000
    awaited = files.keys() - {"/manifest.json", "/icon-192.png"}
    assert len(awaited) <= 10  # a phone's browser fetches only six at a time
    assert not any("Boards" in path or "PrintKit" in path for path in files)
    assert not any(b"site.downloading" in content for _, content in files.values())


def test_a_phone_that_has_waited_in_the_lobby_needs_no_download_to_play(device, server):
    host = Device(server)
    Device(server).join(host.join(host.create()).code).do("sit", name="Bruno")
    phone = device(PHONE, f"#/t/{host.code}")
    with phone.expect_request("**/Playing*.js") as asked:
        play.sit(phone, "Anna")
    # Importing the script that the page has asked for waits until all its imports have arrived.
    phone.evaluate("async (url) => void await import(url)", asked.value.url)
    phone.route("**/*.js", lambda route: route.abort())
    host.do("begin", horses=HORSES)
    expect(phone.get_by_text(HORSES[0]).first).to_be_visible()


@pytest.fixture
def old_page(browser):
    page = browser.new_page(locale="en-GB")
    yield page
    page.close()


def test_a_browser_without_array_at_is_given_it(old_page, server):
    old_page.add_init_script("delete Array.prototype.at")
    old_page.goto(f"http://{NAME}:{server.port}/")
    expect(old_page.locator(".modes")).to_be_visible()
    assert old_page.evaluate("[[1, 2, 3].at(-1), [1, 2, 3].at(0), Object.keys([])]") == [3, 1, []]
    expect(old_page.locator("#too-old")).to_be_hidden()


def test_a_browser_that_cannot_read_the_app_says_what_it_needs(old_page, server):
    unreadable = {"body": "a ?!= b", "content_type": "text/javascript"}
    old_page.route("**/app.js", lambda route: route.fulfill(**unreadable))
    old_page.goto(f"http://{NAME}:{server.port}/")
    expect(old_page.get_by_text("This browser is too old")).to_be_visible()
    expect(old_page.get_by_text("troppo vecchio")).to_be_visible()


def test_a_browser_that_could_not_lay_the_app_out_says_what_it_needs(old_page, server):
    old_page.add_init_script("delete window.HTMLDialogElement")
    old_page.goto(f"http://{NAME}:{server.port}/")
    expect(old_page.get_by_text("needs Chrome or Edge 87")).to_be_visible()
    expect(old_page.locator("#app")).to_be_hidden()
