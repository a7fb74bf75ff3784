"""Guests' phones, and what the room sees of them."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser import play
from tests.browser.access import assert_accessible
from tests.browser.chromium import LAPTOP, PHONE
from tests.browser.page_time import fast_forward
from tests.browser.tables import open_table


def join(phone, name):
    phone.get_by_label("Your name").fill(name)
    play.button(phone, "Join the grandstand").click()


def back(phone, horse, chip):
    phone.locator("button.stall", has_text=horse).click()
    play.button(phone.locator(".chips"), str(chip)).click()
    expect(phone.locator(".own-receipts")).to_contain_text(horse)


def test_two_guests_bet_throw_and_are_paid_at_a_race_night(device, server):
    screen = device(LAPTOP)
    programme = {"name": "Gala", "races": [{"name": "Coppa"}], "teams": ["Uno", "Due"]}
    code = open_table(screen, night=programme, house={"races": 2})
    zoe, ugo = device(PHONE, f"#/team/{code}/2"), device(PHONE, f"#/t/{code}")
    expect(zoe.get_by_label("Your team")).to_have_value("1")
    join(zoe, "Zoe")
    join(ugo, "Ugo")
    expect(screen.locator(".welcome")).to_contain_text("2 in the grandstand")
    play.button(screen, "Everyone’s in!").click()
    back(zoe, "Furia", 10)
    back(ugo, "Lampo", 5)
    expect(screen.locator(".guest-stake b")).to_have_text(["10", "5"])

    heard, asked = [], set()
    zoe.on("websocket", lambda socket: socket.on("framereceived", lambda text: heard.append(text)))
    zoe.on("request", lambda request: asked.add(urlsplit(request.url).path))
    zoe.reload()
    expect(zoe.locator(".purse")).to_have_text("90 chips")
    assert_accessible(zoe)
    assert_accessible(screen)

    play.button(screen, "Close the betting").click()
    play.button(screen, "Yes, go ahead").click()
    with fast_forward([screen, zoe, ugo]):
        expect(screen.locator(".throw h2")).to_contain_text("Zoe rolls for")
    # Only a device's own throw carries a salt.
    play.race([screen, zoe, ugo], until=lambda: any('"salt":"fixed"' in text for text in heard))
    play.menu(screen, "Skip to the finish", "Yes, go ahead")
    play.wait_for_phase(screen, "paid")
    play.skip_ceremony(screen)
    rows = screen.locator(".guest-boards section")
    guests, teams = play.standings_shown(rows.first), play.standings_shown(rows.last)
    assert guests["Zoe"] in (90, 110, 120, 130) and teams == {"Due": guests["Zoe"]}
    expect(zoe.locator(".recap")).to_contain_text(f"{guests['Zoe']} chips")
    expect(zoe.locator(".recap")).to_contain_text("Due: 1st")
    assert_accessible(zoe)
    assert not any('"type":"odds"' in text for text in heard)
    assert {path for path in asked if "/api/" in path} <= {
        "/api/version",
        "/api/galoppo-identity/keep",
    }


def test_the_thirteenth_arrival_joins_the_grandstand_and_follows_a_rematch(device, server):
    screen = device(LAPTOP)
    code = open_table(screen, people=["Anna"], bots=11, phones=True)
    phone = device(PHONE, f"#/t/{code}")
    phone.get_by_role("link", name="Join the grandstand").click()
    assert_accessible(phone)
    join(phone, "Zoe")
    play.button(screen, "Everyone’s in!").click()
    back(phone, "Lampo", 25)
    expect(screen.locator(".guest-chips li")).to_contain_text(["Lampo 25"])

    play.menu(screen, "End the evening", "Yes, go ahead")
    play.after_race(screen, "Rematch")
    play.button(phone, "Join the grandstand").click()
    expect(phone.locator(".table")).to_contain_text("100 chips")
    assert code not in phone.url
    expect(screen.locator(".guest-strip")).to_contain_text("1 in the grandstand")
