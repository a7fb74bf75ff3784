"""Every screen in every shape of window and size of text, in Italian, whose words are longer."""

import pytest
from playwright.sync_api import expect

from galoppo.locales import say
from tests.browser import play
from tests.browser.chromium import PHONE
from tests.browser.conditions import CELLS, HUGE_CELLS, PHONE_CELLS, faults_in_every_cell
from tests.browser.tables import open_table

BIG_SCREEN = (1280, 720)
SETTINGS = {"locale": "it-IT", "reduced_motion": "reduce"}
PAGES = {
    "night": ".go button",
    "": ".modes a",
    "new/shared": ".go button",
    "rules": ".bar a",
    "boards": ".starts > *",
    "tv": "main button",
}
READY_AT_THE_GATE = ".end-haggling"


@pytest.fixture
def check():
    """Tries a screen in every cell. The test goes on, and fails at its end with all the faults."""
    faults = []

    def try_cells(page, control, cells=None, tap=False):
        expect(page.locator(control).first).to_be_visible()
        usual = PHONE_CELLS if page.viewport_size["width"] == PHONE[0] else CELLS
        faults.extend(faults_in_every_cell(page, control, cells or usual))
        if tap:
            page.locator(control).first.click()

    yield try_cells
    assert faults == []


def press(page, key, **params):
    play.button(page, say(key, "it", **params)).click()


def test_the_pages_away_from_a_table(device, check, backend):
    page = device(BIG_SCREEN, **SETTINGS)
    home = page.url
    for route, control in PAGES.items():
        page.goto(f"{home}#/{route}")
        check(page, ".bar a" if (backend, route) == ("site", "night") else control)


def test_from_the_lobby_to_the_race_on_a_shared_screen_and_on_a_phone(device, check):
    screen = device(BIG_SCREEN, **SETTINGS)
    code = open_table(screen, ["Annamaria"], phones=True, schedina=True)
    phone = device(PHONE, f"#/t/{code}", **SETTINGS)
    check(phone, ".door button[type=submit]")
    play.sit(phone, "Bartolomeo")
    press(screen, "tv.title")
    check(screen, "dialog:has(.tv-ways) .dialog-head button", PHONE_CELLS)
    play.close_dialog(screen)
    check(screen, ".lobby .primary", CELLS + HUGE_CELLS, tap=True)
    press(screen, "menu.title")
    check(screen, ".dialog-head button", PHONE_CELLS, tap=True)
    for control in (".stall", ".chips button", ".done"):
        check(screen, control, tap=True)
    play.bet(phone, "Lampo")
    play.ready(phone)
    play.wait_for_phase(screen, "gate")
    check(phone, READY_AT_THE_GATE)
    check(screen, READY_AT_THE_GATE, tap=True)
    phone.locator(READY_AT_THE_GATE).click()
    for page, other in ((screen, phone), (phone, screen)):
        play.race([other], until=page.locator(play.ROLL).count)
        check(page, "button.roll")


def test_from_the_result_to_the_club(device, check):
    page = device(BIG_SCREEN, **SETTINGS)
    open_table(page, ["Annamaria"], bots=2, dice="results", house={"races": 1})
    play.bet(page, "Furia")
    play.ready(page)
    page.locator(".start").click()
    for horse in ("Furia", "Lampo", "Saetta"):
        play.button(page, f"{horse} {say('status.finished', 'it')}").click()
    check(page, "main .primary", tap=True)
    # A ceremony that ends meanwhile leaves its summary.
    check(page, ".skips button:last-child, .recap .primary")
    play.skip_ceremony(page)
    check(page, ".recap .primary", tap=True)
    play.wait_for_phase(page, "ended")
    play.skip_ceremony(page)
    check(page, ".recap .primary")
    press(page, "club.found")
    check(page, "dialog .segments button")
