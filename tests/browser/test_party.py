"""One big screen and everyone's phone."""

import json
import tomllib

import pytest
from playwright.sync_api import expect

from tests.browser import play
from tests.browser.chromium import NAME, PHONE, TV
from tests.browser.commands import galoppo_json
from tests.browser.play import button

GUESTS = ("Anna", "Bruno", "Carla", "Dario")
COUNT_BUZZES = "navigator.vibrate = () => { window.buzzes = (window.buzzes ?? 0) + 1; }"


def record(page, frames):
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    page.reload()


@pytest.mark.process
def test_an_evening_with_deals_a_lost_phone_and_a_restart(device, server, tmp_path):
    tv, heard = device(TV, f"#owner={server.owner_key}"), []
    record(tv, heard)
    assert tv.evaluate("isSecureContext") is False
    code = play.new_game(tv, "With phones", races=2, horses=5, on=["Torneo", "Schedina"])
    link = f"http://{NAME}:{server.port}/#/t/{code}"
    expect(tv.locator(".qr")).to_have_attribute("data-text", link)

    phones = anna, bruno, carla, dario = [device(PHONE, f"#/t/{code}") for _ in GUESTS[:3]] + [
        device(PHONE)
    ]
    dario.get_by_label("Table code").fill(code.lower())
    button(dario, "Join").click()
    record(bruno, heard)
    for phone, name in zip(phones, GUESTS, strict=True):
        play.sit(phone, name)
    anna.evaluate(COUNT_BUZZES)
    play.set_speed(tv)
    button(tv, "Everyone’s in!").click()

    for phone, horse in zip(phones, ("Furia", "Furia", "Lampo", "Saetta"), strict=True):
        play.bet(phone, horse)
    play.fill_schedina(anna, "Tuono", "Saetta", "Lampo", "Brezza", "Furia")
    play.enter(anna, "Furia", "Bruno")
    button(bruno, "Count me in").click()
    play.enter(carla, "Lampo")
    for phone in phones[:3]:
        play.ready(phone)
    expect(tv.locator(".dawdlers")).to_contain_text("Waiting for Dario")
    assert not any('"podium":[3,2,1]' in frame for frame in heard)
    play.ready(dario)

    assert play.offer(anna, "Bruno", "two") <= 4
    two = "Bruno takes the next 2 rolls for Furia, and after that Anna always rolls."
    expect(tv.locator(".offer")).to_contain_text(two)
    button(bruno, "Deal!").click()
    expect(tv.locator(".remarks")).to_contain_text("It’s a deal!")
    play.offer(dario, "Carla", "swap")
    button(carla, "No").click()
    expect(tv.locator(".remarks")).to_have_text("Carla says no to Dario!")
    assert play.offer(carla, "Dario", "swap") <= 4
    button(dario, "Deal!").click()
    expect(tv.locator(".order li", has_text="Lampo").locator(".holder")).to_have_text("Dario")
    expect(tv.locator(".order .chance")).to_have_count(0)
    play.show_chances(tv)
    expect(tv.locator(".order .chance")).to_have_count(5)
    play.start(tv)

    def rolls():
        return sum('"type":"rolled"' in frame for frame in heard) // 2

    play.race(phones, until=lambda: rolls() >= 5)
    carla.context.set_offline(True)
    expect(carla.locator(".banner.offline")).to_be_visible()
    carla.context.set_offline(False)
    expect(carla.locator(".banner.offline")).to_have_count(0)
    play.race(phones, until=lambda: rolls() >= 9 or play.phase(anna) == "paid")
    server.kill()
    expect(tv.locator(".banner.offline")).to_be_visible()
    server.start()
    expect(tv.locator(".banner.offline")).to_have_count(0)
    play.race([*phones, tv])

    play.after_race(anna, "Next race")
    latecomer = device(PHONE, f"#/t/{code}")
    play.sit(latecomer, "Elio")
    play.bet(anna, "Tuono", 5)
    play.ready(anna)
    button(tv, "Close the betting").click()
    button(tv, "Yes, go ahead").click()
    play.start(tv)
    button(anna, "Pass the dice").click()
    button(anna, "Pass this roll to Elio").click()
    expect(tv.locator(".headline")).to_contain_text("Elio")
    assert anna.evaluate("window.buzzes") >= 1
    latecomer.locator(play.ROLL).click()
    button(tv, "Roll for Anna").or_(button(tv, "Final standings")).first.wait_for(timeout=90_000)
    play.race([anna, tv])
    play.after_race(tv, "Final standings")

    shown = play.standings(tv)
    assert all(play.standings(phone) == shown for phone in phones)
    sheet = play.export(bruno, tmp_path / "party.toml")
    assert galoppo_json("score", sheet)["balances"] == shown
    assert not galoppo_json("verify", sheet)["failed"]
    first, second = (race["record"] for race in tomllib.loads(sheet.read_text("utf-8"))["races"])
    assert len({clause["deal"] for clause in first["deals"]}) == 2
    assert next(roll["by"] for roll in first["rolls"] if roll["horse"] == "Furia") == "Bruno"
    assert next(roll["by"] for roll in second["rolls"] if roll["horse"] == "Tuono") == "Elio"

    # Nothing that the big screen or a phone received holds a key, or a secret before its time.
    keys = [json.loads(page.evaluate("localStorage['galoppo.key']")) for page in (tv, *phones)]
    everything = "".join([*heard, sheet.read_text("utf-8"), server.output])
    assert not any(key in everything for key in keys)
    assert not any(server.owner_key in frame for frame in heard)
    for secret in (first["secret"], second["secret"]):
        assert '"type":"race_ended"' in next(frame for frame in heard if secret in frame)


def test_a_table_can_be_made_and_run_from_a_phone_that_two_share(device):
    host = device(PHONE)
    code = play.new_game(host, "With phones", ["Anna", "Bruno"], bots=1)
    watcher = device(PHONE, f"#/t/{code}")
    button(watcher, "Just watch").click()
    button(host, "Everyone’s in!").click()
    play.bet(host, "Furia")
    play.ready(host)
    play.bet(host, "Lampo")
    play.ready(host)
    expect(watcher.locator(".course")).to_be_visible()
    expect(watcher.locator("button.roll")).to_have_count(0)
    button(host, "Start!").click()
    play.menu(host, "Skip to the finish", "Yes, go ahead")
    play.wait_for_phase(watcher, "paid")


def test_the_hosts_powers_over_seats(device):
    tv = device(TV)
    code = play.new_game(tv, "With phones", ["Nonna"])
    anna, bruno, stranger = (device(PHONE, f"#/t/{code}") for _ in range(3))
    play.sit(anna, "Anna")
    play.sit(bruno, "Bruno")
    button(tv, "Everyone’s in!").click()
    play.menu(tv, "60 s")
    expect(anna.get_by_role("timer")).to_contain_text("Betting closes in")
    button(tv, "off").click()
    tv.get_by_role("switch", name="Lock the table").click()
    expect(stranger.locator(".door")).to_contain_text("locked")

    button(tv, "Seats").click()
    seat = {name: tv.locator("details", has_text=name) for name in ("Anna", "Bruno")}
    for row in seat.values():
        row.locator("summary").click()
    button(seat["Anna"], "Let a bot play").click()
    expect(anna.locator(".banner")).to_contain_text("A bot is playing for you")
    play.pause_between_taps(tv)
    button(seat["Anna"], "Give the seat back").click()
    expect(anna.locator(".counter")).to_be_visible()
    button(seat["Bruno"], "Remove Bruno").click()
    button(tv, "Yes, go ahead").click()
    expect(bruno.locator(".door")).to_be_visible()
    button(seat["Anna"], "Make host").click()
    button(tv, "Yes, go ahead").click()
    expect(button(anna, "Close the betting")).to_be_visible()
    expect(button(tv, "Close the betting")).to_have_count(0)
