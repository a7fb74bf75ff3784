"""What a browser downloads from the server, and what an old one is told."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks.support.opening import first_load_files
from tests.browser import play
from tests.browser.chromium import NAME, PHONE, TV


def test_the_first_load_figure_counts_what_a_phone_fetches_which_is_no_more_than_it_needs(
    device, server
):
    code = play.new_game(device(TV), "With phones")
    phone = device(PHONE, f"#/t/{code}", locale="it-IT")
    play.sit(phone, "Anna")
    names = phone.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    fetched = {urlsplit(name).path for name in names if "/api/" not in name}
    files = first_load_files(server)
    assert fetched <= files.keys()
    awaited = files.keys() - {"/manifest.json", "/icon-192.png"}
    assert len(awaited) <= 10  # a phone's browser fetches only six at a time
    assert not any("Boards" in path or "PrintKit" in path for path in files)
    assert not any(b"site.downloading" in content for _, content in files.values())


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
