"""Drawings that must survive what a browser does to a page."""

import pytest
from playwright.sync_api import expect

from tests.browser import play
from tests.browser.chromium import LAPTOP
from tests.browser.pixels import picture


def shares_of_black_and_white(locator):
    shades = picture(locator).histogram()
    return sum(shades[:60]) / sum(shades), sum(shades[200:]) / sum(shades)


@pytest.mark.parametrize("preference", ["light", "dark"])
def test_the_qr_code_stays_black_on_white_in_a_forced_dark_mode(device, preference):
    page = device(LAPTOP, color_scheme=preference)
    play.new_game(page, "With phones")
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    expect(page.locator(".qr path")).to_be_visible()
    black, white = shares_of_black_and_white(page.locator(".qr"))
    assert black > 0.2
    assert white > 0.5
