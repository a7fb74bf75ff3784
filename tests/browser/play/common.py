"""Finding controls, and the menu."""

import re

from playwright.sync_api import expect

from tests.browser.page_time import fast_forward


def button(page, name, exact=True):
    return page.get_by_role("button", name=name, exact=exact)


def phase(page):
    return page.evaluate("document.querySelector('.table')?.dataset.phase")


def wait_for_phase(page, name):
    with fast_forward([page]):
        table = page.locator(".table:not(:has(.downloading))")
        expect(table).to_have_attribute("data-phase", name, timeout=120_000)


def code_of(page):
    return re.search(r"#/t/(\w+)", page.url)[1]


def menu(page, *names):
    """Opens the menu with nothing folded away, and presses the named buttons."""
    button(page, "Menu").click()
    expect(page.locator("dialog")).to_be_visible()
    page.locator("dialog details").evaluate_all("folds => folds.forEach(it => it.open = true)")
    for name in names:
        button(page.locator("dialog").last, name).click()


def close_dialog(page):
    page.locator("dialog .dialog-head button").last.click()


def set_speed(page, speed="Fast"):
    menu(page, speed)
    expect(button(page, speed)).to_have_attribute("aria-pressed", "true")
    close_dialog(page)


def show_chances(page):
    menu(page)
    page.get_by_role("switch", name="Running order and chances").click()
    close_dialog(page)


def pause_between_taps(page):
    """Within half a second, the page takes a second tap for the rest of a double tap."""
    page.wait_for_timeout(600)


_TAP = """async (selectors) => {
    let tapped = false;
    for (const css of selectors) {
        const it = document.querySelector(css);
        tapped ||= Boolean(it);
        await it?.click();
    }
    return tapped;
}"""


def tap_if_there(page, *selectors):
    """A control may go between seeing and tapping it, as it may for a person."""
    return page.evaluate(_TAP, selectors)
