"""Somebody who is known at a table gets their place back with one tap from the host."""

from playwright.sync_api import expect

from tests.browser import play
from tests.browser.access import assert_accessible
from tests.browser.chromium import LAPTOP, PHONE
from tests.browser.play import button
from tests.browser.tables import open_table


def test_a_player_on_a_wiped_phone_is_asked_and_then_let_in(device, server):
    screen = device(LAPTOP)
    code = open_table(screen, bots=1, phones=True)
    old, new = device(PHONE, f"#/t/{code}"), device(PHONE, f"#/t/{code}")
    play.sit(old, "Niccolò")
    button(screen, "Everyone’s in!").click()
    old.close()
    new.get_by_label("Your name").fill("niccolo")
    button(new, "Sit down").click()
    expect(new.get_by_text("Is this you?")).to_be_visible()
    assert_accessible(new)
    button(new, "Yes, carry on here").click()
    expect(new.locator(".door")).to_contain_text("you carry on as Niccolò")
    expect(screen.get_by_text("Is Niccolò on a new device?")).to_be_visible()
    button(screen, "Let them in").click()
    expect(new.locator("button.stall").first).to_be_visible()


def test_a_removed_guest_asks_to_come_back_and_the_big_screen_shows_no_name(device, server):
    screen = device(LAPTOP)
    code = open_table(screen, night={"name": "Gala"})
    zoe = device(PHONE, f"#/t/{code}")
    zoe.get_by_label("Your name").fill("Zoe")
    button(zoe, "Join the grandstand").click()
    button(screen, "Organiser").click()
    screen.get_by_text("More controls").click()
    button(screen, "Find a guest").click()
    screen.locator(".found button").click()
    button(screen, "Remove Zoe").click()
    screen.locator("dialog").last.locator("button.primary").click()
    button(zoe, "Ask to come back").click()
    screen.reload()
    expect(screen.locator(".banner")).to_have_text("A guest is asking for their place back.See who")
    button(screen, "See who").click()
    button(screen, "Let them in").click()
    expect(zoe.get_by_text("You’re in, Zoe!")).to_be_visible()
