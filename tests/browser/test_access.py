"""Every screen and dialog of a game, under axe-core."""

import pytest
from playwright.sync_api import expect

from tests.browser import play
from tests.browser.access import assert_accessible
from tests.browser.chromium import PHONE, TV
from tests.browser.play import button

PANELS = ("Seats", "Invite", "Chips and receipts", "Are the dice fair?", "The story")


def check_dialog(page):
    expect(page.locator("dialog")).to_be_visible()
    assert_accessible(page)
    play.close_dialog(page)


def test_faint_text_is_a_finding(device):
    page = device(PHONE, "#/rules")
    page.locator("main p").first.evaluate("(it) => it.style = 'color: #ccc; background: #fff'")
    with pytest.raises(AssertionError, match="color-contrast"):
        assert_accessible(page)


@pytest.mark.parametrize("size", [TV, PHONE])
def test_no_screen_has_a_serious_finding(device, size):
    page = device(size)
    expect(page.locator(".modes")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Free game").click()
    for fold in ("More options", "The horses", "House rules", "The lab"):
        page.locator("summary", has_text=fold).click()
    expect(page.locator(".figures")).to_be_visible()
    assert_accessible(page)
    page.go_back()

    code = play.new_game(page, "With phones", ["Anna"], races=2, on=["Torneo", "Schedina"])
    guest = device(size, f"#/t/{code}")
    expect(guest.locator(".door")).to_be_visible()
    assert_accessible(guest)
    play.sit(guest, "Bruno")
    assert_accessible(page)
    button(page, "Everyone’s in!").click()

    play.bet(page, "Furia")
    play.bet(guest, "Furia")
    for name in ("Other stake…", "Schedina", "Torneo", "Rules", "Menu"):
        button(page, name).click()
        if name == "Schedina" and size == TV:
            button(page, "Nobody is looking").click()
        check_dialog(page)
    play.fill_schedina(page, "Furia", "Lampo", "Saetta", "Tuono", "Furia")
    play.enter(guest, "")
    play.enter(guest, "", "Anna")
    expect(page.locator(".offer")).to_be_visible()
    assert_accessible(page)
    button(page, "Count me in").click()
    play.ready(page)
    play.ready(guest)

    play.offer(guest, "Anna", "two")
    expect(page.locator(".offer").first).to_be_visible()
    assert_accessible(page)
    page.locator("button.deal").click()
    page.locator("dialog .faces button").first.click()
    assert_accessible(page)
    button(page, "Other terms…").click()
    check_dialog(page)
    button(page.locator(".offer"), "No").click()
    play.start(page)
    play.race([guest], until=lambda: page.locator(play.ROLL).count())
    assert_accessible(page)
    play.race([page, guest])

    play.skip_ceremony(page)
    assert_accessible(page)
    button(page, "Replay").click()
    button(page, "Pause").click()
    expect(page.locator(".replay .chart")).to_be_visible()
    check_dialog(page)
    for panel in (*PANELS, "What happened"):
        play.menu(page, panel)
        check_dialog(page)
    play.menu(page, "End the evening", "Yes, go ahead")
    play.wait_for_phase(page, "ended")
    play.skip_ceremony(page)
    assert_accessible(page)
    button(page, "The story").click()
    expect(page.locator(".chart")).to_be_visible()
    check_dialog(page)
