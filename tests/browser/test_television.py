"""The big screen: getting onto a television, working it with a remote, and staying lit."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.chromium import LAPTOP, PHONE
from tests.browser.play import button
from tests.browser.tables import open_table

SMALL_TV = (1280, 720)
PLAYING = "() => [...document.querySelectorAll('video')].some((v) => !v.paused && v.videoWidth)"


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


# Tries every arrow from every control that arrows have reached, and names those that none did.
UNREACHED = """() => {
    const frame = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const press = (key) => document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
    press("ArrowRight");
    const reached = new Set([document.activeElement]);
    for (const control of reached) {
        for (const arrow of ["Left", "Right", "Up", "Down"]) {
            control.focus();
            press(`Arrow${arrow}`);
            reached.add(document.activeElement);
        }
    }
    return [...frame.querySelectorAll("a, button, input, select, summary")]
        .filter((it) => it.checkVisibility() && !it.disabled && !reached.has(it))
        .map((it) => it.outerHTML.slice(0, 150));
}"""


@pytest.mark.usefixtures("server")
def test_a_television_gets_in_by_the_short_address_with_arrows_and_ok(device):
    laptop = device(LAPTOP)
    code = open_table(laptop, phones=True)
    button(laptop, "Put it on the TV").click()
    address = laptop.locator(".tv-ways .address").inner_text()
    assert_accessible(laptop)

    tv = device(SMALL_TV, "healthz")
    tv.goto(f"http://{address}")
    expect(button(tv, "B")).to_be_focused()
    assert_accessible(tv)
    keys, at = tv.locator(".keys button").all_inner_texts(), 0
    for letter in code:
        (row, column), (to_row, to_column) = divmod(at, 5), divmod(at := keys.index(letter), 5)
        press(tv, *["ArrowDown"] * (to_row - row), *["ArrowUp"] * (row - to_row))
        press(tv, *["ArrowRight"] * (to_column - column), *["ArrowLeft"] * (column - to_column))
        press(tv, "Enter")
    expect(tv.locator(".lobby .qr")).to_be_visible()
    button(tv, "Leave full screen").click()
    expect(button(tv, "Full screen")).to_be_visible()
    tv.reload()
    expect(tv.locator(".lobby .qr")).to_be_visible()
    expect(button(tv, "Everyone’s in!")).to_have_count(0)


def test_a_remote_reaches_every_control_sets_a_switch_and_reads_the_rules(device):
    tv = device(SMALL_TV)
    expect(tv.locator(".modes")).to_be_visible()
    assert tv.evaluate(UNREACHED) == []
    open_table(tv, ["Anna"], bots=3, phones=True)
    assert tv.evaluate(UNREACHED) == []

    button(tv, "Menu").press("Enter")
    tv.get_by_text("The host’s tools").press("Enter")
    lock = tv.get_by_role("switch", name="Lock the table")
    expect(lock).to_be_visible()
    assert tv.evaluate(UNREACHED) == []
    lock.press("Enter")
    expect(lock).to_be_checked()
    lock.dispatch_event("keydown", {"key": "GoBack"})
    expect(button(tv, "Menu")).to_be_focused()

    press(tv, "ArrowLeft", "Enter")
    expect(tv.locator("dialog")).to_be_visible()
    press(tv, *["ArrowDown"] * 4)
    assert tv.locator(".dialog-body").evaluate("(body) => body.scrollTop") > 0
    press(tv, "Escape")
    expect(button(tv, "Rules")).to_be_focused()

    button(tv, "Everyone’s in!").press("Enter")
    expect(tv.locator("[data-phase=betting]")).to_be_visible()
    assert tv.evaluate(UNREACHED) == []


@pytest.mark.media
def test_a_screen_is_kept_on_only_at_a_table_by_a_video_or_else_a_wake_lock(device, server):
    page = device(PHONE)
    code = open_table(page, ["Anna"], bots=1)
    page.wait_for_function(PLAYING)
    page.evaluate("location.hash = '#/'")
    expect(page.locator("video")).to_have_count(0)

    page.add_init_script("""window.locks = 0;
        navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });""")
    page.goto(f"http://localhost:{server.port}/#/t/{code}")
    page.wait_for_function("() => locks === 1")
    expect(page.locator("video")).to_have_count(0)
    page.evaluate("location.hash = '#/'")
    page.wait_for_function("() => locks === 0")


def test_the_lobby_shows_every_name_whole(device):
    tv = device(SMALL_TV)
    open_table(tv, ["Nonna Maria Antonietta", "Massimiliano", "W" * 40], phones=True)
    names = tv.locator(".lobby-seats strong")
    expect(names).to_have_count(3)
    for width, height in (SMALL_TV, PHONE):
        tv.set_viewport_size({"width": width, "height": height})
        assert names.evaluate_all("(all) => all.every((n) => n.scrollWidth <= n.clientWidth)")
        assert tv.locator("main").evaluate("(main) => main.scrollWidth <= main.clientWidth")
